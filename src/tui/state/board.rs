//! The rows of the board: what needs this person, and under it the records by status.

use std::mem::discriminant;

use super::results::Results;
use crate::adr::Status;
use crate::desk::NodeId;
use crate::message::Message;
use crate::present::Line;

/// So many of each kind of need are listed, so that no kind pushes the others out of view.
const MOST_WAITING: usize = 5;
const MOST_OF_A_KIND: usize = 3;

/// What needs this person, besides the records that wait for them.
#[derive(Default)]
pub struct Needs {
    pub texts: Vec<UnsavedText>,
    /// The most pressing first.
    pub questions: Vec<NodeId>,
    /// The path of each stale record and its reasons in brief, the most pressing first. They stay
    /// while newer records are being assessed.
    pub stale: Vec<(String, Line)>,
}

#[derive(PartialEq)]
pub struct UnsavedText {
    /// The dialog's title, or the record's path.
    pub place: Message,
    /// The record that was being edited.
    pub path: Option<String>,
    pub start: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Approval,
    Text,
    Question,
    Stale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Needs,
    Status(Status),
    /// Those of a status that are not listed among the needs, where some are.
    Rest(Status),
}

/// A record goes by its position in the corpus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// With the size of the group.
    Heading(Group, usize),
    Record(usize),
    /// The words that a search found in the record above.
    Snippet(usize),
    Waiting(usize),
    Stale(usize),
    Question(NodeId),
    /// By its index in [`Needs::texts`].
    Text(usize),
    /// So many more of a kind are not listed.
    More(Need, usize),
}

impl Row {
    pub fn record(self) -> Option<usize> {
        match self {
            Self::Record(position) | Self::Waiting(position) | Self::Stale(position) => Some(position),
            _ => None,
        }
    }

    pub fn is_selectable(self) -> bool {
        !matches!(self, Self::Heading(..) | Self::Snippet(_))
    }

    pub fn is_heading(self) -> bool {
        matches!(self, Self::Heading(..))
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other)
    }
}

impl Needs {
    pub fn count(&self, results: &Results) -> usize {
        results.waiting.len() + self.texts.len() + self.questions.len() + self.stale.len()
    }

    /// Stale records are last, so that their late arrival shifts no other need.
    fn rows(&self, results: &Results) -> Vec<Row> {
        let corpus = &results.records.corpus;
        let stale = self.stale.iter().filter_map(|(path, _)| corpus.position(path)).map(Row::Stale);
        let kinds: [(Need, usize, Vec<Row>); 4] = [
            (Need::Approval, MOST_WAITING, results.waiting.iter().copied().map(Row::Waiting).collect()),
            (Need::Text, MOST_OF_A_KIND, (0..self.texts.len()).map(Row::Text).collect()),
            (Need::Question, MOST_OF_A_KIND, self.questions.iter().copied().map(Row::Question).collect()),
            (Need::Stale, MOST_OF_A_KIND, stale.collect()),
        ];
        let mut rows: Vec<Row> =
            kinds.into_iter().flat_map(|(need, most, rows)| shortened(need, most, rows)).collect();
        if !rows.is_empty() {
            rows.insert(0, Row::Heading(Group::Needs, self.count(results)));
        }
        rows
    }
}

/// A row that says "1 more" would take the room of that one, so there is none such.
fn shortened(need: Need, most: usize, mut rows: Vec<Row>) -> Vec<Row> {
    if rows.len() > most + 1 {
        let hidden = rows.split_off(most).len();
        rows.push(Row::More(need, hidden));
    }
    rows
}

/// A record that is listed as waiting is not listed again under its status.
pub fn rows(results: &Results, needs: Option<&Needs>) -> Vec<Row> {
    let above = needs.map(|needs| needs.rows(results)).unwrap_or_default();
    let mut rows = above.clone();
    for (status, positions) in &results.by_status {
        let is_above = |position: &usize| above.contains(&Row::Waiting(*position));
        let rest: Vec<usize> = positions.iter().copied().filter(|position| !is_above(position)).collect();
        if rest.is_empty() {
            continue;
        }
        let group = if rest.len() < positions.len() { Group::Rest(*status) } else { Group::Status(*status) };
        rows.push(Row::Heading(group, rest.len()));
        for position in rest {
            rows.push(Row::Record(position));
            if results.snippets.contains_key(&position) {
                rows.push(Row::Snippet(position));
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_of_needs_ends_with_how_many_are_left() {
        let listed = |count| shortened(Need::Text, 2, (0..count).map(Row::Text).collect());
        assert_eq!(listed(3), [Row::Text(0), Row::Text(1), Row::Text(2)]);
        assert_eq!(listed(4), [Row::Text(0), Row::Text(1), Row::More(Need::Text, 2)]);
    }
}
