//! Builds each report once, as a [`Doc`] in the reader's language. The command line and the workbench
//! both draw that document, and neither words a feature's values for itself.

pub mod adoption;
pub mod advice;
pub mod approvals;
pub mod audit;
pub mod check;
pub mod citations;
pub mod comments;
pub mod conference;
pub mod corpus;
pub mod decision;
pub mod desk;
pub mod discussion;
mod doc;
pub mod doctor;
pub mod findings;
pub mod glossary;
pub mod health;
pub mod import;
pub mod interview;
pub mod learning;
pub mod meeting;
pub mod models;
pub mod notes;
pub mod organizer;
pub mod record;
pub mod relay;
pub mod review;
pub mod run;
pub mod sources;
pub mod sync;
pub mod team;
pub mod trial;
pub mod trust;
pub mod verification;
pub mod why;

pub use doc::{
    Doc, Emphasis, Line, Span, Tone, highlighted, joined, marked, slice, toned, wants_colour, width_of,
};
