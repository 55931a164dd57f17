//! Reads and writes whole sections of a record.

use std::ops::Range;

use super::Document;
use super::fields::Place;
use super::vocabulary::{Key, Part};
use crate::text::Language;

impl Document<'_> {
    /// The main heading of a kind: the first that is nothing but its name, or else the first.
    fn heading_of(&self, part: Part) -> Option<usize> {
        let of_kind = (0..self.headings.len()).filter(|index| self.headings[*index].part == Some(part));
        of_kind.min_by_key(|index| !self.headings[*index].is_stock)
    }

    /// The text of a section, up to any subsection. A template's comments alone count as no text.
    pub fn section(&self, part: Part) -> &str {
        let own = self.heading_of(part).map(|index| self.own_text(index));
        own.filter(|own| !self.masked[own.clone()].trim().is_empty()).map_or("", |own| self.text[own].trim())
    }

    /// Whether a section has its text in subsections, which rewriting it whole would undo.
    pub fn is_subdivided(&self, part: Part) -> bool {
        self.heading_of(part).is_some_and(|index| {
            let inner = self.headings[index + 1..].iter();
            let inner = inner.take_while(|next| next.level > self.headings[index].level).count();
            (1..=inner).any(|step| !self.masked[self.own_text(index + step)].trim().is_empty())
        })
    }

    /// The text with `body` as that section. One that is missing is added in its usual place.
    pub fn with_section(&self, part: Part, body: &str) -> String {
        if let Some(index) = self.heading_of(part) {
            return self.with_block(self.own_text(index), body);
        }
        let later = self.headings.iter().find(|heading| self.is_top(heading) && heading.part > Some(part));
        let at = later.map_or(self.text.len(), |heading| heading.span.start);
        let marks = "#".repeat(self.section_level().max(2));
        let heading = self.vocabulary.heading(part, self.layout_language());
        self.with_block(at..at, &format!("{marks} {heading}\n\n{body}"))
    }

    /// The text with its Mode field set.
    pub fn with_mode(&self, mode: &str) -> String {
        let (span, stated) = match (self.fields(Key::Mode).next(), &self.front_matter) {
            (Some(field), _) if field.place == Place::Section => {
                return self.with_block(field.value.clone(), mode);
            }
            (Some(field), _) => (field.value.clone(), mode.to_owned()),
            (None, Some(inside)) if self.text[..inside.start].contains("+++") => {
                (inside.end..inside.end, format!("mode = \"{mode}\"\n"))
            }
            (None, Some(inside)) => (inside.end..inside.end, format!("mode: {mode}\n")),
            (None, None) => {
                let at = self.headings.first().map_or(self.text.len(), |first| first.span.start);
                let key = self.layout_language().pick("Mode", "モード");
                return self.with_block(at..at, &format!("{key}: {mode}"));
            }
        };
        self.apply(vec![(span, stated)])
    }

    /// Japanese prose is often written under English headings.
    fn layout_language(&self) -> Language {
        Language::of(
            &self.headings.iter().map(|heading| &self.text[heading.text.clone()]).collect::<String>(),
        )
    }

    /// Replaces `span`, with one blank line on either side.
    fn with_block(&self, span: Range<usize>, block: &str) -> String {
        let blocks = [self.text[..span.start].trim_end(), block.trim(), self.text[span.end..].trim_end()];
        blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}
