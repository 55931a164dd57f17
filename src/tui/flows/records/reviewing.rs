//! Having a record reviewed. One run at a time works on a record.

use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone};
use crate::receipts::Digest;
use crate::review::{self, Options, Review, Reviewed};
use crate::tui::action::Record;
use crate::tui::data;
use crate::tui::state::live::About;
use crate::tui::state::{App, View};
use crate::tui::work::or_fail;

pub fn about(path: &str) -> About {
    About::Record(Digest::of(path))
}

pub fn is_free(app: &mut App, path: &str) -> bool {
    let is_free = app.live.about(about(path)).is_none();
    if !is_free {
        app.warn(msg!(review_busy));
    }
    is_free
}

/// Reviews a record. Away from its place in this pane, the findings come as a page.
pub fn review(app: &mut App, path: String, options: Options) {
    let then = or_fail(|app: &mut App, Reviewed { path, review, warnings, .. }: Reviewed| {
        let is_in_view = app.view == View::Decide && app.decide.selected.as_ref() == Some(&path);
        if is_in_view || !app.layers.is_empty() {
            let found = msg!(review_count_open, count = review.findings.len());
            app.say(Message::sentences([found].into_iter().chain(warnings)));
        } else {
            let mut doc = Doc::of(present::review::summary(&review));
            doc.notes(Tone::Caution, warnings).notes(Tone::Caution, escalation(app, &review));
            doc.gap().append(present::review::report(&path, &review));
            app.show(msg!(review_title), doc);
        }
        data::records_changed(app);
    });
    if is_free(app, &path) {
        app.run(
            about(&path),
            move |workspace, watch| review::review(workspace, &path, &options, watch),
            then,
        );
    }
}

pub fn escalation(app: &App, review: &Review) -> Option<Message> {
    review.escalated.then(|| msg!(review_not_converging_key, key = app.look.keymap.label(Record::Accept)))
}
