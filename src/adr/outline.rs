//! The shape of a Markdown text: what is prose, where front matter ends, and its headings.
//!
//! This works by line and not through a Markdown parser, because it must give byte positions in
//! malformed files, and read ten thousand of them in a blink.

use std::ops::Range;

use super::markup::{Block, Kind};
use super::vocabulary::{Key, Part, Vocabulary};

/// Stands for a code block in masked text, so that a section with only code is not empty.
pub const CODE: &str = "\u{1}";

#[derive(Clone, Debug)]
pub struct Heading {
    pub level: usize,
    /// The whole heading, an underline included.
    pub span: Range<usize>,
    pub text: Range<usize>,
    pub key: Option<Key>,
    pub part: Option<Part>,
    /// The heading is a known name and no more, so it cannot be a title.
    pub is_stock: bool,
}

/// The lines of `text[range]`, each with its offset in `text`.
pub fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines_with_ends(&text[range.clone()]).scan(range.start, |at, line| {
        let start = std::mem::replace(at, *at + line.len());
        Some((start, line.strip_suffix('\n').unwrap_or(line)))
    })
}

/// As `split_inclusive('\n')`, which takes twice as long where a line is a whole paragraph.
fn lines_with_ends(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let end = memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |at| at + 1);
        let (line, after) = rest.split_at(end);
        rest = after;
        (!line.is_empty()).then_some(line)
    })
}

/// Where `inner`, a slice of `outer`, lies in it.
pub fn span_of(outer: &str, inner: &str) -> Range<usize> {
    let start = (inner.as_ptr() as usize).saturating_sub(outer.as_ptr() as usize).min(outer.len());
    start..(start + inner.len()).min(outer.len())
}

/// The whole line or lines around `span`, with the last line end.
pub fn whole_lines(text: &str, span: Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    start..text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1)
}

/// The text with code blocks and comments blanked out. Every other byte keeps its position.
pub fn mask(text: &str) -> String {
    let mut masked = String::with_capacity(text.len());
    let blank = |masked: &mut String, hidden: &str| {
        masked.extend(hidden.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }))
    };
    let last_close = memchr::memmem::find_iter(text.as_bytes(), b"-->").last();
    let mut fence: Option<&str> = None;
    let mut in_comment = false;
    for line in lines_with_ends(text) {
        let content = line.trim_start_matches([' ', '\t', '>']);
        if let Some(opening) = fence {
            let closes =
                content.starts_with(opening) && content.trim_start_matches(['`', '~']).trim().is_empty();
            if closes {
                fence = None;
            }
            blank(&mut masked, line);
        } else if !in_comment && let Some(opening) = fence_opening(content) {
            fence = Some(opening);
            masked += CODE;
            blank(&mut masked, &line[CODE.len()..]);
        } else {
            let mut rest = line;
            while !rest.is_empty() {
                let end = if in_comment { rest.find("-->").map(|at| at + 3) } else { comment_start(rest) };
                let end = end.filter(|at| in_comment || last_close > Some(masked.len() + at));
                let (now, later) = rest.split_at(end.unwrap_or(rest.len()));
                if in_comment {
                    blank(&mut masked, now)
                } else {
                    masked += now
                }
                in_comment ^= end.is_some();
                rest = later;
            }
        }
    }
    masked
}

fn fence_opening(content: &str) -> Option<&str> {
    let content = content.strip_prefix("- ").or_else(|| content.strip_prefix("* ")).unwrap_or(content);
    crate::text::fence_opening(content)
}

fn comment_start(line: &str) -> Option<usize> {
    let mut in_code = false;
    memchr::memchr2_iter(b'<', b'`', line.as_bytes()).filter(|at| !line[..*at].ends_with('\\')).find(|at| {
        in_code ^= line[*at..].starts_with('`');
        !in_code && line[*at..].starts_with("<!--")
    })
}

/// The lines between the fences of YAML or TOML front matter, and where the body starts.
pub fn front_matter(masked: &str) -> Option<(Range<usize>, usize)> {
    let mut rest = lines(masked, 0..masked.len()).skip_while(|(_, line)| line.trim().is_empty());
    let (at, opening) = rest.next().filter(|(_, line)| matches!(line.trim(), "---" | "+++"))?;
    let (end, closing) =
        rest.find(|(_, line)| line.trim_end() == opening.trim() || line.trim_end() == "...")?;
    let inside = at + opening.len() + 1..end;
    // Two horizontal rules around ordinary text are not front matter.
    let mut entries = masked[inside.clone()]
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("# "));
    let is_data = entries
        .next()
        .is_none_or(|line| line.starts_with(char::is_alphabetic) && line.contains([':', '：', '=']));
    is_data.then_some((inside, (end + closing.len() + 1).min(masked.len())))
}

impl Heading {
    fn new(level: usize, span: Range<usize>, text: &str, masked: &str, vocabulary: &Vocabulary) -> Self {
        let (key, part, is_stock) = vocabulary.meaning(text);
        Self { level, span, text: span_of(masked, text), key, part, is_stock }
    }
}

/// The headings of a text that is not Markdown.
pub fn headings_among(blocks: &[Block], masked: &str, body: usize, vocabulary: &Vocabulary) -> Vec<Heading> {
    let heading = |block: &Block| match &block.kind {
        Kind::Heading { level, text } if block.span.start >= body => {
            Some(Heading::new(*level, block.span.clone(), masked.get(text.clone())?, masked, vocabulary))
        }
        _ => None,
    };
    let mut found: Vec<Heading> = blocks.iter().filter_map(heading).collect();
    // In reStructuredText the first heading has level 1 even where the title is missing.
    // A template's title is called just that.
    let is_section = |first: &&mut Heading| {
        first.is_stock && first.key != Some(Key::Title) && first.span.start == first.text.start
    };
    if let Some(first) = found.first_mut().filter(is_section) {
        first.level = 2;
    }
    with_unmarked(found, masked, body, vocabulary)
}

pub fn headings(masked: &str, body: usize, vocabulary: &Vocabulary) -> Vec<Heading> {
    let heading = |level, span, text: &str| Heading::new(level, span, text, masked, vocabulary);
    let mut found = Vec::new();
    let mut above: [(usize, &str); 2] = [(0, ""); 2];
    for (at, line) in lines(masked, body..masked.len()) {
        let end = at + line.len();
        if let Some((level, text)) = hashed(line) {
            found.push(heading(level, at..end, text));
        } else if let Some(level) = underline(line)
            && above[0].1.trim().is_empty()
            && is_plain(above[1].1)
        {
            found.push(heading(level, above[1].0..end, above[1].1.trim()));
        }
        above = [above[1], (at, line)];
    }
    with_unmarked(found, masked, body, vocabulary)
}

/// A record pasted from elsewhere has lost its marks: "2. 決定" or "**Context**" stands alone.
fn with_unmarked(
    mut found: Vec<Heading>,
    masked: &str,
    body: usize,
    vocabulary: &Vocabulary,
) -> Vec<Heading> {
    if found.len() > 1 {
        return found;
    }
    let heading = |level, span, text: &str| Heading::new(level, span, text, masked, vocabulary);
    let after_title = found.first().map_or(body, |title| title.span.end);
    let mut previous = "";
    for (at, line) in lines(masked, after_title..masked.len()) {
        let is_alone =
            std::mem::replace(&mut previous, line).trim().is_empty() && at > body && line.len() < 120;
        let numbering =
            line.split_once(' ').map(|(first, _)| first.trim_end_matches('.')).unwrap_or_default();
        let is_numbered = numbering.split('.').all(|part| part.parse::<u8>().is_ok());
        let candidate = heading(
            numbering.matches('.').count() * usize::from(is_numbered) + 2,
            at..at + line.len(),
            line.trim(),
        );
        let is_followed_by_gap = masked[at + line.len()..].starts_with("\n\n");
        let label = line.trim_end_matches([':', '：', '*', ' ']);
        let is_field = label.contains([':', '：', '|'])
            || line.starts_with(['-', '•'])
            || (candidate.key.is_some() && line.contains([':', '：']));
        let is_sentence = line.trim_end().ends_with(['.', '。']);
        if is_alone
            && !is_field
            && !is_sentence
            && (candidate.is_stock || (is_numbered && is_followed_by_gap))
        {
            found.push(candidate);
        }
    }
    found
}

fn hashed(line: &str) -> Option<(usize, &str)> {
    let marked = line.trim_start_matches(' ');
    let rest = marked.trim_start_matches('#');
    let level = marked.len() - rest.len();
    // The space is often left out, above all before Japanese. "#123" is an issue number.
    let is_heading = (1..=6).contains(&level) && line.len() - marked.len() < 4;
    if !is_heading
        || !rest.starts_with(|c: char| {
            c.is_whitespace() || !c.is_ascii() || (c.is_alphabetic() && (level > 1 || c.is_uppercase()))
        })
    {
        return None;
    }
    let open = rest.trim_end().trim_end_matches('#');
    Some((level, if open.ends_with(' ') { open.trim() } else { rest.trim() }))
}

fn underline(line: &str) -> Option<usize> {
    let line = line.trim_end();
    [b'=', b'-']
        .iter()
        .position(|mark| line.len() >= 3 && line.bytes().all(|byte| byte == *mark))
        .map(|index| index + 1)
}

fn is_plain(line: &str) -> bool {
    line.starts_with(|c: char| c.is_alphanumeric() || c == '[')
}
