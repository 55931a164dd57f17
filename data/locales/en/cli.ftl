### The command line's own words. Each command's help is in help.ftl.

## Messages

cli_error = error: { $message }
cli_warning = warning: { $message }
cli_yes_or_no = { $question } [y/N]
cli_cannot_write = Cannot write the result
cli_cannot_restart = Cannot start gavel again
cli_cannot_make_scratch = Cannot make a scratch folder
cli_next_advise = Next: { $advise } lays out its options.
cli_next_draft = Next: { $draft } writes a record of the option that you choose.
cli_next_accept = Next: { $edit } opens it, and { $accept } accepts it.

## The lists of commands

cli_group_find = Find a decision:
cli_group_make = Make a decision:
cli_group_keep = Keep decisions true:
cli_group_think = Think a question through:
cli_group_write = Write a record:
cli_group_decide = Decide:
cli_group_team = Work as a team:
cli_group_try = Try options in code:
cli_group_models = Run models, and see how they do:
cli_group_set_up = Set up and maintain:
cli_everyday_list = List the records
cli_everyday_show = Read one record
cli_everyday_why = Ask the records a question in your own words
cli_everyday_node = Note an open question, with "gavel node add"
cli_everyday_advise = Lay out the options for a question
cli_everyday_draft = Write a record from the option that you choose
cli_everyday_new = Write a record yourself, or from a few lines of notes
cli_everyday_accept = Accept a record, and commit it with a seal
cli_everyday_verify = Check that no accepted record has been changed
cli_everyday_check = Check your branch against the accepted decisions
cli_everyday_health = List the decisions that need another look
cli_where_the_rest_are = "gavel help" lists all commands and terms. "gavel help WORD" explains one.
cli_cannot_write_script = Cannot write the completion script

## The frame of a help page

cli_usage = Usage:
cli_commands = Commands:
cli_arguments = Arguments:
cli_options = Options:
cli_global_options = Global options:
cli_examples = { $count ->
    [one] Example:
   *[other] Examples:
}
cli_glossary = Glossary:
cli_default = [default: { $value }]
cli_possible_values = [possible values: { $values }]
cli_alias = [alias: { $name }]
cli_man_name = NAME
cli_man_description = DESCRIPTION
cli_man_commands = COMMANDS
cli_man_exit_status = EXIT STATUS
cli_exit_codes = 0: done. 1: refused, failed, or a check found something. 2: bad usage.

## Bad usage

cli_unknown_command = unrecognized subcommand '{ $name }'
cli_unknown_argument = unexpected argument '{ $argument }' found
cli_missing_command = '{ $name }' requires a subcommand but one was not provided
cli_missing_arguments = the following required arguments were not provided:
cli_missing_value = a value is required for '{ $argument }' but none was supplied
cli_invalid_value = invalid value '{ $value }' for '{ $argument }'
cli_invalid_value_because = invalid value '{ $value }' for '{ $argument }': { $cause }
cli_extra_value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
cli_repeated_argument = the argument '{ $argument }' cannot be used multiple times
cli_conflict = the argument '{ $argument }' cannot be used with '{ $others }'
cli_not_utf8 = an argument is not valid UTF-8
cli_bad_usage = the arguments do not fit this command
cli_needs_number = it must be a number
cli_needs_whole_number = it must be a whole number, and in range
cli_needs_one_or_more = it must be 1 or more
cli_tip_similar = tip: did you mean '{ $names }'?
cli_tip_quote = tip: put quotation marks around a text of several words
cli_tip_as_value = tip: to pass '{ $argument }' as a value, use '-- { $argument }'
cli_tip_full_width = tip: type commands, flags and the spaces between them in half-width characters
cli_try_help = For more information, try '--help'.
