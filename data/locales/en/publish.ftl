### Writing and committing a change to the records, and undoing one that failed.

publish_record_unreadable = Cannot read { $path }: { $cause }.
publish_record_is_link = { $path } is a link, and git would keep the link and not the text.
    .remedy = Put the file itself there.
publish_ignored = git is told to ignore { $path }, so gavel does not commit it.
    .remedy = "git check-ignore -v { $quoted }" shows the rule. Make an exception to it.
publish_during_rebase = A rebase is in progress.
    .remedy = Finish or abort it first.
publish_during_operation = gavel cannot commit this during a { $operation }.
    .remedy = Finish or abort it first.
publish_bad_template = Cannot use publish.message in { $file }
publish_folder_is_link = { $folder } is a symbolic link to { $target }, and git commits no file behind a link.
    .remedy = Put the folder itself there, or name the real one as adr_dirs in .gavel/config.yaml.
publish_unmerged = { $path } is unmerged in git.
    .remedy = Resolve its conflict, and mark that with "git add { $quoted }".
publish_conflict_marker = { $path }:{ $line } has a conflict marker.
    .remedy = Keep the text that stands, and delete the markers.
publish_not_checked_out = { $path } is not checked out, so gavel cannot tell what is sealed.
publish_check_it_out = Run "git sparse-checkout add { $folder }", or without a sparse checkout, "git restore --ignore-skip-worktree-bits { $path }".

## Where the commit will go. The files follow

publish_will_not_commit = Not in git: these are written, and nothing is committed:
publish_will_leave_commit = These are written, and you commit them:
publish_will_start_branch = One commit, on a new branch { $branch }:
publish_will_commit = One commit, on { $branch }:

## Where it went

publish_committed_on = Committed on { $branch }.
publish_committed = Committed.
publish_not_in_git = Nothing was committed: this is not a git repository.
publish_nothing_to_commit = Nothing was committed: no committed file had to change.
publish_left_to_commit = Nothing was committed, as the setting publish.mode says: commit the record and its receipt together.
publish_concluded = That concluded the { $operation }.

## Failures, and what a crash left

publish_file_changed = A file changed before it could be recorded.
    .remedy = Read it, and try again.
publish_failed = Nothing was published. { $cause }
publish_undo_failed =
    Nothing was published. { $cause }
    Undoing it failed too. { $error }
    .remedy = gavel tries again when it next starts.
publish_rewritten = A git hook rewrote a file after it was sealed, or it was edited meanwhile: { $path }. The commit was taken back.
    .remedy = An open record keeps those changes: read it and try again. A sealed one needs them recorded as errata first.
publish_filtered = git's clean filter "{ $filter }" changes { $path }, so a clone would not get what was sealed.
    .remedy = Turn the filter off for it, with "-filter" in .gitattributes.
publish_overtaken = Another commit was made at this very moment.
    .remedy = Try again.
publish_finished_interrupted = Finished the interrupted publication of { $subject }.
publish_undid_interrupted = Undid the interrupted publication of { $subject }.
publish_several_records = receipts
publish_interrupted = gavel was interrupted.
publish_log_behind = It is published, but gavel's log or git's index is behind until gavel next starts. { $error }
publish_undo_left_alone = { $path } has changed since, so it was left alone. It may still hold gavel's change.
publish_undo_merged = { $path } had been edited, so only gavel's change was taken out. A copy from before that is in { $copy }.
publish_undo_removed = { $path } had been edited. It was removed, and a copy is in { $copy }.
publish_undo_moved_back = { $from } is { $to } again.

## Delivery: the project's command that follows each commit

publish_delivery_interrupted = It was interrupted.
publish_not_delivered = { $path } is recorded, but not delivered. { $error }
    .remedy = Retry with { $deliver }.
publish_delivery_untrusted = You have not trusted the command that this repository runs after each decision (publish.then), or it or its scripts have changed.
    .remedy = Read it with { $trust }.
publish_delivery_cannot_run = Cannot run the command that follows each decision (publish.then)
publish_delivery_failed =
    The command that follows each decision (publish.then) failed:
    { $output }
publish_delivered = Delivered { $count ->
    [one] { $count } receipt
   *[other] { $count } receipts
}.
