use std::os::unix::fs::symlink;

use serde_json::Value;

use super::{RATE, as_if_outside, hears, transcriber_at, wav};
use crate::models::server::{Reply, Request, Server};
use crate::records::nygard;
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

const DECISION: &str = "We decided to use Postgres for the job queue.";

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-use-mail.md", nygard(1, "Use mail", "Accepted"));
    sandbox
}

fn samples_sent(request: &Request) -> usize {
    let start = request.bytes.windows(4).position(|bytes| bytes == b"RIFF").unwrap();
    hound::WavReader::new(&request.bytes[start..]).unwrap().len() as usize
}

#[test]
fn a_long_recording_is_cut_in_a_pause_and_resumes_without_sending_a_part_again() {
    let server = Server::replying([hears("Good morning."), Reply::error(401, "Expired"), hears(DECISION)]);
    let sandbox = project();
    sandbox.configure(&transcriber_at(&server.url));
    sandbox.write("standup.wav", wav(&[(1100, 4000), (10, 100), (100, 4000)]));
    let said = sandbox.fails(&["meeting", "import", "standup.wav"]);
    assert_has(&said, "██░░ 91%");
    assert_has(&said, "Expired");

    let imported = sandbox.json(&["meeting", "import", "standup.wav", "--yes"]);
    let item = &imported["items"][0];
    assert_eq!([&item["kind"], &item["quote"], &item["at"]], ["decision", DECISION, "00:01:52"]);
    assert_eq!(item["speaker"], Value::Null);
    let sent: Vec<usize> = server.requests().iter().map(samples_sent).collect();
    assert_eq!(sent, [sent[0], 121 * RATE - sent[0], 121 * RATE - sent[0]]);
    assert_eq!(sent[0] / RATE, 110);
    assert_has(&sandbox.ok(&["list"]), "Postgres");
}

#[test]
fn a_server_with_a_small_limit_gets_shorter_parts() {
    let server = Server::start(|request| match samples_sent(request) > 15 * RATE {
        true => Reply::error(413, "Request Entity Too Large"),
        false => hears(DECISION),
    });
    let sandbox = project();
    sandbox.configure(&transcriber_at(&server.url));
    sandbox.write("standup.wav", wav(&[(100, 4000), (10, 0), (100, 5000)]));
    sandbox.ok(&["meeting", "import", "standup.wav"]);
    let seconds: Vec<usize> = server.requests().iter().map(|request| samples_sent(request) / RATE).collect();
    assert_eq!(seconds, [21, 10, 10]);
}

#[test]
fn no_recording_leaves_the_machine_until_the_person_agrees() {
    let server = Server::replying([hears(DECISION)]);
    let mut sandbox = project();
    let transcriber = as_if_outside(&mut sandbox, &server);
    sandbox.configure(&transcriber);
    for (name, level) in [("one.wav", 1000), ("two.wav", 2000), ("three.wav", 3000)] {
        sandbox.write(name, wav(&[(10, level)]));
    }
    assert_has(&sandbox.fails(&["meeting", "import", "one.wav"]), "one.wav was not sent");
    let asked = || Terminal::with(&sandbox, &["meeting", "import", "one.wav"], &[], (400, 24));
    assert_eq!(asked().sees("Send one.wav (1 min)").press("n\r").exit_code(), 1);
    assert!(server.requests().is_empty());

    asked().sees("Send one.wav (1 min)").press("y\r").sees("100%");
    // What was transcribed before needs no question, since nothing is sent.
    sandbox.ok(&["meeting", "import", "one.wav"]);
    sandbox.ok(&["meeting", "import", "two.wav", "--yes"]);
    sandbox.configure(&format!("{transcriber}voice: {{send_to: [ears]}}\n"));
    sandbox.ok(&["meeting", "import", "three.wav"]);
    assert_eq!(server.requests().len(), 3);
}

#[test]
fn video_goes_through_ffmpeg_and_each_lack_has_its_remedy() {
    let mut sandbox = project();
    let bin = sandbox.script(sandbox.home.join("bin/ears"), &format!("echo '{DECISION}'")).with_file_name("");
    for program in ["git", "sh"] {
        let found = sandbox.command("sh", &["-c", "command -v $0", program]).output().unwrap().stdout;
        symlink(String::from_utf8(found).unwrap().trim(), bin.join(program)).unwrap();
    }
    sandbox.variables.push(("PATH", bin.display().to_string()));
    sandbox.write("-call.mp4", "not a video");
    let import = ["meeting", "import", "--", "-call.mp4"];
    assert_has(&sandbox.fails(&import), "Speech needs a transcriber");

    sandbox.ok(&["models", "add", "ears", "--", "ears", "{audio}"]);
    sandbox.ok(&["models", "use", "ears", "--role", "transcriber"]);
    assert_has(&sandbox.fails(&import), "Install ffmpeg");
    sandbox.script(bin.join("ffmpeg"), "echo 'moov atom not found' >&2; exit 1");
    assert_has(&sandbox.fails(&import), "moov atom not found");
    sandbox.script(bin.join("ffmpeg"), r#"test -f "$7" && printf '%8000s' ''"#);
    assert_eq!(sandbox.json(&import)["items"][0]["quote"], DECISION);

    sandbox.write("muted.wav", wav(&[(20, 0)]));
    assert_has(&sandbox.fails(&["meeting", "import", "muted.wav"]), "No speech was heard");
}
