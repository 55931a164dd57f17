//! The words that other tools have for what gavel does. They are no aliases: each gets a tip.

/// Each command line, after the words that someone may have tried for it.
const SYNONYMS: [(&[&str], &str); 19] = [
    (&["ls"], "gavel list"),
    (&["view", "cat", "read", "get"], "gavel show REF"),
    (&["find", "grep", "query"], "gavel search WORDS"),
    (&["add", "create", "write"], "gavel new TITLE"),
    (&["question", "todo", "capture"], "gavel node add TITLE"),
    (&["supersede", "replace"], "gavel new --supersedes REF TITLE"),
    (&["amend"], "gavel new --amends REF TITLE"),
    (&["approve", "decide"], "gavel accept REF --basis TEXT"),
    (&["rm", "remove", "delete"], "gavel reject REF --basis TEXT"),
    (&["undo"], "gavel reopen REF --reason TEXT"),
    (&["seal", "setup"], "gavel init"),
    (&["status"], "gavel health"),
    (&["log", "history"], "gavel audit"),
    (&["site", "serve", "preview", "build"], "gavel export site --serve"),
    (&["toc", "generate"], "gavel export toc"),
    (&["transcribe"], "gavel meeting import FILE"),
    (&["config", "settings"], "gavel doctor"),
    (&["open", "tui", "ui", "workbench"], "gavel"),
    (&["version"], "gavel --version"),
];

/// What to type in place of a command that gavel does not have.
pub fn line_for(typed: &str) -> Option<&'static str> {
    SYNONYMS.into_iter().find(|(words, _)| words.contains(&typed)).map(|(_, line)| line)
}

#[cfg(test)]
mod tests {
    use clap::error::ErrorKind;
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn no_synonym_is_a_command_and_every_line_parses() {
        let gavel = Cli::command();
        for (words, line) in SYNONYMS {
            assert!(words.iter().all(|word| gavel.find_subcommand(word).is_none()), "{words:?}");
            let failure = Cli::try_parse_from(line.split(' ')).err().map(|error| error.kind());
            assert!(matches!(failure, None | Some(ErrorKind::DisplayVersion)), "{line}");
        }
    }
}
