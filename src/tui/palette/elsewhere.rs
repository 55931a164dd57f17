//! Runs an action that belongs to another pane. It never acts on something that the person has not chosen.

use strum::VariantArray;

use super::Perform;
use crate::corpus::views::BuiltIn;
use crate::message::msg;
use crate::present;
use crate::tui::action::{
    Action, Check, Corpus, Desk, Discussion, Learning, Meetings, Record, Scope, Spec, Subject, Trials,
};
use crate::tui::data;
use crate::tui::flows::{meetings, records};
use crate::tui::state::{App, Menu, View};
use crate::tui::widgets::Search;
use crate::workspace::Workspace;

/// The first pane whose keys include those of `scope`. A dialog's keys have none.
pub fn pane_of(scope: Scope) -> Option<View> {
    View::VARIANTS.iter().copied().find(|view| view.scopes().contains(&scope))
}

pub fn run(app: &mut App, spec: &'static Spec, perform: Perform) {
    match spec.action {
        Action::Record(
            action @ (Record::Verify
            | Record::WriteOff
            | Record::Lint
            | Record::Audit
            | Record::Export
            | Record::ImportRecords
            | Record::Init
            | Record::Countersign),
        ) => records::perform(app, action),
        Action::Record(_) | Action::Reader(_) => on_record(app, spec, App::show_record, perform),
        Action::Decide(_) => on_record(app, spec, App::show_waiting, perform),
        Action::Corpus(Corpus::StillHolds | Corpus::MakeNode) => on_record(app, spec, show_on_board, perform),
        Action::Corpus(_)
        | Action::Desk(
            Desk::Search
            | Desk::Inactive
            | Desk::Undo
            | Desk::Redo
            | Desk::Observe
            | Desk::Organize
            | Desk::Cards
            | Desk::Import
            | Desk::Export,
        )
        | Action::Meetings(Meetings::Import | Meetings::Follow)
        | Action::Discussion(Discussion::Start | Discussion::Past)
        | Action::Check(Check::Range | Check::Again)
        | Action::Trials(Trials::Past | Trials::Confirmations | Trials::Checks)
        | Action::Learning(Learning::Show | Learning::Group | Learning::Period | Learning::Override) => {
            go_to_pane(app, spec.scope);
            once_read(app, spec.action, perform);
        }
        Action::Desk(_) | Action::Subject(_) | Action::Sources(_) => on_node(app, spec, perform),
        // These act on a card, an option or a run under the cursor, which the person has yet to see.
        _ => {
            go_to_pane(app, spec.scope);
            name_key(app, spec);
        }
    }
}

fn go_to_pane(app: &mut App, scope: Scope) {
    match pane_of(scope) {
        Some(View::Meetings) => meetings::turn_to(app, View::Meetings),
        Some(View::Conference | View::MeetingItems) => meetings::open(app),
        Some(View::Runs) => app.show_runs(None),
        Some(View::Scores) if app.advisor.advice().is_none() => app.go(View::Advisor),
        Some(view) => app.go(view),
        None => {}
    }
}

fn name_key(app: &mut App, spec: &Spec) {
    let key = app.look.keymap.label(spec.action);
    app.say(msg!(shell_palette_press, place = spec.scope.title(), key, action = spec.about()));
}

/// Queues the action behind the readings that going to its pane began.
fn once_read(app: &mut App, action: Action, perform: Perform) {
    app.quick(|_: &Workspace| Ok(()), move |app: &mut App, _| perform(app, action));
}

fn on_record(app: &mut App, spec: &'static Spec, show: fn(&mut App, String), perform: Perform) {
    let Some(records) = app.records.clone() else { return };
    let all = &records.corpus.records;
    let waiting = &app.decide.waiting;
    let mut positions = waiting.clone();
    if spec.scope != Scope::Decide {
        positions.extend((0..all.len()).rev().filter(|position| !waiting.contains(position)));
    }
    let mut menu = Menu::new(spec.about()).searchable();
    for record in positions.into_iter().map(|position| &all[position]) {
        let path = record.path.clone();
        menu = menu.item(
            format!("{} {}", record.label(), record.facts.title),
            record.status.label(),
            move |app| {
                show(app, path);
                once_read(app, spec.action, perform);
            },
        );
    }
    if menu.len() == 0 { app.warn(msg!(shell_palette_no_record)) } else { app.open(menu) }
}

fn show_on_board(app: &mut App, path: String) {
    app.view = View::Corpus;
    app.corpus.view = BuiltIn::All.name().to_owned();
    app.corpus.search = Search::default();
    app.corpus.remember(path);
    data::corpus::refresh(app);
}

fn on_node(app: &mut App, spec: &'static Spec, perform: Perform) {
    let mut menu = Menu::new(spec.about()).searchable();
    for node in app.desk.desk.iter().flat_map(|desk| desk.nodes()) {
        let id = node.id;
        menu = menu.item(present::desk::id_and_title(node), node.status.label(), move |app| {
            app.desk.marked.clear();
            app.show_node(id);
            if spec.scope == Scope::Sources {
                perform(app, Subject::Sources.into());
                name_key(app, spec);
            } else {
                perform(app, spec.action);
            }
        });
    }
    if menu.len() == 0 { app.warn(msg!(shell_palette_no_node)) } else { app.open(menu) }
}
