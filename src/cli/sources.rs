//! `gavel sources`.

use std::path::PathBuf;

use serde_json::json;

use super::console::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;
use crate::{app, present, sources};

#[derive(clap::Args)]
pub struct Sources {
    #[arg(value_name = "SUBJECT")]
    subject: String,
    #[arg(long, value_name = "PATH_OR_REF")]
    add: Vec<PathBuf>,
    #[arg(long, value_name = "PATH_OR_REF")]
    remove: Vec<PathBuf>,
}

impl Sources {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let subject = app::sources::subject(workspace, &self.subject)?;
        let mut listed = app::sources::of(workspace, &subject, "")?;
        if !self.add.is_empty() || !self.remove.is_empty() {
            let meant = |typed: &PathBuf| app::sources::path_meant(workspace, &subject, &listed, typed);
            let unwanted: Vec<String> = self.remove.iter().map(meant).collect::<Result<_>>()?;
            app::sources::add(workspace, &subject, &self.add)?;
            unwanted.iter().try_for_each(|path| sources::remove(workspace, &subject, path))?;
            listed = app::sources::of(workspace, &subject, "")?;
        }
        let items = listed.items.iter().map(|source| {
            json!({
                "path": source.path,
                "record": source.record,
                "reason": source.reason,
                "tokens": source.tokens(),
                "is_image": source.image.is_some(),
                "is_cut": source.is_cut,
            })
        });
        let result = json!({
            "subject": subject,
            "sources": items.collect::<Vec<_>>(),
            "removed": listed.removed,
            "tokens": listed.tokens(),
            "warnings": listed.warnings,
        });
        console.report(&result, || present::sources::list(&listed))
    }
}
