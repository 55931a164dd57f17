//! The desk: a tree of open questions and work, shared by everyone who uses this store.
//!
//! [`load`] gives a [`Desk`] to read and draw from. Each function that writes is one transaction
//! and one step of [`undo`]; load again afterwards.

mod change;
mod filter;
mod history;
mod list;
mod node;
mod observer;
pub mod organizer;
mod outline;
mod own_name;
mod phrases;
mod quality;
pub mod shared;
mod short_id;
mod status;
mod storage;
mod transfer;
mod tree;
mod undo;
mod untangle;

pub use change::{Edit, NewNode};
pub use filter::Filter;
pub use history::{Entry, Field, FieldChange, event_data};
pub use list::ListItem;
pub use node::{Node, NodeId, OtherVersion, Relation, RelationKind, parse_due};
pub use observer::{Observation, Observations};
pub use own_name::OwnName;
pub use phrases::{Pattern, Phrases};
pub use quality::{Inspector, Verdict, Wording, by_rules, comparable};
pub use short_id::{NodeName, numbered};
pub use status::Status;
pub use storage::{private_nodes, stored_node, unsettled_nodes};
pub use transfer::{Exported, Imported, export, import, read_source};
pub use tree::{Desk, Row};
pub use undo::{Replayed, has_undo, redo, skip_undo, undo};

use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::text::Language;
use crate::workspace::Workspace;

pub fn load(workspace: &Workspace) -> Result<Desk> {
    storage::read(&*workspace.store_to_read()?, &workspace.assets)
}

/// The same for a person to read. It asks git for their name.
pub fn load_to_show(workspace: &Workspace) -> Result<Desk> {
    let mut desk = load(workspace)?;
    desk.own_name = OwnName::of(workspace);
    for (path, origin) in crate::corpus::drafted_from(&*workspace.store_to_read()?, None)? {
        if let Some(id) = origin.node.and_then(|node| node.parse().ok()) {
            desk.drafts.entry(id).or_default().push(path);
        }
    }
    Ok(desk)
}

/// Differs whenever a node does or a record is drafted, and is far quicker to get than the desk.
pub fn revision(workspace: &Workspace) -> Result<Option<String>> {
    let sql = "SELECT hash FROM events WHERE kind GLOB 'node.*' OR kind = 'record.created' ORDER BY id DESC LIMIT 1";
    Ok(crate::store::rows(&*workspace.store_to_read()?, sql, [], |row| row.get(0))?.pop())
}

/// The language of a report on these nodes: the one that is set, or else that of most of them.
pub fn language<'a>(workspace: &Workspace, nodes: impl IntoIterator<Item = &'a Node>) -> Language {
    // 「ElasticsearchかMeilisearchか」 is Japanese by its particles, whatever log is pasted under it.
    let is_japanese = |node: &Node| {
        node.title.contains(|c| ('ぁ'..='ゖ').contains(&c))
            || [&node.title, &node.context].iter().any(|text| Language::of(text) == Language::Japanese)
    };
    let lead: isize = nodes.into_iter().map(|node| if is_japanese(node) { 1 } else { -1 }).sum();
    let theirs = if lead > 0 { Language::Japanese } else { Language::English };
    let of_project = workspace.project.language.map(|language| language.for_messages());
    workspace.user.language.or(of_project).unwrap_or(theirs)
}

/// What happened to a node, oldest first.
pub fn history(workspace: &Workspace, id: NodeId) -> Result<Vec<Entry>> {
    history::read(&workspace.store_to_read()?, id)
}

pub fn add(workspace: &Workspace, new: NewNode) -> Result<Node> {
    storage::commit(workspace, |change| {
        let node = change.add(new)?;
        Ok((msg!(desk_action_add, id = node.id), node))
    })
}

/// Adds several nodes as one change.
pub fn add_all(workspace: &Workspace, new: Vec<NewNode>) -> Result<Vec<Node>> {
    storage::commit(workspace, |change| {
        let nodes: Vec<Node> = new.into_iter().map(|new| change.add(new)).collect::<Result<_>>()?;
        Ok((msg!(desk_action_import, count = nodes.len()), nodes))
    })
}

/// Saves what was typed into a form that showed `seen`. If the node has changed since, the error
/// holds both versions; to save all the same, call again with the node as it is now.
pub fn edit(workspace: &Workspace, seen: &Node, edit: &Edit) -> Result<Node> {
    storage::commit(workspace, |change| {
        let id = seen.id;
        let current = change.desk.find(id)?;
        if current.fields() != seen.fields() {
            change.put(id, Some(seen.clone()));
            let yours = change.edited(id, edit)?;
            let differences = history::differences(Some(current), Some(&yours));
            if !differences.is_empty() {
                let versions = Message::lines(differences.iter().map(both_versions));
                refuse!(desk_edited_meanwhile, who = current.updated_by, id, versions);
            }
        }
        Ok((label(edit, &[id]), change.edit(id, &edit.by_person(seen))?))
    })
}

/// Makes one edit to each of these nodes as they are now: to all of them, or to none.
pub fn update(workspace: &Workspace, ids: &[NodeId], edit: &Edit) -> Result<Vec<Node>> {
    storage::commit(workspace, |change| {
        let edited = ids.iter().map(|&id| {
            let edit = edit.by_person(change.find(id)?);
            change.edit(id, &edit)
        });
        Ok((label(edit, ids), edited.collect::<Result<_>>()?))
    })
}

/// Moves a node up (negative) or down among its siblings.
pub fn shift(workspace: &Workspace, id: NodeId, by: isize) -> Result<Node> {
    storage::commit(workspace, |change| {
        change.shift(id, by)?;
        Ok((msg!(desk_action_reorder, id), change.find(id)?.clone()))
    })
}

/// Removes nodes with their descendants, and gives all that went.
pub fn remove(workspace: &Workspace, ids: &[NodeId]) -> Result<Vec<Node>> {
    storage::commit(workspace, |change| {
        Ok((msg!(desk_action_remove, nodes = named(ids)), change.remove(ids)?))
    })
}

fn both_versions(change: &FieldChange) -> Message {
    let FieldChange { field, before, after } = change;
    msg!(desk_both_versions, field = field.label(), theirs = field.show(before), yours = field.show(after))
}

fn label(edit: &Edit, ids: &[NodeId]) -> Message {
    let nodes = named(ids);
    match edit {
        Edit { settle, .. } if !settle.is_empty() => msg!(desk_action_settle, nodes),
        Edit { status: Some(status), title: None, context: None, .. } => {
            msg!(desk_action_set_status, nodes, status = status.label())
        }
        Edit { parent: Some(_), title: None, context: None, .. } => msg!(desk_action_move, nodes),
        _ => msg!(desk_action_edit, nodes),
    }
}

fn named(ids: &[NodeId]) -> Message {
    match ids {
        [id] => Message::verbatim(*id),
        _ => msg!(desk_nodes, count = ids.len()),
    }
}
