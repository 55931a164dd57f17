//! The dialog in which a person takes their turn.

use crate::discussion::{self, Cue, Discussion, Shape};
use crate::runs::RunId;
use crate::tui::look::Tone;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;

/// No turn has more questions.
const MOST_QUESTIONS: usize = 12;

pub fn speak(app: &mut App, discussion: &Discussion) {
    let (id, mut cues) = (discussion.run, discussion.cues(&app.workspace.actor.login));
    let name = cues
        .first()
        .and_then(|cue| cue.round)
        .map_or("last objection".into(), |round| discussion.round_name(round));
    match cues.first() {
        None => app.warn("No turn is open to you now."),
        Some(own) if cues.len() == 1 || !own.seat.is_open() => app.open(form(id, &name, cues.remove(0))),
        Some(_) => {
            let item = |menu: Menu, cue: Cue| {
                let name = name.clone();
                menu.item(cue.seat.title.clone(), cue.seat.brief.clone(), move |app| {
                    app.open(form(id, &name, cue))
                })
            };
            app.open(cues.into_iter().fold(Menu::new("Take a seat"), item));
        }
    }
}

fn form(id: RunId, round: &str, cue: Cue) -> Form {
    let options: Vec<_> =
        cue.options.iter().map(|option| format!("{} {}", option.id, option.label)).collect();
    let about = Doc::of(toned(Tone::Muted, &cue.seat.brief)).text(options.join("   ")).clone();
    let mut form = Form::new(format!("{id}, {round}: {}", cue.seat.title), "speak").about(about);
    for question in &cue.questions {
        form = match question.shape {
            Shape::Text => form.line(question.label, ""),
            Shape::List => form.long(question.label, "").prompt("One on each line"),
            Shape::Open => form.line(question.label, "").prompt("An option's letter, or a new option"),
            Shape::Option => form.choice(question.label, &options, None),
            Shape::Confidence => form.choice(question.label, ["high", "medium", "low"], None),
        };
        if question.required {
            form = form.required();
        }
    }
    form.on_submit(move |app, typed: [String; MOST_QUESTIONS]| {
        let (cue, fields) = (cue.clone(), cue.questions.iter().map(|question| question.field.to_owned()));
        let answers = fields.zip(typed).collect();
        app.submit(
            move |workspace: &Workspace| discussion::speak(workspace, id, &cue, &answers),
            |app: &mut App, _| app.say("Your turn is in."),
        );
    })
}
