### The desk: its nodes, their history, and the Observer.

## Statuses. A person can type these too.

desk_status_captured = new
desk_status_clarifying = clarifying
desk_status_ready = ready
desk_status_in_progress = in progress
desk_status_delegated = delegated
desk_status_waiting_external = waiting on others
desk_status_scheduled = scheduled
desk_status_blocked = blocked
desk_status_needs_decision = needs decision
desk_status_needs_review = needs review
desk_status_cooling = on hold
desk_status_dormant = shelved
desk_status_reactivated = reopened
desk_status_done = done
desk_status_cancelled = cancelled
desk_not_a_status = "{ $typed }" is not a status.
    .remedy = Use one of: { $statuses }.
