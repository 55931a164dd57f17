//! `gavel discussions speak`.

use super::view::{conclude, show};
use crate::cli::console::{Console, Exit};
use crate::discussion::{self, Answers, Cue, Shape};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::present;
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

fn answer(typed: &str) -> Result<(String, String), Message> {
    let (field, text) = typed.split_once('=').ok_or_else(|| msg!(speech_answer_form))?;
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
                return console.report(&cue, || present::discussion::fields(&cue));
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

fn interview(console: &Console, cue: &Cue) -> Result<Answers> {
    console.note_doc(&present::discussion::seat_to_take(cue));
    let mut answers = Answers::new();
    for question in &cue.questions {
        let said = answers.entry(question.field.to_owned()).or_default();
        loop {
            let is_needed = question.required && said.is_empty();
            let label = &question.label;
            let prompt = if is_needed { msg!(speech_ask, label) } else { msg!(speech_ask_optional, label) };
            let Some(line) = console.ask(prompt) else { refuse!(speech_nothing_said) };
            said.extend((!line.is_empty()).then(|| line.clone() + "\n"));
            let wants_more = if line.is_empty() { is_needed } else { question.shape == Shape::List };
            if !wants_more {
                break;
            }
        }
    }
    Ok(answers)
}
