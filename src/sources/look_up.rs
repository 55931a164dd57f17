//! The bounded, read-only turns in which a model asks for more.
//!
//! A request is an ordinary JSON answer and not a provider's tool call, so it works with every kind of model.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::gate::Gate;
use super::gather::SMALLEST_SOURCE;
use super::given::Given;
use super::in_run::RunSources;
use super::kept::{Choice, Kept};
use super::repository::blank;
use super::source::{Reason, RecordEntry, Source, cut};
use crate::adr;
use crate::corpus::Searcher;
use crate::error::{Kind, Result, refuse};
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::runs::{Call, Estimate, Priority, Prompt, Run, Schema, Step};
use crate::store::Subject;
use crate::text;

pub const MOST_TURNS: usize = 3;
/// A small budget gets fewer turns, since it has no room for what they would find.
const BUDGET_A_TURN: usize = 2000;
const MOST_RECORDS_FOUND: usize = 8;
const MOST_FILES_SEARCHED: usize = 40;
const MOST_LINES_A_FILE: usize = 4;
const WIDEST_LINE: usize = 200;
/// Rough sizes of what a turn adds to the sources, and of its answer.
const TASK_TOKENS: usize = 800;
const REQUEST_TOKENS: usize = 80;
const MOST_COMMITS: usize = 12;

#[derive(Deserialize, JsonSchema)]
struct Requests {
    /// Empty if you have what you need
    #[serde(default)]
    requests: Vec<Request>,
}

#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
pub(super) struct Request {
    tool: Tool,
    #[schemars(length(max = 300))]
    argument: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Tool {
    SearchRecords,
    Read,
    SearchFiles,
    List,
    History,
}

pub(super) struct LookedUp {
    request: Request,
    found: Found,
}

enum Found {
    Source(Source),
    /// Matches, a listing, a history, or more of a source that was cut.
    Text(String),
    /// Why there is nothing.
    Nothing(Message),
}

impl Request {
    fn argument(&self) -> &str {
        self.argument.trim().trim_matches(['`', '"', '\''])
    }
}

impl LookedUp {
    pub fn source(&self) -> Option<&Source> {
        match &self.found {
            Found::Source(source) => Some(source),
            Found::Text(_) | Found::Nothing(_) => None,
        }
    }

    pub fn found_text(&self) -> Option<&str> {
        match &self.found {
            Found::Source(source) => Some(&source.text),
            Found::Text(text) => Some(text),
            Found::Nothing(_) => None,
        }
    }

    pub fn given(&self, sources: &RunSources<'_>) -> Vec<Given> {
        let text = match &self.found {
            Found::Source(source) => return Given::source(source),
            Found::Nothing(_) => return Vec::new(),
            Found::Text(text) => text,
        };
        let path =
            || sources.path_named(self.request.argument()).unwrap_or_else(|_| self.request.argument.clone());
        match self.request.tool {
            Tool::SearchRecords => sources.titles_in(text),
            Tool::SearchFiles => sources.matches_in(text),
            Tool::List => Given::listing(text),
            Tool::Read => vec![Given::text(&path(), text)],
            Tool::History => Given::history(&path(), text),
        }
    }

    pub fn add_to(&self, prompt: Prompt) -> Prompt {
        let Request { tool, argument } = &self.request;
        let label = msg!(sources_material_result, tool = tool.to_string(), argument);
        match &self.found {
            Found::Source(source) => source.add_to(prompt),
            Found::Text(text) => prompt.quote(label, text, Priority::Normal),
            Found::Nothing(why) => prompt.quote(label, &why.in_english(), Priority::Normal),
        }
    }
}

impl RunSources<'_> {
    /// What [`Self::look_up`] will take.
    pub fn look_up_estimate(&self, model: &Model) -> Estimate {
        if self.tokens_left() < SMALLEST_SOURCE || !self.has_more_to_find() {
            return Estimate::default();
        }
        Estimate::calls(model, 1..=self.turns(), self.gathered.tokens() + TASK_TOKENS, REQUEST_TOKENS)
    }

    /// Lets `model` ask for what it needs to answer `question`. It makes no call if nothing is left to find.
    ///
    /// `key` must be unique in the run. `shared` is what the run's other calls begin with, the gathered
    /// sources among it, so that a provider's cache serves them all.
    pub fn look_up(
        &mut self,
        run: &Run<'_>,
        model: &Model,
        key: &str,
        shared: &Prompt,
        question: &str,
    ) -> Result<()> {
        for turn in 1..=self.turns() {
            if self.tokens_left() < SMALLEST_SOURCE || !self.has_more_to_find() {
                break;
            }
            let step = Step::new(format!("{key} {turn}"), msg!(sources_step_look_up, turn));
            let prompt = self.look_up_prompt(run, shared.clone(), question)?;
            let tools = self.tools();
            let schema = Schema::<Requests>::of().items("requests", 0..=self.requests_a_turn());
            let requests =
                match run.ask(Call::new(step, model, prompt, schema.one_of("requests.tool", tools))) {
                    Ok(answer) => answer.into_inner().requests,
                    Err(error) if error.kind() == Kind::BadAnswer => {
                        run.warn(msg!(sources_could_not_look_up, model = model.name));
                        break;
                    }
                    Err(error) => return Err(error),
                };
            let known = self.looked_up.len();
            for request in requests {
                self.answer(run, request)?;
            }
            if self.looked_up[known..].iter().all(|each| each.found_text().is_none()) {
                break;
            }
        }
        Ok(())
    }

    fn turns(&self) -> usize {
        (self.gathered.budget / BUDGET_A_TURN).clamp(1, MOST_TURNS)
    }

    fn requests_a_turn(&self) -> usize {
        self.turns() + 1
    }

    /// Those that can still find something.
    fn tools(&self) -> Vec<Tool> {
        let mut tools = vec![Tool::Read];
        if self.repository().corpus.records.iter().any(|record| self.lacks(&record.path)) {
            tools.push(Tool::SearchRecords);
        }
        if self.may_read_files {
            tools.extend([Tool::SearchFiles, Tool::List, Tool::History]);
        }
        tools
    }

    fn has_more_to_find(&self) -> bool {
        let repository = self.repository();
        let records = repository.corpus.records.iter().map(|record| &record.path);
        let files = self.may_read_files.then(|| repository.files()).into_iter().flatten();
        records.chain(files).any(|path| self.lacks(path))
    }

    /// Whether the model could still be given the record or file, or more of it.
    fn lacks(&self, path: &String) -> bool {
        !self.has_whole(path) && !self.gathered.removed.contains(path)
    }

    fn has_whole(&self, path: &str) -> bool {
        let read = self.looked_up.iter().filter_map(LookedUp::source);
        self.gathered.subject_path.as_deref() == Some(path)
            || self.gathered.items.iter().chain(read).any(|source| source.path == path && !source.is_cut)
    }

    fn look_up_prompt(&self, run: &Run<'_>, shared: Prompt, question: &str) -> Result<Prompt> {
        let values = json!({ "tools": self.tools(), "most": self.requests_a_turn() });
        let top_folder = if self.may_read_files { self.repository().listing("")? } else { String::new() };
        Ok(self
            .add_looked_up_to(shared)
            .quote(msg!(sources_material_top_folder), &top_folder, Priority::Low)
            .quote(msg!(sources_material_question), question, Priority::Essential)
            .task(run.workspace.assets.render("data/sources/look-up.md", values)?))
    }

    /// Adds what a request finds, unless it was made before or asks for what the model already has.
    fn answer(&mut self, run: &Run<'_>, request: Request) -> Result<()> {
        let is_repeat = self.looked_up.iter().any(|earlier| earlier.request == request);
        let room = self.tokens_left().min(self.gathered.budget / 4);
        if is_repeat || room < SMALLEST_SOURCE {
            return Ok(());
        }
        let argument = request.argument();
        let found = match request.tool {
            Tool::Read => match self.path_named(argument) {
                Ok(path) if self.has_whole(&path) => return Ok(()),
                Ok(path) => self.read(&path, room),
                Err(error) => Err(error),
            },
            Tool::SearchRecords => self.search_records(argument).map(Found::Text),
            Tool::SearchFiles => self.search_files(argument).map(Found::Text),
            Tool::List => self.repository().listing(&adr::join("", argument)).map(Found::Text),
            Tool::History => self.history(argument).map(Found::Text),
        };
        let found = match found {
            Ok(Found::Text(text)) if text.is_empty() => Found::Nothing(msg!(sources_nothing_found)),
            Ok(Found::Text(text)) => Found::Text(cut(&blank(run.workspace, &text), room)),
            Ok(other) => other,
            Err(error) => Found::Nothing(error.without_remedy()),
        };
        let subject = run.subject()?;
        if let Found::Source(source) = &found
            && subject != Subject::None
        {
            let kept = Kept { path: source.path.clone(), choice: Choice::Asked, copy: None, image: None };
            run.store().write(|tx| kept.save(tx, &subject))?;
        }
        self.looked_up.push(LookedUp { request, found });
        Ok(())
    }

    /// The record or file that a model means, if it may see that.
    pub(super) fn path_named(&self, written: &str) -> Result<String> {
        let repository = self.repository();
        let file = repository.file_named(written, "");
        let Some(path) = file.or_else(|| Some(&repository.record_named(written)?.path)) else {
            refuse!(sources_no_such_source, name = written);
        };
        let is_allowed = self.may_read_files || repository.record_at(path).is_some();
        if !is_allowed || self.gathered.removed.contains(path) {
            refuse!(sources_not_given, name = written);
        }
        Ok(path.clone())
    }

    /// A source that was cut is read on from where it ended.
    fn read(&self, path: &str, room: usize) -> Result<Found> {
        let source = self.repository().source(path, Reason::Asked)?;
        let Some(earlier) =
            self.all().get(path).map(|earlier| earlier.text.lines().count().saturating_sub(1))
        else {
            return Ok(Found::Source(source.cut_to(room)));
        };
        Ok(Found::Text(source.text.lines().skip(earlier).collect::<Vec<_>>().join("\n")))
    }

    fn search_records(&self, words: &str) -> Result<String> {
        let repository = self.repository();
        let ranking = Searcher::new(repository.workspace, repository.corpus).answering(words)?;
        let mut found: Vec<_> = ranking.records.into_iter().map(|(record, _)| record).collect();
        found.retain(|record| self.lacks(&record.path));
        found.truncate(MOST_RECORDS_FOUND);
        let found = Gate::of(repository.workspace).filter(found, |record| &record.path)?;
        Ok(found.iter().map(|record| RecordEntry::of(record).line()).collect::<Vec<_>>().join("\n"))
    }

    /// It looks in the blanked text, so what is found says nothing about a credential.
    fn search_files(&self, wanted: &str) -> Result<String> {
        let repository = self.repository();
        let Some(git) = &repository.workspace.git else { return Ok(String::new()) };
        let wanted = text::one_line(wanted).to_lowercase();
        if wanted.is_empty() {
            return Ok(String::new());
        }
        let mut paths = git.files_holding(&wanted);
        paths.retain(|path| repository.record_at(path).is_none() && !self.gathered.removed.contains(path));
        let paths = Gate::of(repository.workspace).filter(paths, String::as_str)?;
        let mut found = Vec::new();
        for path in paths.iter().take(MOST_FILES_SEARCHED) {
            let text = repository.text_past_the_gate(path).unwrap_or_default();
            let matching = text.lines().zip(1..).filter(|(line, _)| line.to_lowercase().contains(&wanted));
            found.extend(matching.take(MOST_LINES_A_FILE).map(|(line, number)| {
                format!("{path}:{number}: {}", text::truncate(line.trim(), WIDEST_LINE))
            }));
        }
        if paths.len() > MOST_FILES_SEARCHED {
            found.push(msg!(sources_more_files_match).in_english());
        }
        Ok(found.join("\n"))
    }

    fn history(&self, written: &str) -> Result<String> {
        let workspace = self.repository().workspace;
        let Some(git) = &workspace.git else { return Ok(String::new()) };
        let path = self.path_named(written)?;
        Gate::of(workspace).require(&path)?;
        let revisions = git.revisions(&path)?;
        let lines = revisions
            .iter()
            .take(MOST_COMMITS)
            .map(|revision| format!("{} {} {}", text::day(revision.when), revision.commit, revision.subject));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }
}
