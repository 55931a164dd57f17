//! Importing a meeting, following one, and adding its items.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use crate::app;
use crate::error::{Context, Result};
use crate::meeting::follow::{self, Captions, Conference, REPLAY_SPEED};
use crate::meeting::{self, Kept, Preview, Transcript};
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::runs::Watch;
use crate::tui::action::{Desk, Global};
use crate::tui::data;
use crate::tui::jobs::Slot;
use crate::tui::state::live::About;
use crate::tui::state::meetings::{Followed, Items, Row};
use crate::tui::state::{self, App, Form, View};
use crate::tui::widgets::Page;
use crate::tui::work::{or_fail, or_warn};
use crate::workspace::Workspace;

const MOST_FILES: usize = 20;

/// Goes to the meeting that is being followed, or back to where the person was.
pub fn open(app: &mut App) {
    let is_there = Some(app.view) == app.meetings.last_view;
    let view = match app.meetings.last_view {
        _ if is_following(app) => View::Conference,
        Some(view) if !is_there => view,
        _ => View::Meetings,
    };
    turn_to(app, view);
}

pub fn turn_to(app: &mut App, view: View) {
    app.view = view;
    app.meetings.last_view = Some(view);
    if view == View::Meetings {
        let list = |app: &mut App, rows| {
            app.meetings.rows = rows;
            show_transcript(app);
        };
        app.quick(rows, or_warn(list));
    }
}

/// Reads the meeting under the cursor, to be shown beside the list.
pub fn show_transcript(app: &mut App) {
    let rows = &app.meetings.rows;
    let Some(row) = rows.get(app.meetings.cursor.at).or(rows.last()).cloned() else { return };
    let render = move |workspace: &Workspace| match transcript_of(workspace, &row) {
        Ok(transcript) => Ok(present::conference::transcript(&transcript, None)),
        Err(error) => Ok(Doc::of(toned(Tone::Caution, error))),
    };
    app.read(Slot::Transcript, render, |app: &mut App, doc: Doc| app.meetings.transcript = Page::new(doc));
}

pub fn is_following(app: &App) -> bool {
    app.live.about(About::Following).is_some()
}

/// Ends the following, which a file's captions never do by themselves.
pub fn stop_following(app: &App) {
    if let Some(stream) = app.live.about(About::Following) {
        stream.watch.cancel();
    }
}

pub fn stop_reading(app: &App) {
    if let Some(stream) = app.live.about(About::Meeting) {
        stream.watch.cancel();
    }
}

fn rows(workspace: &Workspace) -> Result<Vec<Row>> {
    let stored = meeting::list(workspace)?.into_iter().map(Row::Stored);
    Ok(stored.chain(caption_files(&workspace.root).into_iter().map(Row::File)).collect())
}

/// Those in the root and in its own folders.
fn caption_files(root: &Path) -> Vec<String> {
    let entries = |folder: &Path| folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_captions =
        |path: &PathBuf| path.extension().is_some_and(|ending| ending == "vtt" || ending == "srt");
    let paths = entries(root).flat_map(|path| entries(&path).chain([path.clone()]).collect::<Vec<_>>());
    let mut files: Vec<String> = paths
        .filter(is_captions)
        .filter_map(|path| Some(path.strip_prefix(root).ok()?.to_str()?.to_owned()))
        .collect();
    files.sort();
    files.truncate(MOST_FILES);
    files
}

/// A path as it was typed, or as a terminal pastes a file that is dropped on it.
fn path_of(workspace: &Workspace, typed: &str) -> PathBuf {
    let as_typed = workspace.root.join(typed.trim());
    if as_typed.exists() {
        return as_typed;
    }
    let unquoted = typed.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    match (unquoted.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => workspace.root.join(unquoted),
    }
}

fn file_form(title: Message, verb: Message, prompt: Message) -> Form {
    Form::new(title, verb).line(msg!(conference_file), "").required().prompt(prompt)
}

pub fn ask_to_import(app: &mut App) {
    let form = file_form(
        msg!(conference_import_title),
        msg!(conference_import_verb),
        msg!(conference_import_prompt),
    );
    app.open(form.on_submit(|app, [typed]| {
        let find = move |workspace: &Workspace| {
            let path = path_of(workspace, &typed);
            path.metadata().context(|| msg!(disk_cannot_read, path))?;
            Ok(path)
        };
        app.submit(find, |app: &mut App, path: PathBuf| {
            preview(app, View::Meetings, move |workspace, watch| {
                app::meeting::preview(workspace, &path, watch)
            });
        });
    }));
}

pub fn ask_to_follow(app: &mut App) {
    let form = file_form(
        msg!(conference_follow_title),
        msg!(conference_follow_verb),
        msg!(conference_follow_prompt),
    );
    app.open(form.on_submit(|app, [typed]| {
        app.submit(
            move |workspace: &Workspace| Captions::of_file(workspace, &path_of(workspace, &typed)),
            start_following,
        );
    }));
}

fn transcript_of(workspace: &Workspace, row: &Row) -> Result<Transcript> {
    match row {
        Row::Stored(stored) => meeting::load(workspace, &stored.id),
        Row::File(path) => meeting::read_file(workspace, &workspace.root.join(path)),
    }
}

pub fn import(app: &mut App, row: Row) {
    preview(app, View::Meetings, move |workspace, watch| {
        meeting::preview(workspace, transcript_of(workspace, &row)?, watch)
    });
}

pub fn replay(app: &mut App, row: Row) {
    let read =
        move |workspace: &Workspace| Ok(Captions::replaying(transcript_of(workspace, &row)?, REPLAY_SPEED));
    app.quick(read, or_fail(start_following));
}

pub fn start_following(app: &mut App, captions: Captions) {
    let conference = Conference { transcript: captions.transcript().clone(), ..Conference::default() };
    app.meetings.followed = Followed { conference, is_replay: captions.is_replay(), ..Followed::default() };
    turn_to(app, View::Conference);
    let sender = app.jobs.sender.clone();
    app.run(
        About::Following,
        // The outcome is wrapped, since cancelling is the usual way for this to end.
        move |workspace, watch| Ok(follow::follow(workspace, captions, watch, |now| send(&sender, now))),
        |app: &mut App, outcome: Result<Result<Transcript>>| match outcome.flatten() {
            Ok(transcript) => preview_followed(app, transcript),
            Err(error) => app.fail(&error),
        },
    );
}

fn send(sender: &Sender<state::Message>, conference: &Conference) {
    let conference = conference.clone();
    let show = move |app: &mut App| app.meetings.followed.conference = conference;
    let _ = sender.send(state::Message::Update(Box::new(show)));
}

pub fn preview_followed(app: &mut App, transcript: Transcript) {
    preview(app, View::Conference, move |workspace, watch| meeting::preview(workspace, transcript, watch));
}

/// `back_to` is the pane that waits for the items. Somebody who has left it is told, and not taken there.
fn preview(
    app: &mut App,
    back_to: View,
    read: impl FnOnce(&Workspace, &Watch) -> Result<Preview> + Send + 'static,
) {
    if app.live.about(About::Meeting).is_some() {
        return app.warn(msg!(conference_still_reading));
    }
    let show = move |app: &mut App, preview: Preview| {
        if !preview.warnings.is_empty() {
            app.warn(Message::sentences(&preview.warnings));
        }
        // The same meeting again keeps what the person has done to its cards.
        match &mut app.meetings.items {
            Some(items)
                if items.preview.transcript == preview.transcript && items.preview.model == preview.model =>
            {
                items.back_to = back_to;
            }
            items => *items = Some(Items::new(preview, back_to)),
        }
        if app.view == back_to {
            turn_to(app, View::MeetingItems);
        } else {
            app.meetings.last_view = Some(View::MeetingItems);
            app.say(msg!(conference_items_ready, key = app.look.keymap.label(Global::GoMeetings)));
        }
    };
    app.run(About::Meeting, read, or_fail(show));
}

/// Adds the cards that are not skipped, and goes to where they are.
pub fn keep(app: &mut App) {
    let Some(preview) = app.meetings.items.as_ref().map(|items| items.preview.clone()) else { return };
    let kept = |app: &mut App, kept: Kept| {
        app.meetings.items = None;
        app.meetings.last_view = None;
        let mut news = vec![present::meeting::kept_summary(&kept)];
        match (kept.nodes.first(), kept.records.first()) {
            (Some(node), _) => {
                app.show_node(node.id);
                news.push(msg!(conference_undo, key = app.look.keymap.label(Desk::Undo)));
                data::records_changed(app);
            }
            (None, Some(path)) => app.show_waiting(path.clone()),
            (None, None) => turn_to(app, View::Meetings),
        }
        app.say(Message::sentences(news.into_iter().chain(kept.warnings)));
    };
    app.change(move |workspace: &Workspace| app::meeting::keep(workspace, &preview), kept);
}
