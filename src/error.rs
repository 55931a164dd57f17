//! The one error type: what kind it is, what happened, what caused that, and what to do next.

use std::sync::Arc;
use std::{fmt, io};

use crate::message::{Argument, Command, Message, ToArgument, msg};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Code that must tell errors apart matches on this, and never on their words.
/// A run stores the name of the one that ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// What was asked is not allowed, or its input is wrong.
    Refused,
    /// The system, a library or another program failed.
    System,
    /// The time or the budget ran out.
    Timeout,
    /// A model's answer broke the rules, or went round in a loop.
    BadAnswer,
    /// A model refused the request, or has no room for it.
    Unanswerable,
    /// The run was cancelled, paused or suspended, so this step was not taken.
    Halted,
}

#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: Kind,
    message: Message,
    source: Option<Arc<dyn std::error::Error + Send + Sync>>,
    /// Takes the place of the remedy that the catalogue gives with the message.
    remedy: Option<Message>,
}

impl Error {
    /// A refusal.
    pub fn new(message: Message) -> Self {
        Self(Box::new(Details { kind: Kind::Refused, message, source: None, remedy: None }))
    }

    pub fn of_kind(mut self, kind: Kind) -> Self {
        self.0.kind = kind;
        self
    }

    pub fn with_remedy(mut self, remedy: Message) -> Self {
        self.0.remedy = Some(remedy);
        self
    }

    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// What happened, with its cause.
    pub fn without_remedy(&self) -> Message {
        let message = self.0.message.without_remedy();
        let Some(source) = self.0.source.as_deref() else { return message };
        if let Some(own) = source.downcast_ref::<Self>() {
            return msg!(common_labelled, label = message, value = own.without_remedy());
        }
        if let Some(cause) = source.downcast_ref::<io::Error>() {
            return msg!(common_task_failed, task = message, cause);
        }
        if let Some(cause) = source.downcast_ref::<Message>() {
            return msg!(common_task_failed, task = message, cause);
        }
        msg!(common_task_failed, task = message, cause = source.to_string().trim_end_matches('.'))
    }

    /// The remedy of the cause, if that has one, and then its own.
    pub fn remedy(&self) -> Message {
        let source = self.0.source.as_deref().and_then(|source| source.downcast_ref::<Self>());
        let own = self.0.remedy.clone().unwrap_or_else(|| self.0.message.remedy());
        match source {
            Some(source) => Message::sentences([source.remedy(), own]),
            None => own,
        }
    }

    pub fn to_message(&self) -> Message {
        if self.0.source.is_none() && self.0.remedy.is_none() {
            return self.0.message.clone();
        }
        Message::sentences([self.without_remedy(), self.remedy()])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

impl ToArgument for Error {
    fn to_argument(&self) -> Argument {
        self.to_message().into()
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(msg!(common_unexpected_data, cause = error.to_string(), doctor = Command::Doctor))
            .of_kind(Kind::System)
    }
}

pub trait Context<T> {
    /// Names the task that an error interrupted: "Cannot read x", with no full stop. The error is
    /// kept as the source, and one of gavel's own keeps its kind.
    fn context(self, task: impl FnOnce() -> Message) -> Result<T>;
}

impl<T, E: Into<Box<dyn std::error::Error + Send + Sync>>> Context<T> for Result<T, E> {
    fn context(self, task: impl FnOnce() -> Message) -> Result<T> {
        self.map_err(|source| {
            let source = source.into();
            let kind = source.downcast_ref::<Error>().map_or(Kind::System, Error::kind);
            let mut error = Error::new(task()).of_kind(kind);
            error.0.source = Some(source.into());
            error
        })
    }
}

/// Returns early with a refusal. It takes what [`msg!`] does.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::error::Error::new($crate::message::msg!($($message)+)))
    };
}
pub(crate) use refuse;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn the_cause_is_worded_in_the_readers_language() {
        let missing = Err::<(), _>(io::Error::from(io::ErrorKind::NotFound));
        let error = missing.context(|| Message::verbatim("a.md")).unwrap_err();
        assert_eq!(error.kind(), Kind::System);
        assert_eq!(
            error.to_message().in_language(Language::Japanese),
            "a.md: ファイルまたはフォルダがありません。"
        );
    }

    #[test]
    fn a_context_keeps_the_kind_and_the_remedy_of_its_source() {
        let refusal = Error::new(Message::verbatim("No.")).with_remedy(Message::verbatim("Ask."));
        let error = Err::<(), _>(refusal).context(|| Message::verbatim("Task")).unwrap_err();
        assert_eq!(error.kind(), Kind::Refused);
        assert_eq!(error.without_remedy().in_english(), "Task: No.");
        assert_eq!(error.to_string(), "Task: No. Ask.");
    }
}
