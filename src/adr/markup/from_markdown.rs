//! Markdown as AsciiDoc or reStructuredText. What is text in the one stays text in the other.

use std::iter::Peekable;
use std::ops::Range;
use std::sync::LazyLock;
use std::vec::IntoIter;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeWithOffset};
use regex::Regex;

use super::{Adornments, Markup, escape, indented};
use crate::text::{self, pattern};

/// What is nested deeper than this is written as plain text.
const DEEPEST: usize = 16;

pub fn convert(markup: Markup, adornments: &Adornments, markdown: &str) -> String {
    if markup == Markup::Markdown {
        return markdown.to_owned();
    }
    let events =
        TextMergeWithOffset::new(Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter());
    let events = events.collect::<Vec<_>>().into_iter().peekable();
    let mut writer = Writer { markup, adornments, source: markdown, events, lists: 0, depth: 0 };
    writer.blocks().into_iter().map(|block| block.text).collect::<Vec<_>>().join("\n\n")
}

struct Writer<'a> {
    markup: Markup,
    adornments: &'a Adornments,
    source: &'a str,
    events: Peekable<IntoIter<(Event<'a>, Range<usize>)>>,
    /// How many lists are open, and how many elements of any kind.
    lists: usize,
    depth: usize,
}

struct Written {
    text: String,
    is_list: bool,
}

/// A part of a paragraph. Whether a mark is recognised depends on what stands next to it.
enum Piece {
    Text(String),
    Link(String),
    /// Strong, emphasised or code, with its marks.
    Marked(String),
}

impl Writer<'_> {
    /// The blocks up to the end of the element that is open.
    fn blocks(&mut self) -> Vec<Written> {
        let mut blocks = Vec::new();
        while let Some((event, _)) = self.events.peek() {
            let is_list = matches!(event, Event::Start(Tag::List(_)));
            let is_quotation = matches!(event, Event::Start(Tag::BlockQuote(_)));
            // An empty comment keeps an indented quotation out of the list or the code above it.
            let follows_indent =
                blocks.last().is_some_and(|last: &Written| last.is_list || last.text.contains("\n "));
            if is_quotation && follows_indent && self.markup == Markup::Rst {
                blocks.push(Written { text: "..".to_owned(), is_list: false });
            }
            let text = if is_inline(event) {
                self.paragraph()
            } else {
                match self.events.next() {
                    Some((Event::Start(tag), span)) => self.block(tag, span),
                    Some((Event::End(_), _)) => break,
                    _ => continue,
                }
            };
            if !text.is_empty() {
                blocks.push(Written { text, is_list });
            }
        }
        blocks
    }

    fn block(&mut self, tag: Tag<'_>, span: Range<usize>) -> String {
        if self.depth >= DEEPEST {
            let text = text::one_line(&self.plain());
            return self.joined(vec![Piece::Text(text)]);
        }
        self.depth += 1;
        let written = match tag {
            Tag::Heading { level, .. } => {
                let text = self.closed_paragraph();
                self.markup.adorned_heading(self.adornments, level as usize, &text.replace('\n', " "))
            }
            Tag::List(first) => self.list(first, span),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                self.code(info.split([' ', ',']).next().unwrap_or(""))
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code(""),
            Tag::BlockQuote(_) => self.quotation(),
            Tag::Table(_) => self.table(),
            Tag::HtmlBlock => self.html(),
            Tag::Paragraph => self.picture(span).unwrap_or_else(|| self.closed_paragraph()),
            _ => self.closed_paragraph(),
        };
        self.depth -= 1;
        written
    }

    /// The paragraph at `span`, if it is only a picture. One within a sentence becomes a link.
    fn picture(&mut self, span: Range<usize>) -> Option<String> {
        static PICTURE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"^!\[[^\]\n]*\]\((?<target>[\w./:%-]+\.(?:png|jpe?g|gif|svg|webp))\)$")
        });
        let target = PICTURE.captures(self.source[span].trim())?.name("target")?.as_str();
        let label = self.plain();
        Some(match self.markup {
            Markup::AsciiDoc if label.contains(',') => {
                format!("image::{target}[\"{}\"]", label.replace('"', "'"))
            }
            Markup::AsciiDoc => format!("image::{target}[{}]", escape::asciidoc_label(&label)),
            _ if label.is_empty() => format!(".. image:: {target}"),
            _ => format!(".. image:: {target}\n   :alt: {label}"),
        })
    }

    fn list(&mut self, first: Option<u64>, span: Range<usize>) -> String {
        let bullet = if self.source[span].trim_start().starts_with('-') { "-" } else { "*" };
        self.lists += 1;
        let mut items = Vec::new();
        let mut is_tight = true;
        while let Some((Event::Start(_), _)) = self.events.next() {
            let marker = match (self.markup, first) {
                (Markup::AsciiDoc, Some(_)) => ".".repeat(self.lists.min(5)),
                (Markup::AsciiDoc, None) if self.lists > 1 => "*".repeat(self.lists.min(5)),
                (_, Some(first)) => format!("{}.", first + items.len() as u64),
                (_, None) => bullet.to_owned(),
            };
            let mut text = String::new();
            for block in self.blocks() {
                text += match self.markup {
                    _ if text.is_empty() => "",
                    Markup::AsciiDoc if block.is_list => "\n",
                    Markup::AsciiDoc => "\n+\n",
                    _ => "\n\n",
                };
                text += &block.text;
            }
            is_tight &= self.markup == Markup::AsciiDoc || !text.contains("\n\n");
            items.push(self.markup.item(&marker, &text));
        }
        self.lists -= 1;
        items.join(if is_tight { "\n" } else { "\n\n" })
    }

    fn code(&mut self, language: &str) -> String {
        let code = self.plain();
        let code = code.trim_end();
        if code.is_empty() {
            return String::new();
        }
        if self.markup == Markup::Rst {
            let opening =
                if language.is_empty() { "::".to_owned() } else { format!(".. code-block:: {language}") };
            return format!("{opening}\n\n{}", indented(code, 3));
        }
        let dashes = code.lines().filter(|line| line.chars().all(|c| c == '-')).map(str::len).max();
        let fence = "-".repeat(dashes.unwrap_or(0).max(3) + 1);
        let opening = if language.is_empty() { String::new() } else { format!("[source,{language}]\n") };
        // These are obeyed even within code.
        let is_directive = |line: &str| {
            ["include::", "ifdef::", "ifndef::", "ifeval::", "endif::"]
                .iter()
                .any(|start| line.starts_with(start))
        };
        let lines: Vec<String> = code
            .lines()
            .map(|line| format!("{}{line}", if is_directive(line) { "\\" } else { "" }))
            .collect();
        format!("{opening}{fence}\n{}\n{fence}", lines.join("\n"))
    }

    fn quotation(&mut self) -> String {
        let blocks: Vec<String> = self.blocks().into_iter().map(|block| block.text).collect();
        let fence = "_".repeat(3 + self.depth);
        match self.markup {
            Markup::AsciiDoc => format!("{fence}\n{}\n{fence}", blocks.join("\n\n")),
            _ => indented(&blocks.join("\n\n"), 4),
        }
    }

    fn table(&mut self) -> String {
        let mut rows = Vec::new();
        while let Some((Event::Start(_), _)) = self.events.next() {
            let mut cells = Vec::new();
            while let Some((Event::Start(_), _)) = self.events.next() {
                cells.push(self.closed_paragraph().replace('\n', " "));
            }
            rows.push(cells);
        }
        if self.markup == Markup::AsciiDoc {
            let line = |row: &Vec<String>| {
                row.iter().map(|cell| format!("| {}", cell.replace('|', "\\|"))).collect::<Vec<_>>().join(" ")
            };
            let mut lines: Vec<String> = rows.iter().map(|row| line(row).trim_end().to_owned()).collect();
            lines.insert(1.min(lines.len()), String::new());
            return format!("|===\n{}\n|===", lines.join("\n"));
        }
        let row = |row: &Vec<String>| {
            let cells: Vec<String> =
                row.iter().map(|cell| format!("- {cell}").trim_end().to_owned()).collect();
            self.markup.item("*", &cells.join("\n"))
        };
        let header = if rows.len() > 1 { "\n   :header-rows: 1" } else { "" };
        format!(
            ".. list-table::{header}\n\n{}",
            indented(&rows.iter().map(row).collect::<Vec<_>>().join("\n"), 3)
        )
    }

    /// A comment stays one. Any other HTML is shown as it was typed.
    fn html(&mut self) -> String {
        let html = self.plain();
        match html.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->")) {
            Some(comment) => self.markup.comment(comment.trim()),
            None => self.joined(vec![Piece::Text(text::one_line(&html))]),
        }
    }

    /// The words up to the end of the element that is open.
    fn plain(&mut self) -> String {
        let mut words = String::new();
        let mut open = 0;
        for (event, _) in self.events.by_ref() {
            match event {
                Event::Start(_) => open += 1,
                Event::End(_) if open == 0 => break,
                Event::End(_) => open -= 1,
                Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    words += &text
                }
                _ => words.push(' '),
            }
        }
        words
    }

    fn closed_paragraph(&mut self) -> String {
        let paragraph = self.paragraph();
        self.events.next();
        paragraph
    }

    fn paragraph(&mut self) -> String {
        let pieces = self.pieces();
        self.joined(pieces)
    }

    fn pieces(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some((event, _)) = self.events.next_if(|(event, _)| is_inline(event)) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    let label = self.plain();
                    let is_bare = label == *dest_url && label.starts_with("http");
                    pieces.push(Piece::Link(if is_bare {
                        label
                    } else {
                        self.markup.link(&label, &dest_url)
                    }));
                }
                Event::Start(tag) => pieces.extend(self.emphasised(tag == Tag::Strong)),
                Event::Code(code) if code.trim().is_empty() => {}
                Event::Code(code) => pieces.push(Piece::Marked(self.code_span(code.trim()))),
                Event::Text(text) | Event::InlineHtml(text) => match pieces.last_mut() {
                    Some(Piece::Text(before)) => *before += &text,
                    _ => pieces.push(Piece::Text(text.into_string())),
                },
                Event::HardBreak if self.markup == Markup::AsciiDoc => {
                    pieces.push(Piece::Link(" +\n".into()))
                }
                _ => pieces.push(Piece::Text("\n".into())),
            }
        }
        pieces
    }

    /// Marks do not nest in reStructuredText, so only the plain text within them is emphasised.
    fn emphasised(&mut self, is_strong: bool) -> Vec<Piece> {
        if self.depth >= DEEPEST {
            return vec![Piece::Text(self.plain())];
        }
        self.depth += 1;
        let inner = self.pieces();
        self.depth -= 1;
        self.events.next();
        let mut pieces = Vec::new();
        for piece in inner {
            match piece {
                Piece::Text(text) if !text.trim().is_empty() => {
                    let escaped = self.markup.escape(&text::one_line(&text));
                    let marked =
                        if is_strong { self.markup.strong(&escaped) } else { self.markup.emphasis(&escaped) };
                    pieces.push(Piece::Text(text[..text.len() - text.trim_start().len()].to_owned()));
                    pieces.push(Piece::Marked(marked));
                    pieces.push(Piece::Text(text[text.trim_end().len()..].to_owned()));
                }
                other => pieces.push(other),
            }
        }
        pieces
    }

    fn code_span(&self, code: &str) -> String {
        match self.markup {
            Markup::Rst if code.contains("``") => self.markup.emphasis(&self.markup.escape(code)),
            Markup::Rst => format!("``{code}``"),
            _ if code.contains(['+', '`']) => format!("`{}`", escape::passed_through(code)),
            _ if code.contains(['*', '#', '{', '[', '<', '^', '~', '('])
                || code.contains("__")
                || code.contains("--") =>
            {
                format!("`+{code}+`")
            }
            _ => format!("`{code}`"),
        }
    }

    fn joined(&self, mut pieces: Vec<Piece>) -> String {
        pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
        let mut joined = String::new();
        for (index, piece) in pieces.iter().enumerate() {
            let next = match pieces.get(index + 1) {
                Some(Piece::Text(text)) => text.chars().next(),
                Some(_) => Some('x'),
                None => None,
            };
            let previous = joined.chars().next_back();
            match piece {
                Piece::Text(text) => self.push_text(&mut joined, text),
                Piece::Link(mark) | Piece::Marked(mark) if self.markup == Markup::Rst => {
                    // An escaped space sets a mark off from a word, and is not shown.
                    let may_open =
                        previous.is_none_or(|c| c.is_whitespace() || "-:/'\"<([{（「、。".contains(c));
                    let may_close =
                        next.is_none_or(|c| c.is_whitespace() || "-.,:;!?/'\")]}>）」、。".contains(c));
                    joined += &format!(
                        "{}{mark}{}",
                        if may_open { "" } else { "\\ " },
                        if may_close { "" } else { "\\ " }
                    );
                }
                Piece::Marked(mark)
                    if [previous, next].iter().flatten().any(|c| c.is_alphanumeric() || *c == '_') =>
                {
                    // Within a word, the marks are doubled.
                    joined += &format!("{0}{mark}{0}", &mark[..1]);
                }
                Piece::Link(link)
                    if link.starts_with("http")
                        && previous.is_some_and(|c| !c.is_whitespace() && c != '(')
                        && link.ends_with(']') =>
                {
                    joined += &format!("link:{link}");
                }
                Piece::Link(mark) | Piece::Marked(mark) => joined += mark,
            }
        }
        joined.trim().to_owned()
    }

    fn push_text(&self, joined: &mut String, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                joined.push('\n');
            }
            if joined.is_empty() || joined.ends_with('\n') {
                *joined += &escape::at_line_start(self.markup, self.markup.escape(line.trim_start()));
            } else {
                *joined += &self.markup.escape(line);
            }
        }
    }
}

fn is_inline(event: &Event<'_>) -> bool {
    matches!(
        event,
        Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
            | Event::Text(_)
            | Event::Code(_)
            | Event::InlineHtml(_)
            | Event::SoftBreak
            | Event::HardBreak
    )
}
