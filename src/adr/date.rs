//! Dates as people spell them.
//!
//! A date such as 05/02/2018 is day first in a European language other than English, and otherwise in the
//! order that the folder's other dates prove. If they prove none, it is unknown.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::text::{self, pattern};

/// The order of the numbers in a date such as 05/02/2018.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    DayMonthYear,
    MonthDayYear,
    YearMonthDay,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StatedDate {
    Plain(Date),
    /// The date in each order in which its numbers make one.
    Numbers(Vec<(Order, Date)>),
}

const MONTHS: &str = include_str!("../../data/languages/months.txt");

static SPELLINGS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:^|[^0-9a-z])(?:",
        r"(?<era>令和|平成)? ?(?<a>[0-9]{1,4}|元|[a-zà-ÿ]{3,10})(?:st|nd|rd|th|er|o)?(?: of| de)?[-/., 年년]{1,3}",
        r"(?<b>[0-9]{1,2}|[a-zà-ÿ]{3,10})(?:st|nd|rd|th)?(?: del?)?[-/., 月월]{1,3}(?<c>[0-9]{1,4})",
        r"|(?<packed>[12][0-9]{7}))(?:$|[^0-9])"
    ))
});

impl StatedDate {
    /// The first whole date in `text`.
    pub fn find(text: &str) -> Option<Self> {
        if let Some(date) =
            text.get(..10).filter(|start| start.contains('-')).and_then(|start| start.parse().ok())
        {
            return Some(Self::Plain(date));
        }
        let text = text::fold(&text.chars().take(200).collect::<String>()).replace(['–', '‐', '−'], "-");
        let mut from = 0;
        while let Some(found) = SPELLINGS.captures_at(&text, from) {
            let part = |name| found.name(name).map(|part| part.as_str());
            let date = match part("packed") {
                Some(digits) => date(&digits[..4], &digits[4..6], &digits[6..]).map(Self::Plain),
                None => Self::of(part("era"), [part("a")?, part("b")?, part("c")?]),
            };
            if date.is_some() {
                return date;
            }
            from = found.name("a").or(found.name("packed"))?.end();
        }
        None
    }

    fn of(era: Option<&str>, [a, b, c]: [&str; 3]) -> Option<Self> {
        let is_name = |part: &str| part.starts_with(|c: char| c.is_ascii_alphabetic());
        if let Some(era) = era {
            let year = a.parse().unwrap_or(1) + if era == "令和" { 2018 } else { 1988 };
            return date(&year.to_string(), b, c).map(Self::Plain);
        }
        if is_name(a) {
            return date(c, a, b).map(Self::Plain);
        }
        if a.len() == 4 {
            return date(a, b, c).map(Self::Plain);
        }
        if is_name(b) {
            return date(c, b, a).map(Self::Plain);
        }
        let orders = [
            (Order::DayMonthYear, date(c, b, a)),
            (Order::MonthDayYear, date(c, a, b)),
            (Order::YearMonthDay, date(a, b, c)),
        ];
        let readings: Vec<_> = orders.into_iter().filter_map(|(order, date)| Some((order, date?))).collect();
        (!readings.is_empty()).then_some(Self::Numbers(readings))
    }

    /// The same, without the readings that have the month or the year first, if one has the day first.
    pub(super) fn day_first(self) -> Self {
        self.settle(Some(Order::DayMonthYear)).map_or(self, Self::Plain)
    }

    /// The order that this date proves its author to use.
    pub fn evidence(&self) -> Option<Order> {
        match self {
            Self::Numbers(readings) if readings.len() == 1 => Some(readings[0].0),
            _ => None,
        }
    }

    /// The date, where it has one reading or the folder's `order` picks one.
    pub fn settle(&self, order: Option<Order>) -> Option<Date> {
        match self {
            Self::Plain(date) => Some(*date),
            Self::Numbers(readings) if readings.iter().all(|(_, date)| *date == readings[0].1) => {
                Some(readings.first()?.1)
            }
            Self::Numbers(readings) => {
                readings.iter().find(|(each, _)| Some(*each) == order).map(|(_, date)| *date)
            }
        }
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = match year.len() {
        2 => 2000 + year.parse::<i16>().ok()?,
        4 => year.parse().ok()?,
        _ => return None,
    };
    let named = || {
        let mut languages = MONTHS.lines().filter(|line| !line.starts_with('#'));
        let place =
            languages.find_map(|line| line.split(' ').skip(1).position(|name| name.starts_with(month)))?;
        i8::try_from(place + 1).ok()
    };
    Date::new(year, month.parse().ok().or_else(named)?, day.parse().ok()?).ok()
}
