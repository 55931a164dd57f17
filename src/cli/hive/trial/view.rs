//! A trial as plain text.

use crate::cli::console::{Console, Exit, table};
use crate::error::Result;
use crate::hive::trial::{Candidate, ChangedExpectation, Finding, MEASURES, Severity, Trial, figure};

/// Shows a trial that has just ended. One that selected nothing has failed.
pub fn conclude(console: &Console, trial: &Trial) -> Result<Exit> {
    let exit = show(console, trial)?;
    Ok(if trial.selected.is_empty() { Exit::Found } else { exit })
}

pub fn show(console: &Console, trial: &Trial) -> Result<Exit> {
    console.show(trial, || {
        let [a, b, c, d, e] = MEASURES.map(|(name, _)| name);
        let header = ["", "Candidate", a, b, c, d, e, "Score", "Verdict"].map(str::to_owned);
        let row = |(each, number): (&Candidate, usize)| {
            let [a, b, c, d, e] = each.scores.each().map(figure);
            [number.to_string(), each.name.clone(), a, b, c, d, e, figure(each.score), each.standing()]
        };
        let mut text = table([header].into_iter().chain(trial.ranked().into_iter().zip(1..).map(row))) + "\n";
        for each in trial.ranked() {
            let is_selected = trial.selected.contains(&each.name);
            let shown =
                each.findings().iter().filter(|finding| is_selected || finding.severity != Severity::Note);
            text.extend(shown.map(|finding| format!("{}: {}\n", each.name, line(finding))));
            if !each.expectations_to_allow().is_empty() {
                text += &expectations(each.expectations_to_allow());
                let name = shell_words::quote(&each.name);
                text +=
                    &format!("If that change is right, allow it: gavel trials allow {} {name}\n", trial.run);
            }
            if !each.nodes.is_empty() {
                text +=
                    &format!("{}: its conditions are on the desk as {}.\n", each.name, each.nodes.join(", "));
            }
        }
        format!("{}\n\n{}: {}", text.trim_end(), trial.run, trial.outcome())
    })
}

pub fn candidate(candidate: &Candidate) -> String {
    let evidence = candidate.evidence();
    let colonies = candidate.colonies.iter().map(|colony| {
        [
            format!("colony {}", colony.name),
            colony.state.to_string(),
            colony.task.clone(),
            colony.note.clone(),
        ]
    });
    let scenarios = evidence
        .scenarios
        .iter()
        .map(|each| [each.outcome().to_owned(), each.kind.to_string(), each.title.clone()]);
    let parts = [
        format!("{} ({}): {}\n", candidate.name, candidate.source, candidate.standing()),
        table(evidence.facts().into_iter().map(|(label, value)| [label, value])),
        table(colonies),
        candidate.findings().iter().map(|finding| line(finding) + "\n").collect(),
        expectations(candidate.expectations_to_allow()),
        table(scenarios),
        evidence
            .impact_tree()
            .iter()
            .map(|(depth, text)| format!("{}{text}\n", "  ".repeat(*depth)))
            .collect(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn expectations(changes: &[ChangedExpectation]) -> String {
    let mut text = String::new();
    for change in changes {
        text += &format!("  {}\n", change.path);
        text.extend(change.removed.iter().map(|line| format!("  - {line}\n")));
        text.extend(change.added.iter().map(|line| format!("  + {line}\n")));
        if change.omitted > 0 {
            text += &format!("  {} more lines are in the diff.\n", change.omitted);
        }
    }
    text
}

fn line(finding: &Finding) -> String {
    format!("{}: {finding}", finding.severity)
}
