//! Closes a node once the record that was drafted from it is accepted, here or in any other clone.

use crate::adr::Status;
use crate::corpus::{self, Corpus, Origin, Record};
use crate::desk::{self, Edit, Node, NodeId};
use crate::error::Result;
use crate::sync::{self, Remote, Synced};
use crate::workspace::Workspace;

/// Syncs, and closes the nodes whose record it thereby learns of. The others then hear of that at once.
pub fn sync(workspace: &Workspace, remote: &Remote, release: &[String]) -> Result<Synced> {
    let mut synced = sync::sync(workspace, remote, release)?;
    synced.closed = close_answered(workspace, None)?;
    if !synced.closed.is_empty() {
        let again = sync::sync(workspace, remote, &[])?;
        synced.sent += again.sent;
        synced.received += again.received;
        synced.news.extend(again.news);
        synced.unsettled = again.unsettled;
    }
    Ok(synced)
}

/// Gives the nodes that it closed. It reads the records only if an open node has one, and none are given.
pub fn close_answered(workspace: &Workspace, corpus: Option<&Corpus>) -> Result<Vec<NodeId>> {
    let store = workspace.store_to_read()?;
    let mut waiting = Vec::new();
    for (path, origin) in corpus::drafted_from(&store, None)? {
        let node = node_of(&origin).map(|id| desk::stored_node(&store, id)).transpose()?.flatten();
        waiting.extend(node.filter(|node| node.status.is_open()).map(|node| (path, origin, node)));
    }
    if waiting.is_empty() || !store.is_writable() {
        return Ok(Vec::new());
    }
    let loaded;
    let corpus = match corpus {
        Some(corpus) => corpus,
        None => {
            loaded = super::records::load(workspace)?;
            &loaded
        }
    };
    let mut closed = Vec::new();
    for (path, origin, node) in waiting {
        let Ok(record) = corpus.at(&path) else { continue };
        let is_news = record.status == Status::Accepted && origin.answered != Some(acceptance(record));
        if is_news && !was_reactivated_since(&node, record) && close(workspace, record, origin, node.id)? {
            closed.push(node.id);
        }
    }
    Ok(closed)
}

/// After this user has accepted the record. Gives its node if that is thereby done.
pub(super) fn close_question(workspace: &Workspace, path: &str) -> Result<Option<NodeId>> {
    let Some(id) = corpus::origin(workspace, path)?.as_ref().and_then(node_of) else { return Ok(None) };
    let Some(node) = desk::stored_node(&*workspace.store_to_read()?, id)? else { return Ok(None) };
    let origin = corpus::origin(workspace, path)?.unwrap_or_default();
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    // An open workbench may have seen the record first.
    let is_done = if node.status.is_open() {
        close(workspace, record, origin, id)?
    } else {
        origin.answered == Some(acceptance(record))
    };
    Ok(is_done.then_some(id))
}

/// A node with work still open under it stays open. Each acceptance closes it once, so it can be taken up again.
fn close(workspace: &Workspace, record: &Record, origin: Origin, id: NodeId) -> Result<bool> {
    if desk::load(workspace)?.children(Some(id)).any(|child| child.status.is_open()) {
        return Ok(false);
    }
    let origin = Origin { answered: Some(acceptance(record)), ..origin };
    workspace.store()?.write(|tx| corpus::keep_origin(tx, &record.path, &origin))?;
    desk::update(workspace, &[id], &Edit { status: Some(desk::Status::Done), ..Edit::default() })?;
    Ok(true)
}

fn node_of(origin: &Origin) -> Option<NodeId> {
    origin.node.as_ref()?.parse().ok()
}

/// The time of its receipt, which is the same in every clone.
fn accepted_at(record: &Record) -> Option<jiff::Timestamp> {
    record.sealing.as_ref().and(record.since)
}

/// Tells one acceptance of a record from the next.
fn acceptance(record: &Record) -> String {
    accepted_at(record).map(|at| at.to_string()).unwrap_or_default()
}

fn was_reactivated_since(node: &Node, record: &Record) -> bool {
    node.status == desk::Status::Reactivated && accepted_at(record).is_none_or(|at| at < node.updated_at)
}
