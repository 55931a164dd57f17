//! The Corpus: every record, as a board by status or as a table.

mod draw;
mod views;

pub use self::draw::draw;
use crate::tui::action::{Action, Corpus, Global, Move, offer};
use crate::tui::data;
use crate::tui::flows::records;
use crate::tui::state::results::Order;
use crate::tui::state::{App, Menu};
use crate::tui::widgets::Search;

pub fn offers(app: &App) -> Vec<Action> {
    if app.records.as_ref().is_none_or(|records| records.corpus.records.is_empty()) {
        return offer![Global::NewRecord, Global::Capture, Global::Quit];
    }
    let own = offer![Move::Back => app.corpus.search.is_shown(), Corpus::Search, Move::Open => app.corpus.selected.is_some(), Corpus::Views, Corpus::Table];
    [records::offers(app), own, offer![Corpus::Sort => app.corpus.is_table, Global::Capture, Global::Quit]]
        .concat()
}

pub fn perform(app: &mut App, action: Action) {
    match action {
        Action::Record(action) => {
            app.corpus.is_pinned = true;
            records::perform(app, action);
        }
        Action::Move(Move::Open) => {
            app.corpus.selected.clone().into_iter().for_each(|path| app.show_record(path))
        }
        Action::Move(Move::Back) => {
            app.corpus.search = Search::default();
            data::corpus::refresh(app);
        }
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => app.preview.page.scroll(motion),
        Action::Move(motion) => app.corpus.go(motion),
        Action::Corpus(Corpus::Search) => app.corpus.search.is_typing = true,
        Action::Corpus(Corpus::Governing) => app.corpus.search = Search::begun_with("for:"),
        Action::Corpus(Corpus::Proposed) => data::corpus::show_view(app, "Proposed"),
        Action::Corpus(Corpus::Accepted) => data::corpus::show_view(app, "Accepted"),
        Action::Corpus(Corpus::Stuck) => data::corpus::show_view(app, "Stuck"),
        Action::Corpus(Corpus::All) => data::corpus::show_view(app, "All"),
        Action::Corpus(Corpus::Views) => views::open(app),
        Action::Corpus(Corpus::Table) => {
            (app.corpus.is_table, app.corpus.is_pinned) = (!app.corpus.is_table, true);
            app.corpus.locate();
        }
        Action::Corpus(Corpus::Sort) => {
            let now = app.corpus.order;
            let item = |menu: Menu, order: Order| {
                menu.item(
                    order.by.label(),
                    if order.by == now.by { "choose again to reverse" } else { "" },
                    move |app| {
                        app.corpus.order = if order.by == now.by {
                            Order { is_reversed: !now.is_reversed, ..now }
                        } else {
                            order
                        };
                        data::corpus::requery(app);
                    },
                )
            };
            app.open(Order::CHOICES.into_iter().fold(Menu::new("Sort by"), item));
        }
        _ => {}
    }
}
