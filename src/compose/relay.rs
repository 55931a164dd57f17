//! The Relay: Continuity Director, Ghost Writer, Reviewer, the person's gate, Quality Agent, and
//! round again while the score is too low. The record changes once, at the end, and only if a draft
//! was good enough or the person chooses to [`take`] it.
//!
//! At the gate the run is paused. [`approve`] and [`send_back`] carry it on, and [`discard`] ends it.

use super::agents::{Agents, Rubric};
use super::director::Brief;
use super::revise;
use super::state::{Depth, MOST_DRAFTS, Note, RelayState, Section, Sections, Step};
use crate::adr::{Document, Part};
use crate::config::Role;
use crate::corpus::{self, Corpus, Record, Related};
use crate::error::{Error, Result, refuse};
use crate::llm::{Engine, Keys, Model, RULES};
use crate::message::{Command, Message, msg};
use crate::review::Mode;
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
    let document = Document::parse(&text, &corpus.vocabulary);
    if !document.has_written(Part::Decision) {
        refuse!(relay_no_decision, record = record.label());
    }
    let mut sections = to_write(&document, Mode::of(workspace, &document)?);
    if sections.is_empty() {
        refuse!(relay_only_subsections, record = record.label());
    }
    remove_those_with_credentials(workspace, &mut sections);
    if sections.is_empty() {
        refuse!(relay_all_have_credentials, record = record.label());
    }
    require_model(Engine::named(workspace, Engine::name_for(workspace, Role::Writer))?)?.check_ready()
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
    related: &[Related],
    depth: Depth,
    watch: &Watch,
) -> Result<RelayState> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    vet(workspace, &corpus, record)?;
    let original = record.text(workspace)?;
    let document = Document::parse(&original, &corpus.vocabulary);
    let mut before = to_write(&document, Mode::of(workspace, &document)?);
    let warnings = remove_those_with_credentials(workspace, &mut before)
        .iter()
        .map(|section| msg!(relay_section_has_credential, section = section.label()))
        .collect();
    let whole =
        |part| document.sections(part).map(|span| original[span].trim()).collect::<Vec<_>>().join("\n");
    let mut sources = vec![
        (msg!(relay_source_context), whole(Part::Context)),
        (msg!(relay_source_consequences), whole(Part::Consequences)),
        (msg!(relay_source_options), [Part::Options, Part::Details, Part::Drivers].map(whole).join("\n")),
    ];
    sources
        .extend(related.iter().map(|other| (msg!(relay_source_record, label = other.label), other.gist())));
    if let Some(report) = corpus::origin(workspace, path)?.and_then(|origin| origin.report)
        && Gate::of(workspace).judge(&report)?.is_none()
    {
        sources.extend(corpus::read(workspace, &report).map(|(_, text)| (msg!(relay_source_report), text)));
    }
    let decision = Some(document.section(Part::Decision).to_owned()).filter(|own| !own.is_empty());
    let decision = format!("{}\n\n{}", record.facts.title, decision.unwrap_or_else(|| whole(Part::Decision)));
    let request = RelayState {
        run: RunId(0),
        path: path.to_owned(),
        step: Step::Director,
        drafts: Vec::new(),
        threshold: (Rubric::load(&workspace.assets)?.threshold + u32::from(depth.margin)).min(100),
        depth,
        warnings,
        is_approved: false,
        language: document.language(),
        brief: Brief { decision, contract: sources::contract(workspace)?, sources },
        original: original.clone(),
        before,
    };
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
        let noted = |section: &Section| Note {
            from: Message::verbatim(&workspace.actor.login),
            section: *section,
            text: note.into(),
        };
        state
            .drafts
            .last_mut()
            .into_iter()
            .for_each(|last| last.notes.extend(state.before.keys().map(noted)));
        state.step = Step::Writer;
    })
}

/// Puts the best draft into the record although it fell short.
pub fn take(workspace: &Workspace, path: &str) -> Result<RelayState> {
    let Some(mut state) = latest(workspace, path)?.filter(|state| state.step == Step::Short) else {
        refuse!(relay_none_fell_short, path, last = Command::Relay.with(format!("{path} --last")));
    };
    let store = workspace.store()?;
    state.warnings = write_best(workspace, &state)?.into_iter().map(edited_meanwhile).collect();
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
        for section in exchange(workspace, path, &state.drafts[best].sections, &state.before)? {
            let mut warning = edited_meanwhile(section);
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

/// A rollback plan or a confirmation that a person wrote is a commitment, and stays theirs.
fn to_write(document: &Document<'_>, mode: Mode) -> Sections {
    let is_wanted = |section: &Section| match section {
        Section::Context | Section::Consequences => !document.is_subdivided((*section).into()),
        Section::Rollback | Section::Confirmation => {
            mode == Mode::Critical && !document.has_written((*section).into())
        }
    };
    let all = [Section::Context, Section::Consequences, Section::Rollback, Section::Confirmation];
    all.into_iter()
        .filter(is_wanted)
        .map(|section| (section, document.section(section.into()).to_owned()))
        .collect()
}

/// A model sees such a section blanked, so its draft could only lose the real value. Gives those that it removed.
fn remove_those_with_credentials(workspace: &Workspace, sections: &mut Sections) -> Vec<Section> {
    let keys = Keys::of(workspace.user.models.values());
    sections.extract_if(.., |_, body| keys.redact(body) != *body).map(|(section, _)| section).collect()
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
    let agents = Agents::new(run, &model, &corpus)?;
    state.warnings.iter().for_each(|warning| run.warn(warning.clone()));
    loop {
        state.warnings = run.warnings();
        run.store().write(|tx| state.save(tx))?;
        let is_open = state.is_approved || run.workspace.user.relay.pass_gate;
        if state.step != Step::Gate || !is_open {
            run.announce(state.outcome());
        }
        state.step = match state.step {
            Step::Director => {
                // The other half is for the instructions, the draft and any repair.
                let shortened = state.brief.compress(model.prompt_tokens() / 2)?;
                if !shortened.is_empty() {
                    run.warn(msg!(relay_shortened, sources = Message::list(shortened)));
                }
                Step::Writer
            }
            Step::Writer => {
                let drafted = agents.write(&state)?;
                state.drafts.push(drafted);
                Step::Reviewer
            }
            Step::Reviewer => {
                let notes = agents.review(&state)?;
                state.drafts.last_mut().into_iter().for_each(|last| last.notes.clone_from(&notes));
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
    let (score, notes) = agents.score(state)?;
    if let Some(last) = state.drafts.last_mut() {
        last.score = Some(score);
        last.notes.extend(notes);
    }
    if score < state.threshold && state.drafts.len() < state.depth.drafts.get() {
        run.announce(msg!(relay_needs_more, number = state.drafts.len(), score, threshold = state.threshold));
        return Ok(Step::Writer);
    }
    if !state.is_good_enough() {
        return Ok(Step::Short);
    }
    let kept = write_best(run.workspace, state)?;
    kept.iter().for_each(|section| run.warn(edited_meanwhile(*section)));
    if kept.len() < state.before.len() {
        let reference = corpus.reference(corpus.at(&state.path)?);
        run.announce(msg!(
            relay_how_to_undo,
            command = Command::Relay.with(format!("{reference} --discard"))
        ));
    }
    Ok(Step::Done)
}

/// Puts the best draft into the record, and gives the sections that were edited meanwhile.
fn write_best(workspace: &Workspace, state: &RelayState) -> Result<Vec<Section>> {
    let Some(best) = state.best() else { return Ok(Vec::new()) };
    exchange(workspace, &state.path, &state.before, &state.drafts[best].sections)
}

fn edited_meanwhile(section: Section) -> Message {
    msg!(relay_edited_meanwhile, section = section.label())
}

/// Replaces each section that still reads as in `from`, and gives those that do not.
fn exchange(workspace: &Workspace, path: &str, from: &Sections, to: &Sections) -> Result<Vec<Section>> {
    let mut kept = Vec::new();
    revise::edit(workspace, path, |corpus, _, text| {
        Ok(to.iter().fold(text.to_owned(), |text, (section, body)| {
            let document = Document::parse(&text, &corpus.vocabulary);
            let present = document.section((*section).into());
            if from.get(section).is_some_and(|expected| expected == present) {
                return document.with_section((*section).into(), body);
            }
            if present != body {
                kept.push(*section);
            }
            text
        }))
    })?;
    Ok(kept)
}
