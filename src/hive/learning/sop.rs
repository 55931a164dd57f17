//! The versions of the SOP. They only go up: going back writes a new version with an old one's rules,
//! so that the episodes of each version stay apart.

use crate::config::sop::{SOP_FILE, Sop, read};
use crate::config::yaml;
use crate::error::{Result, refuse};
use crate::text;
use crate::workspace::Workspace;

/// Holds each version that was replaced, so that a fresh clone can go back to it too.
const EARLIER: &str = ".gavel/sop";

impl Sop {
    /// The version in force, and then every other that is kept, from the newest down to version 0.
    pub fn history(workspace: &Workspace) -> Result<Vec<Self>> {
        let (present, mut earlier) = (Self::load(&workspace.root)?, vec![Self::default()]);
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
            let which = to.map(|to| format!(" {to}")).unwrap_or_default();
            refuse!("The SOP has no earlier version{which} to go back to."; "\"gavel sop history\" lists them.");
        };
        let (to, change) = (earlier.version, format!("Back to the rules of version {}.", earlier.version));
        Self { change, ..earlier }.publish(workspace, "sop.rolled-back", serde_json::json!({ "to": to }))
    }

    /// Writes these rules as the next version, and logs `event`. The caller holds the workspace's lock.
    pub(super) fn publish(
        self,
        workspace: &Workspace,
        event: &str,
        mut data: serde_json::Value,
    ) -> Result<Self> {
        let (present, bytes) = (Self::load(&workspace.root)?, read(&workspace.root, SOP_FILE)?);
        let Some(version) = kept(workspace).fold(present.version, u32::max).checked_add(1) else {
            refuse!("The SOP's version cannot go any higher."; "Lower it in {SOP_FILE}.");
        };
        let heading = workspace.assets.text("data/hive/learning/sop.yaml")?;
        let original = bytes.as_deref().unwrap_or(heading.as_bytes());
        let (approved_by, approved_on) =
            (Some(workspace.actor.login.clone()), Some(text::day(jiff::Timestamp::now())));
        let next = Self { version, approved_by, approved_on, warnings: present.warnings.clone(), ..self };

        // Only the keys that differ are written, so a team's comments and order stay.
        let (was, is) = (serde_json::to_value(&present)?, serde_json::to_value(&next)?);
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
        let mut next = next;
        next.warnings.extend(copy.map(|copy| {
            format!("{} had another text, which is now in {}.", path_of(present.version), copy.display())
        }));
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
