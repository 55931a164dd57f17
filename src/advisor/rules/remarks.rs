//! Sorts what a node's context says for and against each alternative.

use serde::Serialize;

use super::cues::{Cue, Leaning};
use super::finder::Finder;
use super::headings::level_of;
use super::notes::Reader;
use super::phrase::{capitalised, unbulleted, without_code};
use crate::adr::ARTICLES;
use crate::desk::ListItem;
use crate::text;

/// An alternative, with the user's own words about it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Alternative {
    pub name: String,
    pub pros: Vec<String>,
    pub cons: Vec<String>,
    pub risks: Vec<String>,
    pub unknowns: Vec<String>,
    pub facts: Vec<String>,
    /// The pros, cons and risks that the user called so. The others are sorted by cue words.
    pub labelled: Vec<String>,
}

impl Reader {
    /// Hands each remark to the alternative that it is about.
    pub fn weigh(&self, names: &[String], notes: &str) -> Vec<Alternative> {
        let finder = Finder::new(names);
        let mut all: Vec<_> =
            names.iter().map(|name| Alternative { name: name.clone(), ..Alternative::default() }).collect();
        // The alternative whose item or heading we are under, and the indent of that item.
        let mut owner: Option<(usize, Option<usize>)> = None;
        // The label that stood on a line of its own, and the indent of that item.
        let mut label: Option<(Leaning, Option<usize>)> = None;
        // The alternative that the last heading names. A labelled point is its own, even after a blank line.
        let mut headed = None;
        let mut previous = None;
        for line in notes.lines() {
            let item = ListItem::parse(line);
            let mut rest = unbulleted(line);
            let is_outside = |indent: Option<usize>| match item {
                Some(item) => Some(item.indent) <= indent,
                None => !line.starts_with(char::is_whitespace) && (indent.is_some() || rest.is_empty()),
            };
            owner = owner.filter(|&(_, indent)| !is_outside(indent));
            let whole =
                Some(self.split_after_commas(rest)).filter(|(name, _)| finder.exactly(name).is_some());
            let (head, remark) = whole.unwrap_or_else(|| self.split_item(rest));
            // What speaks for "Redis" does not speak for "Drop Redis".
            let takes_it = |(_, verb): &(usize, &str)| !self.grammar.notes.turns_away.is_match(verb);
            let is_outermost = item.is_some() && owner.is_none();
            let by_ending =
                || finder.ending_in(head).filter(|_| is_outermost).filter(takes_it).map(|(at, _)| at);
            if let Some(at) = finder.exactly(head).or_else(by_ending) {
                owner = Some((at, item.map(|item| item.indent)));
                label = None;
                rest = remark.trim_end_matches([')', '）']);
            }
            if level_of(line).is_some() && self.bare_label(line).is_none() {
                headed = finder.exactly(head);
            }
            label = label.filter(|&(_, indent)| item.is_some_and(|item| Some(item.indent) > indent));
            for (nth, sentence) in text::sentences(rest).into_iter().enumerate() {
                let labelled =
                    self.cues.labels.iter().find_map(|cue| Some((cue.is, cue.when.find(sentence)?.end())));
                let sentence = labelled.map_or(sentence, |(_, end)| &sentence[end..]);
                let leaning = labelled.map(|(is, _)| is).or(label.map(|(is, _)| is));
                let goes_on = self.cues.continues.is_match(sentence)
                    || nth > 0 && self.cues.subjectless.is_match(sentence);
                let inherited = if goes_on { previous } else { None };
                let is_in_item = owner.is_some_and(|(_, indent)| indent.is_some());
                previous = self.hand_out(
                    sentence,
                    leaning,
                    owner.map(|(at, _)| at).or(leaning.and(headed)).or(inherited),
                    is_in_item,
                    &finder,
                    &mut all,
                );
            }
            // "Pros:" on a line of its own holds for the list below it.
            let alone = |cue: &&Cue| cue.when.find(rest).is_some_and(|found| found.end() == rest.len());
            label = self
                .cues
                .labels
                .iter()
                .find(alone)
                .map(|cue| (cue.is, item.map(|item| item.indent)))
                .or(label);
        }
        all
    }

    /// Files the clauses of one sentence, and gives the alternative that it ended on.
    fn hand_out(
        &self,
        sentence: &str,
        label: Option<Leaning>,
        mut about: Option<usize>,
        is_in_item: bool,
        finder: &Finder,
        all: &mut [Alternative],
    ) -> Option<usize> {
        let is_placeholder = self.cues.placeholder.is_match(&without_code(sentence));
        let is_request = self.grammar.adds.is_match(sentence) && sentence.len() < 40 && about.is_none();
        if is_placeholder || is_request {
            return finder.all_in(sentence).first().copied();
        }
        let mut before = None;
        // A label holds for the whole sentence, and for the alternative that it stands under.
        let clauses = if label.is_some() { vec![sentence] } else { self.clauses(sentence) };
        for clause in clauses {
            // In "faster than Postgres", Postgres is only the yardstick.
            about = match finder.all_in(&self.cues.than.replace_all(clause, " "))[..] {
                _ if label.is_some() && about.is_some() => about,
                [] => about,
                // In "- Valkey: a cheap fork of Redis", only the clause's subject could be another alternative.
                [one] if is_in_item && !opens_with(clause, &all[one].name) => about,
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
            let words = clause.trim().trim_end_matches(['.', '。', ',', '、']);
            let remark = if words.contains(text::is_cjk) { words.to_owned() } else { capitalised(words) };
            if said.contains(char::is_alphanumeric) && !list.contains(&remark) {
                list.push(remark.clone());
            }
            if label.is_some() {
                alternative.labelled.push(remark);
            }
        }
        about
    }

    fn clauses<'a>(&self, sentence: &'a str) -> Vec<&'a str> {
        let mut clauses = Vec::new();
        let mut start = 0;
        for turn in self.cues.turn.captures_iter(sentence) {
            let whole = turn.get_match();
            let kept = turn.name("keep").map_or(0, |kept| kept.len());
            clauses.extend(sentence.get(start..whole.start() + kept));
            start = whole.end();
        }
        clauses.push(&sentence[start..]);
        clauses
    }
}

/// Whether `name` comes first in a clause, or behind an article.
fn opens_with(clause: &str, name: &str) -> bool {
    let clause = text::fold(clause.trim_start());
    let after_article =
        clause.split_once(' ').filter(|(first, _)| ARTICLES.contains(first)).map(|(_, rest)| rest);
    let mut openings = std::iter::once(clause.as_str()).chain(after_article);
    openings.any(|opening| text::letters(opening).starts_with(&text::letters(name)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    #[test]
    fn a_remark_in_an_item_is_about_that_item_unless_it_opens_with_another() {
        let notes = "- Redis\n- Valkey: a cheap fork of Redis. Redis is expensive.";
        let all = Reader::load(&Assets::default()).unwrap().weigh(&["Redis".into(), "Valkey".into()], notes);
        assert_eq!(all[1].pros, ["A cheap fork of Redis"]);
        assert!(all[0].pros.is_empty());
        assert_eq!(all[0].cons, ["Redis is expensive"]);

        let notes = "- Redis\n- Valkey: it is cheap. The Redis cluster is expensive.";
        let all = Reader::load(&Assets::default()).unwrap().weigh(&["Redis".into(), "Valkey".into()], notes);
        assert_eq!(all[0].cons, ["The Redis cluster is expensive"]);
    }

    #[test]
    fn an_item_may_name_an_option_by_its_last_words_unless_that_gives_them_up() {
        let notes = "- Jenkins\n  - Pro: we know it\n- Actions\n  - Con: a rewrite";
        let reader = Reader::load(&Assets::default()).unwrap();
        let all = reader.weigh(&["Keep Jenkins".into(), "Move to Actions".into()], notes);
        assert_eq!(all[0].pros, ["We know it"]);
        assert_eq!(all[1].cons, ["A rewrite"]);
        assert!(reader.weigh(&["Drop Jenkins".into(), "Wait".into()], notes)[0].pros.is_empty());
    }

    #[test]
    fn a_labelled_point_belongs_to_the_heading_above_it() {
        let notes = "### Option A: Redis\n\nUnlike option B.\n\nPro: faster than SQS\n\nCon: SQS is cheaper";
        let all = Reader::load(&Assets::default()).unwrap().weigh(&["Redis".into(), "SQS".into()], notes);
        assert_eq!(all[0].labelled, ["Faster than SQS", "SQS is cheaper"]);
    }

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
}
