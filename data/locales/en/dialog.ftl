### What every dialog has.

dialog_working = Working…
dialog_field_needed = { $field } is needed.
dialog_nothing_matches = Nothing matches.
dialog_hint_choose = choose
dialog_hint_scroll = scroll
dialog_hint_page = page
dialog_hint_close = close
dialog_hint_next = next
dialog_hint_keep = keep
dialog_hint_clear = clear
