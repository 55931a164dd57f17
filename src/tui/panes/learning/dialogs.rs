//! What the pane asks before it changes anything.

use strum::VariantArray;

use crate::app::rerun;
use crate::error::Result;
use crate::hive::learning::kpi::Kpi;
use crate::hive::learning::{Class, Entry, Honeycomb, Proposal, SOP_FILE, Sop};
use crate::tui::flows::consent;
use crate::tui::pages;
use crate::tui::state::live::About;
use crate::tui::state::{App, Menu};
use crate::tui::widgets::Doc;
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn classify(Entry { episode, .. }: &Entry) -> Result<Menu> {
    let (run, failure) = (episode.run, episode.failure()?);
    let item = |menu: Menu, &class: &Class| {
        let label = if class == failure.class { format!("{class} (now)") } else { class.to_string() };
        menu.item(label, class.meaning(), move |app| {
            app.change(
                move |workspace: &Workspace| Honeycomb::read(workspace)?.classify(workspace, run, class),
                move |app: &mut App, ()| app.say(format!("{run} is a failure of class {class}.")),
            )
        })
    };
    let menu = Menu::new(format!("Why did {run} fail?")).about(Doc::of(&failure.reason));
    Ok(Class::VARIANTS.iter().fold(menu, item).with_cursor_at(failure.class as usize))
}

pub fn rerun(Entry { episode, title, .. }: &Entry) -> Result<Menu> {
    rerun::check(episode)?;
    let run = episode.run;
    let about = format!("{title}\nEach rerun is a whole {} run, and costs what one does.", episode.kind);
    let start = move |app: &mut App| {
        let told = |app: &mut App, rerun::Series { repeatability, .. }| {
            let kpi = Kpi::Repeatability;
            app.say(format!("{kpi}: {} ({}).", repeatability.told(kpi), repeatability.behind(kpi)));
        };
        let consent = consent::asked_here(app);
        app.run(
            About::Other,
            move |workspace, watch| rerun::rerun(workspace, run, None, &watch.with_consent(consent)),
            or_fail(told),
        );
    };
    Ok(Menu::new(format!("Rerun {run}")).about(Doc::of(about)).item(
        "Rerun it",
        "as often as Repeatability needs",
        start,
    ))
}

pub fn approve(proposal: &Proposal) -> Menu {
    let (menu, proposal) =
        (Menu::new("Change the SOP").about(pages::episodes::changes(proposal)), proposal.clone());
    menu.item("Approve", "later runs follow it", |app| {
        app.change(move |workspace: &Workspace| proposal.approve(workspace), published)
    })
}

pub fn dismiss(proposal: &Proposal) -> Menu {
    let (menu, proposal) =
        (Menu::new("Leave the SOP as it is").about(pages::episodes::changes(proposal)), proposal.clone());
    menu.item("Dismiss", "until new runs call for it again", |app| {
        app.change(
            move |workspace: &Workspace| proposal.dismiss(workspace),
            |app: &mut App, ()| app.say("Dismissed."),
        )
    })
}

/// Without a version, to the one before the present.
pub fn roll_back(to: Option<u32>) -> Menu {
    let which = match to {
        None => "the version before".to_owned(),
        Some(0) => "having no SOP".to_owned(),
        Some(to) => format!("version {to}"),
    };
    Menu::new("Roll the SOP back").item(
        format!("Go back to {which}"),
        "as a new version with its rules",
        move |app| app.change(move |workspace: &Workspace| Sop::roll_back(workspace, to), published),
    )
}

fn published(app: &mut App, sop: Sop) {
    app.say(format!(
        "Version {} of the SOP is in force. Commit {SOP_FILE} and .gavel/sop/ to share it.",
        sop.version
    ));
}
