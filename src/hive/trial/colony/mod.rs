//! A colony: one worker on one task in a worktree of its own, watched by the Sentinel.

mod agent;
mod assignment;
mod worker;

use std::time::Duration;

pub use self::assignment::Assignment;
use self::assignment::Stop;
use self::worker::Worker;
use super::hive::Hive;
use super::state::{ColonyState, Order, Source};
use super::verdict::{Cause, Finding, Severity};
use super::worktrees::Tree;
use super::{sentinel, storage};
use crate::error::{Error, Result};
use crate::message::{Command, Message, msg};
use crate::text;

/// How soon an order from a person is noticed.
const LISTEN_EVERY: Duration = Duration::from_millis(100);

struct Supervisor<'a> {
    hive: &'a Hive<'a>,
    assignment: &'a Assignment,
    tree: &'a Tree,
}

/// Does one task. It gives the commit that holds the work, or the reason that there is none.
pub async fn run(hive: &Hive<'_>, assignment: Assignment) -> Result<Result<String, Finding>> {
    let tree = hive.worktrees.create(&assignment.start)?;
    Supervisor { hive, assignment: &assignment, tree: &tree }.run().await
}

impl Supervisor<'_> {
    async fn run(&self) -> Result<Result<String, Finding>> {
        let Self { hive, assignment, tree } = *self;
        let model = hive
            .worker
            .as_ref()
            .ok_or_else(|| Error::new(msg!(trial_no_worker_model, models = Command::Models)))?;
        let is_agent = hive.trial().candidate(&assignment.entry.name)?.source == Source::Agent;
        let mut worker = Worker::new(hive, model, assignment, tree);
        let mut has_strayed = false;
        let mut has_looped = false;
        loop {
            self.set(ColonyState::Working, Message::default())?;
            let work = async {
                if is_agent { agent::work(hive, model, assignment, tree).await } else { worker.work().await }
            };
            let stop = tokio::select! {
                stop = work => stop?,
                order = self.next_order() => Stop::Ordered(order?),
            };
            let (mut order, mut why) = match stop {
                Stop::Finished(note) => return self.deliver(is_agent, note),
                Stop::Failed(mishap) => {
                    return self.set(ColonyState::Failed, mishap.message.clone()).map(|()| Err(mishap));
                }
                Stop::Ordered(order) => (order, None),
                Stop::Strayed(why) if std::mem::replace(&mut has_strayed, true) => {
                    (Order::Quarantine, Some(why))
                }
                Stop::Strayed(why) => (Order::Rollback, Some(why)),
                Stop::Looping(why) => (Order::Suspend, Some(why)),
            };
            while order == Order::Suspend {
                self.report(order, why.as_ref())?;
                self.set(
                    ColonyState::Suspended,
                    why.as_ref().map_or_else(|| msg!(trial_by_person), |reason| msg!(trial_because, reason)),
                )?;
                order = match why.take() {
                    None => self.next_order().await?,
                    Some(why) => match self
                        .ask_to_resume(&why, std::mem::replace(&mut has_looped, true))
                        .await?
                    {
                        Some(order) => order,
                        None => return self.deliver(is_agent, msg!(trial_stopped_by_sentinel, reason = why)),
                    },
                };
            }
            match order {
                Order::Quarantine => return self.quarantine(why.as_ref()),
                Order::Rollback => {
                    tree.reset(&assignment.start)?;
                    worker.start_again(why.as_ref());
                }
                Order::Suspend | Order::Resume => {}
            }
            self.report(order, why.as_ref())?;
        }
    }

    /// Asks a person, the first time, whether a colony that the Sentinel suspended may go on.
    async fn ask_to_resume(&self, why: &Message, was_asked: bool) -> Result<Option<Order>> {
        if was_asked {
            return Ok(None);
        }
        let question = msg!(trial_may_it_go_on, name = self.assignment.name(), reason = why);
        tokio::select! {
            agrees = self.hive.run.put_to_person(question) => Ok(agrees?.then_some(Order::Resume)),
            order = self.next_order() => order.map(Some),
        }
    }

    fn deliver(&self, is_agent: bool, note: Message) -> Result<Result<String, Finding>> {
        let Self { hive, assignment, tree } = *self;
        if is_agent {
            tree.git.stage(None)?;
        }
        let what = if assignment.task.is_empty() { &hive.request.goal } else { &assignment.task };
        let subject = text::truncate(&text::one_line(what), 72).into_owned();
        let message =
            format!("{subject}\n\nWritten by a model as {} in trial {}.", assignment.name(), hive.run.id());
        let commit = tree.git.commit(&assignment.start, &text::inert(&message))?;
        let changes = hive.git.changes(&assignment.start, &commit)?;
        match sentinel::breach(tree, &changes).or_else(|| sentinel::protected_change(hive, &changes)) {
            Some(why) => self.quarantine(Some(&why)),
            None => self.set(ColonyState::Done, note).map(|()| Ok(commit)),
        }
    }

    fn quarantine(&self, why: Option<&Message>) -> Result<Result<String, Finding>> {
        self.report(Order::Quarantine, why)?;
        let colony = &self.assignment.area;
        let (note, message) = match why {
            Some(reason) => (msg!(trial_because, reason), msg!(evidence_colony_quarantined, colony, reason)),
            None => (msg!(trial_by_person), msg!(evidence_colony_quarantined_by_person, colony)),
        };
        self.set(ColonyState::Quarantined, note)?;
        Ok(Err(Finding::new(Severity::Fault, Cause::Breach, message)))
    }

    async fn next_order(&self) -> Result<Order> {
        let run = self.hive.run;
        let Assignment { entry, area, .. } = self.assignment;
        loop {
            tokio::time::sleep(LISTEN_EVERY).await;
            if let Some(order) = storage::waiting_order(run.store(), run.id(), &entry.name, area)? {
                run.store().write(|tx| storage::clear_order(tx, run.id(), &entry.name, area))?;
                return Ok(order);
            }
            // Work in hand notices a stop by itself, and a pause lets it finish.
            if self.is_suspended() {
                run.check_running()?;
            }
        }
    }

    fn is_suspended(&self) -> bool {
        let trial = self.hive.trial();
        let colonies =
            trial.candidate(&self.assignment.entry.name).into_iter().flat_map(|each| &each.colonies);
        colonies
            .filter(|colony| colony.name == self.assignment.area)
            .any(|colony| colony.state == ColonyState::Suspended)
    }

    fn report(&self, order: Order, why: Option<&Message>) -> Result<()> {
        sentinel::report(self.hive, &self.assignment.entry.name, Some(&self.assignment.area), order, why)
    }

    fn set(&self, state: ColonyState, note: Message) -> Result<()> {
        self.hive.set_colony(&self.assignment.entry, &self.assignment.area, state, note)
    }
}
