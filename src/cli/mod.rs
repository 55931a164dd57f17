//! The command line: parse, call one function, show the result.

mod console;
mod corpus;
mod decide;
mod desk;
mod discuss;
mod model;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use self::console::Console;
use crate::error::Result;
use crate::store::Front;
use crate::workspace::{Launch, Workspace};

/// From an open question to an accepted, tamper-evident Architecture Decision Record.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Command,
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
    #[command(flatten)]
    Corpus(corpus::Command),
    #[command(flatten)]
    Decide(decide::Command),
    #[command(flatten)]
    Desk(desk::Command),
    #[command(flatten)]
    Discuss(discuss::Command),
    #[command(flatten)]
    Model(model::Command),
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done,
    /// A check found something.
    Found,
}

pub fn main() -> ExitCode {
    let Cli { globals, command } = Cli::parse();
    let console = Console::new(globals.json, globals.yes);
    match run(globals, command, &console) {
        Ok(Exit::Done) => ExitCode::SUCCESS,
        Ok(Exit::Found) => ExitCode::FAILURE,
        Err(error) => {
            console.note(format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run(globals: Globals, command: Command, console: &Console) -> Result<Exit> {
    let launch = Launch {
        folder: globals.folder.unwrap_or_else(|| ".".into()),
        adr_dir: globals.adr_dir,
        model: globals.model,
        front: Front::Cli,
        has_terminal: std::io::stdin().is_terminal(),
    };
    if let Command::Model(command) = &command
        && command.is_doctor()
    {
        // The doctor must work where the workspace does not open.
        return model::doctor(command, launch, console);
    }
    let workspace = Workspace::open(launch)?;
    workspace.warnings.iter().for_each(|warning| console.warn(warning));
    match crate::decide::recover(&workspace) {
        Ok(notes) => notes.iter().for_each(|note| console.note(note)),
        Err(error) => console.warn(error),
    }
    match command {
        Command::Corpus(command) => command.run(&workspace, console),
        Command::Decide(command) => command.run(&workspace, console),
        Command::Desk(command) => command.run(&workspace, console),
        Command::Discuss(command) => command.run(&workspace, console),
        Command::Model(command) => command.run(&workspace, console),
    }
}
