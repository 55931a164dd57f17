//! Carries a question and its options on to a record, and brings related records to the Relay and to Review.

use std::collections::BTreeSet;

use super::recall;
use crate::advisor::{Advice, Choice};
use crate::compose::{Alternative, Sources};
use crate::config::Role;
use crate::corpus::{Corpus, Origin};
use crate::desk;
use crate::discussion;
use crate::error::{Result, refuse};
use crate::hive::trial::{self, Candidate, Severity};
use crate::llm::{Engine, RULES};
use crate::review::{self, Reviewed};
use crate::runs::{self, Kind, RunId, Watch};
use crate::workspace::Workspace;

pub fn from_advice(workspace: &Workspace, advice: &Advice) -> Result<Sources> {
    let node = desk::load(workspace)?.find(advice.node())?.clone();
    let alternative = |option: &Choice| Alternative {
        name: option.name().to_owned(),
        description: option.description.clone(),
        pros: option.pros.clone(),
        cons: option.cons.clone(),
        risks: option.risks.clone(),
        next_action: option.next_action.clone(),
    };
    Ok(Sources {
        question: node.title,
        context: node.context,
        options: advice.report.options.iter().map(alternative).collect(),
        criteria: advice
            .report
            .criteria
            .iter()
            .map(|criterion| format!("{}: {}", criterion.name, criterion.description))
            .collect(),
        scores: advice.matrix_markdown(),
        dissent: Vec::new(),
        engine: engine(workspace, &advice.model),
        language: advice.language,
        origin: Origin { node: Some(node.id.to_string()), run: Some(advice.run.to_string()), report: None },
    })
}

/// A reader of the record does not know what this user calls their models.
fn engine(workspace: &Workspace, name: &str) -> String {
    workspace.user.models.get(name).and_then(|model| model.model.clone()).unwrap_or_else(|| name.to_owned())
}

/// From a trial or a discussion, whichever the run is.
pub fn from_run(workspace: &Workspace, id: RunId, option: usize) -> Result<Sources> {
    match runs::summary(&workspace.store_to_read()?, id)?.kind {
        Kind::Trial => from_trial(workspace, id),
        _ => from_discussion(workspace, id, option),
    }
}

/// The options are the candidates, by rank. What speaks for and against each is what was measured.
pub fn from_trial(workspace: &Workspace, id: RunId) -> Result<Sources> {
    let trial = trial::load(&*workspace.store_to_read()?, id)?;
    let language = workspace.language_for(&trial.goal);
    let alternative = |candidate: &Candidate| {
        let said = |is_note: bool| {
            let findings =
                candidate.findings().iter().filter(|each| (each.severity == Severity::Note) == is_note);
            findings
                .filter(|each| !(is_note && each.cause == trial::Cause::Goal))
                .map(|each| each.message.clone())
                .collect()
        };
        let passes = language
            .pick("It passes its own tests and the base's.", "自身のテストにも基準のテストにも通る。");
        let facts = candidate.evidence().facts().into_iter().map(|(label, value)| format!("{label} {value}"));
        Alternative {
            name: candidate.branch.clone().unwrap_or_else(|| candidate.name.clone()),
            description: facts.collect::<Vec<_>>().join("; "),
            pros: candidate.evidence().is_green().then(|| passes.to_owned()).into_iter().collect(),
            cons: said(false),
            risks: said(true),
            next_action: String::new(),
        }
    };
    let desk = desk::load(workspace)?;
    let node = trial.subject.parse().ok().and_then(|node| desk.get(node));
    Ok(Sources {
        question: trial.goal.clone(),
        context: node.map(|node| format!("{}\n\n{}", node.title, node.context)).unwrap_or_default(),
        options: trial.ranked().into_iter().map(alternative).collect(),
        scores: Some(trial.markdown(workspace, language)?),
        engine: "trial".to_owned(),
        language,
        origin: Origin {
            node: node.map(|node| node.id.to_string()),
            run: Some(id.to_string()),
            report: None,
        },
        ..Sources::default()
    })
}

/// `option` is the one that the person picks. Whoever ended elsewhere is the dissent.
pub fn from_discussion(workspace: &Workspace, id: RunId, option: usize) -> Result<Sources> {
    let discussion::Loaded { discussion, run } = discussion::load(workspace, id)?;
    if discussion.findings.is_none() {
        refuse!("{id} has not ended, so there is nothing to draft from."; "Carry on with \"gavel runs resume {id}\".");
    }
    let discussion = discussion::with_report_here(workspace, discussion)?;
    let alternative = |option: &discussion::Choice| {
        let (pros, cons) = discussion.case_for(&option.id);
        Alternative {
            name: option.label.clone(),
            description: option.summary.clone(),
            pros,
            cons,
            ..Alternative::default()
        }
    };
    let view = |each: discussion::Dissent| {
        format!("{} ({}): {} {}", each.member, each.option.label, each.position, each.revisit_when)
    };
    let desk = desk::load(workspace)?;
    let node = discussion.node.as_ref().and_then(|node| desk.get(node.parse().ok()?));
    let models: BTreeSet<String> = match &discussion.seats {
        seats if seats.iter().any(|seat| seat.person().is_some()) => ["people".into()].into(),
        seats if run.who == workspace.actor.login => {
            seats.iter().map(|seat| engine(workspace, &seat.model)).collect()
        }
        // What a colleague's name for a model stands for is in their config alone.
        seats => seats.iter().map(|seat| seat.model.clone()).collect(),
    };
    Ok(Sources {
        question: discussion.topic.clone(),
        context: node.map(|node| node.context.clone()).unwrap_or_default(),
        options: discussion.options.iter().map(alternative).collect(),
        dissent: discussion
            .dissent(discussion.options.get(option).map(|option| option.id.as_str()))
            .into_iter()
            .map(view)
            .collect(),
        engine: if discussion.sample { "sample".to_owned() } else { Vec::from_iter(models).join(", ") },
        language: discussion.language,
        origin: Origin {
            node: discussion.node.clone(),
            run: Some(id.to_string()),
            report: discussion.report_path.clone(),
        },
        ..Sources::default()
    })
}

pub fn review(workspace: &Workspace, path: &str, watch: &Watch) -> Result<Reviewed> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    // Only a model reads them, and a review by rule should not wait for the search index.
    let has_model = Engine::name_for(workspace, Role::Reviewer) != RULES;
    let related = if has_model { recall::related_to(workspace, &corpus, record)? } else { Vec::new() };
    review::review(workspace, &corpus, record, related, watch)
}
