//! What can be missing from a record's text or left over in it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::document::Document;
use super::markup::Markup;
use super::outline::{lines, span_of, whole_lines};
use super::reference::{self, Reference};
use super::vocabulary::Part;
use crate::text::pattern;

/// A link to a file.
pub struct Link {
    /// The target as written, without any `#section`.
    pub span: Range<usize>,
    pub label: Range<usize>,
    pub path: String,
}

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\[(?<label>(?:\\.|[^\]\n])*)\](?:\(\s*(?:<(?<a>[^>#\n]*)|(?<b>(?:[^()\s#]|\([^()\s]*\))*))|: +(?<c>[^\s#]+\.md))",
    )
});
/// Guidance in braces or brackets.
static BRACKETED_PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"\{[A-Za-z][^{}\n:="]*[a-z] [^{}\n:="]+\}"#,
        r"|\[(?:[Dd]escribe|[Ii]nsert|short title|option [0-9]|driver [0-9]|justification|e\.g\.,)[^\]\n]*\]",
    ))
});
/// The words that stand in for text not yet written. One pattern for both kinds is twenty times slower.
static PLACEHOLDER_WORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"YYYY-MM-DD|(?i-u:lorem ipsum)|TODO|TBD|FIXME|ここに記[述入載]|未記入"));
static DECISION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i-u:chosen option|decision[*_ ]{0,2}:|we (?:will|shall|(?:have )?(?:decided|chose|chosen|agreed)))",
        r"|(?-u:\b)[Ww]e(?:['’]ll| won['’]t|(?:['’]re| are) going (?:to|with)|['’]ve (?:decided|chosen|agreed))(?-u:\b)",
        r"|採用する|採用します|ことにする|ことにした|我[们們](?:决定|決定|将|將|采用|採用|选择|選擇)|기로 (?:한다|했다|결정)|채택한다",
        r"|[Ww]ir (?:werden|entscheiden|haben (?:uns|beschlossen))|[Nn]ous (?:allons|décidons|retenons|avons (?:décidé|choisi))",
        r"|[Hh]emos decidido|[Dd]ecidimos|[Aa]bbiamo (?:deciso|scelto)|(?-u:\b)[Ww](?:e|ij) (?:kiezen|zullen|hebben besloten)",
    ))
});

/// The first placeholders of a text, in order. A word inside a bracketed one is part of that.
fn placeholders_in(text: &str) -> Vec<Range<usize>> {
    const MOST: usize = 200;
    let mut found: Vec<_> =
        BRACKETED_PLACEHOLDER.find_iter(text).take(MOST).map(|each| each.range()).collect();
    let words = PLACEHOLDER_WORD.find_iter(text).map(|word| word.range());
    let is_outside = |word: &Range<usize>| found.iter().all(|bracketed| !bracketed.contains(&word.start));
    let words: Vec<_> = words.filter(is_outside).take(MOST).collect();
    found.extend(words);
    found.sort_by_key(|span| span.start);
    found.truncate(MOST);
    found
}

impl Document<'_> {
    pub fn links(&self) -> Vec<Link> {
        if self.markup != Markup::Markdown {
            return self.links_to_files();
        }
        let bytes = self.masked.as_bytes();
        let mut found = Vec::new();
        let mut done = 0;
        for at in memchr::memchr_iter(b']', bytes).filter(|at| matches!(bytes.get(at + 1), Some(b'(' | b':')))
        {
            if at < done {
                continue;
            }
            let line = whole_lines(&self.masked, at..at);
            done = line.end;
            found.extend(LINK.captures_iter(&self.masked[line]).take(200).filter_map(|link| {
                let target = link.name("a").or(link.name("b")).or(link.name("c"))?.as_str();
                let span = span_of(&self.masked, target);
                let label = span_of(&self.masked, link.name("label")?.as_str());
                (!self.is_in_code(span.start)).then_some(Link {
                    span,
                    label,
                    path: reference::local_path(target)?,
                })
            }));
        }
        found
    }

    /// Text from a template that nobody replaced.
    pub fn placeholders(&self) -> Vec<Range<usize>> {
        let is_left_over = |span: &Range<usize>| {
            let line = whole_lines(&self.masked, span.clone());
            let before = &self.masked[line.start..span.start];
            let after = &self.masked[span.end..line.end];
            let is_word = self.masked[span.clone()].starts_with(['T', 'F', 'Y']);
            // "TBD" as a whole value is a gap. In a sentence or a table of plans, it is just a word.
            let stands_alone =
                !before.rsplit([':', '：']).next().unwrap_or_default().contains(char::is_alphanumeric)
                    && (after.starts_with(':') || !after.contains(char::is_alphanumeric));
            let is_yaml_comment = span.start < self.body && before.contains('#');
            let is_in_heading = self.headings.iter().any(|heading| heading.span.contains(&span.start));
            let is_just_a_word = is_word && (!stands_alone || is_in_heading);
            !(is_just_a_word || after.starts_with('(') || is_yaml_comment || self.is_in_code(span.start))
        };
        placeholders_in(&self.masked).into_iter().filter(is_left_over).collect()
    }

    /// Each `**` that a reader would see as it is.
    pub fn unclosed_marks(&self) -> Vec<Range<usize>> {
        if self.markup != Markup::Markdown {
            return Vec::new();
        }
        let marks = super::escape::unclosed_marks(&self.text[self.body..]).into_iter();
        marks.map(|mark| self.body + mark.start..self.body + mark.end).collect()
    }

    fn is_in_code(&self, position: usize) -> bool {
        let before = &self.masked[whole_lines(&self.masked, position..position).start..position];
        before.replace("``", "`").matches('`').count() % 2 == 1
            || (before.starts_with("    ") && !before.trim_start().starts_with(['-', '*']))
    }

    /// Whether some section of this kind has words in it. A template's quoted guidance is not enough.
    pub fn has_written(&self, part: Part) -> bool {
        self.sections(part).any(|section| self.written(section).next().is_some())
    }

    /// The place and the name of the heading for `part`, if there are only comments or nothing under it.
    pub fn empty_section(&self, part: Part) -> Option<(usize, String)> {
        let heading = self.headings.iter().find(|heading| heading.is_stock && heading.part == Some(part))?;
        let is_empty = self.sections(part).all(|section| self.masked[section].trim().is_empty());
        is_empty.then(|| (heading.span.start, self.masked[heading.text.clone()].trim().to_owned()))
    }

    fn written(&self, section: Range<usize>) -> impl Iterator<Item = &str> {
        let mut is_first = true;
        // A decision's "Consequences" do not state it.
        let inner = self.headings.iter().find(|heading| {
            section.contains(&heading.span.start)
                && heading.is_stock
                && matches!(heading.part, Some(Part::Consequences | Part::Confirmation))
        });
        let content =
            lines(&self.masked, section.start..inner.map_or(section.end, |heading| heading.span.start));
        content
            .filter(|(at, _)| self.headings.iter().all(|heading| !heading.span.contains(at)))
            .map(|(_, line)| line.trim())
            .filter(|line| line.contains(|c: char| c.is_alphanumeric() || c == '\u{1}'))
            .filter(move |line| {
                let is_guidance = std::mem::take(&mut is_first)
                    && line.strip_prefix("> ").is_some_and(|quote| quote.starts_with(char::is_lowercase));
                let is_gap = placeholders_in(line).first().is_some_and(|found| found.len() * 2 > line.len());
                !is_guidance && !is_gap && !line.starts_with('#')
            })
    }

    /// Where the decision should be, if it is not there.
    pub fn missing_decision(&self) -> Option<usize> {
        if self.has_written(Part::Decision) {
            return None;
        }
        match self.sections(Part::Decision).next() {
            Some(empty) => Some(empty.start),
            None => {
                // Its heading may be one that gavel cannot read.
                let is_readable = self.layout_language() != crate::text::RecordLanguage::Other;
                (is_readable && !self.announces_decision()).then_some(self.body)
            }
        }
    }

    /// Whether a position is under a heading of the author's own, and not one that records usually have.
    pub fn is_aside(&self, position: usize) -> bool {
        let above = self.headings.iter().rfind(|heading| heading.span.start <= position);
        above.is_some_and(|heading| !heading.is_stock)
    }

    /// Whether it has text under headings of the author's own, as a design document has.
    pub fn is_free_form(&self) -> bool {
        let mut own = self
            .headings
            .iter()
            .enumerate()
            .filter(|(_, heading)| !heading.is_stock && heading.part.is_none());
        own.any(|(index, _)| self.written(self.own_text(index)).next().is_some())
    }

    /// Whether some sentence, under whatever heading, is worded as a decision.
    pub fn announces_decision(&self) -> bool {
        DECISION.is_match(&self.masked)
    }

    /// Whether a passage opens with a label such as "Alternatives considered:".
    pub fn introduces_options(&self, passage: &str) -> bool {
        let label = passage.split_once([':', '：']).map(|(label, _)| label);
        label.is_some_and(|label| self.vocabulary.meaning(label) == (None, Some(Part::Options), true))
    }

    /// Each record that the prose names, with the start of its line.
    pub fn references(&self) -> Vec<(usize, Reference)> {
        let named = |(at, line)| reference::all(line).into_iter().map(move |reference| (at, reference));
        lines(&self.masked, self.body..self.masked.len()).flat_map(named).take(200).collect()
    }

    /// The first name of the record with this number that stands in plain prose, and so can be made a link.
    pub fn plain_mention_of(&self, number: u32) -> Option<Range<usize>> {
        let in_line = |(at, line): (usize, &str)| {
            let is_plain = |name: &Range<usize>| {
                let (before, after) = (&line[..name.start], &line[name.end..]);
                // Only Markdown takes a link right beside kana or ideographs.
                let borders =
                    |c: char| " (),.:;'".contains(c) || (self.markup == Markup::Markdown && !c.is_ascii());
                before.chars().next_back().is_none_or(borders)
                    && after.chars().next().is_none_or(borders)
                    && !line.starts_with(['#', '=', '|'])
                    && line[..name.end].rfind('[') <= line[..name.end].rfind("](")
                    && before.matches("**").count() % 2 == 0
                    && !self.is_in_code(at + name.start)
            };
            reference::names_of(line, number).find(is_plain).map(|name| at + name.start..at + name.end)
        };
        lines(&self.masked, self.body..self.masked.len()).find_map(in_line)
    }

    /// The opening of the decision, to remind a reader of it.
    pub fn decision(&self) -> String {
        let lines = self.sections(Part::Decision).flat_map(|section| self.written(section)).take(4);
        let opening = crate::text::one_line(&lines.collect::<Vec<_>>().join(" ").replace('\u{1}', ""));
        crate::text::truncate(&opening, 400).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_come_in_order_and_never_overlap() {
        let text = "TBD, [Describe the TODO], Lorem Ipsum, {name of FIXME}";
        let found: Vec<&str> = placeholders_in(text).into_iter().map(|span| &text[span]).collect();
        assert_eq!(found, ["TBD", "[Describe the TODO]", "Lorem Ipsum", "{name of FIXME}"]);
    }
}
