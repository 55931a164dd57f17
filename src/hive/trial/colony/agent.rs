//! A `command` model as an agent: it is started in the worktree, and edits the files itself.

use std::time::Duration;

use serde_json::json;

use super::assignment::{Assignment, Stop};
use crate::config::fill;
use crate::error::Result;
use crate::exec::{self, Ending, Job, Program};
use crate::hive::trial::hive::Hive;
use crate::hive::trial::output::transcript;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::hive::trial::yard::Tree;
use crate::llm::Model;
use crate::runs::Act;

pub async fn work(hive: &Hive<'_>, model: &Model, assignment: &Assignment, tree: &Tree) -> Result<Stop> {
    hive.run.permit(&[Act::StartAgent, Act::Edit]).await?;
    let _slot = hive.run.unless_cancelled(model.slot()).await?;
    hive.run.check_running()?;
    let material: Vec<_> =
        assignment.material(hive)?.into_iter().map(|(name, text, _)| (name, model.redact(&text))).collect();
    let prompt =
        fill(&hive.prompts.agent, json!({ "approach": assignment.approach(hive), "material": material }))?;
    let input = tree.hand_in("md", &prompt)?;

    let program = model.program()?;
    // Some agents commit as they go. Branches and settings stay out of their reach.
    let git_dir = &tree.git.git_dir;
    let mounts = hive.yard.mounts(tree).writable(git_dir).writable(hive.git.common_dir.join("objects"));
    let mounts = mounts.readable(git_dir.join("commondir")).readable(git_dir.join("gitdir"));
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
        owner: &hive.yard.name,
    };
    let ran = hive.run.unless_cancelled(hive.runner.run(job)).await??;
    let log = format!("{prompt}\n\n$ {}\n{}", model.destination(), transcript(&ran));
    hive.log(&assignment.entry, &format!("colony {}", assignment.area), &log)?;
    let failed = |cause, what: String| Stop::Failed(Finding::new(Severity::Fault, cause, what));
    Ok(match ran.ending {
        // A breach is graver than a failure, and is looked for when the work is handed in.
        ending if ending == Ending::Exited(0) || tree.escape().is_some() => Stop::Finished(String::new()),
        Ending::TimedOut => {
            failed(Cause::Timeout, "The agent was stopped at its time limit (hive.agent_seconds).".into())
        }
        ending => failed(Cause::Environment, format!("The agent failed ({ending}).")),
    })
}
