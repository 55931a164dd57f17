//! The Desk: the tree of open questions and tasks.

mod draw;
mod forms;

pub use self::draw::draw;
use crate::advisor::Ask;
use crate::app::discuss;
use crate::desk::organizer::{self, Organized};
use crate::desk::{self, Node, NodeId, Observation, Observations, Replayed};
use crate::error::Result;
use crate::text::{self, Language};
use crate::tui::action::{Action, Desk as Do, Global, Move, offer};
use crate::tui::flows::{advising, capture, panel};
use crate::tui::look::Tone;
use crate::tui::state::live::About;
use crate::tui::state::{App, Menu, View};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn organize(app: &mut App, selection: Vec<NodeId>) {
    app.view = View::Cards;
    if app.live.about(About::Organizing).is_none() {
        let then = or_fail(|app: &mut App, found: Organized| {
            app.say(format!("The Organizer has {}.", text::count(found.cards.len(), "proposal")))
        });
        app.run(
            About::Organizing,
            move |workspace, watch| organizer::organize(workspace, &selection, watch),
            then,
        );
    }
}

pub fn offers(app: &App) -> Vec<Action> {
    let state = &app.desk;
    if state.current().is_none() {
        return offer![Global::Capture, Move::Back => state.search.is_shown(), Do::Import, Do::Inactive, Do::Undo, Global::Quit];
    }
    let can_clear = state.search.is_shown() || !state.marked.is_empty();
    offer![Move::Back => can_clear, Global::Capture, Do::Advise, Do::Cards => !app.cards.is_empty(), Do::Edit, Do::Status, Do::Search, Do::Discuss, Do::Organize, Do::Observe, Do::Mark, Do::Undo]
}

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.desk;
    match action {
        Action::Desk(action) => act(app, action),
        Action::Move(Move::Open) => act(app, Do::Edit),
        Action::Move(Move::Back) => {
            (state.search, state.marked) = Default::default();
            state.lay_out();
        }
        Action::Move(motion @ (Move::Left | Move::Right)) => state.fold(motion),
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => state.detail.scroll(motion),
        Action::Move(motion) => {
            state.cursor.go(motion, state.rows.len());
            state.select(state.cursor.at);
        }
        _ => {}
    }
}

fn act(app: &mut App, action: Do) {
    match action {
        Do::Search => return app.desk.search.is_typing = true,
        Do::Inactive => {
            app.desk.shows_inactive ^= true;
            return app.desk.lay_out();
        }
        Do::Undo => return undo(app),
        Do::Redo => return app.change(desk::redo, |app: &mut App, done| replayed(app, "Redid", done)),
        Do::Observe => return observe(app),
        Do::Organize => return organize(app, app.desk.marked.iter().copied().collect()),
        Do::Cards => return app.view = View::Cards,
        Do::Import => return forms::import(app),
        Do::Export => return forms::export(app),
        _ => {}
    }
    let Some(node) = app.desk.current().cloned() else { return app.warn("No node is selected.") };
    let (id, targets) = (node.id, app.desk.targets());
    match action {
        Do::Advise => advising::ask(app, id, Ask::default()),
        Do::Wordings => advising::ask(app, id, Ask { wordings: true, ..Ask::default() }),
        Do::Discuss => panel::open(app, move |workspace: &Workspace| discuss::of_node(workspace, id)),
        Do::AddChild => capture::open(app, Some(id)),
        Do::Edit => forms::edit(app, node),
        Do::Status => forms::status(app, targets),
        Do::Reparent => forms::reparent(app, targets),
        Do::Relate => forms::relate(app, &node),
        Do::Group => forms::group(app, targets),
        Do::Mark => {
            if !app.desk.marked.insert(id) {
                app.desk.marked.remove(&id);
            }
            app.desk.select(app.desk.cursor.at + 1);
        }
        Do::ShiftUp | Do::ShiftDown => {
            let by = if action == Do::ShiftUp { -1 } else { 1 };
            app.change(move |workspace: &Workspace| desk::shift(workspace, id, by), |_: &mut App, _| ());
        }
        Do::Remove => app.change(
            move |workspace: &Workspace| desk::remove(workspace, &targets),
            |app: &mut App, gone: Vec<Node>| {
                app.say(format!(
                    "Removed {}. {} undoes it.",
                    text::count(gone.len(), "node"),
                    app.look.keymap.label(Do::Undo)
                ));
            },
        ),
        Do::History => app.quick(
            move |workspace: &Workspace| desk::history(workspace, id),
            or_fail(move |app: &mut App, entries| {
                app.show(format!("History of {id}"), draw::history(entries));
            }),
        ),
        _ => {}
    }
}

fn undo(app: &mut App) {
    let attempt = |workspace: &Workspace| Ok((desk::has_undo(workspace)?, desk::undo(workspace)));
    app.change(attempt, |app: &mut App, (can_skip, outcome): (bool, Result<Replayed>)| match outcome {
        Ok(done) => replayed(app, "Undid", done),
        Err(error) if can_skip => {
            let menu = Menu::new("Cannot undo").about(Doc::of(toned(Tone::Caution, error.message()))).item(
                "Leave it",
                "",
                |_| (),
            );
            let skip = |app: &mut App| {
                app.change(desk::skip_undo, |app: &mut App, done| replayed(app, "Kept", done))
            };
            app.open(menu.item("Keep that change for good", "so that undo reaches the one before it", skip));
        }
        Err(error) => app.fail(&error),
    });
}

fn replayed(app: &mut App, verb: &str, done: Replayed) {
    app.desk.selected = done.nodes.first().copied().or(app.desk.selected);
    app.say(format!("{verb}: {}.", done.action));
}

fn observe(app: &mut App) {
    let Some(Observations { next, cold, unblocked }) = &app.desk.observations else { return };
    let language = app.workspace.user.language.unwrap_or(Language::English);
    let kinds = [("next", next), ("unblocked", unblocked), ("cold", cold)];
    let all: Vec<_> = kinds
        .into_iter()
        .flat_map(|(kind, found)| found.iter().take(50).map(move |each| (kind, each)))
        .collect();
    if all.is_empty() {
        return app.say("Nothing on the desk calls for attention.");
    }
    let item = |menu: Menu, (kind, each): (&str, &Observation)| {
        let id = each.id;
        menu.item(format!("{kind:10}{id} {}", each.title), each.why(language), move |app| app.show_node(id))
    };
    let menu = all.into_iter().fold(Menu::new("What to look at"), item);
    app.open(menu);
}
