//! What a person does to move a record on: the Relay and its gate, and answers.

use crate::app::learning;
use crate::app::open_record::OpenRecord;
use crate::compose;
use crate::compose::{MOST_DRAFTS, RelayState, Step, relay};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::{self, Doc};
use crate::runs::Watch;
use crate::tui::action::Decide;
use crate::tui::data;
use crate::tui::flows::models;
use crate::tui::flows::records::reviewing;
use crate::tui::state::live::Stream;
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

/// The run that is going on the record.
pub fn stream<'a>(app: &'a App, open_record: &OpenRecord) -> Option<&'a Stream> {
    let resumed = || app.live.of_run(open_record.relay.as_ref()?.run);
    app.live.about(reviewing::about(&open_record.path)).or_else(resumed)
}

pub fn compose(app: &mut App, open_record: OpenRecord) {
    let path = open_record.path.clone();
    match open_record.relay.as_ref().map(|state| state.run) {
        _ if open_record.is_at_gate() => gate(app, open_record),
        _ if !relay::has_model(&app.workspace) && open_record.lacks_something() => ask(app, open_record),
        _ if !relay::has_model(&app.workspace) => models::open_because(app, msg!(compose_only_a_model_can)),
        Some(run) if open_record.is_stalled => {
            let menu = Menu::new(msg!(relay_stopped_early))
                .item(msg!(relay_carry_on), msg!(relay_carry_on_detail), move |app| {
                    run_relay(app, &open_record.path, move |workspace, watch| {
                        relay::resume(workspace, run, watch)
                    })
                })
                .item(msg!(relay_start_again), msg!(relay_start_again_detail), |app| start(app, path));
            app.open(menu);
        }
        _ => start(app, path),
    }
}

fn start(app: &mut App, path: String) {
    run_relay(app, &path.clone(), move |workspace, watch| learning::relay(workspace, &path, &[], watch));
}

fn run_relay(
    app: &mut App,
    path: &str,
    work: impl FnOnce(&Workspace, &Watch) -> Result<RelayState> + Send + 'static,
) {
    let then = or_fail(|app: &mut App, state: RelayState| {
        match state.step {
            Step::Gate | Step::Short => {
                let key = app.look.keymap.label(Decide::Gate);
                app.say(Message::sentences([state.outcome(), msg!(relay_press_in_decide, key)]));
            }
            _ => app.say(state.outcome()),
        }
        data::records_changed(app);
    });
    if reviewing::is_free(app, path) {
        app.run(reviewing::about(path), work, then);
    }
}

pub fn gate(app: &mut App, open_record: OpenRecord) {
    let Some(records) = &app.records else { return };
    let Some(state) = open_record.relay.filter(|state| matches!(state.step, Step::Gate | Step::Short)) else {
        return app.warn(msg!(relay_none_at_gate));
    };
    let doc = present::relay::proposal(&state, &records.corpus.vocabulary);
    let menu =
        if state.step == Step::Short { short_draft_menu(doc, &state) } else { approval_menu(doc, &state) };
    app.open(menu);
}

fn approval_menu(doc: Doc, state: &RelayState) -> Menu {
    let run = state.run;
    let approved = state.path.clone();
    let returned = state.path.clone();
    let dropped = state.path.clone();
    let mut menu = Menu::new(msg!(relay_draft, number = state.drafts.len())).about(doc).item(
        msg!(relay_approve),
        msg!(relay_approve_detail),
        move |app| run_relay(app, &approved, move |workspace, watch| relay::approve(workspace, run, watch)),
    );
    if state.drafts.len() < MOST_DRAFTS {
        let form = Form::new(msg!(relay_send_back_title), msg!(relay_send))
            .line(msg!(relay_note_field), "")
            .required()
            .prompt(msg!(relay_note_prompt));
        let form = form.on_submit(move |app, [note]| {
            app.layers.pop();
            run_relay(app, &returned, move |workspace, watch| relay::send_back(workspace, run, &note, watch));
        });
        menu = menu.item(msg!(relay_send_back), msg!(relay_send_back_detail), |app| app.open(form));
    }
    menu.item(msg!(relay_discard), msg!(relay_discard_detail), |app| discard(app, dropped))
}

/// The first item changes nothing, so that a stray Enter does not replace the person's prose.
fn short_draft_menu(doc: Doc, state: &RelayState) -> Menu {
    let taken = state.path.clone();
    let dropped = state.path.clone();
    Menu::new(msg!(relay_none_reached, threshold = state.threshold))
        .about(doc)
        .item(msg!(relay_leave), msg!(relay_leave_detail), |_| ())
        .item(msg!(relay_take), msg!(relay_take_detail), |app| {
            revise(app, move |workspace: &Workspace| relay::take(workspace, &taken).map(news_of))
        })
        .item(msg!(relay_discard), msg!(relay_discard_detail), |app| discard(app, dropped))
}

pub fn discard(app: &mut App, path: String) {
    revise(app, move |workspace: &Workspace| relay::discard(workspace, &path).map(news_of));
}

fn news_of(state: RelayState) -> Message {
    Message::sentences([state.outcome()].into_iter().chain(state.warnings))
}

/// Asks for what the record lacks.
pub fn ask(app: &mut App, open_record: OpenRecord) {
    const MOST_FIELDS: usize = 12;
    if !open_record.lacks_something() {
        return app.say(msg!(compose_lacks_nothing));
    }
    let OpenRecord { path, gaps, empty_sections: mut headings, .. } = open_record;
    headings.truncate(MOST_FIELDS - gaps.len());
    let form = Form::new(msg!(compose_what_it_lacks, path), msg!(compose_add))
        .about(Doc::of(msg!(compose_leave_out_unknown)));
    let form = gaps.iter().fold(form, |form, gap| form.line(gap.label(), "").prompt(gap.question()));
    let form = headings.iter().fold(form, |form, heading| {
        let heading = crate::text::inert(heading).into_owned();
        form.line(Message::verbatim(&heading), "").prompt(msg!(compose_ask_section, heading))
    });
    app.open(form.on_submit(move |app, typed: [String; MOST_FIELDS]| {
        let path = path.clone();
        let (for_gaps, for_sections) = typed.split_at(gaps.len());
        let answers: Vec<_> = gaps.iter().copied().zip(for_gaps.iter().cloned()).collect();
        let sections: Vec<_> = headings.iter().cloned().zip(for_sections.iter().cloned()).collect();
        let add = move |workspace: &Workspace| {
            compose::write_sections(workspace, &path, &sections)?;
            compose::answer(workspace, &path, &answers)
        };
        app.submit(add, |app: &mut App, ()| data::records_changed(app));
    }));
}

pub fn add_analysis(app: &mut App, path: String) {
    revise(app, move |workspace: &Workspace| {
        compose::add_analysis(workspace, &path).map(|()| msg!(compose_analysis_added))
    });
}

/// Acts on the selected finding if that is a contradiction, and else on the first that is.
pub fn supersede(app: &mut App, OpenRecord { path, review, .. }: OpenRecord) {
    let found =
        app.decide.finding().into_iter().chain(&review.findings).find_map(|each| each.contradicts.clone());
    let Some(old) = found else {
        return app.warn(msg!(compose_no_contradiction));
    };
    revise(app, move |workspace: &Workspace| {
        compose::supersede(workspace, &path, &old).map(|()| msg!(compose_will_supersede, old))
    });
}

/// A change to the record, which gives the news of it.
fn revise(app: &mut App, work: impl Work<Message>) {
    app.change(work, |app: &mut App, news| {
        app.say(news);
        data::records_changed(app);
    });
}
