//! What is wrong with a command line, in the language of the interface.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::help::usage_line;
use crate::message::{Message, msg};

/// The mistake, then what might mend it, then the command's usage.
pub fn explain(error: &clap::Error) -> String {
    let mut text = mistake(error).to_string();
    if error.kind() == ErrorKind::MissingRequiredArgument {
        text.extend(list(error, ContextKind::InvalidArg).iter().map(|argument| format!("\n  {argument}")));
    }
    let values = [list(error, ContextKind::ValidValue), list(error, ContextKind::ValidSubcommand)].concat();
    if !values.is_empty() {
        text += &format!("\n  {}", msg!(cli_possible_values, values = values.join(", ")));
    }
    if let Some(tip) = tip(error) {
        text += &format!("\n\n  {tip}");
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        text += &format!("\n\n{} {}", msg!(cli_usage), usage_line(&usage.to_string()));
    }
    format!("{text}\n\n{}", msg!(cli_try_help))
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

fn tip(error: &clap::Error) -> Option<Message> {
    let kinds = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let mut similar = kinds.map(|kind| list(error, kind)).concat();
    // clap puts the closest last.
    similar.reverse();
    if !similar.is_empty() {
        return Some(msg!(cli_tip_similar, names = similar.join(", ")));
    }
    // clap gives its other tips only as English text. Of those, only this one is of use here.
    let argument = error.get(ContextKind::InvalidArg)?.to_string();
    let tips = error.get(ContextKind::Suggested)?.to_string();
    tips.contains(&format!("-- {argument}")).then(|| msg!(cli_tip_as_value, argument))
}

fn list(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}
