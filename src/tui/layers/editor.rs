//! The built-in editor. It keeps a copy as the person types, and never overwrites a change from outside.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui_textarea::CursorMove;
use serde::{Deserialize, Serialize};

use super::{Layer, Menu};
use crate::app::records::{self, Saved};
use crate::disk;
use crate::error::Result;
use crate::receipts::Digest;
use crate::tui::action::{self, Action};
use crate::tui::data;
use crate::tui::jobs::{Slot, or_fail};
use crate::tui::look::Tone;
use crate::tui::records::{editing, forms};
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Doc, Field, toned};
use crate::workspace::Workspace;

/// From this width on, the preview is there until it is hidden.
const WIDE: u16 = 140;

pub struct Editor {
    path: String,
    /// The file's text when editing began.
    opened: String,
    /// For a sealed record, saving leads to errata.
    is_correction: bool,
    field: Field,
    search: Option<Query>,
    preview: Rendered,
}

#[derive(Default)]
struct Query {
    field: Field,
    has_failed: bool,
}

#[derive(Default)]
struct Rendered {
    /// `None` until the screen's width or the person has settled it.
    is_shown: Option<bool>,
    doc: Doc,
    /// The lines, and the width that they were laid out for.
    laid_out: Option<(u16, Vec<Line<'static>>)>,
}

impl Rendered {
    /// It keeps level with the cursor, which is on line `at` of `count`.
    fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, at: usize, count: usize) {
        let area = canvas.panel(area, "Preview", false);
        self.laid_out.take_if(|(width, _)| *width != area.width);
        let (_, lines) = self
            .laid_out
            .get_or_insert_with(|| (area.width, self.doc.lay_out(area.width.into(), &canvas.look.theme)));
        let top = lines.len().saturating_sub(area.height.into()) * at / count.saturating_sub(1).max(1);
        area.rows().zip(lines.iter().skip(top)).for_each(|(row, line)| canvas.frame.render_widget(line, row));
    }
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
        Self { path, opened, is_correction, field: field(&text), search: None, preview: Rendered::default() }
    }

    /// Puts it on the screen, with the cursor on a line that is counted from 1.
    pub fn open(mut self, app: &mut App, line: usize) {
        self.field
            .area
            .move_cursor(CursorMove::Jump(u16::try_from(line.saturating_sub(1)).unwrap_or(u16::MAX), 0));
        app.open(self);
        autosave(app);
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
        let halves = u16::from(*self.preview.is_shown.get_or_insert(area.width >= WIDE));
        let [text, preview] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(area.width / 2 * halves)])
                .areas(area);
        if !preview.is_empty() {
            self.preview.draw(canvas, preview, self.field.area.cursor().0, self.field.area.lines().len());
        }
        let title = format!("{} {}", if self.is_correction { "Correcting" } else { "Editing" }, self.path);
        let rows = [Constraint::Fill(1), Constraint::Length(self.search.is_some().into())];
        let [inside, foot] = Layout::vertical(rows).areas(canvas.panel(text, &title, true));
        self.field.area.set_search_style(canvas.look.theme[Tone::Match]);
        self.field.draw(canvas, inside, is_top && self.search.is_none());
        if let Some(Query { field, has_failed }) = &mut self.search {
            let state = if *has_failed {
                "no match".to_owned()
            } else {
                format!("line {}", self.field.area.cursor().0 + 1)
            };
            let [typed, end] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(10)]).areas(foot);
            field.draw_after("Search ", canvas, typed, is_top);
            canvas.row(end, [toned(Tone::Muted, state)]);
        }
    }

    /// Takes a key while the search field is open. Enter and Down go on, and Up goes back.
    fn seek(&mut self, event: &Event, is_again: bool) {
        let (area, search) = (&mut self.field.area, self.search.get_or_insert_default());
        let is_found = match event.as_key_event().map(|key| key.code) {
            _ if is_again => area.search_forward(false),
            Some(KeyCode::Enter | KeyCode::Down) => area.search_forward(false),
            Some(KeyCode::Up) => area.search_back(false),
            _ => {
                search.field.input(event);
                let wanted = regex::escape(&search.field.value());
                let pattern = if wanted.is_empty() { wanted } else { format!("(?i){wanted}") };
                area.set_search_pattern(pattern).is_ok() && area.search_forward(true)
            }
        };
        search.has_failed = !is_found && !search.field.area.is_empty();
    }
}

/// Keeps a copy of the text in the top editor, and renders its preview.
fn autosave(app: &mut App) {
    let Some(Layer::Editor(editor)) = app.layers.last() else { return };
    let shown = (editor.preview.is_shown != Some(false)).then(|| editor.field.value());
    let (keeping, path) = (editor.keeping(), editor.path.clone());
    let work =
        move |workspace: &Workspace| Ok((keeping(workspace), shown.map(|text| Doc::markdown(&text, &[]))));
    app.read(Slot::Autosave, work, move |app: &mut App, (kept, doc): (Result<()>, Option<Doc>)| {
        kept.unwrap_or_else(|error| app.warn(error.to_string()));
        let editor = app.layers.iter_mut().find_map(|layer| match layer {
            Layer::Editor(editor) if editor.path == path => Some(editor),
            _ => None,
        });
        if let Some((editor, doc)) = editor.zip(doc) {
            (editor.preview.doc, editor.preview.laid_out) = (doc, None);
        }
    });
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
        Some(Action::Editor(Search)) => return editor.seek(event, true),
        None if editor.search.is_some() => return editor.seek(event, false),
        Some(Action::Editor(Close)) if editor.search.take().is_some() => {
            return drop(editor.field.area.set_search_pattern(""));
        }
        Some(Action::Editor(Preview)) => {
            editor.preview.is_shown = Some(editor.preview.is_shown != Some(true));
            return autosave(app);
        }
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
        autosave(app);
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
            autosave(app);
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
