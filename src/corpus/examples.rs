//! The team's template and its newest records, from which a record's layout is learned.

use super::Corpus;
use super::record::Record;
use crate::adr::{self, Document, Exemplar, Layout, Markup, Name, Phrasebook, Vocabulary};
use crate::error::{Context, Result};
use crate::message::msg;
use crate::receipts::Digest;
use crate::text::RecordLanguage;
use crate::workspace::Workspace;
use crate::{disk, text};

/// How many records show how the folder is written now.
const NEWEST: usize = 9;
const FEWEST: usize = 3;
/// An open record counts as written if it has this many lines of that width which the template lacks.
const FEWEST_LINES: usize = 4;
const NARROWEST_PROSE: usize = 40;
const MADR: &str = "madr";
const MADR_IN_JAPANESE: &str = "madr.ja";

pub struct Examples<'a> {
    vocabulary: &'a Vocabulary,
    phrasebook: Phrasebook,
    /// Absent where the records give the layout.
    template: Option<Template>,
    /// Newest first, each with its text.
    pub records: Vec<(&'a Record, String)>,
}

struct Template {
    /// Absent for one of gavel's own.
    path: Option<String>,
    markup: Markup,
    text: String,
}

impl Corpus {
    /// `built_in` names one of gavel's templates, to use instead of the folder's layout.
    pub fn examples(&self, workspace: &Workspace, built_in: Option<&str>) -> Result<Examples<'_>> {
        let template = if built_in.is_some() { None } else { teams_template(workspace)? };
        self.examples_with(workspace, template, built_in)
    }

    /// For a new record with this title. The first one of a folder gets its headings in the title's language.
    pub fn examples_for(
        &self,
        workspace: &Workspace,
        built_in: Option<&str>,
        title: &str,
    ) -> Result<Examples<'_>> {
        let examples = self.examples(workspace, built_in)?;
        let is_first =
            built_in.is_none() && examples.template_path().is_none() && examples.records.is_empty();
        if is_first && RecordLanguage::of(title) == RecordLanguage::Japanese {
            return self.examples(workspace, Some(MADR_IN_JAPANESE));
        }
        Ok(examples)
    }

    /// For a change to a record that exists, to which a template that cannot be read is no obstacle.
    pub fn readable_examples(&self, workspace: &Workspace) -> Result<Examples<'_>> {
        self.examples_with(workspace, teams_template(workspace).ok().flatten(), None)
    }

    /// Nothing if the team has no template, since only that has guidance that can be left in a record.
    pub fn examples_of_template(&self, workspace: &Workspace) -> Result<Option<Examples<'_>>> {
        let template = teams_template(workspace).ok().flatten();
        template.map(|template| self.examples_with(workspace, Some(template), None)).transpose()
    }

    pub(super) fn badge_colour_in_template(
        &self,
        workspace: &Workspace,
        status: adr::Status,
    ) -> Option<String> {
        let template = teams_template(workspace).ok()??;
        Document::parse_as(template.markup, &template.text, &self.vocabulary).badge_colour(status)
    }

    fn examples_with(
        &self,
        workspace: &Workspace,
        template: Option<Template>,
        built_in: Option<&str>,
    ) -> Result<Examples<'_>> {
        let mut series = self.main_series(workspace);
        let markup = Markup::usual(&series.iter().map(|record| record.path.as_str()).collect::<Vec<_>>());
        if template.is_none() || series.iter().any(|record| Markup::of(&record.path) == markup) {
            series.retain(|record| Markup::of(&record.path) == markup);
        }
        let records =
            newest_written(workspace, &series, template.as_ref().map_or("", |template| &template.text));
        let load = |name: &str| -> Result<Template> {
            let text = workspace.assets.text(&format!("data/templates/{name}.md"))?;
            Ok(match records.first().filter(|_| markup != Markup::Markdown) {
                Some((record, newest)) => {
                    let newest = Document::of(&record.path, newest, &self.vocabulary);
                    Template { path: None, markup, text: newest.convert(&with_fields_in_body(&text)) + "\n" }
                }
                None => Template { path: None, markup: Markup::Markdown, text: text.into_owned() },
            })
        };
        let is_followed = |template: &Template| {
            let template = Document::parse_as(template.markup, &template.text, &self.vocabulary);
            records
                .iter()
                .all(|(record, text)| Document::of(&record.path, text, &self.vocabulary).follows(&template))
        };
        let template = match (built_in, template) {
            (Some(name), _) => Some(load(name)?),
            // A folder that was started from gavel's template keeps to it until its own records show enough.
            (None, None) if records.len() < FEWEST => {
                [load(MADR)?, load(MADR_IN_JAPANESE)?].into_iter().find(is_followed)
            }
            (None, template) => template,
        };
        Ok(Examples {
            vocabulary: &self.vocabulary,
            phrasebook: Phrasebook::load(&workspace.assets)?,
            template,
            records,
        })
    }
}

impl Examples<'_> {
    pub fn layout(&self) -> Layout<'_> {
        let parse = |at: usize| Document::of(&self.records[at].0.path, &self.records[at].1, self.vocabulary);
        let records: Vec<Document<'_>> = (0..self.records.len()).map(parse).collect();
        let (exemplar, kind) = match &self.template {
            Some(Template { path, markup, text }) => {
                let kind = if path.is_some() { Exemplar::TeamsTemplate } else { Exemplar::BuiltInTemplate };
                (Document::parse_as(*markup, text, self.vocabulary), kind)
            }
            None => match Document::most_typical(&records) {
                Some(at) => (parse(at), Exemplar::Record(self.records[at].0.number)),
                None => (Document::parse("", self.vocabulary), Exemplar::BuiltInTemplate),
            },
        };
        Layout::new(exemplar, kind, records, &self.phrasebook)
    }

    /// Changes whenever the layout could.
    pub(super) fn fingerprint(&self, workspace: &Workspace) -> Result<Digest> {
        let template = self.template.as_ref().map(|template| (&template.path, &template.text));
        let records: Vec<_> = self.records.iter().map(|(record, text)| (&record.path, text)).collect();
        let phrases = workspace.assets.own_text(Phrasebook::FILE)?;
        Ok(Digest::of(format!("{template:?}{records:?}{phrases:?}")))
    }

    /// The path of the team's template, if that gives the layout.
    pub fn template_path(&self) -> Option<&str> {
        self.template.as_ref()?.path.as_deref()
    }
}

/// The records that show how the folder is written now, newest first. `series` has the oldest first.
fn newest_written<'a>(
    workspace: &Workspace,
    series: &[&'a Record],
    template: &str,
) -> Vec<(&'a Record, String)> {
    let is_settled = |record: &Record| record.status.is_decided() || record.status == adr::Status::Unknown;
    let has_enough_settled = series.iter().filter(|record| is_settled(record)).count() >= FEWEST;
    // An open record above the newest decided one is still being written. One below it may have been left open
    // for good, as some teams do with most of theirs.
    let newest = series.iter().rev().skip_while(|record| has_enough_settled && !is_settled(record));
    let is_written = |text: &str| {
        let is_own_prose = |line: &&str| text::width(line) >= NARROWEST_PROSE && !template.contains(line);
        text.lines().filter(is_own_prose).count() >= FEWEST_LINES
    };
    newest
        .filter_map(|record| Some((*record, record.text(workspace).ok()?)))
        .filter(|(record, text)| !has_enough_settled || is_settled(record) || is_written(text))
        .take(NEWEST)
        .collect()
}

/// A Markdown template with its front matter as a list below the title, which the other markups can have too.
fn with_fields_in_body(template: &str) -> String {
    let Some((fields, body)) = template.strip_prefix("---\n").and_then(|rest| rest.split_once("---\n"))
    else {
        return template.to_owned();
    };
    let item = |field: &str| {
        let (initial, rest) = field.split_at(field.ceil_char_boundary(1));
        format!("* {}{rest}\n", initial.to_uppercase())
    };
    let (title, sections) = body.trim_start().split_once('\n').unwrap_or((body, ""));
    format!("{title}\n\n{}{sections}", fields.lines().map(item).collect::<String>())
}

/// The template that the project names, or else the one that it keeps in or near the folder.
fn teams_template(workspace: &Workspace) -> Result<Option<Template>> {
    let path = match &workspace.project.template {
        Some(path) => Some(path.clone()),
        None => find_template(workspace),
    };
    let read = |path: String| {
        disk::inside(&workspace.root, &path)?;
        let (_, text) = super::read(workspace, &path).context(|| msg!(corpus_cannot_read_template, path))?;
        Ok(Template { markup: Markup::of(&path), path: Some(path), text })
    };
    path.map(read).transpose()
}

fn find_template(workspace: &Workspace) -> Option<String> {
    const TEMPLATE_FOLDERS: [&str; 4] = ["templates", "template", "_templates", ".templates"];
    let folder = workspace.adr_dirs.first()?;
    let below = |parent: &str| TEMPLATE_FOLDERS.map(|name| adr::join(parent, name));
    let first_in = |folder: &str, is_wanted: &dyn Fn(&str) -> bool| {
        let path = workspace.root.join(folder);
        let names = path.read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        let wanted =
            names.filter(|name| Markup::is_page(name) && is_wanted(name) && path.join(name).is_file());
        wanted.min_by_key(|name| (name.len(), name.clone())).map(|name| adr::join(folder, &name))
    };
    let is_template = |name: &str| Name::of(name.trim_start_matches(['.', '_'])).is_template();
    let inside = below(folder)
        .into_iter()
        .find_map(|folder| first_in(&folder, &|name| is_template(name) || is_for_decisions(name)));
    // Elsewhere a template may be for anything, so its name has to say that it is for decisions.
    let parents = [adr::folder_of(folder), "docs", "doc", ".github", ""];
    let nearby = |parent: &str| {
        let among_templates =
            below(parent).into_iter().find_map(|folder| first_in(&folder, &is_for_decisions));
        among_templates.or_else(|| first_in(parent, &|name| is_template(name) && is_for_decisions(name)))
    };
    inside.or_else(|| first_in(folder, &is_template)).or_else(|| parents.into_iter().find_map(nearby))
}

fn is_for_decisions(name: &str) -> bool {
    let name = text::fold(name).replace('_', "-");
    ["adr", "madr", "decision"].iter().any(|word| text::mentions(&name, word))
}
