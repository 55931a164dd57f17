//! What bears on a subject, the gate between the repository and every prompt, and checked citations.
//!
//! A feature gathers its subject's sources before a run, and stores them in the run's request:
//!
//! ```ignore
//! let budget = sources::budget(workspace, &[&model], calls);
//! let gathered = sources::gather(workspace, &corpus, &Topic { subject, text, context }, budget)?;
//! // In the run:
//! let mut sources = request.sources.permitted(run, &[&model])?;
//! let shared = sources.add_gathered_to(prompt).shared();
//! sources.look_up(run, &model, "look-up", &shared, question)?;
//! let call = Call::new(step, &model, sources.add_looked_up_to(shared).task(task), schema);
//! let answer = run.ask(call.check_facts(|answer| sources.check_claims(&answer.claims)))?;
//! let shown: Vec<CheckedClaim> = answer.claims.iter().map(|claim| sources.verify(claim)).collect();
//! ```
//!
//! The run may ask about files, so the command line starts it with `attended`.
//!
//! The gate holds back whole files: ignored ones, key files and `.env` files. Credentials inside any
//! other text are blanked as it is read, and again where `runs` sends and stores it.

mod change;
mod citation;
mod figures;
mod gate;
mod gather;
mod given;
mod image;
mod image_metadata;
mod in_run;
mod kept;
mod look_up;
mod material;
mod mentions;
mod names;
mod permission;
mod quote;
mod recheck;
mod repository;
mod source;
mod transcript;
mod worktree;

pub use change::ChangedText;
pub use citation::{CheckedClaim, Citation, Claim, Quotation};
pub use gate::{Gate, Withheld};
pub use gather::{Topic, budget, gather, gather_change, gather_records};
pub use given::{Given, GivenPart};
pub use in_run::RunSources;
pub use kept::{attach, hand_on, keep_quotations, relied_on, remove};
pub use look_up::MOST_TURNS as MOST_LOOK_UP_TURNS;
pub use material::{contract, patch, read_file};
pub use permission::{forget_permission, permissions};
pub use quote::find_quote;
pub use recheck::{Rechecked, recheck};
pub use source::{Reason, RecordEntry, Source, Sources};
pub use transcript::attach_transcript;
pub use worktree::WorktreeSources;
