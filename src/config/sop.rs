//! The SOP (standard operating procedure): a file in the repository that runs follow.
//!
//! Nothing in it is a command: a pre-check only names one of `checks:`.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::hive::Check;
use super::user::SentinelConfig;
use super::yaml;
use crate::error::{Context, Result, refuse};
use crate::message::{Message, msg};
use crate::{disk, text};

pub const SOP_FILE: &str = ".gavel/sop.yaml";
pub const TIGHTEST_SENTINEL: u8 = 25;
/// The complexity or risk from which Quality applies, until the SOP lowers it.
pub const QUALITY_FROM: u8 = 4;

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
    pub warnings: Vec<Message>,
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
    pub fn load(root: &Path) -> Result<Self> {
        read(root, SOP_FILE)?.map_or_else(|| Ok(Self::default()), |bytes| Self::parse(&bytes, SOP_FILE))
    }

    pub fn parse(bytes: &[u8], path: &str) -> Result<Self> {
        let mut warnings = Vec::new();
        let text = text::decode(bytes).context(|| msg!(learning_sop_cannot_read, path))?;
        let mut sop: Self = yaml::settings(&text, path, &mut warnings)?;
        let bounds = [
            ("quality_from", sop.quality_from, 1..=QUALITY_FROM),
            ("sentinel_percent", sop.sentinel_percent, TIGHTEST_SENTINEL..=100),
        ];
        if let Some((key, value, allowed)) =
            bounds.iter().find(|(_, value, allowed)| !allowed.contains(value))
        {
            refuse!(
                learning_sop_out_of_range,
                path,
                key,
                value,
                lowest = allowed.start(),
                highest = allowed.end()
            );
        }
        for lines in [&mut sop.instructions, &mut sop.checklist] {
            *lines = lines.iter().map(|line| text::one_line(line)).filter(|line| !line.is_empty()).collect();
        }
        Ok(Self { version: sop.version.max(1), warnings, ..sop })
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

    /// Its rules as a person reads them, each after what kind of rule it is.
    pub fn rules(&self) -> Vec<[Message; 2]> {
        let mut rules = Vec::new();
        for instruction in &self.instructions {
            rules.push([msg!(learning_rule_instruction), Message::verbatim(instruction)]);
        }
        for item in &self.checklist {
            rules.push([msg!(learning_rule_checklist), Message::verbatim(item)]);
        }
        for check in &self.prechecks {
            rules.push([
                msg!(learning_rule_precheck),
                msg!(learning_precheck_must_pass, check = check.to_string()),
            ]);
        }
        if self.quality_from < QUALITY_FROM {
            rules.push([msg!(learning_template), msg!(learning_quality_from, level = self.quality_from)]);
        }
        if self.sentinel_percent < 100 {
            rules.push([
                msg!(learning_sentinel),
                msg!(learning_sentinel_share, percent = self.sentinel_percent),
            ]);
        }
        rules
    }
}

/// The file of any version. Models are shown it, so a link out of the workspace is not followed.
pub fn read(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    match root.join(path).symlink_metadata() {
        Ok(_) => disk::read_if_present(&disk::inside(root, path)?),
        Err(_) => Ok(None),
    }
}
