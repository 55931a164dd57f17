### Following a meeting, and meetings in the workbench.

conference_cannot_read = Cannot read the captions
conference_not_captions = These are not captions in plain text.
    .remedy = For a recording or a .docx file, use { $import }.
conference_nothing_said = No captions arrived.
    .remedy = Turn on the meeting's captions, and have them saved to the file or written to the pipe.
conference_not_saved = The transcript could not be stored, and is lost when you leave. { $cause }
conference_model_stopped = The model asks no more questions, and the rules go on. { $cause }
conference_round_failed = The model gave no questions this time. { $cause }
conference_cannot_resume = { $id } followed a meeting that is no longer live, so there is nothing to resume.
    .remedy = For its items, use { $import }.
conference_following = Following { $title }. Ctrl+C ends the meeting and shows its items.
conference_run_kind = follow

## Questions. They are worded in the meeting's language, to be read aloud.

conference_kind_assumption = assumed
conference_kind_missing_option = options
conference_kind_no_owner_or_date = who, when
conference_kind_no_objection = unopposed
conference_kind_clash = clash
conference_ask_assumption = "{ $words }": how do we know, and what if it is wrong?
conference_ask_option = What else could we do instead of "{ $title }", and what if we do nothing?
conference_ask_objection = Nobody objected to "{ $title }". What is the best case against it?
conference_ask_who_and_when = Who will see to "{ $title }", and by when?
conference_ask_who = Who will see to "{ $title }"?
conference_ask_when = By when will "{ $title }" be done?
conference_ask_rejected = This was turned down in { $label }, "{ $title }". What has changed since?
conference_ask_contradicts = This goes against { $label }, "{ $title }". Do we mean to replace it?
conference_line_ask = ASK ({ $kind }):
conference_line_record = touches { $label }, { $title }

## For the model

conference_step = questions, round { $number }
conference_material_items = the meeting's items so far
conference_material_talk = the latest talk
conference_material_asked = the questions already asked

## The list of meetings

conference_meetings = Meetings
conference_purpose = Catch decisions where they are made. Import a meeting to get its decisions, open questions and action items, or follow its captions to see what is worth asking now.
conference_transcript = Transcript
conference_a_file = file
conference_file = File
conference_import_title = Import a meeting
conference_import_verb = read
conference_import_prompt = captions, a transcript, a chat log, notes or a recording
conference_follow_title = Follow a meeting
conference_follow_verb = follow
conference_follow_prompt = the file that its captions are being saved to
conference_reading = Reading the meeting
conference_still_reading = A meeting is still being read.
conference_items_ready = The meeting's items are ready. Press { $key } to see them.

## The Conference view

conference_state_live = Live
conference_state_replay = Replay
conference_state_reading = Finding the items
conference_state_ended = Ended
conference_waiting = Waiting for captions.
conference_questions = Worth asking now ({ $count })
conference_no_questions = Nothing for now.
conference_items_so_far = Items so far ({ $count })
conference_records = Earlier decisions ({ $count })

## The cards

conference_items_title = { $count } of { $all } to add · { $model }
conference_items_all_added = All added already · { $model }
conference_no_items = No decision, open question or action item was found.
conference_badge_added = added
conference_badge_skipped = skipped
conference_added_before = This item has been added already. Change it on the Desk or in Decide.
conference_owner = Owner
conference_due = Due
conference_answers = Answers
conference_reasons = Reasons
conference_pros = Pros
conference_cons = Cons
conference_kind_title = What kind of item is it?
conference_becomes_record = becomes a Proposed record
conference_becomes_node = becomes a node
conference_becomes_option = joins its decision or question, if any
conference_nothing_to_add = There is nothing to add: each item is skipped or has been added already.
conference_add_title = { $count ->
    [one] Add { $count } item?
   *[other] Add { $count } items?
}
conference_add_about = Questions and action items become nodes, and decisions become Proposed records. Nothing is accepted.
conference_add_verb = Add them
conference_undo = { $key } takes the nodes back.
