//! What a proposal would do to the desk, and what it takes the desk to be.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::report::Proposal;
use crate::desk::change::{Change, Edit, NewNode, Step};
use crate::desk::filter::Filter;
use crate::desk::node::{Node, NodeId, Relation};
use crate::desk::quality::comparable;
use crate::desk::tree::Desk;
use crate::error::{Result, refuse};
use crate::text::credentials;

/// One line of the tree as it would be.
#[derive(Clone, Debug, Serialize)]
pub struct PreviewLine {
    pub node: Node,
    pub depth: usize,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Added,
    Changed,
    Unchanged,
}

impl Proposal {
    /// The part of the tree that it touches, as it would be afterwards. It fails as applying would.
    pub fn preview(&self, desk: &Desk) -> Result<Vec<PreviewLine>> {
        let steps = self.steps(desk, "")?;
        let mut nodes = BTreeMap::new();
        for id in self.nodes() {
            nodes.extend(desk.get(id).into_iter().chain(desk.ancestors(id)).map(|node| (node.id, node)));
            if matches!(self, Self::Decomposition(_)) {
                nodes.extend(desk.children(Some(id)).map(|node| (node.id, node)));
            }
        }
        nodes.extend(steps.iter().filter_map(|step| Some((step.id, step.after.as_ref()?))));
        let after = Desk::new(nodes.into_values().cloned().collect(), desk.workflow.clone(), desk.next_id);
        let touched: HashSet<NodeId> = steps.iter().map(|step| step.id).collect();
        let rows = after.rows(&Filter::default(), &HashSet::new());
        let lines = rows.iter().zip(after.nodes()).map(|(row, node)| {
            let mark = match desk.get(row.id) {
                None => Mark::Added,
                Some(_) if touched.contains(&row.id) => Mark::Changed,
                Some(_) => Mark::Unchanged,
            };
            PreviewLine { node: node.clone(), depth: row.depth, mark }
        });
        Ok(lines.collect())
    }

    pub(super) fn steps(&self, desk: &Desk, who: &str) -> Result<Vec<Step>> {
        let mut change = Change::new(desk, who);
        match self {
            Self::Decomposition(split) => {
                if split.suggested_children.is_empty() {
                    refuse!(organizer_split_needs_children);
                }
                for child in split.suggested_children.iter().cloned() {
                    change.add(NewNode {
                        title: child.title,
                        context: child.context,
                        status: child.suggested_status.unwrap_or_default(),
                        parent: Some(split.target_node_id),
                        ..NewNode::default()
                    })?;
                }
            }
            Self::Grouping(group) => {
                if group.node_ids.is_empty() {
                    refuse!(organizer_group_needs_nodes);
                }
                let edit = Edit { join: vec![group.group_label.clone()], ..Edit::default() };
                group.node_ids.iter().try_for_each(|&id| change.edit(id, &edit).map(drop))?;
            }
            Self::Relation(link) => {
                let relate = vec![Relation { kind: link.relation_type.clone(), to: link.to_node_id }];
                change.edit(link.from_node_id, &Edit { relate, ..Edit::default() })?;
            }
        }
        change.finish()
    }

    /// Fills in what a model is not asked for, and drops a member that it named twice.
    pub(super) fn complete(&mut self, desk: &Desk) {
        match self {
            Self::Decomposition(split) => {
                split.target_title =
                    desk.get(split.target_node_id).map(|node| node.title.clone()).unwrap_or_default();
            }
            Self::Grouping(group) => {
                let mut named = HashSet::new();
                group.node_ids.retain(|&id| named.insert(id));
            }
            Self::Relation(_) => {}
        }
    }

    /// Whether the desk is already as it proposes.
    pub(super) fn is_in_place(&self, desk: &Desk) -> bool {
        match self {
            Self::Decomposition(split) => {
                let titles: HashSet<_> =
                    desk.children(Some(split.target_node_id)).map(|child| comparable(&child.title)).collect();
                split.suggested_children.iter().all(|child| titles.contains(&comparable(&child.title)))
            }
            Self::Grouping(group) => {
                let label = comparable(&group.group_label);
                let is_member = |node: &Node| node.groups.iter().any(|name| comparable(name) == label);
                group.node_ids.iter().all(|&id| desk.get(id).is_some_and(is_member))
            }
            Self::Relation(link) => desk.get(link.from_node_id).is_some_and(|node| {
                node.relations.iter().any(|old| old.to == link.to_node_id && old.kind == link.relation_type)
            }),
        }
    }

    /// Names the proposal together with the state of its nodes, and not by its wording, which a model
    /// varies. So a card is stale when this changes, and a dismissal holds for as long as it does not.
    /// It takes the JSON names of kinds and statuses, never their labels, which differ by language.
    ///
    /// Groups, relations and children count only for the kind of proposal that adds them. Otherwise
    /// applying one card would spoil every other card about the same node.
    pub(super) fn fingerprint(&self, desk: &Desk) -> String {
        let ids: BTreeSet<NodeId> = self.nodes().into_iter().collect();
        let state = |&id: &NodeId| {
            let node = desk.get(id)?;
            let structure = match self {
                Self::Decomposition(_) => {
                    json!(desk.children(Some(id)).map(|child| child.id).collect::<BTreeSet<_>>())
                }
                Self::Grouping(_) => json!(node.groups),
                Self::Relation(_) => {
                    json!(node.relations.iter().filter(|old| ids.contains(&old.to)).collect::<Vec<_>>())
                }
            };
            // A run sees the desk with its credentials blanked.
            let title = credentials::blank(&node.title);
            let context = credentials::blank(&node.context);
            Some(json!([id, title, context, node.status, node.parent, node.due, structure]))
        };
        let direction = match self {
            Self::Relation(link) => {
                json!([link.relation_type, link.relation_type.is_dependency().then_some(link.from_node_id)])
            }
            _ => Value::Null,
        };
        let all = json!([self.kind(), direction, ids.iter().map(state).collect::<Vec<_>>()]);
        hex::encode(&Sha256::digest(all.to_string())[..16])
    }
}
