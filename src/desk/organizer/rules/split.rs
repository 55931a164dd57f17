//! Splits a node along the list in its context.

use std::collections::HashSet;

use serde_json::json;

use super::material::Rules;
use crate::desk::list::ListItem;
use crate::desk::node::Node;
use crate::desk::organizer::report::{Child, Decomposition};
use crate::desk::quality::comparable;
use crate::desk::status::Status;
use crate::error::Result;
use crate::text;

pub fn propose(rules: &Rules<'_>) -> Result<Vec<Decomposition>> {
    let mut proposals = Vec::new();
    for node in &rules.scope.nodes {
        let mut ways = vec![("split_by_list", listed(&node.context))];
        let values = || json!({ "title": rules.phrases.quote(&node.title) });
        if rules.scope.wants_split && ways[0].1.len() < 2 {
            // Asked for in so many words, a split need not wait for a list.
            ways.push(("split_by_sentence", text::sentences(&node.context).into_iter().map(child).collect()));
            if !node.title.contains(['?', '？']) {
                ways.push(("split_by_title", rules.cues.conjunction.split(&node.title).map(child).collect()));
            }
            ways.push(("split_by_stage", rules.phrases.say("stages", &values())?));
        }
        let Some((key, children)) = ways.into_iter().find(|(_, children)| children.len() > 1) else {
            continue;
        };
        let mut children = missing(rules, node, children);
        if children.len() < 2 {
            continue;
        }
        let part_of: String = rules.phrases.say("part_of", &values())?;
        for child in children.iter_mut().filter(|child| !child.context.contains(char::is_alphanumeric)) {
            child.context.clone_from(&part_of);
        }
        proposals.push(Decomposition {
            target_node_id: node.id,
            target_title: node.title.clone(),
            reason: rules.phrases.say(key, &json!({ "count": children.len() }))?,
            suggested_children: children,
        });
    }
    Ok(proposals)
}

/// The outermost items. What is indented under one is its context.
fn listed(context: &str) -> Vec<Child> {
    let mut children: Vec<Child> = Vec::new();
    let mut level = None;
    let mut in_code = false;
    for line in context.lines().filter(|line| !line.trim().is_empty()) {
        in_code ^= line.trim_start().starts_with("```");
        let item = if in_code { None } else { ListItem::parse(line) };
        match (item, children.last_mut()) {
            (Some(item), _) if level.is_none_or(|level| item.indent <= level + 1) => {
                level = Some(item.indent);
                let suggested_status = item.status.filter(|&status| status != Status::Captured);
                children.push(Child { suggested_status, ..child(item.text) });
            }
            (_, Some(last)) if level.is_some() && line.starts_with(char::is_whitespace) => {
                last.context = format!("{}\n{}", last.context, line.trim()).trim_start().to_owned();
            }
            _ => level = None,
        }
    }
    children
}

fn child(title: &str) -> Child {
    Child {
        title: text::one_line(title.trim_end_matches(['.', '。'])),
        context: String::new(),
        suggested_status: None,
    }
}

/// Without the blanks, the repeats, and those that the node has as children already.
fn missing(rules: &Rules<'_>, node: &Node, mut children: Vec<Child>) -> Vec<Child> {
    let mut known: HashSet<String> =
        rules.seen.children(Some(node.id)).map(|child| comparable(&child.title)).collect();
    children.retain(|child| {
        child.title.contains(char::is_alphanumeric) && known.insert(comparable(&child.title))
    });
    children
}
