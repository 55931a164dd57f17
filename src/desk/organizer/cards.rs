//! Proposals as cards, which wait in the store until a person applies or dismisses them.
//!
//! A card goes stale, and cannot be applied, once its nodes or the links that it would add to have changed.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde_json::json;

use super::report::Proposal;
use crate::desk::node::Node;
use crate::desk::storage;
use crate::desk::tree::Desk;
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::runs::RunId;
use crate::store::{Json, Text, Tx, id_type, rows};
use crate::workspace::Workspace;

id_type!(CardId, "p", store_not_a_proposal_id);

#[derive(Clone, Debug, Serialize)]
pub struct Card {
    pub id: CardId,
    /// The run that last proposed it.
    pub run: RunId,
    pub state: CardState,
    pub proposal: Proposal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CardState {
    Open,
    /// Open, but its nodes have changed since. This is worked out at each look, and never stored.
    Stale,
    Applied,
    Dismissed,
    /// A later run found it stale, or proposed the same in other words.
    Expired,
}

impl CardState {
    pub fn label(self) -> Message {
        match self {
            Self::Open => msg!(organizer_state_open),
            Self::Stale => msg!(organizer_state_stale),
            Self::Applied => msg!(organizer_state_applied),
            Self::Dismissed => msg!(organizer_state_dismissed),
            Self::Expired => msg!(organizer_state_expired),
        }
    }
}

impl Card {
    /// Why it cannot be applied, unless it is open.
    pub fn obstacle(&self) -> Option<Message> {
        let id = self.id;
        Some(match self.state {
            CardState::Open => return None,
            CardState::Stale => msg!(organizer_is_stale, id, organize = Command::Organize),
            CardState::Applied => msg!(organizer_is_applied, id, undo = Command::NodeUndo),
            CardState::Dismissed => msg!(organizer_is_dismissed, id, set = Command::NodeSet),
            CardState::Expired => msg!(organizer_is_expired, id, list = Command::OrganizeList),
        })
    }
}

/// The cards that wait for a person, open or stale, oldest first.
pub fn cards(workspace: &Workspace, desk: &Desk) -> Result<Vec<Card>> {
    select(&*workspace.store_to_read()?, desk, "state = ?", Text(CardState::Open))
}

pub fn card(workspace: &Workspace, desk: &Desk, id: CardId) -> Result<Card> {
    find(&*workspace.store_to_read()?, desk, id)
}

/// Applies a card, or the person's `edited` form of it, as one change that can be undone. It gives
/// the nodes that were added or changed.
pub fn apply(workspace: &Workspace, id: CardId, edited: Option<&Proposal>) -> Result<Vec<Node>> {
    workspace.store()?.write(|tx| {
        let desk = storage::read(tx, &workspace.assets)?;
        let card = find(tx, &desk, id)?;
        if let Some(obstacle) = card.obstacle() {
            return Err(Error::new(obstacle));
        }
        let proposal = edited.unwrap_or(&card.proposal);
        let steps = proposal.steps(&desk, &tx.actor.login)?;
        let change = storage::record(tx, &msg!(desk_action_apply, id), &steps)?;
        let applied = params![Text(CardState::Applied), change, id];
        tx.execute("UPDATE proposals SET state = ?, change = ? WHERE id = ?", applied)?;
        let data = json!({ "proposal": proposal, "edited": *proposal != card.proposal });
        tx.log("proposal.applied", id, tx.latest_event(card.run)?, data)?;
        Ok(steps.into_iter().filter_map(|step| step.after).collect())
    })
}

/// Puts cards away. The same is not proposed again until its nodes change.
pub fn dismiss(workspace: &Workspace, ids: &[CardId]) -> Result<Vec<Card>> {
    workspace.store()?.write(|tx| {
        let desk = storage::read(tx, &workspace.assets)?;
        let dismiss = |&id: &CardId| {
            let card = find(tx, &desk, id)?;
            if card.state == CardState::Applied {
                refuse!(organizer_is_applied, id, undo = Command::NodeUndo);
            }
            set_state(tx, id, CardState::Dismissed)?;
            tx.log("proposal.dismissed", id, tx.latest_event(card.run)?, &card.proposal)?;
            Ok(Card { state: CardState::Dismissed, ..card })
        };
        ids.iter().map(dismiss).collect()
    })
}

/// Whether a proposal about the `seen` desk is neither in place nor answered before.
pub(super) fn is_new(connection: &Connection, proposal: &Proposal, seen: &Desk) -> Result<bool> {
    let mut answered = connection.prepare_cached(
        "SELECT 1 FROM proposals WHERE fingerprint = ? AND state IN ('dismissed', 'applied')",
    )?;
    Ok(!proposal.is_in_place(seen) && !answered.exists([proposal.fingerprint(seen)])?)
}

/// Stores a run's proposals, and gives its cards. One that is waiting already keeps its id, unless
/// it is now worded otherwise: an id must never come to mean something that its reader did not see.
pub(super) fn store(
    tx: &Tx<'_>,
    run: RunId,
    proposals: &[Proposal],
    seen: &Desk,
    now: &Desk,
) -> Result<Vec<Card>> {
    for card in select(tx, now, "state = ?", Text(CardState::Open))? {
        let is_covered = |id| seen.get(id).is_some() || now.get(id).is_none_or(|node| !node.status.is_open());
        if card.state == CardState::Stale && card.proposal.nodes().into_iter().all(is_covered) {
            set_state(tx, card.id, CardState::Expired)?;
        }
    }
    let mut fingerprints = HashSet::new();
    for proposal in proposals {
        let fingerprint = proposal.fingerprint(seen);
        if !fingerprints.insert(fingerprint.clone()) || !is_new(tx, proposal, seen)? {
            continue;
        }
        let waiting: Option<(CardId, Json<Proposal>)> = tx
            .prepare_cached("SELECT id, body FROM proposals WHERE fingerprint = ? AND state = 'open'")?
            .query_row([&fingerprint], |row| Ok((row.get(0)?, row.get(1)?)))
            .optional()?;
        match waiting {
            Some((id, Json(same))) if same == *proposal => {
                tx.prepare_cached("UPDATE proposals SET run = ? WHERE id = ?")?.execute(params![run, id])?;
            }
            _ => {
                if let Some((id, _)) = waiting {
                    set_state(tx, id, CardState::Expired)?;
                }
                tx.prepare_cached(
                    "INSERT INTO proposals (run, fingerprint, body, state) VALUES (?, ?, ?, 'open')",
                )?
                .execute(params![run, fingerprint, Json(proposal)])?;
            }
        }
    }
    select(tx, now, "state = 'open' AND run = ?", run)
}

fn set_state(tx: &Tx<'_>, id: CardId, state: CardState) -> Result<()> {
    tx.prepare_cached("UPDATE proposals SET state = ? WHERE id = ?")?.execute(params![Text(state), id])?;
    Ok(())
}

fn find(connection: &Connection, desk: &Desk, id: CardId) -> Result<Card> {
    select(connection, desk, "id = ?", id)?
        .pop()
        .ok_or_else(|| Error::new(msg!(organizer_no_proposal, id, list = Command::OrganizeList)))
}

fn select(
    connection: &Connection,
    desk: &Desk,
    condition: &str,
    value: impl rusqlite::ToSql,
) -> Result<Vec<Card>> {
    let query =
        format!("SELECT id, run, state, body, fingerprint FROM proposals WHERE {condition} ORDER BY id");
    rows(connection, &query, [value], |row| {
        let (Text(state), Json::<Proposal>(proposal)) = (row.get(2)?, row.get(3)?);
        let is_stale = state == CardState::Open && proposal.fingerprint(desk) != row.get::<_, String>(4)?;
        Ok(Card {
            id: row.get(0)?,
            run: row.get(1)?,
            state: if is_stale { CardState::Stale } else { state },
            proposal,
        })
    })
}
