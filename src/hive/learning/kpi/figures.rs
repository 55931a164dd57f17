//! The KPIs of one list of episodes, over their windows of days.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::measure::{self, Incidents, Kpi, Reading, Recurrences};
use crate::config::learning::Formulas;
use crate::hive::learning::episode::Episode;
use crate::message::{Message, msg};

const POINTS: i64 = 14;

/// What one point of a trend covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    Day,
    Week,
}

impl Period {
    pub fn label(self) -> Message {
        match self {
            Self::Day => msg!(learning_day),
            Self::Week => msg!(learning_week),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    #[serde(skip)]
    pub kpi: Kpi,
    #[serde(flatten)]
    pub reading: Reading,
    /// For Lead Time, its value in the window before.
    pub target: Option<f64>,
    pub on_target: Option<bool>,
    /// The oldest first.
    pub trend: Vec<Reading>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    /// The last day of the window.
    pub as_of: Date,
    /// How many ended in the window.
    pub episodes: usize,
    pub correctness: Figure,
    pub correctness_day: Reading,
    pub correctness_week: Reading,
    pub repeatability: Figure,
    pub lead_time: Figure,
    pub incident_rate: Figure,
    pub incidents: Incidents,
    pub recurrence_rate: Figure,
    pub recurrences: Recurrences,
}

/// Cuts lists of episodes, which are in the order that they ended, into calendar days.
pub(super) struct Timeline {
    pub formulas: Formulas,
    pub zone: TimeZone,
    pub today: Date,
    pub period: Period,
}

impl Timeline {
    pub fn through<'a, 'b>(&self, episodes: &'a [&'b Episode], last: Date) -> &'a [&'b Episode] {
        &episodes
            [..episodes.partition_point(|episode| self.zone.to_datetime(episode.ended_at).date() <= last)]
    }

    fn window<'a, 'b>(&self, episodes: &'a [&'b Episode], last: Date, days: i64) -> &'a [&'b Episode] {
        let so_far = self.through(episodes, last);
        &so_far[self.through(so_far, last.saturating_sub(days.days())).len()..]
    }

    fn period_days(&self) -> i64 {
        match self.period {
            Period::Day => 1,
            Period::Week => 7,
        }
    }

    /// The first and last day of each point of a trend.
    pub fn periods(&self) -> impl Iterator<Item = (Date, Date)> {
        let length = self.period_days();
        let ago = |days: i64| self.today.saturating_sub(days.days());
        (0..POINTS).rev().map(move |back| (ago(back * length + length - 1), ago(back * length)))
    }

    pub fn figures(&self, episodes: &[&Episode], as_of: Date) -> Figures {
        let days = i64::from(self.formulas.window_days.get());
        let read = |kpi: Kpi, last, days| kpi.measure(self.window(episodes, last, days), &self.formulas);
        let figure = |kpi: Kpi| {
            let reading = read(kpi, as_of, days);
            let target = kpi.target().or_else(|| read(kpi, as_of.saturating_sub(days.days()), days).value);
            let point_days = if kpi == Kpi::RecurrenceRate { days } else { self.period_days() };
            Figure {
                on_target: reading.value.zip(target).map(|(value, target)| kpi.meets(value, target)),
                trend: self.periods().map(|(_, last)| read(kpi, last, point_days)).collect(),
                kpi,
                reading,
                target,
            }
        };
        let window = self.window(episodes, as_of, days);
        Figures {
            as_of,
            episodes: window.len(),
            correctness: figure(Kpi::Correctness),
            correctness_day: read(Kpi::Correctness, as_of, 1),
            correctness_week: read(Kpi::Correctness, as_of, 7),
            repeatability: figure(Kpi::Repeatability),
            lead_time: figure(Kpi::LeadTime),
            incident_rate: figure(Kpi::IncidentRate),
            incidents: measure::incidents(window),
            recurrence_rate: figure(Kpi::RecurrenceRate),
            recurrences: measure::recurrences(window),
        }
    }
}

impl Figures {
    pub fn all(&self) -> [&Figure; 5] {
        [&self.correctness, &self.repeatability, &self.lead_time, &self.incident_rate, &self.recurrence_rate]
    }
}

impl Figure {
    /// The value at the top of a chart of the trend.
    pub fn ceiling(&self) -> f64 {
        let values = self.trend.iter().filter_map(|point| point.value);
        let least = if self.kpi == Kpi::Correctness { 1.0 } else { f64::MIN_POSITIVE };
        values.chain(self.target).fold(least, f64::max)
    }
}
