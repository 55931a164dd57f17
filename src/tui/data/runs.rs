//! Reads what runs have made: the Advisor's reports, the discussion in view, and the calls themselves.

use crate::app::journal;
use crate::present::{self, Doc};
use crate::runs::{self, Summary};
use crate::tui::state::runs::RUNS_LISTED;
use crate::tui::state::{App, View, advisor, discussion};
use crate::tui::work::{Keys, or_warn};
use crate::workspace::Workspace;

/// The rest of a runaway answer is for `gavel runs show`.
const LONGEST_TEXT: usize = 60_000;

pub fn reread_advice(app: &mut App, keys: Keys) {
    let node = app.advisor.node;
    let read = move |workspace: &Workspace| advisor::Read::of(workspace, node);
    app.load(keys, read, or_warn(|app: &mut App, read| app.advisor.take(read)));
}

pub fn reread_discussion(app: &mut App, keys: Keys) {
    let id = app.discussion.id;
    let read = move |workspace: &Workspace| discussion::Read::of(workspace, id);
    app.load(keys, read, or_warn(|app: &mut App, read| app.discussion.take(read)));
}

/// Only while they are in view. The detail is of the selected run, or else of the newest.
pub fn reread_calls(app: &mut App, keys: Keys) {
    if app.view != View::Runs {
        return;
    }
    let selected = app.runs.selected;
    let read = move |workspace: &Workspace| {
        let listed = runs::list(workspace, RUNS_LISTED)?;
        let shown = selected.or(listed.first().map(|run| run.id));
        let detail = shown.map(|run| journal::detail(workspace, run)).transpose()?;
        let doc = detail.map(|detail| present::run::detail(&detail, Some(LONGEST_TEXT)));
        Ok((listed, doc.unwrap_or_default()))
    };
    let take = |app: &mut App, (listed, detail): (Vec<Summary>, Doc)| app.runs.take(listed, detail);
    app.load(keys, read, or_warn(take));
}
