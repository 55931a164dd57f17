//! Having a record reviewed. One run at a time works on a record.

use crate::app::draft;
use crate::receipts::Digest;
use crate::review::{Review, Reviewed};
use crate::text;
use crate::tui::action::Record;
use crate::tui::look::Tone;
use crate::tui::pages::review::write_findings;
use crate::tui::state::live::About;
use crate::tui::state::{App, View};
use crate::tui::widgets::Doc;
use crate::tui::work::or_fail;
use crate::tui::{data, pages};

pub fn about(path: &str) -> About {
    About::Record(Digest::of(path))
}

pub fn is_free(app: &mut App, path: &str) -> bool {
    let is_free = app.live.about(about(path)).is_none();
    if !is_free {
        app.warn("A run on this record is still going.");
    }
    is_free
}

/// Reviews a record. Away from its place in this pane, the findings come as a page.
pub fn review(app: &mut App, path: String) {
    let then = or_fail(|app: &mut App, Reviewed { path, review, warnings, .. }: Reviewed| {
        let is_in_view = app.view == View::Decide && app.decide.selected.as_ref() == Some(&path);
        if is_in_view || !app.layers.is_empty() {
            let found = format!("The review has {}.", text::count(review.findings.len(), "open finding"));
            app.say([vec![found], warnings].concat().join(" "));
        } else {
            let mut doc = Doc::default();
            write_findings(&mut doc, &review.findings);
            doc.notes(Tone::Caution, warnings).notes(Tone::Caution, escalation(app, &review));
            app.show("Review", doc.append(pages::review::analysis(&review)).clone());
        }
        data::records_changed(app);
    });
    if is_free(app, &path) {
        app.run(about(&path), move |workspace, watch| draft::review(workspace, &path, watch), then);
    }
}

pub fn escalation(app: &App, review: &Review) -> Option<String> {
    let accept = app.look.keymap.label(Record::Accept);
    review.escalated.then(|| {
        format!("Not converging: each review finds something new. Press {accept} to accept with an override.")
    })
}
