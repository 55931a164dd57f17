//! The KPIs' tab: each against its target, the trend of one, and the decision figures.

use ratatui::layout::{Constraint, Layout, Rect};

use super::chart;
use crate::hive::learning::kpi::Figure;
use crate::message::msg;
use crate::present::learning::kpi as present;
use crate::present::{Doc, Span, Tone, toned};
use crate::tui::action::{Global, offer};
use crate::tui::state::learning::{Snapshot, State, Tab};
use crate::tui::widgets::Canvas;

/// Below this width a name and its value do not fit side by side.
const NARROW_PANEL: u16 = 42;
const WIDTHS: [u16; 6] = [16, 16, 9, 7, 13, 14];

pub fn draw(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { read: Some(Ok(read)), cursors, page, decisions, .. } = state else { return };
    let report = &read.report;
    let cursor = &mut cursors[Tab::Kpis as usize];
    let all = report.figures.all();
    let [list, lower] =
        Layout::vertical([Constraint::Length(all.len() as u16 + 3), Constraint::Fill(1)]).areas(area);
    // The decision figures go beside the KPIs where there is room, and else beside the chart.
    let split =
        |area, width| Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area);
    let ([list, side], lower) = match area.width {
        140.. => (split(list, area.width - 88), lower),
        _ if report.by.is_some() => ([list, Rect::ZERO], lower),
        _ => {
            let [lower, side] = split(lower, (area.width * 7 / 20).min(44));
            ([list, side], lower)
        }
    };

    let title = msg!(learning_kpis_over, count = report.formulas.rules.window_days.get());
    let inside = canvas.frame_only(list, title, true);
    let [head, rows] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    let head = Rect { x: head.x + 1, width: head.width.saturating_sub(1), ..head };
    columns(canvas, head, present::header());
    cursor.draw(canvas, rows, (all.len(), 1), true, |canvas, row, index, is_selected| {
        let name = toned(Tone::of_row(is_selected), all[index].kpi.label());
        columns(canvas, row, present::cells(name, all[index], all[index].ceiling()));
    });
    if !side.is_empty() {
        let inside = canvas.panel(side, msg!(learning_decisions), false);
        let doc = match decisions {
            Some(figures) => present::decisions(figures, inside.width < NARROW_PANEL),
            None => Doc::of(toned(Tone::Muted, msg!(learning_reading_receipts))),
        };
        canvas.doc(inside, &doc);
    }

    let figure = all[cursor.at];
    let [trend, groups] = match report.by {
        Some(_) if lower.height >= 26 => {
            let needed = report.groups.len().clamp(1, usize::from(lower.height / 2)) as u16 + 3;
            Layout::vertical([Constraint::Fill(1), Constraint::Length(needed)]).areas(lower)
        }
        Some(_) => [Rect::ZERO, lower],
        None => [lower, Rect::ZERO],
    };
    if read.total == 0 && !trend.is_empty() {
        let starts = offer![Global::Beekeeper, Global::Trial];
        canvas.empty(trend, msg!(learning_episodes), msg!(learning_purpose), &starts);
    } else if !trend.is_empty() {
        draw_trend(canvas, trend, read, figure);
    }
    if let Some(by) = report.by {
        let inside = canvas.panel(
            groups,
            msg!(
                learning_kpi_by_with_trend,
                kpi = figure.kpi.label(),
                group = by.label(),
                period = report.period.label()
            ),
            false,
        );
        page.set(present::by_group(report, by, cursor.at));
        page.draw(canvas, inside);
    }
}

fn draw_trend(canvas: &mut Canvas<'_, '_>, area: Rect, Snapshot { report, .. }: &Snapshot, figure: &Figure) {
    let inside = canvas.panel(
        area,
        msg!(learning_kpi_by, kpi = figure.kpi.label(), what = report.period.label()),
        false,
    );
    let mut about = Doc::of(toned(Tone::Muted, figure.kpi.meaning()));
    about.notes(Tone::Plain, present::detail(&report.figures, figure.kpi));
    let lines = canvas.height_of(&about, inside.width);
    let [words, bars] = Layout::vertical([Constraint::Length(lines), Constraint::Fill(1)])
        .spacing(u16::from(inside.height > 16))
        .areas(inside);
    canvas.doc(words, &about);
    chart::draw(canvas, bars, figure, &report.periods);
}

fn columns(canvas: &mut Canvas<'_, '_>, row: Rect, cells: [Span; 6]) {
    let places = Layout::horizontal(WIDTHS).spacing(u16::from(row.width >= 84)).split(row);
    places.iter().zip(cells).for_each(|(place, cell)| canvas.row(*place, [cell]));
}
