//! The Observer: what deserves a look, and why. It works by rule and calls no model.
//!
//! The five most pressing nodes come next: being overdue, due within a week, newly unblocked, in others' way
//! or in need of a decision counts most. A node is cold after 14 days with no change in its subtree, unless
//! it is scheduled for later.

use std::collections::HashMap;

use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::node::{Node, NodeId};
use super::status::Status;
use super::tree::Desk;
use crate::message::{Message, msg};

/// More than this would not be a short list any more.
const NEXT: usize = 5;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Observations {
    /// What to look at next, most pressing first.
    pub next: Vec<Observation>,
    /// The coldest first.
    pub cold: Vec<Observation>,
    /// Waiting nodes whose dependencies are all done or cancelled.
    pub unblocked: Vec<Observation>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Observation {
    pub id: NodeId,
    pub title: String,
    /// The weightiest first, and never none.
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Reason {
    Overdue { days: i64 },
    DueSoon { days: i64 },
    Unblocked { by: Vec<NodeId> },
    Blocks { nodes: usize },
    ChildrenSettled,
    Status { status: Status },
    Cold { days: i64 },
    Waits { on: Vec<NodeId> },
}

impl Reason {
    fn weight(&self) -> i64 {
        match *self {
            Self::Overdue { days } => 200 + days.min(30),
            Self::DueSoon { days } => 120 - 10 * days,
            Self::Unblocked { .. } => 70,
            Self::Blocks { nodes } => 30 + 10 * nodes.min(5) as i64,
            Self::ChildrenSettled => 45,
            Self::Status { status: Status::NeedsDecision } => 50,
            Self::Status { status: Status::NeedsReview } => 40,
            Self::Status { status: Status::InProgress } => 20,
            Self::Status { status: Status::Ready | Status::Reactivated } => 15,
            Self::Status { .. } => 5,
            Self::Cold { days } => 10 + days.min(70) / 7,
            Self::Waits { .. } => -60,
        }
    }

    /// A clause about the node, with no full stop.
    fn label(&self) -> Message {
        match self {
            Self::Overdue { days } => msg!(desk_reason_overdue, days),
            Self::DueSoon { days: 0 } => msg!(desk_reason_due_today),
            Self::DueSoon { days } => msg!(desk_reason_due_soon, days),
            Self::Unblocked { by } => msg!(desk_reason_unblocked, nodes = Message::list(by)),
            Self::Blocks { nodes } => msg!(desk_reason_blocks, count = nodes),
            Self::ChildrenSettled => msg!(desk_reason_children_settled),
            Self::Status { status } => msg!(desk_reason_status, status = status.label()),
            Self::Cold { days } => msg!(desk_reason_idle, days),
            Self::Waits { on } => msg!(desk_reason_waits, nodes = Message::list(on)),
        }
    }
}

impl Observation {
    pub fn why(&self) -> Message {
        let reasons = self.reasons.iter().map(Reason::label);
        reasons.reduce(|first, second| msg!(desk_reasons, first, second)).unwrap_or_default()
    }

    /// Whether it says more than the node's own status does.
    pub fn is_notable(&self) -> bool {
        !matches!(self.reasons[..], [Reason::Status { .. }])
    }

    fn weight(&self) -> i64 {
        self.reasons.iter().map(Reason::weight).sum()
    }

    fn only(&self, keep: impl Fn(&Reason) -> bool) -> Option<Self> {
        let reason = self.reasons.iter().find(|reason| keep(reason))?;
        Some(Self { id: self.id, title: self.title.clone(), reasons: vec![reason.clone()] })
    }
}

impl Desk {
    pub fn observe(&self, now: &ZonedDateTime) -> Observations {
        let mut all = self.observe_each(now);
        let only =
            |keep: fn(&Reason) -> bool| all.iter().filter_map(|seen| seen.only(keep)).collect::<Vec<_>>();
        let mut cold = only(|reason| matches!(reason, Reason::Cold { .. }));
        let unblocked = only(|reason| matches!(reason, Reason::Unblocked { .. }));
        cold.sort_by_key(|seen| match seen.reasons[..] {
            [Reason::Cold { days }] => -days,
            _ => 0,
        });
        all.retain(|seen| seen.weight() > 0);
        all.truncate(NEXT);
        Observations { next: all, cold, unblocked }
    }

    /// Every open node of which there is something to say, most pressing first.
    pub fn observe_each(&self, now: &ZonedDateTime) -> Vec<Observation> {
        let mut waiting: HashMap<NodeId, usize> = HashMap::new();
        let mut touched: HashMap<NodeId, Timestamp> = HashMap::new();
        let mut all = Vec::new();
        let open = || self.nodes().iter().filter(|node| node.status.is_open());
        open().flat_map(Node::dependencies).for_each(|id| *waiting.entry(id).or_default() += 1);
        // Children first, because work on a child keeps its ancestors warm.
        for node in self.nodes().iter().rev() {
            let last = touched.get(&node.id).map_or(node.updated_at, |&below| below.max(node.updated_at));
            if let Some(parent) = node.parent {
                touched.entry(parent).and_modify(|at| *at = last.max(*at)).or_insert(last);
            }
            if node.status.is_open() {
                let idle_days = now.timestamp().duration_since(last).as_hours() / 24;
                let reasons = self.reasons(node, now, idle_days, waiting.get(&node.id).copied());
                if !reasons.is_empty() {
                    all.push(Observation { id: node.id, title: node.title.clone(), reasons });
                }
            }
        }
        all.sort_by_cached_key(|seen| (-seen.weight(), seen.id));
        all
    }

    fn reasons(
        &self,
        node: &Node,
        now: &ZonedDateTime,
        idle_days: i64,
        waiting: Option<usize>,
    ) -> Vec<Reason> {
        use Status::*;
        let mut reasons = Vec::new();
        let days_left = node.due.map(|due| due.duration_since(now.date()).as_hours() / 24);
        match days_left {
            Some(days @ ..0) => reasons.push(Reason::Overdue { days: -days }),
            Some(days @ 0..=7) => reasons.push(Reason::DueSoon { days }),
            _ => {}
        }
        let is_settled = |id: &NodeId| self.get(*id).is_some_and(|other| other.status.is_settled());
        let (settled, pending): (Vec<_>, Vec<_>) = node.dependencies().partition(is_settled);
        if !pending.is_empty() {
            reasons.push(Reason::Waits { on: pending });
        } else if !settled.is_empty() && !matches!(node.status, InProgress | NeedsReview | Delegated) {
            reasons.push(Reason::Unblocked { by: settled });
        }
        reasons.extend(waiting.map(|nodes| Reason::Blocks { nodes }));
        let mut children = self.children(Some(node.id)).peekable();
        if children.peek().is_some() && children.all(|child| child.status.is_settled()) {
            reasons.push(Reason::ChildrenSettled);
        }
        if !matches!(node.status, Delegated | WaitingExternal | Scheduled | Blocked | Cooling) {
            reasons.push(Reason::Status { status: node.status });
        }
        let is_planned = node.status == Scheduled && days_left.is_some_and(|days| days >= 0);
        if idle_days >= self.workflow.cold_after_days && !is_planned {
            reasons.push(Reason::Cold { days: idle_days });
        }
        reasons.sort_by_key(|reason| -reason.weight());
        reasons
    }
}
