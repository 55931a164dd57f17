//! Writes a new record in the image of an existing one, or of a template.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::civil::Date;

use super::document::{Document, NUMBERING};
use super::edit::Edit;
use super::exemplar::{Exemplar, stated};
use super::fields::Place;
use super::name::Name;
use super::outline::span_of;
use super::status::Status;
use super::vocabulary::{Key, Part};

/// What goes into a new record.
pub struct Content<'a> {
    pub name: &'a Name,
    pub title: &'a str,
    pub date: Date,
    /// Markdown for each section. Empty for a record that the person will write.
    pub parts: &'a BTreeMap<Part, String>,
}

impl Exemplar<'_> {
    /// A Proposed record.
    pub fn write(&self, content: &Content<'_>) -> String {
        let vocabulary = self.document.vocabulary;
        let keeps_guidance = self.is_template && content.parts.is_empty();
        let plain = self.document.without_line_comments();
        let plain = Exemplar { document: &Document::parse(&plain, vocabulary), ..*self };
        let frame = if keeps_guidance { plain.with_one_status() } else { plain.frame(content.parts) };
        let named = self.name(&Document::parse(&frame, vocabulary), content);
        let proposed =
            Document::parse(&named, vocabulary).with_status(Status::Proposed, None, self.status.as_ref());
        // A template's own number is 0, where it has one.
        match self.number.or(self.is_template.then_some(0)).zip(content.name.number) {
            Some((old, new)) => Document::parse(&proposed, vocabulary).with_number(old, new),
            None => proposed,
        }
    }

    /// Puts in the title and the date.
    fn name(&self, document: &Document<'_>, content: &Content<'_>) -> String {
        let mut edits: Vec<Edit> = Vec::new();
        let title = content
            .title
            .replace('\\', "\\\\")
            .replace('<', "\\<")
            .replace("](", "\\](")
            .replace("**", "\\*\\*");
        let title = title.strip_suffix(" #").map_or(title.clone(), |start| format!("{start} \\#"));
        if let Some(span) = document.title.clone() {
            edits.push((span.clone(), self.numbering(&document.masked[span], content.name) + &title));
        }
        for field in &document.fields {
            let value = stated(document, field);
            match field.key {
                Key::Title if field.place == Place::FrontMatter => {
                    let numbering = self.numbering(&document.masked[value.clone()], content.name);
                    edits.push(quoted(document, value, numbering + content.title));
                }
                Key::Title => edits.push((value, title.replace('|', "\\|"))),
                Key::Date | Key::Created if !value.is_empty() => {
                    edits.push((value, content.date.to_string()))
                }
                _ => {}
            }
        }
        for entry in document.entries().iter().filter(|entry| document.vocabulary.key(entry.label).is_none())
        {
            if let Some(sample) = self.repeated_title(entry.label) {
                let numbering = NUMBERING.is_match(sample).then(|| self.numbering(sample, content.name));
                let value = span_of(&document.masked, entry.value);
                edits.push(quoted(document, value, numbering.unwrap_or_default() + content.title));
            }
        }
        if document.title.is_none() && document.fields(Key::Title).next().is_none() {
            edits.push((document.body..document.body, format!("# {title}\n\n")));
        }
        document.apply(edits)
    }

    /// What stands before the title. A record's own number is changed later, with its other mentions.
    fn numbering(&self, heading: &str, name: &Name) -> String {
        let sibling = || {
            self.siblings
                .iter()
                .find_map(|sibling| NUMBERING.captures(&sibling.masked[sibling.title.clone()?]))
        };
        let of_sibling = if self.is_template { sibling() } else { None };
        let Some(found) = of_sibling.or_else(|| NUMBERING.captures(heading)) else {
            return String::new();
        };
        let old = ["a", "b", "c"].iter().find_map(|group| found.name(group));
        let Some((old, number)) = old.zip(name.number) else {
            return if found[0].contains(char::is_numeric) { String::new() } else { found[0].to_owned() };
        };
        let is_padded = old.as_str().starts_with(['0', 'X', '{'])
            || old.as_str().starts_with("NN")
            || old.len() == name.digits.len();
        let digits = if is_padded { name.digits.clone() } else { number.to_string() };
        let after = &found[0][old.end()..];
        format!("{}{digits}{}", &found[0][..old.start()], if after.is_empty() { " " } else { after })
            .replace('*', "")
    }
}

/// Replaces a value of the front matter, and its quotes, with a string that YAML and TOML both read.
fn quoted(document: &Document<'_>, value: Range<usize>, string: String) -> Edit {
    let before = &document.text[..value.start];
    let (quote, gap) =
        (usize::from(before.ends_with(['"', '\''])), if before.ends_with(':') { " " } else { "" });
    let span = value.start - quote..(value.end + quote).min(document.text.len());
    (span, format!("{gap}{}", serde_json::Value::from(string)))
}
