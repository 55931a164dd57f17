# How the `rules` engine reads a meeting. A list in brackets holds regular expressions, of which any may
# match in any letter case. A sentence is matched without its `filler` and its full stop.

# Words that label a line ("DECIDED: …", 「【宿題】…」), or head a list. What they label is always an item.
labels:
  - kind: decision
    words: ['^((final |key )?decisions?( made| [0-9]+)?|decided|agreed|agreements?|resolved|resolutions?|決定(事項)?|決まったこと|合意(事項)?|結論)$']
  - kind: question
    words: ['^(open( questions?| issues?| points?)?|questions?|unresolved|tbd|parked|parking lot|(未決|保留|継続検討|検討|持ち帰り)(事項)?|未定|要確認|要検討|論点|課題)$']
  - kind: action
    words: ['^(actions?( items?| points?)?|ai|ap|to[ -]?dos?|tasks?|follow[ -]?ups?|next steps?|宿題|タスク|(ネクスト)?アクション(アイテム)?|やること)$']
  - kind: option
    words: ['^((options?|alternatives?)( ?[a-z0-9])?|(案|選択肢|候補|代替案) ?[a-z0-9]?|[a-z0-9] ?案)$']
# A transcriber makes a sentence of a label that is said aloud. The next sentence is the item.
spoken_action_label: ['^(action items?|宿題です)[.。]$']

# The first that fits a sentence counts. `title` is filled in from its groups. `what` must say something of work.
phrases:
  - kind: question
    when: ['\b(?:(?:open|remaining|unanswered) (?:question|issue)(?: here| now)? is,?|(?:need|have|got|yet) to (?:decide|figure out|work out|settle)(?: on)?|(?:haven.t|have not|not yet) (?:yet )?(?:decided|settled|agreed)(?: on| yet)?|(?:can.t|cannot) (?:work|figure) out is|(?:not sure|unclear|undecided)(?: yet)?) (?<what>(?:whether|if|how|who|which|what|where|when)\b.+)']
    title: Decide ${what}
  - kind: question
    when: ['^(?<what>(?:whether|how|who|which|what|where|when)\b.+?) (?:is|remains) (?:still )?(?:open|undecided|an open question|tbd|to be decided)$']
    title: Decide ${what}
  - kind: question
    when: ['^(?<what>.+?か)(?:どうか)?(?:について)?[はもが]?、?(?:まだ)?(?:決まって(?:い)?(?:ません|ない)|決めて(?:い)?(?:ません|ない)|未定|未決|結論が出|保留|持ち帰|要検討|(?:検討|決め|考え)(?:が必要|する必要|る必要|ないと|なければ))']
    title: ${what}

  - kind: decision
    when: ['(?:^|[,;] |\b(?:and|so|then) )(?:let.s|we.ll|we will|we.re|we are|we.ve decided to|we (?:have )?(?:decided|agreed) to) (?:just |all )?(?:go(?:ing)? with|going to (?:go with|use)|gonna (?:go with|use)|use|settle on|pick) (?<what>.+)']
    title: Use ${what}
  - kind: decision
    when: ['\bwe(?:.ve| have)? (?:all )?(?:decided|agreed|settled) on (?<what>.+)']
    title: Use ${what}
  - kind: decision
    when: ['\bwe(?:.ve| have)? (?:all )?(?:decided|agreed) (?:against|not to use) (?<what>.+)']
    title: Do not use ${what}
  - kind: decision
    when: ['\bwe(?:.ve| have)? (?:all )?(?:decided|agreed) not to (?<what>.+)']
    title: Do not ${what}
  # With another verb it is a forecast: "we won't know until Friday".
  - kind: decision
    when: ['^we(?:(?:.re| are) not going to| won.t| will not) (?<what>(?:use|adopt|support|build|add|allow|accept|offer|expose|store|keep|run|host|maintain|migrate|move|switch|upgrade|change|replace|rewrite|split|buy|renew|require|do)\b.+)']
    title: Do not ${what}
  - kind: decision
    when: ['\b(?:the|our|final) decision is we(?:.ll| will)? (?<what>.+)']
    title: ${what}
  - kind: decision
    when: ['(?:\b(?:we(?:.ve| have)? (?:all )?(?:decided|agreed)|(?:the|our|final) decision is|it(?:.s| is| was) (?:decided|agreed|settled))(?: to| that|[:,])|^(?:decided|agreed) (?:to|that)|^(?:from now on|going forward),?)(?: we(?:.ll| will)?)? (?<what>.+)']
    title: ${what}
  - kind: decision
    when: ['^(?:let.s|we.ll|we will|we.re going to|we are going to) (?<what>(?:adopt|switch|migrate|standardi[sz]e|stick|stay (?:on|with)|keep|drop|deprecate|retire|replace|store|require|make the|set the|move (?:the|our|everything|all)) .+)']
    title: ${what}
  - kind: decision
    when: ['^(?<what>.+?),? it is(?:,? then)?$']
    title: Go with ${what}
  - kind: decision
    when: ['^(?<what>(?:(?<topic>.+?は)、?(?:やっぱり|やはり|結局)、?)?(?<choice>.+?[うくぐすつぬぶむるい]))(?:ことに(?:し(?:ましょう|ます)|(?:決定し|決め)(?:ます|ました|ましょう)|決まりました)|(?:方針|方向)で(?:行き|いき|進め)(?:ましょう|ます))[ねよ]?$']
    title: ${topic}${choice}
  - kind: decision
    when: ['^(?<what>(?:(?<topic>.+?は)、?(?:やっぱり|やはり|結局)、?)?(?<choice>.+?))(?<gap>\s?)(?:で(?:行き|いき|進め)(?:ましょう|ます)|で(?:行こう|いこう|進めよう)|で(?:決定|確定|決まり)(?:です|します|しましょう|とします|ですね)?|にし(?:ましょう|ます)|に(?:決定|決め)(?:します|しました|ます|ました|ましょう))[ねよ]?$']
    title: ${topic}${choice}${gap}にする
  - kind: decision
    when: ['^(?<what>.+?)(?<gap>\s?)(?:で(?:行き|いき|進め)(?:ましょうか|ませんか|たいと思います)|にしたいと思います)[？?]?$']
    title: ${what}${gap}にする
    needs_assent: true
  - kind: decision
    when: ['^(?<what>.+?[にへ](?:移行|統一|一本化))しましょう[ねよ]?$']
    title: ${what}する
  - kind: decision
    when: ['^(?<what>.+は.*(?:[0-9０-９][^、はをの]{0,5}|[a-z] ?))と(?:します|しましょう)[ねよ]?$']
    title: ${what}とする
  - kind: decision
    when: ['^(?<what>.+?)(?<gap>\s?)を(?<verb>採用|導入|廃止)(?:します|しましょう|することにし.+|することに決.+)[ねよ]?$']
    title: ${what}${gap}を${verb}する
  - kind: decision
    when: ['^(?<what>.+?)(?:(?:こと|方針|方向)(?:に(?:なりました|なった|した|しました)|で(?:合意|一致)(?:した|しました)?)|ということで(?:お願いします)?)$']
    title: ${what}

  - kind: action
    when: ['^(?:I.ll|I will|I.m going to|I can|let me) (?:also |just |then |go and |go ahead and )?(?<what>(?:write|draft|build|add|fix|check|ask|send|email|file|open|create|update|run|test|measure|benchmark|prototype|prepare|review|document|set up|look into|go through|follow up|find out|talk to|reach out|put together|investigate|schedule|migrate|implement|remove|clean|get|do|own|handle|take care of|chase|ping|contact|confirm|raise|finish|upgrade|dig into)\b.+)']
    title: ${what}
    is_own: true
  - kind: action
    when: ['^(?:@?(?<who>[a-z]+),? )?(?:can|could|would|will) you (?:please |also )?(?<what>.+?)\??$']
    title: ${what}
    needs_assent: true
  - kind: action
    when: ['^@?(?<who>(?-i:[A-Z][a-z]+))(?: will| to| is going to|, please) (?<what>(?:write|draft|build|add|fix|check|ask|send|file|create|update|run|test|measure|benchmark|prototype|prepare|review|document|set up|look into|follow up|find out|talk to|investigate|schedule|get)\b.+)']
    title: ${what}
  - kind: action
    when: ['\baction item(?: for (?<who>[a-z]+))?(?: is|,) (?:to )?(?<what>.+)']
    title: ${what}
  - kind: action
    when: ['^(?<what>.+?)は、?(?<who>[^、は]+?)(?:さん)?の宿題']
    title: ${what}
  - kind: action
    when: ['^(?<what>.+?)[はを]、?宿題(?:に|と|で)']
    title: ${what}
  - kind: action
    when: ['^(?:(?<who>[^、はをが]+?)さん(?:、|に?は、?))?(?:[0-9０-９今来再明本週月火水木金土日曜末の/ ]+(?:までに|中に)、?)?(?<what>.+?)(?:して(?:もらえ|いただけ|おいてもらえ)(?:ます|ません)か|をお願い(?:できますか|します|してもいいですか))[？?]?$']
    title: ${what}
    needs_assent: true
  - kind: action
    when: ['^(?:(?:私|僕|自分)(?:が|のほうで|の方で)|こちらで)、?(?<what>.+(?:[一-龥]{2}|[ァ-ー]{3}))し(?:ておき)?ますね?$']
    title: ${what}する
    is_own: true
  - kind: action
    when: ['^(?<what>(?<topic>.+?)は、?(?:(?:私|僕|自分)(?:が|のほうで|の方で)|こちらで)(?<deed>[一-龥]{2}))し(?:ておき)?ますね?$']
    title: ${topic}を${deed}する
    is_own: true
  - kind: action
    when: ['^(?<what>(?<before>.*?)(?:(?:私|僕|自分)(?:が|のほうで|の方で)|こちらで)、?(?<after>.+ます))ね?$']
    title: ${before}${after}
    is_own: true
  - kind: action
    when: ['^(?<what>.+[てで]おきます)ね?$']
    title: ${what}
    is_own: true
  - kind: action
    when: ['^(?<who>[^、]{1,8}?)さんが、?\s?(?<what>.*までに.+)']
    title: ${what}

  - kind: option
    when: ['^(?:(?:one|another|the other|the first|the second|a second|a third|the third) (?:option|alternative|possibility|approach|way) (?:is|would be)(?: to)?|option [a-z0-9]+ (?:is|would be)(?: to)?|(?:alternatively|or),? we (?:could|can)(?: also| just)?|alternatively,?|we could(?: also| just)?|what if we|I(?:.d)? (?:suggest|propose)(?: that)?(?: we)?) (?<what>.+?)\??$']
    title: ${what}
  - kind: option
    when: ['^(?:what|how) about (?<what>(?:using |(?-i:[A-Z])).+?)\?$']
    title: ${what}
  - kind: option
    when: ['^(?:もう)?(?:一つ|ひとつ|1つ|別|二つ目|一つ目)の(?:案|選択肢|候補)(?:として)?は、?\s?(?<what>.+?)\s?(?:(?:方法|案)?ですね?)?$']
    title: ${what}
  - kind: option
    when: ['^(?<what>.+?)\s?(?:(?:という)?(?:手|案|選択肢|方法)[もが]あり|はどうでしょう|はどうですか|[がも]候補)']
    title: ${what}

filler:
  - '^((ok(ay)?|so|right|alright|all right|well|yes|yeah|yep|good|great|fine|and|then|now|um+|uh+|oh|actually|anyway|in that case|next|also|first|second|third)\b[,:]?\s+|(では|じゃあ|それでは|はい|ええと|えーと|えーっと|えっと|えー|あのー?|あ|なので|ということで|というわけで|まず|次に|あと一点|あと|それから|やっぱり|やはり|結局|そうですね)[、,\s]+|じゃあ|それでは|では|やっぱり|[→⇒]\s*)+'
# What ends a sentence and belongs in no title.
trailer: ['(,? (instead|then|after all|please|though|btw|ok(ay)?|right))*[.!。！、,\s]*$']
reason:
  - ['^(?<what>.+?),? (?:because|since|as it|given that) (?<why>.+)$']
  - ['^(?<why>.+?)(?:ので|ため|だから|ですから)、(?<what>.+)$']
  - ['^(?<why>.+?を(?:重視|優先|考慮)して)、(?<what>.+)$']

# A sentence that is only the reason for the one before it.
reason_alone:
  - ['^(?:because|that.s because|the reason is(?: that)?|(?:reason|why|rationale):) (?<why>.+)']
  - ['^理由[は:：]、?\s?(?<why>.+?)(?:から|ため)?(?:です)?。?$']
  - ['^(?<why>.+?)(?:な?ので|だから|ですから|ためです|からです)。?$']
# What parts an option from the objection that follows it in the same sentence.
objection: [', (but|although|though) ', '(ますが|ですが|るけど|ますけど|ですけど)、']

# A sentence that only supposes, denies or recalls.
not_meant:
  - '^(if|unless|suppose|maybe|perhaps|once|when|whether)\b|\b(if|unless|until|before|whether|when|once) we\b|\b(last (year|quarter|time)|years ago|months ago|back then|used to|originally|I thought|I wish|I doubt|(don.t|do not) think|never (decided|agreed)|not saying)\b|\b(what|how|where|as|think|guess|sure) it is\W*$'
  - 'もし|仮に|たら[、,]|去年|昨年|以前|前回|はず|わけでは|かもしれ|らしい|みたい'
# An utterance that is about life, or about the call itself.
small_talk:
  - '\b(lunch|dinner|breakfast|pizza|coffee|beers?|drinks|restaurant|pastries|recipes?|weekend|vacation|holidays?|birthday|party|dog|cat|kids?|dentist|weather|(my|the|your) (screen|camera|mic|microphone)|mute|unmute|hear me|zoom in|speak up|say that again|repeat that|(the|this) (meeting|call|agenda) (short|here|there)|be right back|a break)\b'
  - 'お昼|ランチ|夕飯|飲み会|忘年会|新年会|歓迎会|お菓子|週末|引っ越し|天気|猫|犬|子ども|お子さん|画面を?共有|ミュート|カメラ|マイクが|聞こえ|休憩|(終わり|以上|ここまで|お開き)(に|と|です)'
# Words that make a sentence one about work, though nothing else in the meeting has its words. So does a name in capitals.
work:
  - '\b(api|server|service|database|db|quer(y|ies)|table|schema|index|cache|queue|job|token|key|auth[a-z]*|login|log|alert|metric|test|benchmark|prototype|spike|deploy[a-z]*|release|rollback|migrat[a-z]+|cluster|config[a-z]*|script|librar(y|ies)|framework|code|repo[a-z]*|branch|pipeline|build|endpoint|client|backend|frontend|storage|backup|data|file|upload|version|doc|design|proposal|ticket|issue|adr|rfc|spec|vendor|legal|security|contract|budget|cost|pricing|quote|customer|partner|user|announcement|timeout|retr(y|ies)|limit|format|monolith|monorepo|microservice|postgres|mysql|redis|kafka|kubernetes|docker)(e?s)?\b'
  - 'サーバ|データ|設計|実装|検証|調査|確認|集計|見積|テスト|ベンチマーク|計測|検索|レビュー|ドキュメント|スキーマ|リリース|デプロイ|移行|認証|ログ|監視|基盤|方式|構成|仕様|手順|資料|法務|予算|費用|キャッシュ|キュー|インデックス|バッチ|ツール|ライブラリ|バージョン|通知|保存|運用|チーム|[a-z]{2,}[^ -~]|[^ -~] ?[a-z]{2,}'
# A word in capitals that names no tool.
no_name: ['^(I[''’]|((mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|may|june|july|august|september|october|november|december|christmas|easter|ok|am|pm)\W*$)']
# What says nothing without the sentence before it.
vague:
  - '^(do |get |check |send |write |add |fix |keep |drop |use )?(it|that|this|those|them|these)\b( [a-z]+){0,2}$|^(so|that.s how|there|here|yes|no|is|what|whatever)\b( [a-z]+){0,2}$|^(get back|do my best|check again)'
  - '^([a-z]+day|tomorrow)( (for|at) .+)?$|^scroll (up|down|back|to)\b|^have ([a-z]+(ed|ght)|been|done|seen|gone)\b|\b(for|until) later$'
  - '^(none|n/a|特になし|それ|これ|そちら|こちら|そう|そのまま|そんな感じ|その方向|保留|持ち帰り|次回|宿題|よろしく|やっておきますね?)$|(保留|持ち帰り|次回|宿題)$|[はを]、?(後|あと|後回し|気|参考|楽しみ)$|(あとで|後で|後ほど).*(する|見る|読む|決める|考える)$'

question: ['[?？]$|(ですか|ますか|でしょうか|ですかね|ましょうか)。?$']
# A question that asks for a decision. It is open unless the meeting answers it.
design_question:
  - '^((how|where|when|which|what|who)\b.{0,40}\b)?(should|shall) (we|the|our|it|they|[a-z]+s)\b|^(how|where|which|what)\b.{0,40}\bdo we\b|^do we .+\bor\b'
  - '(べき|どうし|どちらにし|どれにし|何にし).*か'
# What leaves the question before it open.
deferral:
  - '\b((still|that|it|this|stays|remains) open|open question|park (it|that|this)|table (it|that|this)|(don.t|do not) know|no idea|not sure|can.t (settle|decide|answer)|(come|get|circle) back to|revisit|take (it|that|this) offline|next (time|meeting)|tbd|undecided|(need|have) to find out|haven.t decided)\b'
  - '保留|持ち帰|次回|未定|決まって(い)?(ません|ない)|何とも言え|(分|わ)から(ない|ず)|判断できな|要検討|要確認'
assent:
  - '^(yes|yeah|yep|sure|ok(ay)?|will do|on it|can do|of course|no problem|absolutely|got it|I can|I.ll)\b'
  - '^(はい|了解|承知|かしこまりました|賛成|(いい|良い)と思います|そうしましょう|異議な|(わ|分)かりました|やります|やっておきます|大丈夫です)'
# An answer by which a "let's …" stays a proposal.
refusal:
  - '^(no\b[,.!]? ?(way|I|we|that|please|let)|please no|I disagree|I.d rather not|I don.t think (so|we|that)|I.m (not convinced|against)|not so fast)'
  - '^(いや|反対|それは(困り|難し|無理))'

# A sentence that takes back the decision which it names, or the last one.
withdrawal:
  - '\b(scratch|forget|scrap|undo|revers(e|ing)|take back|cancel|no longer|is off|(not|aren.t) (going with|using|doing))\b'
  - '撤回|取りやめ|取り止め|取り消|やめ(ましょう|ます|て|に)|白紙|なしに|見送'
withdrawal_of_last: ['\b(scratch|forget|scrap|undo|cancel) that\b|\btake that back\b', '(さっき|先ほど|今)の(話|決定|件)?は(撤回|なし|取り消|白紙)|前言撤回']
# What marks a decision as taking the place of an earlier one.
replacement: ['\b(instead|actually|after all|on second thoughts?|change of plan|changed (my|our) minds?)\b', 'やっぱり|やはり|代わりに|ではなく|変更し']

pro:
  - '\b(pros?|advantage|upside|benefit|fast(er)?|cheap(er|est)?|simpler?|easy|easier|free|already|mature|strong|reliable|nothing (for us )?to)\b'
  - 'メリット|利点|長所|強み|簡単|速い|安い|無料|不要|要らない|かからない|実績'
con:
  - '^(but|however)\b|\b(cons?|downside|drawback|disadvantage|catch is|trouble|problem|worry|concern|risk|awkward|expensive|slow(er)?|too|never|lose)\b'
  - '^(ただ|でも|しかし)|デメリット|欠点|短所|難点|弱点|心配|懸念|大変|難し|気になり'
argument_lead: ['^((pros?|cons?|メリット|デメリット|利点|欠点|長所|短所)\s?[:：]\s*|(but|however),? |the [a-z]+ is (that )?|(ただ|でも|しかし)、)']

# Who is named in a labelled action item.
owner:
  - ['^@(?<who>[\w.-]+)(?: to| will|:| -)? (?<what>.+)']
  - ['^(?<what>.+?)[,\s]+(?:owner|担当者?)[:：]\s?@?(?<who>[^\s,、]+)$']
  - ['^@?(?<who>(?-i:[A-Z][a-z]+))(?: to| will|:| -) (?<what>.+)']
  - ['^(?<what>.+?)\s*[(（](?:owner:? |担当[:：]?\s?|@)(?<who>[^)）]+)[)）]$']
  - ['^(?<who>[^、 ]{1,8}?)(?:さん(?:が|、)|[:：])\s?(?<what>.+)']
due:
  - '\b(by|before|until) (the )?(next |this )?([a-z]+day|tomorrow|tonight|week|month|sprint|end of (the )?[a-z]+|eo[dw]|[0-9][0-9/-]+|[a-z]{3,9} [0-9]{1,2})\b|\b(this|next) (morning|afternoon|week|sprint)\b|\b(today|tomorrow)\b'
  - '((今|来|再来)[週月]の?)?([月火水木金土日]曜日?|明日|今日|[今来][週月]末?|月末|[0-9０-９]+ ?[/月] ?[0-9０-９]+ ?日?) ?(までに?|中に?)'

# What a title chooses, and for what.
choices:
  - ['^(?:replace .+? with|(?:move|migrate|switch) (?:(?<topic>.+?) )??(?:from .+? )?to) (?<choice>.+?)(?: (?:for|as) (?<purpose>.+))?$']
  - ['^(?:store|keep|run|host|put) (?<topic>.+?) (?:in|on) (?<choice>.+)$']
  - ['^(?:use|using|adopt|choose|go with|keep|stick with|stay (?:on|with)) (?<choice>.+?)(?: (?:for|as|to) (?<topic>.+))?$']
  - ['^(?<topic>.+?) with (?<choice>.+)$']
  - ['^(?:(?<topic>.+?)(?:には|は|に|として)、?)?\s?(?<choice>[^はに、]+?)\s?(?:にする|を(?:採用|導入|使用|利用)(?:する)?|を使う|[にへ](?:移行|変更|統一|一本化)(?:する)?|に(?:変える|切り替える))$']
# What a title gives up.
giving_up:
  - ['^(?:do not use|stop using|drop|retire|remove|deprecate) (?<choice>.+?)(?:,? (?:for|as|from|in|and) .+)?$']
  - ['^(?:replace|(?:move|migrate|switch) (?:.+? )?(?:away )?from) (?<choice>.+?) (?:with|to)\b']
  - ['(?<choice>[^はに、]+?)\s?[をは](?:廃止|やめ|使わない|(?:採用|導入)しない)']
