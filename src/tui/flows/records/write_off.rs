//! The dialog that writes off lost receipts.

use super::publish::{announce, publish};
use crate::decide::{self, Loss};
use crate::message::msg;
use crate::present;
use crate::tui::state::{App, Form};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    app.quick(|workspace: &Workspace| decide::open_losses(workspace, &[]), or_fail(ask_why));
}

fn ask_why(app: &mut App, losses: Vec<Loss>) {
    if losses.is_empty() {
        return app.say(msg!(verdict_write_off_none));
    }
    let form = Form::new(msg!(verdict_write_off_title, count = losses.len()), msg!(verdict_write_off_verb))
        .about(present::decision::write_off(&losses))
        .line(msg!(verdict_reason), "")
        .required()
        .prompt(msg!(verdict_write_off_prompt));
    app.open(form.on_submit(move |app, [reason]| {
        let losses = losses.clone();
        let answer = app.answer(announce);
        publish(app, move |workspace: &Workspace| decide::write_off(workspace, &losses, &reason), answer);
    }));
}
