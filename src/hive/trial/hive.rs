//! All that the parts of one trial share, and the one way in which they run a command.
//!
//! They are futures on one thread, so the state needs no lock. A borrow of it never lasts across a wait.

use std::cell::{Ref, RefCell};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use globset::GlobSet;
use tokio::sync::Semaphore;

use super::conventions::{Prompts, ToolConventions};
use super::output::{abridged, transcript, without_colour};
use super::request::Request;
use super::state::{Candidate, ColonyState, Stage, Trial};
use super::storage::{self, BASE, Log};
use super::worktrees::{Tree, Worktrees};
use crate::config::hive::{Check, Checks};
use crate::corpus::governing::Jurisdiction;
use crate::corpus::{Corpus, Record};
use crate::error::Result;
use crate::exec::{Job, Program, Ran, Runner};
use crate::git::Git;
use crate::llm::{Keys, Model};
use crate::message::{Message, msg};
use crate::runs::{Act, Run, Step, Voucher};
use crate::sources::WorktreeSources;

/// How much of a log is kept, in bytes.
const LONGEST_LOG: usize = 200_000;

pub struct Hive<'a> {
    pub run: &'a Run<'a>,
    pub request: &'a Request,
    pub voucher: &'a Voucher,
    pub git: &'a Git,
    pub checks: &'a Checks,
    pub base: String,
    pub worktrees: Worktrees<'a>,
    pub runner: Runner,
    /// The variables that the user allowed the checks.
    pub allowed_variables: Vec<String>,
    pub worker: Option<Model>,
    /// Also the Queen's and the Forager's.
    pub guard: Option<Model>,
    pub corpus: &'a Corpus,
    pub jurisdiction: Jurisdiction<'a>,
    pub conventions: ToolConventions,
    pub prompts: Prompts,
    pub tests: GlobSet,
    pub trial: RefCell<Trial>,
    pub slots: Semaphore,
}

/// One attempt of one candidate, or the base. Logs and model calls are filed under it.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    /// From 1.
    pub attempt: u32,
}

impl Entry {
    pub fn base() -> Self {
        Self { name: BASE.to_owned(), attempt: 1 }
    }

    /// Says how far it has come.
    pub fn progress(&self, status: Message) -> Message {
        let label = match self.attempt {
            1 => Message::verbatim(&self.name),
            attempt => msg!(trial_later_try, name = self.name, attempt),
        };
        msg!(common_labelled, label, value = status)
    }

    /// A step of this attempt, whose key no other in the run has.
    pub fn step(&self, key: &str, label: Message) -> Step {
        let Self { name, attempt, .. } = self;
        if *attempt == 1 {
            return Step::new(format!("{name}: {key}"), msg!(common_labelled, label = name, value = label));
        }
        let label = msg!(step_of_attempt, candidate = name, attempt, step = label);
        Step::new(format!("{name}, try {attempt}: {key}"), label)
    }
}

/// How one command is run, where that is not the usual way.
#[derive(Default)]
pub struct Setup<'a> {
    /// The name to keep its output under.
    pub log: Option<&'a str>,
    pub input: Option<&'a Path>,
    pub variables: Vec<(&'static str, OsString)>,
    pub limit: Option<Duration>,
}

impl<'a> Setup<'a> {
    pub fn logged(name: &'a str) -> Self {
        Self { log: Some(name), ..Self::default() }
    }
}

impl Hive<'_> {
    pub fn trial(&self) -> Ref<'_, Trial> {
        self.trial.borrow()
    }

    /// The records in force that lay claim to a file.
    pub fn governing(&self, path: &str) -> Vec<&Record> {
        self.jurisdiction.governing(path).into_iter().map(|governing| governing.record).collect()
    }

    /// Changes the trial, and stores it for whoever is watching.
    pub fn update(&self, change: impl FnOnce(&mut Trial)) -> Result<()> {
        let mut trial = self.trial.borrow_mut();
        change(&mut trial);
        trial.warnings = self.run.warnings();
        self.run.store().write(|tx| storage::save(tx, &trial))
    }

    pub fn update_candidate(&self, name: &str, change: impl FnOnce(&mut Candidate)) -> Result<()> {
        self.update(|trial| trial.candidates.iter_mut().find(|each| each.name == name).map_or((), change))
    }

    pub fn set_colony(&self, entry: &Entry, area: &str, state: ColonyState, note: Message) -> Result<()> {
        self.update_candidate(&entry.name, |candidate| {
            for colony in candidate.colonies.iter_mut().filter(|colony| colony.name == area) {
                colony.state = state;
                colony.note = note.clone();
            }
        })
    }

    pub fn enter(&self, entry: &Entry, stage: Stage) -> Result<()> {
        self.update_candidate(&entry.name, |candidate| candidate.stage = stage)?;
        self.run.announce(entry.progress(stage.label()));
        Ok(())
    }

    pub fn log(&self, entry: &Entry, name: &str, text: &str) -> Result<()> {
        // An agent can print a key, and colleagues can read the store.
        let text = abridged(&Keys::of(self.run.workspace.user.models.values()).redact(text), LONGEST_LOG);
        let log = Log { attempt: entry.attempt, name: name.to_owned(), text };
        self.run.store().write(|tx| storage::save_log(tx, self.run.id(), &entry.name, &log))
    }

    pub fn without_secrets(&self, text: &str) -> String {
        Keys::of(self.run.workspace.user.models.values()).redact(text)
    }

    /// Runs one of the project's commands in a worktree, if the project has it.
    pub async fn check(
        &self,
        entry: &Entry,
        tree: &Tree,
        check: Check,
        setup: Setup<'_>,
    ) -> Result<Option<Ran>> {
        let Some(line) = self.checks.command(check) else { return Ok(None) };
        self.run.permit(&[Act::Check]).await?;
        let _slot = self.run.unless_cancelled(self.slots.acquire()).await?;
        self.run.check_running()?;
        let mut variables = setup.variables;
        variables.extend([
            ("TMPDIR", tree.scratch.clone().into()),
            ("GAVEL_CHECKOUT", self.git.root.clone().into()),
            ("GAVEL_BASE", self.base.clone().into()),
        ]);
        if self.runner.is_sandboxed {
            // Go will not build with a cache that it cannot write to.
            variables.push(("GOCACHE", tree.scratch.join("go").into()));
        }
        let most = Duration::from_secs(self.checks.timeout_seconds.get());
        let job = Job {
            program: Program::Check { line, allowed: &self.allowed_variables },
            folder: tree.path(),
            mounts: self.worktrees.check_mounts(tree),
            input: setup.input,
            variables,
            limit: setup.limit.map_or(most, |limit| limit.min(most)),
            owner: &self.worktrees.name,
        };
        let mut ran = self.run.unless_cancelled(self.runner.run(job)).await??;
        // Two worktrees differ in their paths, which is no difference in what they do.
        for output in [&mut ran.stdout, &mut ran.stderr] {
            *output = output.replace(&*tree.path().to_string_lossy(), ".");
            *output = without_colour(&output.replace(&*tree.scratch.to_string_lossy(), "$TMPDIR"));
            *output = WorktreeSources::new(self.run.workspace, &tree.git).without_secret_files(output)?;
        }
        if let Some(name) = setup.log {
            self.log(entry, name, &format!("$ {line}\n{}", transcript(&ran)))?;
        }
        Ok(Some(ran))
    }
}
