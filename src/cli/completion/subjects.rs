//! The records and nodes that could finish a word on a command line.

use std::ffi::OsStr;

use clap::Arg;
use clap_complete::engine::{CompletionCandidate, PathCompleter, ValueCompleter};

use crate::corpus::{Corpus, Record};
use crate::error::Result;
use crate::workspace::{Launch, Workspace};
use crate::{desk, text};

/// What an argument can name.
#[derive(Clone, Copy)]
pub enum Subjects {
    Records,
    UndecidedRecords,
    Nodes,
    RecordsAndNodes,
    RecordsAndFiles,
}

/// A record or a node.
struct Subject {
    /// What a command takes for it, such as `7` or `n3`.
    name: String,
    title: String,
}

impl Subjects {
    /// `command` is the whole name, such as `gavel node show`.
    pub fn taken_by(command: &str, argument: &Arg) -> Option<Self> {
        let top_command = command.split(' ').nth(1)?;
        let is_about_nodes = matches!(top_command, "node" | "organize");
        let needs_undecided = matches!(top_command, "accept" | "reject" | "propose" | "relay");
        match argument.get_value_names()?.first()?.as_str() {
            "REF" if needs_undecided && argument.is_positional() => Some(Self::UndecidedRecords),
            "REF" | "OTHER" => Some(Self::Records),
            "NODE" | "NODE_OR_RUN" | "TOPIC_OR_NODE" => Some(Self::Nodes),
            "ID" | "FROM" | "TO" if is_about_nodes => Some(Self::Nodes),
            "SUBJECT" | "REF_OR_NODE" | "NODE_OR_REF" | "REQUEST" => Some(Self::RecordsAndNodes),
            "PATH_OR_REF" => Some(Self::RecordsAndFiles),
            _ => None,
        }
    }

    pub fn complete(self, launch: &Launch, typed: &OsStr) -> Vec<CompletionCandidate> {
        // The command itself will say what is wrong with the workspace.
        let subjects = self.load(launch).unwrap_or_default();
        let mut candidates: Vec<_> =
            matching(subjects, &typed.to_string_lossy()).map(Subject::candidate).collect();
        if let Self::RecordsAndFiles = self {
            candidates.extend(PathCompleter::any().complete(typed));
        }
        candidates
    }

    fn load(self, launch: &Launch) -> Result<Vec<Subject>> {
        let workspace = Workspace::open(launch.clone())?;
        match self {
            Self::Records | Self::RecordsAndFiles => records(&workspace, |_| true),
            Self::UndecidedRecords => records(&workspace, |record| !record.status.is_decided()),
            Self::Nodes => nodes(&workspace),
            Self::RecordsAndNodes => {
                Ok(nodes(&workspace)?.into_iter().chain(records(&workspace, |_| true)?).collect())
            }
        }
    }
}

impl Subject {
    fn candidate(self) -> CompletionCandidate {
        let title = text::one_line(&text::inert(&self.title));
        CompletionCandidate::new(self.name).help(Some(title.into()))
    }
}

fn records(workspace: &Workspace, is_wanted: fn(&Record) -> bool) -> Result<Vec<Subject>> {
    let corpus = Corpus::load_only(workspace, |_| true)?;
    let subjects = corpus
        .records
        .iter()
        .filter(|record| is_wanted(record))
        .map(|record| Subject { name: corpus.unquoted_reference(record), title: record.facts.title.clone() });
    Ok(subjects.collect())
}

fn nodes(workspace: &Workspace) -> Result<Vec<Subject>> {
    let desk = desk::load(workspace)?;
    Ok(desk
        .nodes()
        .iter()
        .map(|node| Subject { name: node.id.to_string(), title: node.title.clone() })
        .collect())
}

/// Those whose names start with `typed` or, if there are none, those whose titles hold it.
fn matching(mut subjects: Vec<Subject>, typed: &str) -> impl Iterator<Item = Subject> {
    subjects.retain(|subject| !subject.name.contains(|c: char| c.is_control() || text::is_active(c)));
    if subjects.iter().any(|subject| subject.name.starts_with(typed)) {
        subjects.retain(|subject| subject.name.starts_with(typed));
    } else if typed.starts_with('-') {
        subjects.clear();
    } else {
        let typed = text::fold(typed);
        subjects.retain(|subject| text::fold(&subject.title).contains(&typed));
    }
    subjects.into_iter()
}
