//! A meeting as it is followed: its transcript, and a line for each item, record and question.

use std::ops::Range;

use strum::VariantArray;

use super::{Doc, Line, Span, Tone, marked, record, toned};
use crate::meeting::follow::{News, Question, QuestionKind, Touched};
use crate::meeting::{Item, ItemKind, Match, Time, Transcript};
use crate::message::msg;
use crate::text;

/// In bytes. A quotation that starts later than this in its utterance gets a paragraph of its own, to scroll to.
const LONGEST_LEAD_IN: usize = 160;

/// `quoted` is the index of an utterance and words of it. They are marked, and the document opens there.
pub fn transcript(transcript: &Transcript, quoted: Option<(usize, &str)>) -> Doc {
    let has_hours = transcript.utterances.iter().any(|said| said.at >= Some(Time(3600)));
    let clock = |at: Time| at.to_string().split_off(if has_hours { 0 } else { 3 }) + " ";
    let mut doc = Doc::default();
    for (index, said) in transcript.utterances.iter().enumerate() {
        let mut lead = toned(Tone::Muted, said.at.map(clock).unwrap_or_default());
        let mut line =
            Line::from_iter(said.speaker.iter().map(|name| toned(Tone::Accent, format!("{name}: "))));
        let Some((_, quote)) = quoted.filter(|(quoted, _)| *quoted == index) else {
            line.push(said.text.as_str().into());
            doc.item(lead, line);
            continue;
        };
        let mut words = said.text.as_str();
        let mut mark: Range<usize> = words.find(quote).map_or(0..words.len(), |at| at..at + quote.len());
        if mark.start > LONGEST_LEAD_IN {
            line.push(words[..mark.start].into());
            doc.item(lead.clone(), std::mem::take(&mut line));
            lead = " ".repeat(lead.text.len()).into();
            words = &words[mark.start..];
            mark = 0..mark.len();
        }
        line.extend(marked(Tone::Plain, words, &[mark]));
        doc.anchor().item(lead, line);
    }
    doc
}

/// Padded, so that the titles after it line up.
pub fn item_kind_column(kind: ItemKind) -> Span {
    let width = |kind: &ItemKind| text::width(&kind.label().to_string());
    let padding = ItemKind::VARIANTS.iter().map(width).max().unwrap_or(0) + 1 - width(&kind);
    let mut span = item_kind(kind);
    span.text += &" ".repeat(padding);
    span
}

fn item_kind(kind: ItemKind) -> Span {
    toned(if kind == ItemKind::Decision { Tone::Accent } else { Tone::Muted }, kind.label())
}

pub fn question_kind(kind: QuestionKind) -> Span {
    toned(if kind == QuestionKind::Clash { Tone::Alarm } else { Tone::Caution }, kind.label())
}

/// Its words, and the model's name if they are a model's.
pub fn question(question: &Question, tone: Tone) -> Line {
    let model = question.model.iter().map(|model| toned(Tone::Muted, format!(" ({model})")));
    [toned(tone, &question.text)].into_iter().chain(model).collect()
}

/// One line.
pub fn news(news: &News<'_>) -> Doc {
    let (at, line) = match news {
        News::Record(touched) => (None, touched_record(touched)),
        News::Item(found) => (found.at, item(found)),
        News::Ask(asked) => {
            let lead =
                toned(Tone::Caution, format!("{} ", msg!(conference_line_ask, kind = asked.kind.label())));
            (asked.at, [vec![lead], question(asked, Tone::Heading)].concat())
        }
    };
    let mut doc = Doc::default();
    doc.item(toned(Tone::Muted, format!("{:8} ", at.map(|at| at.to_string()).unwrap_or_default())), line);
    doc
}

fn item(item: &Item) -> Line {
    let reversal = item.reverses.iter().map(|title| msg!(meeting_reverses, title));
    let notes = reversal.chain(item.matches.iter().map(Match::label));
    let notes = notes.map(|note| toned(Tone::Muted, format!(" · {note}")));
    [item_kind(item.kind), format!(": {}", item.title).into()].into_iter().chain(notes).collect()
}

fn touched_record(touched: &Touched) -> Line {
    let words = msg!(conference_line_record, label = touched.label, title = touched.title);
    vec![toned(Tone::Muted, format!("{words} · ")), record::status(touched.status)]
}
