//! Verdicts that were given in another clone of a shared store, and that git has not brought here yet.

use jiff::Timestamp;
use rusqlite::params;

use super::plan::Plan;
use crate::corpus::Record;
use crate::error::Result;
use crate::receipts::{Event, ReceiptFile};
use crate::store::{Text, Tx, rows};
use crate::workspace::Workspace;

/// Written with the plan, and not after the commit, so that a crash between the two hides nothing.
pub(super) fn announce(workspace: &Workspace, tx: &Tx<'_>, publication: i64, plan: &Plan) -> Result<()> {
    for (path, json) in plan.receipts.iter().filter(|_| !plan.deciding.is_empty()) {
        let receipt = ReceiptFile::parse(path, json.as_bytes())?.receipt;
        if receipt.event.is_decision() && receipt.event != Event::Imported {
            tx.execute(
                "INSERT INTO verdicts (publication, clone, path, previous, status, who, at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    publication,
                    workspace.own_folder().to_string_lossy(),
                    receipt.path,
                    receipt.previous.map(|hash| hash.to_string()),
                    receipt.status,
                    tx.actor.login,
                    Text(receipt.when),
                ],
            )?;
        }
    }
    Ok(())
}

pub(super) fn withdraw(tx: &Tx<'_>, publication: i64) -> Result<()> {
    Ok(tx.execute("DELETE FROM verdicts WHERE publication = ?", [publication]).map(drop)?)
}

/// Who has decided on the record as it stands here, in a sentence.
pub(super) fn verdict_on(workspace: &Workspace, record: &Record) -> Result<Option<String>> {
    let sql = "SELECT status, who, at, publication IN (SELECT id FROM publications) FROM verdicts
               WHERE path = ? AND previous IS ? AND clone != ? ORDER BY publication DESC LIMIT 1";
    let head = record.sealing.as_ref().map(|sealing| sealing.head.hash.to_string());
    let own = workspace.own_folder();
    let tell = |row: &rusqlite::Row<'_>| {
        let (status, who, Text::<Timestamp>(at)): (String, String, _) =
            (row.get(0)?, row.get(1)?, row.get(2)?);
        let (label, at) = (record.label(), at.strftime("%F at %R UTC"));
        Ok(match row.get(3)? {
            true => format!(
                "{label} may have been {status} by {who} in another clone: their gavel was interrupted on {at}, and settles it when it next starts."
            ),
            false => format!("{label} was already {status} by {who} on {at}, in another clone."),
        })
    };
    Ok(rows(&*workspace.store_to_read()?, sql, params![record.path, head, own.to_string_lossy()], tell)?
        .pop())
}
