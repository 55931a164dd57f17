//! What was typed in a dialog that closed without being confirmed, kept for the next time that it opens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::form::Form;
use super::layer::Layer;
use crate::config::lock_folder_of;
use crate::disk;
use crate::error::Result;
use crate::message::{Message, stored};
use crate::receipts::Digest;
use crate::workspace::Workspace;

const FILE: &str = "unsent.json";

/// What was typed in each form, by the key of an [`Unsent`].
type Kept = BTreeMap<String, Typed>;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Typed {
    Titled {
        title: Message,
        values: Vec<String>,
    },
    /// As gavel 0.1 kept it, with the form's English title as its key.
    Untitled(Vec<String>),
}

/// The values of one form.
pub struct Unsent {
    /// The identity of the form's title, which no language or rewording changes. A second line tells
    /// apart the forms that share one, by what they opened with.
    key: String,
    pub title: Message,
    pub values: Vec<String>,
}

impl Unsent {
    /// `None` if nothing was typed in the form.
    pub fn of<S: 'static>(form: &Form<S>) -> Option<Self> {
        let key = if form.is_resumed { stored::identity(&form.title) } else { key_of(form) };
        let has_text = form.is_resumed || form.entries.iter().any(|entry| entry.has_typed_text());
        has_text.then(|| Self { key, title: form.title.clone(), values: form.values() })
    }

    /// Text whose field has gone. It waits to be read.
    pub fn without_form(title: Message, text: &str) -> Self {
        Self { key: Digest::of(text).short(), title, values: vec![text.to_owned()] }
    }

    pub fn all(workspace: &Workspace) -> Vec<Self> {
        let unsent = |(key, typed): (String, Typed)| match typed {
            Typed::Titled { title, values } => Self { key, title, values },
            Typed::Untitled(values) => Self { title: Message::verbatim(&key), key, values },
        };
        read(workspace).into_iter().map(unsent).collect()
    }

    pub fn keep(self, workspace: &Workspace) -> Result<()> {
        let Self { key, title, values } = self;
        change(workspace, |kept| drop(kept.insert(key, Typed::Titled { title, values })))
    }

    pub fn discard(&self, workspace: &Workspace) -> Result<()> {
        change(workspace, |kept| drop(kept.remove(&self.key)))
    }
}

/// Keeps the text of the dialogs that are still open when gavel ends.
pub fn keep<S: 'static>(workspace: &Workspace, layers: &[Layer<S>]) {
    for layer in layers {
        let kept = match layer {
            Layer::Editor(editor) => editor.unsaved().keep(workspace, &editor.path),
            _ => layer.unsent().map_or(Ok(()), |unsent| unsent.keep(workspace)),
        };
        if let Err(error) = kept {
            tracing::warn!(%error, "typed text was not kept");
        }
    }
}

/// Fills a form that is about to open with the text that waits for it.
pub fn recover<S>(workspace: &Workspace, form: &mut Form<S>) {
    let keys = [key_of(form), stored::identity(&form.title), form.title.in_english()];
    let is_for_form = |unsent: &Unsent| keys.contains(&unsent.key);
    let Some(unsent) = Unsent::all(workspace).into_iter().find(is_for_form) else { return };
    if form.is_resumed {
        return;
    }
    form.entries.iter_mut().zip(&unsent.values).for_each(|(entry, value)| entry.fill(value));
    if let Err(error) = unsent.discard(workspace) {
        tracing::warn!(%error, "typed text will be offered again");
    }
}

fn key_of<S>(form: &Form<S>) -> String {
    let texts = form.entries.iter().filter_map(|entry| entry.opened_with.as_deref());
    format!("{}\n{}", stored::identity(&form.title), Digest::of(texts.collect::<Vec<_>>().join("\0")).short())
}

fn read(workspace: &Workspace) -> Kept {
    let json = disk::read(&workspace.state_file(FILE)).unwrap_or_default();
    serde_json::from_slice(&json).unwrap_or_default()
}

fn change(workspace: &Workspace, edit: impl FnOnce(&mut Kept)) -> Result<()> {
    let file = workspace.state_file(FILE);
    disk::create_private_folder(&workspace.state_file(""))?;
    let _lock = lock_folder_of(&file)?;
    let mut kept = read(workspace);
    edit(&mut kept);
    disk::write_private(&file, stored::to_json(&kept)?.as_bytes())
}
