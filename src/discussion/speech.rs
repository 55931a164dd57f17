//! What a member says in one turn, and the rules that it must keep.
//!
//! A challenge that only agrees is sent back. That check goes by English and Japanese phrases. A final
//! position has at most 500 words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use crate::config::Assets;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::runs::Fault;
use crate::sources::Claim;
use crate::text::{self, Terms};

/// The value of `option` with which a member brings one of its own.
pub(super) const NEW: &str = "new";
const LONGEST_FINAL: usize = 500;

// The fields that each round asks for.
pub(super) const POSITION: &[&str] =
    &["claim", "grounds", "assumptions", "risk", "option", "new_option", "new_option_summary"];
pub(super) const CHALLENGE: &[&str] = &["target", "weakness", "failure_scenario", "alternative", "option"];
pub(super) const SYNTHESIS: &[&str] = &[
    "criticism_accepted",
    "claim",
    "compromise",
    "option",
    "new_option",
    "new_option_summary",
    "reason",
    "changed",
];
pub(super) const FINAL: &[&str] = &[
    "final_position",
    "grounds",
    "non_negotiables",
    "remaining_risks",
    "revisit_when",
    "confidence",
    "option",
];
pub(super) const SELF_CHALLENGE: &[&str] = &["first_claim", "weakness", "failure_scenario", "alternative"];
pub(super) const OBJECTION: &[&str] = &["facts", "weakness", "failure_scenario", "hidden_assumptions"];
/// An answer that leaves these out still passes.
pub(super) const OPTIONAL: &[&str] = &["facts", "unknowns", "new_option_summary"];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "lowercase")]
pub enum Confidence {
    High,
    Medium,
    Low,
}

impl Confidence {
    pub fn label(self) -> Message {
        match self {
            Self::High => msg!(speech_high),
            Self::Medium => msg!(speech_medium),
            Self::Low => msg!(speech_low),
        }
    }
}

/// Each round asks for some of these fields, and its prompt says what they mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Speech {
    // As a model gives them. They are kept as `evidence`, once checked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Claim>,
    // A person's turn is not checked, and has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub evidence: Option<Evidence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(min = 1)))]
    pub unknowns: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub first_claim: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub claim: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1))]
    pub final_position: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(min = 1)))]
    pub grounds: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(min = 1)))]
    pub assumptions: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub risk: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub target: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub weakness: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub failure_scenario: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub alternative: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(min = 1)))]
    pub hidden_assumptions: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub criticism_accepted: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub compromise: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub early_warning: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "bool")]
    pub changed: Option<bool>,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 1000))]
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Confidence")]
    pub confidence: Option<Confidence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(min = 1)))]
    pub non_negotiables: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(min = 1)))]
    pub remaining_risks: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(min = 1, max = 500))]
    pub revisit_when: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub option: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 120))]
    pub new_option: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 600))]
    pub new_option_summary: String,
}

impl Speech {
    /// What was said besides the position, in reading order: each heading with its one text or its list.
    pub fn details(&self) -> Vec<(Message, Vec<Message>)> {
        let one = |text: &str| Vec::from_iter((!text.is_empty()).then(|| Message::verbatim(text)));
        let all = |texts: &[String]| texts.iter().map(Message::verbatim).collect::<Vec<_>>();
        let why = if self.changed == Some(true) { msg!(speech_why_changed) } else { msg!(speech_why_held) };
        let grounds = if self.is_assumed() { msg!(speech_assumed_grounds) } else { msg!(speech_grounds) };
        let parts = [
            (msg!(speech_first_claim), one(&self.first_claim)),
            (msg!(speech_weakness), one(&self.weakness)),
            (msg!(speech_failure_scenario), one(&self.failure_scenario)),
            (msg!(speech_alternative), one(&self.alternative)),
            (msg!(speech_hidden_assumptions), all(&self.hidden_assumptions)),
            (grounds, all(&self.grounds)),
            (msg!(speech_assumptions), all(&self.assumptions)),
            (msg!(speech_risk), one(&self.risk)),
            (msg!(speech_criticism_accepted), one(&self.criticism_accepted)),
            (msg!(speech_compromise), one(&self.compromise)),
            (msg!(speech_early_warning), one(&self.early_warning)),
            (why, one(&self.reason)),
            (msg!(speech_confidence), Vec::from_iter(self.confidence.map(Confidence::label))),
            (msg!(speech_non_negotiables), all(&self.non_negotiables)),
            (msg!(speech_remaining_risks), all(&self.remaining_risks)),
            (msg!(speech_revisit_when), one(&self.revisit_when)),
            (msg!(speech_unknowns), all(&self.unknowns)),
        ];
        parts.into_iter().filter(|(_, texts)| !texts.is_empty()).collect()
    }

    /// As plain lines, for a prompt.
    pub(super) fn text(&self) -> String {
        let leading = [
            (msg!(speech_option), self.option.as_str()),
            (msg!(speech_claim), self.position()),
            (msg!(speech_target), self.target.as_str()),
        ];
        let leading = leading.into_iter().filter(|(_, text)| !text.is_empty());
        let leading = leading.map(|(heading, text)| (heading, vec![Message::verbatim(text)]));
        let lines = leading.chain(self.details()).map(|(heading, texts)| {
            let heading = heading.in_english();
            match &texts.iter().map(Message::in_english).collect::<Vec<_>>()[..] {
                [text] => format!("{heading}: {text}"),
                texts => format!("{heading}:\n- {}", texts.join("\n- ")),
            }
        });
        lines.chain(self.evidence.iter().flat_map(Evidence::lines)).collect::<Vec<_>>().join("\n")
    }

    /// Whether it was checked, and no source bears out any of it.
    pub(super) fn is_assumed(&self) -> bool {
        self.evidence.as_ref().is_some_and(|evidence| !evidence.has_source())
    }

    /// What the team should do. A challenge has none.
    pub fn position(&self) -> &str {
        if self.final_position.is_empty() { &self.claim } else { &self.final_position }
    }

    /// The main point.
    pub fn gist(&self) -> &str {
        if self.position().is_empty() { &self.weakness } else { self.position() }
    }

    /// The same words without the fields that only the advocate is asked for, which would give it away.
    pub(super) fn unmarked(&self) -> Self {
        let mut speech = self.clone();
        speech
            .weakness
            .extend(speech.hidden_assumptions.drain(..).map(|assumption| format!(" {assumption}")));
        speech.claim =
            format!("{} {}", speech.claim, std::mem::take(&mut speech.early_warning)).trim().to_owned();
        speech
    }

    pub(super) fn violations(&self, words: &Words) -> Vec<Fault> {
        let mut found = Vec::new();
        let is_name =
            self.new_option.contains(char::is_alphanumeric) && !self.new_option.contains(['{', '}']);
        if self.option == NEW && !is_name {
            found.push(msg!(speech_unnamed_option, new = NEW).into());
        }
        // A small model can fill a field with the field's own name, or with a bare id.
        for (field, text) in [("claim", &self.claim), ("final_position", &self.final_position)] {
            if !text.is_empty()
                && [field, &self.option].iter().any(|filler| filler.eq_ignore_ascii_case(text.trim()))
            {
                found.push(Fault::at(field, msg!(speech_filler, field)));
            }
        }
        for (field, text) in [("weakness", &self.weakness), ("failure_scenario", &self.failure_scenario)] {
            if !text.is_empty() && words.merely_agrees(text) {
                found.push(Fault::at(field, msg!(speech_only_agrees, field)));
            }
        }
        let all = [&self.grounds, &self.non_negotiables, &self.remaining_risks].into_iter().flatten();
        let length: usize =
            all.chain([&self.final_position, &self.revisit_when]).map(|text| word_count(text)).sum();
        if !self.final_position.is_empty() && length > LONGEST_FINAL {
            found.push(msg!(speech_too_long, length, most = LONGEST_FINAL).into());
        }
        found
    }
}

/// Two Japanese characters count as one word.
fn word_count(text: &str) -> usize {
    let words = text
        .split(|c: char| c.is_whitespace() || text::is_cjk(c))
        .filter(|word| word.contains(char::is_alphanumeric));
    words.count() + text.chars().filter(|c| text::is_cjk(*c)).count() / 2
}

/// How agreement and criticism are worded.
#[derive(Deserialize)]
pub(super) struct Words {
    nothing: Vec<String>,
    agreement: Vec<String>,
    criticism: Vec<String>,
}

impl Words {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml("data/discussion/words.yaml")
    }

    fn merely_agrees(&self, said: &str) -> bool {
        let said = text::fold(said).replace('’', "'");
        let bare = said.trim_matches(|c: char| !c.is_alphanumeric());
        let is_empty = Terms::of(bare).iter().next().is_none() && !bare.contains(text::is_cjk);
        if is_empty || self.nothing.iter().any(|word| word == bare) {
            return true;
        }
        let agreements: Vec<_> =
            self.agreement.iter().filter(|phrase| text::mentions(&said, phrase)).collect();
        // "No risk" must not pass for naming a risk.
        let rest = agreements.iter().fold(said.clone(), |rest, phrase| rest.replace(*phrase, " "));
        !agreements.is_empty() && !self.criticism.iter().any(|word| text::mentions(&rest, word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agreement_is_told_from_criticism() {
        let words = Words::load(&Assets::default()).unwrap();
        for said in [
            "None.",
            "N/A",
            "...",
            "I agree with Peer 1. It is the best choice.",
            "I see no risk here",
            "全面的に賛成です。",
            "特になし",
        ] {
            assert!(words.merely_agrees(said), "{said}");
        }
        for said in [
            "I agree on cost, but the index will not fit.",
            "I disagree: nobody can run it.",
            "None of us knows Redis.",
            "賛成ですが、障害時に復旧できません。",
            "運用できる人がいない",
        ] {
            assert!(!words.merely_agrees(said), "{said}");
        }
    }

    #[test]
    fn filler_is_not_a_position() {
        let words = Words::load(&Assets::default()).unwrap();
        let faults = |[claim, option, new_option]: [&str; 3]| {
            let (claim, option, new_option) = (claim.into(), option.into(), new_option.into());
            Speech { claim, option, new_option, ..Speech::default() }.violations(&words).len()
        };
        assert_eq!(
            [["claim", "A", ""], ["A", "A", ""], ["Use SQS.", NEW, "{\"name\": 1}"]].map(faults),
            [1; 3]
        );
        assert_eq!(faults(["Use SQS.", NEW, "SQS"]), 0);
    }

    #[test]
    fn a_final_position_has_a_length_in_either_language() {
        let words = Words::load(&Assets::default()).unwrap();
        let faults =
            |text: String| Speech { final_position: text, ..Speech::default() }.violations(&words).len();
        assert_eq!([faults("word ".repeat(500)), faults("word ".repeat(501))], [0, 1]);
        assert_eq!([faults("検索".repeat(500)), faults("検索".repeat(501))], [0, 1]);
    }
}
