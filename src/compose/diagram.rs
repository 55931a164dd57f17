//! A model's Mermaid diagram of an option, added to an open record once it parses, and marked as generated.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{mermaid, revise};
use crate::adr::{Document, Markup};
use crate::config::Role;
use crate::corpus::Corpus;
use crate::error::{Error, Result, refuse};
use crate::llm::{Engine, Model};
use crate::message::{Command, Message, msg};
use crate::runs::{Call, Job, Kind, Priority, Prompt, Run, RunId, Schema, Step, Watch};
use crate::sources::{self, Gate, Sources, Topic};
use crate::store::Subject;
use crate::text;
use crate::workspace::Workspace;

const HEADERS: [&str; 2] = ["flowchart LR", "sequenceDiagram"];
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 200;

#[derive(Serialize, Deserialize)]
struct Request {
    /// Empty for the one that the record decides on.
    option: String,
    text: String,
    sources: Sources,
}

#[derive(Deserialize, JsonSchema)]
struct Drawn {
    header: String,
    /// The Mermaid code below the header, one line in each item
    lines: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Diagram {
    pub run: RunId,
    pub path: String,
    pub option: String,
    pub mermaid: String,
    pub warnings: Vec<Message>,
}

/// Draws the option that the record calls `option`, or with none its decision.
pub fn add(
    workspace: &Workspace,
    path: &str,
    option: &str,
    context: &[PathBuf],
    watch: &Watch,
) -> Result<Diagram> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    revise::refuse_if_decided(&corpus, record)?;
    let model = require_model(Engine::named(workspace, Engine::name_for(workspace, Role::Writer))?)?;
    Gate::of(workspace).require(path)?;
    let option = text::one_line(&text::inert(option));
    let text = record.text(workspace)?;
    place(&Document::of(path, &text, &corpus.vocabulary), &option)?;
    // People may have corrected the earlier one, so it is never replaced.
    if has_diagram(&text, &option) {
        refuse!(diagram_exists, path);
    }
    let subject = Subject::Record(path.to_owned());
    let topic = Topic { subject: subject.clone(), text: &text, context };
    let sources = sources::gather(workspace, &corpus, &topic, sources::budget(workspace, &[&model], 1))?;
    let title = record.facts.title.clone();
    let job = Job {
        kind: Kind::Diagram,
        subject,
        title,
        model: &model.name,
        request: Request { option, text, sources },
    };
    Run::start(workspace, job, watch)?.perform(work)
}

pub fn resume(workspace: &Workspace, id: RunId, watch: &Watch) -> Result<Diagram> {
    Run::resume(workspace, id, watch)?.perform(work)
}

fn require_model(engine: Engine) -> Result<Box<Model>> {
    match engine {
        Engine::Model(model) => Ok(model),
        Engine::Rules => refuse!(diagram_needs_a_model, models = Command::Models),
    }
}

fn place(document: &Document<'_>, option: &str) -> Result<usize> {
    document.place_for_diagram(option).ok_or_else(|| {
        Error::new(if option.is_empty() {
            msg!(diagram_no_decision)
        } else {
            msg!(diagram_no_such_option, option)
        })
    })
}

fn work(run: &Run<'_>) -> Result<Diagram> {
    let Request { option, text, sources } = run.request()?;
    let workspace = run.workspace;
    let model = require_model(run.engine()?)?;
    let sources = sources.permitted(run, &[&model])?;

    let values =
        json!({ "language": workspace.record_language(&text).to_string(), "is_small": model.is_small() });
    let wanted = if option.is_empty() { msg!(diagram_the_decision).in_english() } else { option.clone() };
    let prompt = sources
        .add_gathered_to(Prompt::new(workspace.assets.render("data/compose/diagram.md", values)?))
        .quote(msg!(diagram_material_record), &text, Priority::Essential)
        .quote(msg!(diagram_material_option), &wanted, Priority::Essential);
    // A small model mixes the two syntaxes.
    let headers = if model.is_small() { &HEADERS[..1] } else { &HEADERS };
    let schema = Schema::<Drawn>::of()
        .one_of("header", headers)
        .items("lines", 1..=MOST_LINES)
        .longest("lines", LONGEST_LINE);
    let call = Call::new(Step::new("diagram", msg!(diagram_step)), &model, prompt, schema);
    let mermaid = run.ask(call.check(|drawn| Vec::from_iter(mermaid::problem(&drawn.mermaid()))))?.mermaid();

    let path = run.subject()?.record().unwrap_or_default().to_owned();
    let has_extension = has_extension(workspace, Markup::of(&path));
    let author = model.config.model.as_ref().unwrap_or(&model.name);
    revise::edit(workspace, &path, |corpus, _, text| {
        if has_diagram(text, &option) {
            return Ok(text.to_owned());
        }
        let document = Document::of(&path, text, &corpus.vocabulary);
        let caption = if option.is_empty() {
            msg!(diagram_caption, model = author)
        } else {
            msg!(diagram_caption_of, option, model = author)
        };
        let caption = caption.in_language(document.language().for_messages());
        let marked = format!("{mermaid}\n{}", mark(&option));
        Ok(document.with_diagram(place(&document, &option)?, &caption, &marked, has_extension))
    })?;
    Ok(Diagram { run: run.id(), path, option, mermaid, warnings: run.warnings() })
}

/// A comment within the code, so that it goes wherever that is copied.
fn mark(option: &str) -> String {
    if option.is_empty() { "%% generated".to_owned() } else { format!("%% generated: {option}") }
}

fn has_diagram(text: &str, option: &str) -> bool {
    let mark = text::fold(&mark(option));
    text.lines().any(|line| text::fold(line.trim()) == mark)
}

/// Whether the repository's documentation is built with an extension that draws Mermaid.
fn has_extension(workspace: &Workspace, markup: Markup) -> bool {
    let signs: &[&str] = match markup {
        Markup::Markdown => &[],
        Markup::AsciiDoc => &["[mermaid]", "[mermaid,", "asciidoctor-diagram", "asciidoctor-kroki"],
        Markup::Rst => &[".. mermaid::", "sphinxcontrib.mermaid"],
    };
    workspace.git.iter().any(|git| signs.iter().any(|sign| !git.files_holding(sign).is_empty()))
}

impl Drawn {
    /// Without the fence and the second header that a model may put among the lines all the same.
    fn mermaid(&self) -> String {
        let header = self.header.trim();
        let code = self.lines.join("\n");
        let is_code = |line: &&str| !line.is_empty() && *line != header && !line.starts_with("```");
        let lines: Vec<&str> = code.lines().map(str::trim).filter(is_code).collect();
        text::inert(&format!("{header}\n    {}", lines.join("\n    "))).into_owned()
    }
}
