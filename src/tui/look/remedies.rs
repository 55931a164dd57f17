//! A remedy names a command, because the command line shows it too. Here it gains the keys for the same.

use std::collections::HashMap;

use strum::VariantArray;

use super::keymap::Keymap;
use crate::message::{Command, Message, msg};
use crate::tui::action::{Action, Decide, Desk, Discussion, Global, Meetings, Record, Runs};

impl Keymap {
    pub fn keys_of_commands(&self) -> HashMap<Command, Message> {
        let keys = |command: &Command| Some((*command, self.directions(action_of(*command)?)));
        Command::VARIANTS.iter().filter_map(keys).collect()
    }

    /// They hold in any pane, since a message can arrive after its own was left.
    fn directions(&self, action: Action) -> Message {
        let key = self.label(action);
        let pane = match action {
            Action::Record(
                Record::Init | Record::Lint | Record::Verify | Record::Countersign | Record::WriteOff,
            ) => Global::GoCorpus,
            Action::Record(_) => return msg!(keys_on_record, key),
            Action::Runs(_) => Global::GoRuns,
            Action::Meetings(_) => Global::GoMeetings,
            Action::Desk(_) => Global::GoDesk,
            Action::Decide(_) => Global::GoDecide,
            Action::Discussion(_) => Global::GoDiscussion,
            _ => return msg!(keys_anywhere, key),
        };
        msg!(keys_in_pane, pane = self.label(pane), key)
    }
}

fn action_of(command: Command) -> Option<Action> {
    Some(match command {
        Command::Accept => Record::Accept.into(),
        Command::Advise => Desk::Advise.into(),
        Command::Reject => Record::Reject.into(),
        Command::Attest => Record::Attest.into(),
        Command::Backup | Command::InitShared | Command::InitStore | Command::Repair | Command::Restore => {
            Global::Team.into()
        }
        Command::CommentAdd | Command::CommentReply | Command::CommentResolve => Record::Comment.into(),
        Command::Countersign => Record::Countersign.into(),
        Command::Deliver => Record::Deliver.into(),
        Command::DiscussionsSpeak => Discussion::Speak.into(),
        Command::Doctor => Global::Doctor.into(),
        Command::Enforce => Record::Rules.into(),
        Command::Errata => Record::Errata.into(),
        Command::ErrataLost => Record::WriteOff.into(),
        Command::Hives => Global::Hives.into(),
        Command::Init => Record::Init.into(),
        Command::Lint | Command::LintBaseline => Record::Lint.into(),
        Command::Models
        | Command::ModelsAdd
        | Command::ModelsOffered
        | Command::ModelsPresets
        | Command::ModelsTest
        | Command::ModelsUse => Global::Models.into(),
        Command::MeetingImport => Meetings::Import.into(),
        Command::New => Global::NewRecord.into(),
        Command::NewSupersedes => Record::Supersede.into(),
        Command::NodeExport => Desk::Export.into(),
        Command::NodeSettle => Desk::Settle.into(),
        Command::NodeUndo => Desk::Undo.into(),
        Command::Organize => Desk::Organize.into(),
        Command::RelayDiscard => Decide::Discard.into(),
        Command::Renumber => Record::Renumber.into(),
        Command::Reopen => Record::Reopen.into(),
        Command::Revert => Record::Revert.into(),
        Command::Runs | Command::RunsShow => Global::GoRuns.into(),
        Command::RunsCancel => Runs::Cancel.into(),
        Command::RunsResume => Runs::Resume.into(),
        Command::Sync => Global::Sync.into(),
        Command::Trial => Global::Trial.into(),
        Command::Trust | Command::TrustRevokeFiles => Global::Trust.into(),
        Command::Verify => Record::Verify.into(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    #[test]
    fn a_command_has_the_keys_that_do_the_same() {
        let keys = Keymap::default().overlaid(&Assets::default(), "default").unwrap().keys_of_commands();
        assert_eq!(keys[&Command::Trust], msg!(keys_anywhere, key = "f8"));
        assert_eq!(keys[&Command::InitShared], msg!(keys_anywhere, key = "~"));
        assert_eq!(keys[&Command::Errata], msg!(keys_on_record, key = "c"));
        assert_eq!(keys[&Command::NewSupersedes], msg!(keys_on_record, key = ">"));
        assert_eq!(keys[&Command::RunsResume], msg!(keys_in_pane, pane = "R", key = "r"));
        assert_eq!(keys[&Command::NodeUndo], msg!(keys_in_pane, pane = "1", key = "u"));
        assert_eq!(keys.get(&Command::NodeUndoSkip), None);
    }
}
