//! The one path of a structured call: ask, validate, and repair at most twice.
//!
//! HTTP 408, 409, 429, 5xx, a 402 that names a wait and a stream cut short are retried. Any other 400 or 422
//! gets one more try with the schema in the prompt alone. A refusal and a stop at the length limit fail at
//! once. Anthropic and OpenAI put an enforced schema before the prompt, where each new one would miss their
//! cache, so after a long shared beginning it is enforced only on the last repair.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::answer::{self, Checked};
use super::estimate::Estimate;
use super::exchange::{Ending, exchange};
use super::journal::{CallRecord, Outcome};
use super::outline;
use super::prompt::{self, Prompt};
use super::repair::{Fault, MOST_FAULTS, Repair};
use super::run::Run;
use super::schema::Schema;
use super::step::Step;
use super::watch::Progress;
use crate::error::{Kind, Result};
use crate::llm::{Failure, Image, Model, Next, Request, Speaker, Turn};
use crate::message::{Message, msg};
use crate::text::{self, credentials};

/// The first try and two repairs.
const ATTEMPTS: u32 = 3;
pub(super) const RETRIES: u32 = 3;
const FIRST_BACK_OFF: Duration = Duration::from_millis(400);
/// A provider that asks for more patience than this is better tried again by a person.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// Providers cache nothing shorter than 1,024 of their tokens, which is about this many as estimated here.
const SHORTEST_CACHED: usize = 1400;
/// More of the largest would pass the providers' limits on a request's size.
const MOST_IMAGES: usize = 3;

type Check<'a, T> = Box<dyn Fn(&T) -> Vec<Fault> + 'a>;

pub struct Call<'a, T> {
    pub(super) step: Step,
    model: &'a Model,
    prompt: Prompt,
    schema: Schema<T>,
    check: Check<'a, T>,
    check_facts: Check<'a, T>,
    is_verbatim: bool,
}

impl<'a, T: DeserializeOwned> Call<'a, T> {
    pub fn new(step: Step, model: &'a Model, prompt: Prompt, schema: Schema<T>) -> Self {
        // Before the prompt is trimmed, since half of a credential is not recognised.
        let prompt = prompt.blanked(|text| model.redact(text));
        let passes = || Box::new(|_: &T| Vec::new());
        Self { step, model, prompt, schema, check: passes(), check_facts: passes(), is_verbatim: false }
    }

    /// For an answer that is code, in which a sample credential must stay as the model wrote it.
    /// The journal still gets it blanked.
    pub fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    /// Adds the rules that a schema cannot state. Each violation is a sentence, which the model is sent in English.
    /// As a [`Fault`] with a place, it costs a repair of that part alone.
    pub fn check<F: Into<Fault>>(self, check: impl Fn(&T) -> Vec<F> + 'a) -> Self {
        Self { check: boxed(check), ..self }
    }

    /// Adds the check of what the answer says about the repository. Its problems go back for repair once.
    /// Any that remain become warnings, since one bad quotation must not cost the whole answer.
    pub fn check_facts<F: Into<Fault>>(self, check: impl Fn(&T) -> Vec<F> + 'a) -> Self {
        Self { check_facts: boxed(check), ..self }
    }

    /// What it will take, if its answer has about so many tokens.
    pub fn estimate(&self, answer: usize) -> Estimate {
        let fields = prompt::tokens_in(&outline::of(self.schema.json()));
        Estimate::calls(self.model, 1..=1, self.prompt.tokens() + fields, answer)
    }

    pub(super) async fn make(&self, run: &Run<'_>) -> Result<Checked<T>> {
        let mut rejected = None;
        if let Some(earlier) = run.earlier_answer(&self.step.key)? {
            match self.validate(run, &earlier) {
                Ok(checked) => {
                    if earlier.prompt.images.is_empty() {
                        self.warn_of_unseen_images(run);
                    }
                    // For its warning: the result must still say what the model did not see.
                    let _ = self.request(run, self.model.prompt_tokens(), None, true);
                    return Ok(checked);
                }
                Err(faults) if earlier.attempt < ATTEMPTS => {
                    rejected = Some(Repair::new(&earlier, faults, &self.schema))
                }
                Err(_) => {}
            }
        }
        let _slot = tokio::select! {
            slot = self.model.slot() => slot,
            () = run.watch.cancellation.cancelled() => return Err(run.cancelled()),
        };
        let mut room = run.prefixes.room(self.model);
        loop {
            let mut record = self.fetch(run, &mut room, rejected.as_ref()).await?;
            if let Some(repair) = &rejected {
                record.answer = repair.complete(record.answer, &self.schema);
            }
            if !self.is_verbatim {
                record.answer = credentials::blank_json(&record.answer);
            }
            let repair = match self.validate(run, &record) {
                Ok(checked) => {
                    run.journal(record);
                    return Ok(checked);
                }
                Err(faults) => Repair::new(&record, faults, &self.schema),
            };
            run.journal(CallRecord {
                outcome: Outcome::Rejected,
                problems: repair.problems.clone(),
                ..record
            });
            if repair.attempt >= ATTEMPTS {
                let cause = msg!(provider_bad_answer, problems = Message::sentences(&repair.problems));
                return Err(self.model.explain(&Failure::new(cause).of_kind(Kind::BadAnswer)));
            }
            run.save(|_| Ok(()))?;
            run.watch
                .report(Progress::Repairing { step: self.step.clone(), problems: repair.problems.clone() });
            rejected = Some(repair);
        }
    }

    fn validate(&self, run: &Run<'_>, call: &CallRecord) -> Result<Checked<T>, Vec<Fault>> {
        let is_first = call.attempt == 1;
        let rules = |value: &T| {
            let wrong_facts = if is_first { (self.check_facts)(value) } else { Vec::new() };
            [(self.check)(value), wrong_facts].concat()
        };
        let checked = answer::parse(&call.answer, &self.schema).and_then(|value| Checked::new(value, rules));
        // They quote the answer, which may quote a credential.
        let blanked = |mut fault: Fault| {
            fault.problem = fault.problem.map_verbatim(|text| self.model.redact(text));
            fault
        };
        if let Ok(answer) = &checked
            && !is_first
        {
            for Fault { problem, .. } in (self.check_facts)(answer).into_iter().take(MOST_FAULTS).map(blanked)
            {
                run.warn(msg!(runs_fact_not_repaired, step = self.step.label, problem));
            }
        }
        checked.map_err(|faults| faults.into_iter().map(blanked).collect())
    }

    /// Gets one whole answer, trying again where the provider says that may help.
    async fn fetch(&self, run: &Run<'_>, room: &mut usize, rejected: Option<&Repair>) -> Result<CallRecord> {
        let attempt = rejected.map_or(1, |earlier| earlier.attempt + 1);
        let mut enforces = self.enforces_schema(attempt, &self.schema_to_send(rejected));
        let mut was_refused = false;
        let mut request = self.request(run, *room, rejected, enforces)?;
        let mut retries = 0;
        loop {
            run.check_running()?;
            let verdicts = run.sentinel.borrow_mut().admit(&self.step, std::time::Instant::now());
            verdicts.into_iter().try_for_each(|verdict| run.obey(verdict))?;

            let (record, ending) = exchange(run, self.model, &self.step, attempt, &request).await?;
            let failure = match ending {
                Ending::Whole => {
                    if was_refused {
                        self.model.note_refused_schema(&request.schema);
                    }
                    if request.images.is_empty() {
                        self.warn_of_unseen_images(run);
                    }
                    run.prefixes.note_room(self.model, *room);
                    return Ok(record);
                }
                Ending::Cancelled => {
                    run.journal(CallRecord { outcome: Outcome::Stopped, ..record });
                    return Err(run.cancelled());
                }
                Ending::Failed(failure) => failure,
            };
            let error = self.model.explain(&failure);
            let mut cause = self.model.cause_of(&failure).without_remedy();
            run.journal(CallRecord { outcome: Outcome::Failed, problems: vec![cause.clone()], ..record });
            // A complaint that names nothing, and that dropping the schema did not end, may be about them too.
            let blames_images = failure.blames_images || (failure.next == Next::DropSchema && !enforces);
            let wait = match failure.next {
                _ if retries == RETRIES => return Err(error),
                _ if blames_images && !request.images.is_empty() => {
                    run.prefixes.note_refused_images(self.model);
                    enforces |= std::mem::take(&mut was_refused);
                    request = self.request(run, *room, rejected, enforces)?;
                    cause = msg!(runs_images_dropped, cause);
                    Duration::ZERO
                }
                Next::Retry(asked) => asked.unwrap_or_else(|| back_off(retries)),
                Next::Shorten => {
                    *room = prompt::tokens_in(&request.transcript()) * 3 / 5;
                    request = self.request(run, *room, rejected, enforces).map_err(|_| error.clone())?;
                    Duration::ZERO
                }
                Next::DropSchema if enforces => {
                    enforces = false;
                    was_refused = true;
                    request = self.request(run, *room, rejected, enforces)?;
                    cause = msg!(runs_schema_dropped, cause);
                    Duration::ZERO
                }
                Next::DropSchema | Next::GiveUp => return Err(error),
            };
            if wait > LONGEST_WAIT {
                return Err(error.with_remedy(msg!(provider_long_wait, seconds = wait.as_secs())));
            }
            retries += 1;
            run.save(|_| Ok(()))?;
            run.watch.report(Progress::Retrying { step: self.step.clone(), cause, wait });
            run.watch.cancellation.run_until_cancelled(tokio::time::sleep(wait)).await;
        }
    }

    fn warn_of_unseen_images(&self, run: &Run<'_>) {
        if !self.prompt.images.is_empty() {
            run.warn(msg!(
                runs_images_not_taken,
                model = self.model.name,
                names = names_of(&self.prompt.images)
            ));
        }
    }

    /// The first images, in at most half of `room`.
    fn images_to_send(&self, run: &Run<'_>, room: usize) -> &[Image] {
        if !run.prefixes.takes_images(self.model) {
            return &[];
        }
        let most = (room / 2 / prompt::IMAGE_TOKENS).clamp(1, MOST_IMAGES);
        let (sent, rest) = self.prompt.images.split_at(most.min(self.prompt.images.len()));
        if !rest.is_empty() {
            run.warn(msg!(runs_images_left_out, model = self.model.name, most, names = names_of(rest)));
        }
        sent
    }

    /// A repair may ask for only some parts of the answer.
    fn schema_to_send(&self, rejected: Option<&Repair>) -> Value {
        rejected.and_then(Repair::schema).unwrap_or_else(|| self.schema.json().clone())
    }

    /// Whether to have the server enforce the schema. Where that would cost the cache of a long shared
    /// beginning, it is kept for the last attempt, since a capable model follows a schema in its prompt.
    fn enforces_schema(&self, attempt: u32, schema: &Value) -> bool {
        let is_cached = self.model.caches_by_schema() && self.prompt.shared_tokens() >= SHORTEST_CACHED;
        let can_do_without = !self.model.is_small() && attempt < ATTEMPTS;
        self.model.takes_schema(schema) && !(is_cached && can_do_without)
    }

    /// The request, trimmed to `room` tokens. A repair carries only the last answer, so it stays small.
    fn request(
        &self,
        run: &Run<'_>,
        room: usize,
        rejected: Option<&Repair>,
        enforces: bool,
    ) -> Result<Request> {
        let assets = &run.workspace.assets;
        let schema = self.schema.json();
        let system = assets
            .render("data/runs/system.md", json!({ "instructions": self.prompt.instructions.trim() }))?;
        let fields = if enforces { outline::of(schema) } else { String::new() };
        let mut shape = assets
            .render("data/runs/answer.md", json!({ "fields": fields, "schema": schema.to_string() }))?;
        let images = self.images_to_send(run, room);
        if !images.is_empty() {
            let names: Vec<String> = images.iter().map(|image| text::one_line(&image.name)).collect();
            let note = assets.render("data/runs/images.md", json!({ "names": names }))?;
            shape = format!("{}\n\n{shape}", note.trim());
        }
        let repair = match rejected {
            Some(repair) => repair.turns(assets, self.model, room / 3)?,
            None => Vec::new(),
        };
        let fixed =
            repair.iter().map(|(_, text)| text).chain([&system, &shape]).map(|text| prompt::tokens_in(text));
        let taken = fixed.sum::<usize>() + images.len() * prompt::IMAGE_TOKENS;
        let Some(fitted) = self.prompt.fit(room, taken) else {
            return Err(self
                .model
                .explain(&Failure::new(msg!(provider_no_room, room)).of_kind(Kind::Unanswerable)));
        };
        if let Some(warning) = fitted.warning(&self.model.name) {
            run.warn(warning);
        }
        let turns =
            [(Speaker::User, format!("{}\n\n{}", fitted.text, shape.trim_end()))].into_iter().chain(repair);
        let messages = turns.map(|(role, content)| Turn { role, content }).collect();
        Ok(Request {
            system,
            messages,
            schema: self.schema_to_send(rejected),
            schema_in_prompt: !enforces,
            shared_bytes: fitted.shared_bytes,
            images: images.to_vec(),
        })
    }
}

fn names_of(images: &[Image]) -> Message {
    Message::list(images.iter().map(|image| image.name.as_str()))
}

fn boxed<'a, T, F: Into<Fault>>(check: impl Fn(&T) -> Vec<F> + 'a) -> Check<'a, T> {
    Box::new(move |answer| check(answer).into_iter().map(Into::into).collect())
}

/// Doubles each time. The jitter keeps calls that failed together from returning together.
pub(super) fn back_off(retries: u32) -> Duration {
    let jitter = f64::from(jiff::Timestamp::now().subsec_microsecond() % 250) / 1000.0;
    (FIRST_BACK_OFF * 2_u32.pow(retries)).mul_f64(1.0 + jitter)
}
