//! A remedy names a command, because the command line shows it too. Here it gains the keys for the same.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use strum::VariantArray;

use super::keymap::Keymap;
use crate::message::{Command, Message, msg};
use crate::text;
use crate::tui::action::{Action, Decide, Desk, Discussion, Global, Record, Runs};

impl Keymap {
    pub fn keys_of_commands(&self) -> HashMap<Command, Message> {
        let keys = |command: &Command| Some((*command, self.directions(action_of(*command)?)));
        Command::VARIANTS.iter().filter_map(keys).collect()
    }

    // TRANSITIONAL: a `Command` in a message gains its keys by itself.
    /// `message`, with its keys after each quoted command that the workbench has too.
    pub fn with_keys(&self, message: impl ToString) -> String {
        static QUOTED: LazyLock<Regex> = LazyLock::new(|| text::pattern(r#""gavel ([^"\n]+)"( \(key)?"#));
        let annotate =
            |quoted: &Captures<'_>| match action_for(&quoted[1]).filter(|_| quoted.get(2).is_none()) {
                Some(action) => format!("{} ({})", &quoted[0], self.directions(action)),
                None => quoted[0].to_owned(),
            };
        QUOTED.replace_all(&message.to_string(), annotate).into_owned()
    }

    /// They hold in any pane, since a message can arrive after its own was left.
    fn directions(&self, action: Action) -> Message {
        let key = self.label(action);
        let pane = match action {
            Action::Record(Record::Init | Record::Verify | Record::Countersign | Record::WriteOff) => {
                Global::GoCorpus
            }
            Action::Record(_) => return msg!(keys_on_record, key),
            Action::Runs(_) => Global::GoRuns,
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
        Command::Advise => Desk::Advise.into(),
        Command::Attest => Record::Attest.into(),
        Command::Backup | Command::InitShared | Command::InitStore | Command::Repair | Command::Restore => {
            Global::Team.into()
        }
        Command::Countersign => Record::Countersign.into(),
        Command::Deliver => Record::Deliver.into(),
        Command::DiscussionsSpeak => Discussion::Speak.into(),
        Command::Doctor => Global::Doctor.into(),
        Command::Errata => Record::Errata.into(),
        Command::ErrataLost => Record::WriteOff.into(),
        Command::Hives => Global::Hives.into(),
        Command::Init => Record::Init.into(),
        Command::Models
        | Command::ModelsAdd
        | Command::ModelsOffered
        | Command::ModelsPresets
        | Command::ModelsTest
        | Command::ModelsUse => Global::Models.into(),
        Command::New => Global::NewRecord.into(),
        Command::NewSupersedes => Record::Supersede.into(),
        Command::NodeExport => Desk::Export.into(),
        Command::NodeUndo => Desk::Undo.into(),
        Command::Organize => Desk::Organize.into(),
        Command::RelayDiscard => Decide::Discard.into(),
        Command::Renumber => Record::Renumber.into(),
        Command::Revert => Record::Revert.into(),
        Command::Runs | Command::RunsShow => Global::GoRuns.into(),
        Command::RunsCancel => Runs::Cancel.into(),
        Command::RunsResume => Runs::Resume.into(),
        Command::Trial => Global::Trial.into(),
        Command::Trust => Global::Trust.into(),
        Command::Verify => Record::Verify.into(),
        _ => return None,
    })
}

// TRANSITIONAL
fn action_for(command: &str) -> Option<Action> {
    let words: Vec<&str> = command.split(' ').collect();
    Some(match words[..] {
        ["doctor"] => Global::Doctor.into(),
        ["trust"] => Global::Trust.into(),
        ["hives"] => Global::Hives.into(),
        ["trial"] => Global::Trial.into(),
        ["models", ..] => Global::Models.into(),
        ["new", .., "--supersedes", _] => Record::Supersede.into(),
        ["new", ..] => Global::NewRecord.into(),
        ["init", "--shared" | "--store", ..] | ["backup" | "repair" | "restore", ..] => Global::Team.into(),
        ["init"] => Record::Init.into(),
        ["runs", "resume", _] => Runs::Resume.into(),
        ["runs", "cancel", _] => Runs::Cancel.into(),
        ["runs", ..] => Global::GoRuns.into(),
        ["attest", ..] => Record::Attest.into(),
        ["countersign", ..] => Record::Countersign.into(),
        ["deliver", ..] => Record::Deliver.into(),
        ["errata", "--lost", ..] => Record::WriteOff.into(),
        ["errata", ..] => Record::Errata.into(),
        ["renumber", ..] => Record::Renumber.into(),
        ["revert", ..] => Record::Revert.into(),
        ["verify"] => Record::Verify.into(),
        ["relay", _, "--discard"] => Decide::Discard.into(),
        ["advise", _] => Desk::Advise.into(),
        ["organize"] => Desk::Organize.into(),
        ["node", "undo"] => Desk::Undo.into(),
        ["node", "export"] => Desk::Export.into(),
        ["discussions", "speak", _] => Discussion::Speak.into(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    #[test]
    fn a_command_gains_the_keys_that_do_the_same() {
        let keymap = Keymap::default().overlaid(&Assets::default(), "default").unwrap();
        for (command, keys) in [
            ("trust", "key f8"),
            ("init --shared GROUP", "key ~"),
            ("errata 31 --reason TEXT", "key c on the record"),
            ("new TITLE --supersedes 31", "key > on the record"),
            ("runs resume r2", "keys R, then r"),
            ("node undo", "keys 1, then u"),
        ] {
            assert_eq!(
                keymap.with_keys(format!("Use \"gavel {command}\".")),
                format!("Use \"gavel {command}\" ({keys}).")
            );
        }
    }

    #[test]
    fn a_command_with_no_key_stays_as_it_is() {
        let message = "Use \"gavel node undo --skip\", or \"git init\", since gavel trust is not enough.";
        assert_eq!(Keymap::default().with_keys(message), message);
    }
}
