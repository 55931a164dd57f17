//! What a query found, in the form in which it is drawn.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::records::Records;
use crate::adr::{self, Status};
use crate::corpus::views::{self, View};
use crate::corpus::{Hit, Query, Searcher, Snippet};
use crate::error::{Error, Result};
use crate::message::{Message, msg};
use crate::text;
use crate::workspace::Workspace;

/// A snippet means reading the file, so only the top of each status gets them.
const WITH_SNIPPETS: usize = 24;
/// How many records are offered where none has every word.
const CLOSEST: usize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::VariantArray)]
pub enum By {
    /// The best match first, or with no words the newest.
    #[default]
    Relevance,
    Number,
    Title,
    Status,
    Date,
    Age,
    ReviewDate,
    Implementation,
    Score,
    Churn,
    Folder,
}

impl By {
    pub fn label(self) -> Message {
        match self {
            Self::Relevance => msg!(order_relevance),
            Self::Number => msg!(order_number),
            Self::Title => msg!(order_title),
            Self::Status => msg!(order_status),
            Self::Date => msg!(order_date),
            Self::Age => msg!(order_age),
            Self::ReviewDate => msg!(order_review_by),
            Self::Implementation => msg!(order_implementation),
            Self::Score => msg!(order_score),
            Self::Churn => msg!(order_churn),
            Self::Folder => msg!(order_folder),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Order {
    pub by: By,
    pub is_reversed: bool,
}

pub struct Results {
    pub records: Arc<Records>,
    pub query: Query,
    /// Why the query was not run.
    pub problem: Option<Error>,
    pub is_ranked: bool,
    /// Positions in the corpus.
    pub all: Vec<usize>,
    pub by_status: Vec<(Status, Vec<usize>)>,
    /// The records that wait for this person, whatever the query. The newest is first.
    pub waiting: Vec<usize>,
    pub snippets: HashMap<usize, Snippet>,
    /// No record has every word, and these answer the words as a question.
    pub are_closest: bool,
    /// The passage at which each of those opens, by path.
    pub passages: HashMap<String, String>,
    /// Each view, with its number of records where that is known without the index.
    pub views: Vec<(View, Option<usize>)>,
    pub median_wait: Option<f64>,
}

impl Results {
    pub fn find(
        workspace: &Workspace,
        records: Arc<Records>,
        query: Result<Query>,
        order: Order,
    ) -> Result<Self> {
        let corpus = &records.corpus;
        let searcher = Searcher::new(workspace, corpus);
        let problem = query.as_ref().err().cloned();
        let query = query.unwrap_or_default();
        let health = if query.needs_health() { Some(records.assess(workspace)?) } else { None };
        let mut all = if problem.is_some() { Vec::new() } else { searcher.find(&query)? };
        let closest = if all.is_empty() { searcher.closest(&query, CLOSEST)? } else { Vec::new() };
        let are_closest = !closest.is_empty();
        all.extend(closest.iter().filter_map(|hit| corpus.position(&hit.record.path)));
        let record = |position: &usize| &corpus.records[*position];
        match order.by {
            By::Relevance if query.has_text() => {}
            By::Relevance => {
                all.reverse();
                if let Some(health) = health {
                    let rank = |path: &str| health.stale.iter().position(|each| each.path == path);
                    all.sort_by_cached_key(|position| rank(&record(position).path));
                }
            }
            By::Number => all.sort_unstable(),
            By::Title => all.sort_by_cached_key(|position| text::fold(&record(position).facts.title)),
            By::Status => all.sort_by_key(|position| record(position).status),
            By::Date => all.sort_by_key(|position| std::cmp::Reverse(record(position).date)),
            By::Age => all.sort_by_key(|position| unknown_last(record(position).since)),
            By::ReviewDate => all.sort_by_cached_key(|position| unknown_last(record(position).review_by())),
            By::Implementation => {
                all.sort_by_cached_key(|position| unknown_last(corpus.implementation(record(position))))
            }
            By::Score => {
                all.sort_by_key(|position| unknown_last(record(position).review.map(|each| each.score)))
            }
            By::Churn => all.sort_by_key(|position| {
                std::cmp::Reverse(record(position).review.and_then(|each| each.churn))
            }),
            By::Folder => all.sort_by_key(|position| adr::folder_of(&record(position).path)),
        }
        if order.is_reversed {
            all.reverse();
        }

        let mut by_status: BTreeMap<Status, Vec<usize>> = BTreeMap::new();
        all.iter().for_each(|position| by_status.entry(record(position).status).or_default().push(*position));
        let with_snippets = if query.has_text() && !are_closest { WITH_SNIPPETS } else { 0 };
        let tops = by_status.values().flat_map(|group| group.iter().take(with_snippets));
        let mut snippets: HashMap<usize, Snippet> = tops
            .filter_map(|position| {
                Some((
                    *position,
                    query.snippet(&record(position).path, &record(position).text(workspace).ok()?)?,
                ))
            })
            // The row shows a match in the title already.
            .filter(|(position, snippet)| !snippet.text.ends_with(&record(position).facts.title))
            .collect();
        let mut passages = HashMap::new();
        for Hit { record, passage, .. } in closest {
            let Some((position, passage)) = corpus.position(&record.path).zip(passage) else { continue };
            passages.insert(record.path, passage.shown.text.clone());
            snippets.insert(position, passage.shown);
        }
        let count = |view: View| {
            let is_quick = |query: &Query| {
                !query.needs_index() && (!query.needs_health() || records.health.get().is_some())
            };
            let query = Query::parse(&view.query, &corpus.vocabulary).ok().filter(is_quick);
            let found = query.and_then(|query| searcher.find(&query).ok());
            (view, found.map(|found| found.len()))
        };
        let views = views::all(workspace).into_iter().map(count).collect();
        let is_ranked = query.has_text();
        let waiting = (0..corpus.records.len())
            .rev()
            .filter(|position| corpus.waits_for_me(record(position)))
            .collect();
        let median_wait = corpus.median_wait();
        Ok(Self {
            by_status: by_status.into_iter().collect(),
            waiting,
            records,
            query,
            problem,
            is_ranked,
            all,
            snippets,
            are_closest,
            passages,
            views,
            median_wait,
        })
    }
}

fn unknown_last<T>(value: Option<T>) -> (bool, Option<T>) {
    (value.is_none(), value)
}
