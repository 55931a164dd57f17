//! A model's next question. It may pass over a topic of the checklist only by quoting what answers it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::subject::Notes;
use super::topic::Topic;
use super::{Covered, Question, Session, Turn};
use crate::error::Result;
use crate::llm::{Engine, Model};
use crate::message::{Message, msg};
use crate::runs::{Call, Job, Kind, Priority, Prompt, Run, RunId, Schema, Step, Watch};
use crate::sources::{Citation, Gate, RunSources, Sources, find_quote};
use crate::text;
use crate::workspace::Workspace;

/// What a model chooses in place of a topic when nothing is worth asking.
const NO_TOPIC: &str = "none";

#[derive(Serialize, Deserialize)]
struct Request {
    session: Session,
    notes: Notes,
    sources: Sources,
}

#[derive(Deserialize, JsonSchema)]
struct Reply {
    /// Empty unless the subject or a source already answers an open topic
    #[serde(default)]
    covered: Vec<Cover>,
    topic: String,
    /// One question to the person
    #[serde(default)]
    #[schemars(length(max = 300))]
    question: String,
}

#[derive(Deserialize, JsonSchema)]
struct Cover {
    topic: String,
    citation: Citation,
}

pub(super) fn ask(
    workspace: &Workspace,
    model: &Model,
    session: &Session,
    notes: Notes,
    sources: Sources,
    watch: &Watch,
) -> Result<Turn> {
    if let Some(path) = session.subject.record() {
        Gate::of(workspace).require(path)?;
    }
    let job = Job {
        kind: Kind::Interview,
        subject: session.subject.clone(),
        title: notes.title.clone(),
        model: &model.name,
        request: Request { session: session.clone(), notes, sources },
    };
    Run::start(workspace, job, watch)?.perform(work)
}

pub fn resume(workspace: &Workspace, id: RunId, watch: &Watch) -> Result<Turn> {
    Run::resume(workspace, id, watch)?.perform(work)
}

fn work(run: &Run<'_>) -> Result<Turn> {
    let Request { session, notes, sources } = run.request()?;
    let mut session = Session { subject: run.subject()?, ..session };
    let Engine::Model(model) = run.engine()? else { return Ok(Turn::new(session, &notes, None, Vec::new())) };
    let mut sources = sources.permitted(run, &[&model])?;
    let open = topics_to_offer(notes.open_topics(&session), &sources, &model);
    if open.is_empty() {
        return Ok(Turn::new(session, &notes, None, Vec::new()));
    }

    let questions: Vec<Question> = open.iter().copied().map(Question::from_checklist).collect();
    let values = json!({ "language": notes.language, "open": questions });
    let render = |name: &str| run.workspace.assets.render(&format!("data/interview/{name}.md"), &values);
    let subject =
        |prompt: Prompt| prompt.quote(msg!(interview_material_subject), &notes.text, Priority::Essential);
    let shared = sources.add_gathered_to(Prompt::new(render("instructions")?)).shared();
    // What it reads stays with the subject, so once is enough for a sitting.
    if session.passed.is_empty() {
        sources.look_up(run, &model, "look-up", &subject(shared.clone()), &notes.title)?;
    }
    let prompt = subject(sources.add_looked_up_to(shared)).task(render("task")?);
    let names = || open.iter().map(Topic::to_string);
    let schema = Schema::<Reply>::of()
        .items("covered", 0..=open.len().min(if model.is_small() { 2 } else { 6 }))
        .one_of("covered.topic", names())
        .one_of("topic", names().chain([NO_TOPIC.to_owned()]));
    let call = Call::new(Step::new("question", msg!(interview_step)), &model, prompt, schema)
        .check(|reply| reply.problems(&open))
        .check_facts(|reply| {
            let citations = sources.check(reply.covered.iter().map(|cover| &cover.citation));
            [citations, sources.check_prose(&reply.question), reply.asks_what_is_covered(&sources)].concat()
        });
    let reply = run.ask(call)?.into_inner();

    let mut covered = Vec::new();
    let mut in_subject = Vec::new();
    for Cover { topic, citation } in &reply.covered {
        let Some(topic) = open_topic(&open, topic) else { continue };
        match sources.locate(citation) {
            Some(quotation) if topic.can_be_in_a_source() => covered.push(Covered { topic, quotation }),
            // The title only puts the question.
            _ if find_quote(&notes.title, &citation.quote).is_some() => {}
            _ if sources.quotes_the_subject(citation) => in_subject.push(topic),
            _ => {}
        }
    }
    let is_covered = |topic: &Topic| covered.iter().any(|covered| covered.topic == *topic);
    let topic = open_topic(&open, &reply.topic).filter(|topic| !is_covered(topic));
    let question =
        topic.map(|topic| Question { topic, text: Message::verbatim(text::one_line(&reply.question)) });
    session.passed.extend(in_subject);
    Ok(Turn {
        run: Some(run.id()),
        model: model.name.clone(),
        warnings: run.warnings(),
        ..Turn::new(session, &notes, question, covered)
    })
}

/// A small model files any question under the vaguer topics, so it gets those last.
fn topics_to_offer(mut open: Vec<Topic>, sources: &RunSources<'_>, model: &Model) -> Vec<Topic> {
    if model.is_small() && open.iter().any(|topic| topic.is_on_checklist()) {
        open.retain(|topic| topic.is_on_checklist());
    }
    if !sources.gathered.records().any(|(_, record)| record.status.is_decided()) {
        open.retain(|topic| *topic != Topic::Conflict);
    }
    open
}

fn open_topic(open: &[Topic], name: &str) -> Option<Topic> {
    name.parse().ok().filter(|topic| open.contains(topic))
}

impl Reply {
    fn problems(&self, open: &[Topic]) -> Vec<Message> {
        if self.topic == NO_TOPIC {
            return Vec::new();
        }
        let mut problems = Vec::new();
        if open_topic(open, &self.topic).is_none() {
            problems.push(msg!(interview_fault_not_open, topic = self.topic));
        }
        if self.question.trim().is_empty() || self.question.matches(['?', '？']).count() > 1 {
            problems.push(msg!(interview_fault_one_question));
        }
        problems
    }

    fn asks_what_is_covered(&self, sources: &RunSources<'_>) -> Vec<Message> {
        let same = self.covered.iter().filter(|cover| cover.topic == self.topic);
        let quotations = same.filter_map(|cover| sources.locate(&cover.citation));
        quotations
            .map(|found| msg!(interview_fault_covered, topic = self.topic, name = found.source))
            .collect()
    }
}
