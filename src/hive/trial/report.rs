//! The parts of a trial's results that go into a record.

use serde_json::{Value, json};

use super::evidence::Evidence;
use super::referee::Scores;
use super::state::{Candidate, Trial};
use super::verdict::{Cause, Severity};
use crate::adr::escape_block;
use crate::config::hive::Check;
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::text::{self, Language};
use crate::workspace::Workspace;

/// A score to two places, or a dash for what was not measured.
pub fn figure(score: Option<f64>) -> String {
    score.map_or_else(|| "-".to_owned(), |score| format!("{score:.2}"))
}

impl Trial {
    pub fn require_finished(&self) -> Result<()> {
        if !self.finished {
            refuse!(trial_not_ended, run = self.run, resume = Command::RunsResume.with(self.run));
        }
        Ok(())
    }

    /// What was selected, and where to find it.
    pub fn outcome(&self) -> Message {
        if !self.finished {
            return msg!(trial_unfinished);
        }
        if self.selected.is_empty() {
            return msg!(evidence_none_selected);
        }
        let selected = self.selected.iter().filter_map(|name| self.candidate(name).ok());
        let place = |each: &Candidate| match &each.branch {
            Some(branch) if *branch != each.name => {
                msg!(evidence_selected_as_branch, name = each.name, branch)
            }
            _ => Message::verbatim(&each.name),
        };
        msg!(evidence_selected, names = Message::list(selected.map(place)))
    }

    /// The evidence as Markdown, for a reader who has only the repository.
    pub fn markdown(&self, workspace: &Workspace, language: Language) -> Result<String> {
        self.require_finished()?;
        let inline = |text: &str| escape_block(&text::one_line(text)).replace('|', "\\|");
        let row = |candidate: &Candidate| -> Value {
            let remarks = candidate
                .findings()
                .iter()
                .filter(|finding| finding.severity != Severity::Note || finding.cause == Cause::Expectation);
            json!({
                "name": inline(&candidate.name),
                "figures": candidate.scores.each().into_iter().chain([candidate.score]).map(figure).collect::<Vec<_>>(),
                "verdict": candidate.verdict,
                "branch": candidate.branch.as_deref().map(inline),
                "is_selected": self.selected.contains(&candidate.name),
                "remarks": remarks.map(|finding| inline(&finding.message.in_language(language))).collect::<Vec<_>>(),
            })
        };
        let values = json!({
            "goal": inline(&self.goal),
            "day": text::day(crate::runs::summary(&workspace.store_to_read()?, self.run)?.started_at),
            "measures": Scores::labels().map(|label| label.in_language(language)),
            "candidates": self.ranked().into_iter().map(row).collect::<Vec<_>>(),
        });
        let file = format!("data/hive/trial/evidence.{}.md", language.code());
        Ok(workspace.assets.render(&file, values)?.trim().to_owned())
    }
}

impl Evidence {
    /// What was measured, as a label and a value each.
    pub fn facts(&self) -> Vec<[Message; 2]> {
        let mut facts = Vec::new();
        if !self.changes.is_empty() {
            let added = self.changes.iter().fold(0, |sum, change| sum + change.added);
            let removed = self.changes.iter().fold(0, |sum, change| sum + change.removed);
            facts.push([
                msg!(evidence_change),
                msg!(evidence_change_size, count = self.changes.len(), added, removed),
            ]);
        }
        facts.extend(self.tests.map(|tally| [msg!(evidence_tests), tally.label()]));
        facts.extend(self.base_tests.map(|tally| [msg!(evidence_base_tests), tally.label()]));
        if let Some(percent) = self.coverage {
            facts.push([msg!(evidence_coverage), Message::verbatim(format!("{percent}%"))]);
        }
        facts.extend(self.mutants.map(|tally| [msg!(evidence_mutants), tally.label()]));
        if !self.scenarios.is_empty() {
            let tally = self.scenarios_run().label();
            facts.push([
                msg!(evidence_scenarios),
                msg!(evidence_scenarios_passed, tally, written = self.scenarios.len()),
            ]);
        }
        if let Some(seconds) = self.seconds() {
            let repeats = self.bench_seconds.len();
            facts.push([
                msg!(evidence_bench),
                msg!(evidence_bench_time, seconds = format!("{seconds:.3}"), repeats),
            ]);
        }
        for check in [Check::Lint, Check::Property, Check::Security] {
            if let Some(outcome) = self.checks.get(&check) {
                facts.push([Message::verbatim(check.to_string()), outcome.label()]);
            }
        }
        facts
    }
}
