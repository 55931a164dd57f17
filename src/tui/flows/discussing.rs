//! Carrying a discussion on, and telling of its end.

use crate::discussion::{self, Discussion};
use crate::error::Result;
use crate::message::msg;
use crate::runs::RunId;
use crate::tui::state::App;
use crate::tui::state::live::About;

pub fn proceed(app: &mut App, id: RunId) {
    app.discussion.round = None;
    app.run(About::Discussion, move |workspace, watch| discussion::proceed(workspace, id, watch), ended);
}

pub fn ended(app: &mut App, outcome: Result<Discussion>) {
    match outcome {
        Ok(discussion) => app.say(msg!(discussion_ended, path = discussion.report_path.unwrap_or_default())),
        // The notice has one line, and the pane shows the whole reason.
        Err(error) => app.warn(error.without_remedy().to_string().lines().next().unwrap_or_default()),
    }
}
