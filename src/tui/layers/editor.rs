//! The built-in editor, and the copy of its text that outlives a crash.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui_textarea::CursorMove;
use serde::{Deserialize, Serialize};

use crate::disk;
use crate::error::Result;
use crate::message::msg;
use crate::present::{Doc, Tone, toned};
use crate::receipts::Digest;
use crate::tui::action::{self, Action};
use crate::tui::widgets::{Canvas, Field};
use crate::workspace::Workspace;

/// From this width on, the preview is there until it is hidden.
const WIDE: u16 = 140;

pub struct Editor {
    pub path: String,
    /// The file's text when editing began.
    opened: String,
    /// For a sealed record, saving leads to errata.
    pub is_correction: bool,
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
        let area = canvas.panel(area, msg!(shell_editor_preview), false);
        self.laid_out.take_if(|(width, _)| *width != area.width);
        let (_, lines) =
            self.laid_out.get_or_insert_with(|| (area.width, canvas.look.theme.lines(&self.doc, area.width)));
        let top = lines.len().saturating_sub(area.height.into()) * at / count.saturating_sub(1).max(1);
        area.rows().zip(lines.iter().skip(top)).for_each(|(row, line)| canvas.frame.render_widget(line, row));
    }
}

/// What a key asks of whoever opened the editor.
pub enum Intent {
    /// The text or the preview changed.
    Refresh,
    Save,
    /// Save, and go on in an outside editor.
    Outside,
    /// Nothing would be lost.
    Close,
    AskToSave,
}

/// An edit, with the text that it began from.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    pub opened: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct Kept<T> {
    path: String,
    #[serde(flatten)]
    edit: T,
}

impl Unsaved {
    /// What an editor of `path` that never closed left behind.
    pub fn of(workspace: &Workspace, path: &str) -> Option<Self> {
        serde_json::from_slice(&disk::read(&Self::file(workspace, path)).ok()?).ok()
    }

    /// Every edit that was left behind, with its record's path.
    pub fn all(workspace: &Workspace) -> Vec<(String, Self)> {
        let files = workspace.state_file("").read_dir().into_iter().flatten().flatten();
        let own = files.filter(|file| file.file_name().to_string_lossy().starts_with("unsaved-"));
        let kept =
            own.filter_map(|file| serde_json::from_slice::<Kept<Self>>(&disk::read(&file.path()).ok()?).ok());
        kept.map(|kept| (kept.path, kept.edit)).collect()
    }

    pub fn keep(&self, workspace: &Workspace, path: &str) -> Result<()> {
        if self.text == self.opened {
            return Self::discard(workspace, path);
        }
        disk::write_private(
            &Self::file(workspace, path),
            &serde_json::to_vec(&Kept { path: path.to_owned(), edit: self })?,
        )
    }

    pub fn discard(workspace: &Workspace, path: &str) -> Result<()> {
        disk::remove_if_present(&Self::file(workspace, path))
    }

    fn file(workspace: &Workspace, path: &str) -> PathBuf {
        workspace.state_file(&format!("unsaved-{}.json", Digest::of(path).short()))
    }
}

impl Editor {
    /// The cursor starts on `line`, which is counted from 1.
    pub fn new(path: String, Unsaved { opened, text }: Unsaved, line: usize, is_correction: bool) -> Self {
        let field = field(&text, line);
        Self { path, opened, is_correction, field, search: None, preview: Rendered::default() }
    }

    pub fn unsaved(&self) -> Unsaved {
        Unsaved { opened: self.opened.clone(), text: self.field.value() }
    }

    pub fn start_again_from(&mut self, Unsaved { opened, text }: Unsaved) {
        self.opened = opened;
        self.field = field(&text, 1);
    }

    pub fn focused_field(&mut self) -> &mut Field {
        self.search.as_mut().map_or(&mut self.field, |search| &mut search.field)
    }

    pub fn wants_preview(&self) -> bool {
        self.preview.is_shown != Some(false)
    }

    pub fn set_preview(&mut self, doc: Doc) {
        self.preview.doc = doc;
        self.preview.laid_out = None;
    }

    pub fn input(&mut self, event: &Event, action: Option<Action>) -> Option<Intent> {
        use action::Editor::*;
        match action {
            Some(Action::Editor(Search)) => self.seek(event, true),
            None if self.search.is_some() => self.seek(event, false),
            Some(Action::Editor(Close)) if self.search.take().is_some() => {
                drop(self.field.area.set_search_pattern(""))
            }
            Some(Action::Editor(Preview)) => {
                self.preview.is_shown = Some(self.preview.is_shown != Some(true));
                return Some(Intent::Refresh);
            }
            Some(Action::Editor(Undo)) => return self.field.area.undo().then_some(Intent::Refresh),
            Some(Action::Editor(Redo)) => return self.field.area.redo().then_some(Intent::Refresh),
            Some(Action::Editor(Outside)) => return Some(Intent::Outside),
            Some(Action::Editor(Save | Close)) if self.field.value() == self.opened => {
                return Some(Intent::Close);
            }
            Some(Action::Editor(Save)) => return Some(Intent::Save),
            Some(Action::Editor(Close)) => return Some(Intent::AskToSave),
            _ => return self.field.input(event).then_some(Intent::Refresh),
        }
        None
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
        let path = &self.path;
        let title = if self.is_correction { msg!(shell_correcting, path) } else { msg!(shell_editing, path) };
        let rows = [Constraint::Fill(1), Constraint::Length(self.search.is_some().into())];
        let [inside, foot] = Layout::vertical(rows).areas(canvas.panel(text, &title, true));
        self.field.area.set_search_style(canvas.look.theme[Tone::Match]);
        self.field.draw(canvas, inside, is_top && self.search.is_none());
        if let Some(Query { field, has_failed }) = &mut self.search {
            let state = if *has_failed {
                msg!(shell_editor_no_match)
            } else {
                msg!(shell_editor_line, number = self.field.area.cursor().0 + 1)
            };
            let [typed, end] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(10)]).areas(foot);
            field.draw_after(&format!("{} ", msg!(shell_editor_search)), canvas, typed, is_top);
            canvas.row(end, [toned(Tone::Muted, state)]);
        }
    }

    /// Takes a key while the search field is open. Enter and Down go on, and Up goes back.
    fn seek(&mut self, event: &Event, is_again: bool) {
        let area = &mut self.field.area;
        let search = self.search.get_or_insert_default();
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

fn field(text: &str, line: usize) -> Field {
    let mut field = Field::long(text);
    field.area.move_cursor(CursorMove::Jump(u16::try_from(line.saturating_sub(1)).unwrap_or(u16::MAX), 0));
    field
}
