//! The built-in Worker: a bounded loop in which any model reads files, edits them and sees the tests.
//!
//! Each prompt is made afresh from the files as they are, so it stays small enough for a small model.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::assignment::{Assignment, Stop};
use crate::config::fill;
use crate::error::{Error, Result, refuse};
use crate::exec::Ran;
use crate::hive::trial::hive::{Hive, Setup};
use crate::hive::trial::output::{abridged, transcript};
use crate::hive::trial::sentinel;
use crate::hive::trial::state::ColonyState;
use crate::hive::trial::storage::COLONY;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::hive::trial::worktrees::Tree;
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::runs::{Act, Call, Priority, Prompt, Schema};
use crate::sources::WorktreeSources;
use crate::{disk, text};

const MOST_OPEN: usize = 6;
/// Bytes of a command's or a search's output that the model is shown.
const LONGEST_OUTPUT: usize = 4000;
/// This many of the same action in a row is a loop.
const LOOP: usize = 3;

#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
struct Action {
    action: Verb,
    #[serde(default)]
    path: String,
    #[serde(default)]
    old: String,
    #[serde(default)]
    text: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Verb {
    Read,
    Search,
    Write,
    Replace,
    Delete,
    Test,
    Done,
}

pub struct Worker<'a> {
    hive: &'a Hive<'a>,
    model: &'a Model,
    assignment: &'a Assignment,
    tree: &'a Tree,
    /// Every call so far, through rollbacks too.
    calls: usize,
    /// One line for each action and its result.
    history: Vec<String>,
    memory: Memory,
}

/// What a rollback wipes.
#[derive(Default)]
struct Memory {
    steps: usize,
    /// The newest last.
    open: Vec<String>,
    output: String,
    has_edited: bool,
    repeated: Vec<Action>,
}

impl<'a> Worker<'a> {
    pub fn new(hive: &'a Hive<'a>, model: &'a Model, assignment: &'a Assignment, tree: &'a Tree) -> Self {
        Self { hive, model, assignment, tree, calls: 0, history: Vec::new(), memory: Memory::default() }
    }

    pub fn start_again(&mut self, why: Option<&Message>) {
        let why = why.map(|why| format!(", because the worker {}", why.in_english())).unwrap_or_default();
        self.history.push(format!("All edits so far were undone{why}."));
        self.memory = Memory::default();
    }

    /// Carries on from where it stopped.
    pub async fn work(&mut self) -> Result<Stop> {
        let hive = self.hive;
        let Assignment { entry, area, .. } = self.assignment;
        let most = hive.run.workspace.user.hive.worker_steps.get();
        if self.memory.steps == 0 {
            self.memory.open = self.likely_files()?;
        }
        while self.memory.steps < most {
            self.calls += 1;
            let number = self.calls;
            let step = entry.step(&format!("{area}, step {number}"), msg!(step_worker, area, number));
            let call =
                Call::new(step, self.model, self.prompt(most - self.memory.steps)?, Schema::<Action>::of());
            let action = match hive.run.call(call.verbatim()).await? {
                Ok(action) => action.into_inner(),
                // What it has made so far can still be judged.
                Err(error) if self.memory.has_edited => {
                    return Ok(Stop::Finished(error.without_remedy()));
                }
                Err(error) => {
                    return Ok(Stop::Failed(Finding::new(
                        Severity::Fault,
                        Cause::Environment,
                        error.without_remedy(),
                    )));
                }
            };
            self.memory.steps += 1;
            let (result, stop) = self.take(&action).await?;
            let label =
                text::one_line(&format!("{} {}", action.action, text::truncate(action.object(), 100)));
            let line = msg!(common_labelled, label, value = result);
            self.history.push(line.in_english().replace(&*self.tree.path().to_string_lossy(), "."));
            hive.log(entry, &format!("{COLONY}{area}"), &self.history.join("\n"))?;
            hive.set_colony(entry, area, ColonyState::Working, line)?;
            if let Some(stop) = stop.or_else(|| self.looping(action)) {
                return Ok(stop);
            }
        }
        Ok(Stop::Finished(msg!(trial_out_of_steps, count = most)))
    }

    fn looping(&mut self, action: Action) -> Option<Stop> {
        let repeated = &mut self.memory.repeated;
        repeated.retain(|earlier| *earlier == action);
        repeated.push(action);
        (repeated.len() == LOOP).then(|| {
            repeated.clear();
            Stop::Looping(msg!(evidence_repeated_action, count = LOOP))
        })
    }

    /// Gives what came of an action, for the model to read.
    async fn take(&mut self, action: &Action) -> Result<(Message, Option<Stop>)> {
        let hive = self.hive;
        let path = &self.intended_path(&action.path)?;
        let result = match action.action {
            Verb::Done if !self.memory.has_edited && self.assignment.task.is_empty() => {
                msg!(trial_nothing_edited)
            }
            Verb::Test | Verb::Done => {
                let passes = self.test().await?;
                // One colony's part may not pass until the others' are joined to it.
                let is_over = action.action == Verb::Done && (passes || !self.assignment.task.is_empty());
                let result = if passes { msg!(trial_checks_pass) } else { msg!(trial_checks_fail) };
                return Ok((result.clone(), is_over.then_some(Stop::Finished(result))));
            }
            Verb::Search => {
                hive.run.permit(&[Act::Read]).await?;
                let found = self.sources().search(&action.text)?;
                self.memory.output = abridged(&found, LONGEST_OUTPUT);
                msg!(trial_lines_found, count = found.lines().count())
            }
            _ if path.is_empty() => msg!(trial_path_missing),
            verb => {
                let is_edit = verb != Verb::Read;
                let is_protected = is_edit && sentinel::is_protected(hive, path);
                let file = if is_protected { None } else { self.tree.file(path) };
                let Some(file) = file else {
                    let path = text::one_line(path);
                    let why = msg!(
                        evidence_out_of_bounds,
                        action = verb.to_string(),
                        path = text::truncate(&path, 100)
                    );
                    return Ok((msg!(trial_action_refused), Some(Stop::Strayed(why))));
                };
                hive.run.permit(&[if is_edit { Act::Edit } else { Act::Read }]).await?;
                match self.apply(action, path, &file) {
                    Ok(()) => msg!(trial_action_ok),
                    Err(error) => error.without_remedy(),
                }
            }
        };
        Ok((result, None))
    }

    /// Small models put an invented folder before a file's name. That is a slip, and no reach outside.
    fn intended_path(&self, written: &str) -> Result<String> {
        let path = written.trim().trim_start_matches("./");
        if !path.starts_with('/') || Path::new(path).exists() {
            return Ok(path.to_owned());
        }
        let named = self.tree.git.files()?.into_iter().filter(|file| Path::new(path).ends_with(file));
        Ok(named.max_by_key(String::len).unwrap_or_else(|| path.to_owned()))
    }

    fn apply(&mut self, Action { action, old, text, .. }: &Action, path: &str, file: &Path) -> Result<()> {
        let is_withheld = self.sources().judge(path)?.is_some();
        if is_withheld && file.exists() {
            refuse!(trial_file_withheld);
        }
        let seen = self.sources().read(path)?;
        let present = || seen.as_ref().ok_or_else(|| Error::new(msg!(trial_no_text_file)));
        // The model edits the blanked text, and the file keeps its real values.
        let write = |edited: &str| match seen.clone().unwrap_or_default().restore(edited) {
            Some(real) => disk::write_unsynced(file, real.as_bytes()),
            None => refuse!(trial_foreign_blank),
        };
        match action {
            // A model that forgot the field must not wipe the file.
            Verb::Write if text.is_empty() && file.exists() => {
                refuse!(trial_text_empty)
            }
            Verb::Write => write(text)?,
            Verb::Delete => present().and_then(|_| disk::remove_if_present(file))?,
            Verb::Replace => match &present()?.text {
                present if !old.is_empty() && present.matches(old).count() == 1 => {
                    write(&present.replacen(old, text, 1))?;
                }
                _ => refuse!(trial_old_not_unique),
            },
            _ => drop(present()?),
        }
        if *action != Verb::Read {
            // Only its own edits are committed, and not what running the tests leaves about.
            let real = file.canonicalize().unwrap_or_else(|_| file.to_owned());
            self.tree.git.stage(Some(
                real.strip_prefix(self.tree.path()).ok().and_then(Path::to_str).unwrap_or(path),
            ))?;
            self.memory.has_edited = true;
        }
        let open = &mut self.memory.open;
        open.retain(|other| other != path);
        open.push(path.to_owned());
        open.drain(..open.len().saturating_sub(MOST_OPEN));
        Ok(())
    }

    /// Runs the tests, and then the SOP's pre-checks.
    async fn test(&mut self) -> Result<bool> {
        let hive = self.hive;
        let entry = &self.assignment.entry;
        let tested = hive.test(entry, self.tree, Setup::default()).await?;
        self.memory.output = self.shown(&tested.ran);
        if !tested.tally.is_green() {
            return Ok(false);
        }
        for check in &hive.request.terms.prechecks {
            if let Some(ran) =
                hive.check(entry, self.tree, *check, Setup::default()).await?.filter(|ran| !ran.succeeded())
            {
                self.memory.output = format!("The pre-check {check} fails:\n{}", self.shown(&ran));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Blanked first, since half of a credential is not recognised.
    fn shown(&self, ran: &Ran) -> String {
        abridged(&self.model.redact(&transcript(ran)), LONGEST_OUTPUT)
    }

    fn sources(&self) -> WorktreeSources<'a> {
        WorktreeSources::new(self.hive.run.workspace, &self.tree.git)
    }

    fn prompt(&self, steps: usize) -> Result<Prompt> {
        let hive = self.hive;
        let prompts = &self.hive.prompts;
        let prompt =
            Prompt::new(fill(&prompts.worker, json!({ "approach": self.assignment.approach(hive) }))?);
        let material = self.assignment.material(hive)?.into_iter();
        let prompt =
            material.fold(prompt, |prompt, (name, text, priority)| prompt.quote(name, &text, priority));
        let mut prompt =
            prompt.quote(msg!(material_project_files), &self.tree.git.files()?.join("\n"), Priority::Normal);
        for path in &self.memory.open {
            let label = msg!(material_file_now, path);
            prompt = prompt.quote(label, &self.sources().quote(path)?, Priority::High);
        }
        Ok(prompt
            .quote(msg!(material_actions_so_far), &self.history.join("\n"), Priority::Essential)
            .quote(msg!(material_last_output), &self.memory.output, Priority::High)
            .task(fill(&prompts.worker_task, json!({ "steps": steps }))?))
    }

    /// The files that the task names, or else shares words with. Having them open saves a step or two.
    fn likely_files(&self) -> Result<Vec<String>> {
        let told =
            format!("{}\n{}\n{}", self.hive.request.goal, self.assignment.task, self.assignment.feedback);
        let terms = text::Terms::of(&told);
        let weight = |path: &String| {
            let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
            let shared = text::Terms::of(&stem).shared(&terms).count()
                * usize::from(self.hive.conventions.is_source(path));
            shared + 10 * usize::from(told.contains(path))
        };
        let mut files = self.tree.git.files()?;
        files.retain(|path| weight(path) > 0);
        files.sort_by_cached_key(|path| std::cmp::Reverse(weight(path)));
        files.truncate(MOST_OPEN / 2);
        Ok(files)
    }
}

impl Action {
    fn object(&self) -> &str {
        match self.action {
            Verb::Search => &self.text,
            Verb::Test | Verb::Done => "",
            _ => &self.path,
        }
    }
}
