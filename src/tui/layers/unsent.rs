//! What was typed in a dialog that closed without being confirmed, kept for the next time that it opens.

use std::collections::BTreeMap;

use super::form::Form;
use super::layer::Layer;
use crate::config::lock_folder_of;
use crate::disk;
use crate::error::Result;
use crate::receipts::Digest;
use crate::workspace::Workspace;

const FILE: &str = "unsent.json";

/// The values of each form, by the key of an [`Unsent`].
type Kept = BTreeMap<String, Vec<String>>;

/// The values of one form.
pub struct Unsent {
    /// The form's title. A second line tells apart the forms that share one, by what they opened with.
    key: String,
    pub values: Vec<String>,
}

impl Unsent {
    /// `None` if nothing was typed in the form.
    pub fn of<S: 'static>(form: &Form<S>) -> Option<Self> {
        let key = if form.is_resumed { form.title.clone() } else { key_of(form) };
        let has_text = form.is_resumed || form.entries.iter().any(|entry| entry.has_typed_text());
        has_text.then(|| Self { key, values: form.values() })
    }

    pub fn all(workspace: &Workspace) -> Vec<Self> {
        read(workspace).into_iter().map(|(key, values)| Self { key, values }).collect()
    }

    pub fn title(&self) -> &str {
        self.key.lines().next().unwrap_or_default()
    }

    pub fn keep(self, workspace: &Workspace) -> Result<()> {
        change(workspace, |kept| drop(kept.insert(self.key, self.values)))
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
    let own_key = key_of(form);
    let is_for_form = |unsent: &Unsent| unsent.key == own_key || unsent.key == form.title;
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
    format!("{}\n{}", form.title, Digest::of(texts.collect::<Vec<_>>().join("\0")).short())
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
    disk::write_private(&file, &serde_json::to_vec(&kept)?)
}
