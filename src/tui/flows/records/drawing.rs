//! Has a model add a diagram of an option to an open record.

use super::reviewing;
use crate::compose::diagram::{self, Diagram};
use crate::compose::relay;
use crate::message::{Command, Message, msg};
use crate::present::Doc;
use crate::tui::data;
use crate::tui::flows::models;
use crate::tui::state::{App, Form};

pub fn open(app: &mut App, path: String) {
    if !relay::has_model(&app.workspace) {
        return models::open_because(
            app,
            msg!(diagram_needs_a_model, models = Command::Models).without_remedy(),
        );
    }
    let form = Form::new(msg!(diagram_title), msg!(diagram_draw))
        .about(Doc::of(msg!(diagram_about)))
        .line(msg!(diagram_option), "")
        .prompt(msg!(diagram_option_prompt));
    app.open(form.on_submit(move |app, [option]| {
        if reviewing::is_free(app, &path) {
            let path = path.clone();
            let reply = app.answer(added);
            app.run(
                reviewing::about(&path),
                move |workspace, watch| diagram::add(workspace, &path, &option, &[], watch),
                reply,
            );
        }
    }));
}

pub fn added(app: &mut App, Diagram { path, warnings, .. }: Diagram) {
    app.say(Message::sentences(warnings.into_iter().chain([msg!(diagram_added, path)])));
    data::records_changed(app);
}
