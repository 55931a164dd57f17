//! The dialog in which a person takes their turn.

use strum::VariantArray;

use crate::discussion::{self, Choice, Confidence, Cue, Discussion, Shape};
use crate::message::{Message, msg};
use crate::present;
use crate::runs::RunId;
use crate::tui::state::{App, Form, Menu};
use crate::workspace::Workspace;

/// No turn has more questions.
const MOST_QUESTIONS: usize = 12;

pub fn speak(app: &mut App, discussion: &Discussion) {
    let id = discussion.run;
    let mut cues = discussion.cues(&app.workspace.actor.login);
    let name = cues
        .first()
        .and_then(|cue| cue.round)
        .map_or_else(|| msg!(speech_last_objection), |round| discussion.round_label(round));
    match cues.first() {
        None => app.warn(msg!(speech_no_turn)),
        Some(own) if cues.len() == 1 || !own.seat.is_open() => app.open(form(id, &name, cues.remove(0))),
        Some(_) => {
            let item = |menu: Menu, cue: Cue| {
                let name = name.clone();
                menu.item(cue.seat.title.clone(), cue.seat.brief.clone(), move |app| {
                    app.open(form(id, &name, cue))
                })
            };
            app.open(cues.into_iter().fold(Menu::new(msg!(speech_take_a_seat)), item));
        }
    }
}

fn form(id: RunId, round: &Message, cue: Cue) -> Form {
    let options: Vec<_> = cue.options.iter().map(Choice::name).collect();
    let levels = || Confidence::VARIANTS.iter().map(|level| (level, level.label()));
    let title = msg!(speech_form_title, run = id, round, member = cue.seat.title);
    let mut form = Form::new(title, msg!(speech_speak)).about(present::discussion::seat_to_take(&cue));
    for question in &cue.questions {
        let label = question.label.clone();
        form = match question.shape {
            Shape::Text => form.line(label, ""),
            Shape::List => form.long(label, "").prompt(msg!(speech_one_on_each_line)),
            Shape::Open => form.line(label, "").prompt(msg!(speech_letter_or_new)),
            Shape::Option => form.choice(label, &options, None),
            Shape::Confidence => form.labelled_choice(label, levels(), None),
        };
        if question.required {
            form = form.required();
        }
    }
    form.on_submit(move |app, typed: [String; MOST_QUESTIONS]| {
        let cue = cue.clone();
        let fields = cue.questions.iter().map(|question| question.field.to_owned());
        let answers = fields.zip(typed).collect();
        app.submit(
            move |workspace: &Workspace| discussion::speak(workspace, id, &cue, &answers),
            |app: &mut App, _| app.say(msg!(speech_taken)),
        );
    })
}
