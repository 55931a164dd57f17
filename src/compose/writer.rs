//! The Ghost Writer: drafts the whole record, and has its claims checked.

use schemars::JsonSchema;
use serde::Deserialize;

use super::agents::Agents;
use super::manuscript::{DECISION, Manuscript, Sections, is_copied_from};
use super::revise;
use super::state::{Draft, RelayState};
use crate::adr::{self, Document, Part, escape_block};
use crate::config::fill;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::runs::{self, Call, Fault, Priority, Schema};
use crate::sources::{Citation, Quotation};
use crate::text::{self, keywords};

#[derive(Deserialize, JsonSchema)]
struct Written {
    sections: Vec<WrittenSection>,
}

#[derive(Deserialize, JsonSchema)]
struct WrittenSection {
    section: String,
    /// Its whole text, in Markdown
    text: String,
    /// The passages of other records and of files that it relies on
    #[serde(default)]
    citations: Vec<Citation>,
}

/// Each problem with the section that has it, so that a repair asks for that section alone.
fn faults_by_section(written: &Written, problems: impl Fn(&WrittenSection) -> Vec<Message>) -> Vec<Fault> {
    let faults = |(index, section)| {
        problems(section).into_iter().map(move |problem| Fault::at(format!("sections[{index}]"), problem))
    };
    written.sections.iter().enumerate().flat_map(faults).collect()
}

impl Agents<'_> {
    /// The next draft. A section that the writer passes over stays as it was.
    pub fn write(&self, state: &RelayState) -> Result<Draft> {
        let last = state.drafts.last();
        let notes = last.iter().flat_map(|last| &last.notes);
        let notes: Vec<String> =
            notes.map(|note| format!("- {}: {}", note.label().in_english(), note.text)).collect();
        let task = if last.is_some() { &self.prompts.rewriter } else { &self.prompts.writer };
        let prompt = self
            .with_draft(state)
            .quote(msg!(material_what_to_mend), &notes.join("\n"), Priority::High)
            .task(fill(task, self.values(state))?);
        let keys = self.keys(state);
        let schema = Schema::<Written>::of()
            .items("sections", 1..=keys.len())
            .one_of("sections.section", &keys)
            .items("sections.citations", 0..=if self.model.is_small() { 1 } else { 6 });
        let draft = state.drafts.len() + 1;
        let step = runs::Step::new(format!("Ghost Writer {draft}"), msg!(step_writer, draft));
        let call = Call::new(step, self.model, prompt, schema)
            .check(|written| faults_by_section(written, |section| self.faults(state, &section.text)))
            .check_facts(|written| {
                faults_by_section(written, |section| {
                    let citations = self.sources.check(&section.citations);
                    let rewording = Vec::from_iter(self.rewording(state, section));
                    [citations, self.sources.check_prose(&section.text), rewording].concat()
                })
            });
        Ok(self.draft_of(state, &self.run.ask(call)?.sections))
    }

    /// The fault of a decision that has lost some of the person's words. A small model is asked only for what follows
    /// them.
    fn rewording(&self, state: &RelayState, section: &WrittenSection) -> Option<Message> {
        if section.section != DECISION || self.model.is_small() {
            return None;
        }
        let words = state.protected.passage_lost_by(&section.text, self.layout.phrasebook)?;
        Some(msg!(relay_fault_reworded, words))
    }

    /// What would make the record worse than it is. What it already says is no fault of the writer's.
    fn faults(&self, state: &RelayState, written: &str) -> Vec<Message> {
        let document = Document::parse(written, &self.corpus.vocabulary);
        let original = adr::Markup::of(&state.path).to_markdown(&state.original);
        let mut faults = Vec::new();
        if text::credentials::has_mark(written) {
            faults.push(msg!(relay_fault_blanked));
        }
        if [Part::Context, Part::Decision].into_iter().all(|part| document.has_written(part)) {
            faults.push(msg!(relay_fault_whole_record));
        }
        let already_named = revise::unknown_records(self.corpus, &original);
        let unknown = revise::unknown_records(self.corpus, written).into_iter();
        let unknown = unknown.filter(|number| !already_named.contains(number));
        faults.extend(unknown.map(|number| msg!(relay_fault_unknown_record, number)));
        for link in
            document.links().into_iter().filter(|link| !original.contains(&written[link.span.clone()]))
        {
            let path = adr::join(adr::folder_of(&state.path), &link.path);
            if path.starts_with("..") || !self.run.workspace.root.join(path).exists() {
                faults.push(msg!(relay_fault_invented_link, target = link.path));
            }
        }
        let gaps = document.placeholders().into_iter().map(|span| &written[span]);
        faults.extend(
            gaps.filter(|words| !original.contains(words)).map(|words| msg!(relay_fault_placeholder, words)),
        );
        faults
    }

    fn draft_of(&self, state: &RelayState, written: &[WrittenSection]) -> Draft {
        let last = state.drafts.last().cloned().unwrap_or_default();
        let document = Document::of(&state.path, state.frame(), &self.corpus.vocabulary);
        let frame = Manuscript::of(&document, self.layout.phrasebook);
        let mut draft = frame.clone();
        for (key, text) in &last.sections {
            draft.put(&frame, key, text);
        }
        let mut quotations = last.quotations;
        let quoted_before = quotations.len();
        for section in written.iter().filter(|section| section.text.contains(char::is_alphanumeric)) {
            let Some(at) = frame.position(&section.section) else { continue };
            if is_copied_from(&state.brief.example, &section.text) {
                continue;
            }
            let marked = self.with_assumptions_marked(state, &section.text);
            let mut text = self.layout.section_text(&document, &frame.page.sections[at], &marked);
            let loses_words =
                || state.protected.passage_lost_by(&section.text, self.layout.phrasebook).is_some();
            if section.section == DECISION && loses_words() {
                text = state.protected.decision_with(&text);
            }
            draft.put(&frame, &section.section, &text);
            let found = section.citations.iter().filter_map(|citation| self.sources.locate(citation));
            for quotation in found.filter(|quotation| quotation.path != state.path) {
                quotations.extend((!quotations.contains(&quotation)).then_some(quotation));
            }
        }
        for section in written.iter().filter(|section| section.text.trim().is_empty()) {
            self.drop_if_said_elsewhere(&frame, &mut draft, &section.section);
        }
        self.restore_objections(state, &document, &frame, &mut draft);
        // A link that the writer has taken out of an earlier draft stays out.
        self.link(state, &document, &frame, &mut draft, &quotations[quoted_before..]);

        let texts = state.before.keys().map(|key| (key.clone(), draft.text_of(&frame, key).to_owned()));
        let sections: Sections = texts.filter(|(key, text)| text != frame.text_of(&frame, key)).collect();
        let original = Manuscript::of(
            &Document::of(&state.path, &state.original, &self.corpus.vocabulary),
            self.layout.phrasebook,
        );
        let mut whole = original.clone();
        for (key, text) in &sections {
            whole.put(&frame, key, text);
        }
        // A note that led to no change still holds.
        let is_unchanged = |key: &str| {
            if key.is_empty() {
                sections == last.sections
            } else {
                sections.get(key) == last.sections.get(key)
            }
        };
        let notes = last.notes.into_iter().filter(|note| is_unchanged(&note.section)).collect();
        Draft { text: whole.text(&frame, &original), sections, notes, quotations, score: None }
    }

    /// Empties a section that a record can do without, if the rest of the draft has most of its words. A small model
    /// gives an empty text for a section that it only passes over.
    fn drop_if_said_elsewhere(&self, frame: &Manuscript, draft: &mut Manuscript, key: &str) {
        let mut shorter = draft.clone();
        shorter.put(frame, key, "");
        let own = keywords::stems(frame.text_of(frame, key));
        let rest = keywords::stems(&shorter.page.text());
        let is_said = own.keys().filter(|stem| rest.contains_key(*stem)).count() * 4 >= own.len() * 3;
        let can_go = frame.position(key).is_some_and(|at| self.layout.can_be_empty(&frame.page, at));
        if is_said && !own.is_empty() && can_go && !self.model.is_small() {
            *draft = shorter;
        }
    }

    /// A reason against an option that the draft has lost goes under the decision, in the person's words.
    fn restore_objections(
        &self,
        state: &RelayState,
        document: &Document<'_>,
        frame: &Manuscript,
        draft: &mut Manuscript,
    ) {
        let lead = &self.layout.phrasebook.of(state.language).not_chosen;
        for (option, why) in state.protected.objections_lost_by(&draft.page.text(), self.layout.phrasebook) {
            let sentence =
                state.language.closed(&text::one_line(&format!("{}{why}", lead.replace("{}", &option))));
            let decision = format!(
                "{}\n\n{}",
                draft.text_of(frame, DECISION),
                document.convert(&escape_block(&sentence)).trim()
            );
            draft.put(frame, DECISION, &decision);
        }
    }

    /// Links each source that the draft quotes and does not link yet: where it names that source, if the folder's records
    /// have links there, or else with the other links.
    fn link(
        &self,
        state: &RelayState,
        document: &Document<'_>,
        frame: &Manuscript,
        draft: &mut Manuscript,
        quotations: &[Quotation],
    ) {
        for path in quotations.iter().map(|quotation| &quotation.path) {
            let whole = draft.page.text();
            let links = self.corpus.missing_links(
                self.run.workspace,
                &state.path,
                &whole,
                std::slice::from_ref(path),
            );
            let body = Vec::from_iter(draft.page.sections.iter().map(|section| section.text())).join("\n\n");
            if !revise::names_source(self.corpus, &body, path) {
                self.layout.add_links(document, &mut draft.page, links);
            } else if !links.is_empty() && self.layout.links_mentions() {
                // A link in the decision might stand among the person's words.
                let mut keys = self.keys(state).into_iter().filter(|key| key != DECISION);
                let linked = |key: String| {
                    Some((self.with_mention_linked(state, draft.text_of(frame, &key), path)?, key))
                };
                if let Some((text, key)) = keys.find_map(linked) {
                    draft.put(frame, &key, &text);
                }
            }
        }
    }

    /// A section with its first mention of the record at `path` as a link.
    fn with_mention_linked(&self, state: &RelayState, section: &str, path: &str) -> Option<String> {
        let record = self.corpus.at(path).ok()?;
        let document = Document::of(&state.path, section, &self.corpus.vocabulary);
        let mention = document.plain_mention_of(record.number?)?;
        let label = &section[mention.clone()];
        // Several records may have that number.
        if self.corpus.find(self.run.workspace, label).ok()?.path != path {
            return None;
        }
        let link = self.corpus.link_with_label(self.run.workspace, &state.path, record, label).ok()?;
        let linked = format!("{}{link}{}", &section[..mention.start], &section[mention.end..]);
        Some(self.layout.rewrapped(&document, &linked))
    }

    /// Marks each sentence with a figure, a file or a status that no source bears out.
    fn with_assumptions_marked(&self, state: &RelayState, written: &str) -> String {
        let mark = &self.layout.phrasebook.of(state.language).assumption;
        let document = Document::parse(written, &self.corpus.vocabulary);
        let is_assumed = |sentence: &&str| {
            let is_borne_out = self.sources.unsourced_figures(sentence).is_empty()
                && self.sources.check_prose(sentence).is_empty();
            !is_borne_out && !sentence.contains(mark.trim())
        };
        let mut marked = written.to_owned();
        for sentence in text::sentences(document.prose()).into_iter().rev().filter(is_assumed) {
            let words = sentence.trim_end_matches(['.', '。', '|', ' ', ':', '：']);
            marked.insert_str(adr::span_of(document.prose(), words).end, mark);
        }
        marked
    }
}
