//! Carrying a discussion on, and telling of its end.

use crate::discussion::{self, Discussion};
use crate::error::Result;
use crate::runs::RunId;
use crate::tui::state::App;
use crate::tui::state::live::About;

pub fn proceed(app: &mut App, id: RunId) {
    app.discussion.round = None;
    app.run(About::Discussion, move |workspace, watch| discussion::proceed(workspace, id, watch), ended);
}

pub fn ended(app: &mut App, outcome: Result<Discussion>) {
    match outcome {
        Ok(discussion) => app.say(format!(
            "The discussion has ended. Its report is {}.",
            discussion.report_path.unwrap_or_default()
        )),
        Err(error) => app.warn(error.message().lines().next().unwrap_or_default()),
    }
}
