//! The Sentinel (oversight): finds loops, a runaway rate, a spent budget and silence. It warns
//! first, then stops. Its counts start again when a person resumes the run.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::mem::{Discriminant, discriminant};
use std::time::{Duration, Instant};

use super::step::Step;
use crate::config::{Kind, SentinelConfig};
use crate::error;
use crate::message::{Message, msg};

/// The share of a limit at which it warns.
const NEARLY: f64 = 0.8;
/// More requests than one step's repairs and a few retries can explain.
const MOST_REQUESTS_A_STEP: u32 = 10;
/// An answer is in a loop when this many bytes at its end are one passage over and over.
const LOOP_BYTES: usize = 6000;
const LONGEST_PASSAGE: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Warn(Reason),
    Stop(Reason),
}

/// The limit that is nearly or wholly used.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Tokens { used: u64, most: u64 },
    Cost { used: f64, most: f64 },
    Rate { calls: usize, most: usize },
    Requests { step: Message, times: u32 },
    Silence { seconds: u64 },
    Repetition,
    Length { seconds: u64 },
}

impl Reason {
    pub fn error_kind(&self) -> error::Kind {
        match self {
            Self::Tokens { .. } | Self::Cost { .. } | Self::Silence { .. } | Self::Length { .. } => {
                error::Kind::Timeout
            }
            Self::Requests { .. } | Self::Repetition => error::Kind::BadAnswer,
            Self::Rate { .. } => error::Kind::System,
        }
    }

    /// A clause with no full stop. One about a single answer follows the model's name.
    pub fn label(&self) -> Message {
        match self {
            Self::Tokens { used, most } => msg!(runs_limit_tokens, used, most),
            Self::Cost { used, most } => {
                msg!(runs_limit_cost, used = format!("{used:.4}"), most = most.to_string())
            }
            Self::Rate { calls, most } => msg!(runs_limit_rate, calls, most),
            Self::Requests { step, times } => msg!(runs_limit_requests, step, times),
            Self::Silence { seconds } => msg!(runs_limit_silence, seconds),
            Self::Repetition => msg!(runs_limit_repetition),
            Self::Length { seconds } => msg!(runs_limit_length, seconds),
        }
    }
}

/// The limits that have been warned of.
#[derive(Default)]
struct Warned(HashSet<Discriminant<Reason>>);

impl Warned {
    /// Judges how much of a limit is used. Each limit warns once, and always before it stops.
    fn judge(&mut self, reason: Reason, share: f64, warn_at: f64) -> Option<Verdict> {
        if share >= warn_at && self.0.insert(discriminant(&reason)) {
            return Some(Verdict::Warn(reason));
        }
        (share >= 1.0).then_some(Verdict::Stop(reason))
    }
}

/// Watches a whole run.
pub struct Sentinel {
    limits: SentinelConfig,
    tokens: u64,
    cost: f64,
    last_minute: VecDeque<Instant>,
    requests: BTreeMap<String, u32>,
    warned: Warned,
    pub stopped_a_call: bool,
}

impl Sentinel {
    pub fn new(limits: SentinelConfig) -> Self {
        Self {
            limits,
            tokens: 0,
            cost: 0.0,
            last_minute: VecDeque::new(),
            requests: BTreeMap::new(),
            warned: Warned::default(),
            stopped_a_call: false,
        }
    }

    pub fn monitor(&self, kind: Kind, now: Instant) -> AnswerMonitor {
        AnswerMonitor::new(self.limits, kind, now)
    }

    pub fn spend(&mut self, tokens: u64, cost: f64) {
        self.tokens += tokens;
        self.cost += cost;
    }

    /// Judges a request that is about to be sent.
    pub fn admit(&mut self, step: &Step, now: Instant) -> Vec<Verdict> {
        self.last_minute.retain(|sent| now - *sent < Duration::from_secs(60));
        let SentinelConfig { max_tokens, max_cost, max_calls_per_minute: max_rate, .. } = self.limits;
        let calls = self.last_minute.len();
        let repeats = self.requests.entry(step.key.clone()).or_default();
        let max_cost = max_cost.unwrap_or(f64::INFINITY);
        let shares = [
            (Reason::Tokens { used: self.tokens, most: max_tokens }, self.tokens as f64 / max_tokens as f64),
            (Reason::Cost { used: self.cost, most: max_cost }, self.cost / max_cost),
            (Reason::Rate { calls, most: max_rate }, calls as f64 / max_rate as f64),
            (
                Reason::Requests { step: step.label.clone(), times: *repeats },
                f64::from(*repeats) / f64::from(MOST_REQUESTS_A_STEP),
            ),
        ];
        *repeats += 1;
        self.last_minute.push_back(now);
        // Twice, so that a limit which was passed in one leap both warns and stops.
        let twice = shares.iter().flat_map(|share| [share, share]);
        twice.filter_map(|(reason, share)| self.warned.judge(reason.clone(), *share, NEARLY)).collect()
    }
}

/// Watches one answer as it streams.
pub struct AnswerMonitor {
    limits: SentinelConfig,
    started: Instant,
    last_heard: Instant,
    patience: u64,
    warned: Warned,
}

impl AnswerMonitor {
    fn new(limits: SentinelConfig, kind: Kind, now: Instant) -> Self {
        // Ollama says nothing while it loads the model or serves somebody else.
        let patience = limits.silence_seconds.saturating_mul(if kind == Kind::Ollama { 3 } else { 1 });
        Self { limits, started: now, last_heard: now, patience, warned: Warned::default() }
    }

    pub fn heard(&mut self, now: Instant) {
        self.last_heard = now;
        self.patience = self.limits.silence_seconds;
    }

    pub fn look(&mut self, text: &str, now: Instant) -> Option<Verdict> {
        let silent = now - self.last_heard;
        let busy = now - self.started;
        let shares = [
            (Reason::Silence { seconds: silent.as_secs() }, silent.as_secs_f64() / self.patience as f64, 0.5),
            (Reason::Repetition, repeated_tail(text.as_bytes()) as f64 / LOOP_BYTES as f64, 0.5),
            (
                Reason::Length { seconds: busy.as_secs() },
                busy.as_secs_f64() / self.limits.max_call_seconds as f64,
                NEARLY,
            ),
        ];
        shares.into_iter().find_map(|(reason, share, warn_at)| self.warned.judge(reason, share, warn_at))
    }
}

/// How many bytes at the end of `text` only repeat what came just before them.
fn repeated_tail(text: &[u8]) -> usize {
    let tail = &text[text.len().saturating_sub(LOOP_BYTES + LONGEST_PASSAGE)..];
    let repeated =
        |period| tail.iter().rev().zip(tail.iter().rev().skip(period)).take_while(|(a, b)| a == b).count();
    (1..=LONGEST_PASSAGE).map(repeated).find(|length| *length >= LOOP_BYTES / 2).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(key: &str) -> Step {
        Step::new(key, Message::verbatim(key))
    }

    #[test]
    fn the_rate_is_counted_over_the_last_minute() {
        let mut sentinel = Sentinel::new(SentinelConfig { max_calls_per_minute: 5, ..Default::default() });
        let now = Instant::now();
        let verdicts: Vec<_> =
            (0..6).map(|call| sentinel.admit(&step(&call.to_string()), now).pop()).collect();
        assert!(matches!(
            verdicts[..],
            [None, None, None, None, Some(Verdict::Warn(_)), Some(Verdict::Stop(..))]
        ));
        assert_eq!(sentinel.admit(&step("later"), now + Duration::from_secs(61)), []);
    }

    #[test]
    fn a_step_that_keeps_coming_back_is_a_loop() {
        let mut sentinel = Sentinel::new(SentinelConfig::default());
        let verdicts: Vec<_> = (0..11).flat_map(|_| sentinel.admit(&step("same"), Instant::now())).collect();
        assert!(matches!(&verdicts[..], [Verdict::Warn(_), Verdict::Stop(Reason::Requests { .. }), ..]));
    }

    #[test]
    fn a_slow_model_is_left_alone_and_an_endless_one_is_not() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let mut monitor = AnswerMonitor::new(SentinelConfig::default(), Kind::Ollama, start);
        assert_eq!(monitor.look("", after(800)), None);
        monitor.heard(after(3600));
        assert!(matches!(monitor.look("a", after(3600)), Some(Verdict::Warn(_))));
        assert!(matches!(monitor.look("a", after(3600)), Some(Verdict::Stop(..))));
    }

    #[test]
    fn a_long_list_is_no_loop() {
        let list: String = (0..2000).map(|number| format!("{{\"id\": \"n{number}\"}}, ")).collect();
        assert_eq!(repeated_tail(list.as_bytes()), 0);
        assert!(repeated_tail((list + &"同じことを言う。".repeat(300)).as_bytes()) >= LOOP_BYTES);
    }
}
