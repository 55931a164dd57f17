//! The dialogs that add and change nodes.

use crate::desk::{self, Edit, Node, NodeId, Relation, RelationKind, parse_due};
use crate::error::Result;
use crate::tui::look::Tone;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;
use crate::{disk, text};

pub fn edit(app: &mut App, node: Node) {
    let due = node.due.map(|due| due.to_string()).unwrap_or_default();
    let typed = [node.title.clone(), node.context.clone(), due, node.groups.join(", ")];
    app.open(editing(node, &typed));
}

fn editing(seen: Node, [title, context, due, groups]: &[String; 4]) -> Form {
    let form = Form::new(format!("Edit {}", seen.id), "save")
        .line("Title", title)
        .required()
        .long("Context", context);
    form.line("Due", due)
        .prompt("YYYY-MM-DD, tomorrow or +3d")
        .line("Groups", groups)
        .prompt("Names, with commas between")
        .on_submit(move |app, typed: [String; 4]| {
            let (seen, kept) = (seen.clone(), typed.clone());
            app.submit(
                move |workspace: &Workspace| save(workspace, &seen, typed),
                move |app: &mut App, overtaken: Option<(Node, String)>| {
                    if let Some((theirs, both)) = overtaken {
                        app.open(
                            editing(theirs, &kept).resumed().about(
                                Doc::of(toned(Tone::Caution, both))
                                    .text("Saving again replaces their version with this one.")
                                    .clone(),
                            ),
                        );
                    }
                },
            );
        })
}

/// If a colleague changed the node meanwhile, gives it as it is now, and both versions in words.
fn save(
    workspace: &Workspace,
    seen: &Node,
    [title, context, due, groups]: [String; 4],
) -> Result<Option<(Node, String)>> {
    let due = parse_due(&due, jiff::ZonedDateTime::now().date())?;
    let edit = Edit {
        title: Some(title),
        context: Some(context),
        due: Some(due),
        leave: seen.groups.clone(),
        join: text::list(&groups, text::COMMAS),
        ..Edit::default()
    };
    let Err(error) = desk::edit(workspace, seen, &edit) else { return Ok(None) };
    match desk::load(workspace)?.get(seen.id).filter(|now| *now != seen) {
        Some(now) => Ok(Some((now.clone(), error.message().to_owned()))),
        None => Err(error),
    }
}

fn update(ids: Vec<NodeId>, edit: Edit) -> impl FnOnce(&mut App) {
    move |app| {
        app.change(
            move |workspace: &Workspace| desk::update(workspace, &ids, &edit),
            |app: &mut App, _| app.desk.marked.clear(),
        )
    }
}

pub fn status(app: &mut App, ids: Vec<NodeId>) {
    let Some(desk) = app.desk.desk.clone() else { return };
    let legal = desk
        .transitions(&ids)
        .into_iter()
        .filter(|status| ids.iter().any(|id| desk.get(*id).is_some_and(|node| node.status != *status)));
    let item = |menu: Menu, status| {
        menu.item(
            format!("{status}"),
            "",
            update(ids.clone(), Edit { status: Some(status), ..Edit::default() }),
        )
    };
    app.open(legal.fold(Menu::new("Change the status to").searchable(), item));
}

/// Adds every node but `except` to a menu.
fn with_nodes<F: FnOnce(&mut App) + 'static>(
    app: &App,
    menu: Menu,
    except: &[NodeId],
    choose: impl Fn(NodeId) -> F,
) -> Menu {
    let nodes = app.desk.desk.iter().flat_map(|desk| desk.nodes()).filter(|node| !except.contains(&node.id));
    nodes.fold(menu.searchable(), |menu, node| {
        menu.item(format!("{} {}", node.id, node.title), node.status.to_string(), choose(node.id))
    })
}

pub fn reparent(app: &mut App, ids: Vec<NodeId>) {
    let under = |parent| update(ids.clone(), Edit { parent: Some(parent), ..Edit::default() });
    let menu = with_nodes(
        app,
        Menu::new("Move under").item("The top of the desk", "", under(None)),
        &ids,
        |parent| under(Some(parent)),
    );
    app.open(menu);
}

pub fn relate(app: &mut App, node: &Node) {
    let id = node.id;
    let mut menu = Menu::new(format!("Relations of {id}"));
    for kind in RelationKind::USUAL {
        menu = menu.item(format!("{kind}…"), "", move |app| {
            let to = |to| {
                update(
                    vec![id],
                    Edit { relate: vec![Relation { kind: RelationKind::new(kind), to }], ..Edit::default() },
                )
            };
            let targets = with_nodes(app, Menu::new(format!("{id} {kind}")), &[id], to);
            app.open(targets);
        });
    }
    for relation in &node.relations {
        menu = menu.item(
            format!("Remove: {relation}"),
            "",
            update(vec![id], Edit { unrelate: vec![relation.to], ..Edit::default() }),
        );
    }
    app.open(menu);
}

pub fn group(app: &mut App, ids: Vec<NodeId>) {
    let known = app.desk.desk.iter().flat_map(|desk| desk.groups()).take(8).collect::<Vec<_>>().join(", ");
    let form = Form::new(format!("Groups of {}", text::count(ids.len(), "node")), "save")
        .line("Join", "")
        .prompt(&known)
        .line("Leave", "");
    app.open(form.on_submit(move |app, [join, leave]| {
        let (ids, edit) = (
            ids.clone(),
            Edit {
                join: text::list(&join, text::COMMAS),
                leave: text::list(&leave, text::COMMAS),
                ..Edit::default()
            },
        );
        app.submit(
            move |workspace: &Workspace| desk::update(workspace, &ids, &edit),
            |app: &mut App, _| app.desk.marked.clear(),
        );
    }));
}

pub fn import(app: &mut App) {
    let form = Form::new("Import nodes", "import")
        .long("Outline", "")
        .prompt("Paste a Markdown outline or task list")
        .line("Or a file", "");
    app.open(form.on_submit(|app, [pasted, file]| {
        let import = move |workspace: &Workspace| {
            let source = if file.trim().is_empty() {
                pasted
            } else if !pasted.trim().is_empty() {
                crate::error::refuse!("There is both an outline and a file."; "Clear one, and import it afterwards.");
            } else {
                disk::read_text(&workspace.root.join(file.trim()))?
            };
            desk::import(workspace, &source, None).map(|imported| (imported.nodes.len(), imported.warnings))
        };
        app.submit(import, |app: &mut App, (count, warnings): (usize, Vec<String>)| {
            app.say(format!("Imported {}.", text::count(count, "node")));
            if !warnings.is_empty() {
                app.show("About the import", Doc::of(toned(Tone::Caution, warnings.join("\n\n"))));
            }
        });
    }));
}

pub fn export(app: &mut App) {
    app.open(Form::new("Export the desk", "write").line("File", "desk.json").required().on_submit(
        |app, [file]| {
            let write = move |workspace: &Workspace| {
                disk::write_new(
                    &workspace.root.join(file.trim()),
                    &serde_json::to_string_pretty(&desk::export(workspace)?)?,
                )
                .map(|()| file)
            };
            app.submit(write, |app: &mut App, file| app.say(format!("Wrote {file}.")));
        },
    ));
}
