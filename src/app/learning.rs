//! Hands a formation and the SOP down to the run that is to follow them.

use super::recall;
use crate::compose::{Baton, relay};
use crate::corpus::{self, Corpus};
use crate::desk;
use crate::error::Result;
use crate::hive::learning::{Formation, Honeycomb, Task, Wish};
use crate::hive::trial::Terms;
use crate::runs::{Kind, Progress, Watch};
use crate::workspace::Workspace;

/// The formation that a run of `task` would get now. It writes nothing.
pub fn form(workspace: &Workspace, task: Task) -> Result<Formation> {
    let wish = Wish::standing(workspace, &task)?;
    Formation::choose(workspace, &Honeycomb::read(workspace)?, task, wish)
}

/// The terms of a trial that is about to start. It records them, so it is not for a preview.
pub fn terms_for(workspace: &Workspace, subject: &str, goal: &str, watch: &Watch) -> Result<Terms> {
    let desk = desk::load(workspace)?;
    let context = subject.parse().ok().and_then(|id| desk.get(id)).map(|node| node.text());
    let (subject, title) = (subject.to_owned(), goal.to_owned());
    let formation =
        form(workspace, Task { kind: Kind::Trial, subject, title, context: context.unwrap_or_default() })?;
    take_up(workspace, &formation, watch).map(|()| formation.terms())
}

/// Starts the Relay on a record, at the depth of its formation and under the SOP.
pub fn relay(workspace: &Workspace, path: &str, watch: &Watch) -> Result<Baton> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    // Before the formation is taken up, which spends a request for Recovery.
    relay::vet(workspace, &corpus, record)?;
    let related = recall::related_to(workspace, &corpus, record)?;
    let title = record.facts.title.clone();
    let task = Task { kind: Kind::Relay, subject: path.to_owned(), title, context: String::new() };
    // A record answers the question that it was drafted from, so the rating of that holds for it too.
    let question = corpus::origin(workspace, path)?.and_then(|origin| origin.node);
    let inherited = question.map(|subject| Wish::approved(workspace, &Task { subject, ..task.clone() }));
    let wish = match (Wish::approved(workspace, &task)?, inherited.transpose()?.flatten()) {
        (None, Some(inherited)) => Wish { recovery: false, ..inherited },
        _ => Wish::standing(workspace, &task)?,
    };
    let formation = Formation::choose(workspace, &Honeycomb::read(workspace)?, task, wish)?;
    take_up(workspace, &formation, watch)?;

    let mut workspace = workspace.clone();
    workspace.project.contract.constraints.extend(formation.sop.instructions);
    relay::start(&workspace, path, &related, formation.shape.relay, watch)
}

/// Records the formation as the next run's, and says why it was chosen.
fn take_up(workspace: &Workspace, formation: &Formation, watch: &Watch) -> Result<()> {
    formation.commit(workspace, true)?;
    formation.notices(true).into_iter().for_each(|notice| watch.report(Progress::Milestone(notice.into())));
    Ok(())
}
