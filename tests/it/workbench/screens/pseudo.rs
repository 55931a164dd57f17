//! The pseudo-language writes the catalogue's Latin letters as Cyrillic ones. Any Latin word that is left
//! must then be the project's own, a key's name, or something that the test typed or had a model say.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::sandbox::Sandbox;

/// Where the words that are not in the project come from.
const OTHER_SOURCES: [&str; 7] = [
    "keymaps",
    "data/models.yaml",
    "tests/it/workbench/screens/demo.rs",
    "tests/it/workbench/screens/first.rs",
    "tests/it/workbench/screens/models.rs",
    "tests/it/workbench/screens/safeguards.rs",
    "tests/it/workbench/screens/team.rs",
];

/// Names that are typed, and so are the same in every language: roles, a rule, a proposal, themes and so on.
const NAMES: &str = "architecture business technical placeholder correctness publish.then --offline --no-fail-fast \
    transcriber dark high-contrast xterm-256color AGENTS.md requirements.txt pymongo shortuuid";

pub fn in_latin(text: &str) -> String {
    let swap = |letter: char| match letter {
        'А'..='Щ' => char::from(b'A' + (letter as u32 - 'А' as u32) as u8),
        'а'..='щ' => char::from(b'a' + (letter as u32 - 'а' as u32) as u8),
        other => other,
    };
    text.chars().map(swap).collect()
}

#[track_caller]
pub fn assert_no_english(sandbox: &Sandbox, screens: &str) {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut known = NAMES.to_owned();
    let project = [sandbox.root.clone(), sandbox.home.clone()];
    for file in project.into_iter().chain(OTHER_SOURCES.map(|source| repository.join(source))).flat_map(files)
    {
        // The workbench is still running, so a lock or a scratch file may have gone since it was listed.
        let bytes = fs::read(&file).unwrap_or_default();
        known += &format!("{}\n{}\n", file.display(), String::from_utf8_lossy(&bytes));
    }
    let known = known.to_lowercase();

    let word = Regex::new("[A-Za-z]{3,}").unwrap();
    let lines = screens.lines().filter(|line| !line.starts_with("=== "));
    let words: BTreeSet<String> =
        lines.flat_map(|line| word.find_iter(line)).map(|word| word.as_str().to_lowercase()).collect();
    let english: Vec<String> = words.into_iter().filter(|word| !known.contains(word)).collect();
    assert_eq!(english, Vec::<String>::new(), "these words are not from the catalogue");
}

/// The files at or under `path`, without git's sample hooks, which are full of English.
fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(_) if path.ends_with(".git/hooks") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.is_file().then_some(path)),
    }
}
