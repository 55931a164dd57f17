//! The commands that read and check records.

mod lint;
mod listing;
mod show;
mod site;
mod views;
mod why;

use clap::{Subcommand, ValueEnum};

use super::console::{Console, Exit};
use crate::adopt;
use crate::app::records;
use crate::corpus::{self, Finding, export};
use crate::error::Result;
use crate::present;
use crate::workspace::Workspace;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    List {
        #[arg(long, value_name = "NAME")]
        view: Option<String>,
    },
    Search {
        #[arg(allow_hyphen_values = true)]
        query: String,
        more: Vec<String>,
        #[arg(long, value_name = "NAME")]
        view: Option<String>,
    },
    Why(why::Why),
    For {
        #[arg(value_name = "PATH", required_unless_present = "hook")]
        paths: Vec<std::path::PathBuf>,
        #[arg(long, conflicts_with = "paths")]
        hook: bool,
    },
    Show(show::Show),
    Lint(lint::Lint),
    #[command(subcommand)]
    Export(Export),
    Views {
        #[command(subcommand)]
        change: Option<views::Change>,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Export {
    Toc {
        #[arg(long)]
        write: bool,
    },
    Site(site::Site),
    Graph {
        #[arg(long, value_enum, default_value_t)]
        format: GraphFormat,
    },
    Json {
        #[arg(long, value_enum, default_value_t)]
        format: JsonFormat,
    },
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum JsonFormat {
    #[default]
    Gavel,
    JsonAdr,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum GraphFormat {
    #[default]
    Mermaid,
    Dot,
}

impl Command {
    pub(super) fn is_listing(&self) -> bool {
        matches!(self, Self::List { .. } | Self::Search { .. })
    }

    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        if !matches!(self, Self::Views { .. }) {
            workspace.require_adr_dirs()?;
        }
        match self {
            Self::List { view } => listing::run(workspace, console, view.as_deref(), ""),
            Self::Search { query, more, view } => {
                listing::run(workspace, console, view.as_deref(), &[vec![query], more].concat().join(" "))
            }
            Self::Why(why) => why.run(workspace, console),
            Self::For { hook: true, .. } => {
                let answer = adopt::answer_agent_hook(workspace, std::io::stdin().lock())?;
                answer.map_or(Ok(Exit::Done), |answer| console.show_json(&answer))
            }
            Self::For { paths, .. } => listing::governing(workspace, console, &paths),
            Self::Show(show) => show.run(workspace, console),
            Self::Lint(lint) => lint.run(workspace, console),
            Self::Export(Export::Site(site)) => site.run(workspace, console),
            Self::Export(Export::Toc { write: true }) => {
                let written = corpus::write_contents(workspace)?;
                console.report(&written, || present::Doc::of(written.summary()))
            }
            Self::Export(Export::Toc { write: false }) => {
                console.show_text(&export::toc(&records::load(workspace)?, &workspace.adr_dirs[0]))
            }
            Self::Export(Export::Graph { format: GraphFormat::Mermaid }) => {
                console.show_text(&export::mermaid(&records::load(workspace)?))
            }
            Self::Export(Export::Graph { format: GraphFormat::Dot }) => {
                console.show_text(&export::dot(&records::load(workspace)?))
            }
            Self::Export(Export::Json { format: JsonFormat::JsonAdr }) => {
                let corpus = records::load_with_history(workspace)?;
                corpus.unread().for_each(|warning| console.warn(warning));
                console.show_json(&corpus::exchange::export(workspace, &corpus)?)
            }
            Self::Export(Export::Json { format: JsonFormat::Gavel }) => {
                listing::run(workspace, &Console::new(true, false), None, "")
            }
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
    console.report(&serde_json::json!({ "findings": findings }), || present::findings::list(findings))?;
    Ok(if findings.is_empty() { Exit::Done } else { Exit::Found })
}
