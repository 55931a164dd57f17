//! The model runs that this workbench has started, as they stream.

use std::collections::BTreeMap;

use super::data;
use super::jobs::{Message, Then};
use super::look::Tone;
use super::state::App;
use super::widgets::{Doc, toned};
use crate::desk::NodeId;
use crate::error::Result;
use crate::receipts::Digest;
use crate::runs::{Progress, RunId, Watch};
use crate::workspace::Workspace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum About {
    Advice(NodeId),
    Organizing,
    Discussion,
    /// The Relay or a review, by the digest of the record's path.
    Record(Digest),
    Trial,
    Other,
}

pub struct Stream {
    pub about: About,
    pub run: Option<RunId>,
    pub watch: Watch,
    /// The calls in flight, by step.
    pub steps: BTreeMap<String, Step>,
}

#[derive(Default)]
pub struct Step {
    model: String,
    text: String,
    /// Why this is not the first try.
    setback: Option<String>,
}

#[derive(Default)]
pub struct Live {
    streams: BTreeMap<u64, Stream>,
    started: u64,
}

impl Live {
    pub fn count(&self) -> usize {
        self.streams.len()
    }

    pub fn about(&self, about: About) -> Option<&Stream> {
        self.streams.values().rfind(|stream| stream.about == about)
    }

    pub fn of_run(&self, run: RunId) -> Option<&Stream> {
        self.streams.values().find(|stream| stream.run == Some(run))
    }

    pub fn cancel_all(&self) {
        self.streams.values().for_each(|stream| stream.watch.cancel());
    }
}

impl Step {
    pub fn doc(&self) -> Doc {
        let mut doc = Doc::default();
        if let Some(setback) = &self.setback {
            doc.text(toned(Tone::Caution, setback)).gap();
        }
        // Only the end is in view, and a runaway answer must not slow the screen.
        let shown = &self.text[self.text.ceil_char_boundary(self.text.len().saturating_sub(8000))..];
        doc.text(if shown.is_empty() {
            toned(Tone::Muted, format!("Waiting for {}…", self.model))
        } else {
            shown.into()
        });
        doc
    }
}

impl Stream {
    pub fn doc(&self) -> Doc {
        let mut doc = Doc::default();
        for (name, step) in &self.steps {
            doc.heading(format!("{name} · {} · not checked yet", step.model)).append(step.doc());
        }
        if self.steps.is_empty() { Doc::of(toned(Tone::Muted, "Working…")) } else { doc }
    }
}

impl App {
    /// Starts work that calls a model. The screen stays live, and the user can go elsewhere.
    pub fn run<T: Send + 'static>(
        &mut self,
        about: About,
        work: impl FnOnce(&Workspace, &Watch) -> Result<T> + Send + 'static,
        then: impl Then<Result<T>>,
    ) {
        self.live.started += 1;
        let (key, sender) = (self.live.started, self.jobs.sender.clone());
        let watch = Watch::new(move |progress| {
            drop(sender.send(Message::Update(Box::new(move |app| hear(app, key, progress)))))
        });
        self.live
            .streams
            .insert(key, Stream { about, run: None, watch: watch.clone(), steps: BTreeMap::new() });
        self.slow(
            move |workspace: &Workspace| work(workspace, &watch),
            move |app: &mut App, outcome: Result<T>| {
                let was_cancelled =
                    app.live.streams.remove(&key).is_some_and(|stream| stream.watch.is_cancelled());
                if was_cancelled && outcome.is_err() {
                    app.warn("Cancelled. It can be resumed from the runs panel.")
                } else {
                    then(app, outcome)
                }
                data::store_changed(app);
            },
        );
    }
}

fn hear(app: &mut App, key: u64, progress: Progress) {
    let Some(stream) = app.live.streams.get_mut(&key) else { return };
    match progress {
        Progress::Started { run, .. } => {
            stream.run = Some(run);
            if stream.about == About::Discussion {
                app.discussion.open(run);
            }
            data::reload_store(app);
        }
        Progress::Asking { step, model } => {
            let step = stream.steps.entry(step).or_default();
            (step.model, step.text) = (model, String::new());
        }
        Progress::Text { step, text } => stream.steps.entry(step).or_default().text = text,
        Progress::Repairing { step, problems } => {
            stream.steps.entry(step).or_default().setback = Some(format!("Sent back: {}", problems.join(" ")))
        }
        Progress::Retrying { step, cause, wait } => {
            stream.steps.entry(step).or_default().setback =
                Some(format!("{cause}. Trying again in {:.0} s.", wait.as_secs_f64().ceil()));
        }
        Progress::Finished { step, .. } => {
            stream.steps.remove(&step);
            data::reload_store(app);
        }
        Progress::Milestone(_) => data::reload_store(app),
        Progress::Warning(warning) if warning.starts_with("Sentinel") => app.warn(warning),
        // The others are kept with the result, and shown there.
        Progress::Warning(_) => {}
    }
}
