//! Reads options that each have a heading, with their points and with any text, code or pictures below it.
//!
//! A line such as "Option 1: Redis" counts as a heading, below all others.

use std::ops::Range;

use super::notes::Reader;
use super::outline::{Weighed, is_code};
use super::phrase::{is_in_list, unbulleted};
use crate::desk::ListItem;
use crate::text;

const LEVEL_OF_LABELLED_LINE: usize = 7;

/// The lines from one heading to the next of its level.
struct Section {
    option: Weighed,
    /// Where its last point ends, if it has points.
    end_of_points: Option<usize>,
    lines: Range<usize>,
}

impl Reader {
    /// Two or more headings of one level that have labels, have points below them, or follow a line such as "Options:".
    pub(super) fn under_headings(&self, lines: &[&str]) -> Option<(Range<usize>, Vec<Weighed>)> {
        (0..lines.len()).find_map(|start| self.headed_options_from(lines, start))
    }

    fn headed_options_from(&self, lines: &[&str], start: usize) -> Option<(Range<usize>, Vec<Weighed>)> {
        let level = self.level_at(lines, start)?;
        let lead = lines[..start].iter().rfind(|line| !line.trim().is_empty());
        let is_announced = lead.is_some_and(|lead| self.announces_options(lead));
        let is_option = |section: &Section| {
            is_announced || section.end_of_points.is_some() || !section.option.label.is_empty()
        };
        let first = self.section(lines, start, level).filter(is_option);
        let next = |section: &Section| self.section(lines, section.lines.end, level);
        let mut sections: Vec<Section> = std::iter::successors(first, next).collect();
        sections.truncate(sections.iter().rposition(is_option)? + 1);
        // What follows the last of the points is about the question again.
        let last = sections.pop()?;
        let has_no_text =
            level == LEVEL_OF_LABELLED_LINE && sections.iter().all(|one| one.option.description.is_empty());
        let blank_line = last.lines.clone().find(|at| has_no_text && lines[*at].trim().is_empty());
        let end = last.end_of_points.or(blank_line).unwrap_or(last.lines.end);
        sections.push(self.section(&lines[..end], last.lines.start, level)?);
        let options: Vec<Weighed> = sections.into_iter().map(|section| section.option).collect();
        // A labelled line that is no heading, as it goes on below, would be left out or taken for text.
        let labelled = lines.iter().filter(|line| !is_in_list(line) && !self.split_label(line).0.is_empty());
        (options.len() > 1 && labelled.count() <= options.len()).then_some((start..end, options))
    }

    /// The level of the heading at a line. A label such as "### Pros" is none.
    fn level_at(&self, lines: &[&str], at: usize) -> Option<usize> {
        let line = lines.get(at).filter(|line| self.bare_label(line).is_none())?;
        let (label, name) = self.split_label(line);
        let goes_on = lines.get(at + 1).is_some_and(|below| {
            below.starts_with(char::is_lowercase)
                && !self.has_label(below)
                && self.split_label(below).0.is_empty()
        });
        let is_name = !label.is_empty() && !is_in_list(line) && text::sentences(name).len() == 1 && !goes_on;
        level_of(line).or(is_name.then_some(LEVEL_OF_LABELLED_LINE))
    }

    /// `None` unless a heading of `level` stands at `start`, and can be an option's name.
    fn section(&self, lines: &[&str], start: usize, level: usize) -> Option<Section> {
        let heading = lines.get(start).filter(|_| self.level_at(lines, start) == Some(level))?;
        if self.grammar.options_heading.is_match(heading) {
            return None;
        }
        let ends_it = |at: &usize| self.level_at(lines, *at).is_some_and(|own| own <= level);
        let end = (start + 1..lines.len()).find(ends_it).unwrap_or(lines.len());
        let (label, name) = self.split_label(heading);
        let mut points: Vec<String> = Vec::new();
        let mut end_of_points = None;
        let mut described: Vec<&str> = Vec::new();
        // "Pros:" on a line of its own holds for the items below it.
        let mut label_of_list = None;
        // Points below a further heading are about that.
        let own_end = (start + 1..end).find(|at| self.level_at(lines, *at).is_some()).unwrap_or(end);
        for (at, line) in lines.iter().enumerate().take(own_end).skip(start + 1) {
            let words = unbulleted(line);
            let is_item = ListItem::parse(line).is_some();
            let follows_point = end_of_points == Some(at) && !words.is_empty() && !is_code(line);
            if let Some(bare) = self.bare_label(line) {
                label_of_list = Some(bare);
                continue;
            } else if self.has_label(words) {
                points.push(words.to_owned());
            } else if let Some(bare) = label_of_list.as_ref().filter(|_| is_item) {
                points.push(format!("{bare} {words}"));
            } else if let Some(last) = points.last_mut().filter(|_| follows_point && !is_item) {
                *last = text::join_lines([last.as_str(), words]);
            } else if follows_point && line.starts_with(char::is_whitespace) {
                points.push(words.to_owned());
            } else {
                label_of_list = label_of_list.filter(|_| words.is_empty());
                described.push(line);
                continue;
            }
            end_of_points = Some(at + 1);
        }
        described.extend(&lines[own_end..end]);
        described.dedup_by(|line, above| line.trim().is_empty() && above.trim().is_empty());
        let description = described.join("\n").trim().to_owned();
        let end_of_points = end_of_points.map(|last| if own_end < end { end } else { last });
        let option = Weighed { label: label.to_owned(), name: self.as_name(name), description, points };
        Some(Section { option, end_of_points, lines: start..end })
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
