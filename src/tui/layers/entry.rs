//! One labelled field of a form.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Layout, Rect};

use crate::message::Message;
use crate::present::{Tone, toned};
use crate::tui::widgets::{Canvas, Field};

pub struct Entry {
    pub label: Message,
    pub input: Input,
    pub is_required: bool,
    /// The text that it had before the person typed. A choice has none.
    pub opened_with: Option<String>,
}

pub enum Input {
    Text(Box<Field>),
    /// Nothing is chosen until the person chooses.
    Choice(Vec<Choice>, Option<usize>),
}

pub struct Choice {
    /// What the form gives when this is chosen. It is the same in every language.
    pub value: String,
    pub label: Message,
}

impl Entry {
    pub fn value(&self) -> String {
        match &self.input {
            Input::Text(field) => field.value(),
            Input::Choice(options, chosen) => {
                chosen.map(|index| options[index].value.clone()).unwrap_or_default()
            }
        }
    }

    pub fn fill(&mut self, value: &str) {
        match &mut self.input {
            Input::Text(field) => {
                field.area.clear();
                field.paste(value);
            }
            Input::Choice(options, chosen) => {
                *chosen = options.iter().position(|option| option.value == value)
            }
        }
    }

    pub fn has_typed_text(&self) -> bool {
        let value = self.value();
        self.opened_with.as_ref().is_some_and(|text| *text != value) && !value.trim().is_empty()
    }

    pub fn is_wrapped(&self) -> bool {
        matches!(&self.input, Input::Text(field) if field.is_wrapped())
    }

    pub fn is_long(&self) -> bool {
        matches!(&self.input, Input::Text(field) if field.is_long)
    }

    pub fn is_lacking(&self) -> bool {
        self.is_required && self.value().trim().is_empty()
    }

    /// In a choice, the arrows go round, and a letter goes to the next option that starts with it.
    pub fn input(&mut self, event: &Event) {
        match &mut self.input {
            Input::Text(field) => drop(field.input(event)),
            Input::Choice(options, _) if options.is_empty() => {}
            Input::Choice(options, chosen) => {
                let after = chosen.map_or(0, |index| index + 1);
                let mut onwards = (after..after + options.len()).map(|index| index % options.len());
                *chosen = match event.as_key_event().map(|key| key.code) {
                    Some(KeyCode::Right | KeyCode::Char(' ' | 'l')) => onwards.next(),
                    Some(KeyCode::Left | KeyCode::Char('h')) => {
                        Some((chosen.unwrap_or(0) + options.len() - 1) % options.len())
                    }
                    Some(KeyCode::Char(letter)) => {
                        onwards.find(|index| options[*index].value.starts_with(letter)).or(*chosen)
                    }
                    _ => *chosen,
                };
            }
        }
    }

    /// The focused entry has the terminal's cursor only while no other dialog is over its form.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas<'_, '_>,
        row: Rect,
        label_width: u16,
        is_focused: bool,
        is_top: bool,
    ) {
        let [label, value] =
            Layout::horizontal([Constraint::Length(label_width), Constraint::Fill(1)]).areas(row);
        let (tone, mark) = if is_focused { (Tone::Selected, '›') } else { (Tone::Muted, ' ') };
        canvas.row(label, [toned(tone, format!("{mark} {}", self.label))]);
        match &mut self.input {
            Input::Text(field) => field.draw(canvas, value, is_focused && is_top),
            Input::Choice(options, chosen) => {
                let shown = chosen.map_or_else(
                    || toned(Tone::Muted, Message::list(options.iter().map(|option| &option.label))),
                    |index| (&options[index].label).into(),
                );
                canvas.row(value, [toned(Tone::Muted, "‹ "), shown, toned(Tone::Muted, " ›")]);
            }
        }
    }
}
