//! Rewrites options that are weighed in a table, under headings or on plain lines as one list with labelled points.
//!
//! All that reads a context knows only that list. A text with no such options stays as it is.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::notes::Reader;
use super::phrase::{capitalised, is_in_list, unbulleted, words};
use crate::adr::{cells, is_rule};
use crate::desk::ListItem;
use crate::text::{self, pattern};

/// A longer line above some pros and cons is a sentence, and no option's name.
const LONGEST_NAME: usize = 10;

static MADR_POINT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:(?<good>Good)|Bad), because "));

/// An option with its points, each under its label.
struct Weighed {
    name: String,
    points: Vec<String>,
}

impl Reader {
    pub fn as_outline(&self, context: &str) -> String {
        if context.contains("```") {
            return context.to_owned();
        }
        let typed: Vec<&str> = context.lines().collect();
        let labelled = self.with_points_nested(self.with_points_as_items(with_signs_as_labels(&typed)));
        let lines: Vec<&str> = labelled.iter().map(String::as_str).collect();
        let Some((place, options)) = self.in_table(&lines).or_else(|| self.in_blocks(&lines)) else {
            return lines.join("\n");
        };
        let item = |Weighed { name, points }: &Weighed| {
            points.iter().fold(format!("- {name}"), |item, point| format!("{item}\n  - {point}"))
        };
        let list = options.iter().map(item).collect::<Vec<_>>().join("\n");
        [&lines[..place.start], &[list.as_str()], &lines[place.end..]].concat().join("\n")
    }

    /// That outline without its blocks of code, and with each item and sentence on one line.
    pub fn as_unwrapped_outline(&self, context: &str) -> String {
        let outline = self.as_outline(context);
        let mut lines: Vec<String> = Vec::new();
        let mut above = "";
        let mut is_in_code = false;
        for line in outline.lines() {
            let is_fence = line.trim_start().starts_with("```");
            is_in_code ^= is_fence;
            if is_in_code || is_fence {
                above = "";
                continue;
            }
            let is_prose = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with(['#', '|']);
            let can_go_on = is_prose(above) && is_prose(line) && ListItem::parse(line).is_none();
            match lines.last_mut() {
                Some(last) if can_go_on && !self.has_label(line.trim()) && text::is_wrapped(above, line) => {
                    *last += if text::needs_space(last, line.trim()) { " " } else { "" };
                    *last += line.trim();
                }
                _ => lines.push(line.to_owned()),
            }
            above = line;
        }
        lines.join("\n")
    }

    pub(super) fn has_label(&self, point: &str) -> bool {
        self.cues.labels.iter().any(|cue| cue.when.is_match(point))
    }

    /// The lines with a bullet on each labelled one that is indented below an item, and a colon after a bare "Pros".
    fn with_points_as_items(&self, mut lines: Vec<String>) -> Vec<String> {
        for at in 1..lines.len() {
            let name = unbulleted(&lines[at]);
            if ListItem::parse(&lines[at]).is_some()
                && !self.has_label(name)
                && self.has_label(&format!("{name}:"))
            {
                lines[at] = format!("{}:", lines[at].trim_end());
            }
            let point = lines[at].trim_start();
            let is_indented = point.len() < lines[at].len();
            if is_indented && self.has_label(point) && ListItem::parse(&lines[at - 1]).is_some() {
                lines[at] = format!("{}- {point}", &lines[at][..lines[at].len() - point.len()]);
            }
        }
        lines
    }

    /// The lines with the labelled items indented that stand, unindented, below a numbered one.
    fn with_points_nested(&self, mut lines: Vec<String>) -> Vec<String> {
        let mut is_below_number = false;
        for line in lines.iter_mut().filter(|line| !line.trim().is_empty()) {
            let item = ListItem::parse(line).filter(|item| item.indent == 0);
            if is_below_number && item.is_some_and(|item| self.has_label(item.text)) {
                line.insert_str(0, "   ");
            } else {
                is_below_number = item.is_some() && line.starts_with(char::is_numeric);
            }
        }
        lines
    }

    /// A table with a row for each option, and a column such as "Pros".
    fn in_table(&self, lines: &[&str]) -> Option<(Range<usize>, Vec<Weighed>)> {
        let start = lines.iter().position(|line| is_rule(line))?.checked_sub(1)?;
        let labels: Vec<String> = cells(lines[start]).into_iter().map(|head| format!("{head}: ")).collect();
        let rows = lines[start + 2..].iter().take_while(|line| line.contains('|'));
        let option = |row: &&str| {
            let row = cells(row);
            let mut points = Vec::new();
            for (label, cell) in labels.iter().zip(&row).skip(1) {
                let said = cell.split([';', '；']).flat_map(|part| part.split("<br>")).map(str::trim);
                let said = said.filter(|part| part.contains(char::is_alphanumeric));
                points.extend(said.map(|part| format!("{label}{part}")));
            }
            (row.len() == labels.len()).then(|| Weighed { name: row[0].to_owned(), points })
        };
        let options: Vec<Weighed> = rows.map(option).collect::<Option<_>>()?;
        let weighs = labels.iter().skip(1).any(|label| self.has_label(label));
        (weighs && options.len() > 1).then(|| (start..start + 2 + options.len(), options))
    }

    /// Two or more names in a row that are no items, each with labelled points below it or on its line.
    fn in_blocks(&self, lines: &[&str]) -> Option<(Range<usize>, Vec<Weighed>)> {
        let start = (0..lines.len()).find(|at| self.block(&lines[*at..]).is_some())?;
        let mut options = Vec::new();
        let mut end = start;
        let next_text = |from: usize| (from..lines.len()).find(|at| !lines[*at].trim().is_empty());
        while let Some(at) = next_text(end)
            && let Some((length, option)) = self.block(&lines[at..])
        {
            options.push(option);
            end = at + length;
        }
        // The rest may speak of "Option B", and so needs the options to keep their labels.
        let rest = text::fold(&[&lines[..start], &lines[end..]].concat().join("\n"));
        let is_spoken_of =
            lines[start..end].iter().filter_map(|line| self.grammar.labelled.find(line)).any(|label| {
                text::mentions(
                    &rest,
                    &text::fold(label.as_str().trim_matches(|c: char| !c.is_alphanumeric())),
                )
            });
        // With a further option that fits no list, as one with a picture does not, the list would be incomplete.
        let has_further_points = lines[end..].iter().any(|line| {
            ListItem::parse(line).is_some_and(|item| item.indent == 0 && self.has_label(item.text))
        });
        (options.len() > 1 && !is_spoken_of && !has_further_points).then_some((start..end, options))
    }

    /// The option that these lines open with, and how many lines it takes.
    fn block(&self, lines: &[&str]) -> Option<(usize, Weighed)> {
        let first = lines.first().filter(|line| !is_in_list(line) && !self.has_label(line))?;
        let number = self.grammar.labelled.find(first);
        let head = number.map_or(*first, |number| &first[number.end()..]).trim_start_matches(['#', ' ']);
        let sentences = text::sentences(head);
        let (name, said) = sentences.split_first()?;
        let is_sentence = number.is_none() && (!said.is_empty() || name.ends_with(['.', '。', '?', '？']));
        let name = name.trim_end_matches(['.', '。', ':', '：']);
        if is_sentence || words(name) > LONGEST_NAME || self.grammar.options_heading.is_match(first) {
            return None;
        }
        let mut points: Vec<String> = said.iter().map(|sentence| (*sentence).to_owned()).collect();
        let is_weighed = |points: &[String]| points.iter().any(|point| self.has_label(point));
        let mut length = 1;
        // "Pros:" on a line of its own holds for the items below it.
        let mut label = "";
        for (at, line) in lines.iter().enumerate().skip(1).filter(|(_, line)| !line.trim().is_empty()) {
            let point = unbulleted(line);
            if self.has_label(point) && point.trim_end_matches('*').ends_with([':', '：']) {
                label = point;
            } else if self.has_label(point) {
                points.push(point.to_owned());
            } else if ListItem::parse(line).is_some() {
                points.push(format!("{label} {point}").trim_start().to_owned());
            } else if first.starts_with('#') && !point.starts_with(['#', '|', '!']) && !is_weighed(&points) {
                // Below a heading, a paragraph may describe the option.
                points.push(point.to_owned());
            } else {
                break;
            }
            length = at + 1;
        }
        let name = if self.grammar.opens_with_verb(name) { capitalised(name) } else { name.to_owned() };
        is_weighed(&points).then_some((length, Weighed { name, points }))
    }
}

/// The lines with "Pro:" for a plus sign or "Good, because", and "Con:" for their opposites. A minus is only a
/// bullet, unless some list has it beside a plus.
fn with_signs_as_labels(lines: &[&str]) -> Vec<String> {
    let sign_of = |line: &str| Some((ListItem::parse(line)?.indent, line.trim_start().chars().next()?));
    let signed_indent = lines.windows(2).find_map(|pair| match (sign_of(pair[0])?, sign_of(pair[1])?) {
        ((first, '+'), (second, '-')) | ((first, '-'), (second, '+')) if first == second => Some(first),
        _ => None,
    });
    let labelled = |line: &&str| {
        let point = unbulleted(line);
        let (is_good, point) = match (MADR_POINT.captures(point), sign_of(line)) {
            (Some(found), Some(_)) => (found.name("good").is_some(), &point[found[0].len()..]),
            (_, Some((indent, sign @ ('+' | '-')))) if Some(indent) == signed_indent => (sign == '+', point),
            _ => return (*line).to_owned(),
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        format!("{indent}- {} {point}", if is_good { "Pro:" } else { "Con:" })
    };
    lines.iter().map(labelled).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::*;
    use crate::config::Assets;

    #[test]
    fn options_are_one_list_however_they_are_weighed() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let list = "- Redis\n  - Pro: fast\n  - Con: dear\n- SQS\n  - Con: slow";
        for typed in [
            list,
            "| Option | Pro | Con |\n|-|-|-|\n| Redis | fast | dear |\n| SQS | - | slow |",
            "### Redis\n+ fast\n- dear\n\n### SQS\n\n- slow",
            "- Redis\n  + fast\n  - dear\n- SQS\n  - slow",
            "- Redis\n  * Good, because fast\n  * Bad, because dear\n- SQS\n  * Bad, because slow",
            "Redis\nPro: fast\nCon: dear\n\nSQS:\nCon:\n- slow",
            "方案一：Redis\nPro: fast\nCon: dear\n方案二：SQS\nCon: slow",
            "- Redis\n  Pro: fast\n  Con: dear\n- SQS\n  Con: slow",
            "案1: Redis\nPro: fast\nCon: dear\n案2: SQS\nCon: slow",
        ] {
            let outline = reader.as_outline(&format!("Jobs are lost.\n\n{typed}\n\nIt is urgent."));
            assert_eq!(outline, format!("Jobs are lost.\n\n{list}\n\nIt is urgent."), "{typed}");
        }
        let nested = reader.as_outline("- Redis\n  - Pros\n    - fast");
        assert_eq!(nested, "- Redis\n  - Pros:\n    - fast");
        let numbered = reader.as_outline("1. Redis\n+ fast\n- dear\n2. SQS\n- slow");
        assert_eq!(numbered, "1. Redis\n   - Pro: fast\n   - Con: dear\n2. SQS\n   - Con: slow");
        let described = reader.as_outline("## Redis\nA cache.\n\nPros:\n- fast\n## SQS\nCon: slow");
        assert_eq!(described, "- Redis\n  - A cache.\n  - Pros: fast\n- SQS\n  - Con: slow");
        let on_lines = reader.as_outline("Option A: Redis. Pro: fast.\nOption B: SQS. Con: slow.");
        assert_eq!(on_lines, "- Redis\n  - Pro: fast.\n- SQS\n  - Con: slow.");
    }

    #[test]
    fn no_jumble_of_outlines_loses_a_word() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let piece = "(Pros:|Con: |Option A: |## |\\+ |- |  |\\|ø\\|Pro\\|\n\\|-\\|-\\|\n|\\|ø\\|ø\\|\n|ø|ø\\. |\n|\nø\n)";
        let jumble = proptest::string::string_regex(&format!("{piece}{{0,16}}")).unwrap();
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(8),
            failure_persistence: None,
            cases: 2000,
            ..Default::default()
        };
        let checked = TestRunner::new(config).run(&jumble, |context| {
            // The head of a table's first column only says that the options are there.
            let count = |text: &str| text.replace("|ø|Pro|", "").matches('ø').count();
            prop_assert!(count(&reader.as_outline(&context)) >= count(&context));
            Ok(())
        });
        checked.unwrap();
    }

    #[test]
    fn any_other_text_stays_as_it_is() {
        let reader = Reader::load(&Assets::default()).unwrap();
        for typed in [
            "| Region | Latency |\n|-|-|\n| EU | 20 |\n| US | 90 |",
            "### Goals\n- fast\n\n### Limits\n- cheap",
            "+ Redis\n+ SQS",
            "## Redis\nPro: fast\n## SQS\nCon: slow\n## NATS\n![](a.png)\n- Con: new",
            "Redis\nPro: fast",
            "We use Redis.\nPro: fast\n\nWe tried SQS.\nCon: slow",
            "Option A: Redis. Pro: fast.\nOption B: SQS. Con: slow.\n\nOption B is new to us.",
            "```diff\n+ new\n- old\n```",
        ] {
            assert_eq!(reader.as_outline(typed), typed);
        }
    }
}
