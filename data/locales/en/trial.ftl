### Trials. What they measure and find is in evidence.ftl.

## Refusals

trial_no_test_command = A trial needs the project's test command.
    .remedy = Put "checks: { "{" }test: COMMAND{ "}" }" in { $file }, and run { $trust }.
trial_no_revision = There is no branch or commit "{ $revision }".
    .remedy = "git branch --all" lists them.
trial_no_goal = A trial needs a goal.
    .remedy = Say what the code should do.
trial_bad_count = A trial takes from 1 to { $most } candidates, and selects at least one.
    .remedy = Change the number, or name a branch.
trial_no_worker_model = Only a model can write a candidate, and none is chosen.
    .remedy = Choose one (see { $models }), or try existing branches, as with --branch NAME.
trial_not_yours = { $id } is a trial of { $who }'s, and only they can rerun it, resume it or allow a change in it.
    .remedy = Start your own with { $trial }.
trial_too_old = A trial can be rerun for { $days } days. Start it afresh with { $trial }.
trial_altered = { $id } is not in the store as you left it, so none of its code is run.
    .remedy = Start it afresh with { $trial }.
trial_no_commit = A trial needs a git repository with a commit.
    .remedy = Commit the project first.
trial_not_trusted = A trial runs this project's commands and scripts, and you have not trusted them as they are now.
    .remedy = Read and allow them with { $trust }.
trial_missing = There is no trial { $run }.
    .remedy = { $list } lists them.
trial_no_candidate = { $run } has no candidate "{ $name }".
    .remedy = It has { $names }.
trial_not_running = { $run } is not running: it is { $state }.
trial_no_colonies = { $candidate } has no colonies.
trial_which_colony = Name one of the colonies of { $candidate }: { $names }.
trial_cannot_order = "{ $order }" does not apply to { $colony }: it is { $state }.
trial_not_ended = { $run } has not ended, so it has no evidence yet.
    .remedy = Wait for it, or carry on with { $resume }.
trial_option_without_node = Only a node has options.
    .remedy = Name one, such as n1.
trial_not_for_record = { $run } was not for a record.
    .remedy = Name the one to attach it to.
trial_nothing_to_allow = { $name } changes no test that waits to be allowed.
    .remedy = { $show } has its findings.
trial_not_allowed = Nothing was allowed.
    .remedy = To agree without a terminal, add --yes.
trial_bad_test_path = Cannot use "{ $pattern }" in checks.test_paths
trial_bad_test_paths = Cannot use checks.test_paths
trial_cannot_write = Cannot write in { $folder }
trial_cannot_remove = Cannot remove { $folder }
trial_cannot_lend = Cannot lend { $folder } to a worktree

## Warnings

trial_uncommitted = The checkout has changes that are not committed. The trial does not see them.
trial_submodule_empty = The submodule { $path } is left empty, since this clone lacks its commit. Fetch it with "git submodule update --init --recursive".
trial_base_varies = The base answers { $input } differently each time, so it is not compared.
trial_failure_recurs = Guard: the failure of { $earlier } recurs in { $name } ({ $cause }).
trial_too_many_inputs = Only the first { $most } inputs in { $folder } are replayed.
trial_input_ignored = { $path } is not replayed, since git ignores it.
trial_input_unreadable = { $path } is not replayed: { $cause }.
trial_no_inputs = checks.run has no inputs in { $folder }, so Consistency is not measured.
trial_no_branch = { $name } has no branch. "git branch NAME { $commit }" makes one.
trial_not_split = The goal was not split. { $error }
trial_colony_conflicts = In { $name }, colony { $colony } conflicts with { $rivals } in { $paths }.
trial_not_judged = The Guard's model did not judge { $name }. { $error }
trial_scenarios_not_picked_up = No scenario tests were written, since checks.test would not pick up { $path }.
trial_no_scenarios = { $name } has no scenario tests. { $error }
trial_checkout_changed = your checkout changed during the trial. If that was not you, a candidate did it: see "git status"

## Verdicts, stages and states

trial_pass = pass
trial_conditional_pass = conditional pass
trial_conditional_pass_short = conditional
trial_fail = fail
trial_fault = fault
trial_condition = condition
trial_note = note
trial_from_branch = branch
trial_from_agent = agent
trial_from_worker = worker
trial_waiting = waiting
trial_writing = writing
trial_testing = testing
trial_exploring = exploring
trial_timing = timing
trial_judging = being judged
trial_done = done
trial_working = working
trial_suspended = suspended
trial_quarantined = quarantined
trial_conflicted = conflicted
trial_failed = failed
trial_stopped = stopped
trial_the_base = the base
trial_later_try = { $name }, try { $attempt }

## Orders to a colony

trial_suspend = Suspend
trial_suspend_effect = it waits, and keeps its edits
trial_resume = Resume
trial_resume_effect = it carries on
trial_rollback = Roll back
trial_rollback_effect = its edits are undone, and it starts again
trial_quarantine = Quarantine
trial_quarantine_effect = it stops for good, and its candidate fails
trial_order_sent = Sent "{ $order }" to { $run }.
trial_suspended_by_person = { $name } was suspended by a person.
trial_resumed_by_person = { $name } was resumed by a person.
trial_rolled_back_by_person = { $name } was rolled back by a person.
trial_quarantined_by_person = { $name } was quarantined by a person.
# The Sentinel ends these three with its own full stop.
trial_suspended_because = { $name } was suspended because it { $reason }
trial_rolled_back_because = { $name } was rolled back because it { $reason }
trial_quarantined_because = { $name } was quarantined because it { $reason }
trial_may_it_go_on = The Sentinel suspended { $name }: it { $reason }.
    Let it go on?

## A colony's note

trial_by_person = by a person
trial_because = because it { $reason }
trial_stopped_by_sentinel = stopped by the Sentinel: it { $reason }
trial_conflicts_with = conflicts with { $rivals } in { $paths }
trial_out_of_steps = { $count ->
    [one] used its { $count } step (hive.worker_steps)
   *[other] used all its { $count } steps (hive.worker_steps)
}

## What came of a Worker's action. The model reads the English.

trial_action_ok = ok
trial_action_refused = refused
trial_nothing_edited = refused, since no file has been changed
trial_checks_pass = the checks pass
trial_checks_fail = the checks fail
trial_lines_found = { $count ->
    [one] found { $count } line
   *[other] found { $count } lines
}
trial_path_missing = refused, since it has no "path"
trial_file_withheld = refused, since the file is ignored or holds secrets
trial_no_text_file = there is no such text file
trial_foreign_blank = nothing changed, since the text has a blanked value that is not from this file
trial_text_empty = nothing changed, since "text" is empty
trial_old_not_unique = nothing changed, since "old" does not occur exactly once in the file

## Reports

trial_none_yet = No trials yet. Start one with { $trial }.
trial_unfinished = It has not ended.
trial_column_candidate = Candidate
trial_column_score = Score
trial_column_verdict = Verdict
trial_candidate_title = { $name } ({ $source }): { $status }
trial_how_to_allow = If that change is right, allow it with { $allow }.
trial_allow_question = Allow these changes, and try { $name } again?
trial_how_to_merge = Selected. To take it: git merge { $branch }
trial_conditions_on_desk = Its conditions are on the desk as { $nodes }.
trial_scenarios = Scenarios
trial_colonies = Colonies (parts of the work)
trial_sent_back_for = Sent back for
trial_about = About the trial
trial_changed_in = Changed in { $path }
trial_more_lines = { $count ->
    [one] { $count } more line is in the diff.
   *[other] { $count } more lines are in the diff.
}
trial_earlier_lines = { $count ->
    [one] { $count } earlier line
   *[other] { $count } earlier lines
}
trial_governed_by = governed by { $record }
trial_used_by = used by { $path }
trial_changed_with = changed with { $path } in { $count } commits
trial_log_of_base_tests = the base's tests
trial_log_of_base_check = the base's { $check }
trial_log_of_colony = colony { $name }
trial_log_of_scenario = scenario { $number }
trial_log_on_base = { $title }, on the base
trial_attached = The evidence of { $run } is in { $record }.
trial_cleaned = { $count ->
    [one] Cleaned up after { $count } trial.
   *[other] Cleaned up after { $count } trials.
}

## The pane

trial_purpose = A trial tries an option in real code. Branches, or candidates that a model writes, each get a worktree, and are scored by running the project's own commands.
trial_pane = Hive
trial_starting = Starting…
trial_questions_waiting = { $count } waiting for your word: press { $key }
trial_correctness_short = Correct
trial_robustness_short = Robust
trial_consistency_short = Consist
trial_security_short = Secure
trial_latency_short = Speed
trial_tab_scores = Scores
trial_tab_diff = Diff
trial_tab_logs = Logs
trial_tab_impact = Impact
trial_sandboxed = sandboxed
trial_not_sandboxed = not sandboxed
trial_nothing_measured = Nothing is measured yet.
trial_not_tried = It has not been tried yet.
trial_no_diff = There is no change to show.
trial_no_logs = Nothing has run yet.
trial_no_impact = The Forager has not explored it.
trial_none_shown = There is no trial yet.
trial_past = Trials
trial_attach_to = Attach the evidence of { $run } to
trial_attach_by_link = link, and commit
trial_attach_by_table = add the table
trial_no_record_to_attach = There is no record to attach it to. Draft one from the trial instead.
trial_changes_to_tests = What { $name } changes in the tests
trial_allow = Allow it
trial_allow_detail = and try the candidate again
trial_not_now = Not now
trial_move_to_colony = Move to a colony that is at work.

## Starting one

trial_test_title = How are the tests run?
trial_test_verb = save
trial_test_about = A trial scores each candidate by the project's own tests. This goes into { $file }.
trial_test_command = Command
trial_test_prompt = A shell command that fails when a test does
trial_source_title = What should be tried?
trial_source_branches = Unmerged branches
trial_source_model = Code that { $model } writes
trial_form_title = Try it in code
trial_form_verb = start
trial_form_subject = For
trial_form_test = Test
trial_form_worker = Worker (writes)
trial_form_worker_model = { $model }, which will see the code
trial_form_no_worker = no model, so only branches can be tried
trial_form_guard = Guard (judges)
trial_form_guard_model = rules, and { $model }, which will see the diffs
trial_form_guard_rules = rules only
trial_form_goal = Goal
trial_form_goal_prompt = What the code should do
trial_form_branches = Branches
trial_form_branches_prompt = Existing branches to try, with spaces between
trial_form_written = To write
trial_form_written_prompt = How many a model writes. Blank leaves it to the formation
trial_form_top = To select
trial_not_a_number = "{ $typed }" is not a number.

## Faults in the Queen's plan

trial_task_needs_area = Task { $number } needs a short "area" that no other task has.
trial_task_is_empty = Task { $number } does not say what to do.
trial_task_waits_for_later = The "after" of task { $number } may name only the areas of earlier tasks.
