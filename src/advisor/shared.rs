//! Advice as the fields that `gavel sync` exchanges. Each part of an option and each score is one field.

use std::collections::HashSet;

use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::advice::{self, Advice};
use super::amend::HEAVIEST;
use super::matrix::{HIGHEST_SCORE, Matrix, Scores};
use super::report::{self, Choice, Criterion, Report};
use super::subject::Subject;
use crate::corpus::Related;
use crate::desk::{self, NodeId, comparable};
use crate::error::Result;
use crate::llm::RULES;
use crate::message::{Message, msg};
use crate::runs::{self, Job, Kind, RunId};
use crate::store::fields::{Fields, Merged, Snapshot, Stamp, is_key, is_uid, key_of};
use crate::store::{Json, Names, SYNC_FRONT, Text, Tx, rows};
use crate::text::{self, Language};

const FEWEST_OPTIONS: usize = 2;
/// The parts of an option of which every version is kept, side by side, until someone edits them.
const TEXTS: [&str; 8] =
    ["label", "description", "pros", "cons", "risks", "next_action", "necessary_info", "criteria_note"];

/// What never changes once the advice is given.
#[derive(Serialize, Deserialize)]
struct Given {
    node: String,
    by: Stamp,
    model: String,
    language: Language,
    title: String,
    status: String,
    criteria: Vec<Criterion>,
    wordings: bool,
    notes: Vec<String>,
    records: Vec<Related>,
    assumptions: Vec<String>,
    mistakes: Vec<String>,
    warnings: Vec<Message>,
    /// The options as `rules` wrote them. A draft leaves out the words that no person stands behind.
    by_rules: Value,
}

impl Choice {
    /// What its fields and scores are known by. It stays when the option is renamed.
    pub(super) fn key(&self) -> String {
        self.key.clone().filter(|key| is_key(key)).unwrap_or_else(|| key_of(&comparable(self.name())))
    }

    pub(super) fn with_key(mut self, key: String) -> Self {
        self.key = None;
        if self.key() != key {
            self.key = Some(key);
        }
        self
    }
}

pub fn snapshot(names: &Names<'_>, run: RunId) -> Result<Option<Snapshot>> {
    let advice = advice::by_run(names.tx, run)?;
    let node = advice.node();
    let Some(node_uid) = names.shared_node(node)? else { return Ok(None) };
    let Advice { report, matrix, model, .. } = advice;
    let given = Given {
        node: node_uid,
        by: Stamp { who: names.shared_person(&runs::start_of(names.tx, run)?.who), at: advice.at },
        by_rules: if model == RULES { options_as_given(names.tx, node, run)? } else { Value::Null },
        model,
        language: advice.language,
        title: report.target_title,
        status: report.current_status,
        criteria: report.criteria,
        wordings: advice.wordings,
        notes: advice.notes,
        records: advice.records,
        assumptions: advice.assumptions,
        mistakes: advice.mistakes,
        warnings: advice.warnings,
    };
    let mut fields = Fields::default();
    fields.set("given", given)?;
    fields.set("summary", report.summary)?;
    fields.set("next_decision", report.next_decision)?;
    let keys: Vec<String> = report.options.iter().map(Choice::key).collect();
    for (option, key) in report.options.into_iter().zip(&keys) {
        let option = with_people(Choice { key: None, ..option }, |name| names.shared_person(name));
        fields.set(format!("option/{key}"), true)?;
        for (part, value) in serde_json::to_value(option)?.as_object().into_iter().flatten() {
            fields.set(format!("option/{key}/{part}"), value)?;
        }
    }
    for row in matrix.rows {
        let name = format!("criterion/{}", key_of(&comparable(&row.criterion)));
        fields.set(&name, &row.criterion)?;
        fields.set(format!("{name}/weight"), row.weight)?;
        fields.set(format!("{name}/must"), row.must)?;
        for (score, key) in row.scores.iter().zip(&keys) {
            fields.set(format!("{name}/{key}"), score)?;
        }
    }
    Ok(Some(Snapshot { fields, node: Some(node), ..Snapshot::default() }))
}

fn options_as_given(tx: &Tx<'_>, node: NodeId, run: RunId) -> Result<Value> {
    let sql = "SELECT event.data FROM events event JOIN events cause ON cause.id = event.parent
               WHERE event.subject = ? AND event.kind = 'advice.given' AND cause.subject = ?";
    let data = tx.query_row(sql, [node.to_string(), run.to_string()], |row| row.get(0)).optional()?;
    let Some(Json::<Value>(data)) = data else { return Ok(Value::Null) };
    let options = data.pointer("/report/options").and_then(Value::as_array).into_iter().flatten();
    Ok(options.filter(|option| option.get("edited_by").is_none()).cloned().collect())
}

fn with_people(option: Choice, rename: impl Fn(&str) -> String) -> Choice {
    let edited_by = option.edited_by.as_deref().map(&rename);
    let named_by = option.named_by.as_deref().map(&rename);
    Choice { edited_by, named_by, ..option }
}

/// The newest advice on the node from before `run`.
pub fn before(tx: &Tx<'_>, node: NodeId, run: RunId) -> Result<Option<RunId>> {
    let sql = "SELECT run FROM advice WHERE node = ? AND run < ? ORDER BY run DESC LIMIT 1";
    Ok(rows(tx, sql, params![node, run], |row| row.get(0))?.pop())
}

/// The earlier advice whose options the Advisor was shown, because it was asked again.
pub fn built_on(tx: &Tx<'_>, run: RunId) -> Result<Option<RunId>> {
    let advice = advice::by_run(tx, run)?;
    if advice.notes.is_empty() { Ok(None) } else { before(tx, advice.node(), run) }
}

/// What the Advisor was told in the node's last run up to `run`, and which model it was.
fn last_told(names: &Names<'_>, node: NodeId, run: RunId) -> Result<Option<(Subject, String)>> {
    let sql = "SELECT request, runs.model FROM advice JOIN runs ON runs.id = advice.run
               WHERE node = ? AND run <= ? ORDER BY run DESC LIMIT 1";
    let last =
        rows(names.tx, sql, params![node, run], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))?.pop();
    // Advice that arrived from another clone has no request.
    Ok(last.and_then(|(request, model)| Some((serde_json::from_str(&request).ok()?, model))))
}

/// Whether a model had a meeting's transcript before it in that run.
pub fn is_from_transcript(names: &Names<'_>, node: NodeId, run: RunId) -> Result<bool> {
    let told = last_told(names, node, run)?;
    Ok(told.is_some_and(|(subject, model)| model != RULES && subject.sources.has_transcript()))
}

/// A node that is private now, and that the Advisor was told of in that run.
pub fn private_source(names: &Names<'_>, node: NodeId, run: RunId) -> Result<Option<NodeId>> {
    let Some((subject, _)) = last_told(names, node, run)? else { return Ok(None) };
    let outline = subject.children_outline();
    let is_told = |other: &desk::Node| {
        let as_neighbour = format!(" {} (", other.id);
        subject.neighbours.iter().any(|line| line.contains(&as_neighbour))
            || outline.lines().any(|line| line.trim_start().strip_prefix("- ") == Some(&other.title))
    };
    Ok(desk::private_nodes(names.tx)?.into_iter().find(is_told).map(|other| other.id))
}

/// Makes the advice what its changes come to, and gives its run. `None` if they do not come to advice.
pub fn apply(names: &Names<'_>, known: Option<RunId>, merged: &Merged) -> Result<Option<RunId>> {
    let tx = names.tx;
    let Some(given) = merged.fields.get::<Given>("given").filter(|given| is_uid(&given.node)) else {
        return Ok(None);
    };
    let options = options(merged, given.language);
    if options.is_empty() {
        return Ok(None);
    }
    let node = names.local_node(&given.node)?;
    let title = text::one_line(&given.title);
    let started = Stamp { who: names.local_person(&given.by.who), at: given.by.at };
    let run = match known {
        Some(run) => run,
        None => {
            let subject = crate::store::Subject::Node(node);
            let job =
                Job { kind: Kind::Advise, subject, title: title.clone(), model: &given.model, request: () };
            job.file_as_received(tx, &started)?
        }
    };
    let advice = Advice {
        run,
        matrix: matrix(&merged.fields, &options),
        report: Report {
            target_node_id: node,
            target_title: title,
            current_status: given.status,
            options: options
                .into_iter()
                .map(|option| with_people(option, |name| names.local_person(name)))
                .collect(),
            criteria: given.criteria,
            next_decision: merged.fields.get("next_decision").unwrap_or_default(),
            summary: merged.fields.get("summary").unwrap_or_default(),
        },
        warnings: given.warnings,
        model: given.model,
        at: started.at,
        language: given.language,
        wordings: given.wordings,
        notes: given.notes,
        records: given.records,
        assumptions: given.assumptions,
        mistakes: given.mistakes,
    };
    if known.is_some() {
        tx.execute("UPDATE advice SET body = ?1 WHERE run = ?2 AND body != ?1", params![Json(&advice), run])?;
    } else {
        insert(tx, &advice, &started, given.by_rules)?;
    }
    Ok(Some(run))
}

fn insert(tx: &Tx<'_>, advice: &Advice, started: &Stamp, by_rules: Value) -> Result<()> {
    let Advice { run, at, report, .. } = advice;
    let sql = "INSERT INTO advice (node, run, at, body) VALUES (?, ?, ?, ?)";
    tx.execute(sql, params![advice.node(), run, Text(at), Json(advice)])?;
    let mut data = desk::event_data(&msg!(advice_given, run, count = report.options.len()), Vec::new())?;
    data["report"] = json!({ "options": by_rules });
    let origin = (started.at, started.who.as_str(), SYNC_FRONT);
    tx.append(origin, "advice.given", advice.node().to_string(), tx.latest_event(run)?, data).map(drop)
}

/// If people who each dropped an option have together left too few, the first of those come back.
fn options(merged: &Merged, language: Language) -> Vec<Choice> {
    let kept = merged.fields.under::<bool>("option").into_iter().map(|(key, _)| key);
    let mut options: Vec<Choice> = kept.filter_map(|key| option(merged, key)).collect();
    let all = merged.fields.0.keys().filter_map(|name| name.strip_prefix("option/")?.strip_suffix("/label"));
    let dropped = all.filter(|key| !merged.fields.has(&format!("option/{key}")));
    let missing = FEWEST_OPTIONS.saturating_sub(options.len());
    options.extend(dropped.filter_map(|key| option(merged, key)).take(missing));

    // Two people who each added an option gave theirs the same letter.
    let mut taken = HashSet::new();
    for at in 0..options.len() {
        let prefix = options[at].prefix().to_owned();
        if !prefix.is_empty() && !taken.insert(prefix) {
            let is_free = |prefix: &String| options.iter().all(|other| other.prefix() != prefix);
            let free = (at..).map(|at| report::prefix(at, language)).find(is_free).unwrap_or_default();
            options[at].label = format!("{free}{}", options[at].name());
        }
    }
    options
}

fn option(merged: &Merged, key: &str) -> Option<Choice> {
    let name = format!("option/{key}");
    let mut parts = Map::new();
    for (part, value) in merged.fields.under::<Value>(&name) {
        let versions = merged.versions.get(&format!("{name}/{part}")).filter(|_| TEXTS.contains(&part));
        parts.insert(part.to_owned(), versions.map_or(value, |versions| side_by_side(versions)));
    }
    let option: Choice = serde_json::from_value(parts.into()).ok()?;
    is_key(key).then(|| option.with_key(key.to_owned()))
}

/// Lists become one list. Sentences follow each other, each with its author.
fn side_by_side(versions: &[(Value, Stamp)]) -> Value {
    if versions.iter().all(|(value, _)| value.is_array()) {
        let mut seen = HashSet::new();
        let items = versions.iter().filter_map(|(value, _)| value.as_array()).flatten();
        return items.filter(|item| seen.insert(item.to_string())).cloned().collect();
    }
    let signed = |(value, stamp): &(Value, Stamp)| {
        value.as_str().filter(|said| !said.is_empty()).map(|said| format!("{said} ({})", stamp.who))
    };
    versions.iter().filter_map(signed).collect::<Vec<_>>().join(" | ").into()
}

fn matrix(fields: &Fields, options: &[Choice]) -> Matrix {
    let mut matrix = Matrix::default();
    for (key, criterion) in fields.under::<String>("criterion") {
        let part = |part: &str| format!("criterion/{key}/{part}");
        let weight = fields.get::<f64>(&part("weight")).filter(|weight| (0.0..=HEAVIEST).contains(weight));
        let score = |option: &Choice| {
            fields.get::<u8>(&part(&option.key())).filter(|score| (1..=HIGHEST_SCORE).contains(score))
        };
        matrix.rows.push(Scores {
            criterion: text::one_line(&criterion),
            weight: weight.unwrap_or(1.0),
            must: fields.get(&part("must")).unwrap_or(false),
            scores: options.iter().map(score).collect(),
        });
    }
    matrix
}
