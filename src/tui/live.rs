//! The model runs of this workbench and of others, as they stream.

use std::collections::BTreeMap;

use super::data;
use super::jobs::{Message, Slot, Then};
use super::look::Tone;
use super::state::App;
use super::widgets::{Doc, toned};
use crate::desk::NodeId;
use crate::error::Result;
use crate::receipts::Digest;
use crate::runs::{Progress, RunId, Streaming, Streams, Watch};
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
    pub steps: Streams,
}

#[derive(Default)]
pub struct Live {
    streams: BTreeMap<u64, Stream>,
    started: u64,
    /// The runs of other processes.
    others: Vec<Stream>,
}

impl Live {
    pub fn count(&self) -> usize {
        self.streams.len()
    }

    pub fn about(&self, about: About) -> Option<&Stream> {
        self.streams.values().rfind(|stream| stream.about == about)
    }

    pub fn of_run(&self, run: RunId) -> Option<&Stream> {
        self.streams.values().chain(&self.others).find(|stream| stream.run == Some(run))
    }

    pub fn cancel_all(&self) {
        self.streams.values().for_each(|stream| stream.watch.cancel());
    }
}

pub fn doc(call: &Streaming) -> Doc {
    let mut doc = Doc::default();
    doc.notes(Tone::Caution, &call.setback).gap();
    doc.text(match call.text.as_str() {
        "" => toned(Tone::Muted, format!("Waiting for {}…", call.model)),
        text => text.into(),
    });
    doc
}

impl Stream {
    pub fn doc(&self) -> Doc {
        let mut whole = Doc::default();
        for (name, call) in &self.steps.0 {
            whole.heading(format!("{name} · {} · not checked yet", call.model)).append(doc(call));
        }
        if self.steps.0.is_empty() { Doc::of(toned(Tone::Muted, "Working…")) } else { whole }
    }
}

/// Reads what the runs of other processes are streaming.
pub fn tune_in(app: &mut App) {
    let is_own = |run: &RunId| app.live.streams.values().any(|stream| stream.run == Some(*run));
    let runs: Vec<RunId> = app.team.running().filter(|run| !is_own(run)).collect();
    if runs.is_empty() && app.live.others.is_empty() {
        return;
    }
    let read = |workspace: &Workspace| {
        let steps = |run| Streams::of(&workspace.store_folder(), run);
        Ok(runs
            .into_iter()
            .map(|run| Stream {
                about: About::Other,
                run: Some(run),
                watch: Watch::default(),
                steps: steps(run),
            })
            .collect())
    };
    app.read(Slot::Streams, read, |app: &mut App, others| app.live.others = others);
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
            .insert(key, Stream { about, run: None, watch: watch.clone(), steps: Streams::default() });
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
    stream.steps.hear(&progress);
    match progress {
        Progress::Started { run, .. } => {
            stream.run = Some(run);
            if stream.about == About::Discussion {
                app.discussion.open(run);
            }
            data::reload_store(app);
        }
        Progress::Finished { .. } | Progress::Milestone(_) => data::reload_store(app),
        Progress::Warning(warning) if warning.starts_with("Sentinel") => app.warn(warning),
        // Other warnings are kept with the result, and shown there.
        _ => {}
    }
}
