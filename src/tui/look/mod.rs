//! The user's theme, keymap and glyphs.

pub mod colours;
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
use crate::tui::action::Scope;
use crate::workspace::Workspace;

pub struct Look {
    pub theme: Theme,
    pub keymap: Keymap,
    pub has_mouse: bool,
    is_ascii: bool,
}

impl Look {
    /// A file with a mistake in it gives way to the default, and adds to `problems`.
    /// `stacks` are the sets of scopes that apply together, each with the narrowest first.
    pub fn load(workspace: &Workspace, stacks: &[Vec<Scope>], problems: &mut Vec<String>) -> Result<Self> {
        let (user, built_in) = (&workspace.user, Assets::default());
        let usual_theme = if shuns_colour() { "no-colour" } else { "default" };
        let chosen_theme = user.theme.as_deref().filter(|_| !shuns_colour()).unwrap_or(usual_theme);
        let mut report = |what, error| problems.push(format!("{error} The default {what} is used."));

        let base = Theme::default().overlaid(&built_in, "default")?.overlaid(&built_in, usual_theme)?;
        let theme = base
            .clone()
            .overlaid(&workspace.assets, chosen_theme)
            .map_err(|error| report("theme", error))
            .unwrap_or(base);
        let base = Keymap::default().overlaid(&built_in, "default")?;
        let chosen = base.clone().overlaid(&workspace.assets, user.keymap.as_deref().unwrap_or("default"));
        let keymap = chosen.map_err(|error| report("keymap", error)).unwrap_or_else(|()| base.clone());
        problems.extend(keymap.clashes(&base, stacks));
        let theme = if colours::are_few() { theme.in_sixteen_colours() } else { theme };

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_ascii = user
            .glyphs
            .map_or(locale.is_some_and(|locale| !locale.to_lowercase().contains("utf")), |glyphs| {
                glyphs == Glyphs::Ascii
            });
        Ok(Self { theme, keymap, has_mouse: user.mouse.unwrap_or(true), is_ascii })
    }
}

pub fn shuns_colour() -> bool {
    variable("NO_COLOR").is_some()
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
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
