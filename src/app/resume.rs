//! Hands a run that stopped early back to the feature that it belongs to.

use crate::advisor::{self, Advice};
use crate::check::judge::{self, Judgement};
use crate::check::suggest::{self, Suggestions};
use crate::compose::diagram::{self, Diagram};
use crate::compose::{RelayState, relay};
use crate::desk::organizer::{self, Organized};
use crate::discussion::{self, Discussion};
use crate::error::{Result, refuse};
use crate::hive::learning::beekeeper::{self, Assessment};
use crate::hive::trial::{self, Trial};
use crate::interview;
use crate::meeting::{self, Preview};
use crate::message::Command;
use crate::review::{self, Reviewed};
use crate::runs::{self, Kind, RunId, Watch};
use crate::why;
use crate::workspace::Workspace;

/// The result that the run would have given the first time.
#[derive(Clone, Debug)]
pub enum Resumed {
    Advice(Box<Advice>),
    Organized(Box<Organized>),
    Discussion(Box<Discussion>),
    Relay(Box<RelayState>),
    Review(Box<Reviewed>),
    Trial(Box<Trial>),
    Assessment(Box<Assessment>),
    Interview(Box<interview::Turn>),
    Diagram(Box<Diagram>),
    Answer(Box<why::Answer>),
    Judgement(Box<Judgement>),
    Suggestions(Box<Suggestions>),
    Meeting(Box<Preview>),
}

/// Finishes a run without repeating a call that it has an answer to.
pub fn resume(workspace: &Workspace, id: RunId, watch: &Watch) -> Result<Resumed> {
    Ok(match runs::summary(&workspace.store_to_read()?, id)?.kind {
        Kind::Advise => Resumed::Advice(advisor::resume(workspace, id, watch)?.into()),
        Kind::Organize => Resumed::Organized(organizer::resume(workspace, id, watch)?.into()),
        Kind::Discuss => Resumed::Discussion(discussion::proceed(workspace, id, watch)?.into()),
        Kind::Relay => Resumed::Relay(relay::resume(workspace, id, watch)?.into()),
        Kind::Review => Resumed::Review(review::resume(workspace, id, watch)?.into()),
        Kind::Trial => Resumed::Trial(trial::resume(workspace, id, watch)?.into()),
        Kind::Assess => Resumed::Assessment(beekeeper::resume(workspace, id, watch)?.into()),
        Kind::Follow => refuse!(conference_cannot_resume, id, import = Command::MeetingImport),
        Kind::Interview => Resumed::Interview(interview::resume(workspace, id, watch)?.into()),
        Kind::Diagram => Resumed::Diagram(diagram::resume(workspace, id, watch)?.into()),
        Kind::Why => Resumed::Answer(why::resume(workspace, id, watch)?.into()),
        Kind::Judge => Resumed::Judgement(judge::resume(workspace, id, watch)?.into()),
        Kind::Enforce => Resumed::Suggestions(suggest::resume(workspace, id, watch)?.into()),
        Kind::Meeting => Resumed::Meeting(meeting::resume(workspace, id, watch)?.into()),
        Kind::Other(kind) => refuse!(runs_unknown_kind, kind),
    })
}
