### What the quality gate finds in a report of the Advisor or the Organizer. A model is sent the English of each error.

## Errors

quality_blank = { $field } is blank.
quality_steers = { $field } steers the reader with "{ $phrase }". Leave the choice open.
quality_wrong_node = The report is about { $about }, and { $asked } was asked for.
quality_too_few_options = There must be at least two options.
quality_repeated_option = { $field } repeats { $earlier }. Make them differ.
quality_several_sentences = { $field } must be one sentence, and has { $count }.
quality_no_risk = { $field } must name at least one risk.
quality_unknown_node = { $field } names { $id }, which is not among the nodes given.
quality_too_few_children = { $field } must have at least two children.
quality_repeated_child = { $field } repeats a child.
quality_group_too_small = { $field } must hold at least two different nodes.
quality_related_to_itself = { $field } relates { $id } to itself.
quality_rules_failed = The report of the built-in rules did not pass the quality check: { $errors }
    .remedy = Reword the node, or choose a model with --model.

## Warnings

quality_wrong_language = The report is not in { $language }.
quality_english = English
quality_japanese = Japanese
quality_nothing_to_decide = The next decision does not name something to decide.
quality_too_few_criteria = There are fewer than two criteria to compare the options by.
quality_no_comparison = The summary does not invite a comparison.
quality_not_labelled = "{ $label }" is not labelled as an option.
quality_vague = "{ $label }" is vague where it says "{ $claim }".
quality_no_proposal = The report has a summary and no proposal.
quality_no_start = The report does not say where to start.
quality_asserts = The report states its suggestions as facts.
quality_vague_group = The group name "{ $name }" says little about its nodes.
quality_vague_relation = The relation type "{ $name }" says little about its nodes.
