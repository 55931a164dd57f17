//! A model's advice on a change: the decisions that it goes against, and those that it makes unrecorded.
//! Each piece rests on words that code has found in the change, and a conflict on the record's words too.
//!
//! It is given up to ten records. Untracked files, lock files and secrets are not sent.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::change::{Change, Range};
use super::hints::{Hint, HintKind};
use super::{Report, governing};
use crate::adr::Status;
use crate::config::Role;
use crate::corpus::{self, Corpus, Record, Searcher};
use crate::error::{Result, refuse};
use crate::git::Content;
use crate::llm::{Engine, Model};
use crate::message::{Command, Message, msg};
use crate::runs::{Call, Job, Kind, Prompt, Run, RunId, Schema, Step, Watch};
use crate::sources::{self, ChangedText, Citation, Quotation, RunSources, Sources};
use crate::store::Subject;
use crate::text::{self, Language};
use crate::workspace::Workspace;

const CALLS: usize = 2;
const MOST_RECORDS: usize = 10;
const MOST_FILES: usize = 200;
const MOST_CONFLICTS: usize = 5;
const MOST_DECISIONS: usize = 3;
/// How many new lines of each file go into the search for records that bear on the change.
const LINES_SEARCHED: usize = 40;

#[derive(Serialize, Deserialize)]
struct Request {
    language: Language,
    sources: Sources,
}

#[derive(Deserialize, JsonSchema)]
struct Conflicts {
    /// Empty if the change goes against no record
    conflicts: Vec<ClaimedConflict>,
}

#[derive(Deserialize, JsonSchema)]
struct ClaimedConflict {
    record: String,
    /// One sentence of its decision, copied word for word
    #[schemars(length(max = 600))]
    record_quote: String,
    file: String,
    /// One added or removed line of that file, copied word for word
    #[schemars(length(max = 400))]
    change_quote: String,
    /// One sentence that compares the two
    #[schemars(length(max = 600))]
    why: String,
    /// False if, on comparing them, the line keeps to the decision or is about something else
    is_broken: bool,
}

#[derive(Deserialize, JsonSchema)]
struct Decisions {
    /// Empty for an ordinary change
    decisions: Vec<ClaimedDecision>,
}

#[derive(Deserialize, JsonSchema)]
struct ClaimedDecision {
    file: String,
    /// One added or removed line of that file, copied word for word
    #[schemars(length(max = 400))]
    change_quote: String,
    /// One sentence on what the change decides, and why that would be hard to undo
    #[schemars(length(max = 600))]
    why: String,
    /// The question that the team should settle
    #[schemars(length(max = 160))]
    title: String,
    /// False if a record already decides this, or if it is an everyday choice
    needs_record: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Conflict {
    pub record: Quotation,
    pub change: Quotation,
    pub explanation: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    pub run: RunId,
    pub model: String,
    /// The labels of the records that the model was given.
    pub records: Vec<String>,
    pub conflicts: Vec<Conflict>,
    pub hints: Vec<Hint>,
    pub warnings: Vec<Message>,
}

/// The model that judges changes and proposes rules.
pub fn model(workspace: &Workspace) -> Result<Model> {
    require_model(Engine::named(workspace, Engine::name_for(workspace, Role::Reviewer))?)
}

pub(super) fn require_model(engine: Engine) -> Result<Model> {
    let Engine::Model(model) = engine else { refuse!(check_needs_a_model, models = Command::Models) };
    Ok(*model)
}

pub fn judge(workspace: &Workspace, corpus: &Corpus, range: &Range, watch: &Watch) -> Result<Judgement> {
    let model = model(workspace)?;
    if *range == Range::All {
        refuse!(check_judge_needs_change);
    }
    let change = Change::read(workspace, corpus, range)?;
    let mut warnings = Vec::new();
    let texts = changed_texts(&change, &mut warnings)?;
    if texts.is_empty() {
        refuse!(check_nothing_to_judge);
    }
    let records = records_to_judge_by(&change, corpus, &texts)?;
    let language =
        workspace.language_for(&records.iter().map(|record| &*record.facts.title).collect::<String>());
    let budget = sources::budget(workspace, &[&model], CALLS);
    let title = Vec::from_iter(texts.iter().take(3).map(|text| text.path.as_str())).join(", ");
    let mut sources = sources::gather_change(workspace, corpus, &records, texts, budget)?;
    sources.warnings.extend(warnings);
    let request = Request { language, sources };
    let job = Job { kind: Kind::Judge, subject: Subject::None, title, model: &model.name, request };
    Run::start(workspace, job, watch)?.perform(work)
}

pub fn resume(workspace: &Workspace, id: RunId, watch: &Watch) -> Result<Judgement> {
    Run::resume(workspace, id, watch)?.perform(work)
}

impl From<Judgement> for Report {
    fn from(judgement: Judgement) -> Self {
        Self { judgement: Some(judgement), ..Self::default() }
    }
}

/// No model is sent a file that git does not track.
fn changed_texts(change: &Change<'_>, warnings: &mut Vec<Message>) -> Result<Vec<ChangedText>> {
    let written = change.files.iter().filter(|file| !corpus::is_lock_file(&file.path));
    let (untracked, tracked): (Vec<_>, Vec<_>) = written.partition(|file| file.content == Content::Untracked);
    if !untracked.is_empty() {
        warnings.push(msg!(check_untracked_not_sent, count = untracked.len()));
    }
    if tracked.len() > MOST_FILES {
        warnings.push(msg!(check_too_many_files, most = MOST_FILES));
    }
    let mut texts = Vec::new();
    for file in tracked.into_iter().take(MOST_FILES) {
        let Some(after) = change.after(file)? else { continue };
        let before = change.before(file)?;
        if before != after {
            let earlier_path = file.earlier.as_ref().map(|earlier| earlier.path.clone());
            texts.push(ChangedText { path: file.path.clone(), earlier_path, before, after });
        }
    }
    Ok(texts)
}

/// Those that govern the files, and the accepted ones that share the most words with the new lines.
fn records_to_judge_by<'c>(
    change: &Change<'_>,
    corpus: &'c Corpus,
    texts: &[ChangedText],
) -> Result<Vec<&'c Record>> {
    let workspace = change.workspace;
    let governors = super::ranked(governing(workspace, corpus, &change.paths())?);
    let governing = governors.iter().filter_map(|governor| corpus.at(&governor.record.path).ok());
    let mut records: Vec<&Record> = governing.take(MOST_RECORDS * 2 / 3).collect();
    let mut words = String::new();
    for ChangedText { path, before, after, .. } in texts {
        let old: std::collections::HashSet<&str> = before.lines().collect();
        let added = after.lines().filter(|line| !old.contains(line)).take(LINES_SEARCHED);
        words.extend([path.as_str()].into_iter().chain(added).flat_map(|line| [line, " "]));
    }
    let ranking = Searcher::new(workspace, corpus).bearing_on(&words, None)?;
    // Code seldom has the words of a decision, so the room that is left goes to the newest records.
    let ranked = ranking.records.iter().filter_map(|(record, _)| corpus.at(&record.path).ok());
    for record in ranked.chain(corpus.records.iter().rev()).filter(|record| record.status == Status::Accepted)
    {
        if records.len() < MOST_RECORDS && !records.iter().any(|known| known.is_same_decision(record)) {
            records.push(record);
        }
    }
    Ok(records)
}

fn work(run: &Run<'_>) -> Result<Judgement> {
    let Request { language, sources } = run.request()?;
    let model = require_model(run.engine()?)?;
    let sources = sources.permitted(run, &[&model])?;
    let files = sources.gathered.items.iter().filter(|source| source.record.is_none());
    let files: Vec<&str> = files.map(|source| source.path.as_str()).collect();
    if files.is_empty() {
        refuse!(check_change_not_sent, model = model.name, revoke = Command::TrustRevokeFiles);
    }
    let records: Vec<String> = sources.gathered.records().map(|(_, record)| record.label.clone()).collect();
    let values = json!({ "language": language, "conflicts": MOST_CONFLICTS, "decisions": MOST_DECISIONS });
    let render = |name: &str| run.workspace.assets.render(&format!("data/check/{name}.md"), &values);
    let shared = sources.add_gathered_to(Prompt::new(render("judge")?)).shared();
    let judge = Judge { run, model: &model, sources: &sources, files };
    let conflicts = if records.is_empty() {
        Vec::new()
    } else {
        judge.conflicts(shared.clone().task(render("conflicts")?), &records)?
    };
    let hints = judge.decisions(shared.task(render("decisions")?))?;
    Ok(Judgement {
        run: run.id(),
        model: model.name.clone(),
        records,
        conflicts,
        hints,
        warnings: run.warnings(),
    })
}

struct Judge<'a> {
    run: &'a Run<'a>,
    model: &'a Model,
    sources: &'a RunSources<'a>,
    files: Vec<&'a str>,
}

impl Judge<'_> {
    fn conflicts(&self, prompt: Prompt, records: &[String]) -> Result<Vec<Conflict>> {
        let schema = Schema::<Conflicts>::of()
            .items("conflicts", 0..=MOST_CONFLICTS)
            .one_of("conflicts.record", records)
            .one_of("conflicts.file", &self.files);
        let checked = |reply: &Conflicts| -> Vec<Result<Conflict, Message>> {
            reply
                .conflicts
                .iter()
                .filter(|claimed| claimed.is_broken)
                .map(|claimed| self.check(claimed))
                .collect()
        };
        let problems = |reply: &Conflicts| Vec::from_iter(checked(reply).into_iter().filter_map(Result::err));
        let call = Call::new(Step::new("conflicts", msg!(check_step_conflicts)), self.model, prompt, schema);
        let reply = self.run.ask(call.check_facts(problems))?;
        let mut conflicts: Vec<Conflict> = checked(&reply).into_iter().flatten().collect();
        conflicts.dedup_by(|a, b| a.record.path == b.record.path && a.change == b.change);
        Ok(conflicts)
    }

    fn check(&self, claimed: &ClaimedConflict) -> Result<Conflict, Message> {
        let citation = Citation { quote: claimed.record_quote.clone(), source: claimed.record.clone() };
        let not_there =
            || msg!(sources_quote_not_there, quote = shortened(&citation.quote), name = citation.source);
        Ok(Conflict {
            record: self.sources.locate(&citation).ok_or_else(not_there)?,
            change: self.locate(&claimed.file, &claimed.change_quote)?,
            explanation: text::one_line(&claimed.why),
        })
    }

    fn decisions(&self, prompt: Prompt) -> Result<Vec<Hint>> {
        let schema = Schema::<Decisions>::of()
            .items("decisions", 0..=MOST_DECISIONS)
            .one_of("decisions.file", &self.files);
        let hint = |claimed: &ClaimedDecision| -> Result<Hint, Message> {
            let Quotation { path, line, text, .. } = self.locate(&claimed.file, &claimed.change_quote)?;
            Ok(Hint {
                kind: HintKind::Decision,
                path,
                line,
                message: Message::verbatim(text::one_line(&claimed.why)),
                question: Message::verbatim(text::one_line(&claimed.title)),
                text: Some(text),
            })
        };
        let checked = |reply: &Decisions| {
            Vec::from_iter(reply.decisions.iter().filter(|claimed| claimed.needs_record).map(hint))
        };
        let problems = |reply: &Decisions| Vec::from_iter(checked(reply).into_iter().filter_map(Result::err));
        let call = Call::new(Step::new("decisions", msg!(check_step_decisions)), self.model, prompt, schema);
        let reply = self.run.ask(call.check_facts(problems))?;
        Ok(checked(&reply).into_iter().flatten().collect())
    }

    fn locate(&self, path: &str, quote: &str) -> Result<Quotation, Message> {
        let found = self.sources.locate_in_change(path, quote);
        found.ok_or_else(|| msg!(check_quote_not_changed, quote = shortened(quote), path))
    }
}

pub(super) fn shortened(quote: &str) -> String {
    text::truncate(&text::one_line(quote), 120).into_owned()
}
