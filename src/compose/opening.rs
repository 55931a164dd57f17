//! What a Relay starts from: the sections that it may write, the words that it may not, and its material.

use std::path::PathBuf;

use super::agents::Rubric;
use super::director::Brief;
use super::manuscript::{self, DECISION, Manuscript, Sections};
use super::protected::{Protected, passages_to_keep};
use super::state::{Depth, RelayState, Step};
use crate::adr::{Document, Layout, Markup, Part, Phrasebook, Role, Status};
use crate::corpus::{self, Corpus, Examples, Origin, Record};
use crate::desk::ListItem;
use crate::error::{Result, refuse};
use crate::llm::{Keys, Model};
use crate::message::{Message, msg};
use crate::review::Mode;
use crate::runs::{RunId, tokens_in};
use crate::sources::{self, Gate, Topic};
use crate::store::Subject;
use crate::text::{self, Terms};
use crate::workspace::Workspace;

pub(super) fn first_state(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    model: &Model,
    context: &[PathBuf],
    depth: Depth,
) -> Result<RelayState> {
    let path = &record.path;
    let original = record.text(workspace)?;
    let document = Document::of(path, &original, &corpus.vocabulary);
    let examples = corpus.readable_examples(workspace)?;
    let layout = examples.layout();
    let mut frame_text = layout.frame(&document);
    if Mode::of(workspace, &document)? == Mode::Critical {
        let plans = [Part::Rollback, Part::Confirmation];
        frame_text = layout.with_sections(&Document::of(path, &frame_text, &corpus.vocabulary), &plans);
    }
    let frame = Manuscript::of(&Document::of(path, &frame_text, &corpus.vocabulary), layout.phrasebook);
    let present = Manuscript::of(&document, layout.phrasebook);
    let texts = frame.keys().into_iter().map(|(key, _)| (present.text_of(&frame, &key).to_owned(), key));
    let mut before: Sections = texts.map(|(text, key)| (key, text)).collect();
    let origin = corpus::origin(workspace, path)?.unwrap_or_default();
    let protected = protected(workspace, corpus, record, &frame, &origin, layout.phrasebook)?;

    let mut warnings = leave_out_credentials(workspace, &mut before);
    if before.values().all(String::is_empty) {
        refuse!(relay_all_have_credentials, record = record.label());
    }
    let stated = if protected.choice.is_empty() { document.decision() } else { protected.choice.clone() };
    let mut brief = Brief {
        decision: format!("{}\n\n{stated}", record.facts.title),
        contract: sources::contract(workspace)?,
        sources: report(workspace, &origin)?.into_iter().collect(),
        guidance: guidance(workspace, &examples, &layout)?,
        example: example(workspace, &examples, &layout, record, model)?,
    };
    let mut shown = frame.clone();
    for (key, text) in leave_out_longest(&mut before, model) {
        shown.put(&frame, &key, "…");
        warnings.push(msg!(relay_section_too_long, section = manuscript::label(&key)));
        brief.sources.push((msg!(relay_source_section, section = manuscript::label(&key)), text));
    }
    if before.is_empty() {
        refuse!(relay_too_long, record = record.label());
    }
    let said: Vec<&str> = [&record.facts.title, &original, &brief.contract]
        .into_iter()
        .chain(brief.sources.iter().map(|(_, text)| text))
        .map(String::as_str)
        .collect();
    let subject = Subject::Record(path.clone());
    // The rest of what all calls share is the record itself, the brief and the example.
    let budget = sources::budget(workspace, &[model], 3 * depth.drafts.get()).min(model.prompt_tokens() / 4);
    let sources = sources::gather(
        workspace,
        corpus,
        &Topic { subject: subject.clone(), text: &said.join("\n\n"), context },
        budget,
    )?;
    let shortened = brief.compress(model.prompt_tokens() * 2 / 5)?;
    if !shortened.is_empty() {
        warnings.push(msg!(relay_shortened, sources = Message::list(shortened)));
    }
    Ok(RelayState {
        run: RunId(0),
        path: path.clone(),
        step: Step::Director,
        drafts: Vec::new(),
        threshold: (Rubric::load(&workspace.assets)?.threshold + u32::from(depth.margin)).min(100),
        depth,
        warnings,
        is_approved: false,
        language: document.language(),
        shown: shown.page.text(),
        frame: frame_text,
        relied_on: sources::relied_on(workspace, &subject)?,
        original: original.clone(),
        protected,
        sources,
        before,
        brief,
    })
}

/// In a draft from an option, the choice and the reason are the decision's first paragraph, with any list of reasons.
/// In notes that open with the choice, they are the sentences that decide or argue. In any other record, and in one
/// that was edited after a Relay, they may be anywhere in the decision.
fn protected(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    frame: &Manuscript,
    origin: &Origin,
    phrasebook: &Phrasebook,
) -> Result<Protected> {
    let decision =
        frame.page.position(Role::Main(Part::Decision)).map_or("", |at| frame.page.sections[at].text());
    let earlier = RelayState::of_record(&*workspace.store_to_read()?, &record.path)?;
    let wrote_it = |state: &&RelayState| {
        let written = state.best().and_then(|best| state.drafts[best].sections.get(DECISION));
        state.step == Step::Done && written.is_some_and(|written| written == decision)
    };
    let is_as_assembled = earlier.iter().all(|state| state.step != Step::Done);
    let choice = if origin.run.is_some() && is_as_assembled { opening_of(decision) } else { decision };
    let markdown = Markup::of(&record.path).to_markdown(choice);
    let title = &record.facts.title;
    let decides_or_argues = |passage: &str| {
        phrasebook.gives_reason(passage)
            || Document::parse(passage, &corpus.vocabulary).announces_decision()
            || phrasebook.is_worded_as_decision(passage, title)
    };
    // After an opening such as "We looked at both", any sentence may be the choice.
    let opens_with_choice = text::sentences(&markdown).first().is_some_and(|first| {
        decides_or_argues(first) || Terms::of(first).shared(&Terms::of(title)).count() > 1
    });
    let has_details = origin.is_from_notes && is_as_assembled && opens_with_choice;
    let passages = passages_to_keep(&markdown, |passage| !has_details || decides_or_argues(passage));
    let mut protected = match earlier.iter().find(wrote_it) {
        Some(state) => state.protected.clone(),
        None => Protected { choice: choice.to_owned(), passages, objections: Vec::new() },
    };
    protected.objections.clone_from(&origin.objections);
    // One that the person has since taken out stays out.
    let withdrawn = protected.objections_lost_by(&frame.page.text(), phrasebook);
    protected.objections.retain(|objection| !withdrawn.contains(objection));
    Ok(protected)
}

/// A decision up to the end of its first paragraph, or of the list that this leads into.
fn opening_of(decision: &str) -> &str {
    let is_comment = |paragraph: &&str| paragraph.starts_with("<!--") || paragraph.starts_with("//");
    let mut paragraphs = decision.split("\n\n").filter(|paragraph| !is_comment(paragraph));
    let first = paragraphs.next().unwrap_or(decision);
    let leads_in = first.ends_with([':', '：']) || first.ends_with("because");
    let is_item = |paragraph: &&str| {
        leads_in && ListItem::parse(paragraph.lines().next().unwrap_or_default()).is_some()
    };
    let last = paragraphs.take_while(is_item).last().unwrap_or(first);
    &decision[..crate::adr::span_of(decision, last).end]
}

/// A model sees a credential blanked, so its draft could only lose the real value. Gives a warning for each section.
fn leave_out_credentials(workspace: &Workspace, sections: &mut Sections) -> Vec<Message> {
    let keys = Keys::of(workspace.user.models.values());
    let with_credentials = sections.extract_if(.., |_, body| keys.redact(body) != *body);
    with_credentials
        .map(|(key, _)| msg!(relay_section_has_credential, section = manuscript::label(&key)))
        .collect()
}

/// Takes out the longest sections until the model can read the rest whole, and write them again.
fn leave_out_longest(sections: &mut Sections, model: &Model) -> Vec<(String, String)> {
    let room = model.prompt_tokens() / 4;
    let mut left_out = Vec::new();
    while sections.values().map(|text| tokens_in(text)).sum::<usize>() > room {
        let longest = sections.iter().max_by_key(|(_, text)| text.len()).map(|(key, _)| key.clone());
        left_out.extend(longest.and_then(|key| sections.remove_entry(&key)));
    }
    left_out
}

fn report(workspace: &Workspace, origin: &Origin) -> Result<Option<(Message, String)>> {
    let Some(path) = &origin.report else { return Ok(None) };
    if Gate::of(workspace).judge(path)?.is_some() {
        return Ok(None);
    }
    Ok(corpus::read(workspace, path).ok().map(|(_, text)| (msg!(relay_source_report), text)))
}

fn guidance(workspace: &Workspace, examples: &Examples<'_>, layout: &Layout<'_>) -> Result<String> {
    let is_held_back =
        examples.template_path().map(|path| Gate::of(workspace).judge(path)).transpose()?.flatten().is_some();
    Ok(if is_held_back { String::new() } else { layout.guidance() })
}

/// Of the records that are short enough, the newest accepted one with most of the layout's main sections. If none is,
/// the shortest. An open record serves only if none is decided.
fn example(
    workspace: &Workspace,
    examples: &Examples<'_>,
    layout: &Layout<'_>,
    own: &Record,
    model: &Model,
) -> Result<String> {
    let others = examples
        .records
        .iter()
        .filter(|(record, _)| !record.is_same_decision(own) && record.path != own.path);
    let others = Gate::of(workspace).filter(others.collect(), |(record, _)| &record.path)?;
    let room = (model.prompt_tokens() / 10).min(6000);
    let best = others.into_iter().min_by_key(|(record, text)| {
        let lacking = layout.count_parts_lacking(&record.path, text);
        let is_open = record.status.is_proposed() || record.status == Status::Draft;
        (is_open, tokens_in(text).max(room), lacking, record.status != Status::Accepted)
    });
    Ok(best.map(|(record, text)| Markup::of(&record.path).to_markdown(text).into_owned()).unwrap_or_default())
}
