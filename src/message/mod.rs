//! What gavel has to tell a person, as a value that is in no language yet.
//!
//! A [`Message`] is an id in the catalogues under `data/locales/`, with its arguments. It is put into
//! words only when it is shown, or written into a record or a prompt.

mod argument;
mod catalogue;
mod command;
pub mod interface;
pub mod stored;
mod wording;

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::argument::{Argument, ToArgument};
#[cfg(test)]
pub use self::catalogue::names_in;
pub use self::command::Command;
use self::wording::Wording;
use crate::text::Language;

/// A struct for each message, with a field for each of its arguments. `build.rs` writes them.
#[allow(non_camel_case_types)]
pub mod signatures {
    type Given = std::marker::PhantomData<()>;

    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}

/// A message from the catalogue: `msg!(runs_missing, id, list = Command::Runs)`.
macro_rules! msg {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::message::signatures::$id { $($name: std::marker::PhantomData),* };
        let arguments = vec![$((stringify!($name).into(), $crate::message::msg!(@argument $name $($value)?))),*];
        $crate::message::Message::with_arguments(stringify!($id), arguments)
    }};
    (@argument $name:ident) => { $crate::message::ToArgument::to_argument(&$name) };
    (@argument $name:ident $value:expr) => { $crate::message::ToArgument::to_argument(&$value) };
}
pub(crate) use msg;

type Name = Cow<'static, str>;

/// `Display` gives it in the language of the interface. Anything that is kept or sent names its
/// language, with [`Self::in_language`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Content {
    Catalogued { id: Name, arguments: Vec<(Name, Argument)>, part: Part },
    Verbatim(String),
    Command(Command, String),
    Joined(Separator, Vec<Content>),
    Named(String),
}

/// A message in the catalogue may have a `.remedy`, which follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Whole,
    WithoutRemedy,
    Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Separator {
    Sentences,
    List,
    Lines,
}

impl Message {
    /// Use [`msg!`], which checks the id and the arguments.
    pub fn with_arguments(id: &'static str, arguments: Vec<(Name, Argument)>) -> Self {
        Self(Content::Catalogued { id: id.into(), arguments, part: Part::Whole })
    }

    /// A message with no arguments, by its `id` or `id.attribute`, if the catalogue has it. The build does
    /// not check such a name, so whoever uses this compares its names with `names_in` in a test.
    pub fn named(name: String) -> Option<Self> {
        catalogue::pattern(interface::language(), &name)?;
        Some(Self(Content::Named(name)))
    }

    /// Text that is not gavel's own, such as a person's, a model's or another program's.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Content::Verbatim(text.into()))
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item: ToArgument>) -> Self {
        Self::joined(Separator::Sentences, sentences)
    }

    /// Items with commas between them.
    pub fn list(items: impl IntoIterator<Item: ToArgument>) -> Self {
        Self::joined(Separator::List, items)
    }

    pub fn lines(lines: impl IntoIterator<Item: ToArgument>) -> Self {
        Self::joined(Separator::Lines, lines)
    }

    fn joined(separator: Separator, parts: impl IntoIterator<Item: ToArgument>) -> Self {
        let parts = parts.into_iter().map(|part| part.to_argument().into_content());
        Self(Content::Joined(separator, parts.collect()))
    }

    pub fn without_remedy(&self) -> Self {
        self.part(Part::WithoutRemedy).unwrap_or_else(|| self.clone())
    }

    /// What to do about it. It has no words if the catalogue gives no remedy.
    pub fn remedy(&self) -> Self {
        self.part(Part::Remedy).unwrap_or_default()
    }

    fn part(&self, part: Part) -> Option<Self> {
        let Content::Catalogued { id, arguments, part: Part::Whole } = &self.0 else { return None };
        Some(Self(Content::Catalogued { id: id.clone(), arguments: arguments.clone(), part }))
    }

    /// The same message, with `change` applied to each piece of text in it that is not gavel's own.
    pub fn map_verbatim(&self, change: impl Fn(&str) -> String) -> Self {
        let mut content = self.0.clone();
        content.change_verbatim(&change);
        Self(content)
    }

    pub fn in_language(&self, language: Language) -> String {
        Wording::of(language).words(&self.0)
    }

    /// For prompts, the log and JSON, which are the same whoever reads them.
    pub fn in_english(&self) -> String {
        self.in_language(Language::English)
    }
}

impl Content {
    fn change_verbatim(&mut self, change: &impl Fn(&str) -> String) {
        match self {
            Self::Verbatim(text) | Self::Command(_, text) => *text = change(text),
            Self::Joined(_, parts) => parts.iter_mut().for_each(|part| part.change_verbatim(change)),
            Self::Catalogued { arguments, .. } => {
                for (_, argument) in arguments {
                    if let argument::Value::Words(words) = &mut argument.0 {
                        words.change_verbatim(change);
                    }
                }
            }
            Self::Named(_) => {}
        }
    }
}

/// No words at all.
impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&interface::wording().words(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_chooses_its_plural() {
        let words = |count: usize, language| msg!(common_records, count).in_language(language);
        assert_eq!(words(1, Language::English), "1 record");
        assert_eq!(words(10_000, Language::English), "10000 records");
        assert_eq!(words(1, Language::Japanese), "記録 1 件");
    }

    #[test]
    fn an_argument_is_worded_in_the_language_of_its_message() {
        let list = Message::list([msg!(common_records, count = 2), Message::verbatim("{ $x } a.md")]);
        assert_eq!(list.in_english(), "2 records, { $x } a.md");
        assert_eq!(list.in_language(Language::Japanese), "記録 2 件、{ $x } a.md");
    }

    #[test]
    fn foreign_text_can_be_changed_at_any_depth() {
        let with = |word: &str| {
            let value = Message::list([Message::verbatim(word), Command::Revert.with(word)]);
            msg!(common_labelled, label = msg!(common_records, count = 2), value)
        };
        assert_eq!(with("secret").map_verbatim(str::to_uppercase), with("SECRET"));
    }

    #[test]
    fn a_remedy_can_be_taken_apart_from_its_message() {
        let message = msg!(common_unexpected_data, cause = "x", doctor = Command::Doctor);
        let parts = [message.without_remedy().in_english(), message.remedy().in_english()];
        assert_eq!(message.in_english(), parts.join(" "));
        assert!(parts[1].contains("\"gavel doctor\""));
        assert_eq!(msg!(common_records, count = 1).remedy().in_english(), "");
    }
}
