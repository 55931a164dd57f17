//! Images as sources.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::project_with;
use crate::compose::asks_for;
use crate::models::server::{KINDS, Reply, Request, Server};
use crate::sandbox::{Sandbox, assert_has};

const START: &[u8] = b"\xFF\xD8";
const LOCATION: &[u8] = b"\xFF\xE1\x00\x12Exif\0\0GPS 35.68N";
const PICTURE: &[u8] = b"\xFF\xDA\x00\x02the picture itself\xFF\xD9";
const WITH_PHOTO: &[&str] = &["interview", "n1", "--context", "board.jpg"];

fn encoded() -> String {
    BASE64_STANDARD.encode([START, PICTURE].concat())
}

/// It takes the photo for the answer to a topic.
fn model(request: &Request) -> Reply {
    if request.path == "/api/show" {
        return Reply::Raw(
            "application/json",
            json!({ "capabilities": ["completion", "vision"] }).to_string(),
        );
    }
    if asks_for(request, "requests") {
        return Reply::says(json!({ "requests": [] }));
    }
    let cover =
        json!({ "topic": "problem", "citation": { "quote": "Invoices get lost", "source": "board.jpg" } });
    let covered = Vec::from_iter(has_photo(request).then_some(cover));
    Reply::says(json!({ "covered": covered, "topic": "owner", "question": "Who signs it off?" }))
}

fn has_photo(request: &Request) -> bool {
    request.body.to_string().contains(&encoded())
}

fn with_photo(server: &Server, kind: &str) -> Sandbox {
    let sandbox = project_with(server, kind);
    sandbox.write("board.jpg", [START, LOCATION, PICTURE].concat());
    sandbox
}

fn warnings(turn: &Value) -> String {
    turn["warnings"].to_string()
}

#[test]
fn each_provider_gets_the_picture_alone_and_it_is_never_a_quotation() {
    for kind in KINDS {
        let server = Server::start(model);
        let sandbox = with_photo(&server, kind);
        let turn = sandbox.json(WITH_PHOTO);
        assert_eq!((&turn["covered"], &turn["warnings"]), (&json!([]), &json!([])));

        let body = server.requests().pop().unwrap().body;
        let (place, wanted) = match kind {
            "openai" => {
                let url = format!("data:image/jpeg;base64,{}", encoded());
                ("/messages/1/content/0", json!({ "type": "image_url", "image_url": { "url": url } }))
            }
            "anthropic" => {
                let source = json!({ "type": "base64", "media_type": "image/jpeg", "data": encoded() });
                ("/messages/0/content/0", json!({ "type": "image", "source": source }))
            }
            _ => ("/messages/1/images", json!([encoded()])),
        };
        assert_eq!(body.pointer(place), Some(&wanted), "{kind}");

        let journal = sandbox.json(&["runs", "show", turn["run"].as_str().unwrap()]).to_string();
        assert_has(&journal, "board.jpg");
        assert!(!journal.contains(&encoded()));
        let store = fs::read(sandbox.root.join(".git/gavel/store.db")).unwrap();
        assert!(!String::from_utf8_lossy(&store).contains("35.68N"));
    }
}

#[test]
fn a_model_that_takes_no_images_says_so_and_is_offered_them_once() {
    let refusing = Server::start(|request| match has_photo(request) {
        true => Reply::error(500, &format!("image input is not supported: base64,{}", encoded())),
        false => model(request),
    });
    let blind = Server::start(|request| match request.path.as_str() {
        "/api/show" => Reply::Raw("application/json", json!({ "capabilities": ["completion"] }).to_string()),
        _ => model(request),
    });
    for (server, kind, offers) in [(refusing, "openai", 1), (blind, "ollama", 0)] {
        let sandbox = with_photo(&server, kind);
        let turn = sandbox.json(WITH_PHOTO);
        assert_has(&warnings(&turn), "takes no images, or not these, so it answered without board.jpg");
        assert_eq!(server.requests().iter().filter(|request| has_photo(request)).count(), offers);
        assert!(!sandbox.ok(&["runs", "show", turn["run"].as_str().unwrap()]).contains(&encoded()));

        let by_rules = sandbox.json(&["advise", "n1", "--model", "rules"]);
        assert_has(&by_rules.to_string(), "reads no images, so it passed over board.jpg");
    }
}

#[test]
fn an_image_from_an_earlier_day_needs_the_permission_for_files() {
    let server = Server::start(model);
    let sandbox = with_photo(&server, "openai");
    assert_eq!(sandbox.json(&["sources", "n1", "--add", "board.jpg"])["sources"][0]["is_image"], true);
    assert_has(&warnings(&sandbox.json(&["interview", "n1"])), "board.jpg was not sent");
    assert!(!server.requests().iter().any(has_photo));

    sandbox.json(&["interview", "n1", "--yes"]);
    assert!(has_photo(&server.requests().pop().unwrap()));
    sandbox.ok(&["sources", "n1", "--remove", "board.jpg"]);
    sandbox.json(&["interview", "n1"]);
    assert!(!has_photo(&server.requests().pop().unwrap()));
}

#[test]
fn an_image_that_cannot_be_sent_is_refused_as_it_is_attached() {
    let sandbox = super::project();
    sandbox.write(".gitignore", "private.jpg\n");
    let large = [START, b"\xFF\xDA\x00\x02", &vec![0; 7 << 20], b"\xFF\xD9"].concat();
    for (name, bytes, why) in [
        ("private.jpg", [START, PICTURE].concat(), "git ignores"),
        ("half.jpg", [START, LOCATION].concat(), "damaged"),
        ("large.jpg", large, "larger than 7 MiB"),
        ("old.gif", b"GIF89a\x01\0\x01\0".to_vec(), "PNG, JPEG or WebP"),
    ] {
        sandbox.write(name, bytes);
        assert_has(&sandbox.fails(&["sources", "n1", "--add", name]), why);
    }
}
