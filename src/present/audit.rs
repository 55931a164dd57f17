//! The timeline of receipts, and the figures.

use super::{Doc, Tone, toned};
use crate::decide::audit::{Audit, Figures, Row, THROUGH_GAVEL_AIM, WAIT_AIM_DAYS};
use crate::decide::{Implementation, OverrideTag};
use crate::git::Revision;
use crate::message::{Command, Message, msg};
use crate::receipts::{Event, Passage, Person};
use crate::text;

/// The figures, and the `most` newest receipts of all records.
pub fn whole(audit: &Audit, most: usize) -> Doc {
    let mut doc = figures(&audit.figures);
    doc.gap().append(timeline(&audit.rows, most));
    doc
}

pub fn figures(figures: &Figures) -> Doc {
    Doc::pairs(figure_rows(figures))
}

/// Each figure's name and value.
pub fn figure_rows(figures: &Figures) -> [[Message; 2]; 4] {
    let percent = |share: f64| format!("{:.0}%", share * 100.0);
    let through_gavel = figures.share_through_gavel.map(|share| {
        let through = figures.accepted_through_gavel;
        let total = through + figures.accepted_elsewhere;
        msg!(
            audit_through_gavel_value,
            share = percent(share),
            through,
            total,
            aim = percent(THROUGH_GAVEL_AIM)
        )
    });
    let complete = figures.completeness.map(|share| Message::verbatim(percent(share)));
    let wait = figures
        .median_wait_days
        .map(|days| msg!(audit_wait_value, days = format!("{days:.1}"), aim = WAIT_AIM_DAYS.to_string()));
    let tags = figures
        .override_tags
        .iter()
        .map(|(tag, count)| msg!(audit_override_count, tag = tag_label(tag), count));
    let overrides = if figures.override_tags.is_empty() { msg!(audit_none) } else { Message::list(tags) };
    let unknown = || msg!(audit_unknown);
    [
        [msg!(audit_through_gavel), through_gavel.unwrap_or_else(unknown)],
        [msg!(audit_complete), complete.unwrap_or_else(unknown)],
        [msg!(audit_wait), wait.unwrap_or_else(unknown)],
        [msg!(audit_overrides), overrides],
    ]
}

/// The `most` newest of `rows`, which are oldest first.
pub fn timeline(rows: &[Row], most: usize) -> Doc {
    if rows.is_empty() {
        return Doc::of(msg!(audit_no_receipts));
    }
    let mut doc = Doc::of(toned(Tone::Heading, msg!(audit_timeline)));
    let mut people: Vec<&Person> = rows.iter().filter_map(|row| row.person.as_ref()).collect();
    people.sort_by_key(|person| (&person.name, &person.email));
    people.dedup_by(|one, other| one.name == other.name && one.email == other.email);
    for row in rows.iter().rev().take(most) {
        let event = match &row.person {
            Some(person) if row.commit.is_some() => {
                msg!(
                    audit_event_by,
                    event = msg!(audit_waived),
                    who = person.label_among(people.iter().copied())
                )
            }
            Some(person) => msg!(
                audit_event_by,
                event = row.event.label(),
                who = person.label_among(people.iter().copied())
            ),
            None => row.event.label(),
        };
        let mut spans = vec![toned(Tone::Accent, format!("{}  ", row.record)), event.into()];
        spans.extend(details(row).iter().map(|detail| toned(Tone::Muted, format!("\n{detail}"))));
        doc.item(toned(Tone::Muted, format!("{}  ", text::minute(row.when))), spans);
    }
    if rows.len() > most {
        doc.gap()
            .text(toned(Tone::Muted, msg!(audit_older, count = rows.len() - most, audit = Command::Audit)));
    }
    doc
}

/// One record's receipts and commits.
pub fn history(rows: &[Row], revisions: &[Revision]) -> Doc {
    let mut doc = timeline(rows, usize::MAX);
    doc.heading(if revisions.is_empty() { msg!(audit_no_commits) } else { msg!(audit_commits) });
    doc.append(super::corpus::revisions(revisions));
    doc
}

/// Everything that a receipt says besides who did what and when.
pub fn details(row: &Row) -> Vec<Message> {
    let mut details = Vec::from_iter(row.basis.as_ref().map(Message::verbatim));
    details.extend(row.review_by.map(|date| msg!(health_next_review, date)));
    if let Some(name) = &row.implementation {
        let progress = name.parse().map_or_else(|_| Message::verbatim(name), Implementation::label);
        details.push(msg!(audit_implementation, progress));
    }
    if let Some(tag) = &row.override_tag
        && let Some(reason) = &row.override_reason
    {
        details.push(msg!(audit_overridden, tag = tag_label(tag), reason));
    }
    match row.approves {
        Some(Event::Errata) => details.push(msg!(approval_audit_errata)),
        Some(Event::Reopened) => details.push(msg!(approval_audit_reopening)),
        None | Some(Event::Accepted) => {}
        Some(ref event) => details.push(msg!(approval_audit_other, event = event.to_string())),
    }
    if row.acceptors.len() > usize::from(row.event == Event::Accepted) {
        details.push(msg!(audit_approvers, people = Person::labels(&row.acceptors)));
    }
    details.extend(row.pull_request.as_ref().map(Message::verbatim));
    details.extend(row.commit.as_ref().map(|commit| msg!(audit_in_commit, commit = format!("{commit:.8}"))));
    details.extend(row.rules.iter().flatten().map(|rule| msg!(check_rule, rule = rule.label())));
    details.extend(row.quotations.iter().map(rests_on));
    for lost in &row.lost {
        details.push(msg!(
            audit_lost,
            event = lost.event.label(),
            who = lost.who.label(),
            day = text::day(lost.when)
        ));
    }
    details
}

pub fn rests_on(Passage { path, line, text }: &Passage) -> Message {
    msg!(audit_rests_on, path, line = line.to_string(), words = text::one_line(text))
}

/// A receipt from a later gavel may have a tag that this one does not know.
fn tag_label(name: &str) -> Message {
    name.parse().map_or_else(|_| Message::verbatim(name), OverrideTag::label)
}
