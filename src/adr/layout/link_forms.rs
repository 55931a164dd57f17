//! Gives the links in a new record the forms and places that they have in the folder's others.

use std::sync::LazyLock;

use regex::Regex;

use super::Layout;
use super::style::usual;
use crate::adr::document::Document;
use crate::adr::markup::Markup;
use crate::adr::outline::span_of;
use crate::adr::vocabulary::Key;
use crate::text::pattern;

/// `[Java 25]: https://openjdk.org`, or a footnote.
static DEFINITION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^\[[^\]^][^\]]*\]: +\S+(?: +".*")?$|^\[\^[^\]]+\]: "#));
/// `` `text <target>`_ ``, or with two underscores if it is anonymous.
static RST_LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"`(?<label>[^`<]+?)\s+<[^`<>]+>`(?<end>__?)"));
/// `xref:adr/ADR007-cache.adoc[`
static XREF_TO_RECORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"xref:(?<folder>(?:[\w-]+/)*)[A-Za-z_-]*[0-9]+[\w-]*\.adoc"));
/// `[Ann](https://example.com/ann)` or `@ann`
static PERSON: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[@?(?<label>[^\]|\n]+)\]\([^)|\s]+\)|(?:^|[ ,])@(?<handle>[A-Za-z0-9-]+)"));

impl Layout<'_> {
    pub(super) fn with_usual_links(&self, text: &str) -> String {
        let document = Document::parse_as(self.markup(), text, self.vocabulary);
        match self.markup() {
            Markup::Markdown => with_definitions_last(&document),
            Markup::Rst if self.has_named_rst_links() => with_named_links(&document),
            Markup::Rst => text.to_owned(),
            Markup::AsciiDoc => self.with_usual_xrefs(&document),
        }
    }

    /// Antora wants a page's path from the top of its module, even where that page is a neighbour.
    fn with_usual_xrefs(&self, document: &Document<'_>) -> String {
        let links = self.peers().iter().flat_map(|record| XREF_TO_RECORD.captures_iter(record.text));
        let folders: Vec<&str> = links.filter_map(|link| Some(link.name("folder")?.as_str())).collect();
        let Some(folder) = usual(folders.iter().copied(), folders.len() + 1) else {
            return document.text.to_owned();
        };
        let code = Markup::AsciiDoc.code_blocks(document.text);
        let places =
            XREF_TO_RECORD.captures_iter(document.text).filter_map(|link| Some(link.name("folder")?.range()));
        let bare =
            places.filter(|place| place.is_empty() && !code.iter().any(|block| block.contains(&place.start)));
        document.apply(bare.map(|place| (place, folder.to_owned())).collect())
    }

    fn has_named_rst_links(&self) -> bool {
        let links = self.peers().iter().flat_map(|record| RST_LINK.captures_iter(record.text));
        let (named, anonymous): (Vec<_>, Vec<_>) = links.partition(|link| &link["end"] == "_");
        named.len() > anonymous.len()
    }
}

impl Document<'_> {
    /// The link or the handle by which this record names its author, if that is one of `names`.
    pub fn author_as_written(&self, names: &[&str]) -> Option<&str> {
        let is_named = |person: &regex::Captures<'_>| {
            let name = person.name("label").or(person.name("handle")).map_or("", |name| name.as_str());
            names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name))
        };
        let values = self.fields(Key::Author).filter_map(|field| self.text.get(field.value.clone()));
        let person = values.flat_map(|value| PERSON.captures_iter(value)).find(is_named)?;
        Some(person.get(0)?.as_str().trim_start_matches([' ', ',']))
    }
}

/// Moves each paragraph that only defines links or footnotes to the end.
fn with_definitions_last(document: &Document<'_>) -> String {
    let is_definitions = |block: &&str| {
        let rest = &document.masked[span_of(&document.masked, block).end..];
        // A footnote may go on in indented lines, and even in further paragraphs.
        let goes_on = rest.trim_start_matches('\n').starts_with("  ");
        block.starts_with('[')
            && !goes_on
            && block.lines().all(|line| DEFINITION.is_match(line) || line.starts_with("  "))
    };
    let blocks = document.masked.split("\n\n").map(str::trim_end).filter(is_definitions);
    let spans: Vec<_> = blocks.map(|block| span_of(&document.masked, block)).collect();
    let definitions: Vec<&str> = spans.iter().map(|span| &document.text[span.clone()]).collect();
    if definitions.is_empty() {
        return document.text.to_owned();
    }
    let with_blank_line =
        |span: &std::ops::Range<usize>| document.text[..span.start].trim_end().len()..span.end;
    let rest = document.apply(spans.iter().map(|span| (with_blank_line(span), String::new())).collect());
    format!("{}\n\n{}\n", rest.trim_end(), definitions.join("\n"))
}

/// A named link defines its label, so one whose label is used elsewhere stays anonymous.
fn with_named_links(document: &Document<'_>) -> String {
    let lower = document.text.to_lowercase();
    let named = |link: regex::Captures<'_>| {
        let label = link["label"].to_lowercase();
        let is_heading = lower.lines().any(|line| line.trim() == label);
        let is_unique = !is_heading && lower.matches(&format!("`{label}")).count() == 1;
        let end = link.name("end")?.range();
        let is_in_code = document.masked.get(link.name("label")?.range()) != Some(&link["label"]);
        (is_unique && !is_in_code).then(|| (end, "_".to_owned()))
    };
    document.apply(RST_LINK.captures_iter(document.text).filter_map(named).collect())
}
