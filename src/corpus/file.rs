//! Reads one Markdown file, which may or may not be a record.

use serde::{Deserialize, Serialize};

use crate::adr::{Document, Facts, Name, Vocabulary};
use crate::error::{Error, Result};
use crate::receipts::Digest;
use crate::workspace::Workspace;
use crate::{disk, text};

/// What the index keeps of one Markdown file.
#[derive(Serialize, Deserialize)]
pub(super) enum Parsed {
    Record(Box<Facts>, Digest, Option<u32>),
    Unreadable(String, Option<u32>),
    NotARecord,
}

/// A record's text. A link out of the workspace is not followed, since records are shown to models.
pub fn read(workspace: &Workspace, path: &str) -> Result<(Vec<u8>, String)> {
    let bytes = disk::read_within(&workspace.root, path).map_err(|error| Error::new(error.to_string()))?;
    let text = text::decode(&bytes)?;
    Ok((bytes, text))
}

pub(super) fn parse(workspace: &Workspace, vocabulary: &Vocabulary, path: &str) -> Parsed {
    let name = Name::of(path);
    if name.is_template() || name.is_index() {
        return Parsed::NotARecord;
    }
    let parsed = read(workspace, path).and_then(|(_, text)| {
        let document = Document::parse(&text, vocabulary);
        match document.is_record(&name) {
            true => Ok(Parsed::Record(document.facts(&name)?.into(), Digest::of(&text), name.number)),
            false => Ok(Parsed::NotARecord),
        }
    });
    parsed.unwrap_or_else(|error| Parsed::Unreadable(error.to_string(), name.number))
}
