//! Learning: what finished runs teach the next one.
//!
//! A request is rated, and the rating gives a [`Formation`]. The run becomes an [`Episode`] in the
//! [`History`]. From episodes come the Scout's advice, the [`kpi`]s, and each [`Proposal`] for the
//! [`Sop`], and all of those shape the next formation.

pub mod beekeeper;
pub mod decline;
mod entry;
mod episode;
mod finished;
mod formation;
mod history;
pub mod hives;
mod input;
pub mod kpi;
mod overrides;
mod proposal;
mod rating;
mod scout;
mod setup;
mod sop;
mod storage;
mod task;
mod template;

pub use self::entry::Entry;
pub use self::episode::{Class, Episode, Outcome};
pub use self::formation::Formation;
pub use self::history::History;
pub use self::input::FormationInput;
pub use self::overrides::{NewOverride, Override, OverrideId};
pub use self::proposal::Proposal;
pub use self::rating::{LEVELS, Step};
pub use self::scout::ScoutAdvice;
pub use self::task::{FORMED, Task};
pub use self::template::{Template, TemplateSettings};
pub use crate::config::sop::{SOP_FILE, Sop};
