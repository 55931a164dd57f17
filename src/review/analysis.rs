//! What the three voices said, and the section of a record that holds it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::adr::{Document, escape_block, span_of};
use crate::config::Assets;
use crate::error::Result;
use crate::text::RecordLanguage;

#[derive(Serialize, Deserialize)]
struct Words {
    heading: String,
    note: String,
    voices: Vec<String>,
}

/// Always the built-in ones, since every colleague's gavel finds the section by its heading.
static WORDS: LazyLock<BTreeMap<RecordLanguage, Words>> =
    LazyLock::new(|| Assets::default().yaml("data/review/analysis.yaml").unwrap_or_default());

/// Empty after a review that was asked only for findings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Analysis {
    pub affirmative: Vec<String>,
    pub critical: Vec<String>,
    pub mediator: Vec<String>,
}

impl Analysis {
    pub fn is_empty(&self) -> bool {
        self.affirmative.is_empty() && self.critical.is_empty() && self.mediator.is_empty()
    }

    /// A record's text with this analysis, in place of any earlier one.
    pub fn added_to(&self, assets: &Assets, record: &Document<'_>) -> Result<String> {
        let text = record.text;
        let language = record.language();
        let words = WORDS.get(&language).or(WORDS.get(&RecordLanguage::English));
        let mut values = json!({ "language": language, "words": words });
        for (voice, points) in
            [("affirmative", &self.affirmative), ("critical", &self.critical), ("mediator", &self.mediator)]
        {
            values[voice] = points.iter().map(|point| escape_block(point)).collect();
        }
        let body = assets.render("data/review/analysis.md", values)?;
        let span = span_in(text);
        let heading = words.map_or("", |words| words.heading.as_str());
        let section = record.convert(&format!("## {heading}\n\n{}", body.trim()));
        Ok(format!("{}\n\n{section}\n{}", text[..span.start].trim_end(), &text[span.end..]))
    }
}

/// The text that is reviewed: a review does not review an earlier one. Lines keep their numbers.
pub(super) fn left_out_of(text: &str) -> String {
    let span = span_in(text);
    [&text[..span.start], &"\n".repeat(text[span.clone()].matches('\n').count()), &text[span.end..]].concat()
}

/// Empty, and at the end, where there is no such section.
fn span_in(text: &str) -> Range<usize> {
    let lines: Vec<&str> = text.lines().collect();
    // The marks in front of a section's heading, or else the one that underlines it.
    let marks = |at: usize| {
        let in_front = ["## ", "== "].into_iter().find(|marks| lines[at].starts_with(marks));
        let below = lines.get(at + 1).and_then(|below| below.get(..3)).filter(|_| !lines[at].is_empty());
        let is_underline = |start: &&str| "=-~^*#".chars().any(|mark| start.chars().all(|c| c == mark));
        in_front.or(below.filter(is_underline))
    };
    let opens_it = |at: &usize| {
        let name = lines[*at].trim_start_matches(['#', '=', ' ']);
        *at > 0 && marks(*at).is_some() && WORDS.values().any(|words| words.heading == name)
    };
    let Some(first) = (0..lines.len()).find(opens_it) else { return text.len()..text.len() };
    let above = |at: usize| {
        let has_overline = !lines[at - 1].is_empty() && lines.get(at + 1) == Some(&lines[at - 1]);
        span_of(text, lines[at - usize::from(has_overline)]).start.saturating_sub(1)
    };
    let next = (first + 2..lines.len()).find(|at| marks(*at) == marks(first));
    above(first)..next.map_or(text.len(), above)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::Vocabulary;
    use crate::config::ProjectConfig;

    /// The record with an analysis, which has taken the place of an earlier one and is not reviewed.
    fn analysed(path: &str, record: &str) -> String {
        let assets = Assets::default();
        let vocabulary = Vocabulary::load(&assets, &ProjectConfig::default()).unwrap();
        let with = |point: &str, text: &str| {
            let points = vec![point.to_owned()];
            let analysis =
                Analysis { affirmative: points.clone(), critical: points.clone(), mediator: points };
            analysis.added_to(&assets, &Document::of(path, text, &vocabulary)).unwrap()
        };
        let text = with("2", &with("1", record));
        assert_eq!(text, with("2", record));
        assert_eq!(left_out_of(&text).trim_end(), record.trim_end());
        text[record.len()..].to_owned()
    }

    #[test]
    fn the_section_is_in_the_records_markup() {
        let added = analysed("0001-a.adoc", "= Tabs\n\n== Decision\n\nWe will use tabs.\n");
        assert!(added.starts_with("\n== Three-agent analysis\n"), "{added}");
        assert!(added.contains("\n=== Critical\n\n* 2\n"), "{added}");

        let added = analysed("0001-a.rst", "Tabs\n####\n\nDecision\n********\n\nWe will use tabs.\n");
        assert!(added.starts_with("\nThree-agent analysis\n********************\n"), "{added}");
        assert!(added.contains("\nCritical\n=") && !added.contains("## "), "{added}");
    }

    #[test]
    fn a_language_that_gavel_lacks_gets_signs() {
        let added = analysed("0001-a.md", "# Отступы\n\n## Решение\n\nМы будем использовать табуляцию.\n");
        assert!(added.contains("### (−)\n\n* 2\n") && !added.contains(char::is_alphabetic), "{added}");
    }
}
