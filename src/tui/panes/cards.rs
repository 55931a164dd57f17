//! The Organizer's proposals, each with its reason and the tree as it would be.

use ratatui::layout::Rect;

use crate::desk::organizer::{self, Card, CardState, Proposal};
use crate::desk::{Node, NodeId, RelationKind};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, interface, msg};
use crate::present::{self, Tone, toned};
use crate::text;
use crate::tui::action::{Action, Cards, Desk as OnDesk, Move, offer};
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, View};
use crate::tui::widgets::{Canvas, Page, beside_list};
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    if app.live.about(About::Organizing).is_some() {
        return offer![Cards::Cancel, Move::Back];
    }
    let state = app.cards.current().map(|card| card.state);
    let is_open = state == Some(CardState::Open);
    offer![Cards::Apply => is_open, Cards::Edit => is_open, Cards::Dismiss => state.is_some(), Move::Back]
}

pub fn perform(app: &mut App, action: Action) {
    match (action, app.cards.current().cloned()) {
        (Action::Move(Move::Back | Move::Left), _) => app.view = View::Desk,
        (Action::Cards(Cards::Apply) | Action::Move(Move::Open), Some(card)) => {
            app.change(move |workspace: &Workspace| organizer::apply(workspace, card.id, None), applied)
        }
        (Action::Cards(Cards::Dismiss), Some(card)) => app.change(
            move |workspace: &Workspace| organizer::dismiss(workspace, &[card.id]),
            |_: &mut App, _| (),
        ),
        (Action::Cards(Cards::Cancel), _) => match app.live.about(About::Organizing) {
            Some(stream) => stream.watch.cancel(),
            None => app.warn(msg!(organizer_not_running)),
        },
        (Action::Cards(Cards::Edit), Some(card)) => edit(app, card),
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => app.cards.page.scroll(motion),
        (Action::Move(motion), _) => app.cards.cursor.go(motion, app.cards.read.cards.len()),
        _ => {}
    }
}

fn applied(app: &mut App, nodes: Vec<Node>) {
    app.say(msg!(organizer_applied, count = nodes.len(), key = app.look.keymap.label(OnDesk::Undo)));
}

fn edit(app: &mut App, card: Card) {
    let form = Form::new(card.proposal.headline(), msg!(organizer_verb_apply));
    let form = match &card.proposal {
        Proposal::Decomposition(split) => form.long(
            msg!(organizer_form_children),
            &split.suggested_children.iter().map(|child| child.title.as_str()).collect::<Vec<_>>().join("\n"),
        ),
        Proposal::Grouping(group) => form.line(msg!(organizer_form_name), &group.group_label).line(
            msg!(organizer_form_nodes),
            &group.node_ids.iter().map(|id| format!("{id} ")).collect::<String>(),
        ),
        Proposal::Relation(link) => {
            let mut kinds = Vec::from(RelationKind::USUAL.map(RelationKind::new));
            if !kinds.contains(&link.relation_type) {
                kinds.push(link.relation_type.clone());
            }
            let chosen = kinds.iter().position(|kind| *kind == link.relation_type);
            form.labelled_choice(
                msg!(organizer_form_type),
                kinds.iter().map(|kind| (kind, kind.label())),
                chosen,
            )
            .line(msg!(organizer_form_from_to), &format!("{} {}", link.from_node_id, link.to_node_id))
        }
    };
    app.open(form.on_submit(move |app, [first, second]| {
        let card = card.clone();
        app.submit(
            move |workspace: &Workspace| {
                organizer::apply(workspace, card.id, Some(&edited(card.proposal, &first, &second)?))
            },
            applied,
        );
    }));
}

fn edited(mut proposal: Proposal, words: &str, ids: &str) -> Result<Proposal> {
    let ids: Vec<NodeId> =
        ids.split([' ', ',']).filter(|id| !id.is_empty()).map(str::parse).collect::<Result<_>>()?;
    match (&mut proposal, &ids[..]) {
        (Proposal::Decomposition(split), _) => split.retitle(&text::list(words, &['\n'])),
        (Proposal::Grouping(group), _) => {
            words.clone_into(&mut group.group_label);
            group.node_ids = ids;
        }
        (Proposal::Relation(link), [from, to]) => {
            link.relation_type = RelationKind::new(words);
            link.from_node_id = *from;
            link.to_node_id = *to;
        }
        (Proposal::Relation(_), _) => {
            refuse!(organizer_relation_needs_two)
        }
    }
    Ok(proposal)
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.cards;
    if let Some(stream) = app.live.about(About::Organizing) {
        let inside = canvas.panel(area, msg!(organizer_reading), true);
        state.shown = None;
        return state.page.stream(present::run::streams(&stream.steps), canvas, inside);
    }
    let (Some(card), Some(desk)) = (state.current(), &app.desk.desk) else {
        let summary = state.read.overview.as_ref().map_or("", |overview| &overview.summary);
        let none = msg!(organizer_none_waiting, organize = Command::Organize).without_remedy();
        let purpose = Message::sentences([none, Message::verbatim(summary)]);
        return super::idle::draw(app, canvas, area, msg!(organizer_title), purpose, &offer![Move::Back]);
    };
    let [list, detail] = beside_list(area, 45, state.read.cards.len());
    let inside = canvas.panel(detail, present::organizer::title(card), false);
    let shown = Some((state.cursor.at, interface::language()));
    if state.shown != shown {
        let mut doc = present::organizer::card(card, desk);
        if let Some(overview) = &state.read.overview {
            doc.gap().append(present::organizer::overview(overview));
        }
        state.page = Page::new(doc);
        state.shown = shown;
    }
    state.page.draw(canvas, inside);
    let cards = &state.read.cards;
    let inside = canvas.frame_only(list, msg!(organizer_proposals, count = cards.len()), true);
    state.cursor.draw(canvas, inside, (cards.len(), 1), true, |canvas, row, index, is_selected| {
        let stale = (cards[index].state == CardState::Stale)
            .then(|| toned(Tone::Caution, format!("{} ", CardState::Stale.label())));
        canvas.row_between(
            row,
            [toned(Tone::of_row(is_selected), cards[index].proposal.headline())],
            stale.into_iter().collect(),
            10,
        );
    });
}
