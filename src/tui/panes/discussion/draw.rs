//! A discussion on the screen: the strip of rounds, the grid of stances, and the members' words.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::discussion::{Discussion, Loaded, Seat};
use crate::message::msg;
use crate::present::discussion::{grid, member};
use crate::present::{self, Doc, Span, Tone, toned};
use crate::runs::State as RunState;
use crate::tui::action::{Discussion as Do, Global, offer};
use crate::tui::state::App;
use crate::tui::state::live::{About, Stream};
use crate::tui::widgets::{Canvas, tab};

const NARROWEST_COLUMN: u16 = 30;

/// While members speak at once on a narrow screen, each shows its last lines.
const FEWEST_LIVE_ROWS: u16 = 3;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.discussion;
    let Some(loaded @ Loaded { discussion, run }) = &state.loaded else {
        let is_starting = app.live.about(About::Discussion).is_some();
        let purpose = if is_starting { msg!(discussion_starting) } else { msg!(discussion_pane_purpose) };
        return canvas.empty(area, msg!(discussion_pane), purpose, &offer![Do::Start, Global::Models]);
    };
    let may_listen = discussion.cues(&app.workspace.actor.login).is_empty();
    let at = state.round.unwrap_or(state.last());
    let stream = if may_listen { app.live.of_run(run.id) } else { None };
    let inside = canvas.panel(area, format!("{} {}", run.id, discussion.topic), false);
    let head = head(loaded, at, state.report.is_some(), inside.height >= 28);
    let head_rows = canvas.height_of(&head, inside.width).min(inside.height / 2);
    let [top, body] = Layout::vertical([Constraint::Length(head_rows), Constraint::Fill(1)]).areas(inside);
    canvas.doc(top, &head);

    let mut doc = Doc::default();
    let moderating = stream.filter(|stream| {
        state.round.is_none() && stream.steps.0.keys().any(|step| discussion.speaker(step).is_none())
    });
    match (moderating, discussion.rounds.get(at), &state.report) {
        (Some(stream), ..) => return state.page.stream(present::run::streams(&stream.steps), canvas, body),
        (_, Some(round), _) => {
            let cells: Vec<(Doc, Doc)> = discussion
                .seats
                .iter()
                .map(|seat| (member(discussion, round, seat), words(discussion, at, seat, stream)))
                .collect();
            if stream.is_some()
                && round.convergence.is_none()
                && state.round.is_none()
                && !state.page.is_scrolled()
                && boxes(canvas, body, &cells)
            {
                return;
            }
            let across = usize::from(body.width / NARROWEST_COLUMN);
            let per_row =
                if across < 3 { 1 } else { cells.len().div_ceil(cells.len().div_ceil(across)).max(1) };
            for row in cells.chunks(per_row) {
                doc.columns(row.iter().map(|(name, words)| name.clone().append(words.clone()).clone())).gap();
            }
        }
        (_, None, Some(report)) => drop(doc.append(report.clone())),
        _ => {}
    }
    if inside.height < 28 {
        doc = if at < discussion.rounds.len() {
            doc.rule().append(grid(discussion)).clone()
        } else {
            grid(discussion).rule().append(doc).clone()
        };
    }
    state.page.set(doc);
    state.page.draw(canvas, body);
}

/// Gives each member a box that follows the end of its words. Says whether there was room.
fn boxes(canvas: &mut Canvas<'_, '_>, area: Rect, cells: &[(Doc, Doc)]) -> bool {
    let across = usize::from(area.width / NARROWEST_COLUMN).clamp(1, cells.len().max(1));
    let down = cells.len().div_ceil(across).max(1);
    if area.height / (down as u16) < FEWEST_LIVE_ROWS {
        return false;
    }
    let rows = Layout::vertical(vec![Constraint::Fill(1); down]).split(area);
    let columns = Layout::horizontal(vec![Constraint::Fill(1); cells.len().div_ceil(down)]).spacing(2);
    for (place, (name, words)) in rows.iter().flat_map(|row| columns.split(*row).to_vec()).zip(cells) {
        let [title, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(place);
        canvas.doc(title, name);
        canvas.tail(body, words);
    }
    true
}

fn head(Loaded { discussion, run }: &Loaded, at: usize, has_report: bool, with_grid: bool) -> Doc {
    let rounds = discussion.rounds.iter().enumerate().map(|(index, round)| {
        let rating = round.convergence.map_or_else(|| "…".to_owned(), |rating| rating.label().to_string());
        tab(format!("{} {rating}", discussion.round_label(index)).replace(' ', "\u{a0}"), index == at)
    });
    let mut strip: Vec<Span> = rounds
        .chain(has_report.then(|| tab(msg!(discussion_report), at == discussion.rounds.len())))
        .flat_map(|tab| [tab, " ".into()])
        .collect();
    strip.extend((run.state != RunState::Done).then(|| {
        toned(if run.state == RunState::Running { Tone::Accent } else { Tone::Caution }, run.state.label())
    }));
    let mut doc = Doc::default();
    doc.line(strip);
    if matches!(run.state, RunState::Failed | RunState::Suspended) {
        doc.notes(Tone::Caution, &run.reason);
    }
    doc.notes(Tone::Caution, discussion.cautions());
    if with_grid {
        doc.append(grid(discussion));
    }
    doc.rule();
    doc
}

fn words(discussion: &Discussion, round: usize, seat: &Seat, stream: Option<&Stream>) -> Doc {
    let speaking = stream.and_then(|stream| stream.steps.0.get(&discussion.step(round, seat)));
    match (speaking, discussion.rounds[round].turn(&seat.role)) {
        (Some(call), _) => present::run::streaming(call),
        (None, Some(turn)) => present::discussion::turn(turn),
        (None, None) => Doc::of(toned(Tone::Muted, msg!(discussion_has_not_spoken))),
    }
}
