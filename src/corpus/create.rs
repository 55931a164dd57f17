//! A new record, named, numbered and laid out as the folder's others are.

use std::collections::HashMap;

use serde_json::json;

use super::Corpus;
use super::examples::Examples;
use super::origin::{self, Origin};
use super::record::Record;
use crate::adr::{self, Content, Document, Identity, Layout, Markup, Part, Relation, Status};
use crate::error::{Result, refuse};
use crate::text::RecordLanguage;
use crate::workspace::Workspace;
use crate::{disk, text};

/// How many of a person's records show how the folder writes their name.
const NEWEST_OF_AN_AUTHOR: usize = 5;

#[derive(Default)]
pub struct NewRecord<'a> {
    pub title: &'a str,
    /// The words of its file name, if they are not to be the title's.
    pub slug: &'a str,
    /// REFs of the records that it will replace once it is accepted.
    pub supersedes: &'a [String],
    /// REFs of the records that it changes in part.
    pub amends: &'a [String],
    pub tags: &'a [String],
    /// Empty for a record that the person will write.
    pub content: Content,
    /// The paths of the records and files that it is to link.
    pub relies_on: Vec<String>,
    pub origin: Origin,
    /// The name of one of gavel's templates, to use instead of the folder's own layout.
    pub template: Option<String>,
    /// What its Mode field says, if it has one.
    pub mode: Option<String>,
    /// The sections that it has even if they are empty.
    pub sections: &'a [Part],
}

/// Writes a Proposed record, and gives its path.
pub fn create(workspace: &Workspace, new: &NewRecord<'_>) -> Result<String> {
    let title = text::inert_line(new.title);
    if title.is_empty() {
        refuse!(corpus_no_title);
    }
    // Held from reading the numbers to writing the file, so that two at once get different ones.
    let _lock = workspace.lock()?;
    let corpus = Corpus::load(workspace)?;
    let today = jiff::ZonedDateTime::now().date();
    let examples = corpus.examples_for(workspace, new.template.as_deref(), &title)?;
    let layout = examples.layout();
    let naming = corpus.naming(workspace);
    let mut name = naming.pattern(today, layout.markup());
    if name.number.is_some() {
        name = naming.numbered(&name, corpus.free_number(workspace, naming.series.last().copied(), &name)?);
    }
    let slug = match Markup::without_ending(new.slug.trim()) {
        "" => naming.style.of_title(&title),
        words => naming.style.of_words(words),
    };
    let (name, path) = naming.place(name, &slug, today, |_| false);

    let tags = text::list(&text::one_line(&new.tags.join(",")).replace(text::is_active, ""), text::COMMAS);
    let status = corpus.usual_style(workspace, 0, Status::Proposed);
    let (sections, own_fields): (Vec<_>, Vec<_>) =
        new.content.sections.iter().cloned().partition(|(heading, _)| layout.has_heading(heading));
    let deciders = names_in(&own_fields, |label| layout.is_for_deciders(label));
    let authors = names_in(&own_fields, |label| layout.is_for_authors(label));
    let (author, author_link) = corpus.author(workspace, &layout, &authors);
    let identity = Identity {
        own_fields: &own_fields,
        name: &name,
        title: &title,
        date: Some(today),
        author: &author,
        author_link: author_link.as_deref(),
        deciders: &deciders,
        tags: &tags,
        status: status.as_ref(),
    };
    let mut links = corpus.missing_links(workspace, &path, "", &new.relies_on);
    if let Some(report) = &new.origin.report {
        // A title is often too short to tell one language in Latin letters from another.
        let language = match (RecordLanguage::of(&title), examples.records.first()) {
            (RecordLanguage::English, Some((_, newest))) => RecordLanguage::of(newest),
            (language, _) => language,
        };
        let label = corpus.vocabulary.phrase(adr::Phrase::Report, language);
        links.push(layout.markup().link(label, &adr::relative_link(&path, report)));
    }
    let mut content = layout.write(&identity, &Content { links, sections, ..new.content.clone() });
    for field in own_fields.iter().filter(|(label, _)| layout.has_rare_field(label)) {
        content = layout.with_own_field(&Document::of(&path, &content, &corpus.vocabulary), field);
    }

    for (relation, references) in [(Relation::Supersedes, new.supersedes), (Relation::Amends, new.amends)] {
        let mut names = Vec::new();
        for reference in references {
            let old = corpus.find(workspace, reference)?;
            content = match relation {
                Relation::Supersedes => corpus.superseding(workspace, &path, &content, old)?,
                _ => corpus.related(workspace, &path, &content, relation, old)?,
            };
            names.push(corpus.citation(workspace, &path, old)?.name);
        }
        if !names.is_empty() {
            content =
                layout.with_entry_for(&Document::of(&path, &content, &corpus.vocabulary), relation, &names);
        }
    }
    if let Some(mode) = &new.mode {
        content = Document::of(&path, &content, &corpus.vocabulary).with_mode(mode);
    }
    if !new.sections.is_empty() {
        content = layout.with_sections(&Document::of(&path, &content, &corpus.vocabulary), new.sections);
    }
    add(workspace, &examples, &[Written { path: path.clone(), title, text: content }], &new.origin)?;
    Ok(path)
}

/// The names that the person gave in the wanted fields.
fn names_in(fields: &[(String, String)], is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let lines = fields.iter().filter(|(label, _)| is_wanted(label)).flat_map(|(_, names)| names.lines());
    lines.flat_map(|line| text::list(&text::inert_line(line), text::COMMAS)).collect()
}

/// A record that is ready for its file.
pub(super) struct Written {
    pub path: String,
    pub title: String,
    pub text: String,
}

/// Writes all of the records or none, and lists them beside the others. The caller holds the lock.
pub(super) fn add(
    workspace: &Workspace,
    examples: &Examples<'_>,
    records: &[Written],
    origin: &Origin,
) -> Result<()> {
    let has_crlf = examples.records.first().is_some_and(|(record, _)| {
        disk::read(&workspace.root.join(&record.path)).is_ok_and(|bytes| bytes.ends_with(b"\r\n"))
    });
    let files = workspace.files();
    let mut written = Vec::new();
    let logged = workspace.store()?.write(|tx| {
        let cause = origin.run.as_ref().map(|run| tx.latest_event(run)).transpose()?.flatten();
        for Written { path, title, text } in records {
            tx.log("record.created", path, cause, json!({ "title": title, "origin": origin }))?;
            origin::save(tx, path, origin)?;
            let text = if has_crlf { text.replace('\n', "\r\n") } else { text.clone() };
            files.replace(path, None, Some(text.as_bytes()))?;
            written.push((path, text));
        }
        Ok(())
    });
    if logged.is_err() {
        for (path, text) in written {
            files.replace(path, Some(text.as_bytes()), None)?;
        }
    }
    logged?;
    // The records exist by now, and a record's first commit lists it in any case.
    if let Err(error) = super::list_new_records(workspace, records.iter().map(|record| record.path.as_str()))
    {
        tracing::warn!(%error, "the new records were not listed");
    }
    Ok(())
}

impl Corpus {
    /// The `named` authors, or else the user: as plain text, and with links where Markdown can have them.
    fn author(
        &self,
        workspace: &Workspace,
        layout: &Layout<'_>,
        named: &[String],
    ) -> (String, Option<String>) {
        let is_markdown = layout.markup() == Markup::Markdown;
        if !named.is_empty() {
            let names = named.join(if layout.has_authors_address() { "; " } else { ", " });
            let linked = |name: &String| {
                let known = self.author_as_written(workspace, &[name.trim_start_matches('@')]);
                let link = known.filter(|known| known.starts_with('['));
                link.unwrap_or_else(|| adr::escape_block(name).replace('|', "\\|"))
            };
            return (names, is_markdown.then(|| Vec::from_iter(named.iter().map(linked)).join(", ")));
        }
        let Some((name, address)) = workspace.git.as_ref().and_then(|git| git.identity()) else {
            return (workspace.actor.login.clone(), None);
        };
        let link = if is_markdown { self.author_link(workspace, &name, &address) } else { None };
        (if layout.has_authors_address() { format!("{name} <{address}>") } else { name }, link)
    }

    /// The link or handle by which the newest of their records names the person with this git identity.
    fn author_link(&self, workspace: &Workspace, name: &str, address: &str) -> Option<String> {
        // Only GitHub's own address proves a handle. Another's first part may be someone else's handle.
        let handle =
            address.strip_suffix("@users.noreply.github.com").and_then(|user| user.rsplit('+').next());
        self.author_as_written(workspace, &Vec::from_iter(std::iter::once(name).chain(handle)))
    }

    /// The same for the person who has one of these `names`.
    fn author_as_written(&self, workspace: &Workspace, names: &[&str]) -> Option<String> {
        let is_theirs = |record: &&Record| {
            let authors = text::fold(&record.facts.authors.join(" "));
            Markup::of(&record.path) == Markup::Markdown
                && names.iter().any(|name| authors.contains(&text::fold(name)))
        };
        self.records.iter().rev().filter(is_theirs).take(NEWEST_OF_AN_AUTHOR).find_map(|record| {
            let text = record.text(workspace).ok()?;
            Document::of(&record.path, &text, &self.vocabulary).author_as_written(names).map(str::to_owned)
        })
    }

    /// `text`, which is that of the record at `path`, with a link that says it replaces `old`.
    pub fn superseding(&self, workspace: &Workspace, path: &str, text: &str, old: &Record) -> Result<String> {
        if !old.status.can_become(Status::Superseded) {
            refuse!(corpus_cannot_supersede, record = old.label(), status = old.status.label());
        }
        self.related(workspace, path, text, Relation::Supersedes, old)
    }

    /// A link from the record at `from` to each of `paths` that `text`, which is that record's, does not link.
    pub fn missing_links(
        &self,
        workspace: &Workspace,
        from: &str,
        text: &str,
        paths: &[String],
    ) -> Vec<String> {
        let markup = Markup::of(from);
        let linked = Document::of(from, text, &self.vocabulary).links();
        let is_linked =
            |path: &str| linked.iter().any(|link| adr::join(adr::folder_of(from), &link.path) == path);
        let mut links = Vec::new();
        for path in paths.iter().filter(|path| !is_linked(path)) {
            let target = adr::relative_link(from, path);
            let cited = self.at(path).and_then(|record| self.citation(workspace, from, record));
            let link = match cited {
                Ok(citation) => citation.link_in(markup).trim().to_owned(),
                // A file from outside the repository is of no use to a reader.
                Err(_) if disk::inside(&workspace.root, path).is_ok_and(|file| file.exists()) => {
                    markup.link(path, &target)
                }
                Err(_) => continue,
            };
            if !links.contains(&link) && !text.contains(&link) {
                links.push(link);
            }
        }
        links
    }

    /// The records that a new one follows: in the first folder, the largest group that shares a
    /// way of naming, with those at its top preferred to those in subfolders. Oldest first.
    pub(super) fn main_series(&self, workspace: &Workspace) -> Vec<&Record> {
        let mut groups: HashMap<_, Vec<&Record>> = HashMap::new();
        for record in self.records.iter().filter(|record| record.folder == 0 && record.problem.is_none()) {
            let name = record.name();
            let is_at_top = {
                let home = name.home(&record.path);
                home == workspace.adr_dirs[0] || adr::undated(home) == workspace.adr_dirs[0]
            };
            let key = (
                name.translation.is_none(),
                is_at_top,
                !name.digits.is_empty(),
                name.number.is_some(),
                name.series().replace(char::is_numeric, ""),
            );
            groups.entry(key).or_default().push(record);
        }
        groups
            .into_iter()
            .max_by_key(|(key, group)| (key.0, key.1, group.len(), key.clone()))
            .map(|(_, group)| group)
            .unwrap_or_default()
    }
}
