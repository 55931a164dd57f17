//! `gavel relay`, and what follows the writing of any new record.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::console::{Console, Exit};
use crate::cli::progress::attended;
use crate::compose::diagram::{self, Diagram};
use crate::compose::{self, Gap, RelayState, Step, relay};
use crate::corpus::{self, Corpus};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::present::{self, Doc};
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
    #[arg(long, value_name = "OPTION", num_args = 0..=1, default_missing_value = "", conflicts_with = "instead")]
    diagram: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "instead")]
    context: Vec<PathBuf>,
}

impl Args {
    /// For the record at `path` from the workspace root.
    pub fn on(workspace: &Workspace, path: &str) -> Self {
        let record = workspace.root.join(path).to_string_lossy().into_owned();
        Self {
            record,
            send_back: None,
            take: false,
            discard: false,
            last: false,
            diagram: None,
            context: Vec::new(),
        }
    }

    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let corpus = Corpus::load(workspace)?;
        let path = &corpus.find(workspace, &self.record)?.path;
        if let Some(option) = &self.diagram {
            let added =
                attended(console, |watch| diagram::add(workspace, path, option, &self.context, watch))?;
            return show_diagram(console, &added);
        }
        let state = match (relay::latest(workspace, path)?, &self.send_back) {
            _ if self.discard || self.take => {
                let state =
                    if self.take { relay::take(workspace, path)? } else { relay::discard(workspace, path)? };
                state.warnings.iter().for_each(|warning| console.warn(warning));
                state
            }
            (Some(state), _) if self.last => return show(workspace, console, &state),
            (Some(state), Some(note)) => {
                attended(console, |watch| relay::send_back(workspace, state.run, note, watch))?
            }
            (None, note) if self.last || note.is_some() => {
                refuse!(relay_never_ran, path, command = Command::Relay.with(&self.record))
            }
            (Some(state), _) if state.step == Step::Gate && !self.context.is_empty() => {
                refuse!(relay_context_too_late, discard = command(workspace, &state, "--discard")?)
            }
            (Some(state), _) if state.step == Step::Gate => state,
            _ if relay::has_model(workspace) => {
                attended(console, |watch| app::learning::relay(workspace, path, &self.context, watch))?
            }
            _ => return without_model(workspace, console, path),
        };
        conclude(workspace, console, state)
    }
}

pub fn show_diagram(console: &Console, diagram: &Diagram) -> Result<Exit> {
    let exit = if console.json { console.show_json(diagram) } else { console.show_text(&diagram.mermaid) };
    console.note(msg!(diagram_added, path = diagram.path));
    exit
}

/// The person's answers stand in for a draft. With none, the command has done nothing, and exits 1.
fn without_model(workspace: &Workspace, console: &Console, path: &str) -> Result<Exit> {
    let asked = gaps(workspace, path)?.len();
    let missing: Vec<_> = ask_for_gaps(workspace, console, path)?.into_iter().map(Gap::question).collect();
    let has_written = ask_for_sections(workspace, console, path)?;
    console.note(msg!(relay_nothing_drafted, models = Command::Models));
    console.report(&json!({ "run": null, "path": path, "missing": missing }), || Doc::of(path))?;
    Ok(if missing.len() < asked || has_written { Exit::Done } else { Exit::Found })
}

/// Completes a record that code has just written: by the Relay, or with no model by asking the person.
pub fn complete(workspace: &Workspace, console: &Console, path: &str, context: &[PathBuf]) -> Result<()> {
    let has_model = relay::has_model(workspace);
    // Even with a model, the decision has to come from the person.
    if !has_model || gaps(workspace, path)?.contains(&Gap::Decision) {
        let missing = ask_for_gaps(workspace, console, path)?;
        if !has_model || missing.contains(&Gap::Decision) {
            ask_for_sections(workspace, console, path)?;
            return name_empty_sections(workspace, console, path);
        }
    }
    let state = gate(
        workspace,
        console,
        attended(console, |watch| app::learning::relay(workspace, path, context, watch))?,
    )?;
    if state.step == Step::Done {
        state
            .open_notes()
            .iter()
            .for_each(|note| console.note(msg!(relay_still_open, note = present::relay::note(note))));
        ask_for_sections(workspace, console, path)?;
        name_empty_sections(workspace, console, path)?;
    }
    offer_short_draft(workspace, console, &state)
}

fn name_empty_sections(workspace: &Workspace, console: &Console, path: &str) -> Result<()> {
    let (sections, fields) = compose::left_empty(workspace, path)?;
    if !sections.is_empty() {
        console.note(msg!(compose_left_empty, sections = Message::list(sections)));
    }
    if !fields.is_empty() {
        console.note(msg!(compose_fields_left_out, fields = Message::list(fields)));
    }
    Ok(())
}

/// `--yes` passes the gate before any score is known, so it is no choice of a draft that fell short.
fn offer_short_draft(workspace: &Workspace, console: &Console, state: &RelayState) -> Result<()> {
    if state.step == Step::Short {
        let read = command(workspace, state, "--last")?;
        console.note(msg!(relay_how_to_take, read, take = command(workspace, state, "--take")?));
    }
    Ok(())
}

/// Takes a Relay through its gate if the person agrees, and shows where it ended.
pub fn conclude(workspace: &Workspace, console: &Console, state: RelayState) -> Result<Exit> {
    let state = gate(workspace, console, state)?;
    show(workspace, console, &state)?;
    offer_short_draft(workspace, console, &state)?;
    Ok(if state.step == Step::Short { Exit::Found } else { Exit::Done })
}

fn gate(workspace: &Workspace, console: &Console, state: RelayState) -> Result<RelayState> {
    if state.step != Step::Gate {
        return Ok(state);
    }
    if workspace.launch.has_terminal {
        let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
        console.note_doc(&present::relay::proposal(&state, &vocabulary));
    }
    if workspace.user.relay.pass_gate || console.confirm(msg!(relay_go_on)) {
        return attended(console, |watch| relay::approve(workspace, state.run, watch));
    }
    let read = command(workspace, &state, "--last")?;
    console.note(msg!(relay_how_to_approve, read, approve = command(workspace, &state, "--yes")?));
    Ok(state)
}

fn show(workspace: &Workspace, console: &Console, state: &RelayState) -> Result<Exit> {
    let RelayState { run, path, step, drafts, threshold, warnings, .. } = state;
    let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
    let value = json!({
        "run": run, "path": path, "holder": step, "threshold": threshold,
        "loops": drafts, "open": state.open_notes(), "warnings": warnings,
    });
    console.report(&value, || present::relay::report(state, &vocabulary))
}

/// `gavel relay` on the same record, with a flag.
fn command(workspace: &Workspace, state: &RelayState, flag: &str) -> Result<Message> {
    let corpus = Corpus::load(workspace)?;
    Ok(Command::Relay.with(format!("{} {flag}", corpus.reference(corpus.at(&state.path)?))))
}

fn gaps(workspace: &Workspace, path: &str) -> Result<Vec<Gap>> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    Ok(compose::gaps(&review::current(workspace, &corpus, record, &record.text(workspace)?)?))
}

/// Asks for what the record lacks, and names and gives what it lacks still.
fn ask_for_gaps(workspace: &Workspace, console: &Console, path: &str) -> Result<Vec<Gap>> {
    let mut missing = Vec::new();
    for gap in gaps(workspace, path)? {
        match console
            .ask(msg!(compose_ask_skippable, question = gap.question()))
            .filter(|answer| !answer.is_empty())
        {
            Some(answer) => compose::answer(workspace, path, &[(gap, answer)])?,
            None => missing.push(gap),
        }
    }
    missing.iter().for_each(|gap| console.note(msg!(compose_left_to_write, question = gap.question())));
    Ok(missing)
}

/// Asks for the folder's own sections, and tells whether the person wrote any.
fn ask_for_sections(workspace: &Workspace, console: &Console, path: &str) -> Result<bool> {
    if !console.can_ask() {
        return Ok(false);
    }
    let corpus = Corpus::load(workspace)?;
    let text = corpus.at(path)?.text(workspace)?;
    let mut has_written = false;
    for heading in compose::sections_to_ask(workspace, &corpus, path, &text, &gaps(workspace, path)?)? {
        let question = msg!(compose_ask_section, heading);
        let answer = console.ask(msg!(compose_ask_skippable, question)).unwrap_or_default();
        has_written |= !answer.is_empty();
        compose::write_sections(workspace, path, &[(heading, answer)])?;
    }
    Ok(has_written)
}
