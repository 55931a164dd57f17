//! A KPI's trend as bars, with its target as a line across them.

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::hive::learning::kpi::Figure;
use crate::text;
use crate::tui::look::Tone;
use crate::tui::widgets::{Canvas, Ink, toned};

const EIGHTHS: usize = 8;

const WIDEST_SLOT: usize = 11;

/// `periods` has the first day of each point.
pub fn draw(canvas: &mut Canvas<'_, '_>, area: Rect, figure: &Figure, periods: &[Date]) {
    let Some(height) = usize::from(area.height).checked_sub(2).filter(|height| *height >= 2) else {
        return canvas.row(area, [figure.sparkline(figure.ceiling()).into()]);
    };
    let (kpi, ceiling) = (figure.kpi, figure.ceiling());
    let eighths = |value: f64| ((value / ceiling * (height * EIGHTHS) as f64).round() as usize).max(1);
    let target_row = figure.target.map(|target| (eighths(target) - 1) / EIGHTHS);
    let (top, aim) = (kpi.show(ceiling), figure.aim());
    let margin = text::width(&top).max(text::width(&aim)) + 1;
    let slot =
        (usize::from(area.width).saturating_sub(margin) / figure.trend.len().max(1)).clamp(1, WIDEST_SLOT);
    let thickness = (slot - 1).max(1);
    let is_missed = |value: f64| figure.target.is_some_and(|target| !kpi.meets(value, target));
    let label = |text: &str| toned(Tone::Muted, format!("{text:>width$} ", width = margin - 1));

    let mut rows = area.rows();
    for (level, row) in (0..height).rev().zip(rows.by_ref()) {
        let (name, backdrop) = match level {
            _ if Some(level) == target_row => (aim.as_str(), "─"),
            _ if level + 1 == height => (top.as_str(), " "),
            _ => ("", " "),
        };
        let blank = |cells: usize| toned(Tone::Accent, backdrop.repeat(cells));
        let bars = figure.trend.iter().flat_map(|point| {
            match point.value.filter(|value| eighths(*value) > level * EIGHTHS) {
                Some(value) => {
                    let bar = Figure::bar(eighths(value) - level * EIGHTHS).to_string().repeat(thickness);
                    [
                        toned(if is_missed(value) { Tone::Caution } else { Tone::Good }, bar),
                        blank(slot - thickness),
                    ]
                }
                None => [blank(slot), Ink::default()],
            }
        });
        canvas.row(row, [label(name)].into_iter().chain(bars));
    }

    // Under each bar a sign says what its colour does.
    let signs = figure.trend.iter().map(|point| {
        let sign = point.value.map_or("·", |value| if is_missed(value) { "!" } else { "" });
        toned(Tone::Muted, format!("{:<slot$}", format!("{sign:^thickness$}")))
    });
    let day = |date: Option<&Date>| date.map(|date| date.strftime("%b %-d").to_string()).unwrap_or_default();
    let (first, last, span) =
        (day(periods.first()), day(periods.last()), slot * figure.trend.len() - (slot - thickness));
    let key =
        Some("· too little data  ! missed").filter(|key| text::width(key) + 16 <= span).unwrap_or_default();
    let dates = format!("{first}{key:^room$}{last}", room = span.saturating_sub(first.len() + last.len()));
    for (row, inks) in rows.zip([signs.collect(), vec![toned(Tone::Muted, dates)]]) {
        canvas.row(row, [label("")].into_iter().chain(inks));
    }
}
