//! Ends a context with its question, which is a statement in a folder whose records ask none.

use std::sync::LazyLock;

use regex::Regex;

use super::Layout;
use crate::text::{RecordLanguage, pattern};

/// "Which queue should we use?" and "Should we shard?"
static ASKS_WHAT_TO_DO: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?<asked>(?:How|Where|When|What|Which)(?: [^,.?]+?)??) (?:should|shall|do|will) we|(?:Should|Shall) we) (?<deed>[a-z][^?]*)\?$",
    )
});
/// With one of these verbs, "do we" asks how things are.
const STATES: [&str; 6] = ["have", "need", "know", "want", "think", "not"];
const POLITE_ENDINGS: [&str; 4] = ["すか", "しょうか", "です。", "ます。"];

impl Layout<'_> {
    /// `context` with a question after it.
    pub fn with_question(&self, context: &str, question: &str) -> String {
        let language = self.likely(RecordLanguage::of(&format!("{question} {context}")));
        let phrase = &self.phrasebook.of(language).to_decide;
        let is_stated = self.style.asks_no_questions && !phrase.is_empty();
        let sentence = match to_decide(question, context, language) {
            Some(matter) if is_stated => phrase.replacen("{}", &matter, 1),
            _ => question.to_owned(),
        };
        format!("{context}\n\n{}", language.closed(&sentence)).trim().to_owned()
    }
}

/// The question as it goes on after "We need to decide", if it has a shape that can.
fn to_decide(question: &str, context: &str, language: RecordLanguage) -> Option<String> {
    if language == RecordLanguage::Japanese {
        let question = question.trim_end_matches(['?', '？']);
        let is_polite =
            POLITE_ENDINGS.iter().any(|ending| question.ends_with(ending) || context.contains(ending));
        return (question.ends_with('か') && !is_polite && !question.contains('。'))
            .then(|| question.to_owned());
    }
    let found = ASKS_WHAT_TO_DO.captures(question)?;
    let deed = &found["deed"];
    let verb = deed.split(' ').next().unwrap_or_default();
    // "Should we shard, or should we wait?" is two questions.
    if STATES.contains(&verb) || deed.contains(" we ") {
        return None;
    }
    let asked = found.name("asked").map_or("whether", |asked| asked.as_str());
    Some(format!("{} to {deed}", crate::text::without_capital(asked)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_about_what_to_do_can_be_stated() {
        let english = |question| to_decide(question, "", RecordLanguage::English);
        for (question, matter) in [
            ("How should we mark old records?", "how to mark old records"),
            ("Which AWS queue do we use for mail?", "which AWS queue to use for mail"),
            ("Should we shard above 10 GB?", "whether to shard above 10 GB"),
        ] {
            assert_eq!(english(question).as_deref(), Some(matter));
        }
        for question in
            ["Is Redis enough?", "What do we need?", "Do we shard?", "Should we shard, or should we wait?"]
        {
            assert_eq!(english(question), None, "{question}");
        }
        let japanese = |question, context| to_decide(question, context, RecordLanguage::Japanese);
        assert_eq!(japanese("どこに置くか？", "遅い。").as_deref(), Some("どこに置くか"));
        assert_eq!(japanese("どこに置きますか", "遅い。"), None);
        assert_eq!(japanese("どこに置くか", "遅いです。"), None);
    }
}
