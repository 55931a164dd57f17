//! What an agent may do without asking: the user's trust level against the class of the act.

use crate::config::hive::TrustLevel;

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
    #[strum(to_string = "start your agent program, which has the network and its own login")]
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
pub(super) enum Ruling {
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
