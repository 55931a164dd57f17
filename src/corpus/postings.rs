//! Which records have a stem, and how often: what ranking reads from its index.
//!
//! FTS5's own ranking is slow over common words and blind in a small folder. So it only stores: a record
//! has one token for each stem, such as `webhook_7_2_1`, which ends in the counts.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;

use super::index::{Index, Layout};
use super::record::Record;
use crate::error::Result;
use crate::store::rows;
use crate::text::{self, keywords};

/// How many keywords make the opening of a record, where it says what it is about.
const OPENING: usize = 100;
/// Every record has the empty stem, counted once for each keyword.
const ANY_STEM: &str = "";

pub(super) const STEMS: Layout = Layout {
    file: "stems-2.db",
    schema: "
        CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
            stems, content = '', contentless_delete = 1, detail = none, tokenize = \"ascii tokenchars '_'\");
        CREATE VIRTUAL TABLE IF NOT EXISTS postings USING fts5vocab(words, instance);",
    insert: "INSERT INTO words (stems, rowid) VALUES (?, ?)",
    columns,
};

/// One stem in one record.
pub(super) struct Posting {
    pub position: usize,
    pub in_text: f64,
    pub in_opening: f64,
    pub is_in_title: bool,
}

/// A text without its web addresses, whose words are seldom its subject.
pub(super) fn without_addresses(text: &str) -> std::borrow::Cow<'_, str> {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"https?://[!-~]+"));
    ADDRESS.replace_all(text, " ")
}

fn columns(record: &Record, content: &str) -> Vec<String> {
    let folded = text::fold(&without_addresses(content));
    let mut all = Vec::new();
    keywords::keywords(&folded, |keyword| all.push(keyword));
    let opening = keywords::count_stems(&all[..all.len().min(OPENING)]);
    // A record in Japanese often has its only English in its file's name.
    let title = keywords::stems(&format!("{} {}", record.facts.title, record.id()));
    let mut counts = keywords::count_stems(&all);
    for stem in title.keys() {
        counts.entry(stem.clone()).or_default();
    }
    let mut tokens = format!("{ANY_STEM}_{}_0_0", all.len());
    for (stem, in_text) in &counts {
        let in_opening = opening.get(stem).unwrap_or(&0);
        let _ = write!(tokens, " {stem}_{in_text}_{in_opening}_{}", u8::from(title.contains_key(stem)));
    }
    vec![tokens]
}

impl Index {
    pub(super) fn postings(&self, stem: &str) -> Result<Vec<Posting>> {
        // In ASCII the backtick follows the underscore.
        let sql = "SELECT doc, term FROM postings WHERE term >= ?1 || '_' AND term < ?1 || '`'";
        let found = rows(&self.connection, sql, [stem], |row| {
            let Some(&position) = self.positions.get(&row.get(0)?) else { return Ok(None) };
            let mut counts = row.get_ref(1)?.as_str()?.split('_').skip(1).map(str::parse::<u32>);
            let mut next = || f64::from(counts.next().and_then(|count| count.ok()).unwrap_or(0));
            Ok(Some(Posting { position, in_text: next(), in_opening: next(), is_in_title: next() > 0.0 }))
        })?;
        Ok(found.into_iter().flatten().collect())
    }

    /// The stems that start with `word`, which is in ASCII.
    pub(super) fn stems_starting_with(&self, word: &str) -> Result<BTreeSet<String>> {
        // In ASCII the brace follows the letters.
        let sql = "SELECT term FROM postings WHERE term >= ?1 AND term < ?1 || '{'";
        let stems = rows(&self.connection, sql, [word], |row| {
            Ok(row.get_ref(0)?.as_str()?.split('_').next().unwrap_or_default().to_owned())
        })?;
        Ok(stems.into_iter().collect())
    }

    /// The number of keywords in each record, by position.
    pub(super) fn lengths(&self) -> Result<Vec<f64>> {
        let mut lengths = vec![0.0; self.positions.len()];
        for posting in self.postings(ANY_STEM)? {
            lengths[posting.position] = posting.in_text;
        }
        Ok(lengths)
    }
}
