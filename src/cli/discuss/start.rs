//! `gavel discuss`.

use std::path::PathBuf;

use serde_json::json;

use super::view::{conclude, hold, panel};
use crate::app;
use crate::cli::console::{Console, Exit};
use crate::discussion::{Mode, Plan};
use crate::error::Result;
use crate::hive::learning::Formation;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Discuss {
    /// A question, a node such as n3, or a record such as ADR-7
    #[arg(value_name = "TOPIC_OR_NODE")]
    subject: String,
    /// Skip the Challenge round only if first positions are close, whatever the formation
    #[arg(long, group = "mode")]
    standard: bool,
    /// Skip the Challenge round
    #[arg(long, group = "mode")]
    quick: bool,
    /// Always challenge, and allow five rounds
    #[arg(long, group = "mode")]
    deep: bool,
    /// One call a member, with no rebuttal
    #[arg(long, group = "mode")]
    solo: bool,
    /// A file for every member to read; can be repeated
    #[arg(long = "context", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// An option to choose between; can be repeated
    #[arg(long = "option", value_name = "TEXT")]
    options: Vec<String>,
    /// Seat these roles, or viewpoints of your own, beside the advocate
    #[arg(long = "role", value_name = "ROLE", value_delimiter = ',')]
    roles: Vec<String>,
    /// Give one seat, or the moderator, its own model; can be repeated
    #[arg(long = "seat", value_name = "ROLE=MODEL", value_parser = pair)]
    seats: Vec<(String, String)>,
    /// Leave every seat open for a person, so that no model is needed
    #[arg(long)]
    people: bool,
    /// Save the report here instead of under docs/specs/
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the panel and the number of calls, and make none
    #[arg(long)]
    plan: bool,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (role, model) = text.rsplit_once('=').ok_or("write it like security=local")?;
    Ok((role.trim().to_owned(), model.trim().to_owned()))
}

impl Discuss {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let (plan, formation) = self.make_plan(workspace)?;
        let is_followed = plan.mode == formation.shape.discussion;
        formation.notices(is_followed).iter().for_each(|notice| console.note(notice));
        if !self.plan {
            return conclude(workspace, console, hold(workspace, console, &plan)?);
        }
        let value = json!({
            "topic": plan.subject.topic,
            "mode": plan.mode,
            "template": is_followed.then_some(formation.template),
            "panel": plan.panel,
            "seats": plan.seats,
            "moderator": plan.moderator,
            "options": plan.options(),
            "calls": { "fewest": plan.calls().start(), "most": plan.calls().end() },
            "solo_offer": plan.solo_offer(workspace),
        });
        if let Err(obstacle) = plan.check(workspace) {
            console.warn(obstacle);
        }
        console.show(&value, || panel(workspace, &plan))
    }

    fn make_plan(&self, workspace: &Workspace) -> Result<(Plan, Formation)> {
        let mut subject = app::discuss::subject(workspace, &self.subject)?;
        self.files.iter().try_for_each(|file| subject.add_file(workspace, file))?;
        self.options
            .iter()
            .filter(|option| !option.trim().is_empty())
            .for_each(|option| subject.add_option(option, ""));
        let modes = [
            (self.standard, Mode::Standard),
            (self.quick, Mode::Quick),
            (self.deep, Mode::Deep),
            (self.solo, Mode::Solo),
        ];
        let mode = modes.into_iter().find_map(|(is_chosen, mode)| is_chosen.then_some(mode));
        let (mut plan, formation) = app::discuss::plan(workspace, subject, mode)?;

        if !self.roles.is_empty() {
            plan.seat_only(workspace, &self.roles)?;
        }
        if self.people {
            plan.seat_people();
        }
        self.seats.iter().try_for_each(|(role, model)| plan.assign(role, model))?;
        plan.output = self.output.as_ref().map(|file| workspace.path_of(file)).transpose()?;
        Ok((plan, formation))
    }
}
