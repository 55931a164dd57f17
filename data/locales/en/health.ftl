### The accepted records that need another look.

health_kind_contradicted = contradicted
health_kind_rule_fails = rule fails
health_kind_confirmation_fails = not obeyed
health_kind_quotation_gone = quote gone
health_kind_builds_on_superseded = basis retired
health_kind_file_gone = file gone
health_kind_often_waived = often waived
health_kind_review_due = review due
health_kind_not_carried_out = not carried out
health_kind_revisit = revisit?

## Reasons

health_superseded_in_name = { $new } is said to supersede it, yet both are accepted.
health_contradicted = { $new } is accepted too, and goes against it.
health_contradicted_in_review = A model's review found that it clashes with { $new }, which is accepted too: { $finding }
health_in_its_words = “{ $words }”
health_rule_fails = Its rule fails at { $path }:{ $line }{ $more ->
    [0] {""}
    [one] {" "}and one more line
   *[other] {" "}and { $more } more lines
}: { $finding }
health_rule_fails_widely = Its rule fails on { $lines } lines in { $files } files, first at { $places }: { $finding }
health_quotation_gone = It rests on words that { $path } no longer has (then line { $line }): “{ $quote }”
health_source_gone = It rests on words of { $path }, which is gone: “{ $quote }”
health_builds_on_superseded = It builds on { $old }, which has been superseded by { $new }.
health_builds_on_retired = It builds on { $old }, which is no longer in force.
health_governed_gone = It governs { $glob }, and nothing is left there. { $deletion }
health_named_gone = It names { $path }, which is gone. { $deletion }
health_deleted_by = Deleted on { $date } by { $commit }, “{ $subject }”.
health_deleted_uncommitted = The deletion is not committed yet.
health_often_waived = Its rules were waived { $count } times within a year, last with “{ $reason }”.
health_review_due = Its review was due on { $date }.
health_not_carried_out = It was accepted on { $date }, and its implementation is still { $progress }.
health_revisit = It asks to be revisited. Has this come about? “{ $condition }”
health_quiet = Seen at the last review: { $reason }
health_more = and { $count } more of this kind

## The list

health_looking = Looking at the accepted records…
health_list_title = { $count } to look at again
health_none_accepted = There is no accepted record to look at.
health_all_well = { $examined ->
    [one] The one accepted record does not need another look.
   *[other] None of the { $examined } accepted records needs another look.
}
health_found = { $count ->
    [one] { $count } of { $examined } accepted records needs another look.
   *[other] { $count } of { $examined } accepted records need another look.
}
health_reaffirmed_count = { $count ->
    [one] One was found to still hold, and waits for its next review.
   *[other] { $count } were found to still hold, and wait for their next review.
}
health_no_reason = There is no reason to look at { $label } again.
health_shallow = This clone is shallow, so files that were deleted before it begins are missed.
    .remedy = Run "git fetch --unshallow".
health_rules_not_checked = The records' rules were not checked. { $error }
health_not_confirmed = The Confirmation commands were not run. { $error }
health_untrusted = { $count ->
    [one] One record's Confirmation was not run, since you have not trusted it.
   *[other] The Confirmation of { $count } records was not run, since you have not trusted them.
}
    .remedy = Read and allow the commands with { $trust }.

## Acts

health_act_holds = Still holds
health_act_supersede = Supersede
health_act_deprecate = Deprecate
health_act_node = Make a node
health_holds_title = Still holds: { $name }
health_holds_verb = record it
health_basis_prompt = Why it still holds
health_next = Next review
health_next_review = Next review: { $date }
health_reaffirmed = { $record } still holds. Its next review is on { $date }.
health_sealed_first = It had no receipt, so its text was first sealed as it stands.
health_not_accepted = { $label } is { $status }, and only an accepted record can still hold.
health_no_receipt = { $label } has no receipt of its acceptance to add this to.
    .remedy = Record who decided it with { $attest }.
health_uncommitted = { $path } has no receipt, and has changes that are not committed.
    .remedy = Commit it first, so that the text which still holds is known.
health_not_a_date = "{ $typed }" is not a date.
    .remedy = Write it as in 2027-04-01, or as a time from now such as 90d, 6mo or 1y.
health_date_not_ahead = The next review must be after today, and { $date } is not.
health_node_title = Does { $name } still hold: { $title }?
health_node_context = The record is { $path }.
health_node_added = Added { $id } to the desk.
health_node_exists = { $id } on the desk asks this already.
