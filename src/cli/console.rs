//! Results to stdout and messages to stderr. Everything that the command line prints passes here,
//! so no text from a file or a model can act on the terminal.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use crate::error::{Context, Result};
use crate::message::msg;
use crate::present::Doc;
use crate::text;

/// How a command that ran to its end went.
#[derive(Clone, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// A check found something.
    Found,
    /// A signal ended the workbench.
    Signal(i32),
    /// gavel is to start again, with these arguments.
    Again(Vec<OsString>),
}

pub struct Console {
    pub json: bool,
    pub yes: bool,
}

impl Console {
    pub fn new(json: bool, yes: bool) -> Self {
        Self { json, yes }
    }

    /// Prints a command's result: `value` with `--json`, and otherwise its document.
    pub fn report(&self, value: &impl Serialize, doc: impl FnOnce() -> Doc) -> Result<Exit> {
        if self.json { self.show_json(value) } else { self.show_doc(&doc()) }
    }

    pub fn show_doc(&self, doc: &Doc) -> Result<Exit> {
        write_out(&super::draw::for_stdout(doc))
    }

    pub fn show_json(&self, value: &impl Serialize) -> Result<Exit> {
        write_out(&text::inert_json(&serde_json::to_string_pretty(value)?))
    }

    /// For a command that prints one value after another.
    pub fn show_json_line(&self, value: &impl Serialize) -> Result<Exit> {
        write_out(&text::inert_json(&serde_json::to_string(value)?))
    }

    pub fn show_text(&self, plain: &str) -> Result<Exit> {
        write_out(&text::inert(plain))
    }

    /// Prints text in which the marked ranges stand out, where stdout is a terminal.
    pub fn show_marked(&self, plain: &str, marks: &[std::ops::Range<usize>]) -> Result<Exit> {
        if !io::stdout().is_terminal() || !crate::present::wants_colour() {
            return self.show_text(plain);
        }
        let mut styled = String::new();
        let mut at = 0;
        for mark in marks {
            styled += &format!(
                "{}\x1b[1m{}\x1b[0m",
                text::inert(&plain[at..mark.start]),
                text::inert(&plain[mark.clone()])
            );
            at = mark.end;
        }
        write_out(&(styled + &text::inert(&plain[at..])))
    }

    /// Progress or advice. A terminal that has hung up is no reason to stop.
    pub fn note(&self, message: impl Display) {
        let _ = writeln!(io::stderr(), "{}", text::inert(&message.to_string()));
    }

    /// Names the command that usually comes next. A script has no use for that.
    pub fn suggest(&self, message: impl Display) {
        if self.takes_suggestions() {
            self.note(message);
        }
    }

    pub fn takes_suggestions(&self) -> bool {
        !self.json && io::stdout().is_terminal() && io::stderr().is_terminal()
    }

    pub fn note_doc(&self, doc: &Doc) {
        self.note(doc.plain().trim_end());
    }

    pub fn warn(&self, message: impl Display) {
        self.note(msg!(cli_warning, message = message.to_string()));
    }

    pub fn error(&self, message: impl Display) {
        self.note(msg!(cli_error, message = message.to_string()));
    }

    pub fn can_ask(&self) -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    /// Asks a question, or gives `None` where there is no terminal to ask at.
    pub fn ask(&self, question: impl Display) -> Option<String> {
        if !self.can_ask() {
            return None;
        }
        write!(io::stderr(), "{} ", text::inert(&question.to_string())).ok()?;
        io::stdin().lines().next()?.ok().map(|answer| answer.trim().to_owned())
    }

    /// True with `--yes`, or when the person at the terminal says so.
    pub fn confirm(&self, question: impl Display) -> bool {
        let question = msg!(cli_yes_or_no, question = question.to_string());
        self.yes || self.ask(question).is_some_and(|answer| is_yes(&answer))
    }
}

/// In any language. An input method that was left on sends "ｙ" for "y".
fn is_yes(answer: &str) -> bool {
    ["y", "yes", "はい"].map(text::fold).contains(&text::fold(answer))
}

fn write_out(text: &str) -> Result<Exit> {
    let ending = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    match write!(io::stdout().lock(), "{text}{ending}") {
        // Whoever was reading has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Exit::Done),
        other => other.map(|()| Exit::Done).context(|| msg!(cli_cannot_write)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_yes_confirms() {
        assert!(["y", "Yes", "ｙ", "はい"].into_iter().all(is_yes));
        assert!(!["", "n", "いいえ", "yesterday"].into_iter().any(is_yes));
    }
}
