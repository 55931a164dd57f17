### Verifying the records against their receipts.

verify_nothing_sealed = No record is sealed yet, so none was verified.
    .remedy = { $init } seals those that are already decided.
verify_checked = { $sealed ->
    [one] { $sealed } sealed record
   *[other] { $sealed } sealed records
} and { $receipts ->
    [one] { $receipts } receipt
   *[other] { $receipts } receipts
}
verify_passed = Verified { $checked }.
verify_tolerated = This commit may go ahead, with { $count ->
    [one] { $count } finding
   *[other] { $count } findings
} still to mend.
verify_failed = { $count ->
    [one] { $count } finding
   *[other] { $count } findings
} in { $checked }.
verify_shallow = This clone is shallow, so a receipt that was removed or rewritten before its oldest commit goes unseen.
    .remedy = Fetch the rest with "git fetch --unshallow".
verify_needs_git = { $flag } needs a git repository.
    .remedy = Leave it out.
verify_unknown_base = "{ $revision }" is not a commit in this clone.
    .remedy = Fetch it first. In CI, check out the whole history.
verify_base_lacks_signers = { $base } requires signatures, but has no { $path }.
    .remedy = Commit the allowed-signers file there.
verify_empty = Nothing was verified: { $root } has no records and no receipts.
    .remedy = Run it in a checkout of the project, or name the folder with --adr-dir.
verify_commit_lacks = Commit { $commit } does not hold { $file }.
verify_history_unreadable = Cannot read the history of the receipts
verify_version_missing = This clone lacks an earlier version of { $path }.
    .remedy = Fetch it with "git fetch --refetch".

## Findings on a record

verify_deleted = The sealed record is gone, or was both renamed and changed.
    .remedy = Bring it back with { $revert }.
verify_conflict = Two branches decided it differently: { $event } in { $file }, and { $rival_event } in { $rival_file }.
    .remedy = Keep the text that stands, and record that with { $errata }.
verify_unsigned = Its newest receipt is not signed.
    .remedy = An allowed signer can vouch for it with { $countersign }.
verify_status_differs = { $name } says { $stated }, and its new receipt says { $sealed }.
verify_status_changed = { $name } was sealed as { $sealed }, and now says { $stated }.
    .remedy = Undo that with { $revert }, or record it with { $attest }.
verify_status_cannot_change = { $name } was sealed as { $sealed }, and now says { $stated }, which it cannot become.
    .remedy = Undo that with { $revert }.
verify_changed = { $name } is sealed, and its text changed.
    .remedy = Record a correction with { $errata }, or undo it with { $revert }.
verify_no_receipt = { $name } says { $status }, and has no receipt.
    .remedy = Record who decided it with { $attest }.
verify_unreadable = Cannot be read: { $cause }.
verify_not_checked_out = It is not checked out, so it cannot be verified. { $remedy }
verify_cause_not_in_git = it is not in git
verify_cause_no_content = this clone lacks its content

## Findings on a receipt

verify_receipt_removed = A receipt for { $path } was removed.
verify_receipt_rewritten = A receipt for { $path } was rewritten.
verify_restore_or_write_off = Restore it with "{ $restore }", or record its loss with { $write_off }.
verify_not_a_receipt = This is no valid receipt. { $error }
verify_rewritten_since = The receipt for { $path } was rewritten since { $base }.
    .remedy = Restore it, or merge { $base } if it is newer than this branch.
verify_removed_since = The receipt for { $path } was removed since { $base }.
    .remedy = Restore it, or merge { $base } if it is newer than this branch.
verify_receipt_edited = The receipt for { $path } was edited: it does not match its hash.
    .remedy = Restore it from git.
verify_receipt_lacks = The receipt for { $path } has no { $lack }.
verify_lack_person = person
verify_lack_basis = basis
verify_lack_text = text that matches its seal
verify_lack_acceptor = acceptor
verify_lack_review = snapshot of the review
verify_lack_override = reason for overriding the review
verify_previous_missing = The receipt for { $path } follows a receipt that is missing or was rewritten.
    .remedy = Restore that one from git.
verify_illegal_transition = The receipt for { $path } records "{ $event }", which cannot follow what came before.
verify_untrusted = The receipt for { $path } cannot be trusted. { $error }
verify_not_a_decider = The receipt for { $path } is from { $who }, who is not among the deciders.
verify_false_import = The receipt for { $path } passes it off as imported, but the base does not have it as an unsealed decision with this text.
verify_undeclared_change = The receipt for { $path } changes more than its diff shows.

## Confirmations: the commands that show whether the code follows a record

verify_no_confirmations = No accepted record names a command under Confirmation, so none was confirmed.
verify_confirmed = { $obeyed } of { $count ->
    [one] { $count } record
   *[other] { $count } records
} confirmed.
verify_not_obeyed = The code does not obey { $label }: "{ $command }" fails ({ $ending }).
verify_not_kept = The list of records will not show this result. { $error }
verify_not_confirmed = The confirmation of { $label } was not run.
    .remedy = Read and allow it with { $trust }.
verify_no_scratch_folder = Cannot make a scratch folder
