### The Relay, in which a model rewrites the prose of a record.

relay_title = Relay

## Its steps

relay_step_director = Gathering the sources
relay_step_writer = Writing a draft
relay_step_reviewer = Checking the style
relay_step_gate = Your approval
relay_step_quality = Scoring the draft
relay_step_short = Scored too low
relay_step_done = In the record
relay_step_discarded = Discarded

## The sections that it writes

relay_section_context = context
relay_section_decision = decision
relay_whole_record = the whole record
relay_section_consequences = consequences
relay_section_rollback = rollback
relay_section_confirmation = confirmation

## What it writes from

relay_source_report = the discussion's report
relay_source_section = the { $section } section so far

## Notes on a draft

relay_reviewer = Reviewer
relay_criterion_faithful = faithful
relay_criterion_self_contained = self-contained
relay_criterion_candid = candid
relay_criterion_complete = complete
relay_mark = { $criterion } { $score }/{ $top }
relay_note = { $section } ({ $from }): { $text }
relay_notes = Notes
relay_still_open = Still open: { $note }

## Where it stands

relay_good_draft_taken = Draft { $number } scored { $score }, and is in the record.
relay_short_draft_taken = No draft reached { $threshold }. The best, draft { $number } with { $score }, is in the record.
relay_fell_short = No draft reached { $threshold }, so the record is unchanged. The best is draft { $number }, with { $score }.
relay_at_gate = Draft { $number } waits for your approval.
relay_discarded = The Relay's draft was discarded.
relay_at_step = The Relay is at this step: { $step }.
relay_needs_more = Draft { $number } scored { $score }, and needs { $threshold }.
relay_applies_notes = Draft { $number } scored { $score }. It is written once more, to mend what was noted.
relay_needs = needs { $threshold } of 100
relay_draft = Draft { $number }
relay_draft_scored = Draft { $number }, scored { $score }
relay_draft_unscored = Draft { $number }, not scored
relay_what_changed = What draft { $number } changed
relay_no_change = It is the same as the text before it.
relay_stopped = Stopped. { $key } carries on.
relay_press_in_decide = Press { $key } in Decide.

## Warnings

relay_section_has_credential = The { $section } section holds a credential, and is left as it is.
relay_section_too_long = The { $section } section is too long for this model, and is left as it is.
relay_edited_meanwhile = The { $section } section was edited meanwhile, and is left as it is.
relay_read_before = Before the Relay it read:
relay_shortened = To fit the model, gavel shortened { $sources }.

## What to do next

relay_how_to_undo = { $command } puts the earlier text back.
relay_how_to_take = Read the drafts with { $read }. { $take } puts the best one into the record.
relay_how_to_approve = The record is unchanged until then. Read the draft with { $read }, and approve it with { $approve }.
relay_go_on = Go on with this draft?
relay_nothing_drafted = No model is chosen, so nothing is drafted.
    .remedy = { $models } lists yours.

## Refusals

relay_no_decision = { $record } does not say what is decided, and no model decides.
    .remedy = Write its Decision section first.
relay_all_have_credentials = Each section of { $record } that the Relay could write holds a credential.
    .remedy = Take the credentials out first.
relay_too_long = Each section of { $record } is too long for this model.
    .remedy = Raise the model's "context_tokens", or choose another with --model.
relay_context_too_late = A draft that was written without this source waits for your approval.
    .remedy = Drop it with { $discard }, and run this again.
relay_needs_model = The Relay needs a model.
    .remedy = { $models } lists yours.
relay_last_draft = This is the last of { $most } drafts.
    .remedy = Approve it and edit the record, or discard it.
relay_needs_note = A draft goes back with a note.
    .remedy = Say what should change.
relay_none_fell_short = The Relay has no draft of { $path } that fell short.
    .remedy = { $last } shows where it stands.
relay_none_to_discard = The Relay has no draft of { $path } to discard.
relay_still_running = { $run } is still running.
    .remedy = Cancel it first.
relay_run_not_at_gate = { $run } has no draft that waits for approval.
relay_none_at_gate = No draft waits for approval.
relay_never_ran = The Relay has not run on { $path }.
    .remedy = Start it with { $command }.
relay_no_room = The decision and the project contract take { $tokens } tokens, and this model has room for { $room }. Neither is ever shortened.
    .remedy = Raise the model's "context_tokens", or choose another with --model.
relay_bad_rubric = { $file } needs a criterion, and a threshold of at most 100.
    .remedy = Correct the file.

## What is wrong with a model's draft

relay_fault_blanked = A mark such as [blanked-1] stands for a secret. Leave it out.
relay_fault_unknown_record = There is no record { $number }. Do not refer to it.
relay_fault_invented_link = The sources have no link to { $target }. Leave it out.
relay_fault_whole_record = This is a whole record. Give only the text of this one section.
relay_fault_reworded = The decision must keep "{ $words }" in its place. Only linking words such as "the" may change, or gavel puts the typed text back.
relay_fault_placeholder = "{ $words }" is a placeholder. Leave out what is not known.

## Dialogs

relay_stopped_early = The Relay stopped early
relay_carry_on = Carry on
relay_carry_on_detail = finished calls are not made again
relay_start_again = Start again
relay_start_again_detail = from the record as it is now
relay_approve = Approve
relay_approve_detail = it is scored, and the best draft goes into the record
relay_send_back = Send it back
relay_send_back_detail = with a note on what to change
relay_send_back_title = Send the draft back
relay_send = send
relay_note_field = Note
relay_note_prompt = What should change?
relay_discard = Discard it
relay_discard_detail = the record stays as it is
relay_none_reached = No draft reached { $threshold }
relay_leave = Leave it for now
relay_leave_detail = the record stays as it is, and the draft is kept
relay_take = Take it anyway
relay_take_detail = the best draft goes into the record
