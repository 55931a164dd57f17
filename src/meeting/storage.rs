//! Transcripts in the store, and what was kept of each.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use rusqlite::params;

use super::item::Item;
use super::transcript::{Transcript, Utterance};
use crate::desk::comparable;
use crate::error::{Error, Result};
use crate::llm::Keys;
use crate::message::msg;
use crate::store::{Json, NodeId, Store, Subject, Text, Tx, rows};
use crate::workspace::Workspace;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub id: String,
    pub title: String,
    pub saved_at: Timestamp,
}

/// Where a node came up. Only this store knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The meeting's.
    pub title: String,
    pub said: Utterance,
}

/// People paste keys into a meeting's chat.
pub(super) fn blanked(workspace: &Workspace, mut transcript: Transcript) -> Transcript {
    let keys = Keys::of(workspace.user.models.values());
    // As one text, because a private key takes several lines and the search is slow to start.
    let lines: Vec<&str> = transcript.utterances.iter().map(|said| said.text.as_str()).collect();
    let whole = lines.join("\n");
    let clean = keys.redact(&whole);
    if clean != whole {
        let kept: HashSet<&str> = clean.lines().collect();
        for said in transcript.utterances.iter_mut().filter(|said| !kept.contains(said.text.as_str())) {
            let alone = keys.redact(&said.text);
            said.text = if alone == said.text { String::new() } else { alone };
        }
        transcript.utterances.retain(|said| !said.text.is_empty());
    }
    transcript
}

/// Stores a transcript in place of any with the same words, since git may ignore one file and not the other.
pub fn save(workspace: &Workspace, transcript: &Transcript) -> Result<()> {
    let transcript = blanked(workspace, transcript.clone());
    workspace.store()?.write(|tx| {
        let values = params![transcript.id(), transcript.title, Json(&transcript), Text(Timestamp::now())];
        tx.execute(
            "INSERT INTO meetings (id, title, transcript, saved_at) VALUES (?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET title = excluded.title, transcript = excluded.transcript",
            values,
        )?;
        Ok(())
    })
}

/// Newest first.
pub fn list(workspace: &Workspace) -> Result<Vec<Saved>> {
    let sql = "SELECT id, title, saved_at FROM meetings ORDER BY rowid DESC";
    rows(&*workspace.store_to_read()?, sql, [], |row| {
        Ok(Saved { id: row.get(0)?, title: row.get(1)?, saved_at: row.get::<_, Text<_>>(2)?.0 })
    })
}

pub fn load(workspace: &Workspace, id: &str) -> Result<Transcript> {
    let sql = "SELECT transcript FROM meetings WHERE id = ?";
    let mut found = rows(&*workspace.store_to_read()?, sql, [id], |row| Ok(row.get::<_, Json<_>>(0)?.0))?;
    found.pop().ok_or_else(|| Error::new(msg!(meeting_missing, id)))
}

pub fn origin(workspace: &Workspace, node: NodeId) -> Result<Option<Origin>> {
    // A node's own item is noted after its options.
    let sql = "SELECT meeting, item FROM meeting_items WHERE subject = ? ORDER BY rowid DESC LIMIT 1";
    let mut kept: Vec<(String, String)> =
        rows(&*workspace.store_to_read()?, sql, [node.to_string()], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let Some((meeting, key)) = kept.pop() else { return Ok(None) };
    let Transcript { title, utterances, .. } = load(workspace, &meeting)?;
    let said = utterances.into_iter().find(|said| comparable(&said.text).contains(&key));
    Ok(said.map(|said| Origin { title, said }))
}

/// What an item is known by, however a person has edited it.
pub(super) fn key_of(item: &Item) -> String {
    comparable(&item.quote)
}

/// What each item was kept as, by its key. That node or record may be gone.
pub(super) fn kept_items(store: &Store, meeting: &str) -> Result<HashMap<String, Subject>> {
    let sql = "SELECT item, subject FROM meeting_items WHERE meeting = ?";
    let kept = rows(store, sql, [meeting], |row| Ok((row.get(0)?, row.get(1)?)))?;
    kept.into_iter().map(|(item, key)| Ok((item, Subject::of_key(store, key)?))).collect()
}

pub(super) fn note_kept(tx: &Tx<'_>, meeting: &str, item: &Item, subject: &Subject) -> Result<()> {
    let values = params![meeting, key_of(item), subject.register(tx)?];
    tx.execute("REPLACE INTO meeting_items (meeting, item, subject) VALUES (?, ?, ?)", values)?;
    Ok(())
}
