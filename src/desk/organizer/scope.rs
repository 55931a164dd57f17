//! The nodes that the Organizer is given. They are stored with the run, so a resumed run asks the same.

use std::collections::HashSet;

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

use crate::config::Assets;
use crate::desk::node::{Node, NodeId};
use crate::desk::status::Workflow;
use crate::desk::tree::Desk;
use crate::error::Result;
use crate::text::Language;
use crate::workspace::Workspace;

/// As many as a summary can point to.
const NOTICED: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Scope {
    /// The open nodes to organise, in tree order.
    pub nodes: Vec<Node>,
    /// Their other children, which are there to be seen and not to be organised.
    pub children: Vec<Node>,
    /// One node was picked out alone, which asks for it to be split.
    pub wants_split: bool,
    /// What the Observer says, most pressing first.
    pub noticed: Vec<(NodeId, String)>,
    pub language: Language,
}

impl Scope {
    /// The selected nodes with their descendants, or with no selection the whole desk.
    pub fn new(workspace: &Workspace, desk: &Desk, selection: &[NodeId]) -> Result<Self> {
        let mut chosen = HashSet::new();
        for &id in selection {
            desk.find(id)?;
            chosen.extend(desk.subtree(id).iter().map(|node| node.id));
        }
        let is_in =
            |node: &Node| node.status.is_open() && (selection.is_empty() || chosen.contains(&node.id));
        let has_id = |id: NodeId| desk.get(id).is_some_and(is_in);
        let nodes: Vec<Node> = desk.nodes().iter().filter(|node| is_in(node)).cloned().collect();
        let children = desk.nodes().iter().filter(|node| !is_in(node) && node.parent.is_some_and(has_id));
        let language = crate::desk::language(workspace, &nodes);
        let noticed = desk.observe_each(&ZonedDateTime::now()).into_iter().filter(|seen| has_id(seen.id));
        Ok(Self {
            wants_split: selection.len() == 1 && nodes.len() == 1,
            children: children.cloned().collect(),
            noticed: noticed.take(NOTICED).map(|seen| (seen.id, seen.why().in_language(language))).collect(),
            nodes,
            language,
        })
    }

    /// The desk as the Organizer saw it.
    pub fn desk(&self, assets: &Assets) -> Result<Desk> {
        Ok(Desk::new(
            self.nodes.iter().chain(&self.children).cloned().collect(),
            Workflow::load(assets)?,
            NodeId(0),
        ))
    }
}
