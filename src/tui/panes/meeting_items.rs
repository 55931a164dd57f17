//! A meeting's items, each a card beside the transcript. Nothing is written until they are added.

use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use crate::meeting::{Card, ItemKind};
use crate::message::msg;
use crate::present::{self, Doc, Span, Tone, toned};
use crate::text;
use crate::tui::action::{Action, MeetingItems as Do, Move, offer};
use crate::tui::flows::meetings;
use crate::tui::state::meetings::Items;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::{Canvas, Page};

pub fn offers(app: &App) -> Vec<Action> {
    let Some(items) = &app.meetings.items else { return Vec::new() };
    let is_new = items.current().is_some_and(|card| card.kept_as.is_none());
    offer![
        Do::Keep => is_new,
        Do::Skip => is_new,
        Do::Edit => is_new,
        Do::Kind => is_new,
        Do::Add => items.preview.count_new() > 0,
        Move::Back,
        Move::PageDown,
    ]
}

pub fn perform(app: &mut App, action: Action) {
    let Some(items) = &mut app.meetings.items else { return };
    match (action, items.current().cloned()) {
        (Action::Move(Move::Back), _) => {
            let back_to = items.back_to;
            meetings::turn_to(app, back_to);
        }
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => items.transcript.scroll(motion),
        (Action::Move(Move::Left), _) => items.card.scroll(Move::PageUp),
        (Action::Move(Move::Right), _) => items.card.scroll(Move::PageDown),
        (Action::Move(motion), _) => go(items, motion),
        (Action::MeetingItems(Do::Add), _) => confirm(app),
        (Action::MeetingItems(_), Some(card)) if card.kept_as.is_some() => {
            app.warn(msg!(conference_added_before))
        }
        (Action::MeetingItems(Do::Keep), Some(_)) => settle(app, false),
        (Action::MeetingItems(Do::Skip), Some(_)) => settle(app, true),
        (Action::MeetingItems(Do::Edit), Some(card)) => edit(app, &card),
        (Action::MeetingItems(Do::Kind), Some(card)) => choose_kind(app, card.item.kind),
        _ => {}
    }
}

fn go(items: &mut Items, motion: Move) {
    items.cursor.go(motion, items.preview.cards.len());
    items.card = Page::default();
    items.transcript = Page::default();
}

fn change_card(app: &mut App, change: impl FnOnce(&mut Card)) {
    let card = app.meetings.items.as_mut().and_then(|items| items.preview.cards.get_mut(items.cursor.at));
    if let Some(card) = card {
        change(card);
    }
}

/// Goes on to the next card, and from the last one to adding them.
fn settle(app: &mut App, is_skipped: bool) {
    change_card(app, |card| card.is_skipped = is_skipped);
    let Some(items) = &mut app.meetings.items else { return };
    if items.cursor.at + 1 < items.preview.cards.len() { go(items, Move::Down) } else { confirm(app) }
}

/// The form has whatever goes into the node or the record, so that a person can take any of it out.
fn edit(app: &mut App, card: &Card) {
    let item = &card.item;
    let form = Form::new(item.kind.label(), msg!(desk_verb_save))
        .about(Doc::of(toned(Tone::Muted, &item.quote)))
        .line(msg!(desk_form_title), &item.title)
        .required();
    let form = match item.kind {
        ItemKind::Action => form
            .line(msg!(conference_owner), item.owner.as_deref().unwrap_or_default())
            .line(msg!(conference_due), item.due.as_deref().unwrap_or_default()),
        ItemKind::Decision => form
            .line(msg!(conference_answers), item.answers.as_deref().unwrap_or_default())
            .long(msg!(conference_reasons), &item.pros.join("\n")),
        ItemKind::Option | ItemKind::Question => form
            .long(msg!(conference_pros), &item.pros.join("\n"))
            .long(msg!(conference_cons), &item.cons.join("\n")),
    };
    app.open(form.on_submit(|app, [title, second, third]| {
        let stated = |typed: &str| Some(text::one_line(typed)).filter(|words| !words.is_empty());
        let each = |typed: &str| typed.lines().filter_map(stated).collect::<Vec<_>>();
        app.layers.pop();
        change_card(app, |Card { item, is_skipped, .. }| {
            *is_skipped = false;
            item.title = text::one_line(&title);
            match item.kind {
                ItemKind::Action => {
                    item.owner = stated(&second);
                    item.due = stated(&third);
                }
                ItemKind::Decision => {
                    item.answers = stated(&second);
                    item.pros = each(&third);
                }
                ItemKind::Option | ItemKind::Question => {
                    item.pros = each(&second);
                    item.cons = each(&third);
                }
            }
        });
    }));
}

fn choose_kind(app: &mut App, now: ItemKind) {
    let mut menu = Menu::new(msg!(conference_kind_title));
    for &kind in ItemKind::VARIANTS {
        let becomes = match kind {
            ItemKind::Decision => msg!(conference_becomes_record),
            ItemKind::Question | ItemKind::Action => msg!(conference_becomes_node),
            ItemKind::Option => msg!(conference_becomes_option),
        };
        menu = menu.item(kind.label(), becomes, move |app| change_card(app, |card| card.item.kind = kind));
    }
    app.open(menu.with_cursor_at(ItemKind::VARIANTS.iter().position(|kind| *kind == now).unwrap_or(0)));
}

fn confirm(app: &mut App) {
    let Some(items) = &app.meetings.items else { return };
    let count = items.preview.count_new();
    if count == 0 {
        return app.warn(msg!(conference_nothing_to_add));
    }
    let menu = Menu::new(msg!(conference_add_title, count))
        .about(Doc::of(msg!(conference_add_about)))
        .item(msg!(conference_add_verb), "", meetings::keep)
        .item(msg!(verdict_not_now), "", |_| ());
    app.open(menu);
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(Items { preview, cursor, card, transcript, .. }) = &mut app.meetings.items else { return };
    let cards = &preview.cards;
    let current = cards.get(cursor.at);
    let [left, right] = Layout::horizontal([Constraint::Percentage(55), Constraint::Fill(1)]).areas(area);

    let inside = canvas.panel(right, &preview.transcript.title, false);
    let quoted = current.map(|card| (card.item.utterance, card.item.quote.as_str()));
    transcript.set(present::conference::transcript(&preview.transcript, quoted));
    transcript.draw(canvas, inside);

    let is_all_added = !cards.is_empty() && cards.iter().all(|card| card.kept_as.is_some());
    let title = if is_all_added {
        msg!(conference_items_all_added, model = preview.model)
    } else {
        msg!(conference_items_title, count = preview.count_new(), all = cards.len(), model = preview.model)
    };
    let Some(current) = current else { return canvas.empty(left, title, msg!(conference_no_items), &[]) };
    let height = (cards.len() + 2).min(usize::from(area.height / 2)) as u16;
    let [list, detail] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(left);
    let inside = canvas.panel(detail, "", false);
    card.set(present::meeting::card(current));
    card.draw(canvas, inside);

    let inside = canvas.frame_only(list, title, true);
    cursor.draw(canvas, inside, (cards.len(), 1), true, |canvas, place, index, is_selected| {
        let card = &cards[index];
        let is_out = card.is_skipped || card.kept_as.is_some();
        let tone = if is_out && !is_selected { Tone::Muted } else { Tone::of_row(is_selected) };
        let row = [present::conference::item_kind_column(card.item.kind), toned(tone, &card.item.title)];
        canvas.row_between(place, row, Vec::from_iter(badge(card)), 16);
    });
}

fn badge(card: &Card) -> Option<Span> {
    let (tone, word) = if card.kept_as.is_some() {
        (Tone::Good, msg!(conference_badge_added))
    } else if card.is_skipped {
        (Tone::Muted, msg!(conference_badge_skipped))
    } else if card.item.matches.iter().any(|found| found.is_clash()) {
        (Tone::Alarm, msg!(conference_kind_clash))
    } else {
        return None;
    };
    Some(toned(tone, format!("{word} ")))
}
