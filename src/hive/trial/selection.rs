//! What a selected candidate gets: a branch, and a node for each condition. Merging is for a person.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::hive::Hive;
use super::measure::CheckedOut;
use super::verdict::{Finding, Severity};
use crate::desk::{self, NewNode};
use crate::error::Result;
use crate::message::msg;
use crate::runs::Act;
use crate::text;

pub async fn select(hive: &Hive<'_>, checked_out: &CheckedOut) -> Result<()> {
    let name = &checked_out.entry.name;
    if hive.trial().candidate(name)?.is_written() {
        keep(hive, checked_out).await?;
    }
    if hive.trial().candidate(name)?.nodes.is_empty() {
        let nodes = add_conditions(hive, checked_out).await?;
        hive.update_candidate(name, |candidate| candidate.nodes = nodes)?;
    }
    hive.update(|trial| trial.selected.push(name.clone()))
}

async fn keep(hive: &Hive<'_>, CheckedOut { entry, attempt, .. }: &CheckedOut) -> Result<()> {
    if hive.run.may(&[Act::Branch]).await? {
        // A store that was started afresh counts its runs from one again.
        let usual = format!("gavel/{}-{}", hive.run.id(), entry.name);
        for branch in [usual.clone(), format!("{usual}-{:.7}", attempt.commit), usual.replace('/', "-")] {
            if hive.git.create_branch(&branch, &attempt.commit).is_ok() {
                return hive.update_candidate(&entry.name, |candidate| candidate.branch = Some(branch));
            }
        }
    }
    hive.run.warn(msg!(trial_no_branch, name = entry.name, commit = attempt.commit));
    Ok(())
}

async fn add_conditions(
    hive: &Hive<'_>,
    CheckedOut { entry, attempt, .. }: &CheckedOut,
) -> Result<Vec<String>> {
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
    let goal = &hive.request.goal;
    let language = workspace.language_for(goal);
    let origin =
        msg!(evidence_condition_of_pass, name = entry.name, run = hive.run.id(), goal).in_language(language);
    let add = |condition: &&Finding| {
        let message = condition.message.in_language(language);
        let title =
            text::truncate(&format!("{}: {}", entry.name, text::one_line(&message)), 120).into_owned();
        let context = format!("{message}\n\n{origin}");
        Ok(desk::add(workspace, NewNode { title, context, parent, due, ..NewNode::default() })?
            .id
            .to_string())
    };
    conditions.iter().map(add).collect()
}
