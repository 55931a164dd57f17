//! A run's calls, with the exact prompts and answers.

use crate::runs::{Detail, Outcome};
use crate::text;
use crate::tui::look::Tone;
use crate::tui::widgets::{Doc, toned};

/// The rest of a runaway answer is for `gavel runs show`.
pub const LONGEST_TEXT: usize = 60_000;

pub fn describe(Detail { run, calls, .. }: &Detail) -> Doc {
    let tokens = |count: Option<i64>| count.map_or_else(|| "?".to_owned(), |count| count.to_string());
    let spent = |input, output, cost: Option<f64>| {
        format!(
            "{} tokens in, {} out{}",
            tokens(input),
            tokens(output),
            cost.map(|cost| format!(", cost {cost:.4}")).unwrap_or_default()
        )
    };
    let mut doc = Doc::of(toned(
        Tone::Muted,
        format!("{} · started {} by {} · {}", run.state, text::minute(run.started_at), run.who, run.model),
    ));
    doc.text(if calls.is_empty() {
        "No call has finished.".to_owned()
    } else {
        format!(
            "{}: {}",
            text::count(calls.len(), "call"),
            spent(run.input_tokens, run.output_tokens, run.cost)
        )
    });
    doc.notes(Tone::Caution, &run.reason);
    for call in calls {
        let usage = spent(call.input_tokens.map(Into::into), call.output_tokens.map(Into::into), call.cost);
        doc.heading(format!("{}, attempt {}: {}", call.step, call.attempt, call.outcome));
        doc.text(toned(
            Tone::Muted,
            format!("{} · {:.1} s · {usage}", call.model, f64::from(call.millis) / 1000.0),
        ));
        doc.bullets(call.problems.iter().map(|problem| toned(Tone::Caution, problem)));
        doc.text(toned(Tone::Accent, "Prompt")).text(text::truncate(&call.prompt.transcript(), LONGEST_TEXT));
        doc.text(toned(
            Tone::Accent,
            if call.outcome == Outcome::Accepted { "Raw answer" } else { "Raw answer, not used" },
        ))
        .text(text::truncate(&call.answer, LONGEST_TEXT));
    }
    doc
}
