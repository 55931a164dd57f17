//! What can be done with the trial in view.

use crate::adr::Status;
use crate::app::{draft, trial as app_trial};
use crate::corpus::Record;
use crate::hive::trial::{self, Order, Trial};
use crate::message::{Command, msg};
use crate::runs::{RunId, State as RunState, Summary};
use crate::tui::action::Trials as Do;
use crate::tui::flows::records::publish::{announce, publish};
use crate::tui::flows::records::writing;
use crate::tui::flows::{consent, trust};
use crate::tui::state::{App, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;
use crate::{present, text};

pub fn act(app: &mut App, action: Do) {
    let Some((Summary { id, state, .. }, trial)) = app.trials.shown.clone() else {
        return app.warn(msg!(trial_none_shown));
    };
    match (action, trial.require_finished()) {
        (Do::Attach | Do::Draft | Do::Allow, Err(error)) => app.warn(error.without_remedy()),
        (Do::Attach, _) => attach(app, &trial),
        (Do::Draft, _) => {
            let name = app.trials.row().map(|(candidate, _)| &candidate.name);
            let option = trial.ranked().iter().position(|each| Some(&each.name) == name).unwrap_or(0);
            app.quick(
                move |workspace: &Workspace| draft::from_trial(workspace, id),
                or_fail(move |app: &mut App, sources| writing::draft(app, sources, option)),
            );
        }
        (Do::Allow, _) => allow(app, id),
        (Do::Colony, _) => colony(app, id),
        (Do::Pause, _) if state.can_resume() => {
            consent::hold_trial(app, move |workspace, watch| trial::resume(workspace, id, watch))
        }
        (Do::Pause, _) => app.pause(id),
        (Do::Cancel, _) => app.cancel(id),
        _ => {}
    }
}

pub fn choose_past(app: &mut App, runs: Vec<Summary>) {
    let item = |menu: Menu, run: &Summary| {
        let state =
            if run.state == RunState::Done { String::new() } else { format!("{} · ", run.state.label()) };
        let id = run.id;
        menu.item(format!("{id} {}", run.title), state + &text::day(run.started_at), move |app| {
            app.show_trial(Some(id))
        })
    };
    match runs[..] {
        [] => app.warn(msg!(trial_none_shown)),
        _ => app.open(runs.iter().fold(Menu::new(msg!(trial_past)).searchable(), item)),
    }
}

/// The open record that the trial was for takes it at once. A sealed one means a commit, so that is asked.
fn attach(app: &mut App, trial: &Trial) {
    let Some(records) = app.records.clone() else { return };
    let (run, own) = (trial.run, trial.subject.record());
    let attach_to = move |app: &mut App, path: String| {
        publish(
            app,
            move |workspace: &Workspace| app_trial::attach(workspace, run, Some(&path), None),
            or_fail(announce),
        );
    };
    let takes_evidence = |record: &&Record| record.status == Status::Accepted || !record.status.is_decided();
    let mut takers: Vec<_> = records.corpus.records.iter().rev().filter(takes_evidence).collect();
    takers.sort_by_key(|record| Some(record.path.as_str()) != own);
    let item = |menu: Menu, record: &&Record| {
        let path = record.path.clone();
        let how =
            if record.status.is_decided() { msg!(trial_attach_by_link) } else { msg!(trial_attach_by_table) };
        menu.item(format!("{} {}", record.label(), record.facts.title), how, move |app| attach_to(app, path))
    };
    match takers.first() {
        None => app.warn(msg!(trial_no_record_to_attach)),
        Some(record) if own == Some(&record.path) && !record.status.is_decided() => {
            attach_to(app, record.path.clone())
        }
        Some(_) => app.open(takers.iter().fold(Menu::new(msg!(trial_attach_to, run)).searchable(), item)),
    }
}

fn allow(app: &mut App, run: RunId) {
    let Some((candidate, _)) = app.trials.row() else { return };
    let name = candidate.name.clone();
    let changes = candidate.expectations_to_allow().to_vec();
    if changes.is_empty() {
        return app
            .warn(msg!(trial_nothing_to_allow, name, show = Command::TrialsShow.with(run)).without_remedy());
    }
    let menu = Menu::new(msg!(trial_changes_to_tests, name)).about(present::trial::expectations(&changes));
    let try_again = move |app: &mut App| {
        let name = name.clone();
        let changes = changes.clone();
        app.show_trial(None);
        consent::hold_trial(app, move |workspace, watch| {
            trial::allow(workspace, run, &name, &changes, watch)
        });
    };
    let menu = menu.item(msg!(trial_not_now), "", |_| ());
    app.open(
        menu.item(msg!(trial_allow), msg!(trial_allow_detail), |app| trust::require_sandbox(app, try_again)),
    );
}

fn colony(app: &mut App, run: RunId) {
    let Some((candidate, under_cursor)) = app.trials.row() else { return };
    let at_work = || candidate.colonies.iter().find(|colony| !colony.state.takes().is_empty());
    let Some(colony) = under_cursor.or_else(at_work).filter(|colony| !colony.state.takes().is_empty()) else {
        return app.warn(msg!(trial_move_to_colony));
    };
    let item = |menu: Menu, &order: &Order| {
        let effect = match order {
            Order::Suspend => msg!(trial_suspend_effect),
            Order::Resume => msg!(trial_resume_effect),
            Order::Rollback => msg!(trial_rollback_effect),
            Order::Quarantine => msg!(trial_quarantine_effect),
        };
        let (candidate, colony) = (candidate.name.clone(), colony.name.clone());
        menu.item(order.label(), effect, move |app| {
            let give =
                move |workspace: &Workspace| trial::order(workspace, run, &candidate, Some(&colony), order);
            app.change(give, |_: &mut App, ()| ());
        })
    };
    let menu =
        colony.state.takes().iter().fold(Menu::new(format!("{}/{}", candidate.name, colony.name)), item);
    app.open(menu);
}
