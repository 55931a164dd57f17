//! Work that is done off the screen's thread.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use super::state::{App, Request};
use crate::error::{Error, Result};
use crate::workspace::Workspace;

/// A change to the state, made on the screen's thread.
pub type Update = Box<dyn FnOnce(&mut App) + Send>;
pub type Task = Box<dyn FnOnce() -> Update + Send>;

pub enum Message {
    Input(crossterm::event::Event),
    Update(Update),
    Signal(i32),
}

/// Keys that are typed ahead wait this long for a quick job, so that they act on its result.
const LONGEST_HOLD: Duration = Duration::from_millis(1500);

/// A kind of reading. One of each kind runs at a time, and only the newest waits behind it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Corpus,
    Search,
    Preview,
    Autosave,
    Streams,
}

pub struct Jobs {
    pub sender: Sender<Message>,
    queue: Sender<Box<dyn FnOnce() + Send>>,
    slots: HashMap<Slot, Option<Task>>,
    /// When each quick job that is not over began.
    holds: Vec<Instant>,
    /// Each job that must not be cut short by quitting has a clone.
    working: Arc<()>,
}

impl Jobs {
    pub fn new(sender: Sender<Message>) -> Self {
        let (queue, waiting) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        std::thread::spawn(move || waiting.into_iter().for_each(|job| job()));
        Self { sender, queue, slots: HashMap::new(), holds: Vec::new(), working: Arc::default() }
    }

    pub fn is_working(&self) -> bool {
        Arc::strong_count(&self.working) > 1
    }

    pub fn is_reading(&self, slot: Slot) -> bool {
        self.slots.contains_key(&slot)
    }

    /// How much longer keys should wait.
    pub fn hold(&self) -> Option<Duration> {
        LONGEST_HOLD.checked_sub(self.holds.first()?.elapsed())
    }

    fn job(&self, task: Task) -> impl FnOnce() + Send + use<> {
        let (sender, working) = (self.sender.clone(), self.working.clone());
        move || {
            let _ = sender.send(Message::Update(task()));
            drop(working);
        }
    }

    fn read(&mut self, slot: Slot, task: Task) {
        if let Some(waiting) = self.slots.get_mut(&slot) {
            *waiting = Some(task);
            return;
        }
        self.slots.insert(slot, None);
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let update = task();
            sender.send(Message::Update(Box::new(move |app| {
                if let Some(next) = app.jobs.slots.remove(&slot).flatten() {
                    app.jobs.read(slot, next);
                }
                update(app);
            })))
        });
    }
}

/// What a job does, with the workspace.
pub trait Work<T>: FnOnce(&Workspace) -> Result<T> + Send + 'static {}
impl<T, F: FnOnce(&Workspace) -> Result<T> + Send + 'static> Work<T> for F {}

/// What the screen's thread does with its outcome.
pub trait Then<T>: FnOnce(&mut App, T) + Send + 'static {}
impl<T, F: FnOnce(&mut App, T) + Send + 'static> Then<T> for F {}

/// Shows a failure, and hands on a success.
pub fn or_fail<T>(then: impl Then<T>) -> impl Then<Result<T>> {
    |app: &mut App, outcome| match outcome {
        Ok(value) => then(app, value),
        Err(error) => app.fail(&error),
    }
}

impl App {
    fn task<T: Send + 'static>(&self, work: impl Work<T>, then: impl Then<Result<T>>) -> Task {
        let workspace = self.workspace.clone();
        Box::new(move || {
            let bug = |_| {
                Err(Error::new("gavel hit a bug.")
                    .hint(format!("Please report it, with {}.", workspace.dirs.log_file().display())))
            };
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&workspace))).unwrap_or_else(bug);
            Box::new(move |app| then(app, outcome))
        })
    }

    /// A quick job. These run in the order that they were asked for.
    pub fn quick<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        self.jobs.holds.push(Instant::now());
        self.queued(work, |app: &mut App, outcome| {
            app.jobs.holds.remove(0);
            then(app, outcome);
        });
    }

    /// In line with the quick jobs, but no key waits for it.
    pub fn queued<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        let _ = self.jobs.queue.send(Box::new(self.jobs.job(self.task(work, then))));
    }

    /// A job that may take long, on a thread of its own.
    pub fn slow<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        std::thread::spawn(self.jobs.job(self.task(work, then)));
    }

    /// A job that needs the terminal for itself.
    pub fn on_terminal<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        self.request = Some(Request::Terminal(self.task(work, then)));
    }

    pub fn read<T: Send + 'static>(&mut self, slot: Slot, work: impl Work<T>, then: impl Then<T>) {
        let task = self.task(work, |app: &mut App, outcome| match outcome {
            Ok(value) => then(app, value),
            // Nobody asked for this reading, so its failure does not take over the screen.
            Err(error) => app.warn(error.to_string()),
        });
        self.jobs.read(slot, task);
    }
}
