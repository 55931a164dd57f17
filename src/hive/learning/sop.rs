//! The SOP (standard operating procedure): a file in the repository that later runs follow.
//!
//! Versions only go up. Going back writes a new version with an old one's rules, so that the episodes
//! of each version stay apart. Nothing in it is a command: a pre-check only names one of `checks:`.

use serde::{Deserialize, Serialize};

use super::template::QUALITY_FROM;
use crate::config::hive::Check;
use crate::config::{SentinelConfig, yaml};
use crate::error::{Context, Result, refuse};
use crate::workspace::Workspace;
use crate::{disk, text};

pub const SOP_FILE: &str = ".gavel/sop.yaml";
/// Holds each version that was replaced, so that a fresh clone can go back to it too.
const EARLIER: &str = ".gavel/sop";
pub(super) const TIGHTEST_SENTINEL: u8 = 25;

/// The default is version 0: that of a project with no file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Sop {
    pub version: u32,
    /// What this version changed, and why.
    pub change: String,
    pub approved_by: Option<String>,
    pub approved_on: Option<String>,
    /// Every worker, panel and Ghost Writer is told these.
    pub instructions: Vec<String>,
    /// The Guard applies these.
    pub checklist: Vec<String>,
    pub prechecks: Vec<Check>,
    /// The complexity or risk from which Quality is used.
    pub quality_from: u8,
    /// The share of each person's own Sentinel limits that a run may use.
    pub sentinel_percent: u8,
    /// What was odd about the file.
    #[serde(skip_deserializing)]
    pub warnings: Vec<String>,
}

impl Default for Sop {
    fn default() -> Self {
        Self {
            version: 0,
            change: String::new(),
            approved_by: None,
            approved_on: None,
            instructions: Vec::new(),
            checklist: Vec::new(),
            prechecks: Vec::new(),
            quality_from: QUALITY_FROM,
            sentinel_percent: 100,
            warnings: Vec::new(),
        }
    }
}

impl Sop {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        read(workspace, SOP_FILE)?.map_or_else(|| Ok(Self::default()), |bytes| Self::parse(&bytes, SOP_FILE))
    }

    fn parse(bytes: &[u8], path: &str) -> Result<Self> {
        let mut warnings = Vec::new();
        let text = text::decode(bytes).context(|| format!("Cannot read {path}"))?;
        let mut sop: Self = yaml::settings(&text, path, &mut warnings)?;
        let bounds = [
            ("quality_from", sop.quality_from, 1..=QUALITY_FROM),
            ("sentinel_percent", sop.sentinel_percent, TIGHTEST_SENTINEL..=100),
        ];
        if let Some((key, value, allowed)) =
            bounds.iter().find(|(_, value, allowed)| !allowed.contains(value))
        {
            refuse!("{path}: {key} is {value}."; "Make it from {} to {}.", allowed.start(), allowed.end());
        }
        for lines in [&mut sop.instructions, &mut sop.checklist] {
            *lines = lines.iter().map(|line| text::one_line(line)).filter(|line| !line.is_empty()).collect();
        }
        Ok(Self { version: sop.version.max(1), warnings, ..sop })
    }

    /// The version in force, and then every other that is kept, from the newest down to version 0.
    pub fn history(workspace: &Workspace) -> Result<Vec<Self>> {
        let (present, mut earlier) = (Self::load(workspace)?, vec![Self::default()]);
        for version in kept(workspace) {
            let path = path_of(version);
            let sop = read(workspace, &path)?.map(|bytes| Self::parse(&bytes, &path)).transpose()?;
            earlier.extend(sop.map(|sop| Self { version, ..sop }));
        }
        earlier.retain(|sop| sop.version != present.version);
        earlier.sort_by_key(|sop| std::cmp::Reverse(sop.version));
        Ok([present].into_iter().chain(earlier).collect())
    }

    /// Makes a new version with the rules of an earlier one: by default, the one before this.
    pub fn roll_back(workspace: &Workspace, to: Option<u32>) -> Result<Self> {
        let _lock = workspace.lock()?;
        let present = Self::load(workspace)?.version;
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
        let (present, bytes) = (Self::load(workspace)?, read(workspace, SOP_FILE)?);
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
        workspace.store()?.write(|tx| {
            tx.log(event, "sop", tx.latest_event("sop")?, data)?;
            if let Some(bytes) = &bytes {
                disk::write(&disk::inside(&workspace.root, &path_of(present.version))?, bytes)?;
            }
            disk::write(&disk::inside(&workspace.root, SOP_FILE)?, &text::rewrite(original, &text)?)
        })?;
        Ok(next)
    }

    /// A person's limits, lowered to this SOP's share of them. It can never raise one.
    pub fn tighten(&self, limits: SentinelConfig) -> SentinelConfig {
        let share = f64::from(self.sentinel_percent) / 100.0;
        let part = |limit: u64| (limit as f64 * share).ceil() as u64;
        SentinelConfig {
            max_tokens: part(limits.max_tokens),
            max_cost: limits.max_cost.map(|cost| cost * share),
            max_calls_per_minute: part(limits.max_calls_per_minute as u64) as usize,
            silence_seconds: part(limits.silence_seconds),
            max_call_seconds: part(limits.max_call_seconds),
        }
    }

    /// Its rules as a person reads them, each with what kind of rule it is.
    pub fn rules(&self) -> Vec<[String; 2]> {
        let rule = |kind: &str, text: String| [kind.to_owned(), text];
        let instructions = self.instructions.iter().map(|each| rule("Instruction", each.clone()));
        let checklist = self.checklist.iter().map(|each| rule("Checklist", each.clone()));
        let prechecks =
            self.prechecks.iter().map(|each| rule("Pre-check", format!("checks.{each} must pass.")));
        let quality = (self.quality_from < QUALITY_FROM).then(|| {
            rule("Template", format!("Quality from a complexity or risk of {}.", self.quality_from))
        });
        let sentinel = (self.sentinel_percent < 100)
            .then(|| rule("Sentinel", format!("A run may use {}% of each limit.", self.sentinel_percent)));
        instructions.chain(checklist).chain(prechecks).chain(quality).chain(sentinel).collect()
    }

    /// Which version it is, and who approved it.
    pub fn byline(&self) -> String {
        let who = self.approved_by.as_ref().map(|who| format!(", approved by {who}")).unwrap_or_default();
        let when = self.approved_on.as_ref().map(|when| format!(" on {when}")).unwrap_or_default();
        if self.version == 0 { "No SOP".to_owned() } else { format!("Version {}{who}{when}", self.version) }
    }
}

fn path_of(version: u32) -> String {
    format!("{EARLIER}/{version}.yaml")
}

fn kept(workspace: &Workspace) -> impl Iterator<Item = u32> + use<> {
    let files = workspace.root.join(EARLIER).read_dir().into_iter().flatten().flatten();
    files.filter_map(|file| file.file_name().to_str()?.strip_suffix(".yaml")?.parse().ok())
}

/// Models are shown the file, so a link out of the workspace is not followed.
fn read(workspace: &Workspace, path: &str) -> Result<Option<Vec<u8>>> {
    match workspace.root.join(path).symlink_metadata() {
        Ok(_) => disk::read_if_present(&disk::inside(&workspace.root, path)?),
        Err(_) => Ok(None),
    }
}
