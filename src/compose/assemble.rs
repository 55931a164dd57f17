//! Writes a Proposed record by code, from an option or from notes. What is not known is left out.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::revise;
use crate::adr::{Document, Part, escape_block};
use crate::config::fill;
use crate::corpus::{self, Corpus, NewRecord, Origin};
use crate::error::{Context, Result, refuse};
use crate::message::{Message, msg};
use crate::review::Mode;
use crate::text::{self, Language};
use crate::workspace::Workspace;

/// All that a record is drafted from.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Sources {
    pub question: String,
    /// What the question is about, without the options that it names. It may name nothing else.
    pub topic: String,
    pub context: String,
    pub options: Vec<Alternative>,
    pub criteria: Vec<String>,
    /// The person's scores, as a Markdown table.
    pub scores: Option<String>,
    pub dissent: Vec<String>,
    pub laid_out_by: BTreeSet<Author>,
    /// Who sat in the discussion, if there was one.
    pub argued_by: BTreeSet<Author>,
    pub language: Language,
    #[serde(skip)]
    pub origin: Origin,
}

/// Whom a record credits with its options, in the order that it names them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "kind", content = "name", rename_all = "lowercase")]
pub enum Author {
    Person,
    Model(String),
    /// One that did not note where its options came from.
    Discussion,
    Sample,
    Trial,
    Rules,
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
    /// Why not each of the others, by option.
    pub against: BTreeMap<usize, String>,
    pub title: Option<String>,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Template {
    /// The folder's own template, or the layout of its records.
    #[default]
    Folder,
    Madr,
    Nygard,
    Japanese,
}

/// What kind of record to write, whatever it is written from.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub mode: Mode,
    pub template: Template,
    /// REFs of the records that it will replace.
    pub supersedes: Vec<String>,
}

impl Sources {
    /// "Job queue: Postgres or Redis?" becomes "Job queue: Postgres".
    pub fn title(&self, option: usize) -> String {
        let name = self.options.get(option).map_or("", |option| &option.name);
        let is_one_word = !name.contains(|c: char| c.is_whitespace() || ('ぁ'..='ゖ').contains(&c));
        match self.topic.as_str() {
            "" if is_one_word => msg!(compose_title_choose, option = name).in_language(self.language),
            topic if topic.is_empty() || topic == name => name.to_owned(),
            topic => msg!(compose_title_topic, topic, option = name).in_language(self.language),
        }
    }
}

/// Writes the record, and gives its path.
pub fn draft(workspace: &Workspace, sources: &Sources, pick: &Pick, shape: &Shape) -> Result<String> {
    if let Some(absent) = pick.against.keys().chain([&pick.option]).find(|at| **at >= sources.options.len()) {
        let listed: Vec<_> = sources
            .options
            .iter()
            .zip(1..)
            .map(|(option, number)| format!("{number} ({})", option.name))
            .collect();
        refuse!(compose_no_such_option, number = absent + 1, options = Message::list(listed));
    }
    if pick.against.contains_key(&pick.option) {
        refuse!(compose_against_picked, number = pick.option + 1);
    }
    let corpus = Corpus::load(workspace)?;
    for reason in pick.against.values().chain([&pick.because]) {
        revise::refuse_unknown_records(&corpus, reason)?;
    }
    let mut values = serde_json::to_value(sources)?;
    let against = pick.against.iter().filter(|(_, why)| !why.trim().is_empty());
    values["rejected"] =
        against.map(|(at, why)| json!({ "name": sources.options[*at].name, "why": why })).collect();
    values["mode"] = json!(shape.mode);
    values["is_apart"] = json!(false);
    // Each is one line of prose, whatever a model put in it.
    text::map_strings(&mut values, |said| escape_block(&text::one_line(said)));
    values["chosen"] = values["options"][pick.option].clone();
    values["context"] = json!(escape_block(&sources.context));
    values["scores"] = json!(sources.scores.as_deref().map(escape_block));
    let because = pick.because.trim().trim_start_matches("because ").trim_start_matches("Because ");
    values["because"] = json!(escape_block(&Language::of(because).closed(because)));

    let parts = sections(workspace, sources.language, &values)?;
    // Which of the two suits the folder is known only when the record is laid out.
    values["is_apart"] = json!(true);
    if let Some(options) = values["options"].as_array_mut() {
        options.remove(pick.option);
    }
    let parts_apart = sections(workspace, sources.language, &values)?;
    let title = &pick.title.clone().unwrap_or_else(|| sources.title(pick.option));
    let origin = sources.origin.clone();
    create(workspace, NewRecord { title, parts, parts_apart, origin, ..NewRecord::default() }, shape)
}

fn sections(workspace: &Workspace, language: Language, values: &Value) -> Result<BTreeMap<Part, String>> {
    let file = format!("data/templates/draft.{}.yaml", language.code());
    let mut parts: BTreeMap<Part, String> = workspace.assets.yaml(&file)?;
    for template in parts.values_mut() {
        *template = fill(template, values)
            .context(|| msg!(compose_cannot_use, file = workspace.assets.origin(&file)))?
            .trim()
            .to_owned();
    }
    parts.retain(|_, body| !body.is_empty());
    Ok(parts)
}

/// Writes a record from a few lines of notes, or with none a blank one, and gives its path. A sentence
/// that is worded as a decision goes under Decision, and the rest under Context.
pub fn start(workspace: &Workspace, title: &str, notes: &str, shape: &Shape) -> Result<String> {
    let mut parts = BTreeMap::new();
    if !notes.trim().is_empty() {
        let corpus = Corpus::load(workspace)?;
        revise::refuse_unknown_records(&corpus, notes)?;
        let mut context = notes.to_owned();
        let mut decision = Vec::new();
        let whole = Document::parse(notes, &corpus.vocabulary);
        for sentence in text::sentences(whole.prose()) {
            if Document::parse(sentence, &corpus.vocabulary).announces_decision() {
                context = context.replacen(sentence, "", 1);
                decision.push(sentence);
            }
        }
        parts.insert(Part::Context, escape_block(&context));
        parts.insert(Part::Decision, escape_block(&decision.join("\n")));
        parts.insert(Part::Consequences, String::new());
    }
    create(workspace, NewRecord { title, parts, ..NewRecord::default() }, shape)
}

/// Adds a trial's table to the decision drivers of an open record, unless it is there already.
pub fn add_evidence(workspace: &Workspace, path: &str, evidence: &str) -> Result<()> {
    revise::edit(workspace, path, |corpus, _, text| {
        let document = Document::parse(text, &corpus.vocabulary);
        let drivers = format!("{}\n\n{evidence}", document.section(Part::Drivers));
        Ok(if text.contains(evidence) {
            text.to_owned()
        } else {
            corpus.with_section(workspace, text, Part::Drivers, &drivers)
        })
    })
}

fn create(
    workspace: &Workspace,
    new: NewRecord<'_>,
    Shape { mode, template, supersedes }: &Shape,
) -> Result<String> {
    let template = match template {
        Template::Folder => None,
        named => Some(workspace.assets.text(&format!("data/templates/{named}.md"))?.into_owned()),
    };
    let with_mode = |corpus: &corpus::Corpus, text: &str| {
        if *mode == Mode::Standard {
            return text.to_owned();
        }
        let mut text = Document::parse(text, &corpus.vocabulary).with_mode(&mode.to_string());
        if *mode != Mode::Critical {
            return text;
        }
        for part in [Part::Rollback, Part::Confirmation] {
            if Document::parse(&text, &corpus.vocabulary).sections(part).next().is_none() {
                text = corpus.with_section(workspace, &text, part, "");
            }
        }
        text
    };
    corpus::create(workspace, &NewRecord { supersedes, template, finish: Some(&with_mode), ..new })
}
