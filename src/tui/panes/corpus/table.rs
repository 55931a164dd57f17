//! The Corpus as a table. A column that no record fills is left out, and so are the last where room is short.

use ratatui::layout::{Constraint, Layout, Rect};

use super::draw::{snippet, title};
use crate::adr;
use crate::message::{Message, msg};
use crate::present::{self, Line, Tone, toned};
use crate::text;
use crate::tui::state::corpus::State;
use crate::tui::state::results::{By, Results};
use crate::tui::widgets::Canvas;

const NARROWEST_TITLE: u16 = 34;

/// What stands beside the title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Status,
    Date,
    Age,
    ReviewBy,
    Implementation,
    Score,
    Churn,
    Folder,
}

impl Column {
    const ALL: [Self; 8] = [
        Self::Status,
        Self::Date,
        Self::Age,
        Self::ReviewBy,
        Self::Implementation,
        Self::Score,
        Self::Churn,
        Self::Folder,
    ];

    /// Its heading, its width, and the order that sorts by it.
    fn layout(self) -> (Message, u16, By) {
        match self {
            Self::Status => (msg!(board_status), 10, By::Status),
            Self::Date => (msg!(board_date), 10, By::Date),
            Self::Age => (msg!(board_in_status), 16, By::Age),
            Self::ReviewBy => (msg!(board_review_by), 12, By::ReviewDate),
            Self::Implementation => (msg!(board_implementation), 14, By::Implementation),
            Self::Score => (msg!(board_score), 5, By::Score),
            Self::Churn => (msg!(board_churn), 5, By::Churn),
            Self::Folder => (msg!(board_folder), 18, By::Folder),
        }
    }

    fn is_filled(self, results: &Results) -> bool {
        let mut records = results.all.iter().map(|position| &results.records.corpus.records[*position]);
        match self {
            Self::Status | Self::Date | Self::Age => true,
            Self::ReviewBy => records.any(|record| record.review_by().is_some()),
            Self::Implementation => records.any(|record| record.implementation().is_some()),
            Self::Score => records.any(|record| record.review.is_some()),
            Self::Churn => records.any(|record| record.review.is_some_and(|review| review.churn.is_some())),
            Self::Folder => {
                let first = records.next().map(|record| record.folder);
                records.any(|record| Some(record.folder) != first)
            }
        }
    }

    fn cell(self, results: &Results, position: usize) -> Line {
        let corpus = &results.records.corpus;
        let record = &corpus.records[position];
        let muted = |text: Option<String>| Line::from_iter(text.map(|text| toned(Tone::Muted, text)));
        match self {
            Self::Status => vec![present::record::status(record.status)],
            Self::Date => muted(record.date.map(|date| date.to_string())),
            Self::Age => results.records.shown(record).badges(),
            Self::ReviewBy => {
                let tone = |date| if date <= text::today() { Tone::Caution } else { Tone::Muted };
                Line::from_iter(record.review_by().map(|date| toned(tone(date), date)))
            }
            Self::Implementation => muted(match corpus.implementation(record) {
                Some(progress) => Some(progress.label().to_string()),
                None => record.implementation().map(str::to_owned),
            }),
            Self::Score => muted(record.review.map(|review| review.score.to_string())),
            Self::Churn => {
                muted(record.review.and_then(|review| review.churn).map(|churn| churn.to_string()))
            }
            Self::Folder => muted(Some(adr::folder_of(&record.path).to_owned())),
        }
    }
}

/// The columns that fit in `width`. The one that the table is sorted by always does.
fn columns(results: &Results, sorted_by: By, width: u16) -> Vec<Column> {
    let is_sorted = |column: &Column| column.layout().2 == sorted_by;
    let mut columns = Vec::from(Column::ALL);
    columns.retain(|column| is_sorted(column) || column.is_filled(results));
    while columns.iter().map(|column| column.layout().1 + 1).sum::<u16>() + NARROWEST_TITLE > width {
        let Some(last) = columns.iter().rposition(|column| !is_sorted(column)) else { break };
        columns.remove(last);
    }
    columns
}

/// Whether it has more columns than the usual three, and so needs the whole width.
pub fn is_wide(state: &State) -> bool {
    state.results.as_ref().is_some_and(|results| columns(results, state.order.by, u16::MAX).len() > 3)
}

/// Its rows, with the headings and any words that a search found.
pub fn height(results: &Results) -> usize {
    1 + results.all.len() * (1 + usize::from(results.is_ranked))
}

pub fn draw(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(results) = &state.results else { return };
    let cursor = &mut state.cursor;
    let inside = canvas.frame_only(area, msg!(common_records, count = results.all.len()), true);
    let columns = columns(results, state.order.by, inside.width);
    let widths = columns.iter().map(|column| Constraint::Length(column.layout().1));
    let layout = Layout::horizontal([Constraint::Fill(1)].into_iter().chain(widths)).spacing(1);
    let [head, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    let [_, head] = Layout::horizontal([Constraint::Length(1), Constraint::Fill(1)]).areas(head);
    let headings = [msg!(board_record)].into_iter().chain(columns.iter().map(|column| column.layout().0));
    for (cell, heading) in layout.split(head).iter().zip(headings) {
        canvas.row(*cell, [toned(Tone::Muted, heading)]);
    }
    let size = (results.all.len(), 1 + u16::from(results.is_ranked));
    if size.0 > usize::from(body.height / size.1) {
        canvas.position(area, cursor.at, size.0);
    }
    cursor.draw(canvas, body, size, true, |canvas, row, index, is_selected| {
        let position = results.all[index];
        let cells = layout.split(row);
        canvas.row(cells[0], title(results, position, is_selected));
        for (cell, column) in cells[1..].iter().zip(&columns) {
            canvas.row(*cell, column.cell(results, position));
        }
        row.rows()
            .skip(1)
            .for_each(|below| canvas.row(below, snippet(results, position).unwrap_or_default()));
    });
}
