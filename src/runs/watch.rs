//! The handle through which a front follows a run and cancels it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::RunId;
use super::consent::{Asker, Consent, Question};
use super::step::Step;
use crate::error::{Error, Kind, Result};
use crate::llm;
use crate::message::{Message, msg};
use crate::store::Tx;

/// What a run is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Started {
        run: RunId,
        model: String,
    },
    /// How many calls and tokens are to come.
    Expecting(Message),
    /// A request is going out. Any earlier text of this step no longer counts.
    Asking {
        step: Step,
        model: String,
    },
    /// All of the answer so far, as text for a person. It is not checked yet.
    Text {
        step: Step,
        text: String,
    },
    Repairing {
        step: Step,
        problems: Vec<Message>,
    },
    Retrying {
        step: Step,
        cause: Message,
        wait: Duration,
    },
    /// The step is over and in the store, with an answer or with this failure.
    Finished {
        step: Step,
        failure: Option<Message>,
    },
    /// How far work of a known size has come.
    Advanced {
        task: Message,
        done: usize,
        total: usize,
    },
    /// The feature stored something new, and says what.
    Milestone(Message),
    /// It is also kept with the result.
    Warning(Message),
    /// A warning from the Sentinel, which cannot wait for the result.
    Alarm(Message),
}

type StartHook = dyn Fn(&Tx<'_>, RunId) -> Result<()> + Send + Sync;

/// The default reports to nobody.
#[derive(Clone, Default)]
pub struct Watch {
    pub(super) cancellation: CancellationToken,
    pub(super) consent: Consent,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    on_start: Option<Arc<StartHook>>,
}

impl Watch {
    /// `listener` is called on the run's thread, and should return at once.
    pub fn new(listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..Self::default() }
    }

    /// The same watch, with someone to confirm what the run's agents do.
    pub fn with_consent(&self, consent: Consent) -> Self {
        Self { consent, ..self.clone() }
    }

    /// The same watch, with something to store about a new run, in the transaction that gives it its id.
    pub fn on_start(&self, record: impl Fn(&Tx<'_>, RunId) -> Result<()> + Send + Sync + 'static) -> Self {
        Self { on_start: Some(Arc::new(record)), ..self.clone() }
    }

    pub(super) fn record_start(&self, tx: &Tx<'_>, run: RunId) -> Result<()> {
        self.on_start.as_ref().map_or(Ok(()), |record| record(tx, run))
    }

    /// The same watch, with one more listener.
    pub(super) fn also(&self, other: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        let first = self.clone();
        let both = move |progress| {
            other(&progress);
            first.report(progress);
        };
        Self { listener: Some(Arc::new(both)), ..self.clone() }
    }

    /// Stops the run's requests and programs at once. It may be called from any thread.
    pub fn cancel(&self) {
        self.cancellation.cancel();
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancellation.is_cancelled()
    }

    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }

    pub fn refuse_if_cancelled(&self) -> Result<()> {
        if self.is_cancelled() { Err(cancelled()) } else { Ok(()) }
    }

    /// Drives work that belongs to no run, on the caller's thread.
    pub fn until_cancelled<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        llm::block_on(self.cancellation.run_until_cancelled(work))?.ok_or_else(cancelled)
    }

    /// Waits for the person's yes or no. With no answer, it is no.
    pub fn may_send_audio(&self, text: Message) -> Result<bool> {
        let Consent::Asked(ask) = &self.consent else { return Ok(matches!(self.consent, Consent::Given)) };
        let (reply, answer) = oneshot::channel();
        ask(Question { asker: Asker::Transcriber, text, reply });
        Ok(self.until_cancelled(answer)?.unwrap_or(false))
    }
}

fn cancelled() -> Error {
    Error::new(msg!(runs_cancelled)).of_kind(Kind::Halted)
}
