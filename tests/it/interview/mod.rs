//! The interviewer, images as sources, and generated diagrams.

mod aloud;
mod diagrams;
mod images;
mod questions;

use crate::models::server::Server;
use crate::sandbox::Sandbox;

/// Two records, and the node n1.
fn project() -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "Where do invoices wait?"]);
    sandbox
}

fn project_with(server: &Server, kind: &str) -> Sandbox {
    let sandbox = project();
    sandbox.configure(&server.config(kind, ""));
    sandbox
}
