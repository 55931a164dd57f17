//! The runs panel: progress, tokens, and the exact prompts and answers.

use ratatui::layout::Rect;

use super::{Pane, View, advisor, discussion, trials};
use crate::app::resume::{Resumed, resume};
use crate::error::Result;
use crate::runs::{self, Detail, Kind, Outcome, RunId, State as RunState, Summary};
use crate::text;
use crate::tui::action::{Action, Move, Runs as Do, Scope, offer};
use crate::tui::data;
use crate::tui::jobs::or_fail;
use crate::tui::live::About;
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Cursor, Doc, Page, beside, toned};
use crate::workspace::Workspace;

pub const PANE: Pane = Pane { scopes: &[Scope::Runs], offers, perform, draw };

pub const LISTED: u32 = 200;
/// The rest of a runaway answer is for `gavel runs show`.
const LONGEST_TEXT: usize = 60_000;

#[derive(Default)]
pub struct State {
    pub selected: Option<RunId>,
    pub back_to: View,
    runs: Vec<Summary>,
    cursor: Cursor,
    page: Page,
    streaming: Page,
}

pub struct Read(Vec<Summary>, Option<Doc>);

impl Read {
    /// The detail is read only while it is wanted, and is then of the selected run or the newest.
    pub fn of(workspace: &Workspace, wanted: Option<Option<RunId>>) -> Result<Self> {
        let Some(selected) = wanted else { return Ok(Self(Vec::new(), None)) };
        let runs = runs::list(workspace, LISTED)?;
        let detail =
            selected.or(runs.first().map(|run| run.id)).map(|id| runs::detail(workspace, id)).transpose()?;
        Ok(Self(runs, detail.as_ref().map(describe)))
    }
}

impl State {
    pub fn take(&mut self, Read(runs, detail): Read) {
        let Some(detail) = detail else { return };
        self.cursor.at = runs.iter().position(|run| Some(run.id) == self.selected).unwrap_or(0);
        (self.selected, self.runs) = (runs.get(self.cursor.at).map(|run| run.id), runs);
        self.page.set(detail);
    }
}

pub fn open(app: &mut App) {
    if app.view != View::Runs {
        (app.runs, app.view) = (State { back_to: app.view, ..State::default() }, View::Runs);
        data::store_changed(app);
    }
}

fn offers(app: &App) -> Vec<Action> {
    let state = app.runs.runs.get(app.runs.cursor.at).map(|run| run.state);
    offer![
        Do::Resume => state.is_some_and(RunState::can_resume),
        Do::Cancel => state.is_some_and(RunState::can_cancel),
        Do::Pause => state == Some(RunState::Running),
        Move::PageDown => state.is_some(),
        Move::Back,
    ]
}

fn perform(app: &mut App, action: Action) {
    let state = &mut app.runs;
    match (action, state.runs.get(state.cursor.at).cloned()) {
        (Action::Move(Move::Back), _) => app.view = state.back_to,
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => state.page.scroll(motion),
        (Action::Move(Move::Open), Some(run)) if run.kind == Kind::Trial => trials::open(app, Some(run.id)),
        (Action::Move(motion), _) => {
            state.cursor.go(motion, state.runs.len());
            (state.selected, state.page) =
                (state.runs.get(state.cursor.at).map(|run| run.id), Page::default());
            data::store_changed(app);
        }
        (Action::Runs(Do::Cancel), Some(run)) => {
            app.change(move |workspace: &Workspace| runs::cancel(workspace, run.id), |_: &mut App, ()| ())
        }
        (Action::Runs(Do::Pause), Some(run)) => {
            app.change(move |workspace: &Workspace| runs::pause(workspace, run.id), |_: &mut App, ()| ())
        }
        (Action::Runs(Do::Resume), Some(run)) if run.kind == Kind::Discuss => {
            discussion::proceed(app, run.id)
        }
        (Action::Runs(Do::Resume), Some(run)) => {
            let about = run
                .subject
                .parse()
                .ok()
                .filter(|_| run.kind == Kind::Advise)
                .map_or(About::Other, About::Advice);
            let consent = trials::consent(app);
            app.run(
                about,
                move |workspace, watch| resume(workspace, run.id, &watch.with_consent(consent)),
                or_fail(|app: &mut App, resumed| match resumed {
                    Resumed::Advice(advice) => advisor::answered(app, advice.node(), Ok(*advice)),
                    Resumed::Assessment(assessment) => super::learning::propose(app, *assessment, false),
                    _ => app.say("The run is done."),
                }),
            );
        }
        _ => {}
    }
}

fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { runs, cursor, page, streaming, .. } = &mut app.runs;
    let Some(selected) = runs.get(cursor.at) else {
        return canvas.empty(
            area,
            "Runs",
            "Each time that the Advisor, the Organizer or a discussion is asked, its calls are kept here.",
            &offer![Move::Back],
        );
    };
    let [list, detail] = beside(area, 45);
    let inside = canvas.panel(detail, &format!("{} {}", selected.id, selected.title), false);
    match app.live.of_run(selected.id) {
        Some(stream) => streaming.stream(stream.doc(), canvas, inside),
        None => page.draw(canvas, inside),
    }
    let inside = canvas.frame_only(list, "Runs", true);
    cursor.draw(canvas, inside, (runs.len(), 1), true, |canvas, row, index, is_selected| {
        let run = &runs[index];
        let tone = match run.state {
            RunState::Running => Tone::Accent,
            RunState::Done | RunState::Cancelled => Tone::Muted,
            _ => Tone::Caution,
        };
        let tokens = run
            .input_tokens
            .zip(run.output_tokens)
            .map(|(input, output)| format!("{} tokens · ", input + output))
            .unwrap_or_default();
        let left = [
            toned(Tone::Muted, format!("{} {} ", run.id, run.kind)),
            toned(Tone::of_row(is_selected), &run.title),
        ];
        canvas.row_between(
            row,
            left,
            vec![
                toned(Tone::Muted, format!("{tokens}{} · ", run.model)),
                toned(tone, format!("{} ", run.state)),
            ],
            20,
        );
    });
}

fn describe(Detail { run, calls, .. }: &Detail) -> Doc {
    let tokens = |count: Option<i64>| count.map_or_else(|| "?".to_owned(), |count| count.to_string());
    let spent = |input, output, cost: Option<f64>| {
        format!(
            "{} tokens in, {} out{}",
            tokens(input),
            tokens(output),
            cost.map(|cost| format!(", cost {cost:.4}")).unwrap_or_default()
        )
    };
    let mut doc = Doc::of(toned(
        Tone::Muted,
        format!("{} · started {} by {} · {}", run.state, text::minute(run.started_at), run.who, run.model),
    ));
    doc.text(if calls.is_empty() {
        "No call has finished.".to_owned()
    } else {
        format!(
            "{}: {}",
            text::count(calls.len(), "call"),
            spent(run.input_tokens, run.output_tokens, run.cost)
        )
    });
    doc.notes(Tone::Caution, &run.reason);
    for call in calls {
        let usage = spent(call.input_tokens.map(Into::into), call.output_tokens.map(Into::into), call.cost);
        doc.heading(format!("{}, attempt {}: {}", call.step, call.attempt, call.outcome));
        doc.text(toned(
            Tone::Muted,
            format!("{} · {:.1} s · {usage}", call.model, f64::from(call.millis) / 1000.0),
        ));
        doc.bullets(call.problems.iter().map(|problem| toned(Tone::Caution, problem)));
        doc.text(toned(Tone::Accent, "Prompt")).text(text::truncate(&call.prompt.transcript(), LONGEST_TEXT));
        doc.text(toned(
            Tone::Accent,
            if call.outcome == Outcome::Accepted { "Raw answer" } else { "Raw answer, not used" },
        ))
        .text(text::truncate(&call.answer, LONGEST_TEXT));
    }
    doc
}
