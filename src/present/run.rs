//! Runs: their list, one run's calls with the exact prompts and answers, and an answer as it streams.

use super::{Doc, Span, Tone, toned};
use serde::Deserialize;

use crate::message::{Message, msg};
use crate::runs::{CallRecord, Detail, Outcome, State, Streaming, Streams, Summary};
use crate::store::Event;
use crate::text;

pub fn list(runs: &[Summary]) -> Doc {
    Doc::rows(runs.iter().map(|run| {
        let spent =
            (run.calls > 0).then(|| spent(run.input_tokens, run.cached_tokens, run.output_tokens, run.cost));
        [
            toned(Tone::Muted, run.id),
            state(run.state),
            run.kind.label().into(),
            toned(Tone::Muted, text::minute(run.started_at)),
            Span::from(&run.who),
            Span::from(&run.model),
            msg!(runs_calls, count = run.calls).into(),
            toned(Tone::Muted, spent.unwrap_or_default()),
            text::truncate(&text::one_line(&run.title), 60).into(),
        ]
    }))
}

pub fn state(state: State) -> Span {
    let tone = match state {
        State::Running => Tone::Accent,
        State::Done | State::Cancelled => Tone::Muted,
        _ => Tone::Caution,
    };
    toned(tone, state.label())
}

pub fn title(run: &Summary) -> String {
    format!("{} {} {}", run.id, run.kind.label(), text::one_line(&run.title))
}

/// Each prompt and answer is cut off at `longest` cells, if that is given.
pub fn detail(Detail { run, calls, events }: &Detail, longest: Option<usize>) -> Doc {
    let time = text::minute(run.started_at);
    let overview = msg!(runs_overview, state = run.state.label(), time, who = run.who, model = run.model);
    let mut doc = Doc::of(toned(Tone::Muted, overview));
    if calls.is_empty() {
        doc.text(msg!(runs_no_calls));
    } else {
        let value = spent(run.input_tokens, run.cached_tokens, run.output_tokens, run.cost);
        doc.text(msg!(common_labelled, label = msg!(runs_calls, count = calls.len()), value));
    }
    doc.notes(Tone::Caution, &run.reason);
    for each in calls {
        doc.gap().append(call(each, longest));
    }
    doc.heading(msg!(runs_events)).table(false, events.iter().map(event));
    doc
}

fn call(call: &CallRecord, longest: Option<usize>) -> Doc {
    let cut = |text: &str| match longest {
        Some(cells) => Span::from(text::truncate(text, cells)),
        None => Span::from(text),
    };
    let wide = |count: Option<u32>| count.map(i64::from);
    let spent = spent(wide(call.input_tokens), wide(call.cached_tokens), wide(call.output_tokens), call.cost);
    let seconds = format!("{:.1}", f64::from(call.millis) / 1000.0);
    let answer = match call.outcome {
        Outcome::Accepted => msg!(runs_raw_answer),
        _ => msg!(runs_raw_answer_not_used),
    };
    let mut doc = Doc::default();
    doc.heading(msg!(
        runs_call,
        step = call.step_label,
        attempt = call.attempt,
        outcome = call.outcome.label()
    ));
    doc.text(toned(Tone::Muted, msg!(runs_call_figures, model = call.model, seconds, spent)));
    doc.bullets(call.problems.iter().map(|problem| toned(Tone::Caution, problem)));
    doc.text(toned(Tone::Accent, msg!(runs_prompt))).text(cut(&call.prompt.transcript()));
    doc.text(toned(Tone::Accent, answer)).text(cut(&call.answer));
    doc
}

fn event(event: &Event) -> Vec<Span> {
    let parent = event.parent.map(|parent| msg!(runs_after_event, parent));
    let about =
        ["message", "reason", "step"].iter().find_map(|field| Message::deserialize(&event.data[field]).ok());
    vec![
        toned(Tone::Muted, event.id),
        toned(Tone::Muted, parent.unwrap_or_default()),
        toned(Tone::Muted, text::minute(event.at)),
        Span::from(&event.who),
        Span::from(&event.kind),
        about.unwrap_or_default().into(),
    ]
}

fn spent(input: Option<i64>, cached: Option<i64>, output: Option<i64>, cost: Option<f64>) -> Message {
    let [input, output] =
        [input, output].map(|count| count.map_or_else(|| "?".to_owned(), |count| count.to_string()));
    let tokens = match cached {
        Some(cached @ 1..) => msg!(runs_spent_with_cache, input, cached, output),
        _ => msg!(runs_spent, input, output),
    };
    match cost {
        Some(cost) => msg!(runs_spent_and_cost, tokens, cost = format!("{cost:.4}")),
        None => tokens,
    }
}

/// What a model is writing at this moment.
pub fn streaming(call: &Streaming) -> Doc {
    let mut doc = Doc::default();
    doc.notes(Tone::Caution, &call.setback).gap();
    doc.text(match call.text.as_str() {
        "" => toned(Tone::Muted, msg!(runs_waiting, model = call.model)),
        text => text.into(),
    });
    doc
}

/// Every call of a run that is under way.
pub fn streams(Streams(calls): &Streams) -> Doc {
    if calls.is_empty() {
        return Doc::of(toned(Tone::Muted, msg!(runs_working)));
    }
    let mut doc = Doc::default();
    for call in calls.values() {
        doc.heading(msg!(runs_not_checked, step = call.label, model = call.model)).append(streaming(call));
    }
    doc
}

/// The task, a bar and a percentage.
pub fn progress(task: Message, done: usize, total: usize) -> Message {
    const CELLS: usize = 20;
    let percent = (done * 100).checked_div(total).unwrap_or(100).min(100);
    let filled = percent * CELLS / 100;
    let bar = format!("{}{} {percent}%", "█".repeat(filled), "░".repeat(CELLS - filled));
    msg!(common_labelled, label = task, value = bar)
}
