//! A new record's front matter, with the exemplar's entries, quotes and lists.

use super::header::Header;
use super::values::{Stated, value_in};
use crate::adr::fields::Entry;
use crate::adr::outline::{span_of, whole_lines};
use crate::adr::vocabulary::Key;
use crate::text;

impl Header<'_> {
    pub(super) fn front_matter(&self) -> String {
        let document = self.document;
        let Some(inside) = document.front_matter.clone() else { return String::new() };
        let fence = whole_lines(document.text, inside.start - 1..inside.start - 1);
        let entries = document.entries().into_iter().filter_map(|entry| self.entry(&entry));
        let closing = document.text[inside.end..document.body].trim_end();
        format!(
            "{}{}{}{closing}\n",
            self.zone(0..fence.start),
            &document.text[fence],
            entries.collect::<String>()
        )
    }

    fn entry(&self, entry: &Entry<'_>) -> Option<String> {
        let Self { layout, document, identity, .. } = *self;
        let key = document.vocabulary.key(entry.label);
        let is_usual = layout.do_most(|record| value_in(record, entry.label).is_some());
        let is_title_twice = key == Some(Key::Title) && document.title.is_some();
        let given = identity.given(entry.label);
        let is_given = !given.is_empty();
        if is_usual == Some(false) && (key.is_none() || is_title_twice) && !is_given {
            return None;
        }
        let is_required = layout.is_template() && self.is_required(entry.label);
        let stated = Stated { label: entry.label, key, value: entry.value, is_required };
        // Front matter is data, so what the person gave is no Markdown there.
        let value = if is_given { given.join(", ") } else { layout.value_for(identity, &stated)? };
        if value.is_empty() && !self.is_blank {
            return None;
        }

        let label = span_of(&document.masked, entry.label);
        let line = whole_lines(document.text, label.clone());
        let after_label = document.text.get(label.end..line.end)?.trim_end();
        let is_toml = after_label.trim_start().starts_with('=');
        let old = after_label.trim_start_matches([' ', ':', '：', '=']);
        let start = format!("{}{}", &document.text[line.start..label.end], if is_toml { " =" } else { ":" });
        let scalar = |value: &str| {
            let is_plain = value.starts_with(char::is_alphanumeric)
                && !value.contains(['"', '#', '\\'])
                && !value.contains(": ")
                && !value.ends_with(':');
            let is_bare_word =
                ["true", "false", "null", "yes", "no"].contains(&value.to_lowercase().as_str());
            let is_same = value == entry.value && !old.starts_with(['"', '\'']);
            let was_plain = !old.starts_with(['"', '\''])
                && (!old.is_empty() || !entry.value.is_empty() || key.is_some());
            let is_text_in_toml = is_toml && !value.starts_with(|c: char| c.is_ascii_digit());
            let is_number_as_title = key == Some(Key::Title) && value.parse::<f64>().is_ok();
            let stays_plain =
                is_plain && was_plain && !is_bare_word && !is_text_in_toml && !is_number_as_title;
            if is_same || stays_plain { value.to_owned() } else { serde_json::Value::from(value).to_string() }
        };
        let given_items = text::list(&value, text::COMMAS);
        let items: Vec<&str> = match key {
            _ if is_given => given_items.iter().map(String::as_str).collect(),
            Some(Key::Tags) => identity.tags.iter().map(String::as_str).collect(),
            Some(Key::Deciders) if !identity.deciders.is_empty() => {
                identity.deciders.iter().map(String::as_str).collect()
            }
            _ => vec![&value],
        };
        let first_item = document.text[line.end..]
            .lines()
            .next()
            .filter(|next| old.is_empty() && next.trim_start().starts_with("- "));
        Some(match first_item {
            _ if value.is_empty() && old.starts_with('[') && old.ends_with(']') => format!("{start} []\n"),
            _ if value.is_empty() && (is_toml || old.starts_with('"')) => format!("{start} \"\"\n"),
            _ if value.is_empty() => format!("{start}\n"),
            Some(item) => {
                let indent = &item[..item.len() - item.trim_start().len()];
                let is_quoted = item.trim_start().starts_with("- \"");
                let written = |item: &str| {
                    if is_quoted { serde_json::Value::from(item).to_string() } else { scalar(item) }
                };
                let items = items.iter().map(|item| format!("{indent}- {}\n", written(item)));
                format!("{start}\n{}", items.collect::<String>())
            }
            None if key == Some(Key::Tags)
                || ((is_given || matches!(key, Some(Key::Author | Key::Deciders)))
                    && old.starts_with('[')) =>
            {
                format!("{start} {}\n", serde_json::Value::from(items).to_string().replace("\",\"", "\", \""))
            }
            None => format!("{start} {}\n", scalar(&value)),
        })
    }
}
