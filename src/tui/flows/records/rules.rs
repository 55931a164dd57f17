//! The dialogs that show a record's rules, add and remove one, and go through a model's proposals.

use strum::VariantArray;

use super::publish::{announce, publish};
use crate::check::suggest::{self, Suggestion, Suggestions};
use crate::check::{self, Kind, Rule, Standing, judge, rule_file};
use crate::corpus::Corpus;
use crate::decide::{self, Published, RuleEdit};
use crate::message::{Message, msg};
use crate::present::Doc;
use crate::present::check::rules as present;
use crate::tui::data;
use crate::tui::flows::models;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

struct Listing {
    path: String,
    label: String,
    rules: Vec<Rule>,
    /// The rules that others have approved in their place.
    pending: Option<Vec<Rule>>,
    is_file_edited: bool,
}

pub fn open(app: &mut App, path: String) {
    let read = move |workspace: &Workspace| {
        let corpus = Corpus::load(workspace)?;
        let record = corpus.at(&path)?;
        decide::require_enforceable(&corpus, record)?;
        let rules = decide::recorded_rules(workspace, &corpus, &path)?;
        let file = rule_file::path_of(&path);
        let on_disk = workspace.files().read(&file)?;
        let is_file_edited =
            on_disk.map_or(!rules.is_empty(), |bytes| !rule_file::states(&file, &bytes, &rules));
        let pending = decide::pending_rules(workspace, &corpus, record)?;
        Ok(Listing { label: record.label(), path, rules, pending, is_file_edited })
    };
    app.quick(read, or_fail(list));
}

fn list(app: &mut App, Listing { path, label, rules, pending, is_file_edited }: Listing) {
    let about = if is_file_edited { rule_file::differs(&path).without_remedy() } else { msg!(enforce_about) };
    let mut menu = Menu::new(msg!(enforce_title, label)).about(Doc::of(about));
    let with_path = |choose: fn(&mut App, String)| {
        let path = path.clone();
        move |app: &mut App| choose(app, path)
    };
    if is_file_edited {
        menu = menu.item(msg!(enforce_item_restore), "", with_path(restore));
        menu = menu.item(msg!(enforce_item_from_file), "", with_path(take_from_file));
    } else if let Some(pending) = pending {
        let path = path.clone();
        let about = crate::present::approvals::rule_changes(&rules, &pending);
        menu = menu.item(msg!(approval_rules_item), "", move |app| {
            with_reason(app, path, msg!(approval_rules_item), about, |reason| RuleEdit::FromFile { reason });
        });
    }
    menu = menu.item(msg!(enforce_item_add), "", with_path(add));
    menu = menu.item(msg!(enforce_item_suggest), "", with_path(ask_model));
    for rule in rules {
        let path = path.clone();
        menu = menu.item(rule.label(), msg!(enforce_item_remove), move |app| {
            let about = Doc::of(rule.label());
            with_reason(app, path, msg!(enforce_remove_title), about, move |reason| RuleEdit::Remove {
                rule: rule.clone(),
                reason,
            });
        });
    }
    app.open(menu);
}

fn add(app: &mut App, path: String) {
    let kinds = Kind::VARIANTS.iter().map(|kind| (kind, kind.label()));
    let form = Form::new(msg!(enforce_add_title), msg!(enforce_try_verb))
        .line(msg!(enforce_pattern_label), "")
        .required()
        .prompt(msg!(enforce_pattern_prompt))
        .labelled_choice(msg!(enforce_kind_label), kinds, Some(0))
        .line(msg!(enforce_globs_label), "")
        .prompt(msg!(enforce_globs_prompt))
        .line(msg!(enforce_reason_label), "");
    app.open(form.on_submit(move |app, [pattern, kind, globs, reason]| {
        let path = path.clone();
        let try_it = move |workspace: &Workspace| {
            let globs =
                Vec::from_iter(globs.split_whitespace().map(|glob| glob.trim_end_matches(',').to_owned()));
            let rule = Rule::new(kind.parse().unwrap_or(Kind::Forbid), &pattern, &globs, &reason)?;
            let today = check::try_rule(workspace, &Corpus::load(workspace)?, &path, &rule)?;
            Ok((path, rule, today))
        };
        let confirm = app.answer(|app: &mut App, (path, rule, today): (String, Rule, Standing)| {
            let menu = Menu::new(rule.label()).about(present::standing(&today));
            let menu = menu.item(msg!(enforce_adopt), "", |app| adopt(app, path, rule, |_| ()));
            app.open(menu.item(msg!(verdict_not_now), "", |_| ()));
        });
        app.slow(try_it, confirm);
    }));
}

fn adopt(app: &mut App, path: String, rule: Rule, then: impl FnOnce(&mut App) + Send + 'static) {
    let work = move |workspace: &Workspace| decide::enforce(workspace, &path, &RuleEdit::Add(rule));
    let done = |app: &mut App, published: Published| {
        announce(app, published);
        then(app);
    };
    publish(app, work, or_fail(done));
}

fn take_from_file(app: &mut App, path: String) {
    let about = Doc::of(Message::verbatim(rule_file::path_of(&path)));
    with_reason(app, path, msg!(enforce_item_from_file), about, |reason| RuleEdit::FromFile { reason });
}

fn with_reason(
    app: &mut App,
    path: String,
    title: Message,
    about: Doc,
    edit: impl Fn(String) -> RuleEdit + 'static,
) {
    let form = Form::new(title, msg!(enforce_record_verb))
        .about(about)
        .line(msg!(enforce_reason_label), "")
        .required();
    app.open(form.on_submit(move |app, [reason]| {
        let path = path.clone();
        let edit = edit(reason);
        let answer = app.answer(announce);
        publish(app, move |workspace: &Workspace| decide::enforce(workspace, &path, &edit), answer);
    }));
}

fn restore(app: &mut App, path: String) {
    app.change(
        move |workspace: &Workspace| decide::restore_rules(workspace, &path),
        |app: &mut App, news: Message| {
            app.say(news);
            data::records_changed(app);
        },
    );
}

fn ask_model(app: &mut App, path: String) {
    if let Err(error) = judge::model(&app.workspace) {
        return models::open_because(app, error.without_remedy());
    }
    app.say(msg!(enforce_asking));
    app.run(
        About::Other,
        move |workspace, watch| suggest::suggest(workspace, &Corpus::load(workspace)?, &path, watch),
        or_fail(offer),
    );
}

/// Shows the proposals one after another.
pub fn offer(app: &mut App, Suggestions { model, path, suggestions, .. }: Suggestions) {
    if suggestions.is_empty() {
        return app.warn(msg!(enforce_nothing_proposed, model));
    }
    offer_next(app, path, suggestions);
}

fn offer_next(app: &mut App, path: String, mut waiting: Vec<Suggestion>) {
    if waiting.is_empty() {
        return;
    }
    let menu = Menu::new(msg!(enforce_proposed_title, count = waiting.len()));
    let first = waiting.remove(0);
    let next = {
        let path = path.clone();
        move |app: &mut App| offer_next(app, path, waiting)
    };
    // The dialog opens when the model is done, so a stray Enter must adopt nothing.
    let menu = menu.about(present::suggestion(&first)).item(msg!(enforce_skip), "", next.clone());
    app.open(menu.item(msg!(enforce_adopt), "", move |app| adopt(app, path, first.rule, next)));
}
