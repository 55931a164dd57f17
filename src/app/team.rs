//! What a start, and a team, need of several features at once.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::decide::{self, Published};
use crate::error::Result;
use crate::message::{Command, Message, msg};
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

/// Mends what a crash left. Says what was done, and why the store will look empty if it will.
pub fn recover(workspace: &Workspace) -> Result<Vec<Message>> {
    let mut notes = Vec::new();
    // The workspace itself warns of a shared store that is out of reach.
    if !workspace.is_pointed() || workspace.has_store() {
        notes.extend(access::unreadable_store(workspace));
    }
    // A damaged store shows itself by failing, so a sound one is opened only once.
    let recovered = decide::recover(workspace).or_else(|error| {
        notes.push(upkeep::repair(workspace, Look::Glance)?.ok_or(error)?.summary);
        decide::recover(workspace)
    })?;
    notes.extend(recovered);
    Ok(notes)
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
    let had_own = workspace.has_store() && !workspace.is_pointed();
    let workspace = workspace.reopen()?;
    let mut said = Vec::new();
    if pointed.is_some() {
        said.push(msg!(team_uses_store, folder = workspace.store_folder()));
    }
    if let Some(group) = group {
        access::open_to(&workspace, &group)?;
        said.push(if workspace.is_pointed() {
            msg!(team_store_is_open, group = group.name)
        } else {
            msg!(team_checkout_is_open, group = group.name)
        });
    }
    // Whoever founded the store has sealed the old records. Doing so again would fork their chains.
    let mut published = if pointed == Some(Pointed::Joined) {
        let mut warnings = Vec::new();
        if had_own && workspace.is_pointed() {
            let back = Command::InitStore.with(workspace.own_folder().display());
            warnings.push(msg!(team_own_store_stays, back));
        }
        Published { warnings, ..Published::nothing(Message::default()) }
    } else {
        decide::adopt(&workspace)?
    };
    said.push(published.summary);
    published.summary = Message::sentences(said);
    Ok(published)
}
