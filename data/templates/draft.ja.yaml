# 選択肢から起案する記録の各節。空になった節は省かれる。
# 「棄却した代替案」などの見出しでは `is_apart` が真になり、`options` に採用案は入らない。
context: |
  {{ question }}
  {% if context %}

  {{ context }}
  {% endif %}
drivers: |
  {% for criterion in criteria if mode != "light" %}
  * {{ criterion }}
  {% endfor %}
  {% if scores %}

  {{ scores }}
  {% endif %}
options: |
  {% for option in options %}
  * **{{ option.name }}**{% if option.description %}: {{ option.description }}{% endif %}

  {% for pro in option.pros if mode != "light" %}
    * 利点: {{ pro }}
  {% endfor %}
  {% for con in option.cons if mode != "light" %}
    * 欠点: {{ con }}
  {% endfor %}
  {% for risk in option.risks if mode != "light" %}
    * リスク: {{ risk }}
  {% endfor %}
  {% else %}
  ほかの案はなかった。
  {% endfor %}

  {% macro credit(author) %}
  {% if author.kind == "person" %}人
  {%- elif author.kind == "model" %}モデル（{{ author.name }}）
  {%- elif author.kind == "rules" %}gavel の組み込みルール
  {%- elif author.kind == "sample" %}サンプルの議論
  {%- else %}議論の参加者{% endif %}
  {% endmacro %}
  {% if laid_out_by[0].kind == "trial" %}
  各案は、実際にコードを動かして比べた。
  {%- else %}
  選択肢は、{% for author in laid_out_by %}{{ credit(author) }}{{ "が整理した。" if loop.last else "と、" }}{% endfor %}
  {% endif %}
  {% for author in argued_by %}{{ "議論には" if loop.first }}{{ credit(author) }}{{ "が参加した。" if loop.last else "と" }}{% endfor %}
  どの案を採るかは人が決めた。
decision: |
  採用案:「{{ chosen.name }}」。{% if because %}理由: {{ because }}{% endif %}

  {% if is_apart and chosen.description %}

  {{ chosen.description }}
  {% endif %}
  {% if rejected %}

  {% for option in rejected %}
  * 「{{ option.name }}」を見送る理由: {{ option.why }}
  {% endfor %}
  {% endif %}
  {% if dissent %}

  議論で残った反対意見:

  {% for view in dissent %}
  * {{ view }}
  {% endfor %}
  {% endif %}
consequences: |
  {% for pro in chosen.pros %}
  * 利点: {{ pro }}
  {% endfor %}
  {% for con in chosen.cons %}
  * 欠点: {{ con }}
  {% endfor %}
  {% for risk in chosen.risks %}
  * リスク: {{ risk }}
  {% endfor %}
  {% if chosen.next_action %}
  * 次の一手: {{ chosen.next_action }}
  {% endif %}
