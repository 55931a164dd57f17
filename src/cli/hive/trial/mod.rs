//! `gavel trial` and `gavel trials`.

mod past;

use std::num::NonZeroUsize;

use crate::cli::console::{Console, Exit};
use crate::cli::progress::attended;
use crate::error::Result;
use crate::hive::trial::{Request, Trial};
use crate::workspace::Workspace;
use crate::{app, present};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Trial(Start),
    Trials {
        #[command(subcommand)]
        action: Option<past::Action>,
    },
}

#[derive(clap::Args)]
pub struct Start {
    #[arg(required_unless_present = "subject")]
    goal: Option<String>,
    #[arg(long = "for", value_name = "REF_OR_NODE")]
    subject: Option<String>,
    #[arg(long, value_name = "K", requires = "subject")]
    option: Option<NonZeroUsize>,
    #[arg(short = 'n', long = "candidates", value_name = "N")]
    written: Option<usize>,
    #[arg(long = "branch", value_name = "NAME")]
    branches: Vec<String>,
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    #[arg(long, value_name = "K")]
    top: Option<NonZeroUsize>,
    #[arg(long)]
    built_in: bool,
}

impl Command {
    pub(in crate::cli) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Trial(arguments) => start(workspace, console, arguments.request(workspace)?),
            Self::Trials { action } => action.unwrap_or(past::Action::List).run(workspace, console),
        }
    }
}

pub(in crate::cli) fn start(workspace: &Workspace, console: &Console, request: Request) -> Result<Exit> {
    conclude(console, &attended(console, |watch| app::trial::start(workspace, request, watch))?)
}

/// Shows a trial that has just ended. One that selected nothing has failed.
pub(in crate::cli) fn conclude(console: &Console, trial: &Trial) -> Result<Exit> {
    let exit = console.report(trial, || present::trial::report(trial))?;
    Ok(if trial.selected.is_empty() { Exit::Found } else { exit })
}

impl Start {
    fn request(self, workspace: &Workspace) -> Result<Request> {
        let Self { goal, subject, option, written, branches, base, top, built_in } = self;
        let option = option.map(|number| number.get() - 1);
        let about = subject.map(|typed| app::trial::request_for(workspace, &typed, option)).transpose()?;
        let about = about.unwrap_or_default();
        Ok(Request {
            goal: goal.unwrap_or(about.goal),
            written,
            branches,
            base,
            top: top.map(Into::into),
            built_in,
            ..about
        })
    }
}
