//! What a record states about itself. What it does not state is absent, never guessed.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::amendment::Amendments;
use super::date::StatedDate;
use super::document::{Document, NUMBERING, Statement, numbering};
use super::fields::{self, Field, Place};
use super::name::Name;
use super::outline::{Heading, lines};
use super::reference::{self, Reference};
use super::review_date::ReviewDate;
use super::statement;
use super::status::Status;
use super::vocabulary::{Key, Part, bare};
use crate::config::yaml;
use crate::error::{Error, Result};
use crate::message::msg;
use crate::text::{self, RecordLanguage, pattern};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub title: String,
    pub status: Status,
    pub status_raw: Option<String>,
    pub date: Option<StatedDate>,
    pub authors: Vec<String>,
    pub deciders: Vec<String>,
    pub tags: Vec<String>,
    pub mode: Option<String>,
    pub scope: Option<String>,
    pub kind: Option<String>,
    pub implementation: Option<String>,
    pub review_by: Option<ReviewDate>,
    pub supersedes: Vec<Reference>,
    pub superseded_by: Vec<Reference>,
    pub amends: Vec<Reference>,
    pub amended_by: Vec<Reference>,
    pub mentions: Vec<Reference>,
}

impl Facts {
    /// Each record that it names, in whatever relation.
    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        [&self.mentions, &self.supersedes, &self.superseded_by, &self.amends, &self.amended_by]
            .into_iter()
            .flatten()
    }
}

impl Document<'_> {
    /// Whether a file with this name and text is a decision, and not a guide that lives beside them.
    pub fn is_record(&self, name: &Name) -> bool {
        let has = |part| self.headings.iter().any(|heading| heading.is_stock && heading.part == Some(part));
        let states_status = || self.statements().iter().any(|statement| statement.reading.is_some());
        let names_itself = || {
            self.title.clone().is_some_and(|title| {
                NUMBERING.captures(&self.masked[title]).is_some_and(|found| found.name("a").is_some())
            })
        };
        if self.is_contents(name) {
            return false;
        }
        !name.digits.is_empty()
            || states_status()
            || names_itself()
            || (has(Part::Context) && has(Part::Decision) && (has(Part::Consequences) || has(Part::Options)))
    }

    /// Whether it is a list of records, such as a tool generates, whatever its name.
    fn is_contents(&self, name: &Name) -> bool {
        let is_numbered = !name.digits.is_empty() && name.number != Some(0);
        if !is_numbered && self.records_in_headings() > 2 {
            return true;
        }
        let argues = |heading: &Heading| {
            heading.is_stock && heading.part.is_some_and(|part| !matches!(part, Part::Context | Part::Links))
        };
        // A heading that stands alone is the title, even if it is "Decisions".
        if self.headings.len() > 1 && self.headings.iter().any(argues) {
            return false;
        }
        let is_content = |line: &&str| line.contains(char::is_alphanumeric) && !line.starts_with('#');
        let content: Vec<&str> = self.masked[self.body..].lines().filter(is_content).take(400).collect();
        let is_entry = |line: &&&str| {
            let line = line.trim_start();
            ["- ", "* ", "+ ", "|", "["].iter().any(|mark| line.starts_with(mark))
                || line.starts_with(char::is_numeric)
        };
        let entries = content.iter().filter(is_entry).filter(|line| !reference::all(line).is_empty()).count();
        // A record may be little more than its status and a few links.
        let is_own =
            |statement: &Statement| statement.reading.is_some() && statement.field.place != Place::Column;
        match (is_numbered, self.statements().iter().any(is_own)) {
            (true, true) => false,
            (false, false) => entries > 0 && entries * 2 >= content.len(),
            _ => entries > 2 && entries * 3 >= content.len() * 2,
        }
    }

    fn records_in_headings(&self) -> usize {
        let is_named =
            |heading: &&Heading| reference::first_named(&self.masked[heading.text.clone()]) == Some(0);
        self.headings.iter().filter(is_named).count()
    }

    pub fn status(&self) -> Status {
        let statement = self.main_statement();
        let is_abolished = statement
            .as_ref()
            .and_then(|statement| statement.word())
            .is_some_and(|word| self.masked[word].contains(text::is_east_asian));
        match statement.map_or(Status::Unknown, |statement| statement.status()) {
            // 廃止 covers both, and a successor tells them apart.
            Status::Deprecated if is_abolished && !self.successors().is_empty() => Status::Superseded,
            status => status,
        }
    }

    pub fn facts(&self, name: &Name) -> Result<Facts> {
        self.refuse_runaway_yaml()?;
        let raw = self.main_statement().map(|statement| text::one_line(self.as_written(statement.line)));
        let Amendments { amends, amended_by } = self.amendments();
        Ok(Facts {
            title: self.title(name).unwrap_or_else(|| self.spelled_as_in_text(&name.as_title())),
            status: self.status(),
            status_raw: raw.filter(|raw| !raw.is_empty()),
            date: self.date().map(|(date, _)| date),
            authors: self.list(Key::Author),
            deciders: self.list(Key::Deciders),
            tags: self.list(Key::Tags),
            mode: self.mode(),
            scope: self.value(Key::Scope),
            kind: self.value(Key::Type),
            implementation: self.value(Key::Implementation),
            review_by: self.review_date(),
            supersedes: self.predecessors(name),
            superseded_by: self.successors(),
            amends,
            amended_by,
            mentions: self.mentions(),
        })
    }

    /// A title that was made from a file's name, with the capitals that the text gives to names such as "SQS".
    fn spelled_as_in_text(&self, title: &str) -> String {
        let words: Vec<&str> = self.masked.split(' ').collect();
        let spelled = |word: &str| {
            // A word that opens a sentence or stands in a heading has its capital for that reason.
            let is_in_sentence =
                |pair: &&[&str]| !pair[0].is_empty() && pair[0].chars().all(char::is_lowercase);
            let uses = words.windows(2).filter(is_in_sentence).filter_map(|pair| {
                pair[1].trim_start_matches(['[', '(', '*']).split(|c: char| !c.is_alphanumeric()).next()
            });
            let spellings: Vec<&str> = uses.filter(|used| used.eq_ignore_ascii_case(word)).collect();
            match spellings.first() {
                Some(first) if spellings.iter().all(|used| used.contains(char::is_uppercase)) => {
                    (*first).to_owned()
                }
                _ => word.to_owned(),
            }
        };
        title.split(' ').map(spelled).collect::<Vec<_>>().join(" ")
    }

    /// gavel reads front matter by line, but a file built to stall a YAML parser is no record to trust.
    fn refuse_runaway_yaml(&self) -> Result<()> {
        if let Err(excess) = yaml::check_limits(&self.text[self.front_matter.clone().unwrap_or_default()]) {
            return Err(Error::new(excess.of(msg!(config_front_matter))));
        }
        Ok(())
    }

    fn title(&self, name: &Name) -> Option<String> {
        let field = |wanted: bool| {
            self.fields(Key::Title)
                .find(|field| (field.place == Place::FrontMatter) == wanted)
                .map(|field| self.first_line(field))
        };
        let entries = || fields::entries(&self.masked, self.front_matter.clone().unwrap_or_default());
        let named =
            || entries().iter().find(|entry| entry.label == "name").map(|entry| entry.value.to_owned());
        let unnumbered = |title: String| {
            Some(title[numbering(&title, name.number).end..].trim().to_owned())
                .filter(|title| !title.is_empty())
        };
        // Front matter is plain text, and the body is Markdown.
        let in_body = |title: Option<String>| {
            unnumbered(title?).map(|title| plain(&title)).filter(|title| !title.is_empty())
        };
        let title = (field(true).and_then(unnumbered))
            .or_else(|| {
                in_body(self.title.clone().map(|title| self.markup.line_to_markdown(self.as_written(title))))
            })
            .or_else(|| in_body(field(false)))
            .or_else(|| named().and_then(unnumbered))?;
        Some(text::one_line(&title[..title.floor_char_boundary(2000)]))
    }

    pub fn mode(&self) -> Option<String> {
        self.value(Key::Mode)
    }

    /// Forgets the fields such as "Data: personal", whose label names a date in another language.
    pub(super) fn drop_false_dates(&mut self) {
        let is_false = |field: &Field| {
            let value = self.masked[field.value.clone()].trim_start();
            matches!(field.key, Key::Date | Key::Created | Key::Updated)
                && self.vocabulary.words.doubtful_dates.contains(&bare(&self.masked[field.label.clone()]))
                && StatedDate::find(&value[..value.floor_char_boundary(40)]).is_none()
                && self.language() == RecordLanguage::English
        };
        self.fields = self.fields.iter().filter(|field| !is_false(field)).cloned().collect();
    }

    /// The record's date, and where it is stated.
    pub fn date(&self) -> Option<(StatedDate, usize)> {
        let keys = [Key::Date, Key::Created, Key::Changelog, Key::Status, Key::Updated];
        let in_field = keys.into_iter().flat_map(|key| self.fields(key)).find_map(|field| {
            let value = self.masked[field.value.clone()].trim();
            let value = if field.key == Key::Status { beside_status(value) } else { value };
            Some((StatedDate::find(value)?, field.label.start))
        });
        let (date, at) = in_field.or_else(|| self.date_below_title())?;
        let is_day_first = date.settle(None).is_none() && self.language().puts_day_first();
        Some((if is_day_first { date.day_first() } else { date }, at))
    }

    /// A date that has the line below the title to itself.
    fn date_below_title(&self) -> Option<(StatedDate, usize)> {
        let below = lines(&self.masked, self.title.as_ref()?.end..self.masked.len());
        let (at, line) = below.skip(1).find(|(_, line)| line.contains(char::is_alphanumeric))?;
        let words = line
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphabetic) && !word.contains(char::is_numeric));
        let is_alone =
            !line.starts_with('#') && line.len() < 40 && words.filter(|word| word.len() > 2).count() <= 1;
        let has_label = line.contains([':', '：', '[']);
        if is_alone && !has_label { Some((StatedDate::find(line)?, at)) } else { None }
    }

    fn first_line(&self, field: &Field) -> String {
        let value = &self.masked[field.value.clone()];
        match field.place {
            Place::FrontMatter if self.masked[..field.value.start].ends_with('"') => {
                serde_json::from_str(&format!("\"{value}\"")).unwrap_or_else(|_| value.to_owned())
            }
            Place::FrontMatter => text::one_line(value).replace("''", "'"),
            _ => value.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default().to_owned(),
        }
    }

    fn value(&self, key: Key) -> Option<String> {
        self.fields(key).map(|field| plain(&self.first_line(field))).find(|value| is_stated(value))
    }

    fn list(&self, key: Key) -> Vec<String> {
        let Some(field) = self.fields(key).next() else { return Vec::new() };
        let value = LINK
            .replace_all(&self.masked[field.value.clone()], "$1")
            .replace(" and ", ",")
            .replace(" #", ",");
        let value = value.trim();
        let value = value.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(value);
        let items = value.split([',', '、', '，', ';', '\n']).take(50);
        items
            .map(|item| plain(item.trim_matches(|c: char| c.is_whitespace() || "-•*\"'`#".contains(c))))
            .filter(|item| is_stated(item))
            .collect()
    }

    /// The records that the body names, and those under a key of the front matter such as `related`.
    fn mentions(&self) -> Vec<Reference> {
        let mut named = reference::all(&self.masked[self.title.as_ref().map_or(0, |title| title.end)..]);
        for entry in self.entries() {
            if self.vocabulary.meaning(entry.label) == (None, Some(Part::Links), true) {
                named.extend(reference::leading(entry.value.trim_start_matches('[')));
            }
        }
        named
    }

    fn successors(&self) -> Vec<Reference> {
        let stated = self
            .statements()
            .into_iter()
            .filter_map(|statement| statement.reading)
            .flat_map(|reading| reading.successors);
        let in_lines =
            self.link_lines().filter_map(|line| statement::succession(line, self.vocabulary)).flatten();
        let named = self
            .fields(Key::SupersededBy)
            .flat_map(|field| reference::leading(&self.masked[field.value.clone()]));
        let typed = self.typed_links(Key::SupersededBy).into_iter().flat_map(reference::leading);
        reference::distinct(stated.chain(in_lines).chain(named).chain(typed))
    }

    /// The lines of the header and of "Links", past their bullet.
    fn link_lines(&self) -> impl Iterator<Item = &str> {
        let header = self.body..self.headings.first().map_or(self.body, |first| first.span.start);
        let status = self.fields(Key::Status).map(|field| field.value.clone());
        let lines = [header]
            .into_iter()
            .chain(status)
            .chain(self.sections(Part::Links))
            .flat_map(|zone| self.sentences(zone));
        lines.map(|line| line.trim_start_matches([' ', '-', '*', '>', '_', ':']))
    }

    /// The targets of the `links` of adrs that are of one kind.
    pub(super) fn typed_links(&self, kind: Key) -> Vec<&str> {
        let lists = self.entries().into_iter().filter(|entry| entry.label == "links");
        let target = |link| {
            let entry = |name| str::lines(link).find_map(|line| line.trim().strip_prefix(name));
            if self.vocabulary.key(entry("kind:")?) == Some(kind) { entry("target:") } else { None }
        };
        lists.flat_map(|list| list.value.split("- ")).filter_map(target).collect()
    }
}

static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([^\]]*[^\]\\])\]\([^)]*\)"));
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\([[:punct:]])|\*\*"));

/// Inline Markdown as the text that a reader sees. Code marks stay, since they tell code from words.
fn plain(markdown: &str) -> String {
    let markdown = &markdown[..markdown.floor_char_boundary(2000)];
    if !markdown.contains(['[', '\\', '*']) {
        return text::one_line(markdown);
    }
    text::one_line(&ESCAPE.replace_all(&LINK.replace_all(markdown, "$1"), "$1"))
}

/// Only a date beside the status word is the record's. One further on is about something else.
fn beside_status(value: &str) -> &str {
    let start = &value[..value.floor_char_boundary(40)];
    let start = start.split(['[', '\n']).next().unwrap_or_default();
    match start.split_once('—') {
        Some((status, remark)) if !remark.trim_start().starts_with(|c: char| c.is_ascii_digit()) => status,
        _ => start,
    }
}

fn is_stated(value: &str) -> bool {
    value.contains(char::is_alphanumeric)
        && !value.starts_with('{')
        && !["n/a", "none", "null", "tbd", "なし"].contains(&value.to_lowercase().as_str())
}
