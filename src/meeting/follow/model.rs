//! A model's questions. It reads the latest talk now and then, on a thread of its own, so that captions never
//! wait for it. All its rounds are one run, which the Sentinel holds to one budget.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::Scope;
use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::captions::State;
use super::questions::{self, Question, QuestionKind};
use super::{Conference, LOOK_EVERY};
use crate::config::Role;
use crate::corpus::{Corpus, Record, Searcher};
use crate::error::{Kind as ErrorKind, Result};
use crate::llm::{Engine, Model, RULES};
use crate::meeting::Transcript;
use crate::message::msg;
use crate::runs::{Call, Job, Kind, Priority, Progress, Prompt, Run, Schema, Step, Watch, tokens_in};
use crate::sources::{self, Citation, RunSources, find_quote};
use crate::store::Subject;
use crate::text;
use crate::workspace::Workspace;

/// How many new utterances are worth a round, unless the talk has paused.
const FEWEST_NEW: usize = 8;
/// How many utterances that the model has read before are given again, to make sense of the new ones.
const READ_AGAIN: usize = 8;
/// In tokens. A short prompt is what lets an answer come while it is still of use.
const LONGEST_TALK: usize = 1500;
const LONGEST_SOURCES: usize = 1200;
/// The instructions, the lists and the answer.
const OTHER_TOKENS: usize = 900;
const MOST_RECORDS: usize = 3;
const MOST_LISTED: usize = 12;
const MOST_QUESTIONS: usize = 2;
/// In characters.
const LONGEST_QUESTION: usize = 240;
const SHORTEST_PAUSE: Duration = Duration::from_secs(30);
/// Rounds are spaced so that the Sentinel's tokens last this long.
const LONG_MEETING: Duration = Duration::from_secs(2 * 60 * 60);
const MOST_FAILURES_IN_A_ROW: usize = 3;

#[derive(Deserialize, JsonSchema)]
struct Reply {
    /// Empty if nothing is worth interrupting for
    questions: Vec<Proposed>,
}

#[derive(Deserialize, JsonSchema)]
struct Proposed {
    /// The words that prompt the question, copied from one line of the talk, without the time and the speaker
    quote: String,
    kind: QuestionKind,
    /// One short question, to be read aloud
    question: String,
    /// For a clash, the record's label. Otherwise empty
    record: String,
    /// For a clash, the sentence of that record which the talk goes against, copied word for word. Otherwise empty
    source_quote: String,
}

/// What the model reads in one round.
struct Round {
    transcript: Transcript,
    /// The first utterance that it is given.
    first: usize,
    items: Vec<String>,
    asked: Vec<String>,
    /// The paths of the records that this part of the talk touches.
    records: Vec<String>,
}

impl Round {
    fn talk(&self) -> String {
        self.transcript.utterances[self.first..].iter().map(|said| format!("{said}\n")).collect()
    }
}

/// The captions' side of the model's thread.
pub struct Asker {
    /// `None` where there is no model, or it has stopped.
    rounds: Option<Sender<Round>>,
    answers: Receiver<Vec<Question>>,
    is_busy: bool,
    /// How many utterances the model has been given.
    given: usize,
    next_round: Instant,
    most_tokens: u64,
}

impl Asker {
    /// Whatever stops the model is reported, and the meeting goes on with the rules' questions.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        workspace: &'scope Workspace,
        corpus: &'scope Corpus,
        transcript: &Transcript,
        watch: &'scope Watch,
    ) -> Self {
        let (rounds, waiting) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let model = Engine::name_for(workspace, Role::Organizer);
        let title = transcript.title.clone();
        if model != RULES && transcript.is_withheld {
            watch.report(Progress::Alarm(msg!(meeting_ignored, title, model)));
        }
        let has_model = model != RULES && !transcript.is_withheld;
        if has_model {
            scope.spawn(move || {
                let job =
                    Job { kind: Kind::Follow, subject: Subject::None, title, model, request: json!({}) };
                let outcome = Run::start(workspace, job, watch)
                    .and_then(|run| run.perform(|run| serve(run, corpus, watch, &waiting, &answered)));
                if let Err(error) = outcome {
                    watch.report(Progress::Alarm(msg!(
                        conference_model_stopped,
                        cause = error.without_remedy()
                    )));
                }
            });
        }
        Self {
            rounds: has_model.then_some(rounds),
            answers,
            is_busy: false,
            given: 0,
            next_round: Instant::now(),
            most_tokens: workspace.limits().unwrap_or(workspace.user.sentinel).max_tokens,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// The questions of a round that has just ended.
    pub fn answers(&mut self) -> Vec<Question> {
        let answer = self.answers.try_recv();
        match answer {
            Ok(_) => self.is_busy = false,
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => {
                self.is_busy = false;
                self.rounds = None;
            }
        }
        answer.unwrap_or_default()
    }

    /// The last round does not wait for its turn: it is the last chance to ask.
    pub fn ask_if_due(&mut self, heard: &Transcript, conference: &Conference, state: State) {
        let Some(rounds) = &self.rounds else { return };
        let count = heard.utterances.len();
        let new = count.saturating_sub(self.given);
        let is_time = Instant::now() >= self.next_round;
        let is_due = match state {
            State::Speaking => is_time && new >= FEWEST_NEW,
            State::Lull => is_time && new > 0,
            State::Ended => new > 0,
        };
        if self.is_busy || !is_due || !questions::has_room(&conference.questions, true, count) {
            return;
        }
        let first = first_that_fits(heard).max(self.given.saturating_sub(READ_AGAIN));
        let touched = conference.records.iter().filter(|record| record.utterance >= first);
        let round = Round {
            transcript: heard.clone(),
            first,
            items: conference.items.iter().map(|item| format!("{}: {}", item.kind, item.title)).collect(),
            asked: conference.questions.iter().map(|question| question.text.clone()).collect(),
            records: touched.map(|record| record.path.clone()).collect(),
        };
        let tokens = tokens_in(&round.talk()) + LONGEST_SOURCES + OTHER_TOKENS;
        self.next_round = Instant::now() + pause_after(tokens, self.most_tokens);
        self.given = count;
        self.is_busy = rounds.send(round).is_ok();
    }
}

/// The first of the last utterances that fit in a round. The very last always does.
fn first_that_fits(transcript: &Transcript) -> usize {
    let mut tokens = 0;
    let fitting = transcript.utterances.iter().rev().take_while(|said| {
        tokens += tokens_in(&said.to_string());
        tokens <= LONGEST_TALK
    });
    transcript.utterances.len().saturating_sub(fitting.count().max(1))
}

fn pause_after(tokens: usize, most_tokens: u64) -> Duration {
    let share = tokens as f64 / most_tokens.max(1) as f64;
    LONG_MEETING.mul_f64(share.min(1.0)).max(SHORTEST_PAUSE)
}

/// Answers each round, until there are no more. Cancelling is how a person ends the meeting, so it is no failure.
fn serve(
    run: &Run<'_>,
    corpus: &Corpus,
    watch: &Watch,
    rounds: &Receiver<Round>,
    answers: &Sender<Vec<Question>>,
) -> Result<()> {
    let Engine::Model(model) = run.engine()? else { return Ok(()) };
    let mut failures = 0;
    for number in 1.. {
        let round = loop {
            match rounds.recv_timeout(LOOK_EVERY * 5) {
                Ok(round) => break round,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                // This hears a cancel from another process. A pause stops the next call.
                Err(RecvTimeoutError::Timeout) => drop(run.check_running()),
            }
        };
        let questions = match ask(run, &model, corpus, &round, number) {
            Ok(questions) => {
                failures = 0;
                questions
            }
            Err(_) if watch.is_cancelled() => return Ok(()),
            Err(error) => {
                failures += 1;
                if error.kind() == ErrorKind::Halted || failures == MOST_FAILURES_IN_A_ROW {
                    return Err(error);
                }
                watch.report(Progress::Alarm(msg!(conference_round_failed, cause = error.without_remedy())));
                Vec::new()
            }
        };
        let _ = answers.send(questions);
    }
    Ok(())
}

fn ask(run: &Run<'_>, model: &Model, corpus: &Corpus, round: &Round, number: usize) -> Result<Vec<Question>> {
    let talk = round.talk();
    let sources = records_for(run, model, corpus, round, &talk)?;
    let values = json!({ "most": MOST_QUESTIONS, "language": round.transcript.language() });
    let instructions = run.workspace.assets.render("data/meeting/follow.md", values)?;
    let latest = |lines: &[String]| lines[lines.len().saturating_sub(MOST_LISTED)..].join("\n");
    let prompt = sources
        .add_gathered_to(Prompt::new(instructions))
        .quote(msg!(conference_material_items), &latest(&round.items), Priority::Normal)
        .quote(msg!(conference_material_talk), &talk, Priority::Essential)
        .quote(msg!(conference_material_asked), &latest(&round.asked), Priority::Normal);
    let schema = Schema::<Reply>::of()
        .items("questions", 0..=MOST_QUESTIONS)
        .longest("questions.question", LONGEST_QUESTION);
    let step = Step::new(format!("questions-{number}"), msg!(conference_step, number));
    // A question that fails its check is dropped. By the time that it was repaired, the talk would have moved on.
    let reply = run.ask(Call::new(step, model, prompt, schema))?;
    let questions = reply.questions.iter().filter_map(|proposed| checked(proposed, round, &sources));
    Ok(questions.map(|question| Question { model: Some(model.name.clone()), ..question }).collect())
}

/// The records that the talk touches, and then those that share most words with it.
fn records_for<'a>(
    run: &Run<'a>,
    model: &Model,
    corpus: &Corpus,
    round: &Round,
    talk: &str,
) -> Result<RunSources<'a>> {
    let workspace = run.workspace;
    let mut best: Vec<&Record> = round.records.iter().filter_map(|path| corpus.at(path).ok()).collect();
    let ranking = Searcher::new(workspace, corpus).bearing_on(talk, None)?;
    let others = ranking.records.into_iter().map(|(record, _)| record);
    best.extend(others.filter(|record| !round.records.contains(&record.path)));
    best.truncate(MOST_RECORDS);
    let budget = sources::budget(workspace, &[model], 1).min(LONGEST_SOURCES);
    let gathered = match budget {
        0 => sources::Sources::default(),
        _ => sources::gather_records(workspace, corpus, &best, budget)?,
    };
    gathered.records_only(run)
}

/// There is none unless its words were said and, for a clash, the record has the other words.
fn checked(proposed: &Proposed, round: &Round, sources: &RunSources<'_>) -> Option<Question> {
    let text = text::one_line(&proposed.question);
    if text.is_empty() || !sources.check_prose(&text).is_empty() {
        return None;
    }
    let mut given = round.transcript.utterances.iter().enumerate().skip(round.first).rev();
    let (index, quote) = given.find_map(|(index, said)| {
        let words = find_quote(&said.text, &proposed.quote).map(|range| &said.text[range]);
        let whole_line = || find_quote(&said.to_string(), &proposed.quote).map(|_| said.text.as_str());
        Some((index, words.or_else(whole_line)?))
    })?;
    let mut question = Question::new(proposed.kind, text, quote, &round.transcript, index);
    if proposed.kind == QuestionKind::Clash {
        let citation = Citation { quote: proposed.source_quote.clone(), source: proposed.record.clone() };
        question.record = Some(sources.locate(&citation)?.path);
    }
    Some(question)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_budget_is_spread_over_a_long_meeting() {
        assert_eq!(pause_after(1000, 500_000), SHORTEST_PAUSE);
        assert_eq!(pause_after(2500, 20_000), Duration::from_secs(15 * 60));
        assert_eq!(pause_after(2500, 0), LONG_MEETING);
    }
}
