//! The candidates as a table of bars, over the evidence for one of them.

use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use crate::hive::trial::{ColonyState, Scores, Trial, Verdict, figure};
use crate::message::{Message, msg};
use crate::present::trial::{bar, status};
use crate::present::{self, Doc, Span, Tone, toned};
use crate::runs::State as RunState;
use crate::text;
use crate::tui::action::{Global, Trials as Do, offer};
use crate::tui::panes::idle;
use crate::tui::state::App;
use crate::tui::state::live::About;
use crate::tui::state::trials::{Row, State, Tab, rows};
use crate::tui::widgets::{self, Canvas};

const VERDICT: u16 = 12;

/// From this width on, the diff is shown beside the scores.
const WIDE: u16 = 140;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { shown, cursor, tab, page, beside, questions, .. } = &mut app.trials;
    let waiting = questions.iter().filter(|question| !question.has_lapsed());
    let mut asked = Doc::default();
    asked.notes(Tone::Plain, waiting.clone().next().map(|question| &question.text));
    let asked_height =
        waiting.clone().next().map_or(0, |question| question.text.to_string().lines().count() as u16 + 2);
    let [queue, area] = Layout::vertical([Constraint::Max(asked_height), Constraint::Min(10)]).areas(area);
    if asked_height > 0 {
        let key = canvas.look.keymap.label(Do::Confirmations);
        let inside = canvas.panel(queue, msg!(trial_questions_waiting, count = waiting.count(), key), true);
        canvas.doc(inside, &asked);
    }
    let Some((run, trial)) = shown else {
        let purpose = match app.live.about(About::Trial) {
            Some(_) => msg!(trial_starting),
            None => msg!(trial_purpose),
        };
        return idle::draw(
            app,
            canvas,
            area,
            msg!(trial_pane),
            purpose,
            &offer![Global::Trial, Global::GoFigures, Do::Checks],
        );
    };
    let rows = rows(trial);
    let height = (rows.len() as u16 + 3).min(area.height / 2);
    let [list, detail] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);

    let state = run.state.label();
    let inside = canvas.frame_only(list, format!("{} {state} · {}", run.id, run.title), true);
    let [header, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    let table = Table::fitting(trial, inside.width.saturating_sub(1), run.state == RunState::Running);
    table.header(canvas, Rect { x: header.x + 1, width: header.width.saturating_sub(1), ..header });
    cursor.draw(canvas, body, (rows.len(), 1), true, |canvas, area, index, is_selected| {
        table.row(canvas, area, rows[index], is_selected);
    });

    let name = rows.get(cursor.at).map_or("", |(candidate, _)| &candidate.name);
    let is_split = *tab == Tab::Scores && detail.width >= WIDE;
    let [detail, right] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Percentage(if is_split { 48 } else { 0 })])
            .areas(detail);
    if is_split {
        let inside = canvas.panel(right, Tab::Diff.label(), false);
        beside.draw(canvas, inside);
    }
    let inside = canvas.panel(detail, name, false);
    let [tabs, inside] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    let label = |each: &Tab| widgets::tab(each.label(), each == tab);
    let sandbox = if trial.sandboxed {
        toned(Tone::Muted, msg!(trial_sandboxed))
    } else {
        toned(Tone::Caution, msg!(trial_not_sandboxed))
    };
    canvas.row_between(tabs, Tab::VARIANTS.iter().map(label), vec![sandbox], 30);
    if *tab != Tab::Scores {
        return page.draw(canvas, inside);
    }
    let steps = app.live.of_run(run.id).into_iter().flat_map(|stream| &stream.steps.0);
    let is_its = |step: &str| {
        step == "Queen" || step.strip_prefix(name).is_some_and(|rest| rest.starts_with([':', ',']))
    };
    let mut live = Doc::default();
    for (_, call) in steps.filter(|(step, _)| is_its(step)) {
        live.heading(&call.label).append(present::run::streaming(call));
    }
    if live == Doc::default() { page.draw(canvas, inside) } else { canvas.tail(inside, &live) }
}

fn short_labels() -> [Message; 5] {
    [
        msg!(trial_correctness_short),
        msg!(trial_robustness_short),
        msg!(trial_consistency_short),
        msg!(trial_security_short),
        msg!(trial_latency_short),
    ]
}

struct Table<'a> {
    trial: &'a Trial,
    is_running: bool,
    name: u16,
    /// The cells of one measure, with the gap after it.
    measure: u16,
}

impl<'a> Table<'a> {
    fn fitting(trial: &'a Trial, width: u16, is_running: bool) -> Self {
        let longest = trial.candidates.iter().map(|each| text::width(&each.name) + 3).max().unwrap_or(0);
        let name = (longest.clamp(14, 40) as u16).min(width / 3);
        Self { trial, is_running, name, measure: (width.saturating_sub(name + 6 + VERDICT) / 5).min(18) }
    }

    fn cells(&self, area: Rect) -> [Rect; 8] {
        let Self { name, measure, .. } = *self;
        let [name, a, b, c, d, e, score] =
            [name, measure, measure, measure, measure, measure, 6].map(Constraint::Length);
        Layout::horizontal([name, a, b, c, d, e, score, Constraint::Fill(1)]).areas(area)
    }

    fn header(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let measures = if self.measure < 12 { short_labels() } else { Scores::labels() };
        let mut names = vec![format!("  {}", msg!(trial_column_candidate))];
        names.extend(
            measures
                .iter()
                .chain(&[msg!(trial_column_score), msg!(trial_column_verdict)])
                .map(Message::to_string),
        );
        names
            .iter()
            .zip(self.cells(area))
            .for_each(|(name, cell)| canvas.row(cell, [toned(Tone::Muted, name)]));
    }

    fn row(&self, canvas: &mut Canvas<'_, '_>, area: Rect, (candidate, colony): Row<'_>, is_selected: bool) {
        let own = Tone::of_row(is_selected);
        if let Some(colony) = colony {
            let tone = match colony.state {
                ColonyState::Working => Tone::Accent,
                ColonyState::Waiting | ColonyState::Done => Tone::Muted,
                ColonyState::Suspended => Tone::Caution,
                ColonyState::Quarantined | ColonyState::Conflicted | ColonyState::Failed => Tone::Alarm,
            };
            let is_cut_short = !self.is_running && colony.state == ColonyState::Working;
            let state = if is_cut_short {
                toned(Tone::Muted, format!(" {} ", msg!(trial_stopped)))
            } else {
                toned(tone, format!(" {} ", colony.state.label()))
            };
            return canvas.row(
                area,
                [
                    toned(Tone::Border, "  ╰─ "),
                    toned(own, &colony.name),
                    state,
                    toned(Tone::Muted, text::one_line(&colony.note.to_string())),
                ],
            );
        }
        let [name, measures @ .., score, verdict] = self.cells(area);
        let mark = toned(Tone::Good, if self.trial.selected.contains(&candidate.name) { "● " } else { "  " });
        canvas.row(Rect { width: name.width.saturating_sub(1), ..name }, [mark, toned(own, &candidate.name)]);
        if candidate.rank.is_some() {
            for (cell, score) in measures.into_iter().zip(candidate.scores.each()) {
                canvas.row(cell, self.measure(score));
            }
        }
        canvas.row(score, [toned(own, figure(candidate.score))]);
        let status = match candidate.verdict {
            Some(Verdict::ConditionalPass) if verdict.width < 16 => {
                toned(Tone::Caution, msg!(trial_conditional_pass_short))
            }
            None if !self.is_running => toned(Tone::Muted, figure(None)),
            _ => status(candidate),
        };
        canvas.row(verdict, [status]);
    }

    /// A bar, with its figure where there is room.
    fn measure(&self, score: Option<f64>) -> Vec<Span> {
        match usize::from(self.measure) {
            cells @ 12.. if score.is_some() => {
                vec![bar(score, cells - 7), toned(Tone::Muted, format!(" {}", figure(score)))]
            }
            cells => vec![bar(score, cells.saturating_sub(1))],
        }
    }
}
