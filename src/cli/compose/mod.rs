//! The commands that write and review a record.

mod relay;
mod review;

pub(super) use self::relay::conclude as conclude_relay;
pub(super) use self::review::show as show_review;
use super::console::{Console, Exit};
use super::corpus::show_record;
use super::parsers::one_of;
use super::progress::watched;
use crate::app;
use crate::compose::{self, Pick, Shape, Sources, Template};
use crate::desk::NodeId;
use crate::error::Result;
use crate::review::Mode;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a Proposed record, blank or from a few lines of notes
    #[command(after_help = "Examples:\n  gavel new \"Move the job queue to Postgres\" --supersedes 31\n  \
        gavel new \"Retry limit\" --notes \"Jobs retry for ever. We will stop after five tries.\"")]
    New {
        title: String,
        /// What you know so far. A sentence such as "We will …" becomes the decision
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        notes: Option<String>,
        #[command(flatten)]
        shape: ShapeArgs,
    },
    /// Write a Proposed record from one of the options of a node, a discussion or a trial
    #[command(after_help = "Example:\n  \
        gavel draft n1 --option 1 --because \"we already run it\" --against \"2=one more service\"")]
    Draft {
        /// A node such as n1, or a discussion or trial such as r4
        #[arg(value_name = "NODE")]
        source: String,
        /// The option to take, counted from 1. A trial's options are its candidates, by rank
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
        option: u32,
        /// Your reason for it
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        because: Option<String>,
        /// Your reason against another option
        #[arg(long, value_name = "K=TEXT", value_parser = objection)]
        against: Vec<(usize, String)>,
        /// The record's title, instead of one made from the question
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
        #[command(flatten)]
        shape: ShapeArgs,
    },
    /// Have a model write an open record's prose, or answer the draft that waits for you
    #[command(after_help = "Examples:\n  gavel relay 107\n  gavel relay 107 --yes\n  \
        gavel relay 107 --send-back \"name the outage\"")]
    Relay(relay::Args),
    /// Check one record by rule and, if you have one, by a model
    #[command(after_help = "Examples:\n  gavel review 107\n  gavel review 107 --last --add-analysis")]
    Review(review::Args),
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    /// How much the record is asked for
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Mode>())]
    mode: Mode,
    /// The layout to write it in
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Template>())]
    template: Template,
    /// A record that this one replaces, once it is accepted
    #[arg(long, value_name = "REF")]
    supersedes: Vec<String>,
}

impl From<ShapeArgs> for Shape {
    fn from(ShapeArgs { mode, template, supersedes }: ShapeArgs) -> Self {
        Self { mode, template, supersedes }
    }
}

fn objection(typed: &str) -> Result<(usize, String), &'static str> {
    let read = |(number, why): (&str, &str)| {
        Some((number.trim().parse::<usize>().ok()?.checked_sub(1)?, why.to_owned()))
    };
    typed
        .split_once('=')
        .and_then(read)
        .ok_or("write the option's number and the reason, as in \"2=too slow\"")
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let path = match self {
            Self::Relay(args) => return args.run(workspace, console),
            Self::Review(args) => return args.run(workspace, console),
            Self::New { title, notes: None, shape } => compose::start(workspace, &title, "", &shape.into())?,
            Self::New { title, notes: Some(notes), shape } => {
                finish(workspace, console, compose::start(workspace, &title, &notes, &shape.into())?)
            }
            Self::Draft { source, option, because, against, title, shape } => {
                let option = option as usize - 1;
                let sources = sources(workspace, &source, option)?;
                let ask = || console.ask(&format!("Why \"{}\"?", sources.options.get(option)?.name));
                let because = because.or_else(ask).unwrap_or_default();
                let pick = Pick { option, because, against: against.into_iter().collect(), title };
                finish(workspace, console, compose::draft(workspace, &sources, &pick, &shape.into())?)
            }
        };
        show_record(workspace, console, &path, &path)
    }
}

fn sources(workspace: &Workspace, source: &str, option: usize) -> Result<Sources> {
    match source.parse::<NodeId>() {
        Ok(node) => app::draft::from_advice(
            workspace,
            &watched(|watch| app::advice::latest_or_ask(workspace, node, watch))?,
        ),
        Err(error) => app::draft::from_run(workspace, source.parse().map_err(|_| error)?, option),
    }
}

/// The record exists by now. Failing here would invite a second try, and with it a second record.
fn finish(workspace: &Workspace, console: &Console, path: String) -> String {
    if let Err(error) = relay::complete(workspace, console, &path) {
        console.warn(format!("{path} is written, and stays as it was assembled.\n{error}"));
    }
    path
}
