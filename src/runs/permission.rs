//! Holds a run's agents to the policy, and asks the person where it says so.

use serde_json::json;
use tokio::sync::oneshot;

use super::consent::{Asker, Consent, Question};
use super::journal;
use super::policy::{Act, Ruling};
use super::run::Run;
use super::status::State;
use crate::error::{Error, Result};
use crate::message::{Message, msg};

impl Run<'_> {
    /// Whether an agent may do all of `acts`. One question covers them, for as long as this process has the run.
    pub async fn may(&self, acts: &[Act]) -> Result<bool> {
        let level = self.workspace.user.hive.trust_level;
        let mut acts = acts.to_vec();
        acts.retain(|act| act.ruling(level) != Ruling::Allow && !self.permitted.borrow().contains(act));
        let Some(ruling) = acts.iter().map(|act| act.ruling(level)).max() else { return Ok(true) };
        let labels = acts.iter().map(|act| act.label());
        let listed =
            labels.clone().reduce(|first, second| msg!(runs_acts, first, second)).unwrap_or_default();
        let is_allowed = match (ruling, &self.watch.consent) {
            (Ruling::Allow | Ruling::Notify, _) | (Ruling::Recommend, Consent::Nobody) => {
                self.warn(msg!(runs_may_unasked, acts = listed));
                true
            }
            (_, Consent::Given) => true,
            _ => {
                let items = Message::lines(labels.map(|act| msg!(runs_act_item, act)));
                let question = [msg!(runs_asks_to, id = self.id()), items, msg!(runs_allow_it)];
                self.put_to_person(Message::lines(question)).await?
            }
        };
        let data = json!({ "trust_level": level as u8 });
        let event = if is_allowed { "policy.allowed" } else { "policy.refused" };
        self.save(|tx| journal::log_reason(tx, self.id(), event, Some(&listed), data))?;
        if is_allowed {
            self.permitted.borrow_mut().extend(acts);
        }
        Ok(is_allowed)
    }

    /// Like [`Self::may`], for acts that the run cannot do without.
    pub async fn permit(&self, acts: &[Act]) -> Result<()> {
        if self.may(acts).await? {
            return Ok(());
        }
        let reason = match self.watch.consent {
            Consent::Nobody => msg!(runs_nobody_to_confirm),
            _ => msg!(runs_not_confirmed),
        };
        Err(self.halt(State::Cancelled, Error::new(reason)))
    }

    /// Whether the person said yes to everything beforehand.
    pub fn has_prior_consent(&self) -> bool {
        matches!(self.watch.consent, Consent::Given)
    }

    /// Waits for a person's yes or no. With no answer, it is no.
    pub async fn put_to_person(&self, text: Message) -> Result<bool> {
        Ok(self.answer_to(text).await?.unwrap_or(false))
    }

    /// There is none if nobody is there, or if they close the question.
    pub async fn answer_to(&self, text: Message) -> Result<Option<bool>> {
        let Consent::Asked(ask) = &self.watch.consent else { return Ok(None) };
        let (reply, answer) = oneshot::channel();
        ask(Question { asker: Asker::Run(self.id()), text, reply });
        Ok(self.unless_cancelled(answer).await?.ok())
    }
}
