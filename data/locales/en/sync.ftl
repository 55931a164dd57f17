### Exchanging the desk with other clones.

sync_title = Sync
sync_notice = Sync sends these to { $remote } ({ $address }), as { $email }. Anyone who can read that repository can read them, and they cannot be taken back.
sync_notice_nodes = Nodes, with the paths of records drafted from them: { $count }
sync_notice_advice = Advice, with its notes, scores and quotations: { $count }
sync_notice_discussions = Discussions, with their turns and quotations: { $count }
sync_notice_comments = Comments: { $count }
sync_notice_stays = Prompts, raw answers, keys and private nodes ({ $count }) stay here, as does what draws on a file that is not pushed. Credentials that gavel recognises are blanked.
sync_question = Send them, now and whenever you sync?
sync_agree = Send them, now and whenever I sync
sync_not_agreed = Nothing was sent.
    .remedy = To agree, run { $sync }.
sync_in_progress = Syncing with { $remote }…
sync_unfinished = The sync did not finish.
sync_up_to_date = Up to date with { $remote }.
sync_done = Synced with { $remote }: { $sent } sent, { $received } received.
sync_news = New or changed: { $things }.
sync_news_nodes = { $count ->
    [one] { $count } node
   *[other] { $count } nodes
}
sync_news_advice = { $count ->
    [one] { $count } report with its scores
   *[other] { $count } reports with their scores
}
sync_news_discussions = { $count ->
    [one] { $count } discussion
   *[other] { $count } discussions
}
sync_news_comments = { $count ->
    [one] { $count } comment
   *[other] { $count } comments
}
sync_node_closed = { $node } is done, because its record is accepted.
sync_waiting = These stay here until you push what they draw on:
sync_waiting_name = { $kind ->
    [advice] advice { $id }
    [discussion] discussion { $id }
   *[other] comment { $id }
}
sync_lacks_file = { $path } is not pushed.
sync_lacks_wording = { $path } is not pushed in this wording.
sync_lacks_more = The same goes for { $count } more.
sync_how_to_release = To send one all the same, read it and run { $release }.
sync_keep_waiting = Let them wait
sync_release = Send { $name } all the same
sync_released = Released { $name }.
sync_not_waiting = Nothing with the id { $id } was waiting, so it was not released.
    .remedy = { $sync } lists what waits.
sync_unsettled = Two versions of a text in { $nodes }: choose with { $settle }.

sync_needs_git = Sync goes through git, and this folder is not in a repository.
    .remedy = Run it in a clone of the team's repository.
sync_no_remote = There is no remote to sync with.
    .remedy = Add one with "git remote add origin URL", or name one with "git config gavel.remote NAME".
sync_no_identity = Colleagues would know your work by your git email address, and git has none.
    .remedy = Set it with "git config user.email ADDRESS".
sync_cannot_lock = Cannot lock { $path }
sync_not_fetched = Cannot fetch from { $remote }
    .remedy = Your work is kept here. Run { $sync } once the remote can be reached, and in a terminal if git needs a password.
sync_not_sent = { $remote } did not take your changes
    .remedy = They are kept here, and your colleagues' have arrived. The remote must let you push to refs/gavel/desk. Then run { $sync } again.

sync_newer_format = A colleague's gavel is newer, and some of their changes cannot be read yet. They will arrive once you upgrade.
sync_invalid_batch = The commit { $commit } on the remote has changes that are not valid. They were skipped.
sync_thing_left_out = { $name } was not synced. { $error }
sync_incomplete = What has arrived of it is incomplete or not valid.
sync_too_large = Its change is larger than { $most } MiB.
    .remedy = Shorten its text, or make the node private.
sync_tells_of_private_node = { $run } stays here, because the Advisor was told of { $node }, which is private now. New advice will leave that node out.
sync_from_transcript = { $run } stays here, because the Advisor read a meeting's transcript. For advice that is shared, take the transcript out with { $sources } and ask again.
