//! The Beekeeper's proposal, the Scout's advice, the templates and their overrides.

use std::collections::BTreeMap;

use super::episodes;
use crate::hive::learning::beekeeper::Assessment;
use crate::hive::learning::{Entry, FORMED, Formation, Override, ScoutAdvice, Template, TemplateSettings};
use crate::llm::RULES;
use crate::message::{Message, msg};
use crate::present::{Doc, Span, Tone, toned};

pub fn offer_title(assessment: &Assessment) -> Message {
    if assessment.engine == RULES {
        msg!(learning_offer_by_rules)
    } else {
        msg!(learning_offer_by, engine = assessment.engine)
    }
}

/// The rating, the step and the formation, each with its reason.
pub fn offer(Assessment { request, opinion, .. }: &Assessment, formation: &Formation) -> Doc {
    let step = row(msg!(learning_step), opinion.step.label(), &opinion.step_reason);
    let mut doc = Doc::of(toned(Tone::Heading, &request.title));
    doc.gap().append(reasons(formation, Some(step)));
    doc.notes(Tone::Muted, unheeded_advice(formation));
    doc
}

/// With what the workbench has in the title and the items of its menu.
pub fn offer_in_full(assessment: &Assessment, formation: &Formation) -> Doc {
    let mut doc = Doc::of(toned(Tone::Muted, offer_title(assessment)));
    doc.append(offer(assessment, formation)).append(results(&formation.scout));
    doc.gap().text(msg!(learning_formation_is, headline = formation.headline()));
    doc
}

/// The formation that a task would get, and the episodes that bear on it.
pub fn scouted(formation: &Formation, similar: &[Entry]) -> Doc {
    let mut doc = reasons(formation, None);
    doc.gap().text(msg!(learning_formation_is, headline = formation.headline()));
    doc.gap().append(scout(&formation.scout, similar));
    doc
}

pub fn scout(advice: &ScoutAdvice, similar: &[Entry]) -> Doc {
    let mut doc = Doc::of(&advice.why);
    if !similar.is_empty() {
        doc.gap().append(results(advice)).gap().append(episodes::cited(similar));
    }
    doc
}

fn reasons(formation: &Formation, step: Option<[Span; 3]>) -> Doc {
    let marks = formation.rating.marks().map(|(axis, mark)| row(axis, mark.level, &mark.reason));
    let chosen = row(msg!(learning_formation), formation.template.label(), &formation.why);
    Doc::rows(marks.into_iter().chain(step).chain([chosen]))
}

fn row(name: Message, value: impl std::fmt::Display, reason: &Message) -> [Span; 3] {
    [toned(Tone::Muted, name), toned(Tone::Heading, value), reason.into()]
}

/// What the Scout said, unless that is already the formation's reason.
fn unheeded_advice(formation: &Formation) -> Option<&Message> {
    (formation.scout.why != formation.why).then_some(&formation.scout.why)
}

fn results(advice: &ScoutAdvice) -> Doc {
    Doc::pairs(advice.standings.iter().map(|each| [each.template.label(), each.summary()]))
}

/// Each is headed by the name that is typed for it.
pub fn templates(templates: &BTreeMap<Template, TemplateSettings>, all_overrides: &[Override]) -> Doc {
    let mut doc = Doc::default();
    for (template, settings) in templates {
        let mut name = template.to_string();
        let label = template.label().to_string();
        if label != name {
            name = format!("{name} ({label})");
        }
        doc.line([toned(Tone::Heading, name), ": ".into(), (&settings.about).into()]);
        let effects = FORMED.iter().filter_map(|kind| Some([kind.label(), settings.effect(kind)?]));
        doc.append(Doc::pairs(effects)).gap();
    }
    if all_overrides.is_empty() {
        doc.text(msg!(learning_no_overrides));
    } else {
        doc.append(overrides(all_overrides));
    }
    doc
}

pub fn overrides<'a>(overrides: impl IntoIterator<Item = &'a Override>) -> Doc {
    Doc::rows(overrides.into_iter().map(|each| {
        let reviewed = msg!(learning_override_reviewed, reviewer = each.reviewer, reason = each.reason);
        [toned(Tone::Muted, each.id), each.summary().into(), reviewed.into()]
    }))
}

pub fn override_notice(added: &Override) -> Message {
    msg!(learning_override_notice, id = added.id, summary = added.summary())
}
