//! A frame with the user's look, and the few ways in which things are put on it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use std::fmt::Display;

use super::spots::{Spot, Spots};
use crate::message::msg;
use crate::present::{Doc, Span, Tone, joined, slice, toned, width_of};
use crate::text;
use crate::tui::action::Action;
use crate::tui::look::Look;

pub struct Canvas<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub look: &'a Look,
    pub spots: &'a mut Spots,
}

impl Canvas<'_, '_> {
    /// One line at the top of `area`, cut to fit.
    pub fn row(&mut self, area: Rect, spans: impl IntoIterator<Item = Span>) {
        let mut room = usize::from(area.width);
        let cut = spans.into_iter().map(|span| {
            let text = text::truncate(&span.text.replace('\n', " "), room).into_owned();
            room = room.saturating_sub(text::width(&span.text));
            Span { text, ..span }
        });
        let line = self.look.theme.line(cut.collect());
        self.frame.render_widget(line, Rect { height: area.height.min(1), ..area });
    }

    /// A line of things that can be clicked, each in place of the key of its action.
    pub fn buttons(&mut self, mut area: Rect, buttons: impl IntoIterator<Item = (Vec<Span>, Action)>) {
        for (spans, action) in buttons {
            let width = width_of(&spans).min(area.width.into()) as u16;
            self.spots.note(Rect { width, ..area }, Spot::Key(action, 1));
            self.row(area, spans);
            area = Rect { x: area.x + width, width: area.width - width, ..area };
        }
    }

    /// A text wrapped into `area`, and cut at the end of its last line. Gives the lines that it took.
    pub fn rows(&mut self, area: Rect, spans: Vec<Span>) -> u16 {
        let whole = joined(&spans);
        let lines = text::breaks(&whole, area.width.into());
        for (row, line) in area.rows().zip(&lines) {
            let end = if row.bottom() == area.bottom() { whole.len() } else { line.end };
            self.row(row, slice(&spans, line.start..end));
        }
        area.height.min(lines.len() as u16)
    }

    /// A line with `right` at its far end, where that leaves `left` at least `keep` cells.
    pub fn row_between(
        &mut self,
        area: Rect,
        left: impl IntoIterator<Item = Span>,
        right: Vec<Span>,
        keep: u16,
    ) {
        let start = self.row_end(area, right, keep);
        self.row(start, left);
    }

    /// Draws `spans` at the far end of a line, where that leaves at least `keep` cells, and gives what is left.
    pub fn row_end(&mut self, area: Rect, spans: Vec<Span>, keep: u16) -> Rect {
        let wanted = width_of(&spans).min(area.width.saturating_sub(keep + 1).into()) as u16;
        let [start, end] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(wanted)])
            .spacing(u16::from(wanted > 0))
            .areas(area);
        self.row(end, spans);
        start
    }

    /// Draws a box with a title, and gives the room inside it.
    pub fn panel(&mut self, area: Rect, title: impl Display, is_focused: bool) -> Rect {
        let inside = self.frame_only(area, title, is_focused);
        Block::new().padding(Padding::horizontal(1)).inner(inside)
    }

    /// As [`Self::panel`], for a list, whose rows have a margin of their own.
    pub fn frame_only(&mut self, area: Rect, title: impl Display, is_focused: bool) -> Rect {
        let theme = &self.look.theme;
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme[if is_focused { Tone::Accent } else { Tone::Border }]);
        let inside = block.inner(area);
        self.frame.render_widget(block, area);
        let title = title.to_string();
        if !title.is_empty() && area.width > 6 {
            let title = format!(" {} ", text::truncate(&text::one_line(&title), usize::from(area.width - 4)));
            let place =
                Rect { x: area.x + 1, width: text::width(&title) as u16, height: area.height.min(1), ..area }
                    .intersection(area);
            self.clear(place);
            self.row(place, [toned(Tone::Heading, title)]);
        }
        inside
    }

    /// A line with a title across a focused panel, from border to border. `row` is inside the panel.
    pub fn divider(&mut self, row: Rect, title: impl Display) {
        let whole = Rect { x: row.x.saturating_sub(1), width: row.width + 2, ..row };
        self.row(whole, [toned(Tone::Accent, format!("├{}┤", "─".repeat(row.width.into())))]);
        let title = toned(Tone::Heading, format!(" {title} "));
        let place = Rect { width: row.width.min(text::width(&title.text) as u16), ..row };
        self.clear(place);
        self.row(place, [title]);
    }

    /// Says on the bottom border of a panel where the cursor is in a list that does not fit.
    pub fn position(&mut self, panel: Rect, index: usize, count: usize) {
        let words = format!(" {} ", msg!(board_position, at = index + 1, count));
        let width = text::width(&words) as u16;
        if panel.width >= width + 4 && panel.height > 1 {
            let place = Rect::new(panel.right() - width - 2, panel.bottom() - 1, width, 1);
            self.clear(place);
            self.row(place, [toned(Tone::Muted, words)]);
        }
    }

    /// Marks a row that is drawn as the selected one: a bar across its first line, and a sign in its margin.
    pub fn select(&mut self, row: Rect) {
        let theme = &self.look.theme;
        let selected = theme[Tone::Selected];
        let bar = if selected.bg.is_some() { selected } else { selected.add_modifier(Modifier::REVERSED) };
        let bar = theme[Tone::Plain].patch(bar).remove_modifier(Modifier::DIM);
        let bar = bar.fg(bar.fg.unwrap_or_default());
        let after_margin =
            Rect { x: row.x + 1, width: row.width.saturating_sub(1), height: row.height.min(1), ..row };
        self.frame.buffer_mut().set_style(after_margin, bar);
        row.rows().for_each(|line| self.row(line, [toned(Tone::Selected, "▌")]));
    }

    /// A box in the middle of the screen, over whatever is there.
    pub fn popup(&mut self, area: Rect, (width, height): (u16, u16), title: impl Display) -> Rect {
        let place = area.centered(Constraint::Length(width), Constraint::Length(height));
        // A wide character just left of the box would spill onto its border.
        for y in place.top()..place.bottom() {
            if place.x > 0
                && let Some(cell) = self.frame.buffer_mut().cell_mut((place.x - 1, y))
                && text::width(cell.symbol()) > 1
            {
                cell.set_symbol(" ");
            }
        }
        self.clear(place);
        self.panel(place, title, true)
    }

    /// Pushes what is drawn into the background.
    pub fn fade(&mut self, area: Rect) {
        self.spots.forget();
        let style = Style::reset().patch(self.look.theme[Tone::Plain]).patch(self.look.theme[Tone::Border]);
        self.frame.buffer_mut().set_style(area, style);
    }

    pub fn clear(&mut self, area: Rect) {
        self.frame.render_widget(Clear, area);
        self.frame.buffer_mut().set_style(area, self.look.theme[Tone::Plain]);
    }

    pub fn height_of(&self, doc: &Doc, width: u16) -> u16 {
        doc.lay_out(width.into()).len().try_into().unwrap_or(u16::MAX)
    }

    pub fn doc(&mut self, area: Rect, doc: &Doc) {
        let lines = self.look.theme.lines(doc, area.width);
        area.rows().zip(lines).for_each(|(row, line)| self.frame.render_widget(line, row));
    }

    /// As much of the end of a document as fits.
    pub fn tail(&mut self, area: Rect, doc: &Doc) {
        let lines = self.look.theme.lines(doc, area.width);
        let hidden = lines.len().saturating_sub(area.height.into());
        area.rows().zip(&lines[hidden..]).for_each(|(row, line)| self.frame.render_widget(line, row));
    }

    /// What something is for, and which keys start.
    pub fn invitation(&self, purpose: impl Display, starts: &[Action]) -> Doc {
        let mut doc = Doc::of(purpose);
        let keys = starts.iter().filter_map(|action| {
            Some(vec![toned(Tone::Key, self.look.keymap.label(*action)), action.spec()?.about().into()])
        });
        if !starts.is_empty() {
            doc.gap().table(false, keys);
        }
        doc
    }

    /// A panel that says why there is nothing in it, and which keys help.
    pub fn empty(&mut self, area: Rect, title: impl Display, purpose: impl Display, starts: &[Action]) {
        let doc = self.invitation(purpose, starts);
        let inside = self.panel(area, title, false);
        let width = inside.width.min(64);
        let height = self.height_of(&doc, width);
        self.doc(inside.centered(Constraint::Length(width), Constraint::Length(height)), &doc);
    }
}

/// One of a row of tabs. The brackets say what the colour does.
pub fn tab(label: impl Display, is_current: bool) -> Span {
    if is_current {
        toned(Tone::Selected, format!("[{label}]"))
    } else {
        toned(Tone::Muted, format!(" {label} "))
    }
}

/// A list and its detail: side by side where there is room, and else one above the other.
pub fn beside_list(area: Rect, list_percent: u16, rows: usize) -> [Rect; 2] {
    if area.width >= 110 {
        Layout::horizontal([Constraint::Percentage(list_percent), Constraint::Fill(1)]).areas(area)
    } else {
        above(area, rows)
    }
}

/// A list over its detail. It takes the rows that it needs, up to about two thirds of the room.
pub fn above(area: Rect, rows: usize) -> [Rect; 2] {
    let height = (rows + 2).min(usize::from(area.height) * 5 / 8) as u16;
    Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area)
}

/// Whether a panel's border has room for the whole of its title.
pub fn title_fits(panel: Rect, title: &str) -> bool {
    text::width(title) + 4 <= panel.width.into()
}

/// Which of `count` columns to show when `room` of them fit, so that `current` is among them.
pub fn window(count: usize, room: usize, current: usize) -> std::ops::Range<usize> {
    let room = room.clamp(1, count.max(1));
    let first = (current + 1).saturating_sub(room);
    first.min(count)..(first + room).min(count)
}
