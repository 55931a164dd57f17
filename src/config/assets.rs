//! The files under `data/`, `themes/` and `keymaps/`. They are compiled in, and a file of the same
//! name in the user's config folder takes the place of one.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::yaml;
use crate::disk;
use crate::error::{Context, Error, Result};
use crate::message::msg;

static FOLDERS: [(&str, Dir<'_>); 3] = [
    ("data", include_dir!("$CARGO_MANIFEST_DIR/data")),
    ("keymaps", include_dir!("$CARGO_MANIFEST_DIR/keymaps")),
    ("themes", include_dir!("$CARGO_MANIFEST_DIR/themes")),
];

/// The default has no overrides.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    overrides: Option<PathBuf>,
}

impl Assets {
    pub fn overridden_by(folder: &Path) -> Self {
        Self { overrides: Some(folder.to_owned()) }
    }

    /// The text of a file such as `data/status.yaml`.
    pub fn text(&self, name: &str) -> Result<Cow<'static, str>> {
        if let Some(text) = self.own_text(name)? {
            return Ok(Cow::Owned(text));
        }
        let built_in =
            name.split_once('/').and_then(|(folder, rest)| built_in(folder)?.get_file(rest)?.contents_utf8());
        built_in.map(Cow::Borrowed).ok_or_else(|| Error::new(msg!(config_no_asset, name)))
    }

    pub fn yaml<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        yaml::parse(&self.text(name)?, &self.origin(name))
    }

    pub fn render(&self, name: &str, values: impl Serialize) -> Result<String> {
        fill(&self.text(name)?, values).context(|| msg!(config_cannot_use, origin = self.origin(name)))
    }

    /// What to call the file in a message.
    pub fn origin(&self, name: &str) -> String {
        self.own(name).map_or_else(|| name.to_owned(), |path| path.display().to_string())
    }

    /// The YAML files in `themes` or `keymaps`, without their ending.
    pub fn names(&self, folder: &str) -> BTreeSet<String> {
        let compiled = built_in(folder).into_iter().flat_map(Dir::files).map(|file| file.path().to_owned());
        let own =
            self.overrides.iter().filter_map(|root| root.join(folder).read_dir().ok()).flatten().flatten();
        compiled
            .chain(own.map(|entry| entry.path()))
            .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(".yaml")?.to_owned()))
            .collect()
    }

    /// The user's own text for a file, if they have one.
    pub fn own_text(&self, name: &str) -> Result<Option<String>> {
        self.own(name).map(|path| disk::read_text(&path)).transpose()
    }

    fn own(&self, name: &str) -> Option<PathBuf> {
        self.overrides.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists())
    }
}

fn built_in(folder: &str) -> Option<&'static Dir<'static>> {
    FOLDERS.iter().find(|(name, _)| *name == folder).map(|(_, dir)| dir)
}

/// Fills a Jinja template. Values go in as text and are never read as template syntax.
pub fn fill(template: &str, values: impl Serialize) -> Result<String> {
    let render = || {
        let mut environment = Environment::new();
        environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.render_str(template, Serde(&values))
    };
    render().context(|| msg!(config_bad_template))
}
