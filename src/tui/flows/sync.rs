//! Syncs with the other clones, after saying the first time what will leave the machine.

use crate::app::answers;
use crate::error::Result;
use crate::message::msg;
use crate::present::{self, Doc, Tone};
use crate::sync::{self, Outgoing, Remote, Synced};
use crate::tui::data;
use crate::tui::state::{App, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn start(app: &mut App) {
    let look = |workspace: &Workspace| {
        let remote = Remote::find(workspace)?;
        let to_agree_to = (!remote.is_agreed).then(|| sync::outgoing(workspace)).transpose()?;
        Ok((remote, to_agree_to))
    };
    app.quick(
        look,
        or_fail(|app: &mut App, (remote, outgoing): (Remote, Option<Outgoing>)| {
            let Some(outgoing) = outgoing else { return run(app, remote, None) };
            let menu = Menu::new(msg!(sync_title)).about(present::sync::notice(&remote, &outgoing));
            app.open(
                menu.item(msg!(team_not_now), "", |_| ())
                    .item(msg!(sync_agree), "", |app| run(app, remote, None)),
            );
        }),
    );
}

/// `release` is the id of something to send although it would wait.
fn run(app: &mut App, remote: Remote, release: Option<String>) {
    app.say(msg!(sync_in_progress, remote = remote.name));
    let same_remote = remote.clone();
    let work = move |workspace: &Workspace| {
        remote.agree(workspace)?;
        answers::sync(workspace, &remote, release.as_slice())
    };
    app.slow(work, move |app: &mut App, outcome: Result<Synced>| {
        // Changes may have arrived although none could be sent.
        data::store_changed(app);
        match outcome {
            Ok(synced) if !synced.waiting.is_empty() => {
                app.say(present::sync::summary(&synced));
                offer_release(app, &same_remote, &synced);
            }
            Ok(synced) if synced.warnings.is_empty() => app.say(present::sync::summary(&synced)),
            Ok(synced) => {
                app.say(present::sync::summary(&synced));
                let mut doc = Doc::default();
                doc.notes(Tone::Caution, &synced.warnings);
                app.show(msg!(sync_title), doc);
            }
            Err(error) => {
                app.warn(msg!(sync_unfinished));
                app.fail(&error);
            }
        }
    });
}

fn offer_release(app: &mut App, remote: &Remote, synced: &Synced) {
    let mut doc = present::sync::waiting(&synced.waiting);
    doc.notes(Tone::Caution, &synced.warnings);
    let mut menu = Menu::new(msg!(sync_title)).about(doc).item(msg!(sync_keep_waiting), "", |_| ());
    for waiting in &synced.waiting {
        let remote = remote.clone();
        let id = waiting.id.clone();
        let label = msg!(sync_release, name = present::sync::name(waiting));
        menu = menu.item(label, "", move |app| run(app, remote, Some(id)));
    }
    app.open(menu);
}
