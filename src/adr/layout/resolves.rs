//! Tells the sentences of someone's notes that decide something from those around them.

use std::cmp::Reverse;

use super::choice::{ARTICLES, PREPOSITIONS};
use super::phrases::Phrasebook;
use crate::text::{self, keywords};

const MODALS: [&str; 4] = ["will", "should", "shall", "must"];
const PAST_VERBS: [&str; 3] = ["was", "were", "had"];
const PAST_DECISIONS: [&str; 4] = ["we decided", "we chose", "we agreed", "ことにした"];
const CLAUSE_ENDS: [&str; 6] = [",", ";", " and ", " because ", " but ", " so "];
const JAPANESE_DEEDS: [&str; 4] = ["する。", "します。", "しない。", "しません。"];
/// A passage scores one for each word of the title and for a word such as "will", and this much for a resolve.
const RESOLVE: usize = 4;
const LEAST_SCORE: usize = 2;

impl Phrasebook {
    /// Whether a sentence with the words of a decision tells of an earlier one, or of what will befall the team.
    pub fn only_reports(&self, sentence: &str) -> bool {
        let folded = text::fold(sentence);
        let opens_with_record = ["in adr", "adr"].iter().any(|opening| folded.starts_with(opening));
        let is_past = PAST_DECISIONS.iter().any(|verb| folded.contains(verb));
        // In "We will shard, although we will lose joins", only the first clause tells what kind it is.
        let subject =
            ["we will", "we'll"].iter().chain(&PAST_DECISIONS).filter_map(|verb| folded.find(verb)).min();
        let subject = subject.unwrap_or_default();
        let end = CLAUSE_ENDS.iter().filter_map(|end| folded[subject..].find(end)).min();
        let clause = &folded[..end.map_or(folded.len(), |end| subject + end)];
        let before_deed = &clause[..clause[subject..].find(" to ").map_or(clause.len(), |at| subject + at)];
        (is_past && (opens_with_record || self.words.earlier.is_in(before_deed)))
            || self.words.reports.is_in(clause)
    }

    /// Whether a sentence gives an order or states a resolve, though not in the usual words.
    pub fn is_worded_as_decision(&self, sentence: &str, title: &str) -> bool {
        self.is_order(sentence, title) || self.words.resolves.is_in(sentence) || is_japanese_deed(sentence)
    }

    /// Which of the `passages` of `notes` is most likely the decision that `title` names, where none has the usual
    /// words. One that only states something counts if it opens a paragraph, and the first only if it resolves.
    pub fn likeliest_decision(&self, notes: &str, passages: &[&str], title: &str) -> Option<usize> {
        let score = |(at, passage): (usize, &&str)| {
            let folded = text::fold(passage);
            let has_any = |words: &[&str]| words.iter().any(|word| text::mentions(&folded, word));
            let resolves = self.is_order(passage, title) || self.words.resolves.is_in(passage);
            let prescribes = has_any(&MODALS) || is_japanese_deed(passage);
            let describes = self.words.standing.is_in(passage) || (has_any(&PAST_VERBS) && !resolves);
            let is_other = describes || self.words.reports.is_in(passage) || self.label_of(passage).is_some();
            let score =
                shared_words(passage, title) + usize::from(prescribes) + RESOLVE * usize::from(resolves);
            let stands_out = resolves || (prescribes && at > 0) || notes.contains(&format!("\n\n{passage}"));
            (score >= LEAST_SCORE && stands_out && !is_other).then_some((score, Reverse(at)))
        };
        passages.iter().enumerate().filter_map(score).max().map(|(_, Reverse(at))| at)
    }

    /// Whether a sentence after the decision that `title` names gives more of it, and not what comes of it.
    pub fn adds_to_decision(&self, sentence: &str, title: &str) -> bool {
        let repeats_title = shared_words(sentence, title) > keywords::stems(title).len().max(2) / 2;
        let goes_on = ["Instead", "Do not ", "Never ", "代わりに", "その代わり"]
            .iter()
            .any(|opening| sentence.starts_with(opening));
        let adds = repeats_title || self.words.limits.is_in(sentence) || is_japanese_deed(sentence);
        goes_on || (adds && !self.looks_ahead(sentence))
    }

    /// "Switch to Bun" is an order, while "Build times are long" opens with a noun.
    fn is_order(&self, sentence: &str, title: &str) -> bool {
        let mut words = sentence.split(' ');
        let is_verb = |first: &str| self.is_deed(first) || title.split(' ').next() == Some(first);
        let is_object = |second: &str| {
            ARTICLES.contains(&second)
                || PREPOSITIONS.contains(&second)
                || ["up", "all", "every", "only"].contains(&second)
                || second.starts_with(char::is_uppercase)
        };
        words.next().is_some_and(is_verb)
            && words.next().is_some_and(is_object)
            && !self.words.verbs.is_in(sentence)
    }
}

fn shared_words(sentence: &str, title: &str) -> usize {
    let stems = keywords::stems(sentence);
    keywords::stems(title).keys().filter(|stem| stems.contains_key(*stem)).count()
}

/// What the team does has no subject with が, as 「ビルドが失敗する。」 has.
fn is_japanese_deed(sentence: &str) -> bool {
    JAPANESE_DEEDS.iter().any(|ending| sentence.ends_with(ending)) && !sentence.contains('が')
}

#[cfg(test)]
mod tests {
    use crate::adr::tests::PHRASEBOOK;

    #[test]
    fn history_and_misfortune_are_no_decisions() {
        for report in [
            "In ADR 26 we decided to keep them.",
            "We will lose two engineers.",
            "If we wait, we will lose them.",
            "We decided last year to keep them.",
            "ADR-3 で残すことにした。",
        ] {
            assert!(PHRASEBOOK.only_reports(report), "{report}");
        }
        for decision in [
            "We decided to replace ADR 26.",
            "We will keep them.",
            "We will shard, although we will lose joins.",
            "We agreed to support only Linux at first.",
            "方針は ADR-3 に従うことにした。",
        ] {
            assert!(!PHRASEBOOK.only_reports(decision), "{decision}");
        }
    }

    #[test]
    fn the_title_shows_a_decision_in_other_words() {
        for (title, sentence, decides) in [
            ("Cap search threads", "Cap the pool at 8 threads.", true),
            ("Quarantine uploads", "Uploads will now go to another bucket.", true),
            ("Quarantine uploads", "The old service will close.", false),
            ("Keep states in a ring", "\n\nEach client keeps its states and drops the oldest.", true),
            ("Use tabs, not spaces", "People mix tabs and spaces.", false),
            ("Expire payloads", "Late readers will lose payloads.", false),
            ("Retry the rename", "Retry up to five times.", true),
            ("Use Velero", "So we're switching to it.", true),
            ("Build less", "Build times are long.", false),
            ("環境変数で指定する", "環境変数を追加する。", true),
            ("環境変数で指定する", "環境変数が衝突する。", false),
        ] {
            let notes = format!("It is so. {sentence}");
            let found = PHRASEBOOK.likeliest_decision(&notes, &["It is so.", sentence.trim()], title);
            assert_eq!(found.is_some(), decides, "{sentence}");
        }
    }

    #[test]
    fn a_limit_belongs_to_the_decision_and_an_outlook_does_not() {
        for (sentence, belongs) in [
            ("Plain dates stay valid.", true),
            ("削除はしない。", true),
            ("Instead, each key will get eight.", true),
            ("External links move to a weekly job.", true),
            ("Relayers will send more, but blocks stay small.", false),
            ("Scans get slower.", false),
        ] {
            assert_eq!(
                PHRASEBOOK.adds_to_decision(sentence, "Check external links weekly"),
                belongs,
                "{sentence}"
            );
        }
    }
}
