//! The commands that write and review a record.

mod relay;
mod review;

pub(super) use self::relay::{Args as Relay, conclude as conclude_relay};
pub(super) use self::review::show as show_review;
use super::console::{Console, Exit};
use super::corpus::show_record;
use super::parsers::one_of;
use super::progress::watched;
use crate::app;
use crate::compose::{self, Pick, Shape, Sources, Template};
use crate::desk::NodeId;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::review::Mode;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    New {
        title: String,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        notes: Option<String>,
        #[command(flatten)]
        shape: ShapeArgs,
    },
    Draft {
        #[arg(value_name = "NODE")]
        source: String,
        #[arg(long, value_name = "K")]
        option: std::num::NonZeroUsize,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        because: Option<String>,
        #[arg(long, value_name = "K=TEXT", value_parser = objection)]
        against: Vec<(usize, String)>,
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
        #[command(flatten)]
        shape: ShapeArgs,
    },
    Relay(relay::Args),
    Review(review::Args),
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Mode>())]
    mode: Mode,
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Template>())]
    template: Template,
    #[arg(long, value_name = "REF")]
    supersedes: Vec<String>,
}

impl From<ShapeArgs> for Shape {
    fn from(ShapeArgs { mode, template, supersedes }: ShapeArgs) -> Self {
        Self { mode, template, supersedes }
    }
}

fn objection(typed: &str) -> Result<(usize, String), Message> {
    let read = |(number, why): (&str, &str)| {
        Some((number.trim().parse::<usize>().ok()?.checked_sub(1)?, why.to_owned()))
    };
    typed.split_once('=').and_then(read).ok_or_else(|| msg!(compose_against_form))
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
                let option = option.get() - 1;
                let sources = sources(workspace, &source, option)?;
                let ask = || console.ask(msg!(compose_ask_why, option = sources.options.get(option)?.name));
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
        console.warn(Message::lines([msg!(compose_stays_assembled, path), error.to_message()]));
    }
    path
}
