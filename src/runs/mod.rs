//! Checked model calls. Every call belongs to a run, which journals it, watches it and can be resumed.
//!
//! A feature has one function that takes a [`Run`] and does the work from the run's stored request,
//! so that starting and resuming are the same code:
//!
//! ```ignore
//! let job = Job { kind: Kind::Advise, subject, title, model: Engine::name_for(workspace, role), request };
//! Run::start(workspace, job, watch)?.perform(|run| {
//!     let request: Request = run.request()?;
//!     let Engine::Model(model) = run.engine()? else { return by_rules(&request) };
//!     let prompt = Prompt::new(instructions).quote(label, &request.text, Priority::Essential);
//!     let schema = Schema::of().items("options", 2..=4);
//!     let report: Checked<Report> = run.ask(Call::new(step, &model, prompt, schema).check(must_rules))?;
//!     run.store().write(|tx| save(tx, run.id(), &report))
//! })
//! ```

mod answer;
mod broadcast;
mod call;
mod consent;
mod direct;
mod drive;
mod estimate;
mod exchange;
mod job;
mod journal;
mod lock;
mod outline;
mod permission;
mod policy;
mod prefixes;
mod probe;
mod prompt;
mod readable;
mod received;
mod repair;
mod run;
mod schema;
mod sentinel;
mod status;
mod step;
mod voucher;
mod watch;

pub use answer::Checked;
pub use broadcast::{Streaming, Streams};
pub use call::Call;
pub use consent::{Asker, Consent, Question};
pub use direct::{embed, transcribe};
pub use estimate::Estimate;
pub use job::Job;
pub use journal::{CallRecord, Outcome, has_unanswered_step};
pub use policy::Act;
pub use probe::{Probe, probe};
pub use prompt::{IMAGE_TOKENS, Priority, Prompt, first_tokens, tokens_in};
pub use received::{follow_other_clone, start_of};
pub use repair::Fault;
pub use run::Run;
pub use schema::Schema;
pub use status::{
    Detail, Kind, State, Summary, cancel, detail, list, list_of, pause, record_key, request, running,
    subject, summary,
};
pub use step::Step;
pub use voucher::Voucher;
pub use watch::{Progress, Watch};

crate::store::id_type!(RunId, "r", store_not_a_run_id);
