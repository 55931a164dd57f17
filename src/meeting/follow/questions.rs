//! A question worth asking, and the choice of the few that are asked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::meeting::{Time, Transcript};
use crate::message::{Message, msg};
use crate::text::Terms;

/// How many the rules, and how many a model, may ask as soon as the meeting begins.
const FIRST_FROM_RULES: usize = 5;
const FIRST_FROM_MODEL: usize = 4;
/// After those, each may ask one more for so many utterances, which is about eight minutes.
const UTTERANCES_EACH: usize = 100;
/// In utterances: how long the rules wait before they ask another question of the same kind.
const SAME_KIND_AFTER: usize = 12;
/// In utterances: when the talk has left a question behind.
const LAPSES_AFTER: usize = 60;
/// Two subjects are one when they share this much of the shorter one's words.
const SAME_SUBJECT: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Assumption,
    MissingOption,
    NoOwnerOrDate,
    NoObjection,
    Clash,
}

impl QuestionKind {
    pub fn label(self) -> Message {
        match self {
            Self::Assumption => msg!(conference_kind_assumption),
            Self::MissingOption => msg!(conference_kind_missing_option),
            Self::NoOwnerOrDate => msg!(conference_kind_no_owner_or_date),
            Self::NoObjection => msg!(conference_kind_no_objection),
            Self::Clash => msg!(conference_kind_clash),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Question {
    pub kind: QuestionKind,
    /// In the meeting's language, to be read aloud.
    pub text: String,
    /// The words that prompted it: a part of that utterance's text.
    pub quote: String,
    pub speaker: Option<String>,
    pub at: Option<Time>,
    /// For a clash, the record's path.
    pub record: Option<String>,
    /// `None` where the rules asked it.
    pub model: Option<String>,
    #[serde(skip)]
    pub utterance: usize,
    /// What it is about, without the wording that the rules give every question of its kind.
    #[serde(skip)]
    pub(super) subject: String,
    #[serde(skip)]
    pub(super) is_answered: bool,
}

impl Question {
    /// `quote` must be a part of the utterance at `index`.
    pub(super) fn new(
        kind: QuestionKind,
        text: String,
        quote: &str,
        transcript: &Transcript,
        index: usize,
    ) -> Self {
        let said = &transcript.utterances[index];
        Self {
            kind,
            subject: text.clone(),
            text,
            quote: quote.to_owned(),
            speaker: said.speaker.clone(),
            at: said.at,
            record: None,
            model: None,
            utterance: index,
            is_answered: false,
        }
    }

    /// A clash stays until the decision behind it changes.
    pub(super) fn is_open(&self, transcript: &Transcript) -> bool {
        let has_lapsed = self.utterance + LAPSES_AFTER < transcript.utterances.len();
        !self.is_answered && (self.kind == QuestionKind::Clash || !has_lapsed)
    }

    fn has_same_quote(&self, other: &Self) -> bool {
        self.quote.contains(&other.quote) || other.quote.contains(&self.quote)
    }

    /// A model may ask about what the rules have, if its question is of another kind.
    fn repeats(&self, earlier: &Self) -> bool {
        if self.kind == QuestionKind::Clash {
            return self.record == earlier.record;
        }
        let is_comparable = self.kind == earlier.kind || self.model == earlier.model;
        is_comparable && (self.has_same_quote(earlier) || is_same_subject(&self.subject, &earlier.subject))
    }

    fn follows_too_soon(&self, earlier: &Self) -> bool {
        self.model.is_none()
            && self.kind == earlier.kind
            && self.utterance.abs_diff(earlier.utterance) < SAME_KIND_AFTER
    }
}

fn is_same_subject(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(Terms::of);
    let shorter = one.iter().count().min(other.iter().count());
    shorter > 0 && one.shared(&other).count() as f64 >= SAME_SUBJECT * shorter as f64
}

/// Whether a model, or else the rules, may ask one more about the utterance at `index`.
pub(super) fn has_room(asked: &[Question], is_from_model: bool, index: usize) -> bool {
    let counts = |question: &&Question| {
        question.kind != QuestionKind::Clash && question.model.is_some() == is_from_model
    };
    let first = if is_from_model { FIRST_FROM_MODEL } else { FIRST_FROM_RULES };
    asked.iter().filter(counts).count() < first + index / UTTERANCES_EACH
}

/// Adds the `candidates` that are new and that there is room for. A clash is always asked, once a record.
pub(super) fn choose(asked: &mut Vec<Question>, candidates: Vec<Question>) {
    for candidate in candidates {
        let is_in_turn = || {
            has_room(asked, candidate.model.is_some(), candidate.utterance)
                && !asked.iter().any(|earlier| candidate.follows_too_soon(earlier))
        };
        let is_wanted = candidate.kind == QuestionKind::Clash || is_in_turn();
        if is_wanted && !asked.iter().any(|earlier| candidate.repeats(earlier)) {
            asked.push(candidate);
        }
    }
}

/// A question of the rules is answered once they no longer find a cause for it.
pub(super) fn close_answered(asked: &mut [Question], candidates: &[Question]) {
    for question in asked.iter_mut().filter(|question| question.model.is_none()) {
        let has_cause = |candidate: &Question| {
            let is_same_clash = candidate.record.is_some() && candidate.record == question.record;
            is_same_clash || (candidate.kind == question.kind && candidate.has_same_quote(question))
        };
        question.is_answered = !candidates.iter().any(has_cause);
    }
}

#[cfg(test)]
mod tests {
    use super::QuestionKind::*;
    use super::*;
    use crate::meeting::Utterance;

    fn about(kind: QuestionKind, subject: &str, index: usize) -> Question {
        let utterances = vec![Utterance::default(); index + 1];
        Question::new(kind, subject.into(), subject, &Transcript { utterances, ..Default::default() }, index)
    }

    fn chosen(candidates: Vec<Question>) -> Vec<usize> {
        let mut asked = Vec::new();
        choose(&mut asked, candidates.clone());
        choose(&mut asked, candidates);
        asked.iter().map(|question| question.utterance).collect()
    }

    #[test]
    fn one_subject_gets_one_question_however_it_is_worded() {
        let candidates = vec![
            about(NoObjection, "Cache product pages in Redis", 0),
            about(MissingOption, "Cache product pages in Redis", 1),
            about(NoObjection, "Use the Redis cache for product pages", 50),
            about(NoObjection, "Send receipts by mail", 51),
        ];
        assert_eq!(chosen(candidates), [0, 51]);
    }

    #[test]
    fn a_long_meeting_gets_few_questions_and_gets_them_to_its_end() {
        let asked = chosen((0..1500).map(|index| about(Assumption, &format!("<{index}>"), index)).collect());
        assert_eq!(asked.len(), 19);
        assert_eq!(asked.last(), Some(&1400));
    }

    #[test]
    fn each_record_that_clashes_is_asked_about_once() {
        let clash =
            |record: &str, index| Question { record: Some(record.into()), ..about(Clash, "it", index) };
        assert_eq!(chosen(vec![clash("a.md", 0), clash("b.md", 1), clash("a.md", 90)]), [0, 1]);
    }
}
