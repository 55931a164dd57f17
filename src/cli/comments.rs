//! `gavel comment …`.

use serde::Serialize;

use super::console::{Console, Exit};
use crate::comments::{self, Comments, Passage, Thread};
use crate::corpus::Corpus;
use crate::error::{Result, refuse};
use crate::message::{self, msg};
use crate::present::comments::Ids;
use crate::store::Subject;
use crate::workspace::Workspace;
use crate::{app, desk, present};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Add {
        #[arg(value_name = "SUBJECT")]
        subject: String,
        #[arg(allow_hyphen_values = true)]
        text: String,
        #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
        quote: Option<String>,
    },
    List {
        #[arg(value_name = "SUBJECT")]
        subject: Option<String>,
        #[arg(long)]
        all: bool,
    },
    Reply {
        thread: String,
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
    Resolve {
        thread: String,
    },
}

/// The JSON of a record or a node, with its threads if it has any.
#[derive(Serialize)]
pub struct Commented<'a, T> {
    #[serde(flatten)]
    pub item: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub comments: &'a [Thread],
}

impl Command {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let id = match self {
            Self::List { subject, all } => return list(workspace, console, subject.as_deref(), all),
            Self::Add { subject, text, quote } => add(workspace, &subject, &text, quote.as_deref())?,
            Self::Reply { thread, text } => {
                comments::reply(workspace, Comments::read(workspace)?.find(&thread)?, &text)?;
                thread
            }
            Self::Resolve { thread } => {
                comments::resolve(workspace, Comments::read(workspace)?.find(&thread)?)?;
                thread
            }
        };
        let comments = Comments::read(workspace)?;
        let thread = comments.find(&id)?;
        console.report(thread, || present::comments::thread(thread, Ids::Shown))
    }
}

fn add(workspace: &Workspace, subject: &str, text: &str, quote: Option<&str>) -> Result<String> {
    let subject = app::sources::subject(workspace, subject)?;
    if let Some(node) = subject.node() {
        if quote.is_some() {
            refuse!(comments_quote_on_node, node);
        }
        return comments::add_to_node(workspace, node, text);
    }
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(subject.record().unwrap_or_default())?;
    let passage = match quote {
        Some(words) => Some(Passage::quoted(&comments::markdown_of(workspace, record)?, words)?),
        None => None,
    };
    comments::add_to_record(workspace, record, passage, text)
}

fn list(
    workspace: &Workspace,
    console: &Console,
    subject: Option<&str>,
    with_resolved: bool,
) -> Result<Exit> {
    let wanted = subject.map(|typed| app::sources::subject(workspace, typed)).transpose()?;
    let corpus = Corpus::load(workspace)?;
    let desk = desk::load(workspace)?;
    let mut threads = Comments::read(workspace)?.on_all(workspace, &corpus.records);
    threads.retain(|thread| with_resolved || thread.is_open());
    threads.retain(|thread| wanted.as_ref().is_none_or(|wanted| thread.subject() == *wanted));
    threads.retain(|thread| thread.node().is_none_or(|node| desk.get(node).is_some()));
    threads.sort_by_cached_key(|thread| (thread.node(), thread.subject().to_string()));
    if threads.is_empty() {
        let add = message::Command::CommentAdd.with("SUBJECT TEXT");
        console.note(if with_resolved { msg!(comments_none, add) } else { msg!(comments_none_open) });
    }
    let title = |subject: &Subject| match subject {
        Subject::Node(node) => desk.get(*node).map(present::desk::id_and_title),
        Subject::Record(path) => {
            corpus.at(path).ok().map(|record| format!("{} {}", record.label(), record.facts.title))
        }
        Subject::None => None,
    };
    console.report(&threads, || present::comments::list(&threads, title))
}

/// Shows a record's open comments before it is accepted. A person at a terminal is asked whether to go on.
pub fn confirm_despite_open(workspace: &Workspace, console: &Console, path: &str) -> Result<()> {
    let threads = app::records::open_comments(workspace, path)?;
    if threads.is_empty() {
        return Ok(());
    }
    console.note_doc(&present::comments::section(&threads, Ids::Shown));
    if console.can_ask() && !console.confirm(msg!(comments_accept_anyway)) {
        refuse!(comments_not_accepted, resolve = message::Command::CommentResolve.with("THREAD"));
    }
    Ok(())
}
