//! What an agent may do without asking: the user's trust level against the class of the act.

use std::sync::Arc;

use serde_json::json;
use tokio::sync::oneshot;

use super::{Run, RunId, State, journal};
use crate::config::hive::TrustLevel;
use crate::error::Result;

/// Everything that an agent can do besides answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Act {
    #[strum(to_string = "read the project's files")]
    Read,
    #[strum(to_string = "edit files in its own worktrees")]
    Edit,
    #[strum(to_string = "run the project's checks in its own worktrees")]
    Check,
    #[strum(to_string = "keep a winner as a new branch")]
    Branch,
    #[strum(to_string = "put a winner's conditions on the desk")]
    AddNodes,
    #[strum(to_string = "start your agent program, which has the network and your keys")]
    StartAgent,
    #[strum(to_string = "run code that a model wrote, with no sandbox")]
    RunUnconfined,
}

#[derive(Clone, Copy)]
enum Class {
    ReadOnly,
    Reversible,
    Irreversible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ruling {
    Allow,
    Notify,
    /// Confirm, if anyone is there.
    Recommend,
    Confirm,
}

impl Act {
    fn class(self) -> Class {
        match self {
            Self::Read => Class::ReadOnly,
            Self::Edit | Self::Check | Self::Branch | Self::AddNodes => Class::Reversible,
            Self::StartAgent | Self::RunUnconfined => Class::Irreversible,
        }
    }

    fn ruling(self, level: TrustLevel) -> Ruling {
        match (self.class(), level) {
            (Class::ReadOnly, _) | (Class::Reversible, TrustLevel::Delegate) => Ruling::Allow,
            (Class::Reversible, TrustLevel::Notify) => Ruling::Notify,
            (Class::Irreversible, TrustLevel::Delegate) => Ruling::Recommend,
            (Class::Reversible | Class::Irreversible, _) => Ruling::Confirm,
        }
    }
}

/// Who answers when a run needs a person's word. The store never does, since other logins write to it.
#[derive(Clone, Default)]
pub enum Consent {
    #[default]
    Nobody,
    /// The person said yes beforehand.
    Given,
    /// The front is handed each question, on the run's thread, and should return at once.
    Asked(Arc<dyn Fn(Question) + Send + Sync>),
}

/// Dropping it says no.
pub struct Question {
    pub run: RunId,
    pub text: String,
    reply: oneshot::Sender<bool>,
}

impl Question {
    pub fn answer(self, agrees: bool) {
        let _ = self.reply.send(agrees);
    }

    /// Whether the run has stopped waiting for the answer.
    pub fn has_lapsed(&self) -> bool {
        self.reply.is_closed()
    }
}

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
        Err(self.halt(State::Cancelled, &format!("It was not confirmed.{remedy}")))
    }

    /// Waits for a person's yes or no. With nobody to ask, it is no.
    pub async fn put_to_person(&self, text: String) -> Result<bool> {
        let Consent::Asked(ask) = &self.watch.consent else { return Ok(false) };
        let (reply, answer) = oneshot::channel();
        ask(Question { run: self.id(), text, reply });
        Ok(self.unless_cancelled(answer).await?.unwrap_or(false))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::Ruling::*;
    use super::*;

    #[test]
    fn more_trust_asks_less_and_never_frees_what_cannot_be_undone() {
        let row = |level: &TrustLevel| [Act::Read, Act::Edit, Act::StartAgent].map(|act| act.ruling(*level));
        assert_eq!(
            TrustLevel::VARIANTS.iter().map(row).collect::<Vec<_>>(),
            [
                [Allow, Confirm, Confirm],
                [Allow, Confirm, Confirm],
                [Allow, Notify, Confirm],
                [Allow, Allow, Recommend]
            ]
        );
    }
}
