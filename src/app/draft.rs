//! Carries a question and its options on to a record.

use std::collections::HashSet;

use crate::adr::Dissent;
use crate::advisor::{self, Advice, Choice};
use crate::compose::{Alternative, Question};
use crate::corpus::{self, Origin};
use crate::desk::{self, Desk, Node};
use crate::discussion::{self, Discussion};
use crate::error::{Result, refuse};
use crate::hive::trial::{self, Candidate, Severity};
use crate::interview;
use crate::llm::RULES;
use crate::message::{Command, Message, msg};
use crate::runs::{self, Kind, RunId};
use crate::sources::Quotation;
use crate::text;
use crate::workspace::Workspace;

/// A record gives the gist of a discussion, and links its report for the rest.
const MOST_ARGUMENTS: usize = 3;

pub fn from_advice(workspace: &Workspace, advice: &Advice) -> Result<Question> {
    let desk = desk::load(workspace)?;
    let node = settled(desk.find(advice.node())?)?;
    let is_by_model = advice.model != RULES
        && advice.report.options.iter().any(|option| advice.engine_of(option).is_some());
    let question = Question {
        topic: advisor::topic_of(&workspace.assets, &node.title)?,
        text: node.title.clone(),
        context: node.context.clone(),
        options: alternatives(workspace, &desk, advice)?,
        criteria: criteria(advice),
        scores: advice.matrix_markdown().unwrap_or_default(),
        assumptions: advice.assumptions.clone(),
        warnings: [left_out(advice), earlier_drafts(workspace, node)?].concat(),
        quotations: advice.quotations(),
        models: is_by_model
            .then(|| model_name(workspace, &advice.model, true))
            .flatten()
            .into_iter()
            .collect(),
        language: advice.language,
        origin: Origin {
            node: Some(node.id.to_string()),
            run: Some(advice.run.to_string()),
            ..Origin::default()
        },
        ..Question::default()
    };
    interview::sort_answers(workspace, question)
}

/// Someone who drafts again to change their reason expects one record, and gets two.
fn earlier_drafts(workspace: &Workspace, node: &Node) -> Result<Vec<Message>> {
    let drafts = corpus::drafted_from(&*workspace.store_to_read()?, Some(node.id))?;
    let present = drafts.into_iter().filter(|(path, _)| workspace.root.join(path).exists());
    Ok(present.map(|(path, _)| msg!(compose_drafted_before, id = node.id, path)).collect())
}

/// A draft takes one version of each text, and would lose the others.
fn settled(node: &Node) -> Result<&Node> {
    if !node.other_versions.is_empty() {
        refuse!(desk_draft_unsettled, id = node.id, settle = Command::NodeSettle.with(node.id));
    }
    Ok(node)
}

/// The options of the advice, with only what a person or a model stands behind. What `rules` says in its own
/// words is a prompt to think, and the side that it gives a remark is a guess. Neither has a place in a record.
fn alternatives(workspace: &Workspace, desk: &Desk, advice: &Advice) -> Result<Vec<Alternative>> {
    let node = desk.find(advice.node())?;
    let children = desk.children(Some(node.id)).map(Node::text);
    let beside_context = text::fold(&Vec::from_iter(children.chain(advice.notes.iter().cloned())).join("\n"));
    let context = text::fold(&node.context);
    let events = workspace.store_to_read()?.events(Some(&node.id.to_string()))?;
    let reports = events.iter().filter(|event| event.kind == "advice.given" && advice.model == RULES);
    let by_rules: String = reports.map(|event| event.data["report"].to_string()).collect();
    let quoted = |said: &str| serde_json::Value::from(said).to_string();
    let space = advice.language.pick(" ", "");
    let stock = advisor::stock_options(&workspace.assets, advice.language)?;

    let prose = |said: &str| {
        let mut sentences = text::sentences(said);
        if sentences.first().is_some_and(|first| by_rules.contains(quoted(first).trim_matches('"'))) {
            return String::new();
        }
        if !has_mistake(advice, said) {
            return said.to_owned();
        }
        sentences.retain(|sentence| !has_mistake(advice, sentence));
        sentences.join(space)
    };
    let alternative = |option: &Choice| {
        let is_guess = |point: &String| match &option.guesses {
            Some(guesses) => guesses.contains(point),
            None => option.named_by.is_none() && by_rules.contains(&quoted(point)),
        };
        let [pros, cons, risks]: [Vec<String>; 3] = option.points().map(|points| {
            points.iter().filter(|point| !is_guess(point) && !has_mistake(advice, point)).cloned().collect()
        });
        // A remark from a child or a note is nowhere else in the record, so it is given with no side.
        let is_lost = |remark: &&String| {
            beside_context.contains(&text::fold(remark)) && !context.contains(&text::fold(remark))
        };
        let remarks = option.guesses.iter().flatten().filter(is_lost);
        let remarks = remarks.map(|remark| advice.language.closed(remark));
        let description = Vec::from_iter([prose(&option.description)].into_iter().chain(remarks));
        Alternative {
            name: option.name().to_owned(),
            description: description.join(space).trim().to_owned(),
            pros,
            grounds: Vec::new(),
            cons,
            risks,
            remarks: option.guesses.clone().unwrap_or_default(),
            next_action: prose(&option.next_action),
            is_stock: advice.engine_of(option) == Some(RULES)
                && stock.iter().any(|name| name == option.name()),
        }
    };
    Ok(advice.report.options.iter().map(alternative).collect())
}

fn has_mistake(advice: &Advice, said: &str) -> bool {
    advice.mistakes.iter().any(|mistake| said.contains(mistake))
}

/// A warning for each sentence about an option that is known to be false.
fn left_out(advice: &Advice) -> Vec<Message> {
    let is_about_an_option = |mistake: &&String| {
        advice.report.options.iter().any(|option| {
            let points = option.points().into_iter().flatten();
            points.chain([&option.description, &option.next_action]).any(|said| said.contains(*mistake))
        })
    };
    let mistakes = advice.mistakes.iter().filter(is_about_an_option);
    mistakes.map(|sentence| msg!(compose_left_out_mistake, sentence)).collect()
}

/// Those that a person added or weighed, unless their table of scores shows them.
fn criteria(advice: &Advice) -> Vec<String> {
    let is_offered = |name: &str| advice.report.criteria.iter().any(|offered| offered.name == name);
    let rows = advice.matrix.rows.iter().filter(|row| row.scores.iter().all(Option::is_none));
    let own =
        rows.filter(|row| row.must || row.weight > 1.0 || (row.weight > 0.0 && !is_offered(&row.criterion)));
    own.map(|row| row.criterion.clone()).collect()
}

/// What a model is called to a reader who does not know this user's names for them. Nothing for `rules` or a person.
/// What a colleague's name for one stands for is in their config alone.
fn model_name(workspace: &Workspace, name: &str, is_own: bool) -> Option<String> {
    if name == RULES || name.starts_with('@') {
        return None;
    }
    let model = workspace.user.models.get(name).filter(|_| is_own).and_then(|model| model.model.clone());
    Some(model.unwrap_or_else(|| name.to_owned()))
}

/// From a trial or a discussion, whichever the run is.
pub fn from_run(workspace: &Workspace, id: RunId, option: usize) -> Result<Question> {
    match runs::summary(&workspace.store_to_read()?, id)?.kind {
        Kind::Trial => from_trial(workspace, id),
        _ => from_discussion(workspace, id, option),
    }
}

/// The options are the candidates, by rank. What speaks for and against each is what was measured.
pub fn from_trial(workspace: &Workspace, id: RunId) -> Result<Question> {
    let trial = trial::load(&*workspace.store_to_read()?, id)?;
    let desk = desk::load(workspace)?;
    let node = trial.subject.node().and_then(|node| desk.get(node)).map(settled).transpose()?;
    // The goal heads the table, and for a node it may be just one of the options.
    let title = node.map_or(&trial.goal, |node| &node.title);
    let language = workspace.language_for(title);
    let alternative = |candidate: &Candidate| {
        let said = |is_note: bool| {
            let findings =
                candidate.findings().iter().filter(|each| (each.severity == Severity::Note) == is_note);
            findings
                .filter(|each| !(is_note && each.cause == trial::Cause::Goal))
                .map(|each| each.message.in_language(language))
                .collect()
        };
        let passes = || msg!(evidence_tests_pass).in_language(language);
        let facts = candidate.evidence().facts().into_iter();
        let facts: Vec<_> = facts.map(|fact| fact.map(|part| part.in_language(language)).join(" ")).collect();
        Alternative {
            name: candidate.branch.clone().unwrap_or_else(|| candidate.name.clone()),
            description: facts.join(language.pick("; ", "、")),
            pros: candidate.evidence().is_green().then(passes).into_iter().collect(),
            cons: said(false),
            risks: said(true),
            ..Alternative::default()
        }
    };
    let question = Question {
        text: title.clone(),
        topic: advisor::topic_of(&workspace.assets, title)?,
        context: node.map(|node| node.context.clone()).unwrap_or_default(),
        options: trial.ranked().into_iter().map(alternative).collect(),
        scores: trial.markdown(workspace, language)?,
        language,
        origin: Origin {
            node: node.map(|node| node.id.to_string()),
            run: Some(id.to_string()),
            ..Origin::default()
        },
        ..Question::default()
    };
    interview::sort_answers(workspace, question)
}

/// `option` is the one that the person picks. Whoever ended elsewhere of their own accord is the dissent.
pub fn from_discussion(workspace: &Workspace, id: RunId, option: usize) -> Result<Question> {
    let discussion::Loaded { discussion, run } = discussion::load(workspace, id)?;
    if discussion.findings.is_none() {
        refuse!(compose_discussion_unfinished, run = id, resume = Command::RunsResume.with(id));
    }
    let discussion = discussion::with_report_here(workspace, discussion)?;
    let outcome = discussion.outcome(discussion.options.get(option).map(|option| option.id.as_str()));
    let alternative = |(at, each): (usize, &discussion::Choice)| {
        let (grounds, weaknesses) = discussion.case_for(&each.id);
        Alternative {
            name: each.label.clone(),
            description: each.summary.clone(),
            grounds: first_few(grounds),
            cons: first_few(weaknesses),
            risks: if at == option { outcome.risks.clone() } else { Vec::new() },
            ..Alternative::default()
        }
    };
    let dissent = |each: &discussion::Dissent| Dissent {
        member: each.member.clone(),
        option: each.option.label.clone(),
        view: each.position.clone(),
        condition: each.revisit_when.clone(),
    };
    let language = discussion.language;
    let conflicts = outcome.serious_conflicts.iter().map(|conflict| {
        [language.closed(&conflict.about), conflict.question.clone()].join(language.pick(" ", ""))
    });
    let authors = discussion.options.iter().filter_map(|option| option.by.as_deref());
    let authors = authors.chain(discussion.seats.iter().map(|seat| seat.model.as_str()));
    let desk = desk::load(workspace)?;
    let node =
        discussion.node.as_ref().and_then(|node| desk.get(node.parse().ok()?)).map(settled).transpose()?;
    let mut question = Question {
        text: discussion.topic.clone(),
        topic: advisor::topic_of(&workspace.assets, &discussion.topic)?,
        context: node.map(|node| node.context.clone()).unwrap_or_default(),
        options: discussion.options.iter().enumerate().map(alternative).collect(),
        dissent: outcome.dissent.iter().map(dissent).collect(),
        open_questions: conflicts.chain(outcome.open_questions.iter().cloned()).collect(),
        quotations: outcome.quotations.clone(),
        models: authors
            .filter_map(|name| model_name(workspace, name, run.who == workspace.actor.login))
            .collect(),
        is_sample: discussion.sample,
        language,
        origin: Origin {
            node: discussion.node.clone(),
            run: Some(id.to_string()),
            report: discussion.report_path.clone(),
            ..Origin::default()
        },
        ..Question::default()
    };
    if let Some(advice) = node.map(|node| advisor::latest(workspace, node.id)).transpose()?.flatten() {
        add_advice(workspace, &desk, &mut question, &discussion, advice)?;
    }
    interview::sort_answers(workspace, question)
}

fn first_few(mut said: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    said.retain(|each| seen.insert(text::fold(each)));
    said.truncate(MOST_ARGUMENTS);
    said
}

/// Adds what the node's newest advice holds on the options that were discussed, ahead of the members' words.
fn add_advice(
    workspace: &Workspace,
    desk: &Desk,
    question: &mut Question,
    discussion: &Discussion,
    advice: Advice,
) -> Result<()> {
    let place = |name: &str| discussion.options.iter().position(|each| each.is_called(name));
    let advice = advice.among(|option| place(option.name()).is_some());
    let lead_with = |first: Vec<String>, said: &mut Vec<String>| {
        said.retain(|remark| !first.contains(remark));
        said.splice(..0, first);
    };
    for (advised, given) in alternatives(workspace, desk, &advice)?.into_iter().zip(&advice.report.options) {
        let Some(option) = place(&advised.name).map(|at| &mut question.options[at]) else { continue };
        if option.description == given.description {
            option.description = advised.description;
        }
        option.grounds.retain(|ground| !advised.pros.contains(ground));
        option.remarks = advised.remarks;
        lead_with(advised.pros, &mut option.pros);
        lead_with(advised.cons, &mut option.cons);
        lead_with(advised.risks, &mut option.risks);
    }
    if advice.report.options.len() > 1 {
        question.criteria = criteria(&advice);
        question.scores = advice.matrix_markdown().unwrap_or_default();
    }
    question.assumptions.clone_from(&advice.assumptions);
    question.warnings = left_out(&advice);
    question.quotations = Quotation::distinct(question.quotations.drain(..).chain(advice.quotations()));
    question.models.extend(model_name(workspace, &advice.model, true));
    Ok(())
}
