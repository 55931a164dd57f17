//! Makes nodes and Proposed records of the cards that a person kept.
//!
//! A record is committed and a node is synced, so neither gets a quotation, its speaker or the meeting's name.

use serde::Serialize;

use super::choice::{Words, chosen_option};
use super::cues::Cues;
use super::item::{Item, ItemKind, Match};
use super::preview::Preview;
use super::storage;
use super::transcript::Transcript;
use crate::adr::{Alternative, Content, StatedDate, escape_block};
use crate::corpus::{self, Corpus, NewRecord};
use crate::desk::{self, NewNode, Node};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::sources;
use crate::store::Subject;
use crate::text::Language;
use crate::workspace::Workspace;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Kept {
    pub nodes: Vec<Node>,
    /// Their paths.
    pub records: Vec<String>,
    #[serde(skip)]
    pub warnings: Vec<Message>,
}

/// An item that becomes a node or a record, with the options that go into it.
struct Entry<'a> {
    item: &'a Item,
    options: Vec<&'a Item>,
}

/// Adds what is neither skipped nor there already. The nodes are one step of undo.
pub fn keep(workspace: &Workspace, preview: &Preview) -> Result<Kept> {
    let mut preview = preview.clone();
    preview.mark_kept(workspace, &Corpus::load(workspace)?, &desk::load(workspace)?)?;
    let transcript = &preview.transcript;
    let entries = entries(&preview);
    if let Some(Entry { item, .. }) = entries.iter().find(|entry| entry.item.title.trim().is_empty()) {
        refuse!(meeting_needs_title, quote = item.quote);
    }
    let (decisions, others): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry.item.kind == ItemKind::Decision);
    let cues = Cues::load(&workspace.assets)?;
    storage::save(workspace, transcript)?;

    let mut kept = Kept::default();
    if !others.is_empty() {
        kept.nodes = desk::add_all(workspace, others.iter().map(|entry| entry.node(transcript)).collect())?;
    }
    for (entry, node) in others.iter().zip(&kept.nodes) {
        entry.note_kept(workspace, transcript, &Subject::Node(node.id))?;
    }
    for entry in decisions {
        let path = corpus::create(workspace, &entry.record(transcript, &cues))?;
        entry.note_kept(workspace, transcript, &Subject::Record(path.clone()))?;
        let clashes = entry.item.matches.iter().filter(|found| found.is_clash());
        kept.warnings.extend(clashes.map(|clash| msg!(meeting_kept_clash, path, clash = clash.label())));
        kept.records.push(path);
    }
    Ok(kept)
}

/// All that a node says of the meeting that it came from.
pub fn node_context(transcript: &Transcript) -> String {
    let context = match transcript.date {
        Some(date) => msg!(meeting_node_context_on, date),
        None => msg!(meeting_node_context),
    };
    context.in_language(transcript.language())
}

/// An option stands alone if its decision or question is skipped, or if it has none.
fn entries(preview: &Preview) -> Vec<Entry<'_>> {
    let cards = &preview.cards;
    let new: Vec<usize> = (0..cards.len()).filter(|index| cards[*index].is_new()).collect();
    let parent = |index: usize| preview.parent_of(index).filter(|parent| cards[*parent].is_new());
    let entry = |index: usize| Entry {
        item: &cards[index].item,
        options: new
            .iter()
            .filter(|other| parent(**other) == Some(index))
            .map(|other| &cards[*other].item)
            .collect(),
    };
    new.iter().copied().filter(|index| parent(*index).is_none()).map(entry).collect()
}

impl Entry<'_> {
    fn note_kept(&self, workspace: &Workspace, transcript: &Transcript, subject: &Subject) -> Result<()> {
        let meeting = transcript.id();
        workspace.store()?.write(|tx| {
            for item in self.options.iter().chain([&self.item]) {
                storage::note_kept(tx, &meeting, item, subject)?;
            }
            if transcript.is_withheld {
                return Ok(());
            }
            sources::attach_transcript(tx, subject, &meeting, &passage(transcript, self.item))
        })
    }

    fn node(&self, transcript: &Transcript) -> NewNode {
        let item = self.item;
        let language = transcript.language();
        let mut lines = vec![node_context(transcript), String::new()];
        let facts = item.owner.iter().map(|owner| msg!(meeting_owner, owner));
        let facts = facts.chain(item.due.iter().map(|due| msg!(meeting_due, due)));
        lines.extend(facts.map(|fact| fact.in_language(language)));
        lines.extend(arguments(item, language).map(|argument| format!("- {argument}")));
        if !self.options.is_empty() {
            lines.push(msg!(meeting_node_options).in_language(language));
        }
        for option in &self.options {
            lines.push(format!("- {}", option.title));
            lines.extend(arguments(option, language).map(|argument| format!("  - {argument}")));
        }
        NewNode {
            title: item.title.clone(),
            context: lines.join("\n").trim().to_owned(),
            due: item.due.as_deref().and_then(|words| StatedDate::find(words)?.settle(None)),
            ..NewNode::default()
        }
    }

    fn record(&self, transcript: &Transcript, cues: &Cues) -> NewRecord<'_> {
        let item = self.item;
        let language = transcript.language();
        let escaped = |texts: &[String]| texts.iter().map(|text| escape_block(text)).collect::<Vec<_>>();
        let alternative = |option: &&Item| Alternative {
            name: escape_block(&option.title),
            pros: escaped(&option.pros),
            cons: escaped(&option.cons),
            ..Alternative::default()
        };
        let mut options: Vec<Alternative> = self.options.iter().map(alternative).collect();
        let chosen = chosen_option(item, &self.options, cues).or_else(|| {
            let has_others = !options.is_empty();
            options.extend(
                has_others.then(|| Alternative { name: escape_block(&item.title), ..Alternative::default() }),
            );
            options.len().checked_sub(1)
        });
        let because = escaped(&item.pros).join(language.pick("; ", "。"));
        let title = escape_block(&item.title);
        let sentence = if because.is_empty() {
            title
        } else if because.starts_with(char::is_lowercase) {
            msg!(meeting_record_because, title, because).in_language(language)
        } else {
            msg!(meeting_record_reason, title, because).in_language(language)
        };
        let sentence = language.closed(&sentence);
        let context = match transcript.date {
            Some(date) => msg!(meeting_record_context_on, date),
            None => msg!(meeting_record_context),
        };
        let asked = item.answers.iter().map(|question| escape_block(&language.closed(question)));
        let context: Vec<String> = asked.chain([context.in_language(language)]).collect();
        let mut content = Content { context: context.join("\n\n"), ..Content::default() };
        match chosen {
            Some(chosen) => {
                content.benefits = options[chosen].pros.clone();
                content.drawbacks = options[chosen].cons.clone();
                content = Content { options, chosen: Some(chosen), because, statement: sentence, ..content };
            }
            None => content.decision = sentence,
        }
        let cited = item.matches.iter().filter(|found| found.is_clash()).map(Match::subject);
        let relies_on = cited.filter_map(|subject| subject.record().map(str::to_owned)).collect();
        NewRecord { title: &item.title, content, relies_on, ..NewRecord::default() }
    }
}

fn arguments(item: &Item, language: Language) -> impl Iterator<Item = String> {
    let pros = item.pros.iter().map(|argument| msg!(meeting_pro, argument));
    let cons = item.cons.iter().map(|argument| msg!(meeting_con, argument));
    pros.chain(cons).map(move |argument| argument.in_language(language))
}

/// What later runs on the item are given: all of a short meeting, and of a long one the talk around the
/// item and wherever else its words come up.
fn passage(transcript: &Transcript, item: &Item) -> String {
    const TOKENS: usize = 3000;
    /// One that has the words of the item counts as this near to it, wherever it is.
    const ON_TOPIC: usize = 4;
    let words = Words::of(&item.title);
    let utterances = &transcript.utterances;
    let mut nearest: Vec<usize> = (0..utterances.len()).collect();
    nearest.sort_by_cached_key(|index| {
        let distance = index.abs_diff(item.utterance);
        if words.overlaps(&Words::of(&utterances[*index].text)) { distance.min(ON_TOPIC) } else { distance }
    });
    let mut used = 0;
    nearest.retain(|index| {
        used += crate::runs::tokens_in(&utterances[*index].to_string());
        used <= TOKENS
    });
    nearest.sort_unstable();
    let stretches = nearest.chunk_by(|one, next| one + 1 == *next);
    let lines = |stretch: &[usize]| {
        stretch.iter().map(|index| format!("{}\n", utterances[*index])).collect::<String>()
    };
    stretches.map(lines).collect::<Vec<_>>().join("…\n")
}
