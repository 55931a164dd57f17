//! The commands that a repository asks gavel to run, and this user's consent to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::decide::verify::{self, Confirmation};
use crate::error::Result;
use crate::exec::{AllowedVariables, Trust, Variables};
use crate::workspace::Workspace;
use crate::{disk, text};

/// Consent is to these very commands and scripts, whatever the files say by the time that it is given.
pub struct Asked {
    /// By the setting or the record that names them.
    pub commands: BTreeMap<String, String>,
    /// The tracked files that they run.
    pub scripts: BTreeSet<String>,
    /// As the user last chose them.
    pub variables: AllowedVariables,
    /// The variables that are set here, and that a command or a script reads.
    mentioned: BTreeSet<String>,
    trusts: Vec<Trust>,
}

impl Asked {
    /// All that the repository names.
    pub fn by(workspace: &Workspace) -> Result<Self> {
        Ok(Self::new(workspace, true, &verify::confirmations(workspace)?))
    }

    pub fn by_settings(workspace: &Workspace) -> Self {
        Self::new(workspace, true, &[])
    }

    /// The confirmations that are not trusted as they are now.
    pub fn by_untrusted_records(workspace: &Workspace) -> Result<Self> {
        let mut confirmations = verify::confirmations(workspace)?;
        confirmations.retain(|each| !each.trust(workspace).is_granted());
        Ok(Self::new(workspace, false, &confirmations))
    }

    fn new(workspace: &Workspace, has_settings: bool, confirmations: &[Confirmation]) -> Self {
        let mut commands = BTreeMap::new();
        let mut trusts = Vec::new();
        if has_settings {
            let settings = workspace.project.commands().into_iter();
            commands.extend(settings.map(|(name, line)| (name.to_owned(), line.to_owned())));
            trusts.push(workspace.trust());
        }
        for confirmation in confirmations {
            commands.insert(confirmation.path.clone(), confirmation.commands.join("\n"));
            trusts.push(confirmation.trust(workspace));
        }
        let scripts: BTreeSet<String> = trusts.iter().flat_map(|trust| trust.scripts.clone()).collect();
        let texts = scripts.iter().filter_map(|path| disk::read_text(&workspace.root.join(path)).ok());
        let mentioned =
            texts.chain(commands.values().cloned()).flat_map(|text| variables_in(&text)).collect();
        Self { commands, scripts, variables: workspace.allowed_variables(), mentioned, trusts }
    }

    /// The variables that the commands read and would not be given.
    pub fn withheld(&self, allowed: &AllowedVariables) -> Vec<&str> {
        let given = Variables::basic().with(allowed.for_publish()).with(["PWD", "GAVEL_*"]);
        self.mentioned.iter().map(String::as_str).filter(|name| !given.has(name)).collect()
    }

    pub fn is_granted(&self) -> bool {
        self.trusts.iter().all(Trust::is_granted)
    }

    pub fn grant(&self, workspace: &Workspace, variables: &AllowedVariables) -> Result<()> {
        variables.save(&workspace.dirs.state, &workspace.root)?;
        self.trusts.iter().try_for_each(Trust::grant)
    }

    pub fn revoke(&self, workspace: &Workspace) -> Result<()> {
        self.trusts.iter().try_for_each(Trust::revoke)?;
        AllowedVariables::default().save(&workspace.dirs.state, &workspace.root)
    }
}

fn variables_in(script: &str) -> Vec<String> {
    static VARIABLE: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"\$\{?([A-Z][A-Z0-9_]*)"));
    let names = VARIABLE.captures_iter(script).map(|found| found[1].to_owned());
    names.filter(|name| std::env::var_os(name).is_some()).collect()
}
