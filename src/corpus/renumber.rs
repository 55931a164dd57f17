//! Works out what must change for a record to take another number.

use super::record::Record;
use super::{Corpus, scan};
use crate::adr::{self, Document, Name};
use crate::error::{Result, refuse};
use crate::workspace::Workspace;

/// The changes to files. Nothing has been written yet.
pub struct Renumbering {
    pub number: u32,
    /// Where the record will be.
    pub path: String,
    pub files: Vec<Rewrite>,
    /// Records that name the old number without a link, where only a person can say which one is meant.
    pub doubtful: Vec<String>,
}

pub struct Rewrite {
    pub from: String,
    pub to: String,
    /// `None` for a file that only moves, such as a picture in the record's own folder.
    pub text: Option<String>,
}

impl Corpus {
    pub fn renumbering(
        &self,
        workspace: &Workspace,
        record: &Record,
        wanted: Option<u32>,
    ) -> Result<Renumbering> {
        let name = record.name();
        let Some(old) = record.number else {
            refuse!("{} has no number to change.", record.path; "Rename it with git mv.")
        };
        let number = wanted.map_or_else(|| self.free_number(workspace, record.folder, &name.prefix), Ok)?;
        if let Some(taken) = self
            .numbered(number)
            .find(|other| other.folder == record.folder && other.name().prefix == name.prefix)
        {
            refuse!("{} has number {number}.", taken.path; "Leave out --to, and the next free number is taken.");
        }
        let renamed = |path: &str| {
            let name = Name::of(path);
            adr::join(name.home(path), &name.numbered(number).path())
        };
        let mut moves: Vec<(String, String)> = Vec::new();
        if name.inner.is_some() {
            let (from, to) = (adr::folder_of(&record.path), renamed(&record.path));
            let inside = scan::walk(workspace, &[from.to_owned()], |_| true)?.into_iter();
            moves.extend(
                inside
                    .map(|file| (file.path.replacen(from, adr::folder_of(&to), 1), file.path))
                    .map(|(to, from)| (from, to)),
            );
        } else {
            moves.extend(
                [record]
                    .into_iter()
                    .chain(self.translations(record))
                    .map(|each| (each.path.clone(), renamed(&each.path))),
            );
        }

        // Indexes link to records too, so every Markdown file of the folders is looked at.
        let mut files = Vec::new();
        let mut doubtful = Vec::new();
        for file in scan::markdown(workspace, &workspace.adr_dirs)? {
            let Ok((_, before)) = super::read(workspace, &file.path) else { continue };
            let moved_to = moves.iter().find(|(from, _)| *from == file.path).map(|(_, to)| to.clone());
            let to = moved_to.clone().unwrap_or_else(|| file.path.clone());
            let mut text = before.clone();
            for (from, target) in moves
                .iter()
                .filter(|_| before.contains(&name.digits) && (moved_to.is_none() || name.inner.is_none()))
            {
                let leads_there = |link: &str| adr::join(adr::folder_of(&file.path), link) == *from;
                text = Document::parse(&text, &self.vocabulary).with_links_moved(
                    leads_there,
                    &adr::relative_link(&to, target),
                    old,
                    number,
                );
            }
            if moved_to.is_some() {
                text = Document::parse(&text, &self.vocabulary).with_number(old, number);
            } else if let Ok(other) = self.at(&file.path) {
                let references = other
                    .facts
                    .mentions
                    .iter()
                    .chain(&other.facts.supersedes)
                    .chain(&other.facts.superseded_by);
                let is_doubtful = other.number != Some(old)
                    && references
                        .into_iter()
                        .any(|named| named.target.is_none() && named.number == Some(old));
                doubtful.extend(is_doubtful.then(|| file.path.clone()));
            }
            if text != before || moved_to.is_some() {
                files.push(Rewrite { from: file.path, to, text: Some(text) });
            }
        }
        moves.retain(|(from, _)| files.iter().all(|file| file.from != *from));
        files.extend(moves.into_iter().map(|(from, to)| Rewrite { from, to, text: None }));
        Ok(Renumbering { number, path: renamed(&record.path), files, doubtful })
    }
}
