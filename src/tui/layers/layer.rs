//! A dialog of any kind.

use ratatui::layout::Rect;

use super::dialog::{self, Hint, Sequel};
use super::editor::Editor;
use super::form::Form;
use super::menu::Menu;
use super::unsent::Unsent;
use crate::message::msg;
use crate::tui::action::{Global, Move, Scope};
use crate::tui::widgets::{Canvas, Page};

pub enum Layer<S> {
    Form(Box<Form<S>>),
    Menu(Box<Menu<S>>),
    Editor(Box<Editor>),
    /// A title and a text to read.
    Pager(String, Box<Page>),
}

impl<S> From<Form<S>> for Layer<S> {
    fn from(form: Form<S>) -> Self {
        Self::Form(form.into())
    }
}

impl<S> From<Menu<S>> for Layer<S> {
    fn from(menu: Menu<S>) -> Self {
        Self::Menu(menu.into())
    }
}

impl<S> From<Editor> for Layer<S> {
    fn from(editor: Editor) -> Self {
        Self::Editor(editor.into())
    }
}

impl<S: 'static> Layer<S> {
    /// The sections of the keymap that apply in it.
    pub fn scopes(&self) -> &'static [Scope] {
        match self {
            Self::Editor(_) => &[Scope::Editor],
            Self::Form(_) => &[Scope::Form],
            Self::Menu(menu) if menu.is_searchable() => &[Scope::Form],
            Self::Menu(_) | Self::Pager(..) => &[Scope::Move, Scope::Global],
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Form(form) => form.hints(),
            Self::Menu(menu) => menu.hints(),
            Self::Editor(_) => Scope::Editor.specs().take(5).map(|spec| (spec.action, None)).collect(),
            Self::Pager(_, page) => {
                let mut hints = vec![(Move::Back.into(), Some(msg!(dialog_hint_close)))];
                if page.overflows() {
                    hints.push((Move::Down.into(), Some(msg!(dialog_hint_scroll))));
                    hints.push((Move::PageDown.into(), Some(msg!(dialog_hint_page))));
                }
                hints.push((Global::Copy.into(), None));
                hints
            }
        }
    }

    /// What closing it now would lose. The work of a busy form has its text already.
    pub fn unsent(&self) -> Option<Unsent> {
        match self {
            Self::Form(form) if !form.is_busy => Unsent::of(form),
            _ => None,
        }
    }

    /// Gives the way back, where that is not just to the pane.
    pub fn cancel(self) -> Option<Sequel<S>> {
        match self {
            Self::Form(form) => form.on_cancel,
            Self::Menu(menu) => menu.on_cancel,
            Self::Editor(_) | Self::Pager(..) => None,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_top: bool) {
        canvas.fade(area);
        match self {
            Self::Form(form) => form.draw(canvas, area, is_top),
            Self::Menu(menu) => menu.draw(canvas, area, is_top),
            Self::Editor(editor) => editor.draw(canvas, area, is_top),
            Self::Pager(title, page) => {
                let width = dialog::width(area, 110);
                let height = page.height_at(canvas, width.saturating_sub(4)) + 2;
                let inside = canvas.popup(area, (width, height), title);
                page.draw(canvas, inside);
            }
        }
    }
}
