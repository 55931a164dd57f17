//! The Queen (coordination): splits a goal among colonies, and joins what they made.

use futures_util::future::join_all;
use schemars::JsonSchema;
use serde::Deserialize;

use super::colony::{self, Assignment};
use super::hive::{Entry, Hive};
use super::state::{Attempt, Colony, ColonyState, Stage};
use super::verdict::{Cause, Finding, Severity};
use crate::error::Result;
use crate::git::Merged;
use crate::message::{Message, msg};
use crate::runs::{Call, Priority, Prompt, Schema, Step};
use crate::text;

const MOST_TASKS: usize = 4;

#[derive(Deserialize, JsonSchema)]
struct Plan {
    tasks: Vec<Task>,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Task {
    /// One word, such as api or storage.
    area: String,
    /// What to do in that area.
    task: String,
    /// The areas of earlier tasks that must be done first.
    after: Vec<String>,
}

impl Task {
    /// The whole goal, for one colony.
    pub fn undivided(area: &str) -> Self {
        Self { area: area.to_owned(), task: String::new(), after: Vec::new() }
    }
}

/// One plan serves every candidate, so that they differ in their code and not in their tasks.
pub async fn plan(hive: &Hive<'_>) -> Result<Vec<Task>> {
    let whole = vec![Task::undivided("whole")];
    if !hive.request.terms.split {
        return Ok(whole);
    }
    let Some(model) = &hive.guard else { return Ok(whole) };
    let files: String =
        hive.git.tree(&hive.base, &[])?.iter().map(|file| format!("{}\n", file.path)).collect();
    let prompt = Prompt::new(&hive.prompts.queen)
        .quote(msg!(material_goal), &hive.request.goal, Priority::Essential)
        .quote(
            msg!(material_team_procedure),
            &hive.request.terms.instructions.join("\n"),
            Priority::Essential,
        )
        .quote(msg!(material_background), &hive.request.background, Priority::High)
        .quote(msg!(material_project_files), &files, Priority::Normal)
        .task(&hive.prompts.queen_task);
    let schema = Schema::<Plan>::of().items("tasks", 1..=MOST_TASKS).items("tasks.after", 0..=MOST_TASKS - 1);
    match hive
        .run
        .call(Call::new(Step::new("Queen", msg!(step_queen)), model, prompt, schema).check(flaws))
        .await?
    {
        Ok(plan) if plan.tasks.len() > 1 => return Ok(plan.into_inner().tasks),
        Ok(_) => {}
        Err(error) => hive.run.warn(msg!(trial_not_split, error = error.without_remedy())),
    }
    Ok(whole)
}

/// A task may wait only for earlier ones, so a plan cannot go in a circle.
fn flaws(Plan { tasks }: &Plan) -> Vec<Message> {
    let mut flaws = Vec::new();
    if tasks.len() == 1 {
        return flaws;
    }
    for (at, Task { area, task, after }) in tasks.iter().enumerate() {
        let is_earlier = |name: &String| tasks[..at].iter().any(|earlier| earlier.area == *name);
        if area.is_empty() || text::width(area) > 30 || area.contains(char::is_control) || is_earlier(area) {
            flaws.push(msg!(trial_task_needs_area, number = at + 1));
        }
        if task.trim().is_empty() {
            flaws.push(msg!(trial_task_is_empty, number = at + 1));
        }
        if !after.iter().all(is_earlier) {
            flaws.push(msg!(trial_task_waits_for_later, number = at + 1));
        }
    }
    flaws
}

/// Has the tasks done, starting from the commit `start`. Those that wait for no other run side by side.
pub async fn build(
    hive: &Hive<'_>,
    entry: &Entry,
    tasks: &[Task],
    start: &str,
    feedback: &str,
) -> Result<Attempt> {
    hive.update_candidate(&entry.name, |candidate| {
        candidate.colonies.retain(|colony| tasks.iter().all(|task| task.area != colony.name));
        candidate.colonies.extend(tasks.iter().map(|task| Colony {
            name: task.area.clone(),
            task: text::one_line(&task.task),
            state: ColonyState::Waiting,
            note: Message::default(),
        }));
    })?;
    hive.enter(entry, Stage::Writing)?;
    let mut attempt = Attempt { commit: start.to_owned(), ..Attempt::default() };
    let mut waiting: Vec<&Task> = tasks.iter().collect();
    while !waiting.is_empty() {
        let is_ready = |task: &&Task| waiting.iter().all(|other| !task.after.contains(&other.area));
        let (wave, later): (Vec<&Task>, _) = waiting.iter().copied().partition(is_ready);
        waiting = later;
        let start = attempt.commit.clone();
        let assign = |task: &&'_ Task| Assignment {
            entry: entry.clone(),
            area: task.area.clone(),
            task: task.task.clone(),
            start: start.clone(),
            feedback: feedback.to_owned(),
        };
        let results = join_all(wave.iter().map(|task| colony::run(hive, assign(task)))).await;
        let mut joined: Vec<(&Task, String)> = Vec::new();
        for (task, result) in wave.into_iter().zip(results) {
            match result? {
                Err(mishap) => attempt.mishaps.push(mishap),
                Ok(commit) => match join(hive, &start, &attempt.commit, &commit, task)? {
                    Merged::Commit(merged) => {
                        attempt.commit = merged;
                        joined.push((task, commit));
                    }
                    Merged::Conflict(paths) => {
                        attempt.mishaps.push(conflict(hive, entry, task, &paths, &start, &joined)?);
                    }
                },
            }
        }
    }
    Ok(attempt)
}

fn join(hive: &Hive<'_>, start: &str, so_far: &str, commit: &str, task: &Task) -> Result<Merged> {
    if so_far == start {
        return Ok(Merged::Commit(commit.to_owned()));
    }
    hive.worktrees.create(so_far)?.git.merge(commit, &format!("Join the work on {}", task.area))
}

/// Says which colonies clash, and where. The later one's work is left out.
fn conflict(
    hive: &Hive<'_>,
    entry: &Entry,
    task: &Task,
    paths: &[String],
    start: &str,
    joined: &[(&Task, String)],
) -> Result<Finding> {
    let mut rivals = Vec::new();
    for (other, commit) in joined {
        if hive.git.changes(start, commit)?.iter().any(|change| paths.contains(&change.path)) {
            rivals.push(other.area.as_str());
        }
    }
    let rivals = Message::list(rivals);
    let paths = Message::list(paths);
    let colony = &task.area;
    hive.set_colony(entry, colony, ColonyState::Conflicted, msg!(trial_conflicts_with, rivals, paths))?;
    hive.run.warn(msg!(trial_colony_conflicts, name = entry.name, colony, rivals, paths));
    let message = msg!(evidence_colony_conflict, colony, rivals, paths, task = text::one_line(&task.task));
    Ok(Finding::new(Severity::Fault, Cause::Conflict, message))
}
