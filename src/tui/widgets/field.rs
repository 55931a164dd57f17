//! A place to type.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui_textarea::{CursorMove, TextArea, WrapMode};

use super::canvas::Canvas;
use crate::present::{Tone, toned};
use crate::text;

pub struct Field {
    pub area: TextArea<'static>,
    pub is_long: bool,
    /// Shown while it is empty.
    pub prompt: String,
}

impl Default for Field {
    fn default() -> Self {
        Self::line("")
    }
}

impl Field {
    pub fn line(value: &str) -> Self {
        Self::new(&value.replace('\n', " "), false)
    }

    pub fn long(value: &str) -> Self {
        Self::new(value, true)
    }

    /// One line that is shown over several rows, so that all of it can be read before Enter sends it.
    pub fn paragraph(value: &str) -> Self {
        let mut field = Self::line(value);
        field.area.set_wrap_mode(WrapMode::WordOrGlyph);
        field
    }

    pub fn is_wrapped(&self) -> bool {
        self.area.wrap_mode() != WrapMode::None
    }

    fn new(value: &str, is_long: bool) -> Self {
        let mut area = TextArea::from(value.split('\n'));
        area.set_wrap_mode(if is_long { WrapMode::WordOrGlyph } else { WrapMode::None });
        area.set_max_histories(2000);
        area.set_cursor_line_style(Style::new());
        // The terminal's own cursor is used, because an input method follows that one.
        area.set_cursor_style(Style::new());
        area.move_cursor(CursorMove::Bottom);
        area.move_cursor(CursorMove::End);
        Self { area, is_long, prompt: String::new() }
    }

    pub fn value(&self) -> String {
        self.area.lines().join("\n")
    }

    /// Takes a key or pasted text, and says whether the text changed.
    pub fn input(&mut self, event: &Event) -> bool {
        match event {
            Event::Key(key) => self.press(*key),
            Event::Paste(pasted) => self.paste(pasted),
            _ => false,
        }
    }

    fn press(&mut self, key: KeyEvent) -> bool {
        match (key.code, key.modifiers) {
            (KeyCode::Enter, _) | (KeyCode::Char('m' | 'j'), KeyModifiers::CONTROL) => {
                self.is_long && self.area.insert_str("\n")
            }
            (KeyCode::Char('u'), KeyModifiers::CONTROL) if !self.is_long => self.area.delete_line_by_head(),
            _ => self.area.input(key),
        }
    }

    pub fn paste(&mut self, pasted: &str) -> bool {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let pasted = text::inert(&pasted);
        self.area.insert_str(if self.is_long {
            pasted.into_owned()
        } else {
            pasted.trim_end_matches('\n').replace('\n', " ")
        })
    }

    /// The words, with a space wherever they would touch the text at the cursor.
    pub fn spaced(&self, words: &str) -> String {
        let cursor = self.area.cursor();
        let line = self.area.lines().get(cursor.0).map_or("", String::as_str);
        let before: String = line.chars().take(cursor.1).collect();
        let after = &line[before.len()..];
        let lead = if text::needs_space(&before, words) { " " } else { "" };
        let touches_next = after.starts_with(char::is_alphanumeric) && text::needs_space(words, after);
        format!("{lead}{words}{}", if touches_next { " " } else { "" })
    }

    pub fn draw_after(&mut self, prompt: &str, canvas: &mut Canvas<'_, '_>, area: Rect, is_focused: bool) {
        let [lead, rest] =
            Layout::horizontal([Constraint::Length(text::width(prompt) as u16), Constraint::Fill(1)])
                .areas(area);
        canvas.row(lead, [toned(Tone::Key, prompt)]);
        self.draw(canvas, rest, is_focused);
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_focused: bool) {
        if area.is_empty() {
            return;
        }
        if !is_focused && !self.is_long && !self.area.is_empty() {
            // Its start says more than its end, where the cursor is.
            return canvas.row(area, [self.value().into()]);
        }
        self.area.set_selection_style(Style::new().reversed());
        canvas.frame.render_widget(&self.area, area);
        if self.area.is_empty() {
            canvas.rows(area, vec![toned(Tone::Muted, &self.prompt)]);
        }
        if is_focused {
            let cursor = self.area.screen_cursor();
            let (top, left) = self.area.scroll_offset();
            let within = |at: usize, scrolled: u16, room: u16| {
                at.saturating_sub(scrolled.into()).min(usize::from(room) - 1) as u16
            };
            canvas.frame.set_cursor_position((
                area.x + within(cursor.col, left, area.width),
                area.y + within(cursor.row, top, area.height),
            ));
        }
    }
}
