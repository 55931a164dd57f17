//! All that the Advisor is told about a node. It is stored with the run, so a resumed run asks the same.

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

use crate::corpus::Related;
use crate::desk::{Desk, Node, NodeId, Status};
use crate::error::Result;
use crate::text::Language;

/// More neighbours than this would crowd the node itself out of a prompt.
const NEIGHBOURS: usize = 12;

/// How to ask. The default asks afresh for options.
#[derive(Clone, Debug, Default)]
pub struct Ask {
    /// Asks again: the earlier notes and the options that people wrote are kept, and this is added.
    pub note: Option<String>,
    /// Asks for alternative wordings of a text. A title such as "Draft a reply" asks that too.
    pub wordings: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Subject {
    pub node: Node,
    pub language: Language,
    /// The statuses that it can go to.
    pub transitions: Vec<Status>,
    /// What the Observer says of it.
    pub observed: Option<String>,
    /// One line for each node around it.
    pub neighbours: Vec<String>,
    /// The open nodes that depend on it.
    pub waiting: Vec<NodeId>,
    pub records: Vec<Related>,
    pub notes: Vec<String>,
    /// The names of the options that the notes respond to.
    pub earlier: Vec<String>,
    pub wordings: bool,
}

impl Subject {
    pub fn new(desk: &Desk, id: NodeId, language: Language, records: Vec<Related>) -> Result<Self> {
        let node = desk.find(id)?;
        let waiting: Vec<&Node> = desk
            .nodes()
            .iter()
            .filter(|other| other.status.is_open() && other.dependencies().any(|on| on == id))
            .collect();
        let related = node
            .relations
            .iter()
            .filter_map(|relation| Some((relation.kind.as_str(), desk.get(relation.to)?)));
        let neighbours = (desk.ancestors(id).take(2).map(|other| ("is under", other)))
            .chain(related)
            .chain(waiting.iter().map(|&other| ("holds up", other)))
            .chain(desk.children(Some(id)).map(|other| ("has child", other)))
            .map(|(link, other)| format!("{link} {} ({}): {}", other.id, other.status, other.title));
        let observed = desk.observe_each(&ZonedDateTime::now()).into_iter().find(|seen| seen.id == id);
        Ok(Self {
            node: node.clone(),
            language,
            transitions: desk.transitions(&[id]),
            observed: observed.filter(|seen| seen.is_notable()).map(|seen| seen.why().in_language(language)),
            neighbours: neighbours.take(NEIGHBOURS).collect(),
            waiting: waiting.iter().take(NEIGHBOURS).map(|other| other.id).collect(),
            records,
            notes: Vec::new(),
            earlier: Vec::new(),
            wordings: false,
        })
    }

    /// The context, and then the notes.
    pub fn remarks(&self) -> String {
        format!("{}\n\n{}", self.node.context, self.notes.join("\n\n"))
    }

    /// All that people wrote, which a report may quote whatever its wording.
    pub fn own_words(&self) -> String {
        let records = self.records.iter().map(|record| format!("{}\n{}", record.title, record.decision));
        let parts = [self.node.title.clone(), self.remarks(), self.neighbours.join("\n")];
        parts.into_iter().chain(records).collect::<Vec<_>>().join("\n")
    }
}
