//! Choosing the workbench's theme and keymap, and whether it takes the mouse.

use serde::Serialize;

use crate::config::yaml;
use crate::error::{Result, refuse};
use crate::workspace::Workspace;

const DEFAULT: &str = "default";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Theme,
    Keymap,
}

#[derive(Serialize)]
pub struct Choices {
    pub chosen: String,
    /// The default first.
    pub all: Vec<String>,
}

impl Part {
    pub fn choices(self, workspace: &Workspace) -> Choices {
        let chosen = match self {
            Self::Theme => &workspace.user.theme,
            Self::Keymap => &workspace.user.keymap,
        };
        let mut all = Vec::from_iter(workspace.assets.names(&format!("{self}s")));
        all.sort_by_key(|name| name != DEFAULT);
        Choices { chosen: chosen.as_deref().unwrap_or(DEFAULT).to_owned(), all }
    }

    pub fn choose(self, workspace: &Workspace, name: &str) -> Result<()> {
        let Choices { all, .. } = self.choices(workspace);
        if !all.iter().any(|known| known == name) {
            refuse!("There is no {self} \"{name}\"."; "Choose among: {}.", all.join(", "));
        }
        yaml::save_key(&workspace.dirs.config_file, &self.to_string(), name)
    }
}

pub fn use_mouse(workspace: &Workspace, is_wanted: bool) -> Result<()> {
    yaml::save_key(&workspace.dirs.config_file, "mouse", is_wanted)
}
