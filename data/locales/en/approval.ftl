### Changes that need more than one person.

approval_done = Approved { $record }.
approval_done_errata = Approved a correction to { $record }. The file keeps its sealed text until enough people have.
approval_done_reopening = Approved the reopening of { $record }.
approval_done_other = { $event ->
    [rejected] Approved rejecting { $record }.
    [enforced] Approved fewer rules for { $record }.
   *[other] Approved retiring { $record }.
}
approval_withdrawn = Withdrew your approval of { $record }.
approval_none_to_withdraw = You have no approval of { $label } that is still waiting for others.
    .remedy = To take back a decision that is made, leave out --withdraw.
approval_waiting = { $count ->
    [one] Waiting for { $count } more person.
   *[other] Waiting for { $count } more people.
}
approval_waiting_for_all = Waiting for { $people }.
approval_waiting_for_some = Waiting for { $count } of { $people }.
approval_already_given = You have already approved this text of { $label }, and one person counts once. { $waiting }
    .remedy = Push your commit, so that the others can approve. If theirs are pushed, pull them and try again.
approval_same_key = Your signing key has already signed an approval of this text, and one key counts once.
    .remedy = Ask someone else to approve it, with a key of their own.
approval_not_counted = The approval by { $who } does not count. { $why }
approval_changed_since_yours = The text changed since you approved it:
approval_link_refused = What { $label } supersedes or amends is part of its decision, and this would take { $needed } people.
    .remedy = Write a new record that does it, or take this one back with { $reopen }, link it and accept it again.
approval_errata_in_conflict = Two branches decided { $label } differently, and a text that neither sealed takes { $needed } people.
    .remedy = Put one branch's text in the file and record that. Then make the correction.

## A record's header and card

approval_row = approvals
approval_row_errata = correction
approval_row_reopening = reopening
approval_row_other = { $event ->
    [rejected] rejection
    [enforced] fewer rules
   *[other] retirement
}
approval_row_acceptors = accepted by
approval_none_yet = 0 of { $needed }.
approval_given = { $count } of { $needed }: { $people }.
approval_enough = That is enough, and { $command } completes it.
approval_of_record = Approvals of { $label }: { $summary }
approval_badge = { $event ->
    [errata] correction { $count }/{ $needed } { $people }
    [reopened] reopening { $count }/{ $needed } { $people }
    [rejected] rejection { $count }/{ $needed } { $people }
    [deprecated] retirement { $count }/{ $needed } { $people }
    [superseded] retirement { $count }/{ $needed } { $people }
    [enforced] fewer rules { $count }/{ $needed } { $people }
   *[other] { $count }/{ $needed } { $people }
}
approval_badge_missing = { $given }, not yet { $missing }
approval_reason = { $who } gave the reason: { $reason }
approval_rival = { $event ->
    [accepted] { $who } has asked to accept it instead: { $reason }
    [rejected] { $who } has asked to reject it instead: { $reason }
    [errata] { $who } has asked for a correction: { $reason }
    [reopened] { $who } has asked to reopen it: { $reason }
    [enforced] { $who } has asked for fewer rules: { $reason }
   *[other] { $who } has asked to retire it: { $reason }
}
approval_overtaken = { $who } withdrew their approval, but it had been counted in another clone.
approval_void = An edit voided the approval of { $people }. This changed since { $who } approved:
approval_audit_errata = for a correction
approval_audit_reopening = for a reopening
approval_audit_other = { $event ->
    [rejected] for a rejection
    [enforced] for fewer rules
   *[other] for its retirement
}
approval_rule_dropped = Drops the rule: { $rule }
approval_rule_added = Adds the rule: { $rule }
approval_how = To approve that, run { $command }.

## Dialogs

approval_verb = approve
approval_change_as_it_stands = as it stands, not sealed
approval_will_add = Yours is approval { $count } of { $needed }.
approval_will_complete = This completes it, in the names of { $people }.
approval_rules_item = Approve the change that waits
approval_withdraw_item = Withdraw my approval
approval_reopen_item = Reopen the record
approval_withdraw_title = Withdraw approval: { $name }
approval_withdraw_verb = withdraw
approval_withdraw_about = Your approval no longer counts, and its receipt stays. Push the commit, so that the others know.
approval_errata_needs = It takes effect once { $needed } people have approved it.

## Findings of verify

approval_verify_too_few = { $name } has a new receipt ("{ $event }") with { $found } of the { $needed } people that the base requires.
approval_verify_reopen = Take it back with { $reopen }, and have enough people accept it.
approval_verify_drop_commit = Drop that commit, and have an acceptor or enough people reopen it.
approval_verify_make_again = Drop that commit, and have enough people make the change.
approval_verify_by_hand = { $name } was accepted by hand, and the base requires { $needed } people.
    .remedy = Have each of them run { $attest }.
