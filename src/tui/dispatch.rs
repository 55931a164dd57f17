//! Carries out an action: one that works everywhere, or else the pane's own.

use super::action::{Action, Global, Subject};
use super::flows::records::{reopening, writing};
use super::flows::{asking, capture, clipboard, doctor, hives, models, settings, team, trying};
use super::flows::{sources, trust, waiting_text};
use super::palette;
use super::panes::Pane;
use super::state::{App, Menu, Request, View};
use crate::message::msg;

pub fn perform(app: &mut App, action: Action) {
    if reopening::intercept(app, action) {
        return;
    }
    let action = match action {
        Action::Global(action) => action,
        Action::Subject(Subject::Sources) => return sources::open(app),
        _ => return (Pane::of(app.view).perform)(app, action),
    };
    match action {
        Global::Help => palette::help(app),
        Global::Palette => palette::open(app, perform),
        Global::Capture => capture::open(app, None),
        Global::NewRecord => writing::new_record(app, None),
        Global::GoDesk => app.go(View::Desk),
        Global::GoAdvisor => app.go(View::Advisor),
        Global::GoDiscussion => app.go(View::Discussion),
        Global::GoDecide => app.go(View::Decide),
        Global::GoCorpus => app.go(View::Corpus),
        Global::GoHive => app.go(View::Trials),
        Global::GoMeetings => super::flows::meetings::open(app),
        Global::GoFigures => app.go(View::Learning),
        Global::Trial => trying::start(app),
        Global::Beekeeper => asking::open(app),
        Global::Hives => hives::open(app),
        Global::GoRuns => app.show_runs(None),
        Global::NextPane | Global::PreviousPane => {
            let at = View::TABS.iter().position(|view| *view == app.tab()).unwrap_or(0);
            let step = if action == Global::NextPane { 1 } else { View::TABS.len() - 1 };
            match View::TABS[(at + step) % View::TABS.len()] {
                View::Meetings => perform(app, Global::GoMeetings.into()),
                view => app.go(view),
            }
        }
        Global::Models => models::open(app),
        Global::Copy => clipboard::copy(app),
        Global::Citations => sources::open_citations(app),
        Global::Team => team::open(app),
        Global::Sync => super::flows::sync::start(app),
        Global::Look => settings::open(app, None),
        Global::Doctor => doctor::open(app),
        Global::Trust => trust::open(app),
        Global::WaitingText => waiting_text::open(app),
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
    let menu = Menu::new(msg!(shell_runs_in_progress, count = app.live.count()))
        .item(msg!(shell_stay), "", |_| {})
        .item(msg!(shell_cancel_and_quit), msg!(shell_cancel_and_quit_detail), |app| app.request = Some(how));
    app.open(menu);
}
