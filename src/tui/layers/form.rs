//! A dialog with fields. It stays open, with all that was typed, until its work has succeeded.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Layout, Rect};

use super::{Choose, Hint, Layer, dialog_width};
use crate::error::{Error, Result};
use crate::tui::action::{self, Action, Move};
use crate::tui::data;
use crate::tui::jobs::{Then, Work};
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Doc, Field, Page, Spot, toned};
use crate::{disk, text};

const LONG_ROWS: u16 = 5;
const UNSENT: &str = "unsent.json";

type Submit = Rc<dyn Fn(&mut App, Vec<String>)>;

pub struct Form {
    pub id: u64,
    title: String,
    /// What confirming does, in a word.
    verb: &'static str,
    about: Option<Page>,
    entries: Vec<Entry>,
    focus: usize,
    error: Option<Error>,
    is_busy: bool,
    submit: Option<Submit>,
    pub(super) on_cancel: Option<Choose>,
}

struct Entry {
    label: &'static str,
    input: Input,
    is_required: bool,
}

enum Input {
    Text(Box<Field>),
    /// Nothing is chosen until the person chooses.
    Choice(Vec<String>, Option<usize>),
}

impl From<Form> for Layer {
    fn from(form: Form) -> Self {
        Self::Form(form.into())
    }
}

impl Entry {
    fn value(&self) -> String {
        match &self.input {
            Input::Text(field) => field.value(),
            Input::Choice(options, chosen) => chosen.map(|index| options[index].clone()).unwrap_or_default(),
        }
    }

    fn is_long(&self) -> bool {
        matches!(&self.input, Input::Text(field) if field.is_long)
    }
}

impl Form {
    pub fn new(title: impl Into<String>, verb: &'static str) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let id = OPENED.fetch_add(1, Ordering::Relaxed);
        Self {
            id,
            title: title.into(),
            verb,
            about: None,
            entries: Vec::new(),
            focus: 0,
            error: None,
            is_busy: false,
            submit: None,
            on_cancel: None,
        }
    }

    /// A text to read above the fields.
    pub fn about(self, doc: Doc) -> Self {
        Self { about: Some(Page::new(doc)), ..self }
    }

    pub fn line(self, label: &'static str, value: &str) -> Self {
        self.with(label, Input::Text(Field::line(value).into()))
    }

    pub fn long(self, label: &'static str, value: &str) -> Self {
        self.with(label, Input::Text(Field::long(value).into()))
    }

    pub fn choice(
        self,
        label: &'static str,
        options: impl IntoIterator<Item = impl ToString>,
        chosen: Option<usize>,
    ) -> Self {
        self.with(
            label,
            Input::Choice(options.into_iter().map(|option| option.to_string()).collect(), chosen),
        )
    }

    fn with(mut self, label: &'static str, input: Input) -> Self {
        self.entries.push(Entry { label, input, is_required: false });
        self
    }

    /// Confirming leads to the last field while it is empty.
    pub fn required(mut self) -> Self {
        self.entries.last_mut().into_iter().for_each(|entry| entry.is_required = true);
        self
    }

    /// Shown in the last field while it is empty.
    pub fn prompt(mut self, prompt: &str) -> Self {
        if let Some(Entry { input: Input::Text(field), .. }) = self.entries.last_mut() {
            field.prompt = prompt.to_owned();
        }
        self
    }

    pub fn error(self, error: Option<Error>) -> Self {
        Self { error, ..self }
    }

    /// `submit` gets the values in the order of the fields, and empty ones after them.
    pub fn on_submit<const COUNT: usize>(self, submit: impl Fn(&mut App, [String; COUNT]) + 'static) -> Self {
        let spread = move |app: &mut App, values: Vec<String>| {
            let mut values = values.into_iter();
            submit(app, std::array::from_fn(|_| values.next().unwrap_or_default()));
        };
        Self { submit: Some(Rc::new(spread)), ..self }
    }

    /// What to go back to, where that is not just the pane.
    pub fn on_cancel(self, back: impl FnOnce(&mut App) + 'static) -> Self {
        Self { on_cancel: Some(Box::new(back)), ..self }
    }

    /// Brings back what was in this dialog when the line last dropped.
    pub(super) fn recover(&mut self, app: &App) {
        let file = app.workspace.state_file(UNSENT);
        let mut unsent = read_unsent(app);
        let Some(values) = unsent.remove(&self.title) else { return };
        for (entry, value) in self.entries.iter_mut().zip(values) {
            if let Input::Text(field) = &mut entry.input {
                field.area.clear();
                field.paste(&value);
            }
        }
        let _ = serde_json::to_vec(&unsent).map(|json| disk::write_private(&file, &json));
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        use action::Form::*;
        let entry = self.entries.get(self.focus);
        let confirm = if entry.is_some_and(Entry::is_long) { Submit } else { Confirm };
        let mut hints = vec![(confirm.into(), Some(self.verb)), (Cancel.into(), None)];
        hints.extend((self.entries.len() > 1).then_some((Next.into(), None)));
        hints.extend(
            entry
                .filter(|entry| matches!(entry.input, Input::Choice(..)))
                .map(|_| (Move::Right.into(), Some("choose"))),
        );
        hints.extend(self.about.as_ref().filter(|page| page.overflows()).map(|_| (PageDown.into(), None)));
        hints
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_top: bool) {
        let width = dialog_width(area, 100);
        let room = width.saturating_sub(4);
        let status = match &self.error {
            _ if self.is_busy => Doc::of(toned(Tone::Muted, "Working…")),
            Some(error) => Doc::of(toned(Tone::Alarm, error.to_string())),
            None => Doc::default(),
        };
        let status_rows = (status.lay_out(room.into(), &canvas.look.theme).len() as u16).min(area.height / 2);
        let long_count = self.entries.iter().filter(|entry| entry.is_long()).count().max(1) as u16;
        let long_rows = (area.height.saturating_sub(self.entries.len() as u16 + status_rows + 4)
            / long_count)
            .clamp(1, LONG_ROWS);
        let heights: Vec<u16> =
            self.entries.iter().map(|entry| if entry.is_long() { long_rows } else { 1 }).collect();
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
            self.entries.iter().map(|entry| text::width(entry.label)).max().unwrap_or(0) as u16 + 4;
        let (rows, count) = (Layout::vertical(heights).split(fields), self.entries.len());
        for (index, (entry, row)) in self.entries.iter_mut().zip(rows.iter()).enumerate() {
            let is_focused = index == self.focus;
            canvas
                .spots
                .note(*row, Spot::Key(action::Form::Next.into(), (index + count - self.focus) % count));
            let [label, value] =
                Layout::horizontal([Constraint::Length(label_width), Constraint::Fill(1)]).areas(*row);
            canvas.row(
                label,
                [if is_focused {
                    toned(Tone::Selected, format!("› {}", entry.label))
                } else {
                    toned(Tone::Muted, format!("  {}", entry.label))
                }],
            );
            match &mut entry.input {
                Input::Text(field) => field.draw(canvas, value, is_focused && is_top),
                Input::Choice(options, chosen) => {
                    let shown = chosen.map_or_else(
                        || toned(Tone::Muted, options.join(", ")),
                        |index| options[index].as_str().into(),
                    );
                    canvas.row(value, [toned(Tone::Muted, "‹ "), shown, toned(Tone::Muted, " ›")]);
                }
            }
        }
    }
}

pub(super) fn input(app: &mut App, event: &Event, action: Option<Action>) {
    use action::Form::*;
    let Some(Layer::Form(form)) =
        app.layers.last_mut().filter(|layer| matches!(layer, Layer::Form(form) if !form.is_busy))
    else {
        return;
    };
    let count = form.entries.len().max(1);
    let is_long = form.entries.get(form.focus).is_some_and(Entry::is_long);
    match (action, &mut form.about) {
        (Some(Action::Form(key @ (Confirm | Submit))), _) if key == Submit || !is_long => {
            match form.entries.iter().position(|entry| entry.is_required && entry.value().trim().is_empty()) {
                Some(empty) if empty == form.focus => {
                    form.error = Some(Error::new(format!("{} is needed.", form.entries[empty].label)))
                }
                Some(empty) => form.focus = empty,
                None => {
                    let (values, submit) =
                        (form.entries.iter().map(Entry::value).collect(), form.submit.clone());
                    submit.inspect(|submit| submit(app, values));
                }
            }
        }
        (Some(Action::Form(PageUp)), Some(page)) => page.scroll(Move::PageUp),
        (Some(Action::Form(PageDown)), Some(page)) => page.scroll(Move::PageDown),
        (Some(Action::Form(Up)), Some(page)) if count == 1 && !is_long => page.scroll(Move::Up),
        (Some(Action::Form(Down)), Some(page)) if count == 1 && !is_long => page.scroll(Move::Down),
        (Some(Action::Form(key @ (Next | Down))), _) if key == Next || !is_long => {
            form.focus = (form.focus + 1) % count
        }
        (Some(Action::Form(key @ (Previous | Up))), _) if key == Previous || !is_long => {
            form.focus = (form.focus + count - 1) % count
        }
        _ => match form.entries.get_mut(form.focus).map(|entry| &mut entry.input) {
            Some(Input::Text(field)) => drop(field.input(event)),
            Some(Input::Choice(options, chosen)) if !options.is_empty() => {
                let after = chosen.map_or(0, |index| index + 1);
                let mut onwards = (after..after + options.len()).map(|index| index % options.len());
                *chosen = match event.as_key_event().map(|key| key.code) {
                    Some(KeyCode::Right | KeyCode::Char(' ' | 'l')) => onwards.next(),
                    Some(KeyCode::Left | KeyCode::Char('h')) => {
                        Some((chosen.unwrap_or(0) + options.len() - 1) % options.len())
                    }
                    Some(KeyCode::Char(letter)) => {
                        onwards.find(|index| options[*index].starts_with(letter)).or(*chosen)
                    }
                    _ => *chosen,
                };
            }
            _ => {}
        },
    }
}

impl App {
    /// Does the top form's work as a quick write to the store.
    pub fn submit<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<T>) {
        let answer = self.answer(then);
        self.quick(work, |app: &mut App, outcome| {
            answer(app, outcome);
            data::store_changed(app);
        });
    }

    /// Makes the top form wait. What this gives closes the form on success, and shows a failure in it.
    pub fn answer<T, F: Then<T>>(&mut self, then: F) -> impl Then<Result<T>> + use<T, F> {
        let id = self.make_busy();
        move |app: &mut App, outcome| match (outcome, app.form(id)) {
            (Ok(value), _) => {
                app.close_form(id);
                then(app, value);
            }
            (Err(error), Some(form)) => (form.error, form.is_busy) = (Some(error), false),
            (Err(error), None) => app.fail(&error),
        }
    }

    /// Gives the id of the top form, if that is the top layer.
    pub fn make_busy(&mut self) -> Option<u64> {
        let Some(Layer::Form(form)) = self.layers.last_mut() else { return None };
        form.is_busy = true;
        Some(form.id)
    }

    fn form(&mut self, id: Option<u64>) -> Option<&mut Form> {
        self.layers.iter_mut().find_map(|layer| match layer {
            Layer::Form(form) if Some(form.id) == id => Some(&mut **form),
            _ => None,
        })
    }

    pub fn close_form(&mut self, id: Option<u64>) {
        self.layers.retain(|layer| !matches!(layer, Layer::Form(form) if Some(form.id) == id));
    }
}

/// Keeps what is typed in open dialogs, for when gavel is ended from outside.
pub fn keep_unsent(app: &App) {
    let mut unsent = read_unsent(app);
    let known = unsent.len();
    for layer in &app.layers {
        match layer {
            Layer::Form(form) if !form.is_busy => {
                drop(unsent.insert(form.title.clone(), form.entries.iter().map(Entry::value).collect()))
            }
            Layer::Editor(editor) => editor.keep(&app.workspace),
            _ => {}
        }
    }
    if let Some(Err(error)) = serde_json::to_vec(&unsent)
        .ok()
        .filter(|_| known + unsent.len() > 0)
        .map(|json| disk::write_private(&app.workspace.state_file(UNSENT), &json))
    {
        tracing::warn!(%error, "typed text was not kept");
    }
}

fn read_unsent(app: &App) -> BTreeMap<String, Vec<String>> {
    disk::read(&app.workspace.state_file(UNSENT))
        .ok()
        .and_then(|json| serde_json::from_slice(&json).ok())
        .unwrap_or_default()
}
