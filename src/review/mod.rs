//! Review: findings on a record, by rule and by a model. It never has the last word, since a person
//! can override any finding.
//!
//! [`review`] asks for a review and keeps it. [`current`] and [`snapshot`] ask no model: they check
//! the present text by rule, and add each finding of the last model whose passage is still there.

mod analysis;
mod finding;
mod history;
mod knockout;
mod panel;
mod rules;

use std::cell::LazyCell;

use serde::Serialize;

use self::finding::Passages;
pub use self::finding::{Finding, Rule, State, Tier};
use self::history::Opinion;
pub use self::history::Review;
use self::panel::Request;
pub use self::rules::Mode;
use crate::config::Role;
use crate::corpus::{Corpus, Record, Related};
use crate::error::Result;
use crate::llm::{Engine, RULES};
use crate::message::Message;
use crate::receipts::Digest;
use crate::runs::{self, Job, Kind, Run, RunId, Watch};
use crate::sources::{self, Gate};
use crate::store::{RecordKey, Subject};
use crate::text::{Language, credentials};
use crate::workspace::Workspace;

#[derive(Clone, Debug, Serialize)]
pub struct Reviewed {
    pub run: RunId,
    pub path: String,
    #[serde(flatten)]
    pub review: Review,
    pub warnings: Vec<Message>,
}

/// What stands against a text at the moment of a decision. It goes into the receipt.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    /// The model that last reviewed it, or `rules`.
    pub engine: String,
    /// That model read an older text.
    pub stale: bool,
    pub escalated: bool,
    /// The open ones.
    pub findings: Vec<Finding>,
}

/// Reviews a record by rule and, if the reviewer's role has one, by a model.
pub fn review(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    mut related: Vec<Related>,
    watch: &Watch,
) -> Result<Reviewed> {
    let text = analysis::left_out_of(&record.text(workspace)?);
    let before = latest(workspace, record)?;
    related.retain(|other| !supersedes(corpus, record, &other.path));
    let model = Engine::name_for(workspace, Role::Reviewer);
    let mut contract = String::new();
    if model != RULES {
        Gate::of(workspace).require(&record.path)?;
        contract = sources::contract(workspace)?;
    }
    let job = Job {
        kind: Kind::Review,
        subject: Subject::Record(record.path.clone()),
        title: record.facts.title.clone(),
        model,
        request: Request {
            path: record.path.clone(),
            by_rule: rules::by_rule(workspace, corpus, record, &text)?,
            earlier: still_open(&before, corpus, record, &text),
            contract,
            digest: Some(Digest::of(Passages::of(&text).squeezed)),
            language: workspace.user.language.unwrap_or_else(|| Language::of(&text)),
            related,
            text,
        },
    };
    Run::start(workspace, job, watch)?.perform(work)
}

/// Carries on with a review that stopped early.
pub fn resume(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Reviewed> {
    Run::resume(workspace, run, watch)?.perform(work)
}

/// How the review stands for `text`, which is the record's.
pub fn current(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<Review> {
    let before = latest(workspace, record)?;
    let text = analysis::left_out_of(text);
    let digest = Digest::of(Passages::of(&text).squeezed);
    let mut findings = rules::by_rule(workspace, corpus, record, &text)?;
    findings.extend(still_open(&before, corpus, record, &text));
    let mut now = before.followed_by(findings, before.opinion.clone(), digest);
    if digest == before.digest {
        // Nothing has happened since that review, so what was news in it still is.
        for finding in &mut now.findings {
            finding.state = before
                .findings
                .iter()
                .find(|was| was.is_same_as(finding))
                .map_or(State::New, |was| was.state);
        }
        now.resolved.extend(before.resolved);
    }
    Ok(now)
}

pub fn snapshot(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<Snapshot> {
    let Review { findings, opinion, stale, escalated, .. } = current(workspace, corpus, record, text)?;
    let engine = opinion.map_or_else(|| RULES.to_owned(), |opinion| opinion.model);
    Ok(Snapshot { engine, stale, escalated, findings })
}

/// The paths of the records whose review is not converging.
pub fn escalated(workspace: &Workspace) -> Result<Vec<String>> {
    history::escalated(&*workspace.store_to_read()?)
}

fn work(run: &Run<'_>) -> Result<Reviewed> {
    let request: Request = run.request()?;
    let digest = request.digest.unwrap_or_else(|| Digest::of(Passages::of(&request.text).squeezed));
    let heard = match run.engine()? {
        Engine::Rules => None,
        Engine::Model(model) => {
            // A review by rule can be resumed with a model.
            Gate::of(run.workspace).require(&request.path)?;
            let (analysis, findings) = panel::hold(run, &model, &request)?;
            Some((Opinion { model: model.label(), analysis, digest }, findings))
        }
    };
    let key = runs::record_key(run.store(), run.id())?;
    let Request { by_rule: mut findings, mut earlier, .. } = request;
    let review = run.store().write(|tx| {
        let before = match history::latest(tx, &key)? {
            Some((id, saved)) if id == run.id() => return Ok(saved),
            other => other.map(|(_, review)| review).unwrap_or_default(),
        };
        let mut opinion = before.opinion.clone();
        if let Some((fresh, found)) = heard {
            // Asking again about the same text resolves nothing, whatever the model says this time.
            let is_same_text = opinion.replace(fresh).is_some_and(|last| last.digest == digest);
            if !is_same_text {
                earlier.clear();
            }
            findings.extend(found.into_iter().filter(|new| !earlier.iter().any(|old| old.is_same_as(new))));
        }
        findings.extend(earlier);
        let mut review = before.followed_by(findings, opinion, digest);
        review.escalate_if_endless(&before);
        history::save(tx, run.id(), &key, &review).map(|()| review)
    })?;
    Ok(Reviewed { run: run.id(), path: run.subject()?.to_string(), review, warnings: run.warnings() })
}

fn latest(workspace: &Workspace, record: &Record) -> Result<Review> {
    let store = workspace.store_to_read()?;
    let found = history::latest(&store, &RecordKey::at(&store, &record.path)?)?;
    Ok(found.map(|(_, review)| review).unwrap_or_default())
}

/// A model's findings whose passages are still in the text, at their present lines.
fn still_open(review: &Review, corpus: &Corpus, record: &Record, text: &str) -> Vec<Finding> {
    let is_settled =
        |finding: &Finding| finding.contradicts.iter().any(|path| supersedes(corpus, record, path));
    let by_model = review.findings.iter().filter(|finding| finding.is_by_model() && !is_settled(finding));
    // The model quoted the text as it saw it, with its credentials blanked.
    let blanked = LazyCell::new(|| Passages::of(&credentials::blank(text)));
    let passages = Passages::of(text);
    let line_of = |quote: &str| passages.line_of(quote).or_else(|| blanked.line_of(quote));
    by_model
        .filter_map(|finding| Some(Finding { line: line_of(&finding.quote)?, ..finding.clone() }))
        .collect()
}

fn supersedes(corpus: &Corpus, record: &Record, path: &str) -> bool {
    corpus.predecessors(record).any(|old| old.path == path)
}
