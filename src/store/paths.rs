//! The rows that are kept by a record's path.

use super::Tx;
use crate::error::Result;

/// Keeps a record's origin, reviews, drafts and failed confirmation with it when its file is renamed.
pub fn follow_rename(tx: &Tx<'_>, from: &str, to: &str) -> Result<()> {
    for statement in [
        "UPDATE OR REPLACE origins SET path = ?2 WHERE path = ?1",
        "UPDATE OR REPLACE disobeyed SET path = ?2 WHERE path = ?1",
        "UPDATE reviews SET path = ?2 WHERE path = ?1",
        "UPDATE relays SET path = ?2, baton = json_set(baton, '$.path', ?2) WHERE path = ?1",
    ] {
        tx.execute(statement, [from, to])?;
    }
    Ok(())
}
