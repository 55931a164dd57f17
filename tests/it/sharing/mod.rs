//! Several people, processes and clones on one store.

mod clones;
mod logins;
mod stress;
mod upkeep;

use std::path::Path;

use crate::sandbox::Sandbox;

pub const STORE: &str = ".git/gavel/store.db";

fn titles(sandbox: &Sandbox) -> Vec<String> {
    let nodes = sandbox.json(&["node", "list"]);
    nodes.as_array().unwrap().iter().map(|node| node["title"].as_str().unwrap().to_owned()).collect()
}

fn column(store: &Path, sql: &str) -> Vec<String> {
    let store = rusqlite::Connection::open(store).unwrap();
    let mut query = store.prepare(sql).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}
