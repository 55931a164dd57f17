//! Groups nodes that are alike in their words.

use std::ops::Range;

use serde_json::json;

use super::keywords::{Index, Keywords};
use super::material::Rules;
use crate::desk::node::Node;
use crate::desk::organizer::report::Grouping;
use crate::error::Result;
use crate::text;

/// In per cent: one word of five in each title.
const LIKE_TITLES: usize = 20;
/// Whole texts share words by chance, so they must share more.
const LIKE_TEXTS: usize = 30;
const LONGEST_TEXT: usize = 400;

struct Cluster {
    /// The first is the one that newcomers are compared with.
    members: Vec<usize>,
    /// What all of them share. It never runs out, so every group has a name.
    common: Keywords,
}

pub fn propose(rules: &Rules<'_>) -> Result<Vec<Grouping>> {
    let nodes = &rules.scope.nodes;
    let (mut found, alone): (Vec<_>, Vec<_>) = clusters(0..nodes.len(), &rules.titles, 1, LIKE_TITLES)
        .into_iter()
        .partition(|one| one.members.len() > 1);
    // Those whose titles match nothing get a second chance by their contexts.
    let mut texts = vec![Keywords::default(); nodes.len()];
    let alone = alone.iter().map(|one| one.members[0]);
    alone.clone().for_each(|at| texts[at] = rules.keywords(&text::truncate(&nodes[at].text(), LONGEST_TEXT)));
    found.extend(clusters(alone, &texts, 2, LIKE_TEXTS).into_iter().filter(|one| one.members.len() > 1));

    let mut groups = Vec::new();
    for Cluster { members, common } in found {
        let members: Vec<&Node> = members.iter().map(|&at| &nodes[at]).collect();
        let label = label(&members[0].text(), &common);
        if !is_together(&members) && !label.is_empty() {
            let values = json!({ "count": members.len(), "label": rules.phrases.quote(&label) });
            let node_ids = members.iter().map(|node| node.id).collect();
            groups.push(Grouping {
                group_label: label,
                reason: rules.phrases.say("group", &values)?,
                node_ids,
            });
        }
    }
    Ok(groups)
}

/// Each entry joins the cluster that it is most like, or starts one.
fn clusters(
    entries: impl Iterator<Item = usize>,
    all: &[Keywords],
    least_shared: usize,
    least_likeness: usize,
) -> Vec<Cluster> {
    let mut clusters: Vec<Cluster> = Vec::new();
    let mut index = Index::default();
    for entry in entries {
        let own = &all[entry];
        let open =
            index.candidates(own).into_iter().filter(|&at| clusters[at].common.shared(own) >= least_shared);
        let best = open.map(|at| (all[clusters[at].members[0]].likeness(own), at)).max();
        if let Some((_, at)) = best.filter(|&(likeness, _)| likeness >= least_likeness) {
            clusters[at].members.push(entry);
            clusters[at].common = clusters[at].common.common(own);
        } else {
            index.add(clusters.len(), own);
            clusters.push(Cluster { members: vec![entry], common: own.clone() });
        }
    }
    clusters
}

/// Whether a group or a subtree holds them already. They come in tree order.
fn is_together(members: &[&Node]) -> bool {
    let first = members[0];
    let rest = &members[1..];
    first.groups.iter().any(|group| rest.iter().all(|node| node.groups.contains(group)))
        || rest.iter().all(|node| node.parent == Some(first.id))
}

/// The longest stretch of `passage` that is made of the common words.
fn label(passage: &str, common: &Keywords) -> String {
    let folded = text::fold(passage);
    let in_word = |c: char| c.is_ascii_alphanumeric();
    let whole = |at: usize, word: &str| {
        let rest = &folded[at + word.len()..];
        at..folded.len() - if word.is_ascii() { rest.trim_start_matches(in_word).len() } else { rest.len() }
    };
    let starts_word = |&(at, word): &(usize, &str)| !(word.is_ascii() && folded[..at].ends_with(in_word));
    let mut spans: Vec<Range<usize>> = common
        .iter()
        .filter_map(|word| folded.match_indices(word).find(starts_word))
        .map(|(at, word)| whole(at, word))
        .collect();
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, span| {
        let touches = next.start <= span.end || [" ", "-", "の"].contains(&&folded[span.end..next.start]);
        span.end = if touches { span.end.max(next.end) } else { span.end };
        touches
    });
    let span = spans.into_iter().rev().max_by_key(Range::len).unwrap_or_default();
    // As the user spelt it, where folding moved nothing.
    let spelt = passage.get(span.clone()).filter(|spelt| text::fold(spelt) == folded[span.clone()]);
    spelt.unwrap_or(&folded[span]).to_owned()
}
