//! One reading of the records.

use std::time::Instant;

use crate::corpus::Corpus;
use crate::decide::Standing;

pub struct Records {
    pub corpus: Corpus,
    pub standing: Standing,
    /// Without it, a time in status that is not known may yet become so.
    pub has_history: bool,
    /// When the reading began. It tells one from another, and the newer from the older.
    pub read_at: Instant,
}
