//! Compose: from an option, a discussion or a few notes to a Proposed record.
//!
//! Code writes the record first, with [`draft`] or [`start`], so it is there whatever a model does.
//! What it lacks are its [`gaps`], which a person can [`answer`]. With a model, the [`relay`] then
//! rewrites its prose. The decision, the options and the scores are never given to it to write.

mod agents;
mod assemble;
mod director;
mod proposal;
pub mod relay;
mod revise;
mod state;

pub use assemble::{Alternative, Author, Pick, Shape, Sources, Template, add_evidence, draft, start};
pub use proposal::{Proposal, propose};
pub use revise::{Gap, add_analysis, answer, gaps, supersede};
pub use state::{Depth, MOST_DRAFTS, Note, RelayState, Step};
