//! What can be done with a record, in whichever pane shows one.

mod adopting;
mod autosave;
pub mod confirmations;
pub mod drawing;
pub mod editing;
mod errata;
pub mod exporting;
mod importing;
mod linking;
mod linting;
pub mod publish;
mod pushing;
pub mod reopening;
mod reports;
pub mod reviewing;
pub mod rules;
mod site;
mod verdict;
mod write_off;
pub mod writing;

use strum::VariantArray;

use self::publish::{announce, publish};
use super::{comments, interview, panel};
use crate::adr::Status;
use crate::app::discuss;
use crate::corpus::{Corpus, LinkKind, Record};
use crate::decide::{self, Implementation, Verdict};
use crate::message::{Message, msg};
use crate::present::Doc;
use crate::receipts::Event;
use crate::review::Options;
use crate::store::Subject;
use crate::tui::action::{Action, Record as Do, offer};
use crate::tui::data;
use crate::tui::state::{App, Menu, View};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    let Some((records, record)) = app.current_record() else { return Vec::new() };
    let is_open = record.status.can_become(Status::Accepted) && !record.is_sealed();
    let has_drifted = record.has_drifted();
    let pending = records.corpus.approvals(record).map(|approvals| approvals.event);
    offer![
        Do::Revert => has_drifted,
        Do::Errata => has_drifted || pending == Some(Event::Errata),
        Do::Reopen => pending == Some(Event::Reopened) || !records.corpus.my_approvals(record).is_empty(),
        Do::Deprecate => pending == Some(Event::Deprecated),
        Do::Deliver => records.standing.undelivered(record).is_some(),
        Do::Accept => is_open,
        Do::Reject => is_open,
        Do::Edit => !has_drifted,
        Do::Supersede => record.status == Status::Accepted && !has_drifted,
        Do::AsAccepted => record.errata() > 0,
        Do::History => (record.sealing.is_some() || !record.approvals.is_empty()) && app.view != View::Reader,
    ]
}

pub fn perform(app: &mut App, action: Do) {
    match action {
        Do::Verify => return reports::verify(app),
        Do::WriteOff => return write_off::open(app),
        Do::Lint => return linting::open(app),
        Do::Audit => return reports::audit(app),
        Do::Export => return exporting::open(app),
        Do::ImportRecords => return importing::open(app),
        Do::Init => return adopting::open(app),
        Do::Countersign => {
            return publish::confirm(
                app,
                msg!(verdict_countersign_title),
                msg!(verdict_countersign_about),
                decide::countersign,
            );
        }
        _ => {}
    }
    let Some((records, record)) = app.current_record() else { return app.warn(msg!(verdict_no_record)) };
    let path = record.path.clone();
    let record = record.clone();
    match action {
        Do::Accept => verdict::open(app, path, Verdict::Accept),
        Do::Reject => verdict::open(app, path, Verdict::Reject),
        Do::Deprecate => verdict::open(app, path, Verdict::Deprecate),
        Do::Attest => verdict::open(app, path, Verdict::Attest),
        Do::Propose => pushing::propose(app, &record),
        Do::Comment => comments::on_record(app, record),
        Do::Reopen => reopening::open(app, path),
        Do::Renumber => {
            let about = msg!(verdict_renumber_about);
            publish::confirm(
                app,
                msg!(verdict_renumber_title, label = record.label()),
                about,
                move |workspace: &Workspace| decide::renumber(workspace, &path, None),
            );
        }
        Do::Review => reviewing::review(app, path, Options::default()),
        Do::ReviewFindings => {
            reviewing::review(app, path, Options { findings_only: true, ..Options::default() })
        }
        Do::Interview => interview::start(app, Subject::Record(path)),
        Do::History => reports::history(app, path),
        Do::Discuss => panel::open(app, move |workspace: &Workspace| discuss::of_record(workspace, &path)),
        Do::Edit | Do::EditOutside if record.is_sealed() => offer_ways(app, &record),
        Do::Edit => editing::edit(app, path),
        Do::EditOutside => editing::outside(app, path),
        Do::Errata if errata::awaits_approval(&records.corpus, &record) => errata::open_pending(app, path),
        Do::Errata => editing::correct(app, &record),
        Do::Supersede => writing::new_record(app, Some(&record)),
        Do::Amend => writing::amending_record(app, &record),
        Do::Link => linking::open(app, &record),
        Do::Revert => app.change(
            move |workspace: &Workspace| decide::revert(workspace, &path),
            |app: &mut App, news: Message| {
                app.say(news);
                data::records_changed(app);
            },
        ),
        Do::AsAccepted if record.is_sealed() => app.preview.shows_accepted ^= true,
        Do::AsAccepted => app.warn(msg!(decide_not_sealed, label = record.label())),
        Do::Implementation => app.open(implementation(&path)),
        Do::Rules => rules::open(app, path),
        Do::Links => match links(&records.corpus, &record) {
            Some(menu) => app.open(menu),
            None => app.warn(msg!(verdict_no_links)),
        },
        Do::Deliver => publish(
            app,
            move |workspace: &Workspace| decide::deliver(workspace, Some(&path)),
            or_fail(|app: &mut App, count: usize| app.say(msg!(publish_delivered, count))),
        ),
        _ => {}
    }
}

pub fn offer_ways(app: &mut App, record: &Record) {
    let corrected = record.clone();
    let replaced = record.clone();
    let amended = record.clone();
    let menu = Menu::new(msg!(verdict_sealed_title, label = record.label()))
        .about(Doc::of(msg!(verdict_sealed_about)))
        .item(msg!(verdict_way_errata), msg!(verdict_way_errata_detail), move |app| {
            editing::correct(app, &corrected)
        })
        .item(msg!(verdict_way_supersede), msg!(verdict_way_supersede_detail), move |app| {
            writing::new_record(app, Some(&replaced))
        })
        .item(msg!(verdict_way_amend), msg!(verdict_way_amend_detail), move |app| {
            writing::amending_record(app, &amended)
        });
    app.open(menu);
}

fn implementation(path: &str) -> Menu {
    let item = |menu: Menu, &progress: &Implementation| {
        let path = path.to_owned();
        let set = move |workspace: &Workspace| decide::implementation(workspace, &path, progress);
        menu.item(progress.label(), "", |app| publish(app, set, or_fail(announce)))
    };
    Implementation::VARIANTS.iter().fold(Menu::new(msg!(verdict_implementation_title)), item)
}

/// The records that it links to or that cite it, and then the rest of its chain, which have no kind of link.
pub fn linked<'a>(corpus: &'a Corpus, record: &'a Record) -> Vec<(Option<LinkKind>, &'a Record)> {
    let mut links: Vec<_> =
        corpus.links_both_ways(record).into_iter().map(|(kind, other)| (Some(kind), other)).collect();
    for other in corpus.chain(record) {
        if other.path != record.path && links.iter().all(|(_, known)| known.path != other.path) {
            links.push((None, other));
        }
    }
    links
}

pub fn link_label(kind: Option<LinkKind>) -> Message {
    kind.map_or_else(|| msg!(verdict_link_in_chain), LinkKind::label)
}

fn links(corpus: &Corpus, record: &Record) -> Option<Menu> {
    let links = linked(corpus, record);
    let item = |menu: Menu, (kind, other): &(Option<LinkKind>, &Record)| {
        let path = other.path.clone();
        let name = format!("{} {}", other.label(), other.facts.title);
        menu.item(name, link_label(*kind), |app| app.show_record(path))
    };
    (!links.is_empty()).then(|| links.iter().fold(Menu::new(msg!(verdict_links_title)), item))
}
