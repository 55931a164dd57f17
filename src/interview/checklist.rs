//! Tells from its words whether a text deals with a topic, with no model.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Covered;
use super::topic::Topic;
use crate::adr::{Document, Markup, Sentence, Status, Vocabulary};
use crate::error::Result;
use crate::sources::{Quotation, Reason, Source, Sources, find_quote};
use crate::text::{self, RecordLanguage, Terms};
use crate::workspace::Workspace;

/// In cells. So much background states a problem, in whatever words.
const SHORTEST_BACKGROUND: usize = 60;

/// `data/interview/topics.yaml`.
#[derive(Deserialize)]
pub(super) struct Checklist(BTreeMap<Topic, Words>);

#[derive(Deserialize)]
struct Words {
    #[serde(default)]
    cues: Vec<String>,
    label: BTreeMap<RecordLanguage, String>,
}

impl Checklist {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        workspace.assets.yaml("data/interview/topics.yaml")
    }

    /// An answer says little without its question, so a label stands for that.
    pub fn labelled(&self, topic: Topic, language: RecordLanguage, answer: &str) -> String {
        let labels = self.0.get(&topic).map(|words| &words.label);
        let label = labels.and_then(|labels| labels.get(&language).or(labels.get(&RecordLanguage::English)));
        format!("{}{answer}", label.map_or("", String::as_str))
    }

    /// The topic whose label opens `line`.
    pub fn topic_of(&self, line: &str) -> Option<Topic> {
        let line = text::fold(line.trim_start_matches(['-', '*', ' ']));
        let opens_it = |label: &String| line.starts_with(text::fold(label).trim_end());
        self.0.iter().find(|(_, words)| words.label.values().any(opens_it)).map(|(topic, _)| *topic)
    }

    /// A labelled answer deals with its own topic alone, and a question with none.
    pub fn deals_with(&self, topic: Topic, sentence: &str) -> bool {
        if let Some(labelled) = self.topic_of(sentence) {
            return labelled == topic;
        }
        let folded = text::fold(sentence);
        let mut cues = self.0.get(&topic).into_iter().flat_map(|words| &words.cues);
        !is_question(sentence) && cues.any(|cue| text::mentions(&folded, cue))
    }

    /// Whether these sentences, apart from questions and labelled answers, tell of the background.
    pub fn is_background<'a>(&self, sentences: impl Iterator<Item = &'a str>) -> bool {
        let statements =
            sentences.filter(|sentence| !is_question(sentence) && self.topic_of(sentence).is_none());
        statements.map(text::width).sum::<usize>() >= SHORTEST_BACKGROUND
    }

    /// Those of `topics` that a source answers for the subject with this title.
    pub fn covered_by(
        &self,
        sources: &Sources,
        vocabulary: &Vocabulary,
        title: &str,
        topics: &[Topic],
    ) -> Vec<Covered> {
        let title = Terms::of(title);
        let mut covered: Vec<Covered> = Vec::new();
        for source in sources.items.iter().filter(|source| is_prose_in_force(source)) {
            let sentences = Document::of(&source.path, &source.text, vocabulary).body_sentences();
            let on_subject: Vec<&Sentence> =
                sentences.iter().filter(|sentence| is_on_subject(source, sentence, &title)).collect();
            for &topic in topics.iter().filter(|topic| topic.can_be_in_a_source()) {
                if covered.iter().any(|earlier| earlier.topic == topic) {
                    continue;
                }
                let mut answers = on_subject.iter().filter(|sentence| self.is_answer(topic, sentence));
                let quotation = answers.find_map(|sentence| quotation(source, &sentence.text));
                covered.extend(quotation.map(|quotation| Covered { topic, quotation }));
            }
        }
        covered
    }

    /// By its own words, or by those that it stands under.
    pub fn is_answer(&self, topic: Topic, sentence: &Sentence) -> bool {
        // "Context and Problem Statement" heads whatever a record has, down to a bare question.
        let is_under_heading = sentence.part.is_none() && self.deals_with(topic, &sentence.heading);
        let is_under_it = is_under_heading || self.deals_with(topic, &sentence.introduction);
        let says_something = !is_question(&sentence.text) && !sentence.text.ends_with([':', '：']);
        says_something && (is_under_it || self.deals_with(topic, &sentence.text))
    }
}

fn is_question(sentence: &str) -> bool {
    sentence.trim_end().ends_with(['?', '？'])
}

/// A comment in code that says "must" is no constraint on a decision, and neither is a rejected record.
fn is_prose_in_force(source: &Source) -> bool {
    match &source.record {
        Some(record) => matches!(record.status, Status::Accepted | Status::Proposed),
        None => Markup::is_page(&source.path) || source.path.ends_with(".txt"),
    }
}

/// All of a file that people attached or named is about the subject. A record has a subject of its own.
fn is_on_subject(source: &Source, sentence: &Sentence, title: &Terms) -> bool {
    const SHARED_TERMS: usize = 2;
    let is_chosen_file = source.record.is_none() && source.reason <= Reason::Named;
    is_chosen_file || title.shared(&Terms::of(&sentence.text)).count() >= SHARED_TERMS
}

fn quotation(source: &Source, sentence: &str) -> Option<Quotation> {
    let found = find_quote(&source.text, sentence)?;
    Some(Quotation {
        source: source.name().to_owned(),
        path: source.path.clone(),
        line: source.text[..found.start].matches('\n').count() + 1,
        text: source.text[found].to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::config::Assets;

    fn checklist() -> Checklist {
        Assets::default().yaml("data/interview/topics.yaml").unwrap()
    }

    #[test]
    fn an_answer_counts_for_its_own_topic_in_every_language() {
        let checklist = checklist();
        for &topic in checklist.0.keys() {
            for &language in RecordLanguage::VARIANTS {
                let answer = checklist.labelled(topic, language, "the problem must be fixed?");
                let dealt_with = Topic::VARIANTS.iter().filter(|each| checklist.deals_with(**each, &answer));
                assert_eq!(Vec::from_iter(dealt_with), [&topic], "{answer}");
            }
        }
    }

    #[test]
    fn a_question_answers_nothing() {
        let checklist = checklist();
        assert!(checklist.deals_with(Topic::Inaction, "このままでは月末に容量が尽きます。"));
        assert!(checklist.deals_with(Topic::Inaction, "If we do nothing, the disk fills up."));
        assert!(!checklist.deals_with(Topic::Inaction, "What if we do nothing?"));
    }
}
