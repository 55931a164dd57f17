//! The pane's tabs and alerts, and the lists of episodes and of the SOP's versions.

use ratatui::layout::{Constraint, Layout, Rect};

use super::figures;
use crate::hive::learning::{Entry, Proposal, SOP_FILE, Sop, kpi};
use crate::text;
use crate::tui::action::{Global, offer};
use crate::tui::look::Tone;
use crate::tui::pages;
use crate::tui::state::App;
use crate::tui::state::learning::{Read, Selected, State, Tab};
use crate::tui::widgets::{Canvas, Doc, Ink, beside_list, tab, toned};

const PURPOSE: &str = "Every run that ends becomes an episode. From them come the KPIs, the Scout's choice of \
    formation, and proposals for the project's procedure.";

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.learning;
    let read = match &state.read {
        Some(Ok(read)) => read,
        Some(Err(error)) => return canvas.empty(area, "Figures", &error.to_string(), &[]),
        None => return canvas.empty(area, "Figures", "Reading the episodes…", &[]),
    };
    let mut alerts = Doc::default();
    read.declines
        .iter()
        .fold(&mut alerts, |doc, decline| doc.item(" ! ", [toned(Tone::Alarm, &decline.message)]));
    for each in &read.overrides {
        alerts.item("   ", [toned(Tone::Caution, format!("Override {}: {}.", each.id, each.summary()))]);
    }
    let lines = canvas.height_of(&alerts, area.width).min(area.height / 4);
    let [bar, top, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Length(lines), Constraint::Fill(1)]).areas(area);
    tabs(canvas, bar, state.tab, read);
    canvas.doc(top, &alerts);
    match (state.tab, &read.sop_problem) {
        (Tab::Kpis, _) => figures::draw(state, canvas, body),
        (Tab::Episodes, _) if read.total == 0 => {
            canvas.empty(body, "Episodes", PURPOSE, &offer![Global::Beekeeper, Global::Trial])
        }
        (Tab::Sop, Some(problem)) => canvas.empty(body, "SOP", &problem.to_string(), &[]),
        _ => list(state, canvas, body),
    }
}

fn tabs(canvas: &mut Canvas<'_, '_>, area: Rect, present: Tab, read: &Read) {
    let proposed = Some(read.proposals.len()).filter(|count| *count > 0);
    let names = [
        "KPIs".to_owned(),
        format!("Episodes {}", read.total),
        proposed.map_or_else(|| "SOP".to_owned(), |count| format!("SOP, {}", text::count(count, "proposal"))),
    ];
    let tabs = Tab::ALL.into_iter().zip(names).flat_map(|(each, name)| {
        let (ink, calls) =
            (tab(name, each == present), each == Tab::Sop && each != present && proposed.is_some());
        [" ".into(), if calls { Ink { tone: Tone::Caution, ..ink } } else { ink }]
    });
    canvas.row_between(
        area,
        tabs,
        vec![toned(Tone::Muted, format!("formulas {} ", read.report.formulas.version))],
        50,
    );
}

fn list(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { read: Some(Ok(read)), tab, cursors, page, .. } = state else { return };
    let (tab, cursor) = (*tab, &mut cursors[*tab as usize]);
    let [list, detail] = beside_list(area, 50, read.rows(tab));
    let inside = canvas.frame_only(
        list,
        if tab == Tab::Sop { "Proposals and versions" } else { "Latest episodes" },
        true,
    );
    let present = read.versions.first().map(|sop| sop.version);
    cursor.draw(canvas, inside, (read.rows(tab), 1), true, |canvas, row, index, is_selected| {
        let (lead, title, mark) = match read.row(tab, index) {
            Selected::Episode(entry) => (
                format!("{} {}", entry.episode.run, entry.episode.kind),
                &entry.title,
                pages::episodes::outcome(entry),
            ),
            Selected::Proposal(it) => (it.id.clone(), &it.changes[0][1], toned(Tone::Caution, "proposed")),
            Selected::Version(sop) => {
                let mark = toned(Tone::Good, if Some(sop.version) == present { "in force" } else { "" });
                (
                    kpi::Grouping::Sop.label(&sop.version.to_string())
                        + if sop.version > 0 { ":" } else { "" },
                    &sop.change,
                    mark,
                )
            }
            Selected::Nothing => return,
        };
        let left = [toned(Tone::Muted, lead + " "), toned(Tone::of_row(is_selected), title)];
        canvas.row_between(row, left, vec![mark, " ".into()], 20);
    });
    let (title, doc) = match read.row(tab, cursor.at) {
        Selected::Episode(entry) => {
            (format!("{} {}", entry.episode.run, entry.title), Doc::pairs(entry.facts()))
        }
        Selected::Proposal(proposal) => {
            (format!("Proposal: {}", proposal.id), proposed(proposal, &read.evidence))
        }
        Selected::Version(sop) => (sop.byline(), version(sop)),
        Selected::Nothing => return,
    };
    let inside = canvas.panel(detail, &title, false);
    page.set(doc);
    page.draw(canvas, inside);
}

fn proposed(proposal: &Proposal, evidence: &[Entry]) -> Doc {
    let own =
        proposal.evidence.iter().filter_map(|run| evidence.iter().find(|entry| entry.episode.run == *run));
    pages::episodes::changes(proposal).heading("Evidence").append(pages::episodes::cited(own)).clone()
}

fn version(sop: &Sop) -> Doc {
    if sop.version == 0 {
        return Doc::of(format!(
            "Runs follow only their template. When failures recur or a KPI falls, a change is proposed here, \
             and approving it writes {SOP_FILE}. You can also write that file yourself."
        ));
    }
    let mut doc = Doc::default();
    doc.notes(Tone::Caution, &sop.warnings)
        .notes(Tone::Plain, Some(&sop.change).filter(|change| !change.is_empty()));
    doc.gap().append(Doc::pairs(sop.rules())).clone()
}
