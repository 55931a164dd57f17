### Punctuation, and words that several parts of gavel share.

common_between_items = { ", " }
common_between_sentences = { " " }
common_command = "{ $line }"
common_command_with_keys = "{ $line }" ({ $keys })
common_labelled = { $label }: { $value }
common_task_failed = { $task }: { $cause }.
common_unexpected_data = Stored data has an unexpected shape: { $cause }.
    .remedy = Run { $doctor }.

## Counts

common_records = { $count ->
    [one] { $count } record
   *[other] { $count } records
}

## The system's errors

common_io_not_found = there is no such file or folder
common_io_permission_denied = permission is denied
common_io_already_exists = it exists already
common_io_is_a_folder = it is a folder
common_io_not_a_folder = a part of the path is not a folder
common_io_disk_full = the disk is full
common_io_read_only = the file system is read-only
common_io_connection_refused = the connection was refused

## Documents

common_too_long_to_show = The rest is too long to show. Open the file to read it.
