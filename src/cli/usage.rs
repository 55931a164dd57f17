//! What is wrong with a command line, in the language of the interface.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use super::full_width;
use super::help::Help;
use super::synonyms;
use crate::message::{Message, msg};

/// The mistake, then what might mend it, then the command's usage and examples. `words` follow "gavel".
pub fn explain(error: &clap::Error, mut gavel: Command, words: &[String]) -> String {
    gavel.build();
    let command = command_on_line(&gavel, words);
    let is_gavel_itself = std::ptr::eq(command, &gavel);
    let help = Help::of(command);

    let mut text = mistake(error).to_string();
    if error.kind() == ErrorKind::MissingRequiredArgument {
        for missing in list(error, ContextKind::InvalidArg) {
            let argument = command.get_arguments().find(|argument| argument.to_string() == missing);
            let about = argument.and_then(|argument| help.about_argument(argument)).unwrap_or_default();
            text += format!("\n  {missing}  {about}").trim_end();
        }
    }
    let mut values =
        [list(error, ContextKind::ValidValue), list(error, ContextKind::ValidSubcommand)].concat();
    if error.kind() == ErrorKind::InvalidSubcommand && !is_gavel_itself {
        values = command.get_subcommands().map(|command| command.get_name().to_owned()).collect();
    }
    if !values.is_empty() {
        text += &format!("\n  {}", msg!(cli_possible_values, values = values.join(", ")));
    }
    if full_width::may_explain(error, words) {
        text += &format!("\n\n  {}", msg!(cli_tip_full_width));
    }
    let synonym = if is_gavel_itself { synonym_tip(error) } else { None };
    let tip = synonym
        .or_else(|| spelling_tip(error))
        .or_else(|| quoting_tip(error, command, words))
        .or_else(|| dash_tip(error, command));
    if let Some(tip) = tip {
        text += &format!("\n\n  {tip}");
    }
    if is_gavel_itself {
        return format!("{text}\n\n{}", msg!(cli_where_the_rest_are));
    }
    let examples = help.examples();
    text += &format!("\n\n{} {}", msg!(cli_usage), help.usage());
    text += &format!("\n\n{}", msg!(cli_examples, count = examples.lines().count()));
    text.extend(examples.lines().map(|example| format!("\n  {example}")));
    format!("{text}\n\n{}", msg!(cli_try_help))
}

/// The deepest command that the line names. `gavel help node x` is about `gavel node`.
fn command_on_line<'a>(gavel: &'a Command, words: &[String]) -> &'a Command {
    let mut command = gavel;
    let mut words = words.iter().filter(|word| *word != "help");
    while let Some(word) = words.next() {
        if let Some(below) = command.find_subcommand(word) {
            command = below;
        } else if option_named(command, word).is_some_and(|option| option.get_action().takes_values()) {
            words.next();
        } else if !word.starts_with('-') {
            break;
        }
    }
    command
}

fn option_named<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| {
        option.get_long().is_some_and(|long| word == format!("--{long}"))
            || option.get_short().is_some_and(|short| word == format!("-{short}"))
    })
}

fn mistake(error: &clap::Error) -> Message {
    let context = |kind| list(error, kind).join(", ");
    let name = context(ContextKind::InvalidSubcommand);
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let others = context(ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidSubcommand => msg!(cli_unknown_command, name),
        ErrorKind::MissingSubcommand => msg!(cli_missing_command, name),
        ErrorKind::UnknownArgument => msg!(cli_unknown_argument, argument),
        ErrorKind::MissingRequiredArgument => msg!(cli_missing_arguments),
        ErrorKind::InvalidValue if value.is_empty() => msg!(cli_missing_value, argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => match error.source() {
            Some(source) => msg!(cli_invalid_value_because, argument, value, cause = cause(source)),
            None => msg!(cli_invalid_value, argument, value),
        },
        ErrorKind::TooManyValues => msg!(cli_extra_value, argument, value),
        ErrorKind::ArgumentConflict if argument == others => msg!(cli_repeated_argument, argument),
        ErrorKind::ArgumentConflict if !argument.is_empty() && !others.is_empty() => {
            msg!(cli_conflict, argument, others)
        }
        ErrorKind::InvalidUtf8 => msg!(cli_not_utf8),
        _ => msg!(cli_bad_usage),
    }
}

/// gavel's own parsers fail with a message, but the standard library's errors are always English.
fn cause(source: &(dyn std::error::Error + 'static)) -> Message {
    match source.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::Zero) => msg!(cli_needs_one_or_more),
        Some(_) => msg!(cli_needs_whole_number),
        None if source.is::<ParseFloatError>() => msg!(cli_needs_number),
        None => Message::verbatim(source.to_string()),
    }
}

fn synonym_tip(error: &clap::Error) -> Option<Message> {
    let line = synonyms::line_for(list(error, ContextKind::InvalidSubcommand).first()?)?;
    Some(msg!(cli_tip_similar, names = line))
}

fn spelling_tip(error: &clap::Error) -> Option<Message> {
    let kinds = [
        (ContextKind::InvalidSubcommand, ContextKind::SuggestedSubcommand),
        (ContextKind::InvalidArg, ContextKind::SuggestedArg),
        (ContextKind::InvalidValue, ContextKind::SuggestedValue),
    ];
    let mut similar = Vec::new();
    for (typed, suggested) in kinds {
        let typed = list(error, typed).concat();
        // clap puts the closest last.
        similar.extend(list(error, suggested).into_iter().rev().filter(|name| is_slip_for(&typed, name)));
    }
    (!similar.is_empty()).then(|| msg!(cli_tip_similar, names = similar.join(", ")))
}

/// clap goes by shared letters, and so suggests "trust" for "status".
fn is_slip_for(typed: &str, name: &str) -> bool {
    let typed = typed.trim_start_matches('-').to_lowercase();
    let name = name.trim_start_matches('-');
    let most_slips = if typed.len() > 5 { 2 } else { 1 };
    strsim::damerau_levenshtein(&typed, name) <= most_slips || name.contains(&typed) || typed.contains(name)
}

/// For a word that is left over, where the line has a title or a text that it may belong to.
fn quoting_tip(error: &clap::Error, command: &Command, words: &[String]) -> Option<Message> {
    let is_stray_word = error.kind() == ErrorKind::UnknownArgument
        && !list(error, ContextKind::InvalidArg).concat().starts_with('-');
    let takes_prose = |argument: &Arg| {
        argument.get_value_names().unwrap_or_default().iter().any(|name| name == "TITLE" || name == "TEXT")
    };
    let given = words.iter().filter_map(|word| option_named(command, word));
    let has_prose = command.get_positionals().chain(given).any(takes_prose);
    (is_stray_word && has_prose).then(|| msg!(cli_tip_quote))
}

/// clap gives this tip only as English text, and also for a slip such as `-m` where no text could go.
fn dash_tip(error: &clap::Error, command: &Command) -> Option<Message> {
    let argument = error.get(ContextKind::InvalidArg)?.to_string();
    let tips = error.get(ContextKind::Suggested)?.to_string();
    let takes_only_records = command
        .get_positionals()
        .all(|positional| positional.get_value_names().unwrap_or_default().iter().all(|name| name == "REF"));
    (tips.contains(&format!("-- {argument}")) && !takes_only_records)
        .then(|| msg!(cli_tip_as_value, argument))
}

fn list(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}
