//! The few sentences of a record that bear most on a question.

use std::ops::{Range, RangeInclusive};

use super::ranking::Ranking;
use super::snippet::{self, Snippet};
use crate::adr::{Document, Part};
use crate::text::{self, keywords};

/// In cells. A longer paragraph is taken a few sentences at a time.
const LONGEST: usize = 360;
/// In cells. A shorter passage is more often a label than an answer, and counts for less.
const FULL_SENTENCE: usize = 60;
const IN_DECISION: f64 = 1.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// Counted from 1.
    pub line: usize,
    /// As the record has it.
    pub text: String,
    /// As it reads, on one line, with the question's words marked.
    pub shown: Snippet,
}

impl Ranking<'_> {
    /// The passage with most of the rarer words. Where none has any, the start of the decision.
    pub fn passage(&self, document: &Document<'_>) -> Option<Passage> {
        self.best_of(document, passages(document))
    }

    /// The best of the passages that start in `lines`.
    pub(super) fn passage_within(
        &self,
        document: &Document<'_>,
        lines: &RangeInclusive<usize>,
    ) -> Option<Passage> {
        let mut spans = passages(document);
        spans.retain(|span| lines.contains(&document.line_at(span.start)));
        self.best_of(document, spans)
    }

    fn best_of(&self, document: &Document<'_>, spans: Vec<Range<usize>>) -> Option<Passage> {
        let decision: Vec<_> = document.sections(Part::Decision).collect();
        let rank = |span: &Range<usize>| {
            let passage = &document.prose()[span.clone()];
            let stems = keywords::stems(&snippet::without_markup(passage));
            let mut weights: Vec<f64> =
                stems.keys().filter_map(|stem| self.weights.get(stem).copied()).collect();
            weights.sort_by(f64::total_cmp);
            let fullness = (text::width(passage) as f64 / FULL_SENTENCE as f64).min(1.0);
            let is_decision = decision.iter().any(|section| section.contains(&span.start));
            let place = if is_decision { IN_DECISION } else { 1.0 };
            // A passage with no word at all still has its place and length.
            (weights.iter().sum::<f64>() + 0.001) * fullness.sqrt() * place
        };
        let ranked = spans.into_iter().rev().map(|span| (rank(&span), span));
        let (_, span) = ranked.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Passage {
            line: document.line_at(span.start),
            shown: self.marked(&document.prose()[span.clone()]),
            text: document.text[span].to_owned(),
        })
    }

    fn marked(&self, passage: &str) -> Snippet {
        let text = as_read(passage);
        let folded = text::fold(&text);
        let mut words = Vec::new();
        keywords::keywords(&folded, |word| {
            let stem = keywords::stem(word);
            if self.weights.contains_key(&*stem) && keywords::specificity(&stem) == 1.0 {
                words.push(word);
            }
        });
        Snippet { marks: snippet::marks(&text, &words), text }
    }
}

/// Some Markdown as it reads, on one line.
pub fn as_read(markdown: &str) -> String {
    let lines = markdown.lines().map(|line| line.trim_start_matches(['>', ' ']));
    let read = text::one_line(&text::inert(&snippet::without_markup(&text::join_lines(lines))));
    // A passage may start or end inside bold text, whose other mark is then missing.
    read.trim_start_matches("**").trim_end_matches("**").trim().to_owned()
}

/// The first whole sentences of the decision, as they read.
pub fn decision(document: &Document<'_>) -> String {
    let mut opening = String::new();
    // What is left of a template is no decision.
    if document.decision().is_empty() {
        return opening;
    }
    let sections: Vec<_> = document.sections(Part::Decision).collect();
    for span in passages(document) {
        if text::width(&opening) >= FULL_SENTENCE && !opening.ends_with([':', '：']) {
            break;
        }
        if sections.iter().any(|section| section.contains(&span.start)) {
            let passage = as_read(&document.prose()[span]);
            if !opening.is_empty() && document.introduces_options(&passage) {
                break;
            }
            opening = text::one_line(&format!("{opening} {passage}"));
        }
    }
    opening
}

/// The opening of the decision, if there is one, short enough for a line and without a table that follows it.
pub(super) fn decision_in_a_line(document: &Document<'_>) -> Option<String> {
    const LONGEST_LINE: usize = 200;
    let opening = decision(document);
    let prose = opening.split("| ").next().unwrap_or_default().trim_end_matches([' ', ':', '：']);
    (!prose.is_empty()).then(|| text::truncate(prose, LONGEST_LINE).into_owned())
}

/// The paragraphs, list items and table rows of a record, with the long ones split between sentences.
pub fn passages(document: &Document<'_>) -> Vec<Range<usize>> {
    let prose = document.prose();
    let mut found: Vec<Range<usize>> = Vec::new();
    for block in blocks(prose, document.body) {
        let first = found.len();
        // A paragraph may be wrapped, and its line ends close no sentence.
        let unwrapped = prose[block.clone()].replace(['\n', '\r'], " ");
        let mut from = 0;
        for sentence in text::sentences(&unwrapped) {
            from += unwrapped[from..].find(sentence).unwrap_or(0);
            let start = block.start + from;
            let end = start + sentence.floor_char_boundary(LONGEST * 3);
            from += sentence.len();
            match found[first..].last_mut() {
                Some(open) if text::width(&prose[open.start..end]) <= LONGEST => open.end = end,
                _ => found.push(start..end),
            }
        }
    }
    found
}

fn blocks(prose: &str, body: usize) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let mut is_open = false;
    let mut end = body;
    for line in prose[body..].split_inclusive('\n') {
        end += line.len();
        let line = line.trim_start();
        let is_prose = line.contains(char::is_alphanumeric) && !line.starts_with('#');
        let marker =
            line.split(' ').next().unwrap_or_default().trim_start_matches(|c: char| c.is_ascii_digit());
        let is_item = matches!(marker, "-" | "*" | "+" | "." | ")") || line.starts_with('|');
        match blocks.last_mut() {
            _ if !is_prose => {}
            Some(block) if is_open && !is_item => block.end = end,
            _ => blocks.push(end - line.len()..end),
        }
        is_open = is_prose;
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::Vocabulary;
    use crate::config::Assets;

    const RECORD: &str = "---\ntags: [retries]\n---\n# Retries\n\n## Context\n\nOrders are lost whenever the \
        partner is down\nfor longer than a minute or so.\n\n- A webhook that fails is retried for a day, then dropped.\n\
        - 失敗した通知は一日だけ再送する。\n\n```\nwebhook fails retry\n```\n\n## Decision\n\nWe keep an outbox \
        table, which one worker drains in the order of arrival.\n";

    fn passage(question: &str) -> Passage {
        let vocabulary = Vocabulary::load(&Assets::default(), &Default::default()).unwrap();
        let ranking = Ranking { records: Vec::new(), weights: keywords::question_stems(question) };
        ranking.passage(&Document::parse(RECORD, &vocabulary)).unwrap()
    }

    #[test]
    fn the_passage_is_prose_and_knows_its_line() {
        let Passage { line, shown, .. } = passage("Do we retry failed webhooks?");
        let marked: Vec<&str> = shown.marks.iter().map(|mark| &shown.text[mark.clone()]).collect();
        assert_eq!((line, marked), (11, vec!["webhook", "fails", "retried"]));
        assert_eq!(passage("通知が失敗したらどうなりますか").line, 12);
        assert!(passage("lost orders").text.ends_with("down\nfor longer than a minute or so."));
    }

    #[test]
    fn the_decision_ends_with_a_sentence_and_has_no_marks() {
        let vocabulary = Vocabulary::load(&Assets::default(), &Default::default()).unwrap();
        let text = "# A\n\n## Decision\n\nWe chose:\n\n- **One queue** for all the jobs\n  that the shop runs at night.\n- More.\n";
        let wanted = "We chose: One queue for all the jobs that the shop runs at night.";
        assert_eq!(decision(&Document::parse(text, &vocabulary)), wanted);
        assert_eq!(as_read("**型を廃止する。"), "型を廃止する。");
    }

    #[test]
    fn with_no_word_in_common_it_is_the_decision() {
        assert!(passage("kubernetes").text.starts_with("We keep an outbox"));
    }
}
