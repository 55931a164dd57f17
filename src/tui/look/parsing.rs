//! Reading a theme or a keymap, so that a mistake in it is told with its line.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};

use crate::config::Assets;
use crate::error::{Result, refuse};

/// Reads `FOLDER/NAME.yaml`, naming the choices if there is none.
pub fn read<T: de::DeserializeOwned>(assets: &Assets, folder: &str, name: &str) -> Result<Option<T>> {
    let names = assets.names(folder);
    if !names.contains(name) {
        refuse!("There is no {folder}/{name}.yaml."; "Choose among: {}.", Vec::from_iter(names).join(", "));
    }
    assets.yaml(&format!("{folder}/{name}.yaml"))
}

/// A value that is read from its text while the parser is still at it, so that an error has its line.
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err = String>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parsing(|text: &str| text.parse())).map(Self)
    }
}

pub struct Parsing<F>(pub F);

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Parsing<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(E::custom)
    }
}

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> de::DeserializeSeed<'de> for Parsing<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}
