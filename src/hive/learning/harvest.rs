//! Makes episodes of finished runs. No feature has to report to it: the event log says which runs have ended.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::episode::{Class, Episode, Failure, Outcome};
use super::overrides::OverrideId;
use super::rating::{Cues, Features, Words};
use super::task::{Task, Topic};
use super::template::Template;
use crate::compose::Baton;
use crate::config::Assets;
use crate::error::Result;
use crate::hive::trial::{self, Trial, Verdict};
use crate::runs::{self, Kind, RunId, State, Summary};
use crate::store::{Event, Json, Store, Text, Tx, rows};
use crate::text;

pub(super) const CLASSIFIED: &str = "episode.classified";
const LONGEST_REASON: usize = 400;
use crate::text::credentials;

/// What is known of a run before it starts, and has no place in its request.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Outset {
    pub features: Features,
    pub template: Option<Template>,
    pub sop_version: Option<u32>,
    #[serde(rename = "override")]
    pub overridden: Option<OverrideId>,
    pub rerun_of: Option<RunId>,
}

impl Outset {
    /// Keeps it for this login's next run of that kind and topic, which has no id yet.
    pub fn keep(&self, tx: &Tx<'_>, kind: &Kind, topic: Topic) -> Result<()> {
        tx.execute(
            "INSERT INTO formations (topic, kind, who, after_run, body)
             VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM runs), ?)",
            params![
                topic.0,
                Text(kind),
                tx.actor.login,
                credentials::blank_json(&serde_json::to_string(self)?)
            ],
        )?;
        Ok(())
    }

    fn of(store: &Connection, run: &Summary, topic: Topic) -> Result<Option<Self>> {
        let sql = "SELECT body FROM formations WHERE topic = ?1 AND kind = ?2 AND who = ?3 AND after_run < ?4
                   AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.id > after_run AND runs.id < ?4
                                   AND runs.kind = ?2 AND runs.who = ?3 AND runs.title = ?5)
                   ORDER BY after_run DESC, id DESC LIMIT 1";
        let asked = params![topic.0, Text(&run.kind), run.who, run.id, run.title];
        Ok(store.prepare_cached(sql)?.query_row(asked, |row| row.get(0)).optional()?.map(|Json(found)| found))
    }
}

/// An entry of `data/hive/learning/failures.yaml`.
#[derive(Deserialize)]
struct Symptom {
    class: Class,
    words: Words,
}

/// The runs that ended or were corrected since the last stored episode, each with the id of that event.
pub(super) fn due(store: &Connection) -> Result<Vec<(i64, RunId)>> {
    let sql = "SELECT max(id), subject FROM events NOT INDEXED
               WHERE id > (SELECT coalesce(max(event), 0) FROM episodes)
               AND kind IN ('run.done', 'run.failed', 'run.suspended', 'run.cancelled', ?)
               GROUP BY subject ORDER BY 1";
    rows(store, sql, [CLASSIFIED], |row| Ok((row.get(0)?, row.get::<_, Text<_>>(1)?.0)))
}

/// The episodes of the runs that are [`due`].
pub(super) fn gather(store: &Store, assets: &Assets) -> Result<Vec<(i64, Episode)>> {
    let due = due(store)?;
    if due.is_empty() {
        return Ok(Vec::new());
    }
    let symptoms = assets.yaml("data/hive/learning/failures.yaml")?;
    let harvester = Harvester { store, cues: Cues::load(assets)?, symptoms };
    // One run that cannot be read must not keep every later run from getting its formation.
    let episode = |(event, run): (i64, RunId)| {
        let made = harvester.episode(run).inspect_err(|error| tracing::warn!(%run, %error, "no episode"));
        Some((event, made.ok()??))
    };
    Ok(due.into_iter().filter_map(episode).collect())
}

/// What a run was about. A discussion of a record names it only in its plan.
pub(super) fn task_of(store: &Connection, run: &Summary) -> Result<Task> {
    let mut subject = run.subject.clone();
    if run.kind == Kind::Discuss && subject.is_empty() {
        let sql = "SELECT coalesce(request ->> '$.subject.record', '') FROM runs WHERE id = ?";
        subject = store.prepare_cached(sql)?.query_row([run.id], |row| row.get(0))?;
    }
    Ok(Task { kind: run.kind.clone(), subject, title: run.title.clone(), context: String::new() })
}

struct Harvester<'a> {
    store: &'a Store,
    cues: Cues,
    symptoms: Vec<Symptom>,
}

impl Harvester<'_> {
    /// None for a run that has been resumed since, and for a written sample, which nothing ran.
    fn episode(&self, id: RunId) -> Result<Option<Episode>> {
        let run = runs::summary(self.store, id)?;
        let Some(ended_at) = run.ended_at.filter(|_| run.state != State::Paused) else { return Ok(None) };
        let sample = "SELECT 1 FROM discussions WHERE id = ? AND body ->> '$.sample'";
        if self.store.prepare_cached(sample)?.exists([id])? {
            return Ok(None);
        }
        let (task, events) = (task_of(self.store, &run)?, self.store.events(Some(&id.to_string()))?);
        let outset = match Outset::of(self.store, &run, task.topic())? {
            Some(outset) => outset,
            None => self.unformed(&task)?,
        };
        let trial = trial::find(self.store, id)?;
        let (outcome, failure) = self.judge(&run, trial.as_ref())?;
        let colonies = trial.iter().flat_map(|trial| &trial.candidates).flat_map(|each| &each.colonies);
        let colonies: BTreeSet<_> =
            colonies.map(|colony| text::fold(&text::one_line(&colony.name))).collect();
        let count = |kind: &str| events.iter().filter(|event| event.kind == kind).count() as u32;
        Ok(Some(Episode {
            run: id,
            topic: task.topic(),
            features: outset.features,
            template: outset.template,
            sop_version: outset.sop_version,
            overridden: outset.overridden,
            rerun_of: outset.rerun_of,
            outcome,
            first_verdict: trial.as_ref().and_then(|trial| trial.ranked().first()?.attempts.first()?.verdict),
            ended_at,
            seconds: ended_at.duration_since(run.started_at).as_millis().max(0) as f64 / 1000.0,
            tokens: [run.input_tokens, run.output_tokens].into_iter().flatten().reduce(i64::saturating_add),
            warnings: count("sentinel.warned"),
            // Cutting off a call may suspend the run too, and is then still one intervention.
            interventions: count("sentinel.stopped").max(count("run.suspended")),
            colonies: Vec::from_iter(colonies).join("\n").into(),
            failure: failure.map(|failure| corrected(failure, &events).into()),
            kind: run.kind,
        }))
    }

    fn unformed(&self, task: &Task) -> Result<Outset> {
        let rating = super::wish::stored(self.store, task.topic())?.map(|wish| wish.rating);
        let features = rating.unwrap_or_else(|| self.cues.rate(&task.title, "")).features();
        Ok(Outset { features, template: None, sop_version: None, overridden: None, rerun_of: None })
    }

    fn judge(&self, run: &Summary, trial: Option<&Trial>) -> Result<(Outcome, Option<Failure>)> {
        Ok(match (run.state, trial) {
            (State::Cancelled, _) => (Outcome::Cancelled, None),
            (State::Done, Some(trial)) => judge_trial(trial),
            (State::Done, None) if self.fell_short(run)? => (Outcome::Partial, None),
            (State::Done, None) => (Outcome::Success, None),
            _ => {
                let reason = run.reason.as_deref().unwrap_or_default();
                let folded = text::fold(reason);
                let symptom = self.symptoms.iter().find(|symptom| symptom.words.found_in(&folded).is_some());
                let class = symptom.map_or(Class::Environment, |symptom| symptom.class);
                (Outcome::Failure, Some(failure(class, reason)))
            }
        })
    }

    /// Whether a step never got an answer, or no draft of a Relay was good enough.
    fn fell_short(&self, run: &Summary) -> Result<bool> {
        let sql = "SELECT 1 FROM calls WHERE run = ? GROUP BY step HAVING NOT max(outcome = 'accepted')";
        Ok(self.store.prepare_cached(sql)?.exists([run.id])?
            || Baton::of_run(self.store, run.id)?.is_some_and(|baton| !baton.is_good_enough()))
    }
}

fn judge_trial(trial: &Trial) -> (Outcome, Option<Failure>) {
    let ranked = trial.ranked();
    match ranked.iter().find(|candidate| trial.selected.contains(&candidate.name)) {
        Some(winner) if winner.verdict == Some(Verdict::Pass) => (Outcome::Success, None),
        Some(_) => (Outcome::Partial, None),
        None => {
            let fault = ranked.iter().find_map(|candidate| candidate.attempts.last()?.faults().next());
            let failure = match fault {
                Some(fault) => {
                    Failure { cause: Some(fault.cause), ..failure(fault.cause.into(), &fault.message) }
                }
                None => failure(Class::Implementation, "No candidate was selected."),
            };
            (Outcome::Failure, Some(failure))
        }
    }
}

fn failure(class: Class, reason: &str) -> Failure {
    let reason = text::truncate(&text::one_line(reason), LONGEST_REASON).into_owned();
    Failure { class, cause: None, reason, corrected_by: None }
}

/// A person's class stands until the run is resumed, since it may then fail in another way.
fn corrected(failure: Failure, events: &[Event]) -> Failure {
    let mut since_resumed = events.iter().rev().take_while(|event| event.kind != "run.resumed");
    let correction = since_resumed.find(|event| event.kind == CLASSIFIED);
    match correction.and_then(|event| Some((event.data["class"].as_str()?.parse().ok()?, &event.who))) {
        Some((class, who)) => Failure { class, corrected_by: Some(who.clone()), ..failure },
        None => failure,
    }
}
