//! What a colony is told, and how its worker can come to a stop.

use crate::config::hive::Check;
use crate::error::Result;
use crate::hive::trial::hive::{Entry, Hive};
use crate::hive::trial::state::Order;
use crate::hive::trial::verdict::Finding;
use crate::message::{Message, msg};
use crate::runs::Priority;
use crate::sources;

pub struct Assignment {
    pub entry: Entry,
    pub area: String,
    /// Empty where it has the whole goal.
    pub task: String,
    /// The commit that it starts from.
    pub start: String,
    /// Why the Guard sent the last attempt back.
    pub feedback: String,
}

pub enum Stop {
    /// With a note on how it ended.
    Finished(Message),
    Failed(Finding),
    Ordered(Order),
    /// It tried to reach where it may not, and was refused.
    Strayed(Message),
    Looping(Message),
}

impl Assignment {
    pub fn name(&self) -> String {
        format!("{}/{}", self.entry.name, self.area)
    }

    /// What every worker is told, whether built in or an agent. Blank parts are left out.
    pub fn material(&self, hive: &Hive<'_>) -> Result<Vec<(Message, String, Priority)>> {
        let request = hive.request;
        let terms = &hive.request.terms;
        let must_pass = [&Check::Test].into_iter().chain(&terms.prechecks);
        let records = request.related.iter().map(|record| format!("{}: {}", record.label, record.gist()));
        let mut material = vec![
            (msg!(material_goal), request.goal.clone(), Priority::Essential),
            (msg!(material_own_part), self.task.clone(), Priority::Essential),
            (msg!(material_why_sent_back), self.feedback.clone(), Priority::Essential),
            (msg!(material_team_procedure), lines(&terms.instructions), Priority::Essential),
            (msg!(material_checklist_to_meet), lines(&terms.checklist), Priority::Essential),
            (
                msg!(material_commands_that_must_pass),
                lines(must_pass.filter_map(|check| hive.checks.command(*check))),
                Priority::Normal,
            ),
            (msg!(material_background), request.background.clone(), Priority::Normal),
            (msg!(material_project_contract), sources::contract(hive.run.workspace)?, Priority::Normal),
            (msg!(material_accepted_decisions), lines(records), Priority::Normal),
            (
                msg!(material_how_earlier_trials_failed),
                lines(terms.past_failures.iter().map(|past| &past.message)),
                Priority::Normal,
            ),
        ];
        material.retain(|(_, text, _)| !text.trim().is_empty());
        Ok(material)
    }

    /// The leaning that sets this candidate apart from the others.
    pub fn approach<'a>(&self, hive: &'a Hive<'_>) -> &'a str {
        let trial = hive.trial();
        let written = trial.candidates.iter().filter(|candidate| candidate.is_written());
        let place = written.take_while(|candidate| candidate.name != self.entry.name).count();
        hive.prompts.approaches.iter().cycle().nth(place).map_or("", String::as_str)
    }
}

fn lines(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    items.into_iter().map(|item| format!("- {item}\n")).collect()
}
