//! `gavel trial` and `gavel trials`.

mod past;
mod view;

use std::num::NonZeroUsize;

pub(in crate::cli) use self::view::show;
use crate::app;
use crate::cli::console::{Console, Exit};
use crate::cli::progress::attended;
use crate::error::Result;
use crate::hive::trial::Request;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Try a goal in code: several candidates, each measured by running it in a worktree of its own
    #[command(
        after_help = "Examples:\n  gavel trial \"Cache the price list\" --branch cache-lru --branch cache-ttl\n  \
        gavel trial \"Stop retrying after five tries\" -n 3 --for ADR-18\n  gavel trial --for n2 --option 1"
    )]
    Trial(Start),
    /// List trials, show their evidence, attach it to a record, and steer colonies
    #[command(after_help = "Examples:\n  gavel trials\n  gavel trials show r3 worker-1 --diff")]
    Trials {
        #[command(subcommand)]
        action: Option<past::Action>,
    },
}

#[derive(clap::Args)]
pub struct Start {
    /// What the code should do. With --for, it is that title or option unless you give one
    #[arg(required_unless_present = "subject")]
    goal: Option<String>,
    /// The record or node that it is for
    #[arg(long = "for", value_name = "REF_OR_NODE")]
    subject: Option<String>,
    /// The node's option to try, counted from 1
    #[arg(long, value_name = "K", requires = "subject")]
    option: Option<NonZeroUsize>,
    /// How many candidates a model writes [default: by the formation, or none with --branch]
    #[arg(short = 'n', long = "candidates", value_name = "N")]
    written: Option<usize>,
    /// An existing branch to try
    #[arg(long = "branch", value_name = "NAME")]
    branches: Vec<String>,
    /// What to start from and compare with [default: the checked-out commit]
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    /// How many candidates may be selected [default: 1]
    #[arg(long, value_name = "K")]
    top: Option<NonZeroUsize>,
    /// Drive a command model through the built-in Worker, instead of starting it as an agent
    #[arg(long)]
    built_in: bool,
}

impl Command {
    pub(in crate::cli) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Trial(start) => {
                let request = start.request(workspace)?;
                show(console, &attended(console, |watch| app::trial::start(workspace, request, watch))?)
            }
            Self::Trials { action } => action.unwrap_or(past::Action::List).run(workspace, console),
        }
    }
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
