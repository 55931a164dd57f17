### Checking a change against the records.

check_title = Check
check_needs_git = Only a git repository has a change to check.
check_unknown_revision = git knows no commit "{ $revision }".
    .remedy = Check the name, or fetch that branch first.
check_one_range = Give only one of base, staged and all.
check_needs_base = There is no default branch to compare the branch with.
    .remedy = Name one with --base.
check_no_default_branch = There is no default branch, so only what is not committed was checked. Name a branch with --base.
check_shallow = This clone is too shallow to tell where the change left { $base }.
    .remedy = Run "git fetch --unshallow", or in GitHub Actions set "fetch-depth: 0".
check_unread = { $count ->
    [one] A rule applies to { $paths }, which is binary or too large, and was not read.
   *[other] Rules apply to { $count } files that are binary or too large, and were not read, among them { $paths }.
}
check_bad_manifest = The dependencies in { $path } were not checked, since it cannot be parsed: { $cause }
check_deep_manifest = The dependencies in { $path } were not checked, since it is nested too deeply.
check_bad_receipt = Cannot read the rules in { $path }
check_waiver_needs_record = A waiver names "{ $record }", which is no record, and so does not count.
check_waiver_needs_reason = A waiver of { $record } gives no reason, and so does not count.

## The report

check_finding = { $record } { $demand }: { $reason }
check_rule_of_base = This rule is in force on { $base }, and counts until it is removed or lapses there.
check_waived_by = Waived by { $who }: { $reason }
check_ways_out = Follow the decision, or supersede it first. For an exception, end a commit message with: { $trailer }
check_heading_records = Governing records
check_heading_findings = Broken rules
check_heading_waived = Waived
check_heading_advice = Advice from { $model }
check_heading_hints = May need a record
check_take_up = To put it on the desk: { $add }
check_files = { $files ->
    [one] Checked { $files } file.
   *[other] Checked { $files } files.
}
check_files_since = { $files ->
    [one] { $files } file has changed since { $base }.
   *[other] { $files } files have changed since { $base }.
}
check_no_rules = No record has rules in force.
    .remedy = { $enforce } gives a record one.
check_passed = { $rules ->
    [one] The one rule in force holds.
   *[other] All { $rules } rules in force hold.
}
check_failed = { $count ->
    [one] { $count } place breaks a rule.
   *[other] { $count } places break a rule.
}
check_waived_count = { $count } waived.
check_more = and { $count } more
check_left_out = { $count ->
    [one] One more record names { $paths }.
   *[other] { $count } more records name { $paths }.
} { $command } lists all for a file.
check_comment_title = gavel: this change and the architecture decisions
check_rule = rule: { $rule }
check_claim_enforces = has a rule for it
check_claim_cites = rests on a passage of { $path }
check_claim_carried_out = was carried out in { $commit }
check_badge_broken = broken
check_badge_waived = waived
check_badge_advice = advice
check_badge_hint = no record
check_badge_governs = governs

## Hints

check_hint_service = { $folder } looks like a new service, and no record names it.
check_question_service = Should { $folder } be a service of its own?
check_hint_dependency = { $count ->
    [one] { $names } is a new dependency, and no record names it.
   *[other] { $names } are new dependencies, and no record names them.
}
check_question_dependency = Should we depend on { $names }?

## With a model

check_needs_a_model = Only a model can do this.
    .remedy = See your models with { $models }.
check_not_judged = No model judged the change. { $error }
check_judge_needs_change = A model judges a change, and not the whole tree.
check_nothing_to_judge = The change has no lines in tracked files.
check_untracked_not_sent = { $count ->
    [one] { $count } untracked file is not sent to the model. Add it to git first.
   *[other] { $count } untracked files are not sent to the model. Add them to git first.
}
check_too_many_files = Only the first { $most } files are sent to the model.
check_diffs_cut = The model sees only the start of the change to { $names }.
check_change_not_sent = { $model } may read none of the changed files.
    .remedy = Allow it with --yes, or take back an earlier answer with { $revoke }.
check_quote_not_changed = "{ $quote }" is not among the lines that were added to or removed from { $path }. Copy one such line, or leave the entry out.
check_step_conflicts = conflicts with records
check_step_decisions = new decisions
check_conflict = May go against { $record }: { $explanation }
check_record_says = The record says: "{ $words }"
check_no_conflict = { $count ->
    [one] It saw no conflict with the one record that it read.
   *[other] It saw no conflict with the { $count } records that it read.
}

## The view

check_view_detail = a change against the records
check_reading = Checking…
check_purpose = No record governs this change. Here you see which records a change touches, and which of their rules it breaks.
check_range_title = What to check
check_range_default = Work that is not on the default branch
check_range_staged = What is staged
check_range_all = Every file
check_range_branch = Branch { $branch }
check_range_since = Work since { $base }
check_range_other = Work since another commit…
check_base_label = Branch or commit
check_verb = check
check_not_a_hint = Only a decision that has no record becomes a node.
check_judging = A model is reading the change…
check_judged = { $count ->
    [0] { $model } has no remarks on the change.
    [one] { $model } has { $count } remark on the change.
   *[other] { $model } has { $count } remarks on the change.
}
