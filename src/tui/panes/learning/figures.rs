//! The KPIs' tab: each against its target, the trend of one, and the decision figures.

use ratatui::layout::{Constraint, Layout, Rect};

use super::chart;
use crate::decide::audit;
use crate::hive::learning::kpi::{Figure, Group, Grouping, Report};
use crate::text;
use crate::tui::look::Tone;
use crate::tui::state::learning::{Read, State, Tab};
use crate::tui::widgets::{Canvas, Doc, Ink, toned};

const HEAD: [&str; 6] = ["", "Value", "Target", "", "From", "Trend"];

const WIDTHS: [u16; 6] = [16, 16, 9, 7, 13, 14];

pub fn draw(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { read: Some(Ok(read)), cursors, page, decisions, .. } = state else { return };
    let (report, cursor) = (&read.report, &mut cursors[Tab::Kpis as usize]);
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

    let title = format!("KPIs, over {}", text::count(report.formulas.rules.window_days.get().into(), "day"));
    let inside = canvas.frame_only(list, &title, true);
    let [head, rows] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    let head = Rect { x: head.x + 1, width: head.width.saturating_sub(1), ..head };
    columns(canvas, head, HEAD.map(|name| toned(Tone::Muted, name)));
    cursor.draw(canvas, rows, (all.len(), 1), true, |canvas, row, index, is_selected| {
        let name = toned(Tone::of_row(is_selected), all[index].kpi.to_string());
        columns(canvas, row, cells(name, all[index], all[index].ceiling()));
    });
    if !side.is_empty() {
        let inside = canvas.panel(side, "Decisions", false);
        canvas.doc(inside, &decided(decisions.as_ref(), inside.width));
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
    if !trend.is_empty() {
        draw_trend(canvas, trend, read, figure);
    }
    if let Some(by) = report.by {
        let inside = canvas.panel(
            groups,
            &format!("{} by {by}, with the trend by {}", figure.kpi, report.period),
            false,
        );
        page.set(compared(report, by, cursor.at));
        page.draw(canvas, inside);
    }
}

fn draw_trend(canvas: &mut Canvas<'_, '_>, area: Rect, Read { report, .. }: &Read, figure: &Figure) {
    let inside = canvas.panel(area, &format!("{} by {}", figure.kpi, report.period), false);
    let mut about = Doc::of(toned(Tone::Muted, figure.kpi.meaning()));
    about.notes(Tone::Plain, report.figures.detail(figure.kpi));
    let lines = canvas.height_of(&about, inside.width);
    let [words, bars] = Layout::vertical([Constraint::Length(lines), Constraint::Fill(1)])
        .spacing(u16::from(inside.height > 16))
        .areas(inside);
    canvas.doc(words, &about);
    chart::draw(canvas, bars, figure, &report.periods);
}

fn columns(canvas: &mut Canvas<'_, '_>, row: Rect, cells: [Ink; 6]) {
    let places = Layout::horizontal(WIDTHS).spacing(u16::from(row.width >= 84)).split(row);
    places.iter().zip(cells).for_each(|(place, cell)| canvas.row(*place, [cell]));
}

fn cells(name: Ink, figure: &Figure, ceiling: f64) -> [Ink; 6] {
    let Figure { kpi, reading, on_target, .. } = *figure;
    let tone = on_target.map_or(Tone::Plain, |is_met| if is_met { Tone::Good } else { Tone::Caution });
    [
        name,
        toned(if reading.value.is_some() { tone } else { Tone::Muted }, reading.told(kpi)),
        toned(Tone::Muted, figure.aim()),
        toned(tone, figure.standing()),
        toned(Tone::Muted, reading.behind(kpi)),
        toned(Tone::Accent, figure.sparkline(ceiling)),
    ]
}

/// One KPI for each group, with the trends on one scale.
fn compared(report: &Report, by: Grouping, kpi: usize) -> Doc {
    if report.groups.is_empty() {
        return Doc::of(toned(Tone::Muted, format!("No episode has a {by} yet.")));
    }
    let row = |Group { name, figures }: &Group| {
        cells(text::truncate(&by.label(name), 14).into(), figures.all()[kpi], report.ceiling(kpi)).to_vec()
    };
    let head = HEAD.map(|name| toned(Tone::Muted, name)).to_vec();
    Doc::default().table(false, [head].into_iter().chain(report.groups.iter().map(row))).clone()
}

fn decided(figures: Option<&audit::Figures>, width: u16) -> Doc {
    let Some(figures) = figures else { return Doc::of(toned(Tone::Muted, "Reading the receipts…")) };
    let lines = figures.lines().into_iter().map(|[name, value]| vec![toned(Tone::Muted, name), value.into()]);
    let mut doc = Doc::default();
    match width {
        42.. => doc.table(false, lines),
        _ => lines.flatten().fold(&mut doc, Doc::text),
    };
    doc.notes(Tone::Caution, &figures.warnings).clone()
}
