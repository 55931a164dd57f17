//! The runs panel: progress, tokens, and the exact prompts and answers.

use ratatui::layout::Rect;

use super::idle;
use crate::app::resume::{Resumed, resume};
use crate::message::msg;
use crate::present::{self, Tone, toned};
use crate::runs::{Kind, State as RunState};
use crate::tui::action::{Action, Global, Move, Runs as Do, offer};
use crate::tui::data;
use crate::tui::flows::records::{drawing, rules};
use crate::tui::flows::{advising, asking, consent, discussing, interview};
use crate::tui::state::App;
use crate::tui::state::live::About;
use crate::tui::state::runs::State;
use crate::tui::widgets::{Canvas, Page, beside_list};
use crate::tui::work::or_fail;

pub fn offers(app: &App) -> Vec<Action> {
    let state = app.runs.runs.get(app.runs.cursor.at).map(|run| run.state);
    offer![
        Do::Resume => state.is_some_and(RunState::can_resume),
        Do::Cancel => state.is_some_and(RunState::can_cancel),
        Do::Pause => state == Some(RunState::Running),
        Move::PageDown => state.is_some(),
        Move::Back,
    ]
}

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.runs;
    match (action, state.runs.get(state.cursor.at).cloned()) {
        (Action::Move(Move::Back), _) => app.view = state.back_to,
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => state.page.scroll(motion),
        (Action::Move(Move::Open), Some(run)) if run.kind == Kind::Trial => app.show_trial(Some(run.id)),
        (Action::Move(motion), _) => {
            state.cursor.go(motion, state.runs.len());
            state.selected = state.runs.get(state.cursor.at).map(|run| run.id);
            state.page = Page::default();
            data::store_changed(app);
        }
        (Action::Runs(Do::Cancel), Some(run)) => app.cancel(run.id),
        (Action::Runs(Do::Pause), Some(run)) => app.pause(run.id),
        (Action::Runs(Do::Resume), Some(run)) if run.kind == Kind::Discuss => {
            discussing::proceed(app, run.id)
        }
        (Action::Runs(Do::Resume), Some(run)) => {
            let about =
                run.subject.node().filter(|_| run.kind == Kind::Advise).map_or(About::Other, About::Advice);
            let consent = consent::asked_here(app);
            app.run(
                about,
                move |workspace, watch| resume(workspace, run.id, &watch.with_consent(consent)),
                or_fail(|app: &mut App, resumed| match resumed {
                    Resumed::Advice(advice) => advising::answered(app, advice.node(), Ok(*advice)),
                    Resumed::Interview(turn) => interview::ask(app, *turn),
                    Resumed::Diagram(diagram) => drawing::added(app, *diagram),
                    Resumed::Answer(answer) => app.show(&answer.question, present::why::answer(&answer)),
                    Resumed::Judgement(judgement) => {
                        app.show(msg!(check_title), present::check::report(&(*judgement).into()))
                    }
                    Resumed::Suggestions(suggestions) => rules::offer(app, *suggestions),
                    Resumed::Assessment(assessment) => asking::propose(app, *assessment, false),
                    _ => app.say(msg!(runs_is_done)),
                }),
            );
        }
        _ => {}
    }
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { runs, cursor, page, streaming, .. } = &mut app.runs;
    let Some(selected) = runs.get(cursor.at) else {
        return idle::draw(
            app,
            canvas,
            area,
            msg!(runs_title),
            msg!(runs_purpose),
            &offer![Global::GoDesk, Global::Models],
        );
    };
    let [list, detail] = beside_list(area, 55, runs.len());
    let inside = canvas.panel(detail, format!("{} {}", selected.id, selected.title), false);
    match app.live.of_run(selected.id) {
        Some(stream) => streaming.stream(present::run::streams(&stream.steps), canvas, inside),
        None => page.draw(canvas, inside),
    }
    let inside = canvas.frame_only(list, msg!(runs_title), true);
    cursor.draw(canvas, inside, (runs.len(), 1), true, |canvas, row, index, is_selected| {
        let run = &runs[index];
        let tokens = run
            .input_tokens
            .zip(run.output_tokens)
            .map(|(input, output)| format!("{} · ", msg!(runs_tokens, count = input + output)))
            .unwrap_or_default();
        let left = [
            toned(Tone::Muted, format!("{} {} ", run.id, run.kind.label())),
            toned(Tone::of_row(is_selected), &run.title),
        ];
        canvas.row_between(
            row,
            left,
            vec![
                toned(Tone::Muted, format!("{tokens}{} · ", run.model)),
                present::run::state(run.state),
                " ".into(),
            ],
            20,
        );
    });
}
