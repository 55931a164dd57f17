//! The model runs of this workbench and of others, as they stream.

use std::collections::BTreeMap;

use crate::desk::NodeId;
use crate::present::Span;
use crate::receipts::Digest;
use crate::runs::{RunId, Streams, Watch};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum About {
    Advice(NodeId),
    Organizing,
    /// Finding the items of a meeting.
    Meeting,
    Following,
    Interview,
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
    /// The notice that said what it would take.
    pub estimate: Option<Span>,
}

#[derive(Default)]
pub struct Live {
    streams: BTreeMap<Ticket, Stream>,
    started: u64,
    /// The runs of other processes.
    pub others: Vec<Stream>,
}

/// Names a stream of this workbench's, which has no run until its work has begun.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

impl Live {
    /// Adds a stream, with the watch that `listen` makes for it.
    pub fn begin(&mut self, about: About, listen: impl FnOnce(Ticket) -> Watch) -> (Ticket, Watch) {
        self.started += 1;
        let ticket = Ticket(self.started);
        let watch = listen(ticket);
        self.streams.insert(
            ticket,
            Stream { about, run: None, watch: watch.clone(), steps: Streams::default(), estimate: None },
        );
        (ticket, watch)
    }

    pub fn get_mut(&mut self, ticket: Ticket) -> Option<&mut Stream> {
        self.streams.get_mut(&ticket)
    }

    pub fn end(&mut self, ticket: Ticket) -> Option<Stream> {
        self.streams.remove(&ticket)
    }

    pub fn is_own(&self, run: RunId) -> bool {
        self.streams.values().any(|stream| stream.run == Some(run))
    }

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
