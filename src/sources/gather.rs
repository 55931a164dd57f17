//! Chooses a subject's sources, and fits them to a budget of tokens.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::change::{self, ChangedText};
use super::gate::Gate;
use super::kept::{Choice, Kept};
use super::mentions;
use super::repository::{Repository, blank, tracked_paths};
use super::source::{Reason, RecordEntry, Source, Sources, cut};
use super::transcript::is_transcript;
use crate::adr::{self, Document, Part, Status};
use crate::corpus::{Corpus, Record, Searcher};
use crate::error::{Error, Result};
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::runs::tokens_in;
use crate::store::Subject;
use crate::workspace::Workspace;

/// A shorter scrap of a source tells a model nothing.
pub(super) const SMALLEST_SOURCE: usize = 100;
/// However small the folder, this many related records may be sent. From 30 records on it is a fifth.
const RELATED_IN_A_SMALL_FOLDER: usize = 6;

/// What sources are gathered for.
pub struct Topic<'a> {
    pub subject: Subject,
    /// All that the subject says. Its first line counts most.
    pub text: &'a str,
    /// What the person attaches now, by REF or by path. It stays with the subject.
    pub context: &'a [PathBuf],
}

/// The tokens that sources may take in a run that sends them `calls` times, to any of `models`.
pub fn budget(workspace: &Workspace, models: &[&Model], calls: usize) -> usize {
    let half_a_window = models.iter().map(|model| model.prompt_tokens() / 2);
    let limits = workspace.limits().unwrap_or(workspace.user.sentinel);
    let half_the_run = usize::try_from(limits.max_tokens / 2).unwrap_or(usize::MAX) / calls.max(1);
    half_a_window.chain([half_the_run, workspace.user.sources.tokens]).min().unwrap_or_default()
}

pub fn gather(workspace: &Workspace, corpus: &Corpus, topic: &Topic<'_>, budget: usize) -> Result<Sources> {
    let tracked = tracked_paths(workspace)?;
    let repository = Repository { workspace, corpus, tracked: &tracked };
    let given = topic.context.iter().map(|typed| Kept::attached(&repository, typed));
    let given: Vec<Kept> = given.collect::<Result<_>>()?;
    if topic.subject != Subject::None && !given.is_empty() {
        workspace.store()?.write(|tx| given.iter().try_for_each(|kept| kept.save(tx, &topic.subject)))?;
    }
    let kept = Kept::all(workspace, &topic.subject)?;
    let removed = kept.iter().filter(|kept| kept.choice == Choice::Removed);
    let sources = Sources {
        removed: removed.map(|kept| kept.path.clone()).collect(),
        budget,
        subject_text: blank(workspace, topic.text),
        subject_path: topic.subject.record().map(str::to_owned),
        ..Sources::default()
    };
    let mut gathering = Gathering { repository: &repository, sources };

    for kept in &given {
        gathering.add_kept(kept, Reason::Attached);
    }
    gathering.sources.items.iter_mut().for_each(|source| source.needs_permission = false);
    for kept in kept.iter().filter(|kept| kept.choice == Choice::Attached) {
        gathering.add_kept(kept, Reason::Attached);
    }
    // With sources switched off, only what people attached is sent, and the window alone limits it.
    if budget == 0 {
        return Ok(gathering.sources);
    }
    for path in named_paths(&repository, topic) {
        gathering.add(&path, Reason::Named);
    }
    for kept in kept.iter().filter(|kept| kept.choice == Choice::Asked) {
        gathering.add_kept(kept, Reason::Asked);
    }

    let own = topic.subject.record().and_then(|path| repository.record_at(path));
    let ranking = Searcher::new(workspace, corpus).bearing_on(topic.text, own)?;
    let ranked: Vec<&Record> = ranking.records.into_iter().map(|(record, _)| record).collect();
    let ranked = gathering.add_catalogue(&ranked, budget / 4)?;
    let room = gathering.share(gathering.room_for_sources());
    gathering.add_related(ranked.into_iter(), room);
    Ok(gathering.sources)
}

/// The catalogue and the `best` records, for a question that only records can answer.
pub fn gather_records(
    workspace: &Workspace,
    corpus: &Corpus,
    best: &[&Record],
    budget: usize,
) -> Result<Sources> {
    let repository = Repository { workspace, corpus, tracked: &BTreeSet::new() };
    let mut gathering = Gathering::of_records(&repository, best, budget, budget / 4)?;
    gathering.share(gathering.room_for_sources());
    Ok(gathering.sources)
}

/// The catalogue, the `records` to judge a change by, and the diff of each of its files.
pub fn gather_change(
    workspace: &Workspace,
    corpus: &Corpus,
    records: &[&Record],
    texts: Vec<ChangedText>,
    budget: usize,
) -> Result<Sources> {
    let repository = Repository { workspace, corpus, tracked: &BTreeSet::new() };
    let mut gathering = Gathering::of_records(&repository, records, budget, budget / 6)?;
    let room = budget * 2 / 5;
    if gathering.sources.items.iter().map(Source::tokens).sum::<usize>() > room {
        gathering.sources.items.iter_mut().for_each(|source| keep_only_decision(source, corpus));
    }
    gathering.share(room);
    let mut sources = gathering.sources;

    let items = change::diffs(workspace, texts)?;
    let mut diffs = Gathering { repository: &repository, sources: Sources { items, ..Sources::default() } };
    diffs.share(budget.saturating_sub(sources.tokens()));
    let cut: Vec<&str> = diffs.sources.items.iter().filter(|diff| diff.is_cut).map(Source::name).collect();
    sources.warnings.extend((!cut.is_empty()).then(|| msg!(check_diffs_cut, names = Message::list(&cut))));
    sources.warnings.extend(diffs.sources.warnings);
    sources.items.extend(diffs.sources.items);
    Ok(sources)
}

/// A record that is cut at its end would lose the very part that a change is judged by.
fn keep_only_decision(source: &mut Source, corpus: &Corpus) {
    let document = Document::of(&source.path, &source.text, &corpus.vocabulary);
    let sections = document.sections(Part::Decision).filter_map(|section| source.text.get(section));
    let decision = sections.collect::<Vec<_>>().join("\n");
    if let Some(record) = source.record.as_ref().filter(|_| !decision.trim().is_empty()) {
        source.text = format!("{}\n\n{}", record.title, decision.trim());
        source.is_cut = true;
    }
}

struct Gathering<'a> {
    repository: &'a Repository<'a>,
    sources: Sources,
}

impl<'a> Gathering<'a> {
    /// The catalogue, and those of `best` that pass the gate.
    fn of_records(
        repository: &'a Repository<'a>,
        best: &[&Record],
        budget: usize,
        catalogue_room: usize,
    ) -> Result<Self> {
        let mut gathering = Self { repository, sources: Sources { budget, ..Sources::default() } };
        for record in gathering.add_catalogue(best, catalogue_room)? {
            gathering.add(&record.path, Reason::Related);
        }
        Ok(gathering)
    }

    /// Lists the other records that pass the gate, and gives those of `ranked` that are among them.
    fn add_catalogue<'r>(&mut self, ranked: &[&'r Record], room: usize) -> Result<Vec<&'r Record>> {
        let Repository { workspace, corpus, .. } = self.repository;
        let others =
            corpus.records.iter().filter(|record| self.sources.subject_path.as_ref() != Some(&record.path));
        let passing = Gate::of(workspace).filter(others.collect(), |record| &record.path)?;
        self.sources.catalogue = blank(workspace, &catalogue(&passing, ranked, room));
        let passing: BTreeSet<&str> = passing.iter().map(|record| record.path.as_str()).collect();
        Ok(ranked.iter().copied().filter(|record| passing.contains(&*record.path)).collect())
    }

    /// A quarter of the budget is left for what the model will ask for.
    fn room_for_sources(&self) -> usize {
        (self.sources.budget * 3 / 4).saturating_sub(tokens_in(&self.sources.catalogue))
    }

    fn wants(&self, path: &str) -> bool {
        let Sources { removed, subject_path, .. } = &self.sources;
        self.sources.get(path).is_none()
            && subject_path.as_deref() != Some(path)
            && !removed.iter().any(|removed| removed == path)
    }

    fn add(&mut self, path: &str, reason: Reason) {
        if !self.wants(path) {
            return;
        }
        match self.repository.source(path, reason) {
            Ok(source) => self.sources.items.push(source),
            Err(error) if reason == Reason::Attached => self.sources.warnings.push(left_out(path, error)),
            // Records name pictures and `.env` files all the time, and nobody expects those to be sent.
            Err(error) => tracing::debug!(path, %error, "not a source"),
        }
    }

    fn add_kept(&mut self, kept: &Kept, reason: Reason) {
        if let Some(digest) = &kept.image
            && self.wants(&kept.path)
        {
            return self.sources.items.push(Source::of_image(&kept.path, digest, reason));
        }
        match &kept.copy {
            Some(copy) if self.wants(&kept.path) => self.sources.items.push(Source {
                path: kept.path.clone(),
                record: None,
                reason,
                text: copy.clone(),
                image: None,
                is_cut: false,
                needs_permission: is_transcript(&kept.path),
            }),
            _ => self.add(&kept.path, reason),
        }
    }

    /// Cuts the longest sources until all fit in `room`, and gives what is left of it.
    fn share(&mut self, room: usize) -> usize {
        let items = &mut self.sources.items;
        let most = room / SMALLEST_SOURCE;
        if items.len() > most {
            let dropped = items.split_off(most);
            let names = Message::list(dropped.iter().map(Source::name));
            self.sources.warnings.push(msg!(sources_past_the_budget, names));
        }
        let longest = longest_share(items.iter().map(Source::tokens).collect(), room);
        *items = items.drain(..).map(|source| source.cut_to(longest)).collect();
        room.saturating_sub(items.iter().map(Source::tokens).sum())
    }

    /// Adds the best of `ranked` whole, each superseded one followed by what replaced it.
    fn add_related<'r>(&mut self, ranked: impl Iterator<Item = &'r Record>, mut room: usize) {
        let corpus = self.repository.corpus;
        let most = (corpus.records.len() / 5).max(RELATED_IN_A_SMALL_FOLDER);
        let named: Vec<&Record> =
            self.sources.items.iter().filter_map(|source| self.repository.record_at(&source.path)).collect();
        let successions = corpus.successions();
        let with_successors = |record: &Record| {
            let position = corpus.position(&record.path);
            let is_replaced = record.status == Status::Superseded;
            let successors = successions.iter().filter(move |(old, _)| is_replaced && Some(*old) == position);
            position.into_iter().chain(successors.map(|(_, new)| *new)).map(|at| &corpus.records[at])
        };
        let candidates = named.into_iter().flat_map(with_successors).chain(ranked.flat_map(with_successors));
        // Each candidate is read, so the search for one that still fits must end.
        for record in candidates.take(most * 4) {
            if self.sources.records().count() >= most || room < SMALLEST_SOURCE {
                break;
            }
            if !self.wants(&record.path) || self.has_translation_of(record) {
                continue;
            }
            let Ok(source) = self.repository.source(&record.path, Reason::Related) else { continue };
            let is_first = self.sources.items.iter().all(|source| source.reason != Reason::Related);
            if source.tokens() <= room || is_first {
                let source = source.cut_to(room);
                room = room.saturating_sub(source.tokens());
                self.sources.items.push(source);
            }
        }
    }

    fn has_translation_of(&self, record: &Record) -> bool {
        let paths = self.sources.items.iter().map(|source| &source.path).chain(&self.sources.subject_path);
        paths.filter_map(|path| self.repository.record_at(path)).any(|other| other.is_same_decision(record))
    }
}

fn left_out(path: &str, error: Error) -> Message {
    msg!(sources_left_out, path, cause = error.without_remedy())
}

/// The records, then the files and folders, that the subject names.
fn named_paths(repository: &Repository<'_>, topic: &Topic<'_>) -> Vec<String> {
    let corpus = repository.corpus;
    let own = topic.subject.record().and_then(|path| repository.record_at(path));
    let mut paths: Vec<String> = match own {
        Some(record) => corpus.links(record).into_iter().map(|(_, other)| other.path.clone()).collect(),
        None => Vec::new(),
    };
    for mention in mentions::records(topic.text) {
        paths.extend(repository.record_named(mention.label).map(|record| record.path.clone()));
    }
    let folder = own.map_or("", |record| adr::folder_of(&record.path));
    for written in mentions::paths(topic.text) {
        if let Some(record) = repository.record_at(&adr::join(folder, written)) {
            paths.push(record.path.clone());
        } else if let Some(file) = repository.file_named(written, folder) {
            paths.push(file.clone());
        } else if written.contains('/') && repository.is_folder(written) {
            paths.push(format!("{}/", written.trim_end_matches('/')));
        }
    }
    paths
}

/// A line for each record. Where they do not all fit, those that bear most come first.
fn catalogue(records: &[&Record], ranked: &[&Record], room: usize) -> String {
    let lines = |records: &[&Record]| {
        records.iter().map(|record| RecordEntry::of(record).line()).collect::<Vec<_>>().join("\n")
    };
    let whole = lines(records);
    if tokens_in(&whole) <= room {
        return whole;
    }
    let ranks: foldhash::HashMap<&str, usize> = ranked.iter().map(|record| &*record.path).zip(0..).collect();
    let mut by_bearing = records.to_vec();
    by_bearing.sort_by_key(|record| ranks.get(&*record.path).copied().unwrap_or(usize::MAX));
    cut(&lines(&by_bearing), room)
}

/// The greatest size that any one text may keep, if all are to fit in `room`.
fn longest_share(mut sizes: Vec<usize>, mut room: usize) -> usize {
    sizes.sort_unstable();
    for (served, size) in sizes.iter().enumerate() {
        let share = room / (sizes.len() - served);
        if *size > share {
            return share;
        }
        room -= size;
    }
    usize::MAX
}

#[cfg(test)]
mod tests {
    use super::longest_share;

    #[test]
    fn short_sources_stay_whole_and_long_ones_share_the_rest() {
        assert_eq!(longest_share(vec![900, 100, 500], 700), 300);
        assert_eq!(longest_share(vec![900, 100, 200], 700), 400);
        assert_eq!(longest_share(vec![100, 200], 700), usize::MAX);
    }
}
