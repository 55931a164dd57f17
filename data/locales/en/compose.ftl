### Writing a record, and the Decide pane.

## What a record lacks

compose_gap_context = Context
compose_gap_decision = Decision
compose_gap_alternatives = Alternatives
compose_gap_downside = Downside
compose_gap_rollback = Rollback
compose_gap_confirmation = Confirmation
compose_ask_context = What led to this decision?
compose_ask_decision = What is decided, and why?
compose_ask_alternatives = What else was considered?
compose_ask_downside = What gets worse?
compose_ask_rollback = How would it be undone?
compose_ask_confirmation = What will show that it is followed?
compose_ask_section = What goes under "{ $heading }"?
compose_ask_skippable = { $question } (Enter skips)
compose_ask_why = Why "{ $option }"?
compose_ask_decision_numbers = Which numbers state the decision? (Enter takes { $numbers }; 0 is none)
compose_decision_guessed = The decision is taken to start at "{ $sentence }". To settle that, put "Decision:" in front of it in your notes.
compose_ask_consequence_numbers = Which tell its consequences? The rest is context. (Enter takes { $numbers }; 0 is none)
compose_consequences = Consequences
compose_sorting_no_number = "{ $typed }" is not in the list. Type numbers from 1 to { $count }, as in "1, 3-4", or 0 for none.
compose_sorting_opens_decision = { $number } opens the decision. Leave it out of the consequences.
compose_ask_slug = Which English words name the file?
compose_slug_not_given = The other records have English file names, and gavel does not translate. --slug gives a new one its words.
compose_left_to_write = Left for you to write: { $question }
compose_left_out_mistake = Left out of the draft, since a record, a status or a file in it is wrong: "{ $sentence }"
compose_left_empty = Left for you to write, or to take out: { $sections }
compose_fields_left_out = This record lacks what most of the others have in their header: { $fields }. Add that in your editor, or give it with --section next time.

## What goes into a record

compose_by_agent = _Drafted by a coding agent._
compose_credit_models = The options were weighed with the help of a model ({ $models }). A person made the choice.
compose_credit_sample = The options come from a written sample discussion. A person made the choice.
compose_title_choose = Choose { $option }
compose_title_name = Use { $option } for { $topic }
compose_title_role = Use { $option } as the { $topic }
compose_title_deed = { $option } for { $topic }
compose_title_aside = { $decision } ({ $topic })

## Refusals

compose_proposal_incomplete = A proposal needs a context and a decision.
    .remedy = For an open question, add a node instead.
compose_no_such_option = There is no option { $number }.
    .remedy = Choose { $options }.
compose_stock_option = gavel found no options in { $node }, and "{ $option }" is only a step that it offers instead.
    .remedy = List the options in the node's context, below a line "Options:", and run { $advise }.
compose_option_form = write the option's number, counted from 1, or its name
compose_ambiguous_option = { $number } could mean "{ $option }" or "{ $other }".
    .remedy = Give the option's name instead. If that is a number, write it as '"{ $other }"'.
compose_option_taken = Option { $number } is "{ $option }".
compose_against_picked = Option { $number } is the one that you pick.
    .remedy = Give reasons against the others only.
compose_against_form = write the option's number or name and the reason, as in "2=too slow"
compose_drafted_before = { $id } already has the record { $path }. This draft is another one.
compose_section_form = write the heading and the text, as in "Goals=Nobody is signed out"
compose_no_such_section = The folder's newest records have no section "{ $heading }", and no such field that is yours to fill in.
    .remedy = Choose from { $headings }, or open a new section in your notes or reason with "## { $heading }". gavel itself writes the status, the dates and the links for --supersedes and --amends.
compose_quoted_name = "{ $name }"
compose_cannot_read = Cannot read { $path }
compose_no_analysis = No model has reviewed { $record }, so there is no analysis.
    .remedy = Review it with a model first.
compose_supersedes_itself = { $record } cannot supersede itself.
    .remedy = Name the record that it replaces.
compose_decided = { $record } is { $status }, so its text stays as it is.
    .remedy = Replace it with { $command }.
compose_unknown_record = Your text names record { $number }, which does not exist.
    .remedy = { $list } shows the records.
compose_discussion_unfinished = { $run } has not ended, so there is nothing to draft from.
    .remedy = Carry on with { $resume }.
compose_stays_assembled = { $path } is written, and stays as it was assembled.

## The Decide pane

compose_pane = Decide
compose_pane_purpose = Nothing is waiting for a decision. Proposed records come here to be reviewed, and accepted or rejected.
compose_waiting = Waiting { $count }
compose_at_work = At work
compose_none_selected = No record is selected.
compose_nothing_by_model = No model has drafted or reviewed this record.
compose_no_model_at_work = No model is at work on this record.
compose_only_a_model_can = The record has all that rules can check for. Only a model can rewrite its prose.
compose_lacks_nothing = The record lacks nothing that rules can check for.
compose_what_it_lacks = What { $path } lacks
compose_leave_out_unknown = Leave out whatever you do not know yet.
compose_add = add
compose_analysis_added = The analysis is at the end of the record.
compose_no_contradiction = The review found no contradiction with an accepted record.
compose_will_supersede = Once accepted, it supersedes { $old }.
