//! What the pane asks before it changes anything, and the switcher of hives.

use strum::VariantArray;

use super::draw;
use crate::app::{self, beekeeper, rerun};
use crate::error::Result;
use crate::hive::learning::kpi::Kpi;
use crate::hive::learning::{
    Class, Entry, Honeycomb, NewOverride, Override, Proposal, SOP_FILE, Sop, Template,
};
use crate::text;
use crate::tui::jobs::{Then, or_fail};
use crate::tui::layers::{Form, Menu};
use crate::tui::live::About;
use crate::tui::panes::trials;
use crate::tui::state::{App, Request};
use crate::tui::widgets::Doc;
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
    Ok(Class::VARIANTS
        .iter()
        .fold(Menu::new(format!("Why did {run} fail?")).about(Doc::of(&failure.reason)), item))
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
        let consent = trials::consent(app);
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
    let (menu, proposal) = (Menu::new("Change the SOP").about(draw::changes(proposal)), proposal.clone());
    menu.item("Approve", "later runs follow it", |app| {
        app.change(move |workspace: &Workspace| proposal.approve(workspace), published)
    })
}

pub fn dismiss(proposal: &Proposal) -> Menu {
    let (menu, proposal) =
        (Menu::new("Leave the SOP as it is").about(draw::changes(proposal)), proposal.clone());
    menu.item("Dismiss", "until new runs call for it again", |app| {
        app.change(
            move |workspace: &Workspace| proposal.dismiss(workspace),
            |app: &mut App, ()| app.say("Dismissed."),
        )
    })
}

/// Without a version, to the one before the present.
pub fn roll_back(to: Option<u32>) -> Menu {
    let which = to.map_or_else(|| "the version before".to_owned(), |to| format!("version {to}"));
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

pub fn overrides(app: &mut App) {
    let add = |app: &mut App| {
        app.open(override_form("all", |app: &mut App, added: Override| {
            app.say(format!("{}.", added.summary()))
        }))
    };
    let in_force = app.learning.read().map(|read| read.overrides.clone()).unwrap_or_default();
    if in_force.is_empty() {
        return add(app);
    }
    let item = |menu: Menu, each: Override| {
        menu.item(format!("End {}", each.id), each.summary(), move |app| {
            app.change(
                move |workspace: &Workspace| Override::end(workspace, each.id),
                |app: &mut App, ended: Override| app.say(format!("{} has ended.", ended.id)),
            )
        })
    };
    app.open(in_force.into_iter().fold(Menu::new("Overrides").item("Add one…", "", add), item));
}

pub fn override_form(scope: &str, then: impl Then<Override> + Clone) -> Form {
    let form = Form::new("Override the formation", "override")
        .about(Doc::of(
            "It is logged, lapses by itself, and each run under it counts towards the Incident Rate.",
        ))
        .choice("Template", Template::VARIANTS, None)
        .required()
        .line("Reason", "")
        .required()
        .prompt("Why the usual choice does not fit")
        .line("Scope", scope)
        .required()
        .prompt("all, trial, discuss, draft, a node, a record, or a goal")
        .line("Reviewer", "")
        .required()
        .prompt("Who agreed to it")
        .line("Expiry", "")
        .required()
        .prompt("Such as 12h or 7d, or a date");
    form.on_submit(move |app, [template, reason, scope, reviewer, expiry]| {
        let Ok(template) = template.parse() else { return };
        let new = NewOverride { template, reason, scope, reviewer, expiry };
        app.submit(|workspace: &Workspace| beekeeper::add_override(workspace, new), then.clone());
    })
}

pub fn hives(app: &mut App) {
    let item = |menu: Menu, hive: app::hives::Hive| {
        let label = if hive.current {
            format!("{} (here)", hive.name)
        } else {
            format!("{}  {}", hive.name, hive.root)
        };
        menu.item(label, hive.summary(), move |app| match app.live.count() {
            _ if hive.current => {}
            0 => app.request = Some(Request::Switch(hive.path)),
            runs => app.warn(format!(
                "Switching would cancel {} here. Wait, or cancel first.",
                text::count(runs, "run")
            )),
        })
    };
    app.quick(
        |workspace: &Workspace| Ok(app::hives::list(workspace)),
        or_fail(move |app: &mut App, hives: Vec<_>| {
            app.open(hives.into_iter().fold(Menu::new("Your hives").searchable(), item))
        }),
    );
}
