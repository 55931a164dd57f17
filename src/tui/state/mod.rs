//! All that the workbench knows. Each pane's part is plain data, which knows nothing of the others.

pub mod advisor;
pub mod board;
pub mod branch;
pub mod cards;
pub mod check;
pub mod comments;
pub mod corpus;
pub mod decide;
pub mod desk;
pub mod dictation;
pub mod discussion;
pub mod learning;
pub mod live;
pub mod meetings;
pub mod preview;
pub mod reader;
pub mod records;
pub mod results;
pub mod runs;
pub mod sources;
pub mod team;
pub mod trials;
mod view;

use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use self::live::Live;
use self::preview::Preview;
use self::records::Records;
pub use self::view::View;
use super::jobs::{self, Jobs};
use super::layers::{self, unsent};
use super::look::Look;
use super::widgets::{Page, Search, Spots};
use crate::corpus::Record;
use crate::error::{Error, Result};
use crate::message::msg;
use crate::present::{Doc, Span, Tone, toned};
use crate::workspace::Workspace;

pub type Form = layers::Form<App>;
pub type Layer = layers::Layer<App>;
pub type Menu = layers::Menu<App>;
pub type Message = jobs::Message<App>;
pub type Task = jobs::Task<App>;

/// What only the event loop can do.
pub enum Request {
    Quit,
    /// Close this workspace, and open the one at that root.
    Switch(PathBuf),
    Demo,
    Copy(String),
    Redraw,
    Suspend,
    Terminal(Task),
}

pub struct App {
    pub workspace: Arc<Workspace>,
    pub look: Rc<Look>,
    pub jobs: Jobs<Self>,
    pub live: Live,
    pub request: Option<Request>,
    pub view: View,
    /// Dialogs, the topmost last.
    pub layers: Vec<Layer>,
    /// Shown until the next key.
    pub notice: Option<Span>,
    /// Keys have been waiting for a slow job.
    pub are_keys_held: bool,
    /// `None` until they are first read.
    pub records: Option<Arc<Records>>,
    /// How many changes to records this workbench is writing and committing.
    pub publishing: usize,
    pub preview: Preview,
    pub spots: Spots,
    pub branch: branch::State,
    pub comments: comments::State,
    pub team: team::State,
    pub dictation: dictation::State,
    pub desk: desk::State,
    pub cards: cards::State,
    pub meetings: meetings::State,
    pub advisor: advisor::State,
    pub discussion: discussion::State,
    pub decide: decide::State,
    pub corpus: corpus::State,
    pub check: check::State,
    pub reader: reader::State,
    pub trials: trials::State,
    pub learning: learning::State,
    pub runs: runs::State,
    pub sources: sources::State,
}

impl AsMut<Jobs<Self>> for App {
    fn as_mut(&mut self) -> &mut Jobs<Self> {
        &mut self.jobs
    }
}

impl App {
    pub fn new(workspace: Workspace, jobs: Jobs<Self>) -> Result<Self> {
        let mut problems = Vec::new();
        let look = Look::load(&workspace, &View::scope_stacks(), &mut problems)?;
        look.word_messages(&workspace);
        let mut app = Self {
            look: Rc::new(look),
            workspace: Arc::new(workspace),
            jobs,
            live: Live::default(),
            request: None,
            view: View::Corpus,
            layers: Vec::new(),
            notice: None,
            are_keys_held: false,
            records: None,
            publishing: 0,
            preview: Preview::default(),
            spots: Spots::default(),
            branch: Default::default(),
            comments: Default::default(),
            team: Default::default(),
            dictation: Default::default(),
            desk: Default::default(),
            cards: Default::default(),
            meetings: Default::default(),
            advisor: Default::default(),
            discussion: Default::default(),
            decide: Default::default(),
            corpus: Default::default(),
            check: Default::default(),
            reader: Default::default(),
            trials: Default::default(),
            learning: Default::default(),
            runs: Default::default(),
            sources: Default::default(),
        };
        let warnings = app.workspace.warnings.iter().map(ToString::to_string);
        let problems: Vec<String> = warnings.chain(problems.iter().map(ToString::to_string)).collect();
        if !problems.is_empty() {
            app.show(msg!(shell_settings_title), Doc::of(toned(Tone::Caution, problems.join("\n\n"))));
        }
        Ok(app)
    }

    /// The tab that is marked as the current one.
    pub fn tab(&self) -> View {
        match self.view {
            View::Sources => self.sources.back_to.tab(),
            View::Reader if self.reader.back_to == View::Decide => View::Decide,
            view => view.tab(),
        }
    }

    /// The record under the cursor.
    pub fn current_record(&self) -> Option<(&Records, &Record)> {
        let path = match self.view {
            View::Corpus => self.corpus.selected.as_ref(),
            View::Decide => self.decide.selected.as_ref(),
            View::Reader => self.reader.trail.last(),
            _ => None,
        };
        let records = self.records.as_deref()?;
        Some((records, records.corpus.at(path?).ok()?))
    }

    /// The search field that is being typed in.
    pub fn search(&mut self) -> Option<&mut Search> {
        let search = match self.view {
            View::Desk => &mut self.desk.search,
            View::Corpus => &mut self.corpus.search,
            View::Reader => &mut self.reader.search,
            _ => return None,
        };
        search.is_typing.then_some(search)
    }

    /// The other logins that are here.
    pub fn colleagues(&self) -> Vec<&str> {
        let logins = self.team.team.people.iter().map(|person| person.login.as_str());
        logins.filter(|login| *login != self.workspace.actor.login).collect()
    }

    pub fn open(&mut self, layer: impl Into<Layer>) {
        let mut layer = layer.into();
        if let Layer::Form(form) = &mut layer {
            unsent::recover(&self.workspace, form);
        }
        self.layers.push(layer);
    }

    pub fn show(&mut self, title: impl Display, doc: Doc) {
        self.layers.push(Layer::Pager(title.to_string(), Page::new(doc).into()));
    }

    pub fn say(&mut self, news: impl Display) {
        self.notice = Some(toned(Tone::Good, news));
    }

    pub fn warn(&mut self, warning: impl Display) {
        self.notice = Some(toned(Tone::Caution, warning));
    }

    /// A long error gets a dialog, but never one that would interrupt typing.
    pub fn fail(&mut self, error: &Error) {
        tracing::warn!(error = error.to_message().in_english());
        let text = error.to_string();
        if text.contains('\n') && self.layers.is_empty() {
            self.show(msg!(shell_failure_title), Doc::of(text));
        } else {
            self.notice = Some(toned(Tone::Alarm, text));
        }
    }
}
