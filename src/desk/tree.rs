//! The desk at one moment, laid out as a tree.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::OnceLock;

use super::filter::Filter;
use super::node::{Node, NodeId};
use super::status::{Status, Workflow};
use crate::error::{Error, Result};
use crate::message::{Command, msg};
use crate::text;

/// A snapshot. The nodes are kept in tree order, so a subtree is a slice.
#[derive(Clone, Debug)]
pub struct Desk {
    nodes: Vec<Node>,
    places: Vec<Place>,
    index: HashMap<NodeId, usize>,
    short_ids: HashMap<NodeId, String>,
    /// Each node's folded text, made at the first search.
    searchable: OnceLock<Vec<String>>,
    pub(super) workflow: Workflow,
    /// Ids are never used twice, so this can be far beyond the highest one here.
    pub(super) next_id: NodeId,
    pub own_name: super::OwnName,
    /// The paths of the records that were drafted from each node, on any branch. Read only to be shown.
    pub drafts: HashMap<NodeId, Vec<String>>,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    depth: usize,
    /// The node and its descendants.
    size: usize,
}

/// One line of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: NodeId,
    pub depth: usize,
    pub descendants: usize,
    /// False for an ancestor that is shown only to place a match.
    pub matches: bool,
}

impl Desk {
    pub(super) fn new(loose: Vec<Node>, workflow: Workflow, next_id: NodeId) -> Self {
        Self::with_short_ids(loose, HashMap::new(), workflow, next_id)
    }

    pub(super) fn with_short_ids(
        mut loose: Vec<Node>,
        short_ids: HashMap<NodeId, String>,
        workflow: Workflow,
        next_id: NodeId,
    ) -> Self {
        // Nodes from two clones can share a position, and must be in the same order in both.
        let tie = |node: &Node| (short_ids.get(&node.id), node.id);
        // Backwards, so that the first sibling is the first off the stack.
        loose.sort_unstable_by(|one, other| {
            other.position.cmp(&one.position).then_with(|| tie(other).cmp(&tie(one)))
        });
        let known: HashSet<NodeId> = loose.iter().map(|node| node.id).collect();
        let mut children: HashMap<Option<NodeId>, Vec<Node>> = HashMap::new();
        for node in loose {
            children.entry(node.parent.filter(|parent| known.contains(parent))).or_default().push(node);
        }

        let mut nodes = Vec::with_capacity(known.len());
        let mut places = Vec::with_capacity(known.len());
        let mut below =
            |parent, depth| children.remove(&parent).into_iter().flatten().map(move |n| (n, depth));
        let mut waiting: Vec<(Node, usize)> = below(None, 0).collect();
        while let Some((node, depth)) = waiting.pop() {
            waiting.extend(below(Some(node.id), depth + 1));
            places.push(Place { depth, size: 1 });
            nodes.push(node);
        }
        let index: HashMap<_, _> = nodes.iter().enumerate().map(|(at, node)| (node.id, at)).collect();
        for (at, node) in nodes.iter().enumerate().rev() {
            if let Some(&parent) = node.parent.and_then(|parent| index.get(&parent)) {
                places[parent].size += places[at].size;
            }
        }
        Self {
            nodes,
            places,
            index,
            short_ids,
            searchable: OnceLock::new(),
            workflow,
            next_id,
            own_name: Default::default(),
            drafts: HashMap::new(),
        }
    }

    /// Every node, parents before their children.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.index.get(&id).map(|&at| &self.nodes[at])
    }

    pub fn find(&self, id: NodeId) -> Result<&Node> {
        self.get(id).ok_or_else(|| missing(id))
    }

    pub fn short_id(&self, id: NodeId) -> Option<&str> {
        self.short_ids.get(&id).map(String::as_str)
    }

    /// Whether the node is marked private, or is under one that is.
    pub fn is_private(&self, id: NodeId) -> bool {
        self.get(id).into_iter().chain(self.ancestors(id)).any(|node| node.private)
    }

    /// The desk as colleagues have it, if that differs.
    pub fn without_private(&self) -> Option<Self> {
        let marked = self.nodes.iter().filter(|node| node.private);
        let private: HashSet<NodeId> =
            marked.flat_map(|node| self.subtree(node.id)).map(|node| node.id).collect();
        if private.is_empty() {
            return None;
        }
        let mut nodes: Vec<Node> =
            self.nodes.iter().filter(|node| !private.contains(&node.id)).cloned().collect();
        nodes.iter_mut().for_each(|node| node.relations.retain(|relation| !private.contains(&relation.to)));
        Some(Self::with_short_ids(nodes, self.short_ids.clone(), self.workflow.clone(), self.next_id))
    }

    /// The node, and then its descendants.
    pub fn subtree(&self, id: NodeId) -> &[Node] {
        self.index.get(&id).map_or(&[], |&at| &self.nodes[at..at + self.places[at].size])
    }

    /// The children of a node, or the nodes at the top.
    pub fn children(&self, parent: Option<NodeId>) -> impl Iterator<Item = &Node> {
        let mut rest = parent.map_or(&self.nodes[..], |id| self.subtree(id).get(1..).unwrap_or_default());
        std::iter::from_fn(move || {
            let child = rest.first()?;
            rest = &rest[self.subtree(child.id).len()..];
            Some(child)
        })
    }

    /// The parent first.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.get(id), |node| self.get(node.parent?)).skip(1)
    }

    pub fn groups(&self) -> BTreeSet<&str> {
        self.nodes.iter().flat_map(|node| &node.groups).map(String::as_str).collect()
    }

    /// The statuses that all of these nodes may go to, or are in already.
    pub fn transitions(&self, ids: &[NodeId]) -> Vec<Status> {
        let current: BTreeSet<Status> = ids.iter().filter_map(|&id| Some(self.get(id)?.status)).collect();
        let mut offered: Vec<Status> = Vec::new();
        for to in current.iter().flat_map(|&from| self.workflow.next(from)) {
            let suits_all = current.iter().all(|&from| from == to || self.workflow.next(from).contains(&to));
            if suits_all && !offered.contains(&to) {
                offered.push(to);
            }
        }
        offered
    }

    /// The lines to draw: the matches and their ancestors. A search looks inside `folded` nodes too.
    pub fn rows(&self, filter: &Filter, folded: &HashSet<NodeId>) -> Vec<Row> {
        let searchable = || {
            let text = |node: &Node| text::fold(&format!("{}\n{}", node.text(), node.groups.join("\n")));
            self.searchable.get_or_init(|| self.nodes.iter().map(text).collect())
        };
        let matches: Vec<bool> = self
            .nodes
            .iter()
            .enumerate()
            .map(|(at, node)| filter.admits(node, || self.short_id(node.id), || &searchable()[at]))
            .collect();

        let mut rows = Vec::new();
        let mut at = 0;
        let mut next_match = 0;
        while let Some((node, place)) = self.nodes.get(at).zip(self.places.get(at)) {
            while next_match < at || matches.get(next_match) == Some(&false) {
                next_match += 1;
            }
            let is_shown = next_match < at + place.size;
            if is_shown {
                let descendants = place.size - 1;
                rows.push(Row { id: node.id, depth: place.depth, descendants, matches: matches[at] });
            }
            let is_open = is_shown && (filter.is_search() || !folded.contains(&node.id));
            at += if is_open { 1 } else { place.size };
        }
        rows
    }
}

pub(super) fn missing(id: NodeId) -> Error {
    Error::new(msg!(desk_no_node, id, list = Command::NodeList))
}

#[cfg(test)]
mod tests {
    use super::super::NewNode;
    use super::super::change::Change;
    use super::*;
    use crate::config::Assets;

    /// n1 holds n2, which holds n3; n4 is done and holds n5; n6 is done.
    fn desk() -> Desk {
        let empty = Desk::new(Vec::new(), Workflow::load(&Assets::default()).unwrap(), NodeId(1));
        let mut change = Change::new(&empty, "sample");
        let (open, done) = (Status::Ready, Status::Done);
        let shape =
            [(None, open), (Some(1), open), (Some(2), open), (None, done), (Some(4), open), (None, done)];
        let nodes = shape.map(|(parent, status)| {
            let title = if parent == Some(2) { "needle" } else { "hay" }.to_owned();
            change.add(NewNode { title, status, parent: parent.map(NodeId), ..NewNode::default() }).unwrap()
        });
        Desk::new(nodes.into(), empty.workflow.clone(), NodeId(7))
    }

    /// The ids, negative for a row that only places a match.
    fn shown(query: &str, folded: &[i64]) -> Vec<i64> {
        let rows = desk().rows(&Filter::parse(query).unwrap(), &folded.iter().copied().map(NodeId).collect());
        rows.iter().map(|row| if row.matches { row.id.0 } else { -row.id.0 }).collect()
    }

    #[test]
    fn folding_hides_descendants_except_from_a_search() {
        assert_eq!(shown("", &[2, 4]), [1, 2, 4, 6]);
        assert_eq!(shown("is:open", &[1]), [1, -4, 5]);
        assert_eq!(shown("needle", &[1]), [-1, -2, 3]);
    }

    #[test]
    fn a_selection_is_offered_only_what_suits_all_of_it() {
        assert_eq!(desk().transitions(&[NodeId(4), NodeId(6)]), [Status::Reactivated]);
        assert_eq!(desk().transitions(&[NodeId(1), NodeId(4)]), [Status::Done]);
    }
}
