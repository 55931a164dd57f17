//! Reads points that are marked with a plus or a minus. Elsewhere a minus is a mere bullet.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::headings::level_of;
use super::notes::Reader;
use super::outline::lines_and_code;
use super::phrase::{is_in_list, unbulleted};
use crate::desk::ListItem;
use crate::text::pattern;

static MADR_POINT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:(?<good>Good)|Bad), because "));

impl Reader {
    /// The lines with "Pro:" for a plus sign or "Good, because", and "Con:" for their opposites.
    pub(super) fn with_signs_as_labels(&self, lines: &[&str]) -> Vec<String> {
        let signed = self
            .signed_below_labels(lines)
            .or_else(|| first_signed_list(lines).map(|(start, indent)| (start..lines.len(), indent)));
        let labelled = |(at, line): (usize, &&str)| {
            let point = unbulleted(line);
            let is_signed = |indent: usize| {
                signed.as_ref().is_some_and(|(place, own)| place.contains(&at) && *own == indent)
            };
            let (is_good, point) = match (MADR_POINT.captures(point), sign_of(line)) {
                (Some(found), Some(_)) => (found.name("good").is_some(), &point[found[0].len()..]),
                (_, Some((indent, sign @ ('+' | '-')))) if is_signed(indent) => (sign == '+', point),
                _ => return (*line).to_owned(),
            };
            let indent = &line[..line.len() - line.trim_start().len()];
            format!("{indent}- {} {point}", if is_good { "Pro:" } else { "Con:" })
        };
        lines.iter().enumerate().map(labelled).collect()
    }

    /// The text with the labels `good` and `bad` on points that have only a plus or a minus. Markdown shows both signs
    /// as the same bullet, and takes the line below a point for a part of it.
    pub fn with_signs_spelled_out(&self, markdown: &str, good: &str, bad: &str) -> String {
        let lines = lines_and_code(markdown);
        let below_labels = self.signed_below_labels(&lines);
        let mut spelled: Vec<String> = lines.iter().map(|line| (*line).to_owned()).collect();
        let mut start = 0;
        for list in lines.chunk_by(|one, next| is_in_list(one) == is_in_list(next)) {
            let of_option = below_labels.clone().filter(|(place, _)| place.contains(&start));
            let indent =
                of_option.map(|(_, indent)| indent).or(first_signed_list(list).map(|(_, indent)| indent));
            let indent = indent.filter(|_| !is_diff(list));
            for (at, line) in (start..).zip(list) {
                let sign = sign_of(line)
                    .filter(|(own, _)| Some(*own) == indent && !self.has_label(unbulleted(line)));
                if let Some((own, sign @ ('+' | '-'))) = sign {
                    let label = if sign == '+' { good } else { bad };
                    let names_next = lines.get(at + 1).is_some_and(|below| self.names_option(below));
                    let gap = if names_next { "\n" } else { "" };
                    spelled[at] = format!("{}- {label}{}{gap}", " ".repeat(own), unbulleted(line));
                }
            }
            start += list.len();
        }
        spelled.join("\n")
    }

    fn names_option(&self, line: &str) -> bool {
        !is_in_list(line) && !self.split_label(line).0.is_empty()
    }

    /// The lines from the first such as "Option 1: Redis" to where another list is led into, and the indent of their
    /// points, if one has a plus.
    fn signed_below_labels(&self, lines: &[&str]) -> Option<(Range<usize>, usize)> {
        let names_option = |line: &&str| self.names_option(line);
        let (start, last) = lines.iter().position(names_option).zip(lines.iter().rposition(names_option))?;
        let leads_elsewhere = |at: &usize| {
            let line = lines[*at];
            let follows_points = is_in_list(lines[at - 1]) || lines[at - 1].trim().is_empty();
            let is_lead = line.trim_end().ends_with([':', '：']) || level_of(line).is_some();
            follows_points && is_lead && !is_in_list(line) && !self.has_label(line)
        };
        let end = (last + 1..lines.len()).find(leads_elsewhere).unwrap_or(lines.len());
        let (indent, _) =
            lines[start..end].iter().filter_map(|line| sign_of(line)).find(|(_, sign)| *sign == '+')?;
        Some((start..end, indent))
    }
}

/// Whether a line with a plus follows one with a minus that opens with the same word.
fn is_diff(lines: &[&str]) -> bool {
    let first_word = |line: &str| unbulleted(line).split(' ').next().map(str::to_owned);
    let is_change = |pair: &[&str]| {
        matches!((sign_of(pair[0]), sign_of(pair[1])), (Some((_, '-')), Some((_, '+'))))
            && first_word(pair[0]) == first_word(pair[1])
    };
    lines.windows(2).any(is_change)
}

/// The line from which a minus is no mere bullet, and the indent of such items. That takes both signs in one list, or
/// signs below two headings.
fn first_signed_list(lines: &[&str]) -> Option<(usize, usize)> {
    let (plus, indent) = lines.iter().enumerate().find_map(|(at, line)| match sign_of(line)? {
        (indent, '+') => Some((at, indent)),
        _ => None,
    })?;
    let is_minus = |line: &&str| sign_of(line) == Some((indent, '-'));
    let is_heading = |line: &&str| level_of(line).is_some();
    let start = plus - lines[..plus].iter().rev().take_while(|line| is_in_list(line)).count();
    let is_in_same_list = lines[start..].iter().take_while(|line| is_in_list(line)).any(is_minus);
    let is_signed = |line: &&str| is_minus(line) || sign_of(line) == Some((indent, '+'));
    let is_below_heading = lines[..plus].iter().any(is_heading)
        && lines[plus..].iter().skip_while(|line| !is_heading(line)).any(is_signed);
    (is_in_same_list || is_below_heading).then_some((start, indent))
}

/// The indent and the bullet of an item.
fn sign_of(line: &str) -> Option<(usize, char)> {
    Some((ListItem::parse(line)?.indent, line.trim_start().chars().next()?))
}
