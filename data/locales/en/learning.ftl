### Learning: the Beekeeper, formations, episodes, the KPIs and the SOP.

## Ratings and steps

learning_complexity = Complexity
learning_risk = Risk
learning_urgency = Urgency
learning_features = complexity { $complexity }, risk { $risk }, urgency { $urgency }
learning_changed_by = Changed from { $was } by { $who }.
learning_no_cue = No word in it raises or lowers this.
learning_weighted_cue = "{ $word }" ({ $weight })
learning_cues_found = It says { $cues }.
learning_cue_found = It says "{ $word }".
learning_level_out_of_range = a rating is from 1 to 5
learning_step_advise = advise
learning_step_discuss = discuss
learning_step_draft = draft
learning_step_trial = trial
learning_step_for_weighty = It is hard or risky enough to be argued out.
learning_step_for_undecided = Nothing in it is decided, so the options come first.

## The Beekeeper

learning_request_empty = The Beekeeper needs a request.
    .remedy = Say what you want in a sentence, or name a node or a record.
learning_rated_low = { $axis } is { $by_model } by the model, and { $by_rule } by rule. { $reason }
learning_ask_title = Ask the Beekeeper for a next step
learning_ask_verb = ask
learning_ask_request = I want
learning_ask_prompt = A sentence, a node such as n3, or a record such as ADR-7
learning_offer_waits = The Beekeeper has a proposal. Press { $key }.
learning_offer_by = The Beekeeper proposes, by { $engine }
learning_offer_by_rules = The Beekeeper proposes, by built-in rules
learning_step = Step
learning_formation = Formation
learning_go_ahead = Go ahead?
learning_nothing_started = Nothing was started. --complexity, --risk, --urgency and --step change this, and --yes approves it.
learning_approve_step = Approve: { $step }
learning_change_rating = Change the rating or the step…
learning_use_recovery = Use Recovery
learning_drop_recovery = Do without Recovery
learning_override_item = Override the formation…
learning_override_needs = needs a reason, a reviewer and an expiry
learning_see_scout = See what the Scout found
learning_rating_title = Rating and step
learning_rating_verb = apply

## Templates and formations

learning_speed = speed
learning_balanced = balanced
learning_quality = quality
learning_recovery = recovery
learning_about_speed = One worker and the rules alone, for small work that is wanted soon.
learning_about_balanced = A few workers and every gate, for ordinary work.
learning_about_quality = More workers and a strict Guard, for work that is hard or costly to get wrong.
learning_about_recovery = One worker who is told what went wrong, and gets more tries at it.
learning_template_missing = { $file } has no "{ $template }".
    .remedy = Add it.
learning_rule_quality = Complexity or risk is 4 or more.
learning_rule_speed = It is urgent, and neither complexity nor risk is over 2.
learning_rule_balanced = It is neither hard nor risky enough for Quality, and Speed does not fit.
learning_workers = { $count ->
    [one] { $count } worker
   *[other] { $count } workers
}
learning_retries = { $count ->
    [one] { $count } retry
   *[other] { $count } retries
}
learning_guard_strict = strict Guard
learning_guard_full = full Guard
learning_guard_by_rule = Guard by rule
learning_mode = { $mode } mode
learning_drafts = { $count ->
    [one] up to { $count } draft
   *[other] up to { $count } drafts
}
learning_for_later_steps = { $template }, for the steps that follow
learning_formation_is = Formation { $headline }.
learning_because_override = Override { $id }, reviewed by { $reviewer }: { $reason }
learning_because_asked = It was asked for.
learning_because_failed = The last { $kind } run on this subject, { $run }, failed.
learning_because_sop = The SOP asks for it from a complexity or risk of { $level }.
learning_untried = No similar run has tried { $template } yet.

## The Scout

learning_scout_title = The Scout: how similar runs went
learning_similar_episodes = { $count ->
    [one] { $count } similar episode
   *[other] { $count } similar episodes
}
learning_scout_too_few = The Scout has { $found } and needs { $needed }, so the rules decide.
learning_scout_best = Of { $found }, { $template } did best: { $result }.
learning_scout_stricter = Of { $found }, even { $template } has only { $percent }% success, and { $stricter } is stricter and untried.
learning_scout_none_left = Of { $found }, even { $template } has only { $percent }% success, and no stricter template is left to try.
learning_success_in = { $count ->
    [one] { $percent }% success in { $count } episode
   *[other] { $percent }% success in { $count } episodes
}
learning_repeat_share = { $percent }% repeat failures
learning_token_count = { $count ->
    [one] { $count } token
   *[other] { $count } tokens
}

## Overrides

learning_override_no_reason = An override needs a reason.
    .remedy = Give its reason, scope, reviewer and expiry.
learning_override_no_scope = An override needs a scope.
    .remedy = Give its reason, scope, reviewer and expiry.
learning_override_no_reviewer = An override needs a reviewer.
    .remedy = Give its reason, scope, reviewer and expiry.
learning_override_not_in_force = There is no override { $id } in force.
    .remedy = { $list } lists them.
learning_expiry_passed = The expiry "{ $typed }" has passed already.
    .remedy = Write a span such as 12h or 7d, or a date to come, as YYYY-MM-DD.
learning_expiry_unreadable = "{ $typed }" is not an expiry.
    .remedy = Write a span such as 12h or 7d, or a date to come, as YYYY-MM-DD.
learning_scope_all = every run
learning_scope_kind = every { $kind } run
learning_scope_subject = runs about "{ $subject }"
learning_override_until = { $template } for { $runs }, until { $time }
learning_override_was_ended = { $template } for { $runs }, ended { $time }
learning_override_lapsed = { $template } for { $runs }, lapsed { $time }
learning_override_reviewed = reviewed by { $reviewer }: { $reason }
learning_override_notice = Override { $id }: { $summary }.
learning_no_overrides = No overrides.
learning_overrides_title = Overrides
learning_override_add = Add one…
learning_override_end = End { $id }
learning_override_ended = { $id } has ended.
learning_override_title = Override the formation
learning_override_verb = override
learning_override_about = It is logged, lapses by itself, and each run under it counts towards the Incident Rate.
learning_template = Template
learning_reason = Reason
learning_reason_prompt = Why the usual choice does not fit
learning_scope = Scope
learning_scope_prompt = all, trial, discuss, draft, a node, a record, or a goal
learning_reviewer = Reviewer
learning_reviewer_prompt = Who agreed to it
learning_expiry = Expiry
learning_expiry_prompt = Such as 12h or 7d, or a date

## Episodes

learning_success = success
learning_partial = partial
learning_failure = failure
learning_cancelled = cancelled
learning_class_specification = specification
learning_class_design = design
learning_class_implementation = implementation
learning_class_integration = integration
learning_class_environment = environment
learning_class_timeout = timeout
learning_meaning_specification = what was asked was unclear, or was missed
learning_meaning_design = the approach was wrong
learning_meaning_implementation = the work had a mistake
learning_meaning_integration = the parts did not fit together
learning_meaning_environment = a tool, model or machine failed
learning_meaning_timeout = it ran out of time or budget
learning_none_selected = No candidate was selected.
learning_not_a_failure = { $run } did not fail: its outcome is "{ $outcome }".
    .remedy = Only a failure has a class.
learning_no_episode = { $run } is not a finished run, so it has no episode.
    .remedy = { $list } lists those that do.
learning_no_episodes = No episodes yet. Every run that ends becomes one.
learning_no_failures = No episode is a failure.
learning_outcome = Outcome
learning_classed_by = { $outcome }, as { $who } classed it
learning_run = Run
learning_run_ended = { $kind }, ended { $time }, after { $duration }
learning_rating = Rating
learning_override = Override
learning_sop = SOP
learning_sop_version = version { $version }
learning_first_verdict = First verdict
learning_tokens = Tokens
learning_sentinel = Sentinel
learning_colonies = Colonies
learning_rerun_of = Rerun of
learning_parents = Follows from
learning_warnings = { $count ->
    [one] { $count } warning
   *[other] { $count } warnings
}
learning_interventions = { $count ->
    [one] { $count } intervention
   *[other] { $count } interventions
}
learning_why_failed = Why did { $run } fail?
learning_present_class = { $class } (now)
learning_classified = { $run } is a failure of class { $class }.
learning_rerun_title = Rerun { $run }
learning_rerun_cost = Each rerun is a whole { $kind } run, and costs what one does.
learning_rerun_item = Rerun it
learning_rerun_detail = as often as Repeatability needs
learning_rerun_progress = Rerun { $number } of { $times }.
learning_rerun_unfinished = The rerun of { $run } has not finished.
    .remedy = { $list } shows where it stands.
learning_rerun_would_change = { $run } is a { $kind } run, and running that again would change a record or the desk.
    .remedy = Rerun a trial, a discussion, advice or an assessment.
learning_repeatability_is = Repeatability: { $reading }.

## KPIs

learning_correctness = Correctness
learning_repeatability = Repeatability
learning_lead_time = Lead Time
learning_incident_rate = Incident Rate
learning_recurrence_rate = Recurrence Rate
learning_about_correctness = trials whose best candidate passed the Guard at once
learning_about_repeatability = how far reruns of one task differ in success
learning_about_lead_time = the median time from a run's start to its result
learning_about_incident_rate = warnings, interventions and overrides for each run
learning_about_recurrence_rate = repeat failures for each class of failure
learning_milliseconds = { $value } ms
learning_seconds = { $value } s
learning_minutes = { $value } min
learning_hours = { $value } h
learning_trials = { $count ->
    [one] { $count } trial
   *[other] { $count } trials
}
learning_reruns = { $count ->
    [one] { $count } rerun
   *[other] { $count } reruns
}
learning_runs = { $count ->
    [one] { $count } run
   *[other] { $count } runs
}
learning_runs_of_kind = { $count ->
    [one] { $count } { $kind } run
   *[other] { $count } { $kind } runs
}
learning_failures = { $count ->
    [one] { $count } failure
   *[other] { $count } failures
}
learning_overrides = { $count ->
    [one] { $count } override
   *[other] { $count } overrides
}
learning_first_failures = { $count ->
    [one] { $count } first failure
   *[other] { $count } first failures
}
learning_repeats = { $count ->
    [one] { $count } repeat
   *[other] { $count } repeats
}
learning_too_little_data = too little data
learning_reading = { $value } ({ $basis })
learning_day_and_week = day { $day }, week { $week }
learning_target_falling = falling
learning_met = met
learning_missed = missed
learning_column_value = Value
learning_column_target = Target
learning_column_basis = Based on
learning_column_trend = Trend
learning_kpi_window = { $count ->
    [one] { $count } episode in the { $days } days to { $date }, by version { $version } of the formulas.
   *[other] { $count } episodes in the { $days } days to { $date }, by version { $version } of the formulas.
}
learning_trend_days = Each trend covers the last { $count } days.
learning_trend_weeks = Each trend covers the last { $count } weeks.
learning_kpi_detail = { $kpi }: { $detail }.
learning_day = day
learning_week = week
learning_group_template = template
learning_group_colony = colony
learning_group_sop = SOP version
learning_group_kind = kind
learning_no_groups = No episode has a { $group } yet.
learning_kpi_by = { $kpi } by { $what }
learning_kpi_by_with_trend = { $kpi } by { $group }, with the trend by { $period }
learning_decisions = Decisions
learning_formulas_numbered = learning.own_formulas names a version "{ $version }", and numbers are gavel's own.
    .remedy = Give it a word for a name.
learning_formulas_unknown = There is no version "{ $version }" of the KPI formulas.
    .remedy = There are: { $known }.
learning_decline = Sentinel: { $kpi } is { $now } over the last { $latest }, and was { $before } over the { $earlier } before.
learning_press_for_figures = Press { $key } for the figures.
learning_not_a_hive = { $folder } is not one of your hives.
    .remedy = { $list } lists them.

## The SOP

learning_sop_out_of_range = { $path }: { $key } is { $value }.
    .remedy = Make it from { $lowest } to { $highest }.
learning_sop_cannot_read = Cannot read { $path }
learning_rule_instruction = Instruction
learning_rule_checklist = Checklist
learning_rule_precheck = Pre-check
learning_precheck_must_pass = checks.{ $check } must pass.
learning_quality_from = Quality from a complexity or risk of { $level }.
learning_sentinel_share = A run may use { $percent }% of each limit.
learning_no_sop = No SOP
learning_sop_numbered = SOP { $version }
learning_version = Version { $version }
learning_approved_by = approved by { $who }
learning_approved_on = approved on { $date }
learning_approved_by_on = approved by { $who } on { $date }
learning_no_sop_about = Runs follow only their template. When failures recur or a KPI falls, a change to the team's procedure (SOP) is proposed here, and approving it writes { $file }. You can also write that file yourself.
learning_recurring_failures = { $count ->
    [one] { $count } failure in { $days } days had the class { $class }: { $meaning }.
   *[other] { $count } failures in { $days } days had the class { $class }: { $meaning }.
}
learning_proposal_not_open = No proposal "{ $id }" is open.
    .remedy = { $list } lists those that are.
learning_proposal_changed = The proposal "{ $id }" has changed since it was shown.
    .remedy = Read it again.
learning_proposal = Proposal: { $id }
learning_evidence = Evidence
learning_answer_proposal = Answer with { $approve } or { $dismiss }.
learning_nothing_proposed = No change is proposed.
learning_dismissed = Dismissed "{ $id }".
learning_sop_in_force = Version { $version } of the SOP is in force. Commit { $file } and .gavel/sop/ to share it.
learning_sop_no_earlier = The SOP has no earlier version to go back to.
    .remedy = { $list } lists them.
learning_sop_no_such_version = The SOP has no earlier version { $version } to go back to.
    .remedy = { $list } lists them.
learning_sop_rolled_back = Back to the rules of version { $version }.
learning_sop_version_too_high = The SOP's version cannot go any higher.
    .remedy = Lower it in { $file }.
learning_sop_copy_kept = { $path } had another text, which is now in { $copy }.
learning_approve_title = Change the SOP
learning_approve = Approve
learning_approve_detail = later runs follow it
learning_dismiss_title = Leave the SOP as it is
learning_dismiss = Dismiss
learning_dismiss_detail = until new runs call for it again
learning_roll_back_title = Roll the SOP back
learning_roll_back_previous = Go back to the version before
learning_roll_back_none = Go back to having no SOP
learning_roll_back_to = Go back to version { $version }
learning_roll_back_detail = as a new version with its rules

## The pane

learning_pane_title = Figures
learning_purpose = Every run that ends becomes an episode. From them come the KPIs, the choice of formation for later runs, and proposals for the team's procedure.
learning_reading_episodes = Reading the episodes…
learning_reading_receipts = Reading the receipts…
learning_episodes = Episodes
learning_tab_kpis = KPIs
learning_tab_episodes = Episodes { $count }
learning_tab_sop = Procedure (SOP)
learning_tab_sop_proposals = { $count ->
    [one] Procedure (SOP), { $count } proposal
   *[other] Procedure (SOP), { $count } proposals
}
learning_formulas_version = formulas: version { $version }
learning_kpis_over = { $count ->
    [one] KPIs, over { $count } day
   *[other] KPIs, over { $count } days
}
learning_latest_episodes = Latest episodes
learning_proposals_and_versions = Proposals and versions
learning_proposed = proposed
learning_in_force = in force
learning_choose_episode = Choose an episode first.
learning_choose_version = Choose a version first.
learning_choose_proposal = Choose a proposal first.
learning_chart_key = · too little data  ! missed
learning_chart_date = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $day }

## The steps of an open record

learning_stage_compose = Compose
learning_stage_review = Review
learning_stage_accept = Accept
