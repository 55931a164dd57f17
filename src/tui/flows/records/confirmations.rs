//! Running the commands that confirm the accepted records.

use crate::app::trust::Asked;
use crate::decide::verify;
use crate::tui::data;
use crate::tui::flows::trust;
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::work::or_fail;

/// Runs the records' confirmations, after asking about those that are not trusted.
pub fn run(app: &mut App) {
    app.quick(Asked::by_untrusted_records, or_fail(ask_for_trust));
}

fn ask_for_trust(app: &mut App, asked: Asked) {
    let next = |app: &mut App| trust::require_sandbox(app, run_confirmations);
    if asked.commands.is_empty() {
        return next(app);
    }
    let menu = trust::menu("These records name commands, which would run as you.", &asked);
    let menu = menu.item("Run only the trusted ones", "", next);
    app.open(trust::with_consent(menu, "Trust them, and run all", asked.into(), next));
}

fn run_confirmations(app: &mut App) {
    app.say("Running the confirmations…");
    app.slow(
        verify::confirm,
        or_fail(|app: &mut App, confirmed: verify::Confirmed| {
            data::records_changed(app);
            // A page must not open over something that is being typed.
            if !app.layers.is_empty() {
                return app.say(confirmed.summary());
            }
            let mut doc = crate::present::findings::page(confirmed.summary(), &confirmed.findings);
            doc.gap().notes(Tone::Caution, &confirmed.warnings);
            app.notice = None;
            app.show("Confirmations", doc);
        }),
    );
}
