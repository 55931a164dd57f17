//! Listing, searching, linting and verifying.

use crate::generate::{self, COMMON_WORD, RARE_WORD, Words};
use crate::{SIZES, table};

type Column = Vec<(&'static str, String)>;

/// Each comparison's name, with gavel's row and that of adrs.
const COMPARISONS: [(&str, &str, &str); 5] = [
    ("`list`", "`gavel list`", "`adrs list`"),
    ("`list`, peak memory", "`gavel list`, peak memory", "`adrs list`, peak memory"),
    ("`search`, rare word", "`gavel search`, rare word", "`adrs search`, rare word"),
    (
        "`search`, word in every record",
        "`gavel search`, word in every record",
        "`adrs search`, word in every record",
    ),
    ("`lint` and `doctor`", "`gavel lint`", "`adrs doctor`"),
];
const FIRST_HISTORY: &str = "`gavel list --json`, history not read yet";

pub fn run() {
    let columns = SIZES.map(measure);
    table("Records", &SIZES, &columns);
    table("adrs's figure over gavel's", &SIZES, &columns.each_ref().map(compare));
    let [.., smaller, larger] = &columns;
    let growth = ratio(figure(larger, FIRST_HISTORY), figure(smaller, FIRST_HISTORY));
    table("Growth", &["1000 to 10000 records"], &[vec![("First reading of history", growth)]]);
}

fn compare(column: &Column) -> Column {
    COMPARISONS.map(|(name, gavel, adrs)| (name, ratio(figure(column, adrs), figure(column, gavel)))).into()
}

/// The number in a row's cell, unless its program is not installed.
fn figure(column: &Column, row: &str) -> Option<f64> {
    let (_, cell) = column.iter().find(|(name, _)| *name == row).unwrap();
    cell.split(' ').next()?.parse().ok()
}

fn ratio(above: Option<f64>, below: Option<f64>) -> String {
    above.zip(below).map_or("not measured".to_owned(), |(above, below)| format!("{:.2}×", above / below))
}

fn measure(count: usize) -> Column {
    let project = generate::records(count);
    let warm = |words: &[&str]| project.time(words, || ());
    let cold = |words: &[&str], index| project.time(words, || project.forget(index));
    let question = format!(
        "Why do we use {RARE_WORD}, and what are the {COMMON_WORD} for {}?",
        Words::seeded().phrase(3)
    );
    let mut figures = vec![
        ("`adrs list`", warm(&["adrs", "list"])),
        ("`gavel list`", warm(&["gavel", "list"])),
        ("`find -size`, which only checks each file", warm(&["find", "doc/adr", "-size", "+1000"])),
        ("`gavel list`, no index yet", cold(&["gavel", "list"], "records")),
        ("`gavel list --json`", warm(&["gavel", "list", "--json"])),
        (FIRST_HISTORY, cold(&["gavel", "list", "--json"], "history")),
        ("`git log --raw`, which only lists each change", warm(&["git", "log", "--raw"])),
        ("`adrs list`, peak memory", project.peak_memory(&["adrs", "list"])),
        ("`gavel list`, peak memory", project.peak_memory(&["gavel", "list"])),
        ("`adrs search`, rare word", warm(&["adrs", "search", RARE_WORD])),
        ("`rg -il`, rare word", warm(&["rg", "-il", RARE_WORD, "doc/adr"])),
        ("`gavel search`, rare word", warm(&["gavel", "search", RARE_WORD])),
        ("`adrs search`, word in every record", warm(&["adrs", "search", COMMON_WORD])),
        ("`rg -il`, word in every record", warm(&["rg", "-il", COMMON_WORD, "doc/adr"])),
        ("`gavel search`, word in every record", warm(&["gavel", "search", COMMON_WORD])),
        ("`gavel search`, no index yet", cold(&["gavel", "search", RARE_WORD], "search")),
        ("`gavel why`, rare word", warm(&["gavel", "why", &format!("Why do we need {RARE_WORD}?")])),
        ("`gavel why`, six words from rare to in every record", warm(&["gavel", "why", &question])),
        ("`gavel why`, no index yet", cold(&["gavel", "why", &question], "stems")),
        ("`adrs doctor`", warm(&["adrs", "doctor"])),
        ("`gavel lint`", warm(&["gavel", "lint"])),
        ("`gavel lint`, no index yet", cold(&["gavel", "lint"], "lint")),
    ];
    figures.push(("`gavel init`, once", crate::millis(project.run(&["gavel", "init"]))));
    figures.push(("`gavel verify`, all sealed", warm(&["gavel", "verify"])));
    let commit = || {
        project.run(&["git", "commit", "--quiet", "--allow-empty", "--message", "More"]);
    };
    figures.push(("`gavel verify`, after a commit", project.time(&["gavel", "verify"], commit)));
    figures.push(("`gavel verify`, history not read yet", cold(&["gavel", "verify"], "past-receipts")));
    figures.push(("`gavel verify --staged`", warm(&["gavel", "verify", "--staged"])));
    figures.push(("`gavel list`, all sealed", warm(&["gavel", "list"])));
    figures
}
