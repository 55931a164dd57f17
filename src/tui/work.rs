//! How the screen's thread starts a job, and what it does with the outcome.

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use super::jobs::Keys;
use super::jobs::Slot;
use super::state::{App, Request, Task};
use crate::error::{Error, Kind, Result};
use crate::message::msg;
use crate::workspace::Workspace;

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

/// For a reading that nobody asked for, whose failure must not take over the screen.
pub fn or_warn<T>(then: impl Then<T>) -> impl Then<Result<T>> {
    |app: &mut App, outcome| match outcome {
        Ok(value) => then(app, value),
        Err(error) => app.warn(error),
    }
}

impl App {
    fn task<T: Send + 'static>(&self, work: impl Work<T>, then: impl Then<Result<T>>) -> Task {
        let workspace = self.workspace.clone();
        Box::new(move || {
            let bug =
                |_| Err(Error::new(msg!(shell_bug, log = workspace.dirs.log_file())).of_kind(Kind::System));
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&workspace))).unwrap_or_else(bug);
            Box::new(move |app| then(app, outcome))
        })
    }

    /// A quick job. These run in the order that they were asked for.
    pub fn quick<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        self.load(Keys::WaitToEnd, work, then);
    }

    /// A job in line with the quick ones.
    pub fn load<T: Send + 'static>(&mut self, keys: Keys, work: impl Work<T>, then: impl Then<Result<T>>) {
        let task = self.task(work, then);
        match keys {
            Keys::Wait | Keys::WaitToEnd => self.jobs.queue_and_hold(keys, task),
            Keys::GoOn => self.jobs.queue(task),
        }
    }

    /// A job that may take long, on a thread of its own.
    pub fn slow<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        self.jobs.spawn(self.task(work, then));
    }

    /// A job that needs the terminal for itself.
    pub fn on_terminal<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        self.request = Some(Request::Terminal(self.task(work, then)));
    }

    pub fn read<T: Send + 'static>(&mut self, slot: Slot, work: impl Work<T>, then: impl Then<T>) {
        let task = self.task(work, or_warn(then));
        self.jobs.read(slot, task);
    }
}
