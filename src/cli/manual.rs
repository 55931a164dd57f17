//! Shell completions and the man page, made from the same definitions as `--help`.

use clap_complete::Shell;
use roff::{Roff, roman};

use super::completion;
use super::console::{Console, Exit};
use super::help::{self, Help, WIDEST};
use crate::error::{Context, Result};
use crate::message::msg;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Completions { shell: Shell },
    Man,
}

impl Command {
    pub(super) fn run(self, gavel: clap::Command, console: &Console) -> Result<Exit> {
        match self {
            Self::Completions { shell } => {
                console.show_text(&completion::script(shell).context(|| msg!(cli_cannot_write_script))?)
            }
            Self::Man => console.show_text(&man(gavel)),
        }
    }
}

/// One page that holds every command, since `cargo install` has nowhere to put several.
fn man(mut gavel: clap::Command) -> String {
    let commands = help::commands(&gavel);
    gavel.build();
    let overview = Help::of(&gavel);

    let mut roff = Roff::new();
    roff.control("TH", ["gavel", "1", "\\&", concat!("gavel ", env!("CARGO_PKG_VERSION"))]);
    roff.control("SH", [msg!(cli_man_name).to_string().as_str()]);
    roff.text([roman(format!("gavel - {}", overview.about()))]);
    roff.control("SH", [msg!(cli_man_description).to_string().as_str()]);
    add_page(&mut roff, &overview);
    roff.control("SH", [msg!(cli_man_commands).to_string().as_str()]);
    for command in &commands {
        roff.control("SS", [command.name()]);
        add_page(&mut roff, command);
    }
    roff.control("SH", [msg!(cli_man_exit_status).to_string().as_str()]);
    roff.text([roman(msg!(cli_exit_codes).to_string())]).render()
}

fn add_page(roff: &mut Roff, help: &Help) {
    roff.control("nf", []).text([roman(help.page(WIDEST, false))]).control("fi", []);
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    /// With `GAVEL_BLESS=1`, this writes the page instead.
    #[test]
    fn the_command_reference_is_current() {
        let mut page = String::from(
            "# Commands\n\nEvery command takes `-C DIR`, `--adr-dir DIR`, `--json`, `--model NAME` and `--yes`. Results go to stdout and\n\
             messages to stderr. Exit 0: done. 1: refused, failed, or a check found something. 2: bad usage.\n",
        );
        for help in help::commands(&Cli::command()) {
            page += &format!("\n## {}\n\n```text\n{}```\n", help.name(), help.page(WIDEST, false));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
        if std::env::var_os("GAVEL_BLESS").is_some() {
            std::fs::write(path, &page).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == page, "run the tests with GAVEL_BLESS=1");
    }
}
