//! Lists about the records: those that govern a path, the views, and a record's commits.

use super::{Doc, Tone, toned};
use crate::corpus::governing::{Claim, Governing};
use crate::corpus::views::View;
use crate::git::Revision;
use crate::message::msg;
use crate::text;

pub fn governing(found: &[Governing<'_>]) -> Doc {
    Doc::rows(found.iter().map(|Governing { record, claim, by, replaces }| {
        let mut claim = match claim {
            Claim::Governs => msg!(corpus_governs, pattern = by),
            Claim::Mentions => msg!(corpus_mentions, pattern = by),
        };
        if let Some(old) = replaces {
            claim = msg!(corpus_inherited_claim, claim, old = old.label());
        }
        [record.label().into(), (&record.facts.title).into(), toned(Tone::Muted, claim)]
    }))
}

pub fn views(views: &[View]) -> Doc {
    Doc::rows(
        views
            .iter()
            .map(|view| [view.label().into(), toned(Tone::Muted, view.owner.label()), (&view.query).into()]),
    )
}

pub fn revisions(revisions: &[Revision]) -> Doc {
    Doc::rows(revisions.iter().map(|each| {
        [
            toned(Tone::Code, &each.commit),
            toned(Tone::Muted, text::day(each.when)),
            (&each.author).into(),
            (&each.subject).into(),
        ]
    }))
}
