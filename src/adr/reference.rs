//! How one record names another: a link, `ADR-0012`, or a bare number.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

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
        r"\[(?<label>(?:\\.|[^\]\n])*)\]\(\s*(?<target><[^>\n]*>|[^)\s]*)[^)\n]*\)|\[?(?-u:\b)(?i-u:(?:[a-z]+-)?adr(?:-[a-z]+-)?)[-_ #]*(?<number>[0-9]{1,6})(?-u:\b)\]?"
    };
}

static NAMED: LazyLock<Regex> = LazyLock::new(|| pattern(named!()));
/// One item of a list of references, where a bare number or file name is one too.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"^(?:[\s,&/+:*_`"'、と・-]|and |the )*(?:"#,
        named!(),
        r"|\[?(?<stem>[0-9]{3,8}-[a-zA-Z][^\s,\])]*)\]?|\[?#?(?<bare>[0-9]{1,6})(?<more>[-/.][0-9]|[0-9a-zA-Z年])?\]?)"
    ))
});

/// The references that `text` starts with, up to the first other word.
pub fn leading(text: &str) -> Vec<Reference> {
    let text: String = text.chars().take(2000).nfkc().collect();
    let (mut found, mut rest) = (Vec::new(), text.as_str());
    while let Some(captures) = ITEM.captures(rest) {
        let Some(reference) = reference(&captures) else { break };
        if !found.contains(&reference) {
            found.push(reference);
        }
        rest = &rest[captures[0].len()..];
    }
    found
}

/// The first list of references anywhere in `text`.
pub fn first_run(text: &str) -> Vec<Reference> {
    let text: String = text.chars().take(2000).nfkc().collect();
    let bare = || leading(text.trim_start_matches([' ', '(', '→', ':']));
    NAMED.find(&text).map_or_else(bare, |first| leading(&text[first.start()..]))
}

/// Every other record that `text` mentions.
pub fn all(text: &str) -> Vec<Reference> {
    let bytes = text.as_bytes();
    let mut found = Vec::new();
    let mut done = 0;
    // The pattern is only tried on the few lines that could hold a reference.
    static CUE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\]\(|ADR|adr"));
    while let Some(cue) = CUE.find_at(text, done).filter(|_| found.len() < 200) {
        let start = memchr::memrchr(b'\n', &bytes[..cue.start()]).map_or(0, |at| at + 1);
        done = memchr::memchr(b'\n', &bytes[start..]).map_or(text.len(), |at| start + at);
        for reference in
            NAMED.captures_iter(&text[start..done]).filter_map(|captures| reference(&captures)).take(200)
        {
            if !found.contains(&reference) {
                found.push(reference);
            }
        }
    }
    found
}

fn reference(captures: &Captures<'_>) -> Option<Reference> {
    let part = |name| captures.name(name).map(|found| found.as_str());
    if let Some(number) = part("number").or(part("bare")) {
        return part("more").is_none().then(|| Reference { number: number.parse().ok(), target: None });
    }
    let target = match part("stem") {
        Some(stem) => Some(format!("{}.md", stem.trim_end_matches(['.', '"', '\'']).trim_end_matches(".md"))),
        None => local_path(part("target")?).filter(|path| Name::is_markdown(path) || path.ends_with('/')),
    };
    let labelled = || {
        let label = part("label")?;
        NAMED.captures(label).and_then(|captures| captures.name("number")?.as_str().parse().ok())
    };
    match target {
        Some(target) => {
            let file = if target.ends_with('/') { format!("{target}index.md") } else { target };
            Some(Reference { number: Name::of(&file).number.or_else(labelled), target: Some(file) })
        }
        None => Some(Reference { number: Some(labelled()?), target: None }),
    }
}

/// The file that a link leads to, unless it leads to the web or within the page.
pub fn local_path(target: &str) -> Option<String> {
    let path = target.trim_matches(['<', '>']).split(['#', '?']).next()?;
    let has_scheme = path.split('/').next()?.contains(':') || path.starts_with("//");
    (!path.is_empty() && !has_scheme)
        .then(|| percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned())
}
