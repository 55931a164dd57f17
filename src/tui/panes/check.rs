//! The Corpus's view of a change: the rules that it breaks, what it decides, and the records that govern it.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::check::{Hint, Range, judge};
use crate::corpus::Corpus;
use crate::desk::{self, NewNode, Node};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::check::{self as present, Item};
use crate::present::{Doc, Tone, toned};
use crate::tui::action::{Action, Check as Do, Move, offer};
use crate::tui::data;
use crate::tui::flows::models;
use crate::tui::flows::records::rules;
use crate::tui::state::check::State;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu, View};
use crate::tui::widgets::{Canvas, Page, beside_list};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// A list that is above the details leaves them the rest.
const MOST_ROWS: usize = 7;
const MOST_BRANCHES: usize = 20;

fn items(state: &State) -> Vec<Item<'_>> {
    state.report.iter().flatten().flat_map(present::items).collect()
}

fn selected(state: &State) -> Option<Item<'_>> {
    let items = items(state);
    items.get(state.cursor.at).or(items.last()).copied()
}

pub fn offers(app: &App) -> Vec<Action> {
    let state = &app.check;
    let item = selected(state);
    let has_record = item.and_then(Item::record_path).is_some();
    offer![
        Do::Node => matches!(item, Some(Item::Hint(_))),
        Do::Range,
        Move::Open => has_record,
        Do::Judge => state.range != Range::All && !state.is_judging,
        Do::Rules => has_record,
        Do::Again,
        Move::Back,
    ]
}

pub fn perform(app: &mut App, action: Action) {
    let item = selected(&app.check);
    let record = item.and_then(Item::record_path).map(str::to_owned);
    let hint = if let Some(Item::Hint(hint)) = item { Some(hint.clone()) } else { None };
    match (action, record) {
        (Action::Move(Move::Back), _) => app.go(View::Corpus),
        (Action::Move(Move::Open), Some(path)) => app.show_record(path),
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => app.check.page.scroll(motion),
        (Action::Move(motion), _) => {
            let count = items(&app.check).len();
            app.check.cursor.go(motion, count);
            app.check.page = Page::default();
        }
        (Action::Check(Do::Rules), Some(path)) => rules::open(app, path),
        (Action::Check(Do::Rules), None) => app.warn(msg!(verdict_no_record)),
        (Action::Check(Do::Node), _) => add_node(app, hint),
        (Action::Check(Do::Range), _) => choose_range(app),
        (Action::Check(Do::Again), _) => data::check::reread(app),
        (Action::Check(Do::Judge), _) if !app.check.is_judging => ask_model(app),
        _ => {}
    }
}

fn add_node(app: &mut App, hint: Option<Hint>) {
    let Some(hint) = hint else { return app.warn(msg!(check_not_a_hint)) };
    let node = NewNode { title: hint.question.to_string(), context: hint.context(), ..NewNode::default() };
    app.change(
        move |workspace: &Workspace| desk::add(workspace, node),
        |app: &mut App, node: Node| {
            app.desk.expect(node.id);
            app.say(msg!(desk_added, id = node.id));
        },
    );
}

fn choose_range(app: &mut App) {
    let list = |workspace: &Workspace| {
        workspace.git.as_ref().and_then(|git| git.unmerged_branches(MOST_BRANCHES).ok()).unwrap_or_default()
    };
    let open = |app: &mut App, branches: Vec<String>| {
        let branches = branches.into_iter().map(|branch| Range::Since { base: None, branch: Some(branch) });
        let ranges =
            [Range::default(), Range::Staged { message: None }, Range::All].into_iter().chain(branches);
        let item = |menu: Menu, range: Range| menu.item(label(&range), "", move |app| turn_to(app, range));
        app.open(ranges.fold(Menu::new(msg!(check_range_title)), item).item(
            msg!(check_range_other),
            "",
            ask_for_base,
        ));
    };
    app.quick(move |workspace: &Workspace| Ok(list(workspace)), or_fail(open));
}

fn ask_for_base(app: &mut App) {
    let form =
        Form::new(msg!(check_range_title), msg!(check_verb)).line(msg!(check_base_label), "").required();
    app.open(form.on_submit(|app, [base]| {
        let range = Range::Since { base: Some(base.trim().to_owned()), branch: None };
        app.submit(move |_: &Workspace| Ok(range), turn_to);
    }));
}

fn turn_to(app: &mut App, range: Range) {
    app.check = State { range, ..State::default() };
    data::check::reread(app);
}

fn label(range: &Range) -> Message {
    match range {
        Range::Since { branch: Some(branch), .. } => msg!(check_range_branch, branch),
        Range::Since { base: Some(base), .. } => msg!(check_range_since, base),
        Range::Since { .. } => msg!(check_range_default),
        Range::Staged { .. } => msg!(check_range_staged),
        Range::All => msg!(check_range_all),
    }
}

fn ask_model(app: &mut App) {
    if let Err(error) = judge::model(&app.workspace) {
        return models::open_because(app, error.without_remedy());
    }
    let range = app.check.range.clone();
    let asked = range.clone();
    app.check.is_judging = true;
    app.run(
        About::Other,
        move |workspace, watch| {
            // The outcome is wrapped, so that a run which is cancelled still ends the wait.
            Ok(Corpus::load(workspace).and_then(|corpus| judge::judge(workspace, &corpus, &range, watch)))
        },
        move |app: &mut App, outcome: Result<Result<judge::Judgement>>| {
            app.check.is_judging = false;
            match (outcome.flatten(), &mut app.check.report) {
                (Ok(judgement), Some(Ok(report))) if app.check.range == asked => {
                    let news = msg!(
                        check_judged,
                        model = judgement.model,
                        count = judgement.conflicts.len() + judgement.hints.len()
                    );
                    report.add_judgement(judgement);
                    app.say(news);
                }
                (Ok(_), _) => app.say(msg!(runs_is_done)),
                (Err(error), _) => app.fail(&error),
            }
        },
    );
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { range, report, cursor, page, is_judging } = &mut app.check;
    let title = msg!(common_labelled, label = msg!(check_title), value = label(range));
    let report = match report {
        None => return canvas.empty(area, title, msg!(check_reading), &[]),
        Some(Err(error)) => return canvas.empty(area, title, error, &offer![Do::Range]),
        Some(Ok(report)) => &*report,
    };
    let mut head = Doc::default();
    head.item(
        " ",
        [toned(if report.findings.is_empty() { Tone::Good } else { Tone::Alarm }, present::summary(report))],
    );
    let advice = report.judgement.iter().flat_map(|judgement| &judgement.warnings);
    for warning in is_judging.then(|| msg!(check_judging)).iter().chain(&report.warnings).chain(advice) {
        head.item(" ", [toned(Tone::Caution, warning)]);
    }
    let head_rows = canvas.height_of(&head, area.width).min(area.height / 3);
    let [top, body] = Layout::vertical([Constraint::Length(head_rows), Constraint::Fill(1)]).areas(area);
    canvas.doc(top, &head);

    let items = present::items(report);
    let Some(&item) = items.get(cursor.at).or(items.last()) else {
        return super::idle::draw(app, canvas, body, title, msg!(check_purpose), &offer![Do::Range]);
    };
    let mut details = item.doc();
    if let Item::Finding(finding) = item
        && finding.waiver.is_none()
    {
        details.gap().text(toned(Tone::Muted, present::ways_out(finding)));
    }
    let [list, detail] = beside_list(body, 45, items.len().min(MOST_ROWS));
    let inside = canvas.panel(detail, item.title(), false);
    page.set(details);
    page.draw(canvas, inside);
    let inside = canvas.frame_only(list, title, true);
    cursor.draw(canvas, inside, (items.len(), 1), true, |canvas, row, index, is_selected| {
        let name = toned(Tone::of_row(is_selected), items[index].title());
        canvas.row_between(row, [name], vec![items[index].badge(), " ".into()], 20);
    });
}
