//! Checks a model's Mermaid. The parser that draws the site forgives much that mermaid.js refuses, and GitHub
//! would show an error in the record. So each line must also have one of a few plain forms.

use std::sync::LazyLock;

use mermaid_svg::Diagram::{Flowchart, Sequence};
use regex::Regex;

use crate::message::{Message, msg};
use crate::{panics, text};

const FLOWCHART_KEYWORDS: &str = "_blank _parent _self _top call class classDef click default end flowchart \
    graph href interpolate linkStyle style subgraph";
/// These are keywords in any letter case.
const SEQUENCE_KEYWORDS: &str = "accdescr acctitle activate actor alt and autonumber box break create critical \
    deactivate destroy details else end left link links loop note off opt option over par participant \
    properties rect right title";

/// The first thing that keeps `code` out of a record, in words for the model that wrote it.
pub fn problem(code: &str) -> Option<Message> {
    static ACTIVE: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(r"(?mi)%%\{|@\{|^---|(?:^|;)\s*(?:click|links?)\s|<(?:a|img|script|style|iframe)\b")
    });
    if let Some(found) = ACTIVE.find(code) {
        return Some(msg!(diagram_fault_active, found = found.as_str().trim()));
    }
    let lines = code.lines().skip(1).map(text::one_line);
    let lines: Vec<String> = lines.filter(|line| !line.starts_with("%% ")).collect();
    match panics::caught(|| mermaid_svg::parse(code)) {
        Some(Err(error)) => Some(msg!(diagram_fault_syntax, cause = error.to_string())),
        Some(Ok(Flowchart(chart))) if !chart.edges.is_empty() => {
            let in_a_line = lines.iter().find_map(|line| flowchart_problem(line));
            in_a_line.or_else(|| block_problem(&lines, &["subgraph"]))
        }
        Some(Ok(Sequence(steps))) if !steps.items.is_empty() => {
            let in_a_line = lines.iter().find_map(|line| sequence_problem(line));
            in_a_line.or_else(|| block_problem(&lines, &["loop", "opt", "alt"]))
        }
        _ => Some(msg!(diagram_fault_no_arrows)),
    }
}

fn flowchart_problem(line: &str) -> Option<Message> {
    // This is the commonest mistake of models.
    static UNQUOTED_BRACKET: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r#"\w\[[^\]"(\[][^\]"]*\([^\]"]*\]|[->=]\|[^|"]*\([^|"]*\|"#));
    static ARROWS: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(
            r"(?x)^ [\pL0-9_]+ (?:-[\pL0-9_]+)*
              (?: \ * (?: \ &\  | <?(?:-->|==>|-\.->) | ---\  ) \ * [\pL0-9_]+ (?:-[\pL0-9_]+)* )* \ *;? $",
        )
    });
    static TITLE: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"^[\pL0-9_][\pL0-9_ ]*$"));

    if matches!(line, "end" | "direction LR" | "direction RL" | "direction TB" | "direction BT") {
        return None;
    }
    if let Some(found) = UNQUOTED_BRACKET.find(line) {
        return Some(msg!(diagram_fault_unquoted, found = found.as_str()));
    }
    let (names, form) = match line.strip_prefix("subgraph ") {
        Some(title) => (without_labels(&title.replacen(" [", "[", 1)), &TITLE),
        None => (without_labels(line), &ARROWS),
    };
    if !form.is_match(&names) {
        return Some(msg!(diagram_fault_not_plain, form = "one[First] -->|what passes| two[Second]", line));
    }
    keyword_problem(&names, FLOWCHART_KEYWORDS)
}

/// Leaves the ids and the arrows. A label that is not well formed stays too.
fn without_labels(line: &str) -> String {
    static STEPS: LazyLock<[(Regex, &str); 5]> = LazyLock::new(|| {
        [
            (r#"([\[({|])"[^"`]+"([\])}|])"#, "${1}x$2"),
            (r#"([\[({]) *[^"`()\[\]{}|@/\\\s-][^"`()\[\]{}|@]*([\])}])"#, "${1}x$2"),
            (r"\b(?:\[x\]|\(x\)|\{x\}|\[\(x\)\]|\(\[x\]\)|\(\(x\)\)|\[\[x\]\]|\{\{x\}\})", " "),
            (r#"(>|---) ?\|[^"`()\[\]{}|@]+\|"#, "$1 "),
            (r" -- [\pL0-9_][\pL0-9_ ]* -->", " -->"),
        ]
        .map(|(label, replacement)| (text::pattern(label), replacement))
    });
    let step = |line: String, (label, replacement): &(Regex, &str)| {
        label.replace_all(&line, *replacement).into_owned()
    };
    STEPS.iter().fold(line.to_owned(), step)
}

fn sequence_problem(line: &str) -> Option<Message> {
    // Each group holds the names of participants.
    static STEP: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(
            r"(?x)^(?: (?:participant|actor)\ (\w+) (?:\ as\ [^;]+)?
                     | [Nn]ote\ (?:left\ of|right\ of)\ (\w+) \ ?:[^;]+
                     | [Nn]ote\ over\ (\w+(?:,\ ?\w+)?) \ ?:[^;]+
                     | (\w[\w\ ]* --?(?:>>|>|\)) \ ?\w[\w\ ]*) :[^;]+
                     | (?:loop|opt|alt|else)\ [^;]+ | else | end | autonumber )$",
        )
    });
    let Some(found) = STEP.captures(line) else {
        return Some(msg!(diagram_fault_not_plain, form = "One->>Two: what passes", line));
    };
    let mut names = found.iter().skip(1).flatten();
    names.find_map(|names| keyword_problem(&names.as_str().to_lowercase(), SEQUENCE_KEYWORDS))
}

fn keyword_problem(names: &str, keywords: &str) -> Option<Message> {
    let mut words = names.split(|c: char| !c.is_alphanumeric() && c != '_');
    let word = words.find(|word| keywords.split(' ').any(|keyword| keyword == *word))?;
    Some(msg!(diagram_fault_keyword, word))
}

/// Each of `openers` needs an `end`, and only `alt` can have an `else`.
fn block_problem(lines: &[String], openers: &[&str]) -> Option<Message> {
    let mut open = Vec::new();
    for word in lines.iter().filter_map(|line| line.split(' ').next()) {
        if openers.contains(&word) {
            open.push(word);
        }
        let is_stray = match word {
            "else" => open.last() != Some(&"alt"),
            "end" => open.pop().is_none(),
            _ => false,
        };
        if is_stray {
            return Some(msg!(diagram_fault_stray, word));
        }
    }
    open.pop().map(|word| msg!(diagram_fault_unclosed, word))
}

#[cfg(test)]
mod tests {
    use super::problem;

    fn flowchart(lines: &str) -> String {
        format!("flowchart LR\n    p --> q\n    {lines}")
    }

    fn sequence(lines: &str) -> String {
        format!("sequenceDiagram\n    P->>Q: asks\n    {lines}")
    }

    #[test]
    fn plain_diagrams_pass() {
        let flowcharts = [
            "a[\"API (v2)\"] -->|\"jobs (JSON)\"| b[(Postgres)]",
            "api-gateway([Front end]) -.-> ジョブ{注文？} -- is paid --> c((Done));",
            "a & b <--> c --- d",
            "subgraph back [Back end]\ndirection TB\nloop ==> endpoint\nend",
        ];
        let sequences = [
            "Shop->>Job queue: 注文 (JSON)",
            "actor U as End user\nalt is paid\nU-->>P: end\nelse\nNote over U,P: waits\nend",
        ];
        for good in flowcharts.map(flowchart).into_iter().chain(sequences.map(sequence)) {
            assert_eq!(problem(&good), None, "{good}");
        }
    }

    #[test]
    fn what_mermaid_js_refuses_does_not_pass() {
        let flowcharts = [
            "a[\"Shop\" --> b",
            "a[API (v2)] --> b",
            "a -->|jobs (JSON)| b",
            "a[Say \"yes\"] --> b",
            "a[/orders] --> b",
            "a -> b",
            "a --> end",
            "graph[Graph store] --> b",
            "subgraph back",
            "end",
        ];
        let sequences =
            ["P->>Q", "End user->>Q: asks", "P->>Q: one; two", "loop daily", "loop daily\nelse\nend"];
        for bad in flowcharts.map(flowchart).into_iter().chain(sequences.map(sequence)) {
            assert!(problem(&bad).is_some(), "{bad}");
        }
    }

    #[test]
    fn neither_does_what_is_empty_or_active() {
        for bad in [
            "",
            "The shop sends jobs.",
            "flowchart LR",
            "flowchart LR\na --> b\nclick a \"https://example.com\"",
            "%%{init: {}}%%\nflowchart LR\na --> b",
        ] {
            assert!(problem(bad).is_some(), "{bad}");
        }
    }
}
