//! A node with two versions of its title, and what is asked before a first sync.

use serde_json::json;

use super::album::visit;
use crate::sandbox::Sandbox;

fn with_two_titles(sandbox: &Sandbox) -> String {
    sandbox.git(&["init", "--quiet", "--initial-branch=main"]);
    sandbox.write("docs/adr/0001-use-mail.md", crate::records::nygard(1, "Use mail", "Proposed"));
    sandbox.commit_all("Begin");
    sandbox.publish_to_bare_origin();
    // The short id follows from these.
    let node = json!({ "title": "Job queue", "created_at": "2026-01-05T09:00:00Z", "created_by": "sample" });
    let file = sandbox.write(sandbox.home.join("node.json"), node.to_string());
    sandbox.ok(&["node", "import", file.to_str().unwrap()]);
    sandbox.ok(&["node", "add", "Ask about a raise", "--private"]);
    sandbox.sync();
    let colleague = sandbox.colleague("colleague");
    colleague.sync();
    for (clone, title) in [(&colleague, "Job queue: Redis?"), (sandbox, "Job queue: Postgres?")] {
        clone.ok(&["node", "set", "n1", "--title", title]);
        clone.sync();
    }
    sandbox.git(&["remote", "set-url", "origin", "https://git.example.com/shop.git"]);
    String::new()
}

#[test]
fn two_versions_and_the_notice() {
    visit("sync", with_two_titles, |album| {
        album.pass("", &["Use mail"]).screens(&[
            ("two versions", "1"),
            ("settle", "v"),
            ("before the first sync", "\x03\x1b[15~"),
        ]);
    });
}

#[test]
fn what_waits_for_a_push() {
    let with_unpushed_record = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet", "--initial-branch=main"]);
        sandbox.write("docs/adr/0001-use-mail.md", crate::records::nygard(1, "Use mail", "Proposed"));
        sandbox.commit_all("Begin");
        sandbox.publish_to_bare_origin();
        let decision = "## Decision\n\nWe keep the job queue in Kafka.\n";
        let text = format!("# 2. Kafka for the job queue\n\n## Status\n\nAccepted\n\n{decision}");
        sandbox.write("docs/adr/0002-kafka.md", text);
        sandbox.ok(&["node", "add", "Job queue: Kafka or Redis?"]);
        sandbox.ok(&["advise", "n1"]);
        sandbox.sync();
        String::new()
    };
    visit("sync-waiting", with_unpushed_record, |album| {
        album.pass("", &["Use mail"]).pass("\x1b[15~", &["0002-kafka.md"]).screens(&[("what waits", "")]);
    });
}
