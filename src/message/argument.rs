//! The values that can stand in a message.
//!
//! `Display` is not enough to be one. An enum's name is for scripts, and a person needs its wording.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Content, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Argument(pub(super) Value);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Value {
    /// It can choose a plural.
    Number(i64),
    Words(Content),
}

impl Argument {
    pub(super) fn into_content(self) -> Content {
        match self.0 {
            Value::Number(number) => Content::Verbatim(number.to_string()),
            Value::Words(content) => content,
        }
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self(Value::Words(message.0))
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        self.clone().into()
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                Argument(Value::Number(i64::try_from(*self).unwrap_or(i64::MAX)))
            }
        }
    )+};
}
numbers!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! texts {
    ($($text:ty),+) => {$(
        impl ToArgument for $text {
            fn to_argument(&self) -> Argument {
                Message::verbatim(self.to_string()).into()
            }
        }
    )+};
}
texts!(str, String, Cow<'_, str>, char, jiff::civil::Date);

impl ToArgument for Path {
    fn to_argument(&self) -> Argument {
        self.to_string_lossy().to_argument()
    }
}

impl ToArgument for PathBuf {
    fn to_argument(&self) -> Argument {
        self.as_path().to_argument()
    }
}

/// The system's errors are always in English, so the common ones have wording of their own.
impl ToArgument for io::Error {
    fn to_argument(&self) -> Argument {
        if let Some(inner) = self.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            return inner.to_argument();
        }
        let message = match self.kind() {
            io::ErrorKind::NotFound => msg!(common_io_not_found),
            io::ErrorKind::PermissionDenied => msg!(common_io_permission_denied),
            io::ErrorKind::AlreadyExists => msg!(common_io_already_exists),
            io::ErrorKind::IsADirectory => msg!(common_io_is_a_folder),
            io::ErrorKind::NotADirectory => msg!(common_io_not_a_folder),
            io::ErrorKind::StorageFull => msg!(common_io_disk_full),
            io::ErrorKind::ReadOnlyFilesystem => msg!(common_io_read_only),
            io::ErrorKind::ConnectionRefused => msg!(common_io_connection_refused),
            _ => Message::verbatim(self.to_string()),
        };
        message.into()
    }
}

/// So that `io::Error::other` can carry one.
impl std::error::Error for Message {}
