//! The text of a Word document, with its headings and lists marked as in Markdown.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};

use crate::error::{Result, refuse};
use crate::message::Message;

const BODY: &str = "word/document.xml";
/// Once unpacked. Teams writes about 2 KiB for each turn, because it draws the speaker's picture.
const MOST_MEBIBYTES: u64 = 64;
/// Word nests a few dozen elements at most, and the parser takes stack for each.
const DEEPEST: usize = 100;

pub(super) fn text(bytes: &[u8]) -> Result<String> {
    let xml = body(bytes)?;
    if is_too_deep(&xml) {
        refuse!(meeting_not_text);
    }
    let document = match Document::parse(&xml) {
        Ok(document) => document,
        Err(error) => refuse!(meeting_damaged_document, cause = Message::verbatim(error.to_string())),
    };
    let paragraphs = document.descendants().filter(|node| is(node, "p"));
    Ok(paragraphs.map(|paragraph| line(paragraph) + "\n").collect())
}

fn body(bytes: &[u8]) -> Result<String> {
    let mut archive = match zip::ZipArchive::new(Cursor::new(bytes)) {
        Ok(archive) => archive,
        Err(error) => refuse!(meeting_damaged_document, cause = Message::verbatim(error.to_string())),
    };
    let Ok(entry) = archive.by_name(BODY) else { refuse!(meeting_not_text) };
    let mut xml = Vec::new();
    if let Err(error) = entry.take((MOST_MEBIBYTES << 20) + 1).read_to_end(&mut xml) {
        refuse!(meeting_damaged_document, cause = error);
    }
    if xml.len() as u64 > MOST_MEBIBYTES << 20 {
        refuse!(meeting_too_large, mebibytes = MOST_MEBIBYTES);
    }
    crate::text::decode(&xml)
}

fn is_too_deep(xml: &str) -> bool {
    let mut depth = 0_usize;
    xml.split('<').skip(1).any(|rest| {
        let tag = rest.split('>').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with(['/', '?']) {
            depth += 1;
        }
        depth > DEEPEST
    })
}

fn line(paragraph: Node<'_, '_>) -> String {
    let mut line = String::new();
    // A text box within a paragraph has paragraphs of its own, which get their own lines.
    let is_own = |node: &Node<'_, '_>| node.ancestors().find(|outer| is(outer, "p")) == Some(paragraph);
    for node in paragraph.descendants().filter(is_own) {
        let is_in_run = node.parent().is_some_and(|parent| is(&parent, "r"));
        let has_value = |start: &str| node.attributes().any(|value| value.value().starts_with(start));
        line += match node.tag_name().name() {
            "pStyle" if has_value("Heading") => "# ",
            "pStyle" if has_value("List") => "- ",
            "numPr" if line.is_empty() => "- ",
            "t" => node.text().unwrap_or_default(),
            "tab" if is_in_run => "\t",
            "br" | "cr" => "\n",
            _ => "",
        };
    }
    if line.starts_with("- ") { "  ".repeat(list_level(paragraph)) + &line } else { line }
}

/// From 0. Word has nine.
fn list_level(paragraph: Node<'_, '_>) -> usize {
    let level = paragraph.descendants().find(|node| is(node, "ilvl"));
    let written = level.and_then(|level| level.attributes().next());
    written.and_then(|number| number.value().parse::<u8>().ok()).map_or(0, usize::from)
}

fn is(node: &Node<'_, '_>, name: &str) -> bool {
    node.tag_name().name() == name
}
