//! A template's comments and guidance, which are for the writer and not for the record.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::page::{Page, Role, Section};
use super::{Exemplar, Layout};
use crate::adr::document::Document;
use crate::adr::markup::{Kind, Markup};
use crate::adr::outline::{CODE, lines, span_of, whole_lines};
use crate::adr::vocabulary::Part;
use crate::text::{self, pattern};

/// A shorter line, such as "None.", may well be an author's own.
const SHORTEST_GUIDANCE: usize = 16;

/// A comment that a tool reads.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^\W*(?i-u:markdownlint|prettier|vale |cspell|spell-?checker|textlint|lint |toc\b|spdx|copyright|mdformat)",
    )
});

impl Layout<'_> {
    /// A record's placeholders, and the first line of each section that says only what the team's template says.
    pub fn leftovers(&self, document: &Document<'_>) -> Vec<Range<usize>> {
        let mut found = document.placeholders();
        for (index, heading) in document.headings.iter().enumerate() {
            let zone = document.own_text(index);
            let has_subsections =
                document.headings.get(index + 1).is_some_and(|next| next.level > heading.level);
            if !has_subsections && !found.iter().any(|placeholder| zone.contains(&placeholder.start)) {
                found.extend(self.guidance_in(document, zone));
            }
        }
        found
    }

    /// The place and the name of each section that the layout asks for, and that has only comments or nothing.
    /// With them comes whether every decided record has it. The decision is not among them, since a rule of its own finds that.
    pub fn empty_required(&self, document: &Document<'_>) -> Vec<(usize, String, bool)> {
        let page = Page::of(document, self.phrasebook);
        let leftovers = self.leftovers(document);
        let is_empty = |section: &Section| {
            self.is_unwritten(document, section)
                && !leftovers.iter().any(|left| section.span.contains(&left.start))
        };
        let mut found = Vec::new();
        let mut at = 0;
        while let Some(section) = page.sections.get(at) {
            let inside = page.inside(at);
            at += 1;
            if section.role != Role::Main(Part::Decision)
                && self.requires(section)
                && is_empty(section)
                && inside.iter().all(is_empty)
            {
                let is_needed = self.slot_of(section).is_some_and(|slot| !slot.is_dispensable);
                found.push((section.span.start, section.name.clone(), is_needed));
                at += inside.len();
            }
        }
        found
    }

    /// Whether a section of this kind has only comments, or the template's guidance.
    pub fn has_left_unwritten(&self, document: &Document<'_>, part: Part) -> bool {
        let page = Page::of(document, self.phrasebook);
        let Some(at) = page.position(Role::Main(part)) else { return false };
        let is_its_own = |inner: &&Section| inner.role == Role::Other;
        std::iter::once(&page.sections[at])
            .chain(page.inside(at).iter().filter(is_its_own))
            .all(|section| self.is_unwritten(document, section))
    }

    /// The first line of `zone`, if every line there is the template's guidance.
    fn guidance_in(&self, document: &Document<'_>, zone: Range<usize>) -> Option<Range<usize>> {
        if self.kind != Exemplar::TeamsTemplate {
            return None;
        }
        let written = || {
            lines(&document.masked, zone.clone()).map(|(_, line)| line.trim()).filter(|line| !line.is_empty())
        };
        let is_guidance = |line: &str| {
            let mut slots = self.slots.iter().filter(|slot| !slot.fixed.contains(line));
            slots.any(|slot| slot.guidance.lines().any(|guidance| guidance.trim() == line))
        };
        if !written().all(is_guidance) {
            return None;
        }
        written()
            .find(|line| text::width(line) >= SHORTEST_GUIDANCE)
            .map(|line| span_of(&document.masked, line))
    }

    /// Whether a section of `document` has only comments, or the template's guidance.
    pub(super) fn is_unwritten(&self, document: &Document<'_>, section: &Section) -> bool {
        let zone = section.span.end - section.body.len().min(section.span.len())..section.span.end;
        let is_all_comment = || {
            let in_comments: usize = comments(document)
                .iter()
                .filter(|comment| zone.contains(&comment.start))
                .map(|comment| visible(&document.text[comment.clone()]))
                .sum();
            in_comments == visible(&section.body)
        };
        section.role != Role::Metadata
            && (self.guidance_in(document, zone.clone()).is_some() || is_all_comment())
    }

    /// Whether one of the exemplar's comments is part of a record: the others have it too, or a tool reads it.
    pub(super) fn keeps_comment(&self, comment: &str) -> bool {
        // A section that is still unwritten has its comment in any case, and so shows nothing.
        let is_left_unwritten = |record: &Document<'_>| {
            Page::of(record, self.phrasebook).sections.iter().any(|section| {
                section.role != Role::Metadata && section.text() == comment && !DIRECTIVE.is_match(comment)
            })
        };
        let is_usual = self.do_most(|record| record.text.contains(comment) && !is_left_unwritten(record));
        is_usual.unwrap_or_else(|| DIRECTIVE.is_match(comment))
    }
}

fn visible(text: &str) -> usize {
    text.chars().filter(|c| !c.is_whitespace()).count()
}

/// Where a text has comments.
pub(super) fn comments(document: &Document<'_>) -> Vec<Range<usize>> {
    if document.markup != Markup::Markdown {
        let blocks = document.blocks.iter().filter(|block| matches!(block.kind, Kind::Comment(_)));
        return blocks.map(|block| block.span.clone()).collect();
    }
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in document.text.match_indices("<!--") {
        // The mask blanks out code too, and marks the line that opens it.
        let fences_above =
            document.text[..at].lines().filter(|line| line.trim_start().starts_with("```")).count();
        let is_hidden = document.masked[at..].starts_with(' ') && fences_above % 2 == 0;
        let is_inside_another = found.last().is_some_and(|last| last.contains(&at));
        if let Some(length) = document.text[at..].find("-->").filter(|_| is_hidden && !is_inside_another) {
            found.push(at..at + length + "-->".len());
        }
        if found.len() == 200 {
            break;
        }
    }
    found
}

/// The text without the comments that are notes on a line, such as `## Links <!-- optional -->`.
pub(super) fn without_line_comments(document: &Document<'_>) -> String {
    let text = document.text;
    let on_a_line = comments(document).into_iter().filter_map(|comment| {
        let line = whole_lines(text, comment.start..comment.start);
        let beside = document.masked[line.clone()].trim();
        if beside.is_empty() || beside.contains(CODE) {
            return None;
        }
        Some(match text[line.start..comment.start].trim_end().len() {
            0 => comment.start..text.len() - text[comment.end..].trim_start_matches(' ').len(),
            before => line.start + before..comment.end,
        })
    });
    let in_front_matter = document.entries().into_iter().filter_map(|entry| {
        let after = document.masked[span_of(&document.masked, entry.value).end..].lines().next()?;
        let comment = after.trim_start_matches(['"', '\'']);
        comment.trim_start().starts_with('#').then(|| span_of(&document.masked, comment))
    });
    document.apply(on_a_line.chain(in_front_matter).map(|span| (span, String::new())).collect())
}
