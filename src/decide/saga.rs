//! Store, files, receipts, commit: all or nothing.
//!
//! The plan is stored first. From then on one question settles everything, whether it is asked by
//! this process or by the next after a crash: does the commit exist? If so the plan is finished,
//! and if not it is undone.

use std::fs::File;
use std::path::PathBuf;

use rusqlite::params;
use serde_json::{Value, json};

use super::elsewhere;
use super::landing::{Attempt, Landing};
use super::plan::Plan;
use super::undo::{Disturbed, Undo};
use crate::disk::{self, UserFiles};
use crate::error::{Context, Error, Result, refuse};
use crate::git::{CommitRequest, LoggedCommit};
use crate::message::{Message, msg};
use crate::receipts::ReceiptFile;
use crate::store::{Json, RecordKey, Store};
use crate::workspace::Workspace;

struct Saga<'a> {
    workspace: &'a Workspace,
    store: &'a Store,
    id: i64,
    plan: Plan,
    attempt: Attempt,
}

enum Outcome {
    /// With its commit, where it has one that git still knows.
    Landed(Option<String>),
    Absent,
    /// The commit exists, but is not what was planned.
    Spoiled(LoggedCommit, Flaw),
}

enum Flaw {
    Rewritten {
        path: String,
    },
    Filtered {
        path: String,
        filter: String,
    },
    /// It went on top of a commit that it knew nothing of.
    Overtaken,
}

#[derive(Default)]
pub struct Finished {
    /// The branch that git says the commit is on.
    pub branch: Option<String>,
    pub warnings: Vec<Message>,
}

/// Carries out a plan. The caller holds the lock.
pub fn run(workspace: &Workspace, lock: &File, plan: Plan) -> Result<Finished> {
    let store = workspace.store()?;
    plan.vouch(workspace)?;
    let id = store.write(|tx| {
        let mut insert = tx.prepare("INSERT INTO publications (root, plan) VALUES (?, ?)")?;
        let id = insert.insert(params![workspace.root.to_string_lossy(), Json(&plan)])?;
        elsewhere::announce(workspace, tx, id, &plan).map(|()| id)
    })?;
    checkpoint();
    let mut saga = Saga { workspace, store: &store, id, plan, attempt: Attempt::Failed };
    let failure = saga.advance(lock).err();
    if failure.is_none() {
        saga.attempt = Attempt::Succeeded;
    }
    let cause = match saga.outcome()? {
        Outcome::Landed(commit) => return Ok(saga.finish(commit.as_deref())),
        Outcome::Absent => failure.unwrap_or_else(|| Error::new(msg!(publish_file_changed))),
        Outcome::Spoiled(commit, flaw) => saga.take_back(&commit).map(|()| Error::new(flaw.description()))?,
    };
    match saga.undo(&cause) {
        Ok(disturbed) => {
            let notes = Message::lines(disturbed.iter().map(Disturbed::note));
            Err(Error::new(Message::lines([msg!(publish_failed, cause), notes])))
        }
        Err(error) => refuse!(publish_undo_failed, cause, error),
    }
}

/// Finishes or undoes what a dead process left. It does nothing while a live one is publishing.
pub fn recover(workspace: &Workspace) -> Result<Vec<Message>> {
    workspace.files().remove_stale_drafts();
    if !workspace.has_store() {
        return Ok(Vec::new());
    }
    let store = workspace.store_to_read()?;
    let has_work = store.is_writable() && !Plan::unfinished(workspace, &store)?.is_empty();
    if has_work && let Some(_lock) = workspace.try_lock() {
        if let Some(git) = &workspace.git {
            git.require_usable()?;
        }
        return settle(workspace);
    }
    Ok(Vec::new())
}

/// As [`recover`], for a caller who holds the lock. Gives what was done, as sentences.
pub fn settle(workspace: &Workspace) -> Result<Vec<Message>> {
    let store = workspace.store()?;
    let _ = std::fs::remove_dir_all(scratch_folder(workspace));
    let mut notes = Vec::new();
    for (id, plan) in Plan::unfinished(workspace, &store)? {
        let subject = if plan.subject.is_empty() {
            msg!(publish_several_records)
        } else {
            Message::verbatim(&plan.subject)
        };
        let saga = Saga { workspace, store: &store, id, plan, attempt: Attempt::Interrupted };
        match saga.outcome()? {
            Outcome::Landed(commit) => {
                notes.push(msg!(publish_finished_interrupted, subject));
                notes.extend(saga.finish(commit.as_deref()).warnings);
                continue;
            }
            Outcome::Spoiled(commit, _) => saga.take_back(&commit)?,
            Outcome::Absent => {}
        }
        let disturbed = saga.undo(&Error::new(msg!(publish_interrupted)))?;
        notes.push(msg!(publish_undid_interrupted, subject));
        notes.extend(disturbed.iter().map(Disturbed::note));
    }
    Ok(notes)
}

/// One folder, since only the lock's holder uses it. A killed git may have left a lock in it.
fn scratch_folder(workspace: &Workspace) -> PathBuf {
    workspace.own_folder().join("commit")
}

impl Flaw {
    fn description(&self) -> Message {
        match self {
            Self::Rewritten { path } => msg!(publish_rewritten, path),
            Self::Filtered { path, filter } => msg!(publish_filtered, path, filter),
            Self::Overtaken => msg!(publish_overtaken),
        }
    }
}

impl Saga<'_> {
    fn landing(&self) -> Option<Landing<'_>> {
        let git = self.workspace.git.as_ref()?;
        Some(Landing { git, plan: &self.plan, commit: self.plan.commit.as_ref()?, attempt: self.attempt })
    }

    fn advance(&self, lock: &File) -> Result<()> {
        let files = self.workspace.files();
        for file in &self.plan.files {
            file.apply(&files)?;
            checkpoint();
        }
        // Where a commit follows, it is the commit that must reach the disk.
        let files = UserFiles { is_synced: self.landing().is_none(), ..files };
        for (path, json) in &self.plan.receipts {
            files.replace(path, None, Some(json.as_bytes()))?;
            checkpoint();
        }
        let Some(Landing { git, commit, .. }) = self.landing() else { return Ok(()) };
        if let Some(branch) = &commit.new_branch {
            git.start_branch(branch)?;
            checkpoint();
        }
        let scratch = scratch_folder(self.workspace);
        let _ = std::fs::remove_dir_all(&scratch);
        disk::create_folder(&scratch).context(|| msg!(disk_cannot_create, path = scratch))?;
        let committed = git.commit(&CommitRequest {
            base: commit.base.as_deref(),
            paths: &self.plan.paths(),
            entries: &commit.entries,
            takes_staged: commit.concludes.is_some(),
            message: &commit.message,
            sign_off: self.workspace.project.publish.sign_off,
            lock,
            scratch: &scratch,
        });
        checkpoint();
        let _ = std::fs::remove_dir_all(&scratch);
        committed
    }

    fn outcome(&self) -> Result<Outcome> {
        let Some(landing) = self.landing() else {
            let files = self.workspace.files();
            let is_written = self.plan.files.iter().all(|file| file.is_applied(&files));
            let has_landed = self.plan.has_landed || (is_written && self.first_altered_on_disk()?.is_none());
            return Ok(if has_landed { Outcome::Landed(None) } else { Outcome::Absent });
        };
        let found = landing.find()?;
        if self.plan.has_landed {
            return Ok(Outcome::Landed(found.map(|commit| commit.id)));
        }
        let Some(found) = found else { return Ok(Outcome::Absent) };
        // After a crash, the user may have committed gavel's files by hand.
        let is_own =
            self.attempt != Attempt::Interrupted || found.message.contains(landing.commit.subject_line());
        let is_newest = landing.git.head().as_ref() == Some(&found.id);
        let flaw = if is_own && is_newest { self.flaw_of(&landing, &found)? } else { None };
        Ok(match flaw {
            Some(flaw) if !landing.git.is_pushed(&found.id) => Outcome::Spoiled(found, flaw),
            _ => Outcome::Landed(Some(found.id)),
        })
    }

    fn flaw_of(&self, landing: &Landing<'_>, found: &LoggedCommit) -> Result<Option<Flaw>> {
        if self.attempt != Attempt::Interrupted {
            if found.first_parent != landing.commit.base {
                return Ok(Some(Flaw::Overtaken));
            }
            if let Some(path) = self.first_altered_on_disk()? {
                return Ok(Some(Flaw::Rewritten { path }));
            }
        } else if found.first_parent != landing.commit.base {
            return Ok(None);
        }
        Ok(landing.first_altered(&found.id)?.map(|path| match landing.git.filter_on(&path) {
            Some(filter) => Flaw::Filtered { path, filter },
            None => Flaw::Rewritten { path },
        }))
    }

    fn first_altered_on_disk(&self) -> Result<Option<String>> {
        self.plan.first_altered(|path, is_as_sealed| {
            Ok(disk::read(&self.workspace.root.join(path)).is_ok_and(|bytes| is_as_sealed(&bytes)))
        })
    }

    fn take_back(&self, made: &LoggedCommit) -> Result<()> {
        let Some(Landing { git, commit, .. }) = self.landing() else { return Ok(()) };
        git.uncommit(&made.id, made.first_parent.as_deref())?;
        commit.concludes.as_ref().map_or(Ok(()), |unconcluded| git.reopen(unconcluded))
    }

    /// The decision stands by now, so whatever fails here is a warning, and is tried at the next start.
    fn finish(mut self, commit: Option<&str>) -> Finished {
        let mut finished = Finished::default();
        let mut tidy = || {
            if let (Some(landing), Some(commit)) = (self.landing(), commit) {
                finished.branch = Some(landing.branch_of(commit)?);
            }
            if !std::mem::replace(&mut self.plan.has_landed, true) {
                self.log()?;
                tracing::info!(subject = self.plan.subject, receipts = self.plan.receipts.len(), "published");
                checkpoint();
            }
            if let Some(landing) = self.landing() {
                landing.update_index(commit)?;
                landing.abandon_unused_branch()?;
            }
            checkpoint();
            self.store.write(|tx| Ok(tx.execute("DELETE FROM publications WHERE id = ?", [self.id])?))?;
            self.plan.disown(self.workspace)
        };
        if let Err(error) = tidy() {
            finished.warnings.push(msg!(publish_log_behind, error));
        }
        finished
    }

    /// The events go in with the mark that they did, so a repeat never makes a second one.
    fn log(&self) -> Result<()> {
        let plan = &self.plan;
        self.store.write(|tx| {
            tx.execute("UPDATE publications SET plan = ? WHERE id = ?", params![Json(plan), self.id])?;
            tx.execute(
                "DELETE FROM unsent_bases WHERE who = ? AND record = ?",
                params![tx.actor.login, RecordKey::at(tx, &plan.subject)?],
            )?;
            let mut cause = None;
            for (path, json) in &plan.receipts {
                let receipt = ReceiptFile::parse(path, json.as_bytes())?.receipt;
                if receipt.approves.is_none() {
                    RecordKey::at(tx, &receipt.path)?.set_chain(tx, &receipt.record)?;
                }
                let parent = cause.map_or_else(|| tx.latest_event(&receipt.path), |cause| Ok(Some(cause)))?;
                let event = tx.log(
                    &format!("record.{}", receipt.event),
                    &receipt.path,
                    parent,
                    serde_json::from_str::<Value>(json)?,
                )?;
                if plan.delivers && cause.is_none() {
                    let record = if plan.subject.is_empty() { &receipt.path } else { &plan.subject };
                    super::delivery::enqueue(self.workspace, tx, path, record)?;
                }
                if cause.is_none() && !plan.subject.is_empty() {
                    cause = Some(event);
                }
            }
            if plan.receipts.is_empty() {
                tx.log("record.committed", &plan.subject, tx.latest_event(&plan.subject)?, plan.paths())?;
            }
            Ok(())
        })
    }

    /// Gives what became of the files that someone else had changed.
    fn undo(&self, cause: &Error) -> Result<Vec<Disturbed>> {
        tracing::warn!(
            subject = self.plan.subject,
            cause = cause.to_message().in_english(),
            "undoing a publication"
        );
        let undo = Undo::new(self.workspace, &self.plan)?;
        let mut disturbed = Vec::new();
        // Receipts first: on a full disk, that makes room for the rest.
        for (path, json) in &self.plan.receipts {
            disturbed.extend(undo.receipt(path, json)?);
            checkpoint();
        }
        for file in self.plan.files.iter().rev() {
            disturbed.extend(undo.file(file)?);
            checkpoint();
        }
        if let Some(landing) = self.landing() {
            landing.abandon_unused_branch()?;
            landing.update_index(None)?;
        }
        self.store.write(|tx| {
            let subject = &self.plan.subject;
            tx.log(
                "publication.undone",
                subject,
                tx.latest_event(subject)?,
                json!({ "cause": cause.without_remedy(), "disturbed": disturbed }),
            )?;
            elsewhere::withdraw(tx, self.id)?;
            Ok(tx.execute("DELETE FROM publications WHERE id = ?", [self.id])?)
        })?;
        self.plan.disown(self.workspace).map(|()| disturbed)
    }
}

/// A point between two steps. A debug build dies at the one that `GAVEL_KILL_AT` counts to, which is
/// how the tests try a crash at each.
fn checkpoint() {
    #[cfg(debug_assertions)]
    {
        use std::sync::atomic::{AtomicUsize, Ordering};
        static PASSED: AtomicUsize = AtomicUsize::new(0);
        if std::env::var("GAVEL_KILL_AT")
            .is_ok_and(|at| at.parse() == Ok(PASSED.fetch_add(1, Ordering::SeqCst)))
        {
            let _ = nix::sys::signal::raise(nix::sys::signal::Signal::SIGKILL);
        }
    }
}
