//! Carries a question and its options on to a record.

use crate::advisor::{Advice, Choice};
use crate::compose::{Alternative, Sources};
use crate::corpus::Origin;
use crate::desk;
use crate::error::Result;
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
