### The workbench's frame: tabs, help, the palette and the Look menu.

shell_help_title = Keys and glossary
shell_palette_title = Go to or run
shell_palette_press = { $place }, { $key }: { $action }
shell_palette_no_record = There is no record to do that to.
shell_palette_no_node = There is no node to do that to.
shell_input_method_is_on = Keys do not work while the input method is on. Switch it to Latin letters.
shell_keys_held = Working… What you type is kept for it. { $key } drops that, and stops waiting.
shell_needs_terminal = The workbench needs a terminal.
    .remedy = { $help } lists the commands for scripts.
shell_cannot_use_terminal = Cannot use this terminal
shell_cannot_listen = Cannot listen for signals
shell_bug = gavel hit a bug.
    .remedy = Please report it, with { $log }.
shell_settings_title = Your settings
shell_failure_title = That did not work

## The top line

shell_tab_desk = Desk
shell_tab_advisor = Advisor
shell_tab_discussion = Discussion
shell_tab_decide = Decide
shell_tab_corpus = Corpus
shell_tab_hive = Hive
shell_hive_asks = Hive asks
shell_runs = { $count ->
    [one] { $count } run
   *[other] { $count } runs
}
shell_with_colleagues = with { $names }
shell_colleagues = +{ $count } here
shell_needs = { $count } for you
shell_no_model = no model
shell_model = model: { $names }
shell_project = project: { $name }

## Quitting

shell_runs_in_progress = { $count ->
    [one] { $count } run in progress
   *[other] { $count } runs in progress
}
shell_stay = Stay
shell_cancel_and_quit = Cancel and quit
shell_cancel_and_quit_detail = finished calls are kept, and it can be resumed

## Copying

shell_copy_title = Copy
shell_copy_name = Name
shell_copy_path = Path
shell_copy_text = Text
shell_copy_text_detail = as Markdown
shell_nothing_to_copy = There is no text here to copy.
shell_copied = { $count ->
    [one] Sent { $count } character to your terminal's clipboard.
   *[other] Sent { $count } characters to your terminal's clipboard.
}

## The first start

shell_welcome_title = Welcome
shell_welcome = gavel takes an open question to an accepted, sealed decision record. { $name } has no folder of records yet.
shell_welcome_create = Write your first record…
shell_welcome_create_detail = in { $folder }, with no model
shell_welcome_demo = Open the demo
shell_welcome_demo_detail = a sample project, in a scratch folder
shell_welcome_later = Not now
shell_folder_title = A folder for the records
shell_folder_verb = create
shell_folder_field = Folder
shell_folder_created = Created { $folder }.

## The editor

shell_editing = Editing { $path }
shell_correcting = Correcting { $path }
shell_editor_preview = Preview
shell_editor_search = Search
shell_editor_no_match = no match
shell_editor_line = line { $number }

## Text that was typed and not sent

shell_unsent_kept = What you typed is kept, and comes back when you open that dialog again.
shell_unsent_waiting = Unsent text is waiting ({ $key } shows it): { $places }
shell_unsent_none = No text is waiting.
shell_unsent_title = Waiting text
shell_unsent_about = Each comes back when you open its dialog, or edit its record.
shell_unsent_read = Read or copy it
shell_unsent_discard = Discard it
shell_unsent_discarded = Discarded.
