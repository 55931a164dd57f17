//! The Desk: the tree of open questions and tasks.

mod draw;
mod forms;

pub use self::draw::draw;
use crate::advisor::Ask;
use crate::app::discuss;
use crate::desk::organizer::{self, Organized};
use crate::desk::{self, Entry, Node, NodeId, Replayed};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::text;
use crate::tui::action::{Action, Desk as Do, Global, Move, Subject, offer};
use crate::tui::flows::{advising, capture, comments, interview, panel};
use crate::tui::state::live::About;
use crate::tui::state::{App, Menu, View};
use crate::tui::widgets::Search;
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn organize(app: &mut App, selection: Vec<NodeId>) {
    app.view = View::Cards;
    if app.live.about(About::Organizing).is_none() {
        let then = or_fail(|app: &mut App, found: Organized| {
            app.say(msg!(organizer_found, count = found.cards.len()))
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
        return offer![Global::Capture, Move::Back => state.search.is_shown(), Global::GoMeetings, Do::Import, Do::Inactive, Do::Undo, Global::Quit];
    }
    let can_clear = state.search.is_shown() || !state.marked.is_empty();
    let is_unsettled = state.current().is_some_and(|node| !node.other_versions.is_empty());
    offer![Move::Back => can_clear, Do::Settle => is_unsettled, Global::Capture, Do::Advise, Do::Cards => !app.cards.is_empty(), Do::Edit, Do::Status, Do::Search, Do::Discuss, Do::Interview, Do::Comment, Subject::Sources, Do::Organize, Global::GoMeetings, Do::Observe, Do::Mark, Do::Undo]
}

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.desk;
    match action {
        Action::Desk(action) => act(app, action),
        Action::Move(Move::Open) => act(app, Do::Edit),
        Action::Move(Move::Back) => {
            state.search = Search::default();
            state.marked.clear();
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

/// A sync may tell of a node that is not selected, or is done and hidden.
fn go_to_unsettled(app: &mut App) {
    let all = app.desk.desk.iter().flat_map(|desk| desk.nodes());
    let unsettled = app.desk.current().into_iter().chain(all).find(|node| !node.other_versions.is_empty());
    if let Some(id) = unsettled.map(|node| node.id).filter(|id| Some(*id) != app.desk.selected) {
        app.show_node(id);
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
        Do::Redo => {
            return app.change(desk::redo, |app: &mut App, done| {
                replayed(app, done, |action| msg!(desk_redid, action))
            });
        }
        Do::Observe => return observe(app),
        Do::Organize => return organize(app, app.desk.marked.iter().copied().collect()),
        Do::Cards => return app.view = View::Cards,
        Do::Import => return forms::import(app),
        Do::Export => return forms::export(app),
        Do::Settle => go_to_unsettled(app),
        _ => {}
    }
    let Some(node) = app.desk.current().cloned() else { return app.warn(msg!(desk_none_selected)) };
    let id = node.id;
    let targets = app.desk.targets();
    match action {
        Do::Advise => advising::ask(app, id, Ask::default()),
        Do::Wordings => advising::ask(app, id, Ask { wordings: true, ..Ask::default() }),
        Do::Discuss => panel::open(app, move |workspace: &Workspace| discuss::of_node(workspace, id)),
        Do::Interview => interview::start(app, crate::store::Subject::Node(id)),
        Do::Comment => comments::on_node(app, id),
        Do::AddChild => capture::open(app, Some(id)),
        Do::Edit => forms::edit(app, node),
        Do::Status => forms::status(app, targets),
        Do::Reparent => forms::reparent(app, targets),
        Do::Relate => forms::relate(app, &node),
        Do::Group => forms::group(app, targets),
        Do::Private => forms::toggle_private(app, &node, targets),
        Do::Settle => forms::settle(app, &node),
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
                app.say(msg!(
                    desk_removed_in_pane,
                    count = gone.len(),
                    key = app.look.keymap.label(Do::Undo)
                ));
            },
        ),
        Do::History => app.quick(
            move |workspace: &Workspace| Ok((desk::history(workspace, id)?, desk::OwnName::of(workspace))),
            or_fail(move |app: &mut App, (entries, own_name): (Vec<Entry>, desk::OwnName)| {
                app.show(msg!(desk_history_of, id), present::desk::history(&entries, &own_name));
            }),
        ),
        _ => {}
    }
}

fn undo(app: &mut App) {
    let attempt = |workspace: &Workspace| Ok((desk::has_undo(workspace)?, desk::undo(workspace)));
    app.change(attempt, |app: &mut App, (can_skip, outcome): (bool, Result<Replayed>)| match outcome {
        Ok(done) => replayed(app, done, |action| msg!(desk_undid, action)),
        Err(error) if can_skip => {
            let menu = Menu::new(msg!(desk_undo_refused))
                .about(Doc::of(toned(Tone::Caution, error.without_remedy())))
                .item(msg!(desk_undo_leave), "", |_| ());
            let skip = |app: &mut App| {
                app.change(desk::skip_undo, |app: &mut App, done| {
                    replayed(app, done, |action| msg!(desk_left_in_place, action))
                })
            };
            app.open(menu.item(msg!(desk_undo_skip), msg!(desk_undo_skip_detail), skip));
        }
        Err(error) => app.fail(&error),
    });
}

fn replayed(app: &mut App, done: Replayed, news: fn(Message) -> Message) {
    app.desk.selected = done.nodes.first().copied().or(app.desk.selected);
    app.say(news(done.action));
}

fn observe(app: &mut App) {
    let Some(observations) = &app.desk.observations else { return };
    let lists =
        present::desk::observed_lists(observations).map(|(heading, list)| (heading.to_string(), list));
    if lists.iter().all(|(_, list)| list.is_empty()) {
        return app.say(msg!(desk_observed_nothing));
    }
    let widest = lists.iter().map(|(heading, _)| text::width(heading)).max().unwrap_or(0);
    let mut menu = Menu::new(msg!(desk_observed_title));
    for (heading, list) in lists {
        let padding = " ".repeat(widest - text::width(&heading));
        for observation in list.iter().take(50) {
            let id = observation.id;
            let label = format!("{heading}{padding}  {id} {}", observation.title);
            menu = menu.item(label, observation.why(), move |app| app.show_node(id));
        }
    }
    app.open(menu);
}
