//! Makes episodes of finished runs. No feature has to report to it: the event log says which runs have ended.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::episode::{Class, Episode, Failure, Outcome};
use super::rating::Cues;
use super::setup::RunSetup;
use super::task::Topic;
use crate::compose::RelayState;
use crate::config::Assets;
use crate::error::Result;
use crate::hive::trial::{self, Finding, Trial, Verdict};
use crate::message::{Message, msg};
use crate::runs::{self, RunId, State, Summary};
use crate::store::{self, Event, Store};
use crate::{discussion, text};

pub(super) const CLASSIFIED: &str = "episode.classified";
const LONGEST_REASON: usize = 400;

/// The runs that ended or were corrected since the last stored episode, each with the id of that event.
pub(super) fn due(store: &Connection) -> Result<Vec<(i64, RunId)>> {
    let kinds = ["run.done", "run.failed", "run.suspended", "run.cancelled", CLASSIFIED];
    let events = store::latest_events_after(store, super::storage::last_stored_event(store)?, &kinds)?;
    events.into_iter().map(|(event, run)| Ok((event, run.parse()?))).collect()
}

/// The episodes of the runs that are [`due`].
pub(super) fn gather(store: &Store, assets: &Assets) -> Result<Vec<(i64, Episode)>> {
    let due = due(store)?;
    if due.is_empty() {
        return Ok(Vec::new());
    }
    let builder = EpisodeBuilder { store, cues: Cues::load(assets)? };
    // One run that cannot be read must not keep every later run from getting its formation.
    let episode = |(event, run): (i64, RunId)| {
        let made = builder.episode(run).inspect_err(|error| tracing::warn!(%run, %error, "no episode"));
        Some((event, made.ok()??))
    };
    Ok(due.into_iter().filter_map(episode).collect())
}

struct EpisodeBuilder<'a> {
    store: &'a Store,
    cues: Cues,
}

impl EpisodeBuilder<'_> {
    /// None for a run that has been resumed since, and for a written sample, which nothing ran.
    fn episode(&self, id: RunId) -> Result<Option<Episode>> {
        let run = runs::summary(self.store, id)?;
        let Some(ended_at) = run.ended_at else { return Ok(None) };
        if run.state == State::Paused || discussion::is_sample(self.store, id)? {
            return Ok(None);
        }
        let topic = Topic::of(&run.subject_key, &run.title);
        let events = self.store.events(Some(&id.to_string()))?;
        let setup = match RunSetup::of(self.store, id)? {
            Some(setup) => setup,
            None => self.without_formation(topic, &run.title)?,
        };
        let trial = trial::find(self.store, id)?;
        let (outcome, failure) = self.judge(&run, trial.as_ref())?;
        let colonies = trial.iter().flat_map(|trial| &trial.candidates).flat_map(|each| &each.colonies);
        let colonies: BTreeSet<_> =
            colonies.map(|colony| text::fold(&text::one_line(&colony.name))).collect();
        let count = |kind: &str| events.iter().filter(|event| event.kind == kind).count() as u32;
        Ok(Some(Episode {
            run: id,
            topic,
            features: setup.features,
            template: setup.template,
            sop_version: setup.sop_version,
            overridden: setup.overridden,
            rerun_of: setup.rerun_of,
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

    fn without_formation(&self, topic: Topic, title: &str) -> Result<RunSetup> {
        let rating = super::input::stored(self.store, topic)?.map(|input| input.rating);
        let features = rating.unwrap_or_else(|| self.cues.rate(title, "")).features();
        Ok(RunSetup { features, template: None, sop_version: None, overridden: None, rerun_of: None })
    }

    fn judge(&self, run: &Summary, trial: Option<&Trial>) -> Result<(Outcome, Option<Failure>)> {
        Ok(match (run.state, trial) {
            (State::Cancelled, _) => (Outcome::Cancelled, None),
            (State::Done, Some(trial)) => judge_trial(trial),
            (State::Done, None) if self.fell_short(run)? => (Outcome::Partial, None),
            (State::Done, None) => (Outcome::Success, None),
            _ => {
                let class = run.error_kind.map_or(Class::Environment, Class::from);
                (Outcome::Failure, Some(failure(class, &run.reason.clone().unwrap_or_default())))
            }
        })
    }

    /// Whether a step never got an answer, or no draft of a Relay was good enough.
    fn fell_short(&self, run: &Summary) -> Result<bool> {
        Ok(runs::has_unanswered_step(self.store, run.id)?
            || RelayState::of_run(self.store, run.id)?.is_some_and(|state| !state.is_good_enough()))
    }
}

fn judge_trial(trial: &Trial) -> (Outcome, Option<Failure>) {
    match trial.ranked().iter().find(|candidate| trial.selected.contains(&candidate.name)) {
        Some(winner) if winner.verdict == Some(Verdict::Pass) => (Outcome::Success, None),
        Some(_) => (Outcome::Partial, None),
        None => {
            let cause = first_fault(trial).map(|fault| fault.cause);
            let class = cause.map_or(Class::Implementation, Class::from);
            (Outcome::Failure, Some(Failure { cause, ..failure(class, &why_none_was_selected(trial)) }))
        }
    }
}

/// That of the best candidate which has one.
fn first_fault(trial: &Trial) -> Option<&Finding> {
    trial.ranked().into_iter().find_map(|candidate| candidate.attempts.last()?.faults().next())
}

fn why_none_was_selected(trial: &Trial) -> Message {
    first_fault(trial).map_or_else(|| msg!(learning_none_selected), |fault| fault.message.clone())
}

/// Why a run is a failure, in full and in any language. An episode keeps only a line of it.
pub(super) fn failure_reason(store: &Connection, run: &Summary) -> Result<Option<Message>> {
    match run.state {
        State::Done => Ok(trial::find(store, run.id)?.as_ref().map(why_none_was_selected)),
        _ => Ok(run.reason.clone()),
    }
}

fn failure(class: Class, reason: &Message) -> Failure {
    let reason = text::truncate(&text::one_line(&reason.in_english()), LONGEST_REASON).into_owned();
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
