//! The Advisor: lays out the options for one node, and never says which to take.
//!
//! [`advise`] writes a new [`Advice`], and earlier ones stay. A person then changes and scores it
//! with [`amend`], and acts on an option with [`add_next_action`] or [`apply_status`].

mod advice;
mod amend;
mod evidence;
mod gate;
mod matrix;
mod prompt;
mod report;
mod rules;
pub mod shared;
mod subject;

use jiff::Timestamp;

pub use self::advice::Advice;
pub use self::amend::{Amendment, amend};
pub use self::matrix::{Scores, number};
pub use self::report::{Choice, Report};
pub use self::rules::{
    NotedChoice, Outline, Rejections, as_list_of_options, as_outline, named_options, noted_arguments,
    noted_choice, stock_options, topic_of, with_signs_spelled_out,
};
pub use self::subject::{Ask, Subject};
use crate::config::Role;
use crate::desk::{self, Edit, NewNode, Node, NodeId, Wording};
use crate::error::{Result, refuse};
use crate::llm::{Engine, Model};
use crate::message::{Command, msg};
use crate::runs::{self, Call, Job, Kind, Run, RunId, Step, Watch};
use crate::sources::RunSources;
use crate::workspace::Workspace;

/// Asks just what an earlier run asked, with its notes.
pub fn rerun(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Advice> {
    let subject: Subject = runs::request(&*workspace.store_to_read()?, run)?;
    desk::load(workspace)?.find(subject.node.id)?;
    advise(workspace, subject, watch)
}

/// Asks the Advisor about a node, and stores its answer. `watch` follows and cancels the run.
pub fn advise(workspace: &Workspace, request: Subject, watch: &Watch) -> Result<Advice> {
    let subject = crate::store::Subject::Node(request.node.id);
    let title = request.node.title.clone();
    let model = Engine::name_for(workspace, Role::Advisor);
    Run::start(workspace, Job { kind: Kind::Advise, subject, title, model, request }, watch)?.perform(work)
}

/// Carries on with an `advise` run that stopped early.
pub fn resume(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Advice> {
    Run::resume(workspace, run, watch)?.perform(work)
}

/// Every report on a node, newest first.
pub fn reports(workspace: &Workspace, node: NodeId) -> Result<Vec<Advice>> {
    advice::by_node(&*workspace.store_to_read()?, node)
}

pub fn latest(workspace: &Workspace, node: NodeId) -> Result<Option<Advice>> {
    Ok(reports(workspace, node)?.into_iter().next())
}

/// Like [`latest`], for what cannot be done without a report.
pub fn require_latest(workspace: &Workspace, node: NodeId) -> Result<Advice> {
    desk::load(workspace)?.find(node)?;
    let Some(advice) = latest(workspace, node)? else {
        refuse!(advice_none_yet, node, advise = Command::Advise.with(node));
    };
    Ok(advice)
}

/// The report that a run wrote.
pub fn of_run(workspace: &Workspace, run: RunId) -> Result<Advice> {
    advice::by_run(&*workspace.store_to_read()?, run)
}

/// Puts an option's next action on the desk, under the node.
pub fn add_next_action(workspace: &Workspace, advice: &Advice, option: usize) -> Result<Node> {
    let Choice { label, next_action, necessary_info, .. } = advice.option(option)?;
    let title = crate::text::one_line(next_action.trim().trim_end_matches(['.', '。']));
    if title.is_empty() {
        refuse!(advice_no_next_action, label);
    }
    let parent = Some(advice.node());
    if let Some(twin) =
        desk::load(workspace)?.children(parent).find(|child| child.title == title && child.status.is_open())
    {
        refuse!(advice_action_on_desk, id = twin.id);
    }
    let context = format!("{label}\n{necessary_info}").trim_end().to_owned();
    desk::add(workspace, NewNode { title, context, parent, ..NewNode::default() })
}

/// Gives the node the status that an option suggests.
pub fn apply_status(workspace: &Workspace, advice: &Advice, option: usize) -> Result<Node> {
    let Choice { label, suggested_status, .. } = advice.option(option)?;
    if suggested_status.is_none() {
        let set = Command::NodeSet.with(format!("{} --status", advice.node()));
        refuse!(advice_no_status, label, set);
    }
    let edit = Edit { status: *suggested_status, ..Edit::default() };
    Ok(desk::update(workspace, &[advice.node()], &edit)?.remove(0))
}

/// A report, and those of its sentences that its sources do not bear out.
struct Answer {
    report: Report,
    assumptions: Vec<String>,
    mistakes: Vec<String>,
}

fn work(run: &Run<'_>) -> Result<Advice> {
    let subject: Subject = run.request()?;
    let assets = &run.workspace.assets;
    let wording = Wording::load(assets)?;
    let inspect = |report: &Report| gate::inspect(report, &subject, &wording);
    let Answer { report, assumptions, mistakes } = match run.engine()? {
        Engine::Rules => {
            subject.sources.warnings_without_model().into_iter().for_each(|warning| run.warn(warning));
            let report = desk::by_rules(rules::report(&subject, &wording, assets)?, inspect)?.into_inner();
            Answer { report, assumptions: Vec::new(), mistakes: Vec::new() }
        }
        Engine::Model(model) => ask(run, &model, &subject, &wording)?,
    };
    inspect(&report).warnings.into_iter().for_each(|warning| run.warn(warning));

    let Subject { node, language, notes, records, wordings, .. } = subject;
    let mut report = Report { target_title: node.title, current_status: node.status.to_string(), ..report };
    for option in &mut report.options {
        option.suggested_status.take_if(|status| *status == node.status);
        option.edited_by = None;
        option.named_by = None;
        option.key = None;
    }
    let mut advice = Advice {
        run: run.id(),
        report,
        warnings: run.warnings(),
        model: run.model_name().to_owned(),
        at: Timestamp::now(),
        language,
        wordings,
        notes,
        records,
        assumptions,
        mistakes,
        matrix: matrix::Matrix::default(),
    };
    run.store().write(|tx| {
        let earlier = advice::by_node(tx, node.id)?.into_iter().next();
        if let Some(earlier) = &earlier
            && !advice.notes.is_empty()
        {
            keep_own_options(&mut advice, earlier);
        }
        advice.start_matrix(earlier.as_ref());
        advice.insert(tx)
    })
}

/// Gives the report with its claims checked.
fn ask(run: &Run<'_>, model: &Model, subject: &Subject, wording: &Wording) -> Result<Answer> {
    let assets = &run.workspace.assets;
    let mut sources = subject.sources.permitted(run, &[model])?;
    let (shared, task) = prompt::prompt(subject, &sources, model, assets)?;
    let call = |sources: &RunSources<'_>| -> Result<Call<'_, Report>> {
        let prompt = sources.add_looked_up_to(shared.clone()).task(&task);
        let schema = prompt::schema(subject, model, rules::count_named(subject, assets)?);
        let schema = if sources.has_any() { schema } else { schema.items("options.claims", 0..=0) };
        Ok(Call::new(Step::new("advise", msg!(runs_kind_advise)), model, prompt, schema))
    };
    let report_tokens = if model.is_small() { 1000 } else { 2500 };
    run.expect(&(sources.look_up_estimate(model) + call(&sources)?.estimate(report_tokens)));
    sources.look_up(run, model, "look-up", &shared, &subject.node.title)?;
    sources.note_given(run, None)?;
    let call = call(&sources)?
        .check(|report| gate::inspect(report, subject, wording).errors)
        .check_facts(|report| evidence::faults(report, &sources));
    let mut report = run.ask(call)?.into_inner();
    evidence::verify(&mut report, &sources);
    let assumptions = evidence::assumptions(&report, &sources);
    let mistakes = evidence::mistakes(&report, &sources);
    Ok(Answer { report, assumptions, mistakes })
}

/// Asking again must not cost people the options that they wrote.
fn keep_own_options(advice: &mut Advice, earlier: &Advice) {
    for option in &earlier.report.options {
        let Some(who) = &option.edited_by else { continue };
        let amendment = match advice.report.options.iter().position(|new| new.is_same_as(option)) {
            Some(at) => Amendment::EditOption(at, option.clone()),
            None => Amendment::AddOption(option.clone()),
        };
        if let Err(error) = advice.amend(&amendment, who) {
            let cause = error.without_remedy();
            advice.warnings.push(msg!(
                advice_option_not_carried,
                label = option.label,
                run = earlier.run,
                cause
            ));
        }
    }
}
