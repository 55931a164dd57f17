//! `gavel node …`.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use jiff::civil::Date;

use crate::cli::console::{Console, Exit, table};
use crate::desk::{
    self, Desk, Edit, Entry, Exported, Filter, NewNode, Node, NodeId, Relation, RelationKind, Replayed, Row,
    Status,
};
use crate::error::{Context, Result, refuse};
use crate::store::Actor;
use crate::text;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    Add {
        title: String,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        context: Option<String>,
        #[arg(long, value_name = "ID")]
        parent: Option<NodeId>,
        #[arg(long, default_value = "captured")]
        status: Status,
        #[arg(long, value_name = "DATE")]
        due: Option<String>,
        #[arg(long = "group", value_name = "NAME")]
        groups: Vec<String>,
    },
    #[command(visible_alias = "search")]
    List {
        query: Vec<String>,
    },
    Show {
        id: NodeId,
    },
    Set {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<NodeId>,
        #[command(flatten)]
        fields: Fields,
        #[arg(long, value_name = "FILE")]
        seen: Option<PathBuf>,
    },
    Reorder {
        id: NodeId,
        #[arg(allow_negative_numbers = true)]
        by: isize,
    },
    Relate {
        from: NodeId,
        #[arg(value_name = "TYPE", value_parser = PossibleValuesParser::new(RelationKind::USUAL))]
        kind: String,
        to: NodeId,
    },
    Unrelate {
        from: NodeId,
        to: NodeId,
    },
    Remove {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<NodeId>,
    },
    Undo {
        #[arg(long)]
        skip: bool,
    },
    Redo,
    Import {
        file: PathBuf,
        #[arg(long, value_name = "ID")]
        parent: Option<NodeId>,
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
}

impl Fields {
    fn into_edit(self) -> Result<Edit> {
        let parent = |typed: &str| (!["none", ""].contains(&typed)).then(|| typed.parse()).transpose();
        Ok(Edit {
            title: self.title,
            context: self.context,
            status: self.status,
            parent: self.parent.as_deref().map(parent).transpose()?,
            due: self.due.as_deref().map(due_date).transpose()?,
            join: self.group,
            leave: self.ungroup,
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
        let replayed =
            |verb: &str, change: Replayed| console.show(&change, || format!("{verb}: {}", change.action));
        match self {
            Self::Add { title, context, parent, status, due, groups } => {
                let (context, due) = (context.unwrap_or_default(), due_date(&due.unwrap_or_default())?);
                show_one(
                    console,
                    &desk::add(workspace, NewNode { title, context, status, parent, due, groups })?,
                )
            }
            Self::List { query } => {
                let desk = desk::load(workspace)?;
                list(&desk, &Filter::parse(&query.join(" "))?.check_groups(&desk.groups())?, console)
            }
            Self::Show { id } => {
                let desk = desk::load(workspace)?;
                let shown = Exported { node: desk.find(id)?.clone(), history: desk::history(workspace, id)? };
                console.show(&shown, || details(&desk, &shown))
            }
            Self::Set { ids, fields, seen: None } => update(&ids, fields.into_edit()?),
            Self::Set { ids, fields, seen: Some(file) } => {
                let seen: Node = serde_json::from_str(&read(workspace, &file)?).context(|| {
                    format!("{} is not the output of \"gavel node show --json\"", file.display())
                })?;
                if ids != [seen.id] {
                    refuse!("{} holds {}.", file.display(), seen.id; "With --seen, set that node alone.");
                }
                show_one(console, &desk::edit(workspace, &seen, &fields.into_edit()?)?)
            }
            Self::Reorder { id, by } => show_one(console, &desk::shift(workspace, id, by)?),
            Self::Relate { from, kind, to } => {
                update(&[from], Edit { relate: vec![Relation { kind: kind.into(), to }], ..Edit::default() })
            }
            Self::Unrelate { from, to } => update(&[from], Edit { unrelate: vec![to], ..Edit::default() }),
            Self::Remove { ids } => {
                let removed = desk::remove(workspace, &ids)?;
                console.note(format!(
                    "Removed {}. \"gavel node undo\" takes that back.",
                    text::count(removed.len(), "node")
                ));
                show_all(console, &removed)
            }
            Self::Undo { skip: false } => replayed("Undid", desk::undo(workspace)?),
            Self::Undo { skip: true } => replayed("Left in place", desk::skip_undo(workspace)?),
            Self::Redo => replayed("Redid", desk::redo(workspace)?),
            Self::Import { file, parent } => {
                let imported = desk::import(workspace, &read(workspace, &file)?, parent)?;
                imported.warnings.iter().for_each(|warning| console.warn(warning));
                console.note(format!("Imported {}.", text::count(imported.nodes.len(), "node")));
                show_all(console, &imported.nodes)
            }
            Self::Export => console.show_json(&desk::export(workspace)?),
        }
    }
}

fn due_date(typed: &str) -> Result<Option<Date>> {
    desk::parse_due(typed, jiff::ZonedDateTime::now().date())
}

/// Reads a file, or for `-` standard input.
fn read(workspace: &Workspace, file: &Path) -> Result<String> {
    if file == Path::new("-") {
        return desk::read_source(std::io::stdin(), "standard input");
    }
    let name = file.to_string_lossy();
    let opened = File::open(workspace.launch.folder.join(file)).context(|| format!("Cannot read {name}"))?;
    desk::read_source(opened, &name)
}

pub(super) fn show_one(console: &Console, node: &Node) -> Result<Exit> {
    console.show(node, || table([cells(node, 0)]))
}

pub(super) fn show_all(console: &Console, nodes: &[Node]) -> Result<Exit> {
    console.show(&nodes, || table(nodes.iter().map(|node| cells(node, 0))))
}

pub(super) fn cells(node: &Node, depth: usize) -> [String; 3] {
    let mut line = "  ".repeat(depth.min(30)) + &node.title;
    line.extend(node.due.map(|due| format!("  due {due}")));
    line.extend(node.groups.iter().map(|group| format!("  #{group}")));
    line.extend(node.relations.iter().map(|relation| format!("  ({relation})")));
    line.extend(Actor::is_agent(&node.created_by).then(|| format!("  added by {}", node.created_by)));
    [node.id.to_string(), node.status.to_string(), line]
}

fn list(desk: &Desk, filter: &Filter, console: &Console) -> Result<Exit> {
    let rows = desk.rows(filter, &HashSet::new());
    let found: Vec<(&Row, &Node)> =
        rows.iter().filter(|row| row.matches).filter_map(|row| Some((row, desk.get(row.id)?))).collect();
    if desk.nodes().is_empty() {
        console.note("The desk is empty. Start with \"gavel node add TITLE\".");
    } else if found.is_empty() {
        console.note("No node matches.");
    }
    // With ancestors left out, indents would show a tree that is not there.
    let is_tree = found.len() == rows.len();
    console.show(&found.iter().map(|(_, node)| node).collect::<Vec<_>>(), || {
        table(found.iter().map(|(row, node)| cells(node, if is_tree { row.depth } else { 0 })))
    })
}

fn details(desk: &Desk, Exported { node, history }: &Exported) -> String {
    let named = |node: &Node| format!("{}  {}", node.id, node.title);
    let mut facts = vec![
        ["status".to_owned(), node.status.to_string()],
        ["can go to".to_owned(), Status::list(&desk.transitions(&[node.id])).to_string()],
    ];
    facts.extend(node.due.map(|due| ["due".to_owned(), due.to_string()]));
    facts.extend(node.groups.iter().map(|group| ["group".to_owned(), group.clone()]));
    facts.extend(desk.ancestors(node.id).take(1).map(|parent| ["parent".to_owned(), named(parent)]));
    facts.extend(desk.children(Some(node.id)).map(|child| ["child".to_owned(), named(child)]));
    let related = |relation: &Relation| Some([relation.kind.to_string(), named(desk.get(relation.to)?)]);
    facts.extend(node.relations.iter().filter_map(related));

    let entry = |entry: &Entry| {
        let edits = entry
            .changes
            .iter()
            .filter(|_| !entry.changes.iter().any(|c| c.field == "title" && c.before.is_empty()));
        let short = |value: &str| text::truncate(&text::one_line(value), 30).into_owned();
        let edits: String = edits
            .map(|c| format!("; {}: \"{}\" → \"{}\"", c.field, short(&c.before), short(&c.after)))
            .collect();
        [text::minute(entry.at), entry.who.clone(), format!("{}{edits}", entry.action)]
    };
    let parts = [named(node), node.context.clone(), table(facts), table(history.iter().map(entry))];
    parts.iter().map(|part| part.trim_end()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}
