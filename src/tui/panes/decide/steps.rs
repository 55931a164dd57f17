//! What a person does to move a record on: the Relay and its gate, and answers.

use crate::app::learning;
use crate::app::study::Study;
use crate::compose;
use crate::compose::{Baton, Holder, MOST_LOOPS, relay};
use crate::error::Result;
use crate::runs::Watch;
use crate::tui::action::Decide;
use crate::tui::data;
use crate::tui::flows::models;
use crate::tui::flows::records::reviewing;
use crate::tui::state::live::Stream;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::Doc;
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

/// The run that is going on the record.
pub fn stream<'a>(app: &'a App, study: &Study) -> Option<&'a Stream> {
    let resumed = || app.live.of_run(study.baton.as_ref()?.run);
    app.live.about(reviewing::about(&study.path)).or_else(resumed)
}

pub fn compose(app: &mut App, study: Study) {
    let path = study.path.clone();
    match study.baton.as_ref().map(|baton| baton.run) {
        _ if study.is_at_gate() => gate(app, study),
        _ if !relay::has_model(&app.workspace) && !study.gaps.is_empty() => ask(app, study),
        _ if !relay::has_model(&app.workspace) => models::open_because(
            app,
            "The record has all that rules can check for. Only a model can rewrite its prose.",
        ),
        Some(run) if study.is_stalled => {
            let menu = Menu::new("The Relay stopped early")
                .item("Carry on", "finished calls are not made again", move |app| {
                    run_relay(app, &study.path, move |workspace, watch| relay::resume(workspace, run, watch))
                })
                .item("Start again", "from the record as it is now", |app| start(app, path));
            app.open(menu);
        }
        _ => start(app, path),
    }
}

fn start(app: &mut App, path: String) {
    run_relay(app, &path.clone(), move |workspace, watch| learning::relay(workspace, &path, watch));
}

fn run_relay(
    app: &mut App,
    path: &str,
    work: impl FnOnce(&Workspace, &Watch) -> Result<Baton> + Send + 'static,
) {
    let then = or_fail(|app: &mut App, baton: Baton| {
        match baton.holder {
            Holder::Gate | Holder::Short => app.say(format!(
                "{} Press {} in Decide.",
                baton.outcome(),
                app.look.keymap.label(Decide::Gate)
            )),
            _ => app.say(baton.outcome()),
        }
        data::records_changed(app);
    });
    if reviewing::is_free(app, path) {
        app.run(reviewing::about(path), work, then);
    }
}

pub fn gate(app: &mut App, study: Study) {
    let (Some(baton), Some(records)) =
        (study.baton.filter(|baton| matches!(baton.holder, Holder::Gate | Holder::Short)), &app.records)
    else {
        return app.warn("No draft waits for approval.");
    };
    let mut doc = Doc::default();
    doc.diff(&baton.proposal(&records.corpus.vocabulary))
        .section("Notes", baton.open_notes().iter().map(ToString::to_string));
    let (run, [approved, returned, dropped]) = (baton.run, std::array::from_fn(|_| study.path.clone()));
    if baton.holder == Holder::Short {
        return app.open(short_draft_menu(doc, &baton));
    }
    let mut menu = Menu::new(format!("Draft {}", baton.loops.len())).about(doc).item(
        "Approve",
        "it is scored, and the best draft goes into the record",
        move |app| run_relay(app, &approved, move |workspace, watch| relay::approve(workspace, run, watch)),
    );
    if baton.loops.len() < MOST_LOOPS {
        let form = Form::new("Send the draft back", "send")
            .line("Note", "")
            .required()
            .prompt("What should change?");
        let form = form.on_submit(move |app, [note]| {
            app.layers.pop();
            run_relay(app, &returned, move |workspace, watch| relay::send_back(workspace, run, &note, watch));
        });
        menu = menu.item("Send it back", "with a note for the Ghost Writer", |app| app.open(form));
    }
    app.open(menu.item("Discard it", "the record stays as it is", |app| discard(app, dropped)));
}

/// The first item changes nothing, so that a stray Enter does not replace the person's prose.
fn short_draft_menu(doc: Doc, baton: &Baton) -> Menu {
    let taken = baton.path.clone();
    let dropped = baton.path.clone();
    Menu::new(format!("No draft reached {}", baton.threshold))
        .about(doc)
        .item("Leave it for now", "the record stays as it is, and the draft is kept", |_| ())
        .item("Take it anyway", "the best draft goes into the record", |app| {
            revise(app, move |workspace: &Workspace| relay::take(workspace, &taken).map(news_of))
        })
        .item("Discard it", "the record stays as it is", |app| discard(app, dropped))
}

pub fn discard(app: &mut App, path: String) {
    revise(app, move |workspace: &Workspace| relay::discard(workspace, &path).map(news_of));
}

fn news_of(baton: Baton) -> String {
    [vec![baton.outcome()], baton.warnings].concat().join(" ")
}

/// Asks for what the record lacks.
pub fn ask(app: &mut App, Study { path, gaps, .. }: Study) {
    if gaps.is_empty() {
        return app.say("The record lacks nothing that rules can check for.");
    }
    let form = Form::new(format!("What {path} lacks"), "add")
        .about(Doc::of("Leave out whatever you do not know yet."));
    let form = gaps.iter().fold(form, |form, gap| form.line(<&str>::from(gap), "").prompt(gap.question()));
    app.open(form.on_submit(
        move |app, typed: [String; <compose::Gap as strum::VariantArray>::VARIANTS.len()]| {
            let (path, answers): (_, Vec<_>) = (path.clone(), gaps.iter().copied().zip(typed).collect());
            let add = move |workspace: &Workspace| compose::answer(workspace, &path, &answers);
            app.submit(add, |app: &mut App, ()| data::records_changed(app));
        },
    ));
}

pub fn add_analysis(app: &mut App, path: String) {
    revise(app, move |workspace: &Workspace| {
        compose::add_analysis(workspace, &path)
            .map(|()| "The analysis is at the end of the record.".to_owned())
    });
}

/// Acts on the selected finding if that is a contradiction, and else on the first that is.
pub fn supersede(app: &mut App, Study { path, review, .. }: Study) {
    let found =
        app.decide.finding().into_iter().chain(&review.findings).find_map(|each| each.contradicts.clone());
    let Some(old) = found else {
        return app.warn("The review found no contradiction with an accepted record.");
    };
    revise(app, move |workspace: &Workspace| {
        compose::supersede(workspace, &path, &old).map(|()| format!("Once accepted, it supersedes {old}."))
    });
}

/// A change to the record, which gives the news of it.
fn revise(app: &mut App, work: impl Work<String>) {
    app.change(work, |app: &mut App, news| {
        app.say(news);
        data::records_changed(app);
    });
}
