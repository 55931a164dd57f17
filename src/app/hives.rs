//! What waits for a person in each of their workspaces.

use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;

use super::records;
use crate::adr::Status;
use crate::desk;
use crate::error::Result;
use crate::hive::learning::{History, Proposal, decline, hives};
use crate::runs::{self, State};
use crate::text;
use crate::workspace::{Launch, Workspace};

/// A run that was left further back than this is no longer waited for.
const LATEST_RUNS: u32 = 200;

#[derive(Clone, Debug, Serialize)]
pub struct Hive {
    pub name: String,
    pub root: String,
    #[serde(skip)]
    pub path: PathBuf,
    pub current: bool,
    pub waiting: Option<Waiting>,
    /// Why it could not be read.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Waiting {
    pub declines: usize,
    /// Paused, suspended or interrupted.
    pub stopped_runs: usize,
    pub proposed_records: usize,
    pub sop_proposals: usize,
    pub open_nodes: usize,
}

/// This workspace first.
pub fn list(workspace: &Workspace) -> Vec<Hive> {
    let hive = |path: PathBuf| {
        let current = path == workspace.root;
        let launch = Launch { folder: path.clone(), adr_dir: None, ..workspace.launch.clone() };
        let read =
            if current { waiting(workspace) } else { Workspace::open(launch).and_then(|it| waiting(&it)) };
        Hive {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            root: path.to_string_lossy().into_owned(),
            problem: read.as_ref().err().map(|error| error.message().to_owned()),
            waiting: read.ok(),
            path,
            current,
        }
    };
    hives::roots(workspace).into_par_iter().map(hive).collect()
}

fn waiting(workspace: &Workspace) -> Result<Waiting> {
    let (history, runs) = (History::read(workspace)?, runs::list(workspace, LATEST_RUNS)?);
    let is_stopped = |state| matches!(state, State::Paused | State::Suspended | State::Interrupted);
    Ok(Waiting {
        declines: decline::find(workspace, &history)?.len(),
        stopped_runs: runs.iter().filter(|run| is_stopped(run.state)).count(),
        proposed_records: records::load(workspace)?
            .records
            .iter()
            .filter(|it| it.status == Status::Proposed)
            .count(),
        sop_proposals: Proposal::all(workspace, &history)?.len(),
        open_nodes: desk::load(workspace)?.nodes().iter().filter(|node| node.status.is_open()).count(),
    })
}

impl Hive {
    /// What waits in it, the most pressing first.
    pub fn summary(&self) -> String {
        let Some(waiting) = self.waiting else { return self.problem.clone().unwrap_or_default() };
        let counts = [
            (waiting.declines, "sharp decline"),
            (waiting.stopped_runs, "stopped run"),
            (waiting.proposed_records, "proposed record"),
            (waiting.sop_proposals, "SOP proposal"),
            (waiting.open_nodes, "open node"),
        ];
        let said: Vec<_> = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, noun)| text::count(*count, noun))
            .collect();
        if said.is_empty() { "nothing waits".to_owned() } else { said.join(", ") }
    }
}
