//! The commands that decide, correct and prove.

mod proof;

use clap::{Args, Subcommand};
use serde_json::json;

use super::console::{Console, Exit};
use super::corpus::show_record;
use super::parsers::one_of;
use crate::app::trust::Asked;
use crate::app::{records, team};
use crate::decide::{self, Decision, Implementation, OverrideTag, Published, Verdict};
use crate::error::{Result, refuse};
use crate::text;
use crate::workspace::Workspace;

#[derive(Subcommand)]
pub enum Command {
    /// Accept a record: change its status, seal it, and commit it with its receipt
    #[command(
        after_help = "Example:\n  gavel accept 107 --basis \"Load test of 12 May, and the platform meeting\""
    )]
    Accept {
        #[command(flatten)]
        grounds: Grounds,
        /// Why red findings do not hold the decision back
        #[arg(long, value_name = "TAG", value_parser = one_of::<OverrideTag>())]
        override_tag: Option<OverrideTag>,
        /// The same in words, at least 20 characters
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        override_reason: Option<String>,
    },
    /// Reject a record
    #[command(after_help = "Example:\n  gavel reject 108 --basis \"The licence rules it out\"")]
    Reject(Grounds),
    /// Retire an accepted record that nothing replaces
    #[command(after_help = "Example:\n  gavel deprecate 12 --basis \"The service was shut down\"")]
    Deprecate(Grounds),
    /// Record and seal a decision that was made elsewhere
    #[command(
        after_help = "Example:\n  gavel attest 107 --basis \"Merged after review\" --approver LOGIN --pr URL"
    )]
    Attest {
        #[command(flatten)]
        grounds: Grounds,
        /// Someone who approved it, on your word
        #[arg(long, value_name = "NAME")]
        approver: Vec<String>,
        /// The pull request
        #[arg(long, value_name = "URL")]
        pr: Option<String>,
    },
    /// Commit an open record, as Proposed, for others to review
    #[command(after_help = "Example:\n  gavel propose 107")]
    Propose(Target),
    /// Seal the present text of one or more records as a correction
    #[command(
        after_help = "Examples:\n  gavel errata 31 --reason \"The limit is 50, not 500\"\n  gavel errata 31 32 --reason \"The team has a new name\""
    )]
    Errata {
        /// A number, ADR-7, an id or a path
        #[arg(value_name = "REF", required = true)]
        records: Vec<String>,
        /// What was wrong
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        reason: String,
    },
    /// Put back the sealed text of a changed or deleted record
    #[command(after_help = "Example:\n  gavel revert 31")]
    Revert(Target),
    /// Say how far an accepted record has been carried out
    #[command(after_help = "Example:\n  gavel implementation 31 in-progress")]
    Implementation {
        #[command(flatten)]
        target: Target,
        #[arg(value_parser = one_of::<Implementation>())]
        status: Implementation,
    },
    /// Give a record another number, and mend the links to it
    #[command(after_help = "Example:\n  gavel renumber docs/adr/0012-use-redis.md")]
    Renumber {
        #[command(flatten)]
        target: Target,
        /// The number to give it, instead of the next free one
        #[arg(long, value_name = "NUMBER")]
        to: Option<u32>,
    },
    /// Seal the decided records as imported, and require receipts from now on
    #[command(after_help = "Examples:\n  gavel init\n  gavel init --store /srv/shop-gavel --shared devs")]
    Init {
        /// Use the store in this folder, which other clones can share. Joining one seals nothing
        #[arg(long, value_name = "DIR")]
        store: Option<std::path::PathBuf>,
        /// Let this Unix group write: to the store if it is outside, and otherwise to the whole checkout
        #[arg(long, value_name = "GROUP")]
        shared: Option<String>,
    },
    /// Sign every sealed record whose newest receipt is unsigned
    #[command(after_help = "Example:\n  gavel countersign")]
    Countersign,
    /// Read the commands that this repository names, and allow them
    #[command(after_help = "Example:\n  gavel trust")]
    Trust {
        /// Withdraw your trust
        #[arg(long)]
        revoke: bool,
    },
    /// Retry publish.then where it has not succeeded
    #[command(after_help = "Example:\n  gavel deliver")]
    Deliver {
        #[arg(value_name = "REF")]
        record: Option<String>,
    },
    /// Check every seal and receipt
    #[command(
        after_help = "Examples:\n  gavel verify --base origin/main --github\n  gavel verify --staged\n  gavel verify --confirm"
    )]
    Verify(proof::Verify),
    /// Show who decided what, when and why
    #[command(after_help = "Example:\n  gavel audit --csv > decisions.csv")]
    Audit(proof::Audit),
}

#[derive(Args)]
pub struct Target {
    /// A number, ADR-7, an id or a path
    #[arg(value_name = "REF")]
    record: String,
}

#[derive(Args)]
pub struct Grounds {
    #[command(flatten)]
    target: Target,
    /// What the decision rests on
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    basis: String,
    /// Decide although it was decided in another clone, whose commit was abandoned
    #[arg(long)]
    anyway: bool,
}

impl Target {
    fn path(&self, workspace: &Workspace) -> Result<String> {
        Ok(records::load(workspace)?.find(workspace, &self.record)?.path.clone())
    }
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let decide = |Grounds { target, basis, anyway }, verdict, decision| {
            records::decide(
                workspace,
                &target.path(workspace)?,
                verdict,
                &Decision { basis, anyway, ..decision },
            )
        };
        let published = match self {
            Self::Accept { grounds, override_tag, override_reason } => decide(
                grounds,
                Verdict::Accept,
                Decision {
                    override_tag,
                    override_reason: override_reason.unwrap_or_default(),
                    ..Decision::default()
                },
            )?,
            Self::Reject(grounds) => decide(grounds, Verdict::Reject, Decision::default())?,
            Self::Deprecate(grounds) => decide(grounds, Verdict::Deprecate, Decision::default())?,
            Self::Attest { grounds, approver, pr } => decide(
                grounds,
                Verdict::Attest,
                Decision { approvers: approver, pull_request: pr, ..Decision::default() },
            )?,
            Self::Propose(target) => decide::propose(workspace, &target.path(workspace)?)?,
            Self::Errata { records, reason } => {
                let corpus = records::load(workspace)?;
                let mut corrections = Vec::new();
                for reference in &records {
                    corrections
                        .push(decide::Correction::of_file(corpus.find(workspace, reference)?.path.clone()));
                }
                decide::errata(workspace, &corrections, &reason)?
            }
            Self::Implementation { target, status } => {
                decide::implementation(workspace, &target.path(workspace)?, status)?
            }
            Self::Renumber { target, to } => decide::renumber(workspace, &target.path(workspace)?, to)?,
            Self::Init { store, shared } => team::set_up(workspace, store.as_deref(), shared.as_deref())?,
            Self::Countersign => decide::countersign(workspace)?,
            Self::Revert(target) => {
                let path = records::load(workspace)?
                    .find_missing(&target.record)
                    .map_or_else(|| target.path(workspace), Ok)?;
                return show_record(workspace, console, &path, &decide::revert(workspace, &path)?);
            }
            Self::Trust { revoke } => return trust(workspace, console, revoke),
            Self::Deliver { record } => {
                let path = record.map(|record| Target { record }.path(workspace)).transpose()?;
                let count = decide::deliver(workspace, path.as_deref())?;
                return console.show(&json!({ "delivered": count }), || {
                    format!("Delivered {}.", text::count(count, "receipt"))
                });
            }
            Self::Verify(verify) => return verify.run(workspace, console),
            Self::Audit(audit) => return audit.run(workspace, console),
        };
        report(workspace, console, &published)
    }
}

fn report(workspace: &Workspace, console: &Console, published: &Published) -> Result<Exit> {
    published.warnings.iter().for_each(|warning| console.warn(warning));
    if console.json {
        console.note(&published.summary);
    }
    match published.path.as_str() {
        "" => console.show(&json!({ "summary": published.summary, "warnings": published.warnings }), || {
            published.summary.clone()
        }),
        path => show_record(workspace, console, path, &published.summary),
    }
}

fn trust(workspace: &Workspace, console: &Console, revoke: bool) -> Result<Exit> {
    let asked = Asked::by(workspace)?;
    let commands = &asked.commands;
    commands.iter().for_each(|(place, command)| console.note(format!("{place}: {command}")));
    let outcome = if revoke {
        asked.revoke().map(|()| "gavel will run none of this repository's commands.")?
    } else if commands.is_empty() {
        "This repository names no commands."
    } else if asked.is_granted() || console.confirm("Let gavel run these commands as you?") {
        asked.grant().map(|()| "Trusted, until a command changes.")?
    } else {
        refuse!("Nothing was trusted."; "To agree without a terminal, add --yes.");
    };
    console.show(&json!({ "commands": commands, "trusted": asked.is_granted() }), || outcome.to_owned())
}
