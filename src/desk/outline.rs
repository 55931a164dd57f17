//! Reads a Markdown outline or task list. Headings and list items become nodes, and the prose
//! under one becomes its context. In a file with neither, every line is a node.

use super::change::NewNode;
use super::list::{ListItem, indent};
use super::node::calendar_date;
use super::status::Status;
use crate::config::yaml;
use crate::text;

pub(super) struct Outline {
    pub items: Vec<Item>,
    /// The passages that no item holds.
    pub left_out: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Item {
    /// The index of an earlier item.
    pub parent: Option<usize>,
    pub node: NewNode,
}

/// Whatever comes later in this order nests under what comes earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Heading(usize),
    /// A line of prose that leads into a list.
    Label,
    Item(usize),
}

#[derive(Default)]
struct Reader {
    items: Vec<Item>,
    /// The latest item and its ancestors.
    open: Vec<(Level, usize)>,
    /// The indent of each item's first line of context.
    margins: Vec<Option<usize>>,
    left_out: Vec<String>,
}

/// It stops once there are more than `most` items.
pub(super) fn parse(outline: &str, most: usize) -> Outline {
    let mut reader = Reader::default();
    let (front_matter, body) = split_front_matter(outline);
    reader.left_out.extend(front_matter.map(str::to_owned));
    let lines: Vec<&str> = body.lines().collect();
    let is_plain = !lines.iter().any(|line| heading(line).is_some() || ListItem::parse(line).is_some());
    let last_comment_end = lines.iter().rposition(|line| line.contains("-->"));
    let mut fence: Option<&str> = None;
    let mut in_comment = false;
    for (at, &whole_line) in lines.iter().enumerate() {
        if reader.items.len() > most {
            break;
        }
        let follows_gap = at.checked_sub(1).is_none_or(|before| lines[before].trim().is_empty());
        if let Some(opening) = fence {
            reader.prose(whole_line, false);
            let bare = whole_line.trim();
            let closes = bare.starts_with(opening) && bare.trim_start_matches(['`', '~']).is_empty();
            fence = if closes { None } else { fence };
            continue;
        }
        let (line, comments) = split_comments(whole_line, &mut in_comment, last_comment_end > Some(at));
        let line = line.as_str();
        let bare = line.trim();
        let next = lines.get(at + 1).copied().unwrap_or_default();
        if bare.is_empty() && !comments.is_empty() {
            reader.comment(&comments);
            continue;
        }
        let content = ListItem::parse(whole_line).map_or(whole_line.trim(), |item| item.text);
        fence = if comments.is_empty() { text::fence_opening(content) } else { None };
        if fence.is_some() && content == bare {
            reader.prose(line, follows_gap);
        } else if bare.is_empty() {
            reader.gap();
        } else if is_rule(bare) {
            // A rule only parts the text.
        } else if let Some((level, title)) = heading(line) {
            reader.start(Level::Heading(level), title, None);
        } else if let Some(item) = ListItem::parse(line) {
            reader.start(Level::Item(item.indent), item.text, item.status);
        } else if follows_gap && is_rule(next.trim()) && next.starts_with(['=', '-']) {
            reader.start(Level::Heading(if next.starts_with('=') { 1 } else { 2 }), bare, None);
        } else if is_plain {
            reader.start(Level::Item(indent(line)), bare, None);
        } else if indent(line) == 0 && leads_into_list(bare, &lines[at + 1..]) {
            reader.start(Level::Label, bare, None);
        } else {
            reader.prose(line, follows_gap);
        }
        reader.comment(&comments);
    }
    for item in &mut reader.items {
        item.node.context.truncate(item.node.context.trim_end().len());
    }
    Outline { items: reader.items, left_out: reader.left_out }
}

impl Reader {
    fn start(&mut self, level: Level, line: &str, status: Option<Status>) {
        let node = describe(line, status.unwrap_or_default());
        if text::perceived_length(&node.title) == 0 {
            if text::perceived_length(line) > 0 {
                self.left_out.push(line.to_owned());
            }
            return;
        }
        // One stray space is a slip, not a level.
        let closes = |open: Level| match (open, level) {
            (Level::Item(open), Level::Item(new)) => open + 1 >= new,
            _ => open >= level,
        };
        while self.open.pop_if(|(open, _)| closes(*open)).is_some() {}
        self.items.push(Item { parent: self.open.last().map(|&(_, at)| at), node });
        self.margins.push(None);
        self.open.push((level, self.items.len() - 1));
    }

    /// A comment goes into the context of the item that it is under, as it was written.
    fn comment(&mut self, comment: &str) {
        match self.open.last() {
            _ if comment.trim().is_empty() => {}
            Some(&(_, at)) => self.items[at].node.context += &format!("{}\n", comment.trim()),
            None => self.left_out.push(comment.to_owned()),
        }
    }

    fn gap(&mut self) {
        if let Some(&(_, at)) = self.open.last().filter(|&&(_, at)| self.margins[at].is_some()) {
            self.items[at].node.context.push('\n');
        }
    }

    /// After a blank line, prose belongs to the item that it is indented under.
    fn prose(&mut self, line: &str, follows_gap: bool) {
        let is_left = |level: Level| matches!(level, Level::Item(cells) if cells >= indent(line));
        while follows_gap && self.open.pop_if(|(level, _)| is_left(*level)).is_some() {}
        let Some(&(_, at)) = self.open.last() else {
            return self.start(Level::Item(indent(line)), line.trim(), None);
        };
        let margin = *self.margins[at].get_or_insert(indent(line));
        let padding = " ".repeat(indent(line).saturating_sub(margin));
        self.items[at].node.context += &format!("{padding}{}\n", line.trim());
    }
}

fn heading(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let title = line.trim_start_matches(['#', '＃']);
    let level = line.chars().count() - title.chars().count();
    // #123 is an issue, and #ops a tag.
    let is_title = title.starts_with(|c: char| c.is_whitespace() || c.is_uppercase() || text::is_cjk(c));
    let unclosed = title.trim_end_matches('#');
    (level > 0 && (is_title || level > 1))
        .then_some((level, if unclosed.ends_with(' ') { unclosed } else { title }))
}

fn is_rule(bare: &str) -> bool {
    ['-', '=', '*', '_']
        .into_iter()
        .any(|mark| bare.matches(mark).count() >= 3 && bare.chars().all(|c| c == mark || c == ' '))
}

/// A name such as `Backend:` above a list, as against a sentence that happens to precede one.
fn leads_into_list(bare: &str, rest: &[&str]) -> bool {
    let next = rest.iter().find(|line| !line.trim().is_empty());
    next.is_some_and(|line| ListItem::parse(line).is_some() && !is_rule(line.trim()))
        && !bare.ends_with(['.', '。'])
        && text::width(bare) <= 60
}

fn split_front_matter(outline: &str) -> (Option<&str>, &str) {
    let block = outline.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    match block {
        Some((matter, body)) if yaml::parse::<yaml_serde::Mapping>(matter, "").is_ok() => {
            (Some(matter), body)
        }
        _ => (None, outline),
    }
}

/// A line without its HTML comments, and those comments. One that never ends, or is in code, is text.
fn split_comments(line: &str, in_comment: &mut bool, ends_later: bool) -> (String, String) {
    let last_end = line.rfind("-->");
    let mut visible = String::new();
    let mut comments = String::new();
    let mut in_code = false;
    for (at, c) in line.char_indices() {
        let opens = !in_code && line[at..].starts_with("<!--") && (ends_later || last_end > Some(at));
        *in_comment |= opens;
        if *in_comment {
            comments.push(c);
            *in_comment = !(c == '>' && line[..at].ends_with("--"));
        } else {
            visible.push(c);
            in_code ^= c == '`';
        }
    }
    (visible, comments)
}

/// Takes the due date, the closing `#tags` and the emphasis off a title.
fn describe(line: &str, mut status: Status) -> NewNode {
    let (title, due) = take_due(line).map_or((line.to_owned(), None), |(rest, due)| (rest, Some(due)));
    let mut title = title.trim();
    let mut groups = Vec::new();
    while let Some((rest, last)) = title.rsplit_once(char::is_whitespace)
        && let Some(tag) = last.strip_prefix('#').filter(|tag| tag.starts_with(char::is_alphabetic))
    {
        groups.insert(0, tag.to_owned());
        title = rest.trim_end();
    }
    for mark in ["~~", "**", "__"] {
        let inner =
            title.trim_end_matches([':', '：']).strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        if let Some(inner) = inner.filter(|inner| !inner.contains(mark)) {
            title = inner;
            status = if mark == "~~" && status != Status::Done { Status::Cancelled } else { status };
        }
    }
    let title = title.trim_end_matches([':', '：']).to_owned();
    NewNode { title, status, due, groups, ..NewNode::default() }
}

/// The line without its `due:2027-03-31`, `(due 2027-03-31)` or `期限: 2027/3/31`, and that date.
fn take_due(line: &str) -> Option<(String, jiff::civil::Date)> {
    let marks = ["due", "Due", "DUE", "📅", "期限", "締切", "〆切"];
    marks.into_iter().flat_map(|mark| line.match_indices(mark)).find_map(|(at, mark)| {
        let before = &line[..at];
        let after = &line[at + mark.len()..];
        let after = after.trim_start_matches(|c: char| c.is_whitespace() || ":：(".contains(c));
        let rest = after.trim_start_matches(|c: char| c.is_numeric() || "-/.－／年月日".contains(c));
        let date = calendar_date(text::fold(&after[..after.len() - rest.len()]).trim_end_matches('.'))?;
        let kept =
            [before.trim_end_matches([' ', '(', '（', '@', ',', '、']), rest.trim_start_matches([')', '）'])];
        let is_whole_word = !before.ends_with(|c: char| c.is_ascii_alphabetic());
        (is_whole_word && !kept.concat().trim().is_empty()).then(|| (kept.concat(), date))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each item as `parent>title|context`.
    fn shape(outline: &str) -> Vec<String> {
        let items = parse(outline, 100).items;
        let line = |item: &Item| {
            let parent = item.parent.map_or("", |at| &items[at].node.title);
            format!("{parent}>{}|{}", item.node.title, item.node.context)
        };
        items.iter().map(line).collect()
    }

    #[test]
    fn any_indent_nests() {
        for indent in ["  ", "    ", "\t", "\u{3000}", "        "] {
            let outline = format!("- a\n{indent}* b\n{indent}{indent}1. c\n{indent}・d\n - e");
            assert_eq!(shape(&outline), [">a|", "a>b|", "b>c|", "a>d|", ">e|"], "{indent:?}");
        }
        assert_eq!(shape("a\n  b\nc"), [">a|", "a>b|", ">c|"]);
    }

    #[test]
    fn prose_and_code_are_context() {
        let outline = "---\ntitle: x\n---\nPlan\n====\nWhy.\n\n- a\n  more\n\n  ```\n  - no\n    # no\n  ```\n\nAfter.\n\
                       <!-- - hidden -->\n## C#\n**Later:**\n- b\n";
        let wanted = [
            ">Plan|Why.\n\nAfter.\n<!-- - hidden -->",
            "Plan>a|more\n\n```\n- no\n  # no\n```",
            "Plan>C#|",
            "C#>Later|",
            "Later>b|",
        ];
        assert_eq!(shape(outline), wanted);
    }

    #[test]
    fn marks_become_fields() {
        let items = parse(
            "- [x] Fix #12 (due 2027-03-31) #ops\n- ~~Old~~\n- 見積もり（期限：2027/3/1）\n- overdue 2027-01-01",
            100,
        ).items;
        let fields = |at: usize| {
            let node = &items[at].node;
            (node.title.as_str(), node.status, node.due.map(|due| due.to_string()), node.groups.join(","))
        };
        assert_eq!(fields(0), ("Fix #12", Status::Done, Some("2027-03-31".into()), "ops".into()));
        assert_eq!(fields(1), ("Old", Status::Cancelled, None, String::new()));
        assert_eq!(fields(2), ("見積もり", Status::Captured, Some("2027-03-01".into()), String::new()));
        assert_eq!(fields(3).2, None);
    }

    #[test]
    fn no_markup_is_dropped() {
        let outline = "- [a](x.md) ![b](y.png) <kbd>c</kbd> <!-- d -->\n- Escape `<!--` here\n  | e | f |\n  |---|---|\n\
                       - and `-->` here\n  ````html\n  <!-- g -->\n  ```\n  - h\n  ````\n- i <!-- j\n  - k -->\n- l";
        let wanted = [
            ">[a](x.md) ![b](y.png) <kbd>c</kbd>|<!-- d -->",
            ">Escape `<!--` here|| e | f |\n|---|---|",
            ">and `-->` here|````html\n<!-- g -->\n```\n- h\n````",
            ">i|<!-- j\n- k -->",
            ">l|",
        ];
        assert_eq!(shape(outline), wanted);
    }

    #[test]
    fn what_no_item_holds_is_reported() {
        let outline = parse("---\nowner: Ann\n---\n<!-- draft -->\n- a\n- ** ** #ops\n", 100);
        assert_eq!(outline.left_out, ["owner: Ann", "<!-- draft -->", "** ** #ops"]);
        assert_eq!(parse(&"- a\n".repeat(9), 3).items.len(), 4);
    }
}
