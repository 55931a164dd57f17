//! A KPI's trend as bars, with its target as a line across them.

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::hive::learning::kpi::Figure;
use crate::message::msg;
use crate::present::learning::kpi as present;
use crate::present::{Span, Tone, toned};
use crate::text;
use crate::tui::widgets::Canvas;

const EIGHTHS: usize = 8;

const WIDEST_SLOT: usize = 11;

/// `periods` has the first day of each point.
pub fn draw(canvas: &mut Canvas<'_, '_>, area: Rect, figure: &Figure, periods: &[Date]) {
    let Some(height) = usize::from(area.height).checked_sub(2).filter(|height| *height >= 2) else {
        return canvas.row(area, [present::sparkline(figure, figure.ceiling()).into()]);
    };
    let kpi = figure.kpi;
    let ceiling = figure.ceiling();
    let eighths = |value: f64| ((value / ceiling * (height * EIGHTHS) as f64).round() as usize).max(1);
    let target_row = figure.target.map(|target| (eighths(target) - 1) / EIGHTHS);
    let top = kpi.show(ceiling).to_string();
    let target = present::target(figure);
    let margin = text::width(&top).max(text::width(&target)) + 1;
    let slot =
        (usize::from(area.width).saturating_sub(margin) / figure.trend.len().max(1)).clamp(1, WIDEST_SLOT);
    let thickness = (slot - 1).max(1);
    let is_missed = |value: f64| figure.target.is_some_and(|target| !kpi.meets(value, target));
    let label = |name: &str| {
        let padding = " ".repeat(margin - 1 - text::width(name));
        toned(Tone::Muted, format!("{padding}{name} "))
    };

    let mut rows = area.rows();
    for (level, row) in (0..height).rev().zip(rows.by_ref()) {
        let (name, backdrop) = match level {
            _ if Some(level) == target_row => (target.as_str(), "─"),
            _ if level + 1 == height => (top.as_str(), " "),
            _ => ("", " "),
        };
        let blank = |cells: usize| toned(Tone::Accent, backdrop.repeat(cells));
        let bars = figure.trend.iter().flat_map(|point| {
            match point.value.filter(|value| eighths(*value) > level * EIGHTHS) {
                Some(value) => {
                    let bar = present::bar(eighths(value) - level * EIGHTHS).to_string().repeat(thickness);
                    [
                        toned(if is_missed(value) { Tone::Caution } else { Tone::Good }, bar),
                        blank(slot - thickness),
                    ]
                }
                None => [blank(slot), Span::default()],
            }
        });
        canvas.row(row, [label(name)].into_iter().chain(bars));
    }

    // Under each bar a sign says what its colour does.
    let signs = figure.trend.iter().map(|point| {
        let sign = point.value.map_or("·", |value| if is_missed(value) { "!" } else { "" });
        toned(Tone::Muted, format!("{:<slot$}", format!("{sign:^thickness$}")))
    });
    let dates = date_axis(periods, slot * figure.trend.len() - (slot - thickness));
    for (row, spans) in rows.zip([signs.collect(), vec![toned(Tone::Muted, dates)]]) {
        canvas.row(row, [label("")].into_iter().chain(spans));
    }
}

/// The first and last day, with the key to the signs between them if it fits.
fn date_axis(periods: &[Date], width: usize) -> String {
    let day = |date: &Date| {
        msg!(learning_chart_date, month = i32::from(date.month()), day = i32::from(date.day())).to_string()
    };
    let first = periods.first().map(day).unwrap_or_default();
    let last = periods.last().map(day).unwrap_or_default();
    let room = width.saturating_sub(text::width(&first) + text::width(&last));
    let mut key = msg!(learning_chart_key).to_string();
    if text::width(&key) + 4 > room {
        key.clear();
    }
    let spare = room - text::width(&key);
    format!("{first}{}{key}{}{last}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}
