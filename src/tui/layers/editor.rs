//! The built-in editor. It keeps a copy as the person types, and never overwrites a change from outside.

use crossterm::event::Event;
use ratatui::layout::Rect;
use ratatui_textarea::CursorMove;
use serde::{Deserialize, Serialize};

use super::{Layer, Menu};
use crate::app::records::{self, Saved};
use crate::disk;
use crate::receipts::Digest;
use crate::tui::action::{self, Action};
use crate::tui::data;
use crate::tui::jobs::{Slot, or_fail};
use crate::tui::records::{editing, forms};
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Field};
use crate::workspace::Workspace;

pub struct Editor {
    path: String,
    /// The file's text when editing began.
    opened: String,
    /// For a sealed record, saving leads to errata.
    is_correction: bool,
    field: Field,
}

#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    opened: String,
    text: String,
}

impl From<Editor> for Layer {
    fn from(editor: Editor) -> Self {
        Self::Editor(editor.into())
    }
}

impl Editor {
    /// `unsaved` is what an editor that never closed left behind.
    pub fn new(path: String, text: String, unsaved: Option<Unsaved>, is_correction: bool) -> Self {
        let Unsaved { opened, text } = unsaved.unwrap_or_else(|| Unsaved { opened: text.clone(), text });
        Self { path, opened, is_correction, field: field(&text) }
    }

    pub fn unsaved(workspace: &Workspace, path: &str) -> Option<Unsaved> {
        serde_json::from_slice(&disk::read(&copy_of(workspace, path)).ok()?).ok()
    }

    /// Closes the editor of `path`, and drops its copy.
    pub fn close(app: &mut App, path: &str) {
        app.layers.retain(|layer| !matches!(layer, Layer::Editor(editor) if editor.path == path));
        let copy = copy_of(&app.workspace, path);
        // In the same slot as the writing, so that it comes after it.
        app.read(Slot::Autosave, move |_: &Workspace| disk::remove_if_present(&copy), |_: &mut App, ()| ());
    }

    pub(super) fn keep(&self, workspace: &Workspace) {
        if let Err(error) = self.keeping()(workspace) {
            tracing::warn!(%error, "the edit was not kept");
        }
    }

    fn keeping(&self) -> impl crate::tui::jobs::Work<()> + use<> {
        let (path, unsaved) =
            (self.path.clone(), Unsaved { opened: self.opened.clone(), text: self.field.value() });
        move |workspace: &Workspace| match unsaved.text == unsaved.opened {
            true => disk::remove_if_present(&copy_of(workspace, &path)),
            false => disk::write_private(&copy_of(workspace, &path), &serde_json::to_vec(&unsaved)?),
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_top: bool) {
        canvas.clear(area);
        let inside = canvas.panel(
            area,
            &format!("{} {}", if self.is_correction { "Correcting" } else { "Editing" }, self.path),
            true,
        );
        self.field.draw(canvas, inside, is_top);
    }
}

fn field(text: &str) -> Field {
    let mut field = Field::long(text);
    field.area.move_cursor(CursorMove::Jump(0, 0));
    field
}

fn copy_of(workspace: &Workspace, path: &str) -> std::path::PathBuf {
    workspace.state_file(&format!("unsaved-{}.json", Digest::of(path).short()))
}

pub(super) fn input(app: &mut App, event: &Event, action: Option<Action>) {
    use action::Editor::*;
    let Some(Layer::Editor(editor)) = app.layers.last_mut() else { return };
    let path = editor.path.clone();
    let has_changed = match action {
        Some(Action::Editor(Undo)) => editor.field.area.undo(),
        Some(Action::Editor(Redo)) => editor.field.area.redo(),
        Some(Action::Editor(Outside)) if editor.is_correction => {
            return app.warn("A correction is made here, or in the file and then recorded as errata.");
        }
        Some(Action::Editor(Outside)) => return save(app, editing::outside),
        Some(Action::Editor(Save | Close)) if editor.field.value() == editor.opened => {
            return Editor::close(app, &path);
        }
        Some(Action::Editor(Save)) => return save(app, |_, _| ()),
        Some(Action::Editor(_)) => {
            let menu = Menu::new("Save your changes?").item("Save and close", "", |app| save(app, |_, _| ()));
            return app.open(
                menu.item("Go on editing", "", |_| ())
                    .item("Discard them", "", move |app| Editor::close(app, &path)),
            );
        }
        _ => editor.field.input(event),
    };
    if has_changed {
        let keeping = editor.keeping();
        app.read(Slot::Autosave, keeping, |_: &mut App, ()| ());
    }
}

fn save(app: &mut App, then: fn(&mut App, String)) {
    let Some(Layer::Editor(editor)) = app.layers.last() else { return };
    let (path, opened, text) = (editor.path.clone(), editor.opened.clone(), editor.field.value());
    if editor.is_correction {
        return forms::errata(app, path, &opened, Digest::of(&opened), text);
    }
    let saving = path.clone();
    let work = move |workspace: &Workspace| records::save(workspace, &saving, &opened, &text);
    app.quick(work, or_fail(move |app: &mut App, saved| match (saved, app.layers.last_mut()) {
        (Saved::Overtaken { theirs, merged, has_conflicts }, Some(Layer::Editor(editor))) => {
            (editor.opened, editor.field) = (theirs, field(&merged));
            let advice = if has_conflicts { "Settle the passages between <<<<<<< and >>>>>>>" } else { "Look it over" };
            app.warn(format!("Not saved yet: the file changed while you edited it. This text has both changes. {advice}, and save again."));
        }
        (Saved::Overtaken { .. }, _) => {}
        (Saved::Written, _) => {
            Editor::close(app, &path);
            app.say(format!("Saved {path}."));
            data::records_changed(app);
            then(app, path);
        }
    }));
}
