//! Rewrites options that are weighed in a table, under headings or on plain lines as one list with labelled points.
//!
//! All that reads a context knows only that list. A text with no such options stays as it is.

use std::ops::Range;

use super::headings::may_go_on;
use super::notes::Reader;
use super::phrase::{capitalised, is_in_list, unbulleted, words};
use crate::adr::{cells, is_rule, span_of};
use crate::desk::ListItem;
use crate::text;

/// A longer line above some pros and cons is a sentence, and no option's name.
const LONGEST_NAME: usize = 10;

/// A context with its options as one list.
pub struct Outline {
    pub text: String,
    /// The line at which the list starts, or 0 if it stands as it was typed.
    pub start: usize,
    /// Those of the options in the list, unless it stands as it was typed.
    pub names: Vec<String>,
    /// What stood below an option's heading beside its points, each with that heading. The list lacks it.
    pub descriptions: Vec<(String, String)>,
}

/// An option with its points, each under its label.
#[derive(Default)]
pub(super) struct Weighed {
    /// Such as "Option A: ".
    pub label: String,
    pub name: String,
    /// Markdown of any kind.
    pub description: String,
    pub points: Vec<String>,
}

/// A context's options, and the lines around them.
pub(super) struct Parts {
    above: Vec<String>,
    /// Empty if they are typed as a list, or if there are none.
    pub options: Vec<Weighed>,
    below: Vec<String>,
}

impl Parts {
    fn joined(&self, item: impl Fn(&Weighed) -> String) -> String {
        [self.above.clone(), self.options.iter().map(item).collect(), self.below.clone()].concat().join("\n")
    }
}

impl Reader {
    pub fn as_outline(&self, context: &str) -> Outline {
        let parts = self.parts(context);
        let text = parts.joined(|option| item(&option.name, &option.points));
        let above = if parts.options.is_empty() { &[] } else { &parts.above[..] };
        let start = above.iter().map(|line| line.split('\n').count()).sum();
        let names = parts.options.iter().map(|option| option.name.clone()).collect();
        let described = parts.options.into_iter().filter(|option| !option.description.is_empty());
        Outline {
            text,
            start,
            names,
            descriptions: described.map(|option| (option.name, option.description)).collect(),
        }
    }

    /// The outline with its descriptions and without its code, and with each item and sentence on one line.
    pub fn as_unwrapped_outline(&self, context: &str) -> String {
        self.unwrapped_outline_of(&self.parts(context))
    }

    pub(super) fn unwrapped_outline_of(&self, parts: &Parts) -> String {
        let described = |option: &Weighed| {
            let description = self.unwrapped(&option.description);
            let said =
                description.lines().map(unbulleted).filter(|line| !line.is_empty() && !self.has_label(line));
            let said: Vec<String> = said.map(str::to_owned).chain(option.points.clone()).collect();
            item(&option.name, &said)
        };
        self.unwrapped(&parts.joined(described))
    }

    pub(super) fn parts(&self, context: &str) -> Parts {
        let typed = lines_and_code(context);
        let labelled = self.with_points_nested(self.with_points_as_items(self.with_signs_as_labels(&typed)));
        let lines: Vec<&str> = labelled.iter().map(String::as_str).collect();
        let found =
            self.under_headings(&lines).or_else(|| self.in_table(&lines)).or_else(|| self.in_blocks(&lines));
        let Some((place, options)) = found.filter(|(_, options)| !refers_to_label(context, options)) else {
            return Parts { above: labelled, options: Vec::new(), below: Vec::new() };
        };
        let owned = |lines: &[&str]| lines.iter().map(|line| (*line).to_owned()).collect();
        Parts { above: owned(&typed[..place.start]), options, below: owned(&typed[place.end..]) }
    }

    fn unwrapped(&self, markdown: &str) -> String {
        let mut lines: Vec<String> = Vec::new();
        let mut above = "";
        for line in lines_and_code(markdown) {
            if is_code(line) {
                above = "";
                continue;
            }
            let is_prose = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with(['#', '|']);
            let is_below_name = !self.split_label(above).0.is_empty() && !may_go_on(above, line);
            let can_go_on =
                is_prose(above) && is_prose(line) && ListItem::parse(line).is_none() && !is_below_name;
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

    /// "### Option A: Redis" has the label "Option A: ", and the rest.
    pub(super) fn split_label<'a>(&self, line: &'a str) -> (&'a str, &'a str) {
        let line = line.trim_start_matches(['#', ' ']);
        line.split_at(self.grammar.labelled.find(line).map_or(0, |label| label.end()))
    }

    pub(super) fn as_name(&self, words: &str) -> String {
        let name = words.trim_end_matches(['.', '。', ':', '：', ' ']);
        if self.grammar.opens_with_verb(name) { capitalised(name) } else { name.to_owned() }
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
            (row.len() == labels.len()).then(|| Weighed {
                name: row[0].to_owned(),
                points,
                ..Weighed::default()
            })
        };
        let options: Vec<Weighed> = rows.map(option).collect::<Option<_>>()?;
        let weighs = labels.iter().skip(1).any(|label| self.has_label(label));
        (weighs && options.len() > 1).then(|| (start..start + 2 + options.len(), options))
    }

    /// Two or more names in a row that are no items, each with a label, or with labelled points below it or on its line.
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
        // With a further option that fits no list, the list would be incomplete.
        let has_further_option = lines[end..].iter().chain(&lines[..start]).any(|line| {
            ListItem::parse(line).is_some_and(|item| item.indent == 0 && self.has_label(item.text))
                || !self.split_label(line).0.is_empty()
        });
        (options.len() > 1 && !has_further_option).then_some((start..end, options))
    }

    /// The option that these lines open with, and how many lines it takes.
    fn block(&self, lines: &[&str]) -> Option<(usize, Weighed)> {
        let first =
            lines.first().filter(|line| !is_in_list(line) && !is_code(line) && !self.has_label(line))?;
        let (number, head) = self.split_label(first);
        let sentences = text::sentences(head);
        let (name, said) = sentences.split_first()?;
        let is_sentence =
            !said.is_empty() || name.ends_with(['.', '。', '?', '？']) || words(name) > LONGEST_NAME;
        if (is_sentence && number.is_empty()) || self.grammar.options_heading.is_match(first) {
            return None;
        }
        let mut points: Vec<String> = said.iter().map(|sentence| (*sentence).to_owned()).collect();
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
            } else if at == length && !number.is_empty() && self.split_label(line).0.is_empty() {
                // The option's paragraph goes on, and a list would cut it.
                return None;
            } else {
                break;
            }
            length = at + 1;
        }
        let is_option = !number.is_empty() || points.iter().any(|point| self.has_label(point));
        let option =
            Weighed { label: number.to_owned(), name: self.as_name(name), points, ..Weighed::default() };
        is_option.then_some((length, option))
    }
}

fn item(name: &str, nested: &[String]) -> String {
    nested.iter().fold(format!("- {name}"), |item, line| format!("{item}\n  - {line}"))
}

/// Whether the context speaks of "Option B", and so needs the options to keep their labels.
fn refers_to_label(context: &str, options: &[Weighed]) -> bool {
    let context = text::fold(context);
    options.iter().any(|option| {
        let label = text::fold(option.label.trim_matches(|c: char| !c.is_alphanumeric()));
        !label.is_empty() && text::mentions(&context.replacen(&label, " ", 1), &label)
    })
}

/// The lines of a text, where a whole block of code counts as one.
pub(super) fn lines_and_code(markdown: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut lines = markdown.lines();
    while let Some(line) = lines.next() {
        let Some(fence) = fence_of(line) else {
            found.push(line);
            continue;
        };
        let closing = lines.find(|line| fence_of(line).is_some_and(|own| own.starts_with(fence)));
        let end = closing.map_or(markdown.len(), |closing| span_of(markdown, closing).end);
        found.push(&markdown[span_of(markdown, line).start..end]);
    }
    found
}

fn fence_of(line: &str) -> Option<&str> {
    text::fence_opening(line.trim_start())
}

pub(super) fn is_code(line: &str) -> bool {
    line.lines().next().and_then(fence_of).is_some()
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
            "Option 1: Redis\n+ fast\n- dear\n\nOption 2: SQS\n- slow",
            "案1: Redis\nPro: fast\nCon: dear\n案2: SQS\nCon: slow",
            "選択肢1: Redis\n+ fast\n- dear\n選択肢2: SQS\nCon: slow",
        ] {
            let outline = reader.as_outline(&format!("Jobs are lost.\n\n{typed}\n\nIt is urgent."));
            assert_eq!(outline.text, format!("Jobs are lost.\n\n{list}\n\nIt is urgent."), "{typed}");
        }
        let one_sided = reader.as_outline("Option 1: Redis\n- dear\nOption 2: SQS\n+ cheap");
        assert_eq!(one_sided.text, "- Redis\n  - Con: dear\n- SQS\n  - Pro: cheap");
        let described = reader.as_outline("Option 1: Redis\nour cache\nPro: fast\nOption 2: SQS\nCon: slow");
        assert_eq!(described.descriptions, [("Redis".into(), "our cache".into())]);
        let below_code = reader.as_outline("```jobs``` are lost.\n\nRedis\nPro: fast\n\nSQS\nCon: slow");
        assert_eq!(below_code.text, "```jobs``` are lost.\n\n- Redis\n  - Pro: fast\n- SQS\n  - Con: slow");
        let nested = reader.as_outline("- Redis\n  - Pros\n    - fast");
        assert_eq!(nested.text, "- Redis\n  - Pros:\n    - fast");
        let numbered = reader.as_outline("1. Redis\n+ fast\n- dear\n2. SQS\n- slow");
        assert_eq!(numbered.text, "1. Redis\n   - Pro: fast\n   - Con: dear\n2. SQS\n   - Con: slow");
        let on_lines = reader.as_outline("Option A: Redis. Pro: fast.\nOption B: SQS. Con: slow.");
        assert_eq!(on_lines.text, "- Redis\n  - Pro: fast.\n- SQS\n  - Con: slow.");
    }

    #[test]
    fn what_stands_below_a_heading_stays_with_its_option() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let cache = "A cache.\n\n```diff\n+ new\n- old\n\n## no heading\n```";
        let context = format!(
            "### Load\nHigh.\n\n### Redis\n{cache}\n\n#### Pros\n- fast,\n  very\n\n### Files\n\n\
             ### SQS\n![](a.png)\n* Bad, because slow\n\nIt is urgent."
        );
        let outline = reader.as_outline(&context);
        let list = "- Redis\n  - Pros: fast, very\n- Files\n- SQS\n  - Con: slow";
        assert_eq!(outline.text, format!("### Load\nHigh.\n\n{list}\n\nIt is urgent."));
        assert_eq!(
            outline.descriptions,
            [("Redis".into(), cache.into()), ("SQS".into(), "![](a.png)".into())]
        );
        assert!(
            reader.as_unwrapped_outline(&context).contains("- Redis\n  - A cache.\n  - Pros: fast, very\n")
        );
    }

    #[test]
    fn a_minus_is_a_bullet_outside_the_options() {
        let reader = Reader::load(&Assets::default()).unwrap();
        for (options, list) in [
            ("### Redis\n+ fast\n### SQS\n- slow", "- Redis\n  - Pro: fast\n- SQS\n  - Con: slow"),
            ("### Redis\n+ fast\n### SQS\n+ ours", "- Redis\n  - Pro: fast\n- SQS\n  - Pro: ours"),
            (
                "### Redis\n+ fast\n### SQS\n- slow\n### Constraints\n- in the EU",
                "- Redis\n  - Pro: fast\n- SQS\n  - Con: slow\n### Constraints\n- in the EU",
            ),
            ("Option 1: Redis\nOption 2: SQS\nMoney is short.", "- Redis\n- SQS\nMoney is short."),
            ("1. Redis\n+ fast\n- dear\n2. SQS", "1. Redis\n   - Pro: fast\n   - Con: dear\n2. SQS"),
        ] {
            let facts = "### Facts\n- jobs are lost";
            assert_eq!(
                reader.as_outline(&format!("{facts}\n\n{options}")).text,
                format!("{facts}\n\n{list}")
            );
        }
    }

    #[test]
    fn options_need_no_points_if_they_are_called_options() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let outline = reader.as_outline("Option 1: Redis\nOption 2: SQS\n\nIt is urgent.");
        assert_eq!(outline.text, "- Redis\n- SQS\n\nIt is urgent.");
        let outline = reader.as_outline("Option 1: Redis\n\nA cache.\n\nOption 2: SQS\n\nA queue.");
        assert_eq!(outline.descriptions[1], ("SQS".into(), "A queue.".into()));
        assert_eq!(reader.as_outline("Options:\n### Redis\n### SQS").text, "Options:\n- Redis\n- SQS");
    }

    #[test]
    fn no_jumble_of_outlines_loses_a_word() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let piece = "(Pros:|Con: |Option A: |\n## |\n### |\n```|\\+ |- |  |\\|ø\\|Pro\\|\n\\|-\\|-\\|\n|\\|ø\\|ø\\|\n|ø|ø\\. |\n|\nø\n)";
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
            let Outline { text, descriptions, .. } = reader.as_outline(&context);
            let kept = format!("{text}{descriptions:?}");
            prop_assert!(count(&kept) >= count(&context));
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
            "Redis\nPro: fast\nSQS\nCon: slow\nNATS\n![](a.png)\n- Con: new",
            "Option A: Redis, which we\nalready run.\nOption B: SQS\nOption C: NATS",
            "Redis\nPro: fast",
            "We use Redis.\nPro: fast\n\nWe tried SQS.\nCon: slow",
            "Option A: Redis. Pro: fast.\nOption B: SQS. Con: slow.\n\nOption B is new to us.",
            "```diff\n+ new\n- old\n```",
        ] {
            assert_eq!(reader.as_outline(typed).text, typed);
        }
    }
}
