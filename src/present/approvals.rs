//! Who has approved a record, who is missing, and what has changed since.

use super::{Doc, Tone, toned};
use crate::check::Rule;
use crate::corpus::{Approvals, Corpus, Record};
use crate::decide::{self, Count, Reopening};
use crate::message::{Command, Message, msg};
use crate::receipts::{Event, Person};
use crate::text::diff;
use crate::workspace::Workspace;

/// "1 of 2: Ann. Waiting for bob@example.com."
pub fn summary(approvals: &Approvals<'_>) -> Message {
    let count = approvals.approved.len();
    let needed = approvals.needed;
    let given = match count {
        0 => msg!(approval_none_yet, needed),
        _ => msg!(approval_given, count, needed, people = names(approvals)),
    };
    let next = match approvals.lacking() {
        0 => msg!(approval_enough, command = command(&approvals.event)),
        lacking => decide::waiting_for(lacking, &approvals.missing),
    };
    Message::sentences([given, next])
}

/// The same in a few words, for a card. `None` until someone has approved.
pub fn badge(approvals: &Approvals<'_>) -> Option<Message> {
    approvals.newest?;
    let given = msg!(
        approval_badge,
        event = approvals.event.to_string(),
        count = approvals.approved.len(),
        needed = approvals.needed,
        people = names(approvals)
    );
    if approvals.lacking() == 0 || approvals.missing.is_empty() {
        return Some(given);
    }
    let mailboxes = approvals.missing.iter().map(|decider| decider.split('@').next().unwrap_or(decider));
    Some(msg!(approval_badge_missing, given, missing = Message::list(mailboxes)))
}

/// What the row of approvals is called in a record's header.
pub fn label(approvals: &Approvals<'_>) -> Message {
    match approvals.event {
        Event::Errata => msg!(approval_row_errata),
        Event::Reopened => msg!(approval_row_reopening),
        Event::Accepted => msg!(approval_row),
        _ => msg!(approval_row_other, event = approvals.event.to_string()),
    }
}

fn names(approvals: &Approvals<'_>) -> Message {
    Message::list(&approvals.names)
}

fn command(event: &Event) -> Command {
    match event {
        Event::Errata => Command::Errata,
        Event::Reopened => Command::Reopen,
        Event::Rejected => Command::Reject,
        Event::Deprecated => Command::Deprecate,
        Event::Superseded => Command::Attest,
        Event::Enforced => Command::Enforce,
        _ => Command::Accept,
    }
}

/// The command by which the reader approves the change too.
fn how_to_approve(corpus: &Corpus, record: &Record, event: &Event) -> Message {
    let flags = match event {
        Event::Enforced => "--from-file --reason",
        Event::Errata | Event::Reopened => "--reason",
        _ => "--basis",
    };
    msg!(approval_how, command = command(event).with(format!("{} {flags} TEXT", corpus.reference(record))))
}

/// What others have asked for instead of the change that is counted.
pub fn rivals(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    approvals: &Approvals<'_>,
) -> Vec<Message> {
    let rivals = corpus.rival_approvals(record, &approvals.event);
    rivals.into_iter().map(|rival| decide::rival_request(workspace, corpus, record, rival)).collect()
}

/// The correction that waits for approvals, or the edit that voided some.
pub fn changes(workspace: &Workspace, corpus: &Corpus, record: &Record, approvals: &Approvals<'_>) -> Doc {
    let mut doc = Doc::default();
    let Ok(text) = record.text(workspace) else { return doc };
    if approvals.event != Event::Accepted {
        let Some(newest) = approvals.newest else { return doc };
        let Ok(receipt) = decide::approval_receipt(workspace, newest) else { return doc };
        let reason = receipt.basis.unwrap_or_default();
        let who = corpus.name_of(record, &newest.approver);
        doc.text(toned(Tone::Caution, msg!(approval_reason, who, reason)));
        if let Some(corrected) = receipt.text.filter(|corrected| *corrected != text) {
            doc.diff(&diff::unified(&text, &corrected));
        }
        if let Ok(Some(pending)) = decide::pending_rules(workspace, corpus, record) {
            doc.append(rule_changes(
                &decide::recorded_rules(workspace, corpus, &record.path).unwrap_or_default(),
                &pending,
            ));
        }
        if corpus.waits_for_me(record) {
            doc.text(how_to_approve(corpus, record, &approvals.event));
        }
        return doc;
    }
    let mine = approvals.void.iter().find(|void| corpus.is_me(&void.approver));
    if let Some(void) = mine.or(approvals.void.first())
        && let Ok(receipt) = decide::approval_receipt(workspace, void)
    {
        let people = Message::list(approvals.void.iter().map(|void| corpus.name_of(record, &void.approver)));
        let who = corpus.name_of(record, &void.approver);
        doc.text(toned(Tone::Caution, msg!(approval_void, people, who)));
        doc.diff(&diff::unified(&receipt.text.unwrap_or_default(), &text));
    }
    doc
}

/// What becomes of a record's rules, once enough people have approved the `pending` ones.
pub fn rule_changes(recorded: &[Rule], pending: &[Rule]) -> Doc {
    let only_in = |rules: &[Rule], others: &[Rule]| -> Vec<Message> {
        rules.iter().filter(|rule| !others.iter().any(|other| other.is_like(rule))).map(Rule::label).collect()
    };
    let mut doc = Doc::default();
    doc.bullets(only_in(recorded, pending).into_iter().map(|rule| msg!(approval_rule_dropped, rule)));
    doc.bullets(only_in(pending, recorded).into_iter().map(|rule| msg!(approval_rule_added, rule)));
    doc
}

/// What this person's word will do, for a dialog.
pub fn count(count: &Count) -> Doc {
    let mut doc = Doc::default();
    if let Some(changed) = &count.changed_since_approved {
        doc.text(toned(Tone::Caution, msg!(approval_changed_since_yours))).diff(changed).rule();
    }
    doc.notes(Tone::Caution, &count.warnings);
    let people = Person::labels(&count.people);
    if !count.is_met() {
        let partial = msg!(approval_will_add, count = count.people.len(), needed = count.needed);
        doc.text(toned(Tone::Accent, Message::sentences([partial, count.waiting_for()])));
    } else if count.people.len() > 1 {
        doc.text(toned(Tone::Good, msg!(approval_will_complete, people)));
    }
    doc
}

pub fn reopening(reopening: &Reopening) -> Doc {
    let mut doc = Doc::of(msg!(reopen_about, status = reopening.status.label()));
    let restored = reopening.restored.iter();
    doc.notes(
        Tone::Caution,
        restored.map(|(old, status)| msg!(reopen_restores, old, status = status.label())),
    );
    if let Some(people) = &reopening.count {
        doc.append(count(people));
    }
    doc.text(&reopening.destination);
    doc.item("  ", [toned(Tone::Muted, msg!(reopen_writes, path = reopening.path))]);
    doc
}
