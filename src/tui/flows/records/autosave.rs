//! The editor's copy of its text is kept as the person types, and dropped when it closes.

use crate::adr::Markup;
use crate::error::Result;
use crate::present::Doc;
use crate::tui::flows::waiting_text;
use crate::tui::jobs::Slot;
use crate::tui::layers::Unsaved;
use crate::tui::state::{App, Layer};
use crate::workspace::Workspace;

/// Keeps a copy of the text in the top editor, and renders its preview.
pub fn refresh(app: &mut App) {
    let Some(Layer::Editor(editor)) = app.layers.last() else { return };
    let unsaved = editor.unsaved();
    let path = editor.path.clone();
    let wants_preview = editor.wants_preview();
    let work = move |workspace: &Workspace| {
        let doc = wants_preview.then(|| Doc::markdown(&Markup::of(&path).to_markdown(&unsaved.text), &[]));
        Ok((unsaved.keep(workspace, &path), doc, path))
    };
    app.read(Slot::Autosave, work, |app: &mut App, (kept, doc, path): (Result<()>, Option<Doc>, String)| {
        kept.unwrap_or_else(|error| app.warn(error));
        let editor = app.layers.iter_mut().find_map(|layer| match layer {
            Layer::Editor(editor) if editor.path == path => Some(editor),
            _ => None,
        });
        if let Some((editor, doc)) = editor.zip(doc) {
            editor.set_preview(doc);
        }
    });
}

pub fn close_editor(app: &mut App, path: String) {
    app.layers.retain(|layer| !matches!(layer, Layer::Editor(editor) if editor.path == path));
    // In the same slot as the writing, so that it comes after it.
    app.read(
        Slot::Autosave,
        move |workspace: &Workspace| Unsaved::discard(workspace, &path),
        |app: &mut App, ()| waiting_text::list(app),
    );
}
