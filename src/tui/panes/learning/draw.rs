//! The pane's tabs and alerts, and the lists of episodes and of the SOP's versions.

use ratatui::layout::{Constraint, Layout, Rect};

use super::figures;
use crate::hive::learning::Entry;
use crate::message::msg;
use crate::present::{Doc, Span, Tone, learning as present, toned};
use crate::tui::action::{Global, offer};
use crate::tui::state::App;
use crate::tui::state::learning::{Selected, Snapshot, State, Tab};
use crate::tui::widgets::{Canvas, beside_list, tab};

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.learning;
    let read = match &state.read {
        Some(Ok(read)) => read,
        Some(Err(error)) => return canvas.empty(area, msg!(learning_pane_title), error, &[]),
        None => return canvas.empty(area, msg!(learning_pane_title), msg!(learning_reading_episodes), &[]),
    };
    let mut alerts = Doc::default();
    for decline in &read.declines {
        alerts.item(" ! ", [toned(Tone::Alarm, &decline.message)]);
    }
    for each in &read.overrides {
        alerts.item("   ", [toned(Tone::Caution, present::formations::override_notice(each))]);
    }
    let lines = canvas.height_of(&alerts, area.width).min(area.height / 4);
    let [bar, top, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Length(lines), Constraint::Fill(1)]).areas(area);
    tabs(canvas, bar, state.tab, read);
    canvas.doc(top, &alerts);
    match (state.tab, &read.sop_problem) {
        (Tab::Kpis, _) => figures::draw(state, canvas, body),
        (Tab::Episodes, _) if read.total == 0 => canvas.empty(
            body,
            msg!(learning_episodes),
            msg!(learning_purpose),
            &offer![Global::Beekeeper, Global::Trial],
        ),
        (Tab::Sop, Some(problem)) => canvas.empty(body, msg!(learning_tab_sop), problem, &[]),
        _ => list(state, canvas, body),
    }
}

fn tabs(canvas: &mut Canvas<'_, '_>, area: Rect, current: Tab, read: &Snapshot) {
    let proposals = read.proposals.len();
    let names = [
        msg!(learning_tab_kpis),
        msg!(learning_tab_episodes, count = read.total),
        if proposals == 0 {
            msg!(learning_tab_sop)
        } else {
            msg!(learning_tab_sop_proposals, count = proposals)
        },
    ];
    let tabs = Tab::ALL.into_iter().zip(names).flat_map(|(each, name)| {
        let span = tab(name, each == current);
        let needs_attention = each == Tab::Sop && each != current && proposals > 0;
        [" ".into(), if needs_attention { Span { tone: Tone::Caution, ..span } } else { span }]
    });
    let formulas = msg!(learning_formulas_version, version = read.report.formulas.version);
    canvas.row_between(area, tabs, vec![toned(Tone::Muted, formulas), " ".into()], 50);
}

fn list(state: &mut State, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { read: Some(Ok(read)), tab, cursors, page, .. } = state else { return };
    let tab = *tab;
    let cursor = &mut cursors[tab as usize];
    let [list, detail] = beside_list(area, 50, read.rows(tab));
    let title =
        if tab == Tab::Sop { msg!(learning_proposals_and_versions) } else { msg!(learning_latest_episodes) };
    let inside = canvas.frame_only(list, title, true);
    let in_force = read.versions.first().map(|sop| sop.version);
    cursor.draw(canvas, inside, (read.rows(tab), 1), true, |canvas, row, index, is_selected| {
        let (lead, title, mark) = match read.row(tab, index) {
            Selected::Episode(Entry { episode, title, .. }) => (
                format!("{} {}", episode.run, episode.kind.label()),
                title.clone(),
                present::episodes::outcome(episode),
            ),
            Selected::Proposal(proposal) => (
                proposal.id.clone(),
                proposal.changes[0][1].to_string(),
                toned(Tone::Caution, msg!(learning_proposed)),
            ),
            Selected::Version(sop) => {
                let is_in_force = Some(sop.version) == in_force;
                let mark =
                    if is_in_force { toned(Tone::Good, msg!(learning_in_force)) } else { Span::default() };
                let colon = if sop.change.is_empty() { "" } else { ":" };
                (format!("{}{colon}", present::sop::name(sop.version)), sop.change.clone(), mark)
            }
            Selected::Nothing => return,
        };
        let left = [toned(Tone::Muted, lead + " "), toned(Tone::of_row(is_selected), title)];
        canvas.row_between(row, left, vec![mark, " ".into()], 20);
    });
    let (title, doc) = match read.row(tab, cursor.at) {
        Selected::Episode(entry) => (present::episodes::title(entry), present::episodes::facts(entry)),
        Selected::Proposal(proposal) => {
            (msg!(learning_proposal, id = proposal.id), present::sop::proposal(proposal, &read.evidence))
        }
        Selected::Version(sop) => {
            let mut doc = Doc::default();
            doc.notes(Tone::Caution, &sop.warnings).append(present::sop::version(sop));
            (present::sop::title(sop), doc)
        }
        Selected::Nothing => return,
    };
    let inside = canvas.panel(detail, title, false);
    page.set(doc);
    page.draw(canvas, inside);
}
