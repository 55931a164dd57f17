//! `gavel sync`.

use super::console::{Console, Exit};
use crate::app::answers;
use crate::error::{Result, refuse};
use crate::message::{Command, msg};
use crate::present;
use crate::sync::{self, Remote};
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace, console: &Console, release: &[String]) -> Result<Exit> {
    let remote = Remote::find(workspace)?;
    if !remote.is_agreed {
        console.note_doc(&present::sync::notice(&remote, &sync::outgoing(workspace)?));
        if !console.confirm(msg!(sync_question)) {
            refuse!(sync_not_agreed, sync = Command::Sync.with("--yes"));
        }
        remote.agree(workspace)?;
    }
    let release: Vec<String> = release.iter().map(|id| id.trim().to_lowercase()).collect();
    let synced = answers::sync(workspace, &remote, &release)?;
    synced.warnings.iter().for_each(|warning| console.warn(warning));
    let exit = console.report(&synced, || present::sync::report(&synced))?;
    match release.iter().find(|id| synced.released.iter().all(|sent| sent.id != **id)) {
        Some(id) => refuse!(sync_not_waiting, id, sync = Command::Sync),
        None => Ok(exit),
    }
}
