//! `gavel node …`.

use std::collections::HashSet;
use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use jiff::civil::Date;
use serde::Serialize;

use crate::cli::comments::Commented;
use crate::cli::console::{Console, Exit};
use crate::comments::Comments;
use crate::desk::{
    self, Desk, Edit, Exported, Filter, NewNode, Node, NodeId, NodeName, Relation, RelationKind, Row, Status,
};
use crate::error::{Context, Result, refuse};
use crate::meeting;
use crate::message::{self, Message, msg};
use crate::present::comments::Ids;
use crate::present::{self, Doc};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Add {
        title: String,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        context: Option<String>,
        #[arg(long, value_name = "ID")]
        parent: Option<NodeName>,
        #[arg(long, default_value = "captured")]
        status: Status,
        #[arg(long, value_name = "DATE")]
        due: Option<String>,
        #[arg(long = "group", value_name = "NAME")]
        groups: Vec<String>,
        #[arg(long)]
        private: bool,
    },
    #[command(visible_alias = "search")]
    List {
        query: Vec<String>,
    },
    Show {
        id: NodeName,
    },
    Set {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<NodeName>,
        #[command(flatten)]
        fields: Fields,
        #[arg(long, value_name = "FILE")]
        seen: Option<PathBuf>,
    },
    Settle {
        id: NodeName,
        #[arg(long, value_name = "K")]
        take: Vec<NonZeroUsize>,
        #[arg(long, conflicts_with = "take")]
        both: bool,
    },
    Reorder {
        id: NodeName,
        #[arg(allow_negative_numbers = true)]
        by: isize,
    },
    Relate {
        from: NodeName,
        #[arg(value_name = "TYPE", value_parser = PossibleValuesParser::new(RelationKind::USUAL))]
        kind: String,
        to: NodeName,
    },
    Unrelate {
        from: NodeName,
        to: NodeName,
    },
    Remove {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<NodeName>,
    },
    Undo {
        #[arg(long)]
        skip: bool,
    },
    Redo,
    Import {
        file: PathBuf,
        #[arg(long, value_name = "ID")]
        parent: Option<NodeName>,
    },
    Export,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct Fields {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    context: Option<String>,
    #[arg(long)]
    status: Option<Status>,
    #[arg(long, value_name = "ID")]
    parent: Option<String>,
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
    #[arg(long, value_name = "NAME")]
    group: Vec<String>,
    #[arg(long, value_name = "NAME")]
    ungroup: Vec<String>,
    #[arg(long)]
    private: bool,
    #[arg(long, conflicts_with = "private")]
    no_private: bool,
}

/// A node in JSON, with its short id once it has one.
#[derive(Serialize)]
struct WithShortId<'a, T> {
    #[serde(flatten)]
    node: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    short_id: Option<&'a str>,
}

impl Fields {
    fn into_edit(self, workspace: &Workspace) -> Result<Edit> {
        let parent = |typed: &str| {
            (!["none", ""].contains(&typed))
                .then(|| typed.parse::<NodeName>()?.resolve(workspace))
                .transpose()
        };
        Ok(Edit {
            title: self.title,
            context: self.context,
            status: self.status,
            parent: self.parent.as_deref().map(parent).transpose()?,
            due: self.due.as_deref().map(due_date).transpose()?,
            join: self.group,
            leave: self.ungroup,
            private: (self.private || self.no_private).then_some(self.private),
            ..Edit::default()
        })
    }
}

impl Command {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let update = |ids: &[NodeId], edit: Edit| match &desk::update(workspace, ids, &edit)?[..] {
            [node] => show_one(console, node),
            nodes => show_all(console, nodes),
        };
        let number = |name: NodeName| name.resolve(workspace);
        let numbers = |names: &[NodeName]| NodeName::resolve_all(names, workspace);
        match self {
            Self::Add { title, context, parent, status, due, groups, private } => {
                let parent = parent.map(number).transpose()?;
                let context = context.unwrap_or_default();
                let due = due_date(&due.unwrap_or_default())?;
                let node =
                    desk::add(workspace, NewNode { title, context, status, parent, due, groups, private })?;
                let exit = show_one(console, &node)?;
                console.suggest(msg!(cli_next_advise, advise = message::Command::Advise.with(node.id)));
                Ok(exit)
            }
            Self::List { query } => {
                let desk = desk::load(workspace)?;
                list(&desk, &Filter::parse(&query.join(" "))?.check_groups(&desk.groups())?, console)
            }
            Self::Show { id } => {
                let id = number(id)?;
                let desk = desk::load_to_show(workspace)?;
                let shown = Exported { node: desk.find(id)?.clone(), history: desk::history(workspace, id)? };
                let threads = Comments::read(workspace)?.on_node(id);
                let origin = meeting::origin(workspace, id)?;
                let item = WithShortId { node: &shown, short_id: desk.short_id(id) };
                console.report(&Commented { item: &item, comments: &threads }, || {
                    let mut doc = present::desk::node_in_full(&desk, &shown.node, &shown.history);
                    if let Some(origin) = &origin {
                        doc.gap().append(present::meeting::origin(origin));
                    }
                    doc.gap().append(present::comments::section(&threads, Ids::Shown));
                    doc
                })
            }
            Self::Set { ids, fields, seen: None } => {
                let ids = numbers(&ids)?;
                let edit = fields.into_edit(workspace)?;
                if edit.private == Some(true) {
                    present::desk::already_synced(&desk::load(workspace)?, &ids)
                        .iter()
                        .for_each(|note| console.note(note));
                }
                update(&ids, edit)
            }
            Self::Settle { id, take, both } => {
                let id = number(id)?;
                update(&[id], settling(desk::load(workspace)?.find(id)?, &take, both)?)
            }
            Self::Set { ids, fields, seen: Some(file) } => {
                let seen: Node = serde_json::from_str(&read(workspace, &file)?).context(|| {
                    msg!(desk_not_a_saved_node, file, show = message::Command::NodeShow.with("--json"))
                })?;
                if numbers(&ids)? != [seen.id] {
                    refuse!(desk_saved_node_differs, file, id = seen.id);
                }
                show_one(console, &desk::edit(workspace, &seen, &fields.into_edit(workspace)?)?)
            }
            Self::Reorder { id, by } => show_one(console, &desk::shift(workspace, number(id)?, by)?),
            Self::Relate { from, kind, to } => {
                let relation = Relation { kind: kind.into(), to: number(to)? };
                update(&[number(from)?], Edit { relate: vec![relation], ..Edit::default() })
            }
            Self::Unrelate { from, to } => {
                update(&[number(from)?], Edit { unrelate: vec![number(to)?], ..Edit::default() })
            }
            Self::Remove { ids } => {
                let removed = desk::remove(workspace, &numbers(&ids)?)?;
                console.note(msg!(desk_removed, count = removed.len(), undo = message::Command::NodeUndo));
                show_all(console, &removed)
            }
            Self::Undo { skip: false } => {
                let change = desk::undo(workspace)?;
                console.report(&change, || Doc::of(msg!(desk_undid, action = change.action)))
            }
            Self::Undo { skip: true } => {
                let change = desk::skip_undo(workspace)?;
                console.report(&change, || Doc::of(msg!(desk_left_in_place, action = change.action)))
            }
            Self::Redo => {
                let change = desk::redo(workspace)?;
                console.report(&change, || Doc::of(msg!(desk_redid, action = change.action)))
            }
            Self::Import { file, parent } => {
                let parent = parent.map(number).transpose()?;
                crate::app::meeting::require_outline(&file)?;
                let imported =
                    crate::app::meeting::import_nodes(workspace, &read(workspace, &file)?, parent)?;
                imported.warnings.iter().for_each(|warning| console.warn(warning));
                console.note(msg!(desk_imported, count = imported.nodes.len()));
                show_all(console, &imported.nodes)
            }
            Self::Export => console.show_json(&desk::export(workspace)?),
        }
    }
}

/// `take` counts the node's other versions from 1.
fn settling(node: &Node, take: &[NonZeroUsize], both: bool) -> Result<Edit> {
    let id = node.id;
    if node.other_versions.is_empty() {
        refuse!(desk_nothing_to_settle, id);
    }
    if both {
        return Ok(Edit::joining(node, node.other_versions.clone()));
    }
    let mut taken = Vec::new();
    for number in take.iter().map(|number| number.get()) {
        let Some(version) = node.other_versions.get(number - 1) else {
            refuse!(desk_no_such_version, id, number, show = message::Command::NodeShow.with(id));
        };
        taken.push(version.clone());
    }
    Ok(Edit::settling(node.other_versions.clone(), &taken))
}

fn due_date(typed: &str) -> Result<Option<Date>> {
    desk::parse_due(typed, jiff::ZonedDateTime::now().date())
}

/// Reads a file, or for `-` standard input.
fn read(workspace: &Workspace, file: &Path) -> Result<String> {
    if file == Path::new("-") {
        return desk::read_source(std::io::stdin(), &msg!(desk_standard_input));
    }
    let opened = File::open(workspace.launch.folder.join(file)).context(|| msg!(desk_cannot_read, file))?;
    desk::read_source(opened, &Message::verbatim(file.to_string_lossy()))
}

pub(super) fn show_one(console: &Console, node: &Node) -> Result<Exit> {
    console.report(node, || present::desk::nodes([(node, 0)]))
}

pub(super) fn show_all(console: &Console, nodes: &[Node]) -> Result<Exit> {
    console.report(&nodes, || present::desk::nodes(nodes.iter().map(|node| (node, 0))))
}

fn list(desk: &Desk, filter: &Filter, console: &Console) -> Result<Exit> {
    let rows = desk.rows(filter, &HashSet::new());
    let found: Vec<(&Row, &Node)> =
        rows.iter().filter(|row| row.matches).filter_map(|row| Some((row, desk.get(row.id)?))).collect();
    if desk.nodes().is_empty() {
        console.note(msg!(desk_empty, add = message::Command::NodeAdd.with("TITLE")));
    } else if found.is_empty() {
        console.note(msg!(desk_no_match));
    }
    // With ancestors left out, indents would show a tree that is not there.
    let is_tree = found.len() == rows.len();
    let listed = found.iter().map(|(_, node)| WithShortId { node, short_id: desk.short_id(node.id) });
    console.report(&listed.collect::<Vec<_>>(), || {
        present::desk::nodes(found.iter().map(|&(row, node)| (node, if is_tree { row.depth } else { 0 })))
    })
}
