//! The Desk: the tree of open questions and tasks.

mod draw;
pub mod forms;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::search::Search;
use super::{Pane, View, advisor, cards, discussion};
use crate::advisor::Ask;
use crate::app::discuss;
use crate::desk::{self, Desk, Filter, Node, NodeId, Observation, Observations, Replayed, Row};
use crate::error::Result;
use crate::text::{self, Language};
use crate::tui::action::{Action, Desk as Do, Global, Move, Scope, offer};
use crate::tui::jobs::or_fail;
use crate::tui::layers::Menu;
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::widgets::{Cursor, Doc, Page, toned};
use crate::workspace::Workspace;

pub const PANE: Pane = Pane { scopes: &[Scope::Desk], offers, perform, draw: draw::draw };

#[derive(Default)]
pub struct State {
    pub desk: Option<Arc<Desk>>,
    pub read_at: Option<Moment>,
    pub selected: Option<NodeId>,
    /// The selected node was just made, and may not have been read back.
    is_expecting: bool,
    pub search: Search,
    observations: Option<Observations>,
    /// What the Observer says of each node.
    remarks: HashMap<NodeId, Observation>,
    rows: Vec<Row>,
    /// What is wrong with the query.
    problem: Option<String>,
    cursor: Cursor,
    folded: HashSet<NodeId>,
    marked: BTreeSet<NodeId>,
    shows_inactive: bool,
    detail: Page,
}

/// A state of the desk, and the hour at which the Observer judged it.
pub type Moment = (String, i64);

pub struct Read {
    pub desk: Arc<Desk>,
    at: Option<Moment>,
    observations: Observations,
    remarks: HashMap<NodeId, Observation>,
}

impl Read {
    /// `None` if it is as it was at `known`. Most changes to the store are not to the desk.
    pub fn of(workspace: &Workspace, known: Option<Moment>) -> Result<Option<Self>> {
        let now = jiff::ZonedDateTime::now();
        let at = desk::revision(workspace)?.map(|revision| (revision, now.timestamp().as_second() / 3600));
        if at.is_some() && at == known {
            return Ok(None);
        }
        let desk = Arc::new(desk::load(workspace)?);
        let notable = desk.observe_each(&now).into_iter().filter(Observation::is_notable);
        Ok(Some(Self {
            observations: desk.observe(&now),
            remarks: notable.map(|each| (each.id, each)).collect(),
            desk,
            at,
        }))
    }
}

impl State {
    pub fn take(&mut self, Read { desk, at, observations, remarks }: Read) {
        self.marked.retain(|id| desk.get(*id).is_some());
        (self.desk, self.read_at, self.observations, self.remarks) =
            (Some(desk), at, Some(observations), remarks);
        self.lay_out();
    }

    /// After the query changed: the first match is selected.
    pub fn narrow(&mut self) {
        self.lay_out();
        if let Some(first) =
            self.rows.iter().position(|row| row.matches).filter(|_| !self.search.query().is_empty())
        {
            self.select(first);
        }
    }

    fn lay_out(&mut self) {
        let Some(desk) = &self.desk else { return };
        let filter = Filter::parse(&self.search.query());
        self.problem = filter.as_ref().err().map(ToString::to_string);
        let filter = filter.unwrap_or_default();
        self.rows =
            desk.rows(&if self.shows_inactive { filter } else { filter.open_by_default() }, &self.folded);
        let at = self.rows.iter().position(|row| Some(row.id) == self.selected);
        // A reading that was queued before a node was added does not have it yet.
        if !(self.is_expecting && self.current().is_none()) {
            self.select(at.unwrap_or(self.cursor.at));
        }
    }

    fn select(&mut self, at: usize) {
        self.cursor.at = at.min(self.rows.len().saturating_sub(1));
        let selected = self.rows.get(self.cursor.at).map(|row| row.id);
        if std::mem::replace(&mut self.selected, selected) != selected {
            self.detail = Page::default();
        }
        self.is_expecting = false;
    }

    pub fn current(&self) -> Option<&Node> {
        self.desk.as_ref()?.get(self.selected?)
    }

    /// The marked nodes, or else the selected one.
    fn targets(&self) -> Vec<NodeId> {
        if self.marked.is_empty() {
            self.selected.into_iter().collect()
        } else {
            self.marked.iter().copied().collect()
        }
    }

    /// Selects a node at the next reading, whatever would have hidden it.
    fn expect(&mut self, id: NodeId) {
        (self.selected, self.search, self.is_expecting) = (Some(id), Search::default(), true);
        if let Some(desk) = &self.desk {
            self.folded.retain(|folded| desk.ancestors(id).all(|above| above.id != *folded));
        }
    }

    fn fold(&mut self, motion: Move) {
        let Some(Row { id, descendants, .. }) = self.rows.get(self.cursor.at).copied() else { return };
        if motion == Move::Right {
            self.folded.remove(&id);
        } else if descendants == 0 || !self.folded.insert(id) {
            self.selected = self.current().and_then(|node| node.parent).or(self.selected);
        }
        self.lay_out();
    }
}

pub fn jump(app: &mut App, id: NodeId) {
    app.desk.expect(id);
    app.desk.shows_inactive |= app.desk.current().is_some_and(|node| !node.status.is_open());
    app.desk.lay_out();
    app.view = View::Desk;
}

fn offers(app: &App) -> Vec<Action> {
    let state = &app.desk;
    if state.current().is_none() {
        return offer![Global::Capture, Move::Back => state.search.is_shown(), Do::Import, Do::Inactive, Do::Undo, Global::Quit];
    }
    let can_clear = state.search.is_shown() || !state.marked.is_empty();
    offer![Move::Back => can_clear, Global::Capture, Do::Advise, Do::Cards => !app.cards.is_empty(), Do::Edit, Do::Status, Do::Search, Do::Discuss, Do::Organize, Do::Observe, Do::Mark, Do::Undo]
}

fn perform(app: &mut App, action: Action) {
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
        Do::Organize => return cards::organize(app, app.desk.marked.iter().copied().collect()),
        Do::Cards => return app.view = View::Cards,
        Do::Import => return forms::import(app),
        Do::Export => return forms::export(app),
        _ => {}
    }
    let Some(node) = app.desk.current().cloned() else { return app.warn("No node is selected.") };
    let (id, targets) = (node.id, app.desk.targets());
    match action {
        Do::Advise => advisor::ask(app, id, Ask::default()),
        Do::Wordings => advisor::ask(app, id, Ask { wordings: true, ..Ask::default() }),
        Do::Discuss => {
            discussion::plan::open(app, move |workspace: &Workspace| discuss::of_node(workspace, id))
        }
        Do::AddChild => forms::capture(app, Some(id)),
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
        menu.item(format!("{kind:10}{id} {}", each.title), each.why(language), move |app| jump(app, id))
    };
    let menu = all.into_iter().fold(Menu::new("What to look at"), item);
    app.open(menu);
}
