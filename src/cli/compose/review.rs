//! `gavel review`.

use serde::Serialize;

use crate::cli::console::{Console, Exit};
use crate::cli::progress::watched;
use crate::corpus::Corpus;
use crate::error::Result;
use crate::review::{self, Finding, Review};
use crate::workspace::Workspace;
use crate::{app, compose, text};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "REF")]
    record: String,
    #[arg(long)]
    last: bool,
    #[arg(long)]
    add_analysis: bool,
    #[arg(long, value_name = "REF")]
    supersede: Vec<String>,
}

impl Args {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let path = Corpus::load(workspace)?.find(workspace, &self.record)?.path.clone();
        self.supersede.iter().try_for_each(|old| compose::supersede(workspace, &path, old))?;
        let exit = if self.last {
            let corpus = Corpus::load(workspace)?;
            let record = corpus.at(&path)?;
            let review = review::standing(workspace, &corpus, record, &record.text(workspace)?)?;
            show(workspace, console, &path, &review, &review)?
        } else {
            let reviewed = watched(|watch| app::draft::review(workspace, &path, watch))?;
            show(workspace, console, &path, &reviewed.review, &reviewed)?
        };
        if self.add_analysis {
            compose::add_analysis(workspace, &path)?;
            console.note(format!("Added the analysis to {path}."));
        }
        Ok(exit)
    }
}

/// Prints a review, or with `--json` the `whole` that it is part of.
pub fn show(
    workspace: &Workspace,
    console: &Console,
    path: &str,
    review: &Review,
    whole: &impl Serialize,
) -> Result<Exit> {
    console.show(whole, || {
        let voices = review.opinion.iter().flat_map(|opinion| opinion.analysis.voices());
        let points =
            voices.flat_map(|(voice, points)| points.iter().map(move |point| format!("{voice}: {point}\n")));
        points
            .chain(review.findings.iter().chain(&review.resolved).map(|finding| line(path, finding)))
            .collect()
    })?;
    let by = review.opinion.as_ref().map(|opinion| format!(" and by {}", opinion.model)).unwrap_or_default();
    console.note(format!("{} by rule{by}.", text::count(review.findings.len(), "finding")));
    if review.stale {
        console.note("The model's review is stale: the text has changed since.");
    }
    let corpus = Corpus::load(workspace)?;
    let named =
        |path: &str| corpus.at(path).map_or_else(|_| path.to_owned(), |record| corpus.reference(record));
    for old in review.findings.iter().flat_map(|finding| &finding.contradicts) {
        console.note(format!(
            "To replace that one: gavel review {} --last --supersede {}",
            named(path),
            named(old)
        ));
    }
    if review.escalated {
        console.note(format!(
            "This review is not converging: each one finds something new. The record is in Stuck. To decide anyway:\n  \
             gavel accept {} --basis TEXT --override-tag TAG --override-reason TEXT",
            named(path)
        ));
    }
    Ok(if review.findings.iter().any(Finding::needs_override) { Exit::Found } else { Exit::Done })
}

fn line(path: &str, finding: &Finding) -> String {
    let Finding { line, tier, message, quote, state, .. } = finding;
    let quoted = if finding.is_by_model() { format!("    > {quote}\n") } else { String::new() };
    format!("{path}:{line}: {tier}: {message} ({state})\n{quoted}")
}
