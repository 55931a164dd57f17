//! Exceptions to the choice of template. Each is answered for, logged, and lapses by itself.
//!
//! Of two that cover a run, the newer applies. The reviewer is recorded as typed, and is not asked.

use jiff::civil::{Date, DateTime, Time};
use jiff::{Span, Timestamp, ZonedDateTime};
use rusqlite::{Connection, Row, params};
use serde::Serialize;

use super::rating::Step;
use super::task::{Task, Topic};
use super::template::Template;
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::store::{Subject, Text, id_type, rows};
use crate::text;
use crate::workspace::Workspace;

id_type!(OverrideId, "o", store_not_an_override_id);

const EVERYTHING: &str = "all";

#[derive(Clone, Debug, Serialize)]
pub struct Override {
    pub id: OverrideId,
    pub template: Template,
    pub reason: String,
    /// `all`, a step, a node's id, a record's path, or a sentence.
    pub scope: String,
    /// That of its scope, which for a record is not changed by a move.
    #[serde(skip)]
    topic: Topic,
    pub reviewer: String,
    pub expiry: Timestamp,
    pub who: String,
    pub at: Timestamp,
    /// When a person ended it early.
    pub ended_at: Option<Timestamp>,
    pub in_force: bool,
}

/// An override as a person types it.
pub struct NewOverride {
    pub template: Template,
    pub reason: String,
    pub scope: String,
    pub reviewer: String,
    pub expiry: String,
}

impl Override {
    /// The newest first, lapsed ones too.
    pub fn all(workspace: &Workspace) -> Result<Vec<Self>> {
        let store = workspace.store_to_read()?;
        let stored = rows(&store, "SELECT * FROM overrides ORDER BY id DESC", [], read)?;
        stored.into_iter().map(|each| each.with_present_path(&store)).collect()
    }

    /// The scope is stored as a key if it is a record.
    fn with_present_path(self, store: &Connection) -> Result<Self> {
        match Subject::of_key(store, self.scope.clone())? {
            Subject::Record(scope) => Ok(Self { scope, ..self }),
            _ => Ok(self),
        }
    }

    pub fn in_force(workspace: &Workspace) -> Result<Vec<Self>> {
        Ok(Self::all(workspace)?.into_iter().filter(|each| each.in_force).collect())
    }

    /// `subject` is the node or record that the scope names, if it names one.
    pub fn add(workspace: &Workspace, new: &NewOverride, subject: &Subject) -> Result<Self> {
        let [reason, scope, reviewer] =
            [&new.reason, &new.scope, &new.reviewer].map(|typed| text::one_line(typed));
        if text::perceived_length(&reason) == 0 {
            refuse!(learning_override_no_reason);
        }
        if text::perceived_length(&scope) == 0 {
            refuse!(learning_override_no_scope);
        }
        if text::perceived_length(&reviewer) == 0 {
            refuse!(learning_override_no_reviewer);
        }
        let now = ZonedDateTime::now();
        let expiry = expiry(&new.expiry, &now)?;
        workspace.store()?.write(|tx| {
            let scope = if *subject == Subject::None { scope } else { subject.register(tx)? };
            let added = tx.query_row(
                "INSERT INTO overrides (template, reason, scope, reviewer, expiry, who, at)
                 VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING *",
                params![
                    Text(new.template),
                    reason,
                    scope,
                    reviewer,
                    Text(expiry),
                    tx.actor.login,
                    Text(now.timestamp())
                ],
                read,
            )?;
            let added = added.with_present_path(tx)?;
            tx.log("override.added", added.id, None, &added).map(|_| added)
        })
    }

    pub fn end(workspace: &Workspace, id: OverrideId) -> Result<Self> {
        if !Self::in_force(workspace)?.iter().any(|each| each.id == id) {
            refuse!(learning_override_not_in_force, id, list = Command::Formations);
        }
        workspace.store()?.write(|tx| {
            tx.log("override.ended", id, tx.latest_event(id)?, ())?;
            let sql = "UPDATE overrides SET ended_at = ? WHERE id = ? RETURNING *";
            tx.query_row(sql, params![Text(Timestamp::now()), id], read)?.with_present_path(tx)
        })
    }

    pub(super) fn covers(&self, task: &Task, topic: Topic) -> bool {
        match (text::fold(&self.scope).as_str(), self.step()) {
            (EVERYTHING, _) => true,
            (_, Some(step)) => step.kind() == task.kind,
            _ => [topic, Topic::of_text(&task.title)].contains(&self.topic),
        }
    }

    fn step(&self) -> Option<Step> {
        match text::fold(&self.scope).as_str() {
            "trial" | "trials" => Some(Step::Trial),
            "discuss" | "discussion" | "discussions" => Some(Step::Discuss),
            "draft" | "drafts" | "relay" => Some(Step::Draft),
            _ => None,
        }
    }

    /// What it does, and for how long.
    pub fn summary(&self) -> Message {
        let template = self.template.label();
        let runs = match self.step() {
            Some(step) => msg!(learning_scope_kind, kind = step.kind().label()),
            None if text::fold(&self.scope) == EVERYTHING => msg!(learning_scope_all),
            None => msg!(learning_scope_subject, subject = self.scope),
        };
        let time = text::minute(self.ended_at.unwrap_or(self.expiry));
        if self.in_force {
            msg!(learning_override_until, template, runs, time)
        } else if self.ended_at.is_some() {
            msg!(learning_override_was_ended, template, runs, time)
        } else {
            msg!(learning_override_lapsed, template, runs, time)
        }
    }
}

/// Reads a span from `now`, a moment, or a date, which lasts to its end.
fn expiry(typed: &str, now: &ZonedDateTime) -> Result<Timestamp> {
    let text: String = typed.trim().chars().map(text::narrow).collect();
    let local = |moment: DateTime| now.time_zone().to_timestamp(moment);
    let read = match text.parse::<Span>() {
        Ok(span) => now.checked_add(span).map(|moment| moment.timestamp()),
        Err(_) if !text.contains(':') => {
            text.parse::<Date>().and_then(|day| local(day.to_datetime(Time::MAX)))
        }
        Err(_) => text.parse().or_else(|_| text.parse().and_then(local)),
    };
    match read {
        Ok(expiry) if expiry > now.timestamp() => Ok(expiry),
        Ok(_) => refuse!(learning_expiry_passed, typed),
        Err(_) => refuse!(learning_expiry_unreadable, typed),
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Override> {
    let expiry = row.get::<_, Text<Timestamp>>("expiry")?.0;
    let ended_at = row.get::<_, Option<Text<_>>>("ended_at")?.map(|at| at.0);
    Ok(Override {
        id: row.get("id")?,
        template: row.get::<_, Text<_>>("template")?.0,
        reason: row.get("reason")?,
        scope: row.get("scope")?,
        topic: Topic::of_text(row.get_ref("scope")?.as_str()?),
        reviewer: row.get("reviewer")?,
        who: row.get("who")?,
        at: row.get::<_, Text<_>>("at")?.0,
        in_force: ended_at.is_none() && Timestamp::now() < expiry,
        expiry,
        ended_at,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expiry_is_a_span_a_day_or_a_moment_to_come() {
        let now: ZonedDateTime = "2026-03-01T10:00+09:00[+09:00]".parse().unwrap();
        let read = |typed| expiry(typed, &now).map(|at| at.strftime("%F %R").to_string());
        assert_eq!(read("７d").unwrap(), "2026-03-08 01:00");
        assert_eq!(read("2026-03-01").unwrap(), "2026-03-01 14:59");
        assert_eq!(read("2026-03-01 12:00").unwrap(), "2026-03-01 03:00");
        assert_eq!(read("2026-03-02T00:00:00Z").unwrap(), "2026-03-02 00:00");
        for typed in ["2026-02-28", "0d", "1d ago", "soon", "", "19000y"] {
            assert!(read(typed).is_err(), "{typed}");
        }
    }
}
