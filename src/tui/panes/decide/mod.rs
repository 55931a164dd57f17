//! Decide: the records that wait for a person, each on its way through Compose, Review and Accept.

mod draw;
mod steps;

pub use self::draw::draw;
use crate::compose::{Step, relay};
use crate::message::msg;
use crate::tui::action::{Action, Decide as Do, Global, Move, Record, Subject, offer};
use crate::tui::data;
use crate::tui::flows::records::{self, drawing, editing};
use crate::tui::state::App;
use crate::tui::state::decide::Showing;

pub fn offers(app: &App) -> Vec<Action> {
    let Some(open_record) = app.decide.open_record() else {
        return [records::offers(app), offer![Global::NewRecord, Global::Quit]].concat();
    };
    let review = &open_record.review;
    let is_busy = steps::stream(app, open_record).is_some();
    let can_draft = !is_busy && !open_record.is_at_gate() && relay::has_model(&app.workspace);
    let first = offer![
        Do::Cancel => is_busy,
        Do::Gate => (open_record.is_at_gate() || open_record.has_short_draft()) && !is_busy,
        Record::Accept => review.escalated,
        Do::Relay => can_draft && open_record.step() != Some(Step::Done) && review.opinion.is_none(),
        Do::Answer => open_record.lacks_something(),
        Do::Supersede => review.findings.iter().any(|finding| finding.contradicts.is_some()),
        Record::Accept => !review.escalated,
        Record::Review => !is_busy && !review.escalated,
        Record::Edit,
        Do::NextFinding => !review.findings.is_empty(),
        Subject::Sources,
        Do::AddAnalysis => review.analysis().is_some(),
        Do::Show => !Showing::views(open_record).is_empty(),
        // Both ask what the record lacks, so the hint line offers one of them.
        Record::Interview => !open_record.lacks_something(),
        Do::Discard => open_record.step() == Some(Step::Done),
    ];
    let rest = records::offers(app).into_iter().filter(|action| !first.contains(action)).collect();
    let last = offer![Do::Diagram => can_draft, Move::Open, Global::NewRecord, Global::Quit];
    [first, rest, last].concat()
}

pub fn perform(app: &mut App, action: Action) {
    app.decide.is_provisional = false;
    let state = &app.decide;
    let is_record = state.showing == Showing::Record;
    match (action, state.selected.clone(), state.finding().map(|finding| finding.line)) {
        (Action::Record(Record::Edit) | Action::Move(Move::Open), Some(path), Some(line)) => {
            editing::edit_at(app, path, line)
        }
        (Action::Record(action), ..) => records::perform(app, action),
        (Action::Decide(action), ..) => act(app, action),
        (Action::Move(Move::Open), Some(path), _) => app.show_record(path),
        (Action::Move(Move::Back), ..) => app.decide.show(Showing::Record),
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), ..) => {
            if is_record { &mut app.preview.page } else { &mut app.decide.page }.scroll(motion)
        }
        (Action::Move(motion), ..) => {
            app.decide.cursor.go(motion, app.decide.waiting.len());
            data::decide::select(app);
        }
        _ => {}
    }
}

fn act(app: &mut App, action: Do) {
    let Some(open_record) = app.decide.open_record().cloned() else {
        return app.warn(msg!(compose_none_selected));
    };
    match action {
        Do::NextFinding | Do::PreviousFinding if open_record.review.findings.is_empty() => {
            app.say(msg!(review_none_open))
        }
        Do::NextFinding => app.decide.cycle(&Showing::findings(&open_record)),
        Do::PreviousFinding => {
            app.decide.cycle(&Showing::findings(&open_record).into_iter().rev().collect::<Vec<_>>())
        }
        Do::Show if Showing::views(&open_record).is_empty() => app.warn(msg!(compose_nothing_by_model)),
        Do::Show => app.decide.cycle(&Showing::views(&open_record)),
        Do::Cancel => match steps::stream(app, &open_record).and_then(|stream| stream.run) {
            Some(run) => app.cancel(run),
            None => app.warn(msg!(compose_no_model_at_work)),
        },
        Do::Relay => steps::compose(app, open_record),
        Do::Gate => steps::gate(app, open_record),
        Do::Discard => steps::discard(app, open_record.path),
        Do::Answer => steps::ask(app, open_record),
        Do::Diagram => drawing::open(app, open_record.path),
        Do::AddAnalysis => steps::add_analysis(app, open_record.path),
        Do::Supersede => steps::supersede(app, open_record),
    }
}
