//! A discussion on the screen: the strip of rounds, one round or the result to read, and below it whoever
//! is speaking now. A wide screen keeps the options and the votes at the side.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::discussion::{Discussion, Loaded};
use crate::message::msg;
use crate::present::discussion::{Speaker, result, round, speakers, standing};
use crate::present::{Doc, Span, Tone, joined, slice, toned, width_of};
use crate::runs::{State as RunState, Streams};
use crate::text;
use crate::tui::action::{Discussion as Do, Global, offer};
use crate::tui::panes::idle;
use crate::tui::state::App;
use crate::tui::state::live::About;
use crate::tui::widgets::{Canvas, tab};

/// The side column appears where it leaves this much for the text.
const NARROWEST_TEXT: u16 = 72;
const SIDE_WIDTH: u16 = 34;
const GUTTER: u16 = 3;
/// With fewer rows than this, a speaker's words go beside its name and not below it.
const FEWEST_STACKED_ROWS: u16 = 3;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.discussion;
    let Some(loaded @ Loaded { discussion, run }) = &state.loaded else {
        let is_starting = app.live.about(About::Discussion).is_some();
        let purpose = if is_starting { msg!(discussion_starting) } else { msg!(discussion_pane_purpose) };
        return idle::draw(
            app,
            canvas,
            area,
            msg!(discussion_pane),
            purpose,
            &offer![Do::Start, Global::Models],
        );
    };
    let may_listen = discussion.cues(&app.workspace.actor.login).is_empty();
    let silence = Streams::default();
    let streams = app.live.of_run(run.id).filter(|_| may_listen).map_or(&silence, |stream| &stream.steps);
    let at = state.shown();

    let inside = canvas.panel(area, format!("{} {}", run.id, discussion.topic), false);
    let head = head(loaded, at);
    let head_rows = canvas.height_of(&head, inside.width).min(inside.height / 2);
    let [top, below] = Layout::vertical([Constraint::Length(head_rows), Constraint::Fill(1)]).areas(inside);
    canvas.doc(top, &head);
    let (mut body, left_over) = side(canvas, below, standing(discussion));

    let is_in_play = |at: usize| discussion.rounds.get(at).is_none_or(|round| round.convergence.is_none());
    let has_text = discussion.findings.is_some() || !is_in_play(at) || state.round.is_some();
    let speakers = speakers(discussion, streams);
    if !has_text && !streams.0.is_empty() {
        return live(canvas, body, &speakers);
    }
    if !speakers.is_empty() && (!is_in_play(at) || discussion.round_in_play().is_none()) {
        body = foot(canvas, body, discussion, &speakers);
    }
    let mut doc = match discussion.rounds.get(at) {
        Some(_) => round(discussion, at, streams),
        None if discussion.rounds.is_empty() => Doc::of(toned(Tone::Muted, msg!(discussion_no_options_yet))),
        None => result(discussion),
    };
    if let Some(standing) = left_over {
        doc.gap().rule().append(standing);
    }
    state.page.set(doc);
    state.page.draw(canvas, body);
}

fn head(Loaded { discussion, run }: &Loaded, at: usize) -> Doc {
    let rounds = (0..discussion.rounds.len()).map(|round| discussion.round_label(round));
    let labels = rounds.chain(discussion.findings.is_some().then(|| msg!(discussion_report)));
    let tabs =
        labels.enumerate().map(|(index, label)| tab(label.to_string().replace(' ', "\u{a0}"), index == at));
    let mut strip: Vec<Span> = tabs.collect();
    if run.state != RunState::Done {
        let tone = if run.state == RunState::Running { Tone::Accent } else { Tone::Caution };
        strip.push(toned(tone, format!("  {}", run.state.label())));
    }
    let mut doc = Doc::default();
    doc.line(strip);
    if matches!(run.state, RunState::Failed | RunState::Suspended) {
        doc.notes(Tone::Caution, &run.reason);
    }
    doc.notes(Tone::Caution, discussion.sample.then(|| msg!(discussion_sample))).rule();
    doc
}

/// Draws `doc` at the side of `area` and gives the rest. Where it does not fit, it is given back.
fn side(canvas: &mut Canvas<'_, '_>, area: Rect, doc: Doc) -> (Rect, Option<Doc>) {
    if area.width < SIDE_WIDTH + GUTTER + NARROWEST_TEXT || canvas.height_of(&doc, SIDE_WIDTH) > area.height {
        return (area, Some(doc));
    }
    let widths = [Constraint::Length(SIDE_WIDTH), Constraint::Length(GUTTER), Constraint::Fill(1)];
    let [side, gutter, rest] = Layout::horizontal(widths).areas(area);
    canvas.doc(side, &doc);
    gutter.rows().for_each(|row| canvas.row(row, [toned(Tone::Border, " │")]));
    (rest, None)
}

/// Gives each speaker a line at the foot of `area`, so that the text above stays to be read, and gives the rest.
fn foot(canvas: &mut Canvas<'_, '_>, area: Rect, discussion: &Discussion, speakers: &[Speaker]) -> Rect {
    let rows = (speakers.len() as u16).min(area.height / 2);
    let heights = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(rows)];
    let [rest, rule, foot] = Layout::vertical(heights).areas(area);
    let label =
        discussion.round_in_play().map(|round| msg!(discussion_now, round = discussion.round_label(round)));
    let label = label.map(|label| toned(Tone::Accent, format!("{label} ")));
    let line = "─".repeat(usize::from(rule.width).saturating_sub(width_of(label.as_slice())));
    canvas.row(rule, label.into_iter().chain([toned(Tone::Border, line)]));
    live(canvas, foot, speakers);
    rest
}

/// Shares the rows among the speakers. One that is still speaking shows its latest words.
fn live(canvas: &mut Canvas<'_, '_>, area: Rect, speakers: &[Speaker]) {
    let rows = (area.height / speakers.len().max(1) as u16).max(1);
    let names = speakers.iter().map(|speaker| width_of(std::slice::from_ref(&speaker.name)));
    let name_width = (names.max().unwrap_or(0) as u16).min(area.width / 3);
    let places = Layout::vertical(vec![Constraint::Length(rows); speakers.len()]).split(area);
    for (place, Speaker { name, words, is_speaking }) in places.iter().zip(speakers) {
        let [title, body] = if rows < FEWEST_STACKED_ROWS {
            Layout::horizontal([Constraint::Length(name_width), Constraint::Fill(1)]).spacing(2).areas(*place)
        } else {
            let gap = u16::from(rows > FEWEST_STACKED_ROWS);
            Layout::vertical([Constraint::Length(1), Constraint::Length(rows - 1 - gap)]).areas(*place)
        };
        canvas.row(title, [name.clone()]);
        let mut doc = Doc::default();
        doc.line(words.clone());
        match (is_speaking, body.height) {
            (true, 1) => canvas.row(body, last_cells(words, body.width.into())),
            (true, _) => canvas.tail(body, &doc),
            (false, _) => _ = canvas.rows(body, words.clone()),
        }
    }
}

/// As much of the end of a text as fits on one line.
fn last_cells(spans: &[Span], width: usize) -> Vec<Span> {
    let whole = joined(spans);
    let mut used = 0;
    let start = whole.char_indices().rev().take_while(|(at, c)| {
        used += text::width(&whole[*at..at + c.len_utf8()]).max(1);
        used <= width
    });
    slice(spans, start.last().map_or(whole.len(), |(at, _)| at)..whole.len())
}
