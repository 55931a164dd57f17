//! Shell completions and the man page, made from the same definitions as `--help`.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::console::{Console, Exit};
use crate::error::{Context, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  source <(gavel completions bash)")]
    Completions { shell: Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  gavel man | man -l -")]
    Man,
}

impl Command {
    pub(super) fn run(self, mut gavel: clap::Command, console: &Console) -> Result<Exit> {
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => clap_complete::generate(shell, &mut gavel, "gavel", &mut text),
            Self::Man => man(&gavel, &mut text).context(|| "Cannot make the man page")?,
        }
        console.show_text(&String::from_utf8_lossy(&text))
    }
}

/// One page that holds every command, since `cargo install` has nowhere to put several.
fn man(gavel: &clap::Command, page: &mut impl Write) -> io::Result<()> {
    let man = Man::new(gavel.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for (name, help) in helps(gavel) {
        roff.control("SS", [name.as_str()]).control("nf", []).text([roman(help)]).control("fi", []);
    }
    roff.control("SH", ["EXIT STATUS"]);
    roff.text([roman("0: done. 1: refused, failed, or a check found something. 2: bad usage.")])
        .to_writer(page)
}

/// Each command's full name and its help, without the options that all of them share.
fn helps(gavel: &clap::Command) -> Vec<(String, String)> {
    fn gather(command: &clap::Command, above: &str, found: &mut Vec<(String, String)>) {
        for command in command.get_subcommands() {
            let name = format!("{above} {}", command.get_name());
            let alone = command.clone().bin_name(&name).disable_help_flag(true).disable_help_subcommand(true);
            let help = alone.term_width(100).render_help().to_string();
            found.push((name.clone(), help.lines().map(|line| format!("{}\n", line.trim_end())).collect()));
            gather(command, &name, found);
        }
    }
    let mut found = Vec::new();
    gather(gavel, "gavel", &mut found);
    found
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_help_has_examples_that_parse() {
        for (name, help) in helps(&Cli::command()) {
            let examples: Vec<_> =
                help.lines().skip_while(|line| !line.starts_with("Example")).skip(1).collect();
            assert!(examples.iter().any(|example| example.contains("gavel ")), "{name} has no example");
            for example in examples.iter().filter(|example| example.trim_start().starts_with("gavel ")) {
                let words = shell_words::split(example).unwrap_or_else(|_| panic!("{name}: {example}"));
                let command = words.iter().take_while(|word| !["|", ">", "<", "&&"].contains(&word.as_str()));
                assert!(Cli::try_parse_from(command).is_ok(), "{name}: {example}");
            }
        }
    }

    /// With `GAVEL_BLESS=1`, this writes the page instead.
    #[test]
    fn the_command_reference_is_current() {
        let mut page = String::from(
            "# Commands\n\nEvery command takes `-C DIR`, `--adr-dir DIR`, `--json`, `--model NAME` and `--yes`. Results go to stdout and\n\
             messages to stderr. Exit 0: done. 1: refused, failed, or a check found something. 2: bad usage.\n",
        );
        page.extend(
            helps(&Cli::command()).iter().map(|(name, help)| format!("\n## {name}\n\n```text\n{help}```\n")),
        );
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
        if std::env::var_os("GAVEL_BLESS").is_some() {
            std::fs::write(path, &page).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == page, "run the tests with GAVEL_BLESS=1");
    }
}
