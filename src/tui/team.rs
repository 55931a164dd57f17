//! Who else is here, and what they are running.

use super::data;
use super::layers::Menu;
use super::look::Tone;
use super::panes::{self, View};
use super::state::App;
use super::widgets::{Doc, toned};
use crate::app::team::{self, Team};
use crate::error::Result;
use crate::runs::{Kind, RunId};
use crate::sharing::presence::Presence;
use crate::sharing::upkeep::{self, Look};
use crate::store::Store;
use crate::text;
use crate::tui::jobs::or_fail;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct State {
    presence: Option<Presence>,
    team: Team,
}

impl State {
    pub fn running(&self) -> impl Iterator<Item = RunId> {
        self.team.runs.iter().map(|run| run.id)
    }
}

impl App {
    /// The other logins that are here.
    pub fn colleagues(&self) -> Vec<&str> {
        let logins = self.team.team.people.iter().map(|person| person.login.as_str());
        logins.filter(|login| *login != self.workspace.actor.login).collect()
    }
}

/// There may have been no store to be present in until now.
pub fn reread(app: &mut App) {
    let is_absent = app.team.presence.is_none();
    let read = move |workspace: &Workspace| {
        let presence = (is_absent && workspace.has_store()).then(|| Presence::announce(workspace)).flatten();
        Ok((presence, team::look(workspace).unwrap_or_default()))
    };
    app.queued(
        read,
        or_fail(|app: &mut App, (presence, team): (Option<Presence>, Team)| {
            app.team = State { presence: app.team.presence.take().or(presence), team };
            super::live::tune_in(app);
        }),
    );
}

pub fn open(app: &mut App) {
    app.quick(team::look, |app: &mut App, team: Result<Team>| offer(app, team.unwrap_or_default()));
}

/// It opens on a store that cannot be read too, since the repair is in it.
fn offer(app: &mut App, Team { people, runs }: Team) {
    let mut about =
        Doc::of(toned(Tone::Muted, format!("The store is in {}.", app.workspace.store_folder().display())));
    about.bullets(people.iter().map(|person| {
        format!(
            "{} is here{}",
            person.login,
            person.since.map(|since| format!(", since {}", text::minute(since))).unwrap_or_default()
        )
    }));
    let mut menu = Menu::new("The team").about(about);
    for run in runs {
        let (id, is_discussion) = (run.id, run.kind == Kind::Discuss);
        menu = menu.item(
            format!("Watch {id} {}", run.title),
            format!("{} · {}", run.kind, run.who),
            move |app| {
                if is_discussion {
                    app.discussion.open(id);
                    app.view = View::Discussion;
                } else {
                    panes::runs::open(app);
                    app.runs.selected = Some(id);
                }
                data::store_changed(app);
            },
        );
    }
    app.open(menu.item("Back up the store", "", back_up).item("Restore a backup…", "", restore).item(
        "Check and repair the store",
        "",
        repair,
    ));
}

fn back_up(app: &mut App) {
    let said = |app: &mut App, file: std::path::PathBuf| app.say(format!("Wrote {}.", file.display()));
    app.slow(|workspace: &Workspace| upkeep::back_up(workspace, None), or_fail(said));
}

fn restore(app: &mut App) {
    let about =
        "Everyone's nodes and runs go back to that time. What is replaced is kept as one more backup.";
    let mut menu = Menu::new("Restore a backup").about(Doc::of(about)).item("Not now", "", |_| ());
    for file in Store::backups(&app.workspace.store_folder()).into_iter().rev() {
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
