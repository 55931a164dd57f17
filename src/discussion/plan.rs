//! What the user sees and can change before a discussion starts. Making one contacts nothing.

use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::roles::{ADVOCATE, Roles, Seat};
use crate::adr::Name;
use crate::config::Role;
use crate::error::{Result, refuse};
use crate::llm::{Engine, Model, RULES, Usage};
use crate::runs::{self, RunId};
use crate::text::{self, Language};
use crate::workspace::Workspace;
use crate::{disk, logins, sources};

pub const MOST_SEATS: usize = 7;
/// With fewer members than this, the advocate aside, there is nobody to disagree with.
pub(super) const QUORUM: usize = 2;
pub(super) const REPORT_FOLDER: &str = "docs/specs";
pub const SOLO_GIVES_UP: &str = "In solo mode each member makes one call and challenges only itself. Nobody rebuts \
    anybody, changes of mind are not tracked, and the advocate gets no second objection.";

/// Rough sizes in tokens, for telling whether rounds will fit.
const TURN_TOKENS: usize = 400;
const INSTRUCTION_TOKENS: usize = 900;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// Challenge is skipped when the first positions are close.
    #[default]
    Standard,
    /// Challenge is always skipped.
    Quick,
    /// Challenge is always held, and held again while members differ.
    Deep,
    Solo,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Subject {
    pub topic: String,
    /// The id of the node that it came from.
    pub node: Option<String>,
    /// The path of the record that it came from.
    pub record: Option<String>,
    /// The node's context, or the record's text.
    pub background: String,
    /// With fewer than two, the moderator frames the options first.
    pub options: Vec<Choice>,
    /// The options that `rules` finds in the topic, for when there is no model to frame them.
    #[serde(default)]
    pub named: Vec<String>,
    pub files: Vec<Material>,
    /// Earlier decisions. They are the first to go from a prompt that does not fit.
    pub related: Vec<Material>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Material {
    pub name: String,
    pub text: String,
}

impl Subject {
    /// The node or record that its run is about.
    pub fn stored(&self) -> crate::store::Subject {
        self.node.clone().or(self.record.clone()).unwrap_or_default().into()
    }

    /// Adds an option of a person's own.
    pub fn add_option(&mut self, label: &str, summary: &str) {
        self.add_option_by(&Seat::holder(""), label, summary);
    }

    /// Adds an option that a model or `rules` laid out.
    pub fn add_option_by(&mut self, engine: &str, label: &str, summary: &str) {
        Choice::find_or_add(&mut self.options, label, summary, engine, None);
    }

    /// Reads a context file, by its path from where gavel was started.
    pub fn add_file(&mut self, workspace: &Workspace, path: &Path) -> Result<()> {
        let text = sources::read_file(workspace, path)?;
        self.files.push(Material { name: path.display().to_string(), text });
        Ok(())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub subject: Subject,
    pub mode: Mode,
    /// The kind of topic that the roles were picked for.
    pub panel: String,
    /// The advocate sits last.
    pub seats: Vec<Seat>,
    /// The model that frames the options and writes the findings.
    pub moderator: String,
    pub language: Language,
    /// Where to save the report, from the workspace root. Without it, a new file in `docs/specs/`.
    pub output: Option<String>,
    pub rerun_of: Option<RunId>,
}

impl Plan {
    pub fn new(workspace: &Workspace, mut subject: Subject, mode: Mode) -> Result<Self> {
        subject.topic = text::one_line(&subject.topic);
        if subject.topic.is_empty() {
            refuse!("A discussion needs a topic."; "Give a question, a node or a record.");
        }
        let roles = Roles::load(&workspace.assets)?;
        let (panel, chosen) = roles.panel_for(&subject.topic, &subject.background)?;
        let language = workspace.language_for(&format!("{}\n{}", subject.topic, subject.background));
        let member = model_for(workspace, Role::Member, Role::Moderator);
        let seats = chosen
            .iter()
            .map(String::as_str)
            .chain([ADVOCATE])
            .map(|role| roles.seat(role, language, member));
        Ok(Self {
            seats: seats.collect::<Result<_>>()?,
            moderator: model_for(workspace, Role::Moderator, Role::Member).to_owned(),
            panel: panel.to_owned(),
            subject,
            mode,
            language,
            output: None,
            rerun_of: None,
        })
    }

    /// Seats a role from `roles`, or a viewpoint in the user's own words.
    pub fn add_seat(&mut self, workspace: &Workspace, role: &str) -> Result<&mut Seat> {
        let model = Some(model_for(workspace, Role::Member, Role::Moderator)).filter(|name| *name != RULES);
        let seat =
            Roles::load(&workspace.assets)?.seat(role, self.language, model.unwrap_or(&self.moderator))?;
        if self.seats.iter().any(|taken| taken.role == seat.role) {
            refuse!("\"{}\" has a seat already.", seat.role; "Choose another viewpoint.");
        }
        if self.seats.len() >= MOST_SEATS {
            refuse!("A panel has at most {MOST_SEATS} seats, the advocate's among them."; "Leave one out.");
        }
        let place = self.seats.iter().position(Seat::is_advocate).unwrap_or(self.seats.len());
        self.seats.insert(place, seat);
        Ok(&mut self.seats[place])
    }

    /// Empties every seat for which `leaves` holds. The advocate always stays.
    pub fn remove_seats(&mut self, leaves: impl Fn(&Seat) -> bool) {
        self.seats.retain(|seat| seat.is_advocate() || !leaves(seat));
    }

    /// Gives the seats beside the advocate's to `roles`, in place of those that were picked.
    pub fn seat_only(&mut self, workspace: &Workspace, roles: &[String]) -> Result<()> {
        self.remove_seats(|_| true);
        let mut members = roles.iter().filter(|role| role.trim() != ADVOCATE);
        members.try_for_each(|role| self.add_seat(workspace, role).map(drop))
    }

    /// Gives a seat, or the moderator's place, to a model or a person.
    pub fn assign(&mut self, role: &str, holder: &str) -> Result<()> {
        let place = if role == "moderator" { &mut self.moderator } else { &mut self.seat_mut(role)?.model };
        holder.clone_into(place);
        Ok(())
    }

    pub fn seat_mut(&mut self, role: &str) -> Result<&mut Seat> {
        let place = place_of(&self.seats, role)?;
        Ok(&mut self.seats[place])
    }

    /// Whether a seat has only `rules`, which cannot hold one. The model picker is the remedy.
    /// People alone need no moderator, so long as they are given the options.
    pub fn needs_model(&self) -> bool {
        self.model_names().any(|name| name == RULES)
    }

    /// Leaves every seat open for a person to take.
    pub fn seat_people(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.model = Seat::holder(""));
    }

    fn is_unmoderated(&self) -> bool {
        self.moderator == RULES && self.seats.iter().all(|seat| seat.person().is_some())
    }

    /// The options that it starts with.
    pub fn options(&self) -> Vec<Choice> {
        let mut options = self.subject.options.clone();
        if self.is_unmoderated() && options.len() < 2 {
            for label in &self.subject.named {
                Choice::find_or_add(&mut options, label, "", RULES, None);
            }
        }
        options
    }

    /// The fewest and the most calls that it takes, repairs aside.
    pub fn calls(&self) -> RangeInclusive<usize> {
        let (fewest, most, objection) = match self.mode {
            Mode::Solo => (1, 1, 0),
            Mode::Quick => (3, 3, 1),
            Mode::Standard => (3, 4, 1),
            Mode::Deep => (4, 6, 1),
        };
        let moderator =
            if self.is_unmoderated() { 0 } else { 1 + usize::from(self.subject.options.len() < 2) };
        let models: Vec<_> = self.seats.iter().filter(|seat| seat.person().is_none()).collect();
        let objection = if models.iter().any(|seat| seat.is_advocate()) { objection } else { 0 };
        fewest * models.len() + moderator..=most * models.len() + moderator + objection
    }

    /// Why solo mode should be offered, if the budget or a model looks too small for rounds.
    pub fn solo_offer(&self, workspace: &Workspace) -> Option<String> {
        let Subject { background, files, .. } = &self.subject;
        let material: usize =
            files.iter().map(|file| &file.text).chain([background]).map(|text| runs::tokens_in(text)).sum();
        let debate = INSTRUCTION_TOKENS + 2 * self.seats.len() * TURN_TOKENS;
        let rounds = self.calls().end() / self.seats.len().max(1);
        let (mut tokens, mut cost) = (0, 0.0);
        let mut reason = None;
        for model in self.seats.iter().filter_map(|seat| Model::named(workspace, &seat.model).ok()) {
            if model.prompt_tokens() < debate {
                reason = Some(format!(
                    "Model \"{}\" has too little context to read every peer's turns in full",
                    model.name
                ));
            }
            // Members read nothing of each other in the first round, and most in Synthesis.
            let (input, output) =
                (rounds * (material + debate / 2).min(model.prompt_tokens()), rounds * TURN_TOKENS);
            tokens += (input + output) as u64;
            cost += model
                .cost(Usage { input: input.try_into().ok(), output: output.try_into().ok() })
                .unwrap_or_default();
        }
        let limits = workspace.limits().unwrap_or(workspace.user.sentinel);
        if tokens > limits.max_tokens {
            reason = Some(format!(
                "Rounds may take about {tokens} tokens, and a run's budget is {}",
                limits.max_tokens
            ));
        } else if let Some(budget) = limits.max_cost.filter(|budget| cost > *budget) {
            reason = Some(format!("Rounds may cost about {cost:.2}, and a run's budget is {budget}"));
        }
        reason.filter(|_| self.mode != Mode::Solo).map(|reason| format!("{reason}. {SOLO_GIVES_UP}"))
    }

    /// Refuses what would otherwise fail only after calls had been paid for.
    pub fn check(&self, workspace: &Workspace) -> Result<()> {
        if self.needs_model() {
            refuse!(
                "A discussion's seats need a model, and \"{RULES}\" is not one.";
                "Add one with \"gavel models add\", or choose one with --model. For a panel of people, use --people."
            );
        }
        let advocates = self.seats.iter().filter(|seat| seat.is_advocate()).count();
        if advocates != 1 || !(QUORUM + 1..=MOST_SEATS).contains(&self.seats.len()) {
            refuse!("A panel needs the advocate and from {QUORUM} to {} other members.", MOST_SEATS - 1; "Change the roles.");
        }
        if self.is_unmoderated() && self.options().len() < 2 {
            refuse!("With no model to frame the options, a panel needs two of them to begin with."; "Add them in the panel, or with --option.");
        }
        self.check_people()?;
        self.model_names().try_for_each(|name| Model::named(workspace, name)?.check_ready())?;
        let path = disk::inside(&workspace.root, self.output.as_deref().unwrap_or(REPORT_FOLDER))?;
        self.output.as_deref().map_or(Ok(()), refuse_unless_markdown)?;
        if let Some(output) = self.output.as_ref().filter(|_| path.exists()) {
            refuse!("{output} exists already."; "Name a new file for the report.");
        }
        Ok(())
    }

    fn check_people(&self) -> Result<()> {
        let mut voters = Vec::new();
        for (seat, login) in self
            .seats
            .iter()
            .filter_map(|seat| Some((seat, seat.person()?)))
            .filter(|(seat, _)| !seat.is_open())
        {
            if !logins::exists(login) {
                refuse!("There is no login \"{login}\" on this machine."; "Name one, or leave the seat open with a bare @.");
            }
            if !seat.is_advocate() && voters.contains(&login) {
                refuse!("{login} has two seats, and would be counted twice."; "A member can be the advocate too, but no other member.");
            }
            voters.extend((!seat.is_advocate()).then_some(login));
        }
        Ok(())
    }

    fn model_names(&self) -> impl Iterator<Item = &str> {
        let seats = self.seats.iter().filter(|seat| seat.person().is_none()).map(|seat| seat.model.as_str());
        seats.chain((!self.is_unmoderated()).then_some(self.moderator.as_str()))
    }
}

/// Where only one of the two roles has a model, it serves for both.
fn model_for(workspace: &Workspace, role: Role, other: Role) -> &str {
    Some(Engine::name_for(workspace, role))
        .filter(|name| *name != RULES)
        .unwrap_or(Engine::name_for(workspace, other))
}

/// Finds a seat by its role or its title.
pub(super) fn place_of(seats: &[Seat], role: &str) -> Result<usize> {
    let wanted = text::fold(role.trim());
    match seats.iter().position(|seat| seat.role == wanted || text::fold(&seat.title) == wanted) {
        Some(place) => Ok(place),
        None => {
            let roles: Vec<_> = seats.iter().map(|seat| seat.role.as_str()).collect();
            refuse!("No seat has the role \"{role}\"."; "The seats are: {}.", roles.join(", "))
        }
    }
}

/// A report's path comes from the store, which a colleague can write. It must never name a script or a setting.
pub(super) fn refuse_unless_markdown(path: &str) -> Result<()> {
    if !Name::is_markdown(path) {
        refuse!("The report is Markdown, and {path} is not named as such."; "Give it a name that ends in .md.");
    }
    Ok(())
}
