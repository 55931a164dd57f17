//! One candidate's evidence, as a page. It is made off the screen's thread.

use crate::error::Result;
use crate::hive::trial::{
    self, BASE, Candidate, ChangedExpectation, DIFF, Log, MEASURES, Severity, Trial, Verdict, figure,
};
use crate::runs::Summary;
use crate::store::Store;
use crate::tui::look::Tone;
use crate::tui::state::trials::Tab;
use crate::tui::widgets::{Doc, Ink, toned};

/// The rest of a log is for `gavel trials show`.
const LAST_LINES: usize = 200;

pub fn describe(store: &Store, run: &Summary, trial: &Trial, candidate: &Candidate, tab: Tab) -> Result<Doc> {
    let logs = |of: &str| trial::logs(store, trial.run, of);
    let (doc, lacking) = match tab {
        Tab::Scores => (scores(run, trial, candidate), "Nothing is measured yet."),
        Tab::Diff if candidate.attempts.is_empty() => (Doc::default(), "It has not been tried yet."),
        Tab::Diff => (diff(&logs(&candidate.name)?), "There is no change to show."),
        Tab::Logs => (output(&logs(&candidate.name)?, &logs(BASE)?), "Nothing has run yet."),
        Tab::Impact => (impact(candidate), "The Forager has not explored it."),
    };
    Ok(if doc == Doc::default() { Doc::of(toned(Tone::Muted, lacking)) } else { doc })
}

pub fn bar(score: Option<f64>, cells: usize) -> Ink {
    let Some(score) = score else { return toned(Tone::Muted, format!("{:cells$}", "-")) };
    // Only a perfect score fills it.
    let filled = (score.clamp(0.0, 1.0) * cells as f64 + 0.001) as usize;
    let tone = if score >= 0.8 {
        Tone::Good
    } else if score >= 0.5 {
        Tone::Caution
    } else {
        Tone::Alarm
    };
    toned(tone, "█".repeat(filled) + &"░".repeat(cells - filled))
}

pub fn verdict_tone(verdict: Option<Verdict>) -> Tone {
    match verdict {
        Some(Verdict::Pass) => Tone::Good,
        Some(Verdict::ConditionalPass) => Tone::Caution,
        Some(Verdict::Fail) => Tone::Alarm,
        None => Tone::Muted,
    }
}

fn scores(run: &Summary, trial: &Trial, candidate: &Candidate) -> Doc {
    let (mut doc, mut marks, mut facts) = <(Doc, Doc, Doc)>::default();
    doc.notes(Tone::Caution, &run.reason);
    if let Some(branch) = candidate.branch.as_ref().filter(|_| trial.selected.contains(&candidate.name)) {
        doc.text(toned(
            Tone::Good,
            format!("Selected. To take it: git merge {}", shell_words::quote(branch)),
        ));
    }
    for finding in candidate.findings() {
        let tone = match finding.severity {
            Severity::Fault => Tone::Alarm,
            Severity::Condition => Tone::Caution,
            Severity::Note => Tone::Muted,
        };
        doc.item(toned(tone, format!("{} ", finding.severity)), [finding.to_string().into()]);
    }
    if !candidate.nodes.is_empty() {
        doc.text(format!("Its conditions are on the desk as {}.", candidate.nodes.join(", ")));
    }
    let mark = |((name, _), score): ((&str, f64), _)| {
        vec![toned(Tone::Muted, name), bar(score, 10), figure(score).into()]
    };
    if candidate.rank.is_some() {
        marks.table(false, MEASURES.into_iter().zip(candidate.scores.each()).map(mark));
    }
    let measured = candidate.evidence().facts();
    if !measured.is_empty() {
        facts.table(
            false,
            measured.into_iter().map(|(label, value)| vec![toned(Tone::Muted, label), value.into()]),
        );
        doc.gap().columns([marks, facts].into_iter().filter(|part| *part != Doc::default()));
    }
    doc.append(expectations(candidate.expectations_to_allow()));
    let scenarios = candidate.evidence().scenarios.iter();
    doc.section(
        "Scenarios",
        scenarios.map(|each| format!("{} · {} · {}", each.outcome(), each.kind, each.title)),
    );
    let tasks = candidate.colonies.iter().filter(|colony| !colony.task.is_empty());
    doc.section("Tasks", tasks.map(|colony| format!("{}: {}", colony.name, colony.task)));
    let earlier = candidate.attempts.split_last().map_or(&[][..], |(_, earlier)| earlier);
    doc.section(
        "Sent back for",
        earlier.iter().flat_map(|attempt| attempt.faults()).map(ToString::to_string),
    );
    let by_person = trial
        .incidents
        .iter()
        .filter(|incident| !incident.by_sentinel)
        .map(|incident| format!("{incident}."));
    doc.section("About the trial", trial.warnings.iter().cloned().chain(by_person));
    doc
}

pub fn expectations(changes: &[ChangedExpectation]) -> Doc {
    let mut doc = Doc::default();
    for change in changes {
        doc.heading(format!("Changed in {}", change.path));
        doc.notes(Tone::Alarm, change.removed.iter().map(|line| format!("- {line}")));
        doc.notes(Tone::Good, change.added.iter().map(|line| format!("+ {line}")));
        doc.notes(
            Tone::Muted,
            (change.omitted > 0).then(|| format!("{} more lines are in the diff", change.omitted)),
        );
    }
    doc
}

fn diff(logs: &[Log]) -> Doc {
    let mut doc = Doc::default();
    let patch =
        logs.iter().rfind(|log| log.name == DIFF).map(|log| format!("\n{}", log.text)).unwrap_or_default();
    for file in patch.split("\ndiff --git ").skip(1) {
        let (names, rest) = file.split_once('\n').unwrap_or((file, ""));
        // Both names are the same, since renames are not looked for.
        doc.heading(names.get(names.len() / 2 + 3..).unwrap_or(names));
        match rest.find("--- ") {
            Some(at) => doc.diff(&rest[at..]),
            None => doc.text(toned(Tone::Muted, rest)),
        };
    }
    doc
}

fn output(own: &[Log], of_base: &[Log]) -> Doc {
    let mut doc = Doc::default();
    let titled = own.iter().map(|log| (log.title(), log));
    let titled = titled.chain(of_base.iter().map(|log| (format!("{}, on the base", log.title()), log)));
    for (title, log) in titled.filter(|(_, log)| log.name != DIFF) {
        let lines: Vec<_> = log.text.lines().collect();
        let hidden = lines.len().saturating_sub(LAST_LINES);
        doc.heading(title).notes(Tone::Muted, (hidden > 0).then(|| format!("{hidden} earlier lines")));
        doc.text(lines[hidden..].join("\n"));
    }
    doc
}

fn impact(candidate: &Candidate) -> Doc {
    let mut doc = Doc::default();
    for (depth, text) in candidate.evidence().impact_tree() {
        match depth {
            0 => doc.heading(text),
            _ => doc.item(toned(Tone::Border, format!("{}╰─ ", "   ".repeat(depth - 1))), [text.into()]),
        };
    }
    doc
}
