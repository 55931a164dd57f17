//! The KPIs against their targets, overall and by group.

use crate::decide::audit;
use crate::hive::learning::Template;
use crate::hive::learning::kpi::{Figure, Figures, Group, Grouping, Kpi, Period, Reading, Report};
use crate::message::{Message, msg};
use crate::present::audit::figure_rows;
use crate::present::{Doc, Span, Tone, toned};
use crate::runs::Kind;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn report(report: &Report, decision_figures: &audit::Figures) -> Doc {
    let Report { formulas, figures, .. } = report;
    let mut doc = Doc::of(msg!(
        learning_kpi_window,
        count = figures.episodes,
        days = formulas.rules.window_days.get(),
        date = figures.as_of,
        version = formulas.version
    ));
    doc.text(match report.period {
        Period::Day => msg!(learning_trend_days, count = report.periods.len()),
        Period::Week => msg!(learning_trend_weeks, count = report.periods.len()),
    });
    let rows = figures.all().map(|figure| cells(figure.kpi.label().into(), figure, figure.ceiling()));
    doc.gap().append(Doc::rows([header()].into_iter().chain(rows))).gap();
    for Figure { kpi, .. } in figures.all() {
        if let Some(detail) = detail(figures, *kpi) {
            doc.text(msg!(learning_kpi_detail, kpi = kpi.label(), detail));
        }
    }
    match report.by {
        None => {}
        Some(by) if report.groups.is_empty() => {
            doc.gap().text(msg!(learning_no_groups, group = by.label()));
        }
        Some(by) => {
            for (index, figure) in figures.all().into_iter().enumerate() {
                doc.heading(msg!(learning_kpi_by, kpi = figure.kpi.label(), what = by.label()));
                doc.append(by_group(report, by, index));
            }
        }
    }
    doc.heading(msg!(learning_decisions)).append(decisions(decision_figures, false));
    doc
}

pub fn header() -> [Span; 6] {
    [
        Message::default(),
        msg!(learning_column_value),
        msg!(learning_column_target),
        Message::default(),
        msg!(learning_column_basis),
        msg!(learning_column_trend),
    ]
    .map(|name| toned(Tone::Muted, name))
}

/// One row under the [`header`]. `ceiling` is the value at the top of its trend.
pub fn cells(name: Span, figure: &Figure, ceiling: f64) -> [Span; 6] {
    let Figure { kpi, reading, .. } = *figure;
    let (tone, result) = match figure.on_target {
        Some(true) => (Tone::Good, msg!(learning_met)),
        Some(false) => (Tone::Caution, msg!(learning_missed)),
        None => (Tone::Plain, Message::default()),
    };
    [
        name,
        toned(if reading.value.is_some() { tone } else { Tone::Muted }, value(kpi, reading)),
        toned(Tone::Muted, target(figure)),
        toned(tone, result),
        toned(Tone::Muted, kpi.count(reading.episodes)),
        toned(Tone::Accent, sparkline(figure, ceiling)),
    ]
}

/// The KPI at `index` in [`Figures::all`] for each group, with the trends on one scale.
pub fn by_group(report: &Report, by: Grouping, index: usize) -> Doc {
    if report.groups.is_empty() {
        return Doc::of(toned(Tone::Muted, msg!(learning_no_groups, group = by.label())));
    }
    let row = |Group { name, figures }: &Group| {
        cells(group_label(by, name).into(), figures.all()[index], report.ceiling(index))
    };
    Doc::rows([header()].into_iter().chain(report.groups.iter().map(row)))
}

/// A group's name is its value in JSON.
fn group_label(by: Grouping, name: &str) -> Message {
    let label = match by {
        Grouping::Template => name.parse().ok().map(Template::label),
        Grouping::Sop => name.parse().ok().map(super::sop::name),
        Grouping::Kind => name.parse::<Kind>().ok().map(|kind| kind.label()),
        Grouping::Colony => None,
    };
    label.unwrap_or_else(|| Message::verbatim(name))
}

/// The parts of a KPI that are reported apart.
pub fn detail(figures: &Figures, kpi: Kpi) -> Option<Message> {
    match kpi {
        Kpi::Correctness => Some(msg!(
            learning_day_and_week,
            day = with_basis(kpi, figures.correctness_day),
            week = with_basis(kpi, figures.correctness_week)
        )),
        Kpi::IncidentRate => Some(Message::list([
            msg!(learning_warnings, count = figures.incidents.warnings),
            msg!(learning_interventions, count = figures.incidents.interventions),
            msg!(learning_overrides, count = figures.incidents.overrides),
        ])),
        Kpi::RecurrenceRate => Some(Message::list([
            msg!(learning_first_failures, count = figures.recurrences.firsts),
            msg!(learning_repeats, count = figures.recurrences.repeats),
        ])),
        Kpi::Repeatability | Kpi::LeadTime => None,
    }
}

/// The result of rerunning one task.
pub fn repeatability(reading: Reading) -> Message {
    msg!(learning_repeatability_is, reading = with_basis(Kpi::Repeatability, reading))
}

fn value(kpi: Kpi, reading: Reading) -> Message {
    reading.value.map_or_else(|| msg!(learning_too_little_data), |value| kpi.show(value))
}

fn with_basis(kpi: Kpi, reading: Reading) -> Message {
    msg!(learning_reading, value = value(kpi, reading), basis = kpi.count(reading.episodes))
}

pub fn target(figure: &Figure) -> String {
    let Some(target) = figure.target else { return msg!(learning_target_falling).to_string() };
    let sign = match figure.kpi {
        Kpi::Correctness => ">",
        Kpi::LeadTime => "<=",
        _ => "<",
    };
    format!("{sign} {}", figure.kpi.show(target))
}

/// A character for each point of the trend, and a dot where there is too little data.
pub fn sparkline(figure: &Figure, ceiling: f64) -> String {
    // It stops short of a full block, which would merge with the line above.
    let height = |value: f64| bar(1 + (value / ceiling * 6.0).round() as usize);
    figure.trend.iter().map(|point| point.value.map_or('·', height)).collect()
}

/// A block that is so many eighths high, from one to eight.
pub fn bar(eighths: usize) -> char {
    BARS[eighths.clamp(1, BARS.len()) - 1]
}

/// The figures of `audit`. Where it `is_narrow`, each value is under its name.
pub fn decisions(figures: &audit::Figures, is_narrow: bool) -> Doc {
    let mut doc = Doc::default();
    if is_narrow {
        for [name, value] in figure_rows(figures) {
            doc.text(toned(Tone::Muted, name)).text(value);
        }
    } else {
        doc.append(Doc::pairs(figure_rows(figures)));
    }
    doc.notes(Tone::Caution, &figures.warnings);
    doc
}
