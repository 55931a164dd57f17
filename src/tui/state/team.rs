//! Who else is here, and what they are running.

use crate::app::team::Team;
use crate::runs::RunId;
use crate::sharing::presence::Presence;

#[derive(Default)]
pub struct State {
    pub presence: Option<Presence>,
    pub team: Team,
}

impl State {
    pub fn running(&self) -> impl Iterator<Item = RunId> {
        self.team.runs.iter().map(|run| run.id)
    }
}
