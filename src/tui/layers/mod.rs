//! Dialogs. The topmost one gets every key.

mod editor;
mod form;
mod menu;

use crossterm::event::Event;
use ratatui::layout::Rect;

pub use editor::Editor;
pub use form::{Form, keep_unsent};
pub use menu::Menu;

use super::action::{self, Action, Global, Move, Scope};
use super::state::{App, Request};
use super::widgets::{Canvas, Doc, Page};

pub enum Layer {
    Form(Box<Form>),
    Menu(Box<Menu>),
    Editor(Box<Editor>),
    /// A title and a text to read.
    Pager(String, Box<Page>),
}

type Choose = Box<dyn FnOnce(&mut App)>;

/// An action, with a word for it where the table's does not fit.
pub type Hint = (Action, Option<&'static str>);

impl App {
    pub fn open(&mut self, layer: impl Into<Layer>) {
        let mut layer = layer.into();
        if let Layer::Form(form) = &mut layer {
            form.recover(self);
        }
        self.layers.push(layer);
    }

    pub fn show(&mut self, title: impl Into<String>, doc: Doc) {
        self.layers.push(Layer::Pager(title.into(), Page::new(doc).into()));
    }
}

pub fn input(app: &mut App, event: &Event) {
    let scopes: &[Scope] = match app.layers.last() {
        Some(Layer::Editor(_)) => &[Scope::Editor],
        Some(Layer::Form(_)) => &[Scope::Form],
        Some(Layer::Menu(menu)) if menu.is_searchable() => &[Scope::Form],
        _ => &[Scope::Move, Scope::Global],
    };
    let action = event.as_key_event().and_then(|key| app.look.keymap.action(scopes, key));
    act(app, event, action);
}

pub fn act(app: &mut App, event: &Event, action: Option<Action>) {
    match (app.layers.last_mut(), action) {
        (
            _,
            Some(
                Action::Global(Global::Suspend)
                | Action::Form(action::Form::Suspend)
                | Action::Editor(action::Editor::Suspend),
            ),
        ) => {
            app.request = Some(Request::Suspend);
        }
        (
            _,
            Some(
                Action::Move(Move::Back)
                | Action::Global(Global::Quit | Global::Help)
                | Action::Form(action::Form::Cancel),
            ),
        ) => {
            let back = match app.layers.pop() {
                Some(Layer::Form(form)) => form.on_cancel,
                Some(Layer::Menu(menu)) => menu.on_cancel,
                _ => None,
            };
            back.into_iter().for_each(|back| back(app));
        }
        (Some(Layer::Pager(..)), Some(Action::Global(Global::Copy))) => super::clipboard::copy(app),
        (Some(Layer::Pager(..)), Some(Action::Move(Move::Open))) => drop(app.layers.pop()),
        (Some(Layer::Pager(_, page)), Some(Action::Move(motion))) => page.scroll(motion),
        (Some(Layer::Form(_)), _) => form::input(app, event, action),
        (Some(Layer::Menu(_)), _) => menu::input(app, event, action),
        (Some(Layer::Editor(_)), _) => editor::input(app, event, action),
        _ => {}
    }
}

pub fn hints(app: &App) -> Option<Vec<Hint>> {
    Some(match app.layers.last()? {
        Layer::Form(form) => form.hints(),
        Layer::Menu(menu) => menu.hints(),
        Layer::Editor(_) => Scope::Editor.specs().take(5).map(|spec| (spec.action, None)).collect(),
        Layer::Pager(..) => vec![
            (Move::Back.into(), Some("close")),
            (Move::Down.into(), Some("scroll")),
            (Move::PageDown.into(), Some("page")),
            (Global::Copy.into(), None),
        ],
    })
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let count = app.layers.len();
    for (index, layer) in app.layers.iter_mut().enumerate() {
        let is_top = index + 1 == count;
        canvas.fade(area);
        match layer {
            Layer::Form(form) => form.draw(canvas, area, is_top),
            Layer::Menu(menu) => menu.draw(canvas, area, is_top),
            Layer::Editor(editor) => editor.draw(canvas, area, is_top),
            Layer::Pager(title, page) => {
                let width = dialog_width(area, 110);
                let height = page.height_at(canvas, width.saturating_sub(4)) + 2;
                let inside = canvas.popup(area, (width, height), title);
                page.draw(canvas, inside);
            }
        }
    }
}

/// A small screen is used whole, since a sliver of the pane behind would only distract.
fn dialog_width(area: Rect, widest: u16) -> u16 {
    if area.width < widest + 8 { area.width } else { widest }
}
