//! What the store keeps with a subject: the sources that were attached, removed or asked for, and the
//! quotations that it relies on.
//!
//! Colleagues can write to the store, so a stored path is only ever read if git tracks it. Of any other
//! file the store holds a copy.

use std::path::Path;

use rusqlite::{OptionalExtension, params};

use super::citation::Quotation;
use super::gate::Gate;
use super::image;
use super::material::read_file;
use super::repository::{Repository, blank, tracked_paths};
use crate::corpus::Corpus;
use crate::error::{Result, refuse};
use crate::store::{Json, Subject, Text, Tx, rows};
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Choice {
    Attached,
    Removed,
    Asked,
}

pub(super) struct Kept {
    pub path: String,
    pub choice: Choice,
    /// The text of a file that git does not track.
    pub copy: Option<String>,
    /// The digest of an image.
    pub image: Option<String>,
}

impl Kept {
    /// What a person means by a REF, or by a path from where gavel was started.
    pub fn attached(repository: &Repository<'_>, typed: &Path) -> Result<Self> {
        let workspace = repository.workspace;
        let kept = |path: String, copy| Ok(Self { path, choice: Choice::Attached, copy, image: None });
        let inside = workspace.path_of(typed).ok();
        let name = typed.to_string_lossy();
        if let Some(folder) = inside.as_ref().filter(|path| repository.is_folder(path)) {
            return kept(format!("{folder}/"), None);
        }
        if !workspace.launch.folder.join(typed).exists()
            && let Ok(record) = repository.corpus.find(workspace, &name)
        {
            Gate::of(workspace).require(&record.path)?;
            return kept(record.path.clone(), None);
        }
        if let Some(digest) = image::keep(workspace, typed)? {
            let path = inside.unwrap_or_else(|| name.into_owned());
            return Ok(Self { path, choice: Choice::Attached, copy: None, image: Some(digest) });
        }
        let text = read_file(workspace, typed)?;
        if text.contains('\0') {
            refuse!(sources_not_text, path = typed);
        }
        match inside {
            Some(path) if repository.text(&path).is_ok() => kept(path, None),
            other => kept(other.unwrap_or_else(|| name.into_owned()), Some(blank(workspace, &text))),
        }
    }

    pub fn save(&self, tx: &Tx<'_>, subject: &Subject) -> Result<()> {
        // What a model asks for never overrules a person.
        let verb = if self.choice == Choice::Asked { "INSERT OR IGNORE" } else { "INSERT OR REPLACE" };
        tx.execute(
            &format!(
                "{verb} INTO subject_sources (subject, path, choice, text, image) VALUES (?, ?, ?, ?, ?)"
            ),
            params![subject.register(tx)?, self.path, Text(self.choice), self.copy, self.image],
        )?;
        Ok(())
    }

    /// In the order that they were kept.
    pub fn all(workspace: &Workspace, subject: &Subject) -> Result<Vec<Self>> {
        let store = workspace.store_to_read()?;
        let sql = "SELECT path, choice, text, image FROM subject_sources WHERE subject = ? ORDER BY rowid";
        rows(&store, sql, [subject.key(&store)?], |row| {
            Ok(Self {
                path: row.get(0)?,
                choice: row.get::<_, Text<Choice>>(1)?.0,
                copy: row.get(2)?,
                image: row.get(3)?,
            })
        })
    }
}

/// Adds a record, a file or a folder to the subject's sources, and gives its path.
pub fn attach(workspace: &Workspace, corpus: &Corpus, subject: &Subject, typed: &Path) -> Result<String> {
    let tracked = tracked_paths(workspace)?;
    let kept = Kept::attached(&Repository { workspace, corpus, tracked: &tracked }, typed)?;
    workspace.store()?.write(|tx| kept.save(tx, subject))?;
    Ok(kept.path)
}

/// Takes the source at `path` out of the subject's sources, until it is attached again.
pub fn remove(workspace: &Workspace, subject: &Subject, path: &str) -> Result<()> {
    let kept = Kept { path: path.to_owned(), choice: Choice::Removed, copy: None, image: None };
    workspace.store()?.write(|tx| {
        image::forget(tx, subject, path)?;
        kept.save(tx, subject)
    })
}

/// Gives `to`, such as a new draft, what was attached to, removed from and asked for `from`.
pub fn hand_on(workspace: &Workspace, from: &Subject, to: &Subject) -> Result<()> {
    let all = Kept::all(workspace, from)?;
    workspace.store()?.write(|tx| all.iter().try_for_each(|kept| kept.save(tx, to)))
}

/// Stores the passages that the subject relies on, in place of any earlier ones.
pub fn keep_quotations(workspace: &Workspace, subject: &Subject, quotations: &[Quotation]) -> Result<()> {
    workspace.store()?.write(|tx| {
        let sql = "INSERT OR REPLACE INTO subject_quotations (subject, quotations) VALUES (?, ?)";
        tx.execute(sql, params![subject.register(tx)?, Json(quotations)])?;
        Ok(())
    })
}

/// The passages that were kept for the subject. They come from the store, so they are not checked.
pub fn relied_on(workspace: &Workspace, subject: &Subject) -> Result<Vec<Quotation>> {
    let store = workspace.store_to_read()?;
    let sql = "SELECT quotations FROM subject_quotations WHERE subject = ?";
    let kept = store.query_row(sql, [subject.key(&store)?], |row| row.get(0)).optional()?;
    Ok(kept.map(|Json(quotations)| quotations).unwrap_or_default())
}
