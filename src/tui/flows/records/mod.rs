//! What can be done with a record, in whichever pane shows one.

mod autosave;
pub mod confirmations;
pub mod editing;
mod errata;
pub mod exporting;
pub mod publish;
mod reports;
pub mod reviewing;
mod verdict;
mod write_off;
pub mod writing;

use strum::VariantArray;

use self::publish::{announce, publish};
use super::panel;
use crate::adr::Status;
use crate::app::discuss;
use crate::corpus::{Corpus, Record};
use crate::decide::{self, Implementation, Verdict};
use crate::text;
use crate::tui::action::{Action, Record as Do, offer};
use crate::tui::data;
use crate::tui::state::{App, Menu, View};
use crate::tui::widgets::Doc;
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    let Some((records, record)) = app.current_record() else { return Vec::new() };
    let (is_open, has_drifted) =
        (record.status.can_become(Status::Accepted) && !record.is_sealed(), record.has_drifted());
    offer![
        Do::Revert => has_drifted,
        Do::Errata => has_drifted,
        Do::Deliver => records.standing.undelivered(record).is_some(),
        Do::Accept => is_open,
        Do::Reject => is_open,
        Do::Edit => !has_drifted,
        Do::Supersede => record.status == Status::Accepted && !has_drifted,
        Do::AsAccepted => record.errata() > 0,
        Do::History => record.is_sealed() && app.view != View::Reader,
    ]
}

pub fn perform(app: &mut App, action: Do) {
    match action {
        Do::Verify => return reports::verify(app),
        Do::WriteOff => return write_off::open(app),
        Do::Lint => return reports::lint(app),
        Do::Audit => return reports::audit(app),
        Do::Export => return exporting::open(app),
        Do::Init => {
            return publish::confirm(
                app,
                "Set gavel up here",
                "The decided records are sealed as imported, with no author or basis. From then on, verify fails for a record that is decided by hand.",
                decide::adopt,
            );
        }
        Do::Countersign => {
            return publish::confirm(
                app,
                "Countersign",
                "You vouch, with your key, for each sealed record whose newest receipt is unsigned.",
                decide::countersign,
            );
        }
        _ => {}
    }
    let Some((records, record)) = app.current_record() else { return app.warn("No record is selected.") };
    let (path, record) = (record.path.clone(), record.clone());
    match action {
        Do::Accept => verdict::open(app, path, Verdict::Accept),
        Do::Reject => verdict::open(app, path, Verdict::Reject),
        Do::Deprecate => verdict::open(app, path, Verdict::Deprecate),
        Do::Attest => verdict::open(app, path, Verdict::Attest),
        Do::Propose => publish::confirm(
            app,
            &format!("Propose {}", record.label()),
            "It is committed as Proposed, for others to review.",
            move |workspace: &Workspace| decide::propose(workspace, &path),
        ),
        Do::Renumber => {
            let about = "It takes the next free number, and the links to it follow.";
            publish::confirm(
                app,
                &format!("Renumber {}", record.label()),
                about,
                move |workspace: &Workspace| decide::renumber(workspace, &path, None),
            );
        }
        Do::Review => reviewing::review(app, path),
        Do::History => reports::history(app, path),
        Do::Discuss => panel::open(app, move |workspace: &Workspace| discuss::of_record(workspace, &path)),
        Do::Edit | Do::EditOutside if record.is_sealed() => offer_ways(app, &record),
        Do::Edit => editing::edit(app, path),
        Do::EditOutside => editing::outside(app, path),
        Do::Errata => editing::correct(app, &record),
        Do::Supersede => writing::new_record(app, Some(&record)),
        Do::Revert => app.change(
            move |workspace: &Workspace| decide::revert(workspace, &path),
            |app: &mut App, news: String| {
                app.say(news);
                data::records_changed(app);
            },
        ),
        Do::AsAccepted if record.is_sealed() => app.preview.shows_accepted ^= true,
        Do::AsAccepted => app.warn(format!("{} is not sealed.", record.label())),
        Do::Implementation => app.open(implementation(&path)),
        Do::Links => match links(&records.corpus, &record) {
            Some(menu) => app.open(menu),
            None => app.warn("It links to no other record."),
        },
        Do::Deliver => publish(
            app,
            move |workspace: &Workspace| decide::deliver(workspace, Some(&path)),
            or_fail(|app: &mut App, count| app.say(format!("Delivered {}.", text::count(count, "receipt")))),
        ),
        _ => {}
    }
}

pub fn offer_ways(app: &mut App, record: &Record) {
    let (corrected, replaced) = (record.clone(), record.clone());
    let menu = Menu::new(format!("{} is sealed", record.label()))
        .about(Doc::of("Its text cannot simply be edited. There are two ways to change it."))
        .item("Errata", "correct a slip; the reason and the diff are recorded", move |app| {
            editing::correct(app, &corrected)
        })
        .item("Supersede", "change the decision, with a new record", move |app| {
            writing::new_record(app, Some(&replaced))
        });
    app.open(menu);
}

fn implementation(path: &str) -> Menu {
    let item = |menu: Menu, &progress: &Implementation| {
        let path = path.to_owned();
        let set = move |workspace: &Workspace| decide::implementation(workspace, &path, progress);
        menu.item(progress.to_string(), "", |app| publish(app, set, or_fail(announce)))
    };
    Implementation::VARIANTS.iter().fold(Menu::new("Implementation status"), item)
}

/// The records that it links to, and then the rest of its chain.
fn links(corpus: &Corpus, record: &Record) -> Option<Menu> {
    let mut links: Vec<_> =
        corpus.links(record).into_iter().map(|(kind, other)| (kind.to_string(), other)).collect();
    for other in corpus.chain(record) {
        if other.path != record.path && links.iter().all(|(_, known)| known.path != other.path) {
            links.push(("in its chain".to_owned(), other));
        }
    }
    let item = |menu: Menu, (kind, other): &(String, &Record)| {
        let path = other.path.clone();
        menu.item(format!("{} {}", other.label(), other.facts.title), kind, |app| app.show_record(path))
    };
    (!links.is_empty()).then(|| links.iter().fold(Menu::new("Follow a link"), item))
}
