//! Tests a model with one small structured call, which holds none of the user's text.

use std::time::Instant;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::job::Job;
use super::prompt::Prompt;
use super::run::Run;
use super::schema::Schema;
use super::status::{self, Kind};
use super::step::Step;
use super::watch::Watch;
use crate::config::Role;
use crate::error::{Result, refuse};
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::workspace::Workspace;

/// "This is a test."
const SPOKEN_SAMPLE: &[u8] = include_bytes!("../../data/runs/probe.wav");

#[derive(Clone, Debug, Default, Serialize)]
pub struct Probe {
    pub model: String,
    pub seconds: f64,
    /// More than one means that it needed a repair or a retry.
    pub calls: u32,
    pub input_tokens: Option<i64>,
    pub output_tokens: Option<i64>,
    /// If not, the schema went in the prompt.
    pub schema_enforced: bool,
    /// What a transcriber made of the spoken sample.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heard: Option<String>,
}

impl Probe {
    pub fn summary(&self) -> Message {
        let seconds = format!("{:.1}", self.seconds);
        if let Some(words) = &self.heard {
            return msg!(voice_probe_heard, model = self.model, words, seconds);
        }
        let answered = msg!(models_answered, model = self.model, seconds, calls = self.calls);
        if self.schema_enforced {
            answered
        } else {
            Message::sentences([answered, msg!(models_schema_in_prompt)])
        }
    }
}

/// It has each feature of a schema that real runs use, since a server may refuse any one of them.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Reply {
    #[schemars(length(min = 1, max = 200))]
    greeting: String,
    #[serde(default)]
    words: Vec<Word>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Word {
    #[schemars(range(min = 1, max = 20))]
    letters: u8,
    part_of_speech: Option<String>,
    #[schemars(length(min = 1, max = 400))]
    word: String,
}

/// Nothing is stored, so it works on a model that is not saved yet.
pub fn probe(workspace: &Workspace, model: &Model, watch: &Watch) -> Result<Probe> {
    #[derive(Deserialize)]
    struct Words {
        instructions: String,
        task: String,
    }

    let Words { instructions, task } = workspace.assets.yaml("data/runs/probe.yaml")?;
    let start = Instant::now();
    if workspace.user.roles.get(&Role::Embedding) == Some(&model.name) {
        super::embed(workspace, model, &[task], watch)?;
        let seconds = start.elapsed().as_secs_f64();
        return Ok(Probe { model: model.name.clone(), seconds, calls: 1, ..Probe::default() });
    }
    if model.is_for_speech() || workspace.user.roles.get(&Role::Transcriber) == Some(&model.name) {
        return probe_transcriber(workspace, model, watch);
    }
    let (subject, title) = Default::default();
    let job = Job { kind: Kind::Other("test".into()), subject, title, model: &model.name, request: () };
    let run = Run::in_memory(workspace, job, watch)?;
    let schema =
        Schema::<Reply>::of().items("words", 2..=4).one_of("words.part_of_speech", ["adjective", "noun"]);
    let json = schema.json().clone();
    let reply = run.ask(Call::new(
        Step::new("test", msg!(step_test)),
        model,
        Prompt::new(instructions).task(task),
        schema,
    ))?;
    tracing::debug!(reply = %serde_json::json!(reply.into_inner()), "the model passed its test");
    let schema_enforced = model.takes_schema(&json);
    let status::Summary { model, calls, input_tokens, output_tokens, .. } =
        status::summary(run.store(), run.id())?;
    Ok(Probe {
        model,
        seconds: start.elapsed().as_secs_f64(),
        calls,
        input_tokens,
        output_tokens,
        schema_enforced,
        heard: None,
    })
}

fn probe_transcriber(workspace: &Workspace, model: &Model, watch: &Watch) -> Result<Probe> {
    let start = Instant::now();
    let Some(first) = super::transcribe(workspace, model, SPOKEN_SAMPLE, watch)?.into_iter().next() else {
        refuse!(voice_probe_heard_nothing, model = model.name);
    };
    let heard = Some(model.redact(&first.text));
    let seconds = start.elapsed().as_secs_f64();
    Ok(Probe { model: model.name.clone(), seconds, calls: 1, heard, ..Probe::default() })
}
