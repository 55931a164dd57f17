//! Shell completion. The script that a shell loads runs gavel at each Tab, so that it can offer the
//! workspace's records and nodes.

mod bash;
mod subjects;

use std::ffi::OsString;
use std::io;

use clap::{Arg, Command, FromArgMatches};
use clap_complete::engine::ArgValueCompleter;
use clap_complete::env::{self, EnvCompleter, Shells};
use clap_complete::{CompleteEnv, Shell};

use self::subjects::Subjects;
use super::{Globals, help};
use crate::workspace::Launch;

/// The script sets this to the shell's name when it runs gavel.
const VARIABLE: &str = "GAVEL_COMPLETE";

/// When zsh loads the script from `$fpath`, it expects that first call to complete too.
const ZSH_FIRST_CALL: &str = "if [[ $funcstack[1] == _gavel ]]; then _clap_dynamic_completer_gavel; fi\n";

pub fn script(shell: Shell) -> io::Result<String> {
    let completer: &dyn EnvCompleter = match shell {
        Shell::Elvish => &env::Elvish,
        Shell::Fish => &env::Fish,
        Shell::PowerShell => &env::Powershell,
        Shell::Zsh => &env::Zsh,
        _ => &bash::Bash,
    };
    let mut script = Vec::new();
    completer.write_registration(VARIABLE, "gavel", "gavel", "gavel", &mut script)?;
    if shell == Shell::Zsh {
        script.extend(ZSH_FIRST_CALL.as_bytes());
    }
    Ok(String::from_utf8_lossy(&script).into_owned())
}

/// If a shell's script started gavel, this prints the completions and exits.
pub fn answer_shell(gavel: fn() -> Command) {
    let shells = Shells(&[&bash::Bash, &env::Elvish, &env::Fish, &env::Powershell, &env::Zsh]);
    let with_completers = || add_completers(help::with_descriptions(gavel()), &launch_on_line(gavel()));
    CompleteEnv::with_factory(with_completers).var(VARIABLE).shells(shells).complete();
}

/// The workspace that the unfinished line names with `-C` or `--adr-dir`, or else the present one.
fn launch_on_line(gavel: Command) -> Launch {
    let line: Vec<OsString> = std::env::args_os().skip_while(|word| word != "--").skip(1).collect();
    let matches = gavel.ignore_errors(true).try_get_matches_from(line).unwrap_or_default();
    Globals::from_arg_matches(&matches).unwrap_or_default().launch()
}

fn add_completers(command: Command, launch: &Launch) -> Command {
    let name = command.get_bin_name().unwrap_or_default().to_owned();
    let add_completer = |argument: Arg| {
        let Some(subjects) = Subjects::taken_by(&name, &argument) else { return argument };
        let launch = launch.clone();
        argument.add(ArgValueCompleter::new(move |typed: &std::ffi::OsStr| subjects.complete(&launch, typed)))
    };
    command.mut_args(add_completer).mut_subcommands(|command| add_completers(command, launch))
}
