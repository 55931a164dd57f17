//! The dialog that writes off lost receipts.

use super::publish::{announce, publish};
use crate::decide::{self, Loss};
use crate::text;
use crate::tui::state::{App, Form};
use crate::tui::widgets::Doc;
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    app.quick(|workspace: &Workspace| decide::open_losses(workspace, &[]), or_fail(ask_why));
}

fn ask_why(app: &mut App, losses: Vec<Loss>) {
    if losses.is_empty() {
        return app.say("No receipt is lost.");
    }
    let lines =
        losses.iter().map(|loss| format!("{}: a receipt was {}", loss.receipt.record_path, loss.fate));
    let mut about =
        Doc::of("Their loss and your reason go into a receipt, and verify no longer reports them.");
    about.gap().bullets(lines);
    let form = Form::new(format!("Write off {}", text::count(losses.len(), "lost receipt")), "write off")
        .about(about)
        .line("Reason", "")
        .required()
        .prompt("Why are they not restored?");
    app.open(form.on_submit(move |app, [reason]| {
        let losses = losses.clone();
        let answer = app.answer(announce);
        publish(app, move |workspace: &Workspace| decide::write_off(workspace, &losses, &reason), answer);
    }));
}
