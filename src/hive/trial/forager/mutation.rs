//! Mutation testing: puts small bugs into the changed lines, to see whether the tests notice.

use std::ops::Range;
use std::time::Duration;

use crate::config::hive::Check;
use crate::disk;
use crate::error::Result;
use crate::hive::trial::conventions::ToolConventions;
use crate::hive::trial::hive::{Hive, Setup};
use crate::hive::trial::measure::CheckedOut;
use crate::hive::trial::tally::Tally;

/// A mutant can loop for ever. Past this many times the tests' own time, and a little more, it is caught.
const TIME_FACTOR: u32 = 4;
const EXTRA_TIME: Duration = Duration::from_secs(5);

struct Mutant {
    path: String,
    /// From 1.
    line: usize,
    span: Range<usize>,
    with: String,
}

pub async fn mutate(hive: &Hive<'_>, checked_out: &mut CheckedOut) -> Result<()> {
    match hive.checks.command(Check::Mutation) {
        Some(_) => by_tool(hive, checked_out).await,
        None => built_in(hive, checked_out).await,
    }
}

async fn by_tool(hive: &Hive<'_>, CheckedOut { entry, tree, attempt, .. }: &mut CheckedOut) -> Result<()> {
    let diff = tree.write_input("diff", &(hive.git.patch(&hive.base, &attempt.commit)? + "\n"))?;
    let setup = Setup { variables: vec![("GAVEL_DIFF", diff.into())], ..Setup::logged("mutation") };
    if let Some(ran) = hive.check(entry, tree, Check::Mutation, setup).await? {
        let count = Tally::from_summary(&hive.conventions.mutation_summaries, &ran.output());
        attempt.evidence.mutants = Some(count.unwrap_or_else(|| Tally::settled(None, ran.succeeded())));
        attempt.evidence.checks.insert(Check::Mutation, (&ran).into());
    }
    tree.reset(&attempt.commit)
}

async fn built_in(
    hive: &Hive<'_>,
    CheckedOut { entry, tree, attempt, test_time }: &mut CheckedOut,
) -> Result<()> {
    let mut possible = Vec::new();
    let paths = attempt.evidence.changes.iter().map(|change| &change.path);
    for path in paths.filter(|path| hive.conventions.is_source(path) && !hive.tests.is_match(path)) {
        let changed = added_lines(&hive.git.hunks(&hive.base, &attempt.commit, path)?);
        possible.extend(mutants(&hive.conventions, path, &tree.read(path).unwrap_or_default(), &changed));
    }
    let mut caught = Vec::new();
    let mut log = String::new();
    let count = possible.len().min(hive.checks.mutants);
    // Evenly spread, so that the first file does not get them all.
    for Mutant { path, line, span, with } in (0..count).map(|pick| &possible[pick * possible.len() / count]) {
        let Some((file, mut source)) = tree.file(path).zip(tree.read(path)) else { continue };
        let Some(was) = source.get(span.clone()) else { continue };
        let name = format!("{path}:{line}: {} → {}", was.trim(), with.trim());
        source.replace_range(span.clone(), with);
        disk::write_unsynced(&file, source.as_bytes())?;
        let limit = Some(*test_time * TIME_FACTOR + EXTRA_TIME);
        let tested = hive.test(entry, tree, Setup { limit, ..Setup::default() }).await?;
        tree.reset(&attempt.commit)?;
        let fate = if tested.tally.is_green() {
            caught.push(false);
            attempt.evidence.survivors.push(name.clone());
            "survived"
        } else if hive.conventions.unbuildable.is_match(&tested.ran.output()) {
            "did not build"
        } else {
            caught.push(true);
            "caught"
        };
        log += &format!("{fate}: {name}\n");
    }
    attempt.evidence.mutants = (!caught.is_empty()).then(|| Tally::of(caught));
    if log.is_empty() { Ok(()) } else { hive.log(entry, "mutation", &log) }
}

/// The new lines of each `@@ -a,b +c,d @@`.
fn added_lines(hunks: &str) -> Vec<Range<usize>> {
    let range = |line: &str| {
        let new = line.strip_prefix("@@ ")?.split(' ').nth(1)?.strip_prefix('+')?;
        let (start, count) = new.split_once(',').unwrap_or((new, "1"));
        let start: usize = start.parse().ok()?;
        Some(start..start + count.parse::<usize>().ok()?)
    };
    hunks.lines().filter_map(range).collect()
}

fn mutants(conventions: &ToolConventions, path: &str, source: &str, changed: &[Range<usize>]) -> Vec<Mutant> {
    let mut found = Vec::new();
    let mut start = 0;
    let code = &source[..conventions.inline_tests.find(source).map_or(source.len(), |tests| tests.start())];
    for (text, line) in code.split_inclusive('\n').zip(1..) {
        if changed.iter().any(|range| range.contains(&line)) && !conventions.comment.is_match(text) {
            found.extend(swaps(conventions, text).into_iter().map(|(span, with)| Mutant {
                path: path.to_owned(),
                line,
                span: start + span.start..start + span.end,
                with,
            }));
        }
        start += text.len();
    }
    found
}

/// Each operator swapped for its partner, and each whole number made one more.
fn swaps(conventions: &ToolConventions, line: &str) -> Vec<(Range<usize>, String)> {
    let code = [" // ", " # "].iter().fold(line, |code, mark| code.split(mark).next().unwrap_or(code));
    let pairs = conventions.mutations.iter().flat_map(|[one, other]| [(one, other), (other, one)]);
    let mut found: Vec<_> = pairs
        .flat_map(|(from, to)| {
            code.match_indices(from.as_str()).map(|(at, from)| (at..at + from.len(), to.clone()))
        })
        .collect();
    let mut at = 0;
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"_.$&>".contains(c)) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '>');
        found.extend(
            word.parse::<u32>().map(|number| (at..at + word.len(), (u64::from(number) + 1).to_string())),
        );
        at += piece.len();
    }
    found.retain(|(span, _)| {
        ['"', '\''].iter().all(|quote| code[..span.start].matches(*quote).count() % 2 == 0)
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_code_of_changed_lines_is_mutated() {
        let conventions = ToolConventions::load(&Default::default()).unwrap();
        let source =
            "a = b + c\n# x < y\nif 値 < 10 and f(\"p + 1\", v2, 1.5): # 3 + 4\nz = a - b\n#[test]\n1 + 1\n";
        let changed = added_lines("@@ -1,0 +2,2 @@ def f\n+x\n@@ -4 +3,0 @@\n@@ -5,0 +6 @@\n");
        let found = mutants(&conventions, "a.py", source, &changed);
        let found: Vec<_> =
            found.iter().map(|each| (each.line, &source[each.span.clone()], &*each.with)).collect();
        assert_eq!(found, [(3, " < ", " >= "), (3, " and ", " or "), (3, "10", "11")]);
    }
}
