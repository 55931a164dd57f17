//! Help, and the palette that runs any action or jumps to any node or record.

use super::action::Scope;
use super::dispatch;
use super::layers::Menu;
use super::look::Tone;
use super::panes::{desk, reader};
use super::state::App;
use super::widgets::{Doc, toned};

pub fn help(app: &mut App) {
    let mut doc = Doc::default();
    for scope in dispatch::scopes(app.view) {
        doc.heading(scope.title());
        for spec in scope.specs() {
            let keys: Vec<_> = app.look.keymap.keys(spec.action).map(|key| key.to_string()).collect();
            let keys = if keys.is_empty() { app.look.keymap.label(spec.action) } else { keys.join(" ") };
            doc.item(toned(Tone::Key, format!("{keys:16} ")), [spec.about.into()]);
        }
    }
    app.show("Keys", doc);
}

pub fn open(app: &mut App) {
    let mut menu = Menu::new("Go to or run").searchable();
    for spec in
        dispatch::scopes(app.view).into_iter().filter(|scope| *scope != Scope::Move).flat_map(Scope::specs)
    {
        let key = app.look.keymap.keys(spec.action).next().map(|key| format!("  {key}")).unwrap_or_default();
        menu =
            menu.item(spec.about, format!("{}{key}", spec.name), |app| dispatch::perform(app, spec.action));
    }
    for node in app.desk.desk.iter().flat_map(|desk| desk.nodes()) {
        let id = node.id;
        menu = menu
            .item(format!("{id} {}", node.title), node.status.to_string(), move |app| desk::jump(app, id));
    }
    for record in app.records.iter().flat_map(|records| records.corpus.records.iter().rev()) {
        let path = record.path.clone();
        menu =
            menu.item(format!("{} {}", record.label(), record.facts.title), record.status.title(), |app| {
                reader::open(app, path)
            });
    }
    app.open(menu);
}
