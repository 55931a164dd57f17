//! The command line: parse, call one function, show the result.

mod check;
mod comments;
mod completion;
mod compose;
mod console;
mod corpus;
mod decide;
mod desk;
mod discuss;
mod doctor;
mod draw;
mod full_width;
mod health;
mod help;
mod hive;
mod interview;
mod look;
mod manual;
mod meeting;
mod models;
mod overview;
mod parsers;
mod progress;
mod runs;
mod sharing;
mod sources;
mod sync;
mod synonyms;
mod usage;

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use self::console::{Console, Exit};
use self::help::Listing;
use crate::app::team;
use crate::error::{Context, Result};
use crate::mcp::{self, Access};
use crate::meeting::follow::Captions;
use crate::message::{Message, interface, msg};
use crate::present::{Doc, glossary};
use crate::store::Front;
use crate::tui::{self, Ending};
use crate::workspace::{Launch, Workspace};

const BAD_USAGE: u8 = 2;

// The help of every command and argument is in `help.ftl`. A doc comment here would be compiled in as help.
// With `defer`, which each list of subcommands has, a start builds the arguments of only the chosen command.
#[derive(Parser)]
#[command(version, bin_name = "gavel")]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Default)]
struct Globals {
    #[arg(short = 'C', global = true, value_name = "DIR")]
    folder: Option<PathBuf>,
    #[arg(long, global = true, value_name = "DIR")]
    adr_dir: Option<PathBuf>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "NAME")]
    model: Option<String>,
    #[arg(long, global = true)]
    yes: bool,
}

impl Globals {
    fn launch(self) -> Launch {
        Launch {
            folder: self.folder.unwrap_or_else(|| ".".into()),
            adr_dir: self.adr_dir,
            model: self.model,
            front: Front::Cli,
            has_terminal: io::stdin().is_terminal(),
        }
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Demo {
        #[arg(long, value_name = "DIR")]
        keep: Option<PathBuf>,
    },
    #[command(flatten)]
    Corpus(corpus::Command),
    #[command(flatten)]
    Compose(compose::Command),
    #[command(flatten)]
    Decide(decide::Command),
    Health(health::Health),
    #[command(flatten)]
    Check(check::Command),
    #[command(flatten)]
    Desk(desk::Command),
    #[command(subcommand)]
    Comment(comments::Command),
    #[command(subcommand)]
    Meeting(meeting::Command),
    Interview(interview::Interview),
    Sources(sources::Sources),
    #[command(flatten)]
    Discuss(discuss::Command),
    #[command(flatten)]
    Trial(hive::trial::Command),
    #[command(flatten)]
    Learning(hive::learning::Command),
    Models {
        #[command(subcommand)]
        action: Option<models::Action>,
    },
    Runs(runs::Runs),
    Look(look::Look),
    Doctor(doctor::Doctor),
    Sync {
        #[arg(long, value_name = "ID")]
        release: Vec<String>,
    },
    #[command(flatten)]
    Sharing(sharing::Command),
    #[command(flatten)]
    Manual(manual::Command),
    Mcp {
        #[arg(long)]
        read_only: bool,
    },
}

pub fn main() -> ExitCode {
    interface::set_language(crate::app::look::saved_language());
    completion::answer_shell(Cli::command);
    let Cli { globals, command } = match full_width::parse::<Cli>(std::env::args_os().collect()) {
        Ok(cli) => cli,
        Err(error) => return help_or_usage(&error),
    };
    crate::logging::start();
    let console = Console::new(globals.json, globals.yes);
    let error = match run(globals.launch(), command, &console) {
        Ok(Exit::Done) => return ExitCode::SUCCESS,
        Ok(Exit::Found) => return ExitCode::FAILURE,
        Ok(Exit::Signal(signal)) => return ExitCode::from(128 + signal as u8),
        Ok(Exit::Again(arguments)) => {
            let Err(error) = restart(&arguments).context(|| msg!(cli_cannot_restart));
            error
        }
        Err(error) => error,
    };
    tracing::warn!(kind = ?error.kind(), error = error.to_message().in_english());
    console.error(error);
    ExitCode::FAILURE
}

/// Answers a command line that asks for help or the version, or is wrong.
fn help_or_usage(error: &clap::Error) -> ExitCode {
    match error.kind() {
        ErrorKind::DisplayVersion => error.exit(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            // This time clap has the page to print, and it exits.
            let is_help_command = std::env::args_os().any(|word| word == "help");
            let listing = if is_help_command { Listing::All } else { Listing::Everyday };
            help::with_pages(Cli::command(), listing).get_matches();
        }
        _ => {
            let console = Console::new(false, false);
            let words: Vec<String> =
                std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
            if let Some([term, meaning]) = term_asked_for(&words) {
                let shown = console.show_doc(&Doc::pairs([[term, meaning]]));
                return shown.map_or(ExitCode::FAILURE, |_| ExitCode::SUCCESS);
            }
            console.error(usage::explain(error, Cli::command(), &words));
        }
    }
    ExitCode::from(BAD_USAGE)
}

/// The glossary's entry, for a line such as `gavel help seal`.
fn term_asked_for(words: &[String]) -> Option<[Message; 2]> {
    match words {
        [help, term] if help == "help" => glossary::look_up(term),
        _ => None,
    }
}

fn restart(arguments: &[OsString]) -> io::Result<Infallible> {
    Err(std::process::Command::new(std::env::current_exe()?).args(arguments).exec())
}

fn run(launch: Launch, command: Option<Command>, console: &Console) -> Result<Exit> {
    let is_listing = matches!(&command, Some(Command::Corpus(command)) if command.is_listing());
    let open = |launch| {
        let workspace = if is_listing { Workspace::open_to_list(launch)? } else { Workspace::open(launch)? };
        workspace.warnings.iter().for_each(|warning| console.warn(warning));
        match team::recover(&workspace) {
            Ok(notes) => notes.iter().for_each(|note| console.note(note)),
            Err(error) => console.warn(error),
        }
        Result::<Workspace>::Ok(workspace)
    };
    match command {
        None => workbench(launch, None),
        Some(Command::Demo { keep }) => demo(launch, keep, console),
        Some(Command::Doctor(command)) => command.run(launch, console),
        Some(Command::Models { action }) => {
            action.unwrap_or(models::Action::List).run(&open(launch)?, console)
        }
        Some(Command::Sync { release }) => sync::run(&open(launch)?, console, &release),
        Some(Command::Look(command)) => command.run(&open(launch)?, console),
        Some(Command::Runs(command)) => command.run(&open(launch)?, console),
        Some(Command::Corpus(command)) => command.run(&open(launch)?, console),
        Some(Command::Compose(command)) => command.run(&open(launch)?, console),
        Some(Command::Decide(command)) => command.run(&open(launch)?, console),
        Some(Command::Check(command)) => command.run(&open(launch)?, console),
        Some(Command::Health(command)) => command.run(&open(launch)?, console),
        Some(Command::Desk(command)) => command.run(&open(launch)?, console),
        Some(Command::Comment(command)) => command.run(&open(launch)?, console),
        Some(Command::Meeting(command)) => command.run(&open(launch)?, console),
        Some(Command::Interview(command)) => command.run(&open(launch)?, console),
        Some(Command::Sources(command)) => command.run(&open(launch)?, console),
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

/// With `captions`, it opens in the Conference view.
fn workbench(launch: Launch, captions: Option<Captions>) -> Result<Exit> {
    let model = launch.model.as_ref().map(|model| OsString::from(format!("--model={model}")));
    let again = |arguments: &[&OsStr]| Exit::Again(arguments.iter().map(Into::into).chain(model).collect());
    Ok(match tui::run(Workspace::open(Launch { front: Front::Tui, ..launch })?, captions)? {
        Ending::Quit => Exit::Done,
        Ending::Signal(signal) => Exit::Signal(signal),
        Ending::Switch(root) => again(&["-C".as_ref(), root.as_ref()]),
        Ending::Demo => again(&["demo".as_ref()]),
    })
}

fn demo(launch: Launch, keep: Option<PathBuf>, console: &Console) -> Result<Exit> {
    let scratch = tempfile::tempdir().context(|| msg!(cli_cannot_make_scratch))?;
    let folder =
        keep.as_ref().map_or_else(|| scratch.path().join("sample-shop"), |keep| launch.folder.join(keep));
    let launch = crate::app::demo::build(Launch { folder, adr_dir: None, ..launch })?;
    if keep.is_some() && !(launch.has_terminal && io::stdout().is_terminal()) {
        return console.show_text(&launch.folder.to_string_lossy());
    }
    workbench(launch, None)
}
