//! The tree of nodes, with what is folded, marked and selected.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::desk::{self, Desk, Filter, Node, NodeId, Observation, Observations, Row};
use crate::error::{Error, Result};
use crate::tui::action::Move;
use crate::tui::widgets::{Cursor, Page, Search};
use crate::workspace::Workspace;

#[derive(Default)]
pub struct State {
    pub desk: Option<Arc<Desk>>,
    pub read_at: Option<Moment>,
    pub selected: Option<NodeId>,
    /// The selected node was just made, and may not have been read back.
    is_expecting: bool,
    pub search: Search,
    pub observations: Option<Observations>,
    /// What the Observer says of each node.
    pub remarks: HashMap<NodeId, Observation>,
    pub rows: Vec<Row>,
    /// What is wrong with the query.
    pub problem: Option<Error>,
    pub cursor: Cursor,
    pub folded: HashSet<NodeId>,
    pub marked: BTreeSet<NodeId>,
    pub shows_inactive: bool,
    pub detail: Page,
}

/// A state of the desk, and the hour at which the Observer judged it.
pub type Moment = (String, i64);

pub struct Read {
    pub desk: Arc<Desk>,
    at: Option<Moment>,
    observations: Observations,
    remarks: HashMap<NodeId, Observation>,
}

impl Read {
    /// `None` if it is as it was at `known`. Most changes to the store are not to the desk.
    pub fn of(workspace: &Workspace, known: Option<Moment>) -> Result<Option<Self>> {
        let now = jiff::ZonedDateTime::now();
        let at = desk::revision(workspace)?.map(|revision| (revision, now.timestamp().as_second() / 3600));
        if at.is_some() && at == known {
            return Ok(None);
        }
        let desk = Arc::new(desk::load_to_show(workspace)?);
        let notable = desk.observe_each(&now).into_iter().filter(Observation::is_notable);
        Ok(Some(Self {
            observations: desk.observe(&now),
            remarks: notable.map(|each| (each.id, each)).collect(),
            desk,
            at,
        }))
    }
}

impl State {
    pub fn take(&mut self, Read { desk, at, observations, remarks }: Read) {
        self.marked.retain(|id| desk.get(*id).is_some());
        self.desk = Some(desk);
        self.read_at = at;
        self.observations = Some(observations);
        self.remarks = remarks;
        self.lay_out();
    }

    /// After the query changed: the first match is selected.
    pub fn narrow(&mut self) {
        self.lay_out();
        if !self.search.query().is_empty()
            && let Some(first) = self.rows.iter().position(|row| row.matches)
        {
            self.select(first);
        }
    }

    pub fn lay_out(&mut self) {
        let Some(desk) = &self.desk else { return };
        let filter =
            Filter::parse(&self.search.query()).and_then(|filter| filter.check_groups(&desk.groups()));
        self.problem = filter.as_ref().err().cloned();
        let filter = filter.unwrap_or_default();
        self.rows =
            desk.rows(&if self.shows_inactive { filter } else { filter.open_by_default() }, &self.folded);
        let at = self.rows.iter().position(|row| Some(row.id) == self.selected);
        // A reading that was queued before a node was added does not have it yet.
        if !(self.is_expecting && self.current().is_none()) {
            self.select(at.unwrap_or(self.cursor.at));
        }
    }

    pub fn select(&mut self, at: usize) {
        self.cursor.at = at.min(self.rows.len().saturating_sub(1));
        let selected = self.rows.get(self.cursor.at).map(|row| row.id);
        if std::mem::replace(&mut self.selected, selected) != selected {
            self.detail = Page::default();
        }
        self.is_expecting = false;
    }

    pub fn current(&self) -> Option<&Node> {
        self.desk.as_ref()?.get(self.selected?)
    }

    /// The marked nodes, or else the selected one.
    pub fn targets(&self) -> Vec<NodeId> {
        if self.marked.is_empty() {
            self.selected.into_iter().collect()
        } else {
            self.marked.iter().copied().collect()
        }
    }

    /// Selects a node at the next reading, whatever would have hidden it.
    pub fn expect(&mut self, id: NodeId) {
        self.selected = Some(id);
        self.search = Search::default();
        self.is_expecting = true;
        if let Some(desk) = &self.desk {
            self.folded.retain(|folded| desk.ancestors(id).all(|above| above.id != *folded));
        }
    }

    pub fn fold(&mut self, motion: Move) {
        let Some(Row { id, descendants, .. }) = self.rows.get(self.cursor.at).copied() else { return };
        if motion == Move::Right {
            self.folded.remove(&id);
        } else if descendants == 0 || !self.folded.insert(id) {
            self.selected = self.current().and_then(|node| node.parent).or(self.selected);
        }
        self.lay_out();
    }
}
