//! A colony: one worker on one task in a worktree of its own, under the Sentinel's eye.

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
use super::yard::Tree;
use super::{sentinel, storage};
use crate::error::{Error, Result};
use crate::text;

/// How soon an order from a person is noticed.
const LISTEN_EVERY: Duration = Duration::from_millis(100);

struct Supervised<'a> {
    hive: &'a Hive<'a>,
    assignment: &'a Assignment,
    tree: &'a Tree,
}

/// Does one task. It gives the commit that holds the work, or the reason that there is none.
pub async fn labour(hive: &Hive<'_>, assignment: Assignment) -> Result<Result<String, Finding>> {
    let tree = hive.yard.plant(&assignment.start)?;
    Supervised { hive, assignment: &assignment, tree: &tree }.labour().await
}

impl Supervised<'_> {
    async fn labour(&self) -> Result<Result<String, Finding>> {
        let Self { hive, assignment, tree } = *self;
        let model =
            hive.worker.as_ref().ok_or_else(|| Error::new("No model writes this trial's candidates."))?;
        let is_agent = hive.trial().candidate(&assignment.entry.name)?.source == Source::Agent;
        let mut worker = Worker::new(hive, model, assignment, tree);
        let (mut has_strayed, mut has_looped) = (false, false);
        loop {
            self.set(ColonyState::Working, "")?;
            let shift = async {
                if is_agent { agent::work(hive, model, assignment, tree).await } else { worker.work().await }
            };
            let stop = tokio::select! {
                stop = shift => stop?,
                order = self.next_order() => Stop::Ordered(order?),
            };
            let (mut order, mut why) = match stop {
                Stop::Finished(note) => return self.deliver(is_agent, &note),
                Stop::Failed(mishap) => {
                    return self.set(ColonyState::Failed, &mishap.message).map(|()| Err(mishap));
                }
                Stop::Ordered(order) => (order, None),
                Stop::Strayed(why) if std::mem::replace(&mut has_strayed, true) => {
                    (Order::Quarantine, Some(why))
                }
                Stop::Strayed(why) => (Order::Rollback, Some(why)),
                Stop::Looping(why) => (Order::Suspend, Some(why)),
            };
            while order == Order::Suspend {
                self.report(order, why.as_deref())?;
                self.set(ColonyState::Suspended, why.as_deref().unwrap_or("by a person"))?;
                order = match why.take() {
                    None => self.next_order().await?,
                    Some(why) => match self.release(&why, std::mem::replace(&mut has_looped, true)).await? {
                        Some(order) => order,
                        None => return self.deliver(is_agent, &format!("stopped by the Sentinel: it {why}")),
                    },
                };
            }
            match order {
                Order::Quarantine => return self.quarantine(why.as_deref()),
                Order::Rollback => {
                    tree.reset(&assignment.start)?;
                    worker.start_again(why.as_deref());
                }
                Order::Suspend | Order::Resume => {}
            }
            self.report(order, why.as_deref())?;
        }
    }

    /// Asks a person, the first time, whether a colony that the Sentinel suspended may go on.
    async fn release(&self, why: &str, was_asked: bool) -> Result<Option<Order>> {
        if was_asked {
            return Ok(None);
        }
        let question = format!("The Sentinel suspended {}: it {why}.\nLet it go on?", self.assignment.name());
        tokio::select! {
            agrees = self.hive.run.put_to_person(question) => Ok(agrees?.then_some(Order::Resume)),
            order = self.next_order() => order.map(Some),
        }
    }

    fn deliver(&self, is_agent: bool, note: &str) -> Result<Result<String, Finding>> {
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
        match sentinel::breach(tree, &changes).or_else(|| sentinel::usurpation(hive, &changes)) {
            Some(why) => self.quarantine(Some(&why)),
            None => self.set(ColonyState::Done, note).map(|()| Ok(commit)),
        }
    }

    fn quarantine(&self, why: Option<&str>) -> Result<Result<String, Finding>> {
        self.report(Order::Quarantine, why)?;
        let why = why.map_or_else(|| "by a person".to_owned(), |why| format!("because it {why}"));
        self.set(ColonyState::Quarantined, &why)?;
        let message = format!("Colony {} was quarantined {why}.", self.assignment.area);
        Ok(Err(Finding::new(Severity::Fault, Cause::Breach, message)))
    }

    async fn next_order(&self) -> Result<Order> {
        let (run, Assignment { entry, area, .. }) = (self.hive.run, self.assignment);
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

    fn report(&self, order: Order, why: Option<&str>) -> Result<()> {
        sentinel::report(self.hive, &self.assignment.entry.name, Some(&self.assignment.area), order, why)
    }

    fn set(&self, state: ColonyState, note: &str) -> Result<()> {
        self.hive.set_colony(&self.assignment.entry, &self.assignment.area, state, note)
    }
}
