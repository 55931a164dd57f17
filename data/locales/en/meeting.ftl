### Importing a meeting.

meeting_kind_decision = Decision
meeting_kind_question = Question
meeting_kind_option = Option
meeting_kind_action = Action item
meeting_untitled = meeting

## Reading

meeting_empty = Nothing is said in it.
meeting_not_text = It is neither text nor a Word document.
    .remedy = Save the transcript as .vtt, .srt, .txt or .docx.
meeting_damaged_document = The Word document is damaged: { $cause }
    .remedy = Download it again, or save it as text.
meeting_too_large = It has more than { $mebibytes } MiB of text.
    .remedy = Import one meeting at a time.
meeting_ignored = git ignores the file of { $title }, so the built-in rules read it instead of { $model }. For a model to read it, move it out of the repository.
meeting_recording_ignored = git ignores { $path }, so no model may hear it.
    .remedy = Move it out of the repository to transcribe it.
meeting_word_is_no_outline = Nodes cannot be imported from a Word document.
    .remedy = If it is a transcript or a meeting's notes, use { $import }. If it is an outline, save it as text.
meeting_missing = The store has no meeting { $id }.
meeting_is_no_outline = This is a transcript, and each of its lines would become a node.
    .remedy = Find its decisions, questions and action items with { $import }. If it is an outline, start each line with "- ".

## The preview

meeting_found = { $count ->
        [0] { $model } found no items in { $title }.
        [one] { $model } found 1 item in { $title }.
       *[other] { $model } found { $count } items in { $title }.
    }
meeting_by_rules = The built-in rules know only cue phrases and labels, such as "we decided" and "TODO:". A model reads all of it: { $add }.
meeting_quote = “{ $quote }”
meeting_node_quote = “{ $quote }” ({ $origin })
meeting_reason = Reason: { $argument }
meeting_pro = Pro: { $argument }
meeting_con = Con: { $argument }
meeting_owner = Owner: { $owner }
meeting_due = Due: { $due }
meeting_answers = Answers “{ $question }”
meeting_reverses = Reverses the earlier “{ $title }”
meeting_decide_again = Decide again: { $title }
meeting_option_of = An option for item { $number }
meeting_match = { $label }: { $title }
meeting_match_desk = already on the desk as { $node }
meeting_match_contradicts = contradicts { $label }
meeting_match_rejected = was rejected in { $label }
meeting_match_same = was already decided in { $label }
meeting_match_related = see also { $label }
meeting_kept_as = Already kept as { $subject }
meeting_skipped = Skipped
meeting_unchecked = { $count ->
        [one] 1 item from { $model } was left out, because its quotation is not in the transcript.
       *[other] { $count } items from { $model } were left out, because their quotations are not in the transcript.
    }
meeting_not_judged = The items were compared with the records by their words only. { $cause }
meeting_step_records = records
meeting_material_transcript = the transcript
meeting_material_earlier = items from earlier in the meeting
meeting_material_items = the meeting's items

## Keeping

meeting_keep_them = { $count ->
        [one] Keep 1 item?
       *[other] Keep { $count } items?
    }
meeting_only_a_preview = Nothing was changed. Add --yes to keep these items, and --skip 2,5 to leave some out.
meeting_no_such_item = There is no item { $number }. The preview has { $count }.
meeting_needs_title = The item that quotes “{ $quote }” has no title.
    .remedy = Give it one, or skip it.
meeting_nothing_new = Nothing was added.
meeting_added = Added { $records ->
        [one] 1 Proposed record
       *[other] { $records } Proposed records
    } and { $nodes ->
        [one] 1 node
       *[other] { $nodes } nodes
    }.
meeting_how_to_undo = Take the nodes back with { $undo }.
meeting_kept_clash = { $path } { $clash }. Settle that before it is accepted.
meeting_node_context = This came up in a meeting.
meeting_node_context_on = This came up in a meeting on { $date }.
meeting_origin = Said in { $title } (not synced)
meeting_node_options = Options:
meeting_record_context = This was decided in a meeting.
meeting_record_context_on = This was decided in a meeting on { $date }.
meeting_record_because = { $title }, because { $because }
meeting_record_reason = { $title }. Reason: { $because }
