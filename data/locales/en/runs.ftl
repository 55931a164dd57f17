### Runs: their progress, their journal, the Sentinel's limits, and what an agent may do.

runs_kind_advise = advise
runs_kind_organize = organize
runs_kind_discuss = discuss
runs_kind_relay = relay
runs_kind_review = review
runs_kind_trial = trial
runs_kind_why = why
runs_kind_judge = judge
runs_kind_interview = interview
runs_kind_diagram = diagram
runs_kind_enforce = rules
runs_kind_meeting = meeting
runs_kind_assess = assess
runs_state_running = running
runs_state_done = done
runs_state_failed = failed
runs_state_cancelled = cancelled
runs_state_paused = paused
runs_state_suspended = suspended
runs_state_interrupted = interrupted
runs_outcome_accepted = accepted
runs_outcome_rejected = rejected
runs_outcome_stopped = stopped

## Starting and ending

runs_missing = There is no run { $id }.
    .remedy = { $list } lists them.
runs_nothing_to_resume = { $id } is done, so there is nothing to resume.
    .remedy = See it with { $show }.
runs_still_running = { $id } is still running.
    .remedy = Wait for it, or stop it with { $cancel }.
runs_not_running = { $id } is not running: it is { $state }.
runs_unknown_kind = This gavel cannot resume a run of kind "{ $kind }".
    .remedy = Upgrade gavel.
runs_not_asked = The model was not asked.
runs_paused = Paused.
runs_cancelled = Cancelled.
runs_failed = Run { $id } failed.
runs_stopped = Run { $id } is { $state }.
runs_how_to_go_on = { $show } has its prompts and raw answers, and { $resume } carries on.
runs_cannot_lock = Cannot lock { $path }
runs_cannot_write = Cannot write { $path }
runs_cannot_listen = Cannot listen for signals
runs_prompt_shortens = To fit model "{ $model }", the prompt shortens { $shortened }.
runs_prompt_leaves_out = To fit model "{ $model }", the prompt leaves out { $left_out }.
runs_prompt_shortens_and_leaves_out = To fit model "{ $model }", the prompt shortens { $shortened }, leaves out { $left_out }.
runs_and_more = { $first } and { $count } more

## The Sentinel

runs_sentinel_says = Sentinel: { $reason }.
runs_sentinel_stopped = The Sentinel stopped the run: { $reason }.
runs_sentinel_in_step = in "{ $step }", model "{ $model }" { $reason }
runs_sentinel_cut_off = it { $reason }, so the Sentinel cut it off.
    .remedy = Try again, choose another model, or change the limits under "sentinel" in your config.
runs_sentinel_own_limits = The Sentinel keeps to your own limits, since the team's procedures (SOP) cannot be read. { $error }
runs_limit_tokens = { $used } tokens are used of a budget of { $most } (sentinel.max_tokens)
runs_limit_cost = the cost is { $used } of a budget of { $most } (sentinel.max_cost)
runs_limit_rate = { $calls ->
    [one] { $calls } call
   *[other] { $calls } calls
} went out in a minute, and the limit is { $most } (sentinel.max_calls_per_minute)
runs_limit_requests = "{ $step }" was sent { $times } times, which looks like a loop
runs_limit_silence = has been silent for { $seconds } s (sentinel.silence_seconds)
runs_limit_repetition = is repeating itself in an endless loop
runs_limit_length = is still answering after { $seconds } s (sentinel.max_call_seconds)

## What an agent may do

runs_act_read = read the project's files
runs_act_edit = edit files in its own worktrees
runs_act_check = run the project's checks in its own worktrees
runs_act_branch = keep a winner as a new branch
runs_act_add_nodes = put a winner's conditions on the desk
runs_act_start_agent = start your agent program, which has the network and its own login
runs_act_run_unconfined = run code that a model wrote, with no sandbox
runs_act_item = - { $act }
runs_acts = { $first }; { $second }
runs_may_unasked = At your trust level it may, unasked: { $acts }.
runs_asks_to = { $id } asks to:
runs_allow_it = Allow it?
runs_not_confirmed = It was not confirmed.
runs_nobody_to_confirm = It was not confirmed.
    .remedy = To agree without a terminal, add --yes.
runs_waits_for_you = { $id } waits for your word, in the Hive ({ $key }).
runs_nothing_waits = Nothing waits for your word.
runs_confirmation = Confirmation 1 of { $count }
runs_allow = Allow
runs_refuse = Refuse

## Progress

runs_started = Run { $id }, with model "{ $model }".
runs_expect = Expect { $estimate }.
runs_estimate = { $calls ->
    [one] { $calls } call
   *[other] { $calls } calls
}, about { $tokens } tokens
runs_estimate_between = { $fewest } to { $most } calls, up to about { $tokens } tokens
runs_estimate_with_cost = { $size } (cost { $cost })
runs_asking = { $step }: asking { $model }
runs_waiting = Waiting for { $model }…
runs_working = Working…
runs_not_checked = { $step } · { $model } · not checked yet
runs_step_sent_back = { $step }: sent back. { $problems }
runs_sent_back = Sent back: { $problems }
runs_schema_dropped = { $cause } The schema now goes in the prompt instead.
runs_images_dropped = { $cause } The request now goes without its images.
runs_images_not_taken = { $model } takes no images, or not these, so it answered without { $names }.
    .remedy = Choose a model that takes images, or describe them in words.
runs_images_left_out = { $model } has room for no more images than { $most }, so it answered without { $names }.
runs_retrying = { $cause } Trying again in { $seconds } s.
runs_warning = warning: { $warning }
runs_pausing = Pausing { $id }.
runs_was_cancelled = Cancelled { $id }.
runs_can_be_resumed = Cancelled. It can be resumed from the runs panel.
runs_will_pause = It pauses when the work in hand is done.
runs_is_done = The run is done.

## The journal

runs_title = Runs
runs_purpose = Each time that the Advisor, the Organizer or a discussion is asked, its calls are kept here.
runs_none_yet = No runs yet. { $advise }, { $organize } and { $discuss } each make one.
runs_calls = { $count ->
    [one] { $count } call
   *[other] { $count } calls
}
runs_tokens = { $count ->
    [one] { $count } token
   *[other] { $count } tokens
}
runs_spent = { $input } tokens in, { $output } out
runs_spent_with_cache = { $input } tokens in ({ $cached } cached), { $output } out
runs_spent_and_cost = { $tokens }, cost { $cost }
runs_overview = { $state } · started { $time } by { $who } · { $model }
runs_no_calls = No call has finished.
runs_call = { $step }, attempt { $attempt }: { $outcome }
runs_call_figures = { $model } · { $seconds } s · { $spent }
runs_prompt = Prompt
runs_raw_answer = Raw answer
runs_raw_answer_not_used = Raw answer, not used
runs_events = Events
runs_after_event = after { $parent }

## An answer as it streams

runs_true = yes
runs_false = no
runs_fact_not_repaired = The answer to "{ $step }" is wrong here, even after a repair: { $problem }
