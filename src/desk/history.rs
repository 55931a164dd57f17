//! What happened to a node. It is kept in the event log, so undoing adds to it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::change::Step;
use super::node::{Node, NodeId};
use crate::error::Result;
use crate::store::{Store, Tx};

const IMPORTED: &str = "node.imported";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub who: String,
    /// Such as `edit n3` or `undo: edit n3`.
    pub action: String,
    #[serde(default)]
    pub changes: Vec<FieldChange>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldChange {
    pub field: String,
    pub before: String,
    pub after: String,
}

#[derive(Serialize, Deserialize)]
struct Logged {
    action: String,
    #[serde(default)]
    changes: Vec<FieldChange>,
}

pub(super) fn differences(before: Option<&Node>, after: Option<&Node>) -> Vec<FieldChange> {
    let (before, after) = (before.map(Node::fields), after.map(Node::fields));
    let names = before.iter().chain(&after).take(1).flatten().map(|(name, _)| *name);
    let change = |(at, field): (usize, &str)| {
        let [before, after] =
            [&before, &after].map(|fields| fields.as_ref().map(|all| all[at].1.clone()).unwrap_or_default());
        (before != after).then(|| FieldChange { field: field.to_owned(), before, after })
    };
    names.enumerate().filter_map(change).collect()
}

pub(super) fn log(tx: &Tx<'_>, action: &str, step: &Step) -> Result<()> {
    let kind = match (&step.before, &step.after) {
        (None, _) => "node.added",
        (_, None) => "node.removed",
        _ => "node.changed",
    };
    let changes = differences(step.before.as_ref(), step.after.as_ref());
    tx.log(kind, step.id, tx.latest_event(step.id)?, Logged { action: action.to_owned(), changes }).map(drop)
}

/// Logs a node that arrived with the history it had on another desk.
pub(super) fn log_import(tx: &Tx<'_>, id: NodeId, history: &[Entry]) -> Result<()> {
    tx.log(IMPORTED, id, None, history).map(drop)
}

pub(super) fn read(store: &Store, id: NodeId) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for event in store.events(Some(&id.to_string()))? {
        if event.kind == IMPORTED {
            entries.extend(serde_json::from_value::<Vec<Entry>>(event.data)?);
        } else {
            // Other features log events about a node too.
            let Logged { action, changes } = serde_json::from_value(event.data)
                .unwrap_or(Logged { action: event.kind, changes: Vec::new() });
            entries.push(Entry { at: event.at, who: event.who, action, changes });
        }
    }
    Ok(entries)
}
