//! What `lint` needs from the text of each record. It is cached, so only changed records are parsed again.

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::record::Record;
use super::{Corpus, Examples};
use crate::adr::{self, Document, Layout, Status};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

/// A line's number, from 1.
pub(super) type Line = usize;

/// Nothing here depends on another record, or on which files exist.
#[derive(Serialize, Deserialize)]
pub(super) struct Inspection {
    /// Each statement of its status.
    pub statuses: Vec<(Line, Status)>,
    pub date: Option<Line>,
    /// The paths that it links to.
    pub links: Vec<(Line, String)>,
    /// The opening words of each placeholder, and of each piece of the template's guidance.
    pub leftovers: Vec<(Line, String)>,
    pub missing_decision: Option<Line>,
    pub globs: Vec<(Line, String)>,
}

impl Inspection {
    /// `layout` is absent if the team has no template.
    fn of(record: &Record, document: &Document<'_>, layout: Option<&Layout<'_>>) -> Self {
        let line = |at: usize| document.line_at(at);
        let leftovers = layout.map_or_else(|| document.placeholders(), |layout| layout.leftovers(document));
        let globs = document.globs(adr::folder_of(&record.path));
        Self {
            statuses: document
                .statements()
                .iter()
                .map(|each| (line(each.position()), each.status()))
                .collect(),
            date: document.date().map(|(_, at)| line(at)),
            links: document.links().into_iter().map(|link| (line(link.span.start), link.path)).collect(),
            leftovers: leftovers
                .into_iter()
                .map(|span| (line(span.start), text::truncate(&document.text[span], 40).into()))
                .collect(),
            missing_decision: document.missing_decision().map(line),
            globs: globs.into_iter().map(|(at, glob)| (line(at), glob)).collect(),
        }
    }
}

impl Corpus {
    /// One for each record, or why that record cannot be read.
    pub(super) fn inspect(&self, workspace: &Workspace) -> Result<Vec<Result<Inspection>>> {
        let examples = self.examples_of_template(workspace)?;
        let layout = examples.as_ref().map(Examples::layout);
        let template = examples.as_ref().map(|examples| examples.fingerprint(workspace)).transpose()?;
        let settings = format!("{}{template:?}", self.vocabulary.fingerprint());
        let inspect = |record: &Record, text: &str| {
            Inspection::of(record, &Document::of(&record.path, text, &self.vocabulary), layout.as_ref())
        };
        Ok(Cache::new(workspace.cache_file("lint"), &settings).of_records(workspace, &self.records, inspect))
    }
}
