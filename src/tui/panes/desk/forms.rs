//! The dialogs that add and change nodes.

use crate::desk::{self, Edit, Imported, Node, NodeId, Relation, RelationKind, Status, parse_due};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::tui::state::{App, Form, Menu};
use crate::workspace::Workspace;
use crate::{disk, text};

pub fn edit(app: &mut App, node: Node) {
    let due = node.due.map(|due| due.to_string()).unwrap_or_default();
    let typed = [node.title.clone(), node.context.clone(), due, node.groups.join(", ")];
    if node.other_versions.is_empty() {
        return app.open(editing(node, &typed));
    }
    let mut about = present::desk::other_versions(&node);
    about.text(toned(Tone::Caution, msg!(desk_form_settles)));
    app.open(editing(node, &typed).about(about));
}

fn editing(seen: Node, [title, context, due, groups]: &[String; 4]) -> Form {
    let form = Form::new(msg!(desk_form_edit, id = seen.id), msg!(desk_verb_save))
        .line(msg!(desk_form_title), title)
        .required()
        .long(msg!(desk_form_context), context);
    form.line(msg!(desk_form_due), due)
        .prompt(msg!(desk_form_due_prompt))
        .line(msg!(desk_form_groups), groups)
        .prompt(msg!(desk_form_groups_prompt))
        .on_submit(move |app, typed: [String; 4]| {
            let seen = seen.clone();
            let kept = typed.clone();
            app.submit(
                move |workspace: &Workspace| save(workspace, &seen, typed),
                move |app: &mut App, conflict: Option<(Node, Message)>| {
                    if let Some((theirs, both)) = conflict {
                        let mut about = Doc::of(toned(Tone::Caution, both));
                        about.text(msg!(desk_form_replaces_theirs));
                        app.open(editing(theirs, &kept).resumed().about(about));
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
) -> Result<Option<(Node, Message)>> {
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
        Some(now) => Ok(Some((now.clone(), error.without_remedy()))),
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
    let item = |menu: Menu, status: Status| {
        menu.item(status.label(), "", update(ids.clone(), Edit { status: Some(status), ..Edit::default() }))
    };
    app.open(legal.fold(Menu::new(msg!(desk_menu_status)).searchable(), item));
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
        menu.item(present::desk::id_and_title(node), node.status.label(), choose(node.id))
    })
}

pub fn reparent(app: &mut App, ids: Vec<NodeId>) {
    let under = |parent| update(ids.clone(), Edit { parent: Some(parent), ..Edit::default() });
    let menu = with_nodes(
        app,
        Menu::new(msg!(desk_menu_move)).item(msg!(desk_menu_top), "", under(None)),
        &ids,
        |parent| under(Some(parent)),
    );
    app.open(menu);
}

pub fn relate(app: &mut App, node: &Node) {
    let id = node.id;
    let mut menu = Menu::new(msg!(desk_menu_relations, id));
    for kind in RelationKind::USUAL.map(RelationKind::new) {
        menu = menu.item(format!("{}…", kind.label()), "", move |app| {
            let to = |to| {
                update(
                    vec![id],
                    Edit { relate: vec![Relation { kind: kind.clone(), to }], ..Edit::default() },
                )
            };
            let targets = with_nodes(
                app,
                Menu::new(msg!(desk_menu_relation_target, id, kind = kind.label())),
                &[id],
                to,
            );
            app.open(targets);
        });
    }
    for relation in &node.relations {
        menu = menu.item(
            msg!(desk_menu_unrelate, relation = relation.label()),
            "",
            update(vec![id], Edit { unrelate: vec![relation.to], ..Edit::default() }),
        );
    }
    app.open(menu);
}

pub fn group(app: &mut App, ids: Vec<NodeId>) {
    let known = Message::list(app.desk.desk.iter().flat_map(|desk| desk.groups()).take(8));
    let form = Form::new(msg!(desk_form_groups_of, count = ids.len()), msg!(desk_verb_save))
        .line(msg!(desk_form_join), "")
        .prompt(known)
        .line(msg!(desk_form_leave), "");
    app.open(form.on_submit(move |app, [join, leave]| {
        let ids = ids.clone();
        let edit = Edit {
            join: text::list(&join, text::COMMAS),
            leave: text::list(&leave, text::COMMAS),
            ..Edit::default()
        };
        app.submit(
            move |workspace: &Workspace| desk::update(workspace, &ids, &edit),
            |app: &mut App, _| app.desk.marked.clear(),
        );
    }));
}

/// Makes all of `ids` what `node` is not.
pub fn toggle_private(app: &mut App, node: &Node, ids: Vec<NodeId>) {
    let private = !node.private;
    let mut news = vec![if private { msg!(desk_now_private) } else { msg!(desk_now_shared) }];
    if private && let Some(desk) = &app.desk.desk {
        news.extend(present::desk::already_synced(desk, &ids));
    }
    let edit = Edit { private: Some(private), ..Edit::default() };
    app.change(
        move |workspace: &Workspace| desk::update(workspace, &ids, &edit),
        |app: &mut App, _| {
            app.desk.marked.clear();
            app.say(Message::sentences(news));
        },
    );
}

/// Settles one text at a time: the title first, and then the context.
pub fn settle(app: &mut App, node: &Node) {
    let id = node.id;
    let Some(first) = node.other_versions.first() else { return app.warn(msg!(desk_nothing_to_settle, id)) };
    let versions: Vec<_> =
        node.other_versions.iter().filter(|other| other.field == first.field).cloned().collect();
    let keep = Edit::settling(versions.clone(), &[]);
    let shown = if first.field == desk::Field::Title { &node.title } else { &node.context };
    let mut menu = Menu::new(msg!(desk_menu_settle, id, field = first.field.label())).item(
        text::one_line(shown),
        msg!(desk_menu_shown_now),
        update(vec![id], keep),
    );
    // Two long texts may differ only beyond the line that an item has.
    if first.field == desk::Field::Context {
        let mut about = Doc::default();
        for version in &versions {
            about.diff(&text::diff::unified(&format!("{shown}\n"), &format!("{}\n", version.text)));
        }
        menu = menu.about(about);
    }
    for version in &versions {
        let take = Edit::settling(versions.clone(), std::slice::from_ref(version));
        menu = menu.item(text::one_line(&version.text), &version.who, update(vec![id], take));
    }
    let both = update(vec![id], Edit::joining(node, versions));
    app.open(menu.item(msg!(desk_menu_keep_both), msg!(desk_menu_keep_both_detail), both));
}

pub fn import(app: &mut App) {
    let form = Form::new(msg!(desk_form_import), msg!(desk_verb_import))
        .long(msg!(desk_form_outline), "")
        .prompt(msg!(desk_form_outline_prompt))
        .line(msg!(desk_form_or_file), "");
    app.open(form.on_submit(|app, [pasted, file]| {
        let import = move |workspace: &Workspace| {
            let source = if file.trim().is_empty() {
                pasted
            } else if !pasted.trim().is_empty() {
                refuse!(desk_outline_and_file);
            } else {
                let path = workspace.root.join(file.trim());
                crate::app::meeting::require_outline(&path)?;
                disk::read_text(&path)?
            };
            crate::app::meeting::import_nodes(workspace, &source, None)
        };
        app.submit(import, |app: &mut App, Imported { nodes, warnings }| {
            app.say(msg!(desk_imported, count = nodes.len()));
            if !warnings.is_empty() {
                let mut doc = Doc::default();
                for warning in warnings {
                    doc.gap().text(toned(Tone::Caution, warning));
                }
                app.show(msg!(desk_about_import), doc);
            }
        });
    }));
}

pub fn export(app: &mut App) {
    app.open(
        Form::new(msg!(desk_form_export), msg!(desk_verb_write))
            .line(msg!(desk_form_file), "desk.json")
            .required()
            .on_submit(|app, [file]| {
                let write = move |workspace: &Workspace| {
                    disk::write_new(
                        &workspace.root.join(file.trim()),
                        &serde_json::to_string_pretty(&desk::export(workspace)?)?,
                    )
                    .map(|()| file)
                };
                app.submit(write, |app: &mut App, file: String| app.say(msg!(desk_wrote, file)));
            }),
    );
}
