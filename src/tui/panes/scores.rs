//! The person scores the options against the criteria.

use ratatui::layout::Rect;

use crate::advisor::{self, Advice, Amendment, number};
use crate::error::Error;
use crate::message::{Message, msg};
use crate::present::{self, Tone, toned};
use crate::text;
use crate::tui::action::{Action, Move, Scores as Do, offer};
use crate::tui::flows::advising;
use crate::tui::state::{App, Form, View};
use crate::tui::widgets::Canvas;
use crate::workspace::Workspace;

pub fn offers(_: &App) -> Vec<Action> {
    offer![Do::One, Do::Five, Do::Weigh, Do::Must, Do::Add, Move::Back, Do::Drop, Do::Clear]
}

pub fn perform(app: &mut App, action: Action) {
    let Some(advice) = app.advisor.advice().cloned() else { return app.view = View::Advisor };
    let last_row = advice.matrix.rows.len().saturating_sub(1);
    let last_option = advice.report.options.len().saturating_sub(1);
    let row = app.advisor.cell.0.min(last_row);
    let option = app.advisor.cell.1.min(last_option);
    let action = match action {
        Action::Scores(Do::Add) => {
            return ask(
                app,
                advice,
                Form::new(msg!(advice_form_add_criterion), msg!(advice_verb_add))
                    .line(msg!(advice_form_name), ""),
                |name| Ok(Amendment::AddCriterion(name)),
            );
        }
        Action::Scores(action) => action,
        Action::Move(Move::Back | Move::Open) => return app.view = View::Advisor,
        Action::Move(Move::Up) => return app.advisor.cell = (row.saturating_sub(1), option),
        Action::Move(Move::Down) => return app.advisor.cell = ((row + 1).min(last_row), option),
        Action::Move(Move::Left) => return app.advisor.cell = (row, option.saturating_sub(1)),
        Action::Move(Move::Right) => return app.advisor.cell = (row, (option + 1).min(last_option)),
        Action::Move(motion) => return app.advisor.page.scroll(motion),
        _ => return,
    };
    let Some(scores) = advice.matrix.rows.get(row).cloned() else { return };
    let criterion = scores.criterion;
    match action {
        Do::Must => advising::amend(app, Amendment::Must { criterion, must: !scores.must }),
        Do::Drop => advising::amend(app, Amendment::DropCriterion(criterion)),
        Do::Weigh => {
            let form = Form::new(msg!(advice_form_weight_of, criterion), msg!(advice_verb_set))
                .line(msg!(advice_weight), "")
                .prompt(Message::verbatim(number(scores.weight)));
            ask(app, advice, form, move |typed| match text::fold(typed.trim()).parse() {
                Ok(weight) => Ok(Amendment::Weigh { criterion: criterion.clone(), weight }),
                Err(_) => Err(Error::new(msg!(advice_not_a_number, typed))),
            });
        }
        _ => {
            let score = [Do::One, Do::Two, Do::Three, Do::Four, Do::Five]
                .into_iter()
                .zip(1..)
                .find_map(|(key, score)| (key == action).then_some(score));
            advising::amend(app, Amendment::Score { criterion, option, score });
            // On to the next cell, so that a table can be typed straight through.
            app.advisor.cell = if option < last_option {
                (row, option + 1)
            } else if row < last_row {
                (row + 1, 0)
            } else {
                (row, option)
            };
        }
    }
}

fn ask(
    app: &mut App,
    advice: Advice,
    form: Form,
    make: impl Fn(String) -> Result<Amendment, Error> + 'static,
) {
    app.open(form.required().on_submit(move |app, [typed]| {
        let advice = advice.clone();
        let amendment = make(typed);
        app.submit(
            move |workspace: &Workspace| advisor::amend(workspace, &advice, &[amendment?]),
            |_: &mut App, _| (),
        );
    }));
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(advice) = app.advisor.advice() else { return };
    let inside = canvas.panel(area, msg!(advice_scores_title, title = advice.report.target_title), false);
    let cursor = (app.advisor.cell.0.min(advice.matrix.rows.len().saturating_sub(1)), app.advisor.cell.1);
    let mut doc = present::advice::scores(advice, Some(cursor));
    doc.gap().text(toned(Tone::Muted, msg!(advice_scores_explained)));
    app.advisor.page.set(doc);
    app.advisor.page.draw(canvas, inside);
}
