# How the `rules` engine finds the alternatives that a node names. Each entry is a list of regular
# expressions, matched in any letter case.

# The text poses a choice.
asks:
  - '[?？]|\b(choos\w*|choice|pick|select\w*|decid\w*|decision|which|whether|either|vs|versus|compar\w*|evaluate|torn|options?|alternatives?|candidates?|could (use|go|do))\b'
  - どれ|どちら|どっち|いずれ|どの|どう|選[定択ぶび]|決め|比較|候補|迷|か。?$

# A line that leads into the alternatives, and one that leads into some other list.
options_heading:
  - '^[#*\s]*(the |our |some |two |three |four |main |possible |considered )*(options?|alternatives|candidates|choices|approaches|contenders|shortlist)( considered| so far| on the table)?\**\s*([:：]|$|\b(are|include)\b:?)\**'
  - '^[#*\s【]*(検討中の|主な|考えられる)?(選択肢|候補|代替案|案)】?\**\s*([:：]|$|は、?|としては、?)'
# Any other line that ends by leading into them: "We see three ways to do it:".
options_lead:
  - '\b(options?|alternatives|candidates|choices|approaches|ways|possibilities|routes|proposals|ideas|solutions|designs|strategies|contenders|either|one of|(we|i) (could|can|might)( (use|do|go with|try))?\s*:|(considering|considered|looked at|choose (from|between)|on the table)\s*:)'
  - 選択肢|候補|代替|[のな二三0-9０-９つ]案|方法|方式|やり方|手段|アプローチ|通り|いずれか|どれか|どちらか|考えられ
other_heading:
  - '\b(requirements?|constraints?|needs?|must|goals?|criteria|steps?|tasks?|to-?dos?|notes?|facts|background|context|questions?|concerns?|pros?|cons?|risks?)\b'
  - 要件|制約|条件|目的|観点|基準|手順|タスク|やること|メモ|背景|現状|課題|懸念|メリット|リスク

# What numbers the alternatives within one line: "(a) poll, (b) push".
inline_number: ['(^|[\s,;、，:：])([(（]?([a-h]|[1-9１-９])[)）]|[1-9]\.\s)|[①-⑨]']

# An item or a child that is work to do, and one that is a statement or a question. Neither is an
# alternative, unless something says that the list is of those.
task:
  - '^(write|book|send|call|e-?mail|ask|tell|announce|invite|order|fix|update|review|(load-)?test|benchmark|check|confirm|verify|prepare|plan|schedule|draft|collect|gather|measure|estimate|document|deploy|create|set up|find|list|name|try|settle|make a|define|decide|choose|pick|compare|evaluate|investigate|research|read|talk|meet|get|finish|implement|design|clarify|agree|add|remove|clean)\s'
  - (確認|調査|作成|予約|連絡|依頼|計測|測定|検証|テスト|レビュー|準備|整理|見積も?り?|実装|設計|修正|更新|告知|比較|検討|相談|洗い出し)(する)?$|(書く|送る|聞く|調べる|測る|決める|作る|試す|直す|仕上げる|確かめる|留める|まとめる)$
statement:
  - '[?？]|\b(is|are|was|were|has|have|had|must|should|will|can|cannot|does|needs?|we|our)\b|n[''’]t\b|^(no|at (least|most)|about|under|over|[0-9]+)\s'
  - '[はが]|(です|ます|ません|ない|済み|か)$'

# "Option A: …", with or without a bullet.
labelled:
  - '^[#*\s]*(?:(?:option|plan|alternative|candidate|pattern|wording)(?:\s+[a-z]|\s*[0-9]+)\b|(?:文案|方?案|候補|選択肢|パターン)\s*[a-zａ-ｚ0-9０-９一二三四五]|[a-zａ-ｚ]案)\**\s*[:：.)）\-–—]\**\s*'

# In a note: one more alternative, or one fewer.
adds:
  - '\b(?:what|how) about ([^?.,]+)'
  - '\b(?:also consider|consider also|consider|add|include) ([^?,]+?)(?: too| as well| as an? \w+)?\.?$'
  - '([^、。はを]+?)(?:も(?:検討|候補|比較|追加|入れ|加え|考え)|を(?:候補に)?(?:追加|加え)|はどう)'
drops:
  - '\b(?:drop|without|exclude|forget|rule out|leave out) ([^?,]+?)\.?$|^(.+?) is (?:out|ruled out|off the table)\.?$'
  - '([^、。]+?)[はを](?:候補から)?(?:除外|外[しす]|除[いく])'

# Not an alternative at all.
filler:
  - '^(something else|anything else|others?|both|neither|what|etc|so|similar|tbd|tba|todo|yes|no|その他|他|ほか|未定|など)$'
  - '^(which|what)\b'

# What parts a topic from its alternatives.
segments: [':\s|：|\s[-–—]+\s|—|[?？]\s*|[()（）【】\[\]]']

yes_or_no:
  - '^.*\bwhether or not (?:to |we )?(.+)$|^(.+?),? or not$'
  - '^(.+?)(?:べき)?か(?:どうか|否か|、?しないか)'

# A question that sets what there is against one other thing.
pairs:
  - '\breplace (?:the |our )?(.+?) with (.+?)(?: (?:for|in) .*)?$'
  - '\b(?:move|migrate|switch|change|upgrade)\b.*?\bfrom (.+?) to (.+?)(?: (?:for|in) .*)?$'
  - '\b(?:use|adopt|choose|pick|prefer) (.+?) (?:instead of|rather than|over) (.+?)(?: (?:for|in) .*)?$'
  - '([^はを、]+?)から(.+?)[にへ](?:移行|乗り換え|切り替え|変更|移す)'
  - '([^は、]+?)を(.+?)[にで]置き換え'

# "Postgres/Redis?"
slash:
  # What may stand before the names, and after them.
  lead:
    - '^((should|shall|do|can|could|will) (we|i) |(we|i) (can|could|might) )?(use|adopt|choose|pick|select|go with|decide on)( between| from)?\s'
    - '^(decide between|(should|shall|will) .+? (be|use)|(which|what|for) [^/]*,)\s'
    - '^[^/]*[はをに、]\s*'
  tail:
    - '\s(for|as)\s[^/]*$'
    - '\s*((の|で|なら)?(うち|中で)?[、\s]*(どちら|どっち|どれ|いずれ)|にす[るべ]|を(使う|採用|選)|から選|で迷|の(比較|選[定択]))[^/]*$|か$'
  # A slash inside one term, in a number, or in a path.
  joins:
    - '\b(ci/cd|tcp/ip|ui/ux|ux/ui|ssl/tls|tls/ssl|gnu/linux|pl/\w+|pub/sub|publish/subscribe|async/await|try/catch|read/write|input/output|import/export|client/server|request/response|key/value|blue/green|red/green|active/(active|passive|standby)|on/off|and/or|(no-)?go/no-go)\b'
    - '(^|[\s/])[a-z]/[a-z]\b|/[0-9.]+(\b|$)|\bw/|/[^/]*[をがも]'
    - '^[./~@]|/$|//|/\.|[*_]|\.(com|org|io|dev)/|(?-i:/[a-z][\w-]*\.[a-z]+\b)'
    - '(?-i:(^|/)(src|lib|bin|docs?|apps?|api|pkg|cmd|internal|tests?|packages|crates|services|config|scripts|vendor|public|assets|dist|build|etc|usr|var|tmp|origin|feature)/)'
  # It asks something about all of them.
  other_question: ['\b(how|why|when|who|both)\b|なぜ|いつ|どうやって|両方']

# What a question is about, for a record's title: "Should we use A or B for the queue?" is about "queue".
topic:
  # It says so itself, before the alternatives.
  stated: ['^(.+?)(?::\s|：|\s[-–—]+\s|—)']
  # Otherwise it is what stands before them, without these.
  lead:
    - '^((should|shall|do|can|could|will|would|must|is|are|we|i|it|better|want|need|to|decide|on|whether|which|what|for|choose|pick|select|use|adopt|go with|compare|evaluate|between|either|replace|move|migrate|switch|upgrade|from|an?|the|our)(\s+|$))+'
  link:
    - '(\s+(be|use|is|live|go|between|either|in|on|to|with|from|as|an?|the)|[\s,?？(（、「『“"])+$'
    - '(について|として|に|で)?[はをにで]$'
  # Or else what they are for.
  purpose: ['\b(?:for|as) (?:the |our |an? )?([^?)]+)']

# In the notes for a record.
notes:
  # What a decision takes, what leads to its reason, and what leads to the way that it passes over.
  decides:
    - '^(?:so,? |therefore,? )?we (?:will|shall|(?:have )?(?:decided|agreed|chose|chosen)(?: to| on)?) (.+)$'
    - '^(?:so,? )?we(?:[''’]ll|(?:[''’]re| are) going (?:to|with)|[''’]ve (?:decided|agreed|chosen)(?: to| on)?) (.+)$'
    - '^let[''’]s (.+)$'
    - '^([^、。]+?)(?:を採用(?:する|します)|ことに(?:する|した))。?$'
  reason: [',? because( |:?$)']
  instead: [',? (instead of|rather than) ']
  # With one of these, a decision that names an option may not take it.
  turns_away:
    - '\b(not|no|never|drop|remove|replace|stop|retire|avoid|leave|abandon|deprecate|reject|from|off|without|over)\b'
    - ない|やめ|廃止|見送|から
  # A sentence that offers options, and one that says which were weighed.
  could: ['^(?:we|i) (?:could|might) (?:also |instead |either )?(.+)$']
  considered:
    - '^(?:we|i) (?:have )?(?:also )?(?:considered|evaluated|compared|ruled out|rejected|looked at|thought about) (.+)$'
    - '^([^。はがを]+?)[をも](?:検討|比較)し(?:た|ました)。?$'
  # A sentence of its own that gives the reason for a decision, or for passing over another way.
  explains:
    - '^(?:(?:this|that|it) is |that''s )?because\b|^(?:the |our )?(?:main )?reasons?\b'
    - '^(?:another|the other|one) (?:option|alternative|way)\b|^(?:an|the) alternative\b|^we could have\b'
    - '\b(?:was|were) (?:rejected|ruled out)\b|考[虑慮][过過]'
    - '案[はも].*(?:採用しない|採らない|棄却|却下|見送)'
    - '^(?:理由|なぜなら)|(?:から|ため)(?:だ|です|である)?。?$'
    - '(?:検討|比較)し(?:た|ました)が|(?:見送(?:った|る|りました|ります)|(?:不採用|却下)[とに]?し(?:た|ました))。?$'
  # What follows the options in their sentence.
  aside: [',? (but|because|although|though|which) |, (for|as|since) | (again|too)\b|[;:] ']

en:
  idioms:
    - '\b(one|two|[0-9]+) or (more|two|less|fewer|later|newer|higher)\b|\bsooner or later\b|\bmore or less\b|\band/or\b|\bvs code\b'
  # After these, "and" parts the alternatives.
  between: ['^.*?\b(between|among|compare|comparing|comparison of|evaluate)\s']
  lead_in:
    - '^.*\b(either|whether( to| we should| we)?)\s'
    - '^((should|shall|do|can|could|will|would) (we|i|they|the team)( want to| need to| want| need)?|(we|i) (can|could|might|may|will|need to|have to|want to)|is it better to|decide (on|to)|decide)\s'
    - '^(should|shall|will|must|can|could|does|do) .+? (be|use)\s'
  or: [',?\s(or|vs\.?|v\.|versus)\s']
  verb:
    - '\b(go with|go for|stick with|roll out|roll back|use|using|adopt|choose|pick|select|prefer|keep|stay|move|migrate|switch|build|buy|rent|write|rewrite|refactor|fix|patch|replace|extend|upgrade|store|put|run|host|deploy|ship|release|launch|wait|delay|postpone|defer|hire|outsource|train|split|merge|drop|remove|delete|add|make|do|leave|send|renew|cancel|accept|reject|approve|negotiate|fork|shard|scale|start|stop|continue|pay|retry|fail|support|deprecate|implement|create|reuse|embed|call|expose|require|allow|raise|cut|let|try|go)\b'
  # Putting it off is something to do as well.
  later: ['\b(after|later|once)\b']
  # A task whose "or" is part of the work.
  chore:
    - '\b(fix|handle|reject|detect|validate|investigate|check|log|report|warn|allow|support|add|remove|delete|update|document|test|review|ask|call|email|find|clean|prevent|show|list|retry)\b'
  clause: ['\b(when|because|if|unless|whose|while|why)\b']
  preposition: ['\b(in|on|to|into|with|via|as|at|from|by|per|over|through|using|under|behind|inside)\b']
  # What may stand before each of several names, and is no part of them: "in Redis or in Postgres".
  before_name: ['^(in|on|to|into|with|via|at|by|over|through|using) ']
  purpose: ['\b(for|as|to|in|on|at|across|when|because|since|given|going forward|this|next|here|between)\b']

ja:
  # After these, と parts the alternatives.
  which:
    - '(か|の|で|では|なら|だと)?(うち|中で|中から)?[、\s]*(どちら|どっち|どれ|いずれ).*$'
    - '[のをで]\s*(比較|比べ|迷).*$|(の中)?から(1つ|一つ)?(選|決).*$'
  closing:
    - 'の?か(な|を?(決|選|検討|判断|考え|相談).*|で?(迷|悩).*|の(選|判断|検討|決).*)?$'
    # When or how it will be settled may come between: 「AかBかを、繁忙期の前に決める」.
    - 'の?か(を|は|について|、[^か]*(まで|[前中週月日]))([^か]|から|確か)*(決[めま定]|選[ぶび定択]|検討|判断|相談|議論)[^か]*$'
  or: ['または|又は|もしくは|あるいは|それとも|ないし|\s*\b(or|vs\.?)(\s|\b)']
  # Words in which か or と is no particle.
  not_particle:
    - か[らっけりかなもしんれえわずいくるつ]|[何誰ほし確静細僅]か|(いつ|どこ|なん)か
    - こと|もと|あと|ひと|と(して|き|も|り|め|る|いう)
  choosing: ['(に(する|す|します)|を(使う|使用する|利用する|採用する|採用す|採用|選ぶ|導入する)|で(いく|行く|進める))(べき)?$']
  clause: ['とき|場合|たら|ため']
