//! Child processes, and whether this user trusts a repository's commands.

mod agent;
mod agent_arguments;
mod job;
mod mounts;
mod own;
mod recipes;
mod sandbox;
mod scripts;
mod shell;
mod toolchains;
mod trust;
mod unattended;
mod variables;

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

pub use agent::{agent_environment, with_agent_files};
pub use agent_arguments::{agent_input, answering_arguments, editing_arguments};
pub use job::{Ending, Job, Program, Ran, Runner, end_jobs_of};
pub use mounts::Mounts;
pub use own::{OwnProgram, arguments_with_audio, find_program, private_folder};
pub use scripts::{Script, Usage, scripts_of};
pub use toolchains::{toolchain_mounts, with_packages};
pub use trust::{AllowedVariables, Trust};
pub use unattended::{Unattended, run_unattended};
pub use variables::{Variables, blank_values};

/// Runs a command to its end with `input` on its standard input, which it need not read.
pub fn feed(command: &mut Command, input: &[u8]) -> io::Result<Output> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stdin = child.stdin.take();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output()
    })
}

/// What a failed command had to say for itself.
pub fn last_words(output: &Output) -> String {
    let said = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let lines: Vec<&str> =
        said.iter().flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty()).collect();
    if lines.is_empty() {
        output.status.to_string()
    } else {
        lines[lines.len().saturating_sub(30)..].join("\n")
    }
}
