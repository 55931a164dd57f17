//! A subject's sources as one run holds them: what its models may see, and what they have looked up.

use std::collections::BTreeSet;

use super::citation::Quotation;
use super::look_up::LookedUp;
use super::permission::may_read_files;
use super::repository::{Repository, tracked_paths};
use super::source::Sources;
use super::transcript;
use crate::corpus::Corpus;
use crate::error::{Result, refuse};
use crate::llm::{Image, Model};
use crate::message::{Command, msg};
use crate::runs::{self, Priority, Prompt, Run, tokens_in};
use crate::workspace::Workspace;

pub struct RunSources<'a> {
    workspace: &'a Workspace,
    corpus: Corpus,
    tracked: BTreeSet<String>,
    pub(super) may_read_files: bool,
    /// The model that the person has not let read files.
    refused_model: Option<String>,
    pub gathered: Sources,
    /// The content of the images among them.
    images: Vec<Image>,
    /// In the order that it was asked for, so that a prompt only ever grows at its end.
    pub(super) looked_up: Vec<LookedUp>,
}

impl Sources {
    /// For a run whose model reads no file but the records, so that nobody need be asked.
    pub fn records_only<'a>(self, run: &Run<'a>) -> Result<RunSources<'a>> {
        RunSources::new(run.workspace, self, BTreeSet::new())
    }

    /// Whether there is a record or a file left for a model to look up, if it may read files.
    pub fn leaves_more(&self, workspace: &Workspace, corpus: &Corpus) -> Result<bool> {
        let tracked = tracked_paths(workspace)?;
        let mut paths = corpus.records.iter().map(|record| &record.path).chain(&tracked);
        let is_sent = |path: &String| {
            self.subject_path.as_ref() == Some(path) || self.get(path).is_some_and(|source| !source.is_cut)
        };
        Ok(self.budget > 0 && paths.any(|path| !is_sent(path) && !self.removed.contains(path)))
    }

    /// The sources that all of `models` may see. The person is asked about files if they have not been yet.
    pub fn permitted<'a>(&self, run: &Run<'a>, models: &[&Model]) -> Result<RunSources<'a>> {
        let mut sources = self.narrowed(run, models)?;
        sources.images = sources.gathered.load_images(run)?;
        Ok(sources)
    }

    fn narrowed<'a>(&self, run: &Run<'a>, models: &[&Model]) -> Result<RunSources<'a>> {
        let workspace = run.workspace;
        let mut sources = RunSources::new(workspace, self.clone(), tracked_paths(workspace)?)?;
        if self.has_transcript() && !transcript::may_be_given_to(&runs::summary(run.store(), run.id())?.kind)
        {
            sources.gathered.items.retain(|source| !source.is_transcript());
        }
        self.warnings.iter().for_each(|warning| run.warn(warning.clone()));
        let could_look_up_files = self.budget > 0 && sources.repository().files().next().is_some();
        if !could_look_up_files && !sources.gathered.items.iter().any(|source| source.needs_permission) {
            return Ok(sources);
        }
        for model in models {
            if !may_read_files(run, model)? {
                run.warn(msg!(sources_records_only, model = model.name, revoke = Command::TrustRevokeFiles));
                sources.refused_model = Some(model.name.clone());
                for image in self.images().filter(|image| image.needs_permission) {
                    run.warn(msg!(sources_image_not_permitted, path = image.path));
                }
                sources.gathered.items.retain(|source| !source.needs_permission);
                return Ok(sources);
            }
        }
        sources.may_read_files = true;
        Ok(sources)
    }
}

impl<'a> RunSources<'a> {
    fn new(workspace: &'a Workspace, gathered: Sources, tracked: BTreeSet<String>) -> Result<Self> {
        Ok(Self {
            workspace,
            corpus: Corpus::load(workspace)?,
            tracked,
            may_read_files: false,
            refused_model: None,
            gathered,
            images: Vec::new(),
            looked_up: Vec::new(),
        })
    }

    pub(super) fn repository(&self) -> Repository<'_> {
        Repository { workspace: self.workspace, corpus: &self.corpus, tracked: &self.tracked }
    }

    /// Refuses to go on if `quotations`, which earlier answers hold, are from a file that a model may not read.
    pub fn require_readable<'q>(&self, quotations: impl IntoIterator<Item = &'q Quotation>) -> Result<()> {
        let Some(model) = &self.refused_model else { return Ok(()) };
        for Quotation { path, .. } in quotations {
            if self.repository().record_at(path).is_none() && self.gathered.get(path).is_none() {
                refuse!(sources_already_quoted, path, model);
            }
        }
        Ok(())
    }

    pub(super) fn tokens_left(&self) -> usize {
        let looked_up: usize = self.looked_up.iter().filter_map(LookedUp::found_text).map(tokens_in).sum();
        self.gathered.budget.saturating_sub(self.gathered.tokens() + looked_up)
    }

    /// Counts what a person has said since, such as a remark, among the subject's own words.
    pub fn add_to_subject(&mut self, words: &str) {
        self.gathered.subject_text.extend(["\n", words]);
    }

    /// Quotes the part that stays the same for the whole run.
    pub fn add_gathered_to(&self, prompt: Prompt) -> Prompt {
        let prompt =
            prompt.quote(msg!(sources_material_catalogue), &self.gathered.catalogue, Priority::Normal);
        self.gathered.items.iter().fold(prompt, |prompt, source| source.add_to(prompt)).show(&self.images)
    }

    pub fn add_looked_up_to(&self, prompt: Prompt) -> Prompt {
        self.looked_up.iter().fold(prompt, |prompt, each| each.add_to(prompt))
    }

    /// What was gathered, with the records and files that a model has read since.
    pub fn all(&self) -> Sources {
        let mut all = self.gathered.clone();
        all.items.extend(self.looked_up.iter().filter_map(LookedUp::source).cloned());
        all
    }
}
