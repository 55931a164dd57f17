//! Exchanges nodes, advice, discussions and comments with other clones, through a ref on the git remote.
//!
//! Each feature turns its things into named fields. What travels is a change: new values for some fields
//! of one thing, with the changes that they replace. `merge` says what any set of changes comes to,
//! `reconcile` applies that to the store, and `exchange` talks to git. `docs/formats.md` has the format.

mod change;
mod comment;
mod exchange;
mod kind;
mod merge;
mod pushed;
mod reconcile;
mod storage;

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use self::exchange::Exchange;
pub use self::kind::Kind;
pub use self::pushed::Lack;
use self::pushed::{Awaited, PushedFiles};
use crate::desk::{self, NodeId};
use crate::disk;
use crate::error::{Context, Error, Result, refuse};
use crate::git::{BatchRemote, Git, Prompts};
use crate::llm::Keys;
use crate::message::{Message, msg};
use crate::store::Front;
use crate::workspace::Workspace;

/// Holds the address that this user has agreed to sync with. The store does not, since others write to it.
const AGREEMENT: &str = "sync-remote";

/// Where a sync would go.
#[derive(Clone, Debug)]
pub struct Remote {
    pub name: String,
    /// Without any password.
    pub address: String,
    pub is_agreed: bool,
    /// The address under which this user's work travels.
    pub email: String,
}

/// What a first sync with a remote would send.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub nodes: usize,
    pub advice: usize,
    pub discussions: usize,
    pub comments: usize,
    /// Those that stay.
    pub private_nodes: usize,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Synced {
    pub remote: String,
    /// Both count changes.
    pub sent: usize,
    pub received: usize,
    /// The kind and uid of each thing that the received changes are about.
    #[serde(skip)]
    pub news: BTreeSet<(Kind, String)>,
    /// The nodes that have more than one version of a text.
    pub unsettled: Vec<NodeId>,
    /// The nodes that were closed because their record is accepted.
    pub closed: Vec<NodeId>,
    pub waiting: Vec<Waiting>,
    /// The paths that anything in `waiting` waits for.
    pub awaited: BTreeSet<String>,
    /// What would have waited, and was sent because the person said so.
    pub released: Vec<Waiting>,
    pub warnings: Vec<Message>,
}

/// Advice, a discussion or a thread of comments that stays here until some files are pushed.
#[derive(Clone, Debug, Serialize)]
pub struct Waiting {
    /// The run's id, or the thread's.
    pub id: String,
    pub kind: Kind,
    pub awaited: Awaited,
}

impl Remote {
    /// It contacts nothing.
    pub fn find(workspace: &Workspace) -> Result<Self> {
        let git = git(workspace)?;
        let Some(name) = git.sync_remote() else { refuse!(sync_no_remote) };
        let identity = git.identity().filter(|(_, email)| email.contains('@'));
        let Some((_, email)) = identity else { refuse!(sync_no_identity) };
        let address = git.push_address(&name)?;
        let agreed = disk::read_text_if_present(&workspace.state_file(AGREEMENT))?;
        Ok(Self { is_agreed: agreed.as_ref() == Some(&address), name, address, email: email.to_lowercase() })
    }

    /// Notes that this user has read what will leave the machine, and wants that.
    pub fn agree(&self, workspace: &Workspace) -> Result<()> {
        disk::create_private_folder(&workspace.state_file(""))?;
        disk::write_private(&workspace.state_file(AGREEMENT), self.address.as_bytes())
    }
}

fn git(workspace: &Workspace) -> Result<&Git> {
    workspace.git.as_ref().ok_or_else(|| Error::new(msg!(sync_needs_git)))
}

pub fn outgoing(workspace: &Workspace) -> Result<Outgoing> {
    let store = workspace.store_to_read()?;
    let things = storage::all_that_may_travel(&store)?;
    let count = |wanted: Kind| things.iter().filter(|kind| **kind == wanted).count();
    Ok(Outgoing {
        nodes: count(Kind::Node),
        advice: count(Kind::Advice),
        discussions: count(Kind::Discussion),
        comments: count(Kind::Comment),
        private_nodes: desk::private_nodes(&store)?.len(),
    })
}

/// How many things have changed here since the last sync. It is 0 for a store that has never synced.
pub fn unsynced(workspace: &Workspace) -> Result<usize> {
    let store = workspace.store_to_read()?;
    if storage::has_synced(&store)? { storage::count_unsynced(&store) } else { Ok(0) }
}

/// The caller has this user's agreement. `release` has the ids of what is to be sent although it would wait.
pub fn sync(workspace: &Workspace, remote: &Remote, release: &[String]) -> Result<Synced> {
    let store = workspace.store()?;
    let path = store.folder().join("sync.lock");
    let task = || msg!(sync_cannot_lock, path);
    let lock = disk::open_lock(&path).context(task)?;
    lock.lock().context(task)?;

    let may_prompt = workspace.launch.front == Front::Cli && workspace.launch.has_terminal;
    let prompts = if may_prompt { Prompts::Allowed } else { Prompts::Refused };
    let exchange = Exchange {
        remote: BatchRemote { git: git(workspace)?, name: remote.name.clone(), prompts },
        store: &store,
        email: &remote.email,
        keys: Keys::of(workspace.user.models.values()),
        pushed: PushedFiles::new(workspace, git(workspace)?, &remote.name),
        release,
        synced: Synced { remote: remote.name.clone(), ..Synced::default() },
    };
    let mut synced = exchange.run()?;
    if synced.sent + synced.received > 0 {
        // An open workbench reads the desk again after any event of a node, and so learns the short ids.
        let counts = serde_json::json!({ "sent": synced.sent, "received": synced.received });
        store.write(|tx| tx.log("node.synced", "store", None, counts))?;
    }
    let mut said = HashSet::new();
    synced.warnings.retain(|warning| said.insert(warning.clone()));
    synced.awaited = synced.waiting.iter().flat_map(|each| each.awaited.keys().cloned()).collect();
    synced.unsettled = desk::unsettled_nodes(&store)?;
    Ok(synced)
}
