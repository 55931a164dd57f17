//! The dialog of who is here and what they run, with the upkeep of the store.

use std::path::Path;

use super::records::publish::{announce, publish};
use crate::app::team::{self, Team};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::runs::Kind;
use crate::sharing::upkeep::{self, Look};
use crate::store::Store;
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    app.quick(team::look, |app: &mut App, team: Result<Team>| offer(app, team.unwrap_or_default()));
}

/// It opens on a store that cannot be read too, since the repair is in it.
fn offer(app: &mut App, Team { people, runs }: Team) {
    let mut about =
        Doc::of(toned(Tone::Muted, msg!(team_store_is_in, folder = app.workspace.store_folder())));
    about.append(present::team::who(&people, &[]));
    let mut menu = Menu::new(msg!(team_title)).about(about);
    for run in runs {
        let id = run.id;
        let is_discussion = run.kind == Kind::Discuss;
        menu = menu.item(
            msg!(team_watch, id, title = run.title),
            format!("{} · {}", run.kind.label(), run.who),
            move |app| {
                if is_discussion { app.show_discussion(id) } else { app.show_runs(Some(id)) }
            },
        );
    }
    app.open(
        menu.item(msg!(team_share), msg!(team_share_detail), share)
            .item(msg!(team_back_up), "", back_up)
            .item(msg!(team_restore), "", restore)
            .item(msg!(team_repair), "", repair),
    );
}

fn share(app: &mut App) {
    let about = msg!(team_share_about);
    let form = Form::new(msg!(team_share_title), msg!(team_share_submit))
        .about(Doc::of(about))
        .line(msg!(team_group), "")
        .prompt(msg!(team_group_prompt))
        .line(msg!(team_folder), "")
        .prompt(msg!(team_folder_prompt));
    app.open(form.on_submit(|app, [group, folder]| {
        let set_up = move |workspace: &Workspace| {
            let [group, folder] =
                [&group, &folder].map(|typed| Some(typed.trim()).filter(|typed| !typed.is_empty()));
            if group.is_none() && folder.is_none() {
                refuse!(team_group_or_folder);
            }
            team::set_up(workspace, folder.map(Path::new), group)
        };
        let answer = app.answer(announce);
        publish(app, set_up, answer);
    }));
}

fn back_up(app: &mut App) {
    let said = |app: &mut App, file: std::path::PathBuf| app.say(msg!(team_wrote, file));
    app.slow(|workspace: &Workspace| upkeep::back_up(workspace, None), or_fail(said));
}

fn restore(app: &mut App) {
    let backups = Store::backups(&app.workspace.store_folder());
    if backups.is_empty() {
        return app.warn(msg!(team_no_backup));
    }

    let about = msg!(team_restore_about);
    let mut menu =
        Menu::new(msg!(team_restore_title)).about(Doc::of(about)).item(msg!(team_not_now), "", |_| ());
    for file in backups.into_iter().rev() {
        menu =
            menu.item(file.file_name().unwrap_or_default().to_string_lossy().into_owned(), "", move |app| {
                let restore = move |workspace: &Workspace| Ok(upkeep::restore(workspace, &file)?.summary);
                app.change(restore, |app: &mut App, summary: Message| app.say(summary));
            });
    }
    app.open(menu);
}

fn repair(app: &mut App) {
    let repair = |workspace: &Workspace| {
        Ok(upkeep::repair(workspace, Look::EveryPage)?.map(|repaired| repaired.summary))
    };
    app.change(repair, |app: &mut App, summary: Option<Message>| match summary {
        Some(summary) => app.warn(summary),
        None => app.say(msg!(store_not_damaged)),
    });
}
