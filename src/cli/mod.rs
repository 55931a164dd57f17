//! The command line: parse, call one function, show the result.

mod compose;
mod console;
mod corpus;
mod decide;
mod desk;
mod discuss;
mod doctor;
mod draw;
mod hive;
mod look;
mod manual;
mod models;
mod parsers;
mod progress;
mod runs;
mod sharing;

use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use self::console::{Console, Exit};
use crate::app::team;
use crate::error::{Context, Result};
use crate::mcp::{self, Access};
use crate::message::interface;
use crate::store::Front;
use crate::tui::{self, Ending};
use crate::workspace::{Launch, Workspace};

/// From an open question to an accepted, tamper-evident Architecture Decision Record.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "With no command, gavel opens the workbench.\n\nExample:\n  gavel demo"
)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
struct Globals {
    /// Run as if started in DIR
    #[arg(short = 'C', global = true, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Read and write records in this folder
    #[arg(long, global = true, value_name = "DIR")]
    adr_dir: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Use this model from your config, or "rules"
    #[arg(long, global = true, value_name = "NAME")]
    model: Option<String>,
    /// Answer yes where gavel would ask
    #[arg(long, global = true)]
    yes: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the workbench on a sample project, in a scratch folder
    #[command(after_help = "Example:\n  gavel demo --keep /tmp/sample-shop")]
    Demo {
        /// Make the project in this new folder, and leave it there
        #[arg(long, value_name = "DIR")]
        keep: Option<PathBuf>,
    },
    #[command(flatten)]
    Corpus(corpus::Command),
    #[command(flatten)]
    Compose(compose::Command),
    #[command(flatten)]
    Decide(decide::Command),
    #[command(flatten)]
    Desk(desk::Command),
    #[command(flatten)]
    Discuss(discuss::Command),
    #[command(flatten)]
    Trial(hive::trial::Command),
    #[command(flatten)]
    Learning(hive::learning::Command),
    /// List, add, test and choose models
    #[command(after_help = "Examples:\n  gavel models\n  gavel models add ollama --id qwen3 --default")]
    Models {
        #[command(subcommand)]
        action: Option<models::Action>,
    },
    /// List, inspect, resume and cancel model runs
    #[command(after_help = "Examples:\n  gavel runs\n  gavel runs show r3")]
    Runs(runs::Runs),
    /// Show or choose the workbench's theme and keymap, and switch its mouse
    #[command(after_help = "Example:\n  gavel look --theme dark --keymap vim --mouse off")]
    Look(look::Look),
    /// Check git, the store, permissions, config and the terminal
    #[command(after_help = "Example:\n  gavel doctor --models")]
    Doctor(doctor::Doctor),
    #[command(flatten)]
    Sharing(sharing::Command),
    #[command(flatten)]
    Manual(manual::Command),
    /// Serve the records and the desk to a coding agent, over stdin and stdout
    #[command(after_help = "Example:\n  gavel -C ~/shop mcp --read-only")]
    Mcp {
        /// Leave out the tools that add a node or propose a record
        #[arg(long)]
        read_only: bool,
    },
}

pub fn main() -> ExitCode {
    let Cli { globals, command } = Cli::parse();
    crate::logging::start();
    interface::set_language(None);
    let console = Console::new(globals.json, globals.yes);
    match run(globals, command, &console) {
        Ok(Exit::Done) => ExitCode::SUCCESS,
        Ok(Exit::Found) => ExitCode::FAILURE,
        Ok(Exit::Signal(signal)) => ExitCode::from(128 + signal as u8),
        Ok(Exit::Again(arguments)) => {
            let failure =
                std::env::current_exe().map(|gavel| std::process::Command::new(gavel).args(arguments).exec());
            console
                .note(format!("error: Cannot start gavel again: {}.", failure.unwrap_or_else(|error| error)));
            ExitCode::FAILURE
        }
        Err(error) => {
            tracing::warn!(kind = ?error.kind(), error = error.to_message().in_english());
            console.note(format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run(globals: Globals, command: Option<Command>, console: &Console) -> Result<Exit> {
    let launch = Launch {
        folder: globals.folder.unwrap_or_else(|| ".".into()),
        adr_dir: globals.adr_dir,
        model: globals.model,
        front: Front::Cli,
        has_terminal: std::io::stdin().is_terminal(),
    };
    let open = |launch| {
        let workspace = Workspace::open(launch)?;
        interface::set_language(workspace.user.ui_language);
        workspace.warnings.iter().for_each(|warning| console.warn(warning));
        match team::recover(&workspace) {
            Ok(notes) => notes.iter().for_each(|note| console.note(note)),
            Err(error) => console.warn(error),
        }
        Result::<Workspace>::Ok(workspace)
    };
    match command {
        None => workbench(launch),
        Some(Command::Demo { keep }) => demo(launch, keep, console),
        Some(Command::Doctor(command)) => command.run(launch, console),
        Some(Command::Models { action }) => {
            action.unwrap_or(models::Action::List).run(&open(launch)?, console)
        }
        Some(Command::Look(command)) => command.run(&open(launch)?, console),
        Some(Command::Runs(command)) => command.run(&open(launch)?, console),
        Some(Command::Corpus(command)) => command.run(&open(launch)?, console),
        Some(Command::Compose(command)) => command.run(&open(launch)?, console),
        Some(Command::Decide(command)) => command.run(&open(launch)?, console),
        Some(Command::Desk(command)) => command.run(&open(launch)?, console),
        Some(Command::Trial(command)) => command.run(&open(launch)?, console),
        Some(Command::Learning(command)) => command.run(&open(launch)?, console),
        // The usual start would mend the store first, and leave this command to find nothing.
        Some(Command::Sharing(repair @ sharing::Command::Repair)) => {
            repair.run(&Workspace::open(launch)?, console)
        }
        Some(Command::Sharing(command)) => command.run(&open(launch)?, console),
        Some(Command::Mcp { read_only }) => {
            let workspace = Workspace::open(Launch { front: Front::Mcp, has_terminal: false, ..launch })?;
            mcp::serve(&workspace, if read_only { Access::ReadOnly } else { Access::Propose })
                .map(|()| Exit::Done)
        }
        Some(Command::Manual(command)) => command.run(Cli::command(), console),
        Some(Command::Discuss(command)) => command.run(&open(launch)?, console),
    }
}

fn workbench(launch: Launch) -> Result<Exit> {
    let model = launch.model.as_ref().map(|model| OsString::from(format!("--model={model}")));
    let again = |arguments: &[&OsStr]| Exit::Again(arguments.iter().map(Into::into).chain(model).collect());
    Ok(match tui::run(Workspace::open(Launch { front: Front::Tui, ..launch })?)? {
        Ending::Quit => Exit::Done,
        Ending::Signal(signal) => Exit::Signal(signal),
        Ending::Switch(root) => again(&["-C".as_ref(), root.as_ref()]),
        Ending::Demo => again(&["demo".as_ref()]),
    })
}

fn demo(launch: Launch, keep: Option<PathBuf>, console: &Console) -> Result<Exit> {
    let scratch = tempfile::tempdir().context(|| "Cannot make a scratch folder")?;
    let folder =
        keep.as_ref().map_or_else(|| scratch.path().join("sample-shop"), |keep| launch.folder.join(keep));
    let launch = crate::app::demo::build(Launch { folder, adr_dir: None, ..launch })?;
    if keep.is_some() && !(launch.has_terminal && std::io::stdout().is_terminal()) {
        return console.show_text(&launch.folder.to_string_lossy());
    }
    workbench(launch)
}
