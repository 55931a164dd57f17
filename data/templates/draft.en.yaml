# The sections of a record that is drafted from options. One that comes out empty is left out.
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
    * Good: {{ pro }}
  {% endfor %}
  {% for con in option.cons if mode != "light" %}
    * Bad: {{ con }}
  {% endfor %}
  {% for risk in option.risks if mode != "light" %}
    * Risk: {{ risk }}
  {% endfor %}
  {% endfor %}

  The options were laid out by {% if engine == "rules" %}gavel's built-in rules, from the question's own text{% elif engine == "trial" %}a trial, which ran each of them as code{% elif engine == "people" %}a discussion in which people took part{% elif engine == "sample" %}a written sample discussion{% else %}a model ({{ engine }}){% endif %}. A person made the choice.
decision: |
  Chosen option: "{{ chosen.name }}"{% if because %}, because {{ because }}{% else %}.{% endif %}

  {% if rejected %}

  {% for option in rejected %}
  * Not "{{ option.name }}": {{ option.why }}
  {% endfor %}
  {% endif %}
  {% if dissent %}

  Dissent from the discussion:

  {% for view in dissent %}
  * {{ view }}
  {% endfor %}
  {% endif %}
consequences: |
  {% for pro in chosen.pros %}
  * Good: {{ pro }}
  {% endfor %}
  {% for con in chosen.cons %}
  * Bad: {{ con }}
  {% endfor %}
  {% for risk in chosen.risks %}
  * Risk: {{ risk }}
  {% endfor %}
  {% if chosen.next_action %}
  * Next: {{ chosen.next_action }}
  {% endif %}
