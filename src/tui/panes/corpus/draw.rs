//! The Corpus on the screen.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::decide::audit::WAIT_AIM_DAYS;
use crate::text;
use crate::tui::action::{Corpus as Do, Global, Record, offer};
use crate::tui::jobs::Slot;
use crate::tui::look::Tone;
use crate::tui::pages::badges::{badges, status_tone};
use crate::tui::panes::preview;
use crate::tui::state::App;
use crate::tui::state::corpus::State;
use crate::tui::state::results::Results;
use crate::tui::widgets::{Canvas, Ink, beside, marked, tab, toned, window};

/// With two lines for a title, and with one.
const NARROWEST_COLUMN: [u16; 2] = [26, 38];

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(results) = &app.corpus.results else {
        return canvas.empty(area, "Corpus", "Reading the records…", &[]);
    };
    if results.records.corpus.records.is_empty() {
        let purpose = format!(
            "Your team's decisions will be here. There are none in {} yet.",
            app.workspace.adr_dirs[0]
        );
        return canvas.empty(area, "Corpus", &purpose, &offer![Global::Capture, Global::NewRecord]);
    }
    let search_rows = u16::from(app.corpus.search.is_shown());
    let [views, search, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Length(search_rows), Constraint::Fill(1)])
            .areas(area);
    header(canvas, views, results, &app.corpus.view);
    let progress = if app.jobs.is_reading(Slot::Search) {
        "searching… ".to_owned()
    } else if results.problem.is_some() {
        String::new()
    } else {
        format!("{} found ", results.all.len())
    };
    let is_empty = results.all.is_empty();
    app.corpus.search.draw(canvas, search, &progress, app.layers.is_empty());
    if let Some(problem) = &results.problem {
        return canvas.empty(body, "", problem, &[]);
    }
    if is_empty {
        return canvas.empty(body, "", "No record matches. A query has words, \"phrases\", status:, tag:, by:, for:PATH and age:>14d, and - negates a term.", &[]);
    }
    let [list, detail] = beside(body, 58);
    if app.corpus.is_table {
        table(&mut app.corpus, canvas, list)
    } else {
        board(&mut app.corpus, canvas, list)
    }
    preview::draw(app, canvas, detail);
}

fn header(canvas: &mut Canvas<'_, '_>, area: Rect, results: &Results, current: &str) {
    let counted = |(view, count): &(crate::corpus::views::View, Option<usize>)| {
        let label = count.map_or_else(|| view.name.clone(), |count| format!("{} {count}", view.name));
        match view.name == current {
            false if view.name == "Stuck" && *count > Some(0) => {
                Ink { tone: Tone::Caution, ..tab(label, false) }
            }
            is_current => tab(label, is_current),
        }
    };
    // The built-in views and the one in use come first, in case the others do not fit.
    let mut views: Vec<_> = results.views.iter().enumerate().collect();
    views.sort_by_key(|(index, (view, _))| *index >= 4 && view.name != current);
    let wait = results.median_wait.map(|days| {
        toned(
            if days > WAIT_AIM_DAYS { Tone::Caution } else { Tone::Muted },
            format!("median wait {days:.0}d, aim {WAIT_AIM_DAYS}d "),
        )
    });
    let missing = results.records.corpus.missing.len();
    let loss = (missing > 0).then(|| {
        toned(
            Tone::Alarm,
            format!(
                "{} gone: {} ",
                text::count(missing, "sealed record"),
                canvas.look.keymap.label(Record::Verify)
            ),
        )
    });
    let left = canvas.row_end(area, loss.or(wait).into_iter().collect(), 44);
    let keys =
        [("Proposed", Do::Proposed), ("Accepted", Do::Accepted), ("Stuck", Do::Stuck), ("All", Do::All)];
    let key = |name: &str| keys.iter().find(|key| key.0 == name).map_or(Do::Views, |key| key.1);
    canvas.buttons(left, views.into_iter().map(|(_, view)| (vec![counted(view)], key(&view.0.name).into())));
}

fn board(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(results) = &state.results else { return };
    let count = results.columns.len();
    let (title_rows, narrowest) =
        if area.height >= 20 { (2, NARROWEST_COLUMN[0]) } else { (1, NARROWEST_COLUMN[1]) };
    let shown = window(count, (area.width / narrowest).into(), state.column);
    let places = Layout::horizontal(vec![Constraint::Fill(1); shown.len()]).split(area);
    for ((index, (status, rows)), place) in
        results.columns.iter().enumerate().skip(shown.start).zip(places.iter())
    {
        let before = if index == shown.start && index > 0 { "‹ " } else { "" };
        let after = if index + 1 == shown.end && shown.end < count {
            format!(" · {} more ›", count - shown.end)
        } else {
            String::new()
        };
        let is_focused = index == state.column;
        let inside = canvas.frame_only(
            *place,
            &format!("{before}{} {}{after}", status.title(), rows.len()),
            is_focused,
        );
        let Some(cursor) = state.cursors.get_mut(index) else { continue };
        canvas.spots.across = index as isize - state.column as isize;
        cursor.draw(
            canvas,
            inside,
            (rows.len(), title_rows + 1 + u16::from(area.height >= 30)),
            is_focused,
            |canvas, card, row, is_selected| {
                let used = canvas.rows(
                    Rect { height: card.height.min(title_rows), ..card },
                    title(results, rows[row], is_selected),
                );
                let [_, below] = Layout::vertical([used, 1]).areas(card);
                let record = &results.records.corpus.records[rows[row]];
                canvas.row(
                    below,
                    snippet(results, rows[row]).unwrap_or_else(|| badges(&results.records, record)),
                );
            },
        );
    }
    canvas.spots.across = 0;
}

fn table(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let (Some(results), Some(cursor)) = (&state.results, state.cursors.first_mut()) else { return };
    let inside = canvas.frame_only(area, &text::count(results.all.len(), "record"), true);
    let columns = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(10),
        Constraint::Length(10),
        Constraint::Length(16),
    ])
    .spacing(1);
    let [head, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    let [_, head] = Layout::horizontal([Constraint::Length(1), Constraint::Fill(1)]).areas(head);
    columns
        .split(head)
        .iter()
        .zip(["Record", "Status", "Date", "In status"])
        .for_each(|(cell, name)| canvas.row(*cell, [toned(Tone::Muted, name)]));
    cursor.draw(
        canvas,
        body,
        (results.all.len(), 1 + u16::from(results.is_ranked)),
        true,
        |canvas, row, index, is_selected| {
            let (position, [name, status, date, age]) = (results.all[index], columns.areas(row));
            let record = &results.records.corpus.records[position];
            canvas.row(name, title(results, position, is_selected));
            canvas.row(status, [toned(status_tone(record.status), record.status.title())]);
            canvas.row(date, record.date.map(|date| toned(Tone::Muted, date.to_string())));
            canvas.row(age, badges(&results.records, record));
            row.rows()
                .skip(1)
                .for_each(|below| canvas.row(below, snippet(results, position).unwrap_or_default()));
        },
    );
}

fn title(results: &Results, position: usize, is_selected: bool) -> Vec<Ink> {
    let record = &results.records.corpus.records[position];
    let number = record.number.map(|_| {
        toned(if is_selected { Tone::Selected } else { Tone::Muted }, format!("{} ", record.label()))
    });
    number
        .into_iter()
        .chain(marked(
            Tone::of_row(is_selected),
            &record.facts.title,
            &results.query.marks(&record.facts.title),
        ))
        .collect()
}

fn snippet(results: &Results, position: usize) -> Option<Vec<Ink>> {
    // A card is narrow, so it starts just before the match.
    let snippet = results.snippets.get(&position)?.led_by(9);
    Some(marked(Tone::Muted, &snippet.text, &snippet.marks))
}
