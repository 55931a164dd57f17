//! Changes to a record that is still open: a person's answers, a review's analysis, a predecessor.

use std::sync::LazyLock;

use regex::Regex;

use crate::adr::{Alternative, Content, Document, Layout};
use crate::corpus::{self, Corpus, Record};
use crate::error::{Context, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::review::{self, Review, Rule};
use crate::text::{self, pattern};
use crate::workspace::Workspace;

/// Something that a record lacks, and that only a person can supply without a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Gap {
    Context,
    Decision,
    Alternatives,
    Downside,
    Rollback,
    Confirmation,
}

impl Gap {
    pub fn label(self) -> Message {
        match self {
            Self::Context => msg!(compose_gap_context),
            Self::Decision => msg!(compose_gap_decision),
            Self::Alternatives => msg!(compose_gap_alternatives),
            Self::Downside => msg!(compose_gap_downside),
            Self::Rollback => msg!(compose_gap_rollback),
            Self::Confirmation => msg!(compose_gap_confirmation),
        }
    }

    pub fn question(self) -> Message {
        match self {
            Self::Context => msg!(compose_ask_context),
            Self::Decision => msg!(compose_ask_decision),
            Self::Alternatives => msg!(compose_ask_alternatives),
            Self::Downside => msg!(compose_ask_downside),
            Self::Rollback => msg!(compose_ask_rollback),
            Self::Confirmation => msg!(compose_ask_confirmation),
        }
    }

    /// The review's rule that finds it.
    fn rule(self) -> Rule {
        match self {
            Self::Context => Rule::NoContext,
            Self::Decision => Rule::NoDecision,
            Self::Alternatives => Rule::NoAlternatives,
            Self::Downside => Rule::NoDrawbacks,
            Self::Rollback => Rule::NoRollback,
            Self::Confirmation => Rule::NoConfirmation,
        }
    }
}

pub fn gaps(review: &Review) -> Vec<Gap> {
    let is_found = |gap: &Gap| review.findings.iter().any(|finding| finding.rule == gap.rule());
    <Gap as strum::VariantArray>::VARIANTS.iter().copied().filter(is_found).collect()
}

/// Adds each answer that is not blank to its section.
pub fn answer(workspace: &Workspace, path: &str, answers: &[(Gap, String)]) -> Result<()> {
    edit(workspace, path, |corpus, _, text| {
        let mut content = Content::default();
        for (gap, answer) in answers.iter().filter(|(_, answer)| !answer.trim().is_empty()) {
            refuse_unknown_records(corpus, answer)?;
            let answer = answer.trim().to_owned();
            match gap {
                Gap::Context => content.context = answer,
                Gap::Decision => content.decision = answer,
                Gap::Alternatives => {
                    let names = text::list(&answer, &[';', '；']).into_iter();
                    content.options.extend(names.map(|name| Alternative { name, ..Alternative::default() }));
                }
                Gap::Downside => content.drawbacks.push(answer),
                Gap::Rollback => content.rollback = answer,
                Gap::Confirmation => content.confirmation = answer,
            }
        }
        if content.is_empty() {
            return Ok(text.to_owned());
        }
        Ok(corpus
            .readable_examples(workspace)?
            .layout()
            .revise(&Document::of(path, text, &corpus.vocabulary), &content))
    })?;
    let downsides = answers.iter().filter(|(gap, answer)| *gap == Gap::Downside && !answer.trim().is_empty());
    for (_, downside) in downsides {
        workspace.store()?.write(|tx| {
            let mut origin = corpus::origin_in(tx, path)?.unwrap_or_default();
            origin.drawbacks.push(downside.trim().to_owned());
            corpus::keep_origin(tx, path, &origin)
        })?;
    }
    Ok(())
}

/// The headings and fields that the folder's records fill in, that this one has left, and that no gap asks for.
pub fn sections_to_ask(
    workspace: &Workspace,
    corpus: &Corpus,
    path: &str,
    text: &str,
    gaps: &[Gap],
) -> Result<Vec<String>> {
    let examples = corpus.readable_examples(workspace)?;
    let layout = examples.layout();
    let document = Document::of(path, text, &corpus.vocabulary);
    let mut headings = layout.left_to_say(&document);
    if !gaps.contains(&Gap::Downside) {
        headings.extend(layout.missing_consequences(&document));
    }
    headings.extend(layout.missing_fields(&document));
    Ok(headings)
}

/// Adds each text that is not blank under its heading, or puts it in its field.
pub fn write_sections(workspace: &Workspace, path: &str, sections: &[(String, String)]) -> Result<()> {
    let sections: Vec<_> = sections.iter().filter(|(_, text)| !text.trim().is_empty()).cloned().collect();
    if sections.is_empty() {
        return Ok(());
    }
    edit(workspace, path, |corpus, _, text| {
        let examples = corpus.readable_examples(workspace)?;
        let layout = examples.layout();
        check_sections(corpus, &layout, &sections)?;
        let (sections, fields): (Vec<_>, Vec<_>) =
            sections.into_iter().partition(|(heading, _)| layout.has_heading(heading));
        let text = fields.iter().fold(text.to_owned(), |text, field| {
            layout.with_own_field(&Document::of(path, &text, &corpus.vocabulary), field)
        });
        let content = Content { sections, ..Content::default() };
        Ok(layout.revise(&Document::of(path, &text, &corpus.vocabulary), &content))
    })
}

/// Refuses a text that is for none of the layout's headings and fields.
pub(super) fn check_sections(
    corpus: &Corpus,
    layout: &Layout<'_>,
    sections: &[(String, String)],
) -> Result<()> {
    for (heading, text) in sections {
        if !layout.has_heading(heading) && !layout.has_own_field(heading) && !layout.has_rare_field(heading) {
            let fields = layout.own_fields();
            let known = layout.headings().into_iter().chain(fields.iter().map(String::as_str));
            refuse!(
                compose_no_such_section,
                heading,
                headings = Message::list(known.map(|name| msg!(compose_quoted_name, name)))
            );
        }
        refuse_unknown_records(corpus, text)?;
    }
    Ok(())
}

/// Whether `prose` names the file at `path`, or the record there by its number or its file's name.
pub(super) fn names_source(corpus: &Corpus, prose: &str, path: &str) -> bool {
    let Ok(record) = corpus.at(path) else { return text::mentions(prose, path) };
    let references = Document::parse(prose, &corpus.vocabulary).references();
    let has_number = record.number.is_some() && references.iter().any(|(_, own)| own.number == record.number);
    has_number || text::mentions(prose, &record.name().stem())
}

/// Adds what `content` makes for the record as it is now, each part to its section.
pub fn add_content(
    workspace: &Workspace,
    path: &str,
    content: impl FnOnce(&Document<'_>) -> Content,
) -> Result<()> {
    edit(workspace, path, |corpus, _, text| {
        let document = Document::of(path, text, &corpus.vocabulary);
        Ok(corpus.readable_examples(workspace)?.layout().revise(&document, &content(&document)))
    })
}

/// The required sections that a record has left empty, and the usual fields that it lacks.
pub fn left_empty(workspace: &Workspace, path: &str) -> Result<(Vec<String>, Vec<String>)> {
    let corpus = Corpus::load(workspace)?;
    let text = corpus.at(path)?.text(workspace)?;
    let document = Document::of(path, &text, &corpus.vocabulary);
    let examples = corpus.readable_examples(workspace)?;
    let layout = examples.layout();
    Ok((
        [layout.main_sections_left(&document), layout.left_to_write(&document)].concat(),
        layout.missing_fields(&document),
    ))
}

/// Puts what the Affirmative, the Critical and the Mediator last said into the record.
pub fn add_analysis(workspace: &Workspace, path: &str) -> Result<()> {
    edit(workspace, path, |corpus, record, text| {
        match review::current(workspace, corpus, record, text)?.analysis() {
            Some(analysis) => {
                analysis.added_to(&workspace.assets, &Document::of(path, text, &corpus.vocabulary))
            }
            None => {
                refuse!(compose_no_analysis, record = record.label())
            }
        }
    })
}

/// Makes the record replace the one that the REF `old` names, once it is accepted.
pub fn supersede(workspace: &Workspace, path: &str, old: &str) -> Result<()> {
    edit(workspace, path, |corpus, record, text| {
        let old = corpus.find(workspace, old)?;
        if old.path == path {
            refuse!(compose_supersedes_itself, record = old.label());
        }
        if corpus.predecessors(record).any(|known| known.path == old.path) {
            return Ok(text.to_owned());
        }
        corpus.superseding(workspace, path, text, old)
    })
}

/// Changes a record as it is on disk at this moment, so that nobody's edit is lost.
pub(super) fn edit(
    workspace: &Workspace,
    path: &str,
    change: impl FnOnce(&Corpus, &Record, &str) -> Result<String>,
) -> Result<()> {
    let _lock = workspace.lock()?;
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    refuse_if_decided(&corpus, record)?;
    let (bytes, text) = corpus::read(workspace, path).context(|| msg!(compose_cannot_read, path))?;
    match change(&corpus, record, &text)? {
        changed if changed == text => Ok(()),
        changed => workspace.files().replace(path, Some(&bytes), Some(&text::rewrite(&bytes, &changed)?)),
    }
}

pub fn refuse_if_decided(corpus: &Corpus, record: &Record) -> Result<()> {
    if record.is_sealed() || record.status.is_decided() {
        let command = Command::NewSupersedes.with(format!("{} TITLE", corpus.reference(record)));
        refuse!(compose_decided, record = record.label(), status = record.status.label(), command);
    }
    Ok(())
}

/// The numbers that `text` gives to records which do not exist.
pub(super) fn unknown_records(corpus: &Corpus, text: &str) -> Vec<u32> {
    static PICTURE_OR_WEB_LINK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"!\[[^\]]*\]\([^)]*\)|\[[^\]]*\]\(https?://[^)]*\)"));
    let text = PICTURE_OR_WEB_LINK.replace_all(text, " ");
    let references = Document::parse(&text, &corpus.vocabulary).references().into_iter();
    // A numbered page in another folder, such as an RFC, is no record.
    let references = references
        .filter(|(_, reference)| reference.target.as_ref().is_none_or(|target| !target.starts_with("../")));
    let numbers = references.filter_map(|(_, reference)| reference.number);
    numbers.filter(|number| corpus.numbered(*number).next().is_none()).collect()
}

pub(super) fn refuse_unknown_records(corpus: &Corpus, text: &str) -> Result<()> {
    match unknown_records(corpus, text).first() {
        Some(number) => {
            refuse!(compose_unknown_record, number, list = Command::List)
        }
        None => Ok(()),
    }
}
