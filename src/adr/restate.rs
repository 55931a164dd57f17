//! Changes a record's status, in its own dialect, and leaves every other byte alone.

use std::ops::Range;

use super::document::{Document, Statement};
use super::edit::{Citation, Edit, cased_like};
use super::fields::{Field, Place};
use super::markup::Markup;
use super::outline::{lines, span_of, whole_lines};
use super::status::Status;
use super::vocabulary::Key;
use super::{badge, statement};
use crate::text::RecordLanguage;

/// How a folder states a status, learned from one of its records.
#[derive(Clone, Debug)]
pub struct StatusStyle {
    place: Place,
    markup: Markup,
    /// All that stands before the status word: `* Status: `, or a heading and a blank line.
    lead: String,
    /// The word that was found there.
    pub word: String,
    /// The colour of a badge, with the status that it is for.
    pub colour: Option<(Status, String)>,
}

impl Document<'_> {
    pub fn status_style(&self) -> Option<StatusStyle> {
        let statement = self.main_statement()?;
        let word = statement.word()?;
        let label = whole_lines(self.text, statement.field.label.clone());
        let lead = match statement.field.place {
            // How a heading is underlined differs from one record to the next.
            Place::Section if self.markup == Markup::Rst => String::new(),
            Place::Section => {
                let heading = self.headings.iter().find(|heading| heading.text == statement.field.label)?;
                format!("{}\n\n", &self.text[heading.span.clone()])
            }
            Place::Line if statement.line.start < label.end => {
                self.text[label.start..statement.line.start.max(label.start)].to_owned()
            }
            _ => String::new(),
        };
        Some(StatusStyle {
            place: statement.field.place,
            markup: self.markup,
            lead,
            word: self.text[word].to_owned(),
            colour: self.badge_on(statement.line).map(|(status, at)| (status, self.masked[at].to_owned())),
        })
    }

    /// The text with a new status in every place that states one. `usual` is how the folder states
    /// it: the word, if it is one for this status, and the place, if this record has none.
    pub fn with_status(
        &self,
        status: Status,
        successor: Option<&Citation>,
        usual: Option<&StatusStyle>,
    ) -> String {
        self.with_status_also_in(self.repetitions(self.status()), status, successor, usual)
    }

    /// The same, where of the places beyond the header only `repetitions` change.
    pub(super) fn with_status_also_in(
        &self,
        repetitions: Vec<Statement>,
        status: Status,
        successor: Option<&Citation>,
        usual: Option<&StatusStyle>,
    ) -> String {
        let mut statements = self.statements();
        if statements.is_empty() {
            return self.apply(vec![self.first_statement(status, successor, usual)]);
        }
        statements.extend(repetitions);
        let mut edits = Vec::new();
        let vacancy = successor.and_then(|successor| self.successor_in_own_field(successor));
        edits.extend(vacancy.clone());
        // "Status: 200 OK" in a header is no statement where another place holds the real one.
        let is_known = statements.iter().any(|statement| statement.reading.is_some());
        for statement in statements.iter().filter(|statement| statement.reading.is_some() || !is_known) {
            let word =
                self.word(status, statement.word().map(|word| &self.text[word]), Some(statement), usual);
            let successor = if vacancy.is_none() {
                successor.map(|successor| self.cite(successor, statement.field.place))
            } else {
                None
            };
            edits.extend(self.restate(statement, status, &word, successor.as_deref()));
            edits.extend(self.recolouring(statement, status, usual));
            if let Some(span) = self.translation_in(statement) {
                edits.push((span.clone(), self.word(status, Some(&self.text[span]), Some(statement), None)));
            }
        }
        self.apply_aligned(edits)
    }

    /// The text with words that gavel does not know in the place of its status. They lose any marks.
    pub fn with_own_status(&self, words: &str) -> String {
        let words = crate::text::one_line(&words.replace(|c: char| !c.is_alphanumeric() && c != '-', " "));
        let words = if words.is_empty() { Status::Unknown.title() } else { &words };
        let edit = |statement: &Statement| {
            let is_badge = statement::is_badge(&self.masked[statement.line.clone()]);
            let span = statement.word().map(|word| if is_badge { statement.line.clone() } else { word })?;
            // A sign in front of the word stands for the old status.
            let before = &self.text[statement.line.start..span.start];
            let has_sign = !before.is_ascii() && !before.contains(char::is_alphanumeric);
            Some((if has_sign { statement.line.start..span.end } else { span }, words.to_owned()))
        };
        let statements = self.statements().into_iter().chain(self.repetitions(self.status()));
        self.apply_aligned(statements.filter_map(|statement| edit(&statement)).collect())
    }

    fn recolouring(
        &self,
        statement: &Statement,
        status: Status,
        usual: Option<&StatusStyle>,
    ) -> Option<Edit> {
        let (_, span) = self.badge_on(statement.line.clone()).filter(|(old, _)| *old != status)?;
        let folders = usual.and_then(|usual| usual.colour.as_ref()).filter(|(shown, _)| *shown == status);
        Some((span, folders.map_or(badge::usual_colour(status), |(_, colour)| colour.as_str()).to_owned()))
    }

    /// Fills a field that is there for the successor: `| Superseded by | N/A |` or `superseded_by: []`.
    fn successor_in_own_field(&self, successor: &Citation) -> Option<Edit> {
        let is_empty_list =
            |field: &&Field| field.place == Place::FrontMatter && &self.text[field.value.clone()] == "[]";
        if let Some(list) = self.fields(Key::SupersededBy).find(is_empty_list) {
            return Some((list.value.clone(), format!("[\"{}\"]", successor.name)));
        }
        self.vacant(Key::SupersededBy).map(|(span, place)| (span, self.cite(successor, place)))
    }

    fn restate(
        &self,
        statement: &Statement,
        status: Status,
        word: &str,
        successor: Option<&str>,
    ) -> Vec<Edit> {
        let line = statement.line.clone();
        let phrase = self.status_phrase(word, successor);
        if line.is_empty() {
            let gap = match statement.field.place {
                Place::Section => "\n\n",
                _ if self.text[..line.start].ends_with([' ', '"', '\'']) => "",
                _ => " ",
            };
            return vec![(line, format!("{gap}{phrase}"))];
        }
        let old = statement.word().unwrap_or_else(|| self.unknown_words(line.clone()));
        let shifted = |span: Range<usize>| line.start + span.start..line.start + span.end;
        let in_badge = statement::badge_words(&self.masked[line.clone()], self.vocabulary);
        if statement::is_badge(&self.masked[line.clone()]) && !in_badge.is_empty() {
            let words = in_badge.into_iter().map(|(_, span)| shifted(span));
            let mut edits: Vec<Edit> =
                words.map(|span| (span.clone(), cased_like(word, &self.text[span]))).collect();
            let is_own_line = statement.field.place == Place::Section;
            let sentence = if is_own_line {
                format!("\n\n{}", self.status_phrase(&cased_like(word, "Status"), successor))
            } else {
                format!(" {phrase}")
            };
            edits.extend(successor.map(|_| (line.end..line.end, sentence)));
            return edits;
        }
        if successor.is_none()
            && let Some(edits) = self.move_tick(statement, status)
        {
            return edits;
        }
        let emoji = &self.vocabulary.words.emoji;
        let mark = emoji.values().flatten().find_map(|mark| {
            self.text[line.clone()].find(mark.as_str()).map(|at| shifted(at..at + mark.len()))
        });
        let new_mark = emoji.get(&status).and_then(|marks| marks.first());
        // A link cannot go inside code marks or another link, so it follows them.
        let closing = self.text[old.end..line.end].len()
            - self.text[old.end..line.end].trim_start_matches(['`', '*', '_', ']']).len();
        let mut edits = vec![
            (old.clone(), word.to_owned()),
            (old.end + closing..old.end + closing, phrase[word.len()..].to_owned()),
        ];
        edits.extend(mark.zip(new_mark.cloned()));
        edits
    }

    /// The words that stand where a status would: a whole menu, or else those before any remark.
    fn unknown_words(&self, line: Range<usize>) -> Range<usize> {
        let stated = &self.masked[line];
        if statement::is_menu(stated, self.vocabulary) || stated.starts_with(['{', '[', '!']) {
            return span_of(&self.masked, stated.trim_start_matches(['>', '-', ' ']));
        }
        let words = stated.trim_start_matches(|c: char| !c.is_alphanumeric());
        let first = words.split(['—', '(', '（', ',', '、', '.', '。', ';', '[']).next().unwrap_or(words);
        span_of(&self.masked, first.trim_end_matches(|c: char| !c.is_alphanumeric()))
    }

    /// In a list of statuses with check boxes, the tick moves and the words stay.
    fn move_tick(&self, statement: &Statement, status: Status) -> Option<Vec<Edit>> {
        let ticked =
            statement.line.start + self.masked[statement.line.clone()].to_ascii_lowercase().find("[x]")?;
        let empty = lines(&self.masked, statement.field.value.clone()).find_map(|(at, line)| {
            let (before, after) = line.split_once("[ ]")?;
            (statement::read(after, self.vocabulary)?.status == status).then_some(at + before.len())
        })?;
        Some(vec![
            (ticked..ticked + 3, "[ ]".into()),
            (empty..empty + 3, self.text[ticked..ticked + 3].into()),
        ])
    }

    /// Gives a status to a record that has none.
    fn first_statement(
        &self,
        status: Status,
        successor: Option<&Citation>,
        usual: Option<&StatusStyle>,
    ) -> Edit {
        let word = self.word(status, None, None, usual);
        let label = cased_like(self.vocabulary.key_word(Key::Status, self.language_of(&word)), "Status");
        let is_foreign = self.layout_language() == RecordLanguage::Other;
        // With no word for it in the record's language, the status goes where only programs look.
        let is_hidden = is_foreign && !self.vocabulary.team.fields.contains_key(&Key::Status);
        if is_hidden && self.markup != Markup::Markdown {
            let cited = successor.map(|successor| successor.name.as_str());
            let line = format!(":status: {}", self.status_phrase(&word.to_lowercase(), cited));
            let below_title = self.after_title();
            return match self.markup {
                Markup::AsciiDoc => (below_title..below_title, line + "\n"),
                _ => self.block_at(0, &line),
            };
        }
        let default = match self.front_matter {
            Some(_) => Place::FrontMatter,
            None if is_hidden => Place::FrontMatter,
            None if is_foreign => Place::Line,
            None => Place::Section,
        };
        let place = match usual.map_or(default, |usual| usual.place) {
            Place::Row | Place::Column if self.markup != Markup::Markdown => Place::Line,
            place => place,
        };
        let value =
            self.status_phrase(&word, successor.map(|successor| self.cite(successor, place)).as_deref());
        let is_copied = |usual: &&StatusStyle| !usual.lead.is_empty() && usual.markup == self.markup;
        let lead = usual.filter(is_copied).map(|usual| usual.lead.clone());
        let beside = self
            .fields
            .iter()
            .find(|field| field.place == place && !field.label.is_empty())
            .map(|field| whole_lines(self.text, field.label.clone()));
        match (place, &self.front_matter, beside) {
            (Place::FrontMatter, Some(inside), _) => {
                let is_toml = self.text[..inside.start].trim_end().ends_with("+++");
                let value =
                    if usual.is_none() { value.replacen(&word, &word.to_lowercase(), 1) } else { value };
                (
                    inside.end..inside.end,
                    if is_toml { format!("status = \"{value}\"\n") } else { format!("status: {value}\n") },
                )
            }
            (Place::FrontMatter, None, _) if usual.is_none() => {
                (0..0, format!("---\nstatus: {}\n---\n\n", value.replacen(&word, &word.to_lowercase(), 1)))
            }
            (Place::FrontMatter, None, _) => (0..0, format!("---\nstatus: {value}\n---\n\n")),
            (Place::Row, _, Some(row)) => {
                let end = lines(self.text, row.start..self.text.len())
                    .take_while(|(_, line)| line.contains('|'))
                    .last()
                    .map_or(row.end, |(at, line)| at + line.len());
                (end..end, format!("\n| {label} | {value} |"))
            }
            (Place::Line, _, Some(line)) => (
                line.start..line.start,
                format!("{}{value}\n", lead.unwrap_or(self.markup.field(&label, ""))),
            ),
            (Place::Section, ..) => {
                let lead = lead.unwrap_or(self.heading(self.section_level(), &label) + "\n\n");
                self.block_at(
                    self.headings
                        .first()
                        .map_or(self.text.len(), |first| self.above_anchors(first.span.start)),
                    &(lead + &value),
                )
            }
            (Place::Row, ..) => {
                self.block_at(self.after_title(), &format!("| | |\n| --- | --- |\n| {label} | {value} |"))
            }
            (Place::Column, ..) => {
                self.block_at(self.after_title(), &format!("| {label} |\n| --- |\n| {value} |"))
            }
            (Place::Line, ..) => self.block_at(
                self.after_title(),
                &format!("{}{value}", lead.unwrap_or(self.markup.field(&label, ""))),
            ),
        }
    }
}
