//! The one error type: what happened, to what, and what to do next.

use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    hint: Option<String>,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None }
    }

    /// Sets the remedy, as a whole sentence.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// What happened, without the remedy.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match &self.hint {
            Some(hint) if self.message.contains('\n') => write!(f, "\n{hint}"),
            Some(hint) => write!(f, " {hint}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(format!("Stored data has an unexpected shape: {error}.")).hint("Run \"gavel doctor\".")
    }
}

/// Names the task that a foreign error interrupted.
pub trait Context<T> {
    fn context<S: fmt::Display>(self, task: impl FnOnce() -> S) -> Result<T>;
}

impl<T, E: fmt::Display> Context<T> for Result<T, E> {
    fn context<S: fmt::Display>(self, task: impl FnOnce() -> S) -> Result<T> {
        self.map_err(|cause| Error::new(format!("{}: {}.", task(), cause.to_string().trim_end_matches('.'))))
    }
}

/// Returns early with an error, and optionally a remedy after a semicolon.
macro_rules! refuse {
    ($($message:expr),+ $(; $($hint:expr),+)?) => {
        return Err($crate::error::Error::new(format!($($message),+))$(.hint(format!($($hint),+)))?)
    };
}
pub(crate) use refuse;
