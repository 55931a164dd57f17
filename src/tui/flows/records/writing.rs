//! The dialogs that write a record.

use super::editing;
use crate::adr::Part;
use crate::compose::{self, Pick, Question, Shape, Sorting, Template};
use crate::corpus::Record;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::review::Mode;
use crate::text;
use crate::tui::state::{App, Form};
use crate::workspace::Workspace;

/// The form has a field for the reason against each of this many options.
const MOST_OPTIONS: usize = 8;

pub fn new_record(app: &mut App, replaces: Option<&Record>) {
    let supersedes: Vec<String> = replaces.iter().map(|old| old.path.clone()).collect();
    let title = match replaces {
        Some(old) => msg!(writing_new_successor, old = old.label()),
        None => msg!(writing_new),
    };
    ask_for_record(app, title, Shape { supersedes, ..Shape::default() });
}

pub fn amending_record(app: &mut App, old: &Record) {
    let title = msg!(writing_new_amendment, old = old.label());
    ask_for_record(app, title, Shape { amends: vec![old.path.clone()], ..Shape::default() });
}

fn ask_for_record(app: &mut App, title: Message, links: Shape) {
    let form = Form::new(title, msg!(writing_write))
        .line(msg!(writing_title), "")
        .required()
        .prompt(msg!(writing_title_prompt))
        .long(msg!(writing_notes), "")
        .prompt(msg!(writing_notes_prompt));
    let form = with_shape(form).line(msg!(writing_tags), "").prompt(msg!(writing_tags_prompt));
    let form = with_slug(app, form);
    app.open(form.on_submit(move |app, [title, notes, mode, template, tags, slug]| {
        let shape = Shape {
            slug,
            tags: text::list(&tags, text::COMMAS),
            amends: links.amends.clone(),
            ..shape(&mode, &template, links.supersedes.clone())
        };
        let typed = Typed { title, notes, shape };
        let asked = typed.clone();
        app.quick(
            move |workspace: &Workspace| {
                compose::sorting(workspace, &asked.title, &asked.notes, &asked.shape)
            },
            // Writing meets the same error, and shows it in the form.
            move |app: &mut App, sorting: Result<Option<Sorting>>| match sorting {
                Ok(Some(sorting)) => check_sorting(app, typed, sorting),
                _ => app.submit(move |workspace: &Workspace| typed.write(workspace), written),
            },
        );
    }));
}

/// What the form for a new record holds.
#[derive(Clone)]
struct Typed {
    title: String,
    notes: String,
    shape: Shape,
}

impl Typed {
    fn write(&self, workspace: &Workspace) -> Result<String> {
        compose::start(workspace, &self.title, &self.notes, &self.shape)
    }
}

/// Shows how the notes would be sorted. Their form stays below this one until the record is written.
fn check_sorting(app: &mut App, typed: Typed, sorting: Sorting) {
    let form_with_notes = app.top_form();
    let mut about = Doc::default();
    about.text(toned(Tone::Muted, msg!(writing_sorting_about))).gap();
    about.append(present::notes::sorting(&sorting));
    let form = Form::new(msg!(writing_sorting), msg!(writing_write))
        .about(about)
        .line(msg!(compose_gap_decision), &sorting.numbers(Part::Decision))
        .line(msg!(compose_consequences), &sorting.numbers(Part::Consequences));
    app.open(form.on_submit(move |app, [decision, consequences]| {
        let mut typed = typed.clone();
        let mut sorting = sorting.clone();
        let write = move |workspace: &Workspace| {
            sorting.set_both(&decision, &consequences)?;
            typed.shape.sorting = Some(sorting);
            typed.write(workspace)
        };
        app.submit(write, move |app: &mut App, path| {
            app.close_form(form_with_notes);
            written(app, path);
        });
    }));
}

/// Asks for the person's reasons, and writes the record for an option.
pub fn draft(app: &mut App, question: Question, option: usize) {
    let Some(chosen) = question.options.get(option) else { return };
    question.warnings.iter().for_each(|warning| app.warn(warning));
    let about = Doc::default()
        .line([toned(Tone::Muted, &question.text)])
        .text(toned(Tone::Heading, msg!(writing_picked, option = chosen.name)))
        .clone();
    let style = app.records.as_ref().map(|records| records.corpus.title_style()).unwrap_or_default();
    let title = compose::title(&app.workspace.assets, style, &question, option)
        .unwrap_or_else(|_| chosen.name.clone());
    let form = Form::new(msg!(writing_draft_for, option = chosen.name), msg!(writing_draft))
        .about(about)
        .line(msg!(writing_because), "")
        .required()
        .prompt(msg!(writing_because_prompt))
        .line(msg!(writing_title), &title)
        .required()
        .line(msg!(writing_supersedes), "")
        .prompt(msg!(writing_supersedes_prompt));
    let others: Vec<usize> =
        (0..question.options.len().min(MOST_OPTIONS)).filter(|at| *at != option).collect();
    let form = others.iter().fold(with_shape(form), |form, at| {
        let letter = char::from(b'A' + *at as u8);
        let option = text::inert(&question.options[*at].name);
        form.line(msg!(writing_against, letter), "").prompt(msg!(writing_against_prompt, option))
    });
    let form = with_slug(app, form);
    app.open(form.on_submit(move |app, typed: [String; 6 + MOST_OPTIONS]| {
        let [because, title, replaces, mode, template, against @ ..] = typed;
        let supersedes = text::list(&replaces, &[text::COMMAS, &[' ']].concat());
        let question = question.clone();
        let shape = Shape { slug: against[others.len()].clone(), ..shape(&mode, &template, supersedes) };
        let pick = Pick {
            option,
            because,
            against: others.iter().copied().zip(against).collect(),
            title: Some(title),
        };
        app.submit(move |workspace: &Workspace| compose::draft(workspace, &question, &pick, &shape), written);
    }));
}

/// A last field for the file's name, in a folder whose names are in another language than its titles.
fn with_slug(app: &App, form: Form) -> Form {
    if app.records.as_ref().is_some_and(|records| records.corpus.slug_style().is_ascii()) {
        return form.line(msg!(writing_slug), "").prompt(msg!(writing_slug_prompt));
    }
    form
}

fn with_shape(form: Form) -> Form {
    let modes = [Mode::Light, Mode::Standard, Mode::Critical].map(|mode| (mode, mode.label()));
    let templates = [
        (Template::Folder, msg!(writing_template_folder)),
        (Template::Madr, Message::verbatim("MADR")),
        (Template::Nygard, Message::verbatim("Nygard")),
        (Template::Japanese, msg!(writing_template_japanese)),
    ];
    form.labelled_choice(msg!(writing_mode), modes, Some(Mode::default() as usize)).labelled_choice(
        msg!(writing_template),
        templates,
        Some(Template::default() as usize),
    )
}

fn shape(mode: &str, template: &str, supersedes: Vec<String>) -> Shape {
    Shape {
        mode: mode.parse().unwrap_or_default(),
        template: template.parse().unwrap_or_default(),
        supersedes,
        ..Shape::default()
    }
}

fn written(app: &mut App, path: String) {
    app.show_waiting(path.clone());
    editing::edit(app, path);
}
