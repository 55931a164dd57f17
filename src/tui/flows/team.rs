//! The dialog of who is here and what they run, with the upkeep of the store.

use std::path::Path;

use super::records::publish::{announce, publish};
use crate::app::team::{self, Team};
use crate::error::{Result, refuse};
use crate::runs::Kind;
use crate::sharing::upkeep::{self, Look};
use crate::store::Store;
use crate::tui::look::Tone;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    app.quick(team::look, |app: &mut App, team: Result<Team>| offer(app, team.unwrap_or_default()));
}

/// It opens on a store that cannot be read too, since the repair is in it.
fn offer(app: &mut App, Team { people, runs }: Team) {
    let mut about =
        Doc::of(toned(Tone::Muted, format!("The store is in {}.", app.workspace.store_folder().display())));
    about.bullets(people.iter().map(|person| match person.here_since() {
        Some(since) => format!("{} is here, {since}", person.login),
        None => format!("{} is here", person.login),
    }));
    let mut menu = Menu::new("The team").about(about);
    for run in runs {
        let (id, is_discussion) = (run.id, run.kind == Kind::Discuss);
        menu = menu.item(
            format!("Watch {id} {}", run.title),
            format!("{} · {}", run.kind, run.who),
            move |app| {
                if is_discussion { app.show_discussion(id) } else { app.show_runs(Some(id)) }
            },
        );
    }
    app.open(
        menu.item("Share the store…", "with the other logins on this machine", share)
            .item("Back up the store", "", back_up)
            .item("Restore a backup…", "", restore)
            .item("Check and repair the store", "", repair),
    );
}

fn share(app: &mut App) {
    let about = "Name a group to open this checkout to it. With a folder, each login keeps their own clone, and \
        the store is there. Decided records that have no seal are sealed as imported.";
    let form = Form::new("Share the store", "share")
        .about(Doc::of(about))
        .line("Group", "")
        .prompt("A Unix group. Leave it empty to join a colleague's store")
        .line("Folder", "")
        .prompt("Outside the repository, such as /srv/gavel/shop");
    app.open(form.on_submit(|app, [group, folder]| {
        let set_up = move |workspace: &Workspace| {
            let [group, folder] =
                [&group, &folder].map(|typed| Some(typed.trim()).filter(|typed| !typed.is_empty()));
            if group.is_none() && folder.is_none() {
                refuse!("A group or a folder is needed.");
            }
            team::set_up(workspace, folder.map(Path::new), group)
        };
        let answer = app.answer(announce);
        publish(app, set_up, answer);
    }));
}

fn back_up(app: &mut App) {
    let said = |app: &mut App, file: std::path::PathBuf| app.say(format!("Wrote {}.", file.display()));
    app.slow(|workspace: &Workspace| upkeep::back_up(workspace, None), or_fail(said));
}

fn restore(app: &mut App) {
    let backups = Store::backups(&app.workspace.store_folder());
    if backups.is_empty() {
        return app.warn("There is no backup beside the store.");
    }

    let about =
        "Everyone's nodes and runs go back to that time. What is replaced is kept as one more backup.";
    let mut menu = Menu::new("Restore a backup").about(Doc::of(about)).item("Not now", "", |_| ());
    for file in backups.into_iter().rev() {
        menu =
            menu.item(file.file_name().unwrap_or_default().to_string_lossy().into_owned(), "", move |app| {
                let restore = move |workspace: &Workspace| Ok(upkeep::restore(workspace, &file)?.summary);
                app.change(restore, |app: &mut App, summary: String| app.say(summary));
            });
    }
    app.open(menu);
}

fn repair(app: &mut App) {
    let repair = |workspace: &Workspace| {
        Ok(upkeep::repair(workspace, Look::EveryPage)?.map(|repaired| repaired.summary))
    };
    app.change(repair, |app: &mut App, summary: Option<String>| match summary {
        Some(summary) => app.warn(summary),
        None => app.say("The store is not damaged."),
    });
}
