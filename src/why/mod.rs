//! Answers a question from the records: by their words, by their meaning, and in a model's sentences.

mod answer;
mod meaning;

pub use answer::{Answer, answer, resume};

use crate::config::Role;
use crate::corpus::{Corpus, Hit, Ranking, Searcher};
use crate::error::{Result, refuse};
use crate::llm::Engine;
use crate::message::{Message, msg};
use crate::runs::{Progress, Watch};
use crate::text::keywords;
use crate::workspace::Workspace;

/// How many records are given, unless the person asks for another number.
pub const USUAL_LIMIT: usize = 5;

#[derive(Clone)]
pub struct Found {
    pub question: String,
    /// Best first.
    pub hits: Vec<Hit>,
    pub warnings: Vec<Message>,
}

/// The records that answer `question`. If the embedding model fails, words alone rank them.
pub fn find(
    workspace: &Workspace,
    corpus: &Corpus,
    question: &str,
    limit: usize,
    watch: &Watch,
) -> Result<Found> {
    if question.trim().is_empty() {
        refuse!(why_no_question);
    }
    let mut warnings = Vec::new();
    let nearest = match nearest_parts(workspace, corpus, question, watch) {
        Ok(nearest) => nearest,
        Err(error) if watch.is_cancelled() => return Err(error),
        Err(error) => {
            let warning = msg!(why_words_only, error);
            watch.report(Progress::Warning(warning.clone()));
            warnings.push(warning);
            meaning::Nearest::default()
        }
    };
    let closeness: Vec<(usize, f64)> =
        nearest.iter().map(|(position, part)| (*position, part.closeness)).collect();
    let subject = keywords::without_idioms(question);
    let ranking = Searcher::new(workspace, corpus).answering_by_meaning(&subject, &closeness)?;
    if closeness.is_empty() && !ranking.records.is_empty() {
        for warning in of_unknown_words(&ranking, &subject) {
            watch.report(Progress::Warning(warning.clone()));
            warnings.push(warning);
        }
    }
    let hits = ranking.short_list(corpus, limit).into_iter().map(|listed| {
        let part = corpus.position(&listed.record.path).and_then(|position| nearest.get(&position));
        let text = listed.record.text(workspace).unwrap_or_default();
        ranking.hit(corpus, listed, &text, part.map(|part| &part.lines))
    });
    Ok(Found { question: question.trim().to_owned(), hits: hits.collect(), warnings })
}

/// Another form may be another word, as "javascript" is to "java", so that too is told.
fn of_unknown_words(ranking: &Ranking<'_>, question: &str) -> Vec<Message> {
    let (replaced, missing): (Vec<String>, Vec<String>) =
        ranking.unknown_words(question).into_iter().partition(|word| ranking.has_other_form(word));
    let mut warnings = Vec::new();
    if !missing.is_empty() {
        warnings.push(msg!(why_unknown_words, words = Message::list(missing)));
    }
    if !replaced.is_empty() {
        warnings.push(msg!(why_other_forms, words = Message::list(replaced)));
    }
    warnings
}

fn nearest_parts(
    workspace: &Workspace,
    corpus: &Corpus,
    question: &str,
    watch: &Watch,
) -> Result<meaning::Nearest> {
    match Engine::named(workspace, Engine::name_for(workspace, Role::Embedding))? {
        Engine::Model(model) if !corpus.records.is_empty() => {
            meaning::nearest(workspace, corpus, &model, question, watch)
        }
        _ => Ok(meaning::Nearest::default()),
    }
}
