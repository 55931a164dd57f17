//! The dialog that puts a thought on the desk, from any pane.

use crate::desk::{self, NewNode, Node, NodeId};
use crate::tui::state::{App, Form, View};
use crate::workspace::Workspace;

pub fn open(app: &mut App, parent: Option<NodeId>) {
    let title = parent.map_or_else(|| "New node".to_owned(), |parent| format!("New node under {parent}"));
    let form = Form::new(title, "add")
        .line("Title", "")
        .required()
        .prompt("A question or a task")
        .long("Context", "")
        .prompt("What you know so far");
    app.open(form.on_submit(move |app, [title, context]| {
        let add = move |workspace: &Workspace| {
            desk::add(workspace, NewNode { title, context, parent, ..NewNode::default() })
        };
        app.submit(add, |app: &mut App, node: Node| {
            app.desk.folded.retain(|id| Some(*id) != node.parent);
            app.desk.expect(node.id);
            // A thought that is noted in the middle of other work should not interrupt it.
            if matches!(app.view, View::Corpus | View::Cards)
                || (app.view == View::Decide && app.decide.selected.is_none())
                || (app.view == View::Advisor && app.advisor.node.is_none())
            {
                app.view = View::Desk;
            }
            app.say(format!("Added {} to the desk.", node.id));
        });
    }));
}
