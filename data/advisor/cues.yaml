# How the `rules` engine sorts the user's own remarks. Each pattern is a list of regular
# expressions, matched in any letter case. A remark that matches nothing goes into the description.

# A label that the user gave, which outranks any guess.
labels:
  - {is: pro, when: ['^\**(pros?|good|advantages?|benefits?|upsides?|メリット|利点|長所|优点|優點|장점|vorteile?|avantages?|ventajas?|vantage(m|ns)|vantaggio?|voorde(el|len))\**\s*[:：]\**\s*']}
  - {is: con, when: ['^\**(cons?|bad|disadvantages?|drawbacks?|downsides?|デメリット|欠点|短所|缺点|缺點|단점|nachteile?|inconvénients?|desventajas?|desvantage(m|ns)|svantaggio?|nade(el|len))\**\s*[:：]\**\s*']}
  - {is: risk, when: ['^\**(risks?|concerns?|リスク|懸念点?|风险|風險|위험|risik(o|en)|risques?|riesgos?|riscos?|rischio?|risico)\**\s*[:：]\**\s*']}

# The first that matches decides, so negations come before the words that they turn round.
leanings:
  - is: pro
    when:
      - '(\b(no|without|zero|less|fewer|lower|low|little|avoids?|removes?|saves?|cuts?|reduces?|never|not|nothing)|n[''’]t) (\w+ ){0,2}(costs?|overhead|ops|maintenance|risks?|risky|lock-in|latency|downtime|complexity|dependenc\w+|infra\w*|services?|servers?|work|effort|migration|lose|loses|loss|expensive|slow|hard|to (run|operate|maintain|learn|manage))\b'
      - '\b(less|fewer|lower|smaller) (\w+ ){0,2}(memory|ram|cpu|disk|storage|space|bandwidth|traffic|load|power|resources|footprint|money|prices?|fees?|bills?|time|code|boilerplate|config\w*|setup|toil|noise|bugs|errors|failures|outages|incidents|moving parts|steps|queries|requests|joins|round trips)\b'
      - (メモリ|CPU|ディスク|容量|通信量|使用量|消費量?|工数|作業|障害)[がはも]?(少な(い|く[^な])|小さ(い|く[^な])|減る|減り)
      - '(\b(no|not|never|without)|n[''’]t) (needs?|needing|requires?|have to)\b|\bno (\w+ )?(problems?|issues?|limits?)\b'
      - (コスト|費用|負荷|負担|手間|リスク|レイテンシ|遅延|料金|依存)[がはもを]?(低|少な|小さ|減|下が|ない|なし|かから|抑え|増えな|増やさ)|不要|いらない|要らない|(なく|ず)て?に?済|問題(ない|なし|ありません)
      - (性能|信頼性|可用性|スループット|安全性|拡張性|柔軟性|自由度|生産性|耐久性)[がはも]?高(い|く[^な])
  - is: risk
    when:
      - '\b(risks?|risky|might|danger\w*|worr\w+|concern\w*|afraid|outages?|lock-in|data loss|single point|lose|loses|lost|losing)\b'
      - '\b(may|could|can) (\w+ )?(not|break|fail|become|slow|drop|hit|run out|bloat|block|crash|leak|disappear|struggle)\b'
      - リスク|恐れ|おそれ|懸念|心配|不安|かもしれ|危険|障害|失われ|消え|ロックイン
  - is: con
    when:
      - '(\b(no|not|never|nobody|no one|none|cannot|lacks?|lacking|missing|without|less|poor\w*|little)|n[''’]t)\b'
      - '\b(slow\w*|expensive|costly|costs|pricey|complex\w*|complicated|hard|harder|difficult|heavy|heavier|overhead|overkill|burden|limited|immature|deprecated|unmaintained|flaky|fragile|painful|steep|worse|verbose|bloat\w*|unfamiliar|outdated|breaks|fails|crashes|problems?|pain|limits?|struggles|(would|will) (take|break|fail)|takes \w+ (days|weeks|months))\b'
      - '\b(another|extra|additional|one more|a new|a second|a separate) (\w+ ){0,2}(service|infra\w*|datastore|database|system|server|cluster|dependency|component|thing|tool|language|bill|cost|work|moving part)|\b(requires?|needs?|have to|has to)\b|\b(high|higher|more) (\w+ )?(costs?|latency|work|ops|memory|maintenance|load)\b'
      - ない|ません|なし|なく|高い|高く|高価|高額|遅|難し|にくい|づらい|複雑|重い|手間|負担|負荷|増え|かかる|かかり|必要|不足|未経験|未対応|不慣れ|弱い|古い|大変|面倒|限界|制限|少ない|低い|非推奨
  - is: pro
    when:
      - '\b(already|fast\w*|quick\w*|cheap\w*|free|simpl\w+|eas(y|ier|ily)|familiar|knows?|experience\w*|mature|proven|stable|reliabl\w+|durab\w+|robust|scal(es|able)|flexible|built[- ]in|native\w*|supports?|gives?|offers?|provides?|handles|better|good|great|strong\w*|safe\w*|secure|managed|lightweight|popular|ecosystem|community|transaction\w*|works|well|saves?|integrat\w+)\b'
      - すでに|既に|既存|運用中|運用して|導入済|速|早い|安い|安く|安価|無料|簡単|容易|やすい|シンプル|慣れ|経験|実績|安定|豊富|柔軟|強い|軽い|軽量|できる|できます|使える|対応|十分|得意|優れ|充実|便利|楽|詳しい

# Where a sentence turns from one side to the other. The group `keep` stays with the first side.
turn:
  - ',?\s+(but|whereas|although|though|yet|however,?)\s+|,\s+while\s+|;\s*|^(but|however),?\s+'
  - (?<keep>ある|いる|する|できる|える|です|ます|ない|[速早安高遅重軽多良強弱]い|やすい|しい|だ)が、?
  - が、|けれども?、?|けど、?|ものの、?|、?一方で?、?|^(ただし|しかし|ただ|でも)、?

# A sentence that goes on about the last one's subject.
continues: ['^(it|its|that|this|they|but|however)\b', '^(それ|これ|その|ただ|しかし|でも|また|さらに)']

# The same, but only within one line: Japanese leaves out a subject that has not changed.
subjectless: ['\bit\b', '^[^は]*[るいたすんだう]。?$']

# The other side of a comparison.
than: ['\b(than|unlike|compared (to|with)|instead of) [^,]+', '[^はがも、]+(より|に比べ|と比べ|と違)']

# Where a list item's name ends and its remark begins.
name_end: [':(\s|$)|：|\s[-–—]+\s|—|\s\(|（|。|\.\s|,\s|、']

unknown:
  - '[?？]$|\b(unknown|unclear|unsure|not sure|untested|not (yet )?(been )?(measured|tested|checked|known)|(don[''’]t|do not) (yet )?know|no idea|need to (check|find out|confirm|measure))\b'
  - 不明|未確認|未検証|未計測|[分わ]から(ない|ず)|[分わ]かっていない|要確認

# Never quoted, because in a record it would read as something left unfinished.
placeholder: ['\b(tbd|tba|todo|fixme|xxx)\b|\{[^}]*\}']

# A node that asks for a text, and the part of its title that says what the text is about.
wants_wording:
  - '^(draft|reword|word|phrase|rephrase)\b|\bwordings?\b|\bhow (to|do we|do i|should we|should i) (word|phrase|say|tell|announce)\b'
  - 文案|文面|下書き|文言|言い回し|どう伝え
wording_subject:
  - '^.*?\b(?:about|regarding|announcing) (.+?)\??$'
  - '^.*?\b(?:for|of|on) (.+?)\??$'
  - '^(?:draft|reword|word|phrase|rephrase) (.+?)\??$'
  - '^(.+?)(?:について)?[のを]?(?:お知らせ|メール|返信)?[のを]?(?:文案|文面|下書き|文言|言い回し|どう伝え)'
# The sentence that a brief wording keeps.
request: ['\b(please|need|want|would like|ask|will|by (mon|tues|wednes|thurs|fri)day)\b|[?？]', 'たい|ほしい|お願い|依頼|予定|までに']

# The criteria that notes can touch on. Their names are in the phrase files.
criteria:
  - {key: cost, when: ['\b(costs?|costly|pric\w+|budget|cheap\w*|expensive|licen[cs]\w+)\b|[$€£¥]', 'コスト|費用|料金|予算|価格|金額|安い|安く|高価|高額|無料|万円']}
  - {key: performance, when: ['\b(fast\w*|slow\w*|latency|throughput|perform\w+|scal\w+|load|speed|(per|a) (second|minute))\b', '性能|速|遅い|遅延|レイテンシ|スループット|スケール|毎秒']}
  - {key: operations, when: ['\b(run|runs|operat\w+|ops|maint\w+|on-call|managed|backups?|monitor\w*|hosting)\b', '運用|保守|監視|バックアップ']}
  - {key: reliability, when: ['\b(reliab\w+|durab\w+|lose|loses|loss|lost|outages?|availab\w+|transaction\w*|consisten\w+|flaky)\b', '信頼性|可用性|障害|失|消え|整合|トランザクション|永続']}
  - {key: experience, when: ['\b(experience\w*|familiar|unfamiliar|knows|know it|learn\w*|skills?|expertise)\b', '経験|慣れ|学習|知見|詳しい|スキル']}
  - {key: security, when: ['\b(secur\w+|complian\w+|privacy|audit\w*|encrypt\w*|gdpr)\b', 'セキュリティ|監査|暗号|個人情報|脆弱']}
  - {key: time, when: ['\b(deadline|urgent\w*|overdue|launch|by (next|the end))\b', '期限|納期|締切|締め切り|緊急|までに']}
