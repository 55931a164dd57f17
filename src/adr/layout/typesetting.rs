//! Sets finished Markdown as the folder sets its text: the bullets, the line breaks, the tables and the markup.

use super::style::Style;
use super::tables;
use super::wrapping::Wrapping;
use crate::adr::document::Document;
use crate::adr::markup::Markup;
use crate::adr::outline::{lines, mask};

impl Style {
    /// A linter wants one kind of bullet in a file.
    pub fn with_own_bullets(&self, markdown: &str) -> String {
        let Some(bullet) = self.bullet else { return markdown.to_owned() };
        let rebulleted = |(line, prose): (&str, &str)| {
            let words = prose.trim_start_matches(' ');
            let is_item =
                (words.starts_with("- ") || words.starts_with("* ")) && words.contains(char::is_alphanumeric);
            if is_item { line.replacen(['-', '*'], &bullet.to_string(), 1) } else { line.to_owned() }
        };
        markdown.lines().zip(mask(markdown).lines()).map(rebulleted).collect::<Vec<_>>().join("\n")
    }

    /// Markdown in the markup of `document`, with its lines broken and its items numbered as the folder's are.
    pub fn in_markup(&self, document: &Document<'_>, wrapping: Wrapping, markdown: &str) -> String {
        let mut markdown = wrapping.apply(markdown.trim());
        if self.aligns_tables {
            if let Some(cell) = &self.table_rule {
                markdown = tables::with_rules_of(cell, &markdown);
            }
            markdown = tables::with_tables_aligned(&markdown);
        }
        let converted = document.convert(&markdown);
        if self.writes_numbers && document.markup == Markup::AsciiDoc {
            return with_numbers_written(&converted);
        }
        converted
    }
}

/// AsciiDoc with `1.` and `2.` for the dots that number the items of a list.
fn with_numbers_written(asciidoc: &str) -> String {
    let code = Markup::AsciiDoc.code_blocks(asciidoc);
    let mut number = 0;
    let mut written = Vec::new();
    for (at, line) in lines(asciidoc, 0..asciidoc.len()) {
        let is_code = code.iter().any(|block| block.contains(&at));
        if line.starts_with(". ") && !is_code {
            number += 1;
            written.push(format!("{number}{line}"));
            continue;
        }
        if line.is_empty() && !is_code {
            number = 0;
        }
        written.push(line.to_owned());
    }
    written.join("\n")
}
