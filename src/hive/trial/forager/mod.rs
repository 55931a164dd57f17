//! The Forager (exploration): looks for what the tests do not show. It judges nothing.

mod anomalies;
mod impact;
mod mutation;
mod scenarios;

pub use self::anomalies::anomalies;
use super::hive::Hive;
use super::measure::CheckedOut;
use crate::config::hive::Check;
use crate::error::Result;

pub async fn explore(hive: &Hive<'_>, checked_out: &mut CheckedOut) -> Result<()> {
    let terms = &hive.request.terms;
    if terms.gates.impact {
        checked_out.attempt.evidence.impact = impact::graph(hive, &checked_out.attempt)?;
    }
    // Where the tests fail already, every scenario would fail and every mutant would seem caught.
    if !checked_out.attempt.evidence.is_green() || checked_out.attempt.evidence.changes.is_empty() {
        return Ok(());
    }
    if terms.gates.scenarios
        && let Some(model) = &hive.guard
    {
        checked_out.attempt.evidence.scenarios = scenarios::write_and_run(hive, model, checked_out).await?;
    }
    if terms.gates.mutation || terms.prechecks.contains(&Check::Mutation) {
        mutation::mutate(hive, checked_out).await?;
    }
    Ok(())
}
