//! Gathers the files and receipts of one change to the record, under the workspace's lock.

use std::fs::File;

use jiff::Timestamp;
use rusqlite::params;
use serde_json::json;

use super::authority::{self, Notary};
use super::plan::{Bytes, Commit, Edit, FileChange, Plan};
use super::{delivery, saga, sealed};
use crate::adr::{self, Status};
use crate::config::{PublishMode, fill};
use crate::corpus::{self, Corpus, Record};
use crate::error::{Context, Result, refuse};
use crate::git::{self, Git};
use crate::receipts::{Digest, Event, Person, Receipt};
use crate::workspace::Workspace;
use crate::{disk, text};

/// What came of a publication.
#[derive(Clone, Debug)]
pub struct Published {
    /// Where the record is now.
    pub path: String,
    /// What was done and where it went, as sentences.
    pub summary: String,
    pub warnings: Vec<String>,
}

pub struct Publication<'a> {
    workspace: &'a Workspace,
    lock: File,
    notary: Notary,
    pub who: Person,
    now: Timestamp,
    plan: Plan,
    texts: Vec<(Digest, String)>,
}

/// A record as it was read under the lock.
pub struct Opened<'a> {
    pub record: &'a Record,
    bytes: Vec<u8>,
    pub text: String,
}

/// One event in a record's life.
pub struct Step<'a> {
    pub event: Event,
    pub status: Status,
    pub basis: Option<&'a str>,
    pub text: String,
    /// Where the file goes, if it moves.
    pub to: Option<&'a str>,
}

impl<'a> Opened<'a> {
    pub fn read(workspace: &Workspace, record: &'a Record) -> Result<Self> {
        if let Some(cause) = &record.problem {
            refuse!("Cannot read {}: {cause}.", record.path);
        }
        let (bytes, text) =
            corpus::read(workspace, &record.path).context(|| format!("Cannot read {}", record.path))?;
        if Digest::of(&text) != record.digest {
            refuse!("{} changed at this very moment.", record.path; "Read it, and try again.");
        }
        Ok(Self { record, bytes, text })
    }

    /// An event that changes neither text nor status.
    pub fn step(&self, event: Event) -> Step<'static> {
        Step { event, status: self.record.facts.status, basis: None, text: self.text.clone(), to: None }
    }
}

impl<'a> Publication<'a> {
    /// Takes the lock, and gives the records as they are now that nobody else can decide on them.
    pub fn begin(workspace: &'a Workspace) -> Result<(Self, Corpus)> {
        let lock = workspace.lock()?;
        saga::settle(workspace)?;
        super::sparse::require_receipts_checked_out(workspace)?;
        let (who, now) =
            (authority::person(workspace), Timestamp::now().round(jiff::Unit::Second).unwrap_or_default());
        let publication = Self {
            workspace,
            lock,
            notary: Notary::of(workspace)?,
            who,
            now,
            plan: Plan::default(),
            texts: Vec::new(),
        };
        Ok((publication, Corpus::load(workspace)?))
    }

    pub fn signs(&self) -> bool {
        self.notary.signs()
    }

    pub fn require_authority(&self) -> Result<()> {
        authority::require(self.workspace, &self.who)
    }

    /// Adds an event: the record's new text, its seal, and a receipt, to which `complete` can add.
    pub fn seal(
        &mut self,
        opened: &Opened<'_>,
        step: Step<'_>,
        complete: impl FnOnce(&mut Receipt),
    ) -> Result<()> {
        let record = opened.record;
        let head = record.sealing.as_ref().map(|sealing| &sealing.head);
        let sealed_before =
            if record.has_drifted() { sealed::text(self.workspace, record)? } else { opened.text.clone() };
        let bytes = text::rewrite(&opened.bytes, &step.text)?;
        // Taken from the bytes, exactly as `verify` will take it.
        let sealed_now = text::decode(&bytes)?;
        let (seal, path) = (Digest::of(&sealed_now), step.to.unwrap_or(&record.path));
        if self.workspace.root.join(&record.path).is_symlink() {
            refuse!("{} is a link, and git would keep the link and not the text.", record.path; "Put the file itself there.");
        }

        let mut receipt = Receipt {
            record: head.map_or_else(|| ulid::Ulid::generate().to_string(), |head| head.record.clone()),
            sequence: head.map_or(1, |head| head.sequence.saturating_add(1)),
            previous: head.map(|head| head.hash),
            settles: record
                .sealing
                .iter()
                .flat_map(|sealing| &sealing.rivals)
                .map(|rival| rival.hash)
                .collect(),
            lost: Vec::new(),
            event: step.event,
            path: path.to_owned(),
            title: record.facts.title.clone(),
            status: step.status.to_string(),
            who: self.who.clone(),
            when: self.now,
            front: self.workspace.actor.front.to_string(),
            basis: step.basis.map(|basis| basis.trim().to_owned()),
            acceptors: Vec::new(),
            proposed_since: None,
            review: None,
            overridden: None,
            pull_request: None,
            implementation: None,
            trial: None,
            diff: (head.is_some() && sealed_before != sealed_now)
                .then(|| text::diff::unified(&sealed_before, &sealed_now)),
            encoding: text::legacy_encoding(&bytes).map(str::to_owned),
            seal,
        };
        complete(&mut receipt);
        // An imported text is in git's history already, and there can be thousands.
        if receipt.event != Event::Imported || !commits(self.workspace) {
            self.texts.push((seal, sealed_now));
        }
        self.plan.deciding.extend((step.status != record.facts.status).then(|| record.path.clone()));
        let (file, json) = self.notary.issue(receipt)?;
        self.plan.receipts.push((file.path, json));
        self.change(&record.path, path, Some(opened.bytes.clone()), bytes, Some(seal))
    }

    /// Adds a file that has no seal: with `text` in it if that is given, and at `to`.
    pub fn include(&mut self, from: &str, to: &str, text: Option<&str>) -> Result<()> {
        let before = disk::read_if_present(&disk::inside(&self.workspace.root, from)?)?;
        let original = before.clone().unwrap_or_default();
        let after = text.map_or_else(|| Ok(original.clone()), |text| text::rewrite(&original, text))?;
        self.change(from, to, before, after, None)
    }

    fn change(
        &mut self,
        from: &str,
        to: &str,
        before: Option<Vec<u8>>,
        after: Vec<u8>,
        seal: Option<Digest>,
    ) -> Result<()> {
        let (before, after) = (before.map(Bytes), Some(Bytes(after)));
        if from == to {
            let edit = (before != after).then_some(Edit { before, after });
            self.plan.files.push(FileChange { path: to.into(), edit, seal });
        } else if self.workspace.root.join(to).exists() {
            refuse!("{to} exists already."; "Move it out of the way.");
        } else {
            self.plan.files.push(FileChange {
                path: to.into(),
                edit: Some(Edit { before: None, after }),
                seal,
            });
            self.plan.files.push(FileChange {
                path: from.into(),
                edit: Some(Edit { before, after: None }),
                seal: None,
            });
        }
        Ok(())
    }

    /// Commits the old name's removal along with a record that was renamed by hand.
    pub fn follow_rename(&mut self, record: &Record) {
        let old = record
            .sealing
            .as_ref()
            .map(|sealing| &sealing.head.path)
            .filter(|old| !self.workspace.root.join(old).exists());
        self.plan.files.extend(old.map(|old| FileChange { path: old.clone(), edit: None, seal: None }));
    }

    /// Carries it all out, or none of it. `action` is its name in the imperative and in the past.
    pub fn publish(
        mut self,
        [action, done]: [&str; 2],
        subject: Option<&Record>,
        basis: Option<&str>,
    ) -> Result<Published> {
        let workspace = self.workspace;
        let (name, title) =
            subject.map(|record| (record.name().citation(), record.facts.title.clone())).unwrap_or_default();
        subject.inspect(|record| self.follow_rename(record));
        if let Some(git) = workspace.git.as_ref().filter(|_| commits(workspace)) {
            let values = json!({
                "action": action, "name": name, "title": title, "basis": basis.unwrap_or_default().trim(), "who": self.who.handle(),
                "number": subject.and_then(|record| record.number), "path": subject.map(|record| &record.path),
            });
            let message = match &workspace.project.publish.message {
                Some(template) => {
                    fill(template, values).context(|| "Cannot use publish.message in .gavel/config.yaml")?
                }
                None => workspace.assets.render("data/templates/commit.txt", values)?,
            };
            let message = text::inert(&message).into_owned();
            self.plan.commit = Some(Commit {
                message,
                base: git.head(),
                from_branch: git.branch(),
                new_branch: new_branch(workspace, git, subject)?,
            });
        }
        self.plan.subject = subject.map(|record| record.path.clone()).unwrap_or_default();
        self.plan.delivers =
            workspace.project.publish.then.is_some() && subject.is_some() && !self.plan.receipts.is_empty();

        workspace.store()?.write(|tx| {
            for (seal, text) in &self.texts {
                tx.prepare_cached("INSERT OR IGNORE INTO sealed_texts (seal, text) VALUES (?, ?)")?
                    .execute(params![seal.to_string(), text])?;
            }
            Ok(())
        })?;
        let (delivers, path) = (self.plan.delivers, self.plan.subject.clone());
        let mut warnings = saga::run(workspace, &self.lock, self.plan)?;
        drop(self.lock);
        if delivers {
            warnings.extend(delivery::deliver(workspace, Some(&path)).err().map(|error| error.to_string()));
        }
        let fate = match &workspace.git {
            None => "Nothing was committed: this is not a git repository.".to_owned(),
            Some(_) if !commits(workspace) => {
                "Nothing was committed, as publish.mode says: commit the record and its receipt together."
                    .to_owned()
            }
            Some(git) => format!("Committed on {}.", git.branch().as_deref().unwrap_or("a detached HEAD")),
        };
        let what = if name.is_empty() { done.to_owned() } else { format!("{done} {name}: {title}") };
        Ok(Published { path, summary: format!("{}. {fate}", what.trim_end_matches('.')), warnings })
    }
}

fn commits(workspace: &Workspace) -> bool {
    workspace.git.is_some() && workspace.project.publish.mode != PublishMode::None
}

pub fn obstacle(workspace: &Workspace) -> Option<&'static str> {
    let is_nameless = commits(workspace) && workspace.git.as_ref()?.identity().is_none();
    is_nameless.then_some(git::NO_IDENTITY)
}

/// Where a commit about `record` would go, for the person to see beforehand.
pub fn destination(workspace: &Workspace, record: &Record) -> Result<String> {
    Ok(match &workspace.git {
        None => "Not in git: these are written, and nothing is committed".to_owned(),
        Some(_) if !commits(workspace) => "These are written, and you commit them".to_owned(),
        Some(git) => match new_branch(workspace, git, Some(record))? {
            Some(branch) => format!("One commit, on a new branch {branch}"),
            None => format!("One commit, on {}", git.branch().as_deref().unwrap_or("a detached HEAD")),
        },
    })
}

/// In branch mode, each record has a branch of its own. `None` where we are on it already.
fn new_branch(workspace: &Workspace, git: &Git, subject: Option<&Record>) -> Result<Option<String>> {
    if workspace.project.publish.mode != PublishMode::Branch {
        return Ok(None);
    }
    let Some(current) = git.branch() else {
        refuse!("HEAD is detached, and publish.mode is branch."; "Check out a branch first.")
    };
    let stem = format!("gavel/{}", adr::slug(subject.map_or("receipts", Record::id), '-'));
    let names = || (1..1000).map(|copy| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") });
    if names().any(|name| name == current) {
        return Ok(None);
    }
    Ok(names().find(|name| git.resolve(&format!("refs/heads/{name}")).is_none()))
}
