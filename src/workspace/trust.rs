//! What a user's trust in this workspace's commands covers.

use std::collections::{BTreeMap, BTreeSet};

use super::Workspace;
use crate::disk;
use crate::exec::{self, AllowedVariables, Trust, Usage};

impl Workspace {
    /// That in the commands of the project's settings.
    pub fn trust(&self) -> Trust {
        let commands = self.project.commands();
        let mut scripts = BTreeSet::new();
        for command in commands.values() {
            if self.project.publish.then.as_deref() == Some(*command) {
                scripts.extend(self.scripts_behind(command));
            } else {
                scripts.extend(self.scripts_named_by(command));
            }
        }
        Trust::of(&self.dirs.state, &self.root, &commands, self.read_tracked(scripts))
    }

    /// That in the commands which confirm one record.
    pub fn trust_in_record(&self, path: &str, commands: &[String]) -> Trust {
        let scripts = commands.iter().flat_map(|command| self.scripts_behind(command)).collect();
        let listed = serde_json::json!(commands).to_string();
        let commands = BTreeMap::from([("confirmation", listed.as_str())]);
        Trust::of(&self.dirs.state, &self.root.join(path), &commands, self.read_tracked(scripts))
    }

    pub fn allowed_variables(&self) -> AllowedVariables {
        AllowedVariables::load(&self.dirs.state, &self.root)
    }

    /// For a command that can change the checkout: its scripts, and all that they call in turn.
    fn scripts_behind(&self, command: &str) -> Vec<String> {
        let scripts = exec::scripts_of(&self.root, command, &|_| true).into_iter();
        scripts.filter(|script| script.usage != Usage::Compared).map(|script| script.path).collect()
    }

    /// For a check. What its scripts call is the code on trial, which is meant to change.
    fn scripts_named_by(&self, command: &str) -> Vec<String> {
        let scripts = exec::scripts_of(&self.root, command, &|_| false).into_iter();
        let named = scripts.filter(|script| !matches!(script.usage, Usage::Compared | Usage::Matched));
        named.map(|script| script.path).collect()
    }

    /// No pull can change a file that git does not track, and a build often does.
    fn read_tracked(&self, mut paths: BTreeSet<String>) -> BTreeMap<String, Vec<u8>> {
        if let Some(git) = &self.git
            && !paths.is_empty()
            && let Ok(tracked) = git.tracked_among(&paths)
        {
            paths = tracked.into_iter().collect();
        }
        let read = |path: String| {
            let bytes = disk::read(&self.root.join(&path)).unwrap_or_default();
            (path, bytes)
        };
        paths.into_iter().map(read).collect()
    }
}
