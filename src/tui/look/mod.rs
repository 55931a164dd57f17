//! The user's theme, keymap and glyphs.

mod glyphs;
mod keymap;
mod theme;

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};

pub use keymap::Keymap;
pub use theme::{Theme, Tone};

use crate::config::{Assets, Glyphs};
use crate::error::Result;
use crate::workspace::Workspace;

pub struct Look {
    pub theme: Theme,
    pub keymap: Keymap,
    is_ascii: bool,
}

impl Look {
    /// A file with a mistake in it gives way to the default, and adds to `problems`.
    pub fn load(workspace: &Workspace, problems: &mut Vec<String>) -> Result<Self> {
        let is_set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let (user, built_in) = (&workspace.user, Assets::default());
        let usual_theme = if is_set("NO_COLOR").is_some() { "no-colour" } else { "default" };
        let chosen_theme =
            user.theme.as_deref().filter(|_| is_set("NO_COLOR").is_none()).unwrap_or(usual_theme);
        let mut report = |what, error| problems.push(format!("{error} The default {what} is used."));

        let base = Theme::default().overlaid(&built_in, "default")?.overlaid(&built_in, usual_theme)?;
        let theme = base
            .clone()
            .overlaid(&workspace.assets, chosen_theme)
            .map_err(|error| report("theme", error))
            .unwrap_or(base);
        let base = Keymap::default().overlaid(&built_in, "default")?;
        let chosen = base.clone().overlaid(&workspace.assets, user.keymap.as_deref().unwrap_or("default"));
        let keymap = chosen.map_err(|error| report("keymap", error)).unwrap_or(base);

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(is_set);
        let is_ascii = user
            .glyphs
            .map_or(locale.is_some_and(|locale| !locale.to_lowercase().contains("utf")), |glyphs| {
                glyphs == Glyphs::Ascii
            });
        Ok(Self { theme, keymap, is_ascii })
    }
}

/// Reads `FOLDER/NAME.yaml`, naming the choices if there is none.
fn read<T: de::DeserializeOwned>(assets: &Assets, folder: &str, name: &str) -> Result<Option<T>> {
    let names = assets.names(folder);
    if !names.contains(name) {
        crate::error::refuse!("There is no {folder}/{name}.yaml."; "Choose among: {}.", Vec::from_iter(names).join(", "));
    }
    assets.yaml(&format!("{folder}/{name}.yaml"))
}

/// A value that is read from its text while the parser is still at it, so that an error has its line.
struct Parsed<T>(T);

impl<'de, T: FromStr<Err = String>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parsing(|text: &str| text.parse())).map(Self)
    }
}

struct Parsing<F>(F);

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
