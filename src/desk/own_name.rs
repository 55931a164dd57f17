//! The store knows a person by their login. The desk shows them their git name, as records and comments do.

use crate::git::Git;
use crate::workspace::Workspace;

#[derive(Clone, Debug, Default)]
pub struct OwnName {
    login: String,
    name: Option<String>,
}

impl OwnName {
    pub fn of(workspace: &Workspace) -> Self {
        let name = workspace.git.as_ref().and_then(Git::identity).map(|(name, _)| name);
        Self { login: workspace.actor.login.clone(), name }
    }

    /// `who` as it is shown. Other people, and agents, keep the name that the store has.
    pub fn shown(&self, who: &str) -> String {
        match &self.name {
            Some(name) if who == self.login => name.clone(),
            _ => who.to_owned(),
        }
    }
}
