//! Reads the desk, and the Organizer's proposals for it.

use crate::tui::state::{App, cards, desk};
use crate::tui::work::{Keys, or_warn};
use crate::workspace::Workspace;

pub fn reread(app: &mut App, keys: Keys) {
    let known = app.desk.desk.clone();
    let known_at = app.desk.read_at.clone();
    let read = move |workspace: &Workspace| {
        let desk = desk::Read::of(workspace, known_at)?;
        let present = desk.as_ref().map(|read| &read.desk).or(known.as_ref());
        let cards = present.map(|desk| cards::Read::of(workspace, desk)).transpose()?;
        Ok((desk, cards.unwrap_or_default()))
    };
    let take = |app: &mut App, (desk, cards): (Option<desk::Read>, cards::Read)| {
        if let Some(desk) = desk {
            app.desk.take(desk);
            super::needs::list_questions(app);
        }
        app.cards.take(cards);
    };
    app.load(keys, read, or_warn(take));
}
