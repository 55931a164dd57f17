//! What the pane asks before it changes anything.

use strum::VariantArray;

use crate::app::rerun;
use crate::error::Result;
use crate::hive::learning::{Class, Entry, History, Proposal, Sop};
use crate::message::msg;
use crate::present::{Doc, Tone, learning as present};
use crate::tui::flows::consent;
use crate::tui::state::live::About;
use crate::tui::state::{App, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn classify(Entry { episode, reason, .. }: &Entry) -> Result<Menu> {
    let run = episode.run;
    let failure = episode.failure()?;
    let item = |menu: Menu, &class: &Class| {
        let label = if class == failure.class {
            msg!(learning_present_class, class = class.label())
        } else {
            class.label()
        };
        menu.item(label, class.meaning(), move |app| {
            app.change(
                move |workspace: &Workspace| History::read(workspace)?.classify(workspace, run, class),
                move |app: &mut App, ()| app.say(msg!(learning_classified, run, class = class.label())),
            )
        })
    };
    let menu =
        Menu::new(msg!(learning_why_failed, run)).about(Doc::default().notes(Tone::Plain, reason).clone());
    Ok(Class::VARIANTS.iter().fold(menu, item).with_cursor_at(failure.class as usize))
}

pub fn rerun(Entry { episode, title, .. }: &Entry) -> Result<Menu> {
    rerun::check(episode)?;
    let run = episode.run;
    let mut about = Doc::of(title);
    about.text(msg!(learning_rerun_cost, kind = episode.kind.label()));
    let start = move |app: &mut App| {
        let report = |app: &mut App, rerun::Series { repeatability, .. }| {
            app.say(present::kpi::repeatability(repeatability));
        };
        let consent = consent::asked_here(app);
        app.run(
            About::Other,
            move |workspace, watch| rerun::rerun(workspace, run, None, &watch.with_consent(consent)),
            or_fail(report),
        );
    };
    Ok(Menu::new(msg!(learning_rerun_title, run)).about(about).item(
        msg!(learning_rerun_item),
        msg!(learning_rerun_detail),
        start,
    ))
}

pub fn approve(proposal: &Proposal) -> Menu {
    let menu = Menu::new(msg!(learning_approve_title)).about(present::sop::changes(proposal));
    let proposal = proposal.clone();
    menu.item(msg!(learning_approve), msg!(learning_approve_detail), |app| {
        app.change(move |workspace: &Workspace| proposal.approve(workspace), published)
    })
}

pub fn dismiss(proposal: &Proposal) -> Menu {
    let menu = Menu::new(msg!(learning_dismiss_title)).about(present::sop::changes(proposal));
    let dismissed = msg!(learning_dismissed, id = proposal.id);
    let proposal = proposal.clone();
    menu.item(msg!(learning_dismiss), msg!(learning_dismiss_detail), |app| {
        app.change(
            move |workspace: &Workspace| proposal.dismiss(workspace),
            move |app: &mut App, ()| app.say(dismissed),
        )
    })
}

/// Without a version, to the one before the present.
pub fn roll_back(to: Option<u32>) -> Menu {
    let label = match to {
        None => msg!(learning_roll_back_previous),
        Some(0) => msg!(learning_roll_back_none),
        Some(version) => msg!(learning_roll_back_to, version),
    };
    Menu::new(msg!(learning_roll_back_title)).item(label, msg!(learning_roll_back_detail), move |app| {
        app.change(move |workspace: &Workspace| Sop::roll_back(workspace, to), published)
    })
}

fn published(app: &mut App, sop: Sop) {
    app.say(present::sop::in_force(&sop));
}
