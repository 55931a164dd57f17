//! Puts a message into words.

use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::argument::Value;
use super::{Argument, Command, Content, Message, Name, Part, Separator, catalogue, msg};
use crate::text::Language;

#[derive(Clone)]
pub struct Wording {
    pub language: Language,
    /// In the workbench, the keys that do the same as a command.
    pub keys: Option<Arc<HashMap<Command, Message>>>,
}

impl Wording {
    pub const fn of(language: Language) -> Self {
        Self { language, keys: None }
    }

    pub(super) fn words(&self, content: &Content) -> String {
        self.try_words(content).unwrap_or_else(|| format!("{content:?}"))
    }

    /// `None` if the catalogue lacks the message or wants other arguments, as it may for one that an
    /// earlier gavel stored.
    pub(super) fn try_words(&self, content: &Content) -> Option<String> {
        match content {
            Content::Verbatim(text) => Some(text.clone()),
            Content::Catalogued { id, arguments, part } => self.catalogued(id, arguments, *part),
            Content::Command(command, arguments) => self.try_words(&self.command(*command, arguments).0),
            Content::Named(name) => {
                let (bundle, pattern) = catalogue::pattern(self.language, name)?;
                Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
            }
            Content::Joined(separator, parts) => {
                let parts: Option<Vec<String>> = parts.iter().map(|part| self.try_words(part)).collect();
                self.join(*separator, parts?)
            }
        }
    }

    fn catalogued(&self, id: &str, arguments: &[(Name, Argument)], part: Part) -> Option<String> {
        let bundle = catalogue::bundle_for(self.language, id)?;
        let message = bundle.get_message(id)?;
        let mut values = FluentArgs::new();
        for (name, Argument(value)) in arguments {
            let value: FluentValue<'_> = match value {
                Value::Number(number) => number.into(),
                Value::Words(content) => self.try_words(content)?.into(),
            };
            values.set(name.as_ref(), value);
        }

        let remedy = message.get_attribute("remedy").map(|attribute| attribute.value());
        let patterns = match part {
            Part::Whole => [message.value(), remedy],
            Part::WithoutRemedy => [message.value(), None],
            Part::Remedy => [None, remedy],
        };
        let mut mistakes = Vec::new();
        let mut sentences = Vec::new();
        for pattern in patterns.into_iter().flatten() {
            sentences.push(bundle.format_pattern(pattern, Some(&values), &mut mistakes).into_owned());
        }
        if mistakes.is_empty() { self.join(Separator::Sentences, sentences) } else { None }
    }

    fn command(&self, command: Command, arguments: &str) -> Message {
        let line = command.line(arguments);
        match self.keys.as_ref().and_then(|keys| keys.get(&command)) {
            Some(keys) => msg!(common_command_with_keys, line, keys),
            None => msg!(common_command, line),
        }
    }

    fn join(&self, separator: Separator, mut parts: Vec<String>) -> Option<String> {
        parts.retain(|part| !part.is_empty());
        if parts.len() <= 1 {
            return Some(parts.concat());
        }
        // A sentence that followed another program's output would seem to be a part of it.
        let has_several_lines = parts.iter().any(|part| part.contains('\n'));
        let between = match separator {
            Separator::List => msg!(common_between_items),
            Separator::Sentences if !has_several_lines => msg!(common_between_sentences),
            Separator::Sentences | Separator::Lines => Message::verbatim("\n"),
        };
        Some(parts.join(&self.try_words(&between.0)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gains_its_keys_where_it_has_some() {
        let keys = HashMap::from([(Command::Errata, Message::verbatim("c"))]);
        let wording = Wording { language: Language::English, keys: Some(keys.into()) };
        assert_eq!(wording.words(&Command::Errata.with(31).0), "\"gavel errata 31\" (c)");
        assert_eq!(wording.words(&Command::Revert.with(31).0), "\"gavel revert 31\"");
    }
}
