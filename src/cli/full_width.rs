//! A command line that was typed with a Japanese input method left on, which gives "２" for "2".

use std::error::Error as _;
use std::ffi::OsString;
use std::num::{ParseFloatError, ParseIntError};

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use crate::text;

const FULL_WIDTH_SPACE: char = '\u{3000}';
/// What an input method makes of a hyphen.
const LONG_VOWEL_MARK: char = 'ー';

/// Parses `words`. A number or a listed value may be in full width. Free text stays as it was typed.
pub fn parse<T: Parser>(mut words: Vec<OsString>) -> Result<T, clap::Error> {
    loop {
        let error = match T::try_parse_from(&words) {
            Ok(parsed) => return Ok(parsed),
            Err(error) => error,
        };
        let Some(flag) = flag_with_refused_value(&error) else { return Err(error) };
        let narrowed = with_narrow_values(&words, &flag);
        if narrowed == words {
            return Err(error);
        }
        words = narrowed;
    }
}

/// Whether a full-width name or space may be why `words` were refused.
pub fn may_explain(error: &clap::Error, words: &[String]) -> bool {
    let refused = match error.kind() {
        ErrorKind::InvalidSubcommand => error.get(ContextKind::InvalidSubcommand),
        ErrorKind::UnknownArgument => error.get(ContextKind::InvalidArg),
        ErrorKind::MissingRequiredArgument => None,
        _ => return false,
    };
    let refused = refused.map(ToString::to_string).unwrap_or_default();
    let is_wide_name = refused.starts_with(|c| c == LONG_VOWEL_MARK || text::narrow(c) != c);
    is_wide_name || words.iter().any(|word| word.contains(FULL_WIDTH_SPACE))
}

fn flag_with_refused_value(error: &clap::Error) -> Option<String> {
    let is_no_number =
        error.source().is_some_and(|cause| cause.is::<ParseIntError>() || cause.is::<ParseFloatError>());
    if !is_no_number && error.kind() != ErrorKind::InvalidValue {
        return None;
    }
    // clap names the argument as in "--option <K>".
    let argument = error.get(ContextKind::InvalidArg)?.to_string();
    argument.split(' ').next().map(str::to_owned)
}

fn with_narrow_values(words: &[OsString], flag: &str) -> Vec<OsString> {
    let joined = format!("{flag}=");
    let mut narrowed = words.to_vec();
    let mut follows_flag = false;
    for word in &mut narrowed {
        if let Some(typed) = word.to_str()
            && (follows_flag || typed.starts_with(&joined))
        {
            *word = typed.chars().map(text::narrow).collect::<String>().into();
        }
        follows_flag = word.to_str() == Some(flag);
    }
    narrowed
}
