### A subject's sources, the files that are kept from models, and checked citations.

sources_ignored = git ignores { $path }, so it is not shown to a model.
    .remedy = If it holds nothing private, stop ignoring it, or track it with "git add --force".
sources_secret_name = { $path } is, or leads to, a file for keys or secrets, so it is not shown to a model.
    .remedy = Copy the lines that are not secret into another file.
sources_not_tracked = git does not track { $path }.
sources_not_text = { $path } is not a text file.
    .remedy = Save the part that matters as text, and attach that.
sources_left_out = { $path } is left out of the sources: { $cause }
sources_past_the_budget = The sources have no room for { $names }.
    .remedy = Remove some, raise sources.tokens, or choose a model with a larger window.

sources_image = image
sources_image_about = A model that takes images gets this one, without the place, the time and the camera that a photo notes. What it says of an image is shown as an assumption.
sources_image_format = { $path } is an image in a format that not every model takes.
    .remedy = Save it as PNG, JPEG or WebP, and attach that.
sources_image_damaged = The image { $path } is damaged or incomplete.
    .remedy = Open it, save it again, and attach that.
sources_image_too_large = The image { $path } is larger than { $mebibytes } MiB.
    .remedy = Scale it down. Models see no more than about 2,000 pixels on the longer side.
sources_image_gone = The store no longer has the image { $path }, so no model saw it.
    .remedy = Attach it again.
sources_image_not_permitted = The image { $path } was not sent, since it needs the same permission as a file.
sources_images_need_a_model = "rules" reads no images, so it passed over { $names }.

sources_reason_attached = attached
sources_reason_named = named in the text
sources_reason_asked = a model asked for it
sources_reason_related = related

sources_may_send_files = Let { $model } read the tracked files of { $repository }? Those that it needs, and attached images, go to { $destination }, without ignored files, key files and credentials. Otherwise it gets the records only. gavel remembers your answer.
sources_records_only = { $model } got the records only, since you have not let it read this repository's files. To let it, pass --yes once. If you refused earlier, { $revoke } makes gavel ask again.

sources_step_look_up = Looking things up, turn { $turn }
sources_could_not_look_up = { $model } could not say what to look up, so it answered from the sources that gavel chose.
sources_nothing_found = Nothing was found.
sources_more_files_match = [cut here: more files match]

sources_no_such_source = There is no record or tracked file "{ $name }".
sources_not_given = "{ $name }" is not among the sources.
sources_no_such_record = There is no record { $name }.
sources_no_such_file = The repository has no file { $path }.
sources_wrong_status = The status of { $name } is { $actual }, not { $stated }.
sources_quote_not_there = { $name } does not have the words "{ $quote }".

sources_material_catalogue = the catalogue of records
sources_material_record = record { $label } ({ $status }), { $path }
sources_material_transcript = transcript { $path }
sources_material_file = file { $path }
sources_material_result = the result of { $tool } { $argument }
sources_material_top_folder = the repository's top folder
sources_material_question = the question
sources_question_title = Repository files

sources_already_quoted = Earlier turns quote { $path }, and you have not let { $model } read this repository's files.
    .remedy = To let it, resume the run with --yes.
