//! Relates a node to those that its text names, by id, by title or after a word such as "after".

use std::collections::{BTreeMap, HashMap, HashSet};

use serde_json::json;

use super::keywords::Index;
use super::material::Rules;
use crate::desk::list::ListItem;
use crate::desk::node::{NodeId, RelationKind};
use crate::desk::organizer::report::Link;
use crate::desk::phrases::Pattern;
use crate::desk::quality::comparable;
use crate::error::Result;
use crate::text;

struct Finder<'a> {
    rules: &'a Rules<'a>,
    index: Index<'a>,
    places: HashMap<NodeId, usize>,
    /// Each title in the form in which it is searched for.
    titles: Vec<String>,
}

pub fn propose(rules: &Rules<'_>) -> Result<Vec<Link>> {
    let nodes = &rules.scope.nodes;
    let mut finder = Finder {
        rules,
        index: Index::default(),
        places: nodes.iter().enumerate().map(|(at, node)| (node.id, at)).collect(),
        titles: nodes
            .iter()
            .map(|node| comparable(node.title.trim_end_matches(['?', '？', '.', '。'])))
            .collect(),
    };
    rules.titles.iter().enumerate().for_each(|(at, title)| finder.index.add(at, title));

    // A pair gets one relation, and waiting says more than mentioning.
    let mut waits = Vec::new();
    let mut mentions = Vec::new();
    for (at, node) in nodes.iter().enumerate() {
        let lines = node.context.lines().map(|line| ListItem::parse(line).map_or(line, |item| item.text));
        for sentence in std::iter::once(node.title.as_str()).chain(lines.flat_map(text::sentences)) {
            waits.extend(
                finder.after_cue(&rules.cues.waits_for, sentence, at).map(|other| (at, other, sentence)),
            );
            waits.extend(
                finder.after_cue(&rules.cues.holds_up, sentence, at).map(|other| (other, at, sentence)),
            );
            mentions.extend(finder.named(sentence, at).into_iter().map(|other| (at, other, sentence)));
        }
    }
    let mut links = Vec::new();
    let mut paired = HashSet::new();
    for (kind, key, found) in
        [(RelationKind::DEPENDS_ON, "waits_for", waits), (RelationKind::REFERS_TO, "refers_to", mentions)]
    {
        for (from, to, sentence) in found {
            let from = &nodes[from];
            let to = &nodes[to];
            let is_linked = [(from, to), (to, from)].iter().any(|(one, other)| {
                let settles = |old: &RelationKind| old.is_dependency() || kind != RelationKind::DEPENDS_ON;
                one.parent == Some(other.id)
                    || one.relations.iter().any(|old| old.to == other.id && settles(&old.kind))
            });
            if !is_linked && paired.insert((from.id.min(to.id), from.id.max(to.id))) {
                let values =
                    json!({ "from": from.id, "to": to.id, "sentence": rules.phrases.quote(sentence) });
                let reason = rules.phrases.say(key, &values)?;
                links.push(Link {
                    from_node_id: from.id,
                    to_node_id: to.id,
                    relation_type: RelationKind::new(kind),
                    reason,
                });
            }
        }
    }
    Ok(links)
}

impl Finder<'_> {
    /// The nodes meant by the phrases that a cue marks in a sentence of node `own`.
    fn after_cue(&self, cue: &Pattern, sentence: &str, own: usize) -> impl Iterator<Item = usize> {
        let phrases = cue.captures_iter(sentence).filter_map(|found| found.iter().skip(1).flatten().next());
        phrases.flat_map(move |phrase| match self.named(phrase.as_str(), own) {
            named if named.is_empty() => self.described(phrase.as_str(), own).into_iter().collect(),
            named => named,
        })
    }

    /// The other nodes whose id or whole title is in a passage.
    fn named(&self, passage: &str, own: usize) -> Vec<usize> {
        let folded = comparable(passage);
        let words = folded.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let by_id = words
            .filter(|word| word.starts_with('n'))
            .filter_map(|word| self.places.get(&word.parse().ok()?).copied());
        // A title of one short word turns up everywhere by chance.
        let is_quoted = |&at: &usize| {
            let title = &self.titles[at];
            (title.contains(' ') || text::width(title) >= 10)
                && *title != self.titles[own]
                && text::mentions(&folded, title)
        };
        let by_title = self.index.candidates(&self.rules.keywords(passage)).into_iter().filter(is_quoted);
        by_id.chain(by_title).filter(|&at| at != own).collect()
    }

    /// The one node whose title says what a phrase says. If two fit equally, it is neither.
    fn described(&self, phrase: &str, own: usize) -> Option<usize> {
        let wanted = self.rules.keywords(phrase);
        let mut fits: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for at in self.index.candidates(&wanted).into_iter().filter(|&at| at != own) {
            let title = &self.rules.titles[at];
            let shared = title.shared(&wanted);
            if shared == wanted.len() || shared == title.len() || title.likeness(&wanted) >= 50 {
                fits.entry(title.likeness(&wanted)).or_default().push(at);
            }
        }
        fits.pop_last().and_then(|(_, best)| (best.len() == 1).then(|| best[0]))
    }
}
