//! Reads which alternatives a node's title, context and notes list.

use super::alternatives::{Grammar, Named};
use super::cues::Cues;
use super::phrase::{groups, trim, unbulleted, without_asides};
use crate::config::Assets;
use crate::desk::{ListItem, Pattern};
use crate::error::Result;
use crate::text;

pub struct Reader {
    pub grammar: Grammar,
    pub cues: Cues,
}

impl Reader {
    pub fn load(assets: &Assets) -> Result<Self> {
        Ok(Self {
            grammar: assets.yaml("data/advisor/alternatives.yaml")?,
            cues: assets.yaml("data/advisor/cues.yaml")?,
        })
    }

    /// What the title and the context name between them.
    pub fn alternatives(&self, title: &str, context: &str) -> Option<Named> {
        let announced = self.announced(context);
        match self.grammar.named(title) {
            Some(Named::Several(mut names)) => {
                announced.into_iter().for_each(|name| add(&mut names, name));
                Some(Named::Several(names))
            }
            _ if announced.len() > 1 => Some(Named::Several(announced)),
            Some(yes_or_no) => Some(yes_or_no),
            None => {
                let choices =
                    text::sentences(context).into_iter().filter(|one| self.grammar.asks.is_match(one));
                let mut named = choices.filter_map(|one| self.grammar.named(unbulleted(one)));
                let listed = || {
                    Some(self.listed(context))
                        .filter(|names| names.len() > 1 && self.grammar.asks.is_match(title))
                };
                listed()
                    .map(Named::Several)
                    .or_else(|| named.find(|named| matches!(named, Named::Several(_))))
            }
        }
    }

    /// Adds and drops alternatives as a note asks.
    pub fn revise(&self, names: &mut Vec<String>, note: &str) {
        for sentence in text::sentences(note) {
            let captured = |pattern: &Pattern| groups(&pattern.captures(sentence)?).next();
            if let Some(dropped) = captured(&self.grammar.drops) {
                names.retain(|name| !text::mentions(&text::fold(dropped), &text::fold(name)));
            } else if let Some(Named::Several(more)) =
                self.grammar.named(captured(&self.grammar.adds).unwrap_or(sentence))
            {
                more.into_iter().for_each(|name| add(names, name));
            } else if let Some(name) = captured(&self.grammar.adds).map(trim) {
                // "Consider the cost" names a criterion.
                if !self.cues.criteria.iter().any(|topic| topic.when.is_match(name)) {
                    add(names, name.to_owned());
                }
            }
        }
    }

    /// Those that the context calls options, by a heading or a label.
    fn announced(&self, context: &str) -> Vec<String> {
        let lines: Vec<&str> = context.lines().collect();
        let mut names = Vec::new();
        for (at, line) in lines.iter().map(|line| unbulleted(line)).enumerate() {
            if self.grammar.labelled.is_match(line) {
                names.extend(self.name_in(line));
                continue;
            }
            for sentence in text::sentences(line) {
                let Some(heading) = self.grammar.options_heading.find(sentence) else { continue };
                let inline = self.grammar.enumerated(&sentence[heading.end()..]);
                names.extend(inline.unwrap_or_else(|| self.items(&lines[at + 1..], lines[at])));
            }
        }
        let mut distinct = Vec::new();
        for name in names {
            if !distinct.iter().any(|other: &String| text::fold(other) == text::fold(&name)) {
                distinct.push(name);
            }
        }
        distinct
    }

    /// The first list that is neither a checklist nor headed as something else.
    fn listed(&self, context: &str) -> Vec<String> {
        let lines: Vec<&str> = context.lines().filter(|line| !line.trim().is_empty()).collect();
        let opens = |&at: &usize| {
            let above = at.checked_sub(1).map_or("", |above| lines[above]);
            let is_other =
                self.grammar.other_heading.is_match(above) && !above.trim_end().ends_with(['.', '。']);
            ListItem::parse(lines[at]).is_some_and(|item| item.status.is_none())
                && ListItem::parse(above).is_none()
                && !is_other
        };
        let names = (0..lines.len()).find(opens).map(|at| self.items(&lines[at..], "")).unwrap_or_default();
        // Whole statements are notes, not names.
        let is_statement = |name: &String| {
            name.split(' ').count() > 6 || name.contains(['は', 'が']) || self.cues.continues.is_match(name)
        };
        if names.iter().any(is_statement) { Vec::new() } else { names }
    }

    /// The names in the outermost items of the list that these lines open with.
    fn items(&self, lines: &[&str], heading: &str) -> Vec<String> {
        let floor = ListItem::parse(heading).map(|item| item.indent);
        let lines = lines.iter().filter(|line| !line.trim().is_empty());
        let list =
            lines.take_while(|line| ListItem::parse(line).is_some() || line.starts_with(char::is_whitespace));
        let items: Vec<_> = list
            .filter_map(|line| ListItem::parse(line))
            .take_while(|item| Some(item.indent) > floor)
            .collect();
        let outermost = items.iter().filter(|item| item.indent <= items[0].indent);
        outermost.filter_map(|item| self.name_in(item.text)).collect()
    }

    fn name_in(&self, item: &str) -> Option<String> {
        let name = without_asides(self.split_item(item).0);
        let name = text::truncate(trim(&name), 80).into_owned();
        (name.contains(char::is_alphanumeric) && !self.grammar.filler.is_match(&name)).then_some(name)
    }

    /// `Option A: Redis - fast` is a name and a remark.
    pub fn split_item<'a>(&self, item: &'a str) -> (&'a str, &'a str) {
        let item = self.grammar.labelled.find(item).map_or(item, |label| &item[label.end()..]);
        let item = item.trim_start_matches(['#', ' ']);
        self.cues.name_end.find(item).map_or((item, ""), |end| (&item[..end.start()], &item[end.end()..]))
    }
}

/// Adds a name unless one that is there already means the same.
fn add(names: &mut Vec<String>, name: String) {
    let overlaps = |other: &String| {
        let one = text::fold(&name);
        let other = text::fold(other);
        text::mentions(&one, &other) || text::mentions(&other, &one)
    };
    if !names.iter().any(overlaps) {
        names.push(name);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::*;

    #[test]
    fn no_jumble_of_cues_panics_or_yields_words_that_were_not_there() {
        let reader = Reader::load(&Assets::default()).unwrap();
        let piece = "( or | vs |, |: |\\?|\\(|\\)|Use |in |for |É|İ|Redis|go |but |か|と|、|は|を|のどれ|にする|認証|\n|\n- |\n  ・|Options:|案A：|Pros:| )";
        let jumble = proptest::string::string_regex(&format!("{piece}{{0,12}}")).unwrap().boxed();
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            cases: 1000,
            ..Default::default()
        };
        let checked = TestRunner::new(config).run(&(jumble.clone(), jumble), |(title, context)| {
            if let Some(Named::Several(mut names)) = reader.alternatives(&title, &context) {
                prop_assert!(names.len() > 1);
                reader.revise(&mut names, &title);
                for one in reader.weigh(&names, &context) {
                    for remark in [one.pros, one.cons, one.risks, one.facts].concat() {
                        prop_assert!(text::fold(&context).contains(&text::fold(&remark)), "{remark}");
                    }
                }
            }
            Ok(())
        });
        checked.unwrap();
    }
}
