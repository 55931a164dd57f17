//! Decide: the records that wait for a person, each on its way through Compose, Review and Accept.

mod draw;
mod steps;
mod study;

pub use self::steps::review;
use self::study::Study;
use super::{Pane, View, reader};
use crate::adr::Status;
use crate::compose::{Holder, relay};
use crate::error::Result;
use crate::review::Finding;
use crate::tui::action::{Action, Decide as Do, Global, Move, Record, Scope, offer};
use crate::tui::records::{self, editing};
use crate::tui::state::App;
use crate::tui::widgets::{Cursor, Page};
use crate::workspace::Workspace;

pub const PANE: Pane = Pane { scopes: &[Scope::Decide, Scope::Record], offers, perform, draw: draw::draw };

#[derive(Default)]
pub struct State {
    pub selected: Option<String>,
    /// It was selected before history could tell which has waited longest, and the person has not acted on it.
    is_provisional: bool,
    /// Positions in the corpus.
    waiting: Vec<usize>,
    cursor: Cursor,
    study: Option<Study>,
    showing: Showing,
    /// Whatever is shown in place of the rendered record.
    page: Page,
}

/// What the large panel holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Showing {
    #[default]
    Record,
    /// The source, from the line of this finding on.
    Finding(usize),
    /// What this loop of the Relay changed.
    Draft(usize),
    Analysis,
}

impl State {
    /// What is known of the selected record, once that has been read.
    fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| Some(&study.path) == self.selected.as_ref())
    }

    fn finding(&self) -> Option<&Finding> {
        let Showing::Finding(index) = self.showing else { return None };
        self.study()?.review.findings.get(index)
    }

    fn show(&mut self, showing: Showing) {
        (self.showing, self.page) = (showing, Page::default());
    }

    /// Goes on to the next of `stops`, or from the last back to the record.
    fn cycle(&mut self, stops: &[Showing]) {
        let next = stops.iter().position(|stop| *stop == self.showing).map_or(0, |at| at + 1);
        self.show(stops.get(next).copied().unwrap_or_default());
    }

    fn take(&mut self, study: Study) {
        let is_same_record = self.study.as_ref().is_some_and(|known| known.path == study.path);
        let was_at_gate = is_same_record && self.study.as_ref().is_some_and(Study::is_at_gate);
        if study.is_at_gate() && !was_at_gate {
            self.show(Showing::Draft(study.drafts.len().saturating_sub(1)));
        } else if !is_same_record || ![study.findings(), study.views()].concat().contains(&self.showing) {
            self.show(Showing::Record);
        }
        self.study = Some(study);
    }
}

pub fn refresh(app: &mut App) {
    let Some(records) = &app.records else { return };
    let (all, state) = (&records.corpus.records, &mut app.decide);
    state.waiting = (0..all.len())
        .filter(|position| !all[*position].status.is_decided() && all[*position].status != Status::Unknown)
        .collect();
    state.waiting.sort_by_key(|position| {
        (all[*position].status == Status::Draft, all[*position].since.is_none(), all[*position].since)
    });
    if state.is_provisional {
        state.selected = None;
    }
    state.is_provisional = state.selected.is_none() && !records.has_history;
    let selected = state.selected.as_ref().and_then(|path| records.corpus.position(path));
    state.cursor.at =
        state.waiting.iter().position(|position| Some(*position) == selected).unwrap_or(state.cursor.at);
    select(app);
}

fn select(app: &mut App) {
    let position = app.decide.waiting.get(app.decide.cursor.at).or(app.decide.waiting.last());
    app.decide.selected = position
        .zip(app.records.as_ref())
        .map(|(position, records)| records.corpus.records[*position].path.clone());
    reread(app, true);
}

/// Reads the selected record's review and Relay. With `holds_keys`, a key in this pane waits for them.
pub fn reread(app: &mut App, holds_keys: bool) {
    let (Some(records), Some(path)) = (app.records.clone(), app.decide.selected.clone()) else { return };
    let read = move |workspace: &Workspace| Study::of(workspace, &records.corpus, path);
    // The preview reads the same file, and says what is wrong with it.
    let take =
        |app: &mut App, study: Result<Study>| study.into_iter().for_each(|study| app.decide.take(study));
    if holds_keys && app.view == View::Decide { app.quick(read, take) } else { app.queued(read, take) }
}

/// Goes to a record that was just written.
pub fn reveal(app: &mut App, path: String) {
    (app.decide.selected, app.decide.is_provisional, app.view) = (Some(path), false, View::Decide);
}

fn offers(app: &App) -> Vec<Action> {
    let Some(study) = app.decide.study() else {
        return [records::offers(app), offer![Global::NewRecord, Global::Quit]].concat();
    };
    let (review, is_busy) = (&study.review, steps::stream(app, study).is_some());
    let can_draft = !is_busy && !study.is_at_gate() && relay::has_model(&app.workspace);
    let first = offer![
        Do::Cancel => is_busy,
        Do::Gate => study.is_at_gate() && !is_busy,
        Record::Accept => review.escalated,
        Do::Relay => can_draft && study.holder() != Some(Holder::Done) && review.opinion.is_none(),
        Do::Answer => !study.gaps.is_empty(),
        Do::Supersede => review.findings.iter().any(|finding| finding.contradicts.is_some()),
        Record::Accept => !review.escalated,
        Record::Review => !is_busy && !review.escalated,
        Record::Edit,
        Do::NextFinding => !review.findings.is_empty(),
        Do::AddAnalysis => review.opinion.is_some(),
        Do::Show => !study.views().is_empty(),
    ];
    let rest = records::offers(app).into_iter().filter(|action| !first.contains(action)).collect();
    let last = offer![Do::Discard => study.holder() == Some(Holder::Done), Move::Open, Global::NewRecord, Global::Quit];
    [first, rest, last].concat()
}

fn perform(app: &mut App, action: Action) {
    app.decide.is_provisional = false;
    let (state, is_record) = (&app.decide, app.decide.showing == Showing::Record);
    match (action, state.selected.clone(), state.finding().map(|finding| finding.line)) {
        (Action::Record(Record::Edit) | Action::Move(Move::Open), Some(path), Some(line)) => {
            editing::edit_at(app, path, line)
        }
        (Action::Record(action), ..) => records::perform(app, action),
        (Action::Decide(action), ..) => act(app, action),
        (Action::Move(Move::Open), Some(path), _) => reader::open(app, path),
        (Action::Move(Move::Back), ..) => app.decide.show(Showing::Record),
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), ..) => {
            if is_record { &mut app.preview.page } else { &mut app.decide.page }.scroll(motion)
        }
        (Action::Move(motion), ..) => {
            app.decide.cursor.go(motion, app.decide.waiting.len());
            select(app);
        }
        _ => {}
    }
}

fn act(app: &mut App, action: Do) {
    let Some(study) = app.decide.study().cloned() else { return app.warn("No record is selected.") };
    match action {
        Do::NextFinding | Do::PreviousFinding if study.review.findings.is_empty() => {
            app.say("No finding is open.")
        }
        Do::NextFinding => app.decide.cycle(&study.findings()),
        Do::PreviousFinding => app.decide.cycle(&study.findings().into_iter().rev().collect::<Vec<_>>()),
        Do::Show if study.views().is_empty() => app.warn("No model has drafted or reviewed this record."),
        Do::Show => app.decide.cycle(&study.views()),
        Do::Cancel => match steps::stream(app, &study).and_then(|stream| stream.run) {
            Some(run) => app.change(
                move |workspace: &Workspace| crate::runs::cancel(workspace, run),
                |_: &mut App, ()| (),
            ),
            None => app.warn("No model is at work on this record."),
        },
        Do::Relay => steps::compose(app, study),
        Do::Gate => steps::gate(app, study),
        Do::Discard => steps::discard(app, study.path),
        Do::Answer => steps::ask(app, study),
        Do::AddAnalysis => steps::add_analysis(app, study.path),
        Do::Supersede => steps::supersede(app, study),
    }
}
