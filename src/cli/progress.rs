//! Ties a run to the terminal: its progress on stderr, its questions, and the process's signals.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::console::Console;
use crate::error::{Context, Result};
use crate::llm::RULES;
use crate::runs::{Consent, Progress, Question, Watch};
use crate::text;

/// The work that a signal would cancel.
static CURRENT: Mutex<Option<Watch>> = Mutex::new(None);

/// Does `work` with its progress and warnings on stderr. Ctrl+C or SIGTERM cancels it, and a second
/// one ends the process. A hang-up does neither: the answer will be there at the next login.
pub fn watched<T>(work: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
    let reporter = Arc::new(Mutex::new(Reporter::default()));
    let listener = Arc::clone(&reporter);
    let watch = Watch::new(move |progress| locked(&listener).show(progress));
    if locked(&CURRENT).replace(watch.clone()).is_none() {
        listen_for_signals()?;
    }
    let result = work(&watch);
    // From here on a signal has its usual effect.
    watch.cancel();
    locked(&reporter).clear();
    result
}

/// Like [`watched`], for work whose agents may need the person's word: `--yes`, or an answer at the terminal.
pub fn attended<T>(console: &Console, work: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
    let consent = if console.yes {
        Consent::Given
    } else if console.can_ask() {
        // The run goes on while the person thinks, and Ctrl+C must not have to wait for their answer.
        let (queue, questions) = mpsc::channel::<Question>();
        std::thread::spawn(move || {
            for question in questions.into_iter().filter(|question| !question.has_lapsed()) {
                let agrees = Console::new(false, false).confirm(&question.text);
                question.answer(agrees);
            }
        });
        Consent::Asked(Arc::new(move |question| drop(queue.send(question))))
    } else {
        Consent::Nobody
    };
    watched(|watch| work(&watch.with_consent(consent)))
}

fn listen_for_signals() -> Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM]).context(|| "Cannot listen for signals")?;
    std::thread::spawn(move || {
        for signal in signals.forever().filter(|signal| *signal != SIGHUP) {
            match locked(&CURRENT).as_ref().filter(|watch| !watch.is_cancelled()) {
                Some(watch) => watch.cancel(),
                None => drop(signal_hook::low_level::emulate_default_handler(signal)),
            }
        }
    });
    Ok(())
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Reporter {
    /// The last line of each answer that is streaming.
    live: BTreeMap<String, String>,
    has_status_line: bool,
}

impl Reporter {
    fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Started { model, .. } if model == RULES => {}
            Progress::Started { run, model } => self.say(&format!("Run {run}, with model \"{model}\".")),
            Progress::Asking { step, model } => {
                if self.live.insert(step.clone(), format!("waiting for {model}")).is_none()
                    && !io::stderr().is_terminal()
                {
                    self.say(&format!("{step}: asking {model}"));
                }
            }
            Progress::Text { step, text } => {
                self.live.insert(step, text.lines().next_back().unwrap_or_default().to_owned());
            }
            Progress::Repairing { step, problems } => {
                self.say(&format!("{step}: sent back. {}", problems.join(" ")))
            }
            Progress::Retrying { step, cause, wait } => {
                self.say(&format!("{step}: {cause}. Trying again in {:.1} s.", wait.as_secs_f64()));
            }
            Progress::Finished { step, failure } => {
                self.live.remove(&step);
                self.say(&format!("{step}: {}", if failure.is_some() { "failed" } else { "done" }));
            }
            Progress::Milestone(news) => self.say(&news.to_string()),
            Progress::Warning(warning) | Progress::Alarm(warning) => self.say(&format!("warning: {warning}")),
        }
        self.draw();
    }

    fn say(&mut self, message: &str) {
        self.clear();
        let _ = writeln!(io::stderr(), "{}", text::inert(message));
    }

    /// On a terminal, one line that is rewritten shows an answer as it streams.
    fn draw(&mut self) {
        let Some((step, latest)) = self.live.first_key_value().filter(|_| io::stderr().is_terminal()) else {
            return;
        };
        let others = if self.live.len() > 1 { format!(" (+{})", self.live.len() - 1) } else { String::new() };
        let columns = crossterm::terminal::window_size().map_or(0, |size| usize::from(size.columns));
        let lead = format!("{step}{others}: ");
        let room = if columns == 0 { 79 } else { columns - 1 };
        let tail = text::wrap(latest, room.saturating_sub(text::width(&lead))).pop().unwrap_or_default();
        let _ = write!(io::stderr(), "\r{}\x1b[K", text::truncate(&text::inert(&(lead + &tail)), room));
        self.has_status_line = true;
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.has_status_line) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
