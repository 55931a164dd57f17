# The sections of a record that is drafted from options. One that comes out empty is left out.
# Under a heading such as "Rejected alternatives", `is_apart` is set and `options` lacks the chosen one.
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
  {% else %}
  There was no other option.
  {% endfor %}

  {% macro credit(author, person) %}
  {% if author.kind == "person" %}{{ person }}
  {%- elif author.kind == "model" %}a model ({{ author.name }})
  {%- elif author.kind == "rules" %}gavel's built-in rules, from the question's own text
  {%- elif author.kind == "trial" %}a trial, which ran each of them as code
  {%- elif author.kind == "sample" %}a written sample discussion
  {%- else %}a discussion{% endif %}
  {% endmacro %}
  The options were laid out {% for author in laid_out_by %}by {{ credit(author, "a person") }}{{ ". " if loop.last else " and " }}{% endfor %}
  {% for author in argued_by %}{{ "They were argued " if loop.first }}by {{ credit(author, "people") }}{{ ". " if loop.last else " and " }}{% endfor %}
  A person made the choice.
decision: |
  Chosen option: "{{ chosen.name }}"{% if because %}, because {{ because }}{% else %}.{% endif %}

  {% if is_apart and chosen.description %}

  {{ chosen.description }}
  {% endif %}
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
