//! The dialogs that write a record.

use strum::VariantNames;

use super::editing;
use crate::compose::{self, Pick, Shape, Sources, Template};
use crate::corpus::Record;
use crate::review::Mode;
use crate::text;
use crate::tui::look::Tone;
use crate::tui::state::{App, Form};
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;

/// A field for the reason against each option, by the option's number.
const AGAINST: [&str; 8] =
    ["Against A", "Against B", "Against C", "Against D", "Against E", "Against F", "Against G", "Against H"];

pub fn new_record(app: &mut App, replaces: Option<&Record>) {
    let supersedes: Vec<String> = replaces.iter().map(|old| old.path.clone()).collect();
    let title = replaces
        .map_or_else(|| "New record".to_owned(), |old| format!("New record, to supersede {}", old.label()));
    let form = Form::new(title, "write").line("Title", "").required().prompt("The decision, in a few words");
    let form = form
        .long("Notes", "")
        .prompt("What you know so far, if anything. \"We will …\" becomes the decision");
    app.open(with_shape(form).on_submit(move |app, [title, notes, mode, template]| {
        let shape = shape(&mode, &template, supersedes.clone());
        app.submit(move |workspace: &Workspace| compose::start(workspace, &title, &notes, &shape), written);
    }));
}

/// Asks for the person's reasons, and writes the record for an option.
pub fn draft(app: &mut App, sources: Sources, option: usize) {
    let Some(chosen) = sources.options.get(option) else { return };
    let about = Doc::default()
        .line([toned(Tone::Muted, &sources.question)])
        .line(["You pick ".into(), toned(Tone::Heading, &chosen.name)])
        .clone();
    let form = Form::new(format!("Draft the record for {}", chosen.name), "draft")
        .about(about)
        .line("Because", "")
        .required()
        .prompt("Your reason, in your own words")
        .line("Title", &sources.title(option))
        .required()
        .line("Supersedes", "")
        .prompt("The number of a record that this replaces, if any");
    let others: Vec<usize> =
        (0..sources.options.len().min(AGAINST.len())).filter(|at| *at != option).collect();
    let form = others.iter().fold(with_shape(form), |form, at| {
        form.line(AGAINST[*at], "").prompt(&format!("Why not {}?", text::inert(&sources.options[*at].name)))
    });
    app.open(form.on_submit(move |app, typed: [String; 5 + AGAINST.len()]| {
        let [because, title, replaces, mode, template, against @ ..] = typed;
        let supersedes = text::list(&replaces, &[text::COMMAS, &[' ']].concat());
        let (sources, shape) = (sources.clone(), shape(&mode, &template, supersedes));
        let pick = Pick {
            option,
            because,
            against: others.iter().copied().zip(against).collect(),
            title: Some(title),
        };
        app.submit(move |workspace: &Workspace| compose::draft(workspace, &sources, &pick, &shape), written);
    }));
}

fn with_shape(form: Form) -> Form {
    form.choice("Mode", Mode::VARIANTS, Some(Mode::default() as usize)).choice(
        "Template",
        Template::VARIANTS,
        Some(Template::default() as usize),
    )
}

fn shape(mode: &str, template: &str, supersedes: Vec<String>) -> Shape {
    Shape {
        mode: mode.parse().unwrap_or_default(),
        template: template.parse().unwrap_or_default(),
        supersedes,
    }
}

fn written(app: &mut App, path: String) {
    app.show_waiting(path.clone());
    editing::edit(app, path);
}
