//! The part of the repository that a record is about.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::vocabulary::Key;
use super::{Document, join};
use crate::text::pattern;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Territory {
    /// From its `governs` field, as `.gitignore` would have them.
    pub globs: Vec<String>,
    /// What looks like a path in its prose, code spans and links. A link is given from the root.
    pub mentions: BTreeSet<String>,
}

/// A quoted item, or a bare one in which a comma counts only between braces.
static ITEM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#""([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|((?:\{[^{}\s]*\}|[^\s,、，;"'`])+)"#));
/// An address is matched too, and first, so that no part of one passes for a path.
static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"[a-z]+://\S+|\]\([^)\n]*\)|`(?<code>[^`\s:#]+)(?:[:#][^`\s]*)?`",
        r"|(?<bare>[A-Za-z0-9_.@-]+(?:/[A-Za-z0-9_.@*-]*)+)"
    ))
});

impl Document<'_> {
    /// `folder` holds the record.
    pub fn territory(&self, folder: &str) -> Territory {
        let mut globs = Vec::new();
        for field in self.fields(Key::Governs) {
            let value = self.masked[field.value.clone()].trim();
            let value = value.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(value);
            for line in value.lines().map(str::trim) {
                let line = ["- ", "* "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
                let items = ITEM.captures_iter(line.split(" # ").next().unwrap_or(line));
                globs.extend(
                    items.filter_map(|item| Some(glob(item.iter().skip(1).flatten().next()?.as_str()))),
                );
            }
        }
        let named = MENTION.captures_iter(&self.masked[self.body..]).filter_map(|found| {
            Some(tidy(found.name("code").or(found.name("bare"))?.as_str().trim_end_matches('.')))
        });
        let linked = self.links().into_iter().map(|link| tidy(&join(folder, &link.path)));
        let is_path = |path: &String| path.contains(char::is_alphanumeric);
        Territory { globs, mentions: named.chain(linked).filter(is_path).take(500).collect() }
    }
}

/// Keeps the `!` that makes an exception, and the `/` that ties a lone name to the root.
fn glob(typed: &str) -> String {
    let (not, typed) = typed.strip_prefix('!').map_or(("", typed), |rest| ("!", rest));
    let is_rooted = typed.trim_start_matches('.').starts_with(['/', '\\']) && !typed.starts_with("\\*");
    match tidy(typed) {
        whole if whole == "." || whole.is_empty() && is_rooted => format!("{not}**"),
        name if is_rooted && !name.trim_end_matches('/').contains('/') => format!("{not}/{name}"),
        path => format!("{not}{path}"),
    }
}

fn tidy(path: &str) -> String {
    path.replace("\\*", "*").replace('\\', "/").trim_start_matches("./").trim_start_matches('/').to_owned()
}
