//! `views`.

use crate::cli::console::{Console, Exit};
use crate::corpus::views::{self, Owner};
use crate::error::Result;
use crate::present;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Change {
    Save {
        name: String,
        #[arg(allow_hyphen_values = true)]
        query: String,
        #[arg(long)]
        team: bool,
    },
    Rename {
        name: String,
        new_name: String,
    },
    Delete {
        name: String,
    },
}

pub fn run(change: Option<Change>, workspace: &Workspace, console: &Console) -> Result<Exit> {
    match change {
        Some(Change::Save { name, query, team }) => {
            views::save(workspace, &name, &query, if team { Owner::Team } else { Owner::Private })?
        }
        Some(Change::Rename { name, new_name }) => views::rename(workspace, &name, &new_name)?,
        Some(Change::Delete { name }) => views::delete(workspace, &name)?,
        None => {}
    }
    let views = views::all(&workspace.reopen()?);
    console.report(&views, || present::corpus::views(&views))
}
