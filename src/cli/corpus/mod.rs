//! The commands that read, check and add records.

mod listing;
mod show;
mod views;

use clap::{Subcommand, ValueEnum};

use super::{Console, Exit};
use crate::app::{self, records};
use crate::compose::{self, Pick};
use crate::corpus::{self, Finding, NewRecord, export, lint};
use crate::desk::NodeId;
use crate::error::Result;
use crate::workspace::Workspace;
use crate::{review, text};

#[derive(Subcommand)]
pub enum Command {
    /// List the records
    #[command(after_help = "Example:\n  gavel list --view stuck")]
    List {
        /// Proposed, Accepted, Stuck, All, or a saved view
        #[arg(long, value_name = "NAME")]
        view: Option<String>,
    },
    /// Find records, best match first
    #[command(
        after_help = "A query has words, \"phrases\", status:, tag:, by:, age:>14d and is:stuck, is:sealed or is:drifted.\n\
        A leading - negates a term.\n\nExample:\n  gavel search 'queue status:accepted -redis'"
    )]
    Search {
        #[arg(allow_hyphen_values = true)]
        query: String,
        /// More terms
        more: Vec<String>,
        /// Search within a view
        #[arg(long, value_name = "NAME")]
        view: Option<String>,
    },
    /// Show a record
    #[command(after_help = "Example:\n  gavel show 31 --history")]
    Show(show::Show),
    /// Start a Proposed record in the folder's own style
    #[command(after_help = "Example:\n  gavel new \"Move the job queue to Postgres\" --supersedes 31")]
    New {
        title: String,
        /// A record that this one replaces, once it is accepted
        #[arg(long, value_name = "REF")]
        supersedes: Vec<String>,
    },
    /// Write a Proposed record from one of a node's options
    #[command(after_help = "Example:\n  gavel draft n1 --option 1 --because \"we already run it\"")]
    Draft {
        node: NodeId,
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
    /// Check numbers, links, statuses and placeholders
    #[command(after_help = "Example:\n  gavel lint --disable missing-status")]
    Lint {
        /// Switch a rule off for this run
        #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = lint::RULES)]
        disable: Vec<String>,
    },
    /// Print a table of contents, a graph, or every record as JSON
    #[command(subcommand, after_help = "Example:\n  gavel export toc > docs/adr/README.md")]
    Export(Export),
    /// List, save, rename and delete views
    #[command(
        after_help = "Example:\n  gavel views save payments \"tag:payments -status:superseded\" --team"
    )]
    Views {
        #[command(subcommand)]
        change: Option<views::Change>,
    },
}

#[derive(Subcommand)]
pub enum Export {
    /// A Markdown table with each record's status
    #[command(after_help = "Example:\n  gavel export toc > docs/adr/README.md")]
    Toc,
    /// The supersede links
    #[command(after_help = "Example:\n  gavel export graph --format dot | dot -Tsvg > decisions.svg")]
    Graph {
        #[arg(long, value_enum, default_value_t)]
        format: GraphFormat,
    },
    /// Every record, as "list --json" gives it
    #[command(after_help = "Example:\n  gavel export json > decisions.json")]
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum GraphFormat {
    #[default]
    Mermaid,
    Dot,
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::List { view } => listing::run(workspace, console, view.as_deref(), ""),
            Self::Search { query, more, view } => {
                listing::run(workspace, console, view.as_deref(), &[vec![query], more].concat().join(" "))
            }
            Self::Show(show) => show.run(workspace, console),
            Self::New { title, supersedes } => {
                let path = corpus::create(
                    workspace,
                    &NewRecord { title: &title, supersedes: &supersedes, ..NewRecord::default() },
                )?;
                show_record(workspace, console, &path, &path)
            }
            Self::Draft { node, option, because, title, supersedes } => {
                let advice =
                    super::model::watched(|watch| app::advice::latest_or_ask(workspace, node, watch))?;
                let pick = Pick {
                    option: option as usize - 1,
                    because: because.unwrap_or_default(),
                    title,
                    supersedes,
                };
                let path = compose::draft(workspace, &app::draft::from_advice(workspace, &advice)?, &pick)?;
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
            Self::Lint { disable } => {
                let corpus = records::load(workspace)?;
                let findings = lint::lint(workspace, &corpus, &disable)?;
                let exit = show_findings(console, &findings)?;
                console.note(format!(
                    "{} in {}.",
                    text::count(findings.len(), "finding"),
                    text::count(corpus.records.len(), "record")
                ));
                Ok(exit)
            }
            Self::Export(Export::Toc) => {
                console.show_text(&export::toc(&records::load(workspace)?, &workspace.adr_dirs[0]))
            }
            Self::Export(Export::Graph { format: GraphFormat::Mermaid }) => {
                console.show_text(&export::mermaid(&records::load(workspace)?))
            }
            Self::Export(Export::Graph { format: GraphFormat::Dot }) => {
                console.show_text(&export::dot(&records::load(workspace)?))
            }
            Self::Export(Export::Json) => listing::run(workspace, &Console::new(true, false), None, ""),
            Self::Views { change } => views::run(change, workspace, console),
        }
    }
}

/// The result of a command that made or changed a record: the record with `--json`, else `plain`.
pub(super) fn show_record(workspace: &Workspace, console: &Console, path: &str, plain: &str) -> Result<Exit> {
    if !console.json {
        return console.show_text(plain);
    }
    let corpus = records::load_with_history(workspace)?;
    console.show_json(&corpus.json(corpus.at(path)?))
}

pub(super) fn show_findings(console: &Console, findings: &[Finding]) -> Result<Exit> {
    let line = |found: &Finding| {
        text::one_line(&format!("{}:{}: {}: {}", found.path, found.line, found.rule, found.message)) + "\n"
    };
    console.show(&serde_json::json!({ "findings": findings }), || findings.iter().map(line).collect())?;
    Ok(if findings.is_empty() { Exit::Done } else { Exit::Found })
}
