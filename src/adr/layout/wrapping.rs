//! Where a folder's prose has its line ends, and new prose broken in the same way.

use std::sync::LazyLock;

use regex::Regex;

use crate::adr::document::Document;
use crate::adr::outline::mask;
use crate::text::{self, pattern};

/// The columns that editors and formatters are set to.
const MARGINS: [usize; 6] = [72, 80, 90, 100, 110, 120];
/// A shorter line was ended for another reason than its width.
const SHORTEST_FULL_LINE: usize = 55;
/// Fewer line ends than this show no habit.
const FEWEST_BREAKS: usize = 6;
/// A wider word, such as a link, goes on the next line whatever the margin is.
const WIDEST_WORD: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wrapping {
    #[default]
    None,
    Column(Margin),
    /// Each sentence has a line of its own.
    Sentences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Margin {
    /// A wider line is broken.
    limit: usize,
    /// How wide its pieces get. People who break lines by hand stop short of the limit.
    filled: usize,
    /// Lines of Japanese or Chinese are broken too.
    breaks_cjk: bool,
}

static MARKER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ *(?:(?:[-*+]|[0-9]+[.)]) +)?"));
/// A word that would open a block, or state a field, at the start of a line.
static OPENS_BLOCK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[-*+=_]+$|[#>|<:.~/\\]|```|[0-9A-Za-z][.)]$|[0-9]+[.)]$)|:\**$|："));

impl Wrapping {
    /// What more than half of the records do that have enough prose to tell.
    pub fn of(records: &[Document<'_>]) -> Self {
        let counts: Vec<Breaks> = records.iter().map(Breaks::of).collect();
        let wrapped: Vec<&Breaks> = counts.iter().filter(|each| each.full.len() > each.long * 2).collect();
        let telling = counts.iter().filter(|each| each.full.len() + each.long > 0).count();
        let full: Vec<&FullLine> = wrapped.iter().flat_map(|each| &each.full).collect();
        if wrapped.len() * 2 > telling && full.len() >= FEWEST_BREAKS {
            return Margin::of(&full).map_or(Self::None, Self::Column);
        }
        let between: usize = counts.iter().map(|each| each.between_sentences).sum();
        let joined: usize = counts.iter().map(|each| each.joined_sentences).sum();
        if between >= FEWEST_BREAKS && between > joined * 2 { Self::Sentences } else { Self::None }
    }

    /// The margin of someone's own text, if that and the folder are both wrapped and that is the narrower.
    pub fn or_narrower(self, typed: &Document<'_>) -> Self {
        match (self, Self::of(std::slice::from_ref(typed))) {
            (Self::Column(usual), Self::Column(own)) if own.limit < usual.limit => Self::Column(own),
            _ => self,
        }
    }

    /// Breaks the long lines of paragraphs and items. Code, tables, headings and quotations stay.
    pub fn apply(self, markdown: &str) -> String {
        let markdown = &match self {
            Self::Column(margin) => with_long_lines_joined(markdown, margin),
            Self::None | Self::Sentences => markdown.to_owned(),
        };
        let masked = mask(markdown);
        let broken = |(line, prose): (&str, &str)| match self {
            _ if line != prose || !is_prose(line) => line.to_owned(),
            Self::Column(margin) if margin.breaks(line) => filled(line, margin.filled),
            Self::Sentences if marker_of(line).is_empty() => by_sentence(line),
            _ => line.to_owned(),
        };
        markdown.lines().zip(masked.lines()).map(broken).collect::<Vec<_>>().join("\n")
    }
}

impl Margin {
    fn of(lines: &[&FullLine]) -> Option<Self> {
        let mut widths: Vec<usize> = lines.iter().map(|line| line.width).collect();
        widths.sort_unstable();
        let usual = widths[widths.len() * 4 / 5];
        let limit = MARGINS.into_iter().find(|margin| usual <= *margin)?;
        let lines_ended_by = |margin: &usize| {
            lines.iter().filter(|line| (line.width..=line.width + line.next_word).contains(margin)).count()
        };
        Some(Self {
            limit,
            filled: (usual..=limit).max_by_key(lines_ended_by)?,
            breaks_cjk: lines.iter().filter(|line| line.has_cjk).count() >= FEWEST_BREAKS,
        })
    }

    fn can_fill(self, line: &str) -> bool {
        self.breaks_cjk || !line.contains(text::is_cjk)
    }

    fn breaks(self, line: &str) -> bool {
        self.can_fill(line) && text::width(line) > self.limit
    }
}

/// A line that has to be broken takes in the rest of its paragraph, so that no short line is left in the middle.
fn with_long_lines_joined(markdown: &str, margin: Margin) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut takes_next = false;
    for (line, prose) in markdown.lines().zip(mask(markdown).lines()) {
        let can_be_filled = line == prose && is_prose(line) && margin.can_fill(line);
        // A short first line is what is left when its first sentence has gone elsewhere.
        let follows_stub =
            matches!(&lines[..], [only] if is_stub(only)) && text::width(line) >= SHORTEST_FULL_LINE;
        let goes_on = (takes_next || follows_stub) && can_be_filled && marker_of(line).trim().is_empty();
        match lines.last_mut() {
            Some(last) if goes_on => {
                *last += if text::needs_space(last, line.trim_start()) { " " } else { "" };
                *last += line.trim_start();
            }
            _ => lines.push(line.to_owned()),
        }
        let has_hard_break = line.ends_with("  ") || line.ends_with('\\');
        // A Japanese line that ends with its sentence was not broken for lack of room.
        let keeps_break = has_hard_break || line.ends_with('。');
        takes_next = can_be_filled && !keeps_break && (goes_on || margin.breaks(line));
    }
    lines.join("\n")
}

fn is_stub(line: &str) -> bool {
    is_prose(line) && text::width(line) < SHORTEST_FULL_LINE && line.ends_with(char::is_alphanumeric)
}

/// How one record ends its lines.
#[derive(Default)]
struct Breaks {
    full: Vec<FullLine>,
    /// How many lines pass every margin.
    long: usize,
    between_sentences: usize,
    joined_sentences: usize,
}

/// A line whose sentence goes on in the next.
struct FullLine {
    width: usize,
    /// The width of the word that did not fit.
    next_word: usize,
    has_cjk: bool,
}

impl Breaks {
    fn of(record: &Document<'_>) -> Self {
        let lines: Vec<&str> = record.masked[record.start_of_sections()..].lines().collect();
        let mut breaks = Self::default();
        for (at, line) in lines.iter().map(|line| line.trim_end()).enumerate() {
            if !is_prose(line) {
                continue;
            }
            let next = lines.get(at + 1).copied().unwrap_or_default();
            let goes_on = is_prose(next) && marker_of(next).trim().is_empty();
            let ends_sentence = line.ends_with(['.', '?', '!', '。']);
            let width = text::width(line);
            if width > MARGINS[MARGINS.len() - 1] && !line.contains("://") {
                breaks.long += 1;
            } else if goes_on && !ends_sentence && width >= SHORTEST_FULL_LINE && !line.contains("://") {
                let next_word =
                    text::width(next.split_whitespace().next().unwrap_or_default()).min(WIDEST_WORD);
                breaks.full.push(FullLine { width, next_word, has_cjk: line.contains(text::is_cjk) });
            }
            if marker_of(line).is_empty() {
                breaks.between_sentences += usize::from(goes_on && ends_sentence);
                breaks.joined_sentences += text::sentences(line).len().saturating_sub(1);
            }
        }
        breaks
    }
}

fn marker_of(line: &str) -> &str {
    MARKER.find(line).map_or("", |marker| marker.as_str())
}

fn is_prose(line: &str) -> bool {
    let marker = marker_of(line);
    let words = &line[marker.len()..];
    let is_code = marker.len() >= 4 && marker.trim().is_empty();
    let is_definition = words.starts_with('[') && words.contains("]: ");
    let is_other = words.starts_with(['#', '>', '<']) || words.contains('|');
    words.contains(char::is_alphabetic) && !is_code && !is_definition && !is_other
}

/// Whether a line may end after `before` and the next start with `after`.
fn can_break(before: &str, after: &str) -> bool {
    let is_in_code = before.matches('`').count() % 2 == 1;
    let is_in_link = before.rfind('[') > before.rfind(']') || before.rfind("](") > before.rfind(')');
    let first_word = after.split(' ').next().unwrap_or_default();
    let is_hard_break = before.ends_with([' ', '\\']) || first_word.is_empty();
    !is_in_code && !is_in_link && !is_hard_break && !OPENS_BLOCK.is_match(first_word)
}

/// A line in two, between each two words, or phrases of Japanese or Chinese.
fn splits(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.char_indices().filter_map(|(at, character)| {
        let (before, after) = line.split_at(at);
        let is_hiragana = |character: char| ('ぁ'..='ゖ').contains(&character);
        if let Some(after) = after.strip_prefix(' ') {
            // The spaces round a Latin word in Japanese part no phrases, unless a particle ends one there.
            let is_within_phrase = !before.ends_with(is_hiragana)
                && (before.ends_with(text::is_cjk) || after.starts_with(text::is_cjk));
            return (!is_within_phrase).then_some((before, after));
        }
        let opens_phrase = text::is_cjk(character) && !is_hiragana(character) && character != 'ー';
        let follows_particle = before.ends_with(['は', 'が', 'を', 'に', 'で', 'と', 'の', 'も', 'へ']);
        let follows_mark = before.ends_with(['、', '。', '，', '；'])
            && (character.is_alphanumeric() || "`「[".contains(character));
        let is_between_phrases = follows_mark || (follows_particle && opens_phrase);
        (is_between_phrases && !before.rsplit(' ').next()?.contains("://")).then_some((before, after))
    })
}

fn filled(line: &str, margin: usize) -> String {
    let marker = marker_of(line);
    let mut rest = &line[marker.len()..];
    let room = margin.saturating_sub(marker.len());
    let mut lines = Vec::new();
    while text::width(rest) > room {
        let mut splits = splits(rest).filter(|(before, after)| can_break(before, after));
        let Some(first) = splits.next() else { break };
        let (before, after) =
            splits.take_while(|(before, _)| text::width(before) <= room).last().unwrap_or(first);
        lines.push(before);
        rest = after;
    }
    lines.push(rest);
    format!("{marker}{}", lines.join(&format!("\n{}", " ".repeat(marker.len()))))
}

fn by_sentence(line: &str) -> String {
    let mut lines = Vec::new();
    let mut start = 0;
    for sentence in text::sentences(line).into_iter().skip(1) {
        let at = crate::adr::span_of(line, sentence).start;
        let before = line[start..at].trim_end();
        if can_break(before, sentence) && !sentence.starts_with(char::is_lowercase) {
            lines.push(before);
            start = at;
        }
    }
    lines.push(&line[start..]);
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::tests::WORDS;

    fn wrapping(paragraph: &str) -> Wrapping {
        let text = format!("# T\n\n## Context\n\n{}", format!("{paragraph}\n\n").repeat(6));
        Wrapping::of(&[Document::parse(&text, &WORDS)])
    }

    #[test]
    fn the_records_show_where_lines_end() {
        let words = "word ".repeat(15);
        let margin = |filled| Wrapping::Column(Margin { limit: 80, filled, breaks_cjk: false });
        assert_eq!(wrapping(&format!("{words}and\nmore.")), margin(80));
        assert_eq!(wrapping(&format!("{words}a\nb c.")), margin(77));
        assert_eq!(wrapping("One thing is so.\nAnother is too."), Wrapping::Sentences);
        assert_eq!(wrapping(&format!("{words}{words}end. More.")), Wrapping::None);
    }

    #[test]
    fn a_text_that_is_wrapped_sooner_keeps_its_margin() {
        let typed = format!("{}and\nmore.\n\n", "word ".repeat(15)).repeat(6);
        let typed = Document::parse(&typed, &WORDS);
        let margin = |limit| Wrapping::Column(Margin { limit, filled: limit, breaks_cjk: false });
        assert_eq!(margin(120).or_narrower(&typed), margin(80));
        assert_eq!(margin(72).or_narrower(&typed), margin(72));
        assert_eq!(Wrapping::None.or_narrower(&typed), Wrapping::None);
    }

    #[test]
    fn japanese_is_broken_between_phrases_and_only_where_the_folder_breaks_it() {
        let line = "ビルドが遅いため、キャッシュを置く。[案](案の説明を書いた.md)を見る。";
        let margin = |breaks_cjk| Wrapping::Column(Margin { limit: 20, filled: 20, breaks_cjk });
        assert_eq!(margin(false).apply(line), line);
        assert_eq!(
            margin(true).apply(line),
            "ビルドが遅いため、\nキャッシュを置く。\n[案](案の説明を書いた.md)を\n見る。"
        );
        assert_eq!(
            margin(true).apply("最新の main を見る CI マトリクス"),
            "最新の main を見る\nCI マトリクス"
        );
        let Wrapping::Column(learned) = wrapping(&format!("{}\n続く。", "長い".repeat(20))) else {
            panic!()
        };
        assert!(learned.breaks_cjk);
    }

    #[test]
    fn a_text_does_not_open_with_the_rest_of_a_line() {
        let wrapping = Wrapping::Column(Margin { limit: 80, filled: 80, breaks_cjk: false });
        let words = "word ".repeat(12);
        assert_eq!(wrapping.apply(&format!("The last\n{words}end.")), format!("The last {words}end."));
        assert_eq!(wrapping.apply("A title\nand a word"), "A title\nand a word");
    }

    #[test]
    fn a_break_changes_no_meaning() {
        let wrapped =
            |text| Wrapping::Column(Margin { limit: 16, filled: 16, breaks_cjk: false }).apply(text);
        assert_eq!(wrapped("* one two three four five"), "* one two three\n  four five");
        assert_eq!(wrapped("one two three four\nfive\n- six"), "one two three\nfour five\n- six");
        assert_eq!(wrapped("one two three 44 - five"), "one two three\n44 - five");
        assert_eq!(wrapped("run `a b c d e f g h` now"), "run\n`a b c d e f g h`\nnow");
        for kept in ["| one two three | four five |", "```\none two three four five\n```"] {
            assert_eq!(wrapped(kept), kept);
        }
        assert_eq!(
            Wrapping::Sentences.apply("It is so. We go.\n\n* A b. C d."),
            "It is so.\nWe go.\n\n* A b. C d."
        );
    }
}
