//! Takes lines such as "Deciders: Ann, Bo" out of notes or a context, if the folder's header has such a field.

use crate::adr::{Document, Layout, Vocabulary};
use crate::text;

/// The text without those lines, and each line's label and value. A line for a field that is among those `given`, or
/// that an earlier line has filled, stays in the text.
pub(super) fn take(
    typed: &str,
    given: &[(String, String)],
    layout: &Layout<'_>,
    vocabulary: &Vocabulary,
) -> (String, Vec<(String, String)>) {
    let document = Document::parse(typed, vocabulary);
    let own_fields = layout.own_fields();
    let is_same = |one: &str, other: &str| text::letters(one) == text::letters(other);
    let is_field = |label: &str| {
        let is_in_header = own_fields.iter().any(|own| is_same(own, label))
            || layout.is_for_deciders(label)
            || layout.is_for_authors(label);
        is_in_header && !layout.has_heading(label)
    };
    let lines: Vec<&str> = typed.lines().collect();
    let mut kept = Vec::new();
    let mut fields: Vec<(String, String)> = Vec::new();
    for (at, (line, prose)) in lines.iter().zip(document.prose().lines()).enumerate() {
        let goes_on = lines.get(at + 1).is_some_and(|below| text::is_wrapped(line, below));
        let above = lines[..at].iter().rfind(|above| !above.trim().is_empty());
        let is_led_into = above.is_some_and(|above| above.trim_end().ends_with([':', '：']));
        let is_own_line = prose.starts_with(char::is_alphabetic) && !goes_on && !is_led_into;
        let is_filled = |label: &str| given.iter().chain(&fields).any(|(own, _)| is_same(own, label));
        match line.split_once([':', '：']).map(|(label, value)| (label.trim(), value.trim())) {
            Some((label, value))
                if is_own_line && !value.is_empty() && is_field(label) && !is_filled(label) =>
            {
                fields.push((label.to_owned(), value.to_owned()));
            }
            // A field that was a paragraph of its own takes one of the blank lines around it along.
            _ if line.is_empty() && kept.last() == Some(&"") && !lines[at - 1].is_empty() => {}
            _ => kept.push(*line),
        }
    }
    if fields.is_empty() {
        return (typed.to_owned(), fields);
    }
    (kept.join("\n").trim().to_owned(), fields)
}
