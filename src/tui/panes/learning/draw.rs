//! The pane's tabs and alerts, and the lists of episodes and of the SOP's versions.

use ratatui::layout::{Constraint, Layout, Rect};

use super::read::Read;
use super::{Selected, State, Tab, figures};
use crate::hive::learning::{Entry, Outcome, Proposal, SOP_FILE, Sop, kpi};
use crate::text;
use crate::tui::action::{Global, offer};
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Doc, Ink, beside, toned};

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
    let lines = (alerts.lay_out(area.width.into(), &canvas.look.theme).len() as u16).min(area.height / 4);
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
    let tabs = Tab::ALL.into_iter().zip(names).map(|(tab, name)| match tab {
        _ if tab == present => toned(Tone::Selected, format!(" [{name}]")),
        Tab::Sop if proposed.is_some() => toned(Tone::Caution, format!("  {name} ")),
        _ => toned(Tone::Muted, format!("  {name} ")),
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
    let [list, detail] = match (beside(area, 50), read.rows(tab) as u16 + 2) {
        // Stacked, a short list leaves its room to the detail.
        ([list, detail], needed) if list.y < detail.y && needed < list.height => {
            Layout::vertical([Constraint::Length(needed), Constraint::Fill(1)]).areas(area)
        }
        (places, _) => places,
    };
    let inside = canvas.frame_only(
        list,
        if tab == Tab::Sop { "Proposals and versions" } else { "Latest episodes" },
        true,
    );
    let present = read.versions.first().map(|sop| sop.version);
    cursor.draw(canvas, inside, (read.rows(tab), 1), true, |canvas, row, index, is_selected| {
        let (lead, title, mark) = match read.row(tab, index) {
            Selected::Episode(entry) => {
                (format!("{} {}", entry.episode.run, entry.episode.kind), &entry.title, outcome(entry))
            }
            Selected::Proposal(it) => (it.id.clone(), &it.changes[0][1], toned(Tone::Caution, "proposed")),
            Selected::Version(sop) => {
                let mark = toned(Tone::Good, if Some(sop.version) == present { "in force" } else { "" });
                (kpi::Grouping::Sop.label(&sop.version.to_string()), &sop.change, mark)
            }
            Selected::Nothing => return,
        };
        let left = [toned(Tone::Muted, lead + " "), toned(Tone::of_row(is_selected), title)];
        canvas.row_between(row, left, vec![mark, " ".into()], 20);
    });
    let (title, doc) = match read.row(tab, cursor.at) {
        Selected::Episode(entry) => (format!("{} {}", entry.episode.run, entry.title), pairs(entry.facts())),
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

fn outcome(Entry { episode, .. }: &Entry) -> Ink {
    let tone = match episode.outcome {
        Outcome::Success => Tone::Good,
        Outcome::Partial => Tone::Caution,
        Outcome::Failure => Tone::Alarm,
        Outcome::Cancelled => Tone::Muted,
    };
    toned(tone, episode.verdict())
}

pub fn pairs(pairs: impl IntoIterator<Item = [String; 2]>) -> Doc {
    let rows = pairs.into_iter().map(|[name, value]| vec![toned(Tone::Muted, name), value.into()]);
    Doc::default().table(false, rows).clone()
}

/// A table of episodes, as evidence for something.
pub fn cited<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Doc {
    let row = |entry: &Entry| {
        let Entry { episode, title, .. } = entry;
        let template = episode.template.map(|template| template.to_string()).unwrap_or_default();
        vec![
            toned(Tone::Muted, episode.run.to_string()),
            template.into(),
            outcome(entry),
            toned(Tone::Muted, kpi::duration(episode.seconds)),
            text::truncate(title, 60).into(),
        ]
    };
    Doc::default().table(false, entries.into_iter().map(row)).clone()
}

pub fn changes(proposal: &Proposal) -> Doc {
    let added = |[kind, rule]: &[String; 2]| vec![toned(Tone::Added, format!("+ {kind}")), rule.into()];
    Doc::of(&proposal.finding).gap().table(false, proposal.changes.iter().map(added)).clone()
}

fn proposed(proposal: &Proposal, evidence: &[Entry]) -> Doc {
    let own =
        proposal.evidence.iter().filter_map(|run| evidence.iter().find(|entry| entry.episode.run == *run));
    changes(proposal).heading("Evidence").append(cited(own)).clone()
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
    doc.gap().append(pairs(sop.rules())).clone()
}
