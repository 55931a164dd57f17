//! Writes the records of a JSON-ADR file as new ones, in the folder's own style. No file that exists is replaced.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::Serialize;

use super::format::{self, Consequences, JsonAdr, JsonAdrs};
use super::mentions::{self, Move};
use crate::adr::{
    self, Alternative, Citation, Content, Document, Identity, Layout, Linked, Markup, Name, Part, Passage,
    Relation, StatedDate, Status, StatusStyle,
};
use crate::corpus::create::{self, Written};
use crate::corpus::{Corpus, Examples, Origin, Record};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::text;
use crate::workspace::Workspace;

/// A higher number is no place in a sequence, and could pass for a date in a file's name.
const HIGHEST_NUMBER: u32 = 99_999;

/// What an import does, or would do.
#[derive(Debug, Serialize)]
pub struct Import {
    pub records: Vec<Imported>,
    pub warnings: Vec<Message>,
    pub dry_run: bool,
}

#[derive(Debug, Serialize)]
pub struct Imported {
    /// Its number in the file.
    pub source_number: u32,
    pub number: Option<u32>,
    pub title: String,
    pub status: Status,
    pub path: String,
    /// False for one that the folder has already.
    pub is_new: bool,
}

impl Import {
    pub fn count_new(&self) -> usize {
        self.records.iter().filter(|record| record.is_new).count()
    }
}

pub fn preview(workspace: &Workspace, file: &JsonAdrs) -> Result<Import> {
    let corpus = Corpus::load(workspace)?;
    let examples = corpus.examples(workspace, None)?;
    Ok(Importer::new(workspace, &corpus, &examples, file)?.report(true))
}

pub fn import(workspace: &Workspace, file: &JsonAdrs) -> Result<Import> {
    let _lock = workspace.lock()?;
    let corpus = Corpus::load(workspace)?;
    let examples = corpus.examples(workspace, None)?;
    let importer = Importer::new(workspace, &corpus, &examples, file)?;
    let new = || importer.entries.iter().filter(|entry| entry.present.is_none());
    let written: Vec<Written> = new().map(|entry| importer.write(entry)).collect::<Result<_>>()?;
    if let Some(highest) = new().rfind(|entry| entry.name.number.is_some()) {
        let last = corpus.main_series(workspace).last().copied();
        corpus
            .numbers_above(workspace, last, &highest.name)?
            .take(workspace, highest.name.number.unwrap_or(0))?;
    }
    create::add(workspace, &examples, &written, &Origin::default())?;
    Ok(importer.report(false))
}

/// A record of the file, and its place here.
struct Entry<'a> {
    source: &'a JsonAdr,
    title: String,
    date: Option<Date>,
    /// The record that it is here already.
    present: Option<&'a Record>,
    name: Name,
    path: String,
}

struct Importer<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    layout: Layout<'a>,
    /// In the order of their numbers.
    entries: Vec<Entry<'a>>,
    styles: HashMap<Status, Option<StatusStyle>>,
}

impl<'a> Importer<'a> {
    fn new(
        workspace: &'a Workspace,
        corpus: &'a Corpus,
        examples: &'a Examples<'a>,
        file: &'a JsonAdrs,
    ) -> Result<Self> {
        let mut entries: Vec<Entry<'a>> = file.0.iter().map(Entry::of).collect::<Result<_>>()?;
        entries.sort_by_key(|entry| entry.source.number);
        find_present(corpus, &mut entries);
        let layout = examples.layout();
        name_new(workspace, corpus, layout.markup(), &mut entries)?;
        let mut importer = Self { workspace, corpus, layout, entries, styles: HashMap::new() };
        let stated: HashSet<Status> = importer.entries.iter().map(|entry| importer.status(entry)).collect();
        let style = |status| (status, corpus.usual_style(workspace, 0, status));
        importer.styles = stated.into_iter().chain([Status::Proposed]).map(style).collect();
        Ok(importer)
    }

    fn status(&self, entry: &Entry<'_>) -> Status {
        self.corpus.vocabulary.status_in(&entry.source.status).unwrap_or(Status::Unknown)
    }

    fn style(&self, status: Status) -> Option<&StatusStyle> {
        self.styles.get(&status)?.as_ref()
    }

    fn numbered(&self, number: u32) -> Option<&Entry<'a>> {
        let at = self.entries.partition_point(|entry| entry.source.number < number);
        self.entries.get(at).filter(|entry| entry.source.number == number)
    }

    fn report(&self, dry_run: bool) -> Import {
        let imported = |entry: &Entry<'_>| Imported {
            source_number: entry.source.number,
            number: entry.name.number,
            title: entry.title.clone(),
            status: entry.present.map_or_else(|| self.status(entry), |record| record.status),
            path: entry.path.clone(),
            is_new: entry.present.is_none(),
        };
        let mut warnings = Vec::new();
        for JsonAdr { number, links, others, .. } in
            self.entries.iter().filter(|entry| entry.present.is_none()).map(|entry| entry.source)
        {
            let absent = links.iter().filter(|link| self.numbered(link.target).is_none());
            warnings.extend(absent.map(|link| msg!(exchange_link_outside, number, target = link.target)));
            if !others.is_empty() {
                warnings.push(msg!(exchange_unknown_fields, number, fields = Message::list(others.keys())));
            }
        }
        Import { records: self.entries.iter().map(imported).collect(), warnings, dry_run }
    }

    fn identity<'b>(&'b self, entry: &'b Entry<'_>, people: &'b People) -> Identity<'b> {
        Identity {
            name: &entry.name,
            title: &entry.title,
            date: entry.date,
            author: "",
            author_link: None,
            own_fields: &[],
            deciders: &people.deciders,
            tags: &people.tags,
            status: self.style(Status::Proposed),
        }
    }

    fn citation(&self, from: &str, to: &Entry<'_>) -> Result<Citation> {
        if let Some(record) = to.present {
            return self.corpus.citation(self.workspace, from, record);
        }
        let header =
            self.layout.transcribe(&self.identity(to, &People::default()), &[], &Content::default(), &[]);
        let linked = Linked { path: &to.path, name: to.name.clone(), title: &to.title };
        Ok(self.corpus.citation_of(self.workspace, from, 0, &linked, &header))
    }

    /// The record that replaced this one, whichever of the two says so.
    fn successor(&self, entry: &Entry<'_>) -> Option<&Entry<'a>> {
        let mut own = entry.source.links.iter().filter(|link| kind_of(link) == format::SUPERSEDED_BY);
        let replaces_it =
            |link: &format::Link| kind_of(link) == format::SUPERSEDES && link.target == entry.source.number;
        own.find_map(|link| self.numbered(link.target))
            .or_else(|| self.entries.iter().find(|other| other.source.links.iter().any(replaces_it)))
    }

    fn write(&self, entry: &Entry<'_>) -> Result<Written> {
        let Entry { source, path, .. } = entry;
        let markup = self.layout.markup();
        let moves: Vec<Move<'_>> = self.entries.iter().map(Entry::as_move).collect();
        let (passages, mut content) = said_by(source, |said| mentions::moved(said, path, &moves));
        let status = self.status(entry);
        let successor = self.successor(entry).filter(|_| status == Status::Superseded);

        let mut relations = Vec::new();
        for link in &source.links {
            let kind = kind_of(link);
            let relation = match kind.as_str() {
                format::SUPERSEDES => Some(Relation::Supersedes),
                format::AMENDS => Some(Relation::Amends),
                format::AMENDED_BY => Some(Relation::AmendedBy),
                _ => None,
            };
            let Some(other) = self.numbered(link.target) else {
                let words = format!("#{} ({kind}) {}", link.target, link.description);
                content.links.push(markup.escape(&text::inert_line(&words)));
                continue;
            };
            let citation = self.citation(path, other)?;
            let target = adr::relative_link(path, &other.path);
            let is_stated = match kind.as_str() {
                format::SUPERSEDED_BY => successor.is_some_and(|successor| successor.path == other.path),
                format::RELATES_TO => passages.iter().any(|passage| passage.text.contains(&target)),
                _ => relation.is_some(),
            };
            if !is_stated || !link.description.is_empty() {
                let is_plain = is_stated || kind == format::RELATES_TO;
                let notes = [if is_plain { "" } else { &kind }, &link.description];
                let note = text::inert_line(
                    &Vec::from_iter(notes.into_iter().filter(|note| !note.is_empty())).join(": "),
                );
                let note = if note.is_empty() { note } else { format!(" ({})", markup.escape(&note)) };
                content.links.push(citation.link_in(markup).trim().to_owned() + &note);
            }
            relations.extend(relation.map(|relation| (relation, citation)));
        }
        if source.source_uri.starts_with("http") {
            let address = text::inert_line(&source.source_uri).replace(' ', "%20").replace(')', "%29");
            content.links.push(markup.link(&address, &address));
        }

        let people = People::of(source);
        let others = [("consulted", &people.consulted[..]), ("informed", &people.informed[..])];
        let mut text = self.layout.transcribe(&self.identity(entry, &people), &passages, &content, &others);
        let vocabulary = &self.corpus.vocabulary;
        let successor = successor.map(|successor| self.citation(path, successor)).transpose()?;
        let proposed = Document::of(path, &text, vocabulary);
        text = match status {
            Status::Unknown => proposed.with_own_status(&source.status),
            status => proposed.with_status(status, successor.as_ref(), self.style(status)),
        };
        for (relation, citation) in relations {
            text = Document::of(path, &text, vocabulary).with_relation(relation, &citation);
        }
        Ok(Written { path: path.clone(), title: entry.title.clone(), text })
    }
}

impl<'a> Entry<'a> {
    fn of(source: &'a JsonAdr) -> Result<Self> {
        let number = source.number;
        let title = adr::without_numbering(&text::inert_line(&source.title)).to_owned();
        if title.is_empty() {
            refuse!(exchange_no_title, number);
        }
        let date = StatedDate::find(&source.date).and_then(|date| date.settle(None));
        if date.is_none() && !source.date.trim().is_empty() {
            refuse!(exchange_bad_date, number, date = source.date);
        }
        Ok(Self { source, title, date, present: None, name: Name::default(), path: String::new() })
    }

    fn as_move(&self) -> Move<'_> {
        Move {
            old_number: self.source.number,
            old_path: &self.source.path,
            number: self.name.number,
            path: &self.path,
        }
    }
}

/// The lists of a record's header, with each name on one line.
#[derive(Default)]
struct People {
    deciders: Vec<String>,
    consulted: Vec<String>,
    informed: Vec<String>,
    tags: Vec<String>,
}

impl People {
    fn of(source: &JsonAdr) -> Self {
        let plain = |names: &[String]| {
            names
                .iter()
                .map(|name| text::inert_line(name))
                .filter(|name| !name.is_empty())
                .collect::<Vec<_>>()
        };
        Self {
            deciders: plain(&source.deciders),
            consulted: plain(&source.consulted),
            informed: plain(&source.informed),
            tags: plain(&source.tags),
        }
    }
}

fn kind_of(link: &format::Link) -> String {
    text::inert_line(&link.kind).to_lowercase().replace([' ', '_'], "-")
}

/// A record is here already if one has its title, and no other date. Each stands for only one of the file's.
fn find_present<'a>(corpus: &'a Corpus, entries: &mut [Entry<'a>]) {
    let key = |title: &str| {
        let words: String = text::fold(title).chars().filter(|c| c.is_alphanumeric()).take(200).collect();
        if words.is_empty() { title.to_owned() } else { words }
    };
    let mut by_title: HashMap<String, Vec<&Record>> = HashMap::new();
    for record in &corpus.records {
        by_title.entry(key(&record.facts.title)).or_default().push(record);
    }
    for entry in entries {
        let Some(alike) = by_title.get_mut(&key(&entry.title)) else { continue };
        let same_date = alike.iter().position(|record| record.date == entry.date);
        let undated = || alike.iter().position(|record| record.date.is_none() || entry.date.is_none());
        if let Some(at) = same_date.or_else(undated) {
            let record = alike.remove(at);
            entry.present = Some(record);
            entry.name = record.name();
            entry.path.clone_from(&record.path);
        }
    }
}

/// A new record keeps its number if that is above all those here, and otherwise takes the next.
fn name_new(workspace: &Workspace, corpus: &Corpus, markup: Markup, entries: &mut [Entry<'_>]) -> Result<()> {
    let today = jiff::ZonedDateTime::now().date();
    let naming = corpus.naming(workspace);
    let last = naming.series.last().copied();
    let mut next = corpus.numbers_above(workspace, last, &naming.pattern(today, markup))?.lowest;
    let mut planned = HashSet::new();
    for entry in entries.iter_mut().filter(|entry| entry.present.is_none()) {
        let mut name = naming.pattern(entry.date.unwrap_or(today), markup);
        if name.number.is_some() {
            let own = Some(entry.source.number).filter(|own| *own <= HIGHEST_NUMBER);
            let number = next.max(own.unwrap_or(0));
            name = naming.numbered(&name, number);
            next = number.saturating_add(1);
        }
        // Its file's name may have the words that a title in another script cannot give.
        let old_words = Name::of(&entry.source.path).rest;
        let slug = if naming.style.needs_words_for(&entry.title) && old_words.contains(char::is_alphabetic) {
            naming.style.of_words(&old_words)
        } else {
            naming.style.of_title(&entry.title)
        };
        (entry.name, entry.path) =
            naming.place(name, &slug, entry.date.unwrap_or(today), |path| planned.contains(path));
        planned.insert(entry.path.clone());
    }
    Ok(())
}

/// The sections of a record, and what it gives as lists. Each text goes through `adapted`.
fn said_by(source: &JsonAdr, adapted: impl Fn(&str) -> String) -> (Vec<Passage>, Content) {
    let all = |texts: &[String]| texts.iter().map(|text| adapted(text)).collect::<Vec<_>>();
    let alternative = |option: &format::ConsideredOption| Alternative {
        name: adapted(&option.name),
        description: adapted(&option.description),
        pros: all(&option.pros),
        cons: all(&option.cons),
        ..Alternative::default()
    };
    let mut content = Content {
        drivers: all(&source.decision_drivers),
        options: source.considered_options.iter().map(alternative).collect(),
        ..Content::default()
    };
    let mut consequences = "";
    match &source.consequences {
        Some(Consequences::Text(text)) => consequences = text,
        Some(Consequences::List(items)) => content.effects = all(items),
        Some(Consequences::Sides { positive, negative, risks }) => {
            content.benefits = all(positive);
            content.drawbacks = all(negative);
            content.risks = all(risks);
        }
        None => {}
    }
    let known = [
        (Part::Context, source.context.as_str()),
        (Part::Decision, &source.decision),
        (Part::Consequences, consequences),
        (Part::Confirmation, &source.confirmation),
    ];
    let known =
        known.map(|(part, text)| Passage { part: Some(part), name: String::new(), text: adapted(text) });
    let own = source.custom_sections.iter().map(|(name, value)| Passage {
        part: None,
        name: text::inert_line(name),
        text: value.as_str().map_or_else(|| format!("`{value}`"), &adapted),
    });
    (known.into_iter().chain(own).collect(), content)
}
