//! What is new in a meeting, for a front that prints each thing once.

use serde::Serialize;

use super::{Conference, Question, Touched};
use crate::meeting::Item;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum News<'a> {
    Record(&'a Touched),
    Item(&'a Item),
    Ask(&'a Question),
}

#[derive(Default)]
pub struct Reported {
    items: Vec<Item>,
    records: Vec<String>,
    questions: usize,
}

impl Reported {
    /// What has not been reported yet, in the order of the talk.
    pub fn news<'a>(&mut self, conference: &'a Conference) -> Vec<News<'a>> {
        let mut news = Vec::new();
        for record in &conference.records {
            if !self.records.contains(&record.path) {
                self.records.push(record.path.clone());
                news.push((record.utterance, News::Record(record)));
            }
        }
        for item in &conference.items {
            if !self.items.iter().any(|known| known.kind == item.kind && known.title == item.title) {
                self.items.push(item.clone());
                news.push((item.utterance, News::Item(item)));
            }
        }
        let asked = &conference.questions[self.questions..];
        news.extend(asked.iter().map(|question| (question.utterance, News::Ask(question))));
        self.questions = conference.questions.len();
        news.sort_by_key(|(utterance, _)| *utterance);
        news.into_iter().map(|(_, news)| news).collect()
    }
}
