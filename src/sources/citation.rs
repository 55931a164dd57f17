//! Checks what a model says about the repository: its quotations, and the records and files that it names.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::in_run::RunSources;
use super::look_up::LookedUp;
use super::quote::find_quote;
use super::transcript::is_transcript;
use super::{figures, mentions};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::text;

/// Words from a source.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Citation {
    /// One sentence or line, copied word for word from the source
    #[schemars(length(max = 600))]
    pub quote: String,
    /// A record's label, such as ADR-0012, or a file's path
    #[schemars(length(max = 300))]
    pub source: String,
}

/// A statement of fact about the project.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Claim {
    pub text: String,
    /// Empty if no source says so
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub citations: Vec<Citation>,
}

/// A passage that code has found in its source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quotation {
    /// A record's label, or a file's path.
    pub source: String,
    pub path: String,
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The source's own words.
    pub text: String,
}

impl Quotation {
    /// Each once, in their order.
    pub fn distinct(quotations: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut distinct = Vec::new();
        for quotation in quotations {
            if !distinct.contains(&quotation) {
                distinct.push(quotation);
            }
        }
        distinct
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedClaim {
    pub text: String,
    pub quotations: Vec<Quotation>,
    /// Neither a source nor the subject itself bears it out, or one of its figures.
    pub is_assumption: bool,
}

impl RunSources<'_> {
    /// Where a citation's words stand in its source. The subject's own words have no such place, and
    /// a transcript's are never passed on.
    pub fn locate(&self, citation: &Citation) -> Option<Quotation> {
        self.find(citation).ok().flatten().filter(|quotation| !is_transcript(&quotation.path))
    }

    fn find(&self, citation: &Citation) -> Result<Option<Quotation>> {
        let name = source_name(&citation.source);
        let (path, text) =
            self.cited_text(name).or_else(|error| self.source_quoting(name, &citation.quote).ok_or(error))?;
        let Some(range) = find_quote(&text, &citation.quote) else { return Ok(None) };
        let record = self.repository().record_at(&path);
        Ok(Some(Quotation {
            source: record.map_or_else(|| path.clone(), |record| record.name().citation()),
            line: text[..range.start].matches('\n').count() + 1,
            text: text[range].to_owned(),
            path,
        }))
    }

    /// The path and the whole text of a source. A model may quote any that it could have looked up.
    fn cited_text(&self, name: &str) -> Result<(String, String)> {
        let sent = self.gathered.items.iter().find(|source| source.name() == name || source.path == name);
        if let Some(source) = sent {
            let whole = source.is_cut.then(|| self.repository().text(&source.path).ok()).flatten();
            return Ok((source.path.clone(), whole.unwrap_or_else(|| source.text.clone())));
        }
        let path = self.path_named(name)?;
        let text = self.repository().text(&path)?;
        Ok((path, text))
    }

    /// A model may credit words to the book or the site that its source took them from. That invents
    /// no record or file, so they count for the one source that has them.
    fn source_quoting(&self, name: &str, quote: &str) -> Option<(String, String)> {
        if !mentions::records(name).is_empty() || mentions::paths(name).next().is_some() {
            return None;
        }
        let sent = self.all().items;
        let quoting: Vec<_> =
            sent.iter().filter(|source| find_quote(&source.text, quote).is_some()).collect();
        let [source] = quoting[..] else { return None };
        self.cited_text(&source.path).ok()
    }

    fn is_image(&self, name: &str) -> bool {
        self.gathered.images().any(|image| text::mentions(&image.path, name))
    }

    /// The meeting that it came from counts as a part of it.
    pub fn quotes_the_subject(&self, citation: &Citation) -> bool {
        let transcripts = self.gathered.items.iter().filter(|source| source.is_transcript());
        let mut texts = transcripts.map(|source| &source.text).chain([&self.gathered.subject_text]);
        texts.any(|text| find_quote(text, &citation.quote).is_some())
    }

    /// What to send back for repair: each citation whose source or words are not there.
    pub fn check<'c>(&self, citations: impl IntoIterator<Item = &'c Citation>) -> Vec<Message> {
        let problem = |citation: &Citation| match self.find(citation) {
            Ok(Some(_)) => None,
            _ if citation.quote.trim().is_empty() && citation.source.trim().is_empty() => None,
            _ if self.quotes_the_subject(citation) => None,
            // No repair could make it a quotation, so its claim stands as an assumption.
            _ if self.is_image(source_name(&citation.source)) => None,
            Ok(None) => {
                let quote = text::truncate(&text::one_line(&citation.quote), 120).into_owned();
                Some(msg!(sources_quote_not_there, quote, name = citation.source))
            }
            Err(error) => Some(error.without_remedy()),
        };
        citations.into_iter().filter_map(problem).collect()
    }

    /// What to send back for repair: each record or file that `prose` invents, and each wrong status.
    /// What the sources themselves name is no invention of the model's.
    pub fn check_prose(&self, prose: &str) -> Vec<Message> {
        let repository = self.repository();
        let corpus = repository.corpus;
        let next_number = corpus.records.iter().filter_map(|record| record.number).max().unwrap_or(0) + 1;
        let is_in_a_source =
            |name: &str| self.is_image(name) || self.texts().any(|text| text::mentions(text, name));
        let mut problems = Vec::new();
        for mention in mentions::records(prose) {
            let name = mention.label;
            let statuses: Vec<_> = corpus.numbered(mention.number).map(|record| record.status).collect();
            match (statuses.first(), mention.stated) {
                (None, None) if mention.number == next_number => {}
                (None, _) if is_in_a_source(name) => {}
                (None, _) => problems.push(msg!(sources_no_such_record, name)),
                (Some(actual), Some(stated)) if !statuses.iter().any(|status| stated.is_true_of(*status)) => {
                    let stated = stated.status.label();
                    problems.push(msg!(sources_wrong_status, name, stated, actual = actual.label()));
                }
                _ => {}
            }
        }
        for path in mentions::existing_files(prose) {
            let is_tracked =
                repository.tracked.contains(path) || repository.files_ending_in(path).next().is_some();
            if !is_tracked && repository.record_at(path).is_none() && !is_in_a_source(path) {
                problems.push(msg!(sources_no_such_file, path));
            }
        }
        problems.dedup();
        problems
    }

    /// [`Self::check`] and [`Self::check_prose`] for each claim.
    pub fn check_claims<'c>(&self, claims: impl IntoIterator<Item = &'c Claim>) -> Vec<Message> {
        let problems = |claim: &Claim| [self.check(&claim.citations), self.check_prose(&claim.text)].concat();
        claims.into_iter().flat_map(problems).collect()
    }

    /// The figures in `prose` that neither the subject nor a source has. They are assumptions.
    pub fn unsourced_figures(&self, prose: &str) -> Vec<String> {
        figures::unsourced(prose, self.texts())
    }

    /// The claim as a person is to see it.
    pub fn verify(&self, claim: &Claim) -> CheckedClaim {
        let quotations: Vec<Quotation> =
            claim.citations.iter().filter_map(|each| self.locate(each)).collect();
        let has_source =
            !quotations.is_empty() || claim.citations.iter().any(|each| self.quotes_the_subject(each));
        let quoted = quotations.iter().map(|quotation| quotation.text.as_str());
        let has_loose_figure = !figures::unsourced(&claim.text, quoted.chain(self.texts())).is_empty();
        let is_assumption = !has_source || has_loose_figure || !self.check_prose(&claim.text).is_empty();
        CheckedClaim { text: claim.text.clone(), quotations, is_assumption }
    }

    /// Whether the model was shown anything of the repository. If not, it could only invent a source.
    pub fn has_any(&self) -> bool {
        !self.gathered.items.is_empty() || self.looked_up.iter().any(|each| each.found_text().is_some())
    }

    /// The subject, and all that the model was shown of the repository.
    fn texts(&self) -> impl Iterator<Item = &str> {
        let gathered = self.gathered.items.iter().map(|source| source.text.as_str());
        let found = self.looked_up.iter().filter_map(LookedUp::found_text);
        [self.gathered.subject_text.as_str()].into_iter().chain(gathered).chain(found)
    }
}

/// The name alone, of a source that a model gave as "the record ADR-0012 (accepted)" or "`src/a.rs:12`".
fn source_name(written: &str) -> &str {
    if let Some(mention) = mentions::records(written).first().filter(|_| !written.contains('/')) {
        return mention.label;
    }
    let path = mentions::paths(written).next();
    path.filter(|_| written.is_ascii()).unwrap_or(written.trim())
}

#[cfg(test)]
mod tests {
    use super::source_name;

    #[test]
    fn a_source_is_known_however_it_is_dressed() {
        for (written, name) in [
            ("the record ADR-0012 (accepted)", "ADR-0012"),
            ("`src/a.rs:12`", "src/a.rs"),
            ("the file docs/adr/adr-0012-queue.md", "docs/adr/adr-0012-queue.md"),
            (" docs/設計.md ", "docs/設計.md"),
            ("12", "12"),
        ] {
            assert_eq!(source_name(written), name);
        }
    }
}
