//! The full-screen workbench: event, action, state, view. This thread never waits on git, a model,
//! a lock or an index. Those run as jobs, which send back a change to the state.
//!
//! Imports point down this list:
//!
//! - `input`, `dispatch`, `palette`, `chrome` and `place`: from a key to a frame, and from one start to the next
//! - `panes`: what each offers, does and draws
//! - `flows`: the dialogs and jobs that several panes start
//! - `data` and `pages`: reading into the state, and making documents of what was read
//! - `work` and `state`: all that the workbench knows, and how it starts a job
//! - `layers`, `widgets`, `look`, `action`, `jobs` and `watcher`, which know nothing of that state

mod action;
mod chrome;
mod data;
mod dispatch;
mod flows;
mod input;
mod jobs;
mod layers;
mod look;
mod palette;
mod panes;
mod place;
mod screen;
mod signals;
mod state;
mod watcher;
mod widgets;
mod work;

use std::collections::VecDeque;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use self::jobs::Jobs;
use self::screen::Screen;
use self::state::{App, Message, Request, View};
use crate::error::{Result, refuse};
use crate::meeting::follow::Captions;
use crate::message::{self, Command};
use crate::workspace::Workspace;

/// However fast a model streams, the screen is drawn no more often than this.
const FRAME: Duration = Duration::from_millis(8);

/// Why the workbench closed.
#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Signal(i32),
    /// The user wants the workspace at this root instead.
    Switch(PathBuf),
    Demo,
}

/// With `captions`, it opens on the meeting that they are from.
pub fn run(workspace: Workspace, captions: Option<Captions>) -> Result<Ending> {
    if !std::io::stdin().is_terminal() || !std::io::stdout().is_terminal() {
        refuse!(shell_needs_terminal, help = Command::Help);
    }
    tracing::info!(root = %workspace.root.display(), version = env!("CARGO_PKG_VERSION"), "the workbench opens");
    keep_small();
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(workspace, Jobs::new(sender.clone()))?;
    if !place::restore(&mut app) && captions.is_none() {
        flows::welcome::offer(&mut app);
    }
    flows::waiting_text::announce(&mut app);
    flows::welcome::warn_of_missing_folder(&mut app);
    signals::listen(sender.clone())?;
    let mut screen = Screen::enter(sender)?;
    data::start(&mut app);
    if let Some(captions) = captions {
        flows::meetings::start_following(&mut app, captions);
    }

    let ending = serve(&mut app, &mut screen, &messages);
    app.dictation = Default::default();
    drop(screen);
    layers::unsent::keep(&app.workspace, &app.layers);
    place::save(&app);
    // Nobody is here any more, to be seen or to answer what a trial asks.
    app.team = Default::default();
    app.trials = Default::default();
    flows::meetings::stop_following(&app);
    // When the line drops, runs go on: their results are there at the next login.
    if ending != Ending::Signal(signals::HANG_UP) {
        app.live.cancel_all();
    }
    while app.jobs.is_working() {
        if let Ok(Message::Signal(signals::TERMINATE)) = messages.recv_timeout(Duration::from_millis(20)) {
            app.live.cancel_all();
        }
    }
    Ok(ending)
}

/// What is wrong with the user's theme and keymap.
pub fn look_problems(workspace: &Workspace) -> Vec<message::Message> {
    look::problems(workspace, &View::scope_stacks())
}

/// A command gains from keeping freed memory, and from huge pages. A workbench stays open for days,
/// beside many others, and both would double its size.
fn keep_small() {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_thp_disable(true);
}

fn serve(app: &mut App, screen: &mut Screen, messages: &Receiver<Message>) -> Ending {
    let mut typed = VecDeque::new();
    let mut is_fresh = true;
    // Text is left unsaved, or taken up again, only in a dialog.
    let mut had_dialog = true;
    loop {
        if had_dialog && app.layers.is_empty() {
            flows::waiting_text::list(app);
        }
        had_dialog = !app.layers.is_empty();
        app.are_keys_held = !typed.is_empty() && app.jobs.is_overdue();
        data::preview::refresh(app);
        input::dictation::follow_focus(app);
        screen.use_mouse(app.look.has_mouse);
        screen.draw(|frame| chrome::draw(app, frame));
        let drawn = Instant::now();
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("GAVEL_PANIC").is_none(), "a test asked for a panic");

        // With nothing to do, this sleeps until the next message. There is no timer.
        let mut next = match app.jobs.hold() {
            _ if typed.is_empty() => messages.recv().ok(),
            Some(wait) => messages.recv_timeout(wait).ok(),
            None => None,
        };
        while let Some(message) = next {
            let is_input = matches!(message, Message::Input(_));
            match message {
                Message::Input(event) if !typed.is_empty() && input::stops_waiting(app, &event) => {
                    typed.clear();
                    app.jobs.release();
                }
                Message::Input(event) => {
                    if input::stops_waiting(app, &event) {
                        app.jobs.release();
                    }
                    typed.push_back(event);
                }
                Message::Update(update) => update(app),
                Message::Signal(signals::STOP) => app.request = Some(Request::Suspend),
                Message::Signal(signal) => return Ending::Signal(signal),
            }
            // What a key set going is shown at once. Only news from elsewhere is paced.
            let pause =
                if is_input || !is_fresh { Duration::ZERO } else { FRAME.saturating_sub(drawn.elapsed()) };
            next = messages.recv_timeout(pause).ok();
        }
        is_fresh = true;
        while app.request.is_none()
            && app.jobs.hold().is_none()
            && let Some(event) = typed.pop_front_if(|event| is_fresh || !input::needs_frame(app, event))
        {
            input::take(app, &event);
            is_fresh = false;
            had_dialog |= !app.layers.is_empty();
        }
        while let Some(request) = app.request.take() {
            match request {
                Request::Quit => return Ending::Quit,
                Request::Switch(root) => return Ending::Switch(root),
                Request::Demo => return Ending::Demo,
                Request::Copy(text) => screen.copy(&text),
                Request::Redraw => screen.away(|| ()),
                Request::Suspend => screen.away(signals::suspend),
                Request::Terminal(work) => screen.away(work)(app),
            }
        }
    }
}
