//! Where a proposal or an acceptance goes: a new branch, a push, a pull request.
//!
//! The commit is made first and stands whatever becomes of the push.

use serde::Serialize;

use crate::adr::Status;
use crate::config::PublishMode;
use crate::corpus::{Corpus, Record};
use crate::decide::{self, Published};
use crate::error::{Error, Result, refuse};
use crate::git::{Forge, Git, Prompts, Pushed, link_from_server};
use crate::message::{Message, msg};
use crate::text;
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Commit,
    Push,
    PullRequest,
}

/// By default, a commit where the settings put it, and no more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub starts_branch: bool,
    pub reach: Reach,
}

#[derive(Clone)]
pub struct Offer {
    pub route: Route,
    pub label: Message,
}

/// What is still to be done once the commit exists.
#[derive(Clone)]
pub struct Outgoing {
    pub remote: String,
    pub branch: String,
    /// The record's.
    pub path: String,
    request: Option<Request>,
}

#[derive(Clone)]
struct Request {
    title: String,
    path: String,
}

#[derive(Serialize)]
pub struct Sent {
    pub remote: String,
    pub branch: String,
    /// The page of the pull request that is open.
    pub pull_request: Option<String>,
    /// Otherwise, the page on which to open one.
    pub link: Option<String>,
    #[serde(skip)]
    pub summary: Message,
    /// Why `gh` or `glab` did not open it.
    #[serde(skip)]
    pub problem: Option<Message>,
}

impl Route {
    /// The workspace with the setting that starts a branch, if this route needs one.
    fn applied_to(self, workspace: &Workspace, git: &Git) -> Workspace {
        let mut routed = workspace.clone();
        if self.starts_branch || (self.reach == Reach::PullRequest && git.is_on_default_branch()) {
            routed.project.publish.mode = PublishMode::Branch;
        }
        routed
    }
}

/// The routes that differ from one another here, the default first. None where nothing could be pushed.
pub fn offers(workspace: &Workspace, path: &str) -> Result<Vec<Offer>> {
    let Some(git) = decide::committing(workspace) else { return Ok(Vec::new()) };
    let Some(remote) = git.push_remote() else { return Ok(Vec::new()) };
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    let mut offers: Vec<Offer> = Vec::new();
    for (starts_branch, reach) in [
        (false, Reach::Commit),
        (false, Reach::PullRequest),
        (false, Reach::Push),
        (true, Reach::PullRequest),
        (true, Reach::Push),
        (true, Reach::Commit),
    ] {
        let route = Route { starts_branch, reach };
        let branch = match decide::new_branch(&route.applied_to(workspace, git), git, Some(record)) {
            Some(branch) => msg!(push_new_branch, branch),
            None => Message::verbatim(git.branch().unwrap_or_default()),
        };
        let label = match reach {
            Reach::Commit => msg!(push_route_commit, branch),
            Reach::Push => msg!(push_route_push, branch, remote),
            Reach::PullRequest => msg!(push_route_request, branch),
        };
        if offers.iter().all(|offer| offer.label != label) {
            offers.push(Offer { route, label });
        }
    }
    Ok(offers)
}

/// Makes the commit where the route says. A route that cannot be followed is refused before that.
pub fn commit(
    workspace: &Workspace,
    route: Route,
    publish: impl FnOnce(&Workspace) -> Result<Published>,
) -> Result<(Published, Option<Outgoing>)> {
    if route == Route::default() {
        return Ok((publish(workspace)?, None));
    }
    let Some(git) = decide::committing(workspace) else { refuse!(push_no_commits) };
    let routed = route.applied_to(workspace, git);
    if route.reach == Reach::Commit {
        return Ok((publish(&routed)?, None));
    }
    let Some(remote) = git.push_remote() else { refuse!(push_no_remote) };
    let mut published = publish(&routed)?;
    // A hook may have switched branches.
    let is_astray = routed.project.publish.mode == PublishMode::Branch && git.is_on_default_branch();
    let Some(branch) = git.branch().filter(|_| !is_astray) else {
        published.warnings.push(msg!(push_left_branch));
        return Ok((published, None));
    };
    let request = (route.reach == Reach::PullRequest).then(|| Request::of(workspace, &published.path));
    let path = published.path.clone();
    Ok((published, Some(Outgoing { remote, branch, path, request })))
}

/// Like [`commit`]. A record that is committed as Proposed already goes the rest of the route.
pub fn propose(workspace: &Workspace, path: &str, route: Route) -> Result<(Published, Option<Outgoing>)> {
    commit(workspace, route, |routed| {
        let Some(git) = routed.git.as_ref().filter(|_| route != Route::default()) else {
            return decide::propose(routed, path);
        };
        let corpus = Corpus::load(routed)?;
        let record = corpus.at(path)?;
        if !is_proposed(git, record)? {
            return decide::propose(routed, path);
        }
        let _lock = routed.lock()?;
        if let Some(branch) = decide::new_branch(routed, git, Some(record)) {
            git.start_branch(&branch)?;
        }
        let summary =
            msg!(push_already_proposed, label = record.label(), branch = git.branch().unwrap_or_default());
        Ok(Published { path: path.to_owned(), ..Published::nothing(summary) })
    })
}

fn is_proposed(git: &Git, record: &Record) -> Result<bool> {
    let is_waiting = matches!(record.status, Status::Proposed | Status::AwaitingSecondReview);
    let is_tracked = git.staged(&[&record.path])?.contains_key(&record.path);
    Ok(is_waiting && is_tracked && !git.is_rebasing() && !git.is_uncommitted(&record.path)?)
}

impl Request {
    fn of(workspace: &Workspace, path: &str) -> Self {
        let title_in = |corpus: Corpus| {
            let record = corpus.at(path).ok()?;
            Some(format!("{}: {}", record.name().citation(), record.facts.title))
        };
        let title = Corpus::load(workspace).ok().and_then(title_in).unwrap_or_else(|| path.to_owned());
        Self { title: text::one_line(&text::inert(&title)), path: path.to_owned() }
    }
}

impl Outgoing {
    pub fn send(&self, workspace: &Workspace, prompts: Prompts) -> Result<Pushed<Sent>> {
        let Self { remote, branch, request, .. } = self;
        let Some(git) = &workspace.git else { refuse!(push_no_commits) };
        let pushed = git.push_branch(remote, branch, prompts).map_err(|cause| {
            let command = shell_words::join(["git", "push", "--set-upstream", remote, branch]);
            Error::new(msg!(push_failed, remote, branch, command, cause)).of_kind(cause.kind())
        })?;
        let Pushed::Done(said) = pushed else { return Ok(Pushed::Behind) };
        let mut sent = Sent {
            remote: remote.clone(),
            branch: branch.clone(),
            pull_request: None,
            link: None,
            summary: msg!(push_done, remote, branch),
            problem: None,
        };
        if let Some(request) = request {
            let outcome = sent.open(git, request, &said);
            sent.summary = Message::lines([&sent.summary, &outcome]);
        }
        Ok(Pushed::Done(sent))
    }

    /// What to tell the person where somebody else has pushed first.
    pub fn behind(&self) -> Message {
        let Self { remote, branch, .. } = self;
        let pull = shell_words::join(["git", "pull", "--rebase", remote, branch]);
        let push = shell_words::join(["git", "push", remote, branch]);
        msg!(push_behind, remote, branch, pull, push)
    }

    /// Takes in what somebody else has pushed first, and sends again. git may ask for a password.
    pub fn pull_and_send(&self, workspace: &Workspace) -> Result<Pushed<Sent>> {
        let Some(git) = &workspace.git else { refuse!(push_no_commits) };
        git.pull_with_rebase(&self.remote, &self.branch)?;
        self.send(workspace, Prompts::Allowed)
    }
}

impl Sent {
    /// Opens the pull request, or finds the link for that, and says which. `said` is the server's answer to the push.
    fn open(&mut self, git: &Git, request: &Request, said: &str) -> Message {
        let offered = link_from_server(said);
        let forge = git.forge().or_else(|| Forge::of_link(offered?));
        if let Some(forge) = &forge {
            if let Some(url) = forge.request_named_in(offered.unwrap_or_default()) {
                return msg!(push_request_updated, url = self.pull_request.insert(url).as_str());
            }
            if forge.has_program() {
                let body = forge.file_url(&self.branch, &request.path);
                match forge.open_request(git, &self.branch, &request.title, &body) {
                    Ok(opened) => {
                        let url = self.pull_request.insert(opened.url).as_str();
                        return if opened.is_new {
                            msg!(push_request_opened, url)
                        } else {
                            msg!(push_request_updated, url)
                        };
                    }
                    Err(error) => self.problem = Some(error.to_message()),
                }
            }
        }
        self.link = forge.map(|forge| forge.new_request_url(&self.branch)).or(offered.map(str::to_owned));
        match &self.link {
            Some(url) => msg!(push_request_link, url),
            None => msg!(push_request_by_hand, remote = self.remote),
        }
    }
}
