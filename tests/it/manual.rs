//! What the manual tells a newcomer to type.

use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::sandbox::{GAVEL, Sandbox, assert_has, exits, printed};

#[test]
fn the_tutorial_runs_as_written() {
    let sandbox = Sandbox::without_git();
    sandbox.configure_unsandboxed("");
    symlink(GAVEL, sandbox.write(sandbox.home.join("bin/empty"), "").with_file_name("gavel")).unwrap();
    let blocks = include_str!("../../docs/tutorial.md").split("```sh\n").skip(1);
    let script: String = blocks.map(|block| block.split("```").next().unwrap()).collect();
    let said = printed(&exits(&mut sandbox.command("sh", &["-ec", &script]), 0));
    for result in [
        "Accepted ADR-0021",
        "has its sealed text again",
        "Selected: total/arithmetic",
        "mentions shop/total.sh",
    ] {
        assert_has(&said, result);
    }
}

#[test]
fn completions_and_the_man_page_know_every_command_and_a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::without_git();
    for args in [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]] {
        let text = sandbox.ok(args);
        assert!(
            ["countersign", "speak", "kpi"].iter().all(|name| text.contains(name)) && !text.contains('\x1b'),
            "{args:?}"
        );
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(exits(sandbox.gavel(args).stdout(Stdio::from(writer)), 0).stderr, b"");
    }
    assert!(!sandbox.ok(&["--help"]).contains('\x1b'));
}
