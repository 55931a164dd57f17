//! The Relay: Continuity Director, Ghost Writer, Reviewer, the person's gate, Quality Agent, and
//! round again while the score is too low. The record changes once, at the end, and only if a draft
//! was good enough or the person chooses to [`take`] it.
//!
//! At the gate the run is paused. [`approve`] and [`send_back`] carry it on, and [`discard`] ends it.

use super::baton::{Baton, Depth, Holder, MOST_LOOPS, Note, Section, Sections};
use super::director::Brief;
use super::legs::{Legs, Rubric};
use super::revise;
use crate::adr::{Document, Part};
use crate::config::Role;
use crate::corpus::{self, Corpus, Record, Related};
use crate::error::{Error, Result, refuse};
use crate::llm::{Engine, Keys, Model, RULES};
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
        refuse!("{} does not say what is decided, and no model decides.", record.label(); "Write its Decision section first.");
    }
    let mut sections = to_write(&document, Mode::of(workspace, &document)?);
    if sections.is_empty() {
        refuse!("{} has its prose in subsections, which the Relay leaves alone.", record.label(); "Review it instead.");
    }
    remove_those_with_credentials(workspace, &mut sections);
    if sections.is_empty() {
        refuse!("Each section of {} that the Relay could write holds a credential.", record.label(); "Take the credentials out first.");
    }
    require_model(Engine::named(workspace, Engine::name_for(workspace, Role::Writer))?)?.check_ready()
}

fn require_model(engine: Engine) -> Result<Box<Model>> {
    match engine {
        Engine::Model(model) => Ok(model),
        Engine::Rules => refuse!("The Relay needs a model."; "\"gavel models\" lists yours."),
    }
}

/// Runs the Relay on an open record, as far as the gate or to the end.
pub fn start(
    workspace: &Workspace,
    path: &str,
    related: &[Related],
    depth: Depth,
    watch: &Watch,
) -> Result<Baton> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    vet(workspace, &corpus, record)?;
    let original = record.text(workspace)?;
    let document = Document::parse(&original, &corpus.vocabulary);
    let mut before = to_write(&document, Mode::of(workspace, &document)?);
    let warnings = remove_those_with_credentials(workspace, &mut before)
        .iter()
        .map(|section| format!("The {section} section holds a credential, and is left as it is."))
        .collect();
    let whole =
        |part| document.sections(part).map(|span| original[span].trim()).collect::<Vec<_>>().join("\n");
    let mut sources = vec![
        ("the context so far".to_owned(), whole(Part::Context)),
        ("the consequences so far".to_owned(), whole(Part::Consequences)),
        ("the options".to_owned(), [Part::Options, Part::Details, Part::Drivers].map(whole).join("\n")),
    ];
    sources.extend(related.iter().map(|other| (format!("accepted record {}", other.label), other.gist())));
    if let Some(report) = corpus::origin(workspace, path)?.and_then(|origin| origin.report)
        && Gate::of(workspace).judge(&report)?.is_none()
    {
        sources.extend(
            corpus::read(workspace, &report).map(|(_, text)| ("the discussion's report".to_owned(), text)),
        );
    }
    let decision = Some(document.section(Part::Decision).to_owned()).filter(|own| !own.is_empty());
    let decision = format!("{}\n\n{}", record.facts.title, decision.unwrap_or_else(|| whole(Part::Decision)));
    let request = Baton {
        run: RunId(0),
        path: path.to_owned(),
        holder: Holder::Director,
        loops: Vec::new(),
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
    carry(Run::start(workspace, job, watch)?, |_| ())
}

/// Carries on from wherever the baton is. It does not pass the gate.
pub fn resume(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Baton> {
    carry(Run::resume(workspace, run, watch)?, |_| ())
}

/// Passes the gate. Later loops do not stop there again.
pub fn approve(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Baton> {
    at_gate(workspace, run)?;
    carry(Run::resume(workspace, run, watch)?, |baton| baton.is_approved = true)
}

/// Has the draft at the gate written again, with the person's note. That takes one of the loops.
pub fn send_back(workspace: &Workspace, run: RunId, note: &str, watch: &Watch) -> Result<Baton> {
    let Baton { loops, depth, .. } = at_gate(workspace, run)?;
    // A formation saves on the drafts that nobody asked for, and not on those that a person does.
    let most = depth.drafts.get().max(MOST_LOOPS);
    if loops.len() >= most {
        refuse!("This is the last of {most} drafts."; "Approve it and edit the record, or discard it.");
    }
    if note.trim().is_empty() {
        refuse!("The Ghost Writer needs a note."; "Say what should change.");
    }
    carry(Run::resume(workspace, run, watch)?, |baton| {
        let noted = |section: &Section| Note {
            from: workspace.actor.login.clone(),
            section: *section,
            text: note.into(),
        };
        baton.loops.last_mut().into_iter().for_each(|last| last.notes.extend(baton.before.keys().map(noted)));
        baton.holder = Holder::Writer;
    })
}

/// Puts the best draft into the record although it fell short.
pub fn take(workspace: &Workspace, path: &str) -> Result<Baton> {
    let Some(mut baton) = latest(workspace, path)?.filter(|baton| baton.holder == Holder::Short) else {
        refuse!("The Relay has no draft of {path} that fell short."; "\"gavel relay {path} --last\" shows where it stands.");
    };
    let store = workspace.store()?;
    baton.warnings = write_best(workspace, &baton)?.into_iter().map(edited_meanwhile).collect();
    baton.holder = Holder::Done;
    store.write(|tx| baton.save(tx)).map(|()| baton)
}

/// Drops a record's draft. If that is in the record, the sections get their earlier text back. Each
/// further call takes back one more Relay, down to what the person wrote.
pub fn discard(workspace: &Workspace, path: &str) -> Result<Baton> {
    let Some(mut baton) = latest(workspace, path)?.filter(|baton| baton.holder != Holder::Discarded) else {
        refuse!("The Relay has no draft of {path} to discard.");
    };
    let store = workspace.store()?;
    match runs::summary(&store, baton.run)?.state {
        State::Running => refuse!("{} is still running.", baton.run; "Cancel it first."),
        state if state.can_cancel() => runs::cancel(workspace, baton.run)?,
        _ => {}
    }
    baton.warnings.clear();
    if let Some(best) = baton.best().filter(|_| baton.holder == Holder::Done) {
        for section in exchange(workspace, path, &baton.loops[best].sections, &baton.before)? {
            let before = baton.before.get(&section).filter(|before| !before.is_empty());
            let quoted = before.map(|before| format!(" Before the Relay it read:\n{before}"));
            baton.warnings.push(edited_meanwhile(section) + &quoted.unwrap_or_default());
        }
    }
    baton.holder = Holder::Discarded;
    store.write(|tx| baton.save(tx)).map(|()| baton)
}

/// A record's newest Relay, or if that was discarded, an earlier one whose draft is still in the record.
pub fn latest(workspace: &Workspace, path: &str) -> Result<Option<Baton>> {
    let mut batons = Baton::of_record(&*workspace.store_to_read()?, path)?.into_iter();
    Ok(match batons.next() {
        Some(newest) if newest.holder == Holder::Discarded => {
            batons.find(|earlier| earlier.holder == Holder::Done).or(Some(newest))
        }
        newest => newest,
    })
}

fn at_gate(workspace: &Workspace, run: RunId) -> Result<Baton> {
    let baton =
        Baton::of_run(&*workspace.store_to_read()?, run)?.filter(|baton| baton.holder == Holder::Gate);
    baton.ok_or_else(|| Error::new(format!("{run} has no draft that waits for approval.")))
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

/// Passes the baton on until it reaches a person. `steer` is what that person said last.
fn carry(run: Run<'_>, steer: impl FnOnce(&mut Baton)) -> Result<Baton> {
    let mut waiting = None;
    let finished = run.perform(|run| {
        let stored = Baton::of_run(run.store(), run.id())?;
        let mut baton = match stored {
            Some(baton) => baton,
            None => Baton { run: run.id(), path: run.subject()?.to_string(), ..run.request()? },
        };
        steer(&mut baton);
        let baton = race(run, baton)?;
        if baton.holder == Holder::Gate {
            // A paused run is one that every list shows as waiting to be resumed.
            runs::pause(run.workspace, run.id())?;
            waiting = Some(baton.clone());
            run.check_running()?;
        }
        Ok(baton)
    });
    waiting.map_or(finished, Ok)
}

fn race(run: &Run<'_>, mut baton: Baton) -> Result<Baton> {
    let model = require_model(run.engine()?)?;
    let corpus = Corpus::load(run.workspace)?;
    let legs = Legs::new(run, &model, &corpus)?;
    baton.warnings.iter().for_each(|warning| run.warn(warning));
    loop {
        baton.warnings = run.warnings();
        run.store().write(|tx| baton.save(tx))?;
        let is_open = baton.is_approved || run.workspace.user.relay.pass_gate;
        if baton.holder != Holder::Gate || !is_open {
            run.announce(baton.outcome());
        }
        baton.holder = match baton.holder {
            Holder::Director => {
                // The other half is for the instructions, the draft and any repair.
                let shortened = baton.brief.compress(model.prompt_tokens() / 2)?;
                if !shortened.is_empty() {
                    run.warn(format!("To fit the model, the Director shortened {}.", shortened.join(", ")));
                }
                Holder::Writer
            }
            Holder::Writer => {
                let drafted = legs.write(&baton)?;
                baton.loops.push(drafted);
                Holder::Reviewer
            }
            Holder::Reviewer => {
                let notes = legs.review(&baton)?;
                baton.loops.last_mut().into_iter().for_each(|last| last.notes.clone_from(&notes));
                Holder::Gate
            }
            Holder::Gate if is_open => Holder::Quality,
            Holder::Quality => judge(run, &legs, &corpus, &mut baton)?,
            Holder::Gate | Holder::Short | Holder::Done | Holder::Discarded => return Ok(baton),
        };
    }
}

/// Scores the newest draft, and sends it round again, or puts it into the record if it is good enough.
fn judge(run: &Run<'_>, legs: &Legs<'_>, corpus: &Corpus, baton: &mut Baton) -> Result<Holder> {
    let (score, notes) = legs.score(baton)?;
    if let Some(last) = baton.loops.last_mut() {
        last.score = Some(score);
        last.notes.extend(notes);
    }
    if score < baton.threshold && baton.loops.len() < baton.depth.drafts.get() {
        run.announce(format!("Draft {} scored {score}, and needs {}.", baton.loops.len(), baton.threshold));
        return Ok(Holder::Writer);
    }
    if !baton.is_good_enough() {
        return Ok(Holder::Short);
    }
    let kept = write_best(run.workspace, baton)?;
    kept.iter().for_each(|section| run.warn(edited_meanwhile(*section)));
    if kept.len() < baton.before.len() {
        let reference = corpus.reference(corpus.at(&baton.path)?);
        run.announce(format!("\"gavel relay {reference} --discard\" puts the earlier text back."));
    }
    Ok(Holder::Done)
}

/// Puts the best draft into the record, and gives the sections that were edited meanwhile.
fn write_best(workspace: &Workspace, baton: &Baton) -> Result<Vec<Section>> {
    let Some(best) = baton.best() else { return Ok(Vec::new()) };
    exchange(workspace, &baton.path, &baton.before, &baton.loops[best].sections)
}

fn edited_meanwhile(section: Section) -> String {
    format!("The {section} section was edited meanwhile, and is left as it is.")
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
