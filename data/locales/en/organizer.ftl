### The Organizer, and its proposals.

## A proposal

organizer_split = Split { $id } into { $count }
organizer_group = { $count ->
    [one] Group { $count } node as "{ $name }"
   *[other] Group { $count } nodes as "{ $name }"
}
organizer_relate = Relate { $from }: { $relation }
organizer_state_open = Waiting
organizer_state_stale = Out of date
organizer_state_applied = Applied
organizer_state_dismissed = Dismissed
organizer_state_expired = Replaced
organizer_tree_afterwards = The tree afterwards
organizer_new_node = new
organizer_cannot_apply = It cannot be applied as it is. { $error }
organizer_overview_by_rules = The desk as a whole, by the built-in rules
organizer_overview_by_model = The desk as a whole, by the model { $model }
organizer_some_parts_failed = Only { $done } of { $parts } parts were answered. Their proposals are kept.

## Refusals

organizer_no_proposal = There is no proposal { $id }.
    .remedy = { $list } shows those that are waiting.
organizer_is_applied = { $id } has been applied already.
    .remedy = Whoever applied it can take it back with { $undo }.
organizer_is_dismissed = { $id } was dismissed.
    .remedy = Make the change by hand instead, as with { $set }.
organizer_is_expired = A later run has taken the place of { $id }.
    .remedy = See { $list }.
organizer_is_stale = { $id } is out of date: its nodes have changed since it was proposed.
    .remedy = Dismiss it, or run { $organize } again.
organizer_split_needs_children = A split needs children.
    .remedy = Keep at least one, or dismiss the proposal.
organizer_group_needs_nodes = A group needs nodes.
    .remedy = Keep at least one, or dismiss the proposal.
organizer_relation_needs_two = A relation joins two nodes.
    .remedy = Write it like n1 n2.
organizer_wrong_flag = That flag does not go with this kind of proposal.
    .remedy = See { $help }.

## The commands

organizer_none_waiting = No proposal is waiting.
    .remedy = { $organize } looks for some.
organizer_nothing_changed_yet = Nothing has changed yet. Give a proposal's id to { $apply } or { $dismiss }.

## The pane

organizer_title = Organizer
organizer_proposals = { $count ->
    [one] { $count } proposal
   *[other] { $count } proposals
}
organizer_found = { $count ->
    [one] The Organizer has { $count } proposal.
   *[other] The Organizer has { $count } proposals.
}
organizer_reading = The Organizer is reading the desk
organizer_not_running = The Organizer is not running.
organizer_applied = { $count ->
    [one] Applied, to { $count } node. On the desk, { $key } undoes it.
   *[other] Applied, to { $count } nodes. On the desk, { $key } undoes it.
}
organizer_verb_apply = apply
organizer_form_children = Children
organizer_form_name = Name
organizer_form_nodes = Nodes
organizer_form_type = Type
organizer_form_from_to = From, to
