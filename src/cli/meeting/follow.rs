//! `gavel meeting follow`.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::import;
use crate::cli::console::{Console, Exit};
use crate::cli::progress::{attended, watched};
use crate::error::Result;
use crate::meeting::follow::{self, Captions, News, REPLAY_SPEED, Reported};
use crate::meeting::{self, Kept, Preview};
use crate::message::msg;
use crate::store::Front;
use crate::workspace::{Launch, Workspace};
use crate::{app, present};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    replay: bool,
    #[arg(long, value_name = "N", requires = "replay", value_parser = clap::value_parser!(u32).range(1..))]
    speed: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    idle: Option<u64>,
}

/// The last lines of `--json`.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Outcome<'a> {
    Preview(&'a Preview),
    Added(&'a Kept),
}

impl Args {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let is_stdin = self.file.as_os_str() == "-";
        let replayed = if self.replay {
            Some(attended(console, |watch| app::meeting::read(workspace, &self.file, watch))?)
        } else {
            None
        };
        // Somebody who types the captions has no keys left for the view. `--yes` answers what the view would ask.
        let is_typed = is_stdin && io::stdin().is_terminal();
        let wants_view = io::stdout().is_terminal() && !console.json && !console.yes && !is_typed;
        let pipe = if wants_view && is_stdin { swap_stdin_for_terminal() } else { None };
        let captions = match (replayed, pipe) {
            (Some(transcript), _) => Captions::replaying(transcript, self.speed.unwrap_or(REPLAY_SPEED)),
            (None, Some(pipe)) => Captions::of_pipe(pipe),
            (None, None) if is_stdin => Captions::of_pipe(io::stdin()),
            (None, None) => Captions::of_file(workspace, &workspace.launch.folder.join(&self.file))?,
        };
        let captions = captions.until_idle(self.idle.map(Duration::from_secs));
        if wants_view && io::stdin().is_terminal() {
            in_view(workspace, captions)
        } else {
            in_lines(workspace, console, captions)
        }
    }
}

/// Makes the terminal this process's standard input, and gives what that was before.
fn swap_stdin_for_terminal() -> Option<File> {
    let terminal = File::options().read(true).write(true).open("/dev/tty").ok()?;
    let pipe = io::stdin().as_fd().try_clone_to_owned().ok()?;
    nix::unistd::dup2_stdin(terminal).ok()?;
    Some(pipe.into())
}

fn in_view(workspace: &Workspace, captions: Captions) -> Result<Exit> {
    let launch = Launch { front: Front::Tui, has_terminal: true, ..workspace.launch.clone() };
    crate::cli::workbench(launch, Some(captions))
}

fn in_lines(workspace: &Workspace, console: &Console, captions: Captions) -> Result<Exit> {
    let mut reported = Reported::default();
    let print = |news: &News<'_>| {
        if console.json {
            console.show_json_line(news)
        } else {
            console.show_doc(&present::conference::news(news))
        }
    };
    let transcript = watched(|watch| {
        console.note(msg!(conference_following, title = captions.transcript().title));
        follow::follow(workspace, captions, watch, |conference| {
            if let Err(error) = reported.news(conference).iter().try_for_each(|news| print(news).map(drop)) {
                console.warn(error);
                watch.cancel();
            }
        })
    })?;
    let preview = attended(console, |watch| meeting::preview(workspace, transcript, watch))?;
    if !console.json {
        console.show_text("\n")?;
        return import::offer(workspace, console, preview);
    }
    console.show_json_line(&Outcome::Preview(&preview))?;
    if !console.yes {
        return Ok(Exit::Done);
    }
    let kept = app::meeting::keep(workspace, &preview)?;
    kept.warnings.iter().for_each(|warning| console.warn(warning));
    console.show_json_line(&Outcome::Added(&kept))
}
