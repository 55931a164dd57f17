//! The Must and Should rules of an Advisor's report, whichever engine wrote it.
//!
//! Must: the right node, two or more distinct options, each with a next action, necessary information, a
//! criteria note and a risk, a status that the node can reach, and one sentence on what to decide first.
//! Should: two or more criteria, nothing vague, and a summary that invites comparison.

use super::report::{Choice, Report};
use super::rules::Finder;
use super::subject::Subject;
use crate::desk::{Inspector, Verdict, Wording, comparable};
use crate::message::msg;
use crate::runs::Fault;
use crate::text;

pub(super) fn inspect(report: &Report, subject: &Subject, wording: &Wording) -> Verdict {
    let mut gate = Inspector::new(wording, &subject.own_words());
    let about = report.target_node_id;
    let asked = subject.node.id;
    gate.must("target_node_id", about == asked, || msg!(quality_wrong_node, about, asked));
    gate.must("options", report.options.len() >= 2, || msg!(quality_too_few_options));
    for (index, option) in report.options.iter().enumerate() {
        let path = format!("options[{index}]");
        inspect_option(&mut gate, &path, option, wording);
        if let Some(twin) = report.options[..index].iter().position(|other| other.is_same_as(option)) {
            let earlier = format!("options[{twin}]");
            gate.verdict
                .errors
                .push(Fault::at("options", msg!(quality_repeated_option, field = path, earlier)));
        }
    }
    for (index, criterion) in report.criteria.iter().enumerate() {
        gate.field(&format!("criteria[{index}].name"), &criterion.name);
        gate.field(&format!("criteria[{index}].description"), &criterion.description);
    }
    gate.field("summary", &report.summary);
    gate.field("next_decision", &report.next_decision);
    let sentences = text::sentences(&wording.unquoted(&report.next_decision)).len();
    gate.must("next_decision", sentences <= 1, || {
        msg!(quality_several_sentences, field = "next_decision", count = sentences)
    });

    let names_a_decision = wording.deciding.is_match(&comparable(&report.next_decision));
    gate.should(names_a_decision, || msg!(quality_nothing_to_decide));

    let mut names: Vec<_> = report.criteria.iter().map(|criterion| comparable(&criterion.name)).collect();
    names.sort();
    names.dedup();
    gate.should(names.len() >= 2, || msg!(quality_too_few_criteria));
    let prose = format!("{}\n{}", report.summary, report.next_decision);
    gate.should(invites_comparison(&prose, report, wording), || msg!(quality_no_comparison));
    gate.language(&prose, subject.language);
    gate.verdict
}

/// By its wording, or by speaking of two options or of two criteria.
fn invites_comparison(prose: &str, report: &Report, wording: &Wording) -> bool {
    let options: Vec<String> = report.options.iter().map(|option| option.name().to_owned()).collect();
    let criteria: Vec<String> = report.criteria.iter().map(|criterion| criterion.name.clone()).collect();
    let names_two = |names: &[String]| Finder::new(names).all_in(prose).len() >= 2;
    wording.comparing.is_match(prose) || names_two(&options) || names_two(&criteria)
}

fn inspect_option(gate: &mut Inspector<'_>, path: &str, option: &Choice, wording: &Wording) {
    let texts = [
        ("label", option.name()),
        ("description", &option.description),
        ("next_action", &option.next_action),
        ("necessary_info", &option.necessary_info),
        ("criteria_note", &option.criteria_note),
    ];
    for (name, value) in texts {
        gate.field(&format!("{path}.{name}"), value);
    }
    for (name, items) in [("pros", &option.pros), ("cons", &option.cons), ("risks", &option.risks)] {
        for (index, item) in items.iter().enumerate() {
            gate.field(&format!("{path}.{name}[{index}]"), item);
        }
    }
    for (index, claim) in option.claims.iter().enumerate().filter(|(_, claim)| !claim.text.trim().is_empty())
    {
        gate.field(&format!("{path}.claims[{index}].text"), &claim.text);
    }
    let field = format!("{path}.risks");
    gate.must(&field, !option.risks.is_empty(), || msg!(quality_no_risk, field));

    let label = &option.label;
    gate.should(wording.option_label.is_match(label), || msg!(quality_not_labelled, label));
    let claims = option.pros.iter().chain(&option.cons).chain(&option.risks).chain([&option.next_action]);
    if let Some(claim) = claims.into_iter().find(|claim| wording.vague.is_match(&comparable(claim))) {
        gate.verdict.warnings.push(msg!(quality_vague, label, claim));
    }
}

impl Choice {
    /// By name, or by saying the same under another name.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let same = |one: &str, other: &str| {
            let [one, other] =
                [one, other].map(|text| comparable(text).trim_end_matches(['.', '。']).replace(' ', ""));
            !one.is_empty() && one == other
        };
        same(self.name(), other.name())
            || same(&self.description, &other.description) && same(&self.next_action, &other.next_action)
    }
}
