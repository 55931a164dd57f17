//! The Corpus: every record, as a board that starts with what needs this person, or as a table.

mod board;
mod draw;
mod health;
mod table;
mod views;

use strum::VariantArray;

pub use self::draw::draw;
use crate::corpus::views::BuiltIn;
use crate::message::msg;
use crate::tui::action::{Action, Corpus, Global, Move, offer};
use crate::tui::data;
use crate::tui::flows::{records, why};
use crate::tui::state::results::{By, Order};
use crate::tui::state::{App, Menu, View};
use crate::tui::widgets::Search;

pub fn offers(app: &App) -> Vec<Action> {
    if app.corpus.row().is_some_and(|row| row.record().is_none()) {
        return board::offers();
    }
    if app.records.as_ref().is_none_or(|records| records.corpus.records.is_empty()) {
        return offer![Global::NewRecord, Global::Capture, Global::Quit];
    }
    if app.corpus.shows(BuiltIn::Health) {
        return health::offers(app);
    }
    let own = offer![Move::Back => app.corpus.search.is_shown(), Corpus::Search, Move::Open => app.corpus.selected.is_some(), Corpus::Why, Corpus::Views, Corpus::Table, Corpus::Check, Corpus::Health];
    [records::offers(app), own, offer![Corpus::Sort => app.corpus.is_table, Global::Capture, Global::Quit]]
        .concat()
}

pub fn perform(app: &mut App, action: Action) {
    match action {
        Action::Record(action) => {
            app.corpus.is_pinned = true;
            records::perform(app, action);
        }
        Action::Move(Move::Open) => open(app),
        Action::Move(Move::Back) => {
            app.corpus.search = Search::default();
            data::corpus::refresh(app);
        }
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => app.preview.page.scroll(motion),
        Action::Move(motion) => app.corpus.go(motion),
        Action::Corpus(Corpus::Search) => app.corpus.search.is_typing = true,
        Action::Corpus(Corpus::Why) => why::open(app),
        Action::Corpus(Corpus::Governing) => app.corpus.search = Search::begun_with("for:"),
        Action::Corpus(Corpus::Proposed) => data::corpus::show_view(app, BuiltIn::Proposed.name()),
        Action::Corpus(Corpus::Accepted) => data::corpus::show_view(app, BuiltIn::Accepted.name()),
        Action::Corpus(Corpus::Stuck) => data::corpus::show_view(app, BuiltIn::Stuck.name()),
        Action::Corpus(Corpus::All) => data::corpus::show_view(app, BuiltIn::All.name()),
        Action::Corpus(Corpus::WaitingForMe) => data::corpus::show_view(app, BuiltIn::WaitingForMe.name()),
        Action::Corpus(Corpus::Check) => app.go(View::Check),
        Action::Corpus(Corpus::Health) => health::open(app),
        Action::Corpus(Corpus::StillHolds) => health::still_holds(app),
        Action::Corpus(Corpus::MakeNode) => health::make_node(app),
        Action::Corpus(Corpus::Confirm) => records::confirmations::run(app),
        Action::Corpus(Corpus::Views) => views::open(app),
        Action::Corpus(Corpus::Table) => {
            app.corpus.is_table = !app.corpus.is_table;
            app.corpus.is_pinned = true;
            app.corpus.locate();
        }
        Action::Corpus(Corpus::Sort) => choose_order(app),
        _ => {}
    }
}

fn open(app: &mut App) {
    let Some(path) = app.corpus.selected.clone() else { return board::open(app) };
    match app.corpus.results.as_ref().and_then(|results| results.passages.get(&path)).cloned() {
        Some(passage) => app.show_passage(path, &passage),
        None => app.show_record(path),
    }
}

fn choose_order(app: &mut App) {
    let now = app.corpus.order;
    let mut menu = Menu::new(msg!(board_sort_by));
    for &by in By::VARIANTS {
        let is_current = by == now.by;
        let detail = if is_current { msg!(board_reverse) } else { Default::default() };
        menu = menu.item(by.label(), detail, move |app| {
            app.corpus.order = Order { by, is_reversed: is_current && !now.is_reversed };
            data::corpus::requery(app);
        });
    }
    app.open(menu);
}
