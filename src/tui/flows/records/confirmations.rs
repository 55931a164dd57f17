//! Running the commands that confirm the accepted records.

use crate::decide::verify;
use crate::tui::flows::trust;
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::work::or_fail;
use crate::tui::{data, pages};
use crate::workspace::Workspace;

/// Runs the records' confirmations, after asking about those that are not trusted.
pub fn run(app: &mut App) {
    let untrusted = |workspace: &Workspace| {
        let mut found = verify::confirmations(workspace)?;
        found.retain(|each| !each.trust(workspace).is_granted());
        Ok(found)
    };
    app.quick(untrusted, or_fail(ask_for_trust));
}

fn ask_for_trust(app: &mut App, untrusted: Vec<verify::Confirmation>) {
    if untrusted.is_empty() {
        return run_confirmations(app, Vec::new());
    }
    let commands = untrusted.iter().map(|each| (&each.label, each.commands.join("\n")));
    let menu = trust::menu("These records name commands, which would run as you.", commands).item(
        "Run only the trusted ones",
        "",
        |app| run_confirmations(app, Vec::new()),
    );
    app.open(menu.item("Trust them, and run all", "", |app| run_confirmations(app, untrusted)));
}

pub fn run_confirmations(app: &mut App, to_trust: Vec<verify::Confirmation>) {
    let run = move |workspace: &Workspace| {
        to_trust.iter().try_for_each(|each| each.trust(workspace).grant())?;
        verify::confirm(workspace)
    };
    app.say("Running the confirmations…");
    app.slow(
        run,
        or_fail(|app: &mut App, confirmed: verify::Confirmed| {
            data::records_changed(app);
            // A page must not open over something that is being typed.
            if !app.layers.is_empty() {
                return app.say(confirmed.summary());
            }
            let mut doc =
                pages::reports::findings(&confirmed.summary(), &confirmed.findings, &app.look.keymap);
            doc.gap().notes(Tone::Caution, &confirmed.warnings);
            app.notice = None;
            app.show("Confirmations", doc);
        }),
    );
}
