//! Works out what must change for a record to take another number.

use std::collections::BTreeSet;

use super::record::Record;
use super::relink::Move;
use super::{Corpus, Relisting, contents, scan};
use crate::adr::{self, Document, Markup, Name, Reference};
use crate::error::{Result, refuse};
use crate::message::Command;
use crate::receipts::{self, Renumbered};
use crate::workspace::Workspace;

/// The changes to files. Nothing has been written yet.
pub struct Renumbering<'a> {
    corpus: &'a Corpus,
    workspace: &'a Workspace,
    relisting: Relisting<'a>,
    /// The anchor above its title, before and after, unless another record may have the same.
    anchor: Option<(String, String)>,
    /// The records that it supersedes or is superseded by, and that say so by its number alone.
    partners: Vec<String>,
    old: u32,
    pub number: u32,
    /// The record's folder, or else its file, its translations and its rules.
    pub moves: Vec<Move>,
    /// The record and its translations, where they are now.
    pub own: Vec<String>,
}

impl Corpus {
    pub fn renumbering<'a>(
        &'a self,
        workspace: &'a Workspace,
        record: &Record,
        wanted: Option<u32>,
    ) -> Result<Renumbering<'a>> {
        let name = record.name();
        let Some(old) = record.number else { refuse!(corpus_no_number, path = record.path) };
        let number = wanted.map_or_else(|| self.free_number(workspace, Some(record), &name), Ok)?;
        if let Some(taken) = self.numbered(number).find(|other| {
            (other.folder == record.folder && other.name().prefix == name.prefix)
                || self.shares_sequence(record, other)
        }) {
            refuse!(corpus_number_taken, path = taken.path, number);
        }
        let own: Vec<String> =
            [record].into_iter().chain(self.translations(record)).map(|each| each.path.clone()).collect();
        let moves = moves(&own, number, |rules| workspace.files().exists(rules));
        let text = record.text(workspace).unwrap_or_default();
        let anchor_in =
            |text: &str| Document::of(&record.path, text, &self.vocabulary).anchor().map(str::to_owned);
        let renumbered = Document::of(&record.path, &text, &self.vocabulary).with_number(old, number);
        let is_alone = self.numbered(old).all(|other| other.is_same_decision(record));
        let anchor = anchor_in(&text)
            .zip(anchor_in(&renumbered))
            .filter(|(before, after)| is_alone && before != after);
        Ok(Renumbering {
            anchor,
            partners: self.partners_by_number(record, old)?,
            corpus: self,
            workspace,
            relisting: self.relisting(),
            old,
            number,
            moves,
            own,
        })
    }

    /// The record at `path`, or else the one that has that name with another number.
    pub fn under_any_number(&self, path: &str) -> Option<&Record> {
        let is_it =
            |record: &&Record| record.number.is_some_and(|number| renamed(path, number) == record.path);
        self.at(path).ok().or_else(|| self.records.iter().find(is_it))
    }

    /// The renumbering that a receipt tells of, unless that is more than a change of number.
    pub fn past_renumbering<'a>(
        &'a self,
        workspace: &'a Workspace,
        told: &Renumbered,
        partners: Vec<String>,
    ) -> Option<Renumbering<'a>> {
        let number_of = |path: &str| Name::read_as(path, true).number;
        let (first, moved) = told.paths.first()?;
        let old = number_of(first)?;
        let number = number_of(moved)?;
        let is_renumbered =
            |(from, to): &(String, String)| number_of(from) == Some(old) && renamed(from, number) == *to;
        let around = |anchor: &str, number: u32| {
            let digits = anchor.split(|c: char| !c.is_ascii_digit()).find(|run| !run.is_empty())?;
            (digits.parse() == Ok(number)).then(|| anchor.replacen(digits, "", 1))
        };
        let is_own_anchor = |(from, to): &(String, String)| {
            around(from, old).is_some_and(|rest| around(to, number) == Some(rest))
        };
        if !told.paths.iter().all(is_renumbered) || !told.anchor.as_ref().is_none_or(is_own_anchor) {
            return None;
        }
        let own: Vec<String> = told.paths.iter().map(|(from, _)| from.clone()).collect();
        Some(Renumbering {
            anchor: told.anchor.clone(),
            partners,
            corpus: self,
            workspace,
            relisting: self.relisting(),
            old,
            number,
            moves: moves(&own, number, |_| true),
            own,
        })
    }

    /// Refuses where a supersession may mean this record or another with its number, since it would
    /// afterwards mean the other.
    fn partners_by_number(&self, record: &Record, number: u32) -> Result<Vec<String>> {
        let is_bare = |named: &&Reference| named.number == Some(number) && named.target.is_none();
        let is_near = |other: &&Record| other.folder == record.folder || self.shares_sequence(record, other);
        let mut partners = Vec::new();
        for other in self.records.iter().filter(|other| other.number != Some(number)) {
            let facts = &other.facts;
            let Some(named) = facts.superseded_by.iter().chain(&facts.supersedes).find(is_bare) else {
                continue;
            };
            let is_linked = |holder: &Record| {
                let links = facts.mentions.iter().filter(|mention| mention.target.is_some());
                links.filter_map(|link| self.resolve(other, link)).any(|to| to.path == holder.path)
            };
            let answers = |holder: &&Record| {
                self.predecessors(holder).chain(self.successors(holder)).any(|to| to.is_same_decision(other))
            };
            let mut meant: Vec<&Record> = self.numbered(number).filter(answers).collect();
            if meant.is_empty() {
                meant = self.numbered(number).filter(|holder| is_linked(holder)).collect();
            }
            let own = meant.iter().filter(|holder| holder.is_same_decision(record)).count();
            let is_told = !meant.is_empty() && (own == 0 || own == meant.len());
            if is_told && own > 0 {
                partners.push(other.path.clone());
            } else if !is_told && is_near(&other) && self.resolve(other, named).is_none() {
                refuse!(corpus_supersession_unclear, path = other.path, number, errata = Command::Errata);
            }
        }
        Ok(partners)
    }
}

fn renamed(path: &str, number: u32) -> String {
    let name = Name::read_as(path, true);
    adr::join(name.home(path), &name.numbered(number).path())
}

/// `own` is the record, and then its translations.
fn moves(own: &[String], number: u32, exists: impl Fn(&str) -> bool) -> Vec<Move> {
    if let Some(record) = own.first().filter(|path| Name::read_as(path, true).inner.is_some()) {
        let from = adr::folder_of(record).to_owned();
        return vec![Move { from, to: adr::folder_of(&renamed(record, number)).to_owned() }];
    }
    let pages = own.iter().map(|path| Move { from: path.clone(), to: renamed(path, number) });
    let rules = own
        .iter()
        .map(|path| Move { from: scan::rule_file_of(path), to: scan::rule_file_of(&renamed(path, number)) });
    pages.chain(rules.filter(|rules| exists(&rules.from))).collect()
}

impl Renumbering<'_> {
    /// What a receipt keeps of it.
    pub fn for_receipt(&self) -> Renumbered {
        let paths = self.own.iter().map(|path| (path.clone(), renamed(path, self.number)));
        Renumbered { paths: paths.collect(), anchor: self.anchor.clone() }
    }

    /// Where a file will be.
    pub fn destination(&self, path: &str) -> String {
        self.moves.iter().find_map(|moved| moved.apply(path)).unwrap_or_else(|| path.to_owned())
    }

    /// The files that may need mending: the record's own first, then any tracked file, and any page in
    /// the ADR folders, that holds the start of the old name.
    pub fn candidates(&self, workspace: &Workspace) -> Result<Vec<String>> {
        let mut others: BTreeSet<String> = self.partners.iter().cloned().collect();
        let cue = self.moves.first().map(Move::unescaped_start).unwrap_or_default();
        if let Some(git) = &workspace.git {
            others.extend(git.tracked_holding(cue)?);
        }
        for file in scan::pages(workspace, &workspace.adr_dirs)? {
            if super::read(workspace, &file.path).is_ok_and(|(_, text)| text.contains(cue)) {
                others.insert(file.path);
            }
        }
        if let Some((anchor, _)) = &self.anchor {
            others.extend(
                workspace
                    .git
                    .as_ref()
                    .map(|git| git.tracked_holding(anchor))
                    .transpose()?
                    .into_iter()
                    .flatten(),
            );
            let citing = self
                .own
                .iter()
                .filter_map(|own| self.corpus.at(own).ok())
                .flat_map(|own| self.corpus.citing(own));
            others.extend(citing.map(|other| other.path.clone()));
        }
        others.retain(|path| !self.own.contains(path) && !adr::is_inside(path, receipts::FOLDER));
        Ok(self.own.iter().cloned().chain(others).collect())
    }

    /// A version of the file at `path`, with the new number and with its links mended.
    pub fn mend(&self, path: &str, text: &str) -> String {
        let mut text = text.to_owned();
        if self.corpus.position(path).is_none() && contents::may_list(self.workspace, path) {
            text = self
                .own
                .iter()
                .fold(text, |text, own| self.relisting.with_number(path, &text, own, self.number));
        }
        self.mend_text(path, &text)
    }

    /// The same, but for the entries of a page that lists the records.
    pub fn mend_text(&self, path: &str, text: &str) -> String {
        let mut text = text.to_owned();
        if Markup::is_page(path) {
            text = self.with_links_mended(path, text);
        }
        if self.partners.iter().any(|partner| partner == path) {
            text = Document::of(path, &text, &self.corpus.vocabulary)
                .with_succession_renumbered(self.old, self.number);
        }
        if let Some((from, to)) = &self.anchor {
            text = Document::of(path, &text, &self.corpus.vocabulary).with_anchor_links_moved(
                from,
                to,
                self.old,
                self.number,
            );
        }
        if self.own.iter().any(|own| own == path) {
            text = Document::of(path, &text, &self.corpus.vocabulary).with_number(self.old, self.number);
        }
        self.moves.iter().fold(text, |text, moved| moved.mend_paths(path, &text))
    }

    fn with_links_mended(&self, path: &str, mut text: String) -> String {
        let vocabulary = &self.corpus.vocabulary;
        let new_path = self.destination(path);
        let links: BTreeSet<String> =
            Document::of(path, &text, vocabulary).links().into_iter().map(|link| link.path).collect();
        for link in links {
            let old_target = adr::join(adr::folder_of(path), &link);
            let new_target = self.destination(&old_target);
            if new_target == old_target || adr::join(adr::folder_of(&new_path), &link) == new_target {
                continue;
            }
            let start = ["/", "./"].into_iter().find(|start| link.starts_with(start)).unwrap_or_default();
            let from = if start == "/" { "" } else { &new_path };
            let end = if link.ends_with('/') { "/" } else { "" };
            let written = format!("{start}{}{end}", adr::relative_link(from, &new_target));
            // The number in a label such as "Figure 1" is not the record's.
            let is_to_record =
                self.own.contains(&old_target) || self.moves.iter().any(|moved| moved.from == old_target);
            let labelled = if is_to_record { self.number } else { self.old };
            let document = Document::of(path, &text, vocabulary);
            text = document.with_links_moved(|other| other == link, &written, self.old, labelled);
            // The link shows which record is meant where the same text has the number alone.
            if is_to_record {
                text =
                    Document::of(path, &text, vocabulary).with_succession_renumbered(self.old, self.number);
            }
        }
        text
    }

    /// Whether a mended text still has the old name, where only a person can say what it means.
    pub fn has_old_name(&self, mended: &str) -> bool {
        self.moves.iter().any(|moved| moved.is_named_in(mended))
    }

    /// The other records that name the old number without a link.
    pub fn naming_old_number(&self) -> impl Iterator<Item = &Record> {
        self.corpus.records.iter().filter(|other| {
            // A label such as that of `:ref:` is no path, and two records may have had the same.
            let is_label = |target: &String| {
                self.anchor.is_none()
                    && !target.contains(['.', '/'])
                    && !self.own.iter().any(|own| own.contains(target))
            };
            let mut references = other.facts.references();
            other.number != Some(self.old)
                && !self.partners.contains(&other.path)
                && references
                    .any(|named| named.target.as_ref().is_none_or(is_label) && named.number == Some(self.old))
        })
    }
}
