### The interviewer.

interview_topic_problem = Problem
interview_topic_constraints = Constraints
interview_topic_inaction = Doing nothing
interview_topic_failure = Sign of failure
interview_topic_owner = Who decides
interview_topic_assumption = Assumption
interview_topic_conflict = Earlier decisions

interview_ask_problem = What goes wrong today, and for whom?
interview_ask_constraints = What must any solution keep to, such as a budget, a date or a system that stays?
interview_ask_inaction = What happens if we do nothing?
interview_ask_alternatives = What else could we do?
interview_ask_failure = How would we know that it has failed?
interview_ask_owner = Who decides this, and by when?
interview_ask_assumption = What does this take for granted that nobody has checked?
interview_ask_conflict = Why go against what an accepted record decided?

interview_by_checklist = On "{ $title }", from a checklist, with no model.
interview_by_model = On "{ $title }", with { $model }.
interview_how_to_reply = Each answer is saved at once. Enter alone skips a question, and Ctrl+D stops.
interview_how_to_answer = Answer with { $command }.
interview_covered = { $topic }: not asked, since a source says
interview_still_open = Also open
interview_nothing_left = There is nothing more to ask.
interview_saved = { $topic }: saved in { $subject }.
interview_left_open = { $topic }: left open.
interview_stopped = Stopped. The next interview starts with what is still open.
interview_answer_form = write TOPIC=TEXT, with some text and one of these topics: { $topics }
interview_unsettled = The context of { $id } has two versions, and an answer could go into only one.
    .remedy = Settle them first with { $settle }.

interview_title = Interview
interview_title_of = Interview: { $topic } ({ $subject })
interview_reading = Reading the sources for the next question.
interview_try_again = try again
interview_next = next
interview_answer = Answer
interview_answer_prompt = In your own words. Leave it empty to skip

interview_step = Next question
interview_material_subject = the subject of the interview
interview_fault_not_open = "{ $topic }" is not one of the open topics.
interview_fault_one_question = Ask exactly one question.
interview_fault_covered = You say that { $name } answers "{ $topic }", so ask about another topic.
