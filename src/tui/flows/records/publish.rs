//! Work that ends in a commit.

use crate::decide::{self, Published};
use crate::error::Result;
use crate::tui::data;
use crate::tui::look::Tone;
use crate::tui::state::{App, Menu, View};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::{Then, Work, or_fail};
use crate::workspace::Workspace;

pub fn confirm(app: &mut App, title: &str, about: &str, work: impl Work<Published>) {
    app.open(
        Menu::new(title)
            .about(Doc::of(about))
            .item(title, "", |app| publish(app, work, or_fail(announce)))
            .item("Not now", "", |_| ()),
    );
}

/// Work that commits. If git or ssh-keygen may ask for a passphrase, it gets the terminal.
pub fn publish<T: Send + 'static>(app: &mut App, work: impl Work<T>, then: impl Then<Result<T>>) {
    app.quick(
        |workspace: &Workspace| Ok(decide::may_prompt(workspace)),
        |app: &mut App, may_prompt| {
            let then = |app: &mut App, outcome| {
                then(app, outcome);
                data::records_changed(app);
            };
            if matches!(may_prompt, Ok(true)) { app.on_terminal(work, then) } else { app.slow(work, then) }
        },
    );
}

/// Says what was published, and shows the record where it now stands.
pub fn announce(app: &mut App, published: Published) {
    if published.warnings.is_empty() {
        app.say(&published.summary);
    } else {
        app.show(
            "Done, with warnings",
            Doc::of(toned(Tone::Good, &published.summary)).gap().bullets(&published.warnings).clone(),
        );
    }
    match (app.view, app.reader.trail.last_mut()) {
        _ if published.path.is_empty() => {}
        (View::Reader, Some(shown)) => *shown = published.path,
        _ => app.corpus.remember(published.path),
    }
}
