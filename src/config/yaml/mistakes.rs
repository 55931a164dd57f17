//! The parser's complaints, in the words of someone who writes settings and not Rust. The parser gives
//! them only as English text, so one that is not known here is passed on as it is.

use serde::de::IgnoredAny;

use crate::error::Error;
use crate::message::{Message, msg};
use crate::text::pattern;

pub fn explain(text: &str, origin: &str, error: &yaml_serde::Error) -> Error {
    let complaint = error.to_string();
    let complaint = pattern(r" at line \d+ column \d+(, while|$)").replace(&complaint, "$1");
    let problem = match reword(&complaint) {
        Some(problem) => problem,
        None if yaml_serde::from_str::<IgnoredAny>(text).is_err() => msg!(config_not_yaml, complaint),
        None => Message::verbatim(complaint),
    };
    let Some(number) = error.location().map(|at| at.line()) else {
        return Error::new(msg!(config_mistake, place = origin, problem));
    };
    let error = Error::new(msg!(config_mistake, place = format!("{origin}:{number}"), problem));
    let line = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    if line.trim_start_matches(' ').starts_with(['\t', '\u{3000}']) {
        error.with_remedy(msg!(config_indent_with_spaces))
    } else if line.contains('：') && !line.contains(':') {
        error.with_remedy(msg!(config_half_width_colon))
    } else {
        error
    }
}

fn reword(complaint: &str) -> Option<Message> {
    let parts = pattern(concat!(
        r"^(?:(?<key>.+?): )??(?:",
        r"(?:(?:invalid type:|invalid value:|unknown variant|unknown field) (?<found>.+), )?expected (?<wanted>.+)",
        r"|missing field (?<missing>.+)|duplicate (?:field|entry with key) (?<twice>.+))$"
    ))
    .captures(complaint)?;
    let part = |name| parts.name(name).map(|part| part.as_str());
    let problem = if let Some(name) = part("missing") {
        msg!(config_missing, name)
    } else if let Some(name) = part("twice") {
        msg!(config_given_twice, name)
    } else if let Some(found) = part("found") {
        msg!(config_found_other, found = reword_found(found), wanted = reword_wanted(part("wanted")?))
    } else {
        msg!(config_expected, wanted = reword_wanted(part("wanted")?))
    };
    Some(match part("key") {
        Some(key) => msg!(common_labelled, label = key, value = problem),
        None => problem,
    })
}

fn reword_found(found: &str) -> Message {
    if let Some(value) = found.strip_prefix("string ") {
        return msg!(config_found_string, value);
    }
    match found {
        "sequence" => msg!(config_found_list),
        "map" => msg!(config_pairs),
        "unit value" => msg!(config_found_nothing),
        // A number or a truth value follows the name of its type, in backticks.
        _ => Message::verbatim(&found[found.find('`').unwrap_or(0)..]),
    }
}

fn reword_wanted(wanted: &str) -> Message {
    match wanted {
        "f32" | "f64" => msg!(config_number),
        "a boolean" => msg!(config_true_or_false),
        "a string" => msg!(config_text),
        "a sequence" => msg!(config_list),
        "a string or a sequence" => msg!(config_name_or_list),
        _ if wanted == "a map" || wanted.starts_with("struct ") => msg!(config_pairs),
        _ if wanted.starts_with("a nonzero ") => msg!(config_positive_number),
        _ if pattern(r"^[iu](size|\d+)$").is_match(wanted) => msg!(config_whole_number),
        _ if wanted.ends_with('`') => {
            let names = pattern("`[^`]*`");
            msg!(config_one_of, names = Message::list(names.find_iter(wanted).map(|name| name.as_str())))
        }
        _ => Message::verbatim(wanted),
    }
}
