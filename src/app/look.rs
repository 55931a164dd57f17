//! Choosing the language of the interface, the workbench's theme and keymap, and whether it takes the mouse.

use serde::Serialize;
use strum::VariantArray;
use yaml_serde::{Mapping, Value};

use crate::config::{AUTO_LANGUAGE, Dirs, yaml};
use crate::disk;
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::text::Language;
use crate::workspace::Workspace;

const DEFAULT: &str = "default";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Language,
    Theme,
    Keymap,
}

#[derive(Serialize)]
pub struct Choices {
    pub chosen: String,
    /// The default first.
    pub all: Vec<String>,
}

impl Setting {
    pub fn label(self) -> Message {
        match self {
            Self::Language => msg!(look_language),
            Self::Theme => msg!(look_theme),
            Self::Keymap => msg!(look_keymap),
        }
    }

    /// In the user's config.
    fn key(self) -> &'static str {
        match self {
            Self::Language => "ui_language",
            Self::Theme => "theme",
            Self::Keymap => "keymap",
        }
    }

    pub fn choices(self, workspace: &Workspace) -> Choices {
        let files = |folder: &str, chosen: Option<&str>| {
            let mut all = Vec::from_iter(workspace.assets.names(folder));
            all.sort_by_key(|name| name != DEFAULT);
            Choices { chosen: chosen.unwrap_or(DEFAULT).to_owned(), all }
        };
        match self {
            Self::Language => {
                let codes = Language::VARIANTS.iter().map(|language| language.code());
                Choices {
                    chosen: workspace.user.ui_language.map_or(AUTO_LANGUAGE, Language::code).to_owned(),
                    all: [AUTO_LANGUAGE].into_iter().chain(codes).map(str::to_owned).collect(),
                }
            }
            Self::Theme => files("themes", workspace.user.theme.as_deref()),
            Self::Keymap => files("keymaps", workspace.user.keymap.as_deref()),
        }
    }

    pub fn choose(self, workspace: &Workspace, name: &str) -> Result<()> {
        let Choices { all, .. } = self.choices(workspace);
        if !all.iter().any(|known| known == name) {
            refuse!(look_no_such_choice, key = self.key(), name, choices = Message::list(all));
        }
        yaml::save_key(&workspace.dirs, &workspace.dirs.config_file, self.key(), name)
    }
}

pub fn use_mouse(workspace: &Workspace, is_wanted: bool) -> Result<()> {
    yaml::save_key(&workspace.dirs, &workspace.dirs.config_file, "mouse", is_wanted)
}

/// The language in the user's config. It needs no workspace, and a mistake in another setting does not
/// hide it, so that such a mistake is told in this language too.
pub fn saved_language() -> Option<Language> {
    let text = disk::read_text_if_present(&Dirs::locate().ok()?.config_file).ok()??;
    let key = Setting::Language.key();
    let saved = |yaml: &str| -> Option<Value> { yaml_serde::from_str::<Mapping>(yaml).ok()?.remove(key) };
    let own_line = text.lines().find(|line| line.starts_with(key));
    yaml_serde::from_value(own_line.and_then(saved).or_else(|| saved(&text))?).ok()
}
