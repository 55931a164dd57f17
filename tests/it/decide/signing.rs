//! Signing with git's own settings.

use super::ACCEPT;
use crate::sandbox::{Background, Sandbox, assert_has, eventually, exits};
use crate::terminal::{ENTER, Terminal};

/// A project that requires signatures, and the public half of `~/key`, which it allows.
fn project(passphrase: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::with_records();
    let path = sandbox.home.join("key").display().to_string();
    exits(&mut sandbox.command("ssh-keygen", &["-q", "-t", "ed25519", "-N", passphrase, "-f", &path]), 0);
    let public = sandbox.read(format!("{path}.pub")).trim().to_owned();
    sandbox.write(".gavel/signers", format!("sample@example.com {public}\n"));
    sandbox.settle("decide: {allowed_signers: .gavel/signers}");
    sandbox.git(&["config", "gpg.format", "ssh"]);
    (sandbox, public)
}

#[test]
fn a_key_in_an_agent_is_named_in_any_of_gits_ways() {
    let (sandbox, public) = project("");
    let socket = sandbox.home.join("agent");
    let _agent = Background::start(sandbox.command("ssh-agent", &["-D", "-a"]).arg(&socket));
    let mut add = sandbox.command("ssh-add", &[]);
    add.arg(sandbox.home.join("key")).env("SSH_AUTH_SOCK", &socket);
    assert!(eventually(|| add.output().unwrap().status.success()));
    for (setting, value) in [
        ("user.signingkey", format!("key::{public}")),
        ("user.signingkey", public),
        ("gpg.ssh.defaultKeyCommand", "ssh-add -L".to_owned()),
    ] {
        sandbox.git(&["config", setting, &value]);
        sandbox.fails(ACCEPT);
        exits(sandbox.gavel(ACCEPT).env("SSH_AUTH_SOCK", &socket), 0);
        sandbox.ok(&["verify", "--base", "HEAD~"]);
        sandbox.git(&["config", "--unset", setting]);
        sandbox.git(&["reset", "--quiet", "--hard", "HEAD~"]);
    }
}

#[test]
fn the_program_that_git_signs_with_is_used() {
    let (sandbox, _) = project("");
    sandbox.script(sandbox.home.join("signer"), "echo \"$@\" >> ~/calls; exec ssh-keygen \"$@\"");
    sandbox.git(&["config", "gpg.ssh.program", "~/signer"]);
    sandbox.git(&["config", "user.signingkey", "~/key"]);
    sandbox.ok(ACCEPT);
    assert_has(&sandbox.read(sandbox.home.join("calls")), "-Y sign -n gavel-receipt");
    sandbox.ok(&["verify"]);
}

#[test]
fn a_passphrase_is_asked_for_at_the_terminal_even_with_a_display() {
    let (sandbox, _) = project("sesame");
    sandbox.git(&["config", "user.signingkey", "~/key"]);
    sandbox.git(&["config", "commit.gpgsign", "true"]);
    let display = [("DISPLAY", "none"), ("SSH_ASKPASS", "false")];
    let mut terminal = Terminal::with(&sandbox, ACCEPT, &display, (120, 36));
    // Once for the receipt, and once for the commit.
    for count in 1..=2 {
        assert!(eventually(|| terminal.screen().matches("Enter passphrase").count() == count));
        terminal.press("sesame").press(ENTER);
    }
    terminal.sees("Committed on main");
    assert_has(&sandbox.git(&["cat-file", "commit", "HEAD"]), "SSH SIGNATURE");
    sandbox.ok(&["verify"]);
}
