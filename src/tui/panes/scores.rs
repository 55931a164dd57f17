//! The person scores the options against the criteria.

use ratatui::layout::Rect;

use crate::advisor::{self, Advice, Amendment, number};
use crate::error::Error;
use crate::text;
use crate::tui::action::{Action, Move, Scores as Do, offer};
use crate::tui::flows::advising;
use crate::tui::look::Tone;
use crate::tui::pages;
use crate::tui::state::{App, Form, View};
use crate::tui::widgets::{Canvas, Doc, toned};
use crate::workspace::Workspace;

pub fn offers(_: &App) -> Vec<Action> {
    offer![Do::One, Do::Five, Do::Weigh, Do::Must, Do::Add, Move::Back, Do::Drop, Do::Clear]
}

pub fn perform(app: &mut App, action: Action) {
    let Some(advice) = app.advisor.advice().cloned() else { return app.view = View::Advisor };
    let last = (advice.matrix.rows.len().saturating_sub(1), advice.report.options.len().saturating_sub(1));
    let (row, option) = (app.advisor.cell.0.min(last.0), app.advisor.cell.1.min(last.1));
    let action = match action {
        Action::Scores(Do::Add) => {
            return ask(app, advice, Form::new("Add a criterion", "add").line("Name", ""), |name| {
                Ok(Amendment::AddCriterion(name))
            });
        }
        Action::Scores(action) => action,
        Action::Move(Move::Back | Move::Open) => return app.view = View::Advisor,
        Action::Move(Move::Up) => return app.advisor.cell = (row.saturating_sub(1), option),
        Action::Move(Move::Down) => return app.advisor.cell = ((row + 1).min(last.0), option),
        Action::Move(Move::Left) => return app.advisor.cell = (row, option.saturating_sub(1)),
        Action::Move(Move::Right) => return app.advisor.cell = (row, (option + 1).min(last.1)),
        Action::Move(motion) => return app.advisor.page.scroll(motion),
        _ => return,
    };
    let Some(scores) = advice.matrix.rows.get(row).cloned() else { return };
    let criterion = scores.criterion;
    match action {
        Do::Must => advising::amend(app, Amendment::Must { criterion, must: !scores.must }),
        Do::Drop => advising::amend(app, Amendment::DropCriterion(criterion)),
        Do::Weigh => {
            let form = Form::new(format!("The weight of {criterion}"), "set")
                .line("Weight", "")
                .prompt(&number(scores.weight));
            ask(app, advice, form, move |typed| match text::fold(typed.trim()).parse() {
                Ok(weight) => Ok(Amendment::Weigh { criterion: criterion.clone(), weight }),
                Err(_) => {
                    Err(Error::new(format!("\"{typed}\" is not a number.")).hint("Write it like 2 or 0.5."))
                }
            });
        }
        _ => {
            let score = [Do::One, Do::Two, Do::Three, Do::Four, Do::Five]
                .into_iter()
                .zip(1..)
                .find_map(|(key, score)| (key == action).then_some(score));
            advising::amend(app, Amendment::Score { criterion, option, score });
            // On to the next cell, so that a table can be typed straight through.
            app.advisor.cell = if option < last.1 {
                (row, option + 1)
            } else if row < last.0 {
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
        let (advice, amendment) = (advice.clone(), make(typed));
        app.submit(
            move |workspace: &Workspace| advisor::amend(workspace, &advice, &[amendment?]),
            |_: &mut App, _| (),
        );
    }));
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(advice) = app.advisor.advice() else { return };
    let inside =
        canvas.panel(area, &format!("Your scores, from 1 to 5: {}", advice.report.target_title), false);
    let cursor = (app.advisor.cell.0.min(advice.matrix.rows.len().saturating_sub(1)), app.advisor.cell.1);
    let names = advice.report.options.iter().map(|option| option.name());
    let header =
        ["Criterion", "Weight"].into_iter().chain(names).map(|name| toned(Tone::Heading, name)).collect();
    let rows = advice.matrix.rows.iter().enumerate().map(|(row, scores)| {
        let name = format!("{}{}", scores.criterion, if scores.must { " (Must)" } else { "" });
        let cells = scores.scores.iter().enumerate().map(|(option, score)| {
            let score = score.map_or_else(|| "·".to_owned(), |score| score.to_string());
            if (row, option) == cursor {
                toned(Tone::Selected, format!("[{score}]"))
            } else {
                format!(" {score} ").into()
            }
        });
        [toned(Tone::of_row(row == cursor.0), name), number(scores.weight).into()]
            .into_iter()
            .chain(cells)
            .collect()
    });
    let mut doc = Doc::default();
    doc.table(true, [header].into_iter().chain(rows)).gap().append(pages::scores::totals(advice));
    doc.gap().text(toned(
        Tone::Muted,
        "Below 3 on a Must criterion knocks an option out. The table goes into the record.",
    ));
    app.advisor.page.set(doc);
    app.advisor.page.draw(canvas, inside);
}
