//! Running the commands that confirm the accepted records.

use crate::app::trust::Asked;
use crate::decide::verify;
use crate::message::msg;
use crate::present::verification;
use crate::tui::data;
use crate::tui::flows::trust;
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
    let menu = trust::menu(msg!(verdict_confirm_about), &asked);
    let menu = menu.item(msg!(verdict_confirm_trusted), "", next);
    app.open(trust::with_consent(menu, msg!(verdict_confirm_all), asked.into(), next));
}

fn run_confirmations(app: &mut App) {
    app.say(msg!(verdict_confirm_running));
    app.slow(
        verify::confirm,
        or_fail(|app: &mut App, confirmed: verify::Confirmed| {
            data::records_changed(app);
            // A page must not open over something that is being typed.
            if !app.layers.is_empty() {
                return app.say(verification::confirmed_summary(&confirmed));
            }
            app.notice = None;
            app.show(msg!(verdict_confirm_title), verification::confirmed_page(&confirmed));
        }),
    );
}
