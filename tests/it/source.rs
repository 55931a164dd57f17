//! Rules about the source itself.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// From the top down. A module may import from its own row and from any below it.
const LAYERS: &[&[&str]] = &[
    &["main"],
    &["cli"],
    &["tui", "mcp"],
    &["site"],
    &["present"],
    &["app"],
    &["health", "hive", "sync", "sharing", "adopt", "meeting", "interview"],
    &["discussion", "compose", "decide", "advisor", "why"],
    &["review", "check", "desk", "comments"],
    &["sources", "voice"],
    &["corpus"],
    &["runs"],
    &["llm"],
    &["workspace"],
    &["receipts", "adr", "store", "git"],
    &["exec", "logging"],
    &["config"],
    &["disk", "logins", "panics", "stats"],
    &["error", "message", "text"],
];

const FRONTS: [&str; 3] = ["cli", "tui", "mcp"];

struct Source {
    /// From `src/`.
    path: PathBuf,
    /// The top-level module that it belongs to.
    module: String,
    /// Without its tests.
    code: String,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(folder) = folders.pop() {
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if file.is_dir() {
                folders.push(file);
            } else if file.extension().is_some_and(|ending| ending == "rs") && !file.ends_with("tests.rs") {
                let path = file.strip_prefix(&root).unwrap().to_owned();
                let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs").to_owned();
                let text = fs::read_to_string(&file).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
                sources.push(Source { path, module, code });
            }
        }
    }
    assert!(sources.len() > 100);
    sources
}

fn row_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&module))
}

#[test]
fn imports_point_down() {
    let import = Regex::new(r"\bcrate::(\w+|\{[^;]*\})").unwrap();
    let first_name = Regex::new(r"(?:^|^\{|,)\s*(\w+)").unwrap();
    let mut upward = Vec::new();
    for Source { path, module, code } in sources() {
        let own_row = row_of(&module).unwrap_or_else(|| panic!("{module} has no layer"));
        for found in import.captures_iter(&code) {
            for name in first_name.captures_iter(&found[1]) {
                if row_of(&name[1]).is_some_and(|row| row < own_row) {
                    upward.push(format!("{} imports {}", path.display(), &name[1]));
                }
            }
        }
    }
    assert_eq!(upward, Vec::<String>::new());
}

#[test]
fn only_a_front_touches_the_terminal() {
    let terminal = Regex::new(r"\b(?:ratatui|crossterm|clap)::|\be?print(?:ln)?!").unwrap();
    let below_the_fronts = sources().into_iter().filter(|source| !FRONTS.contains(&source.module.as_str()));
    let offenders: Vec<PathBuf> =
        below_the_fronts.filter(|source| terminal.is_match(&source.code)).map(|source| source.path).collect();
    assert_eq!(offenders, Vec::<PathBuf>::new());
}

/// The pseudo-language covers the screens that a tour reaches. This covers the rest, and the command line.
#[test]
fn no_sentence_is_written_in_the_code_that_shows_it() {
    let comment_or_literal = Regex::new(r#"//.*|'\\?.'|"((?:[^"\\]|\\.)*)""#).unwrap();
    let two_words = Regex::new(r"(?:^|[ (])[A-Za-z][a-z]+,? [a-z]{2,}\b").unwrap();
    let mut sentences = Vec::new();
    for Source { path, module, code } in sources() {
        if !["cli", "tui", "present"].contains(&module.as_str()) {
            continue;
        }
        let shown_lines =
            code.lines().filter(|line| !line.contains("tracing::") && !line.contains("assert!"));
        for found in shown_lines.flat_map(|line| comment_or_literal.captures_iter(line)) {
            if let Some(literal) = found.get(1).filter(|literal| two_words.is_match(literal.as_str())) {
                sentences.push(format!("{}: {}", path.display(), literal.as_str()));
            }
        }
    }
    assert_eq!(sentences, Vec::<String>::new());
}

#[test]
fn every_field_in_the_catalogue_is_one_that_a_model_is_asked_for() {
    let schemas: String =
        sources().into_iter().map(|source| source.code).filter(|code| code.contains("JsonSchema")).collect();
    let catalogue = include_str!("../../data/locales/en/field.ftl");
    let fields = catalogue.lines().filter_map(|line| line.strip_prefix("field_")?.split(' ').next());
    let unused: Vec<&str> = fields.filter(|field| !schemas.contains(&format!(" {field}: "))).collect();
    assert_eq!(unused, Vec::<&str>::new());
}
