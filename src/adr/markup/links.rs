//! The links in AsciiDoc and reStructuredText, and the several ways to write one to another page.

use std::ops::Range;

use super::syntax::{Block, Inline, Style};
use super::{Markup, escape};
use crate::adr::defects::Link;
use crate::adr::document::Document;
use crate::adr::name::Name;
use crate::adr::outline::lines;
use crate::adr::reference::local_path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkSyntax {
    /// `xref:` or `:doc:`, which a site builder resolves.
    Page,
    /// `link:` or `` `text <path>`__ ``, which work wherever the files are shown as they are.
    File,
    /// AsciiDoc's `<<path#,text>>`.
    Angled,
    /// `<<anchor,text>>` or `:ref:`, to the anchor above the other record's title.
    Anchor,
}

impl LinkSyntax {
    pub const ALL: [Self; 4] = [Self::Page, Self::File, Self::Angled, Self::Anchor];

    /// `None` where the usual link of the markup serves.
    pub fn write(self, markup: Markup, label: &str, target: &str, anchor: Option<&str>) -> Option<String> {
        let anchor = anchor.filter(|anchor| Name::of(anchor).number.is_some() || label.contains("ADR"));
        let in_brackets = escape::asciidoc_label(label);
        let in_backticks = escape::rst_label(label);
        match (markup, self) {
            (Markup::AsciiDoc, Self::Page) => Some(format!("xref:{target}[{in_brackets}]")),
            (Markup::AsciiDoc, Self::File) => Some(format!("link:{target}[{in_brackets}]")),
            (Markup::AsciiDoc, Self::Angled) => {
                Some(format!("<<{}#,{label}>>", target.trim_end_matches('#')))
            }
            (Markup::AsciiDoc, Self::Anchor) => Some(format!("<<{},{label}>>", anchor?)),
            (Markup::Rst, Self::File) => Some(format!("`{in_backticks} <{target}>`__")),
            (Markup::Rst, Self::Anchor) => Some(format!(":ref:`{in_backticks} <{}>`", anchor?)),
            _ => None,
        }
    }
}

impl Document<'_> {
    /// Every link of a text that is not Markdown, in order.
    fn inline_links(&self) -> Vec<Inline> {
        let mut waiting: Vec<Range<usize>> = self.blocks.iter().flat_map(Block::prose).collect();
        let mut found = Vec::new();
        while let Some(range) = waiting.pop() {
            for inline in self.markup.inlines(self.text, range) {
                match inline.style {
                    Style::Strong | Style::Emphasis => waiting.push(inline.text),
                    Style::Link | Style::PageLink | Style::LabelLink => found.push(inline),
                    _ => {}
                }
            }
        }
        found.sort_by_key(|link| link.span.start);
        found
    }

    pub(in crate::adr) fn links_to_files(&self) -> Vec<Link> {
        let to_file = |inline: Inline| {
            let target = self.text[inline.target.clone()].split('#').next()?;
            let path = local_path(target).filter(|path| !path.contains(['{', '$']))?;
            let path = match inline.style {
                Style::LabelLink => return None,
                Style::PageLink => format!("{path}.{}", self.markup.ending()),
                _ => path,
            };
            Some(Link {
                span: inline.target.start..inline.target.start + target.len(),
                label: inline.text,
                path,
            })
        };
        self.inline_links().into_iter().filter_map(to_file).collect()
    }

    /// How each of its links to a numbered record is written.
    pub fn link_syntaxes(&self) -> Vec<LinkSyntax> {
        let syntax = |inline: Inline| {
            let target = &self.text[inline.target];
            let written = &self.text[inline.span];
            let page = target.rsplit(':').next()?.split('#').next()?;
            (!target.contains("//") && !Name::of(page).digits.is_empty()).then_some(match inline.style {
                Style::LabelLink => LinkSyntax::Anchor,
                _ if written.starts_with("<<") => LinkSyntax::Angled,
                _ if written.starts_with("xref:") || written.starts_with(":doc:") => LinkSyntax::Page,
                _ => LinkSyntax::File,
            })
        };
        self.inline_links().into_iter().filter_map(syntax).collect()
    }

    /// The name of the anchor above its title.
    pub fn anchor(&self) -> Option<&str> {
        let title = self.title.as_ref()?;
        let title = self.blocks.iter().find(|block| block.span.contains(&title.start))?.span.start;
        lines(self.text, self.above_anchors(title)..title).find_map(|(_, line)| {
            let name = [".. _", "[[", "[#"].iter().find_map(|start| line.strip_prefix(start))?;
            name.split([':', ']', ',']).next()
        })
    }

    /// The text with its links to one anchor led to another, and the number in their labels changed.
    pub fn with_anchor_links_moved(&self, from: &str, to: &str, old: u32, new: u32) -> String {
        let leads_there = |link: &Inline| {
            link.style == Style::LabelLink && self.text[link.target.clone()].eq_ignore_ascii_case(from)
        };
        let links = self.inline_links().into_iter().filter(leads_there);
        let edits = links
            .flat_map(|link| [Some((link.target, to.to_owned())), self.renumbering(link.text, old, new)]);
        self.apply(edits.flatten().collect())
    }
}
