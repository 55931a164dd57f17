//! `gavel meeting import`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde::Serialize;

use crate::cli::console::{Console, Exit};
use crate::cli::progress::attended;
use crate::error::{Result, refuse};
use crate::meeting::{Kept, Preview};
use crate::message::msg;
use crate::workspace::Workspace;
use crate::{app, present};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "N", value_delimiter = ',')]
    skip: Vec<NonZeroUsize>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    preview: &'a Preview,
    /// Absent from a preview.
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<&'a Kept>,
}

impl Args {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let mut preview = attended(console, |watch| app::meeting::preview(workspace, &self.file, watch))?;
        let count = preview.cards.len();
        for number in self.skip.iter().map(|number| number.get()) {
            let Some(card) = preview.cards.get_mut(number - 1) else {
                refuse!(meeting_no_such_item, number, count)
            };
            card.is_skipped = true;
        }
        offer(workspace, console, preview)
    }
}

/// Shows the preview, and keeps its cards if the person or `--yes` says so.
pub fn offer(workspace: &Workspace, console: &Console, preview: Preview) -> Result<Exit> {
    let count = preview.count_new();
    if !console.json {
        console.show_doc(&present::meeting::preview(&preview))?;
    }
    let is_agreed =
        console.yes || (count > 0 && !console.json && console.confirm(msg!(meeting_keep_them, count)));
    if !is_agreed {
        if count > 0 {
            console.note(msg!(meeting_only_a_preview));
        }
        return console.report(&Report { preview: &preview, added: None }, present::Doc::default);
    }
    let kept = app::meeting::keep(workspace, &preview)?;
    kept.warnings.iter().for_each(|warning| console.warn(warning));
    console.report(&Report { preview: &preview, added: Some(&kept) }, || present::meeting::kept(&kept))
}
