//! Where the workbench was left. After a short break it opens there again, and else on what needs this person.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::state::corpus;
use super::state::{App, View};
use crate::desk::NodeId;
use crate::disk;
use crate::runs::RunId;

const FILE: &str = "place.json";
const LONGEST_BREAK_SECONDS: i64 = 3600;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// In seconds since 1970.
    left_at: i64,
    tab: View,
    node: Option<NodeId>,
    advised: Option<NodeId>,
    discussion: Option<RunId>,
    deciding: Option<String>,
    corpus: corpus::Place,
}

pub fn save(app: &App) {
    let tab = if app.view == View::Runs { app.runs.back_to.tab() } else { app.tab() };
    let place = Place {
        left_at: Timestamp::now().as_second(),
        // A meeting that was open is not kept, and what was added from it is on the Desk.
        tab: if tab == View::Meetings { View::Desk } else { tab },
        node: app.desk.selected,
        advised: app.advisor.node,
        discussion: app.discussion.id,
        deciding: app.decide.selected.clone(),
        corpus: app.corpus.place(),
    };
    let saved =
        serde_json::to_vec(&place).map(|json| disk::write_private(&app.workspace.state_file(FILE), &json));
    if let Ok(Err(error)) = saved {
        tracing::warn!(%error, "the place was not kept");
    }
}

/// Says whether this user has been here before.
pub fn restore(app: &mut App) -> bool {
    let Ok(json) = disk::read(&app.workspace.state_file(FILE)) else { return false };
    let Place { left_at, tab, node, advised, discussion, deciding, corpus } =
        serde_json::from_slice(&json).unwrap_or_default();
    app.desk.selected = node;
    app.advisor.node = advised;
    app.discussion.id = discussion;
    app.decide.selected = deciding;
    if Timestamp::now().as_second().saturating_sub(left_at) < LONGEST_BREAK_SECONDS {
        app.view = tab;
        app.corpus.return_to(corpus, &app.workspace);
    }
    true
}
