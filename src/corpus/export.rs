//! The corpus for other tools. A title stays text in each format.

use std::fmt::Write;

use super::Corpus;
use crate::adr;

/// A Markdown table, with links that work from a file in `folder`.
pub fn toc(corpus: &Corpus, folder: &str) -> String {
    let mut toc = String::from(
        "# Architecture Decision Records\n\n| Number | Title | Status | Date |\n| --- | --- | --- | --- |\n",
    );
    let escape = |c: char| if "\\`*_[]<>|&~$".contains(c) { format!("\\{c}") } else { c.to_string() };
    for record in &corpus.records {
        let title: String = record.facts.title.chars().map(escape).collect();
        let link = adr::relative_link(&adr::join(folder, "README.md"), &record.path);
        let number = record.number.map(|_| record.label()).unwrap_or_default();
        let date = record.date.map(|date| date.to_string()).unwrap_or_default();
        let _ = writeln!(toc, "| {number} | [{title}]({link}) | {} | {date} |", record.status.title());
    }
    toc
}

pub fn mermaid(corpus: &Corpus) -> String {
    let escape = |c: char| {
        if c.is_ascii_punctuation() && !",.-?!/()'".contains(c) {
            format!("#{};", u32::from(c))
        } else {
            c.to_string()
        }
    };
    let node =
        |index, label: String| format!("r{index}[\"{}\"]", label.chars().map(escape).collect::<String>());
    format!("flowchart LR\n{}", graph(corpus, node, |old, new| format!("r{old} -->|superseded by| r{new}")))
}

pub fn dot(corpus: &Corpus) -> String {
    let node = |index, label: String| {
        format!(
            "r{index} [label=\"{}\"];",
            label.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
        )
    };
    let body = graph(corpus, node, |old, new| format!("r{old} -> r{new} [label=\"superseded by\"];"));
    format!("digraph decisions {{\n    rankdir=LR;\n    node [shape=box];\n{body}}}\n")
}

fn graph(
    corpus: &Corpus,
    node: impl Fn(usize, String) -> String,
    edge: impl Fn(usize, usize) -> String,
) -> String {
    let labels = corpus
        .records
        .iter()
        .map(|record| format!("{} {} ({})", record.label(), record.facts.title, record.status));
    let nodes = labels.enumerate().map(|(index, label)| node(index, crate::text::one_line(&label)));
    nodes
        .chain(corpus.successions().into_iter().map(|(old, new)| edge(old, new)))
        .map(|line| format!("    {line}\n"))
        .collect()
}
