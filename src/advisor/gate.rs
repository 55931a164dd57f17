//! The Must and Should rules of an Advisor's report, whichever engine wrote it.

use super::report::{Choice, Report};
use super::subject::Subject;
use crate::desk::{Inspector, Verdict, Wording, comparable};
use crate::text;

pub(super) fn inspect(report: &Report, subject: &Subject, wording: &Wording) -> Verdict {
    let mut gate = Inspector::new(wording, &subject.own_words());
    let (about, asked) = (report.target_node_id, subject.node.id);
    gate.must(about == asked, || format!("The report is about {about}, and {asked} was asked for."));
    gate.must(report.options.len() >= 2, || "There must be at least two options.".into());
    for (index, option) in report.options.iter().enumerate() {
        let path = format!("options[{index}]");
        inspect_option(&mut gate, &path, option, wording);
        let twin = report.options[..index].iter().position(|other| other.is_same_as(option));
        gate.must(twin.is_none(), || {
            format!("{path} repeats options[{}]. Make them differ.", twin.unwrap_or(0))
        });
    }
    for (index, criterion) in report.criteria.iter().enumerate() {
        gate.field(&format!("criteria[{index}].name"), &criterion.name);
        gate.field(&format!("criteria[{index}].description"), &criterion.description);
    }
    gate.field("summary", &report.summary);
    gate.field("next_decision", &report.next_decision);
    let sentences = text::sentences(&wording.unquoted(&report.next_decision)).len();
    gate.must(sentences <= 1, || format!("next_decision must be one sentence, and has {sentences}."));

    let names_a_decision = wording.deciding.is_match(&comparable(&report.next_decision));
    gate.should(names_a_decision, || "The next decision does not name something to decide.".into());

    let mut names: Vec<_> = report.criteria.iter().map(|criterion| comparable(&criterion.name)).collect();
    names.sort();
    names.dedup();
    gate.should(names.len() >= 2, || "There are fewer than two criteria to compare the options by.".into());
    let prose = format!("{}\n{}", report.summary, report.next_decision);
    gate.should(wording.comparing.is_match(&prose), || "The summary does not invite a comparison.".into());
    gate.language(&prose, subject.language);
    gate.verdict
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
    gate.must(!option.risks.is_empty(), || format!("{path}.risks must name at least one risk."));

    let label = &option.label;
    gate.should(wording.option_label.is_match(label), || {
        format!("\"{label}\" is not labelled as an option.")
    });
    let claims = option.pros.iter().chain(&option.cons).chain(&option.risks).chain([&option.next_action]);
    let vague = claims.into_iter().find(|claim| wording.vague.is_match(&comparable(claim)));
    gate.should(vague.is_none(), || {
        format!("\"{label}\" is vague where it says \"{}\".", vague.map_or("", |v| v))
    });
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
