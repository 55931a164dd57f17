//! Ties a run to the terminal: its progress on stderr, its questions, and the process's signals.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::console::Console;
use crate::error::{Context, Result};
use crate::llm::RULES;
use crate::message::{Message, msg};
use crate::runs::{Consent, Progress, Question, State, Watch};
use crate::{present, text};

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
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM]).context(|| msg!(runs_cannot_listen))?;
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
    /// The last line of each answer that is streaming, after its label, by the key of its step.
    live: BTreeMap<String, (Message, String)>,
    /// The progress bar of work that is not over.
    bar: Option<Message>,
    has_status_line: bool,
}

impl Reporter {
    fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Started { model, .. } if model == RULES => {}
            Progress::Started { run, model } => self.say(msg!(runs_started, id = run, model)),
            Progress::Asking { step, model } => {
                let is_first_try = self
                    .live
                    .insert(step.key, (step.label.clone(), msg!(runs_waiting, model).to_string()))
                    .is_none();
                if is_first_try && !io::stderr().is_terminal() {
                    self.say(msg!(runs_asking, step = step.label, model));
                }
            }
            Progress::Text { step, text } => {
                let last_line = text.lines().next_back().unwrap_or_default();
                self.live.insert(step.key, (step.label, last_line.to_owned()));
            }
            Progress::Repairing { step, problems } => {
                let problems = Message::sentences(problems);
                self.say(msg!(runs_step_sent_back, step = step.label, problems));
            }
            Progress::Retrying { step, cause, wait } => {
                let value = msg!(runs_retrying, cause, seconds = format!("{:.1}", wait.as_secs_f64()));
                self.say(msg!(common_labelled, label = step.label, value));
            }
            Progress::Finished { step, failure } => {
                self.live.remove(&step.key);
                let state = if failure.is_some() { State::Failed } else { State::Done };
                self.say(msg!(common_labelled, label = step.label, value = state.label()));
            }
            Progress::Advanced { task, done, total } => {
                let bar = present::run::progress(task, done, total);
                self.bar = (done < total).then(|| bar.clone());
                if done >= total || !io::stderr().is_terminal() {
                    self.say(bar);
                }
            }
            Progress::Expecting(news) | Progress::Milestone(news) => self.say(news),
            Progress::Warning(warning) | Progress::Alarm(warning) => self.say(msg!(runs_warning, warning)),
        }
        self.draw();
    }

    fn say(&mut self, message: Message) {
        self.clear();
        let _ = writeln!(io::stderr(), "{}", text::inert(&message.to_string()));
    }

    /// On a terminal, one line that is rewritten shows the progress bar, or an answer as it streams.
    fn draw(&mut self) {
        if !io::stderr().is_terminal() {
            return;
        }
        let columns = crossterm::terminal::window_size().map_or(0, |size| usize::from(size.columns));
        let room = if columns == 0 { 79 } else { columns - 1 };
        let Some(line) = self.bar.as_ref().map(Message::to_string).or_else(|| self.streaming(room)) else {
            return;
        };
        let _ = write!(io::stderr(), "\r{}\x1b[K", text::truncate(&text::inert(&line), room));
        self.has_status_line = true;
    }

    fn streaming(&self, room: usize) -> Option<String> {
        let (label, latest) = self.live.values().next()?;
        let others = if self.live.len() > 1 { format!(" (+{})", self.live.len() - 1) } else { String::new() };
        let lead = format!("{label}{others}: ");
        let tail = text::wrap(latest, room.saturating_sub(text::width(&lead))).pop().unwrap_or_default();
        Some(lead + &tail)
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.has_status_line) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
