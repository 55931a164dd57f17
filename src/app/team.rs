//! What a start, and a team, need of several features at once.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::decide::{self, Published};
use crate::error::Result;
use crate::message::Message;
use crate::runs::{self, Summary};
use crate::sharing::access::{self, Pointed};
use crate::sharing::presence::{self, Colleague};
use crate::sharing::upkeep::{self, Look};
use crate::workspace::Workspace;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Team {
    pub people: Vec<Colleague>,
    pub runs: Vec<Summary>,
}

pub fn look(workspace: &Workspace) -> Result<Team> {
    Ok(Team { people: presence::here(workspace), runs: runs::running(workspace)? })
}

/// Mends what a crash left, and says what was done.
pub fn recover(workspace: &Workspace) -> Result<Vec<Message>> {
    // A damaged store shows itself by failing, so a sound one is opened only once.
    decide::recover(workspace).or_else(|error| {
        let repaired = upkeep::repair(workspace, Look::Glance)?.ok_or(error)?;
        Ok([repaired.summary.into()].into_iter().chain(decide::recover(workspace)?).collect()) // TRANSITIONAL
    })
}

/// Sets gavel up here: with its store in `store`, and open to `group`, where those are given.
pub fn set_up(workspace: &Workspace, store: Option<&Path>, group: Option<&str>) -> Result<Published> {
    let group = group.map(access::group_named).transpose()?;
    let outside = store.map(|store| workspace.launch.folder.join(store)).or(workspace.pointed_at.clone());
    let is_own = |folder: &PathBuf| folder.canonicalize().is_ok_and(|real| real == workspace.own_folder());
    if let Some(folder) = outside.filter(|folder| group.is_some() && !is_own(folder)) {
        access::require_only_the_store(&folder)?;
    }
    let pointed = store.map(|store| access::point_at(workspace, store)).transpose()?;
    let (had_own, workspace) = (workspace.has_store() && !workspace.is_pointed(), workspace.reopen()?);
    let mut said = Vec::from_iter(
        pointed.map(|_| format!("This clone uses the store in {}.", workspace.store_folder().display())),
    );
    if let Some(group) = group {
        access::open_to(&workspace, &group)?;
        let what = if workspace.is_pointed() { "The store" } else { "This checkout" };
        said.push(format!("{what} is open to the group {}.", group.name));
    }
    // Whoever founded the store has sealed the old records. Doing so again would fork their chains.
    let mut published = if pointed == Some(Pointed::Joined) {
        let own = workspace.own_folder();
        let left = (had_own && workspace.is_pointed()).then(|| {
            format!(
                "Your own nodes and runs stay behind. \"gavel init --store {}\" goes back to them.",
                own.display()
            )
        });
        Published {
            warnings: Vec::from_iter(left.map(Message::verbatim)),
            ..Published::nothing(Message::default())
        } // TRANSITIONAL
    } else {
        decide::adopt(&workspace)?
    };
    published.summary = Message::sentences([Message::sentences(said), published.summary]);
    Ok(published)
}
