### Receipts: their events, their faults and their signatures.

receipt_event_accepted = accepted
receipt_event_rejected = rejected
receipt_event_deprecated = deprecated
receipt_event_superseded = superseded
receipt_event_attested = attested
receipt_event_approved = approved
receipt_event_withdrawn = withdrawn
receipt_event_reopened = reopened
receipt_event_restored = restored
receipt_event_imported = imported
receipt_event_errata = corrected
receipt_event_renumbered = renumbered
receipt_event_relinked = links updated
receipt_event_implementation = implementation marked
receipt_event_enforced = rules changed
receipt_event_reaffirmed = reaffirmed
receipt_event_countersigned = countersigned
receipt_event_written_off = loss recorded

## People

receipt_person = { $name } ({ $login })
receipt_person_asserted = { $name } (as reported)
receipt_person_unknown = an unknown person

## Why a file is no receipt

receipt_unreadable = It cannot be read
receipt_not_json = It is not a JSON object
receipt_other_format = It has format { $found }, and this gavel reads format { $known }.
    .remedy = Upgrade gavel.
receipt_no_format = It has no format number.
receipt_no_hash = It has no hash.
receipt_incomplete = It is incomplete
receipt_malformed_id = Its record id is not a ULID.
receipt_malformed_hash = Its hash is malformed

## Signatures

receipt_cannot_sign = Cannot sign with { $key }
receipt_cannot_sign_by_agent = Cannot sign with { $key }
    .remedy = Check that "ssh-add -L" lists that key.
receipt_key_command_failed = gpg.ssh.defaultKeyCommand gave no key
receipt_key_command_malformed = It is malformed
receipt_key_command_empty = It is empty.
receipt_key_command_output = The first line that it prints must start with "key::" or "ssh-".
receipt_no_temporary_folder = Cannot make a temporary folder
receipt_no_temporary_file = Cannot write a temporary file
receipt_no_signature_written = { $program } wrote no signature
receipt_program_does_not_run = { $program } does not run
receipt_unsigned = It is not signed.
receipt_no_email = It names no email address to check the signature against.
receipt_key_not_allowed = Its signature is not from an allowed key of { $email }: { $error }
