//! A list to choose from. A long one narrows as the person types.

use std::cell::OnceCell;
use std::fmt::Display;

use crossterm::event::Event;
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32String};
use ratatui::layout::{Constraint, Layout, Rect};

use super::dialog::{self, Hint, Sequel};
use crate::message::msg;
use crate::present::{Doc, Tone, toned};
use crate::text;
use crate::tui::action::{Action, Form, Move};
use crate::tui::widgets::{Canvas, Cursor, Field, Page};

const MOST_ROWS: usize = 18;

pub struct Menu<S> {
    title: String,
    about: Option<Page>,
    items: Vec<Item<S>>,
    /// The items that match, best first.
    shown: Vec<usize>,
    pub search: Option<Field>,
    cursor: Cursor,
    pub(super) on_cancel: Option<Sequel<S>>,
}

struct Item<S> {
    label: String,
    detail: String,
    /// More words that find it, which are not shown. Typing one of them, or its start, puts it first.
    keywords: Vec<String>,
    /// All three as they are matched, once there has been a search.
    folded: OnceCell<(String, Utf32String)>,
    choose: Sequel<S>,
}

impl<S> Item<S> {
    fn folded(&self) -> &(String, Utf32String) {
        self.folded.get_or_init(|| {
            let folded = text::fold(&format!("{} {} {}", self.label, self.detail, self.keywords.join(" ")));
            let for_matcher = folded.as_str().into();
            (folded, for_matcher)
        })
    }
}

impl<S: 'static> Menu<S> {
    pub fn new(title: impl Display) -> Self {
        Self {
            title: title.to_string(),
            about: None,
            items: Vec::new(),
            shown: Vec::new(),
            search: None,
            cursor: Cursor::default(),
            on_cancel: None,
        }
    }

    pub fn searchable(self) -> Self {
        Self { search: Some(Field::default()), ..self }
    }

    pub fn about(self, doc: Doc) -> Self {
        Self { about: Some(Page::new(doc)), ..self }
    }

    pub fn item(
        mut self,
        label: impl Display,
        detail: impl Display,
        choose: impl FnOnce(&mut S) + 'static,
    ) -> Self {
        self.shown.push(self.items.len());
        self.items.push(Item {
            label: label.to_string(),
            detail: detail.to_string(),
            keywords: Vec::new(),
            folded: OnceCell::new(),
            choose: Box::new(choose),
        });
        self
    }

    /// Lets a search find the last item by these words too.
    pub fn with_keywords(mut self, keywords: Vec<String>) -> Self {
        if let Some(item) = self.items.last_mut() {
            item.keywords = keywords;
        }
        self
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn with_cursor_at(mut self, row: usize) -> Self {
        self.cursor.at = row;
        self
    }

    /// What to go back to, where that is not just the pane.
    pub fn on_cancel(self, back: impl FnOnce(&mut S) + 'static) -> Self {
        Self { on_cancel: Some(Box::new(back)), ..self }
    }

    pub fn is_searchable(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        let keys: [Action; 3] = match self.search {
            Some(_) => [Form::Confirm.into(), Form::Cancel.into(), Form::Down.into()],
            None => [Move::Open.into(), Move::Back.into(), Move::Down.into()],
        };
        let words = [msg!(dialog_hint_choose), msg!(dialog_hint_close), msg!(dialog_hint_next)];
        let mut hints: Vec<Hint> = keys.into_iter().zip(words.map(Some)).collect();
        if self.search.is_none() && self.about.as_ref().is_some_and(Page::overflows) {
            hints.push((Move::PageDown.into(), Some(msg!(dialog_hint_scroll))));
        }
        hints
    }

    fn narrow(&mut self, typed: &str) {
        let typed = typed.trim();
        let folded = text::fold(typed);
        let pattern = Pattern::new(&folded, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
        let mut matcher = Matcher::new(Config::DEFAULT);
        // The letters of a word are strewn over most sentences, so such a match is a last resort.
        let has_words = |item: &Item<S>| folded.split_whitespace().all(|word| item.folded().0.contains(word));
        let needs_words = self.items.iter().any(has_words);
        let mut score = |item: &Item<S>| {
            if needs_words && !has_words(item) {
                return None;
            }
            pattern.score(item.folded().1.slice(..), &mut matcher)
        };
        let mut scored: Vec<_> = self
            .items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| {
                // Items that are named keep their order: first those named in full, then those begun.
                let rank = if item.keywords.iter().any(|keyword| keyword == typed) {
                    u32::MAX
                } else if !typed.is_empty() && item.keywords.iter().any(|keyword| keyword.starts_with(typed))
                {
                    u32::MAX - 1
                } else {
                    score(item)?
                };
                Some((std::cmp::Reverse(rank), index))
            })
            .collect();
        scored.sort_unstable();
        self.shown = scored.into_iter().map(|(_, index)| index).collect();
        self.cursor = Cursor::default();
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_top: bool) {
        let width = dialog::width(area, 88);
        let about_rows =
            self.about.as_mut().map_or(0, |page| page.height_at(canvas, width.saturating_sub(4)) + 1);
        let search_rows = u16::from(self.search.is_some());
        let rows = self.items.len().clamp(1, MOST_ROWS) as u16;
        let is_cut = |item: &Item<S>| text::width(&item.label) + text::width(&item.detail) + 6 > width.into();
        // Where a row cannot hold its detail, the selected one's is given whole below the list.
        let foot_rows = if self.search.is_none() && self.items.iter().any(is_cut) { 3 } else { 0 };
        let inside =
            canvas.popup(area, (width, about_rows + search_rows + rows + foot_rows + 2), &self.title);
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(about_rows.min(1)),
            Constraint::Length(search_rows),
            Constraint::Length(rows),
            Constraint::Length(foot_rows),
        ];
        let [about, rule, search, list, foot] = Layout::vertical(heights).areas(inside);
        self.about.iter_mut().for_each(|page| page.draw(canvas, about));
        canvas.doc(rule, Doc::default().rule());
        if let Some(field) = &mut self.search {
            field.draw_after("› ", canvas, search, is_top);
        }
        if foot_rows > 0
            && let Some(selected) = self.shown.get(self.cursor.at)
        {
            canvas.doc(foot, Doc::default().rule().text(&self.items[*selected].detail));
        }
        if self.shown.is_empty() {
            canvas.row(list, [toned(Tone::Muted, msg!(dialog_nothing_matches))]);
        }
        self.cursor.draw(canvas, list, (self.shown.len(), 1), true, |canvas, row, index, is_selected| {
            let Item { label, detail, .. } = &self.items[self.shown[index]];
            let keep = text::width(label).min(usize::from(row.width) * 2 / 3) as u16;
            canvas.row_between(
                row,
                [toned(Tone::of_row(is_selected), label)],
                vec![toned(Tone::Muted, detail)],
                keep + 1,
            );
        });
    }

    /// Takes a key. Once it gives what was chosen, the menu is to be closed.
    pub fn input(&mut self, event: &Event, action: Option<Action>) -> Option<Sequel<S>> {
        let motion = match action {
            Some(Action::Move(motion)) => motion,
            Some(Action::Form(Form::Confirm | Form::Submit)) => Move::Open,
            Some(Action::Form(Form::Up | Form::Previous)) => Move::Up,
            Some(Action::Form(Form::Down | Form::Next)) => Move::Down,
            _ => {
                let field = self.search.as_mut()?;
                let typed = field.input(event).then(|| field.value())?;
                self.narrow(&typed);
                return None;
            }
        };
        match (motion, self.shown.get(self.cursor.at), &mut self.about) {
            (Move::Open, Some(&index), _) => return Some(self.items.swap_remove(index).choose),
            (Move::PageUp | Move::PageDown, _, Some(page)) => page.scroll(motion),
            _ => self.cursor.go(motion, self.shown.len()),
        }
        None
    }
}
