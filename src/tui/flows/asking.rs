//! The Beekeeper's dialogs: a sentence, then a proposal to approve or change.

use strum::VariantArray;

use super::{advising, overrides, panel, trying};
use crate::advisor::Ask;
use crate::app::beekeeper;
use crate::app::beekeeper::{Offer, Start};
use crate::app::discuss;
use crate::error::Result;
use crate::hive::learning::beekeeper::{Assessment, assess};
use crate::hive::learning::{LEVELS, Step};
use crate::message::{Message, msg};
use crate::present::{Tone, learning as present};
use crate::store::Subject;
use crate::tui::action::Global;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    if let Some(offer) = app.learning.unseen.take() {
        return review(app, offer);
    }
    let form = Form::new(msg!(learning_ask_title), msg!(learning_ask_verb))
        .line(msg!(learning_ask_request), "")
        .required()
        .prompt(msg!(learning_ask_prompt));
    app.open(form.on_submit(|app, [typed]| {
        let id = app.top_form();
        let answer = app.answer(review);
        app.run(
            About::Other,
            move |workspace, watch| {
                Offer::new(
                    workspace,
                    assess(workspace, beekeeper::request(workspace, &typed)?, watch)?,
                    false,
                )
            },
            move |app: &mut App, outcome: Result<Offer>| {
                let is_awaited = app.top_form() == id;
                match outcome {
                    // A dialog that opened unasked would take the keys that were meant for something else.
                    Ok(offer) if !is_awaited => {
                        app.learning.unseen = Some(offer);
                        let key = app.look.keymap.label(Global::Beekeeper);
                        app.say(msg!(learning_offer_waits, key));
                    }
                    outcome => answer(app, outcome),
                }
            },
        );
    }));
}

fn review(app: &mut App, offer: Offer) {
    let Offer { assessment, formation, .. } = &offer;
    let mut about = present::formations::offer(assessment, formation);
    about.notes(Tone::Caution, &assessment.warnings).notes(Tone::Caution, formation.warnings());
    let recovery = if offer.recovery { msg!(learning_drop_recovery) } else { msg!(learning_use_recovery) };

    let with = |then: fn(&mut App, Offer)| {
        let offer = offer.clone();
        move |app: &mut App| then(app, offer)
    };
    let mut menu = Menu::new(present::formations::offer_title(assessment))
        .about(about)
        .item(
            msg!(learning_approve_step, step = assessment.opinion.step.label()),
            formation.headline(),
            with(approve),
        )
        .item(msg!(learning_change_rating), "", with(edit))
        .item(recovery, "", with(toggle_recovery))
        .item(msg!(learning_override_item), msg!(learning_override_needs), with(add_override));
    if !formation.scout.episodes.is_empty() {
        let count = msg!(learning_similar_episodes, count = formation.scout.episodes.len());
        menu = menu.item(msg!(learning_see_scout), count, with(show_similar));
    }
    app.open(menu);
}

/// Shows the proposal again, with the formation that it now comes to.
fn reconsider(app: &mut App, offer: Offer) {
    propose(app, offer.assessment, offer.recovery);
}

pub fn propose(app: &mut App, assessment: Assessment, recovery: bool) {
    app.quick(move |workspace: &Workspace| Offer::new(workspace, assessment, recovery), or_fail(review));
}

fn toggle_recovery(app: &mut App, offer: Offer) {
    propose(app, offer.assessment, !offer.recovery);
}

fn edit(app: &mut App, offer: Offer) {
    let opinion = &offer.assessment.opinion;
    let mut form = Form::new(msg!(learning_rating_title), msg!(learning_rating_verb));
    for (axis, mark) in opinion.rating.marks() {
        let levels = LEVELS.map(|level| (level, Message::verbatim(level.to_string())));
        form = form.labelled_choice(axis, levels, LEVELS.into_iter().position(|level| level == mark.level));
    }
    let steps = Step::VARIANTS.iter().map(|step| (step, step.label()));
    let form = form.labelled_choice(msg!(learning_step), steps, Some(opinion.step as usize));
    let unchanged = offer.clone();
    app.open(form.on_cancel(|app| review(app, unchanged)).on_submit(
        move |app, [complexity, risk, urgency, step]| {
            let mut offer = offer.clone();
            let who = &app.workspace.actor.login;
            let opinion = &mut offer.assessment.opinion;
            opinion.rating.edit([complexity, risk, urgency].map(|level| level.parse().ok()), who);
            opinion.change_step(step.parse().unwrap_or(opinion.step), who);
            app.layers.pop();
            reconsider(app, offer);
        },
    ));
}

fn add_override(app: &mut App, offer: Offer) {
    let scope = offer.assessment.request.name();
    let unchanged = offer.clone();
    let form = overrides::form(&scope, |app: &mut App, _| reconsider(app, offer));
    app.open(form.on_cancel(|app| review(app, unchanged)));
}

fn show_similar(app: &mut App, offer: Offer) {
    let cache = app.learning.cache.clone();
    let scout = offer.formation.scout.clone();
    review(app, offer);
    let read = move |workspace: &Workspace| {
        let history = cache.current(workspace)?;
        let similar =
            history.entries(workspace, scout.episodes.iter().filter_map(|run| history.find(*run).ok()))?;
        Ok(present::formations::scout(&scout, &similar))
    };
    app.quick(read, or_fail(|app: &mut App, doc| app.show(msg!(learning_scout_title), doc)));
}

fn approve(app: &mut App, offer: Offer) {
    app.change(
        move |workspace: &Workspace| offer.approve(workspace),
        |app: &mut App, start| match start {
            Start::Advise(node) => advising::ask(app, node, Ask::default()),
            Start::Discuss(subject) => {
                panel::open(app, move |workspace: &Workspace| discuss::subject(workspace, &subject))
            }
            Start::Draft(path) => app.show_waiting(path),
            Start::Trial(request) => match request.subject {
                Subject::None => trying::open_for(app, &request.title),
                Subject::Node(node) => {
                    app.show_node(node);
                    trying::start(app);
                }
                Subject::Record(path) => {
                    app.show_record(path);
                    trying::start(app);
                }
            },
        },
    );
}
