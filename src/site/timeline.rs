//! What happened to the records, newest first, from their dates, their receipts and git.
//!
//! A status that was changed by hand is dated by the last 1,000 changes in git. Dates from git and receipts
//! are in UTC.

use std::cmp::Reverse;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::card::{Card, Day, Standing, date_of};
use super::log::Log;
use crate::adr::Status;
use crate::message::msg;
use crate::receipts::{Digest, Event};

#[derive(Serialize)]
pub struct Happening<'a> {
    /// Stays the same from build to build, so that a feed reader shows it once.
    id: String,
    day: Day,
    /// The heading that it goes under.
    month: String,
    label: String,
    note: Option<&'a str>,
    record: &'a Card,
    /// `None` where only the day is known.
    time: Option<Timestamp>,
}

pub fn of<'a>(log: &'a Log<'_>) -> Vec<Happening<'a>> {
    let mut all = Vec::new();
    for (at, record) in log.cards.iter().enumerate() {
        let happening = |date: Date, time: Option<Timestamp>, label: &str, note: Option<&'a str>| Happening {
            id: hex::encode(
                Digest::of(format!("{} {} {date} {time:?} {label}", log.title, record.name)).bytes(),
            ),
            day: Day::new(date, log.language),
            month: date.strftime(log.language.pick("%B %Y", "%Y年%-m月")).to_string(),
            label: label.to_owned(),
            note,
            record,
            time,
        };
        let steps = &log.histories[at].steps;
        let mut own: Vec<Happening<'a>> = Vec::new();
        for step in steps.iter().filter(|step| is_news(&step.event)) {
            own.push(happening(date_of(step.when), Some(step.when), &step.label, step.basis.as_deref()));
        }
        let changed = log.status_changes.get(&at);
        own.extend(changed.map(|when| happening(date_of(*when), Some(*when), &record.status_label, None)));

        if let Some(day) = record.stated_date.as_ref().or(record.date.as_ref()) {
            let was_decided_later = log.histories[at].has_decision() || changed.is_some();
            let began_so = matches!(record.standing, Standing::InForce | Standing::Waiting)
                || record.status == Status::Rejected;
            if began_so && !was_decided_later {
                own.insert(0, happening(day.iso, None, &record.status_label, None));
            } else if own.iter().all(|other| other.day.iso > day.iso) {
                own.insert(0, happening(day.iso, None, &log.say(msg!(site_recorded)), None));
            }
        }
        all.extend(own);
    }
    all.reverse();
    all.sort_by_key(|happening| Reverse((happening.day.iso, happening.time)));
    all
}

fn is_news(event: &Event) -> bool {
    event.is_decision() || matches!(event, Event::Errata | Event::Reopened | Event::Restored)
}
