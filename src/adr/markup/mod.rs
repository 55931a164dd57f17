//! The markups that a record can be written in, and how each writes a heading, an item or a link.
//!
//! Records are read as Markdown. `asciidoc` and `rst` only find the blocks and inline marks of their
//! own syntax. From those, `mask` makes Markdown at the same byte positions, for reading and editing,
//! and `to_markdown` makes proper Markdown, for showing. `from_markdown` goes the other way.
//!
//! No `include` is followed and no condition is evaluated. Listings, literal blocks and comments are not
//! read.

mod asciidoc;
mod escape;
mod from_markdown;
mod links;
mod mask;
mod rst;
mod rst_layout;
mod syntax;
mod to_markdown;

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

pub(super) use asciidoc::byline;
pub use links::LinkSyntax;
pub(super) use rst_layout::{Adornments, realigned};
pub(super) use syntax::{Block, Kind};

use super::name::{folder_of, join};
use super::reference::local_path;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Markup {
    #[default]
    Markdown,
    AsciiDoc,
    Rst,
}

impl Markup {
    pub const ENDINGS: [(&str, Self); 5] = [
        ("md", Self::Markdown),
        ("markdown", Self::Markdown),
        ("adoc", Self::AsciiDoc),
        ("asciidoc", Self::AsciiDoc),
        ("rst", Self::Rst),
    ];

    /// The markup that a file's ending names.
    pub fn named_by(path: &str) -> Option<Self> {
        let (_, ending) = path.rsplit_once('.')?;
        Self::ENDINGS.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)).map(|(_, markup)| *markup)
    }

    /// The markup of a file. One with any other ending is read as Markdown.
    pub fn of(path: &str) -> Self {
        Self::named_by(path).unwrap_or_default()
    }

    /// Whether a file is in one of the markups, and so may be a record.
    pub fn is_page(path: &str) -> bool {
        Self::named_by(path).is_some()
    }

    /// A path without the ending of its markup.
    pub fn without_ending(path: &str) -> &str {
        path.rsplit_once('.').filter(|_| Self::is_page(path)).map_or(path, |(stem, _)| stem)
    }

    /// The markup for a record that follows these, the newest last: that of the two newest, or else
    /// that of more than half. A folder with no such habit gets Markdown.
    pub fn usual(paths: &[&str]) -> Self {
        let markups: Vec<Self> = paths.iter().map(|path| Self::of(path)).collect();
        let is_common =
            |markup: &&Self| markups.iter().filter(|other| other == markup).count() * 2 > markups.len();
        match markups[..] {
            [.., older, newest] if older == newest => newest,
            _ => markups.iter().rev().take(2).find(is_common).copied().unwrap_or_default(),
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Markdown => "md",
            Self::AsciiDoc => "adoc",
            Self::Rst => "rst",
        }
    }

    /// A heading whose `text` is in this markup already. The title has level 1. To add one to a text,
    /// use `Document::heading`, which knows how that text underlines each level.
    pub fn heading(self, level: usize, text: &str) -> String {
        self.adorned_heading(&Adornments::default(), level, text)
    }

    pub(super) fn adorned_heading(self, adornments: &Adornments, level: usize, text: &str) -> String {
        let level = level.clamp(1, 6);
        match self {
            Self::Markdown => format!("{} {text}", "#".repeat(level)),
            Self::AsciiDoc => format!("{} {text}", "=".repeat(level)),
            Self::Rst => adornments.heading(level, text),
        }
    }

    /// A list item. `marker` is a bullet or a number, and `text` is in this markup already.
    pub fn item(self, marker: &str, text: &str) -> String {
        let indent = if self == Self::AsciiDoc { 0 } else { marker.chars().count() + 1 };
        format!("{marker} {}", indented(text, indent).trim_start())
    }

    pub fn strong(self, text: &str) -> String {
        if self == Self::AsciiDoc { format!("*{text}*") } else { format!("**{text}**") }
    }

    pub fn emphasis(self, text: &str) -> String {
        if self == Self::AsciiDoc { format!("_{text}_") } else { format!("*{text}*") }
    }

    /// A link with a plain `label`, to an address or to a path as a Markdown link has it.
    pub fn link(self, label: &str, target: &str) -> String {
        let page = local_path(target).filter(|path| Self::named_by(path) == Some(self));
        match self {
            Self::Markdown => format!("[{}]({target})", escape::markdown(label)),
            Self::AsciiDoc => {
                let label = escape::asciidoc_label(label);
                let target = target.replace(' ', "%20").replace('[', "%5B").replace(']', "%5D");
                match page {
                    Some(_) => format!("xref:{target}[{label}]"),
                    None if target.starts_with("http") => format!("{target}[{label}]"),
                    None => format!("link:{target}[{label}]"),
                }
            }
            Self::Rst => {
                let label = escape::rst_label(label);
                match page {
                    Some(page) => format!(":doc:`{label} <{}>`", Self::without_ending(&page)),
                    None => format!("`{label} <{}>`__", target.replace('`', "%60").replace('>', "%3E")),
                }
            }
        }
    }

    pub fn comment(self, text: &str) -> String {
        match self {
            Self::Markdown => format!("<!-- {} -->", text.replace("-->", "- ->")),
            Self::AsciiDoc => text
                .lines()
                .map(|line| format!("// {line}").trim_end().to_owned())
                .collect::<Vec<_>>()
                .join("\n"),
            // On the line of the dots, the text could pass for a directive.
            Self::Rst => format!("..\n{}", indented(text, 3)),
        }
    }

    /// A line of metadata that a reader sees. `value` is in this markup already.
    pub fn field(self, label: &str, value: &str) -> String {
        if self == Self::Rst { format!(":{label}: {value}") } else { format!("{label}: {value}") }
    }

    /// One line of plain text, written so that nothing in it is taken for markup.
    pub fn escape(self, text: &str) -> String {
        match self {
            Self::Markdown => escape::markdown(text),
            Self::AsciiDoc => escape::asciidoc(text),
            Self::Rst => escape::rst(text),
        }
    }

    /// What a person or a model wrote in Markdown, in this markup. To add it to a text, use
    /// `Document::convert`, which knows how that text underlines its headings.
    pub fn convert(self, markdown: &str) -> String {
        from_markdown::convert(self, &Adornments::default(), markdown)
    }

    pub(super) fn convert_adorned(self, adornments: &Adornments, markdown: &str) -> String {
        from_markdown::convert(self, adornments, markdown)
    }

    pub fn code_blocks(self, text: &str) -> Vec<Range<usize>> {
        if self != Self::Markdown {
            let code = self.blocks(text).into_iter().filter(|block| matches!(block.kind, Kind::Code { .. }));
            return code.map(|block| block.span).collect();
        }
        let events = Parser::new(text).into_offset_iter();
        events
            .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))))
            .map(|(_, span)| span)
            .collect()
    }

    /// A text in this markup as Markdown, to be shown. Positions in it are not those of `text`.
    pub fn to_markdown(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Markdown => text.into(),
            _ => to_markdown::convert(self, text).into(),
        }
    }
}

/// `text` with each line that is not blank moved to the right.
fn indented(text: &str, by: usize) -> String {
    let moved = |line: &str| if line.is_empty() { String::new() } else { format!("{:by$}{line}", "") };
    text.lines().map(moved).collect::<Vec<_>>().join("\n")
}

/// The paths that a link in the file at `from` may mean, the likeliest first. Antora and Sphinx take
/// a path from the top of their pages, which is some folder above.
pub fn link_ends(from: &str, target: &str) -> Vec<String> {
    let mut folder = folder_of(from);
    let mut ends = vec![join(folder, target)];
    let is_from_top = match Markup::of(from) {
        Markup::Markdown => false,
        Markup::AsciiDoc => !target.starts_with('.'),
        Markup::Rst => target.starts_with('/'),
    };
    while is_from_top && !folder.is_empty() {
        ends.push(join(folder, target.trim_start_matches('/')));
        folder = folder_of(folder);
    }
    ends.extend(is_from_top.then(|| join("", target)));
    ends
}
