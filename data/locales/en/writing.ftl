### The workbench's dialogs that write, edit and export records.

writing_new = New record
writing_new_amendment = New record that amends { $old }
writing_new_successor = New record, to supersede { $old }
writing_write = write
writing_title = Title
writing_title_prompt = The decision, in a few words
writing_sorting = Where your notes go
writing_sorting_about = The list shows gavel's guess. To correct it, change the numbers at the bottom (0 for none). Any other sentence is context.
writing_notes = Notes
writing_notes_prompt = What you know so far, if anything. "We will …" becomes the decision
writing_draft_for = Draft the record for { $option }
writing_draft = draft
writing_picked = You pick { $option }
writing_because = Because
writing_because_prompt = Your reason, in your own words
writing_supersedes = Supersedes
writing_supersedes_prompt = The number of a record that this replaces, if any
writing_against = Against { $letter }
writing_against_prompt = Why not { $option }?
writing_mode = Mode
writing_template = Template
writing_tags = Tags
writing_tags_prompt = Separated by commas, if any
writing_slug = File name
writing_slug_prompt = In English, as the others are
writing_template_folder = like this folder
writing_template_japanese = Japanese

## Editing

writing_unsaved_edit = This is your unsaved edit from last time.
writing_correct_here = A correction is made here, or in the file and then recorded as errata.
writing_ask_to_save = Save your changes?
writing_save_and_close = Save and close
writing_go_on = Go on editing
writing_discard = Discard them
writing_saved = Saved { $path }.
writing_overtaken = Not saved yet: the file changed while you edited it. This text has both changes.
    .remedy = Look it over, and save again.
writing_overtaken_with_conflicts = Not saved yet: the file changed while you edited it. This text has both changes.
    .remedy = Settle the passages between <<<<<<< and >>>>>>>, and save again.
writing_cannot_run = Cannot run { $editor }
writing_editor_failed = { $editor } ended with { $status }.
    .remedy = Set EDITOR to an editor that is installed.
writing_no_editor = There is no terminal, and no editor is set.
    .remedy = Set EDITOR, or edit { $path } directly.
writing_not_sealed = { $record } is not sealed, so it can just be edited.

## Exporting

writing_export_title = Export
writing_export_verb = write
writing_export_format = Format
writing_export_contents = table of contents
writing_export_graph = graph of links ({ $format })
writing_export_json = records (JSON)
writing_export_audit = audit (CSV)
writing_export_file = File
writing_export_file_prompt = A new file, a folder for a site, or none to update the index
writing_export_needs_file = This format needs the name of a new file.
writing_exported = Wrote { $file }.
