### What a pane shows while it has nothing of its own.

idle_questions = Open questions
idle_waiting = Not decided yet
idle_recent = Recently decided
idle_steps = From a question to a decision, with no model
idle_step_question = Write the question down, such as "Job queue: Postgres or Redis?"
idle_step_options = See its options side by side
idle_step_draft = Pick one and say why, which drafts the record
idle_step_accept = Accept the record, which seals and commits it
