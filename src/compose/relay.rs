//! The Relay: Continuity Director, Ghost Writer, Reviewer, the person's gate, Quality Agent, and
//! round again while the score is too low, or once for a note that must be fixed. The record changes
//! once, at the end, and only if a draft was good enough or the person chooses to [`take`] it.
//!
//! At the gate the run is paused. [`approve`] and [`send_back`] carry it on, and [`discard`] ends it.

use std::path::PathBuf;

use super::agents::Agents;
use super::manuscript::{self, Manuscript, Sections};
use super::state::{Depth, MOST_DRAFTS, Note, RelayState, Step};
use super::{opening, revise};
use crate::adr::{Document, Part, Phrasebook};
use crate::config::Role;
use crate::corpus::{Corpus, Record};
use crate::error::{Error, Result, refuse};
use crate::llm::{Engine, Model, RULES};
use crate::message::{Command, Message, msg};
use crate::runs::{self, Job, Kind, Run, RunId, State, Watch};
use crate::sources::{self, Gate};
use crate::store::Subject;
use crate::workspace::Workspace;

/// Without one, what a record lacks is asked of the person instead.
pub fn has_model(workspace: &Workspace) -> bool {
    Engine::name_for(workspace, Role::Writer) != RULES
}

/// Says why the Relay could not start on a record, without starting it.
pub fn vet(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<()> {
    revise::refuse_if_decided(corpus, record)?;
    Gate::of(workspace).require(&record.path)?;
    let text = record.text(workspace)?;
    let document = Document::of(&record.path, &text, &corpus.vocabulary);
    let examples = corpus.readable_examples(workspace)?;
    if !document.has_written(Part::Decision)
        || examples.layout().has_left_unwritten(&document, Part::Decision)
    {
        refuse!(relay_no_decision, record = record.label());
    }
    writer(workspace)?.check_ready()
}

fn writer(workspace: &Workspace) -> Result<Box<Model>> {
    require_model(Engine::named(workspace, Engine::name_for(workspace, Role::Writer))?)
}

fn require_model(engine: Engine) -> Result<Box<Model>> {
    match engine {
        Engine::Model(model) => Ok(model),
        Engine::Rules => refuse!(relay_needs_model, models = Command::Models),
    }
}

/// Runs the Relay on an open record, as far as the gate or to the end.
pub fn start(
    workspace: &Workspace,
    path: &str,
    context: &[PathBuf],
    depth: Depth,
    watch: &Watch,
) -> Result<RelayState> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    vet(workspace, &corpus, record)?;
    let request = opening::first_state(workspace, &corpus, record, &*writer(workspace)?, context, depth)?;
    let subject = Subject::Record(path.to_owned());
    let title = record.facts.title.clone();
    let job =
        Job { kind: Kind::Relay, subject, title, model: Engine::name_for(workspace, Role::Writer), request };
    run_until_person(Run::start(workspace, job, watch)?, |_| ())
}

/// Carries on from the step that it has reached. It does not pass the gate.
pub fn resume(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<RelayState> {
    run_until_person(Run::resume(workspace, run, watch)?, |_| ())
}

/// Passes the gate. Later drafts do not stop there again.
pub fn approve(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<RelayState> {
    at_gate(workspace, run)?;
    run_until_person(Run::resume(workspace, run, watch)?, |state| state.is_approved = true)
}

/// Has the draft at the gate written again, with the person's note. That takes one of the drafts.
pub fn send_back(workspace: &Workspace, run: RunId, note: &str, watch: &Watch) -> Result<RelayState> {
    let RelayState { drafts, depth, .. } = at_gate(workspace, run)?;
    // A formation saves on the drafts that nobody asked for, and not on those that a person does.
    let most = depth.drafts.get().max(MOST_DRAFTS);
    if drafts.len() >= most {
        refuse!(relay_last_draft, most);
    }
    if note.trim().is_empty() {
        refuse!(relay_needs_note);
    }
    run_until_person(Run::resume(workspace, run, watch)?, |state| {
        let note = Note {
            from: Message::verbatim(&workspace.actor.login),
            section: String::new(),
            text: note.into(),
            must_fix: false,
        };
        if let Some(last) = state.drafts.last_mut() {
            last.notes.push(note);
        }
        state.step = Step::Writer;
    })
}

/// Puts the best draft into the record although it fell short.
pub fn take(workspace: &Workspace, path: &str) -> Result<RelayState> {
    let Some(mut state) = latest(workspace, path)?.filter(|state| state.step == Step::Short) else {
        refuse!(relay_none_fell_short, path, last = Command::Relay.with(format!("{path} --last")));
    };
    let store = workspace.store()?;
    state.warnings = write_best(workspace, &state)?.iter().map(|key| edited_meanwhile(key)).collect();
    state.step = Step::Done;
    store.write(|tx| state.save(tx)).map(|()| state)
}

/// Drops a record's draft. If that is in the record, the sections get their earlier text back. Each
/// further call takes back one more Relay, down to what the person wrote.
pub fn discard(workspace: &Workspace, path: &str) -> Result<RelayState> {
    let Some(mut state) = latest(workspace, path)?.filter(|state| state.step != Step::Discarded) else {
        refuse!(relay_none_to_discard, path);
    };
    let store = workspace.store()?;
    match runs::summary(&store, state.run)?.state {
        State::Running => refuse!(relay_still_running, run = state.run),
        run_state if run_state.can_cancel() => runs::cancel(workspace, state.run)?,
        _ => {}
    }
    state.warnings.clear();
    if let Some(best) = state.best()
        && state.step == Step::Done
    {
        let draft = &state.drafts[best];
        let mut before = state.before.clone();
        before.retain(|key, _| draft.sections.contains_key(key));
        let edited = exchange(workspace, &state, &draft.sections, &before)?;
        if edited.is_empty() {
            sources::keep_quotations(workspace, &Subject::Record(path.to_owned()), &state.relied_on)?;
        }
        for section in edited {
            let mut warning = edited_meanwhile(&section);
            if let Some(before) = state.before.get(&section).filter(|before| !before.is_empty()) {
                warning = Message::lines([warning, msg!(relay_read_before), Message::verbatim(before)]);
            }
            state.warnings.push(warning);
        }
    }
    state.step = Step::Discarded;
    store.write(|tx| state.save(tx)).map(|()| state)
}

/// A record's newest Relay, or if that was discarded, an earlier one whose draft is still in the record.
pub fn latest(workspace: &Workspace, path: &str) -> Result<Option<RelayState>> {
    let mut states = RelayState::of_record(&*workspace.store_to_read()?, path)?.into_iter();
    Ok(match states.next() {
        Some(newest) if newest.step == Step::Discarded => {
            states.find(|earlier| earlier.step == Step::Done).or(Some(newest))
        }
        newest => newest,
    })
}

fn at_gate(workspace: &Workspace, run: RunId) -> Result<RelayState> {
    let state =
        RelayState::of_run(&*workspace.store_to_read()?, run)?.filter(|state| state.step == Step::Gate);
    state.ok_or_else(|| Error::new(msg!(relay_run_not_at_gate, run)))
}

/// Takes steps until one needs a person. `steer` is what that person said last.
fn run_until_person(run: Run<'_>, steer: impl FnOnce(&mut RelayState)) -> Result<RelayState> {
    let mut waiting = None;
    let finished = run.perform(|run| {
        let stored = RelayState::of_run(run.store(), run.id())?;
        let mut state = match stored {
            Some(state) => state,
            None => RelayState { run: run.id(), path: run.subject()?.to_string(), ..run.request()? },
        };
        steer(&mut state);
        let state = take_steps(run, state)?;
        if state.step == Step::Gate {
            // A paused run is one that every list shows as waiting to be resumed.
            runs::pause(run.workspace, run.id())?;
            waiting = Some(state.clone());
            run.check_running()?;
        }
        Ok(state)
    });
    waiting.map_or(finished, Ok)
}

fn take_steps(run: &Run<'_>, mut state: RelayState) -> Result<RelayState> {
    let model = require_model(run.engine()?)?;
    let corpus = Corpus::load(run.workspace)?;
    let examples = corpus.readable_examples(run.workspace)?;
    let layout = examples.layout();
    state.warnings.iter().for_each(|warning| run.warn(warning.clone()));
    if state.step == Step::Director {
        run.store().write(|tx| state.save(tx))?;
        run.announce(state.outcome());
    }
    let agents = Agents::new(run, &model, &corpus, &layout, &state)?;
    loop {
        state.warnings = run.warnings();
        run.store().write(|tx| state.save(tx))?;
        let is_open = state.is_approved || run.workspace.user.relay.pass_gate;
        if state.step != Step::Director && (state.step != Step::Gate || !is_open) {
            run.announce(state.outcome());
        }
        state.step = match state.step {
            Step::Director => Step::Writer,
            Step::Writer => {
                let drafted = agents.write(&state)?;
                state.drafts.push(drafted);
                Step::Reviewer
            }
            Step::Reviewer => {
                let notes = agents.review(&state)?;
                state.add_notes(notes);
                Step::Gate
            }
            Step::Gate if is_open => Step::Quality,
            Step::Quality => judge(run, &agents, &corpus, &mut state)?,
            Step::Gate | Step::Short | Step::Done | Step::Discarded => return Ok(state),
        };
    }
}

/// Scores the newest draft, and sends it round again, or puts it into the record if it is good enough.
fn judge(run: &Run<'_>, agents: &Agents<'_>, corpus: &Corpus, state: &mut RelayState) -> Result<Step> {
    let (score, mut notes) = agents.score(state)?;
    // A reviewer always finds something, so its notes cost one more draft at most.
    let may_write_more = !state.is_good_enough() && state.drafts.len() < state.depth.drafts.get();
    let must_fix = may_write_more && state.open_notes().iter().chain(&notes).any(|note| note.must_fix);
    // What would only raise a score that is high enough is nothing to mend.
    notes.retain(|note| note.must_fix || !must_fix || score < state.threshold);
    state.add_notes(notes);
    let number = state.drafts.len();
    if let Some(last) = state.drafts.last_mut() {
        last.score = Some(score);
    }
    if may_write_more && score < state.threshold {
        run.announce(msg!(relay_needs_more, number, score, threshold = state.threshold));
        return Ok(Step::Writer);
    }
    if must_fix {
        run.announce(msg!(relay_applies_notes, number, score));
        return Ok(Step::Writer);
    }
    if !state.is_good_enough() {
        return Ok(Step::Short);
    }
    let kept = write_best(run.workspace, state)?;
    kept.iter().for_each(|section| run.warn(edited_meanwhile(section)));
    if state.best().is_some_and(|best| kept.len() < state.drafts[best].sections.len()) {
        let reference = corpus.reference(corpus.at(&state.path)?);
        run.announce(msg!(
            relay_how_to_undo,
            command = Command::Relay.with(format!("{reference} --discard"))
        ));
    }
    Ok(Step::Done)
}

/// Puts the best draft into the record, and gives the sections that were edited meanwhile.
fn write_best(workspace: &Workspace, state: &RelayState) -> Result<Vec<String>> {
    let Some(best) = state.best().map(|best| &state.drafts[best]) else { return Ok(Vec::new()) };
    let edited = exchange(workspace, state, &state.before, &best.sections)?;
    let mut quotations = state.relied_on.clone();
    quotations
        .extend(best.quotations.iter().filter(|quotation| !state.relied_on.contains(quotation)).cloned());
    if edited.len() < best.sections.len() {
        sources::keep_quotations(workspace, &Subject::Record(state.path.clone()), &quotations)?;
    }
    Ok(edited)
}

fn edited_meanwhile(key: &str) -> Message {
    msg!(relay_edited_meanwhile, section = manuscript::label(key))
}

/// Replaces each section that still reads as in `from`, and gives the keys of those that do not.
fn exchange(
    workspace: &Workspace,
    state: &RelayState,
    from: &Sections,
    to: &Sections,
) -> Result<Vec<String>> {
    let phrasebook = Phrasebook::load(&workspace.assets)?;
    let mut edited = Vec::new();
    revise::edit(workspace, &state.path, |corpus, _, text| {
        let read = |text| Manuscript::of(&Document::of(&state.path, text, &corpus.vocabulary), &phrasebook);
        let frame = read(state.frame());
        let mut present = read(text).in_frame(&frame);
        for (key, body) in to {
            let now = present.text_of(&frame, key);
            if from.get(key).is_some_and(|expected| expected == now) {
                present.put(&frame, key, body);
            } else if now != body {
                edited.push(key.clone());
            }
        }
        Ok(present.text(&frame, &read(&state.original)))
    })?;
    Ok(edited)
}
