//! Finds what a thing may tell of a record or a file that colleagues cannot read for themselves.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::adr::{Document, Markup, Name, Vocabulary};
use crate::comments;
use crate::corpus::{self, Related};
use crate::error::Result;
use crate::git::{Blobs, Git};
use crate::llm::Keys;
use crate::sources::{Given, GivenPart, Quotation, find_quote};
use crate::store::Tx;
use crate::store::fields::Fields;
use crate::workspace::Workspace;

/// What the remote lacks of a record or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lack {
    File,
    /// It has the file, and no version with these words.
    Wording,
}

/// By path.
pub type Awaited = BTreeMap<String, Lack>;

/// The files in the history of the remote's branches, as this clone last saw those.
pub struct PushedFiles<'a> {
    workspace: &'a Workspace,
    git: &'a Git,
    remote: &'a str,
    versions: HashMap<String, Vec<String>>,
    /// Made for the first run that is looked at, so that other syncs do not pay for it.
    reader: Option<Reader>,
}

struct Reader {
    vocabulary: Vocabulary,
    keys: Keys,
    blobs: Blobs,
    /// The newest pushed commit of this branch. It has nearly all that is asked for, with no search of history.
    likeliest: Option<String>,
}

/// Something that advice or a discussion has from a file.
#[derive(PartialEq)]
enum Excerpt {
    Quotation(Quotation),
    Decision(Related),
    Given(Given),
}

impl<'a> PushedFiles<'a> {
    pub fn new(workspace: &'a Workspace, git: &'a Git, remote: &'a str) -> Self {
        Self { workspace, git, remote, versions: HashMap::new(), reader: None }
    }

    /// The record that a thread has to wait for.
    pub fn awaited_by_thread(&mut self, tx: &Tx<'_>, opening: comments::Opening) -> Result<Awaited> {
        let path = opening.path().to_owned();
        if opening.fit_to(tx, self.versions(&path)?)? {
            return Ok(Awaited::new());
        }
        let lack = self.lack(&path)?;
        Ok(Awaited::from([(path, lack)]))
    }

    /// The files that a run's `new` fields have to wait for. `shared` has travelled already.
    pub fn awaited_by_run(&mut self, new: &Fields, shared: &Fields, given: Vec<Given>) -> Result<Awaited> {
        let known = excerpts(shared);
        let quoted = excerpts(new).into_iter().filter(|excerpt| !known.contains(excerpt));
        let mut reader = match self.reader.take() {
            Some(reader) => reader,
            None => Reader {
                vocabulary: corpus::vocabulary(self.workspace, &self.workspace.project)?,
                keys: Keys::of(self.workspace.user.models.values()),
                blobs: self.git.blobs()?,
                likeliest: self.git.pushed_ancestor(self.remote),
            },
        };
        let mut awaited = Awaited::new();
        for excerpt in quoted.chain(given.into_iter().map(Excerpt::Given)) {
            let path = excerpt.path();
            if !awaited.contains_key(path) && !self.has(&mut reader, &excerpt)? {
                awaited.insert(path.to_owned(), self.lack(path)?);
            }
        }
        self.reader = Some(reader);
        Ok(awaited)
    }

    fn lack(&mut self, path: &str) -> Result<Lack> {
        Ok(if self.versions(path)?.is_empty() { Lack::File } else { Lack::Wording })
    }

    fn has(&mut self, reader: &mut Reader, excerpt: &Excerpt) -> Result<bool> {
        let path = excerpt.path();
        if let Excerpt::Given(Given { part: GivenPart::Commit(subject), .. }) = excerpt {
            return Ok(self.git.has_pushed_commit_saying(self.remote, subject));
        }
        let likeliest = reader.likeliest_version(path)?;
        if let Excerpt::Given(Given { part: GivenPart::Name, .. }) = excerpt {
            return Ok(likeliest.is_some() || !self.commits_changing(path).is_empty());
        }
        let likeliest = likeliest.and_then(|bytes| crate::text::decode(&bytes).ok());
        if likeliest.is_some_and(|version| reader.holds(&version, excerpt)) {
            return Ok(true);
        }
        Ok(self.versions(path)?.iter().any(|version| reader.holds(version, excerpt)))
    }

    fn commits_changing(&self, path: &str) -> Vec<String> {
        // git refuses a path outside the repository, which has no pushed version either.
        self.git.pushed_changes_to(self.remote, path).unwrap_or_default()
    }

    fn versions(&mut self, path: &str) -> Result<&[String]> {
        if !self.versions.contains_key(path) {
            let mut texts = Vec::new();
            let mut blobs = self.git.blobs()?;
            for commit in self.commits_changing(path) {
                texts.extend(blobs.text(&format!("{commit}:{path}"))?);
            }
            self.versions.insert(path.to_owned(), texts);
        }
        Ok(&self.versions[path])
    }
}

impl Reader {
    fn likeliest_version(&mut self, path: &str) -> Result<Option<Vec<u8>>> {
        // git would stop answering after a path that leaves the repository, or a line break.
        let is_plain = !path.contains('\n') && !path.split('/').any(|part| part == "..");
        match &self.likeliest {
            Some(commit) if is_plain => self.blobs.read(&format!("{commit}:{path}")),
            _ => Ok(None),
        }
    }

    /// A model gets a text with its credentials blanked.
    fn holds(&self, version: &str, excerpt: &Excerpt) -> bool {
        excerpt.is_in(version, &self.vocabulary)
            || excerpt.is_in(&self.keys.redact(version), &self.vocabulary)
    }
}

impl Excerpt {
    fn path(&self) -> &str {
        match self {
            Self::Quotation(Quotation { path, .. })
            | Self::Decision(Related { path, .. })
            | Self::Given(Given { path, .. }) => path,
        }
    }

    fn is_in(&self, version: &str, vocabulary: &Vocabulary) -> bool {
        let path = self.path();
        let document = || Document::of(path, version, vocabulary);
        match self {
            Self::Quotation(Quotation { text: words, .. }) => {
                let holds = |text: &str| text.contains(words) || find_quote(text, words).is_some();
                holds(version) || holds(&Markup::of(path).to_markdown(version))
            }
            Self::Decision(Related { decision, .. }) => document().decision() == *decision,
            Self::Given(Given { part: GivenPart::Title(title), .. }) => {
                let stated = document().facts(&Name::of(path)).unwrap_or_default().title;
                stated == *title || version.lines().any(|line| line.trim_end().ends_with(title))
            }
            Self::Given(Given { part: GivenPart::Lines(lines), .. }) => {
                let Some((last, whole)) = lines.split_last() else { return true };
                let known: HashSet<&str> = version.lines().map(str::trim).collect();
                whole.iter().all(|line| known.contains(line.as_str())) && version.contains(last)
            }
            Self::Given(Given { part: GivenPart::Name | GivenPart::Commit(_), .. }) => false,
        }
    }
}

/// They are found by their shape, so that none is missed wherever a feature keeps it.
fn excerpts(fields: &Fields) -> Vec<Excerpt> {
    let subject = fields.0.get("started").and_then(|started| started["record"].as_str());
    let mut found = Vec::from_iter(subject.map(Given::name).map(Excerpt::Given));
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
