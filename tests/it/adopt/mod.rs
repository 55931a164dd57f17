//! Adopting gavel: `init`, the lint baseline, and the hooks and jobs that it writes.

mod agents;
mod baseline;
mod ci;
mod hooks;
mod init;

use crate::records::{OLD, nygard};
use crate::sandbox::{GAVEL, Sandbox};

/// Records of which the accepted one has a dead link and a placeholder.
fn old_folder() -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.write(OLD, nygard(1, "Use cron", "Accepted") + "\nSee [the notes](gone.md).\n\nTODO\n");
    sandbox.commit_all("Age the records");
    sandbox
}

/// Puts gavel on the sandbox's PATH, behind a script that notes each call in `~/calls`.
fn install(sandbox: &Sandbox) {
    let script = format!("echo \"$*\" >> \"$HOME/calls\"\nexec '{GAVEL}' \"$@\"");
    sandbox.script(sandbox.home.join("bin/gavel"), &script);
}

/// The calls since this was last asked.
fn calls(sandbox: &Sandbox) -> Vec<String> {
    let file = sandbox.home.join("calls");
    let calls = std::fs::read_to_string(&file).unwrap_or_default();
    sandbox.write(file, "");
    calls.lines().map(str::to_owned).collect()
}

fn forbid_sleep(sandbox: &Sandbox) {
    let rule = ["--forbid", "sleep", "--in", "jobs/**", "--reason", "Cron does the waiting"];
    sandbox.ok(&[&["enforce", "--yes", "1"], &rule[..]].concat());
}
