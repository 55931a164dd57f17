//! The KPIs: figures that show whether the Hive works, now and over time.

mod figures;
mod measure;

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde::Serialize;

use self::figures::Timeline;
pub use self::figures::{Figure, Figures, Period};
pub use self::measure::{Kpi, Reading, duration};
pub(super) use self::measure::{mean, recurrences};
use super::episode::Episode;
use super::history::History;
use crate::config::learning::Formulas;
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::workspace::Workspace;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// A version other than the one in use.
    pub formulas: Option<String>,
    /// A day other than today.
    pub as_of: Option<Date>,
    pub period: Period,
    pub by: Option<Grouping>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grouping {
    Template,
    Colony,
    Sop,
    Kind,
}

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub formulas: Version,
    pub period: Period,
    /// The first day of each point of a trend.
    pub periods: Vec<Date>,
    #[serde(flatten)]
    pub figures: Figures,
    pub by: Option<Grouping>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Version {
    pub version: String,
    #[serde(flatten)]
    pub rules: Formulas,
}

#[derive(Clone, Debug, Serialize)]
pub struct Group {
    pub name: String,
    #[serde(flatten)]
    pub figures: Figures,
}

impl Version {
    /// The version of that name, or the one in use. Numbers are kept for gavel's own.
    pub fn named(workspace: &Workspace, name: Option<&str>) -> Result<Self> {
        let settings = &workspace.project.learning;
        if let Some(taken) = settings.own_formulas.keys().find(|own| own.parse::<u64>().is_ok()) {
            refuse!(learning_formulas_numbered, version = taken);
        }
        let version = name.unwrap_or(&settings.formulas).to_owned();
        match settings.own_formulas.get(&version) {
            Some(rules) => Ok(Self { version, rules: *rules }),
            None if version == Formulas::BUILT_IN => Ok(Self { version, rules: Formulas::default() }),
            None => {
                let own = settings.own_formulas.keys().map(String::as_str);
                let known = Message::list([Formulas::BUILT_IN].into_iter().chain(own));
                refuse!(learning_formulas_unknown, version, known)
            }
        }
    }
}

pub fn report(workspace: &Workspace, history: &History, query: &Query) -> Result<Report> {
    let formulas = Version::named(workspace, query.formulas.as_deref())?;
    let today = query.as_of.unwrap_or_else(|| ZonedDateTime::now().date());
    let timeline =
        Timeline { formulas: formulas.rules, zone: TimeZone::system(), today, period: query.period };
    let all: Vec<&Episode> = history.episodes.iter().collect();
    let all = timeline.through(&all, today);
    let day_of = |moment: Timestamp| timeline.zone.to_datetime(moment).date();
    // A group is shown as it last was, so that a version of the SOP can be compared with the one before.
    let group = |(name, members): (String, Vec<&Episode>)| {
        let last = members.last().map_or(today, |episode| day_of(episode.ended_at));
        Group { name, figures: timeline.figures(&members, last) }
    };
    Ok(Report {
        formulas,
        period: query.period,
        periods: timeline.periods().map(|(first, _)| first).collect(),
        figures: timeline.figures(all, today),
        by: query.by,
        groups: query.by.iter().flat_map(|by| by.split(all)).map(group).collect(),
    })
}

impl Report {
    /// The top of a scale that all groups share, for the KPI at this place in [`Figures::all`].
    pub fn ceiling(&self, kpi: usize) -> f64 {
        self.groups.iter().map(|group| group.figures.all()[kpi].ceiling()).fold(f64::MIN_POSITIVE, f64::max)
    }
}

impl Grouping {
    /// An episode is in no group where the question does not apply to it, and may be in several colonies.
    fn split<'a>(self, episodes: &[&'a Episode]) -> Vec<(String, Vec<&'a Episode>)> {
        match self {
            Self::Template => gather(episodes, |episode| episode.template),
            Self::Colony => gather(episodes, Episode::colonies),
            Self::Sop => gather(episodes, |episode| episode.sop_version),
            Self::Kind => gather(episodes, |episode| [episode.kind.to_string()]),
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Template => msg!(learning_group_template),
            Self::Colony => msg!(learning_group_colony),
            Self::Sop => msg!(learning_group_sop),
            Self::Kind => msg!(learning_group_kind),
        }
    }
}

fn gather<'a, Keys: IntoIterator<Item: Ord + ToString>>(
    episodes: &[&'a Episode],
    keys: impl Fn(&'a Episode) -> Keys,
) -> Vec<(String, Vec<&'a Episode>)> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for episode in episodes {
        keys(episode).into_iter().for_each(|key| groups.entry(key).or_default().push(*episode));
    }
    groups.into_iter().map(|(key, members)| (key.to_string(), members)).collect()
}
