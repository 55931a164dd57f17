//! The project's `publish.then` command. The commit is final by then, so a failure only waits for a retry.

use std::process;

use rusqlite::params;
use serde_json::json;

use crate::error::{Context, Error, Result, refuse};
use crate::exec::Variables;
use crate::message::{Command, Message, msg};
use crate::receipts::ReceiptFile;
use crate::store::{Tx, rows};
use crate::workspace::Workspace;
use crate::{disk, exec};

pub(super) struct Waiting {
    receipt: String,
    pub path: String,
    pub problem: Message,
}

pub(super) fn enqueue(workspace: &Workspace, tx: &Tx<'_>, receipt: &str, path: &str) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO deliveries (receipt, root, path, problem) VALUES (?, ?, ?, ?)";
    let problem = msg!(publish_delivery_interrupted);
    tx.execute(sql, params![receipt, workspace.root.to_string_lossy(), path, problem])?;
    Ok(())
}

/// The deliveries that are owed for receipts on this branch, oldest first.
pub(super) fn waiting(workspace: &Workspace) -> Result<Vec<Waiting>> {
    let sql = "SELECT receipt, path, problem FROM deliveries WHERE root = ? ORDER BY rowid";
    let read = |row: &rusqlite::Row<'_>| {
        Ok(Waiting { receipt: row.get(0)?, path: row.get(1)?, problem: row.get(2)? })
    };
    let mut waiting = rows(&*workspace.store_to_read()?, sql, [workspace.root.to_string_lossy()], read)?;
    waiting.retain(|each| workspace.root.join(&each.receipt).exists());
    Ok(waiting)
}

/// Runs the command for each waiting receipt of one record, or of all. Gives how many went.
pub fn deliver(workspace: &Workspace, only: Option<&str>) -> Result<usize> {
    let waiting: Vec<_> =
        waiting(workspace)?.into_iter().filter(|each| only.is_none_or(|path| each.path == path)).collect();
    for each in &waiting {
        let outcome = send(workspace, &each.receipt);
        workspace.store()?.write(|tx| {
            let problem = outcome.as_ref().err();
            match problem {
                None => tx.execute("DELETE FROM deliveries WHERE receipt = ?", [&each.receipt])?,
                Some(error) => tx.execute(
                    "UPDATE deliveries SET problem = ? WHERE receipt = ?",
                    params![error.to_message(), each.receipt],
                )?,
            };
            tx.log(
                if outcome.is_ok() { "record.delivered" } else { "record.not-delivered" },
                &each.path,
                tx.latest_event(&each.path)?,
                json!({ "receipt": each.receipt, "problem": problem.map(Error::without_remedy) }),
            )
        })?;
        if let Err(error) = outcome {
            refuse!(publish_not_delivered, path = each.path, error, deliver = Command::Deliver);
        }
    }
    Ok(waiting.len())
}

fn send(workspace: &Workspace, receipt: &str) -> Result<()> {
    // With the command gone from the settings, nothing is owed any more.
    let Some(script) = &workspace.project.publish.then else { return Ok(()) };
    if !workspace.trust().is_granted() {
        refuse!(publish_delivery_untrusted, trust = Command::Trust);
    }
    let bytes = disk::read(&disk::inside(&workspace.root, receipt)?)
        .context(|| msg!(disk_cannot_read, path = receipt))?;
    let file = ReceiptFile::parse(receipt, &bytes)?;
    let mut command = process::Command::new("sh");
    command.args(["-c", script]).current_dir(&workspace.root);
    let allowed = workspace.allowed_variables().for_publish();
    command.env_clear().envs(Variables::basic().with(&allowed).values());
    // The record's words reach the command as data, never as part of the script.
    command
        .env("GAVEL_RECEIPT", receipt)
        .env("GAVEL_RECORD", &file.receipt.path)
        .env("GAVEL_EVENT", file.receipt.event.to_string());
    command.env("GAVEL_IDEMPOTENCY_KEY", hex::encode(file.hash.bytes()));
    command.envs(workspace.git.as_ref().and_then(|git| git.branch()).map(|branch| ("GAVEL_BRANCH", branch)));
    let output = exec::feed(&mut command, &bytes).context(|| msg!(publish_delivery_cannot_run))?;
    if !output.status.success() {
        refuse!(publish_delivery_failed, output = exec::blank_values(&allowed, &exec::last_words(&output)));
    }
    Ok(())
}
