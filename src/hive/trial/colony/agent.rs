//! A `command` model as an agent: it is started in the worktree, and edits the files itself.
//!
//! It cannot write to the checkout or its branches. The files that no model is shown are empty and read-only
//! to it. The history holds them too, so its git has only one commit, of the other files.

use std::time::Duration;

use serde_json::json;

use super::assignment::{Assignment, Stop};
use crate::config::fill;
use crate::error::{Result, refuse};
use crate::exec::{self, Ending, Job, Mounts, Program};
use crate::hive::trial::hive::Hive;
use crate::hive::trial::output::transcript;
use crate::hive::trial::storage::COLONY;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::hive::trial::worktrees::Tree;
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::runs::Act;

pub async fn work(hive: &Hive<'_>, model: &Model, assignment: &Assignment, tree: &Tree) -> Result<Stop> {
    // A trial can be resumed with another model.
    let Some(arguments) = exec::editing_arguments(&model.config) else {
        refuse!(models_not_an_agent, name = model.name);
    };
    hive.run.permit(&[Act::StartAgent, Act::Edit]).await?;
    let _slot = hive.run.unless_cancelled(model.slot()).await?;
    hive.run.check_running()?;
    let material: Vec<_> =
        assignment.material(hive)?.into_iter().map(|(name, text, _)| (name, model.redact(&text))).collect();
    let prompt =
        fill(&hive.prompts.agent, json!({ "approach": assignment.approach(hive), "material": material }))?;
    let input = tree.write_input("md", &exec::agent_input(&model.config, &prompt))?;

    let program = model.program()?;
    let mounts = if hive.runner.is_sandboxed {
        hive.worktrees.agent_mounts(hive.run.workspace, tree)?
    } else {
        Mounts::default()
    };
    let job = Job {
        program: Program::Agent { program: &program, model: &model.config },
        folder: tree.path(),
        mounts: exec::with_agent_files(mounts, &model.config, &program),
        input: Some(&input),
        variables: vec![
            ("TMPDIR", (&tree.scratch).into()),
            ("GAVEL_CANDIDATE", (&assignment.entry.name).into()),
            ("GAVEL_COLONY", (&assignment.area).into()),
        ],
        limit: Duration::from_secs(hive.run.workspace.user.hive.agent_seconds.get()),
        owner: &hive.worktrees.name,
    };
    let ran = hive.run.unless_cancelled(hive.runner.run(job)).await??;
    let line = shell_words::join(model.config.run.iter().take(1).chain(&arguments));
    let log = format!("{prompt}\n\n$ {}\n{}", model.keys().remove_from(&line), transcript(&ran));
    hive.log(&assignment.entry, &format!("{COLONY}{}", assignment.area), &log)?;
    let failed = |cause, what: Message| Stop::Failed(Finding::new(Severity::Fault, cause, what));
    Ok(match ran.ending {
        // A breach is graver than a failure, and is looked for when the work is handed in.
        ending if ending == Ending::Exited(0) || tree.escape().is_some() => {
            Stop::Finished(Message::default())
        }
        Ending::TimedOut => failed(Cause::Timeout, msg!(evidence_agent_timed_out)),
        ending => failed(Cause::Environment, msg!(evidence_agent_failed, ending = ending.label())),
    })
}
