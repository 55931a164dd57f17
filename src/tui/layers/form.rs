//! A dialog with fields. It stays open, with all that was typed, until its work has succeeded.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use crossterm::event::Event;
use ratatui::layout::{Constraint, Layout, Rect};

use super::dialog::{self, Hint, Sequel};
use super::entry::{Choice, Entry, Input};
use crate::error::Error;
use crate::message::{Message, msg};
use crate::present::{Doc, Tone, toned};
use crate::text;
use crate::tui::action::{self, Action, Move};
use crate::tui::widgets::{Canvas, Field, Page, Spot};

const LONG_ROWS: u16 = 5;

type Submit<S> = Rc<dyn Fn(&mut S, Vec<String>)>;

/// Tells a form from any that is opened after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FormId(u64);

pub struct Form<S> {
    pub id: FormId,
    pub(super) title: Message,
    /// What confirming does, in a word.
    verb: Message,
    about: Option<Page>,
    pub(super) entries: Vec<Entry>,
    pub focus: usize,
    error: Option<Error>,
    /// Its work is under way.
    pub is_busy: bool,
    /// It opened with what the person had typed in an attempt that failed.
    pub(super) is_resumed: bool,
    submit: Option<Submit<S>>,
    pub(super) on_cancel: Option<Sequel<S>>,
}

impl<S: 'static> Form<S> {
    pub fn new(title: Message, verb: Message) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let id = FormId(OPENED.fetch_add(1, Ordering::Relaxed));
        Self {
            id,
            title,
            verb,
            about: None,
            entries: Vec::new(),
            focus: 0,
            error: None,
            is_busy: false,
            is_resumed: false,
            submit: None,
            on_cancel: None,
        }
    }

    /// A text to read above the fields.
    pub fn about(self, doc: Doc) -> Self {
        Self { about: Some(Page::new(doc)), ..self }
    }

    pub fn line(self, label: Message, value: &str) -> Self {
        self.with(label, Input::Text(Field::line(value).into()))
    }

    pub fn paragraph(self, label: Message, value: &str) -> Self {
        self.with(label, Input::Text(Field::paragraph(value).into()))
    }

    pub fn long(self, label: Message, value: &str) -> Self {
        self.with(label, Input::Text(Field::long(value).into()))
    }

    pub fn choice(
        self,
        label: Message,
        options: impl IntoIterator<Item = impl ToString>,
        chosen: Option<usize>,
    ) -> Self {
        let values = options.into_iter().map(|option| option.to_string());
        self.labelled_choice(label, values.map(|value| (value.clone(), Message::verbatim(value))), chosen)
    }

    /// A choice among values that each have a wording.
    pub fn labelled_choice(
        self,
        label: Message,
        options: impl IntoIterator<Item = (impl ToString, Message)>,
        chosen: Option<usize>,
    ) -> Self {
        let options = options.into_iter().map(|(value, label)| Choice { value: value.to_string(), label });
        self.with(label, Input::Choice(options.collect(), chosen))
    }

    fn with(mut self, label: Message, input: Input) -> Self {
        let opened_with = if let Input::Text(field) = &input { Some(field.value()) } else { None };
        self.entries.push(Entry { label, input, is_required: false, opened_with });
        self
    }

    pub fn field_count(&self) -> usize {
        self.entries.len()
    }

    /// The field at this position, if text can be typed in it now.
    pub fn field(&mut self, position: usize) -> Option<&mut Field> {
        match &mut self.entries.get_mut(position)?.input {
            Input::Text(field) if !self.is_busy => Some(field),
            _ => None,
        }
    }

    /// Confirming leads to the last field while it is empty.
    pub fn required(mut self) -> Self {
        self.entries.last_mut().into_iter().for_each(|entry| entry.is_required = true);
        self
    }

    /// Shown in the last field while it is empty.
    pub fn prompt(mut self, prompt: Message) -> Self {
        if let Some(Entry { input: Input::Text(field), .. }) = self.entries.last_mut() {
            field.prompt = prompt.to_string();
        }
        self
    }

    /// Why the attempt failed whose text it opens with.
    pub fn error(self, error: Option<Error>) -> Self {
        Self { is_resumed: error.is_some(), error, ..self }
    }

    /// Says that it opens with the person's own text.
    pub fn resumed(self) -> Self {
        Self { is_resumed: true, ..self }
    }

    /// `submit` gets the values in the order of the fields, and empty ones after them.
    pub fn on_submit<const COUNT: usize>(self, submit: impl Fn(&mut S, [String; COUNT]) + 'static) -> Self {
        let spread = move |state: &mut S, values: Vec<String>| {
            let mut values = values.into_iter();
            submit(state, std::array::from_fn(|_| values.next().unwrap_or_default()));
        };
        Self { submit: Some(Rc::new(spread)), ..self }
    }

    /// What to go back to, where that is not just the pane.
    pub fn on_cancel(self, back: impl FnOnce(&mut S) + 'static) -> Self {
        Self { on_cancel: Some(Box::new(back)), ..self }
    }

    pub(super) fn values(&self) -> Vec<String> {
        self.entries.iter().map(Entry::value).collect()
    }

    /// Shows why its work failed, and takes keys again.
    pub fn fail(&mut self, error: Error) {
        self.error = Some(error);
        self.is_busy = false;
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        use action::Form::*;
        let entry = self.entries.get(self.focus);
        let confirm = if entry.is_some_and(Entry::is_long) { Submit } else { Confirm };
        let mut hints = vec![(confirm.into(), Some(self.verb.clone())), (Cancel.into(), None)];
        hints.extend((self.entries.len() > 1).then_some((Next.into(), None)));
        hints.extend(
            entry
                .filter(|entry| matches!(entry.input, Input::Choice(..)))
                .map(|_| (Move::Right.into(), Some(msg!(dialog_hint_choose)))),
        );
        hints.extend(self.about.as_ref().filter(|page| page.overflows()).map(|_| (PageDown.into(), None)));
        hints
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_top: bool) {
        let width = dialog::width(area, 100);
        let room = width.saturating_sub(4);
        let status = match &self.error {
            _ if self.is_busy => Doc::of(toned(Tone::Muted, msg!(dialog_working))),
            Some(error) => Doc::of(toned(Tone::Alarm, error)),
            None => Doc::default(),
        };
        let status_rows = canvas.height_of(&status, room).min(area.height / 2);
        let long_count = self.entries.iter().filter(|entry| entry.is_wrapped()).count().max(1) as u16;
        let long_rows = (area.height.saturating_sub(self.entries.len() as u16 + status_rows + 4)
            / long_count)
            .clamp(1, LONG_ROWS);
        let heights: Vec<u16> =
            self.entries.iter().map(|entry| if entry.is_wrapped() { long_rows } else { 1 }).collect();
        let field_rows: u16 = heights.iter().sum();
        let about_rows = self.about.as_mut().map_or(0, |page| page.height_at(canvas, room) + 1);
        let inside = canvas.popup(area, (width, about_rows + field_rows + status_rows + 2), &self.title);
        let [about, rule, fields, foot] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(about_rows.min(1)),
            Constraint::Length(field_rows),
            Constraint::Length(status_rows),
        ])
        .areas(inside);
        self.about.iter_mut().for_each(|page| page.draw(canvas, about));
        canvas.doc(rule, Doc::default().rule());
        canvas.doc(foot, &status);

        let label_width =
            self.entries.iter().map(|entry| text::width(&entry.label.to_string())).max().unwrap_or(0) as u16
                + 4;
        let rows = Layout::vertical(heights).split(fields);
        let count = self.entries.len();
        for (index, (entry, row)) in self.entries.iter_mut().zip(rows.iter()).enumerate() {
            let is_focused = index == self.focus;
            canvas
                .spots
                .note(*row, Spot::Key(action::Form::Next.into(), (index + count - self.focus) % count));
            entry.draw(canvas, *row, label_width, is_focused, is_top);
        }
    }

    /// Takes a key, and gives the form's work if that confirmed it.
    pub fn input(&mut self, event: &Event, action: Option<Action>) -> Option<Sequel<S>> {
        use action::Form::*;
        let count = self.entries.len().max(1);
        let is_long = self.entries.get(self.focus).is_some_and(Entry::is_long);
        match (action, &mut self.about) {
            _ if self.is_busy => {}
            (Some(Action::Form(key @ (Confirm | Submit))), _) if key == Submit || !is_long => {
                return self.confirm();
            }
            (Some(Action::Form(PageUp)), Some(page)) => page.scroll(Move::PageUp),
            (Some(Action::Form(PageDown)), Some(page)) => page.scroll(Move::PageDown),
            (Some(Action::Form(Up)), Some(page)) if count == 1 && !is_long => page.scroll(Move::Up),
            (Some(Action::Form(Down)), Some(page)) if count == 1 && !is_long => page.scroll(Move::Down),
            (Some(Action::Form(key @ (Next | Down))), _) if key == Next || !is_long => {
                self.focus = (self.focus + 1) % count
            }
            (Some(Action::Form(key @ (Previous | Up))), _) if key == Previous || !is_long => {
                self.focus = (self.focus + count - 1) % count
            }
            _ => self.entries.get_mut(self.focus)?.input(event),
        }
        None
    }

    fn confirm(&mut self) -> Option<Sequel<S>> {
        let Some(lacking) = self.entries.iter().position(Entry::is_lacking) else {
            let (submit, values) = (self.submit.clone()?, self.values());
            return Some(Box::new(move |state| submit(state, values)));
        };
        if lacking == self.focus {
            self.error = Some(Error::new(msg!(dialog_field_needed, field = self.entries[lacking].label)));
        }
        self.focus = lacking;
        None
    }
}
