//! Going back to a backup, and starting again after damage. Either way the decisions are read back
//! from the receipts, which are their true record.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use crate::corpus::scan;
use crate::disk;
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::ReceiptFile;
use crate::store::{Store, rows};
use crate::workspace::Workspace;

#[derive(Serialize)]
pub struct Replaced {
    /// Where the store that was replaced is kept.
    pub kept: PathBuf,
    /// How many events were rebuilt from receipts.
    pub rebuilt: usize,
    pub summary: Message,
}

/// With no file, the backup goes beside the store.
pub fn back_up(workspace: &Workspace, file: Option<&Path>) -> Result<PathBuf> {
    if !workspace.has_store() {
        refuse!(store_nothing_to_back_up);
    }
    workspace.store()?.back_up(file.map(|file| workspace.launch.folder.join(file)).as_deref())
}

pub fn restore(workspace: &Workspace, file: &Path) -> Result<Replaced> {
    let _lock = workspace.lock()?;
    let file = workspace.launch.folder.join(file);
    let kept = workspace.store()?.restore(&file)?;
    let rebuilt = rebuild(workspace, "store.restored", &kept)?;
    let summary = msg!(store_restored, file, kept);
    Ok(Replaced { kept, rebuilt, summary })
}

/// How closely to look for damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Only whether it opens, which is quick enough to do unasked.
    Glance,
    EveryPage,
}

/// Sets the store aside if it is damaged, and starts a new one.
pub fn repair(workspace: &Workspace, look: Look) -> Result<Option<Replaced>> {
    let is_damaged =
        || workspace.has_store() && Store::is_damaged(&workspace.store_folder(), look == Look::EveryPage);
    if !is_damaged() {
        return Ok(None);
    }
    let _lock = workspace.lock()?;
    // A colleague may have repaired it while we waited.
    if !is_damaged() {
        return Ok(None);
    }
    let kept = Store::set_aside(&workspace.store_folder(), workspace.actor.clone())?;
    let rebuilt = rebuild(workspace, "store.repaired", &kept)?;
    let backup = Store::backups(&workspace.store_folder()).pop();
    let advice = backup.map(|file| {
        msg!(
            store_restore_the_rest,
            restore = Command::Restore.with(shell_words::quote(&file.to_string_lossy()))
        )
    });
    let summary = Message::sentences([msg!(store_repaired, kept, rebuilt), advice.unwrap_or_default()]);
    Ok(Some(Replaced { kept, rebuilt, summary }))
}

/// Logs each receipt that the log lacks, under its own time and author.
fn rebuild(workspace: &Workspace, occasion: &str, kept: &Path) -> Result<usize> {
    let read = |file: scan::File| {
        let bytes = disk::read_within(&workspace.root, &file.path).ok()?;
        let receipt = ReceiptFile::parse(&file.path, &bytes).ok().filter(ReceiptFile::is_intact)?.receipt;
        Some((receipt, serde_json::from_slice::<Value>(&bytes).ok()?))
    };
    let mut receipts: Vec<_> = scan::receipts(workspace)?.into_iter().filter_map(read).collect();
    receipts.sort_by_key(|(receipt, _)| (receipt.when, receipt.sequence));
    workspace.store()?.write(|tx| {
        let sql =
            "SELECT data ->> 'hash' FROM events WHERE kind LIKE 'record.%' AND data ->> 'hash' IS NOT NULL";
        let known: HashSet<String> = rows(tx, sql, [], |row| row.get(0))?.into_iter().collect();
        receipts.retain(|(_, json)| json["hash"].as_str().is_none_or(|hash| !known.contains(hash)));
        tx.log(occasion, "store", None, json!({ "kept": kept, "rebuilt": receipts.len() }))?;
        for (receipt, json) in &receipts {
            let origin = (receipt.when, receipt.who.handle().unwrap_or_default(), receipt.front.as_str());
            tx.log_past(origin, &format!("record.{}", receipt.event), &receipt.path, json)?;
        }
        Ok(receipts.len())
    })
}
