//! The map: an overview of every link, and a drawing of each group of linked records.

use rayon::prelude::*;
use serde::Serialize;

use super::card::Card;
use super::graph::{Kind, Link};
use super::layout;
use super::log::Log;
use crate::text;

/// In cells, and the lines that a box has room for.
const TITLE_WIDTH: usize = 27;
const TITLE_LINES: usize = 2;
/// With more records, a mark in the overview would be under a pixel wide.
const MOST_IN_OVERVIEW: usize = 1000;

#[derive(Serialize)]
pub struct Map<'a> {
    box_size: (f64, f64),
    /// For each link, the positions of the records that it leads from and to, its kind, and whether it is only
    /// proposed. Empty where there are too many records.
    overview: Vec<(usize, usize, Kind, bool)>,
    groups: Vec<Group<'a>>,
    /// The records that are in no drawing.
    others: Vec<Other<'a>>,
}

#[derive(Serialize)]
struct Group<'a> {
    /// The member with the most links.
    centre: &'a Card,
    width: i32,
    height: i32,
    boxes: Vec<Placed<'a>>,
    lines: Vec<Line>,
    /// The links that lead out of it.
    outward: Vec<Outward<'a>>,
}

#[derive(Serialize)]
struct Placed<'a> {
    at: usize,
    record: &'a Card,
    x: i32,
    y: i32,
    title_lines: Vec<String>,
    outward: usize,
}

#[derive(Serialize)]
struct Line {
    from: usize,
    to: usize,
    kind: Kind,
    is_proposed: bool,
    path: String,
}

#[derive(Serialize)]
struct Outward<'a> {
    own: &'a Card,
    relation: String,
    at: usize,
    record: &'a Card,
}

#[derive(Serialize)]
struct Other<'a> {
    at: usize,
    record: &'a Card,
    outward: Vec<Outward<'a>>,
}

pub fn of<'a>(log: &'a Log<'_>) -> Map<'a> {
    let count = log.cards.len();
    let mut groups = layout::groups(count, &log.graph.links);
    groups.retain(|members| members.len() > 1);
    let groups: Vec<Group<'a>> = groups.par_iter().filter_map(|members| group(log, members)).collect();

    let mut is_drawn = vec![false; count];
    groups.iter().flat_map(|group| &group.boxes).for_each(|placed| is_drawn[placed.at] = true);
    let other = |at: usize| Other { at, record: &log.cards[at], outward: outward(log, at, &[]) };
    let ends = |link: &Link| (link.from, link.to, link.kind, link.is_proposed);
    let overview =
        if count <= MOST_IN_OVERVIEW { log.graph.links.iter().rev().map(ends).collect() } else { Vec::new() };
    Map {
        box_size: layout::BOX,
        overview,
        groups,
        others: (0..count).filter(|at| !is_drawn[*at]).map(other).collect(),
    }
}

fn group<'a>(log: &'a Log<'_>, members: &[usize]) -> Option<Group<'a>> {
    let mut inner: Vec<Link> = Vec::new();
    for at in members {
        inner.extend(
            log.graph.around(*at).iter().filter(|link| link.from == *at && members.contains(&link.to)),
        );
    }
    let drawing = layout::draw(members, &inner)?;
    let mut boxes = Vec::new();
    let mut all_outward = Vec::new();
    for (at, (x, y)) in members.iter().copied().zip(drawing.corners) {
        let record = &log.cards[at];
        let own = outward(log, at, members);
        boxes.push(Placed { at, record, x, y, title_lines: title_lines(&record.title), outward: own.len() });
        all_outward.extend(own);
    }
    let line = |(link, path): (&Link, String)| Line {
        from: link.from,
        to: link.to,
        kind: link.kind,
        is_proposed: link.is_proposed,
        path,
    };
    let centre = members.iter().max_by_key(|at| log.graph.around(**at).len())?;
    Some(Group {
        centre: &log.cards[*centre],
        width: drawing.width,
        height: drawing.height,
        boxes,
        lines: inner.iter().zip(drawing.paths).map(line).collect(),
        outward: all_outward,
    })
}

/// The links of the record at `own` that lead to none of `members`.
fn outward<'a>(log: &'a Log<'_>, own: usize, members: &[usize]) -> Vec<Outward<'a>> {
    let leaving = log.graph.around(own).iter().filter(|link| !members.contains(&link.other_than(own)));
    let outward = |link: &Link| {
        let at = link.other_than(own);
        Outward { own: &log.cards[own], relation: log.say(link.label_for(own)), at, record: &log.cards[at] }
    };
    leaving.map(outward).collect()
}

fn title_lines(title: &str) -> Vec<String> {
    let starts: Vec<usize> =
        text::breaks(title, TITLE_WIDTH).iter().map(|line| line.start).take(TITLE_LINES).collect();
    let line = |(at, start): (usize, &usize)| {
        let end = starts.get(at + 1).copied().unwrap_or(title.len());
        text::truncate(title[*start..end].trim(), TITLE_WIDTH).into_owned()
    };
    starts.iter().enumerate().map(line).collect()
}
