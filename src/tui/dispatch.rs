//! From a key to an action, and the actions that work everywhere.

use std::sync::Arc;

use crossterm::event::{Event, KeyEventKind};
use strum::VariantArray;

use super::action::{Action, Global, Scope};
use super::jobs::or_fail;
use super::layers::{self, Menu};
use super::look::Tone;
use super::panes::{self, View};
use super::state::{App, Request};
use super::widgets::{Doc, toned};
use super::{clipboard, models, mouse, palette, records, settings, team};
use crate::app::doctor::{self, Health};
use crate::app::trust::Asked;
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

pub fn input(app: &mut App, event: Event) {
    match &event {
        Event::Key(key) if key.kind != KeyEventKind::Release => app.notice = None,
        Event::Paste(_) => {}
        Event::Mouse(event) => return mouse::input(app, *event),
        _ => return,
    }
    if !app.layers.is_empty() {
        return layers::input(app, &event);
    }
    if app.search().is_some() {
        return panes::search::input(app, &event);
    }
    // Pasted text is never run as keys.
    if let Some(action) = event.as_key_event().and_then(|key| app.look.keymap.action(&scopes(app.view), key))
    {
        perform(app, action);
    }
}

pub fn needs_frame(app: &App, event: &Event) -> bool {
    let action = event.as_key_event().and_then(|key| app.look.keymap.action(&[Scope::Global], key));
    event.is_mouse() || action == Some(Global::Copy.into())
}

/// The scopes that apply in a pane, the narrowest first.
pub fn scopes(view: View) -> Vec<Scope> {
    [view.pane().scopes, &[Scope::Move, Scope::Global]].concat()
}

pub fn scope_stacks() -> Vec<Vec<Scope>> {
    View::VARIANTS.iter().copied().map(scopes).collect()
}

pub fn perform(app: &mut App, action: Action) {
    let Action::Global(action) = action else { return (app.view.pane().perform)(app, action) };
    match action {
        Global::Help => palette::help(app),
        Global::Palette => palette::open(app),
        Global::Capture => panes::desk::forms::capture(app, None),
        Global::NewRecord => records::forms::new_record(app, None),
        Global::GoDesk => app.go(View::Desk),
        Global::GoAdvisor => app.go(View::Advisor),
        Global::GoDiscussion => app.go(View::Discussion),
        Global::GoDecide => app.go(View::Decide),
        Global::GoCorpus => app.go(View::Corpus),
        Global::GoHive => app.go(View::Trials),
        Global::GoFigures => app.go(View::Learning),
        Global::Trial => panes::trials::start(app),
        Global::Beekeeper => panes::learning::beekeeper(app),
        Global::Hives => panes::learning::hives(app),
        Global::GoRuns => panes::runs::open(app),
        Global::NextPane | Global::PreviousPane => {
            let at = View::TABS.iter().position(|(view, ..)| *view == app.view.tab()).unwrap_or(0);
            let step = if action == Global::NextPane { 1 } else { View::TABS.len() - 1 };
            app.go(View::TABS[(at + step) % View::TABS.len()].0);
        }
        Global::Models => models::open(app),
        Global::Copy => clipboard::copy(app),
        Global::Team => team::open(app),
        Global::Look => settings::open(app, None),
        Global::Doctor => doctor(app),
        Global::Trust => app.quick(Asked::by, or_fail(trust)),
        Global::Redraw => app.request = Some(Request::Redraw),
        Global::Suspend => app.request = Some(Request::Suspend),
        Global::Quit => leave(app, Request::Quit),
    }
}

/// Closes this workbench, after asking if that would cancel a run.
pub fn leave(app: &mut App, how: Request) {
    if app.live.count() == 0 {
        return app.request = Some(how);
    }
    let menu = Menu::new(format!("{} in progress", text::count(app.live.count(), "run")))
        .item("Stay", "", |_| {})
        .item("Cancel and quit", "finished calls are kept, and it can be resumed", |app| {
            app.request = Some(how)
        });
    app.open(menu);
}

fn doctor(app: &mut App) {
    let examine = |workspace: &Workspace| Ok(doctor::examine(workspace.launch.clone(), None));
    app.quick(
        examine,
        or_fail(|app: &mut App, checks: Vec<doctor::Check>| {
            let row = |check: doctor::Check| {
                let (tone, word) = match check.status {
                    Health::Ok => (Tone::Good, "ok"),
                    Health::Warning => (Tone::Caution, "warning"),
                    Health::Problem => (Tone::Alarm, "problem"),
                };
                vec![toned(tone, word), check.area.into(), check.message.into()]
            };
            app.show("Doctor", Doc::default().table(false, checks.into_iter().map(row)).clone());
        }),
    );
}

fn trust(app: &mut App, asked: Asked) {
    if asked.commands.is_empty() {
        return app.say("This repository names no commands.");
    }
    let mut about =
        Doc::of("This repository asks gavel to run these as you. Your trust lapses when one changes.");
    about.gap().table(
        false,
        asked
            .commands
            .iter()
            .map(|(place, command)| vec![toned(Tone::Muted, place), toned(Tone::Code, command)]),
    );
    let asked = Arc::new(asked);
    let answer = |act: fn(&Asked) -> Result<()>, news: &'static str| {
        let asked = asked.clone();
        move |app: &mut App| {
            app.quick(move |_: &Workspace| act(&asked), or_fail(move |app: &mut App, ()| app.say(news)))
        }
    };
    let menu = Menu::new("Trust")
        .about(about)
        .item("Do not run them", "", answer(Asked::revoke, "Not trusted."))
        .item("Trust them", "", answer(Asked::grant, "Trusted."));
    app.open(menu);
}
