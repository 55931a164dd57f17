//! `gavel sop`.

use serde_json::json;

use crate::cli::console::{Console, Exit, table};
use crate::error::Result;
use crate::hive::learning::{Honeycomb, Proposal, SOP_FILE, Sop};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Action {
    Approve {
        proposal: String,
    },
    Dismiss {
        proposal: String,
    },
    History,
    Rollback {
        #[arg(value_name = "VERSION")]
        to: Option<u32>,
    },
}

pub fn run(action: Option<Action>, workspace: &Workspace, console: &Console) -> Result<Exit> {
    let written = match action {
        None => return show(workspace, console),
        Some(Action::History) => {
            let versions = Sop::history(workspace)?;
            return console.show(&versions, || versions.iter().map(|sop| describe(sop) + "\n").collect());
        }
        Some(Action::Dismiss { proposal }) => {
            let proposal = Proposal::find(workspace, &proposal)?;
            proposal.dismiss(workspace)?;
            return console.show(&proposal, || format!("Dismissed \"{}\".", proposal.id));
        }
        Some(Action::Approve { proposal }) => Proposal::find(workspace, &proposal)?.approve(workspace)?,
        Some(Action::Rollback { to }) => Sop::roll_back(workspace, to)?,
    };
    console.note(format!("Runs follow it from now on. Commit {SOP_FILE} and .gavel/sop/ to share it."));
    console.show(&written, || describe(&written))
}

fn show(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let (sop, proposals) =
        (Sop::load(&workspace.root)?, Proposal::all(workspace, &Honeycomb::read(workspace)?)?);
    sop.warnings.iter().for_each(|warning| console.warn(warning));
    console.show(&json!({ "sop": sop, "proposals": proposals }), || {
        let proposed = proposals.iter().map(|Proposal { id, finding, changes, evidence, .. }| {
            let changes = table(changes.iter().map(|[kind, rule]| [format!("  + {kind}"), rule.clone()]));
            format!("\nProposal \"{id}\": {finding}\n{changes}  Evidence: {}\n", listed(evidence))
        });
        let end = match proposals.first() {
            Some(first) => {
                format!("\nAnswer with \"gavel sop approve {0}\" or \"gavel sop dismiss {0}\".", first.id)
            }
            None => "\nNo change is proposed.".to_owned(),
        };
        [describe(&sop)].into_iter().chain(proposed).chain([end]).collect()
    })
}

fn describe(sop: &Sop) -> String {
    let rules = table(sop.rules().into_iter().map(|[kind, rule]| [format!("  {kind}"), rule]));
    format!("{}\n{rules}", format!("{}. {}", sop.byline(), sop.change).trim_end())
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
