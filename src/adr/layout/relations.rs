//! States what a record supersedes or amends as the folder's records do: under their label, and in their place.

use std::ops::Range;

use super::Layout;
use super::own_fields::label_of;
use crate::adr::Relation;
use crate::adr::document::Document;
use crate::adr::fields::{Field, Place};
use crate::adr::markup::Markup;
use crate::adr::outline::{lines, whole_lines};

impl Layout<'_> {
    /// A record that has just been given a field for `relation`, with that field as the newest sibling has it.
    pub fn with_usual_field(&self, document: &Document<'_>, relation: Relation) -> String {
        let own = relation.key().and_then(|key| document.fields(key).next());
        let Some(own) = own.filter(|own| matches!(own.place, Place::Line | Place::Row | Place::FrontMatter))
        else {
            return document.text.to_owned();
        };
        let Some((sibling, model)) = self.newest_field(document, relation, own.place) else {
            return document.text.to_owned();
        };
        let text = document.text;
        let line = whole_lines(text, own.label.clone());
        let label = &sibling.masked[model.label.clone()];
        let relabelled = [&text[line.start..own.label.start], label, &text[own.label.end..line.end]].concat();
        let is_movable = document.markup == Markup::Markdown && own.place != Place::FrontMatter;
        match place_below(document, &line, sibling, model).filter(|_| is_movable) {
            Some(at) => document.apply_aligned(vec![(line, String::new()), (at..at, relabelled)]),
            None => document.apply_aligned(vec![(line, relabelled)]),
        }
    }

    /// A new record with `names` in its front matter too, if the folder states `relation` both there and below.
    pub fn with_entry_for(&self, document: &Document<'_>, relation: Relation, names: &[String]) -> String {
        let is_stated_below = |key| {
            let mut fields = document.fields(key).peekable();
            fields.peek().is_some() && fields.all(|field| field.place != Place::FrontMatter)
        };
        let front_matter =
            document.front_matter.clone().filter(|_| relation.key().is_some_and(is_stated_below));
        let model = self.newest_field(document, relation, Place::FrontMatter);
        let Some((inside, (sibling, model))) = front_matter.zip(model) else {
            return document.text.to_owned();
        };
        let label = &sibling.text[model.label.clone()];
        let mut written = sibling.text[model.label.end..].lines();
        let Some(beside) = written.next().and_then(|rest| rest.strip_prefix(':')).map(str::trim) else {
            return document.text.to_owned();
        };
        let below = written.next().unwrap_or_default();
        let first_value = if beside.is_empty() { below } else { beside };
        let quote = if first_value.contains('"') { "\"" } else { "" };
        let names: Vec<String> = names.iter().map(|name| format!("{quote}{name}{quote}")).collect();
        let value = match below.split_once("- ") {
            Some((indent, _)) if beside.is_empty() => {
                names.iter().map(|name| format!("\n{indent}- {name}")).collect()
            }
            _ if beside.starts_with('[') || names.len() > 1 => format!(" [{}]", names.join(", ")),
            _ => format!(" {}", names.concat()),
        };
        document.apply(vec![(inside.end..inside.end, format!("{label}:{value}\n"))])
    }

    /// The newest record in the markup of `document` that states `relation` in this kind of place, and that field.
    fn newest_field(
        &self,
        document: &Document<'_>,
        relation: Relation,
        place: Place,
    ) -> Option<(&Document<'_>, &Field)> {
        let key = relation.key()?;
        let mut siblings = self.peers().iter().filter(|sibling| sibling.markup == document.markup);
        siblings.find_map(|sibling| {
            let field = sibling.fields(key).find(|field| field.place == place && !field.label.is_empty())?;
            Some((sibling, field))
        })
    }
}

/// Where `line` goes so that it is below the nearest field that `sibling` has above `model`. It moves only
/// down, and never out of its list or table.
fn place_below(
    document: &Document<'_>,
    line: &Range<usize>,
    sibling: &Document<'_>,
    model: &Field,
) -> Option<usize> {
    let text = document.text;
    let below: Vec<(usize, &str)> =
        lines(text, line.end..text.len()).take_while(|(_, line)| !line.trim().is_empty()).collect();
    let above_model = sibling.text.get(sibling.body..whole_lines(sibling.text, model.label.clone()).start)?;
    let mut labels = above_model.lines().rev().map(label_of).filter(|label| !label.is_empty());
    let nearest = labels.find_map(|label| below.iter().position(|(_, line)| label_of(line) == label))?;
    let wrapped_lines = below[nearest + 1..].iter().take_while(|(_, line)| line.starts_with(' ')).count();
    let (start, last) = below[nearest + wrapped_lines];
    let end = start + last.len() + "\n".len();
    (end <= text.len()).then_some(end)
}
