//! The words that other tools have for what gavel does. They are no aliases: each gets a tip.

/// Each command line, after the words that someone may have tried for it.
fn synonyms() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../data/synonyms.txt").lines().filter_map(|entry| entry.split_once(": "))
}

/// What to type in place of a command that gavel does not have.
pub fn line_for(typed: &str) -> Option<&'static str> {
    synonyms().find(|(words, _)| words.split(' ').any(|word| word == typed)).map(|(_, line)| line)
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
        for (words, line) in synonyms() {
            assert!(words.split(' ').all(|word| gavel.find_subcommand(word).is_none()), "{words:?}");
            let failure = Cli::try_parse_from(line.split(' ')).err().map(|error| error.kind());
            assert!(matches!(failure, None | Some(ErrorKind::DisplayVersion)), "{line}");
        }
    }
}
