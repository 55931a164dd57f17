### One record: its badges and its header.

## Badges, which share a line of a narrow card

record_uncommitted = uncommitted
record_imported = imported
record_unreadable = unreadable
record_drifted = drifted
record_conflict = conflict
record_not_obeyed = not obeyed
record_stuck = stuck
record_not_delivered = not delivered
record_not_on_branch = not on { $branch }
record_no_receipt = no receipt
record_sealed = sealed
record_errata = { $count } errata

## The header

record_path = path
record_status = status
record_since = since { $date }
record_since_unknown = imported with no date
record_review_by = next review
record_implementation = implementation
record_supersedes = supersedes
record_superseded_by = superseded by
record_amends = amends
record_amended_by = amended by
record_cited_by = cited by
record_translation = translation
record_original = original
record_related = related
record_chain = chain
record_origin = drafted from
record_undelivered = Not delivered. { $problem }

## The text

record_as_accepted = This is the text as it was accepted.
record_differs = The file differs from its sealed text:
record_corrections_marked = Changed since it was accepted: marked like this
record_linked_trial = Linked trial
record_decision = Decision
record_decision_continues = (the rest is below)
