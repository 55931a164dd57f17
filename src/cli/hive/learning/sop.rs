//! `gavel sop`.

use serde_json::json;

use crate::cli::console::{Console, Exit};
use crate::error::Result;
use crate::hive::learning::{History, Proposal, Sop};
use crate::message::msg;
use crate::present::{Doc, learning as present};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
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
            return console.report(&versions, || present::sop::versions(&versions));
        }
        Some(Action::Dismiss { proposal }) => {
            let proposal = Proposal::find(workspace, &proposal)?;
            proposal.dismiss(workspace)?;
            return console.report(&proposal, || Doc::of(msg!(learning_dismissed, id = proposal.id)));
        }
        Some(Action::Approve { proposal }) => Proposal::find(workspace, &proposal)?.approve(workspace)?,
        Some(Action::Rollback { to }) => Sop::roll_back(workspace, to)?,
    };
    written.warnings.iter().for_each(|warning| console.warn(warning));
    console.note(present::sop::in_force(&written));
    console.report(&written, || present::sop::versions([&written]))
}

fn show(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let sop = Sop::load(&workspace.root)?;
    let history = History::read(workspace)?;
    let proposals = Proposal::all(workspace, &history)?;
    let evidence = history.cited_by(workspace, &proposals)?;
    sop.warnings.iter().for_each(|warning| console.warn(warning));
    console.report(&json!({ "sop": sop, "proposals": proposals }), || {
        present::sop::with_proposals(&sop, &proposals, &evidence)
    })
}
