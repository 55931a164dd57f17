//! Finds the open questions and the stale records for the top of the board.

use std::sync::Arc;

use crate::adr::Status;
use crate::corpus::views::BuiltIn;
use crate::desk::{self, Node};
use crate::tui::jobs::Slot;
use crate::tui::state::App;
use crate::tui::state::records::Records;
use crate::workspace::Workspace;
use crate::{present, text};

pub fn list_questions(app: &mut App) {
    let today = text::today();
    let rank = |node: &Node| match node.status {
        _ if !node.status.is_open() => None,
        _ if node.due.is_some_and(|due| due <= today) => Some(0),
        desk::Status::NeedsDecision | desk::Status::NeedsReview => Some(1),
        desk::Status::Captured | desk::Status::Clarifying => Some(2),
        _ => None,
    };
    let nodes = app.desk.desk.iter().flat_map(|desk| desk.nodes());
    let mut ranked: Vec<_> = nodes.filter_map(|node| Some((rank(node)?, node.id))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    app.corpus.needs.questions = ranked.into_iter().map(|(_, id)| id).collect();
    app.corpus.lay_out();
}

/// It can take seconds, so no key waits for it.
pub fn assess(app: &mut App, records: Arc<Records>) {
    let is_accepted =
        |path: &str| records.corpus.at(path).is_ok_and(|record| record.status == Status::Accepted);
    app.corpus.needs.stale.retain(|(path, _)| is_accepted(path));
    if !records.has_history {
        return;
    }
    let work = move |workspace: &Workspace| {
        // The Health view says what went wrong, to whoever asks for it.
        if let Err(error) = records.assess(workspace) {
            tracing::warn!(%error, "the records were not assessed");
        }
        Ok(())
    };
    app.read(Slot::Health, work, |app: &mut App, ()| list_stale(app));
}

fn list_stale(app: &mut App) {
    let Some(health) = app.records.as_ref().and_then(|records| records.health.get()) else { return };
    let in_brief = health.stale.iter().map(|each| (each.path.clone(), present::health::kinds(each)));
    app.corpus.needs.stale = in_brief.collect();
    for (view, count) in app.corpus.results.iter_mut().flat_map(|results| &mut results.views) {
        if view.built_in() == Some(BuiltIn::Health) {
            *count = Some(health.stale.len());
        }
    }
    app.preview.is_outdated = true;
    app.corpus.lay_out();
}
