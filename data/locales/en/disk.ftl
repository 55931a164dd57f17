### Reading and writing files.

disk_cannot_create = Cannot create { $path }
disk_leads_outside = { $path } leads outside the workspace.
    .remedy = Replace the link with a real file or folder.
disk_changed_meanwhile = { $path } changed at this very moment.
    .remedy = Read it, and try again.
disk_not_a_file = { $path } is not a regular file.
    .remedy = Move it out of the way.
disk_in_the_way = { $path } exists already.
    .remedy = Move it out of the way.
disk_cannot_read = Cannot read { $path }
disk_cannot_keep_copy = Cannot keep a copy of { $path } in { $folder }
disk_cannot_move = Cannot move { $from } to { $to }
disk_cannot_write = Cannot write { $path }
disk_cannot_remove = Cannot remove { $path }
disk_exists = { $path } exists already.
    .remedy = Name a new file.

## Causes, which follow "Cannot read x: "

disk_cause_outside = it is a link that leads outside the workspace
disk_cause_not_a_file = it is not a regular file
disk_cause_too_large = it is larger than { $mebibytes } MiB
