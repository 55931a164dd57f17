//! Pushing a branch, and how far it is ahead of the remotes.

use std::process::{Command, Output, Stdio};
use std::time::Duration;

use super::Git;
use crate::error::{Context, Error, Kind, Result, refuse};
use crate::exec::{self, Unattended};
use crate::message::msg;
use crate::text::credentials;

/// How long git, gh or glab may take while nobody watches it.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// Words that git never translates. All but the first two are the server's, where the other push came during this one.
const SOMEONE_PUSHED_FIRST: [&str; 6] = [
    "(fetch first)",
    "(non-fast-forward)",
    " but expected ",
    "(incorrect old value provided)",
    "reference already exists",
    ".lock': File exists",
];

/// Whether a program may ask for a password.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompts {
    Allowed,
    Refused,
}

pub enum Pushed<T> {
    Done(T),
    /// The remote's branch has commits that this one lacks, so nothing was pushed.
    Behind,
}

impl Git {
    /// The commits on this branch that no remote is known to have. None count where there is no remote.
    pub fn unpushed(&self) -> usize {
        if self.run(&["remote"]).unwrap_or_default().is_empty() {
            return 0;
        }
        let count = self.run(&["rev-list", "--count", "HEAD", "--not", "--remotes", "--"]);
        count.ok().and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    /// The default branch as people call it, such as `main`.
    pub fn default_branch_name(&self) -> Option<String> {
        let name = self.run(&["rev-parse", "--symbolic-full-name", self.default_branch()?]).ok()?;
        name.strip_prefix("refs/remotes/origin/").or(name.strip_prefix("refs/heads/")).map(str::to_owned)
    }

    pub fn is_on_default_branch(&self) -> bool {
        self.branch().is_some_and(|branch| self.default_branch_name() == Some(branch))
    }

    /// Pushes one branch under its own name, never by force. Gives what the server said.
    pub fn push_branch(&self, remote: &str, branch: &str, prompts: Prompts) -> Result<Pushed<String>> {
        let is_tracking = self.config(&format!("branch.{branch}.remote")).is_some();
        let refspec = format!("refs/heads/{branch}:refs/heads/{branch}");
        let mut args = vec!["push", "--quiet"];
        args.extend((!is_tracking).then_some("--set-upstream"));
        args.extend(["--", remote, &refspec]);
        let output = self.contact_remote(&args, prompts)?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        if !output.status.success() && SOMEONE_PUSHED_FIRST.iter().any(|why| said.contains(why)) {
            return Ok(Pushed::Behind);
        }
        require_success(&output).map(|()| Pushed::Done(said))
    }

    /// Puts the commits of the branch that is checked out after the remote's. A conflict leaves it as it was.
    pub fn pull_with_rebase(&self, remote: &str, branch: &str) -> Result<()> {
        if self.branch().as_deref() != Some(branch) {
            refuse!(push_left_branch);
        }
        let theirs = format!("refs/heads/{branch}");
        let pull = ["pull", "--quiet", "--rebase=merges", "--no-autostash", "--", remote, &theirs];
        let output = self.contact_remote(&pull, Prompts::Allowed)?;
        if self.is_rebasing() {
            self.run(&["rebase", "--abort"])?;
            refuse!(push_conflict, remote, branch);
        }
        require_success(&output)
    }

    /// Runs a git command that may need a login, such as a push. Its failure is in the output.
    pub fn contact_remote(&self, args: &[&str], prompts: Prompts) -> Result<Output> {
        // Not `self.command`: hooks would inherit `--literal-pathspecs` and stop matching their patterns.
        let mut command = Command::new("git");
        command.current_dir(&self.root).args(args).stdin(Stdio::null());
        match prompts {
            Prompts::Allowed => command.output().context(|| msg!(git_cannot_run)),
            Prompts::Refused => without_prompts(command.env("GIT_TERMINAL_PROMPT", "0")),
        }
    }
}

fn require_success(output: &Output) -> Result<()> {
    if !output.status.success() {
        refuse!(git_says, output = credentials::blank(&exec::last_words(output)));
    }
    Ok(())
}

/// One that prompts or takes too long is ended, with an error of the kind [`Kind::Timeout`].
pub(super) fn without_prompts(command: &mut Command) -> Result<Output> {
    let program = command.get_program().to_string_lossy().into_owned();
    let problem =
        match exec::run_unattended(command, LONGEST_WAIT).context(|| msg!(push_cannot_run, program))? {
            Unattended::Ended(output) => return Ok(output),
            Unattended::Prompted => msg!(push_prompted, program),
            Unattended::TimedOut => msg!(push_timed_out, program, seconds = LONGEST_WAIT.as_secs()),
        };
    Err(Error::new(problem).of_kind(Kind::Timeout))
}
