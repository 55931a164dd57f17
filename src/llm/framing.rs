//! Cuts a response into lines, and refuses one that never ends or never says anything.
//!
//! An answer, a line, an error's body or a stretch that adds nothing may be 4 MiB, and a whole stream 128
//! MiB.

use std::cell::Cell;
use std::rc::Rc;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use reqwest::Response;

use super::failure::Failure;
use super::message::LONGEST_ANSWER;
use crate::message::msg;

/// Every token comes in an envelope of its own, so a stream is far larger than its answer.
const LONGEST_STREAM: usize = 128 << 20;
const MOST_IDLE_LINES: usize = 100_000;

/// What one response has sent. Its clones share the counts.
#[derive(Clone, Default)]
pub struct Meter(Rc<Cell<Counts>>);

#[derive(Clone, Copy, Default)]
struct Counts {
    bytes: usize,
    /// Since the answer last grew.
    idle_bytes: usize,
    idle_lines: usize,
}

impl Meter {
    pub fn answer_grew(&self) {
        self.0.update(|counts| Counts { bytes: counts.bytes, ..Counts::default() });
    }

    fn count(&self, line: &str) -> Result<(), Failure> {
        let mut counts = self.0.get();
        counts.bytes += line.len();
        counts.idle_bytes += line.len();
        counts.idle_lines += 1;
        self.0.set(counts);
        let cause = if counts.idle_bytes > LONGEST_ANSWER {
            msg!(provider_idle_bytes)
        } else if counts.idle_lines > MOST_IDLE_LINES {
            msg!(provider_idle_lines)
        } else if counts.bytes > LONGEST_STREAM {
            msg!(provider_stream_too_large)
        } else {
            return Ok(());
        };
        Err(Failure::new(cause))
    }
}

/// The lines of a body, each with its line end. A line is decoded only when it is whole, because a
/// chunk can end inside a character.
pub fn lines(response: Response, meter: Meter) -> impl Stream<Item = Result<String, Failure>> {
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let mut line = Vec::new();
    let chunks = response.bytes_stream().map_ok(Vec::from).map_err(|_| Failure::cut_short());
    let lines = chunks.chain(stream::iter([Ok(b"\n".to_vec())])).flat_map(move |chunk| {
        let chunk = match chunk {
            Ok(chunk) => chunk,
            Err(failure) => return stream::iter(vec![Err(failure)]),
        };
        let mut found = Vec::new();
        for part in chunk.split_inclusive(is_line_end) {
            line.extend_from_slice(part);
            if line.len() > LONGEST_ANSWER {
                found.push(Err(Failure::too_large()));
            } else if line.last().is_some_and(is_line_end) {
                found.push(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()));
                line.clear();
            }
        }
        stream::iter(found)
    });
    // Counted as each is taken, so that the lines before it have had their chance to add to the answer.
    lines.map(move |line| line.and_then(|line| meter.count(&line).map(|()| line)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_may_be_long_only_while_its_answer_grows() {
        let mebibyte = "x".repeat(1 << 20);
        let accepted = |line: &str, grows: bool| {
            let meter = Meter::default();
            let passes = |_: &usize| {
                if grows {
                    meter.answer_grew();
                }
                meter.count(line).is_ok()
            };
            (0..).take_while(passes).count()
        };
        assert_eq!(accepted(&mebibyte, false), 4);
        assert_eq!(accepted(":\n", false), 100_000);
        assert_eq!(accepted(&mebibyte, true), 128);
    }
}
