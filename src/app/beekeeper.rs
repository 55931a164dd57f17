//! Brings a sentence, a node or a record to the Beekeeper, and readies the step that a person approves.

use serde::Serialize;

use super::discuss;
use crate::compose::{self, Shape};
use crate::desk::{self, NewNode};
use crate::discussion::Subject;
use crate::error::Result;
use crate::hive::learning::beekeeper::{Assessment, Request};
use crate::hive::learning::{Formation, Honeycomb, NewOverride, Override, Step, Wish};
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
    let Subject { topic, node, record, background, .. } = discuss::subject(workspace, typed)?;
    Ok(Request {
        subject: node.or(record).unwrap_or_default(),
        title: text::one_line(&topic),
        context: background,
    })
}

/// Adds an override whose scope may name a node or a record.
pub fn add_override(workspace: &Workspace, new: NewOverride) -> Result<Override> {
    let scope = request(workspace, &new.scope)?.name().to_owned();
    Override::add(workspace, &NewOverride { scope, ..new })
}

impl Offer {
    /// It writes nothing, so it can be made again after each edit.
    pub fn new(workspace: &Workspace, assessment: Assessment, recovery: bool) -> Result<Self> {
        let Assessment { request, opinion, .. } = &assessment;
        let wish = Wish { rating: opinion.rating.clone(), recovery };
        let formation =
            Formation::choose(workspace, &Honeycomb::read(workspace)?, request.task(opinion.step), wish)?;
        Ok(Self { assessment, recovery, formation })
    }

    /// Makes the node or record that the step needs, and keeps the rating for every later run on it.
    pub fn approve(&self, workspace: &Workspace) -> Result<Start> {
        let Assessment { request, opinion, .. } = &self.assessment;
        let Request { subject, title, context } = request.clone();
        let node = subject.parse().ok();
        let (start, subject) = match opinion.step {
            Step::Advise => {
                // A record is no context for a node, but its path says where the question came from.
                let add = || desk::add(workspace, NewNode { title, context: subject, ..NewNode::default() });
                let node = node.map_or_else(|| add().map(|node| node.id), Ok)?;
                (Start::Advise(node), node.to_string())
            }
            Step::Discuss => (Start::Discuss(request.name().to_owned()), subject),
            Step::Draft if node.is_some() || subject.is_empty() => {
                let path =
                    compose::start(workspace, &title, &format!("{title}\n\n{context}"), &Shape::default())?;
                (Start::Draft(path.clone()), path)
            }
            Step::Draft => (Start::Draft(subject.clone()), subject),
            Step::Trial => (Start::Trial(request.clone()), subject),
        };
        let wish = Wish { rating: opinion.rating.clone(), recovery: self.recovery };
        wish.approve(workspace, &Request { subject, ..request.clone() }.task(opinion.step))?;
        Ok(start)
    }
}
