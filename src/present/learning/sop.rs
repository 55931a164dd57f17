//! The versions of the SOP, and the changes that are proposed to it.

use super::episodes;
use crate::hive::learning::{Entry, Proposal, SOP_FILE, Sop};
use crate::message::{Command, Message, msg};
use crate::present::{Doc, Tone, toned};

/// A version in a list.
pub fn name(version: u32) -> Message {
    if version == 0 { msg!(learning_no_sop) } else { msg!(learning_sop_numbered, version) }
}

/// Which version it is, and who approved it.
pub fn title(sop: &Sop) -> Message {
    if sop.version == 0 {
        return msg!(learning_no_sop);
    }
    let approval = match (&sop.approved_by, &sop.approved_on) {
        (Some(who), Some(date)) => msg!(learning_approved_by_on, who, date),
        (Some(who), None) => msg!(learning_approved_by, who),
        (None, Some(date)) => msg!(learning_approved_on, date),
        (None, None) => Message::default(),
    };
    Message::list([msg!(learning_version, version = sop.version), approval])
}

pub fn in_force(sop: &Sop) -> Message {
    msg!(learning_sop_in_force, version = sop.version, file = SOP_FILE)
}

/// What a version changed, and its rules.
pub fn version(sop: &Sop) -> Doc {
    if sop.version == 0 {
        return Doc::of(msg!(learning_no_sop_about, file = SOP_FILE));
    }
    let mut doc = Doc::default();
    if !sop.change.is_empty() {
        doc.text(&sop.change).gap();
    }
    doc.append(Doc::pairs(sop.rules()));
    doc
}

pub fn versions<'a>(versions: impl IntoIterator<Item = &'a Sop>) -> Doc {
    let mut doc = Doc::default();
    for sop in versions {
        doc.heading(title(sop)).append(version(sop));
    }
    doc
}

pub fn with_proposals(sop: &Sop, proposals: &[Proposal], evidence: &[Entry]) -> Doc {
    let mut doc = versions([sop]);
    for each in proposals {
        doc.heading(msg!(learning_proposal, id = each.id)).append(proposal(each, evidence));
    }
    doc.gap().text(match proposals.first() {
        Some(Proposal { id, .. }) => msg!(
            learning_answer_proposal,
            approve = Command::SopApprove.with(id),
            dismiss = Command::SopDismiss.with(id)
        ),
        None => msg!(learning_nothing_proposed),
    });
    doc
}

/// `evidence` may hold the episodes of other proposals too.
pub fn proposal(proposal: &Proposal, evidence: &[Entry]) -> Doc {
    let own =
        proposal.evidence.iter().filter_map(|run| evidence.iter().find(|entry| entry.episode.run == *run));
    changes(proposal).heading(msg!(learning_evidence)).append(episodes::cited(own)).clone()
}

pub fn changes(proposal: &Proposal) -> Doc {
    let added = |[kind, rule]: &[Message; 2]| [toned(Tone::Added, format!("+ {kind}")), rule.into()];
    Doc::of(&proposal.finding).gap().append(Doc::rows(proposal.changes.iter().map(added))).clone()
}
