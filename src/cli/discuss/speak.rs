//! `gavel discussions speak`.

use super::view::{conclude, show};
use crate::cli::console::{Console, Exit, table};
use crate::discussion::{self, Answers, Cue, Shape};
use crate::error::{Result, refuse};
use crate::runs::RunId;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Speak {
    run: RunId,
    #[arg(value_name = "FIELD=TEXT", value_parser = answer)]
    answers: Vec<(String, String)>,
    #[arg(long = "as", value_name = "ROLE")]
    role: Option<String>,
}

fn answer(typed: &str) -> Result<(String, String), &'static str> {
    let (field, text) = typed.split_once('=').ok_or("write it like claim=\"We should wait\"")?;
    Ok((field.trim().replace('-', "_"), text.to_owned()))
}

impl Speak {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let cue = discussion::cue(workspace, self.run, self.role.as_deref())?;
        let mut answers = Answers::new();
        for (field, text) in self.answers {
            answers.entry(field).or_default().extend([&text, "\n"]);
        }
        if answers.is_empty() {
            if console.json || !console.can_ask() {
                return console.show(&cue, || describe(&cue));
            }
            answers = interview(console, &cue)?;
        }
        let spoken = discussion::speak(workspace, self.run, &cue, &answers)?;
        if spoken.findings.is_some() {
            conclude(workspace, console, spoken)
        } else {
            show(workspace, console, self.run, true)
        }
    }
}

fn heading(cue: &Cue) -> String {
    let options: String =
        cue.options.iter().map(|option| format!("Option {}: {}\n", option.id, option.label)).collect();
    format!("You speak as {}. {}\n{options}", cue.seat.title, cue.seat.brief)
}

fn describe(cue: &Cue) -> String {
    let fields = cue.questions.iter().map(|question| {
        [
            format!("  {}=", question.field),
            question.label.into(),
            if question.required { "needed" } else { "" }.into(),
        ]
    });
    heading(cue) + &table(fields)
}

fn interview(console: &Console, cue: &Cue) -> Result<Answers> {
    console.note(heading(cue));
    let mut answers = Answers::new();
    for question in &cue.questions {
        let said = answers.entry(question.field.to_owned()).or_default();
        loop {
            let optional = if question.required && said.is_empty() { "" } else { " (Enter to go on)" };
            let Some(line) = console.ask(&format!("{}{optional}:", question.label)) else {
                refuse!("Nothing was said.")
            };
            said.extend((!line.is_empty()).then(|| line.clone() + "\n"));
            let wants_more =
                if line.is_empty() { optional.is_empty() } else { question.shape == Shape::List };
            if !wants_more {
                break;
            }
        }
    }
    Ok(answers)
}
