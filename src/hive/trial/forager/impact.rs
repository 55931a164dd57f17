//! The impact graph: what refers to each changed file, what changes with it, and which records govern it.
//! References are found by name, so it works for any language and can hold a namesake.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::error::Result;
use crate::hive::trial::evidence::{Impact, Referrer};
use crate::hive::trial::hive::Hive;
use crate::hive::trial::state::Attempt;

const MOST_FILES: usize = 30;
const MOST_NEIGHBOURS: usize = 8;
const MOST_NAMES: usize = 20;
const COMMITS: usize = 100;
/// A commit with more files than this, such as a reformatting, ties none of them together.
const SWEEPING: usize = 30;

pub fn graph(hive: &Hive<'_>, attempt: &Attempt) -> Result<Vec<Impact>> {
    let referring = |path: &str, words: &[String]| {
        let found = hive.git.mentioning(&attempt.commit, words).into_iter();
        found
            .filter(|other| other != path && hive.conventions.is_source(other))
            .take(MOST_NEIGHBOURS)
            .collect::<Vec<_>>()
    };
    let impact = |path: &String| {
        let mut words = defined_in(hive, &hive.git.hunks(&hive.base, &attempt.commit, path)?);
        words.push(known_as(hive, path));
        let referrer = |other: String| {
            let mut referrers = referring(&other, &[known_as(hive, &other)]);
            referrers.retain(|further| further != path);
            Referrer { path: other, referrers }
        };
        let records = hive.governing(path).into_iter();
        Ok(Impact {
            path: path.clone(),
            referrers: referring(path, &words).into_iter().map(referrer).collect(),
            companions: companions(hive, path)?,
            records: records
                .map(|record| format!("{} {}", record.name().citation(), record.facts.title))
                .collect(),
        })
    };
    attempt.evidence.changes.iter().take(MOST_FILES).map(|change| impact(&change.path)).collect()
}

/// The word by which other files would name this one.
fn known_as(hive: &Hive<'_>, path: &str) -> String {
    let mut parts = path.rsplit('/');
    let file = parts.next().unwrap_or(path);
    if !hive.conventions.is_source(path) {
        return file.to_owned();
    }
    match file.split_once('.') {
        Some((stem, _)) if hive.conventions.nameless_files.iter().any(|name| name == stem) => {
            parts.next().unwrap_or(file)
        }
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => file,
    }
    .to_owned()
}

/// The functions and types that the hunks define, or lie inside.
fn defined_in(hive: &Hive<'_>, hunks: &str) -> Vec<String> {
    let found = hive.conventions.definition.captures_iter(hunks);
    let names: BTreeSet<&str> =
        found.filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str())).collect();
    names.into_iter().take(MOST_NAMES).map(str::to_owned).collect()
}

fn companions(hive: &Hive<'_>, path: &str) -> Result<Vec<(String, usize)>> {
    let mut counts = BTreeMap::<String, usize>::new();
    let commits = hive.git.changed_with(&hive.base, path, COMMITS)?;
    for other in commits.into_iter().filter(|files| files.len() <= SWEEPING).flatten() {
        *counts.entry(other).or_default() += 1;
    }
    // Once is chance.
    let mut often: Vec<_> = counts.into_iter().filter(|(other, count)| other != path && *count > 1).collect();
    often.sort_by_key(|(_, count)| Reverse(*count));
    often.truncate(MOST_NEIGHBOURS);
    Ok(often)
}
