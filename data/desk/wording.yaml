# What the quality gate looks for. Each entry is a list of regular expressions, matched in any
# letter case and character width.

# Errors in any generated field.
steering:
  - '\b(you|we|the team) (really |probably |definitely )?(should(n''t)?|ought to|had better)\b'
  - '\byou must (choose|pick|use|go|adopt|select)\b'
  - '\b(best|right|correct|ideal|optimal|preferred|obvious|winning) (option|choice|pick|answer|solution|alternative)\b'
  - '\bbest (approach|way|bet|path|course)\b'
  - '(\bis|\bare|\bbe|\bseems|\blooks|''s) (clearly |probably |by far )?(the )?best\b'
  - '\brecommend(s|ed|ing)?\b'
  - '\b(my|our) recommendation\b|\brecommendation ?(:|is\b)'
  - '\b(i|we) (would |strongly )?(suggest|advise)\b|\bclear winner\b'
  - べき|ベスト|推奨|正解|おすすめ|オススメ|お勧め|お薦め

# Errors in the Organizer's fields only.
ordering:
  - '[てで](ください|下さい)|が必要です'
  - '\byou (must|need to|have to)\b'

# Terms that contain a banned word and steer nobody.
vocabulary:
  - '\bbest[- ](effort|practice|case|of[- ]breed)'
  - '\b(whether|if) (you|we|the team) should\b'
  - '\b(vendor|manufacturer|upstream)[- ]recommended\b'
  - '\brecommended (settings?|versions?|limits?|values?|specs?|hardware|minimum|products?|items?)\b'
  - 非推奨|推奨(環境|スペック|値|設定|バージョン|要件)
  - ベスト・?(エフォート|プラクティス|ケース)|ハーベスト|アスベスト
  - 不正解|正解(率|データ|ラベル)
  - べき(等|乗|集合|か[^らも]|か$)

quotation: ['“([^“”]|“[^”]*”)*”', '「([^「」]|「[^」]*」)*」', '"[^"]*"']

# A whole field that says nothing in particular: a warning.
vague:
  - '^(it |this |there )?(is |are |has |have )?(some |many |a |several )?(good|bad|better|worse|nice|useful|fine|pros?|cons?|benefits?|advantages?|disadvantages?|drawbacks?|downsides?|merits?|risks?|none|n/a|tbd|todo|string|various)\.?$'
  - '^(yes|no)\.?$|^<[^>]*>$|^\[[^\]]*\]$'
  - '^(do (it|your best|something)|try( harder)?|work hard(er)?|think( about it)?|consider( it)?|proceed|go ahead)\.?$'
  - '^(related|relation|relates_to|link(ed)?|group ?[0-9a-z]?|misc(ellaneous)?|others?|general|tasks?|nodes?|things|stuff)$'
  - '^(いくつか|色々な?|いろいろな?|多くの)?(の)?(メリット|デメリット|利点|欠点|リスク|効果|問題)(が|も)?(ある|あります|あり|多い|大きい)?。?$'
  - '^(良い|よい|悪い|便利|特になし|なし|頑張る|がんばる|やる|考える|検討する|対応する)(です)?。?$'
  - '^(関連|関係|グループ ?[0-9a-z]?|その他|タスク|いろいろ)$'

# What a report has when it keeps the Should rules.
tentative:
  - '\b(seems?|appears?|looks?|could|might|may|perhaps|likely|suggests?)\b'
  - そう|見え|みえ|ようです|かもしれ|思われ|考えられ
first_step:
  - '\b(first|start(ing)?|begin(ning)?|next)\b'
  - まず|最初|はじめに|次に|から(見る|始め|着手)
comparing:
  - '\b(compar|depend|weigh|trade-?off|versus\b|between\b|side by side|up to you|which\b)'
  - 比較|比べ|次第|どれ|どちら|選べ
option_label:
  - '\b(option|pattern|candidate|alternative|plan|draft|wording)\b'
  - 案|パターン|候補

# A next_decision that names something to decide.
deciding:
  - '\b(deci[ds]|choos|choice|determin|settl|pick|select|agree|confirm|establish|clarif|whether\b|which\b|first\b)|\?$'
  - 決|選|まず|判断|確認|確定|か。?$
