### The store, its backups and its repair.

store_not_a_node_id = "{ $text }" is not a node id.
    .remedy = Write it like { $example }.
store_not_a_run_id = "{ $text }" is not a run id.
    .remedy = Write it like { $example }.
store_not_an_event_id = "{ $text }" is not an event id.
    .remedy = Write it like { $example }.
store_not_a_proposal_id = "{ $text }" is not a proposal id.
    .remedy = Write it like { $example }.
store_not_an_override_id = "{ $text }" is not an override id.
    .remedy = Write it like { $example }.
store_cannot_create = Cannot create { $path }
store_cannot_write = Cannot write { $path }
store_cannot_copy = Cannot copy the store in { $folder }
store_cannot_move = Cannot move { $path } aside
store_too_new = { $file } has format { $version }, and this gavel reads up to format { $latest }. It was left untouched.
    .remedy = Upgrade gavel.
store_damaged = The store is damaged: { $cause }.
    .remedy = Records and receipts are not in it. { $repair } sets it aside, and saves what it can.
store_empty_file = its file is empty
store_busy = Another gavel has been writing to the store for over a minute.
    .remedy = Nothing was changed. Try again when it has finished.
store_read_only = This login may not write to the store.
    .remedy = { $doctor } names the permission that is missing.
store_disk_full = The disk is full.
    .remedy = Free some space and try again.
store_failed = The store failed: { $cause }.
    .remedy = Run { $doctor }.
store_log_altered = The event log was altered at or just before event { $event }.
    .remedy = Decisions are proved by their receipts: run { $verify }.

## Backups and repair

store_backup_exists = { $file } exists already.
    .remedy = Name a new file.
store_nothing_to_back_up = There is no store to back up yet.
    .remedy = Records and receipts are in git.
store_cannot_restore = { $file } cannot be restored. { $cause }
    .remedy = Nothing was changed. Name a file that { $backup } wrote.
store_backup_unreadable = It cannot be read
store_not_a_store = It is not a gavel store.
store_restored = Restored { $file }. What it replaced is kept as { $kept }.
store_repaired = The store was damaged, and is kept as { $kept }. The new one has what could still be read, and { $rebuilt ->
    [one] { $rebuilt } event
   *[other] { $rebuilt } events
} rebuilt from receipts.
store_restore_the_rest = For the rest, { $restore }.
store_not_damaged = The store is not damaged.
