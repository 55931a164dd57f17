//! Dictating into a form.

use super::album::visit;
use crate::models::server::{Reply, Server};
use crate::sandbox::Sandbox;
use crate::voice::{outside_transcriber, recorder};

fn with_a_microphone(sandbox: &Sandbox, server: &Server) -> String {
    sandbox.git(&["init", "--quiet", "--initial-branch=main"]);
    sandbox.write("docs/adr/0001-use-mail.md", crate::records::nygard(1, "Use mail", "Proposed"));
    sandbox.commit_all("Begin");
    outside_transcriber(server) + recorder(sandbox)
}

#[test]
fn dictation() {
    let server = Server::replying([Reply::error(500, "The tour sends nothing")]);
    visit(
        "voice",
        |sandbox| with_a_microphone(sandbox, &server),
        |album| {
            album.pass("", &["Use mail"]).screens(&[
                ("before sending audio", "1n\x14"),
                ("listening", "j\r"),
                ("discarded", "\x03"),
            ]);
        },
    );
}
