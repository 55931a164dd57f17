//! Reads shell text just far enough to see which programs it calls, and with which words.

use std::sync::LazyLock;

use regex::Regex;

use crate::text;

/// Words that stand before the program.
const PREFIXES: &str = "! { if then elif else do while until time exec env command nice nohup timeout xargs sudo \
    npx uv poetry pipenv bundle run";

#[derive(Debug, PartialEq)]
pub(super) struct Call {
    pub program: String,
    pub arguments: Vec<String>,
}

/// It errs towards finding too many: what is quoted is read as commands too.
pub(super) fn calls(script: &str) -> Vec<Call> {
    /// A folder that is known only when the script runs, such as `$(dirname "$0")/`.
    static FOLDER: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r#"(?:\$\((?:[^()\n]|\([^()\n]*\))*\)|\$\{[^}\n]*\}|\$\w+)("?)/"#));
    static COMMENT_OR_OUTPUT: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"(?m)(?:^|\s)#.*$|\d?>>?&? *[^\s;|&()]+"));
    let script = script.replace("\\\n", " ");
    let script = FOLDER.replace_all(&script, ".${1}/");
    let script = COMMENT_OR_OUTPUT.replace_all(&script, " ").replace('<', " ");
    let mut found = Vec::new();
    for part in script.split(['\n', ';', '|', '&', '(', ')', '`']) {
        let unquoted = || part.split_whitespace().map(|word| word.replace(['"', '\''], "")).collect();
        let words: Vec<String> = shell_words::split(part).unwrap_or_else(|_| unquoted());
        if let Some(at) = words.iter().position(|word| ["-c", "-ec", "-lc"].contains(&word.as_str())) {
            found.extend(calls(&words[at + 1..].join(" ")));
        }
        let mut words = words.into_iter().skip_while(|word| is_prefix(word));
        if let Some(program) = words.next() {
            found.push(Call { program, arguments: words.collect() });
        }
    }
    found
}

fn is_prefix(word: &str) -> bool {
    let is_number = word.trim_end_matches(['s', 'm']).parse::<f64>().is_ok();
    is_number || word.starts_with('-') || word.contains('=') || is_among(word, PREFIXES)
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|each| each == word)
}
