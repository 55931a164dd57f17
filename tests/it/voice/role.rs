use serde_json::json;

use super::{answer, field, hears, transcriber_at};
use crate::models::server::{Reply, Server};
use crate::sandbox::{Sandbox, assert_has};

#[test]
fn a_server_is_tested_with_speech_and_its_key_and_asked_for_no_times_if_it_has_none() {
    let server = Server::start(|request| match field(request, "response_format").unwrap().as_str() {
        "verbose_json" => {
            Reply::error(400, "response_format 'verbose_json' is not compatible with this model")
        }
        _ if request.number == 1 => Reply::error(503, "Busy"),
        _ => answer(json!({ "text": "This is a test." })),
    });
    let mut sandbox = Sandbox::new();
    sandbox.variables.push(("SPEECH_KEY", "sample-key".into()));
    sandbox.configure("voice: {language: ja}\n");
    let model = ["--kind", "openai", "--url", &server.url, "--id", "test-1", "--key-env", "SPEECH_KEY"];
    sandbox.ok(&[&["models", "add", "ears"], &model[..]].concat());
    let listed = sandbox.json(&["models", "use", "ears", "--role", "transcriber"]);
    assert_has(listed[1]["disclosure"].as_str().unwrap(), "Sends the sound of the recordings");
    assert!(server.requests().is_empty());

    assert_eq!(sandbox.json(&["models", "test", "ears"])["heard"], "This is a test.");
    let last = &server.requests()[2];
    assert_eq!(last.path, "/v1/audio/transcriptions");
    assert_eq!(last.headers["authorization"], "Bearer sample-key");
    assert_eq!([field(last, "model").unwrap(), field(last, "language").unwrap()], ["test-1", "ja"]);
}

#[test]
fn a_program_that_takes_audio_is_the_transcriber_and_nothing_else() {
    let sandbox = Sandbox::new();
    let whisper = |body: &str| sandbox.script(sandbox.home.join("bin/whisper-cli"), body);
    whisper(r#"echo "[00:00:00.000 --> 00:00:01.000]  $(head -c 4 "$7") ${2#"$HOME"}""#);
    sandbox.ok(&["models", "add", "whisper-cpp"]);
    assert_has(&sandbox.fails(&["models", "use", "whisper-cpp"]), "whisper-cpp --role transcriber");
    assert_eq!(
        sandbox.json(&["models", "test", "whisper-cpp"])["heard"],
        "RIFF /.local/share/whisper/ggml-base.bin"
    );

    whisper("echo 'failed to open the model' >&2; exit 3");
    assert_has(&sandbox.fails(&["models", "test", "whisper-cpp"]), "failed to open the model");
    // whisper.cpp exits with 0 after a flag that it does not know.
    whisper("echo usage >&2");
    assert_has(&sandbox.fails(&["models", "test", "whisper-cpp"]), "heard nothing");

    sandbox.ok(&["models", "add", "chat", "--default", "--", "cat"]);
    assert_has(&sandbox.fails(&["models", "use", "chat", "--role", "transcriber"]), "{audio}");
    assert!(!sandbox.json(&["models"]).to_string().contains("\"transcriber\""), "the default has the role");
}

#[test]
fn the_doctor_checks_what_the_user_set_and_a_repository_sets_none_of_it() {
    let server = Server::replying([hears("Hello.")]);
    let sandbox = Sandbox::new();
    sandbox.write(".gavel/config.yaml", "voice: {speak: [cat]}\n");
    assert!(!sandbox.json(&["doctor"]).to_string().contains(r#""area":"voice""#));

    let voice = "voice: {record: [cat, \"{audio}\"], speak: [no-such-speaker]}\n";
    sandbox.configure(&(transcriber_at(&server.url) + voice));
    let report = sandbox.fails(&["doctor"]);
    for finding in
        ["\"ears\" is the transcriber", "Dictation records with", "voice.speak names \"no-such-speaker\""]
    {
        assert_has(&report, finding);
    }
    assert!(server.requests().is_empty());
}
