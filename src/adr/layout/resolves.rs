//! Tells the sentences of someone's notes that decide something from those around them.

use super::choice::{ARTICLES, PREPOSITIONS};
use super::phrases::Phrasebook;
use crate::text::{self, keywords};

const MODALS: [&str; 3] = ["will", "should", "shall"];
const PAST_DECISIONS: [&str; 4] = ["we decided", "we chose", "we agreed", "ことにした"];
const JAPANESE_DEEDS: [&str; 4] = ["する。", "します。", "しない。", "しません。"];

impl Phrasebook {
    /// Whether a sentence with the words of a decision tells of an earlier one, or of what will befall the team.
    pub fn only_reports(&self, sentence: &str) -> bool {
        let folded = text::fold(sentence);
        let opens_with_record = ["in adr", "adr"].iter().any(|opening| folded.starts_with(opening));
        let is_past = PAST_DECISIONS.iter().any(|verb| folded.contains(verb));
        (opens_with_record && is_past) || self.words.reports.is_in(sentence)
    }

    /// Whether a sentence may be the decision that `title` names, though it has none of the usual words.
    pub fn may_decide(&self, sentence: &str, title: &str) -> bool {
        let stems = keywords::stems(sentence);
        let is_on_topic = keywords::stems(title).keys().any(|stem| stems.contains_key(stem));
        let prescribes =
            MODALS.iter().any(|modal| text::mentions(sentence, modal)) || is_japanese_deed(sentence);
        let resolves = self.is_order(sentence, title) || self.words.resolves.is_in(sentence);
        (resolves || (prescribes && is_on_topic))
            && !self.words.standing.is_in(sentence)
            && !self.words.reports.is_in(sentence)
    }

    /// Whether a sentence after the decision gives more of it, or its limits, and not what comes of it.
    pub fn adds_to_decision(&self, sentence: &str) -> bool {
        (self.words.limits.is_in(sentence) || is_japanese_deed(sentence)) && !self.looks_ahead(sentence)
    }

    /// "Switch to Bun" is an order, while "Build times are long" opens with a noun.
    fn is_order(&self, sentence: &str, title: &str) -> bool {
        let mut words = sentence.split(' ');
        let is_verb = |first: &str| self.is_deed(first) || title.split(' ').next() == Some(first);
        let is_object = |second: &str| {
            ARTICLES.contains(&second)
                || PREPOSITIONS.contains(&second)
                || second.starts_with(char::is_uppercase)
        };
        words.next().is_some_and(is_verb)
            && words.next().is_some_and(is_object)
            && !self.words.verbs.is_in(sentence)
    }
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
        for report in
            ["In ADR 26 we decided to keep them.", "We will lose two engineers.", "ADR-3 で残すことにした。"]
        {
            assert!(PHRASEBOOK.only_reports(report), "{report}");
        }
        for decision in
            ["We decided to replace ADR 26.", "We will keep them.", "方針は ADR-3 に従うことにした。"]
        {
            assert!(!PHRASEBOOK.only_reports(decision), "{decision}");
        }
    }

    #[test]
    fn the_title_shows_a_decision_in_other_words() {
        for (title, sentence, decides) in [
            ("Cap search threads", "Cap the pool at 8 threads.", true),
            ("Quarantine uploads", "Uploads will now go to another bucket.", true),
            ("Quarantine uploads", "The old service will close.", false),
            ("Build less", "Build times are long.", false),
            ("環境変数で指定する", "環境変数を追加する。", true),
            ("環境変数で指定する", "環境変数が衝突する。", false),
        ] {
            assert_eq!(PHRASEBOOK.may_decide(sentence, title), decides, "{sentence}");
        }
    }

    #[test]
    fn a_limit_belongs_to_the_decision_and_an_outlook_does_not() {
        for (sentence, belongs) in [
            ("Plain dates stay valid.", true),
            ("削除はしない。", true),
            ("Relayers will send more, but blocks stay small.", false),
            ("Scans get slower.", false),
        ] {
            assert_eq!(PHRASEBOOK.adds_to_decision(sentence), belongs, "{sentence}");
        }
    }
}
