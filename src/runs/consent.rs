//! A run's questions to a person, and who answers them.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::RunId;
use crate::message::Message;

/// Who answers when a run needs a person's word. The store never does, since other logins write to it.
#[derive(Clone, Default)]
pub enum Consent {
    #[default]
    Nobody,
    /// The person said yes beforehand.
    Given,
    /// The front is handed each question, on the run's thread, and should return at once.
    Asked(Arc<dyn Fn(Question) + Send + Sync>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asker {
    Run(RunId),
    /// It would send audio off this machine.
    Transcriber,
}

/// Dropping it says no.
pub struct Question {
    pub asker: Asker,
    pub text: Message,
    pub(super) reply: oneshot::Sender<bool>,
}

impl Question {
    pub fn answer(self, agrees: bool) {
        let _ = self.reply.send(agrees);
    }

    /// Whether the run has stopped waiting for the answer.
    pub fn has_lapsed(&self) -> bool {
        self.reply.is_closed()
    }
}
