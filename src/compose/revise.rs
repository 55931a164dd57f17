//! Changes to a record that is still open: a person's answers, a review's analysis, a predecessor.

use serde_json::json;

use crate::adr::{Document, Part, escape_block};
use crate::corpus::{self, Corpus, Record};
use crate::error::{Context, Result, refuse};
use crate::review::{self, Review, Rule};
use crate::text;
use crate::workspace::Workspace;

/// Something that a record lacks, and that only a person can supply without a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Gap {
    Context,
    Decision,
    Alternatives,
    Downside,
    Rollback,
    Confirmation,
}

impl Gap {
    pub fn question(self) -> &'static str {
        match self {
            Self::Context => "What led to this decision?",
            Self::Decision => "What is decided, and why?",
            Self::Alternatives => "What else was considered?",
            Self::Downside => "What gets worse?",
            Self::Rollback => "How would it be undone?",
            Self::Confirmation => "What will show that it is followed?",
        }
    }

    /// The review's rule that finds it, and the section that fills it.
    fn place(self) -> (Rule, Part) {
        match self {
            Self::Context => (Rule::NoContext, Part::Context),
            Self::Decision => (Rule::NoDecision, Part::Decision),
            Self::Alternatives => (Rule::NoAlternatives, Part::Options),
            Self::Downside => (Rule::NoDrawbacks, Part::Consequences),
            Self::Rollback => (Rule::NoRollback, Part::Rollback),
            Self::Confirmation => (Rule::NoConfirmation, Part::Confirmation),
        }
    }
}

pub fn gaps(review: &Review) -> Vec<Gap> {
    let is_found = |gap: &Gap| review.findings.iter().any(|finding| finding.rule == gap.place().0);
    <Gap as strum::VariantArray>::VARIANTS.iter().copied().filter(is_found).collect()
}

/// Adds each answer that is not blank to its section.
pub fn answer(workspace: &Workspace, path: &str, answers: &[(Gap, String)]) -> Result<()> {
    edit(workspace, path, |corpus, _, text| {
        let mut text = text.to_owned();
        for (gap, answer) in answers.iter().filter(|(_, answer)| !answer.trim().is_empty()) {
            refuse_unknown_records(corpus, answer)?;
            let (document, (_, part)) = (Document::parse(&text, &corpus.vocabulary), gap.place());
            let (present, mut added) = (document.section(part), escape_block(answer));
            if *gap == Gap::Downside {
                let values = json!({ "good": [], "bad": [added], "language": document.language() });
                added = workspace.assets.render("data/compose/consequences.md", values)?;
            }
            let joins_list =
                added.starts_with("* ") && present.lines().last().is_some_and(|last| last.starts_with("* "));
            let body = [present, &added].join(if joins_list { "\n" } else { "\n\n" });
            text = corpus.with_section(workspace, &text, part, &body);
        }
        Ok(text)
    })
}

/// Puts what the Affirmative, the Critical and the Mediator last said into the record.
pub fn add_analysis(workspace: &Workspace, path: &str) -> Result<()> {
    edit(workspace, path, |corpus, record, text| {
        match review::standing(workspace, corpus, record, text)?.opinion {
            Some(opinion) => opinion.analysis.added_to(&workspace.assets, text),
            None => {
                refuse!("No model has reviewed {}, so there is no analysis.", record.label(); "Review it with a model first.")
            }
        }
    })
}

/// Makes the record replace the one that the REF `old` names, once it is accepted.
pub fn supersede(workspace: &Workspace, path: &str, old: &str) -> Result<()> {
    edit(workspace, path, |corpus, record, text| {
        let old = corpus.find(workspace, old)?;
        if old.path == path {
            refuse!("{} cannot supersede itself.", old.label(); "Name the record that it replaces.");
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
    let (bytes, text) = corpus::read(workspace, path).context(|| format!("Cannot read {path}"))?;
    match change(&corpus, record, &text)? {
        changed if changed == text => Ok(()),
        changed => workspace.files().replace(path, Some(&bytes), Some(&text::rewrite(&bytes, &changed)?)),
    }
}

pub(super) fn refuse_if_decided(corpus: &Corpus, record: &Record) -> Result<()> {
    if record.is_sealed() || record.status.is_decided() {
        refuse!(
            "{} is {}, so its text stays as it is.", record.label(), record.status;
            "Replace it with \"gavel new TITLE --supersedes {}\".", corpus.reference(record)
        );
    }
    Ok(())
}

/// The numbers that `text` gives to records which do not exist.
pub(super) fn unknown_records(corpus: &Corpus, text: &str) -> Vec<u32> {
    let references = Document::parse(text, &corpus.vocabulary).references().into_iter();
    let numbers = references.filter_map(|(_, reference)| reference.number);
    numbers.filter(|number| corpus.numbered(*number).next().is_none()).collect()
}

pub(super) fn refuse_unknown_records(corpus: &Corpus, text: &str) -> Result<()> {
    match unknown_records(corpus, text).first() {
        Some(number) => {
            refuse!("Your text names record {number}, which does not exist."; "\"gavel list\" shows the records.")
        }
        None => Ok(()),
    }
}
