//! Which accepted records govern a path.
//!
//! A glob reads as in `.gitignore`. A mention outside code blocks matches that path, a folder above or below
//! it, or its last parts, though a lone name must be the whole path. A superseded record gives way to its
//! accepted successors.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Serialize;

use super::cache::Cache;
use super::pattern::Pattern;
use super::record::Record;
use super::{Corpus, passage};
use crate::adr::{self, Document, Status, Territory, is_inside};
use crate::error::Result;
use crate::message::Message;
use crate::text;
use crate::workspace::Workspace;

/// How a record lays claim to a path, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    Governs,
    Mentions,
    /// One of its rules applies to the path. `check` makes this claim, since it knows the rules.
    Enforces,
    /// Its receipt quotes the file.
    Cites,
    /// A commit that names the record changed the file.
    CarriedOut,
}

pub struct Governing<'a> {
    pub record: &'a Record,
    pub claim: Claim,
    /// The glob, mention, quoted file or commit that matched.
    pub by: String,
    /// The superseded record whose claim this one inherits.
    pub replaces: Option<&'a Record>,
}

/// What each record in force, or once in force, is about.
pub struct Jurisdiction<'a> {
    corpus: &'a Corpus,
    /// By the record's position.
    claims: BTreeMap<usize, Claims>,
    successions: Vec<(usize, usize)>,
}

struct Claims {
    decision: Option<String>,
    globs: Vec<Pattern>,
    mentions: Vec<Mention>,
    /// By folded path: the claim, and the file or commit behind it.
    files: HashMap<String, (Claim, String)>,
}

struct Mention {
    written: String,
    folded: String,
    /// Where it has a folder and a wildcard.
    pattern: Option<Pattern>,
}

impl Corpus {
    /// For one path from the workspace root. For many, keep a [`Jurisdiction`].
    pub fn governing(&self, workspace: &Workspace, path: &str) -> Result<Vec<Governing<'_>>> {
        Ok(self.jurisdiction(workspace)?.governing(path))
    }

    pub fn jurisdiction(&self, workspace: &Workspace) -> Result<Jurisdiction<'_>> {
        let read = |record: &Record, text: &str| {
            let document = Document::of(&record.path, text, &self.vocabulary);
            (document.territory(adr::folder_of(&record.path)), passage::decision_in_a_line(&document))
        };
        let cache = Cache::new(workspace.cache_file("territories"), self.vocabulary.fingerprint());
        let (territories, commits) =
            rayon::join(|| cache.of_records(workspace, &self.records, read), || self.carried_out(workspace));
        let mut claims: BTreeMap<usize, Claims> = territories
            .into_iter()
            .map(Result::unwrap_or_default)
            .enumerate()
            .filter(|(at, _)| matches!(self.records[*at].status, Status::Accepted | Status::Superseded))
            .map(|(at, (territory, decision))| (at, Claims::of(&self.records[at], territory, decision)))
            .collect();
        for (at, commit, paths) in commits {
            let Some(Claims { files, .. }) = claims.get_mut(&at) else { continue };
            for path in paths {
                files.entry(text::fold(&path)).or_insert_with(|| (Claim::CarriedOut, format!("{commit:.8}")));
            }
        }
        Ok(Jurisdiction { corpus: self, claims, successions: self.successions() })
    }
}

impl Claims {
    fn of(record: &Record, Territory { globs, mentions }: Territory, decision: Option<String>) -> Self {
        let receipts = record.sealing.iter().flat_map(|sealing| sealing.chain());
        let quoted = receipts.flat_map(|entry| &entry.quoted);
        Self {
            decision,
            globs: globs.iter().map(|glob| Pattern::new(glob)).collect(),
            mentions: mentions.into_iter().map(Mention::new).collect(),
            files: quoted.map(|path| (text::fold(path), (Claim::Cites, path.clone()))).collect(),
        }
    }

    /// The strongest claim on a folded path. An exception in `governs` overrules them all.
    fn on(&self, path: &str) -> Option<(Claim, &String)> {
        let decides =
            |glob: &&Pattern| if glob.is_exception { glob.matches(path) } else { glob.covers(path) };
        if let Some(glob) = self.globs.iter().rfind(decides) {
            return (!glob.is_exception).then_some((Claim::Governs, &glob.written));
        }
        let mentions = self.mentions.iter().filter(|mention| mention.names(path));
        match mentions.max_by_key(|mention| mention.written.len()) {
            Some(mention) => Some((Claim::Mentions, &mention.written)),
            None => self.files.get(path).map(|(claim, by)| (*claim, by)),
        }
    }
}

impl Mention {
    fn new(written: String) -> Self {
        let pattern = (written.contains('/') && written.contains('*')).then(|| Pattern::new(&written));
        Self { folded: text::fold(&written), written, pattern }
    }

    /// A lone word in a code span is usually no path, so it must be the whole of one.
    fn names(&self, path: &str) -> bool {
        if let Some(pattern) = &self.pattern {
            return pattern.covers(path);
        }
        if !self.folded.contains('/') {
            return self.folded == path;
        }
        let plain = self.folded.trim_end_matches('/');
        let is_tail = plain.contains('/') && path.strip_suffix(plain).is_some_and(|head| head.ends_with('/'));
        plain == path || is_inside(path, plain) || (!path.is_empty() && is_inside(plain, path)) || is_tail
    }
}

impl<'a> Jurisdiction<'a> {
    /// `path` is a file or a folder, from the workspace root. It need not exist.
    pub fn governing(&self, path: &str) -> Vec<Governing<'a>> {
        let path = text::fold(path.trim_matches('/'));
        let records = &self.corpus.records;
        let mut strongest = BTreeMap::new();
        for (at, claims) in &self.claims {
            let Some((claim, by)) = claims.on(&path) else { continue };
            for heir in self.in_force(*at) {
                let found = (claim, (heir != *at).then_some(*at), by);
                strongest.entry(heir).and_modify(|best| *best = found.min(*best)).or_insert(found);
            }
        }
        let mut found: Vec<_> = strongest
            .into_iter()
            .map(|(at, (claim, old, by))| Governing {
                record: &records[at],
                claim,
                by: by.clone(),
                replaces: old.map(|old| &records[old]),
            })
            .collect();
        found.sort_by_key(|governing| governing.claim);
        found
    }

    /// What a record in force decided, in one line. Its file is not read again.
    pub fn decision_of(&self, record: &Record) -> Option<String> {
        self.claims.get(&self.corpus.position(&record.path)?)?.decision.clone()
    }

    /// How many paths a record names.
    pub fn mentions_of(&self, record: &Record) -> usize {
        let claims = self.corpus.position(&record.path).and_then(|at| self.claims.get(&at));
        claims.map_or(0, |claims| claims.mentions.len())
    }

    /// The record itself if it is accepted, and otherwise the accepted ones that have replaced it.
    fn in_force(&self, start: usize) -> Vec<usize> {
        let mut waiting = vec![start];
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        while let Some(at) = waiting.pop() {
            match self.corpus.records[at].status {
                _ if !seen.insert(at) => {}
                Status::Accepted => found.push(at),
                Status::Superseded => {
                    waiting.extend(self.successions.iter().filter(|(old, _)| *old == at).map(|(_, new)| *new))
                }
                _ => {}
            }
        }
        found
    }
}

/// What is wrong with an entry of `governs` that is neither a glob nor the very name of something.
pub(super) fn flaw_in(workspace: &Workspace, entry: &str) -> Option<Message> {
    let flaw = Pattern::new(entry).flaw()?;
    let name = entry.strip_prefix('!').unwrap_or(entry).trim_start_matches('/');
    (!workspace.root.join(name).exists()).then_some(flaw)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_word_names_only_a_whole_path() {
        for (mention, path, is_named) in [
            ("cargo.toml", "cargo.toml", true),
            ("mod.rs", "src/mod.rs", false),
            ("test", "test/a.rs", false),
            ("test/", "test/a.rs", true),
            ("db/pool.rs", "src/db/pool.rs", true),
            ("db/pool.rs", "src/mydb/pool.rs", false),
        ] {
            assert_eq!(Mention::new(mention.into()).names(path), is_named, "{mention} and {path}");
        }
    }
}
