//! What a server turned out not to understand. "Compatible" servers differ, and only say so when asked.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use crate::text;

#[derive(Debug, Default)]
pub struct Dialect {
    refused_schemas: Mutex<HashSet<Value>>,
    pub no_stream_options: Quirk,
    pub no_max_tokens: Quirk,
    /// It transcribes without times.
    pub no_verbose_json: Quirk,
}

#[derive(Debug, Default)]
pub struct Quirk(AtomicBool);

impl Quirk {
    pub fn holds(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Dialect {
    pub fn learn_from(&self, complaint: &str) {
        let complaint = complaint.to_lowercase();
        self.no_stream_options.0.fetch_or(text::mentions(&complaint, "stream_options"), Relaxed);
        self.no_max_tokens.0.fetch_or(text::mentions(&complaint, "max_completion_tokens"), Relaxed);
        let names_format = ["verbose_json", "response_format"].iter().any(|word| complaint.contains(word));
        self.no_verbose_json.0.fetch_or(names_format, Relaxed);
    }

    pub fn refused_schemas(&self) -> MutexGuard<'_, HashSet<Value>> {
        self.refused_schemas.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
