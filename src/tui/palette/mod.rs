//! Help, and the palette that runs any action or jumps to any node or record.

mod elsewhere;

use strum::VariantArray;

use super::action::{Action, Scope, Spec};
use super::state::{App, Menu};
use crate::message::msg;
use crate::present::{Doc, Tone, glossary, toned};
use crate::text::Language;

/// Carries out an action.
type Perform = fn(&mut App, Action);

pub fn help(app: &mut App) {
    let mut doc = Doc::default();
    for scope in app.view.scopes() {
        let rows = scope.specs().map(|spec| {
            let keys: Vec<_> = app.look.keymap.keys(spec.action).map(|key| key.to_string()).collect();
            let keys = if keys.is_empty() { app.look.keymap.label(spec.action) } else { keys.join(" ") };
            vec![toned(Tone::Key, keys), spec.about().into()]
        });
        doc.heading(scope.title()).table(false, rows);
    }
    doc.heading(msg!(glossary_title)).append(Doc::pairs(glossary::terms()));
    app.show(msg!(shell_help_title), doc);
}

/// The actions of this pane come first, so they win where another pane has one of the same name.
pub fn open(app: &mut App, perform: Perform) {
    let mut menu = Menu::new(msg!(shell_palette_title)).searchable();
    let here = app.view.scopes();
    for spec in here.iter().copied().filter(|scope| *scope != Scope::Move).flat_map(Scope::specs) {
        let key = app.look.keymap.keys(spec.action).next().map(|key| format!("  {key}")).unwrap_or_default();
        menu = menu
            .item(spec.about(), format!("{}{key}", spec.name), move |app| perform(app, spec.action))
            .with_keywords(in_every_language(spec));
    }
    let is_elsewhere = |scope: &Scope| !here.contains(scope) && elsewhere::pane_of(*scope).is_some();
    for spec in Scope::ALL.iter().copied().filter(is_elsewhere).flat_map(Scope::specs) {
        let detail = format!("{} · {}", spec.name, spec.scope.title());
        menu = menu
            .item(spec.about(), detail, move |app| elsewhere::run(app, spec, perform))
            .with_keywords(in_every_language(spec));
    }
    for node in app.desk.desk.iter().flat_map(|desk| desk.nodes()) {
        let id = node.id;
        menu = menu.item(format!("{id} {}", node.title), node.status.label(), move |app| app.show_node(id));
    }
    for record in app.records.iter().flat_map(|records| records.corpus.records.iter().rev()) {
        let path = record.path.clone();
        let title = format!("{} {}", record.label(), record.facts.title);
        menu = menu.item(title, record.status.label(), |app| app.show_record(path));
    }
    app.open(menu);
}

fn in_every_language(spec: &Spec) -> Vec<String> {
    let words =
        |&language: &Language| [spec.hint().in_language(language), spec.about().in_language(language)];
    let mut keywords: Vec<String> = Language::VARIANTS.iter().flat_map(words).collect();
    keywords.push(spec.name.to_owned());
    // gavel says "record" where most people say "ADR".
    if spec.about().in_english().contains(" record") {
        keywords.push("ADRs".to_owned());
    }
    keywords
}
