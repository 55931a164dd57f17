//! The one table of all that a key can do. The keymap, help, the hint line, the palette and the key
//! reference are made from it.

/// A row of the table.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub action: Action,
    pub scope: Scope,
    /// As a keymap writes it.
    pub name: &'static str,
    /// For the hint line.
    pub hint: &'static str,
    pub about: &'static str,
}

macro_rules! actions {
    ($($scope:ident $section:literal $title:literal { $($variant:ident $name:literal $hint:literal $about:literal,)+ })+) => {
        /// Where a set of actions applies. Each is a section of the keymap.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Scope { $($scope),+ }

        impl Scope {
            pub const ALL: &[Self] = &[$(Self::$scope),+];

            pub fn section(self) -> &'static str {
                match self { $(Self::$scope => $section),+ }
            }

            pub fn title(self) -> &'static str {
                match self { $(Self::$scope => $title),+ }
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
            Spec { action: Action::$scope($scope::$variant), scope: Scope::$scope, name: $name, hint: $hint, about: $about },
        )+)+];
    };
}

actions! {
    Global "global" "Everywhere" {
        Help "help" "help" "Show the keys that work here",
        Palette "palette" "commands" "Run a command, or jump to a node or record",
        Capture "capture" "new node" "Add a node to the desk",
        NewRecord "new-record" "new record" "Write a new record by hand",
        GoDesk "desk" "desk" "Go to the Desk",
        GoAdvisor "advisor" "advisor" "Go to the Advisor",
        GoDiscussion "discussion" "discussion" "Go to Discussion",
        GoDecide "decide" "decide" "Go to Decide",
        GoCorpus "corpus" "corpus" "Go to the Corpus",
        GoHive "hive" "hive" "Go to the Hive",
        GoFigures "figures" "figures" "Show the Hive's figures, episodes and SOP",
        Trial "trial" "try in code" "Try the option, record or node in code",
        Beekeeper "beekeeper" "ask" "Say what you want, and get the next step proposed",
        Hives "hives" "switch" "Switch to another of your workspaces",
        NextPane "next-pane" "next pane" "Go to the next pane",
        PreviousPane "previous-pane" "previous pane" "Go to the previous pane",
        GoRuns "runs" "runs" "Show the model runs",
        Models "models" "models" "Add, choose and test models",
        Copy "copy" "copy" "Copy the record, or the text in view",
        Team "team" "team" "See who is here, watch their runs, and back up the store",
        Look "look" "look" "Change the theme, the keymap or the mouse",
        Doctor "doctor" "doctor" "Check git, the store, the settings and the terminal",
        Trust "trust" "trust" "Read and allow this repository's commands",
        WaitingText "waiting-text" "waiting text" "Read or discard the text that you typed and did not send",
        Redraw "redraw" "redraw" "Draw the screen again",
        Suspend "suspend" "suspend" "Suspend to the shell",
        Quit "quit" "quit" "Quit",
    }
    Move "move" "Moving about" {
        Up "up" "up" "Up",
        Down "down" "move" "Down",
        Left "left" "left" "Left, or fold",
        Right "right" "next option" "Right, or unfold",
        First "first" "first" "To the first",
        Last "last" "last" "To the last",
        PageUp "page-up" "scroll up" "Scroll the text up",
        PageDown "page-down" "scroll" "Scroll the text down",
        Open "open" "open" "Open or choose",
        Back "back" "back" "Close, or clear the search or marks",
    }
    Desk "desk" "Desk" {
        Advise "advise" "options" "Ask the Advisor for options",
        Wordings "wordings" "wordings" "Ask the Advisor for alternative wordings",
        Discuss "discuss" "discuss" "Start a discussion of the node",
        AddChild "add-child" "child" "Add a node under this one",
        Edit "edit" "edit" "Edit the node",
        Status "status" "status" "Change the status",
        Mark "mark" "mark" "Mark the node, to act on several",
        Search "search" "search" "Search and filter the nodes",
        Inactive "inactive" "inactive" "Show or hide inactive nodes",
        Reparent "reparent" "move" "Move under another node",
        ShiftUp "shift-up" "shift up" "Move up among its siblings",
        ShiftDown "shift-down" "shift down" "Move down among its siblings",
        Relate "relate" "relate" "Add or remove a relation",
        Group "group" "group" "Put into a group",
        Remove "remove" "remove" "Remove, with all under it",
        Undo "undo" "undo" "Undo your last change",
        Redo "redo" "redo" "Redo",
        History "history" "history" "Show the node's history",
        Observe "observe" "what next" "Show what to look at next, and why",
        Organize "organize" "organize" "Ask the Organizer about the marked nodes, or all",
        Cards "cards" "cards" "Show the Organizer's proposals",
        Import "import" "import" "Import an outline or a JSON export",
        Export "export" "export" "Export the desk as JSON",
    }
    Cards "cards" "Organizer cards" {
        Apply "apply" "apply" "Apply the proposal",
        Edit "edit" "edit, then apply" "Edit the proposal, then apply it",
        Dismiss "dismiss" "dismiss" "Dismiss the proposal",
        Cancel "cancel" "cancel" "Cancel the run",
    }
    Advisor "advisor" "Advisor" {
        Draft "draft" "pick and draft" "Pick the option, and draft the record",
        Again "ask-again" "ask again" "Ask again, with a note",
        Score "score" "score" "Score the options",
        Discuss "discuss" "discuss" "Start a discussion of the options",
        NextAction "next-action" "action to desk" "Put the option's next action on the desk",
        ApplyStatus "apply-status" "set status" "Give the node the option's suggested status",
        Add "add-option" "add" "Add an option of your own",
        Edit "edit-option" "edit" "Edit the option",
        Drop "drop-option" "drop" "Drop the option",
        Older "older" "older" "Show the report before this one",
        Newer "newer" "newer" "Show the report after this one",
        Cancel "cancel" "cancel" "Cancel the run",
    }
    Scores "scores" "Scoring" {
        One "score-1" "worst" "Score 1",
        Two "score-2" "2" "Score 2",
        Three "score-3" "3" "Score 3",
        Four "score-4" "4" "Score 4",
        Five "score-5" "best" "Score 5",
        Clear "clear" "clear" "Clear the score",
        Weigh "weigh" "weight" "Set the criterion's weight",
        Must "must" "must" "Make the criterion a Must, or not",
        Add "add-criterion" "add" "Add a criterion",
        Drop "drop-criterion" "drop" "Drop the criterion",
    }
    Discussion "discussion" "Discussion" {
        Start "start" "discuss" "Start a discussion of a topic",
        Past "past" "past" "Reopen a discussion",
        Older "older-round" "earlier round" "Show the round before",
        Newer "newer-round" "later round" "Show the round after",
        Speak "speak" "your turn" "Take your turn, from a seat that is yours or is open",
        Excuse "excuse" "go on without" "Go on without a person whom the round is waiting for",
        Remark "remark" "remark" "Add a remark for the next round",
        Pause "pause" "pause" "Pause, or carry on",
        Cancel "cancel" "cancel" "Cancel the discussion",
        Retry "retry" "retry" "Ask an absent member again",
        Settle "settle" "settle" "Adopt the result, extend, or add a viewpoint",
        Actions "actions" "actions to desk" "Put the report's actions on the desk",
        Draft "draft" "draft" "Pick an option, and draft the record with the dissent",
    }
    Decide "decide" "Decide" {
        Relay "relay" "model draft" "Have the Relay write the record's prose",
        Gate "gate" "approve" "Approve the Relay's draft, send it back or discard it",
        Discard "discard-draft" "undo draft" "Take the Relay's draft out of the record",
        Answer "answer" "fill in" "Fill in what the record lacks",
        NextFinding "next-finding" "finding" "Jump to the next finding",
        PreviousFinding "previous-finding" "previous finding" "Jump to the finding before",
        Show "show" "view" "Switch between the record, the analysis and each draft's changes",
        AddAnalysis "add-analysis" "add analysis" "Add the review's analysis to the record",
        Supersede "supersede-that" "supersede that one" "Supersede the record that this one contradicts",
        Cancel "cancel" "cancel" "Cancel the run",
    }
    Record "record" "A record" {
        Accept "accept" "accept" "Accept the record",
        Reject "reject" "reject" "Reject the record",
        Deprecate "deprecate" "deprecate" "Deprecate the record",
        Attest "attest" "attest" "Record a decision that was made elsewhere",
        Propose "propose" "propose" "Commit the record for review",
        Review "review" "review" "Review the record, by rule and by a model",
        Discuss "discuss" "discuss" "Start a discussion of the record",
        Edit "edit" "edit" "Edit the record",
        EditOutside "edit-outside" "$EDITOR" "Edit the record in $EDITOR",
        Errata "errata" "errata" "Record a correction",
        Supersede "supersede" "supersede" "Write a record that replaces this one",
        Revert "revert" "restore" "Restore the sealed text",
        AsAccepted "as-accepted" "as accepted" "Switch between the text as accepted and as it is",
        Implementation "implementation" "implementation" "Set the implementation status",
        Links "links" "links" "Follow a link",
        History "history" "history" "Show its receipts and commits",
        Renumber "renumber" "renumber" "Give it the next free number",
        Deliver "deliver" "retry delivery" "Retry publish.then",
        Verify "verify" "verify" "Verify every seal and receipt",
        Lint "lint" "lint" "Check the whole folder",
        Audit "audit" "audit" "Show the timeline of decisions, and the figures",
        Export "export" "export" "Export a table of contents, a graph, JSON or CSV",
        Init "init" "init" "Seal the decided records as imported",
        Countersign "countersign" "countersign" "Sign the sealed records that are unsigned",
    }
    Reader "reader" "Reading a record" {
        Search "search" "find" "Find words in the text",
    }
    Corpus "corpus" "Corpus" {
        Search "search" "search" "Search the records",
        Governing "for" "for a path" "Find the records that govern a path",
        Proposed "view-proposed" "proposed" "Show the Proposed view",
        Accepted "view-accepted" "accepted" "Show the Accepted view",
        Stuck "view-stuck" "stuck" "Show the Stuck view",
        All "view-all" "all" "Show all records",
        Views "views" "views" "Choose, save, rename or delete a view",
        Table "table" "table" "Switch between the board and the table",
        Sort "sort" "sort" "Sort the records",
    }
    Trials "trials" "Hive: trials" {
        Past "past" "past" "Reopen a trial",
        Show "show" "view" "Switch between the scores, the diff, the logs and the impact",
        Confirmations "confirmations" "confirm" "Answer what agents are waiting to be allowed",
        Attach "attach" "attach" "Attach the evidence to a record",
        Draft "draft" "draft" "Draft a record from the trial",
        Colony "colony" "colony" "Suspend, release, roll back or quarantine the colony",
        Pause "pause" "pause" "Pause the trial, or carry on",
        Cancel "cancel" "cancel" "Cancel the trial",
        Checks "checks" "checks" "Run the confirmations of the accepted records",
    }
    Learning "learning" "Hive: figures" {
        Show "show" "view" "Switch between the KPIs, the episodes and the SOP",
        Group "group" "by" "Break the figures down by template, colony or SOP version",
        Period "period" "period" "Switch between days and weeks",
        Classify "classify" "class" "Correct the episode's failure class",
        Rerun "rerun" "rerun" "Rerun the episode, to measure repeatability",
        Override "override" "override" "Override the formation, or end an override",
        Approve "approve" "approve" "Approve the proposed change to the SOP",
        Dismiss "dismiss" "dismiss" "Dismiss the proposed change to the SOP",
        RollBack "roll-back" "roll back" "Go back to an earlier version of the SOP",
    }
    Runs "runs" "Runs" {
        Resume "resume" "resume" "Resume the run",
        Pause "pause" "pause" "Pause the run",
        Cancel "cancel" "cancel" "Cancel the run",
    }
    Form "form" "In a dialog or a search field" {
        Confirm "confirm" "confirm" "Confirm, or start a new line in a long field",
        Submit "submit" "save" "Confirm from any field",
        Next "next" "next field" "Go to the next field",
        Previous "previous" "previous field" "Go to the previous field",
        Up "up" "up" "Up",
        Down "down" "move" "Down",
        PageUp "page-up" "scroll up" "Scroll the text up",
        PageDown "page-down" "scroll" "Scroll the text down",
        Cancel "cancel" "cancel" "Close without doing anything",
        Suspend "suspend" "suspend" "Suspend to the shell",
    }
    Editor "editor" "In the editor" {
        Save "save" "save and close" "Save and close",
        Close "close" "close" "Close",
        Search "search" "search" "Search the text, or go to the next match",
        Preview "preview" "preview" "Show or hide the rendered text",
        Undo "undo" "undo" "Undo",
        Redo "redo" "redo" "Redo",
        Outside "outside" "$EDITOR" "Save, and go on in $EDITOR",
        Suspend "suspend" "suspend" "Suspend to the shell",
    }
}

impl Action {
    pub fn spec(self) -> Option<&'static Spec> {
        TABLE.iter().find(|spec| spec.action == self)
    }
}

impl Scope {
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
