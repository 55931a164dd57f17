//! Takes a node from the desk to the Advisor, with the accepted records that bear on it.

use super::recall;
use crate::advisor::{self, Advice, Ask};
use crate::corpus::Corpus;
use crate::desk::{self, NodeId};
use crate::error::Result;
use crate::runs::Watch;
use crate::workspace::Workspace;

/// Enough to show a pattern, and few enough to read.
const PRECEDENTS: usize = 3;

/// Asks for a new report on a node.
pub fn advise(workspace: &Workspace, node: NodeId, ask: &Ask, watch: &Watch) -> Result<Advice> {
    let desk = desk::load(workspace)?;
    let subject = format!("{}\n{}", desk.find(node)?.text(), ask.note.as_deref().unwrap_or_default());
    let records = recall::related(workspace, &Corpus::load(workspace)?, &subject, PRECEDENTS)?;
    advisor::advise(workspace, &desk, node, ask, records, watch)
}

/// The node's newest report, asking for one if it has none.
pub fn latest_or_ask(workspace: &Workspace, node: NodeId, watch: &Watch) -> Result<Advice> {
    desk::load(workspace)?.find(node)?;
    advisor::latest(workspace, node)?.map_or_else(|| advise(workspace, node, &Ask::default(), watch), Ok)
}
