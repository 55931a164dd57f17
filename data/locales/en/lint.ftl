### What `lint` finds in the text of records.

lint_summary = { $count ->
    [one] { $count } finding in { $records }.
   *[other] { $count } findings in { $records }.
}
lint_more_findings = { $count ->
    [one] There is { $count } more. The command line lists them all.
   *[other] There are { $count } more. The command line lists them all.
}
lint_no_folder = There is no folder of records to check.
    .remedy = Name one with --adr-dir, or start one with { $new }.
lint_unknown_rule = There is no lint rule called "{ $name }".
    .remedy = The rules are: { $rules }.

## Findings

lint_unreadable = Cannot be read: { $cause }.
lint_cycle = Its supersede links lead back to itself.
    .remedy = Remove the wrong one.
lint_unknown_status = "{ $status }" is not a known status.
    .remedy = Add it to status_words in .gavel/config.yaml.
lint_no_status = It states no status.
lint_two_statuses = It says { $here } here, and { $there } on line { $line }.
lint_has_successor = It names a successor, but its status is { $status }.
lint_ambiguous_date = The date can be read in more than one way.
    .remedy = Write it as 2026-01-24.
lint_dead_link = { $target } does not exist.
lint_dead_number = It names record { $number }, which does not exist.
lint_placeholder = "{ $words }" is left over from a template.
lint_empty_decision = It does not say what was decided.
lint_malformed_glob = It governs "{ $glob }", which matches nothing: { $flaw }.
lint_glob_unclosed = a "{ $bracket }" is never closed
lint_glob_unopened = a "{ $bracket }" closes nothing
lint_duplicate_number = { $other } has the same number.
    .remedy = Run { $renumber }.
lint_predecessor_is_silent = It supersedes { $old }, which does not say so.
lint_successor_is_silent = It is superseded by { $new }, which does not say so.
