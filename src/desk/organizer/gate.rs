//! The Must and Should rules of an Organizer's report, whichever engine wrote it.
//!
//! Must: only nodes that it was given, a reason for each proposal, no split or group of one, no node related
//! to itself, and no orders. Should: some proposal, a place to start, and no vague group name.

use std::collections::{HashMap, HashSet};

use super::report::{Proposal, Report};
use crate::desk::node::{Node, NodeId, RelationKind};
use crate::desk::quality::{Inspector, Verdict, Wording, comparable};
use crate::message::{Message, msg};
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
        let path = format!("{}_proposals[{index}]", proposal.kind());
        let ids = proposal.nodes();
        for id in &ids {
            gate.must(&path, by_id.contains_key(id), || msg!(quality_unknown_node, field = path, id));
        }
        // Searching the whole desk for each quotation would take quadratic time.
        gate.quoting(&words_of(&mut ids.iter().filter_map(|id| by_id.get(id))));
        inspect_proposal(&mut gate, &path, &proposal, wording);
        prose += &format!("\n{}", proposal.reason());
    }

    if !nodes.is_empty() {
        let prose = wording.unquoted(&prose);
        gate.should(!counts.is_empty(), || msg!(quality_no_proposal));
        gate.should(wording.first_step.is_match(&prose), || msg!(quality_no_start));
        gate.should(wording.tentative.is_match(&prose), || msg!(quality_asserts));
    }
    gate.language(&report.summary, language);
    gate.verdict
}

fn inspect_proposal(gate: &mut Inspector<'_>, path: &str, proposal: &Proposal, wording: &Wording) {
    gate.field(&format!("{path}.reason"), proposal.reason());
    let mut label = |field: &str, value: &str, if_vague: Message| {
        gate.field(&format!("{path}.{field}"), value);
        let is_telling = !wording.vague.is_match(&comparable(value));
        gate.should(is_telling, || if_vague);
    };
    match proposal {
        Proposal::Decomposition(split) => {
            let titles: HashSet<_> =
                split.suggested_children.iter().map(|child| comparable(&child.title)).collect();
            gate.must(path, split.suggested_children.len() >= 2, || {
                msg!(quality_too_few_children, field = path)
            });
            gate.must(path, titles.len() == split.suggested_children.len(), || {
                msg!(quality_repeated_child, field = path)
            });
            for (index, child) in split.suggested_children.iter().enumerate() {
                gate.field(&format!("{path}.suggested_children[{index}].title"), &child.title);
                gate.field(&format!("{path}.suggested_children[{index}].context"), &child.context);
            }
        }
        Proposal::Grouping(group) => {
            let name = &group.group_label;
            label("group_label", name, msg!(quality_vague_group, name));
            let distinct: HashSet<_> = group.node_ids.iter().collect();
            gate.must(path, distinct.len() >= 2, || msg!(quality_group_too_small, field = path));
        }
        Proposal::Relation(link) => {
            let name = link.relation_type.as_str();
            if !RelationKind::USUAL.contains(&name) {
                label("relation_type", name, msg!(quality_vague_relation, name));
            }
            gate.must(path, link.from_node_id != link.to_node_id, || {
                msg!(quality_related_to_itself, field = path, id = link.to_node_id)
            });
        }
    }
}
