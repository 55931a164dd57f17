//! Reads options that each have a heading, with their points and with any text, code or pictures below it.
//!
//! A line such as "Option 1: Redis" counts as a heading, below all others.

use std::ops::Range;

use super::notes::Reader;
use super::outline::{Weighed, is_code};
use super::phrase::{is_in_list, unbulleted, words};
use crate::desk::ListItem;
use crate::text;

const LEVEL_OF_LABELLED_LINE: usize = 7;
/// In columns. A line that leaves room for the next word within this was not wrapped.
const NARROWEST_MARGIN: usize = 70;
/// In words. A longer heading may be an option although it has a word such as "tasks".
const LONGEST_OTHER_HEADING: usize = 2;

/// What stands below a heading.
#[derive(Default)]
struct Body<'a> {
    points: Vec<String>,
    /// All other lines.
    description: Vec<&'a str>,
    /// How many lines there are up to the end of the last point.
    through_points: usize,
}

/// Whether a line such as "Option 1: Redis" says more than a name, or has no room for the first word `below` it.
pub(super) fn may_go_on(line: &str, below: &str) -> bool {
    let first_word = below.split(' ').next().unwrap_or_default();
    line.contains(", ") || text::width(line) + text::width(first_word) >= NARROWEST_MARGIN
}

impl Reader {
    /// Two or more headings of one level that have labels, have points below them, or follow a line such as "Options:".
    pub(super) fn under_headings(&self, lines: &[&str]) -> Option<(Range<usize>, Vec<Weighed>)> {
        let mut sections =
            (0..lines.len()).map(|start| self.option_sections(lines, start)).find(|run| run.len() > 1)?;
        // Any other section among them, or any further label, would be taken for a part of an option.
        let labels = lines.iter().filter(|line| !is_in_list(line) && !self.split_label(line).0.is_empty());
        if labels.count() > sections.len()
            || sections.iter().any(|section| self.heads_no_option(lines[section.start]))
        {
            return None;
        }
        let last = sections.pop()?;
        let mut options: Vec<Weighed> =
            sections.iter().map(|section| self.option(&lines[section.clone()])).collect();
        let are_described = options.iter().any(|option| !option.description.is_empty());
        let end = last.start + self.length_of_last(&lines[last.clone()], are_described);
        options.push(self.option(&lines[last.start..end]));
        Some((sections.first()?.start..end, options))
    }

    /// The lines of each section from the one at `start` to the last option of its level. None unless that is an option.
    fn option_sections(&self, lines: &[&str], start: usize) -> Vec<Range<usize>> {
        let Some(level) = self.level_at(lines, start) else { return Vec::new() };
        let lead = lines[..start].iter().rfind(|line| !line.trim().is_empty());
        let is_announced = lead.is_some_and(|lead| self.announces_options(lead));
        let is_option = |section: &Range<usize>| {
            let Weighed { label, points, .. } = self.option(&lines[section.clone()]);
            !self.heads_no_option(lines[section.start])
                && (is_announced || !label.is_empty() || !points.is_empty())
        };
        let section_at = |at: usize| {
            let ends_it = |next: &usize| self.level_at(lines, *next).is_some_and(|own| own <= level);
            let is_sibling = self.level_at(lines, at) == Some(level);
            is_sibling.then(|| at..(at + 1..lines.len()).find(ends_it).unwrap_or(lines.len()))
        };
        let first = section_at(start).filter(is_option);
        let mut sections: Vec<_> = std::iter::successors(first, |above| section_at(above.end)).collect();
        sections.truncate(sections.iter().rposition(is_option).map_or(0, |last| last + 1));
        sections
    }

    /// No heading ends the last option, and what follows its points is about the question again. So is what follows
    /// a labelled line, unless the other options `are_described`.
    fn length_of_last(&self, section: &[&str], are_described: bool) -> usize {
        let has_subheading = self.first_subheading(section) < section.len();
        match self.body(section).through_points {
            _ if has_subheading => section.len(),
            0 if are_described || level_of(section[0]).is_some() => section.len(),
            through_points => through_points.max(1),
        }
    }

    /// Whether a heading is such as "Options" or "Constraints".
    fn heads_no_option(&self, heading: &str) -> bool {
        let (label, name) = self.split_label(heading);
        let is_other = words(name) <= LONGEST_OTHER_HEADING && self.grammar.other_heading.is_match(name);
        label.is_empty()
            && ((is_other && !self.grammar.opens_with_verb(name))
                || self.grammar.options_heading.is_match(heading))
    }

    /// The level of the heading at a line. A label such as "### Pros" is none.
    fn level_at(&self, lines: &[&str], at: usize) -> Option<usize> {
        let line = lines.get(at).filter(|line| self.bare_label(line).is_none())?;
        let (label, name) = self.split_label(line);
        let goes_on = |below: &&str| {
            below.starts_with(char::is_lowercase)
                && may_go_on(line, below)
                && !self.has_label(below)
                && self.split_label(below).0.is_empty()
        };
        let is_only_a_name = || text::sentences(name).len() == 1 && !lines.get(at + 1).is_some_and(goes_on);
        let is_labelled_line = !label.is_empty() && !is_in_list(line) && is_only_a_name();
        level_of(line).or(is_labelled_line.then_some(LEVEL_OF_LABELLED_LINE))
    }

    fn first_subheading(&self, section: &[&str]) -> usize {
        (1..section.len()).find(|at| self.level_at(section, *at).is_some()).unwrap_or(section.len())
    }

    fn option(&self, section: &[&str]) -> Weighed {
        let (label, name) = self.split_label(section[0]);
        let Body { points, mut description, .. } = self.body(section);
        description.dedup_by(|line, above| line.trim().is_empty() && above.trim().is_empty());
        let description = description.join("\n").trim().to_owned();
        Weighed { label: label.to_owned(), name: self.as_name(name), description, points }
    }

    /// Points below a subheading are about that, and so stay in the description.
    fn body<'a>(&self, section: &[&'a str]) -> Body<'a> {
        let (own, subsections) = section.split_at(self.first_subheading(section));
        let mut body = Body::default();
        // "Pros:" on a line of its own holds for the items below it.
        let mut label_of_list = None;
        for (at, line) in own.iter().enumerate().skip(1) {
            if let Some(label) = self.bare_label(line) {
                label_of_list = Some(label);
            } else if self.add_to_points(
                line,
                label_of_list.as_deref(),
                body.through_points == at,
                &mut body.points,
            ) {
                body.through_points = at + 1;
            } else {
                label_of_list.take_if(|_| !line.trim().is_empty());
                body.description.push(line);
            }
        }
        body.description.extend(subsections);
        body
    }

    /// Takes a line that is a point, or that goes on with the point which it `follows`. False for any other.
    fn add_to_points(
        &self,
        line: &str,
        label_of_list: Option<&str>,
        follows: bool,
        points: &mut Vec<String>,
    ) -> bool {
        let said = unbulleted(line);
        let is_item = ListItem::parse(line).is_some();
        let goes_on = follows && !said.is_empty() && !is_code(line);
        match (label_of_list, points.last_mut()) {
            _ if self.has_label(said) => points.push(said.to_owned()),
            (Some(label), _) if is_item => points.push(format!("{label} {said}")),
            (_, Some(last)) if goes_on && !is_item => *last = text::join_lines([last.as_str(), said]),
            _ if goes_on && line.starts_with(char::is_whitespace) => points.push(said.to_owned()),
            _ => return false,
        }
        true
    }

    /// "Pros:" for a line that has only that word, in whatever marks.
    pub(super) fn bare_label(&self, line: &str) -> Option<String> {
        let word = unbulleted(line).trim_matches(['#', '*', ' ', ':', '：']);
        let label = format!("{word}:");
        (!word.contains([':', '：']) && self.has_label(&label)).then_some(label)
    }
}

pub(super) fn level_of(line: &str) -> Option<usize> {
    let name = line.trim_start_matches('#');
    Some(line.len() - name.len()).filter(|level| *level > 0 && name.starts_with(' '))
}
