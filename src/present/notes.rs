//! Someone's notes as gavel would sort them, with the numbers by which the person corrects that.

use super::{Doc, Tone, toned};
use crate::adr::Part;
use crate::compose::Sorting;
use crate::message::msg;
use crate::text;

/// In columns. The person wrote it, and needs only to recognise it.
const WIDEST_PASSAGE: usize = 140;

pub fn sorting(sorting: &Sorting) -> Doc {
    let mut doc = Doc::default();
    let mut heading = None;
    for ((passage, part), number) in sorting.passages().zip(1..) {
        if heading.replace(part) != Some(part) {
            let name = match part {
                Part::Decision => msg!(compose_gap_decision),
                Part::Consequences => msg!(compose_consequences),
                _ => msg!(compose_gap_context),
            };
            doc.text(toned(Tone::Heading, name));
        }
        let words = text::truncate(&text::one_line(passage), WIDEST_PASSAGE).into_owned();
        doc.item(toned(Tone::Muted, format!("{number:>3}  ")), [words.into()]);
    }
    doc
}
