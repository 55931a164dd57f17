//! A run's questions to the person: one at its start, and the queue of those that a trial's agents ask.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use crate::error::Result;
use crate::hive::trial::Trial;
use crate::message::msg;
use crate::present::Doc;
use crate::runs::{Asker, Consent, Question, Watch};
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
    handed_to(app, arrive)
}

/// For a question that comes as a run starts, right after the key that started it.
pub fn asked_at_once(app: &App) -> Consent {
    handed_to(app, open_question)
}

fn handed_to(app: &App, receive: fn(&mut App, Question)) -> Consent {
    let sender = app.jobs.sender.clone();
    Consent::Asked(Arc::new(move |question| {
        drop(sender.send(Message::Update(Box::new(move |app| receive(app, question)))))
    }))
}

/// Refusing comes first, so that a stray Enter allows nothing.
fn open_question(app: &mut App, question: Question) {
    let title = match question.asker {
        Asker::Run(_) => msg!(sources_question_title),
        Asker::Transcriber => msg!(voice_question_title),
    };
    let menu = Menu::new(title).about(Doc::of(&question.text));
    let unanswered = Rc::new(Cell::new(Some(question)));
    let answer = |agrees| {
        let unanswered = Rc::clone(&unanswered);
        move |_: &mut App| unanswered.take().into_iter().for_each(|question| question.answer(agrees))
    };
    app.open(menu.item(msg!(runs_refuse), "", answer(false)).item(msg!(runs_allow), "", answer(true)));
}

/// No dialog opens by itself, since a key that was meant for something else would answer it.
fn arrive(app: &mut App, question: Question) {
    if let Asker::Run(id) = question.asker
        && app.view != View::Trials
    {
        let key = app.look.keymap.label(Global::GoHive);
        app.warn(msg!(runs_waits_for_you, id, key));
    }
    app.trials.questions.push(question);
}

pub fn open_queue(app: &mut App) {
    app.trials.questions.retain(|question| !question.has_lapsed());
    let Some(Question { asker, text, .. }) = app.trials.questions.first() else {
        return app.say(msg!(runs_nothing_waits));
    };
    let answer = |agrees| {
        let asked = (*asker, text.clone());
        move |app: &mut App| {
            let waiting = &mut app.trials.questions;
            if let Some(at) =
                waiting.iter().position(|question| (question.asker, &question.text) == (asked.0, &asked.1))
            {
                waiting.remove(at).answer(agrees);
            }
        }
    };
    let menu = Menu::new(msg!(runs_confirmation, count = app.trials.questions.len())).about(Doc::of(text));
    let menu = menu.item(msg!(runs_allow), "", answer(true)).item(msg!(runs_refuse), "", answer(false));
    app.open(menu);
}
