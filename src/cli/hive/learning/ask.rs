//! `gavel ask` and `gavel scout`.

use crate::app::beekeeper::{self, Offer, Start};
use crate::cli::console::{Console, Exit};
use crate::cli::parsers::one_of;
use crate::cli::progress::watched;
use crate::cli::{compose, desk, discuss, hive};
use crate::error::Result;
use crate::hive::learning::beekeeper::{Assessment, assess};
use crate::hive::learning::{Formation, FormationInput, History, LEVELS, Step};
use crate::message::{Message, msg};
use crate::present::{Doc, learning as present};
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

fn level(typed: &str) -> Result<u8, Message> {
    typed.parse().ok().filter(|level| LEVELS.contains(level)).ok_or_else(|| msg!(learning_level_out_of_range))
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
        let opinion = &mut assessment.opinion;
        let who = &workspace.actor.login;
        opinion.rating.edit(self.levels.given(), who);
        opinion.change_step(self.step.unwrap_or(opinion.step), who);
        propose(workspace, console, &Offer::new(workspace, assessment, self.recovery)?)
    }
}

impl Scout {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let task = beekeeper::request(workspace, &self.request)?.task(self.step);
        let mut input = FormationInput::for_task(workspace, &task)?;
        input.rating.edit(self.levels.given(), &workspace.actor.login);
        let history = History::read(workspace)?;
        let formation = Formation::choose(workspace, &history, task, input)?;
        formation.warnings().for_each(|warning| console.warn(warning));
        let similar =
            formation.scout.episodes.iter().take(EPISODES_SHOWN).filter_map(|run| history.find(*run).ok());
        let similar = history.entries(workspace, similar)?;
        console.report(&formation, || present::formations::scouted(&formation, &similar))
    }
}

/// Proposes the step of an assessment that was resumed.
pub fn conclude(workspace: &Workspace, console: &Console, assessment: Assessment) -> Result<Exit> {
    propose(workspace, console, &Offer::new(workspace, assessment, false)?)
}

/// Where the step is approved, its result is the command's, and the proposal is only a message.
fn propose(workspace: &Workspace, console: &Console, offer: &Offer) -> Result<Exit> {
    let proposal = present::formations::offer_in_full(&offer.assessment, &offer.formation);
    offer.formation.warnings().for_each(|warning| console.warn(warning));
    let is_asked = console.yes || console.can_ask();
    if is_asked {
        console.note(proposal.plain());
    }
    if console.confirm(msg!(learning_go_ahead)) {
        return take(workspace, console, offer.approve(workspace)?);
    }
    console.report(offer, || if is_asked { Doc::default() } else { proposal })?;
    console.note(msg!(learning_nothing_started));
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
