//! Verdicts that were given in another clone of a shared store, and that git has not brought here yet.

use jiff::Timestamp;
use rusqlite::params;

use super::naming;
use super::plan::Plan;
use crate::corpus::Record;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::receipts::{Event, ReceiptFile};
use crate::store::{Text, Tx, rows};
use crate::workspace::Workspace;

/// Written with the plan, and not after the commit, so that a crash between the two hides nothing.
pub(super) fn announce(workspace: &Workspace, tx: &Tx<'_>, publication: i64, plan: &Plan) -> Result<()> {
    if plan.deciding.is_empty() {
        return Ok(());
    }
    for (path, json) in &plan.receipts {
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
                    receipt.who.label(),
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
pub(super) fn verdict_on(workspace: &Workspace, record: &Record) -> Result<Option<Message>> {
    let sql = "SELECT status, who, at, publication IN (SELECT id FROM publications) FROM verdicts
               WHERE path = ? AND previous IS ? AND clone != ? ORDER BY publication DESC LIMIT 1";
    let head = record.sealing.as_ref().map(|sealing| sealing.head.hash.to_string());
    let own = workspace.own_folder();
    let tell = |row: &rusqlite::Row<'_>| {
        let label = record.label();
        let status = naming::stored_status(&row.get::<_, String>(0)?);
        let who: Message = row.get(1)?;
        let when = naming::moment(row.get::<_, Text<Timestamp>>(2)?.0);
        let is_unfinished: bool = row.get(3)?;
        Ok(if is_unfinished {
            msg!(decide_elsewhere_interrupted, label, status, who, when)
        } else {
            msg!(decide_elsewhere, label, status, who, when)
        })
    };
    Ok(rows(&*workspace.store_to_read()?, sql, params![record.path, head, own.to_string_lossy()], tell)?
        .pop())
}
