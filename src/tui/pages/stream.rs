//! What a model is writing at this moment.

use crate::runs::Streaming;
use crate::tui::look::Tone;
use crate::tui::state::live::Stream;
use crate::tui::widgets::{Doc, toned};

pub fn call(call: &Streaming) -> Doc {
    let mut doc = Doc::default();
    doc.notes(Tone::Caution, &call.setback).gap();
    doc.text(match call.text.as_str() {
        "" => toned(Tone::Muted, format!("Waiting for {}…", call.model)),
        text => text.into(),
    });
    doc
}

/// Every call of a run that is under way.
pub fn whole(stream: &Stream) -> Doc {
    let mut whole = Doc::default();
    for (name, streaming) in &stream.steps.0 {
        whole.heading(format!("{name} · {} · not checked yet", streaming.model)).append(call(streaming));
    }
    if stream.steps.0.is_empty() { Doc::of(toned(Tone::Muted, "Working…")) } else { whole }
}
