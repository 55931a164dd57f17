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

/// Overwrites the first page of a table, so that the store still opens and that table cannot be read.
pub fn damage(sandbox: &Sandbox, table: &str) {
    let store = sandbox.root.join(STORE);
    let sql = format!("SELECT '' || rootpage FROM sqlite_schema WHERE name = '{table}'");
    let page: usize = column(&store, &sql)[0].parse().unwrap();
    let mut bytes = std::fs::read(&store).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(0xa5);
    std::fs::write(&store, bytes).unwrap();
}
