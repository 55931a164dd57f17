//! Completion in bash, which has no place for a description and quotes nothing by itself.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap_complete::engine::{self, CompletionCandidate};
use clap_complete::env::{self, EnvCompleter};

use crate::text;

/// What clap's script splits the answer at.
const SEPARATOR: &str = "\u{b}";
/// The `COMP_TYPE` of a second Tab, at which bash lists the candidates and inserts nothing.
const LISTING: &str = "63";
/// The `COMP_TYPE` at which bash inserts one whole candidate after another.
const CYCLING: &str = "37";
/// One long path among numbers is not to push every title off the line.
const WIDEST_ALIGNED: usize = 20;

pub struct Bash;

impl EnvCompleter for Bash {
    fn name(&self) -> &'static str {
        env::Bash.name()
    }

    fn is(&self, name: &str) -> bool {
        env::Bash.is(name)
    }

    fn write_registration(
        &self,
        variable: &str,
        name: &str,
        binary: &str,
        completer: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        env::Bash.write_registration(variable, name, binary, completer, out)
    }

    fn write_complete(
        &self,
        command: &mut clap::Command,
        words: Vec<OsString>,
        folder: Option<&Path>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let index: usize = variable("_CLAP_COMPLETE_INDEX").parse().unwrap_or_default();
        let typed = words.get(index).map(|word| word.to_string_lossy().into_owned()).unwrap_or_default();
        let mut candidates = engine::complete(command, words, index, folder)?;
        // Options would bury the records, and come back as soon as a dash is typed.
        if !candidates.iter().all(is_option) {
            candidates.retain(|candidate| !is_option(candidate));
        }
        let replies = match variable("_CLAP_COMPLETE_COMP_TYPE").as_str() {
            LISTING if candidates.len() > 1 => described(&candidates),
            CYCLING => candidates.iter().map(escaped).collect(),
            _ => insertable(&candidates, &typed),
        };
        out.write_all(replies.join(SEPARATOR).as_bytes())
    }
}

fn is_option(candidate: &CompletionCandidate) -> bool {
    candidate.get_value().as_encoded_bytes().starts_with(b"-")
}

fn described(candidates: &[CompletionCandidate]) -> Vec<String> {
    let widths = candidates.iter().map(|candidate| escaped(candidate).chars().count());
    let widest = widths.filter(|width| *width <= WIDEST_ALIGNED).max().unwrap_or_default();
    let describe = |candidate: &CompletionCandidate| match candidate.get_help() {
        Some(help) => format!("{:widest$}  {help}", escaped(candidate)),
        None => escaped(candidate),
    };
    candidates.iter().map(describe).collect()
}

/// Bash replaces the typed word with what all the replies start with. Where several titles hold that
/// word, a blank reply keeps it on the line.
fn insertable(candidates: &[CompletionCandidate], typed: &str) -> Vec<String> {
    let mut replies: Vec<String> = candidates.iter().map(escaped).collect();
    if replies.len() > 1 && !replies.iter().all(|reply| reply.starts_with(typed)) {
        replies.push(" ".to_owned());
    }
    replies
}

fn escaped(candidate: &CompletionCandidate) -> String {
    let mut escaped = String::new();
    for c in text::inert(&candidate.get_value().to_string_lossy()).chars().filter(|c| !c.is_control()) {
        if c.is_ascii() && !c.is_ascii_alphanumeric() && !"-_./=~:,@+".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
