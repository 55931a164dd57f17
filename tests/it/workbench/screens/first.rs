//! A first start: the welcome, and each pane with nothing in it.

use super::album::visit;
use crate::sandbox::Sandbox;

#[test]
fn an_empty_project() {
    let empty = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet"]);
        sandbox.write("Cargo.toml", "");
        sandbox.commit_all("Begin");
        "colour: blue\n".to_owned()
    };
    visit("first", empty, |album| {
        album.pass("", &["Welcome", "ようこそ"]).screens(&[
            ("welcome", ""),
            ("folder", "\r"),
            ("a mistake in the settings", "\x03"),
            ("corpus", "\x03"),
            ("desk", "1"),
            ("advisor", "2"),
            ("discussion", "3"),
            ("decide", "4"),
            ("figures", "F"),
            ("runs", "R"),
            ("test command", "6i"),
        ]);
    });
}
