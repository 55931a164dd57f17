//! The first comment of a thread on a record, and whether it tells of more than others have.

use rusqlite::params;

use super::passage::Passage;
use super::storage::Body;
use super::thread::RecordName;
use crate::adr::Markup;
use crate::error::Result;
use crate::store::{Json, Tx, rows};

pub struct Opening {
    pub id: String,
    text: String,
    record: RecordName,
    passage: Option<Passage>,
}

impl Opening {
    /// Of the thread that an entry is in. `None` if that is not on a record.
    pub fn of_entry(tx: &Tx<'_>, entry: &str) -> Result<Option<Self>> {
        let sql = "SELECT id, body FROM comments WHERE id = (SELECT thread FROM comments WHERE id = ?)";
        let first = rows(tx, sql, [entry], |row| Ok((row.get(0)?, row.get::<_, Json<Body>>(1)?.0)))?.pop();
        Ok(match first {
            Some((id, Body::Comment { text, record: Some(record), passage })) => {
                Some(Self { id, text, record, passage })
            }
            _ => None,
        })
    }

    pub fn short_id(&self) -> String {
        super::thread::short_id(&self.id)
    }

    pub fn path(&self) -> &str {
        &self.record.path
    }

    /// Whether one of these versions of the record has its title and the passage. If so, the comment
    /// forgets any text before the passage that the version lacks.
    pub fn fit_to(self, tx: &Tx<'_>, versions: &[String]) -> Result<bool> {
        let Self { id, text, record, passage } = self;
        let markup = Markup::of(&record.path);
        let mut titled = versions.iter().filter(|version| has_title(version, &record));
        let Some(passage) = passage else { return Ok(titled.next().is_some()) };
        let Some(fitted) = titled.find_map(|version| passage.as_far_as_in(&markup.to_markdown(version)))
        else {
            return Ok(false);
        };
        if fitted != passage {
            let body = Body::Comment { text, record: Some(record), passage: Some(fitted) };
            tx.execute("UPDATE comments SET body = ? WHERE id = ?", params![Json(&body), id])?;
        }
        Ok(true)
    }
}

/// Word by word, since a title is read without its markup, or else made from the file's name.
fn has_title(version: &str, record: &RecordName) -> bool {
    let mut known = format!("{version}{}", record.path).to_lowercase();
    known.retain(char::is_alphanumeric);
    record
        .title
        .to_lowercase()
        .split(|letter: char| !letter.is_alphanumeric())
        .all(|word| known.contains(word))
}
