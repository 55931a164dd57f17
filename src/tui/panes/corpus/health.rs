//! The Health view: the accepted records that need another look, and what to do about each.

use ratatui::layout::{Constraint, Layout, Rect};

use super::draw::title;
use crate::app::health::Case;
use crate::corpus::views::BuiltIn;
use crate::decide::{self, Published};
use crate::message::{Message, msg};
use crate::present::{self, Tone, toned};
use crate::tui::action::{Action, Corpus, Move, Record, offer};
use crate::tui::data;
use crate::tui::flows::records::publish::{announce, publish};
use crate::tui::state::corpus::State;
use crate::tui::state::results::Results;
use crate::tui::state::{App, Form};
use crate::tui::widgets::Canvas;
use crate::tui::work::{Then, or_fail};
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    let is_chosen = app.corpus.selected.is_some();
    offer![
        Corpus::StillHolds => is_chosen,
        Record::Supersede => is_chosen,
        Record::Deprecate => is_chosen,
        Corpus::MakeNode => is_chosen,
        Move::Open => is_chosen,
        Corpus::Confirm,
        Corpus::All,
    ]
}

/// The code may have changed with no record changing, so each opening reads afresh.
pub fn open(app: &mut App) {
    let is_assessed = app.records.as_ref().is_some_and(|records| records.health.get().is_some());
    data::corpus::show_view(app, BuiltIn::Health.name());
    if is_assessed {
        data::records_changed(app);
    }
}

pub fn still_holds(app: &mut App) {
    with_case(app, decide::require_reaffirmable, |app: &mut App, case: Case| {
        let title =
            msg!(health_holds_title, name = format!("{} {}", case.record.label(), case.record.facts.title));
        let form = Form::new(title, msg!(health_holds_verb))
            .about(present::health::whole(&case.assessment))
            .line(msg!(verdict_basis), "")
            .prompt(msg!(health_basis_prompt))
            .line(msg!(health_next), &case.usual_next_review().to_string())
            .required();
        app.open(form.on_submit(move |app, [basis, next]: [String; 2]| {
            let case = case.clone();
            let answer = app.answer(reaffirmed);
            publish(app, move |workspace: &Workspace| case.reaffirm(workspace, &next, &basis), answer);
        }));
    });
}

/// The row goes at once, since assessing the records again can take seconds.
fn reaffirmed(app: &mut App, published: Published) {
    let path = published.path.clone();
    announce(app, published);
    app.corpus.needs.stale.retain(|(stale, _)| *stale != path);
    if app.corpus.shows(BuiltIn::Health)
        && let Some(results) = &mut app.corpus.results
    {
        let position = results.records.corpus.position(&path);
        results.all.retain(|row| Some(*row) != position);
        app.corpus.locate();
    }
}

pub fn make_node(app: &mut App) {
    with_case(
        app,
        |_, _, _| Ok(()),
        |app: &mut App, case: Case| {
            let make = move |workspace: &Workspace| case.make_node(workspace);
            app.change(make, |app: &mut App, (node, is_new): (crate::desk::Node, bool)| {
                app.desk.expect(node.id);
                app.say(present::health::node_made(&node, is_new));
            });
        },
    );
}

type Requirement = fn(&Workspace, &crate::corpus::Corpus, &crate::corpus::Record) -> crate::error::Result<()>;

/// Hands on the selected record with the reasons that the view has for it.
fn with_case(app: &mut App, require: Requirement, then: impl Then<Case>) {
    let path = app.current_record().map(|(_, record)| record.path.clone());
    let Some((records, path)) = app.records.clone().zip(path) else {
        return app.warn(msg!(verdict_no_record));
    };
    let read = move |workspace: &Workspace| {
        let record = records.corpus.at(&path)?;
        require(workspace, &records.corpus, record)?;
        Ok(Case::of(record, records.assess(workspace)?))
    };
    app.quick(read, or_fail(then));
}

/// How many rows the list needs.
pub fn height(results: &Results) -> usize {
    results.all.len() + usize::from(warning_rows(results))
}

fn warning_rows(results: &Results) -> u16 {
    results.records.health.get().is_some_and(|health| !health.warnings.is_empty()).into()
}

pub fn draw(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(results) = &state.results else { return };
    let Some(health) = results.records.health.get() else { return };
    let cursor = &mut state.cursor;
    let inside = canvas.frame_only(area, msg!(health_list_title, count = results.all.len()), true);
    let [inside, notes] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(warning_rows(results))]).areas(inside);
    canvas.row(notes, [toned(Tone::Caution, Message::sentences(&health.warnings))]);
    cursor.draw(canvas, inside, (results.all.len(), 1), true, |canvas, row, index, is_selected| {
        let position = results.all[index];
        let assessment = health.of(&results.records.corpus.records[position].path);
        let [name, kinds] =
            Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(1).areas(row);
        canvas.row(name, title(results, position, is_selected));
        canvas.row(kinds, assessment.map(present::health::kinds).unwrap_or_default());
    });
}
