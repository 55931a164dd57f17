//! Undo and redo. Each login has its own stack, and neither ever overwrites a colleague's work.

use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use super::change::{Change, Step};
use super::node::NodeId;
use super::tree::Desk;
use super::{history, storage};
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::store::{Json, Tx};
use crate::workspace::Workspace;

/// A change that was undone, redone or passed over.
#[derive(Clone, Debug, Serialize)]
pub struct Replayed {
    /// Such as `edit n3`.
    pub action: Message,
    pub nodes: Vec<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Undo,
    Redo,
}

struct Stored {
    id: i64,
    label: Message,
    steps: Vec<Step>,
}

impl From<Stored> for Replayed {
    fn from(stored: Stored) -> Self {
        Self { action: stored.label, nodes: stored.steps.iter().map(|step| step.id).collect() }
    }
}

/// Takes back this user's latest change.
pub fn undo(workspace: &Workspace) -> Result<Replayed> {
    replay(workspace, Direction::Undo)
}

pub fn redo(workspace: &Workspace) -> Result<Replayed> {
    replay(workspace, Direction::Redo)
}

/// Whether this user has a change that undo would try.
pub fn has_undo(workspace: &Workspace) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM changes WHERE who = ? AND NOT undone)";
    Ok(workspace.store_to_read()?.query_row(sql, [&workspace.actor.login], |row| row.get(0))?)
}

/// Leaves this user's latest change in place for good, so that undo reaches the one before it.
pub fn skip_undo(workspace: &Workspace) -> Result<Replayed> {
    workspace.store()?.write(|tx| {
        let stored = top(tx, Direction::Undo)?;
        tx.execute("DELETE FROM changes WHERE id = ?", [stored.id])?;
        Ok(stored.into())
    })
}

fn replay(workspace: &Workspace, direction: Direction) -> Result<Replayed> {
    workspace.store()?.write(|tx| {
        let stored = top(tx, direction)?;
        let desk = storage::read(tx, &workspace.assets)?;
        let action = &stored.label;
        let steps = steps(&desk, &stored, direction, &tx.actor.login).map_err(|error| {
            let cause = error.without_remedy();
            Error::new(match direction {
                Direction::Undo => msg!(desk_cannot_undo, action, cause, skip = Command::NodeUndoSkip),
                Direction::Redo => msg!(desk_cannot_redo, action, cause),
            })
        })?;
        let logged = match direction {
            Direction::Undo => msg!(desk_action_undo, action),
            Direction::Redo => msg!(desk_action_redo, action),
        };
        storage::write(tx, &steps)?;
        for step in &steps {
            history::log(tx, &logged, step)?;
        }
        let is_undone = direction == Direction::Undo;
        tx.execute("UPDATE changes SET undone = ? WHERE id = ?", params![is_undone, stored.id])?;
        // The Organizer's card, if one made this change, is open again for as long as it is undone.
        let state = if is_undone { "open" } else { "applied" };
        tx.execute("UPDATE proposals SET state = ? WHERE change = ?", params![state, stored.id])?;
        Ok(stored.into())
    })
}

fn top(tx: &Tx<'_>, direction: Direction) -> Result<Stored> {
    let query = match direction {
        Direction::Undo => {
            "SELECT id, label, steps FROM changes WHERE who = ? AND undone = 0 ORDER BY id DESC"
        }
        Direction::Redo => "SELECT id, label, steps FROM changes WHERE who = ? AND undone = 1 ORDER BY id",
    };
    let stored = tx.query_row(query, [&tx.actor.login], |row| {
        Ok(Stored { id: row.get(0)?, label: row.get(1)?, steps: row.get::<_, Json<_>>(2)?.0 })
    });
    match (stored.optional()?, direction) {
        (Some(stored), _) => Ok(stored),
        (None, Direction::Undo) => refuse!(desk_nothing_to_undo),
        (None, Direction::Redo) => refuse!(desk_nothing_to_redo),
    }
}

fn steps(desk: &Desk, stored: &Stored, direction: Direction, who: &str) -> Result<Vec<Step>> {
    let mut change = Change::new(desk, who);
    for Step { id, before, after } in &stored.steps {
        let (expected, wanted) = if direction == Direction::Undo { (after, before) } else { (before, after) };
        match (desk.get(*id), expected) {
            (current, _) if current == expected.as_ref() => change.put(*id, wanted.clone()),
            (None, _) => refuse!(desk_removed_since, id),
            (Some(current), Some(expected)) if current.updated_at == expected.updated_at => {
                refuse!(desk_moved_since, id)
            }
            (Some(current), _) => refuse!(desk_changed_since, who = current.updated_by, id),
        }
    }
    change.finish()
}
