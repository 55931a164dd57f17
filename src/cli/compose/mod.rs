//! The commands that write and review a record.

use super::corpus::show_record;
use super::{Console, Exit};
use crate::app::{self, records};
use crate::compose::{self, Pick};
use crate::corpus::{self, NewRecord};
use crate::desk::NodeId;
use crate::error::Result;
use crate::workspace::Workspace;
use crate::{review, text};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a Proposed record in the folder's own style
    #[command(after_help = "Example:\n  gavel new \"Move the job queue to Postgres\" --supersedes 31")]
    New {
        title: String,
        /// A record that this one replaces, once it is accepted
        #[arg(long, value_name = "REF")]
        supersedes: Vec<String>,
    },
    /// Write a Proposed record from one of a node's options, or a discussion's
    #[command(after_help = "Example:\n  gavel draft n1 --option 1 --because \"we already run it\"")]
    Draft {
        /// A node such as n1, or a discussion such as r4
        #[arg(value_name = "NODE")]
        source: String,
        /// The option to take, counted from 1
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
        option: u32,
        /// Your reason for it
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        because: Option<String>,
        /// The record's title, instead of one made from the question
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
        /// A record that this one replaces, once it is accepted
        #[arg(long, value_name = "REF")]
        supersedes: Vec<String>,
    },
    /// Check one record by rule, as accepting it would
    #[command(after_help = "Example:\n  gavel review 107")]
    Review {
        #[arg(value_name = "REF")]
        record: String,
    },
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::New { title, supersedes } => {
                let path = corpus::create(
                    workspace,
                    &NewRecord { title: &title, supersedes: &supersedes, ..NewRecord::default() },
                )?;
                show_record(workspace, console, &path, &path)
            }
            Self::Draft { source, option, because, title, supersedes } => {
                let pick = Pick {
                    option: option as usize - 1,
                    because: because.unwrap_or_default(),
                    title,
                    supersedes,
                };
                let sources = match source.parse::<NodeId>() {
                    Ok(node) => app::draft::from_advice(
                        workspace,
                        &super::model::watched(|watch| app::advice::latest_or_ask(workspace, node, watch))?,
                    )?,
                    Err(error) => app::draft::from_discussion(
                        workspace,
                        source.parse().map_err(|_| error)?,
                        pick.option,
                    )?,
                };
                let path = compose::draft(workspace, &sources, &pick)?;
                show_record(workspace, console, &path, &path)
            }
            Self::Review { record } => {
                let corpus = records::load(workspace)?;
                let record = corpus.find(workspace, &record)?;
                let review = review::review(workspace, &corpus, record)?;
                let line = |found: &review::Finding| {
                    format!("{}:{}: {}: {}\n", record.path, found.line, found.tier, found.message)
                };
                console.show(&review, || review.findings.iter().map(line).collect())?;
                console.note(format!("{} by rule.", text::count(review.findings.len(), "finding")));
                Ok(if review.findings.iter().any(review::Finding::needs_override) {
                    Exit::Found
                } else {
                    Exit::Done
                })
            }
        }
    }
}
