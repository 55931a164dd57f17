# What the `rules` engine says in Japanese. The entries are those of rules.en.yaml.

situation:
  - "{% if observed %}Observerの所見：{{ observed }}。{% endif %}"
  - "{% if records %}関連しそうな承認済みの記録：{{ records }}。{% endif %}"

raised: "メモに{{ remark }}とあります。"
criterion_cost: コスト
criterion_performance: 性能
criterion_operations: 運用
criterion_reliability: 信頼性
criterion_experience: チームの経験
criterion_security: セキュリティ
criterion_time: 期限

rejected: "この案は{{ record }}で却下されています。"
leave_it: 現状のままにする
alternative:
  label: "{{ label }}"
  description: >-
    {{ others }}ではなく、{{ name }}を選ぶ案です。
    {%- if facts %}メモには{{ facts | join("") }}とあります。{% endif %}
    {%- if cited %}{{ cited }}に言及があります。{% endif %}
  next_action: >-
    {% if worry %}{{ name }}を小さく試し、{{ worry }}という点を確かめる。
    {%- else %}{{ name }}を実際のケース1件で試し、かかった手間を書き留める。{% endif %}
  necessary_info: >-
    {% if unknown %}未確認のままの点：{{ unknown }}。
    {%- elif worry %}{{ worry }}が実際にどの程度響くか。
    {%- elif has_pros %}{{ name }}の短所と、それがどの程度響くか。
    {%- else %}{{ name }}の長所と短所、およびそれぞれの重み。{% endif %}
  criteria_note: >-
    {% if strengths %}{{ strengths }}を重視するなら合います。
    {%- elif has_pros %}この案の長所を、{{ others }}で得られるものより重視するなら合います。
    {%- elif weaknesses %}{{ weaknesses }}の面で譲れるなら合います。
    {%- else %}重視する観点で{{ others }}を上回るなら合います。{% endif %}
  risks:
    - "{% if worry %}{{ worry }}という点が想定以上に響くかもしれません。{% endif %}"
    - "{% if forgone %}{{ forgone.name }}の長所（{{ forgone.pro }}）は得られなくなります。{% endif %}"
    - "{% if not worry and not forgone %}{{ name }}の短所が、選んだ後に見つかるかもしれません。{% endif %}"
  suggested_status: READY
alternatives_criteria:
  - {name: 適合度, description: "{{ title }}にどこまで応えられるか。"}
  - {name: 手間, description: 導入と維持にどれだけ作業がかかるか。}
  - {name: 戻しやすさ, description: 後から方針を変えるのがどれだけ大変か。}
alternatives_next_decision: "まず{{ criteria[0] }}と{{ criteria[1] }}のどちらを重視するかを決めると、他が見えてきます。"
alternatives_summary:
  - "{{ names }}のどれを選ぶかという判断に見えます。各案を並べて比較できます。"
  - "{% if unweighed %}{{ unweighed }}の長所と短所は読み取れませんでしたが、メモに「メリット：」「デメリット：」と書くと伝わります。{% endif %}"

moves:
  - label: 今決める
    description: "{{ title }}を、今ある情報で今日のうちに決める案です。{% if known %}メモには{{ known }}とあります。{% endif %}"
    pros:
      - 懸案が片付き、作業を始められる
      - "{% if waiting %}待っている{{ waiting }}が動き出せる{% endif %}"
      - "{% if due %}期限（{{ due }}）に対して最も早く決着する{% endif %}"
    cons:
      - "{% if unknown %}{{ unknown }}が未確認のまま残る{% else %}他の人の意見を聞く時間が取れない{% endif %}"
    next_action: "{{ title }}の結論と理由を書き留める。"
    necessary_info: 誰に決定権があるか。後から覆すのがどれだけ大変か。
    criteria_note: 判断を誤る損失より、待つ損失のほうが大きいなら合います。
    risks: [後から分かった事実で、決め直しになるかもしれません。]
    suggested_status: READY
  - label: 先に調べる
    description: "いちばん大きな不明点に答えが出るまで、{{ title }}を保留する案です。"
    pros: [推測ではなく、確かめた答えをもとに決められる]
    cons:
      - 決着までの時間が延びる
      - "{% if waiting %}{{ waiting }}を待たせ続ける{% endif %}"
    next_action: >-
      {% if unknown %}{{ unknown }}という点を確かめる。
      {%- else %}{{ title }}の決め手になる事実を1つ挙げ、知っている人に聞く。{% endif %}
    necessary_info: 誰が、いつまでに答えられるか。
    criteria_note: 答え1つで結論が変わりうるなら合います。
    risks:
      - "{% if due %}調べるうちに期限（{{ due }}）を過ぎるかもしれません。{% else %}期日を切らないと、調査が長引くかもしれません。{% endif %}"
    suggested_status: CLARIFYING
  - label: 分ける
    description: "{{ title }}を、1つずつ決められる単位に分ける案です。{% if parts %}たとえば{{ parts }}に分けられそうです。{% endif %}"
    pros: [はっきりしている部分から先に進められる]
    cons: [追いかけるノードが増える]
    next_action: "{{ title }}を構成する部分を書き出し、今日動かせるものを1つ選ぶ。"
    necessary_info: どの部分がどの部分に依存しているか。
    criteria_note: 迷っているのが一部だけなら合います。
    risks: [別々に決めた部分どうしが噛み合わないかもしれません。]
    suggested_status: IN_PROGRESS
  - label: 取り下げる
    description: "{{ title }}には着手せず、閉じる案です。"
    pros: [他のノードに注意を向けられる]
    cons:
      - きっかけになった事情はそのまま残る
      - "{% if waiting %}{{ waiting }}が答えのないまま残る{% endif %}"
    next_action: "{{ title }}を取り下げることと、その理由を関係者に伝える。"
    necessary_info: 誰がこれを当てにしているか。何もしないと何が起きるか。
    criteria_note: 何もしなくても損失が小さいなら合います。
    risks: [時間の余裕がなくなってから、再び持ち上がるかもしれません。]
    suggested_status: CANCELLED
moves_criteria:
  - {name: 緊急度, description: "{% if due %}期限は{{ due }}です。{% else %}1週間待つごとに何を失うか。{% endif %}"}
  - {name: 確かさ, description: 判断に効く事柄がどこまで分かっているか。}
  - {name: 戻しやすさ, description: 判断を誤ったとき、どれだけ取り返しがつくか。}
moves_next_decision: "まず{{ title }}を今ある情報で判断できるかを決めると、他が見えてきます。"
moves_summary:
  - "{{ title }}には、まだ具体的な候補が挙がっていないように見えます。今取れる動きを並べました。どれを選ぶかは、緊急度と情報の揃い具合次第です。"

wordings:
  - label: 手短に伝える
    description: "{{ about }}の件でご連絡します。{{ point }}"
    pros: [数秒で読める]
    cons: [経緯が伝わらない]
    next_action: 手短な文案に宛名を添えて送る。
    necessary_info: 相手が経緯をすでに知っているか。
    criteria_note: 相手が事情に詳しく、忙しいなら合います。
    risks: [そっけない印象を与えるかもしれません。]
  - label: 経緯から伝える
    description: >-
      お世話になっております。{{ about }}についてご連絡いたします。
      {%- if background %}経緯は次のとおりです。{{ background }}{% endif %}{{ point }}ご不明な点がございましたら、お知らせいただけますと幸いです。
    pros: [転送されても単独で意味が通る]
    cons: [要点が後ろに来る]
    next_action: 経緯入りの文案の事実関係を確かめてから送る。
    necessary_info: この相手に経緯をどこまで伝えてよいか。
    criteria_note: 相手が事情を知らない場合や、改まった連絡に合います。
    risks: [急いでいる相手は、要点の前で読むのをやめるかもしれません。]
  - label: 相談として伝える
    description: "{{ about }}についてご相談です。{{ all }}この内容で差し支えないか、ご意見をいただけますでしょうか。"
    pros: [返事をもらうきっかけになる]
    cons: [まだ未確定の話として伝わる]
    next_action: 返答の期日を添えて、相談の文案を送る。
    necessary_info: 相手の返答で内容を変える余地があるか。
    criteria_note: 速さより相手の納得を重視するなら合います。
    risks: [時間のない中で議論が始まるかもしれません。]
wordings_criteria:
  - {name: 分かりやすさ, description: 相手がすぐに要点をつかめるか。}
  - {name: 語調, description: 相手との関係に合っているか。}
  - {name: 行動, description: 相手が次に何をすればよいか分かるか。}
wordings_next_decision: まず読んだ相手に何をしてほしいかを決めると、他が見えてきます。
wordings_summary:
  - "{{ title }}は文案を求めているように見えます。メモの言葉から作った3案を比較できます。"
