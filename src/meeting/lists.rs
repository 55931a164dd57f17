//! Which lines of typed notes are the entries of a list such as "Decisions" or 「宿題」.

use super::item::ItemKind;
use super::transcript::Utterance;
use crate::desk::ListItem;

/// In characters.
const LONGEST_TOPIC: usize = 12;

pub(super) struct List {
    pub kind: ItemKind,
    /// `None` if the heading has no bullet or number.
    heading: Option<Level>,
    first_entry: Option<Level>,
    /// The indent of the last entry. Whatever is deeper is a remark on it.
    last_indent: Option<usize>,
}

/// What a line is to the list before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Entry,
    /// A remark on an entry, or a topic that heads several.
    Within,
    After,
}

#[derive(Clone, PartialEq, Eq)]
struct Level {
    indent: usize,
    /// The bullet, or the mark after the number. `None` where reading took it off with a person's name.
    mark: Option<String>,
}

impl Level {
    fn of(line: &Utterance) -> Option<Self> {
        let indent = line.indent;
        let Some(entry) = ListItem::parse(&line.text) else {
            let is_named_entry = line.speaker.is_some() && line.at.is_none();
            return is_named_entry.then_some(Self { indent, mark: None });
        };
        let lead = line.text.strip_suffix(entry.text).unwrap_or_default();
        let before_checkbox = lead.split('[').next().unwrap_or_default();
        let mark = before_checkbox.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace());
        Some(Self { indent, mark: Some(mark.collect()) })
    }
}

impl List {
    pub fn under(heading: &Utterance, kind: ItemKind) -> Self {
        let heading = Level::of(heading).filter(|level| level.mark.is_some());
        Self { kind, heading, first_entry: None, last_indent: None }
    }

    /// Takes the lines in their order.
    pub fn place(&mut self, line: &Utterance, next: Option<&Utterance>) -> Place {
        let Some(level) = Level::of(line) else { return Place::After };
        let first = self.first_entry.get_or_insert_with(|| level.clone());
        let has_other_mark = level.mark.is_some() && first.mark.is_some() && level.mark != first.mark;
        let leaves_entries = level.indent < first.indent || (level.indent == first.indent && has_other_mark);
        let is_next_heading = self.heading.as_ref() == Some(&level);
        if leaves_entries || is_next_heading {
            return Place::After;
        }
        if self.last_indent.is_some_and(|last| level.indent > last) {
            return Place::Within;
        }
        let has_children = next.is_some_and(|next| next.indent > level.indent);
        if has_children && is_topic(line) {
            self.last_indent = None;
            return Place::Within;
        }
        self.last_indent = Some(level.indent);
        Place::Entry
    }
}

/// A single word such as "Logging" or 「検索基盤」, or words that end in a colon.
fn is_topic(line: &Utterance) -> bool {
    let words = ListItem::parse(&line.text).map_or(line.text.as_str(), |entry| entry.text);
    let has_grammar = words.contains(|c: char| c == ' ' || ('ぁ'..='ゖ').contains(&c));
    words.ends_with([':', '：']) || (!has_grammar && words.chars().count() <= LONGEST_TOPIC)
}
