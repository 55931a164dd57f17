### Consent to the commands that a repository names.

trust_title = Trust
trust_scripts = Scripts that they run
trust_variables = Variables for every command
trust_publish_variables = Variables for publish.then
trust_withheld_variables = Variables read but not given
trust_how_to_give_variables = To give them a variable, add --env NAME or --publish-env NAME.
trust_no_commands = This repository names no commands.
trust_question = Let gavel run these commands as you?
trust_declined = Nothing was trusted.
    .remedy = To agree without a terminal, add --yes.
trust_granted = Trusted, until a command or one of its scripts changes.
trust_revoked = gavel will run none of this repository's commands.

## The workbench's dialogs

trust_about = This repository asks gavel to run these as you. Your trust lapses when one changes.
trust_about_trial = A trial runs this repository's commands, as you.
trust_grant = Trust them
trust_grant_detail = until one changes
trust_grant_with_variables = Trust them, with variables…
trust_revoke = Do not run them
trust_not_now = Not now
trust_variables_title = Variables for this repository
trust_variables_verb = trust
trust_variables_about = Commands get PATH, HOME and a few more of your variables. Name any others that they need.
trust_every_command = Every command
trust_every_command_prompt = Code on trial can read these
trust_publish_prompt = Such as SSH_AUTH_SOCK, for a push
trust_no_sandbox_title = No sandbox
trust_go_without = Go without until I quit
trust_go_without_detail = the code can read and change your files
