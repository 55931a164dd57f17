//! The versions of the SOP. They only go up: going back writes a new version with an old one's rules,
//! so that the episodes of each version stay apart.

use crate::config::sop::{SOP_FILE, Sop, read};
use crate::config::yaml;
use crate::error::{Result, refuse};
use crate::message::{Command, msg};
use crate::text;
use crate::workspace::Workspace;

/// Holds each version that was replaced, so that a fresh clone can go back to it too.
const EARLIER: &str = ".gavel/sop";

impl Sop {
    /// The version in force, and then every other that is kept, from the newest down to version 0.
    pub fn history(workspace: &Workspace) -> Result<Vec<Self>> {
        let present = Self::load(&workspace.root)?;
        let mut earlier = vec![Self::default()];
        for version in kept(workspace) {
            let path = path_of(version);
            let sop = read(&workspace.root, &path)?.map(|bytes| Self::parse(&bytes, &path)).transpose()?;
            earlier.extend(sop.map(|sop| Self { version, ..sop }));
        }
        earlier.retain(|sop| sop.version != present.version);
        earlier.sort_by_key(|sop| std::cmp::Reverse(sop.version));
        Ok([present].into_iter().chain(earlier).collect())
    }

    /// Makes a new version with the rules of an earlier one: by default, the one before this.
    pub fn roll_back(workspace: &Workspace, to: Option<u32>) -> Result<Self> {
        let _lock = workspace.lock()?;
        let present = Self::load(&workspace.root)?.version;
        let is_wanted =
            |sop: &Self| to.map_or(sop.version < present, |to| sop.version == to && to != present);
        let Some(earlier) = Self::history(workspace)?.into_iter().find(is_wanted) else {
            match to {
                Some(version) => refuse!(learning_sop_no_such_version, version, list = Command::SopHistory),
                None => refuse!(learning_sop_no_earlier, list = Command::SopHistory),
            }
        };
        let to = earlier.version;
        let change =
            msg!(learning_sop_rolled_back, version = to).in_language(workspace.language_for(&earlier.change));
        Self { change, ..earlier }.publish(workspace, "sop.rolled-back", serde_json::json!({ "to": to }))
    }

    /// Writes these rules as the next version, and logs `event`. The caller holds the workspace's lock.
    pub(super) fn publish(
        self,
        workspace: &Workspace,
        event: &str,
        mut data: serde_json::Value,
    ) -> Result<Self> {
        let present = Self::load(&workspace.root)?;
        let bytes = read(&workspace.root, SOP_FILE)?;
        let Some(version) = kept(workspace).fold(present.version, u32::max).checked_add(1) else {
            refuse!(learning_sop_version_too_high, file = SOP_FILE);
        };
        let heading = workspace.assets.text("data/hive/learning/sop.yaml")?;
        let original = bytes.as_deref().unwrap_or(heading.as_bytes());
        let approved_by = Some(workspace.actor.login.clone());
        let approved_on = Some(text::day(jiff::Timestamp::now()));
        let mut next = Self { version, approved_by, approved_on, warnings: present.warnings.clone(), ..self };

        // Only the keys that differ are written, so a team's comments and order stay.
        let was = serde_json::to_value(&present)?;
        let is = serde_json::to_value(&next)?;
        let mut changed = is.as_object().into_iter().flatten().filter(|(key, value)| was[key] != **value);
        let text = changed
            .try_fold(text::decode(original)?, |text, (key, value)| yaml::with_key(&text, key, value))?;
        data["version"] = version.into();
        let files = workspace.files();
        let mut copy = None;
        workspace.store()?.write(|tx| {
            tx.log(event, "sop", tx.latest_event("sop")?, data)?;
            if let Some(bytes) = &bytes {
                let earlier = path_of(present.version);
                if files.read(&earlier)?.as_ref() != Some(bytes) {
                    copy = files.replace_keeping_copy(&earlier, Some(bytes))?;
                }
            }
            files.replace(SOP_FILE, bytes.as_deref(), Some(&text::rewrite(original, &text)?))
        })?;
        next.warnings
            .extend(copy.map(|copy| msg!(learning_sop_copy_kept, path = path_of(present.version), copy)));
        Ok(next)
    }
}

fn path_of(version: u32) -> String {
    format!("{EARLIER}/{version}.yaml")
}

fn kept(workspace: &Workspace) -> impl Iterator<Item = u32> + use<> {
    let files = workspace.root.join(EARLIER).read_dir().into_iter().flatten().flatten();
    files.filter_map(|file| file.file_name().to_str()?.strip_suffix(".yaml")?.parse().ok())
}
