//! Keeps back whatever would tell of a record or a file that colleagues cannot read for themselves.
//!
//! So whatever quotes a file that is never pushed stays here, and a discussion that has travelled stops at
//! the first such quotation.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use crate::adr::{Document, Markup};
use crate::comments;
use crate::corpus::{self, Related};
use crate::error::Result;
use crate::git::Git;
use crate::sources::{Quotation, find_quote};
use crate::store::Names;
use crate::store::fields::Fields;
use crate::workspace::Workspace;

/// The files in the history of the remote's branches, as this clone last saw those.
pub struct PushedFiles<'a> {
    workspace: &'a Workspace,
    git: &'a Git,
    remote: &'a str,
    versions: HashMap<String, Vec<String>>,
}

/// Something that advice or a discussion has from a file.
#[derive(PartialEq)]
enum Excerpt {
    Quotation(Quotation),
    Decision(Related),
    /// The path of the record that is discussed.
    Subject(String),
}

impl<'a> PushedFiles<'a> {
    pub fn new(workspace: &'a Workspace, git: &'a Git, remote: &'a str) -> Self {
        Self { workspace, git, remote, versions: HashMap::new() }
    }

    /// The path of the record that a comment, a reply or a resolution has to wait for.
    pub fn awaited_by_comment(&mut self, names: &Names<'_>, id: &str) -> Result<Option<String>> {
        let Some(opening) = comments::Opening::of_entry(names.tx, id)? else { return Ok(None) };
        if names.uid(&opening.id)?.is_some() {
            return Ok(None);
        }
        let path = opening.path().to_owned();
        let is_ready = opening.fit_to(names.tx, self.versions(&path)?)?;
        Ok((!is_ready).then_some(path))
    }

    /// The path of a file that these `new` fields have to wait for. `shared` has travelled already.
    pub fn awaited_by_run(&mut self, new: &Fields, shared: &Fields) -> Result<Option<String>> {
        let known = excerpts(shared);
        for excerpt in excerpts(new).iter().filter(|excerpt| !known.contains(excerpt)) {
            if !self.has(excerpt)? {
                return Ok(Some(excerpt.path().to_owned()));
            }
        }
        Ok(None)
    }

    fn has(&mut self, excerpt: &Excerpt) -> Result<bool> {
        let workspace = self.workspace;
        let path = excerpt.path();
        let mut versions = self.versions(path)?.iter();
        Ok(match excerpt {
            Excerpt::Subject(_) => versions.next().is_some(),
            Excerpt::Quotation(Quotation { text: words, .. }) => {
                let holds = |text: &str| text.contains(words) || find_quote(text, words).is_some();
                versions.any(|text| holds(text) || holds(&Markup::of(path).to_markdown(text)))
            }
            Excerpt::Decision(Related { decision, .. }) => {
                let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
                versions.any(|text| Document::of(path, text, &vocabulary).decision() == *decision)
            }
        })
    }

    fn versions(&mut self, path: &str) -> Result<&[String]> {
        if !self.versions.contains_key(path) {
            let mut texts = Vec::new();
            // git refuses a path outside the repository, which has no pushed version either.
            let commits = self.git.pushed_changes_to(self.remote, path).unwrap_or_default();
            let mut blobs = self.git.blobs()?;
            for commit in commits {
                texts.extend(blobs.text(&format!("{commit}:{path}"))?);
            }
            self.versions.insert(path.to_owned(), texts);
        }
        Ok(&self.versions[path])
    }
}

impl Excerpt {
    fn path(&self) -> &str {
        match self {
            Self::Quotation(Quotation { path, .. })
            | Self::Decision(Related { path, .. })
            | Self::Subject(path) => path,
        }
    }
}

/// They are found by their shape, so that none is missed wherever a feature keeps it.
fn excerpts(fields: &Fields) -> Vec<Excerpt> {
    let subject = fields.0.get("started").and_then(|started| started["record"].as_str());
    let mut found = Vec::from_iter(subject.map(|path| Excerpt::Subject(path.to_owned())));
    let mut values: Vec<&Value> = fields.0.values().collect();
    while let Some(value) = values.pop() {
        match value {
            Value::Array(items) => values.extend(items),
            Value::Object(parts) => {
                found.extend(Quotation::deserialize(value).ok().map(Excerpt::Quotation));
                found.extend(Related::deserialize(value).ok().map(Excerpt::Decision));
                values.extend(parts.values());
            }
            _ => {}
        }
    }
    found
}
