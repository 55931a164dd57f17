//! A link from one record to another, in the form that the folder's other links have.

use std::collections::{BTreeMap, BTreeSet};

use super::Corpus;
use super::record::Record;
use crate::adr::{self, Citation, Document, LabelForm, LinkSyntax, Linked, Markup, Name, TargetForm};
use crate::error::Result;
use crate::workspace::Workspace;

/// How many of the newest records that have links show the form.
const SAMPLES: usize = 12;
/// A link into somebody's home folder is a slip, and no form to follow.
const HOME_FOLDERS: [&str; 2] = ["/Users/", "/home/"];

impl Corpus {
    /// How the record at `from`, which may not exist yet, cites `to`.
    pub fn citation(&self, workspace: &Workspace, from: &str, to: &Record) -> Result<Citation> {
        Ok(self.citation_of(workspace, from, to.folder, &to.as_linked(), &to.text(workspace)?))
    }

    /// The link of that citation, with another label.
    pub fn link_with_label(
        &self,
        workspace: &Workspace,
        from: &str,
        to: &Record,
        label: &str,
    ) -> Result<String> {
        let (targets, _) = self.link_forms(workspace, from, to.folder);
        let target = target_in(commonest(targets).as_ref(), from, &to.as_linked());
        let text = to.text(workspace)?;
        let document = Document::of(&to.path, &text, &self.vocabulary);
        let markup = Markup::of(from);
        let syntax = (markup == document.markup).then(|| self.link_syntax(workspace, from, to.folder));
        let link = syntax.and_then(|syntax| syntax.write(markup, label, &target, document.anchor()));
        Ok(link.unwrap_or_else(|| markup.convert(&format!("[{label}]({target})")).trim().to_owned()))
    }

    /// The citation of a record in the ADR folder `folder` that may not exist yet either, and that has `text`.
    pub(super) fn citation_of(
        &self,
        workspace: &Workspace,
        from: &str,
        folder: usize,
        linked: &Linked<'_>,
        text: &str,
    ) -> Citation {
        let (targets, labels) = self.link_forms(workspace, from, folder);
        let syntax = || self.link_syntax(workspace, from, folder);
        self.cite(from, linked, text, (commonest(targets).as_ref(), commonest(labels).as_ref()), syntax)
    }

    /// Each way in which `from` may have been made to cite `to`, when that was at `path`. Which of the
    /// folder's forms was the commonest then is not known.
    pub fn possible_citations(
        &self,
        workspace: &Workspace,
        from: &str,
        to: &Record,
        path: &str,
    ) -> Result<Vec<Citation>> {
        let linked = Linked { path, name: Name::read_as(path, to.number.is_some()), title: &to.facts.title };
        let mut text = to.text(workspace)?;
        if let Some((now, then)) = to.number.zip(linked.name.number).filter(|(now, then)| now != then) {
            text = Document::of(&to.path, &text, &self.vocabulary).with_number(now, then);
        }
        let (targets, labels) = self.link_forms(workspace, from, to.folder);
        let targets: BTreeSet<_> = targets.iter().map(Some).chain([None]).collect();
        let labels: BTreeSet<_> = labels.iter().map(Some).chain([None]).collect();
        let mut citations = Vec::new();
        for target in targets {
            for label in &labels {
                let cite = |syntax| self.cite(from, &linked, &text, (target, *label), || syntax);
                citations.extend(LinkSyntax::ALL.map(cite));
            }
        }
        citations.dedup_by(|one, other| one.link == other.link);
        Ok(citations)
    }

    fn cite(
        &self,
        from: &str,
        linked: &Linked<'_>,
        text: &str,
        (target, label): (Option<&TargetForm>, Option<&LabelForm>),
        syntax: impl FnOnce() -> LinkSyntax,
    ) -> Citation {
        let target = target_in(target, from, linked);
        let document = Document::of(linked.path, text, &self.vocabulary);
        let mut citation = document.citation(&linked.name, &target);
        // adr-tools finds a link by a label that is the record's heading, so that one stays.
        let has_plain_label = citation.link.starts_with(&format!("[{}]", citation.name));
        if has_plain_label && let Some(label) = label.and_then(|form| form.write(linked, &self.vocabulary)) {
            citation.link = format!("[{label}]({target})");
        }
        let markup = Markup::of(from);
        if markup != Markup::Markdown && markup == document.markup {
            let label = citation.link[1..].split("](").next().unwrap_or_default().replace("``", "");
            citation.link =
                syntax().write(markup, &label, &target, document.anchor()).unwrap_or(citation.link);
        }
        citation
    }

    fn link_syntax(&self, workspace: &Workspace, from: &str, folder: usize) -> LinkSyntax {
        let is_sample = |record: &&Record| {
            record.folder == folder
                && Markup::of(&record.path) == Markup::of(from)
                && !record.facts.mentions.is_empty()
        };
        let syntaxes = |record: &Record| {
            let text = record.text(workspace).unwrap_or_default();
            Document::of(&record.path, &text, &self.vocabulary).link_syntaxes()
        };
        let used = self.records.iter().rev().filter(is_sample).take(SAMPLES).flat_map(syntaxes);
        // Only Sphinx knows `:doc:`.
        let is_sphinx = || {
            let folders = std::iter::successors(Some(adr::folder_of(from)), |folder| {
                (!folder.is_empty()).then(|| adr::folder_of(folder))
            });
            let mut files =
                folders.flat_map(|folder| ["conf.py", "index.rst"].map(|file| adr::join(folder, file)));
            files.any(|path| workspace.files().exists(&path))
        };
        let usual = || {
            if Markup::of(from) == Markup::Rst && !is_sphinx() { LinkSyntax::File } else { LinkSyntax::Page }
        };
        commonest(used.collect()).unwrap_or_else(usual)
    }

    fn link_forms(
        &self,
        workspace: &Workspace,
        from: &str,
        folder: usize,
    ) -> (Vec<TargetForm>, Vec<LabelForm>) {
        let is_sample = |record: &&Record| {
            let mut links = record.facts.mentions.iter().filter(|reference| reference.target.is_some());
            record.folder == folder
                && Markup::of(&record.path) == Markup::of(from)
                && links.any(|reference| self.resolve(record, reference).is_some())
        };
        let mut targets = Vec::new();
        let mut labels = Vec::new();
        for record in self.records.iter().rev().filter(is_sample).take(SAMPLES) {
            let Ok(text) = record.text(workspace) else { continue };
            let document = Document::of(&record.path, &text, &self.vocabulary);
            for (label, target, reference) in document.record_links() {
                let Some(other) = self.resolve(record, &reference) else { continue };
                let is_on_one_machine = HOME_FOLDERS.iter().any(|home| target.starts_with(home));
                if other.folder == folder && !other.is_same_decision(record) && !is_on_one_machine {
                    let linked = other.as_linked();
                    targets.extend(TargetForm::of(
                        target,
                        &record.path,
                        &workspace.adr_dirs[folder],
                        &linked,
                    ));
                    labels.extend(LabelForm::of(label, &linked));
                }
            }
        }
        (targets, labels)
    }
}

fn target_in(form: Option<&TargetForm>, from: &str, linked: &Linked<'_>) -> String {
    form.map_or_else(|| usual_target(from, linked.path), |form| form.write(from, linked))
}

/// Antora takes a path from the top of a module's pages.
fn usual_target(from: &str, to: &str) -> String {
    let pages =
        from.rfind("/pages/").filter(|_| Markup::of(from) == Markup::AsciiDoc && from.contains("modules/"));
    let in_module = pages.and_then(|at| to.strip_prefix(&from[..at + "/pages/".len()]));
    in_module.map_or_else(|| adr::relative_link(from, to), |page| adr::relative_link("", page))
}

impl Record {
    fn as_linked(&self) -> Linked<'_> {
        Linked { path: &self.path, name: self.name(), title: &self.facts.title }
    }
}

/// Of equals, the first.
pub(super) fn commonest<T: Ord + Clone>(all: Vec<T>) -> Option<T> {
    let mut counts: BTreeMap<&T, usize> = BTreeMap::new();
    for each in &all {
        *counts.entry(each).or_default() += 1;
    }
    all.iter().rev().max_by_key(|each| counts[each]).cloned()
}
