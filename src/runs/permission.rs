//! Holds a run's agents to the policy, and asks the person where it says so.

use serde_json::json;
use tokio::sync::oneshot;

use super::consent::{Consent, Question};
use super::journal;
use super::policy::{Act, Ruling};
use super::run::Run;
use super::status::State;
use crate::error::{Error, Result};

impl Run<'_> {
    /// Whether an agent may do all of `acts`. One question covers them, for as long as this process has the run.
    pub async fn may(&self, acts: &[Act]) -> Result<bool> {
        let level = self.workspace.user.hive.trust_level;
        let mut acts = acts.to_vec();
        acts.retain(|act| act.ruling(level) != Ruling::Allow && !self.permitted.borrow().contains(act));
        let Some(ruling) = acts.iter().map(|act| act.ruling(level)).max() else { return Ok(true) };
        let names: Vec<_> = acts.iter().map(Act::to_string).collect();
        let is_allowed = match (ruling, &self.watch.consent) {
            (Ruling::Allow | Ruling::Notify, _) | (Ruling::Recommend, Consent::Nobody) => {
                self.warn(format!("At your trust level it may, unasked: {}.", names.join("; ")));
                true
            }
            (_, Consent::Given) => true,
            _ => {
                self.put_to_person(format!("{} asks to:\n- {}\nAllow it?", self.id(), names.join("\n- ")))
                    .await?
            }
        };
        let data = json!({ "reason": names.join("; "), "trust_level": level as u8 });
        let event = if is_allowed { "policy.allowed" } else { "policy.refused" };
        self.save(|tx| journal::log(tx, self.id(), event, data))?;
        self.permitted.borrow_mut().extend(acts.into_iter().filter(|_| is_allowed));
        Ok(is_allowed)
    }

    /// Like [`Self::may`], for acts that the run cannot do without.
    pub async fn permit(&self, acts: &[Act]) -> Result<()> {
        if self.may(acts).await? {
            return Ok(());
        }
        let remedy = match self.watch.consent {
            Consent::Nobody => " To agree without a terminal, add --yes.",
            _ => "",
        };
        Err(self.halt(State::Cancelled, Error::new(format!("It was not confirmed.{remedy}"))))
    }

    /// Waits for a person's yes or no. With nobody to ask, it is no.
    pub async fn put_to_person(&self, text: String) -> Result<bool> {
        let Consent::Asked(ask) = &self.watch.consent else { return Ok(false) };
        let (reply, answer) = oneshot::channel();
        ask(Question { run: self.id(), text, reply });
        Ok(self.unless_cancelled(answer).await?.unwrap_or(false))
    }
}
