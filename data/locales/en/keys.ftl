### The keys that the workbench gives after a command in a message.

keys_anywhere = key { $key }
keys_on_record = key { $key } on the record
keys_in_pane = keys { $pane }, then { $key }
