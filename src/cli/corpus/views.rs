//! `views`.

use crate::cli::console::{Console, Exit};
use crate::corpus::views::{self, Owner};
use crate::error::Result;
use crate::present::Doc;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Change {
    /// Save a query under a name
    #[command(after_help = "Example:\n  gavel views save mine \"tag:api status:proposed\"")]
    Save {
        name: String,
        #[arg(allow_hyphen_values = true)]
        query: String,
        /// Keep it in the project's settings, for everyone
        #[arg(long)]
        team: bool,
    },
    /// Give a view another name
    #[command(after_help = "Example:\n  gavel views rename mine waiting")]
    Rename { name: String, new_name: String },
    /// Delete a view
    #[command(after_help = "Example:\n  gavel views delete waiting")]
    Delete { name: String },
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
    console.report(&views, || {
        Doc::rows(views.iter().map(|view| [(&view.name).into(), view.owner.into(), (&view.query).into()]))
    })
}
