use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use nix::sys::signal::Signal;

use super::{as_if_outside, hears, recorder, transcriber_at};
use crate::models::server::{Reply, Server};
use crate::records::nygard;
use crate::sandbox::{Sandbox, assert_has, eventually, printed};
use crate::terminal::{CTRL_S, ENTER, TAB, Terminal};

const DICTATE: &str = "\x14";
const CANCEL: &str = "\x03";
const RECORD: &str = "docs/adr/0001-use-mail.md";

fn opened(sandbox: &Sandbox, transcriber: &str) -> Terminal {
    sandbox.configure(&format!("{transcriber}{}", recorder(sandbox)));
    sandbox.write(RECORD, nygard(1, "Use mail", "Proposed"));
    let mut terminal = Terminal::open(sandbox, &[]);
    terminal.sees("Use mail");
    terminal
}

struct Microphone {
    process: String,
    folder: PathBuf,
}

impl Microphone {
    #[track_caller]
    fn comes_on(sandbox: &Sandbox, terminal: &mut Terminal) -> Self {
        terminal.sees("Listening");
        let note = sandbox.home.join("listening");
        assert!(eventually(|| note.exists()));
        let text = sandbox.read(&note);
        fs::remove_file(note).unwrap();
        let (process, file) = text.trim().split_once(' ').unwrap();
        Self { process: process.to_owned(), folder: PathBuf::from(file).parent().unwrap().to_owned() }
    }

    #[track_caller]
    fn goes_off_and_leaves_nothing(&self, sandbox: &Sandbox) {
        // An orphan stays a zombie where nothing reaps it.
        let state = || match fs::read_to_string(format!("/proc/{}/stat", self.process)) {
            Ok(line) => line.split(' ').nth(2).unwrap_or_default().to_owned(),
            Err(_) => printed(
                &sandbox.command("sh", &["-c", "kill -0 $0 2>&- && echo R", &self.process]).output().unwrap(),
            ),
        };
        assert!(eventually(|| ["", "Z"].contains(&state().as_str())), "the recorder still runs");
        assert!(eventually(|| !self.folder.exists()), "the recording is still there");
    }
}

fn dictate(sandbox: &Sandbox, terminal: &mut Terminal) {
    let microphone = Microphone::comes_on(sandbox, terminal.press(DICTATE));
    terminal.press(DICTATE);
    microphone.goes_off_and_leaves_nothing(sandbox);
}

#[test]
fn words_go_to_the_field_where_dictation_began_while_typing_goes_on() {
    let may_answer = Arc::new(AtomicBool::new(false));
    let gate = may_answer.clone();
    let server = Server::start(move |_| {
        eventually(|| gate.load(SeqCst));
        hears("which queue?")
    });
    let sandbox = Sandbox::new();
    let mut terminal = opened(&sandbox, &transcriber_at(&server.url));
    terminal.press("nJobs:").sees("ctrl-t dictate");
    dictate(&sandbox, &mut terminal);
    // Enter would have sent the form without the words.
    terminal.sees("Transcribing").press(ENTER).press(TAB).press("typed meanwhile").sees("typed meanwhile");
    may_answer.store(true, SeqCst);
    terminal.sees("Jobs: which queue?").press(CTRL_S).sees("Added n1");
    let node = sandbox.json(&["node", "show", "n1"]).to_string();
    assert_has(&node, r#""Jobs: which queue?""#);
    assert_has(&node, r#""typed meanwhile""#);
}

#[test]
fn the_editor_a_search_and_a_menu_take_dictation_and_a_failure_loses_no_sound() {
    let replies =
        [Reply::error(401, "No key"), hears("Letters are slow."), hears("Zebra."), hears("Doctor.")];
    let server = Server::replying(replies);
    let sandbox = Sandbox::new();
    let mut terminal = opened(&sandbox, &transcriber_at(&server.url));
    terminal.press("e").sees("Editing");
    dictate(&sandbox, &mut terminal);
    terminal.sees("tries again").press(DICTATE).sees("Letters are slow.").press(CTRL_S).loses("Editing");
    assert!(eventually(|| sandbox.read(RECORD).contains("Letters are slow.")));

    terminal.press("5/").sees("ctrl-t dictate");
    dictate(&sandbox, &mut terminal);
    terminal.sees("/ Zebra ").press(CANCEL).loses("ctrl-t dictate").press(":").sees("ctrl-t dictate");
    dictate(&sandbox, &mut terminal);
    terminal.sees("› Doctor ");
}

#[test]
fn the_microphone_goes_off_when_cancelled_and_when_gavel_is_killed() {
    let server = Server::replying([hears("Never asked.")]);
    let sandbox = Sandbox::new();
    let mut terminal = opened(&sandbox, &transcriber_at(&server.url));
    let microphone = Microphone::comes_on(&sandbox, terminal.press("nHalf a thought").press(DICTATE));
    terminal.press(CANCEL).sees("was discarded").sees("Half a thought");
    microphone.goes_off_and_leaves_nothing(&sandbox);

    let microphone = Microphone::comes_on(&sandbox, terminal.press(DICTATE));
    terminal.signal(Signal::SIGKILL);
    microphone.goes_off_and_leaves_nothing(&sandbox);
    assert!(server.requests().is_empty());
}

#[test]
fn nothing_is_recorded_for_an_outside_server_until_the_person_agrees() {
    let server = Server::replying([hears("One."), hears("Two.")]);
    let mut sandbox = Sandbox::new();
    let transcriber = as_if_outside(&mut sandbox, &server);
    let mut terminal = opened(&sandbox, &transcriber);
    terminal.press("n").press(DICTATE).sees("Sending audio").press(ENTER).loses("Sending audio");
    assert!(!sandbox.home.join("listening").exists());

    Microphone::comes_on(&sandbox, terminal.press(DICTATE).sees("Sending audio").press("j\r"));
    terminal.press(ENTER).sees("One.");
    dictate(&sandbox, &mut terminal);
    terminal.sees("One. Two.");
}

#[test]
fn a_recorder_that_fails_is_quoted() {
    let server = Server::replying([hears("Never asked.")]);
    let sandbox = Sandbox::new();
    let mut terminal = opened(&sandbox, &transcriber_at(&server.url));
    sandbox.script(sandbox.home.join("bin/microphone"), "echo 'no sound card' >&2; exit 1");
    terminal.press("n").press(DICTATE).sees("Nothing was recorded. no sound card");
}
