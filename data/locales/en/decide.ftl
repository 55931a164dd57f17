### Deciding on a record, and changing one that is sealed.

# A status inside a sentence.
decide_status = { $name ->
    [draft] a draft
    [proposed] proposed
    [accepted] accepted
    [rejected] rejected
    [deprecated] deprecated
    [superseded] superseded
   *[other] "{ $label }"
}
decide_moment = { $day } at { $time } UTC

## Who may decide

decide_not_a_decider = { $who } is not among this project's deciders: { $deciders }.
    .remedy = Ask one of them, or have decide.deciders changed in .gavel/config.yaml.
decide_needs_terminal = This project takes decisions only from a person at a terminal.
    .remedy = Run the command yourself, not from a script or an agent.
decide_signature_required = This project requires signed receipts, and you have no signing key.
    .remedy = Set signing_key in your own config to the path of your SSH key.
decide_signature_refused = The receipt would not verify. { $error }
    .remedy = Have your key and your git email address added to the allowed-signers file.

## Verdicts

decide_final_status = { $label } is { $status }, and cannot become { $next }.
    .remedy = Take the decision back with { $reopen }, or write a new record with { $new }, adding --supersedes if this one is in force.
decide_open_status = { $label } is { $status }, and cannot become { $next }.
    .remedy = Accept or reject it instead.
decide_already_by_hand = { $label } is already { $status }.
    .remedy = To record who decided it and why, use { $attest }.
decide_already_by = { $label } was already { $status } by { $who } on { $when }.
    .remedy = { $audit } shows its history.
decide_already = { $label } was already { $status } on { $when }.
    .remedy = { $audit } shows its history.
decide_ground_gone = The draft relied on line { $line } of { $path }, and those words are no longer in it. The receipt leaves them out.
decide_ground_not_read = The draft relied on { $path }, which is not tracked or is held back as a secret. The receipt does not quote it.
decide_too_many_grounds = The receipt keeps only the first { $most } quotations that the draft relied on.
decide_needs_basis = A decision needs a basis.
    .remedy = Say what it rests on, such as a meeting, a measurement or a review.
decide_elsewhere_refused = { $news }
    .remedy = Pull their commit. If it was abandoned, decide again with --anyway.
decide_changed_while_reading = { $label } changed while you were reading it, so nothing was sealed.
    .remedy = Read the change, and confirm again.
decide_status_unclear = { $path } would read as { $read }, and not as { $wanted }, after the change.
    .remedy = Reduce its status to one plain word, and try again.
decide_supersedes_uncommitted = This would supersede { $path }, which is not committed.
    .remedy = Commit it first, or take out the line that supersedes it.
decide_supersedes_edited = This would supersede and seal { $path }, which has uncommitted edits.
    .remedy = Commit or stash them first.
decide_serious_finding = { "  " }{ $path }:{ $line }: { $message }
decide_needs_override =
    { $count ->
        [one] The review of { $label } has { $count } serious finding:
       *[other] The review of { $label } has { $count } serious findings:
    }
    { $findings }
    .remedy = Mend the record, or accept it with --override-tag TAG and --override-reason TEXT.
decide_override_too_short = An override needs a reason of at least { $shortest } characters, and this one has { $length }.
    .remedy = Say why the findings do not hold this decision back.
decide_elsewhere = { $label } was already { $status } by { $who } on { $when }, in another clone.
decide_elsewhere_interrupted = { $label } may have been { $status } by { $who } in another clone: their gavel was interrupted on { $when }, and settles it when it next starts.

## Why a review is overridden

decide_tag_incorrect_assumption = wrong assumption
decide_tag_hallucinated = made up
decide_tag_accepted_risk = accepted risk
decide_tag_out_of_scope = out of scope
decide_tag_other = other

## What will be written

decide_change_sealed = { $status }, sealed
decide_change_linked = linked, not yet committed
decide_change_listed = its list of records is updated
decide_receipts = { $count ->
    [one] { $count } receipt
   *[other] { $count } receipts
}

## What was done

decide_done_accepted = Accepted { $record }.
decide_done_rejected = Rejected { $record }.
decide_done_deprecated = Deprecated { $record }.
decide_done_attested = Attested { $record }.
decide_done_superseded = Superseded { $record }.
decide_done_proposed = Proposed { $record }.
decide_done_corrected = Corrected { $record }.
decide_done_corrected_several = Corrected { $names }.
decide_done_renumbered = { $old } is now { $new }. Renumbered { $record }.
decide_done_implementation = Implementation is { $progress } for { $record }.
decide_done_adopted = Sealed { $count ->
    [one] { $count } decided record
   *[other] { $count } decided records
} as imported.
decide_done_adopted_nothing = gavel is set up, and there was no decided record to seal.
decide_done_countersigned = Countersigned { $count ->
    [one] { $count } record
   *[other] { $count } records
}.

## Sealed records

decide_sealed_text_missing = The sealed text of { $path } is not in this clone's history.
    .remedy = Fetch the rest with "git fetch --unshallow".
decide_no_accepted_text = { $label } is not sealed, so it has no accepted text.
decide_diff_broken = The diff in { $file } does not lead back to the text before it.
    .remedy = Run { $verify }.
decide_is_sealed = { $label } is sealed.
decide_conflict = Two branches decided { $label } differently.
    .remedy = Put the text that stands in the file, and run { $errata }.
decide_drifted = { $label } is sealed, and its text changed.
    .remedy = { $ways } { $revert } puts the sealed text back.
decide_ways_to_change = Record a correction with { $errata }, or replace it with { $supersede }.
decide_errata_needs_reason = A correction needs a reason.
    .remedy = Say what was wrong.
decide_errata_no_record = No record was named.
decide_errata_unsealed = { $label } is not sealed, so it needs no errata.
    .remedy = Just edit it.
decide_changed_while_correcting = { $label } changed while you were correcting it, so nothing was sealed.
    .remedy = Read the change, and confirm again.
decide_errata_unchanged = { $label } is exactly as it was sealed.
    .remedy = Correct the file first, then record the correction.
decide_errata_changes_status = Errata cannot change a status, and { $label } went from { $from } to { $to }.
    .remedy = Put the status back, then deprecate or supersede the record.
decide_not_sealed = { $label } is not sealed.
decide_revert_unchanged = { $path } has not changed since it was sealed.
decide_reverted = { $path } has its sealed text again.
decide_reverted_copy = What that replaced is in { $copy }.
decide_reverted_staged_copy = What was staged is in { $copy }.
decide_revert_still_staged = { $news } The change is still staged. { $error }

## Proposing, renumbering and marking progress

decide_progress_not_started = not started
decide_progress_in_progress = in progress
decide_progress_done = done
decide_nothing_to_propose = { $label } is { $status }, so there is nothing to propose.
    .remedy = Write a new record with { $new }.
decide_already_proposed = { $label } is already proposed, and has no changes to commit.
decide_progress_not_accepted = { $label } is { $status }, and only an accepted record is implemented.
decide_progress_unsealed = { $label } has no receipts to add this to.
    .remedy = Seal it first, with { $init } or { $attest }.
decide_old_name_remains = { $path } still has the old name. Check whether it means this record.
decide_old_number_remains = { $path } names the old number without a link. Check which record it means.

## Setting up, and countersigning

decide_by_hand_since = { $label } was decided by hand since. Record who decided it with { $attest }.
decide_already_set_up = gavel is already set up here.
decide_checks_suggested = { $file } suggests checks for trials, which run only after { $trust }.
decide_no_signing_key = You have no signing key.
    .remedy = Set signing_key in your own config to the path of your SSH key.
decide_all_signed = Every sealed record is signed.
decide_import_ignored = { $path } was not sealed, because git ignores it.
decide_import_uncommitted = { $path } was not sealed, because its decision is not committed. Record it with { $attest }.
decide_import_edited = { $path } was sealed as it is committed, without your edits. Record those with { $errata }.
decide_import_nothing_committed = None of the decided records is committed, and init seals only what is.
    .remedy = Commit them first.

## Writing off lost receipts

decide_lost_no_match = "{ $reference }" names no lost receipt.
    .remedy = { $verify } lists them. Give the record's number or path.
decide_lost_needs_reason = Writing off a receipt needs a reason.
    .remedy = Say how it was lost, and why it is not restored.
decide_lost_none = No receipt is lost, so there is nothing to write off.
decide_lost_still_committed = The last commit still has { $file }, so it is not lost.
    .remedy = Restore it with "git checkout HEAD -- { $quoted }".
decide_done_written_off = Wrote off { $count ->
    [one] { $count } lost receipt
   *[other] { $count } lost receipts
} of { $names }.

## The node that an accepted record was drafted from

decide_node_done = { $node } is done.
decide_node_left_open = Its node was left open. { $error }
