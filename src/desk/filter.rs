//! Which nodes to show.

use jiff::civil::Date;

use super::node::{Node, NodeId, parse_due};
use super::status::Status;
use crate::error::{Result, refuse};
use crate::text;

/// The default admits every node.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Folded. A node must hold all of them, or have one as its id.
    words: Vec<String>,
    /// A node must be in one of them.
    statuses: Vec<Status>,
    groups: Vec<String>,
    due_by: Option<Date>,
    open: Option<bool>,
}

impl Filter {
    /// Reads words to search for, among `status:ready,blocked`, `group:NAME`, `due:DATE` (by that
    /// day), `is:open` and `is:inactive`. Double quotes hold a phrase together.
    pub fn parse(query: &str) -> Result<Self> {
        let mut filter = Self::default();
        let mut is_quoted = false;
        let folded = text::fold(query);
        let terms = folded.split(|c: char| {
            is_quoted ^= c == '"';
            c.is_whitespace() && !is_quoted
        });
        for term in terms.map(|term| term.replace('"', "")).filter(|term| !term.is_empty()) {
            match term.split_once(':') {
                Some(("status", names)) => {
                    for name in names.split(',') {
                        filter.statuses.push(name.parse()?);
                    }
                }
                Some(("group", name)) => filter.groups.push(name.to_owned()),
                Some(("due", date)) => filter.due_by = parse_due(date, jiff::ZonedDateTime::now().date())?,
                Some(("is", "open")) => filter.open = Some(true),
                Some(("is", "inactive")) => filter.open = Some(false),
                Some(("is", _)) => refuse!("\"{term}\" is not a filter."; "Use is:open or is:inactive."),
                _ => filter.words.push(term),
            }
        }
        Ok(filter)
    }

    /// Hides inactive nodes, unless the query asked for them.
    pub fn open_by_default(mut self) -> Self {
        if self.statuses.is_empty() {
            self.open.get_or_insert(true);
        }
        self
    }

    /// Whether it picks nodes out, as against only hiding the inactive ones.
    pub(super) fn is_search(&self) -> bool {
        *self != Self { open: self.open.filter(|&open| open), ..Self::default() }
    }

    pub(super) fn admits<'a>(&self, node: &Node, folded_text: impl Fn() -> &'a String) -> bool {
        let is_id =
            |word: &str| word.strip_prefix('n').and_then(|n| n.parse().ok()).map(NodeId) == Some(node.id);
        self.open.is_none_or(|open| open == node.status.is_open())
            && (self.statuses.is_empty() || self.statuses.contains(&node.status))
            && self.due_by.is_none_or(|limit| node.due.is_some_and(|due| due <= limit))
            && self.groups.iter().all(|wanted| node.groups.iter().any(|group| text::fold(group) == *wanted))
            && self.words.iter().all(|word| folded_text().contains(word) || is_id(word))
    }
}
