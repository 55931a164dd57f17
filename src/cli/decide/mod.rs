//! The commands that decide, correct and prove.

mod init;
mod proof;
mod pull_request;
mod trust;

use clap::{Args, Subcommand};
use serde_json::json;

pub(super) use self::proof::annotation;
use self::pull_request::{RouteFlags, send_and_report};
use super::comments::confirm_despite_open;
use super::console::{Console, Exit};
use super::corpus::show_record;
use super::parsers::one_of;
use crate::app::{self, records};
use crate::decide::{self, Decision, Implementation, Link, OverrideTag, Published, Verdict};
use crate::error::Result;
use crate::message::msg;
use crate::present::Doc;
use crate::workspace::Workspace;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    Accept {
        #[command(flatten)]
        grounds: Grounds,
        #[arg(long, value_name = "TAG", value_parser = one_of::<OverrideTag>())]
        override_tag: Option<OverrideTag>,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        override_reason: Option<String>,
        #[command(flatten)]
        flags: RouteFlags,
    },
    Reject(Grounds),
    Deprecate(Grounds),
    Attest {
        #[command(flatten)]
        grounds: Grounds,
        #[arg(long, value_name = "NAME")]
        approver: Vec<String>,
        #[arg(long, value_name = "URL")]
        pr: Option<String>,
    },
    Propose {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        flags: RouteFlags,
    },
    Reopen {
        #[command(flatten)]
        target: Target,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        reason: String,
        #[arg(long)]
        withdraw: bool,
    },
    Errata {
        #[arg(value_name = "REF", required_unless_present = "lost")]
        records: Vec<String>,
        #[arg(long)]
        lost: bool,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        reason: String,
    },
    Revert(Target),
    Implementation {
        #[command(flatten)]
        target: Target,
        #[arg(value_parser = one_of::<Implementation>())]
        status: Implementation,
    },
    Link {
        #[command(flatten)]
        target: Target,
        #[arg(value_name = "KIND", value_parser = one_of::<Link>())]
        kind: Link,
        #[arg(value_name = "OTHER")]
        other: String,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        basis: Option<String>,
    },
    Renumber {
        #[command(flatten)]
        target: Target,
        #[arg(long, value_name = "NUMBER")]
        to: Option<u32>,
    },
    Init(init::Init),
    Countersign,
    Trust(trust::Trust),
    Deliver {
        #[arg(value_name = "REF")]
        record: Option<String>,
    },
    Verify(proof::Verify),
    Audit(proof::Audit),
}

#[derive(Args)]
pub struct Target {
    #[arg(value_name = "REF")]
    record: String,
}

#[derive(Args)]
pub struct Grounds {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    basis: String,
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
            Self::Accept { grounds, override_tag, override_reason, flags } => {
                let Grounds { target, basis, anyway } = grounds;
                let override_reason = override_reason.unwrap_or_default();
                let decision =
                    Decision { basis, anyway, override_tag, override_reason, ..Decision::default() };
                let path = target.path(workspace)?;
                confirm_despite_open(workspace, console, &path)?;
                let accept = |routed: &Workspace| records::decide(routed, &path, Verdict::Accept, &decision);
                return send_and_report(
                    workspace,
                    console,
                    app::pull_request::commit(workspace, flags.route(), accept)?,
                );
            }
            Self::Reject(grounds) => decide(grounds, Verdict::Reject, Decision::default())?,
            Self::Deprecate(grounds) => decide(grounds, Verdict::Deprecate, Decision::default())?,
            Self::Attest { grounds, approver, pr } => decide(
                grounds,
                Verdict::Attest,
                Decision { approvers: approver, pull_request: pr, ..Decision::default() },
            )?,
            Self::Propose { target, flags } => {
                let proposed =
                    app::pull_request::propose(workspace, &target.path(workspace)?, flags.route())?;
                return send_and_report(workspace, console, proposed);
            }
            Self::Reopen { target, reason, withdraw: true } => {
                decide::withdraw(workspace, &target.path(workspace)?, &reason)?
            }
            Self::Reopen { target, reason, withdraw: false } => {
                records::reopen(workspace, &target.path(workspace)?, &reason, None)?
            }
            Self::Errata { records, reason, lost: true } => {
                decide::write_off(workspace, &decide::open_losses(workspace, &records)?, &reason)?
            }
            Self::Errata { records, reason, lost: false } => {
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
            Self::Link { target, kind, other, basis } => {
                let other = Target { record: other }.path(workspace)?;
                decide::link(workspace, &target.path(workspace)?, kind, &other, &basis.unwrap_or_default())?
            }
            Self::Renumber { target, to } => decide::renumber(workspace, &target.path(workspace)?, to)?,
            Self::Init(init) => return init.run(workspace, console),
            Self::Countersign => decide::countersign(workspace)?,
            Self::Revert(target) => {
                let path = records::load(workspace)?
                    .find_missing(&target.record)
                    .map_or_else(|| target.path(workspace), Ok)?;
                return show_record(
                    workspace,
                    console,
                    &path,
                    &decide::revert(workspace, &path)?.to_string(),
                );
            }
            Self::Trust(trust) => return trust.run(workspace, console),
            Self::Deliver { record } => {
                let path = record.map(|record| Target { record }.path(workspace)).transpose()?;
                let count = decide::deliver(workspace, path.as_deref())?;
                return console
                    .report(&json!({ "delivered": count }), || Doc::of(msg!(publish_delivered, count)));
            }
            Self::Verify(verify) => return verify.run(workspace, console),
            Self::Audit(audit) => return audit.run(workspace, console),
        };
        report(workspace, console, &published)
    }
}

pub(super) fn report(workspace: &Workspace, console: &Console, published: &Published) -> Result<Exit> {
    published.warnings.iter().for_each(|warning| console.warn(warning));
    if console.json {
        console.note(&published.summary);
    }
    match published.path.as_str() {
        "" => console
            .report(&json!({ "summary": published.summary, "warnings": published.warnings }), || {
                Doc::of(&published.summary)
            }),
        path => show_record(workspace, console, path, &published.summary.to_string()),
    }
}
