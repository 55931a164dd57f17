### The command line's own words. Each command's help is in help.ftl.

## Messages

cli_error = error: { $message }
cli_warning = warning: { $message }
cli_yes_or_no = { $question } [y/N]
cli_cannot_write = Cannot write the result
cli_cannot_restart = Cannot start gavel again
cli_cannot_make_scratch = Cannot make a scratch folder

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
cli_tip_as_value = tip: to pass '{ $argument }' as a value, use '-- { $argument }'
cli_try_help = For more information, try '--help'.
