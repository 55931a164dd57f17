//! Asking the Advisor, and amending what it gave.

use crate::advisor::{self, Advice, Amendment, Ask};
use crate::app::advice;
use crate::desk::NodeId;
use crate::error::Result;
use crate::message::msg;
use crate::tui::state::advisor::State;
use crate::tui::state::live::About;
use crate::tui::state::{App, View};
use crate::tui::widgets::Page;
use crate::workspace::Workspace;

pub fn ask(app: &mut App, node: NodeId, ask: Ask) {
    app.turn_advisor_to(node);
    app.view = View::Advisor;
    app.advisor.failure = None;
    if app.live.about(About::Advice(node)).is_none() {
        app.run(
            About::Advice(node),
            move |workspace, watch| advice::advise(workspace, node, &ask, watch),
            move |app: &mut App, outcome| answered(app, node, outcome),
        );
    }
}

pub fn answered(app: &mut App, node: NodeId, outcome: Result<Advice>) {
    let is_in_view = app.advisor.node == Some(node) && app.view == View::Advisor;
    match outcome {
        Ok(advice) if app.advisor.node == Some(node) => {
            let mut reports = std::mem::take(&mut app.advisor.reports);
            reports.retain(|known| known.run != advice.run);
            reports.insert(0, advice);
            app.advisor = State { node: Some(node), reports, ..State::default() };
        }
        Ok(_) => {}
        Err(error) if is_in_view => {
            app.advisor.failure = Some(error);
            app.advisor.page = Page::default();
        }
        Err(error) => return app.fail(&error),
    }
    if !is_in_view {
        app.say(msg!(advice_ready, node));
    }
}

pub fn amend(app: &mut App, amendment: Amendment) {
    if let Some(advice) = app.advisor.advice().cloned() {
        app.change(
            move |workspace: &Workspace| advisor::amend(workspace, &advice, &[amendment]),
            |_: &mut App, _| (),
        );
    }
}
