//! What is on every screen: the tabs, the notice and the hint line.

use std::collections::BTreeSet;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::action::{Action, Form, Global, offer};
use super::look::Tone;
use super::panes::Pane;
use super::state::Layer;
use super::state::{App, View};
use super::widgets::{Canvas, Doc, Ink, tab, toned, width_of};
use crate::config::Role;
use crate::llm::{Engine, RULES};
use crate::message::{Message, msg};
use crate::text;

pub fn draw(app: &mut App, frame: &mut Frame<'_>) {
    let (look, mut spots) = (app.look.clone(), std::mem::take(&mut app.spots));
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
    if let Some(notice) = app.notice.clone() {
        let doc = Doc::default().item(" ", [notice]).clone();
        let height = canvas.height_of(&doc, body.width).min(body.height / 2);
        let area = Rect { y: body.bottom() - height, height, ..body };
        canvas.clear(area);
        canvas.doc(area, &doc);
    }
    hints(app, canvas, bottom);
    look.finish(canvas.frame.buffer_mut());
    app.spots = spots;
}

fn tabs(app: &App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let button = |(view, name, action): (View, &str, Global)| {
        let label = format!("{} {name}", canvas.look.keymap.label(action));
        (vec![tab(label, view == app.view.tab())], action.into())
    };
    let tabs = View::TABS.map(button);
    let brand = if area.width >= 100 { " gavel " } else { "" };
    let width = tabs.iter().map(|(inks, _)| width_of(inks)).sum::<usize>();
    let [first, middle, rest] = Layout::horizontal([
        Constraint::Length(brand.len() as u16),
        Constraint::Length(width as u16),
        Constraint::Fill(1),
    ])
    .areas(area);
    canvas.row(first, [toned(Tone::Heading, brand)]);
    canvas.buttons(middle, tabs);
    canvas.row_end(rest, standing(app, rest.width.saturating_sub(2).into()), 0);
}

/// As much as fits of what waits, what is running, who else is here, the model and the project, in that order of need.
fn standing(app: &App, mut room: usize) -> Vec<Ink> {
    let (running, colleagues) = (app.live.count(), app.colleagues());
    let named =
        Some(format!("with {}", colleagues.join(", "))).filter(|named| text::width(named) <= room * 2 / 3);
    let parts = [
        app.trials.is_asking().then(|| (Tone::Caution, "Hive asks".to_owned())),
        (running > 0).then(|| (Tone::Accent, text::count(running, "run"))),
        (!colleagues.is_empty())
            .then(|| (Tone::Good, named.unwrap_or(format!("+{} here", colleagues.len())))),
        Some((Tone::Muted, models_in_use(app))),
        Some((Tone::Muted, app.workspace.name())),
    ];
    let mut inks = vec![" ".into()];
    for (tone, words) in parts.into_iter().flatten() {
        if room >= text::width(&words).min(6) {
            inks.extend((inks.len() > 1).then(|| toned(Tone::Muted, " · ")));
            inks.push(toned(tone, text::truncate(&words, room)));
            room = room.saturating_sub(text::width(&words) + 3);
        }
    }
    inks.into_iter().rev().collect()
}

/// It says "rules" only when nothing can leave the machine.
fn models_in_use(app: &App) -> String {
    let names = Role::VARIANTS.iter().map(|role| Engine::name_for(&app.workspace, *role));
    let models: BTreeSet<&str> = names.filter(|name| *name != RULES).collect();
    if models.is_empty() { RULES.to_owned() } else { Vec::from_iter(models).join(", ") }
}

/// As many of the keys that work now as fit. The last ones, which lead to all the others, always do.
fn hints(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let (offered, always) = match app.layers.last().map(Layer::hints) {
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
    let hint = |action: Action, word: Option<Message>| {
        let (key, word) = (canvas.look.keymap.keys(action).next()?, word.unwrap_or(action.spec()?.hint()));
        Some((vec![toned(Tone::Key, format!(" {key}")), toned(Tone::Plain, format!(" {word} "))], action))
    };
    let width = |(inks, _): &(Vec<Ink>, Action)| width_of(inks);
    let always: Vec<_> = always.into_iter().filter_map(|action| hint(action, None)).collect();
    let mut used: usize = always.iter().map(width).sum();
    let fitting = offered.into_iter().filter_map(|(action, word)| hint(action, word)).take_while(|button| {
        used += width(button);
        used <= area.width.into()
    });
    let buttons: Vec<_> = fitting.chain(always).collect();
    canvas.buttons(area, buttons);
}
