//! The Beekeeper's dialogs: a sentence, then a proposal to approve or change.

use strum::VariantNames;

use super::{advising, overrides, panel, trying};
use crate::advisor::Ask;
use crate::app::beekeeper;
use crate::app::beekeeper::{Offer, Start};
use crate::app::discuss;
use crate::error::Result;
use crate::hive::learning::beekeeper::{Assessment, assess};
use crate::hive::learning::{LEVELS, Step};
use crate::store::Subject;
use crate::text;
use crate::tui::action::Global;
use crate::tui::look::Tone;
use crate::tui::pages;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    if let Some(offer) = app.learning.unseen.take() {
        return review(app, offer);
    }
    let form = Form::new("Ask the Beekeeper", "ask")
        .line("I want", "")
        .required()
        .prompt("A sentence, a node such as n3, or a record such as ADR-7");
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
                        app.say(format!("The Beekeeper has a proposal. Press {key}."));
                    }
                    outcome => answer(app, outcome),
                }
            },
        );
    }));
}

fn review(app: &mut App, offer: Offer) {
    let Offer { assessment: Assessment { engine, request, opinion, warnings, .. }, formation, .. } = &offer;
    let marks = opinion.rating.marks().map(|(axis, mark)| {
        vec![toned(Tone::Muted, axis), toned(Tone::Heading, mark.level.to_string()), (&mark.reason).into()]
    });
    let chosen = [
        ("Step", opinion.step.to_string(), &opinion.step_reason),
        ("Formation", formation.template.to_string(), &formation.why),
    ];
    let chosen = chosen
        .map(|(name, value, why)| vec![toned(Tone::Muted, name), toned(Tone::Heading, value), why.into()]);
    let mut about = Doc::of(toned(Tone::Heading, &request.title));
    about.gap().table(false, marks.into_iter().chain(chosen));
    about.notes(Tone::Muted, Some(&formation.scout.why).filter(|why| **why != formation.why));
    about.notes(Tone::Caution, warnings).notes(Tone::Caution, formation.warnings());

    let with = |then: fn(&mut App, Offer)| {
        let offer = offer.clone();
        move |app: &mut App| then(app, offer)
    };
    let mut menu = Menu::new(format!("The Beekeeper proposes, by {engine}"))
        .about(about)
        .item(format!("Approve: {}", opinion.step), formation.headline(), with(approve))
        .item("Change the rating or the step…", "", with(edit))
        .item(if offer.recovery { "Do without Recovery" } else { "Use Recovery" }, "", with(toggle_recovery))
        .item("Override the formation…", "needs a reason, a reviewer and an expiry", with(add_override));
    if !formation.scout.episodes.is_empty() {
        let count = text::count(formation.scout.episodes.len(), "similar episode");
        menu = menu.item("See what the Scout found", count, with(show_similar));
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
    let form = opinion.rating.marks().into_iter().fold(
        Form::new("Rating and step", "apply"),
        |form, (axis, mark)| {
            form.choice(axis, LEVELS, LEVELS.into_iter().position(|level| level == mark.level))
        },
    );
    let (form, unchanged) = (form.choice("Step", Step::VARIANTS, Some(opinion.step as usize)), offer.clone());
    app.open(form.on_cancel(|app| review(app, unchanged)).on_submit(
        move |app, [complexity, risk, urgency, step]| {
            let (mut offer, who) = (offer.clone(), &app.workspace.actor.login);
            let opinion = &mut offer.assessment.opinion;
            opinion.rating.edit([complexity, risk, urgency].map(|level| level.parse().ok()), who);
            opinion.redirect(step.parse().unwrap_or(opinion.step), who);
            app.layers.pop();
            reconsider(app, offer);
        },
    ));
}

fn add_override(app: &mut App, offer: Offer) {
    let (scope, unchanged) = (offer.assessment.request.name(), offer.clone());
    let form = overrides::form(&scope, |app: &mut App, _| reconsider(app, offer));
    app.open(form.on_cancel(|app| review(app, unchanged)));
}

fn show_similar(app: &mut App, offer: Offer) {
    let (cache, scout) = (app.learning.cache.clone(), offer.formation.scout.clone());
    review(app, offer);
    let read = move |workspace: &Workspace| {
        let comb = cache.current(workspace)?;
        let similar =
            comb.entries(workspace, scout.episodes.iter().filter_map(|run| comb.find(*run).ok()))?;
        let standings = scout.standings.iter().map(|each| [each.template.to_string(), each.summary()]);
        Ok(Doc::of(&scout.why)
            .gap()
            .append(Doc::pairs(standings))
            .gap()
            .append(pages::episodes::cited(&similar))
            .clone())
    };
    app.quick(read, or_fail(|app: &mut App, doc| app.show("The Scout", doc)));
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
