//! `gavel advise` and `gavel advice …`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use serde_json::json;

use super::node::show_one;
use crate::advisor::{self, Advice, Amendment, Ask, Choice};
use crate::cli::console::{Console, Exit};
use crate::cli::progress::attended;
use crate::desk::{self, NodeId, NodeName, Status};
use crate::error::{Error, Result, refuse};
use crate::message::{self, msg};
use crate::runs::RunId;
use crate::workspace::Workspace;
use crate::{app, present, text};

#[derive(clap::Args)]
pub struct Advise {
    node: NodeName,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    #[arg(long)]
    wordings: bool,
    #[arg(long, value_name = "PATH_OR_REF")]
    context: Vec<PathBuf>,
}

impl Advise {
    pub fn on(node: NodeId) -> Self {
        Self { node: NodeName::Number(node), note: None, wordings: false, context: Vec::new() }
    }

    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let node = self.node.resolve(workspace)?;
        let ask = Ask { note: self.note, wordings: self.wordings, context: self.context };
        let advice = attended(console, |watch| app::advice::advise(workspace, node, &ask, watch))?;
        let exit = show_advice(console, &advice)?;
        if !ask.wordings && !advice.report.options.is_empty() {
            let draft = message::Command::Draft.with(format!("{node} --option NUMBER"));
            console.suggest(msg!(cli_next_draft, draft));
        }
        Ok(exit)
    }
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    List {
        node: NodeName,
    },
    Show {
        #[command(flatten)]
        report: Which,
        #[arg(long)]
        matrix: bool,
    },
    Add {
        #[command(flatten)]
        report: Which,
        name: String,
        #[command(flatten)]
        fields: Fields,
    },
    Edit {
        #[command(flatten)]
        option: WhichOption,
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        fields: Fields,
    },
    Drop(WhichOption),
    Score {
        #[command(flatten)]
        report: Which,
        criterion: String,
        #[arg(value_name = "SCORE")]
        scores: Vec<String>,
        #[arg(long)]
        weight: Option<f64>,
        #[arg(long)]
        must: bool,
        #[arg(long, conflicts_with = "must")]
        no_must: bool,
        #[arg(long, conflicts_with_all = ["scores", "weight", "must", "no_must"])]
        drop: bool,
    },
    NextAction(WhichOption),
    ApplyStatus(WhichOption),
}

#[derive(clap::Args)]
pub struct Which {
    #[arg(value_name = "NODE_OR_RUN")]
    source: Source,
}

#[derive(clap::Args)]
pub struct WhichOption {
    #[command(flatten)]
    report: Which,
    #[arg(long, value_name = "K")]
    option: NonZeroUsize,
}

#[derive(Clone)]
enum Source {
    Node(NodeName),
    Run(RunId),
}

#[derive(clap::Args)]
pub struct Fields {
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    #[arg(long = "pro", value_name = "TEXT")]
    pros: Option<Vec<String>>,
    #[arg(long = "con", value_name = "TEXT")]
    cons: Option<Vec<String>>,
    #[arg(long = "risk", value_name = "TEXT")]
    risks: Option<Vec<String>>,
    #[arg(long, value_name = "TEXT")]
    next_action: Option<String>,
    #[arg(long, value_name = "TEXT")]
    necessary_info: Option<String>,
    #[arg(long, value_name = "TEXT")]
    criteria_note: Option<String>,
    #[arg(long, value_name = "STATUS")]
    suggested_status: Option<Status>,
}

impl FromStr for Source {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        match typed.parse() {
            Err(_) if text::fold(typed).starts_with('r') => typed.parse().map(Self::Run),
            node => node.map(Self::Node),
        }
    }
}

impl Which {
    fn load(&self, workspace: &Workspace) -> Result<Advice> {
        match &self.source {
            Source::Run(run) => advisor::of_run(workspace, *run),
            Source::Node(node) => advisor::require_latest(workspace, node.resolve(workspace)?),
        }
    }
}

impl WhichOption {
    fn load(&self, workspace: &Workspace) -> Result<(Advice, usize)> {
        Ok((self.report.load(workspace)?, self.option.get() - 1))
    }
}

impl Fields {
    fn over(self, name: Option<String>, mut old: Choice) -> Choice {
        let typed: Vec<&String> =
            [&self.pros, &self.cons, &self.risks].into_iter().flatten().flatten().collect();
        // What the person types is their own point, on the side where they put it and on no other.
        if let Some(guesses) = &mut old.guesses {
            for points in [&mut old.pros, &mut old.cons, &mut old.risks] {
                points.retain(|point| !(guesses.contains(point) && typed.contains(&point)));
            }
            guesses.retain(|guess| !typed.contains(&guess));
        }
        Choice {
            label: name.unwrap_or(old.label),
            description: self.description.unwrap_or(old.description),
            pros: self.pros.unwrap_or(old.pros),
            cons: self.cons.unwrap_or(old.cons),
            next_action: self.next_action.unwrap_or(old.next_action),
            necessary_info: self.necessary_info.unwrap_or(old.necessary_info),
            criteria_note: self.criteria_note.unwrap_or(old.criteria_note),
            risks: self.risks.unwrap_or(old.risks),
            suggested_status: self.suggested_status.or(old.suggested_status),
            ..old
        }
    }
}

impl Command {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let amend = |advice: &Advice, amendment| {
            show_advice(console, &advisor::amend(workspace, advice, &[amendment])?)
        };
        match self {
            Self::List { node } => {
                let node = node.resolve(workspace)?;
                desk::load(workspace)?.find(node)?;
                let reports = advisor::reports(workspace, node)?;
                console.report(&reports, || present::advice::list(&reports))
            }
            Self::Show { report, matrix: false } => {
                let advice = report.load(workspace)?;
                advice.warnings.iter().for_each(|warning| console.warn(warning));
                show_advice(console, &advice)
            }
            Self::Show { report, matrix: true } => {
                let advice = report.load(workspace)?;
                let Some(markdown) = advice.matrix_markdown() else {
                    refuse!(advice_nothing_scored, score = message::Command::AdviceScore.with(advice.node()));
                };
                if console.json { console.show_json(&advice.matrix) } else { console.show_text(&markdown) }
            }
            Self::Add { report, name, fields } => amend(
                &report.load(workspace)?,
                Amendment::AddOption(fields.over(Some(name), Choice::default())),
            ),
            Self::Edit { option, name, fields } => {
                let (advice, at) = option.load(workspace)?;
                amend(&advice, Amendment::EditOption(at, fields.over(name, advice.option(at)?.clone())))
            }
            Self::Drop(option) => {
                option.load(workspace).and_then(|(advice, at)| amend(&advice, Amendment::DropOption(at)))
            }
            Self::Score { report, criterion, scores: typed, weight, must, no_must, drop } => {
                let advice = report.load(workspace)?;
                let name = || criterion.clone();
                let mut amendments = Vec::new();
                if drop {
                    amendments.push(Amendment::DropCriterion(name()));
                } else if advice.matrix.position(&criterion).is_none() {
                    amendments.push(Amendment::AddCriterion(name()));
                }
                amendments.extend(weight.map(|weight| Amendment::Weigh { criterion: name(), weight }));
                amendments.extend((must || no_must).then(|| Amendment::Must { criterion: name(), must }));
                let marks = parse_scores(&typed, advice.report.options.len())?.into_iter().enumerate();
                amendments.extend(marks.map(|(option, score)| Amendment::Score {
                    criterion: name(),
                    option,
                    score,
                }));
                let advice = advisor::amend(workspace, &advice, &amendments)?;
                console.report(&with_standing(&advice)?, || present::advice::scores(&advice, None))
            }
            Self::NextAction(option) => {
                let (advice, at) = option.load(workspace)?;
                show_one(console, &advisor::add_next_action(workspace, &advice, at)?)
            }
            Self::ApplyStatus(option) => {
                let (advice, at) = option.load(workspace)?;
                show_one(console, &advisor::apply_status(workspace, &advice, at)?)
            }
        }
    }
}

fn show_advice(console: &Console, advice: &Advice) -> Result<Exit> {
    console.report(&with_standing(advice)?, || present::advice::report(advice))
}

/// The advice with what its scores come to. Here options are counted from 1, as `--option` counts them.
fn with_standing(advice: &Advice) -> Result<serde_json::Value> {
    let tally = advice.tally();
    let criterion = |&at: &usize| &advice.matrix.rows[at].criterion;
    let totals = tally.totals.iter().map(|total| {
        let knocked_out_by: Vec<_> = total.knocked_out_by.iter().map(criterion).collect();
        json!({ "points": total.points, "knocked_out_by": knocked_out_by })
    });
    let mut value = serde_json::to_value(advice)?;
    value["standing"] = json!(advice.matrix.is_scored().then(|| json!({
        "totals": totals.collect::<Vec<_>>(),
        "out_of": tally.out_of,
        "leaders": tally.leaders.iter().map(|at| at + 1).collect::<Vec<_>>(),
        "tipping_point": tally.tipping_point.map(|point| {
            json!({ "criterion": criterion(&point.criterion), "weight": point.weight, "option": point.rival + 1 })
        }),
    })));
    Ok(value)
}

fn parse_scores(typed: &[String], options: usize) -> Result<Vec<Option<u8>>> {
    if !typed.is_empty() && typed.len() != options {
        refuse!(advice_wrong_score_count, options, scores = typed.len());
    }
    let parse = |score: &String| match text::fold(score).as_str() {
        "-" => Ok(None),
        digits => digits.parse().map(Some).map_err(|_| Error::new(msg!(advice_not_a_score, typed = score))),
    };
    typed.iter().map(parse).collect()
}
