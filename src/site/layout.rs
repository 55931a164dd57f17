//! Splits the linked records into groups that can be read, and has dagre's algorithm lay out each.

use std::fmt::Write;
use std::panic::AssertUnwindSafe;

use dugong::graphlib::{Graph, GraphOptions};
use dugong::{EdgeLabel, GraphLabel, NodeLabel, Point, RankDir};

use super::graph::Link;

/// In pixels.
pub const BOX: (f64, f64) = (208.0, 68.0);
/// In pixels. A wider drawing is turned, if that makes it narrower.
const WIDEST: f64 = 1100.0;
/// More boxes than this make a tangle.
const LARGEST_GROUP: usize = 10;

/// The positions of the records in each group, the largest group first. `links` come with the strongest
/// first, so those are the last to be cut. A record with no link is in no group.
pub fn groups(count: usize, links: &[Link]) -> Vec<Vec<usize>> {
    let mut group_of: Vec<usize> = (0..count).collect();
    let mut groups: Vec<Vec<usize>> = vec![Vec::new(); count];
    for at in links.iter().flat_map(|link| [link.from, link.to]) {
        groups[at] = vec![at];
    }
    for link in links {
        let kept = group_of[link.from];
        let joining = group_of[link.to];
        if kept != joining && groups[kept].len() + groups[joining].len() <= LARGEST_GROUP {
            for at in std::mem::take(&mut groups[joining]) {
                group_of[at] = kept;
                groups[kept].push(at);
            }
        }
    }
    groups.retain(|group| !group.is_empty());
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_by_key(|group| (std::cmp::Reverse(group.len()), group[0]));
    groups
}

#[derive(Default)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    /// The top left corner of each member's box.
    pub corners: Vec<(i32, i32)>,
    /// An SVG path for each link, which starts at its `to`.
    pub paths: Vec<String>,
}

/// `links` are those among `members`.
pub fn draw(members: &[usize], links: &[Link]) -> Option<Drawing> {
    let attempt =
        |direction| crate::panics::caught(AssertUnwindSafe(|| draw_towards(direction, members, links)))?;
    let across = attempt(RankDir::LR);
    if across.as_ref().is_some_and(|across| f64::from(across.width) <= WIDEST) {
        return across;
    }
    [across, attempt(RankDir::TB)].into_iter().flatten().min_by_key(|drawing| drawing.width)
}

fn draw_towards(rankdir: RankDir, members: &[usize], links: &[Link]) -> Option<Drawing> {
    let mut graph: Graph<NodeLabel, EdgeLabel, GraphLabel> =
        Graph::new(GraphOptions { multigraph: true, compound: true, directed: true });
    graph.set_graph(GraphLabel {
        rankdir,
        nodesep: 16.0,
        ranksep: 56.0,
        edgesep: 10.0,
        marginx: 4.0,
        marginy: 4.0,
        ..GraphLabel::default()
    });
    for at in members {
        graph.set_node(at.to_string(), NodeLabel { width: BOX.0, height: BOX.1, ..NodeLabel::default() });
    }
    for link in links {
        let label = EdgeLabel { weight: 1.0, ..EdgeLabel::default() };
        graph.set_edge_with_label(link.to.to_string(), link.from.to_string(), label);
    }
    dugong::layout_dagreish(&mut graph);

    let mut drawing = Drawing::default();
    let mut reach = |x: f64, y: f64| {
        drawing.width = drawing.width.max(x as i32 + 4);
        drawing.height = drawing.height.max(y as i32 + 4);
    };
    let mut corners = Vec::new();
    for at in members {
        let node = graph.node(&at.to_string())?;
        let left = node.x? - BOX.0 / 2.0;
        let top = node.y? - BOX.1 / 2.0;
        reach(left + BOX.0, top + BOX.1);
        corners.push((left as i32, top as i32));
    }
    let mut paths = Vec::new();
    for link in links {
        let points = &graph.edge(&link.to.to_string(), &link.from.to_string(), None)?.points;
        points.iter().for_each(|point| reach(point.x, point.y));
        paths.push(curve(points)?);
    }
    Some(Drawing { corners, paths, ..drawing })
}

/// A smooth line from the first point to the last, which bends towards those between.
fn curve(points: &[Point]) -> Option<String> {
    let (first, rest) = points.split_first()?;
    let mut path = format!("M{:.0} {:.0}", first.x, first.y);
    for (at, pair) in rest.windows(2).enumerate() {
        let share = if at + 2 == rest.len() { 1.0 } else { 0.5 };
        let x = pair[0].x + (pair[1].x - pair[0].x) * share;
        let y = pair[0].y + (pair[1].y - pair[0].y) * share;
        let _ = write!(path, "Q{:.0} {:.0} {x:.0} {y:.0}", pair[0].x, pair[0].y);
    }
    if let [last] = rest {
        let _ = write!(path, "L{:.0} {:.0}", last.x, last.y);
    }
    Some(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::graph::Kind;

    fn link(from: usize, to: usize) -> Link {
        Link { from, to, kind: Kind::Cites, is_proposed: false }
    }

    #[test]
    fn a_long_chain_is_cut_into_groups_and_an_unlinked_record_is_in_none() {
        let links: Vec<Link> = (1..25).map(|at| link(at, at - 1)).collect();
        let sizes: Vec<usize> = groups(26, &links).iter().map(Vec::len).collect();
        assert_eq!(sizes, [10, 10, 5]);
    }

    #[test]
    fn boxes_do_not_overlap_even_in_a_cycle() {
        let drawing = draw(&[0, 1, 2, 3], &[link(1, 0), link(2, 1), link(0, 2), link(3, 0)]).unwrap();
        assert_eq!(drawing.paths.len(), 4);
        for (at, a) in drawing.corners.iter().enumerate() {
            assert!(a.0 >= 0 && a.0 + BOX.0 as i32 <= drawing.width);
            for b in &drawing.corners[..at] {
                assert!((a.0 - b.0).abs() >= BOX.0 as i32 || (a.1 - b.1).abs() >= BOX.1 as i32);
            }
        }
    }
}
