//! The interview: a dialog for each question, and one to wait in while a model thinks of the next.

use crate::error::Result;
use crate::interview::{self, Session, Turn};
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::runs::Watch;
use crate::store::Subject;
use crate::tui::data;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Layer};
use crate::tui::work::{Keys, or_fail, or_warn};
use crate::voice;
use crate::workspace::Workspace;

pub fn start(app: &mut App, subject: Subject) {
    next(app, Session { subject, ..Session::default() });
}

fn next(app: &mut App, session: Session) {
    if !interview::has_model(&app.workspace) {
        let read = move |workspace: &Workspace| interview::next(workspace, &session, &Watch::default());
        return app.quick(read, or_fail(ask));
    }
    let again = session.clone();
    let waiting = Form::new(msg!(interview_title), msg!(interview_try_again))
        .about(Doc::of(msg!(interview_reading)))
        .on_cancel(|app: &mut App| {
            app.live.about(About::Interview).into_iter().for_each(|stream| stream.watch.cancel())
        })
        .on_submit(move |app: &mut App, []| {
            app.layers.pop();
            next(app, again.clone());
        });
    let id = waiting.id;
    app.open(waiting);
    let reply = app.answer(ask);
    app.run(
        About::Interview,
        move |workspace, watch| interview::next(workspace, &session, watch),
        move |app: &mut App, outcome: Result<Turn>| {
            // Someone who has stopped waiting would have their keys taken by the question.
            if app.layers.iter().any(|layer| matches!(layer, Layer::Form(form) if form.id == id)) {
                reply(app, outcome);
            }
        },
    );
}

pub fn ask(app: &mut App, turn: Turn) {
    let mut about = Doc::of(toned(Tone::Muted, present::interview::opening(&turn)));
    about.notes(Tone::Caution, &turn.warnings).gap().append(present::interview::turn(&turn));
    let Some(question) = turn.question else {
        if turn.covered.is_empty() {
            return app
                .say(Message::sentences([msg!(interview_nothing_left)].into_iter().chain(turn.warnings)));
        }
        return app.show(msg!(interview_title), about);
    };
    let topic = question.topic;
    let session = turn.session;
    // Text that was typed and not sent is kept by the dialog's title, and must come back to the same question.
    let subject = session.subject.to_string();
    let name = subject.rsplit('/').next().unwrap_or_default();
    let form =
        Form::new(msg!(interview_title_of, topic = topic.label(), subject = name), msg!(interview_next))
            .about(about)
            .paragraph(msg!(interview_answer), "")
            .prompt(msg!(interview_answer_prompt))
            .on_cancel(hush);
    speak(app, question.text.to_string());
    app.open(form.on_submit(move |app, [answer]| {
        hush(app);
        let session = session.clone();
        let subject = session.subject.clone();
        let save = move |workspace: &Workspace| interview::save(workspace, &subject, topic, &answer);
        app.submit(save, |app: &mut App, _: bool| {
            if session.subject.record().is_some() {
                data::records_changed(app);
            }
            next(app, session);
        });
    }));
}

fn speak(app: &mut App, words: String) {
    let speak = move |workspace: &Workspace| voice::speak(workspace, &words);
    app.load(Keys::GoOn, speak, or_warn(|_: &mut App, ()| {}));
}

/// It waits in line behind [`speak`], which may not have started its program yet.
fn hush(app: &mut App) {
    let hush = |_: &Workspace| {
        voice::hush();
        Ok(())
    };
    app.load(Keys::GoOn, hush, |_: &mut App, _: Result<()>| {});
}
