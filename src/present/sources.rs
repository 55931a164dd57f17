//! A subject's sources, the text of one, and which models may read files.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Doc, Span, Tone, toned};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::sources::{Quotation, Source, Sources, find_quote};

/// A row for each source, and then for each that was taken out.
pub fn list(sources: &Sources) -> Doc {
    let kept = sources.items.iter().map(|source| [name(source).into(), toned(Tone::Muted, details(source))]);
    let removed =
        sources.removed.iter().map(|path| [path.into(), toned(Tone::Muted, msg!(citations_removed))]);
    let mut doc = Doc::rows(kept.chain(removed).collect::<Vec<[Span; 2]>>());
    doc.gap().text(toned(Tone::Muted, size(sources))).notes(Tone::Caution, &sources.warnings);
    doc
}

/// A record's label and title, or a file's path.
pub fn name(source: &Source) -> String {
    match &source.record {
        Some(record) => format!("{} {}", record.label, record.title),
        None => source.path.clone(),
    }
}

/// A record's status, why it is there, and whether it is whole.
pub fn details(source: &Source) -> Message {
    let status = source.record.as_ref().map(|record| record.status.label());
    let cut = source.is_cut.then(|| msg!(citations_cut));
    let image = source.image.is_some().then(|| msg!(sources_image));
    Message::list(status.into_iter().chain(image).chain([source.reason.label()]).chain(cut))
}

pub fn size(sources: &Sources) -> Message {
    msg!(citations_size, count = sources.items.len(), tokens = sources.tokens())
}

/// The source as it is now, opened at the quotation. That may have moved since, or be gone.
pub fn cited_text(quotation: &Quotation, source: Result<String>) -> Doc {
    let mut doc = Doc::default();
    let text = match source {
        Ok(text) => text,
        Err(error) => {
            doc.text(toned(Tone::Caution, error.without_remedy())).gap().text(&quotation.text);
            return doc;
        }
    };
    match lines_of(quotation, &text) {
        Some(lines) => doc.append(Doc::file(&quotation.path, &text, Some(lines))),
        None => {
            doc.text(toned(Tone::Caution, msg!(citations_gone))).text(&quotation.text).rule();
            doc.append(Doc::file(&quotation.path, &text, None))
        }
    };
    doc
}

fn lines_of(quotation: &Quotation, text: &str) -> Option<RangeInclusive<usize>> {
    // The same words may stand earlier too, so the line that was noted is tried first.
    let noted: usize = text.split_inclusive('\n').take(quotation.line.saturating_sub(1)).map(str::len).sum();
    let from = |start: usize| find_quote(&text[start..], &quotation.text).map(|found| (start, found));
    let (start, found) = from(noted).or_else(|| from(0))?;
    let line_at = |at: usize| text[..start + at].matches('\n').count() + 1;
    Some(line_at(found.start)..=line_at(found.end))
}

/// What the user answered for each model that asked to read files.
pub fn permissions(answers: &BTreeMap<String, bool>) -> Doc {
    let line = |(model, is_allowed): (&String, &bool)| {
        if *is_allowed {
            msg!(citations_may_read_files, model)
        } else {
            msg!(citations_gets_records_only, model)
        }
    };
    let mut doc = Doc::default();
    doc.notes(Tone::Plain, answers.iter().map(line));
    doc
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quotation_is_found_at_its_own_line_or_where_it_has_moved() {
        let at = |line| Quotation {
            source: "a".into(),
            path: "a".into(),
            line,
            text: "retry\nthree times".into(),
        };
        let text = "retry three times\n\nWe retry\nthree times.\n";
        assert_eq!(lines_of(&at(3), text), Some(3..=4));
        assert_eq!(lines_of(&at(90), text), Some(1..=1));
        assert_eq!(lines_of(&at(1), "retry twice"), None);
    }
}
