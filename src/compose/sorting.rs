//! Which passages of someone's notes are the context, the decision and the consequences.
//!
//! gavel proposes that from their wording. It can be wrong, so a person who is there to ask has the last word.

use std::collections::BTreeSet;

use super::passages::{self, Kind, Passage};
use crate::adr::{Document, Part, Phrasebook, Vocabulary};
use crate::advisor;
use crate::config::Assets;
use crate::error::{Result, refuse};
use crate::text;

#[derive(Clone, Debug)]
pub struct Sorting {
    passages: Vec<Passage>,
    /// One for each passage.
    parts: Vec<Part>,
}

impl Sorting {
    pub fn passages(&self) -> impl Iterator<Item = (&str, Part)> {
        self.passages.iter().map(|passage| passage.text.as_str()).zip(self.parts.iter().copied())
    }

    /// Whether anything stands after the first passage of the decision.
    pub fn goes_on_after_decision(&self) -> bool {
        self.positions(Part::Decision).next().is_some_and(|first| first + 1 < self.parts.len())
    }

    /// The numbers of the passages in a part, as a person would type them: "2-4, 6", or "0" for none.
    pub fn numbers(&self, part: Part) -> String {
        let numbers: Vec<usize> = self.positions(part).map(|at| at + 1).collect();
        let run = |run: &[usize]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        let runs: Vec<String> = numbers.chunk_by(|one, next| one + 1 == *next).map(run).collect();
        if runs.is_empty() { "0".to_owned() } else { runs.join(", ") }
    }

    /// Makes the passages with the `typed` numbers the decision. What no longer is that goes with its neighbours.
    pub fn set_decision(&mut self, typed: &str) -> Result<()> {
        let named = self.named(typed)?;
        for (at, part) in self.parts.iter_mut().enumerate() {
            if named.contains(&at) {
                *part = Part::Decision;
            } else if named.first().is_none_or(|first| at < *first) {
                *part = Part::Context;
            } else if *part == Part::Decision {
                *part = Part::Consequences;
            }
        }
        Ok(())
    }

    /// Makes the passages with the `typed` numbers the consequences. What no longer is one becomes context.
    pub fn set_consequences(&mut self, typed: &str) -> Result<()> {
        let named = self.named(typed)?;
        if let Some(first) = self.positions(Part::Decision).next().filter(|first| named.contains(first)) {
            refuse!(compose_sorting_opens_decision, number = first + 1);
        }
        for (at, part) in self.parts.iter_mut().enumerate() {
            if named.contains(&at) {
                *part = Part::Consequences;
            } else if *part == Part::Consequences {
                *part = Part::Context;
            }
        }
        Ok(())
    }

    /// Takes both at once, and all else as the context. A passage that is named in both has been added to one of
    /// them, and goes there.
    pub fn set_both(&mut self, decision: &str, consequences: &str) -> Result<()> {
        let decision = self.named(decision)?;
        let consequences = self.named(consequences)?;
        for (at, part) in self.parts.iter_mut().enumerate() {
            *part = match (decision.contains(&at), consequences.contains(&at)) {
                (true, true) if *part == Part::Decision => Part::Consequences,
                (true, _) => Part::Decision,
                (false, true) => Part::Consequences,
                (false, false) => Part::Context,
            };
        }
        Ok(())
    }

    /// The positions that `typed` names.
    fn named(&self, typed: &str) -> Result<BTreeSet<usize>> {
        let count = self.passages.len();
        let folded =
            text::fold(typed).replace(['~', '〜', 'ー', '–'], "-").replace(" -", "-").replace("- ", "-");
        let mut named = BTreeSet::new();
        for item in text::list(&folded, &[text::COMMAS, &[' ']].concat()).iter().filter(|item| *item != "0") {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            match (first.parse::<usize>(), last.parse::<usize>()) {
                (Ok(first), Ok(last)) if 0 < first && first <= last && last <= count => {
                    named.extend(first - 1..last);
                }
                _ => refuse!(compose_sorting_no_number, typed = item, count),
            }
        }
        Ok(named)
    }

    fn positions(&self, part: Part) -> impl Iterator<Item = usize> {
        (0..self.parts.len()).filter(move |at| self.parts[*at] == part)
    }

    pub(super) fn of_part(&self, part: Part) -> impl Iterator<Item = &Passage> {
        self.positions(part).map(|at| &self.passages[at])
    }

    pub(super) fn text(&self, part: Part) -> String {
        passages::joined(&self.passages, |at| self.parts[at] == part)
    }
}

/// Sorts notes by their wording.
pub(super) struct Sorter<'a> {
    pub assets: &'a Assets,
    pub vocabulary: &'a Vocabulary,
    pub phrasebook: &'a Phrasebook,
    pub title: &'a str,
    /// The person has given the consequences apart from these notes.
    pub has_own_effects: bool,
}

impl Sorter<'_> {
    /// For notes whose `decision` has that label. Only a point with a label of its own, such as "Con:", leaves it.
    pub fn labelled(&self, context: &str, decision: &str) -> Sorting {
        let mut passages = passages::passages(context);
        let first = passages.len();
        passages.extend(passages::passages(decision));
        self.with_decision_from(passages, first)
    }

    /// What stands before the decision is the context. What follows it stays with it or is a consequence, but notes
    /// that open with the decision have their context after it.
    ///
    /// If the sorting `will_be_checked`, a sentence that only repeats the title may be taken for the decision.
    pub fn proposed(&self, notes: &str, will_be_checked: bool) -> Result<Sorting> {
        let passages = passages::passages(notes);
        let first = passages.iter().position(|passage| self.decides(passage));
        let first = first.or_else(|| self.likeliest_decision(notes, &passages, will_be_checked));
        let Some(first) = first else {
            return Ok(Sorting { parts: vec![Part::Context; passages.len()], passages });
        };
        let mut sorting = self.with_decision_from(passages, first);
        if !self.has_own_effects {
            self.sort_what_follows(&mut sorting, first)?;
        }
        if let Some(above) = first.checked_sub(1).filter(|above| sorting.passages[*above].is_heading()) {
            sorting.parts[above] = Part::Decision;
        }
        Ok(sorting)
    }

    fn decides(&self, passage: &Passage) -> bool {
        passage.words().is_some_and(|words| {
            Document::parse(&words, self.vocabulary).announces_decision()
                && !self.phrasebook.only_reports(&words)
                && self.phrasebook.label_of(&words).is_none()
        })
    }

    fn likeliest_decision(&self, notes: &str, passages: &[Passage], will_be_checked: bool) -> Option<usize> {
        let candidate = |(at, passage): (usize, &Passage)| {
            let words = passage.words().filter(|_| !is_led_into(passages, at)).unwrap_or_default();
            if !will_be_checked && !self.phrasebook.is_worded_as_decision(&words, self.title) {
                return String::new();
            }
            let list =
                passages[at + 1..].iter().take_while(|item| passage.leads_in() && item.kind == Kind::Item);
            list.fold(words, |words, item| format!("{words}{}{}", item.gap, item.text))
        };
        let candidates: Vec<String> = passages.iter().enumerate().map(candidate).collect();
        let candidates: Vec<&str> = candidates.iter().map(String::as_str).collect();
        self.phrasebook.likeliest_decision(notes, &candidates, self.title)
    }

    /// All from `first` on is the decision, apart from the points that call themselves good or bad.
    fn with_decision_from(&self, passages: Vec<Passage>, first: usize) -> Sorting {
        let mut parts = vec![Part::Context; passages.len()];
        parts[first..].fill(Part::Decision);
        let first_heading = (first + 1..passages.len()).find(|at| passages[*at].is_heading());
        for (at, passage) in passages.iter().enumerate().skip(first + 1) {
            let Some(words) = passage.words() else { continue };
            // "Pros:" below a heading is about that, which may be another option.
            let is_about_decision = first_heading.is_none_or(|heading| at < heading)
                || ["positive", "negative"].iter().any(|label| text::letters(&words).starts_with(label));
            if !is_about_decision {
                continue;
            }
            let items = || passages[at + 1..].iter().take_while(|next| next.kind == Kind::Item);
            let has_plain_list = || items().next().is_some() && items().all(|item| item.words().is_some());
            if self.phrasebook.role_of_label(&words).is_some() && has_plain_list() {
                parts[at..=at + items().count()].fill(Part::Consequences);
            } else if self.phrasebook.label_of(&words).is_some() {
                parts[at] = Part::Consequences;
            }
        }
        Sorting { passages, parts }
    }

    fn sort_what_follows(&self, Sorting { passages, parts }: &mut Sorting, first: usize) -> Result<()> {
        let phrasebook = self.phrasebook;
        let last = passages.iter().rposition(|passage| self.decides(passage)).unwrap_or(first);
        // Someone who goes on in further paragraphs has put together what belongs together.
        let end = passages.iter().rposition(|passage| !defines_link(passage)).map_or(0, |at| at + 1);
        let closing = (first + 1..end).rfind(|at| passages[*at].opens_paragraph());
        if let Some(closing) = closing.filter(|at| !parts[*at..].contains(&Part::Consequences)) {
            let is_prose = |passage: &Passage| passage.kind == Kind::Sentence && !passage.leads_in();
            if closing > last
                && !passages[closing - 1].is_heading()
                && passages[closing..end].iter().all(is_prose)
                && phrasebook.looks_ahead(&text::one_line(&passages[closing].text))
            {
                parts[closing..end].fill(Part::Consequences);
            }
            return Ok(());
        }

        let is_like_first = |at: &usize| {
            let passage = &passages[*at];
            passage.kind == passages[first].kind && !passage.leads_in() && !is_led_into(passages, *at)
        };
        let open = (closing.unwrap_or(0).max(last + 1)..end).filter(is_like_first);
        let open: Vec<(usize, String)> = open.filter_map(|at| Some((at, passages[at].words()?))).collect();
        let sentences: Vec<&str> = open.iter().map(|(_, words)| words.as_str()).collect();
        let arguments = advisor::noted_arguments(self.assets, &sentences)?;
        for (at, words) in &open {
            let stays = arguments.contains(&words.as_str()) || phrasebook.adds_to_decision(words, self.title);
            if parts[*at] == Part::Decision && !stays {
                let is_context = first == 0 && !phrasebook.looks_ahead(words);
                parts[*at] = if is_context { Part::Context } else { Part::Consequences };
            }
        }
        Ok(())
    }
}

/// Whether the passage `at` is an item of a list that stands under a line with a colon.
fn is_led_into(passages: &[Passage], at: usize) -> bool {
    let above = passages[..at].iter().rfind(|above| above.kind != Kind::Item);
    passages[at].kind == Kind::Item && above.is_some_and(Passage::leads_in)
}

fn defines_link(passage: &Passage) -> bool {
    passage.kind == Kind::Block && passage.text.starts_with('[')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::ProjectConfig;

    fn proposed(notes: &str, will_be_checked: bool) -> Sorting {
        let assets = &Assets::default();
        let sorter = Sorter {
            assets,
            vocabulary: &Vocabulary::load(assets, &ProjectConfig::default()).unwrap(),
            phrasebook: &Phrasebook::load(assets).unwrap(),
            title: "Keep states in a ring",
            has_own_effects: false,
        };
        sorter.proposed(notes, will_be_checked).unwrap()
    }

    fn numbers(sorting: &Sorting) -> [String; 3] {
        [Part::Context, Part::Decision, Part::Consequences].map(|part| sorting.numbers(part))
    }

    #[test]
    fn notes_are_sorted_by_their_wording() {
        for (notes, wanted) in [
            ("It leaks. We will cap it. Old ones are lost.", ["1", "2", "3"]),
            ("- it leaks\n- we will cap it\n- old ones are lost", ["1", "2", "3"]),
            (
                "It leaks. We will cap these:\n- states\n- logs\n\nCons:\n- old ones are lost",
                ["1", "2-4", "5-6"],
            ),
            ("We will cap it. Memory runs out. This loses old ones.", ["2", "1", "3"]),
            ("It leaks.\n\n### Cap\n\nWe will cap it.\n\n### Log\n\nThis will be logged.", ["1", "2-5", "0"]),
            ("It leaks. We will cap it.\n\nLastly, it is ours. Nobody will mind.", ["1", "2-4", "0"]),
            ("For a while we will run both.\n\nWe will cap it.", ["1", "2", "0"]),
            ("We will cap it.\n\n### Log\n\nPros:\n- short\n\nNegative:\n- lossy", ["0", "1-4", "5-6"]),
            ("It leaks. Nobody knows why.", ["1-2", "0", "0"]),
        ] {
            assert_eq!(numbers(&proposed(notes, false)), wanted, "{notes}");
        }
    }

    #[test]
    fn a_mere_likeness_to_the_title_is_only_offered() {
        let notes = "It leaks.\n\nEach client keeps its states and drops the oldest.";
        assert_eq!(numbers(&proposed(notes, true)), ["1", "2", "0"]);
        assert_eq!(numbers(&proposed(notes, false)), ["1-2", "0", "0"]);
    }

    #[test]
    fn a_person_corrects_a_sorting_by_numbers() {
        let mut sorting =
            proposed("It leaks. We will see. A ring it is. Eight slots. Old ones are lost.", true);
        sorting.set_decision("３ー４").unwrap();
        assert_eq!(numbers(&sorting), ["1-2", "3-4", "5"]);
        for wrong in ["3", "6", "5-1", "0-1", "last", "1-99999999999999999999"] {
            assert!(sorting.set_consequences(wrong).is_err(), "{wrong}");
        }
        sorting.set_consequences("2, 0").unwrap();
        assert_eq!(numbers(&sorting), ["1, 5", "3-4", "2"]);
        assert_eq!(sorting.text(Part::Context), "It leaks. Old ones are lost.");
        sorting.set_consequences("4-5").unwrap();
        assert_eq!(numbers(&sorting), ["1-2", "3", "4-5"]);
        sorting.set_both("2, 4", "4-5").unwrap();
        assert_eq!(numbers(&sorting), ["1, 3", "2, 4", "5"]);
        sorting.set_both("2, 4", "4-5").unwrap();
        assert_eq!(numbers(&sorting), ["1, 3", "2", "4-5"]);
    }
}
