//! The Forager (exploration): looks for what the tests do not show. It judges nothing.

mod anomalies;
mod impact;
mod mutation;
mod scenarios;

pub use self::anomalies::anomalies;
use super::hive::Hive;
use super::measure::Specimen;
use crate::config::hive::Check;
use crate::error::Result;

pub async fn explore(hive: &Hive<'_>, specimen: &mut Specimen) -> Result<()> {
    let terms = &hive.request.terms;
    if terms.gates.impact {
        specimen.attempt.evidence.impact = impact::graph(hive, &specimen.attempt)?;
    }
    // Where the tests fail already, every scenario would fail and every mutant would seem caught.
    if !specimen.attempt.evidence.is_green() || specimen.attempt.evidence.changes.is_empty() {
        return Ok(());
    }
    if let Some(model) = hive.guard.as_ref().filter(|_| terms.gates.scenarios) {
        specimen.attempt.evidence.scenarios = scenarios::write_and_run(hive, model, specimen).await?;
    }
    if terms.gates.mutation || terms.prechecks.contains(&Check::Mutation) {
        mutation::mutate(hive, specimen).await?;
    }
    Ok(())
}
