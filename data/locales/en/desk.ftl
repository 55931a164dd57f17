### The desk: its nodes, their history, and the Observer.

## Statuses. A person can type these too.

desk_status_captured = New
desk_status_clarifying = Clarifying
desk_status_ready = Ready
desk_status_in_progress = In progress
desk_status_delegated = Delegated
desk_status_waiting_external = Waiting on others
desk_status_scheduled = Scheduled
desk_status_blocked = Blocked
desk_status_needs_decision = Needs decision
desk_status_needs_review = Needs review
desk_status_cooling = On hold
desk_status_dormant = Shelved
desk_status_reactivated = Reopened
desk_status_done = Done
desk_status_cancelled = Cancelled
desk_not_a_status = "{ $typed }" is not a status.
    .remedy = Use one of: { $statuses }.

## Relations

desk_relation_depends_on = depends on
desk_relation_refers_to = refers to
desk_relation_same_topic = same topic as
desk_relation_related = related to
desk_relation = { $kind } { $to }

## Fields

desk_field_title = title
desk_field_context = context
desk_field_status = status
desk_field_parent = parent
desk_field_due = due date
desk_field_groups = groups
desk_field_relations = relations

## Changes, as history and undo name them

desk_nodes = { $count ->
    [one] { $count } node
   *[other] { $count } nodes
}
desk_action_add = add { $id }
desk_action_edit = edit { $nodes }
desk_action_move = move { $nodes }
desk_action_set_status = set { $nodes } to "{ $status }"
desk_action_reorder = reorder { $id }
desk_action_remove = remove { $nodes }
desk_action_apply = apply { $id }
desk_action_import = { $count ->
    [one] import { $count } node
   *[other] import { $count } nodes
}
desk_action_undo = undo: { $action }
desk_action_redo = redo: { $action }

## Refusals

desk_no_node = There is no node { $id }.
    .remedy = { $list } shows the nodes.
desk_not_a_date = "{ $typed }" is not a date.
    .remedy = Write it like 2027-03-31, today, tomorrow, +3d or +2w, or "none" for no date.
desk_status_not_allowed = { $id } cannot go from "{ $from }" to "{ $to }".
    .remedy = It can go to: { $allowed }.
desk_parent_cycle = That would put a node inside itself: { $cycle }.
    .remedy = Choose a parent that is not under it.
desk_dependency_cycle = These nodes would wait for each other: { $cycle }.
    .remedy = Remove one of these dependencies first.
desk_related_to_itself = { $id } cannot be related to itself.
    .remedy = Name another node.
desk_relation_needs_type = A relation needs a type.
    .remedy = Use one such as depends_on.
desk_linked_since = { $who } has linked { $id } to { $target }.
desk_needs_title = A node needs a title.
    .remedy = Give it a few words.
desk_group_needs_name = A group needs a name.
desk_edited_meanwhile = { $who } changed { $id } while you were editing it.
    { $versions }
    .remedy = Nothing was saved. Merge the two, and save again.
desk_both_versions = Their { $field }:
    { $theirs }
    Your { $field }:
    { $yours }
desk_unusable_phrase = Cannot use "{ $key }" in { $file }

## Undo

desk_nothing_to_undo = You have nothing to undo.
desk_nothing_to_redo = You have nothing to redo.
desk_cannot_undo = Cannot undo "{ $action }": { $cause }
    .remedy = Nothing was changed. { $skip } passes over this change.
desk_cannot_redo = Cannot redo "{ $action }": { $cause }
    .remedy = Nothing was changed. Make the change again by hand.
desk_removed_since = { $id } has been removed since.
desk_moved_since = { $id } has been moved since.
desk_changed_since = { $who } has changed { $id } since.
desk_undid = Undid: { $action }.
desk_redid = Redid: { $action }.
desk_left_in_place = Left in place: { $action }.
desk_undo_refused = Cannot undo
desk_undo_leave = Leave it
desk_undo_skip = Keep that change for good
desk_undo_skip_detail = so that undo reaches the one before it

## The Observer. A reason is a clause about a node, and also goes into reports and prompts.

desk_reasons = { $first }; { $second }
desk_reason_overdue = { $days ->
    [one] it is { $days } day overdue
   *[other] it is { $days } days overdue
}
desk_reason_due_today = it is due today
desk_reason_due_soon = { $days ->
    [one] it is due in { $days } day
   *[other] it is due in { $days } days
}
desk_reason_unblocked = what it waited for is finished ({ $nodes })
desk_reason_blocks = { $count ->
    [one] it holds up { $count } node
   *[other] it holds up { $count } nodes
}
desk_reason_children_settled = all its children are finished
desk_reason_status = it is marked "{ $status }"
desk_reason_idle = { $days ->
    [one] nothing has changed for { $days } day
   *[other] nothing has changed for { $days } days
}
desk_reason_waits = it waits for { $nodes }
desk_observed_next = Look at next
desk_observed_unblocked = Unblocked
desk_observed_idle = Left idle
desk_observed_nothing = Nothing on the desk needs a look.
desk_observed_title = What to look at

## A node, as it is shown

desk_due = due { $date }
desk_in_groups = in { $groups }
desk_added_by = added by { $who }
desk_changed = changed { $date } by { $who }
desk_no_context = No context yet.
desk_relations = Relations
desk_drafts = Records drafted from it
desk_parent = Parent
desk_children = Children
desk_can_go_to = Statuses that it can go to
desk_history = History
desk_history_of = History of { $id }
desk_history_change = { $field }: { $before } → { $after }
desk_no_value = (none)

## The commands

desk_empty = The desk is empty. Start with { $add }.
desk_no_match = No node matches.
desk_removed = { $count ->
    [one] Removed { $count } node. { $undo } takes that back.
   *[other] Removed { $count } nodes. { $undo } takes that back.
}
desk_imported = { $count ->
    [one] Imported { $count } node.
   *[other] Imported { $count } nodes.
}
desk_cannot_read = Cannot read { $file }
desk_not_a_saved_node = { $file } is not the output of { $show }
desk_saved_node_differs = { $file } holds { $id }.
    .remedy = With --seen, set that node alone.

## The pane

desk_title = Desk
desk_purpose = The Desk holds your open questions and tasks. Write one down, and the Advisor will lay out its options.
desk_nothing_in_view = No open node is in view. A search takes words, status:, group:, due: and is:inactive.
desk_marked = { $count } marked
desk_with_inactive = with inactive
desk_by_agent = agent
desk_none_selected = No node is selected.
desk_removed_in_pane = { $count ->
    [one] Removed { $count } node. { $key } undoes it.
   *[other] Removed { $count } nodes. { $key } undoes it.
}
desk_added = Added { $id } to the desk.

## Its dialogs

desk_verb_add = add
desk_verb_save = save
desk_verb_import = import
desk_verb_write = write
desk_form_new = New node
desk_form_new_under = New node under { $parent }
desk_form_edit = Edit { $id }
desk_form_title = Title
desk_form_title_prompt = A question or a task
desk_form_context = Context
desk_form_context_prompt = What you know so far
desk_form_due = Due
desk_form_due_prompt = YYYY-MM-DD, tomorrow or +3d
desk_form_groups = Groups
desk_form_groups_prompt = Names, with commas between
desk_form_replaces_theirs = Saving again replaces their version with this one.
desk_menu_status = Change the status to
desk_menu_move = Move under
desk_menu_top = The top of the desk
desk_menu_relations = Relations of { $id }
desk_menu_relation_target = { $id } { $kind }
desk_menu_unrelate = Remove: { $relation }
desk_form_groups_of = { $count ->
    [one] Groups of { $count } node
   *[other] Groups of { $count } nodes
}
desk_form_join = Join
desk_form_leave = Leave
desk_form_import = Import nodes
desk_form_outline = Outline
desk_form_outline_prompt = Paste a Markdown outline or task list
desk_form_or_file = Or a file
desk_form_export = Export the desk
desk_form_file = File
desk_wrote = Wrote { $file }.

## Queries

desk_filter_negated = A filter of nodes cannot be negated.
    .remedy = Name what you want in place of "-{ $words }".
desk_filter_without_value = The filter "{ $key }:" has no value.
    .remedy = Put one right after the colon, with no space.
desk_bad_due_filter = "{ $words }" is not a filter.
    .remedy = Give a day, as in due:+1w.
desk_bad_is_filter = "{ $words }" is not a filter.
    .remedy = Use is:open or is:inactive.
desk_unknown_filter = There is no filter called "{ $key }:".
    .remedy = The filters are { $filters }. To search for this text, put it in double quotes.
desk_unknown_group = No node is in the group "{ $group }".
    .remedy = { $list } shows each node's groups.

## Import

desk_standard_input = standard input
desk_about_import = About the import
desk_outline_and_file = There is both an outline and a file.
    .remedy = Clear one, and import it afterwards.
desk_import_too_large = { $file } is larger than the limit of { $most } MiB.
    .remedy = Split it, and import each part.
desk_import_too_many_lines = The text has more than the limit of { $most } lines.
    .remedy = Split it, and import each part.
desk_import_too_many_nodes = The text has more than the limit of { $most } nodes.
    .remedy = Split it, and import each part.
desk_import_left_out = This belongs to no node, and was left out: { $passage }
desk_import_bad_json = Cannot read the JSON
    .remedy = It takes an array of nodes, as { $export } writes it.
desk_import_unknown_field = "{ $key }" is not a field of a node, and is ignored.
desk_import_nothing = There is nothing to import.
    .remedy = Give a Markdown outline, a task list, or JSON from { $export }.
desk_import_repeated_id = The file has two nodes with the id { $id }.
    .remedy = Give each its own id, or none.
desk_import_new_ids = The file's ids were already used on this desk, so its nodes have new ones.
desk_import_unknown_id = { $id } is neither in the file nor on the desk.
desk_import_bad_node = Cannot import node { $number } of the file

## Sync: private nodes, short ids and other versions

desk_private = private
desk_private_yes = yes
desk_private_no = no
desk_now_private = Private: no sync sends it, or anything under it.
desk_now_shared = No longer marked private.
desk_already_synced = Colleagues keep what was already synced of { $nodes }.
desk_action_sync = sync
desk_action_settle = settle { $nodes }
desk_field_versions = other versions
desk_unsettled = versions
desk_has_other_versions = Two people changed the same text. Choose with { $settle }.
desk_other_version = Other version { $number } of the { $field }, by { $who } on { $date }
desk_menu_settle = Which { $field } is { $id } to keep?
desk_menu_shown_now = shown now
desk_menu_keep_both = Keep both
desk_menu_keep_both_detail = one after the other
desk_form_settles = A text that you change here takes the place of its other versions too.
desk_draft_unsettled = { $id } has two versions of a text, and a draft would leave one out.
    .remedy = Choose one, or keep both, with { $settle }.
desk_nothing_to_settle = { $id } has only one version of each text.
desk_no_such_version = { $id } has no other version { $number }.
    .remedy = { $show } numbers them.
desk_no_short_id = No node here has the short id { $short_id }.
    .remedy = If a colleague gave it to you, run { $sync } after they have.
desk_short_id_ambiguous = More than one node has the short id { $short_id }: { $nodes }.
    .remedy = Name it by its number.
