//! What is on every screen: the tabs, the notice and the hint line.

use std::collections::BTreeSet;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::action::{Action, Form, Global, offer};
use super::input::dictation;
use super::panes::Pane;
use super::state::{App, Layer, View, branch};
use super::widgets::{Canvas, tab};
use crate::config::Role;
use crate::llm::{Engine, RULES};
use crate::message::{Message, msg};
use crate::present::{Doc, Span, Tone, toned, width_of};
use crate::text;

/// In cells. Of a branch, that leaves a record's number.
const SHORTEST_NAME: usize = 6;
/// In cells. The last tab gives way to this much of the top right corner.
const NARROWEST_CORNER: usize = 30;

pub fn draw(app: &mut App, frame: &mut Frame<'_>) {
    let look = app.look.clone();
    let mut spots = std::mem::take(&mut app.spots);
    spots.forget();
    let canvas = &mut Canvas { frame, look: &look, spots: &mut spots };
    let whole = canvas.frame.area();
    let [top, body, bottom] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(whole);
    canvas.clear(whole);
    tabs(app, canvas, top);
    (Pane::of(app.view).draw)(app, canvas, body);
    let count = app.layers.len();
    for (layer, number) in app.layers.iter_mut().zip(1..) {
        layer.draw(canvas, body, number == count);
    }
    if let Some(notice) = dictation::status(app).or_else(|| app.notice.clone()) {
        let doc = Doc::default().item(" ", [notice]).clone();
        let height = canvas.height_of(&doc, body.width).min(body.height / 2);
        let area = Rect { y: body.bottom() - height, height, ..body };
        canvas.clear(area);
        canvas.doc(area, &doc);
    }
    if app.are_keys_held {
        let key = look.keymap.label(Form::Cancel);
        canvas.row(bottom, [" ".into(), toned(Tone::Caution, msg!(shell_keys_held, key))]);
    } else {
        hints(app, canvas, bottom);
    }
    look.finish(canvas.frame.buffer_mut());
    app.spots = spots;
}

fn tabs(app: &App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let button = |view: View| {
        let (name, action) = name_and_action(view);
        let label = format!("{} {name}", canvas.look.keymap.label(action));
        (vec![tab(label, view == app.tab())], action.into())
    };
    let width_of_all =
        |tabs: &[(Vec<Span>, Action)]| tabs.iter().map(|(spans, _)| width_of(spans)).sum::<usize>();
    let mut tabs = Vec::from(View::TABS.map(button));
    let brand = if area.width >= 100 { " gavel " } else { "" };
    if brand.len() + width_of_all(&tabs) + NARROWEST_CORNER > area.width.into()
        && let Some(last_other) = View::TABS.iter().rposition(|view| *view != app.tab())
    {
        tabs.remove(last_other);
    }
    let width = width_of_all(&tabs);
    let [first, middle, rest] = Layout::horizontal([
        Constraint::Length(brand.len() as u16),
        Constraint::Length(width as u16),
        Constraint::Fill(1),
    ])
    .areas(area);
    canvas.row(first, [toned(Tone::Heading, brand)]);
    canvas.buttons(middle, tabs);
    canvas.row_end(rest, corner(app, rest.width.saturating_sub(2).into()), 0);
}

fn name_and_action(tab: View) -> (Message, Global) {
    match tab {
        View::Desk | View::Cards | View::Sources => (msg!(shell_tab_desk), Global::GoDesk),
        View::Advisor | View::Scores => (msg!(shell_tab_advisor), Global::GoAdvisor),
        View::Discussion => (msg!(shell_tab_discussion), Global::GoDiscussion),
        View::Decide => (msg!(shell_tab_decide), Global::GoDecide),
        View::Corpus | View::Check | View::Reader | View::Runs => (msg!(shell_tab_corpus), Global::GoCorpus),
        View::Trials | View::Learning => (msg!(shell_tab_hive), Global::GoHive),
        View::Meetings | View::Conference | View::MeetingItems => {
            (msg!(conference_meetings), Global::GoMeetings)
        }
    }
}

/// The top right corner, which fills from the right in order of need.
struct Corner {
    spans: Vec<Span>,
    room: usize,
}

impl Corner {
    fn fits(&self, words: &Message) -> bool {
        text::width(&words.to_string()) <= self.room
    }

    /// Adds as much of `words` as fits, unless that is too little to read.
    fn add(&mut self, tone: Tone, words: Message) {
        let words = words.to_string();
        if self.room >= text::width(&words).min(6) {
            let after = if self.spans.is_empty() { " " } else { " · " };
            self.spans
                .splice(..0, [toned(tone, text::truncate(&words, self.room)), toned(Tone::Muted, after)]);
            self.room = self.room.saturating_sub(text::width(&words) + 3);
        }
    }
}

/// What waits, what is running, who else is here, the model, the branch, what needs this person and the project.
fn corner(app: &App, room: usize) -> Vec<Span> {
    let mut corner = Corner { spans: Vec::new(), room };
    if app.trials.is_asking() {
        corner.add(Tone::Caution, msg!(shell_hive_asks));
    }
    if app.live.count() > 0 {
        corner.add(Tone::Accent, msg!(shell_runs, count = app.live.count()));
    }
    let colleagues = app.colleagues();
    if !colleagues.is_empty() {
        let named = msg!(shell_with_colleagues, names = Message::list(&colleagues));
        let leaves_room = text::width(&named.to_string()) <= room * 2 / 3;
        corner.add(
            Tone::Good,
            if leaves_room { named } else { msg!(shell_colleagues, count = colleagues.len()) },
        );
    }

    let for_branch = branch_label(&app.branch, 0).map_or(0, |label| text::width(&label) + 3);
    if let Some(label) = model_label(app, corner.room.saturating_sub(for_branch)) {
        corner.add(Tone::Muted, Message::verbatim(label));
    }
    if let Some(label) = branch_label(&app.branch, corner.room) {
        let is_ahead = app.branch.unpushed + app.branch.unsynced > 0;
        corner.add(if is_ahead { Tone::Caution } else { Tone::Muted }, Message::verbatim(label));
    }

    let count = app.corpus.results.as_ref().map_or(0, |results| app.corpus.needs.count(results));
    let needs = msg!(shell_needs, count);
    if count > 0 && app.view != View::Corpus && corner.fits(&needs) {
        corner.add(Tone::Accent, needs);
    }

    let name = app.workspace.name();
    let wordings = [msg!(shell_project, name), Message::verbatim(format!("{name}/"))];
    if let Some(project) = wordings.into_iter().find(|words| corner.fits(words)) {
        corner.add(Tone::Muted, project);
    }
    corner.spans
}

/// "No model" promises that nothing can leave the machine, so every role counts.
fn model_label(app: &App, room: usize) -> Option<String> {
    let engines = Role::VARIANTS.iter().map(|role| Engine::name_for(&app.workspace, *role));
    let models: BTreeSet<&str> = engines.filter(|name| *name != RULES).collect();
    let fitting = |words: Message| Some(words.to_string()).filter(|words| text::width(words) <= room);
    if models.is_empty() {
        return fitting(msg!(shell_no_model));
    }
    let names = Message::list(models);
    let cut = || (room >= SHORTEST_NAME).then(|| text::truncate(&names.to_string(), room).into_owned());
    fitting(msg!(shell_model, names)).or_else(|| fitting(names.clone())).or_else(cut)
}

/// `main, 2 unpushed, 3 unsynced`, or where that does not fit, `main ↑2 ⇅3` with as much of the name as does.
fn branch_label(branch: &branch::State, room: usize) -> Option<String> {
    let name = branch.name.as_deref()?;
    let counts = [
        (branch.unpushed, '↑', msg!(push_unpushed, count = branch.unpushed)),
        (branch.unsynced, '⇅', msg!(push_unsynced, count = branch.unsynced)),
    ];
    let counts = counts.iter().filter(|(count, ..)| *count > 0);
    let in_words = counts.clone().map(|(.., words)| words.clone());
    let in_full = Message::list([Message::verbatim(name)].into_iter().chain(in_words)).to_string();
    if text::width(&in_full) <= room {
        return Some(in_full);
    }
    let marks: String = counts.map(|(count, mark, _)| format!(" {mark}{count}")).collect();
    let name_room = room.saturating_sub(text::width(&marks)).max(SHORTEST_NAME);
    // Branches of one kind differ in what follows the slash.
    let name = if text::width(name) <= name_room { name } else { name.rsplit('/').next()? };
    Some(format!("{}{marks}", text::truncate(name, name_room)))
}

/// As many of the keys that work now as fit. The last ones, which lead to all the others, always do.
fn hints(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let (mut offered, always) = match app.layers.last().map(Layer::hints) {
        Some(hints) => (hints, Vec::new()),
        None if app.search().is_some() => (
            vec![
                (Form::Confirm.into(), Some(msg!(dialog_hint_keep))),
                (Form::Cancel.into(), Some(msg!(dialog_hint_clear))),
                (Form::Down.into(), Some(msg!(dialog_hint_next))),
            ],
            Vec::new(),
        ),
        None => (Pane::hints(app), offer![Global::Palette, Global::Help]),
    };
    let is_typing =
        app.search().is_some() || matches!(app.layers.last(), Some(Layer::Form(_) | Layer::Editor(_)));
    if !is_typing && !canvas.spots.quotations().is_empty() {
        offered.insert(offered.len().min(2), (Global::Citations.into(), None));
    }
    if let Some(dictate) = dictation::offer(app) {
        offered.insert(offered.len().min(2), (dictate, None));
    }
    let hint = |action: Action, word: Option<Message>| {
        let key = canvas.look.keymap.keys(action).next()?;
        let word = word.unwrap_or(action.spec()?.hint());
        Some((vec![toned(Tone::Key, format!(" {key}")), toned(Tone::Plain, format!(" {word} "))], action))
    };
    let width = |(spans, _): &(Vec<Span>, Action)| width_of(spans);
    let always: Vec<_> = always.into_iter().filter_map(|action| hint(action, None)).collect();
    let mut used: usize = always.iter().map(width).sum();
    let fitting = offered.into_iter().filter_map(|(action, word)| hint(action, word)).take_while(|button| {
        used += width(button);
        used <= area.width.into()
    });
    let buttons: Vec<_> = fitting.chain(always).collect();
    canvas.buttons(area, buttons);
}
