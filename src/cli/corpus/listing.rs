//! `list`, `search` and `for`.

use std::cell::LazyCell;
use std::fmt::Write;
use std::path::PathBuf;

use strum::VariantArray;

use crate::adr::Status;
use crate::app::{health, records};
use crate::cli::console::{Console, Exit};
use crate::corpus::{self, Corpus, Query, Record, Searcher, views};
use crate::error::Result;
use crate::message::{Command, Message, interface, msg};
use crate::text::{self, Language};
use crate::workspace::Workspace;
use crate::{check, present};

/// A snippet means reading the file, so only the best matches get one.
const WITH_SNIPPETS: usize = 25;
const LEAST_STATUS_WIDTH: usize = 10;

pub fn run(workspace: &Workspace, console: &Console, view: Option<&str>, typed: &str) -> Result<Exit> {
    let within =
        view.map(|name| views::find(workspace, name)).transpose()?.map(|view| view.query).unwrap_or_default();
    let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
    let query = Query::parse(&within, &vocabulary)?.and(Query::parse(typed, &vocabulary)?);
    let corpus = if query.needs_health() {
        health::assess(workspace)?.0
    } else if console.json || query.needs_history() {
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
        let folders = Message::list(&workspace.adr_dirs);
        console.note(msg!(corpus_is_empty, folders, new = Command::New.with("TITLE")));
    } else if found.len() == 0 {
        console.note(msg!(corpus_nothing_found));
    }

    let words = Words::new(found.clone());
    let mut listing = String::with_capacity(found.len() * 80);
    let mut marks = Vec::new();
    for (rank, record) in found.enumerate() {
        write_line(&mut listing, &words, &corpus, record);
        let content =
            (!typed.is_empty() && rank < WITH_SNIPPETS).then(|| record.text(workspace).ok()).flatten();
        if let Some(snippet) = content.and_then(|content| query.snippet(&record.path, &content)) {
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

pub fn governing(workspace: &Workspace, console: &Console, given: &[PathBuf]) -> Result<Exit> {
    let paths: Vec<String> = given.iter().map(|path| workspace.path_of(path)).collect::<Result<_>>()?;
    let corpus =
        if console.json { records::load_with_history(workspace)? } else { records::load(workspace)? };
    let found = check::governing(workspace, &corpus, &paths)?;
    corpus.unread().for_each(|warning| console.warn(warning));
    if found.is_empty() {
        console.note(msg!(corpus_nothing_governs, path = Message::list(given)));
    }
    let json: Vec<_> = found.iter().map(|each| each.json(&corpus)).collect();
    console.report(&json, || present::check::governing_rows(&found, paths.len() > 1))
}

/// What recurs in a listing, worded once for all its lines.
struct Words {
    /// Padded, in the order of [`Status`].
    statuses: Vec<String>,
    drifted: LazyCell<String>,
    stuck: LazyCell<String>,
}

impl Words {
    fn new<'a>(listed: impl Iterator<Item = &'a Record>) -> Self {
        // Scripts read the English listing, which gives a status as JSON does.
        let is_english = interface::language() == Language::English;
        let word = |status: &Status| if is_english { status.to_string() } else { status.label().to_string() };
        let words: Vec<String> = Status::VARIANTS.iter().map(word).collect();
        let widths: Vec<usize> = words.iter().map(|word| text::width(word)).collect();
        let column = listed.map(|record| widths[record.status as usize]).fold(LEAST_STATUS_WIDTH, usize::max);
        let padded = |(word, width): (String, usize)| word + &" ".repeat(column.saturating_sub(width));
        Self {
            statuses: words.into_iter().zip(widths).map(padded).collect(),
            drifted: LazyCell::new(|| msg!(corpus_listed_drifted).to_string()),
            stuck: LazyCell::new(|| msg!(corpus_listed_stuck).to_string()),
        }
    }
}

fn write_line(listing: &mut String, words: &Words, corpus: &Corpus, record: &Record) {
    let status = &words.statuses[record.status as usize];
    let _ = match record.number {
        Some(_) => write!(listing, "{}  {status}  ", record.label()),
        None => write!(listing, "{}  {status}  ", text::one_line(record.id())),
    };
    let _ = match record.date {
        Some(date) => write!(listing, "{date}  {}", record.facts.title),
        None => write!(listing, "{:10}  {}", "-", record.facts.title),
    };
    let _ = match &record.problem {
        Some(cause) => writeln!(listing, "  {}", msg!(corpus_listed_unreadable, cause)),
        None if record.has_drifted() => writeln!(listing, "  {}", *words.drifted),
        None if corpus.is_stuck(record) => writeln!(listing, "  {}", *words.stuck),
        None => writeln!(listing),
    };
}
