# What the Organizer's `rules` engine says in English. Every string is a Jinja template, and a list
# item that comes out blank is left out. Values that hold the user's words arrive in quotation marks.

split_by_list: "Its context lists {{ count }} items that look as if they could be tracked one by one."
split_by_sentence: "Its context seems to hold {{ count }} separate points."
split_by_title: "Its title seems to name {{ count }} things."
split_by_stage: "It lists no parts yet, so it could be taken in stages."
part_of: "A part of {{ title }}."
stages:
  - title: "Settle the scope of {{ title }}"
    context: What is in, what is out, and what counts as done.
    suggested_status: CLARIFYING
  - title: "Make a first version of {{ title }}"
    context: The smallest result that someone else can look at.
  - title: "Review and finish {{ title }}"
    context: Comments gathered, and what they call for done.

group: "These {{ count }} nodes seem to be on one topic: each speaks of {{ label }}."
waits_for: "{{ from }} seems to wait for {{ to }}, going by {{ sentence }}."
refers_to: "{{ from }} seems to refer to {{ to }}, going by {{ sentence }}."

empty: There are no open nodes to organise.
summary:
  - >-
    {% if splits or groups or links -%}
    Among {{ nodes }} open {{ "node" if nodes == 1 else "nodes" }}, there seems to be room for
    {{ splits }} {{ "split" if splits == 1 else "splits" }}, {{ groups }} {{ "group" if groups == 1 else "groups" }}
    and {{ links }} {{ "relation" if links == 1 else "relations" }}.
    {%- else -%}
    Among {{ nodes }} open {{ "node" if nodes == 1 else "nodes" }}, there seems to be nothing new to split, group or relate.
    {%- endif %}
  - "{{ first }} {{ title }} looks like the place to start{% if why %}: {{ why }}{% endif %}."
in_parts: "The {{ nodes }} nodes were read in {{ parts }} parts."
