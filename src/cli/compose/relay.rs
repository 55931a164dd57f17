//! `gavel relay`, and what follows the writing of any new record.

use serde_json::json;

use crate::cli::console::{Console, Exit};
use crate::cli::progress::watched;
use crate::compose::{self, Baton, Gap, Holder, relay};
use crate::corpus::{self, Corpus};
use crate::error::{Result, refuse};
use crate::workspace::Workspace;
use crate::{app, review};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "REF")]
    record: String,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, group = "instead")]
    send_back: Option<String>,
    #[arg(long, group = "instead")]
    take: bool,
    #[arg(long, group = "instead")]
    discard: bool,
    #[arg(long, group = "instead")]
    last: bool,
}

impl Args {
    /// For the record at `path` from the workspace root.
    pub fn on(workspace: &Workspace, path: &str) -> Self {
        let record = workspace.root.join(path).to_string_lossy().into_owned();
        Self { record, send_back: None, take: false, discard: false, last: false }
    }

    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let corpus = Corpus::load(workspace)?;
        let path = &corpus.find(workspace, &self.record)?.path;
        let baton = match (relay::latest(workspace, path)?, &self.send_back) {
            _ if self.discard || self.take => {
                let baton =
                    if self.take { relay::take(workspace, path)? } else { relay::discard(workspace, path)? };
                baton.warnings.iter().for_each(|warning| console.warn(warning));
                baton
            }
            (Some(baton), _) if self.last => return show(workspace, console, &baton),
            (Some(baton), Some(note)) => {
                watched(|watch| relay::send_back(workspace, baton.run, note, watch))?
            }
            (None, note) if self.last || note.is_some() => {
                refuse!("The Relay has not run on {path}."; "Start it with \"gavel relay {}\".", self.record)
            }
            (Some(baton), _) if baton.holder == Holder::Gate => baton,
            _ if relay::has_model(workspace) => {
                watched(|watch| app::learning::relay(workspace, path, watch))?
            }
            _ => return without_model(workspace, console, path),
        };
        conclude(workspace, console, baton)
    }
}

/// The person's answers stand in for a draft. With none, the command has done nothing, and exits 1.
fn without_model(workspace: &Workspace, console: &Console, path: &str) -> Result<Exit> {
    let asked = gaps(workspace, path)?.len();
    let missing: Vec<_> = ask_for_gaps(workspace, console, path)?.into_iter().map(Gap::question).collect();
    console.note("No model is chosen, so nothing is drafted. \"gavel models\" lists yours.");
    console.show(&json!({ "run": null, "path": path, "missing": missing }), || path.to_owned())?;
    Ok(if missing.len() < asked { Exit::Done } else { Exit::Found })
}

/// Completes a record that code has just written: by the Relay, or with no model by asking the person.
pub fn complete(workspace: &Workspace, console: &Console, path: &str) -> Result<()> {
    let has_model = relay::has_model(workspace);
    // Even with a model, the decision has to come from the person.
    if !has_model || gaps(workspace, path)?.contains(&Gap::Decision) {
        let missing = ask_for_gaps(workspace, console, path)?;
        if !has_model || missing.contains(&Gap::Decision) {
            return Ok(());
        }
    }
    let baton = gate(workspace, console, watched(|watch| app::learning::relay(workspace, path, watch))?)?;
    if baton.holder == Holder::Done {
        baton.open_notes().iter().for_each(|note| console.note(format!("Still open: {note}")));
    }
    offer_short_draft(workspace, console, &baton)
}

/// `--yes` passes the gate before any score is known, so it is no choice of a draft that fell short.
fn offer_short_draft(workspace: &Workspace, console: &Console, baton: &Baton) -> Result<()> {
    if baton.holder == Holder::Short {
        let corpus = Corpus::load(workspace)?;
        let reference = corpus.reference(corpus.at(&baton.path)?);
        console.note(format!(
            "Read the drafts with \"gavel relay {reference} --last\". \"gavel relay {reference} --take\" puts the best one into the record."
        ));
    }
    Ok(())
}

/// Takes a Relay through its gate if the person agrees, and shows where it ended.
pub fn conclude(workspace: &Workspace, console: &Console, baton: Baton) -> Result<Exit> {
    let baton = gate(workspace, console, baton)?;
    show(workspace, console, &baton)?;
    offer_short_draft(workspace, console, &baton)?;
    Ok(if baton.holder == Holder::Short { Exit::Found } else { Exit::Done })
}

fn gate(workspace: &Workspace, console: &Console, baton: Baton) -> Result<Baton> {
    if baton.holder != Holder::Gate {
        return Ok(baton);
    }
    let corpus = Corpus::load(workspace)?;
    if workspace.launch.has_terminal {
        console.note(baton.proposal(&corpus.vocabulary));
        baton.open_notes().iter().for_each(|note| console.note(note));
    }
    if workspace.user.relay.pass_gate || console.confirm("Go on with this draft?") {
        return watched(|watch| relay::approve(workspace, baton.run, watch));
    }
    let reference = corpus.reference(corpus.at(&baton.path)?);
    console.note(format!(
        "The record is unchanged until then. Read the draft with \"gavel relay {reference} --last\", and approve it with \"gavel relay {reference} --yes\"."
    ));
    Ok(baton)
}

fn show(workspace: &Workspace, console: &Console, baton: &Baton) -> Result<Exit> {
    let Baton { run, path, holder, loops, threshold, warnings, .. } = baton;
    let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
    let value = json!({
        "run": run, "path": path, "holder": holder, "threshold": threshold,
        "loops": loops, "open": baton.open_notes(), "warnings": warnings,
    });
    console.show(&value, || {
        let drafts =
            loops.iter().enumerate().filter(|_| *holder != Holder::Discarded).map(|(index, each)| {
                let score =
                    each.score.map_or_else(|| "not scored".to_owned(), |score| format!("scored {score}"));
                let notes: String = each.notes.iter().map(|note| format!("- {note}\n")).collect();
                format!("Draft {}, {score}\n{}{notes}\n", index + 1, baton.step(&vocabulary, index))
            });
        drafts.chain([baton.outcome()]).collect()
    })
}

fn gaps(workspace: &Workspace, path: &str) -> Result<Vec<Gap>> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    Ok(compose::gaps(&review::standing(workspace, &corpus, record, &record.text(workspace)?)?))
}

/// Asks for what the record lacks, and names and gives what it lacks still.
fn ask_for_gaps(workspace: &Workspace, console: &Console, path: &str) -> Result<Vec<Gap>> {
    let mut missing = Vec::new();
    for gap in gaps(workspace, path)? {
        match console.ask(&format!("{} (Enter skips)", gap.question())).filter(|answer| !answer.is_empty()) {
            Some(answer) => compose::answer(workspace, path, &[(gap, answer)])?,
            None => missing.push(gap),
        }
    }
    missing.iter().for_each(|gap| console.note(format!("Left for you to write: {}", gap.question())));
    Ok(missing)
}
