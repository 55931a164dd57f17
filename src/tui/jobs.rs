//! Work that is done off the screen's thread.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

/// A change to the state `S`, made on the screen's thread.
pub type Update<S> = Box<dyn FnOnce(&mut S) + Send>;
pub type Task<S> = Box<dyn FnOnce() -> Update<S> + Send>;

pub enum Message<S> {
    Input(crossterm::event::Event),
    Update(Update<S>),
    Signal(i32),
}

/// Keys that are typed ahead wait this long for a reading, so that they act on its result.
const LONGEST_HOLD: Duration = Duration::from_millis(1500);

/// Whether keys that are typed ahead wait for a job.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    GoOn,
    /// For a moment. After that, they act on what is on the screen.
    Wait,
    /// Until it is over. It may open a dialog, whose text must never run as commands.
    WaitToEnd,
}

/// A kind of reading. One of each kind runs at a time, and only the newest waits behind it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Branch,
    Corpus,
    Search,
    Check,
    Preview,
    Transcript,
    Autosave,
    Streams,
    Health,
}

pub struct Jobs<S> {
    pub sender: Sender<Message<S>>,
    queue: Sender<Box<dyn FnOnce() + Send>>,
    slots: HashMap<Slot, Option<Task<S>>>,
    /// When each job began that keys were to wait for, and that is not over.
    holds: Vec<(Instant, Keys)>,
    /// Each job that must not be cut short by quitting has a clone.
    working: Arc<()>,
}

impl<S: AsMut<Self> + 'static> Jobs<S> {
    pub fn new(sender: Sender<Message<S>>) -> Self {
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

    /// While keys are to wait, how long until that is to be looked at again.
    pub fn hold(&self) -> Option<Duration> {
        let (since, _) = self.holds.iter().find(|(_, keys)| *keys != Keys::GoOn)?;
        let waits_to_end = self.holds.iter().any(|(_, keys)| *keys == Keys::WaitToEnd);
        LONGEST_HOLD.checked_sub(since.elapsed()).or(waits_to_end.then_some(Duration::MAX))
    }

    /// Whether keys have waited for so long that the person should be told.
    pub fn is_overdue(&self) -> bool {
        self.hold() == Some(Duration::MAX)
    }

    /// Lets keys go on, whatever they were waiting for.
    pub fn release(&mut self) {
        self.holds.iter_mut().for_each(|(_, keys)| *keys = Keys::GoOn);
    }

    /// Queues a task behind the others, and has keys wait until its update is made.
    pub fn queue_and_hold(&mut self, keys: Keys, task: Task<S>) {
        self.holds.push((Instant::now(), keys));
        self.queue(Box::new(|| {
            let update = task();
            Box::new(|state| {
                state.as_mut().holds.remove(0);
                update(state);
            })
        }));
    }

    pub fn queue(&self, task: Task<S>) {
        let _ = self.queue.send(Box::new(self.job(task)));
    }

    pub fn spawn(&self, task: Task<S>) {
        std::thread::spawn(self.job(task));
    }

    fn job(&self, task: Task<S>) -> impl FnOnce() + Send + use<S> {
        let sender = self.sender.clone();
        let working = self.working.clone();
        move || {
            let _ = sender.send(Message::Update(task()));
            drop(working);
        }
    }

    pub fn read(&mut self, slot: Slot, task: Task<S>) {
        if let Some(waiting) = self.slots.get_mut(&slot) {
            *waiting = Some(task);
            return;
        }
        self.slots.insert(slot, None);
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let update = task();
            sender.send(Message::Update(Box::new(move |state| {
                let jobs = state.as_mut();
                if let Some(next) = jobs.slots.remove(&slot).flatten() {
                    jobs.read(slot, next);
                }
                update(state);
            })))
        });
    }
}
