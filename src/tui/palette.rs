//! Help, and the palette that runs any action or jumps to any node or record.

use super::action::{Action, Scope};
use super::look::Tone;
use super::state::{App, Menu};
use super::widgets::{Doc, toned};

pub fn help(app: &mut App) {
    let mut doc = Doc::default();
    for scope in app.view.scopes() {
        doc.heading(scope.title());
        for spec in scope.specs() {
            let keys: Vec<_> = app.look.keymap.keys(spec.action).map(|key| key.to_string()).collect();
            let keys = if keys.is_empty() { app.look.keymap.label(spec.action) } else { keys.join(" ") };
            doc.item(toned(Tone::Key, format!("{keys:16} ")), [spec.about.into()]);
        }
    }
    app.show("Keys", doc);
}

/// `perform` carries out the action that is chosen.
pub fn open(app: &mut App, perform: fn(&mut App, Action)) {
    let mut menu = Menu::new("Go to or run").searchable();
    for spec in app.view.scopes().into_iter().filter(|scope| *scope != Scope::Move).flat_map(Scope::specs) {
        let key = app.look.keymap.keys(spec.action).next().map(|key| format!("  {key}")).unwrap_or_default();
        menu = menu.item(spec.about, format!("{}{key}", spec.name), move |app| perform(app, spec.action));
    }
    for node in app.desk.desk.iter().flat_map(|desk| desk.nodes()) {
        let id = node.id;
        menu =
            menu.item(format!("{id} {}", node.title), node.status.to_string(), move |app| app.show_node(id));
    }
    for record in app.records.iter().flat_map(|records| records.corpus.records.iter().rev()) {
        let path = record.path.clone();
        menu =
            menu.item(format!("{} {}", record.label(), record.facts.title), record.status.label(), |app| {
                app.show_record(path)
            });
    }
    app.open(menu);
}
