//! Store, files, receipts, commit: all or nothing.
//!
//! The plan is stored first. From then on one question settles everything, whether it is asked by
//! this process or by the next after a crash: does the commit exist? If so the plan is finished,
//! and if not it is undone.

use std::fs::File;

use rusqlite::params;
use serde_json::{Value, json};

use super::elsewhere;
use super::plan::{Commit, Plan, remove_empty_folders};
use crate::disk;
use crate::error::{Context, Error, Result};
use crate::git::{CommitRequest, Git};
use crate::receipts::ReceiptFile;
use crate::store::{Json, Store};
use crate::workspace::Workspace;

struct Saga<'a> {
    workspace: &'a Workspace,
    store: &'a Store,
    id: i64,
    plan: Plan,
}

enum Outcome {
    Landed,
    Absent,
    /// The commit exists, but a hook changed what was sealed.
    Rewritten(String),
}

/// Carries out a plan. The caller holds the lock. Gives any warnings.
pub fn run(workspace: &Workspace, lock: &File, plan: Plan) -> Result<Vec<String>> {
    let store = workspace.store()?;
    plan.vouch(workspace)?;
    let id = store.write(|tx| {
        let mut insert = tx.prepare("INSERT INTO publications (root, plan) VALUES (?, ?)")?;
        let id = insert.insert(params![workspace.root.to_string_lossy(), Json(&plan)])?;
        elsewhere::announce(workspace, tx, id, &plan).map(|()| id)
    })?;
    checkpoint();
    let saga = Saga { workspace, store: &store, id, plan };
    let attempt = saga.advance(lock);
    let cause = match (saga.outcome(true)?, attempt) {
        // git can fail after making the commit, and the commit is what counts.
        (Outcome::Landed, _) => return Ok(Vec::from_iter(saga.finish())),
        (Outcome::Absent, Err(error)) => error,
        (outcome, _) => {
            saga.take_back(outcome)?;
            Error::new("A git hook rewrote a file after it was sealed, so the commit was taken back.")
                .hint("An open record keeps the hook's changes: read it and try again. A sealed one needs them recorded as errata first.")
        }
    };
    match saga.undo(&cause) {
        Ok(()) => Err(Error::new(format!("Nothing was published, and every record is as it was. {cause}"))),
        Err(stuck) => {
            Err(Error::new(format!("Nothing was published. {cause}\nUndoing it failed too. {stuck}"))
                .hint("gavel tries again when it next starts."))
        }
    }
}

/// Finishes or undoes what a dead process left. It does nothing while a live one is publishing.
pub fn recover(workspace: &Workspace) -> Result<Vec<String>> {
    if !workspace.has_store() {
        return Ok(Vec::new());
    }
    let store = workspace.store_to_read()?;
    let has_work = store.is_writable() && !Plan::unfinished(workspace, &store)?.is_empty();
    match has_work.then(|| workspace.try_lock()).flatten() {
        Some(_lock) => settle(workspace),
        None => Ok(Vec::new()),
    }
}

/// As [`recover`], for a caller who holds the lock. Gives what was done, as sentences.
pub fn settle(workspace: &Workspace) -> Result<Vec<String>> {
    let store = workspace.store()?;
    let mut notes = Vec::new();
    for (id, plan) in Plan::unfinished(workspace, &store)? {
        let subject = if plan.subject.is_empty() { "receipts".to_owned() } else { plan.subject.clone() };
        let saga = Saga { workspace, store: &store, id, plan };
        match saga.outcome(false)? {
            Outcome::Landed => {
                notes.push(format!("Finished the interrupted publication of {subject}."));
                notes.extend(saga.finish());
            }
            outcome => {
                saga.take_back(outcome)?;
                saga.undo(&Error::new("gavel was interrupted."))?;
                notes.push(format!("Undid the interrupted publication of {subject}."));
            }
        }
    }
    Ok(notes)
}

impl Saga<'_> {
    fn git(&self) -> Option<(&Git, &Commit)> {
        self.workspace.git.as_ref().zip(self.plan.commit.as_ref())
    }

    fn advance(&self, lock: &File) -> Result<()> {
        for file in &self.plan.files {
            file.apply(self.workspace)?;
            checkpoint();
        }
        for (path, json) in &self.plan.receipts {
            // Where a commit follows, it is the commit that must reach the disk.
            let write = if self.git().is_some() { disk::write_unsynced } else { disk::write };
            write(&disk::inside(&self.workspace.root, path)?, json.as_bytes())?;
            checkpoint();
        }
        let Some((git, commit)) = self.git() else { return Ok(()) };
        if let Some(branch) = &commit.new_branch {
            git.start_branch(branch)?;
            checkpoint();
        }
        // One folder, since only the lock's holder uses it. A killed git may have left a lock in it.
        let scratch = self.workspace.own_folder().join("commit");
        let _ = std::fs::remove_dir_all(&scratch);
        disk::create_folder(&scratch).context(|| format!("Cannot create {}", scratch.display()))?;
        let sign_off = self.workspace.project.publish.sign_off;
        let committed = git.commit(&CommitRequest {
            paths: &self.plan.paths(),
            message: &commit.message,
            sign_off,
            lock,
            scratch: &scratch,
        });
        checkpoint();
        let _ = std::fs::remove_dir_all(&scratch);
        committed
    }

    /// `is_fresh` says that nobody but a hook has had time to touch the working tree.
    fn outcome(&self, is_fresh: bool) -> Result<Outcome> {
        let on_disk = || self.plan.is_kept_by(|path| Ok(disk::read(&self.workspace.root.join(path)).ok()));
        if self.plan.has_landed {
            return Ok(Outcome::Landed);
        }
        let Some((git, commit)) = self.git() else {
            let is_written = self.plan.files.iter().all(|file| file.is_applied(self.workspace));
            return Ok(if is_written && on_disk()? { Outcome::Landed } else { Outcome::Absent });
        };
        let branch = commit.new_branch.as_ref().or(commit.from_branch.as_ref());
        let tip =
            git.resolve(&branch.map_or_else(|| "HEAD".to_owned(), |branch| format!("refs/heads/{branch}")));
        let Some(tip) = tip.filter(|tip| Some(tip) != commit.base.as_ref()) else {
            return Ok(Outcome::Absent);
        };
        let mut committed = git.snapshot(&tip, &self.plan.paths())?;
        if self.plan.witness().map(|path| committed.read(path)).transpose()?.flatten().is_none() {
            return Ok(Outcome::Absent);
        }
        let is_kept = self.plan.is_kept_by(|path| committed.read(path))? && (!is_fresh || on_disk()?);
        let can_take_back =
            git.head().as_ref() == Some(&tip) && git.resolve(&format!("{tip}^")) == commit.base;
        Ok(if is_kept || !can_take_back { Outcome::Landed } else { Outcome::Rewritten(tip) })
    }

    fn take_back(&self, outcome: Outcome) -> Result<()> {
        match (outcome, self.git()) {
            (Outcome::Rewritten(tip), Some((git, commit))) => git.uncommit(&tip, commit.base.as_deref()),
            _ => Ok(()),
        }
    }

    /// The decision stands by now, so whatever fails here is a warning, and is tried at the next start.
    fn finish(mut self) -> Option<String> {
        let mut tidy = || {
            if !std::mem::replace(&mut self.plan.has_landed, true) {
                self.log()?;
                tracing::info!(subject = self.plan.subject, receipts = self.plan.receipts.len(), "published");
                checkpoint();
            }
            self.git().map_or(Ok(()), |(git, _)| git.refresh_index(&self.plan.paths()))?;
            checkpoint();
            self.store.write(|tx| Ok(tx.execute("DELETE FROM publications WHERE id = ?", [self.id])?))?;
            self.plan.disown(self.workspace)
        };
        tidy().err().map(|error| {
            format!(
                "It is published, but gavel's log or git's index is behind until gavel next starts. {error}"
            )
        })
    }

    /// The events go in with the mark that they did, so a repeat never makes a second one.
    fn log(&self) -> Result<()> {
        let plan = &self.plan;
        self.store.write(|tx| {
            tx.execute("UPDATE publications SET plan = ? WHERE id = ?", params![Json(plan), self.id])?;
            tx.execute(
                "DELETE FROM unsent_bases WHERE who = ? AND path = ?",
                [&tx.actor.login, &plan.subject],
            )?;
            let mut cause = None;
            for (path, json) in &plan.receipts {
                let receipt = ReceiptFile::parse(path, json.as_bytes())?.receipt;
                let parent = cause.map_or_else(|| tx.latest_event(&receipt.path), |cause| Ok(Some(cause)))?;
                let event = tx.log(
                    &format!("record.{}", receipt.event),
                    &receipt.path,
                    parent,
                    serde_json::from_str::<Value>(json)?,
                )?;
                cause = cause.or(Some(event).filter(|_| !plan.subject.is_empty()));
            }
            match plan.receipts.first() {
                None => drop(tx.log(
                    "record.committed",
                    &plan.subject,
                    tx.latest_event(&plan.subject)?,
                    plan.paths(),
                )?),
                Some((receipt, _)) if plan.delivers => {
                    super::delivery::enqueue(self.workspace, tx, receipt, &plan.subject)?
                }
                Some(_) => {}
            }
            Ok(())
        })
    }

    fn undo(&self, cause: &Error) -> Result<()> {
        tracing::warn!(subject = self.plan.subject, %cause, "undoing a publication");
        // Receipts first: on a full disk, that makes room for the rest.
        for (path, _) in &self.plan.receipts {
            if let Ok(path) = disk::inside(&self.workspace.root, path) {
                disk::remove_if_present(&path)?;
                remove_empty_folders(self.workspace, &path);
                checkpoint();
            }
        }
        let mut discarded = Vec::new();
        for file in self.plan.files.iter().rev() {
            discarded.extend(file.undo(self.workspace, self.plan.deciding.contains(&file.path))?);
            checkpoint();
        }
        if let Some((git, Commit { new_branch: Some(branch), from_branch: Some(back), base, .. })) =
            self.git()
        {
            git.abandon_branch(branch, back, base.as_deref())?;
        }
        self.store.write(|tx| {
            let subject = &self.plan.subject;
            tx.log(
                "publication.undone",
                subject,
                tx.latest_event(subject)?,
                json!({ "cause": cause.message(), "discarded": discarded }),
            )?;
            elsewhere::withdraw(tx, self.id)?;
            Ok(tx.execute("DELETE FROM publications WHERE id = ?", [self.id])?)
        })?;
        self.plan.disown(self.workspace)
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
