//! Dictating into whatever text field has the keyboard. Typing goes on meanwhile.

use std::sync::Arc;

use crossterm::event::Event;
use tokio::sync::Notify;

use super::{dialog, search};
use crate::error::Result;
use crate::llm::Model;
use crate::message::msg;
use crate::present::{Doc, Span, Tone, toned};
use crate::runs::Watch;
use crate::tui::action::{Action, Editor, Form};
use crate::tui::flows::waiting_text;
use crate::tui::layers::unsent::Unsent;
use crate::tui::state::dictation::{Dictation, Phase, Target};
use crate::tui::state::{App, Layer, Menu};
use crate::tui::widgets::Field;
use crate::voice::{self, Audio};
use crate::workspace::Workspace;

/// Takes an action that is for the dictation, and says whether it did. No key closes a field that waits for words.
pub fn intercept(app: &mut App, action: Option<Action>) -> bool {
    let is_dictate = matches!(action, Some(Action::Form(Form::Dictate) | Action::Editor(Editor::Dictate)));
    let Some(here) = target(app) else { return false };
    if !app.dictation.current.as_ref().is_some_and(|dictation| dictation.target.is_same_place(here)) {
        if is_dictate && app.dictation.current.is_none() {
            begin(app, here);
        }
        return is_dictate;
    }
    match action {
        Some(Action::Form(Form::Cancel) | Action::Editor(Editor::Close)) => {
            app.dictation.current = None;
            app.say(msg!(voice_discarded));
        }
        Some(
            Action::Form(Form::Dictate | Form::Confirm | Form::Submit | Form::Suspend)
            | Action::Editor(Editor::Dictate | Editor::Save | Editor::Outside | Editor::Suspend),
        ) => go_on(app),
        _ => return false,
    }
    true
}

/// Turns the microphone off once the keys that would do so go elsewhere.
pub fn follow_focus(app: &mut App) {
    let Some(own) = app.dictation.current.as_ref().map(|dictation| dictation.target) else { return };
    if target(app).is_some_and(|here| here.is_same_place(own)) {
        return;
    }
    let is_gone = field(app, own).is_none();
    match app.dictation.current.as_ref().map(|dictation| &dictation.phase) {
        Some(Phase::Listening(_)) => go_on(app),
        Some(Phase::Failed(_, error)) if is_gone => {
            let error = error.clone();
            app.dictation.current = None;
            app.fail(&error);
        }
        _ => {}
    }
}

/// The line that says what the dictation is doing. It stays for as long as the microphone is on.
pub fn status(app: &App) -> Option<Span> {
    let dictation = app.dictation.current.as_ref()?;
    let (dictate, cancel): (Action, Action) = match dictation.target {
        Target::Editor => (Editor::Dictate.into(), Editor::Close.into()),
        _ => (Form::Dictate.into(), Form::Cancel.into()),
    };
    let key = app.look.keymap.label(dictate);
    let cancel = app.look.keymap.label(cancel);
    Some(match &dictation.phase {
        Phase::Listening(_) => toned(Tone::Caution, msg!(voice_listening, key, cancel)),
        Phase::Transcribing => toned(Tone::Accent, msg!(voice_transcribing, cancel)),
        Phase::Failed(_, error) => toned(Tone::Alarm, msg!(voice_try_again, error, key, cancel)),
    })
}

/// The action for the hint line, where there is a field and the person has a recorder.
pub fn offer(app: &mut App) -> Option<Action> {
    if app.workspace.user.voice.record.is_empty() {
        return None;
    }
    let target = target(app)?;
    field(app, target)?;
    Some(if target == Target::Editor { Editor::Dictate.into() } else { Form::Dictate.into() })
}

fn target(app: &mut App) -> Option<Target> {
    match app.layers.last() {
        Some(Layer::Form(form)) => Some(Target::Form(form.id, form.focus)),
        Some(Layer::Editor(_)) => Some(Target::Editor),
        Some(Layer::Menu(menu)) => menu.is_searchable().then_some(Target::Menu),
        Some(Layer::Pager(..)) => None,
        None => {
            let view = app.view;
            app.search().map(|_| Target::Search(view))
        }
    }
}

fn field(app: &mut App, target: Target) -> Option<&mut Field> {
    if let Target::Search(_) = target {
        return app.search().map(|search| &mut search.field);
    }
    app.layers.iter_mut().rev().find_map(|layer| match (layer, target) {
        (Layer::Form(form), Target::Form(id, position)) if form.id == id => form.field(position),
        (Layer::Editor(editor), Target::Editor) => Some(editor.focused_field()),
        (Layer::Menu(menu), Target::Menu) => menu.search.as_mut(),
        _ => None,
    })
}

fn begin(app: &mut App, target: Target) {
    if field(app, target).is_none() {
        return app.warn(msg!(voice_not_a_text_field));
    }
    let model = match voice::recorder(&app.workspace).and_then(|_| voice::transcriber(&app.workspace)) {
        Ok(model) => model,
        Err(error) => return app.fail(&error),
    };
    let is_allowed = app.dictation.allowed == Some(model.identity());
    if is_allowed || !voice::needs_consent(&app.workspace, &model) {
        return listen(app, target, model);
    }
    let question = Doc::of(msg!(voice_may_send_dictation, disclosure = model.audio_disclosure()));
    let menu = Menu::new(msg!(voice_question_title)).about(question).item(msg!(runs_refuse), "", |_| {});
    app.open(menu.item(msg!(runs_allow), "", move |app| {
        app.dictation.allowed = Some(model.identity());
        listen(app, target, model);
    }));
}

fn listen(app: &mut App, target: Target, model: Model) {
    let stop = Arc::new(Notify::new());
    let watch = Watch::default();
    let phase = Phase::Listening(Arc::clone(&stop));
    app.dictation.current = Some(Dictation { target, phase, model, watch: watch.clone() });
    let own = watch.clone();
    app.slow(
        move |workspace: &Workspace| voice::record(workspace, &stop, &watch),
        move |app: &mut App, recorded: Result<Audio>| match recorded {
            _ if own.is_cancelled() => {}
            Ok(audio) => transcribe(app, Arc::new(audio)),
            Err(error) => {
                app.dictation.current = None;
                app.fail(&error);
            }
        },
    );
}

/// Stops listening, or tries the transcriber again.
fn go_on(app: &mut App) {
    let Some(dictation) = &mut app.dictation.current else { return };
    match std::mem::replace(&mut dictation.phase, Phase::Transcribing) {
        Phase::Listening(stop) => stop.notify_one(),
        Phase::Transcribing => {}
        Phase::Failed(audio, _) => transcribe(app, audio),
    }
}

fn transcribe(app: &mut App, audio: Arc<Audio>) {
    let Some(dictation) = &mut app.dictation.current else { return };
    dictation.phase = Phase::Transcribing;
    let target = dictation.target;
    let model = dictation.model.clone();
    let watch = dictation.watch.clone();
    let own = watch.clone();
    let kept = Arc::clone(&audio);
    app.slow(
        move |workspace: &Workspace| voice::dictated_words(workspace, &model, &audio, &watch),
        move |app: &mut App, heard: Result<String>| match (heard, &mut app.dictation.current) {
            _ if own.is_cancelled() => {}
            (Ok(words), current) => {
                *current = None;
                insert(app, target, &words);
            }
            (Err(error), Some(dictation)) => dictation.phase = Phase::Failed(kept, error),
            (Err(_), None) => {}
        },
    );
}

/// If their field has gone, the words wait with the other unsent text.
fn insert(app: &mut App, wanted: Target, words: &str) {
    if words.is_empty() {
        return app.warn(msg!(voice_nothing_heard));
    }
    let is_query = matches!(wanted, Target::Menu | Target::Search(_));
    let words = if is_query { words.trim_end_matches(['.', '?', '!', '。', '？', '！']) } else { words };
    let has_keyboard = target(app) == Some(wanted);
    match (field(app, wanted), wanted) {
        (Some(field), Target::Form(..)) => drop(field.paste(&field.spaced(words))),
        // These follow their text with results or a preview, as they do for any paste.
        (Some(field), _) if has_keyboard => {
            let paste = Event::Paste(field.spaced(words));
            if app.layers.is_empty() {
                search::act(app, &paste, None)
            } else {
                dialog::act(app, &paste, None)
            }
        }
        _ => {
            let unsent = Unsent::without_form(msg!(voice_dictated), words);
            waiting_text::keep(app, Some(unsent));
            waiting_text::announce(app);
        }
    }
}
