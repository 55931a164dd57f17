//! Where a node's answers go in the record that is drafted from it.

use super::checklist::Checklist;
use super::topic::Topic;
use crate::compose::{Alternative, Question};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

/// Takes the answers that a record has other sections for out of the question's context.
pub fn sort_answers(workspace: &Workspace, mut question: Question) -> Result<Question> {
    let checklist = Checklist::load(workspace)?;
    let mut context = Vec::new();
    let mut confirmation = Vec::new();
    for paragraph in question.context.split("\n\n") {
        // An answer is one line. Anything longer was shaped by its author.
        let is_one_line = !paragraph.trim().contains('\n');
        match checklist.topic_of(paragraph) {
            Some(Topic::Failure) if is_one_line => confirmation.push(paragraph.trim()),
            Some(Topic::Alternatives) if is_one_line && only_names(paragraph, &question.options) => {}
            _ => context.push(paragraph),
        }
    }
    question.confirmation = confirmation.join("\n\n");
    question.context = context.join("\n\n");
    Ok(question)
}

/// Whether a labelled answer says no more than the record's list of options will.
fn only_names(answer: &str, options: &[Alternative]) -> bool {
    let folded = text::fold(answer);
    let mut rest = folded.split_once(':').map_or(folded.as_str(), |(_, said)| said).to_owned();
    for option in options {
        rest = rest.replacen(&text::fold(&option.name), " ", 1);
    }
    rest.split(|c: char| !c.is_alphanumeric()).all(|word| matches!(word, "" | "and" | "or" | "か" | "と"))
}
