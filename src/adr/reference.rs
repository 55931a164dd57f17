//! How one record names another: a link, `ADR-0012`, or a bare number.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::markup::Markup;
use super::name::Name;
use crate::text::pattern;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reference {
    pub number: Option<u32>,
    /// A path from the folder of the record that holds the reference.
    pub target: Option<String>,
}

macro_rules! named {
    () => {
        r"\[(?<label>(?:\\.|[^\]\n])*)\]\(\s*(?:\{[{%][<%]? *(?:relref|ref|link) +\x22?)?(?<target><[^>\n]*>|[^)\s\x22]*)[^)\n]*\)|\[?(?-u:\b)(?i-u:(?:[a-z]+-)?adr(?:-[a-z]+-)?)[-_ #]*(?<number>[0-9]{1,6})(?-u:\b)\]?"
    };
}

static NAMED: LazyLock<Regex> = LazyLock::new(|| pattern(named!()));
/// One item of a list of references, where a bare number or file name is one too.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"^(?:[\s,&/+:*_`"'、と・和与與및와과-]|\[["']|\./|>|(?:and|the|und|et|y|e|en) )*(?:"#,
        r"(?<code>ADR-[0-9]+[a-z]|[A-Z]+-20[0-9]{2}-[0-9]{3,4})(?-u:\b)|",
        // An article may stand before a name, but not before a bare number.
        r"(?:(?:a la|a|al|el|la|le|o|das|die|den|de|het) |l['’])?(?:",
        named!(),
        r")",
        r"|\[{0,2}(?<stem>(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|(?:[0-9]{8}_)?[0-9]{3,8}[a-z]?)[-_]\p{L}[^\s,\])|]*",
        r"|[A-Z]{2,}(?:-0|(?:-[A-Z]+)+-)[0-9]+(?-u:\b))\]{0,2}",
        r"|\[?#?(?<bare>[0-9]{1,6})(?<more>[-/.][0-9]|[0-9a-zA-Z年])?\]?)"
    ))
});

/// The references that `text` starts with, up to the first other word.
pub fn leading(text: &str) -> Vec<Reference> {
    let text = normal(text);
    let mut found = Vec::new();
    for Written { reference, .. } in split_leading(&text).0 {
        if !found.contains(&reference) {
            found.push(reference);
        }
    }
    found
}

/// A reference with the words that make it.
pub struct Written<'a> {
    pub reference: Reference,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    /// `2`, which may as well be a count.
    Number,
    /// `ADR-2`, `SEC-ADR-2` or `0002-cache`.
    Name(&'a str),
    Link {
        label: &'a str,
    },
}

/// The references that `text` starts with, and the text after them. `text` is in NFKC.
pub fn split_leading(text: &str) -> (Vec<Written<'_>>, &str) {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(captures) = ITEM.captures(rest) {
        let Some(reference) = reference(&captures) else { break };
        let (item, after) = rest.split_at(captures[0].len());
        let form = match captures.name("label") {
            Some(label) => Form::Link { label: label.as_str() },
            None if captures.name("bare").is_some() => Form::Number,
            None => Form::Name(NAMED.find(item).map_or(item, |name| name.as_str())),
        };
        found.push(Written { reference, form });
        rest = after;
    }
    (found, rest)
}

/// Where the first link or name such as `ADR-2` starts.
pub fn first_named(text: &str) -> Option<usize> {
    NAMED.find(text).map(|found| found.start())
}

/// Where a line has a name such as `ADR-2` for the record with this number, and no link.
pub fn names_of(line: &str, number: u32) -> impl Iterator<Item = Range<usize>> {
    let is_it = move |found: &Captures<'_>| {
        found.name("number").is_some_and(|own| own.as_str().parse() == Ok(number))
    };
    NAMED.captures_iter(line).filter(is_it).filter_map(|found| Some(found.get(0)?.range()))
}

/// The first reference to each record.
pub fn distinct(references: impl IntoIterator<Item = Reference>) -> Vec<Reference> {
    let mut all: Vec<Reference> = Vec::new();
    for reference in references {
        let is_same = |known: &Reference| {
            *known == reference || (known.number.is_some() && known.number == reference.number)
        };
        if !all.iter().any(is_same) {
            all.push(reference);
        }
    }
    all
}

/// The first list of references anywhere in `text`.
pub fn first_run(text: &str) -> Vec<Reference> {
    let text = normal(text);
    let bare = || leading(text.trim_start_matches([' ', '(', '→', ':']));
    NAMED.find(&text).map_or_else(bare, |first| leading(&text[first.start()..]))
}

/// Every other record that `text` mentions.
pub fn all(text: &str) -> Vec<Reference> {
    let mut found = Vec::new();
    for (_, line) in lines_with_names(text) {
        for reference in NAMED.captures_iter(line).filter_map(|captures| reference(&captures)).take(200) {
            if !found.contains(&reference) {
                found.push(reference);
            }
        }
        if found.len() >= 200 {
            break;
        }
    }
    found
}

/// The links in `text` that may lead to a record: the label, all that is in the parentheses, and the reference.
pub fn links(text: &str) -> Vec<(&str, &str, Reference)> {
    let link = |captures: Captures<'_>| {
        let label = captures.name("label")?.range();
        let inside = text[label.end + "](".len()..captures.get(0)?.end() - ")".len()].trim();
        let target = if inside.starts_with('{') { inside } else { &text[captures.name("target")?.range()] };
        Some((&text[label], target, reference(&captures)?))
    };
    NAMED.captures_iter(text).filter_map(link).take(200).collect()
}

/// The start of `text`, in one width and on one line.
pub fn normal(text: &str) -> String {
    text.chars().take(2000).nfkc().map(|c| if c == '\n' { ' ' } else { c }).collect()
}

/// The few lines that could hold a reference, each with its position.
pub fn lines_with_names(text: &str) -> impl Iterator<Item = (usize, &str)> {
    static CUE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\]\(|ADR|adr"));
    let bytes = text.as_bytes();
    let mut done = 0;
    std::iter::from_fn(move || {
        let cue = CUE.find_at(text, done)?;
        let start = memchr::memrchr(b'\n', &bytes[..cue.start()]).map_or(0, |at| at + 1);
        done = memchr::memchr(b'\n', &bytes[start..]).map_or(text.len(), |at| start + at);
        Some((start, &text[start..done]))
    })
}

fn reference(captures: &Captures<'_>) -> Option<Reference> {
    let part = |name| captures.name(name).map(|found| found.as_str());
    if let Some(number) = part("number").or(part("bare")) {
        return part("more").is_none().then(|| Reference { number: number.parse().ok(), target: None });
    }
    let target = match part("stem").or(part("code")) {
        Some(stem) => Some(format!("{}.md", Markup::without_ending(stem.trim_end_matches(['.', '"', '\''])))),
        None => local_path(part("target")?).filter(|path| may_be_record(path)),
    };
    let labelled = || {
        let label = part("label")?;
        NAMED.captures(label).and_then(|captures| captures.name("number")?.as_str().parse().ok())
    };
    match target {
        Some(target) => {
            let file = if target.ends_with('/') { format!("{target}index.md") } else { target };
            let name = if part("stem").is_some_and(|stem| stem.starts_with(char::is_alphabetic)) {
                Name::read_as(&file, true)
            } else {
                Name::of(&file)
            };
            Some(Reference { number: name.number.or_else(labelled), target: Some(file) })
        }
        None => Some(Reference { number: Some(labelled()?), target: None }),
    }
}

/// A site's links leave out the ending, or have that of the built page.
fn may_be_record(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or(path);
    let is_built = !file.contains('.') || file.ends_with(".html");
    Markup::is_page(path) || path.ends_with('/') || (is_built && !Name::of(path).digits.is_empty())
}

/// The file that a link leads to, unless it leads to the web or within the page.
pub fn local_path(target: &str) -> Option<String> {
    let path = target.trim_matches(['<', '>']).split(['#', '?']).next()?;
    let has_scheme = path.split('/').next()?.contains(':') || path.starts_with("//");
    (!path.is_empty() && !has_scheme)
        .then(|| percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned())
}
