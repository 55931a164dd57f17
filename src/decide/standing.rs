//! How far each decision has got beyond its own file.

use std::collections::{HashMap, HashSet};

use super::plan::Plan;
use super::{delivery, verify};
use crate::adr::Status;
use crate::corpus::{Corpus, Record};
use crate::error::Result;
use crate::message::Message;
use crate::receipts;
use crate::workspace::Workspace;

/// Until its commit exists, a decision does not count, whatever the file says for the moment. The
/// commit's own hooks see it as made, since what they write goes into that commit.
pub fn mark_pending(workspace: &Workspace, corpus: &mut Corpus) -> Result<()> {
    if !workspace.has_store() || crate::git::is_inside_own_commit() {
        return Ok(());
    }
    let plans = Plan::unfinished(workspace, &workspace.store_to_read()?)?;
    for path in plans.iter().filter(|(_, plan)| !plan.has_landed).flat_map(|(_, plan)| &plan.deciding) {
        if let Some(index) = corpus.position(path) {
            let record = &mut corpus.records[index];
            record.status = Status::PendingPublish;
            record.sealing = None;
            record.since = None;
        }
    }
    Ok(())
}

#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// The default branch's name, and the receipts on it.
    default_branch: Option<(&'static str, HashSet<String>)>,
    undelivered: HashMap<String, Message>,
    disobeyed: HashMap<String, Message>,
}

impl Standing {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let mut default_branch = None;
        if let Some(git) = &workspace.git
            && let Some(branch) = git.default_branch()
        {
            let receipts =
                git.tree(branch, &[receipts::FOLDER])?.into_iter().map(|entry| entry.path).collect();
            let name = branch
                .trim_start_matches("refs/heads/")
                .trim_start_matches("refs/remotes/")
                .trim_end_matches("/HEAD");
            default_branch = Some((name, receipts));
        }
        let undelivered =
            delivery::waiting(workspace)?.into_iter().map(|each| (each.path, each.problem)).collect();
        Ok(Self { default_branch, undelivered, disobeyed: verify::disobeyed(workspace)? })
    }

    /// The default branch, if the record's newest receipt has not reached it.
    pub fn not_yet_on(&self, record: &Record) -> Option<&'static str> {
        let (branch, receipts) = self.default_branch.as_ref()?;
        let sealing = record.sealing.as_ref()?;
        (!receipts.contains(&sealing.head.file)).then_some(branch)
    }

    /// How the record's confirmation failed when it was last run.
    pub fn disobeyed(&self, record: &Record) -> Option<&Message> {
        if record.status == Status::Accepted { self.disobeyed.get(&record.path) } else { None }
    }

    /// Why `publish.then` has not succeeded for the record.
    pub fn undelivered(&self, record: &Record) -> Option<&Message> {
        self.undelivered.get(&record.path)
    }
}
