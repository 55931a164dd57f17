//! The one table of all that a key can do. The keymap, help, the hint line, the palette and the key
//! reference are made from it. Its words are in `action.ftl`.

use crate::message::Message;

/// A row of the table.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub action: Action,
    pub scope: Scope,
    /// As a keymap writes it.
    pub name: &'static str,
}

impl Spec {
    pub fn about(&self) -> Message {
        Message::named(self.message_id()).unwrap_or_default()
    }

    /// A word or two for the hint line.
    pub fn hint(&self) -> Message {
        Message::named(format!("{}.hint", self.message_id())).unwrap_or_default()
    }

    fn message_id(&self) -> String {
        format!("{}_{}", self.scope.message_id(), self.name)
    }
}

macro_rules! actions {
    ($($scope:ident $section:literal { $($variant:ident $name:literal,)+ })+) => {
        /// Where a set of actions applies. Each is a section of the keymap.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Scope { $($scope),+ }

        impl Scope {
            pub const ALL: &[Self] = &[$(Self::$scope),+];

            pub fn section(self) -> &'static str {
                match self { $(Self::$scope => $section),+ }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($scope($scope)),+ }

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $scope { $($variant),+ }

            impl From<$scope> for Action {
                fn from(action: $scope) -> Self {
                    Self::$scope(action)
                }
            }
        )+

        pub const TABLE: &[Spec] = &[$($(
            Spec { action: Action::$scope($scope::$variant), scope: Scope::$scope, name: $name },
        )+)+];
    };
}

actions! {
    Global "global" {
        Help "help",
        Palette "palette",
        Capture "capture",
        NewRecord "new-record",
        GoDesk "desk",
        GoAdvisor "advisor",
        GoDiscussion "discussion",
        GoDecide "decide",
        GoCorpus "corpus",
        GoHive "hive",
        GoMeetings "meetings",
        GoFigures "figures",
        Trial "trial",
        Beekeeper "beekeeper",
        Hives "hives",
        NextPane "next-pane",
        PreviousPane "previous-pane",
        GoRuns "runs",
        Models "models",
        Copy "copy",
        Citations "citations",
        Team "team",
        Sync "sync",
        Look "look",
        Doctor "doctor",
        Trust "trust",
        WaitingText "waiting-text",
        Redraw "redraw",
        Suspend "suspend",
        Quit "quit",
    }
    Move "move" {
        Up "up",
        Down "down",
        Left "left",
        Right "right",
        First "first",
        Last "last",
        PageUp "page-up",
        PageDown "page-down",
        Open "open",
        Back "back",
    }
    Desk "desk" {
        Advise "advise",
        Wordings "wordings",
        Interview "interview",
        Discuss "discuss",
        AddChild "add-child",
        Edit "edit",
        Status "status",
        Mark "mark",
        Search "search",
        Inactive "inactive",
        Reparent "reparent",
        ShiftUp "shift-up",
        ShiftDown "shift-down",
        Relate "relate",
        Group "group",
        Private "private",
        Settle "settle",
        Remove "remove",
        Undo "undo",
        Redo "redo",
        History "history",
        Comment "comment",
        Observe "observe",
        Organize "organize",
        Cards "cards",
        Import "import",
        Export "export",
    }
    Cards "cards" {
        Apply "apply",
        Edit "edit",
        Dismiss "dismiss",
        Cancel "cancel",
    }
    Meetings "meetings" {
        Import "import",
        Follow "follow",
        Replay "replay",
        Cancel "cancel",
    }
    Conference "conference" {
        End "end",
        Dismiss "dismiss",
        Node "node",
        NextList "next-list",
        Cancel "cancel",
    }
    MeetingItems "items" {
        Keep "keep",
        Skip "skip",
        Edit "edit",
        Kind "kind",
        Add "add",
    }
    Advisor "advisor" {
        Draft "draft",
        Again "ask-again",
        Score "score",
        Discuss "discuss",
        Comment "comment",
        NextAction "next-action",
        ApplyStatus "apply-status",
        Add "add-option",
        Edit "edit-option",
        Drop "drop-option",
        Older "older",
        Newer "newer",
        Cancel "cancel",
    }
    Scores "scores" {
        One "score-1",
        Two "score-2",
        Three "score-3",
        Four "score-4",
        Five "score-5",
        Clear "clear",
        Weigh "weigh",
        Must "must",
        Add "add-criterion",
        Drop "drop-criterion",
    }
    Discussion "discussion" {
        Start "start",
        Past "past",
        Older "older-round",
        Newer "newer-round",
        Speak "speak",
        Excuse "excuse",
        Remark "remark",
        Pause "pause",
        Cancel "cancel",
        Retry "retry",
        Settle "settle",
        Actions "actions",
        Draft "draft",
    }
    Decide "decide" {
        Relay "relay",
        Gate "gate",
        Discard "discard-draft",
        Answer "answer",
        NextFinding "next-finding",
        PreviousFinding "previous-finding",
        Show "show",
        AddAnalysis "add-analysis",
        Diagram "diagram",
        Supersede "supersede-that",
        Cancel "cancel",
    }
    Record "record" {
        Accept "accept",
        Reject "reject",
        Deprecate "deprecate",
        Attest "attest",
        Propose "propose",
        Comment "comment",
        Reopen "reopen",
        Review "review",
        ReviewFindings "review-findings",
        Interview "interview",
        Discuss "discuss",
        Edit "edit",
        EditOutside "edit-outside",
        Errata "errata",
        Supersede "supersede",
        Amend "amend",
        Link "link",
        Revert "revert",
        AsAccepted "as-accepted",
        Implementation "implementation",
        Rules "rules",
        Links "links",
        History "history",
        Renumber "renumber",
        Deliver "deliver",
        Verify "verify",
        WriteOff "write-off",
        Lint "lint",
        Audit "audit",
        Export "export",
        ImportRecords "import-records",
        Init "init",
        Countersign "countersign",
    }
    Reader "reader" {
        Search "search",
    }
    Corpus "corpus" {
        Search "search",
        Why "why",
        Governing "for",
        Proposed "view-proposed",
        Accepted "view-accepted",
        Stuck "view-stuck",
        All "view-all",
        WaitingForMe "view-waiting-for-me",
        Check "view-check",
        Health "view-health",
        StillHolds "still-holds",
        MakeNode "make-node",
        Confirm "confirm",
        Views "views",
        Table "table",
        Sort "sort",
    }
    Check "check" {
        Range "range",
        Again "again",
        Judge "judge",
        Node "node",
        Rules "rules",
    }
    Trials "trials" {
        Past "past",
        Show "show",
        Confirmations "confirmations",
        Attach "attach",
        Draft "draft",
        Allow "allow",
        Colony "colony",
        Pause "pause",
        Cancel "cancel",
        Checks "checks",
    }
    Learning "learning" {
        Show "show",
        Group "group",
        Period "period",
        Classify "classify",
        Rerun "rerun",
        Override "override",
        Approve "approve",
        Dismiss "dismiss",
        RollBack "roll-back",
    }
    Runs "runs" {
        Resume "resume",
        Pause "pause",
        Cancel "cancel",
    }
    Subject "subject" {
        Sources "sources",
    }
    Sources "sources" {
        Add "add",
        Remove "remove",
    }
    Form "form" {
        Confirm "confirm",
        Submit "submit",
        Next "next",
        Previous "previous",
        Up "up",
        Down "down",
        PageUp "page-up",
        PageDown "page-down",
        Cancel "cancel",
        Dictate "dictate",
        Suspend "suspend",
    }
    Editor "editor" {
        Save "save",
        Close "close",
        Search "search",
        Preview "preview",
        Undo "undo",
        Redo "redo",
        Outside "outside",
        Dictate "dictate",
        Suspend "suspend",
    }
}

impl Action {
    pub fn spec(self) -> Option<&'static Spec> {
        TABLE.iter().find(|spec| spec.action == self)
    }
}

impl Scope {
    pub fn title(self) -> Message {
        Message::named(self.message_id()).unwrap_or_default()
    }

    fn message_id(self) -> String {
        format!("action_{}", self.section())
    }

    pub fn specs(self) -> impl Iterator<Item = &'static Spec> {
        TABLE.iter().filter(move |spec| spec.scope == self)
    }
}

/// A list of actions from any scopes, each with the condition under which it is offered.
macro_rules! offer {
    ($($action:expr $(=> $condition:expr)?),* $(,)?) => {
        [$(($crate::tui::action::Action::from($action), true $(&& $condition)?)),*]
            .into_iter().filter_map(|(action, is_offered)| is_offered.then_some(action)).collect::<Vec<_>>()
    };
}
pub(crate) use offer;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::message::names_in;

    #[test]
    fn the_catalogue_words_every_action_and_no_other() {
        let mut wanted: BTreeSet<String> = Scope::ALL.iter().map(|scope| scope.message_id()).collect();
        for spec in TABLE {
            wanted.extend([spec.message_id(), format!("{}.hint", spec.message_id())]);
        }
        let worded = names_in("action");
        assert_eq!(Vec::from_iter(wanted.symmetric_difference(&worded)), [""; 0]);
    }
}
