//! The commands that a message can send a person to. The workbench adds the keys that do the same.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Argument, Content, Message, ToArgument};

/// Each is written as the words of its name, in lower case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Command {
    Accept,
    AdviceList,
    AdviceScore,
    AdviceShow,
    Advise,
    Attest,
    Audit,
    Backup,
    CommentAdd,
    CommentList,
    CommentReply,
    CommentResolve,
    Countersign,
    Deliver,
    Deprecate,
    Discuss,
    Discussions,
    DiscussionsAdopt,
    DiscussionsExtend,
    DiscussionsRerun,
    DiscussionsRetry,
    DiscussionsShow,
    DiscussionsSpeak,
    Doctor,
    Draft,
    Edit,
    Enforce,
    Episodes,
    Errata,
    #[strum(to_string = "errata --lost")]
    ErrataLost,
    For,
    Formations,
    Health,
    #[strum(to_string = "--help")]
    Help,
    Hives,
    Init,
    #[strum(to_string = "init --shared")]
    InitShared,
    #[strum(to_string = "init --store")]
    InitStore,
    Interview,
    Lint,
    #[strum(to_string = "lint --baseline")]
    LintBaseline,
    List,
    MeetingImport,
    Models,
    ModelsAdd,
    ModelsOffered,
    ModelsPresets,
    ModelsTest,
    ModelsUse,
    New,
    #[strum(to_string = "new --supersedes")]
    NewSupersedes,
    NodeAdd,
    NodeExport,
    NodeList,
    NodeSet,
    NodeSettle,
    NodeShow,
    NodeUndo,
    #[strum(to_string = "node undo --skip")]
    NodeUndoSkip,
    Organize,
    OrganizeApply,
    OrganizeDismiss,
    OrganizeList,
    Reject,
    Relay,
    #[strum(to_string = "relay --discard")]
    RelayDiscard,
    Renumber,
    Reopen,
    Repair,
    Restore,
    Revert,
    Review,
    Runs,
    RunsCancel,
    RunsResume,
    RunsShow,
    Search,
    Sop,
    SopApprove,
    SopDismiss,
    SopHistory,
    Sources,
    Sync,
    Trial,
    Trials,
    TrialsAllow,
    TrialsShow,
    Trust,
    #[strum(to_string = "trust --revoke-files")]
    TrustRevokeFiles,
    Verify,
}

impl Command {
    /// The command with what follows it on the command line.
    pub fn with(self, arguments: impl Display) -> Message {
        Message(Content::Command(self, arguments.to_string()))
    }

    /// With the flag that it cannot run without.
    pub fn errata(record: impl Display) -> Message {
        Self::Errata.with(format!("{record} --reason TEXT"))
    }

    /// With the flag that it cannot run without.
    pub fn attest(record: impl Display) -> Message {
        Self::Attest.with(format!("{record} --basis TEXT"))
    }

    /// With the flag that it cannot run without.
    pub fn reopen(record: impl Display) -> Message {
        Self::Reopen.with(format!("{record} --reason TEXT"))
    }

    pub fn line(self, arguments: &str) -> String {
        let words = self.to_string().to_lowercase();
        format!("gavel {words} {arguments}").trim_end().to_owned()
    }
}

impl ToArgument for Command {
    fn to_argument(&self) -> Argument {
        self.with("").into()
    }
}
