//! Brings a sentence, a node or a record to the Beekeeper, and readies the step that a person approves.

use serde::Serialize;

use super::discuss;
use crate::compose::{self, Shape};
use crate::desk::{self, NewNode};
use crate::error::Result;
use crate::hive::learning::beekeeper::{Assessment, Request};
use crate::hive::learning::{Formation, FormationInput, History, NewOverride, Override, Step};
use crate::hive::trial;
use crate::store::Subject;
use crate::text;
use crate::workspace::Workspace;

/// A next step and its formation, for a person to approve.
#[derive(Clone, Debug, Serialize)]
pub struct Offer {
    #[serde(flatten)]
    pub assessment: Assessment,
    pub recovery: bool,
    pub formation: Formation,
}

/// What an approved step starts from.
pub enum Start {
    Advise(desk::NodeId),
    /// A node's id, a record's path or a topic.
    Discuss(String),
    /// The path of an open record.
    Draft(String),
    Trial(Request),
}

/// What a person typed: a node's id, a record's REF, or else a sentence.
pub fn request(workspace: &Workspace, typed: &str) -> Result<Request> {
    let found = discuss::subject(workspace, typed)?;
    Ok(Request { subject: found.stored(), title: text::one_line(&found.topic), context: found.background })
}

/// The trial that an approved request stands for.
pub fn trial_request(workspace: &Workspace, request: Request) -> Result<trial::Request> {
    let about = match request.subject {
        Subject::None => trial::Request::default(),
        Subject::Node(node) => super::trial::of_node(workspace, node, None)?,
        Subject::Record(path) => super::trial::of_record(workspace, &path)?,
    };
    Ok(trial::Request { goal: request.title, ..about })
}

/// Adds an override whose scope may name a node or a record.
pub fn add_override(workspace: &Workspace, new: NewOverride) -> Result<Override> {
    Override::add(workspace, &new, &request(workspace, &new.scope)?.subject)
}

impl Offer {
    /// It writes nothing, so it can be made again after each edit.
    pub fn new(workspace: &Workspace, assessment: Assessment, recovery: bool) -> Result<Self> {
        let Assessment { request, opinion, .. } = &assessment;
        let input = FormationInput { rating: opinion.rating.clone(), recovery };
        let formation =
            Formation::choose(workspace, &History::read(workspace)?, request.task(opinion.step), input)?;
        Ok(Self { assessment, recovery, formation })
    }

    /// Makes the node or record that the step needs, and keeps the rating for every later run on it.
    pub fn approve(&self, workspace: &Workspace) -> Result<Start> {
        let Assessment { request, opinion, .. } = &self.assessment;
        let Request { subject, title, context } = request.clone();
        let (start, subject) = match (opinion.step, subject) {
            (Step::Advise, Subject::Node(node)) => (Start::Advise(node), Subject::Node(node)),
            (Step::Advise, other) => {
                // A record is no context for a node, but its path says where the question came from.
                let new = NewNode { title, context: other.to_string(), ..NewNode::default() };
                let node = desk::add(workspace, new)?.id;
                (Start::Advise(node), Subject::Node(node))
            }
            (Step::Discuss, subject) => (Start::Discuss(request.name()), subject),
            (Step::Draft, Subject::Record(path)) => (Start::Draft(path.clone()), Subject::Record(path)),
            (Step::Draft, _) => {
                let path =
                    compose::start(workspace, &title, &format!("{title}\n\n{context}"), &Shape::default())?;
                (Start::Draft(path.clone()), Subject::Record(path))
            }
            (Step::Trial, subject) => (Start::Trial(request.clone()), subject),
        };
        let input = FormationInput { rating: opinion.rating.clone(), recovery: self.recovery };
        input.approve(workspace, &Request { subject, ..request.clone() }.task(opinion.step))?;
        Ok(start)
    }
}
