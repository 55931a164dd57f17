//! What an agent may do without asking: the user's trust level against the class of the act.

use crate::config::hive::TrustLevel;
use crate::message::{Message, msg};

/// Everything that an agent can do besides answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    Read,
    Edit,
    Check,
    Branch,
    AddNodes,
    StartAgent,
    RunUnconfined,
}

#[derive(Clone, Copy)]
enum Class {
    ReadOnly,
    Reversible,
    Irreversible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ruling {
    Allow,
    Notify,
    /// Confirm, if anyone is there.
    Recommend,
    Confirm,
}

impl Act {
    pub fn label(self) -> Message {
        match self {
            Self::Read => msg!(runs_act_read),
            Self::Edit => msg!(runs_act_edit),
            Self::Check => msg!(runs_act_check),
            Self::Branch => msg!(runs_act_branch),
            Self::AddNodes => msg!(runs_act_add_nodes),
            Self::StartAgent => msg!(runs_act_start_agent),
            Self::RunUnconfined => msg!(runs_act_run_unconfined),
        }
    }

    fn class(self) -> Class {
        match self {
            Self::Read => Class::ReadOnly,
            Self::Edit | Self::Check | Self::Branch | Self::AddNodes => Class::Reversible,
            Self::StartAgent | Self::RunUnconfined => Class::Irreversible,
        }
    }

    pub(super) fn ruling(self, level: TrustLevel) -> Ruling {
        match (self.class(), level) {
            (Class::ReadOnly, _) | (Class::Reversible, TrustLevel::Delegate) => Ruling::Allow,
            (Class::Reversible, TrustLevel::Notify) => Ruling::Notify,
            (Class::Irreversible, TrustLevel::Delegate) => Ruling::Recommend,
            (Class::Reversible | Class::Irreversible, _) => Ruling::Confirm,
        }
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
