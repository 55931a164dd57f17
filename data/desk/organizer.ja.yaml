# What the Organizer's `rules` engine says in Japanese. The entries are those of organizer.en.yaml.

split_by_list: "本文に{{ count }}件の項目が並んでおり、1件ずつ追えそうです。"
split_by_sentence: "本文に{{ count }}つの別々の事柄があるように見えます。"
split_by_title: "タイトルに{{ count }}つの事柄が含まれているように見えます。"
split_by_stage: 内訳がまだ書かれていないため、段階に分けて進められそうです。
part_of: "{{ title }}の一部。"
stages:
  - title: "{{ title }}の範囲を決める"
    context: 何を含め、何を含めず、どうなれば完了とするか。
    suggested_status: CLARIFYING
  - title: "{{ title }}のたたき台を作る"
    context: 他の人に見せられる最小限の成果。
  - title: "{{ title }}を見直して仕上げる"
    context: 意見を集め、反映する。

group: "この{{ count }}件はどれも{{ label }}に触れており、同じ話題に見えます。"
waits_for: "{{ sentence }}とあるため、{{ from }}は{{ to }}を待っているように見えます。"
refers_to: "{{ sentence }}とあるため、{{ from }}は{{ to }}に言及しているように見えます。"

empty: 机の上に、整理するノードがありません。
summary:
  - >-
    {% if splits or groups or links -%}
    未完了の{{ nodes }}件について、分解{{ splits }}件、グループ化{{ groups }}件、関連付け{{ links }}件ができそうです。
    {%- else -%}
    未完了の{{ nodes }}件に、新たに分解・グループ化・関連付けできる点はなさそうです。
    {%- endif %}
  - "まず{{ first }}{{ title }}から見ると良さそうです{% if why %}（{{ why }}）{% endif %}。"
in_parts: "{{ nodes }}件を{{ parts }}回に分けて読みました。"
