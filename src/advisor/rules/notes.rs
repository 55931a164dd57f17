//! Reads a node's context: which alternatives it lists, and what it says for and against each.

use serde::{Deserialize, Serialize};

use super::alternatives::{Grammar, Named, capitalised, groups, trim, without_asides};
use super::finder::Finder;
use crate::config::Assets;
use crate::desk::{ListItem, Pattern};
use crate::error::Result;
use crate::text;

/// The patterns of `data/advisor/cues.yaml`, which explains them.
#[derive(Deserialize)]
pub struct Cues {
    labels: Vec<Cue>,
    leanings: Vec<Cue>,
    turn: Pattern,
    continues: Pattern,
    subjectless: Pattern,
    than: Pattern,
    name_end: Pattern,
    pub unknown: Pattern,
    pub placeholder: Pattern,
    pub wants_wording: Pattern,
    pub wording_subject: Pattern,
    pub request: Pattern,
    pub criteria: Vec<Topic>,
}

#[derive(Deserialize)]
struct Cue {
    is: Leaning,
    when: Pattern,
}

#[derive(Deserialize)]
pub struct Topic {
    pub key: String,
    pub when: Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Leaning {
    Pro,
    Con,
    Risk,
    Unknown,
}

/// An alternative, with the user's own words about it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Alternative {
    pub name: String,
    pub pros: Vec<String>,
    pub cons: Vec<String>,
    pub risks: Vec<String>,
    pub unknowns: Vec<String>,
    pub facts: Vec<String>,
}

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
    fn split_item<'a>(&self, item: &'a str) -> (&'a str, &'a str) {
        let item = self.grammar.labelled.find(item).map_or(item, |label| &item[label.end()..]);
        let item = item.trim_start_matches(['#', ' ']);
        self.cues.name_end.find(item).map_or((item, ""), |end| (&item[..end.start()], &item[end.end()..]))
    }

    /// Hands each remark to the alternative that it is about.
    pub fn weigh(&self, names: &[String], notes: &str) -> Vec<Alternative> {
        let finder = Finder::new(names);
        let mut all: Vec<_> =
            names.iter().map(|name| Alternative { name: name.clone(), ..Alternative::default() }).collect();
        // The alternative whose item or heading we are under, and the indent of that item.
        let mut owner: Option<(usize, Option<usize>)> = None;
        let (mut label, mut previous) = (None, None);
        for line in notes.lines() {
            let item = ListItem::parse(line);
            let mut rest = unbulleted(line);
            let is_outside = |indent: Option<usize>| match item {
                Some(item) => Some(item.indent) <= indent,
                None => !line.starts_with(char::is_whitespace) && (indent.is_some() || rest.is_empty()),
            };
            owner = owner.filter(|&(_, indent)| !is_outside(indent));
            let (head, remark) = self.split_item(rest);
            if let Some(at) = finder.exactly(head) {
                (owner, label) = (Some((at, item.map(|item| item.indent))), None);
                rest = remark.trim_end_matches([')', '）']);
            }
            label = label.filter(|_| item.is_some());
            for (nth, sentence) in text::sentences(rest).into_iter().enumerate() {
                let labelled =
                    self.cues.labels.iter().find_map(|cue| Some((cue.is, cue.when.find(sentence)?.end())));
                let sentence = labelled.map_or(sentence, |(_, end)| &sentence[end..]);
                let leaning = labelled.map(|(is, _)| is).or(label);
                let goes_on = self.cues.continues.is_match(sentence)
                    || nth > 0 && self.cues.subjectless.is_match(sentence);
                let inherited = previous.filter(|_| goes_on);
                previous = self.hand_out(
                    sentence,
                    leaning,
                    owner.map(|(at, _)| at).or(inherited),
                    &finder,
                    &mut all,
                );
            }
            // "Pros:" on a line of its own holds for the list below it.
            let alone = |cue: &&Cue| cue.when.find(rest).is_some_and(|found| found.end() == rest.len());
            label = self.cues.labels.iter().find(alone).map(|cue| cue.is).or(label);
        }
        all
    }

    /// Files the clauses of one sentence, and gives the alternative that it ended on.
    fn hand_out(
        &self,
        sentence: &str,
        label: Option<Leaning>,
        mut about: Option<usize>,
        finder: &Finder,
        all: &mut [Alternative],
    ) -> Option<usize> {
        if self.cues.placeholder.is_match(sentence)
            || self.grammar.adds.is_match(sentence) && sentence.len() < 40 && about.is_none()
        {
            return finder.all_in(sentence).first().copied();
        }
        let mut before = None;
        for clause in self.clauses(sentence) {
            // In "faster than Postgres", Postgres is only the yardstick.
            about = match finder.all_in(&self.cues.than.replace_all(clause, " "))[..] {
                [] => about,
                [one] => Some(one),
                _ => None,
            };
            let Some(alternative) = about.map(|at| &mut all[at]) else { continue };
            let said = text::fold(clause).replace(&text::fold(&alternative.name), " ");
            let cue = || self.cues.leanings.iter().find(|cue| cue.when.is_match(&said)).map(|cue| cue.is);
            let is_unknown = self.cues.unknown.is_match(clause).then_some(Leaning::Unknown);
            // What follows "but" weighs against what came before it, even with no cue of its own.
            let contrast = match before.filter(|(same, _)| *same == about && !sentence.contains(';')) {
                Some((_, Leaning::Pro)) => Some(Leaning::Con),
                Some((_, Leaning::Con | Leaning::Risk)) => Some(Leaning::Pro),
                _ => None,
            };
            let leaning = label.or(is_unknown).or_else(cue).or(contrast);
            before = leaning.map(|leaning| (about, leaning));
            let list = match leaning {
                Some(Leaning::Pro) => &mut alternative.pros,
                Some(Leaning::Con) => &mut alternative.cons,
                Some(Leaning::Risk) => &mut alternative.risks,
                Some(Leaning::Unknown) => &mut alternative.unknowns,
                None => &mut alternative.facts,
            };
            let remark = capitalised(clause.trim().trim_end_matches(['.', '。', ',', '、']));
            if said.contains(char::is_alphanumeric) && !list.contains(&remark) {
                list.push(remark);
            }
        }
        about
    }

    fn clauses<'a>(&self, sentence: &'a str) -> Vec<&'a str> {
        let (mut clauses, mut start) = (Vec::new(), 0);
        for turn in self.cues.turn.captures_iter(sentence) {
            let (whole, kept) = (turn.get_match(), turn.name("keep").map_or(0, |kept| kept.len()));
            clauses.extend(sentence.get(start..whole.start() + kept));
            start = whole.end();
        }
        clauses.push(&sentence[start..]);
        clauses
    }
}

pub fn unbulleted(line: &str) -> &str {
    ListItem::parse(line).map_or(line.trim(), |item| item.text)
}

/// Adds a name unless one that is there already means the same.
fn add(names: &mut Vec<String>, name: String) {
    let overlaps = |other: &String| {
        let (one, other) = (text::fold(&name), text::fold(other));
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
    fn what_follows_but_takes_the_other_side() {
        let notes = "The CDN is cheap, but purging a price takes a minute.";
        let cdn =
            Reader::load(&Assets::default()).unwrap().weigh(&["CDN".into(), "Redis".into()], notes).remove(0);
        assert_eq!(
            (cdn.pros, cdn.cons),
            (vec!["The CDN is cheap".to_owned()], vec!["Purging a price takes a minute".to_owned()])
        );
    }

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
