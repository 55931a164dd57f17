//! Work that ends in a commit.

use crate::decide::{self, Published};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::{self, Doc};
use crate::tui::action::Record;
use crate::tui::data;
use crate::tui::state::{App, Menu, View};
use crate::tui::work::{Then, Work, or_fail};
use crate::workspace::Workspace;

pub fn confirm(app: &mut App, title: Message, about: Message, work: impl Work<Published>) {
    let menu = Menu::new(&title)
        .about(Doc::of(about))
        .item(title, "", |app| publish(app, work, or_fail(announce)))
        .item(msg!(verdict_not_now), "", |_| ());
    app.open(menu);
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
            if matches!(may_prompt, Ok(true)) {
                return app.on_terminal(work, then);
            }
            app.publishing += 1;
            app.slow(work, |app: &mut App, outcome| {
                app.publishing -= 1;
                then(app, outcome);
            });
        },
    );
}

/// Says what was published, and shows the record where it now stands.
pub fn announce(app: &mut App, mut published: Published) {
    app.decide.just_decided = published.is_decided.then(|| published.path.clone());
    if published.is_decided {
        published.add_to_summary(msg!(reopen_offer, key = app.look.keymap.label(Record::Revert)));
    }
    if published.warnings.is_empty() {
        app.say(&published.summary);
    } else {
        app.show(msg!(verdict_done_with_warnings), present::decision::result(&published));
    }
    match (app.view, app.reader.trail.last_mut()) {
        _ if published.path.is_empty() => {}
        (View::Reader, Some(shown)) => *shown = published.path,
        // It leaves Decide's list, which would otherwise show the next record as if it were this one.
        (View::Decide, _) if published.is_decided => {
            app.corpus.remember(published.path.clone());
            app.show_record(published.path);
        }
        _ => app.corpus.remember(published.path),
    }
}
