//! A message in JSON.
//!
//! Scripts, prompts and receipts get its English text. The store keeps its id and arguments as well,
//! so that it can be shown in any language later. Plain text, as earlier formats of the store have it,
//! is read as it is.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::wording::Wording;
use super::{Content, Message};
use crate::text::Language;

thread_local! {
    /// serde has no other way to tell a value that is deep inside another where it is going.
    static IS_STORING: Cell<bool> = const { Cell::new(false) };
}

/// JSON from which the messages in `value` can be read back whole.
pub fn to_json(value: &impl Serialize) -> serde_json::Result<String> {
    let was_storing = IS_STORING.replace(true);
    let json = serde_json::to_string(value);
    IS_STORING.set(was_storing);
    json
}

/// The id and arguments of a message, which stay the same in any language and however it is reworded.
pub fn identity(message: &Message) -> String {
    serde_json::to_string(&message.0).unwrap_or_default()
}

pub fn to_value(value: &impl Serialize) -> serde_json::Result<serde_json::Value> {
    serde_json::from_str(&to_json(value)?)
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored<C> {
    Text(String),
    /// `text` is shown by a later gavel whose catalogue no longer has the message.
    Whole {
        text: String,
        content: C,
    },
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary cache is read only by the gavel that wrote it.
        if !serializer.is_human_readable() {
            return self.0.serialize(serializer);
        }
        let text = self.in_english();
        if IS_STORING.get() && !matches!(self.0, Content::Verbatim(_)) {
            Stored::Whole { text, content: &self.0 }.serialize(serializer)
        } else {
            text.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Content::deserialize(deserializer).map(Self);
        }
        Ok(match Stored::<serde_json::Value>::deserialize(deserializer)? {
            Stored::Text(text) => Self::verbatim(text),
            Stored::Whole { text, content } => match serde_json::from_value(content) {
                Ok(content) if Wording::of(Language::English).try_words(&content).is_some() => Self(content),
                _ => Self::verbatim(text),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{Command, msg};

    #[test]
    fn a_script_gets_text_and_the_store_gets_the_whole() {
        let message = Message::list([msg!(common_records, count = 2), Command::Revert.with(3)]);
        assert_eq!(serde_json::to_value(&message).unwrap(), "2 records, \"gavel revert 3\"");
        assert_eq!(serde_json::from_str::<Message>(&to_json(&message).unwrap()).unwrap(), message);
    }

    #[test]
    fn a_message_that_the_catalogue_has_lost_keeps_its_english() {
        let stored = to_json(&msg!(common_records, count = 2)).unwrap();
        for (old, new) in [("common_records", "common_gone"), ("count", "other"), ("catalogued", "later")] {
            let read: Message = serde_json::from_str(&stored.replace(old, new)).unwrap();
            assert_eq!(read.in_language(Language::Japanese), "2 records");
        }
    }
}
