//! What a new record states in each field of its header.

use std::sync::LazyLock;

use regex::Regex;

use super::header::Identity;
use super::style::usual;
use super::{Exemplar, Layout};
use crate::adr::date::StatedDate;
use crate::adr::document::{Document, NUMBERING};
use crate::adr::escape::without_unclosed_marks;
use crate::adr::name::Name;
use crate::adr::statement;
use crate::adr::status::Status;
use crate::adr::vocabulary::Key;
use crate::text::{self, RecordLanguage, pattern};

/// What a field holds, and whether it is there when it holds nothing.
pub(super) struct Stated<'a> {
    pub label: &'a str,
    pub key: Option<Key>,
    pub value: &'a str,
    pub is_required: bool,
}

static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+|NUMBER|[NXnx]{3,}"));
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)(?<plain>TITLE|NUMBER|DATE|STATUS)(?-u:\b)|\{\{ ?(?<braced>title|number|date|status) ?\}\}",
    )
});

impl Layout<'_> {
    /// The new record's value, or `None` if it leaves the field out. It is plain text, unless the person gave it.
    pub(super) fn value_for(&self, identity: &Identity<'_>, stated: &Stated<'_>) -> Option<String> {
        let Stated { label, key, value, is_required } = *stated;
        let is_vacant =
            ["n/a", "na", "none", "-", "—", "なし", "null", "[]"].contains(&value.to_lowercase().as_str());
        let given = identity.given(label).join(", ");
        let own = match key {
            Some(Key::Status) => Some(self.status_sample(identity, value)),
            Some(Key::Date | Key::Created | Key::Updated) => Some(self.date(identity)),
            Some(Key::Title) => Some(self.numbering(value, identity.name) + identity.title),
            Some(Key::Author) => Some(identity.author.to_owned()),
            Some(Key::Deciders) => Some(identity.deciders.join(", ")),
            Some(Key::Tags) => Some(identity.tags.join(", ")),
            Some(Key::Changelog) => self.first_change(identity, value),
            Some(Key::Type | Key::Scope) | None if given.is_empty() => self.own_value(identity, label, value),
            Some(Key::Type | Key::Scope | Key::Amends) | None if !given.is_empty() => {
                Some(self.as_inline_text(&given))
            }
            _ => None,
        };
        let own = own.filter(|own| !own.is_empty());
        own.or_else(|| is_required.then(|| if is_vacant { value } else { "" }.to_owned()))
    }

    /// A line of Markdown that goes after a label, in the record's markup.
    pub(super) fn as_inline_text(&self, markdown: &str) -> String {
        // Behind a word, nothing in it can open a heading or a list.
        let converted = self.exemplar.convert(&format!("A {}", without_unclosed_marks(markdown)));
        text::one_line(converted.strip_prefix("A ").unwrap_or(&converted))
    }

    /// Whether a field only gives the record's title or number over again.
    pub(super) fn repeats_identity(&self, label: &str) -> bool {
        let value = value_in(&self.exemplar, label).unwrap_or_default();
        self.repeated_title(label).is_some() || self.renumbered(&Name::of("1-a.md"), label, value).is_some()
    }

    /// For a field of the team's own: the title or number over again, or what is the same in every record.
    fn own_value(&self, identity: &Identity<'_>, label: &str, value: &str) -> Option<String> {
        if let Some(sample) = self.repeated_title(label) {
            let numbering = NUMBERING.is_match(sample).then(|| self.numbering(sample, identity.name));
            return Some(numbering.unwrap_or_default() + identity.title);
        }
        if let Some(numbered) = self.renumbered(identity.name, label, value) {
            return Some(numbered);
        }
        let peers = self.peers();
        let values: Vec<&str> = peers.iter().filter_map(|record| value_in(record, label)).collect();
        // In a language that gavel lacks, a field that is a date in every record is the record's date.
        let is_date = |value: &&str| value.len() == "2026-01-24".len() && StatedDate::find(value).is_some();
        if self.language() == RecordLanguage::Other && !values.is_empty() && values.iter().all(is_date) {
            return Some(self.date_like(identity, &values));
        }
        // Half of the records are enough for a template's own value, such as `layout: adr`, if none states another.
        let is_prescribed = self.is_template() && values.len() > 2 && values.iter().all(|own| *own == value);
        let out_of = if is_prescribed { peers.len() } else { peers.len() * 3 / 2 };
        let constant = usual(values.iter().copied(), out_of).filter(|_| peers.len() > 1);
        match constant {
            Some(constant) => Some(constant.to_owned()).filter(|constant| !constant.contains('\n')),
            None if !self.is_template() => None,
            None if TOKEN.is_match(value) => Some(self.with_tokens(identity, value)),
            // The records may show that it differs from one to the next, or that it is only the template's.
            None => {
                let is_sample = value.contains(['{', '[', '<', '|', '\n', '…'])
                    || value.to_lowercase().contains("template");
                (!is_sample && !self.has_enough_records()).then(|| value.to_owned())
            }
        }
    }

    /// `value` with the new record's number, if the one in it is the exemplar's own.
    pub(super) fn renumbered(&self, name: &Name, label: &str, value: &str) -> Option<String> {
        const IDS: [&str; 6] = ["id", "adr", "number", "nav_order", "sidebar_position", "weight"];
        let mut numbers = NUMBER.find_iter(value);
        let (old, None) = (numbers.next()?, numbers.next()) else { return None };
        let is_own = match self.kind {
            Exemplar::Record(number) => number.is_some() && old.as_str().parse().ok() == number,
            _ => IDS.contains(&label.to_lowercase().as_str()),
        };
        let is_padded =
            old.len() > 1 && old.as_str().starts_with(['0', 'N', 'X']) && old.as_str() != "NUMBER";
        let digits = if is_padded { name.digits.clone() } else { name.number?.to_string() };
        (is_own && !value.contains(' '))
            .then(|| format!("{}{digits}{}", &value[..old.start()], &value[old.end()..]))
    }

    /// The tokens of adr-tools and its like, filled in.
    pub(super) fn with_tokens(&self, identity: &Identity<'_>, text: &str) -> String {
        let value = |found: &regex::Captures<'_>| match found[0]
            .trim_matches(['{', '}', ' '])
            .to_lowercase()
            .as_str()
        {
            "title" => identity.title.replace("-->", "- ->"),
            "number" => identity.name.number.map_or_else(String::new, |number| number.to_string()),
            "date" => self.date(identity),
            _ => self.status_sample(identity, ""),
        };
        if self.is_template() { TOKEN.replace_all(text, value).into_owned() } else { text.to_owned() }
    }

    /// A sample of an entry of the front matter that repeats the title, in most of the records that have it.
    fn repeated_title(&self, label: &str) -> Option<&str> {
        let records = self.peers().iter().filter(|record| entry(record, label).is_some());
        let records: Vec<_> = records.collect();
        let titles: Vec<_> = records.iter().filter_map(|record| title_in(record, label)).collect();
        if titles.len() * 2 >= records.len() { titles.first().copied() } else { None }
    }

    /// What stands before the title in `heading`, with the new record's number.
    pub(super) fn numbering(&self, heading: &str, name: &Name) -> String {
        let titles = || self.records.iter().filter_map(|record| Some(&record.masked[record.title.clone()?]));
        let shape = |found: &regex::Captures<'_>| found[0].replace(char::is_numeric, "0");
        let numberings = || titles().filter_map(|title| NUMBERING.captures(title));
        let usual_shape = usual(numberings().map(|found| shape(&found)), 0);
        let of_a_record = numberings().find(|found| self.is_template() && Some(shape(found)) == usual_shape);
        let Some(found) = of_a_record.or_else(|| NUMBERING.captures(heading)) else {
            let prefixes = || titles().filter_map(prefix_of);
            let shared = usual(prefixes(), self.records.len()).filter(|_| self.has_enough_records());
            // Two records are enough to show that the template's own is meant to stay.
            let is_kept = |prefix: &&str| prefixes().filter(|own| own == prefix).count() > 1;
            let prescribed = prefix_of(heading).filter(|_| self.is_template()).filter(is_kept);
            return shared.or(prescribed).unwrap_or_default().to_owned();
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

    fn date(&self, identity: &Identity<'_>) -> String {
        let mut stated = Vec::new();
        for record in self.peers() {
            let field = record.fields(Key::Date).chain(record.fields(Key::Created)).next();
            stated.extend(field.map(|field| &record.masked[field.value.clone()]));
        }
        self.date_like(identity, &stated)
    }

    /// The record's date, written as most records write theirs where that leaves no doubt about day and month.
    fn date_like(&self, identity: &Identity<'_>, samples: &[&str]) -> String {
        static FORMS: LazyLock<[(Regex, &str); 5]> = LazyLock::new(|| {
            [
                (r"[0-9]{4}/[0-9]{2}/[0-9]{2}", "%Y/%m/%d"),
                (r"[0-9]{4}年[0-9]+月[0-9]+日", "%Y年%-m月%-d日"),
                (r"(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [0-9]+, [0-9]{4}", "%b %-d, %Y"),
                (r"[A-Z][a-z]+ [0-9]+, [0-9]{4}", "%B %-d, %Y"),
                (r"[0-9]{2}\.[0-9]{2}\.[0-9]{4}", "%d.%m.%Y"),
            ]
            .map(|(source, form)| (pattern(source), form))
        });
        let form_of =
            |stated: &&str| FORMS.iter().find(|(pattern, _)| pattern.is_match(stated)).map(|(_, form)| *form);
        let form = usual(samples.iter().filter_map(form_of), self.peers().len() + 1);
        identity.date.map(|date| date.strftime(form.unwrap_or("%Y-%m-%d")).to_string()).unwrap_or_default()
    }

    fn first_change(&self, identity: &Identity<'_>, sample: &str) -> Option<String> {
        let bullet = ["- ", "* "].into_iter().find(|bullet| sample.starts_with(bullet))?;
        let is_the_status =
            self.exemplar.fields(Key::Status).next().is_none() && self.exemplar.main_statement().is_some();
        let created = if is_the_status {
            self.status_sample(identity, "")
        } else {
            self.usual_first_change().unwrap_or(&self.phrasebook.of(self.language()).created).to_owned()
        };
        Some(format!("{bullet}{}: {created}", identity.date?).trim_end_matches([':', ' ']).to_owned())
    }

    /// What two or more change logs open with, such as "Initial version". It may read as a status, as "Initial
    /// draft" does, only if the record states its status elsewhere.
    fn usual_first_change(&self) -> Option<&str> {
        let logs = self
            .peers()
            .iter()
            .filter_map(|record| Some(&record.masked[record.fields(Key::Changelog).next()?.value.clone()]));
        let entries = logs.filter_map(|log| Some(log.trim().lines().next()?.split_once(": ")?.1.trim()));
        let has_status = self.exemplar.fields(Key::Status).next().is_some();
        let is_fit = |entry: &&str| match statement::read(entry, self.vocabulary) {
            Some(reading) => has_status && reading.status == Status::Draft,
            None => true,
        };
        usual(entries.filter(is_fit), 4)
    }

    /// A status as the exemplar dresses it, without the notes that follow it.
    fn status_sample(&self, identity: &Identity<'_>, stated: &str) -> String {
        let Some(reading) = statement::read(stated, self.vocabulary) else {
            let word = identity.status.map_or(Status::Proposed.title(), |usual| &usual.word);
            // A menu of statuses shows how the template spells them.
            let shows_spelling = identity.status.is_none() || statement::is_menu(stated, self.vocabulary);
            return Some(word.to_lowercase())
                .filter(|lower| shows_spelling && stated.contains(lower))
                .unwrap_or_else(|| word.to_owned());
        };
        if statement::is_badge(stated) {
            return stated.to_owned();
        }
        let (before, after) = (&stated[..reading.word.start], &stated[reading.word.end..]);
        let is_dated = before.chars().filter(char::is_ascii_digit).count() >= 6;
        let date = identity.date.filter(|_| is_dated).map(|date| date.to_string()).unwrap_or_default();
        let sign: String = before.chars().filter(|c| !c.is_ascii() && !c.is_alphanumeric()).collect();
        let emphasis =
            ["**", "*", "_", "`"].into_iter().find(|mark| before.ends_with(mark) && after.starts_with(mark));
        let emphasis = emphasis.unwrap_or_default();
        format!("{date}{sign} {emphasis}{}{emphasis}", &stated[reading.word]).trim().to_owned()
    }
}

/// The name of a product that opens a title, as in "Platform - Use Valkey", with its dash.
fn prefix_of(title: &str) -> Option<&str> {
    Some(&title[..title.find(" - ")? + " - ".len()])
}

fn entry<'a>(record: &'a Document<'_>, label: &str) -> Option<&'a str> {
    record.entries().into_iter().find(|entry| entry.label == label).map(|entry| entry.value)
}

/// The value of an entry of the front matter, if it is the title over again.
fn title_in<'a>(record: &'a Document<'_>, label: &str) -> Option<&'a str> {
    let words = |title: &str| NUMBERING.replace(title, "").replace(['`', '\\'], "");
    let title = record.title.clone().or_else(|| Some(record.fields(Key::Title).next()?.value.clone()))?;
    entry(record, label).filter(|value| words(value) == words(&record.masked[title]))
}

/// What a record's header gives under a label, in its front matter or on a line.
pub(super) fn value_in<'a>(record: &'a Document<'_>, label: &str) -> Option<&'a str> {
    let end = record
        .headings
        .iter()
        .find(|heading| heading.key.is_none())
        .map_or(record.masked.len(), |first| first.span.start);
    let label = label.trim_end_matches([':', '：', '*']);
    let on_a_line = || {
        let mut lines = record.masked.get(record.body..end)?.lines();
        lines.find_map(|line| {
            let rest = line.trim_start_matches(|c: char| !c.is_alphanumeric()).strip_prefix(label)?;
            let is_whole =
                rest.trim_start_matches(['*', ' ']).starts_with([':', '：', '|']) || rest.trim().is_empty();
            is_whole.then(|| rest.trim_start_matches([':', '：', '*', '|', ' ']).trim_end_matches(['|', ' ']))
        })
    };
    entry(record, label).or_else(on_a_line)
}
