//! Writes a Proposed record by code, from an option or from notes. It holds only what people wrote or chose.
//!
//! The stock wording of `rules` is left out, and so is the side that it guessed for a remark. The advocate
//! was told to disagree, so its view is not given as dissent. A model's point that names a missing record or
//! file is left out with a warning.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::LazyLock;

use regex::Regex;

use super::labelled_notes::Labelled;
use super::{Pick, Sorting, notes, revise, title, typed_fields};
use crate::adr::{self, Content, Dissent, Document, Layout, Part, Phrasebook, Phrases, span_of};
use crate::advisor::{self, Outline};
use crate::corpus::{self, Corpus, NewRecord, Origin};
use crate::desk::ListItem;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::review::Mode;
use crate::sources::{self, Quotation, Topic};
use crate::store::Subject;
use crate::text::{self, Language, RecordLanguage, keywords, pattern};
use crate::workspace::Workspace;

static LEADING_BECAUSE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[Bb]ecause:?\s+"));

/// A question with its options: all that a record is drafted from.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub text: String,
    /// What it is about, without the options that it names. It may name nothing else.
    pub topic: String,
    pub context: String,
    pub options: Vec<Alternative>,
    /// Those that a person named or weighed, and that `scores` lacks.
    pub criteria: Vec<String>,
    /// The person's scores or a trial's results, as a Markdown table.
    pub scores: String,
    pub dissent: Vec<Dissent>,
    pub open_questions: Vec<String>,
    /// How the team would know that it has failed.
    pub confirmation: String,
    /// A model's sentences that no source bears out.
    pub assumptions: Vec<String>,
    /// What was left out of the options, and why.
    pub warnings: Vec<Message>,
    pub quotations: Vec<Quotation>,
    /// The models that laid out options or argued about them.
    pub models: BTreeSet<String>,
    /// Its discussion was a written sample.
    pub is_sample: bool,
    pub language: Language,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default)]
pub struct Alternative {
    pub name: String,
    pub description: String,
    pub pros: Vec<String>,
    /// What its backers said for it. These are arguments, and no consequences.
    pub grounds: Vec<String>,
    pub cons: Vec<String>,
    pub risks: Vec<String>,
    /// What the context says for or against it, with no label to tell which.
    pub remarks: Vec<String>,
    pub next_action: String,
    /// It is a step such as "Decide now", which `rules` offers where a node names no options.
    pub is_stock: bool,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Template {
    /// The folder's own template, or the layout of its records.
    #[default]
    Folder,
    Madr,
    Nygard,
    Japanese,
}

/// What kind of record to write, whatever it is written from.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub mode: Mode,
    pub template: Template,
    /// REFs of the records that it will replace.
    pub supersedes: Vec<String>,
    pub amends: Vec<String>,
    pub tags: Vec<String>,
    /// What to write under some of the layout's headings or in the team's own fields, each with that name.
    pub sections: Vec<(String, String)>,
    /// The words of its file name, if they are not to be the title's.
    pub slug: String,
    /// The records and files to attach to it as sources, by REF or by path.
    pub context: Vec<PathBuf>,
    /// Where the passages of its notes go, if the person has checked that.
    pub sorting: Option<Sorting>,
}

impl Shape {
    /// The name of the template of gavel's that is to be used instead of the folder's layout.
    pub(super) fn built_in(&self) -> Option<String> {
        (self.template != Template::Folder).then(|| self.template.to_string())
    }
}

impl Question {
    pub(super) fn title(&self, option: usize, phrasebook: &Phrasebook) -> String {
        let name = self.options.get(option).map_or("", |option| &option.name);
        let names: Vec<&str> = self.options.iter().map(|option| option.name.as_str()).collect();
        title::of(
            title::before_options(&self.topic, &names),
            name,
            &format!("{}\n{}", self.text, self.context),
            self.language,
            phrasebook,
        )
    }

    /// The context, and the question too unless the rest of the record says as much.
    fn background(&self, pick: &Pick, layout: &Layout<'_>) -> String {
        let Self { text: question, context, topic, .. } = self;
        let title = pick.title.clone().unwrap_or_else(|| self.title(pick.option, layout.phrasebook));
        let subject = title::subject_of_open_question(topic).unwrap_or(title::without_whether(topic));
        let names = Vec::from_iter(self.options.iter().map(|option| option.name.as_str())).join("\n");
        let said = keywords::stems(&format!("{title}\n{context}\n{names}\n{}", pick.because));
        let asked = keywords::stems(question);
        let unsaid = asked.keys().filter(|stem| !said.contains_key(*stem)).count();
        // One word may be the question's verb. Any more may state a condition, which the record must not lose.
        let adds_nothing = unsaid <= 1 && unsaid * 2 < asked.len();
        let is_restated = text::fold(&title).contains(&text::fold(subject)) || adds_nothing;
        if is_restated && !context.trim().is_empty() {
            context.clone()
        } else if question.ends_with(['?', '？', 'か']) {
            layout.with_question(context, question)
        } else {
            format!("{question}\n\n{context}")
        }
    }

    /// The content, with a list of options in the context either left there or sorted into its parts.
    fn arranged(&self, outline: &Outline, pick: &Pick, mode: Mode, layout: &Layout<'_>) -> Content {
        // A light record has no other place for the points of the list.
        if mode == Mode::Light {
            return self.content(pick, mode, layout);
        }
        let sorted = self.without_outline(outline, Some(pick.option), layout.phrasebook);
        let chosen = &self.options[pick.option];
        let has_consequences =
            [&chosen.pros, &chosen.cons, &chosen.risks].iter().any(|list| !list.is_empty());
        let adds_to_options = !pick.against.is_empty() || self.credit().is_some();
        if layout.has_section_for_options()
            || has_consequences
            || adds_to_options
            || !self.has_plain_outline()
        {
            return sorted.content(pick, mode, layout);
        }
        // The layout has no better place for the list than the one that the person gave it.
        let name = sorted.options[pick.option].name.clone();
        Content {
            options: vec![adr::Alternative { name, ..adr::Alternative::default() }],
            chosen: Some(0),
            ..self.content(pick, mode, layout)
        }
    }

    fn content(&self, pick: &Pick, mode: Mode, layout: &Layout<'_>) -> Content {
        let assumption_mark = &layout.phrasebook.of(self.language.into()).assumption;
        let marked = |said: &String| {
            let assumed = self.assumptions.iter().map(|sentence| sentence.trim_end_matches(['.', '。']));
            let assumed = assumed.filter(|sentence| !sentence.is_empty());
            assumed.fold(said.clone(), |said, sentence| {
                said.replacen(sentence, &format!("{sentence}{assumption_mark}"), 1)
            })
        };
        let all = |lists: &[&[String]]| lists.concat().iter().map(marked).collect::<Vec<_>>();
        let is_light = mode == Mode::Light;
        let alternative = |(at, option): (usize, &Alternative)| adr::Alternative {
            name: option.name.clone(),
            description: marked(&option.description),
            pros: if is_light { Vec::new() } else { all(&[&option.pros, &option.grounds]) },
            cons: if is_light { Vec::new() } else { all(&[&option.cons]) },
            objection: pick.against.get(&at).map(|why| why.trim().to_owned()).unwrap_or_default(),
        };
        let chosen = &self.options[pick.option];
        let reasons = LEADING_BECAUSE.replace(pick.because.trim(), "");
        let (because, further_reasons) = first_paragraph(&reasons);
        let is_kept =
            |(at, option): &(usize, &Alternative)| !option.is_stock || pick.against.contains_key(at);
        let kept: Vec<(usize, &Alternative)> = self.options.iter().enumerate().filter(is_kept).collect();
        Content {
            context: self.background(pick, layout),
            drivers: if is_light { Vec::new() } else { self.criteria.clone() },
            evidence: self.scores.clone(),
            chosen: kept.iter().position(|(at, _)| *at == pick.option),
            options: kept.into_iter().map(alternative).collect(),
            because: because.to_owned(),
            lists_reasons: because.is_empty()
                && further_reasons.lines().next().and_then(ListItem::parse).is_some(),
            decision: further_reasons.to_owned(),
            credit: self.credit().map(|credit| credit.in_language(self.language)).unwrap_or_default(),
            dissent: self.dissent.clone(),
            benefits: all(&[&chosen.pros]),
            drawbacks: all(&[&chosen.cons]),
            risks: all(&[&chosen.risks]),
            remarks: chosen.remarks.clone(),
            questions: self.open_questions.clone(),
            confirmation: self.confirmation.clone(),
            next_step: marked(&chosen.next_action),
            ..Content::default()
        }
    }

    /// A reader must know if some of the words are not a person's.
    fn credit(&self) -> Option<Message> {
        if self.is_sample {
            return Some(msg!(compose_credit_sample));
        }
        (!self.models.is_empty()).then(|| msg!(compose_credit_models, models = Message::list(&self.models)))
    }
}

/// The lines up to a blank one or a block such as a list, which can go on in a sentence, and the rest.
fn first_paragraph(typed: &str) -> (&str, &str) {
    let ends_it = |line: &&str| {
        let opens_block = ["```", "## ", "### ", "|"].iter().any(|mark| line.starts_with(mark));
        line.trim().is_empty() || ListItem::parse(line).is_some() || opens_block
    };
    let end = typed.lines().find(ends_it).filter(|_| typed.contains('\n'));
    let (first, rest) = typed.split_at(end.map_or(typed.len(), |line| span_of(typed, line).start));
    (first.trim_end(), rest.trim())
}

/// Writes the record, and gives its path.
pub fn draft(workspace: &Workspace, question: &Question, pick: &Pick, shape: &Shape) -> Result<String> {
    question.check(pick)?;
    let corpus = Corpus::load(workspace)?;
    for reason in pick.against.values().chain([&pick.because]) {
        revise::refuse_unknown_records(&corpus, reason)?;
    }
    let examples = corpus.examples(workspace, shape.built_in().as_deref())?;
    let layout = examples.layout();
    let (context, fields) =
        typed_fields::take(&question.context, &shape.sections, &layout, &corpus.vocabulary);
    let (context, sections) = Labelled::own_sections_of(&context, &layout, &corpus.vocabulary);
    let question = &Question { context, ..question.clone() };
    let outline = advisor::as_outline(&workspace.assets, &question.context)?;
    let mut content = question.arranged(&outline, pick, shape.mode, &layout);
    content.sections = [fields, sections].concat();
    content.as_typed.clone_from(&question.context);
    content.drop_repeated_points(layout.phrasebook);
    let title = match &pick.title {
        Some(typed) => typed.clone(),
        None => title::title(&workspace.assets, corpus.title_style(), question, pick.option)?,
    };
    let objections = content.options.iter().filter(|option| !option.objection.is_empty());
    let objections = objections.map(|option| (option.name.clone(), option.objection.clone())).collect();
    let relies_on = unnamed_sources(&corpus, &content, &question.quotations);
    let new = NewRecord {
        title: &title,
        content,
        relies_on,
        origin: Origin { objections, ..question.origin.clone() },
        ..NewRecord::default()
    };
    create(workspace, new, shape, &question.quotations)
}

/// The paths of the quoted records and files that the context and the reasons do not name already.
fn unnamed_sources(corpus: &Corpus, content: &Content, quotations: &[Quotation]) -> Vec<String> {
    let objections = content.options.iter().map(|option| option.objection.as_str());
    let said = Vec::from_iter(objections.chain([content.context.as_str(), &content.because])).join("\n\n");
    let paths = quotations.iter().map(|quotation| quotation.path.clone());
    paths.filter(|path| !revise::names_source(corpus, &said, path)).collect()
}

/// Writes a record from a few lines of notes, or with none a blank one, and gives its path.
pub fn start(workspace: &Workspace, title: &str, notes: &str, shape: &Shape) -> Result<String> {
    let content = if notes.trim().is_empty() {
        Content::default()
    } else {
        notes::content(workspace, title, notes, shape)?
    };
    let origin = Origin { is_from_notes: !content.is_empty(), ..Origin::default() };
    create(workspace, NewRecord { title, content, origin, ..NewRecord::default() }, shape, &[])
}

/// Adds a trial's table to an open record, unless it is there already.
pub fn add_evidence(workspace: &Workspace, path: &str, evidence: &str) -> Result<()> {
    revise::edit(workspace, path, |corpus, _, text| {
        let document = Document::of(path, text, &corpus.vocabulary);
        if text.contains(document.convert(evidence).trim()) {
            return Ok(text.to_owned());
        }
        let content = Content { evidence: evidence.to_owned(), ..Content::default() };
        Ok(corpus.readable_examples(workspace)?.layout().revise(&document, &content))
    })
}

fn create(
    workspace: &Workspace,
    new: NewRecord<'_>,
    shape: &Shape,
    quotations: &[Quotation],
) -> Result<String> {
    let Shape { mode, supersedes, amends, tags, sections, slug, context, .. } = shape;
    if !context.is_empty() {
        // A source that is not there is refused before any record exists.
        let topic = Topic { subject: Subject::None, text: new.title, context };
        sources::gather(workspace, &Corpus::load(workspace)?, &topic, 0)?;
    }
    let template = shape.built_in();
    if !sections.is_empty() {
        let corpus = Corpus::load(workspace)?;
        let examples = corpus.examples_for(workspace, template.as_deref(), new.title)?;
        let layout = examples.layout();
        let others: Vec<_> = sections
            .iter()
            .filter(|(name, _)| !layout.is_for_deciders(name) && !layout.is_for_authors(name))
            .cloned()
            .collect();
        revise::check_sections(&corpus, &layout, &others)?;
    }
    let node = new.origin.node.clone();
    let drawbacks = [&new.content.drawbacks[..], &new.content.risks].concat();
    let new = NewRecord {
        origin: Origin { drawbacks, ..new.origin },
        content: Content {
            context: with_signs_spelled_out(workspace, &new.content.context)?,
            sections: [&new.content.sections[..], sections].concat(),
            ..new.content
        },
        supersedes,
        amends,
        tags,
        slug,
        template,
        mode: (*mode != Mode::Standard).then(|| mode.to_string()),
        sections: if *mode == Mode::Critical { &[Part::Rollback, Part::Confirmation] } else { &[] },
        ..new
    };
    let path = corpus::create(workspace, &new)?;
    let record = Subject::Record(path.clone());
    if let Some(node) = node {
        sources::hand_on(workspace, &node.into(), &record)?;
    }
    for typed in context {
        sources::attach(workspace, &Corpus::load(workspace)?, &record, typed)?;
    }
    if !quotations.is_empty() {
        sources::keep_quotations(workspace, &record, quotations)?;
    }
    Ok(path)
}

/// A context with "Pro:" and "Con:" in its own language for the signs of its points. With no plus it has no such points.
fn with_signs_spelled_out(workspace: &Workspace, context: &str) -> Result<String> {
    if !context.contains('+') {
        return Ok(context.to_owned());
    }
    let phrasebook = Phrasebook::load(&workspace.assets)?;
    let Phrases { good, bad, .. } = phrasebook.of(RecordLanguage::of(context));
    advisor::with_signs_spelled_out(&workspace.assets, context, good, bad)
}
