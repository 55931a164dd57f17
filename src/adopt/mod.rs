//! What `init` offers to add to a repository: hooks, a CI job, and directions for coding agents.
//!
//! Each offer is planned as edits to the files as they are. One that is in place has none, so taking it
//! twice changes nothing. Nothing here is committed.

mod agent_hook;
mod agents;
mod ci;
mod edit;
mod git_hook;
mod pre_commit;

use serde::Serialize;
use strum::VariantArray;

pub use self::agent_hook::answer_agent_hook;
use self::edit::Edit;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    GitHook,
    PreCommit,
    Github,
    Gitlab,
    AgentsMd,
    ClaudeMd,
    AgentHook,
}

/// What taking an offer did.
#[derive(Clone, Debug, Serialize)]
pub struct Added {
    pub offer: Offer,
    /// From the workspace root, where they are inside it. None if the offer was in place.
    pub files: Vec<String>,
    /// What is left for a person to do.
    pub next: Vec<Message>,
    /// Why the hooks do not run in this clone, and how to make them.
    pub not_running: Option<Message>,
}

impl Offer {
    pub fn label(self) -> Message {
        match self {
            Self::GitHook => msg!(adopt_git_hook),
            Self::PreCommit => msg!(adopt_pre_commit),
            Self::Github => msg!(adopt_github),
            Self::Gitlab => msg!(adopt_gitlab),
            Self::AgentsMd => msg!(adopt_section, file = agents::AGENTS_FILE),
            Self::ClaudeMd => msg!(adopt_section, file = agents::CLAUDE_FILE),
            Self::AgentHook => msg!(adopt_agent_hook),
        }
    }

    pub fn is_in_place(self, workspace: &Workspace) -> bool {
        self.plan(workspace).is_ok_and(|edits| edits.is_empty())
    }

    /// For hooks that are written: the manager that is to run them may not be installed in this clone.
    pub fn not_running(self, workspace: &Workspace) -> Option<Message> {
        let git = workspace.git.as_ref()?;
        // Each script that the framework installs calls this command of it.
        let is_frameworks = |script: &str| script.contains("hook-impl");
        match self {
            Self::GitHook if git_hook::lacks_husky(git) => Some(msg!(adopt_husky_not_installed)),
            Self::PreCommit if !git_hook::all_run(git, is_frameworks) => {
                Some(msg!(adopt_pre_commit_not_installed))
            }
            _ => None,
        }
    }

    pub fn add(self, workspace: &Workspace) -> Result<Added> {
        let edits = self.plan(workspace)?;
        let mut added = Added { offer: self, files: Vec::new(), next: Vec::new(), not_running: None };
        for edit in &edits {
            edit.apply()?;
            added.files.push(edit.shown_path(workspace));
        }
        added.not_running = self.not_running(workspace);
        if !edits.is_empty() {
            added.next = self.next_steps(workspace, &edits);
        }
        Ok(added)
    }

    fn plan(self, workspace: &Workspace) -> Result<Vec<Edit>> {
        let edit = match self {
            Self::GitHook => return git_hook::plan(workspace),
            Self::PreCommit => pre_commit::plan(workspace),
            Self::Github => ci::plan_github(workspace),
            Self::Gitlab => ci::plan_gitlab(workspace),
            Self::AgentsMd => agents::plan_section(workspace, agents::AGENTS_FILE),
            Self::ClaudeMd => agents::plan_section(workspace, agents::CLAUDE_FILE),
            Self::AgentHook => agents::plan_hook(workspace),
        };
        Ok(Vec::from_iter(edit?))
    }

    fn next_steps(self, workspace: &Workspace, edits: &[Edit]) -> Vec<Message> {
        let is_in_git_folder = |edit: &Edit| {
            workspace.git.as_ref().is_some_and(|git| edit.files.root.starts_with(&git.common_dir))
        };
        let share =
            if edits.iter().all(is_in_git_folder) { msg!(adopt_only_here) } else { msg!(adopt_commit) };
        let own = match self {
            Self::PreCommit => Some(msg!(adopt_next_pre_commit)),
            Self::Github | Self::Gitlab => Some(msg!(adopt_next_ci)),
            _ => None,
        };
        [share].into_iter().chain(own).collect()
    }
}

/// For each thing that the repository lacks, the ways to add it that suit the repository.
pub fn suggestions(workspace: &Workspace) -> Vec<Vec<Offer>> {
    let has = |path: &str| workspace.files().exists(path);
    let lacks = |offers: &[Offer]| !offers.iter().any(|offer| offer.is_in_place(workspace));
    let mut suggestions = Vec::new();
    if workspace.git.is_some() && lacks(&[Offer::GitHook, Offer::PreCommit]) {
        suggestions.push(vec![usual_hook(workspace)]);
    }
    if workspace.git.is_some() && lacks(&[Offer::Github, Offer::Gitlab]) {
        suggestions.push(ci::likely_forges(workspace));
    }
    if lacks(&[Offer::AgentsMd, Offer::ClaudeMd]) {
        suggestions.push(vec![usual_section(workspace)]);
    }
    if (has(".claude") || has(agents::CLAUDE_FILE)) && lacks(&[Offer::AgentHook]) {
        suggestions.push(vec![Offer::AgentHook]);
    }
    suggestions
}

/// Why no hook checks the commits of this clone, if none does.
pub fn hooks_missing(workspace: &Workspace) -> Option<Message> {
    let written = [Offer::GitHook, Offer::PreCommit].into_iter().filter(|offer| offer.is_in_place(workspace));
    let obstacles: Option<Vec<Message>> = written.map(|offer| offer.not_running(workspace)).collect();
    let init = crate::message::Command::Init.with("--hook");
    Some(obstacles?.into_iter().next().unwrap_or_else(|| msg!(doctor_no_hooks, init)))
}

/// The pre-commit framework's where the repository uses that, and otherwise git's own.
pub fn usual_hook(workspace: &Workspace) -> Offer {
    if workspace.files().exists(pre_commit::FILE) { Offer::PreCommit } else { Offer::GitHook }
}

/// AGENTS.md, unless the repository has only a CLAUDE.md.
pub fn usual_section(workspace: &Workspace) -> Offer {
    let files = workspace.files();
    let has_only_claude = files.exists(agents::CLAUDE_FILE) && !files.exists(agents::AGENTS_FILE);
    if has_only_claude { Offer::ClaudeMd } else { Offer::AgentsMd }
}
