//! A trial's results in words, the same in every front and in a record.

use serde_json::{Value, json};

use super::evidence::Evidence;
use super::phrasebook::Phrasebook;
use super::referee::MEASURES;
use super::state::{Candidate, Stage, Trial};
use super::verdict::{Cause, Severity};
use crate::adr::escape_block;
use crate::config::hive::Check;
use crate::error::{Result, refuse};
use crate::text::{self, Language};
use crate::workspace::Workspace;

/// A score to two places, or a dash for what was not measured.
pub fn figure(score: Option<f64>) -> String {
    score.map_or_else(|| "-".to_owned(), |score| format!("{score:.2}"))
}

impl Trial {
    pub fn require_finished(&self) -> Result<()> {
        if !self.finished {
            refuse!("{} has not ended, so it has no evidence yet.", self.run; "Wait for it, or carry on with \"gavel runs resume {}\".", self.run);
        }
        Ok(())
    }

    /// What was selected, and where to find it.
    pub fn outcome(&self) -> String {
        let selected = self.selected.iter().filter_map(|name| self.candidate(name).ok());
        let place = |each: &Candidate| match &each.branch {
            Some(branch) if *branch != each.name => format!("{}, now the branch {branch}", each.name),
            _ => each.name.clone(),
        };
        match selected.map(place).collect::<Vec<_>>().join("; ") {
            _ if !self.finished => "It has not ended.".to_owned(),
            names if names.is_empty() => "No candidate passed the Guard.".to_owned(),
            names => format!("Selected: {names}."),
        }
    }

    /// The evidence as Markdown, for a reader who has only the repository.
    pub fn markdown(&self, workspace: &Workspace, language: Language) -> Result<String> {
        self.require_finished()?;
        let phrasebook = Phrasebook::load(&workspace.assets, language)?;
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
                "remarks": remarks.map(|finding| inline(&phrasebook.say(&finding.message))).collect::<Vec<_>>(),
            })
        };
        let values = json!({
            "goal": inline(&self.goal),
            "day": text::day(crate::runs::summary(&workspace.store_to_read()?, self.run)?.started_at),
            "measures": MEASURES.map(|(name, _)| name),
            "candidates": self.ranked().into_iter().map(row).collect::<Vec<_>>(),
        });
        let file = format!("data/hive/trial/evidence.{}.md", language.code());
        Ok(workspace.assets.render(&file, values)?.trim().to_owned())
    }
}

impl Candidate {
    /// Its verdict or, until it has one, what is being done to it.
    pub fn standing(&self) -> String {
        match (self.verdict, self.stage) {
            (Some(verdict), Stage::Done | Stage::Waiting) => verdict.to_string(),
            (None, Stage::Done) => figure(None),
            (_, stage) => stage.to_string(),
        }
    }
}

impl Evidence {
    /// What was measured, as a label and a value each.
    pub fn facts(&self) -> Vec<(String, String)> {
        let (added, removed) =
            self.changes.iter().fold((0, 0), |sum, each| (sum.0 + each.added, sum.1 + each.removed));
        let size = format!("{}, +{added} -{removed}", text::count(self.changes.len(), "file"));
        let (scenarios, written) = (self.scenarios_run(), self.scenarios.len());
        let repeats = self.bench_seconds.len();
        let measured = [
            ("change", (!self.changes.is_empty()).then_some(size)),
            ("tests", self.tests.map(|tally| tally.to_string())),
            ("base's tests", self.base_tests.map(|tally| tally.to_string())),
            ("coverage", self.coverage.map(|percent| format!("{percent}%"))),
            ("mutants caught", self.mutants.map(|tally| tally.to_string())),
            ("scenarios", (written > 0).then(|| format!("{scenarios} pass, of {written} written"))),
            ("bench", self.seconds().map(|seconds| format!("{seconds:.3} s (median of {repeats})"))),
        ];
        let measured = measured.into_iter().filter_map(|(label, value)| Some((label.to_owned(), value?)));
        let scans = [Check::Lint, Check::Property, Check::Security].into_iter();
        measured
            .chain(scans.filter_map(|check| Some((check.to_string(), self.checks.get(&check)?.to_string()))))
            .collect()
    }

    /// The impact graph as the lines of a tree, each with its depth.
    pub fn impact_tree(&self) -> Vec<(usize, String)> {
        let mut lines = Vec::new();
        for impact in &self.impact {
            lines.push((0, impact.path.clone()));
            lines.extend(impact.records.iter().map(|record| (1, format!("governed by {record}"))));
            for referrer in &impact.referrers {
                lines.push((1, format!("used by {}", referrer.path)));
                lines.extend(referrer.referrers.iter().map(|further| (2, format!("used by {further}"))));
            }
            let companions = impact.companions.iter();
            lines.extend(
                companions.map(|(path, count)| (1, format!("changed with {path} in {count} commits"))),
            );
        }
        lines
    }
}
