//! The dialog that takes a decision or an approval back.

use super::publish::{announce, publish};
use crate::app::records;
use crate::decide::{self, Reopening};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::{self, Doc};
use crate::tui::action::{Action, Decide, Global, Record};
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App, path: String) {
    let look = move |workspace: &Workspace| {
        Ok((decide::withdrawable(workspace, &path)?, decide::preview_reopening(workspace, &path), path))
    };
    app.quick(look, or_fail(choose));
}

/// `approved` is the record's name, if this person has an approval of it to withdraw.
fn choose(app: &mut App, (approved, reopening, path): (Option<String>, Result<Reopening>, String)) {
    match (approved, reopening) {
        (None, Err(error)) => app.fail(&error),
        (None, Ok(reopening)) => ask_why(app, &reopening, path),
        (Some(name), Err(_)) => ask_why_withdraw(app, &name, path),
        (Some(name), Ok(reopening)) => {
            let same_path = path.clone();
            let menu = Menu::new(Message::verbatim(&name))
                .item(msg!(approval_withdraw_item), "", move |app| ask_why_withdraw(app, &name, same_path))
                .item(msg!(approval_reopen_item), "", move |app| ask_why(app, &reopening, path));
            app.open(menu);
        }
    }
}

fn ask_why_withdraw(app: &mut App, name: &str, path: String) {
    let form = Form::new(msg!(approval_withdraw_title, name), msg!(approval_withdraw_verb))
        .about(Doc::of(msg!(approval_withdraw_about)))
        .line(msg!(verdict_reason), "")
        .required();
    app.open(form.on_submit(move |app, [reason]| {
        let path = path.clone();
        let answer = app.answer(announce);
        publish(app, move |workspace: &Workspace| decide::withdraw(workspace, &path, &reason), answer);
    }));
}

/// Just after a decision, the key that undoes offers to reopen it, wherever the cursor has gone.
/// Gives whether it took the action.
pub fn intercept(app: &mut App, action: Action) -> bool {
    if matches!(action, Action::Global(Global::Help | Global::Palette | Global::Redraw)) {
        return false;
    }
    let Some(path) = app.decide.just_decided.take() else { return false };
    let is_undo =
        matches!(action, Action::Record(Record::Revert | Record::Reopen) | Action::Decide(Decide::Discard));
    let record = app.records.as_ref().and_then(|records| records.corpus.at(&path).ok());
    // If the file was edited since, it is the edit that is undone.
    if !is_undo || record.is_some_and(|record| record.has_drifted()) {
        return false;
    }
    app.decide.just_decided = Some(path.clone());
    open(app, path);
    true
}

fn ask_why(app: &mut App, reopening: &Reopening, path: String) {
    let is_approval = reopening.count.as_ref().is_some_and(|count| !count.is_met());
    let verb = if is_approval { msg!(approval_verb) } else { msg!(reopen_verb) };
    let seen = Some(reopening.seen);
    let form = Form::new(msg!(reopen_title, name = reopening.name), verb)
        .about(present::approvals::reopening(reopening))
        .line(msg!(verdict_reason), "")
        .required()
        .prompt(msg!(reopen_prompt));
    app.open(form.on_submit(move |app, [reason]| {
        let path = path.clone();
        let answer = app.answer(announce);
        publish(app, move |workspace: &Workspace| records::reopen(workspace, &path, &reason, seen), answer);
    }));
}
