//! What is on every screen: the tabs, the notice and the hint line.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::action::{Action, Form, Global, offer};
use super::layers;
use super::look::Tone;
use super::panes::View;
use super::state::App;
use super::widgets::{Canvas, Doc, Ink, toned};
use crate::config::Role;
use crate::llm::Engine;
use crate::text;

pub fn draw(app: &mut App, frame: &mut Frame<'_>) {
    let look = app.look.clone();
    let canvas = &mut Canvas { frame, look: &look };
    let whole = canvas.frame.area();
    let [top, body, bottom] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(whole);
    canvas.clear(whole);
    tabs(app, canvas, top);
    (app.view.pane().draw)(app, canvas, body);
    layers::draw(app, canvas, body);
    if let Some(notice) = app.notice.clone() {
        let doc = Doc::default().item(" ", [notice]).clone();
        let height = (doc.lay_out(body.width.into(), &look.theme).len() as u16).min(body.height / 2);
        let area = Rect { y: body.bottom() - height, height, ..body };
        canvas.clear(area);
        canvas.doc(area, &doc);
    }
    hints(app, canvas, bottom);
    look.finish(canvas.frame.buffer_mut());
}

fn tabs(app: &App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let mut left = vec![toned(Tone::Heading, " gavel ")];
    for (view, name, action) in View::TABS {
        let label = format!("{} {name}", canvas.look.keymap.label(action));
        left.push(if view == app.tab() {
            toned(Tone::Selected, format!("[{label}]"))
        } else {
            toned(Tone::Muted, format!(" {label} "))
        });
    }
    let keep = left.iter().map(|ink| text::width(&ink.text)).sum::<usize>() as u16;
    let running = (app.live.count() > 0)
        .then(|| toned(Tone::Accent, format!("{} · ", text::count(app.live.count(), "run"))));
    let model = Engine::name_for(&app.workspace, Role::Advisor);
    // The name of the project is the first thing to give way.
    let used =
        usize::from(keep) + running.as_ref().map_or(0, |ink| text::width(&ink.text)) + text::width(model) + 5;
    let name = Some(usize::from(area.width).saturating_sub(used)).filter(|room| *room >= 6);
    let name = name.map(|room| format!("{} · ", text::truncate(&app.workspace.name(), room)));
    let place = format!("{}{model} ", name.unwrap_or_default());
    canvas.row_between(area, left, running.into_iter().chain([toned(Tone::Muted, place)]).collect(), keep);
}

/// As many of the keys that work now as fit. The last ones, which lead to all the others, always do.
fn hints(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let (offered, always) = match layers::hints(app) {
        Some(hints) => (hints, Vec::new()),
        None if app.search().is_some() => (
            vec![
                (Form::Confirm.into(), Some("keep")),
                (Form::Cancel.into(), Some("clear")),
                (Form::Down.into(), Some("next")),
            ],
            Vec::new(),
        ),
        None => (
            (app.view.pane().offers)(app).into_iter().map(|action| (action, None)).collect(),
            offer![Global::Palette, Global::Help],
        ),
    };
    let hint = |action: Action, word: Option<&str>| -> Option<[Ink; 2]> {
        let key = canvas.look.keymap.keys(action).next()?;
        Some([
            toned(Tone::Key, format!(" {key}")),
            toned(Tone::Plain, format!(" {} ", word.unwrap_or(action.spec()?.hint))),
        ])
    };
    let width = |inks: &[Ink]| inks.iter().map(|ink| text::width(&ink.text)).sum::<usize>();
    let always: Vec<Ink> = always.into_iter().filter_map(|action| hint(action, None)).flatten().collect();
    let mut used = width(&always);
    let fitting = offered.into_iter().filter_map(|(action, word)| hint(action, word)).take_while(|inks| {
        used += width(inks);
        used <= area.width.into()
    });
    let inks: Vec<Ink> = fitting.flatten().chain(always).collect();
    canvas.row(area, inks);
}
