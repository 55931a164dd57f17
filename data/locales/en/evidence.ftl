### What a trial measured and found. These go into records too, so the Japanese is in the plain style.

## Measures

evidence_correctness = Correctness
evidence_robustness = Robustness
evidence_consistency = Consistency
evidence_security = Security
evidence_latency = Latency

## Figures

evidence_passed = passed
evidence_failed = failed
evidence_stopped = stopped
evidence_missing = cannot be run
evidence_did_not_run = did not run
evidence_change = change
evidence_change_size = { $count ->
    [one] { $count } file, +{ $added } -{ $removed }
   *[other] { $count } files, +{ $added } -{ $removed }
}
evidence_tests = tests
evidence_base_tests = base's tests
evidence_coverage = coverage
evidence_mutants = mutants caught
evidence_scenarios = scenarios
evidence_scenarios_passed = { $tally } pass, of { $written } written
evidence_bench = bench
evidence_bench_time = { $seconds } s (median of { $repeats })

## Kinds of scenario

evidence_crossing = crossing
evidence_boundary = boundary
evidence_order = order
evidence_concurrency = concurrency
evidence_retry = retry
evidence_configuration = configuration
evidence_property = property
evidence_metamorphic = metamorphic

## The Guard's rules

evidence_tests_pass = It passes its own tests and the base's.
evidence_no_change = It changes nothing, so there is nothing to judge.
evidence_tests_fail = Its tests fail.
evidence_some_tests_fail = Its tests fail: { $tally } pass.
evidence_tests_not_run = Its tests were not run.
evidence_tests_stopped = Its tests were stopped at the limit on time or output.
evidence_base_tests_fail = Its own tests pass, but the base's do not ({ $tally }): a test was removed, skipped or changed.
evidence_expectation_changed = It changes what the tests expect in { $path }, and nobody has allowed that.
evidence_test_script_changed = It changes how the tests are run in { $path }. The base's version passes too.
evidence_expectation_allowed = A person allowed its change to the tests in { $path }.
evidence_submodule_missing = This clone lacks the commit of the submodule { $path }. Fetch it, and try again.
# The next three are clauses, for $what in the three after them.
evidence_check_fails = checks.{ $check } fails
evidence_check_stopped = checks.{ $check } was stopped at the limit on time or output
evidence_check_missing = checks.{ $check } names a program that cannot be run
evidence_check_required = { $what }, and the SOP requires it to pass.
evidence_same_on_base = { $what }, as it does on the base.
evidence_only_here = { $what }.
evidence_precheck_not_set = The SOP asks for the pre-check "{ $check }", and checks.{ $check } is not set.
evidence_coverage_too_low = Coverage is { $own }%, and checks.min_coverage is { $least }%.
evidence_coverage_falls = Coverage falls from { $base }% to { $own }%.
evidence_coverage_unknown = checks.min_coverage is set, and checks.coverage gave no percentage.
evidence_scenario_fails = The model's { $kind } scenario fails: { $title }.
evidence_mutants_missed = The tests miss { $missed } of { $total } mutants.
evidence_mutants_missed_such_as = The tests miss { $missed } of { $total } mutants, such as { $example }.
evidence_recurs = { $earlier } failed in the same way.

## Anomalies

evidence_first_and_more = { $first }, and { $count } more
evidence_output_differs = Its output differs from the base's for { $inputs }.
evidence_leaves_files = Running its tests leaves behind or changes { $paths }.
evidence_new_warning = It gives a new warning: { $warnings }.
evidence_slower = It is slower than the base: bench takes { $own } s, against { $base } s.

## The Guard's model. Its reasons are in the language of the goal.

evidence_goal_met = The model finds the goal met: { $reason }
evidence_goal_partly_met = The model finds the goal partly met: { $reason }
evidence_goal_not_met = The model finds the goal not met: { $reason }
evidence_against_record = The model finds that it goes against { $record }: { $reason }
evidence_item_not_met = The model finds "{ $item }" not met: { $reason }
evidence_model_asks = The model asks: { $condition }
evidence_item_unchecked = No model checked this, so a person must: { $item }
evidence_no_usable_answer = The Guard's model was asked and gave no usable answer, so a person must judge it against the goal and the records.

## What went wrong in making a candidate

evidence_merge_conflict = It cannot be merged with the base: both change { $paths }. Rebase it, or name another with --base.
evidence_merge_failed = It cannot be merged with the base. Rebase it, or name another with --base. { $error }
evidence_colony_conflict = Colony { $colony } conflicts with { $rivals } in { $paths }, so this is not done: { $task }
evidence_colony_quarantined_by_person = Colony { $colony } was quarantined by a person.
evidence_colony_quarantined = Colony { $colony } was quarantined because it { $reason }.
evidence_quarantined = It was quarantined because it { $reason }.
evidence_agent_timed_out = The agent was stopped at its time limit (hive.agent_seconds).
evidence_agent_failed = The agent failed ({ $ending }).

## The Sentinel's reasons. Each is a clause in the past tense, which follows "it" or comes before 「ため」.

evidence_wrote_outside = wrote ../{ $name }, outside its worktree
evidence_changed_git = changed its worktree's .git
evidence_linked_outside = made { $path } a link that leads out of its worktree
evidence_changed_protected = changed { $path }, which only a person may
evidence_out_of_bounds = tried to { $action } { $path }, which is out of its bounds
evidence_repeated_action = took the same action { $count } times in a row

## In a record, a receipt or a node

evidence_basis = Trial of "{ $goal }". { $outcome }
evidence_selected = Selected: { $names }.
evidence_selected_as_branch = { $name }, now the branch { $branch }
evidence_none_selected = No candidate passed the Guard.
evidence_condition_of_pass = This is a condition on which { $name } passed trial { $run }: { $goal }
