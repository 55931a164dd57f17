//! Records as a front shows and changes them: the corpus together with what Decide knows of it.

use crate::comments::{Comments, Thread};
use crate::corpus::{self, Corpus};
use crate::decide::{self, Decision, Published, Verdict};
use crate::desk::{self, Edit};
use crate::error::{Context, Result};
use crate::message::msg;
use crate::receipts::Digest;
use crate::text;
use crate::workspace::Workspace;

/// The corpus, with any decision that is being published marked as such.
pub fn load(workspace: &Workspace) -> Result<Corpus> {
    let mut corpus = Corpus::load(workspace)?;
    decide::mark_pending(workspace, &mut corpus)?;
    if workspace.has_store() {
        corpus.escalate(&crate::review::escalated(workspace)?);
    }
    Ok(corpus)
}

/// As [`load`], with the time in each status and the figures of reviews. That waits for git's history.
pub fn load_with_history(workspace: &Workspace) -> Result<Corpus> {
    let mut corpus = load(workspace)?;
    corpus.backfill(workspace)?;
    if workspace.has_store() {
        crate::review::add_figures(workspace, &mut corpus)?;
    }
    Ok(corpus)
}

/// The threads that nobody has resolved, on a record and on the question that it was drafted from.
pub fn open_comments(workspace: &Workspace, path: &str) -> Result<Vec<Thread>> {
    let comments = Comments::read(workspace)?;
    if comments.threads().is_empty() {
        return Ok(Vec::new());
    }
    let mut threads = comments.on_record(workspace, Corpus::load(workspace)?.at(path)?);
    threads.extend(question_of(workspace, path)?.into_iter().flat_map(|node| comments.on_node(node)));
    threads.retain(Thread::is_open);
    Ok(threads)
}

/// Decides on a record. Accepting one answers the question that it was drafted from.
pub fn decide(workspace: &Workspace, path: &str, verdict: Verdict, decision: &Decision) -> Result<Published> {
    let mut published = decide::decide(workspace, path, verdict, decision)?;
    if verdict == Verdict::Accept && published.is_decided {
        match super::answers::close_question(workspace, path) {
            Ok(Some(node)) => published.add_to_summary(msg!(decide_node_done, node)),
            Ok(None) => {}
            Err(error) => published.warnings.push(msg!(decide_node_left_open, error)),
        }
    }
    Ok(published)
}

/// Takes a decision back. The question that the record answered is open again.
pub fn reopen(workspace: &Workspace, path: &str, reason: &str, seen: Option<Digest>) -> Result<Published> {
    let mut published = decide::reopen(workspace, path, reason, seen)?;
    match reopen_question(workspace, path) {
        Ok(Some(node)) => published.add_to_summary(msg!(reopen_node_open, node)),
        Ok(None) => {}
        Err(error) => published.warnings.push(msg!(reopen_node_left_done, error)),
    }
    Ok(published)
}

/// The node that a record was drafted from.
fn question_of(workspace: &Workspace, path: &str) -> Result<Option<desk::NodeId>> {
    Ok(corpus::origin(workspace, path)?.and_then(|origin| origin.node?.parse().ok()))
}

fn reopen_question(workspace: &Workspace, path: &str) -> Result<Option<desk::NodeId>> {
    let Some(id) = question_of(workspace, path)? else { return Ok(None) };
    let is_done = desk::load(workspace)?.find(id).is_ok_and(|node| node.status == desk::Status::Done);
    if !is_done || Corpus::load(workspace)?.at(path)?.status.is_decided() {
        return Ok(None);
    }
    desk::update(workspace, &[id], &Edit { status: Some(desk::Status::Reactivated), ..Edit::default() })?;
    Ok(Some(id))
}

pub enum Saved {
    Written,
    /// The file changed since it was opened. Nothing was written: here are both changes, merged.
    Overtaken {
        theirs: String,
        merged: String,
        has_conflicts: bool,
    },
}

/// Saves an edit of an open record, which began from the text `opened`.
pub fn save(workspace: &Workspace, path: &str, opened: &str, edited: &str) -> Result<Saved> {
    let _lock = workspace.lock()?;
    let corpus = Corpus::load(workspace)?;
    decide::refuse_if_sealed(&corpus, corpus.at(path)?)?;
    let (bytes, theirs) = corpus::read(workspace, path).context(|| msg!(corpus_cannot_read, path))?;
    if theirs != opened {
        let merge = diffy::merge(opened, edited, &theirs);
        return Ok(Saved::Overtaken {
            has_conflicts: merge.is_err(),
            merged: merge.unwrap_or_else(|marked| marked),
            theirs,
        });
    }
    workspace
        .files()
        .replace(path, Some(&bytes), Some(&text::rewrite(&bytes, edited)?))
        .map(|()| Saved::Written)
}
