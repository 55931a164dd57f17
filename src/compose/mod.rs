//! Compose: from an option, a discussion or a few notes to a Proposed record.
//!
//! Code writes the record first, with [`draft`] or [`start`], so it is there whatever a model does.
//! What it lacks are its [`gaps`], which a person can [`answer`]. With a model, the [`relay`] then
//! drafts the whole record again. Only the person's choice and reasons are never its to change.

mod agents;
mod assemble;
pub mod diagram;
mod director;
mod labelled_notes;
mod manuscript;
mod mermaid;
mod notes;
mod opening;
mod outline;
mod passages;
mod pick;
mod proposal;
mod protected;
pub mod relay;
mod revise;
mod sorting;
mod state;
mod title;
mod typed_fields;
mod writer;

pub use assemble::{Alternative, Question, Shape, Template, add_evidence, draft, start};
pub use notes::{guessed_decision, sorting};
pub use pick::{OptionRef, Pick};
pub use proposal::{Proposal, propose};
pub use revise::{
    Gap, add_analysis, add_content, answer, gaps, left_empty, refuse_if_decided, sections_to_ask, supersede,
    write_sections,
};
pub use sorting::Sorting;
pub use state::{Depth, MOST_DRAFTS, Note, RelayState, Step};
pub use title::title;
