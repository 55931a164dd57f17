//! All the commands that a repository asks gavel to run, and this user's consent to them.

use std::collections::BTreeMap;

use crate::decide::verify;
use crate::error::Result;
use crate::exec::Trust;
use crate::workspace::Workspace;

/// Consent is to these very commands, whatever the files say by the time that it is given.
pub struct Asked {
    /// By the setting or the record that names them.
    pub commands: BTreeMap<String, String>,
    trusts: Vec<Trust>,
}

impl Asked {
    pub fn by(workspace: &Workspace) -> Result<Self> {
        let confirmations = verify::confirmations(workspace)?;
        let settings =
            workspace.project.commands().into_iter().map(|(name, line)| (name.to_owned(), line.to_owned()));
        let named = confirmations.iter().map(|each| (each.path.clone(), each.commands.join("\n")));
        let trusts = confirmations.iter().map(|each| each.trust(workspace)).chain([workspace.trust()]);
        Ok(Self { commands: settings.chain(named).collect(), trusts: trusts.collect() })
    }

    pub fn is_granted(&self) -> bool {
        self.trusts.iter().all(Trust::is_granted)
    }

    pub fn grant(&self) -> Result<()> {
        self.trusts.iter().try_for_each(Trust::grant)
    }

    pub fn revoke(&self) -> Result<()> {
        self.trusts.iter().try_for_each(Trust::revoke)
    }
}
