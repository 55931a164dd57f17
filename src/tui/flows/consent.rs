//! The queue of confirmations: what the agents of this workbench's trials wait to be allowed.

use std::sync::Arc;

use crate::error::Result;
use crate::hive::trial::Trial;
use crate::message::msg;
use crate::present::Doc;
use crate::runs::{Consent, Question, Watch};
use crate::tui::action::Global;
use crate::tui::state::live::About;
use crate::tui::state::{App, Menu, Message, View};
use crate::workspace::Workspace;

/// Starts work that holds a trial. Its questions come to the queue.
pub fn hold_trial(app: &mut App, work: impl FnOnce(&Workspace, &Watch) -> Result<Trial> + Send + 'static) {
    let consent = asked_here(app);
    app.run(
        About::Trial,
        move |workspace, watch| work(workspace, &watch.with_consent(consent)),
        |app: &mut App, outcome: Result<Trial>| match outcome {
            Ok(trial) => app.say(msg!(common_labelled, label = trial.run, value = trial.outcome())),
            // The pane says why it stopped, and which key carries on.
            Err(error) if app.view == View::Trials => app.warn(error.without_remedy()),
            Err(error) => app.fail(&error),
        },
    );
}

pub fn asked_here(app: &App) -> Consent {
    let sender = app.jobs.sender.clone();
    Consent::Asked(Arc::new(move |question| {
        drop(sender.send(Message::Update(Box::new(|app| arrive(app, question)))))
    }))
}

/// No dialog opens by itself, since a key that was meant for something else would answer it.
fn arrive(app: &mut App, question: Question) {
    if app.view != View::Trials {
        let key = app.look.keymap.label(Global::GoHive);
        app.warn(msg!(runs_waits_for_you, id = question.run, key));
    }
    app.trials.questions.push(question);
}

pub fn open_queue(app: &mut App) {
    app.trials.questions.retain(|question| !question.has_lapsed());
    let Some(Question { run, text, .. }) = app.trials.questions.first() else {
        return app.say(msg!(runs_nothing_waits));
    };
    let answer = |agrees| {
        let asked = (*run, text.clone());
        move |app: &mut App| {
            let waiting = &mut app.trials.questions;
            if let Some(at) =
                waiting.iter().position(|question| (question.run, &question.text) == (asked.0, &asked.1))
            {
                waiting.remove(at).answer(agrees);
            }
        }
    };
    let menu = Menu::new(msg!(runs_confirmation, count = app.trials.questions.len())).about(Doc::of(text));
    let menu = menu.item(msg!(runs_allow), "", answer(true)).item(msg!(runs_refuse), "", answer(false));
    app.open(menu);
}
