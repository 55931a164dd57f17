//! `gavel ask` and `gavel scout`.

use super::episodes;
use crate::app::beekeeper::{self, Offer, Start};
use crate::cli::console::{Console, Exit, table};
use crate::cli::parsers::one_of;
use crate::cli::progress::watched;
use crate::cli::{compose, desk, discuss, hive};
use crate::error::Result;
use crate::hive::learning::beekeeper::{Assessment, assess};
use crate::hive::learning::{Formation, FormationInput, Honeycomb, LEVELS, Step};
use crate::workspace::Workspace;

/// The rest are in the JSON.
const EPISODES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Ask {
    #[arg(value_name = "REQUEST")]
    request: String,
    #[command(flatten)]
    levels: Levels,
    #[arg(long, ignore_case = true, value_parser = one_of::<Step>())]
    step: Option<Step>,
    #[arg(long)]
    recovery: bool,
}

#[derive(clap::Args)]
pub struct Scout {
    #[arg(value_name = "REQUEST")]
    request: String,
    #[command(flatten)]
    levels: Levels,
    #[arg(long, default_value = "trial", ignore_case = true, value_parser = one_of::<Step>())]
    step: Step,
}

#[derive(clap::Args)]
struct Levels {
    #[arg(long, value_name = "N", value_parser = level)]
    complexity: Option<u8>,
    #[arg(long, value_name = "N", value_parser = level)]
    risk: Option<u8>,
    #[arg(long, value_name = "N", value_parser = level)]
    urgency: Option<u8>,
}

fn level(typed: &str) -> Result<u8, &'static str> {
    typed.parse().ok().filter(|level| LEVELS.contains(level)).ok_or("a rating is from 1 to 5")
}

impl Levels {
    fn given(&self) -> [Option<u8>; 3] {
        [self.complexity, self.risk, self.urgency]
    }
}

impl Ask {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let request = beekeeper::request(workspace, &self.request)?;
        let mut assessment = watched(|watch| assess(workspace, request, watch))?;
        let (opinion, who) = (&mut assessment.opinion, &workspace.actor.login);
        opinion.rating.edit(self.levels.given(), who);
        opinion.redirect(self.step.unwrap_or(opinion.step), who);
        propose(workspace, console, &Offer::new(workspace, assessment, self.recovery)?)
    }
}

impl Scout {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let task = beekeeper::request(workspace, &self.request)?.task(self.step);
        let mut input = FormationInput::standing(workspace, &task)?;
        input.rating.edit(self.levels.given(), &workspace.actor.login);
        let comb = Honeycomb::read(workspace)?;
        let formation = Formation::choose(workspace, &comb, task, input)?;
        formation.warnings().for_each(|warning| console.warn(warning));
        let similar =
            formation.scout.episodes.iter().take(EPISODES_SHOWN).filter_map(|run| comb.find(*run).ok());
        let similar = comb.entries(workspace, similar)?;
        console.show(&formation, || {
            format!("{}\n{}", describe(&formation), table(similar.iter().map(episodes::row)))
        })
    }
}

/// Proposes the step of an assessment that was resumed.
pub fn conclude(workspace: &Workspace, console: &Console, assessment: Assessment) -> Result<Exit> {
    propose(workspace, console, &Offer::new(workspace, assessment, false)?)
}

/// Where the step is approved, its result is the command's, and the proposal is only a message.
fn propose(workspace: &Workspace, console: &Console, offer: &Offer) -> Result<Exit> {
    let Assessment { engine, request, opinion, .. } = &offer.assessment;
    let (title, step, formation) = (&request.title, opinion.step, describe(&offer.formation));
    let proposal =
        format!("{title}\nRated by {engine}.\n\n{formation}\nNext step: {step}. {}", opinion.step_reason);
    offer.formation.warnings().for_each(|warning| console.warn(warning));
    let is_put = console.yes || console.can_ask();
    if is_put {
        console.note(&proposal);
    }
    if console.confirm("Go ahead?") {
        return take(workspace, console, offer.approve(workspace)?);
    }
    console.show(offer, || if is_put { String::new() } else { proposal })?;
    console.note(
        "Nothing was started. --complexity, --risk, --urgency and --step change this, and --yes approves it.",
    );
    Ok(Exit::Done)
}

/// Asks and answers just as the step's own command does.
fn take(workspace: &Workspace, console: &Console, start: Start) -> Result<Exit> {
    match start {
        Start::Advise(node) => desk::Advise::on(node).run(workspace, console),
        Start::Discuss(subject) => discuss::Discuss::about(subject).run(workspace, console),
        Start::Draft(path) => {
            let exit = compose::Relay::on(workspace, &path).run(workspace, console)?;
            // With no model the Relay has nothing to add, but the record is written and rated.
            Ok(if crate::compose::relay::has_model(workspace) { exit } else { Exit::Done })
        }
        Start::Trial(request) => {
            hive::trial::start(workspace, console, beekeeper::trial_request(workspace, request)?)
        }
    }
}

fn describe(formation: &Formation) -> String {
    let marks = formation
        .rating
        .marks()
        .map(|(axis, mark)| [axis.into(), mark.level.to_string(), mark.reason.clone()]);
    let standings =
        formation.scout.standings.iter().map(|each| [format!("  {}", each.template), each.summary()]);
    let scout = Some(&formation.scout.why).filter(|why| **why != formation.why);
    format!(
        "{}\nFormation {}.\n{}\n{}{}",
        table(marks),
        formation.headline(),
        formation.why,
        scout.map(|why| format!("{why}\n")).unwrap_or_default(),
        table(standings),
    )
}
