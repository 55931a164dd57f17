//! The built-in engine: it splits along lists, groups by shared words and relates by mentions.
//! Nodes meet only through an index whose look-ups are bounded, so its time grows with the desk
//! and not with its square.

mod group;
mod keywords;
mod material;
mod relate;
mod split;

use serde_json::json;

pub(super) use self::material::Rules;
use super::report::{Grouping, Proposal, Report};
use crate::error::Result;

impl Rules<'_> {
    /// The report, with only the proposals that are `is_new`, so that its summary counts no others.
    pub fn report(&self, mut is_new: impl FnMut(&Proposal) -> Result<bool>) -> Result<Report> {
        let all = (split::propose(self)?.into_iter().map(Proposal::Decomposition))
            .chain(self.groups()?.into_iter().map(Proposal::Grouping))
            .chain(relate::propose(self)?.into_iter().map(Proposal::Relation));
        let mut kept = Vec::new();
        for proposal in all {
            if is_new(&proposal)? {
                kept.push(proposal);
            }
        }
        let report = Report::of(kept, String::new());
        Ok(Report { summary: self.summary(&report)?, ..report })
    }

    /// The summary of a report that a model wrote in parts.
    pub fn summary_of_parts(&self, report: &Report, summaries: &[String], parts: usize) -> Result<String> {
        let lead =
            self.phrases.say("in_parts", &json!({ "nodes": self.scope.nodes.len(), "parts": parts }))?;
        // Nobody reads forty summaries.
        let rest = if summaries.len() <= 3 { summaries.to_vec() } else { vec![self.summary(report)?] };
        Ok([vec![lead], rest].concat().join(self.scope.language.pick(" ", "")))
    }

    fn summary(&self, report: &Report) -> Result<String> {
        let noticed = self.scope.noticed.first();
        let Some(first) = noticed.and_then(|(id, _)| self.seen.get(*id)).or(self.scope.nodes.first()) else {
            return self.phrases.say("empty", &());
        };
        let values = json!({
            "nodes": self.scope.nodes.len(),
            "splits": report.decomposition_proposals.len(),
            "groups": report.grouping_proposals.len(),
            "links": report.relation_proposals.len(),
            "first": first.id,
            "title": self.phrases.quote(&first.title),
            "why": noticed.map(|(_, why)| why),
        });
        Ok(self.phrases.say::<Vec<String>>("summary", &values)?.join(self.scope.language.pick(" ", "")))
    }

    pub fn groups(&self) -> Result<Vec<Grouping>> {
        group::propose(self)
    }
}
