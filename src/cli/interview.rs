//! `gavel interview`.

use std::path::PathBuf;

use strum::VariantNames;

use super::console::{Console, Exit};
use super::parsers::one_of;
use super::progress::attended;
use crate::corpus::Corpus;
use crate::error::Result;
use crate::interview::{self, Session, Topic, Turn};
use crate::message::{Command, Message, msg};
use crate::store::Subject;
use crate::workspace::Workspace;
use crate::{app, present, voice};

#[derive(clap::Args)]
pub struct Interview {
    #[arg(value_name = "NODE_OR_REF")]
    subject: String,
    #[arg(long, value_name = "TOPIC=TEXT", value_parser = topic_and_text)]
    answer: Vec<(Topic, String)>,
    #[arg(long, value_name = "TOPIC", ignore_case = true, value_parser = one_of::<Topic>())]
    skip: Vec<Topic>,
    #[arg(long, value_name = "PATH_OR_REF")]
    context: Vec<PathBuf>,
}

fn topic_and_text(typed: &str) -> Result<(Topic, String), Message> {
    let wrong = || msg!(interview_answer_form, topics = Message::list(Topic::VARIANTS.iter().copied()));
    let (topic, text) =
        typed.split_once('=').filter(|(_, text)| !text.trim().is_empty()).ok_or_else(wrong)?;
    Ok((topic.trim().parse().map_err(|_| wrong())?, text.to_owned()))
}

impl Interview {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let subject = app::sources::subject(workspace, &self.subject)?;
        let mut session = Session { subject, passed: self.skip.clone(), context: self.context };
        let mut skipped = self.skip;
        for (topic, answer) in &self.answer {
            if !save(workspace, console, &session.subject, *topic, answer)? {
                skipped.push(*topic);
            }
            session.passed.push(*topic);
        }
        let turn = next(workspace, console, &session)?;
        if turn.run.is_none() {
            turn.warnings.iter().for_each(|warning| console.warn(warning));
        }
        if self.answer.is_empty() {
            conduct(workspace, console, turn, &skipped)
        } else {
            report(workspace, console, &turn, &skipped)
        }
    }
}

fn next(workspace: &Workspace, console: &Console, session: &Session) -> Result<Turn> {
    attended(console, |watch| interview::next(workspace, session, watch))
}

fn save(
    workspace: &Workspace,
    console: &Console,
    subject: &Subject,
    topic: Topic,
    answer: &str,
) -> Result<bool> {
    let is_saved = interview::save(workspace, subject, topic, answer)?;
    if is_saved {
        console.note(msg!(interview_saved, topic = topic.label(), subject = subject.to_string()));
    } else {
        console.note(msg!(interview_left_open, topic = topic.label()));
    }
    Ok(is_saved)
}

/// Asks the questions from this one on. Where nobody can be asked, it only reports this one.
pub fn conduct(workspace: &Workspace, console: &Console, mut turn: Turn, skipped: &[Topic]) -> Result<Exit> {
    if console.json || !console.can_ask() || turn.question.is_none() {
        return report(workspace, console, &turn, skipped);
    }
    console.note(Message::lines([present::interview::opening(&turn), msg!(interview_how_to_reply)]));
    loop {
        console.note("");
        console.note_doc(&present::interview::turn(&turn));
        let Some(question) = &turn.question else { return Ok(Exit::Done) };
        if let Err(error) = voice::speak(workspace, &question.text.to_string()) {
            console.warn(error);
        }
        let answer = console.ask(">");
        voice::hush();
        let Some(answer) = answer else {
            console.note("");
            console.note(msg!(interview_stopped));
            return Ok(Exit::Done);
        };
        if !answer.is_empty() {
            save(workspace, console, &turn.subject, question.topic, &answer)?;
        }
        turn = next(workspace, console, &turn.session)?;
    }
}

/// Nothing remembers a skip, so the command that it suggests repeats them.
fn report(workspace: &Workspace, console: &Console, turn: &Turn, skipped: &[Topic]) -> Result<Exit> {
    let exit = console.report(turn, || present::interview::report(turn))?;
    if let Some(question) = &turn.question {
        let subject = match &turn.subject {
            Subject::Record(path) => {
                let corpus = Corpus::load(workspace)?;
                corpus.reference(corpus.at(path)?)
            }
            node => node.to_string(),
        };
        let skips = skipped.iter().map(|topic| format!("--skip {topic}"));
        let answer = format!("--answer {}=TEXT", question.topic);
        let arguments = Vec::from_iter([subject].into_iter().chain(skips).chain([answer]));
        let command = Command::Interview.with(arguments.join(" "));
        console.note(msg!(interview_how_to_answer, command));
    }
    Ok(exit)
}
