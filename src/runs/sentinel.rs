//! The Sentinel (oversight): finds loops, a runaway rate, a spent budget and silence. It warns
//! first, then stops. Its counts start again when a person resumes the run.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use crate::config::{Kind, SentinelConfig};
use crate::error;

/// The share of a limit at which it warns.
const NEARLY: f64 = 0.8;
/// More requests than one step's repairs and a few retries can explain.
const MOST_REQUESTS_A_STEP: u32 = 10;
/// An answer is in a loop when this many bytes at its end are one passage over and over.
const LOOP_BYTES: usize = 6000;
const LONGEST_PASSAGE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Warn(String),
    Stop(error::Kind, String),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Limit {
    Tokens,
    Cost,
    Rate,
    Loop,
    Silence,
    Length,
}

impl Limit {
    fn error_kind(self) -> error::Kind {
        match self {
            Self::Tokens | Self::Cost | Self::Silence | Self::Length => error::Kind::Timeout,
            Self::Loop => error::Kind::BadAnswer,
            Self::Rate => error::Kind::System,
        }
    }
}

/// The things that have been warned of.
#[derive(Default)]
struct Warned(BTreeSet<Limit>);

impl Warned {
    /// Judges how much of a limit is used. Each limit warns once, and always before it stops.
    fn judge(&mut self, limit: Limit, share: f64, warn_at: f64, why: impl Fn() -> String) -> Option<Verdict> {
        if share >= warn_at && self.0.insert(limit) {
            return Some(Verdict::Warn(why()));
        }
        (share >= 1.0).then(|| Verdict::Stop(limit.error_kind(), why()))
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

    pub fn vigil(&self, kind: Kind, now: Instant) -> Vigil {
        Vigil::new(self.limits, kind, now)
    }

    pub fn spend(&mut self, tokens: u64, cost: f64) {
        self.tokens += tokens;
        self.cost += cost;
    }

    /// Judges a request that is about to be sent.
    pub fn admit(&mut self, step: &str, now: Instant) -> Vec<Verdict> {
        self.last_minute.retain(|sent| now - *sent < Duration::from_secs(60));
        let SentinelConfig { max_tokens, max_cost, max_calls_per_minute: max_rate, .. } = self.limits;
        let (tokens, cost, rate) = (self.tokens, self.cost, self.last_minute.len());
        let repeats = self.requests.entry(step.to_owned()).or_default();
        let max_cost = max_cost.unwrap_or(f64::INFINITY);
        let gauges = [
            (
                Limit::Tokens,
                tokens as f64 / max_tokens as f64,
                format!("{tokens} tokens are used of a budget of {max_tokens} (sentinel.max_tokens)"),
            ),
            (
                Limit::Cost,
                cost / max_cost,
                format!("the cost is {cost:.4} of a budget of {max_cost} (sentinel.max_cost)"),
            ),
            (
                Limit::Rate,
                rate as f64 / max_rate as f64,
                format!(
                    "{rate} calls went out in a minute, and the limit is {max_rate} (sentinel.max_calls_per_minute)"
                ),
            ),
            (
                Limit::Loop,
                f64::from(*repeats) / f64::from(MOST_REQUESTS_A_STEP),
                format!("\"{step}\" was sent {repeats} times, which looks like a loop"),
            ),
        ];
        *repeats += 1;
        self.last_minute.push_back(now);
        // Twice, so that a limit which was passed in one leap both warns and stops.
        let twice = gauges.iter().flat_map(|gauge| [gauge, gauge]);
        twice
            .filter_map(|(limit, share, why)| self.warned.judge(*limit, *share, NEARLY, || why.clone()))
            .collect()
    }
}

/// Watches one answer as it streams.
pub struct Vigil {
    limits: SentinelConfig,
    started: Instant,
    last_heard: Instant,
    patience: u64,
    warned: Warned,
}

impl Vigil {
    fn new(limits: SentinelConfig, kind: Kind, now: Instant) -> Self {
        // Ollama says nothing while it loads the model or serves somebody else.
        let patience = limits.silence_seconds.saturating_mul(if kind == Kind::Ollama { 3 } else { 1 });
        Self { limits, started: now, last_heard: now, patience, warned: Warned::default() }
    }

    pub fn heard(&mut self, now: Instant) {
        (self.last_heard, self.patience) = (now, self.limits.silence_seconds);
    }

    /// A verdict's words follow the model's name.
    pub fn look(&mut self, text: &str, now: Instant) -> Option<Verdict> {
        let (silent, busy) = ((now - self.last_heard).as_secs_f64(), (now - self.started).as_secs_f64());
        let looping = repeated_tail(text.as_bytes()) as f64 / LOOP_BYTES as f64;
        let (silence, length) = (silent / self.patience as f64, busy / self.limits.max_call_seconds as f64);
        let warned = &mut self.warned;
        warned
            .judge(Limit::Silence, silence, 0.5, || {
                format!("has been silent for {silent:.0} s (sentinel.silence_seconds)")
            })
            .or_else(|| {
                warned.judge(Limit::Loop, looping, 0.5, || "is repeating itself in an endless loop".into())
            })
            .or_else(|| {
                warned.judge(Limit::Length, length, NEARLY, || {
                    format!("is still answering after {busy:.0} s (sentinel.max_call_seconds)")
                })
            })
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

    #[test]
    fn the_rate_is_counted_over_the_last_minute() {
        let mut sentinel = Sentinel::new(SentinelConfig { max_calls_per_minute: 5, ..Default::default() });
        let now = Instant::now();
        let verdicts: Vec<_> = (0..6).map(|call| sentinel.admit(&call.to_string(), now).pop()).collect();
        assert!(matches!(
            verdicts[..],
            [None, None, None, None, Some(Verdict::Warn(_)), Some(Verdict::Stop(..))]
        ));
        assert_eq!(sentinel.admit("later", now + Duration::from_secs(61)), []);
    }

    #[test]
    fn a_step_that_keeps_coming_back_is_a_loop() {
        let mut sentinel = Sentinel::new(SentinelConfig::default());
        let verdicts: Vec<_> = (0..11).flat_map(|_| sentinel.admit("same", Instant::now())).collect();
        assert!(matches!(&verdicts[..], [Verdict::Warn(_), Verdict::Stop(error::Kind::BadAnswer, _), ..]));
    }

    #[test]
    fn a_slow_model_is_left_alone_and_an_endless_one_is_not() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let mut vigil = Vigil::new(SentinelConfig::default(), Kind::Ollama, start);
        assert_eq!(vigil.look("", after(800)), None);
        vigil.heard(after(3600));
        assert!(matches!(vigil.look("a", after(3600)), Some(Verdict::Warn(_))));
        assert!(matches!(vigil.look("a", after(3600)), Some(Verdict::Stop(..))));
    }

    #[test]
    fn a_long_list_is_no_loop() {
        let list: String = (0..2000).map(|number| format!("{{\"id\": \"n{number}\"}}, ")).collect();
        assert_eq!(repeated_tail(list.as_bytes()), 0);
        assert!(repeated_tail((list + &"同じことを言う。".repeat(300)).as_bytes()) >= LOOP_BYTES);
    }
}
