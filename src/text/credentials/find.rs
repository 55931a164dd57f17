//! Finds credentials. The rules are those of the `redact-secret` crate, with ours for the ones that a diff
//! or an excerpt has cut short.

use std::ops::Range;
use std::sync::LazyLock;

use redact_secret::{BuiltInRegistry, Confidence, DefaultPolicy, DetectionSelection, Finding};
use regex::Regex;

use crate::text::pattern;

/// The spans come in no order, and may overlap.
pub fn credentials(text: &str) -> Vec<Range<usize>> {
    // A text that cannot be scanned is not let through.
    let mut spans = by_library(text).unwrap_or_else(|| Vec::from_iter(Some(0..text.len())));
    spans.extend(private_keys(text));
    spans.extend(tokens(text));
    spans
}

fn by_library(text: &str) -> Option<Vec<Range<usize>>> {
    // Its rule for private keys takes all the rest of a text that names two kinds of header.
    static RULES: LazyLock<Option<BuiltInRegistry>> = LazyLock::new(|| {
        BuiltInRegistry::with_built_in()
            .ok()?
            .with_detection(&DetectionSelection::exclude(["private-key"]))
            .ok()
    });
    let findings = RULES.as_ref()?.scan(text, &DefaultPolicy).ok()?;
    let is_secret =
        |finding: &&Finding| finding.type_name() != "contextual_secret" || is_literal(text, finding);
    Some(
        findings
            .iter()
            .filter(is_secret)
            .map(|finding| finding.range().start()..finding.range().end())
            .collect(),
    )
}

/// Whether what follows a name such as `password` is its value, and not a variable, a type or a word of prose.
fn is_literal(text: &str, finding: &Finding) -> bool {
    static CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[(<]|^[&*$]|^[a-z_]\w*(?:\.[a-z_]\w*)+\W*$"));
    let before = &text[..finding.range().start()];
    let value = &text[finding.range().start()..finding.range().end()];
    let rest = text[finding.range().end()..].trim_start_matches([' ', '\r']);
    if before.ends_with(['"', '\'']) {
        return true;
    }
    if CODE.is_match(value) {
        return false;
    }
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    if let Some(name) = before.strip_suffix('=').filter(|name| !name.ends_with(' ')) {
        let is_environment_variable = name.ends_with(|c: char| c.is_ascii_uppercase());
        return has_digit || is_environment_variable;
    }
    let is_variable = before.ends_with("= ") && value.contains('_');
    let ends_line = rest.is_empty() || rest.starts_with(['\n', '#']);
    has_digit
        && !is_variable
        && (finding.confidence() == Confidence::High || (ends_line && value.len() >= 10))
}

/// Whole PEM blocks, and what is left of one that lost its first or its last line.
fn private_keys(text: &str) -> Vec<Range<usize>> {
    static BLOCK: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?s)-----BEGIN[ A-Z0-9]*PRIVATE KEY[ A-Z]*-----(.*?)-----END[ A-Z0-9]*PRIVATE KEY[ A-Z]*-----",
        )
    });
    static REMNANT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"PRIVATE KEY-----(?:\s|\\n)+((?:[A-Za-z0-9+/=]{16,}(?:\s|\\n)*)+)",
            r"|(?mR)^-?[ \t]*(\+?[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?)$",
        ))
    });
    let mut spans = Vec::new();
    if text.contains("PRIVATE KEY") {
        let blocks = BLOCK.captures_iter(text).filter(|block| is_key_body(&block[1]));
        spans.extend(blocks.map(|block| block.get_match().range()));
    }
    let remnants = REMNANT.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    // A digest in hex is as long as a line of a key.
    spans.extend(remnants.filter(|found| is_mixed_case(found.as_str())).map(|found| found.range()));
    spans
}

/// Prose or code between the two delimiters has short words and no long run of base64.
fn is_key_body(body: &str) -> bool {
    let words: Vec<&str> =
        body.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).collect();
    let has_base64 =
        body.split(|c: char| !c.is_ascii_alphanumeric() && c != '+' && c != '/').any(|run| run.len() >= 40);
    has_base64 || (!words.is_empty() && words.iter().all(|word| word.len() >= 8))
}

/// The best-known kinds of token at any length, and a random value that is assigned to a `token`.
fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(?-u)\b((?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|sk-|[sr]k_live_|AIza)[\w-]{16,}|A[KS]IA[0-9A-Z]{16}\b)",
            r#"|(?i:token)["']? *[:=] *["']([\w+/=-]{16,})["']"#,
        ))
    });
    let found = TOKEN.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    found.filter(|token| looks_random(token.as_str())).map(|token| token.range())
}

/// Unlike words joined by hyphens, it has a long run of letters with digits among them.
fn looks_random(value: &str) -> bool {
    let mut runs = value.split(|c: char| !c.is_ascii_alphanumeric());
    runs.any(|run| run.len() >= 12 && run.contains(|c: char| c.is_ascii_digit()))
}

fn is_mixed_case(value: &str) -> bool {
    value.contains(char::is_lowercase) && value.contains(char::is_uppercase)
}
