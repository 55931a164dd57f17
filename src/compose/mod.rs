//! Turns a question, its options and a person's choice into a Proposed record. Code puts in the
//! choice and the reason for it, so no model can alter them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::adr::{Part, escape_block};
use crate::config::fill;
use crate::corpus::{self, NewRecord, Origin};
use crate::error::{Context, Result, refuse};
use crate::text::{self, Language};
use crate::workspace::Workspace;

/// All that a record is drafted from.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Sources {
    pub question: String,
    pub context: String,
    pub options: Vec<Alternative>,
    pub criteria: Vec<String>,
    /// The person's scores, as a Markdown table.
    pub scores: Option<String>,
    pub dissent: Vec<String>,
    /// The model that laid out the options, or `rules`.
    pub engine: String,
    pub language: Language,
    #[serde(skip)]
    pub origin: Origin,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Alternative {
    pub name: String,
    pub description: String,
    pub pros: Vec<String>,
    pub cons: Vec<String>,
    pub risks: Vec<String>,
    pub next_action: String,
}

/// What the person brings.
#[derive(Clone, Debug, Default)]
pub struct Pick {
    /// Counted from zero.
    pub option: usize,
    pub because: String,
    pub title: Option<String>,
    pub supersedes: Vec<String>,
}

impl Sources {
    /// "Job queue: Postgres or Redis?" becomes "Job queue: Postgres".
    pub fn title(&self, option: usize) -> String {
        let name = self.options.get(option).map_or("", |option| &option.name);
        let question = self.question.trim_end_matches(['?', '？', '.', '。', ' ']);
        let topic =
            question.split_once([':', '：']).filter(|(_, rest)| text::fold(rest).contains(&text::fold(name)));
        format!(
            "{}{}{name}",
            topic.map_or(question, |(topic, _)| topic.trim()),
            self.language.pick(": ", "：")
        )
    }
}

/// Writes the record, and gives its path.
pub fn draft(workspace: &Workspace, sources: &Sources, pick: &Pick) -> Result<String> {
    if pick.option >= sources.options.len() {
        let listed: Vec<_> = sources
            .options
            .iter()
            .zip(1..)
            .map(|(option, number)| format!("{number} ({})", option.name))
            .collect();
        refuse!("There is no option {}.", pick.option + 1; "Choose {}.", listed.join(", "));
    }
    let mut values = serde_json::to_value(sources)?;
    as_inline_text(&mut values);
    values["chosen"] = values["options"][pick.option].clone();
    values["context"] = json!(escape_block(&sources.context));
    values["scores"] = json!(sources.scores.as_deref().map(escape_block));
    values["because"] = json!(escape_block(
        pick.because.trim().trim_start_matches("because ").trim_start_matches("Because ")
    ));

    let file = format!("data/templates/draft.{}.yaml", sources.language.code());
    let mut parts: BTreeMap<Part, String> = workspace.assets.yaml(&file)?;
    for template in parts.values_mut() {
        *template = fill(template, &values)
            .context(|| format!("Cannot use {}", workspace.assets.origin(&file)))?
            .trim()
            .to_owned();
    }
    parts.retain(|_, body| !body.is_empty());
    let title = pick.title.clone().unwrap_or_else(|| sources.title(pick.option));
    corpus::create(
        workspace,
        &NewRecord {
            title: &title,
            supersedes: &pick.supersedes,
            parts,
            origin: sources.origin.clone(),
            template: None,
        },
    )
}

/// Keeps every string to one line of prose, whatever a model put in it.
fn as_inline_text(value: &mut Value) {
    match value {
        Value::String(text) => *text = escape_block(&text::one_line(text)),
        Value::Array(items) => items.iter_mut().for_each(as_inline_text),
        Value::Object(fields) => fields.values_mut().for_each(as_inline_text),
        _ => {}
    }
}
