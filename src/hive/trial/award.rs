//! What a selected candidate gets: a branch, and a node for each condition. Merging is for a person.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::hive::Hive;
use super::measure::Specimen;
use super::verdict::{Finding, Severity};
use crate::desk::{self, NewNode};
use crate::error::Result;
use crate::runs::Act;
use crate::text;

pub async fn select(hive: &Hive<'_>, specimen: &Specimen) -> Result<()> {
    let name = &specimen.entry.name;
    if hive.trial().candidate(name)?.is_written() {
        keep(hive, specimen).await?;
    }
    if hive.trial().candidate(name)?.nodes.is_empty() {
        let nodes = add_conditions(hive, specimen).await?;
        hive.update_candidate(name, |candidate| candidate.nodes = nodes)?;
    }
    hive.update(|trial| trial.selected.push(name.clone()))
}

async fn keep(hive: &Hive<'_>, Specimen { entry, attempt, .. }: &Specimen) -> Result<()> {
    if hive.run.may(&[Act::Branch]).await? {
        // A store that was started afresh counts its runs from one again.
        let usual = format!("gavel/{}-{}", hive.run.id(), entry.name);
        for branch in [usual.clone(), format!("{usual}-{:.7}", attempt.commit), usual.replace('/', "-")] {
            if hive.git.create_branch(&branch, &attempt.commit).is_ok() {
                return hive.update_candidate(&entry.name, |candidate| candidate.branch = Some(branch));
            }
        }
    }
    hive.run.warn(format!("{} has no branch. \"git branch NAME {}\" makes one.", entry.name, attempt.commit));
    Ok(())
}

async fn add_conditions(hive: &Hive<'_>, Specimen { entry, attempt, .. }: &Specimen) -> Result<Vec<String>> {
    let conditions: Vec<_> =
        attempt.findings.iter().filter(|each| each.severity == Severity::Condition).collect();
    if conditions.is_empty() || !hive.run.may(&[Act::AddNodes]).await? {
        return Ok(Vec::new());
    }
    let workspace = hive.run.workspace;
    let desk = desk::load(workspace)?;
    let parent = hive.request.subject.node().filter(|node| desk.get(*node).is_some());
    let due = Timestamp::now()
        .to_zoned_datetime(TimeZone::system())
        .date()
        .checked_add(i64::from(hive.checks.condition_days).days())
        .ok();
    let add = |condition: &&Finding| {
        let title = text::truncate(&format!("{}: {}", entry.name, text::one_line(&condition.message)), 120)
            .into_owned();
        let (message, run, goal) = (&condition.message, hive.run.id(), &hive.request.goal);
        let context =
            format!("{message}\n\nThis is a condition on which {} passed trial {run}: {goal}", entry.name);
        Ok(desk::add(workspace, NewNode { title, context, parent, due, ..NewNode::default() })?
            .id
            .to_string())
    };
    conditions.iter().map(add).collect()
}
