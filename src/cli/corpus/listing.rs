//! `list`, `search` and `for`.

use std::fmt::Write;
use std::path::Path;

use crate::app::records;
use crate::cli::console::{Console, Exit, table};
use crate::corpus::governing::Governing;
use crate::corpus::{self, Corpus, Query, Record, Searcher, views};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

/// A snippet means reading the file, so only the best matches get one.
const WITH_SNIPPETS: usize = 25;

pub fn run(workspace: &Workspace, console: &Console, view: Option<&str>, typed: &str) -> Result<Exit> {
    let within =
        view.map(|name| views::find(workspace, name)).transpose()?.map(|view| view.query).unwrap_or_default();
    let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
    let query = Query::parse(&within, &vocabulary)?.and(Query::parse(typed, &vocabulary)?);
    let corpus = if console.json || query.needs_history() {
        records::load_with_history(workspace)?
    } else {
        records::load(workspace)?
    };
    let found = Searcher::new(workspace, &corpus).find(&query)?;
    let found = found.iter().map(|index| &corpus.records[*index]);
    if console.json {
        return console.show_json(&found.map(|record| corpus.json(record)).collect::<Vec<_>>());
    }
    if corpus.records.is_empty() {
        console.note(format!(
            "There are no records in {}. Start one with \"gavel new TITLE\".",
            workspace.adr_dirs.join(", ")
        ));
    } else if found.len() == 0 {
        console.note("No record matches.");
    }

    let (mut listing, mut marks) = (String::with_capacity(found.len() * 80), Vec::new());
    for (rank, record) in found.enumerate() {
        write_line(&mut listing, &corpus, record);
        let content =
            (!typed.is_empty() && rank < WITH_SNIPPETS).then(|| record.text(workspace).ok()).flatten();
        if let Some(snippet) = content.and_then(|content| query.snippet(&content)) {
            listing += "      ";
            let shown = text::truncate(&snippet.text, 100);
            let visible = snippet
                .marks
                .iter()
                .filter(|mark| shown.get(..mark.end).is_some_and(|start| snippet.text.starts_with(start)));
            marks.extend(visible.map(|mark| listing.len() + mark.start..listing.len() + mark.end));
            listing.extend([&*shown, "\n"]);
        }
    }
    let exit = console.show_marked(&listing, &marks);
    // The process is about to end, and freeing ten thousand records one by one would only delay it.
    std::mem::forget(corpus);
    exit
}

pub fn governing(workspace: &Workspace, console: &Console, given: &Path) -> Result<Exit> {
    let path = workspace.path_of(given)?;
    let corpus =
        if console.json { records::load_with_history(workspace)? } else { records::load(workspace)? };
    let found = corpus.governing(workspace, &path)?;
    corpus.unread().for_each(|warning| console.warn(warning));
    if found.is_empty() {
        console.note(format!("No accepted record governs or mentions {}.", given.display()));
    }
    let row = |Governing { record, claim, by, replaces }: &Governing<'_>| {
        let replaces = replaces.map(|old| format!(", in place of {}", old.label())).unwrap_or_default();
        [record.label(), record.facts.title.clone(), format!("{claim} {by}{replaces}")]
    };
    console.show(&found.iter().map(|each| each.json(&corpus)).collect::<Vec<_>>(), || {
        table(found.iter().map(row))
    })
}

fn write_line(listing: &mut String, corpus: &Corpus, record: &Record) {
    let _ = match record.number {
        Some(number) => write!(listing, "{number:04}  {:<10}  ", <&str>::from(record.status)),
        None => write!(listing, "{}  {:<10}  ", text::one_line(record.id()), <&str>::from(record.status)),
    };
    let _ = match record.date {
        Some(date) => write!(listing, "{date}  {}", record.facts.title),
        None => write!(listing, "{:10}  {}", "-", record.facts.title),
    };
    let _ = match &record.problem {
        Some(cause) => writeln!(listing, "  (cannot be read: {cause})"),
        None if record.has_drifted() => writeln!(listing, "  (changed since it was sealed)"),
        None if corpus.is_stuck(record) => writeln!(listing, "  (stuck)"),
        None => writeln!(listing),
    };
}
