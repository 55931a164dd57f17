//! Reading a theme or a keymap, so that a mistake in it is told with its line.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};

use crate::config::Assets;
use crate::error::{Result, refuse};
use crate::message::{Message, msg};

/// Reads `FOLDER/NAME.yaml`, naming the choices if there is none.
pub fn read<T: de::DeserializeOwned>(assets: &Assets, folder: &str, name: &str) -> Result<Option<T>> {
    let names = assets.names(folder);
    let file = format!("{folder}/{name}.yaml");
    if !names.contains(name) {
        refuse!(look_no_such_file, file, choices = Message::list(names));
    }
    assets.yaml(&file)
}

/// A value that is read from its text while the parser is still at it, so that an error has its line.
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err = Message>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parsing(|text: &str| text.parse())).map(Self)
    }
}

pub struct Parsing<F>(pub F);

impl<T, F: FnOnce(&str) -> Result<T, Message>> Visitor<'_> for Parsing<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", msg!(look_expected_text))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(E::custom)
    }
}

impl<'de, T, F: FnOnce(&str) -> Result<T, Message>> de::DeserializeSeed<'de> for Parsing<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}
