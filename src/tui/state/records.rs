//! One reading of the records.

use std::time::Instant;

use crate::corpus::{Corpus, Record};
use crate::decide::Standing;
use crate::present::record::Shown;

pub struct Records {
    pub corpus: Corpus,
    pub standing: Standing,
    /// Without it, a time in status that is not known may yet become so.
    pub has_history: bool,
    /// When the reading began. It tells one from another, and the newer from the older.
    pub read_at: Instant,
}

impl Records {
    pub fn shown<'a>(&'a self, record: &'a Record) -> Shown<'a> {
        Shown { record, corpus: &self.corpus, standing: &self.standing, has_history: self.has_history }
    }
}
