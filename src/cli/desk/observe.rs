//! `gavel observe`.

use crate::cli::console::{Console, Exit, table};
use crate::desk::{self, Observation, Observations};
use crate::error::Result;
use crate::text::{self, Language};
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let seen = desk::load(workspace)?.observe(&jiff::ZonedDateTime::now());
    console.show(&seen, || plain(&seen))
}

fn plain(seen: &Observations) -> String {
    let row = |one: &Observation| {
        [format!("  {}", one.id), text::truncate(&one.title, 48).into_owned(), one.why(Language::English)]
    };
    let sections =
        [("Look at next", &seen.next), ("No longer blocked", &seen.unblocked), ("Going cold", &seen.cold)];
    let shown: Vec<_> = sections
        .iter()
        .filter(|(_, nodes)| !nodes.is_empty())
        .map(|(heading, nodes)| format!("{heading}\n{}", table(nodes.iter().map(row))))
        .collect();
    if shown.is_empty() { "Nothing on the desk needs a look.".to_owned() } else { shown.join("\n") }
}
