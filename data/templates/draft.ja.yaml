# 選択肢から起案する記録の各節。空になった節は省かれる。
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
  {% endfor %}

  選択肢は{% if engine == "rules" %}gavel の組み込みルールが問いの文面から{% elif engine == "trial" %}それぞれをコードとして動かした試行が{% elif engine == "people" %}人が加わった議論が{% elif engine == "sample" %}サンプルの議論が{% else %}モデル（{{ engine }}）が{% endif %}整理し、選んだのは人である。
decision: |
  採用案:「{{ chosen.name }}」。{% if because %}理由: {{ because }}{% endif %}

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
