//! All that the workbench knows.

use std::rc::Rc;
use std::sync::Arc;

use super::data::Records;
use super::jobs::{Jobs, Task};
use super::layers::Layer;
use super::live::Live;
use super::look::{Look, Tone};
use super::panes::{View, advisor, cards, corpus, decide, desk, discussion, learning, reader, runs, trials};
use super::records::preview::Preview;
use super::widgets::{Doc, Ink, Spots, toned};
use crate::error::{Error, Result};
use crate::workspace::Workspace;

/// What only the event loop can do.
pub enum Request {
    Quit,
    /// Close this workspace, and open the one at that root.
    Switch(std::path::PathBuf),
    Demo,
    Copy(String),
    Redraw,
    Suspend,
    Terminal(Task),
}

pub struct App {
    pub workspace: Arc<Workspace>,
    pub look: Rc<Look>,
    pub jobs: Jobs,
    pub live: Live,
    pub request: Option<Request>,
    pub view: View,
    /// Dialogs, the topmost last.
    pub layers: Vec<Layer>,
    /// Shown until the next key.
    pub notice: Option<Ink>,
    /// `None` until they are first read.
    pub records: Option<Arc<Records>>,
    pub preview: Preview,
    pub spots: Spots,
    pub team: super::team::State,
    pub desk: desk::State,
    pub cards: cards::State,
    pub advisor: advisor::State,
    pub discussion: discussion::State,
    pub decide: decide::State,
    pub corpus: corpus::State,
    pub reader: reader::State,
    pub trials: trials::State,
    pub learning: learning::State,
    pub runs: runs::State,
}

impl App {
    pub fn new(workspace: Workspace, jobs: Jobs) -> Result<Self> {
        let mut problems = workspace.warnings.clone();
        let mut app = Self {
            look: Rc::new(Look::load(&workspace, &super::dispatch::scope_stacks(), &mut problems)?),
            workspace: Arc::new(workspace),
            jobs,
            live: Live::default(),
            request: None,
            view: View::Corpus,
            layers: Vec::new(),
            notice: None,
            records: None,
            preview: Preview::default(),
            spots: Spots::default(),
            team: Default::default(),
            desk: Default::default(),
            cards: Default::default(),
            advisor: Default::default(),
            discussion: Default::default(),
            decide: Default::default(),
            corpus: Default::default(),
            reader: Default::default(),
            trials: Default::default(),
            learning: Default::default(),
            runs: Default::default(),
        };
        if !problems.is_empty() {
            app.show("Your settings", Doc::of(toned(Tone::Caution, problems.join("\n\n"))));
        }
        Ok(app)
    }

    pub fn say(&mut self, news: impl AsRef<str>) {
        self.notice = Some(toned(Tone::Good, news));
    }

    pub fn warn(&mut self, warning: impl AsRef<str>) {
        self.notice = Some(toned(Tone::Caution, warning));
    }

    /// A long error gets a dialog, but never one that would interrupt typing.
    pub fn fail(&mut self, error: &Error) {
        tracing::warn!(%error);
        let text = error.to_string();
        if text.contains('\n') && self.layers.is_empty() {
            self.show("That did not work", Doc::of(text));
        } else {
            self.notice = Some(toned(Tone::Alarm, text));
        }
    }
}
