//! What was typed in open dialogs when gavel was ended from outside, kept for the next time that they open.

use std::collections::BTreeMap;

use super::form::Form;
use super::layer::Layer;
use crate::disk;
use crate::error::Result;
use crate::workspace::Workspace;

const FILE: &str = "unsent.json";

/// The values of each form, by its title.
type Unsent = BTreeMap<String, Vec<String>>;

pub fn keep<S: 'static>(workspace: &Workspace, layers: &[Layer<S>]) {
    for layer in layers {
        let kept = match layer {
            Layer::Form(form) if !form.is_busy => {
                let mut unsent = read(workspace);
                unsent.insert(form.title.clone(), form.values());
                write(workspace, &unsent)
            }
            Layer::Editor(editor) => editor.unsaved().keep(workspace, &editor.path),
            _ => Ok(()),
        };
        if let Err(error) = kept {
            tracing::warn!(%error, "typed text was not kept");
        }
    }
}

pub fn recover<S>(workspace: &Workspace, form: &mut Form<S>) {
    let mut unsent = read(workspace);
    if let Some(values) = unsent.remove(&form.title) {
        form.entries.iter_mut().zip(values).for_each(|(entry, value)| entry.fill(&value));
        let _ = write(workspace, &unsent);
    }
}

fn read(workspace: &Workspace) -> Unsent {
    let json = disk::read(&workspace.state_file(FILE)).unwrap_or_default();
    serde_json::from_slice(&json).unwrap_or_default()
}

fn write(workspace: &Workspace, unsent: &Unsent) -> Result<()> {
    disk::write_private(&workspace.state_file(FILE), &serde_json::to_vec(unsent)?)
}
