//! A document that scrolls.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::doc::{Doc, toned};
use super::spots::Spot;
use crate::tui::action::Move;
use crate::tui::look::{Theme, Tone};

#[derive(Default)]
pub struct Page {
    doc: Arc<Doc>,
    /// The lines, and the width and theme that they were laid out for.
    laid_out: Option<((u16, Theme), Vec<Line<'static>>)>,
    top: usize,
    height: usize,
    /// The first line that was last drawn, which scrolling starts from.
    drawn_top: usize,
    is_scrolled: bool,
}

impl Page {
    pub fn new(doc: Doc) -> Self {
        Self { doc: doc.into(), ..Self::default() }
    }

    /// Changes the text, and keeps the place.
    pub fn set(&mut self, doc: Doc) {
        if doc != *self.doc {
            (self.doc, self.laid_out) = (doc.into(), None);
        }
    }

    /// Draws a text that is still growing. It stays at the end until the person scrolls back.
    pub fn stream(&mut self, doc: Doc, canvas: &mut Canvas<'_, '_>, area: Rect) {
        self.set(doc);
        if !self.is_scrolled {
            self.top = usize::MAX;
        }
        self.draw(canvas, area);
        self.is_scrolled &= self.top + self.height < self.lines(canvas, area.width).len();
        if !self.is_scrolled {
            self.top = 0;
        }
    }

    /// Whether some of it was out of view when it was last drawn.
    pub fn overflows(&self) -> bool {
        self.laid_out.as_ref().is_some_and(|(_, lines)| lines.len() > self.height)
    }

    /// Whether the person has moved in it.
    pub fn is_scrolled(&self) -> bool {
        self.is_scrolled
    }

    pub fn scroll(&mut self, motion: Move) {
        let page = self.height.saturating_sub(2).max(1);
        if !self.is_scrolled {
            self.top = self.drawn_top;
        }
        self.top = match motion {
            Move::Up => self.top.saturating_sub(1),
            Move::Down => self.top.saturating_add(1),
            Move::PageUp => self.top.saturating_sub(page),
            Move::PageDown => self.top.saturating_add(page),
            Move::First => 0,
            Move::Last => usize::MAX,
            _ => return,
        };
        self.is_scrolled = true;
    }

    pub fn height_at(&mut self, canvas: &Canvas<'_, '_>, width: u16) -> u16 {
        self.lines(canvas, width).len().min(1000) as u16
    }

    fn lines(&mut self, canvas: &Canvas<'_, '_>, width: u16) -> &[Line<'static>] {
        let theme = &canvas.look.theme;
        self.laid_out.take_if(|(known, _)| (known.0, &known.1) != (width, theme));
        &self
            .laid_out
            .get_or_insert_with(|| ((width, theme.clone()), self.doc.lay_out(width.into(), theme)))
            .1
    }

    /// `area` is the inside of a panel. The thumb of a scroll bar is drawn on that panel's border.
    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        canvas.spots.take_turns(area).into_iter().for_each(|motion| self.scroll(motion));
        canvas.spots.note(area, Spot::Page(self.doc.clone()));
        let (count, height) = (self.lines(canvas, area.width).len(), usize::from(area.height));
        let last = count.saturating_sub(height);
        self.top = self.top.min(last);
        (self.height, self.drawn_top) = (height, self.top);
        let top = self.top;
        for (row, line) in area.rows().zip(&self.lines(canvas, area.width)[top..]) {
            canvas.frame.render_widget(line, row);
        }
        if last > 0 && !area.is_empty() {
            let length = (height * height / count).max(1);
            let thumb = Rect::new(
                area.right() + 1,
                area.y + (top * (height - length) / last) as u16,
                1,
                length as u16,
            );
            thumb
                .intersection(canvas.frame.area())
                .rows()
                .for_each(|row| canvas.row(row, [toned(Tone::Accent, "┃")]));
        }
    }
}
