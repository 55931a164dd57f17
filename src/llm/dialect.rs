//! What a server turned out not to understand. "Compatible" servers differ, and only say so when asked.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::text;

#[derive(Debug, Default)]
pub struct Dialect {
    pub no_schema: Quirk,
    pub no_stream_options: Quirk,
    pub no_max_tokens: Quirk,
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
        let schema = ["response_format", "schema", "output_config", "format", "structured", "grammar"];
        for (quirk, signs) in [
            (&self.no_schema, &schema[..]),
            (&self.no_stream_options, &["stream_options"]),
            (&self.no_max_tokens, &["max_completion_tokens"]),
        ] {
            quirk.0.fetch_or(signs.iter().any(|sign| text::mentions(&complaint, sign)), Relaxed);
        }
    }
}
