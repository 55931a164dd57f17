//! One candidate's evidence.

use super::{bar, conditions, expectations, how_to_allow, severity, status};
use crate::hive::trial::{Candidate, Colony, DIFF, Finding, Log, Scores, Trial, figure};
use crate::message::{Message, msg};
use crate::present::{Doc, Span, Tone, toned};
use crate::text;

/// The rest of a log is for `gavel trials show --logs`.
const LAST_LINES: usize = 200;

/// All but its diff and its logs.
pub fn whole(trial: &Trial, candidate: &Candidate) -> Doc {
    let source = candidate.source.label();
    let title = msg!(trial_candidate_title, name = candidate.name, source, status = status(candidate).text);
    let mut doc = Doc::of(toned(Tone::Heading, title));
    doc.append(results(trial, candidate)).gap().append(impact(candidate));
    doc
}

/// What was found and measured.
pub fn results(trial: &Trial, candidate: &Candidate) -> Doc {
    let mut doc = Doc::default();
    if trial.selected.contains(&candidate.name)
        && let Some(branch) = &candidate.branch
    {
        doc.text(toned(Tone::Good, msg!(trial_how_to_merge, branch = shell_words::quote(branch))));
    }
    for finding in candidate.findings() {
        doc.item(severity(finding), [finding.to_message().into()]);
    }
    if !candidate.nodes.is_empty() {
        doc.text(conditions(candidate));
    }
    let facts = candidate.evidence().facts();
    if !facts.is_empty() {
        let scores = candidate.rank.is_some().then(|| scores(candidate.scores));
        doc.gap().columns(scores.into_iter().chain([Doc::pairs(facts)]));
    }
    let changes = candidate.expectations_to_allow();
    if !changes.is_empty() {
        doc.gap().append(expectations(changes)).text(how_to_allow(trial, candidate));
    }
    let scenarios = candidate.evidence().scenarios.iter();
    doc.section(
        msg!(trial_scenarios),
        scenarios.map(|each| format!("{} · {} · {}", each.outcome(), each.kind.label(), each.title)),
    );
    doc.section(msg!(trial_colonies), candidate.colonies.iter().map(colony));
    let earlier = &candidate.attempts[..candidate.attempts.len().saturating_sub(1)];
    let faults = earlier.iter().flat_map(|attempt| attempt.faults());
    doc.section(msg!(trial_sent_back_for), faults.map(Finding::to_message));
    // What the Sentinel did is among the warnings.
    let by_person = trial.incidents.iter().filter(|incident| !incident.by_sentinel);
    let notes = trial.warnings.iter().cloned().chain(by_person.map(|incident| incident.to_message()));
    doc.section(msg!(trial_about), notes);
    doc
}

fn scores(scores: Scores) -> Doc {
    let rows = Scores::labels().into_iter().zip(scores.each());
    Doc::rows(rows.map(|(label, score)| [toned(Tone::Muted, label), bar(score, 10), figure(score).into()]))
}

fn colony(Colony { name, task, state, note }: &Colony) -> String {
    let mut parts =
        vec![name.clone(), state.label().to_string(), task.clone(), text::one_line(&note.to_string())];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

pub fn diff(logs: &[Log]) -> Doc {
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

/// The end of each log.
pub fn logs(own: &[Log], of_base: &[Log]) -> Doc {
    let mut doc = Doc::default();
    let own = own.iter().map(|log| (log.title(), log));
    let of_base = of_base.iter().map(|log| (msg!(trial_log_on_base, title = log.title()), log));
    for (title, log) in own.chain(of_base).filter(|(_, log)| log.name != DIFF) {
        let lines: Vec<_> = log.text.lines().collect();
        let hidden = lines.len().saturating_sub(LAST_LINES);
        doc.heading(title);
        if hidden > 0 {
            doc.text(toned(Tone::Muted, msg!(trial_earlier_lines, count = hidden)));
        }
        doc.text(lines[hidden..].join("\n"));
    }
    doc
}

/// What each changed file bears on, as a tree.
pub fn impact(candidate: &Candidate) -> Doc {
    let mut doc = Doc::default();
    for impact in &candidate.evidence().impact {
        doc.heading(&impact.path);
        let mut branch = |depth: usize, text: Message| {
            doc.item(toned(Tone::Border, format!("{}╰─ ", "   ".repeat(depth))), [Span::from(text)]);
        };
        for record in &impact.records {
            branch(0, msg!(trial_governed_by, record));
        }
        for referrer in &impact.referrers {
            branch(0, msg!(trial_used_by, path = referrer.path));
            for path in &referrer.referrers {
                branch(1, msg!(trial_used_by, path));
            }
        }
        for (path, count) in &impact.companions {
            branch(0, msg!(trial_changed_with, path, count));
        }
    }
    doc
}
