//! The Must and Should rules of an Organizer's report, whichever engine wrote it.

use std::collections::{HashMap, HashSet};

use super::report::{Proposal, Report};
use crate::desk::node::{Node, NodeId};
use crate::desk::quality::{Inspector, Verdict, Wording, comparable};
use crate::text::Language;

/// `nodes` are those that the engine was given.
pub(super) fn inspect(report: &Report, nodes: &[&Node], language: Language, wording: &Wording) -> Verdict {
    let by_id: HashMap<NodeId, &Node> = nodes.iter().map(|&node| (node.id, node)).collect();
    let words_of =
        |nodes: &mut dyn Iterator<Item = &&Node>| nodes.map(|node| node.text() + "\n").collect::<String>();
    let mut gate = Inspector::new(wording, &words_of(&mut nodes.iter())).banning_orders();
    gate.field("summary", &report.summary);

    let mut counts: HashMap<&str, usize> = HashMap::new();
    let mut prose = report.summary.clone();
    for proposal in report.proposals() {
        let index = counts.entry(proposal.kind()).and_modify(|index| *index += 1).or_default();
        let (path, ids) = (format!("{}_proposals[{index}]", proposal.kind()), proposal.nodes());
        for id in &ids {
            gate.must(by_id.contains_key(id), || {
                format!("{path} names {id}, which is not among the nodes given.")
            });
        }
        // Searching the whole desk for each quotation would take quadratic time.
        gate.quoting(&words_of(&mut ids.iter().filter_map(|id| by_id.get(id))));
        inspect_proposal(&mut gate, &path, &proposal, wording);
        prose += &format!("\n{}", proposal.reason());
    }

    if !nodes.is_empty() {
        let prose = wording.unquoted(&prose);
        gate.should(!counts.is_empty(), || "The report has a summary and no proposal.".into());
        gate.should(wording.first_step.is_match(&prose), || "The report does not say where to start.".into());
        gate.should(wording.tentative.is_match(&prose), || {
            "The report asserts where it could propose.".into()
        });
    }
    gate.language(&report.summary, language);
    gate.verdict
}

fn inspect_proposal(gate: &mut Inspector<'_>, path: &str, proposal: &Proposal, wording: &Wording) {
    gate.field(&format!("{path}.reason"), proposal.reason());
    let mut label = |field: &str, value: &str| {
        gate.field(&format!("{path}.{field}"), value);
        let is_telling = !wording.vague.is_match(&comparable(value));
        gate.should(is_telling, || format!("The {field} \"{value}\" says little about its nodes."));
    };
    match proposal {
        Proposal::Decomposition(split) => {
            let titles: HashSet<_> =
                split.suggested_children.iter().map(|child| comparable(&child.title)).collect();
            gate.must(split.suggested_children.len() >= 2, || {
                format!("{path} must have at least two children.")
            });
            gate.must(titles.len() == split.suggested_children.len(), || format!("{path} repeats a child."));
            for (index, child) in split.suggested_children.iter().enumerate() {
                gate.field(&format!("{path}.suggested_children[{index}].title"), &child.title);
                gate.field(&format!("{path}.suggested_children[{index}].context"), &child.context);
            }
        }
        Proposal::Grouping(group) => {
            label("group_label", &group.group_label);
            let distinct: HashSet<_> = group.node_ids.iter().collect();
            gate.must(distinct.len() >= 2, || format!("{path} must hold at least two different nodes."));
        }
        Proposal::Relation(link) => {
            label("relation_type", link.relation_type.as_str());
            gate.must(link.from_node_id != link.to_node_id, || {
                format!("{path} relates {} to itself.", link.to_node_id)
            });
        }
    }
}
