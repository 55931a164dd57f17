//! The dialog that puts a thought on the desk, from any pane.

use crate::desk::{self, NewNode, Node, NodeId};
use crate::message::msg;
use crate::tui::state::{App, Form, View};
use crate::workspace::Workspace;

pub fn open(app: &mut App, parent: Option<NodeId>) {
    let title = parent.map_or_else(|| msg!(desk_form_new), |parent| msg!(desk_form_new_under, parent));
    let form = Form::new(title, msg!(desk_verb_add))
        .line(msg!(desk_form_title), "")
        .required()
        .prompt(msg!(desk_form_title_prompt))
        .long(msg!(desk_form_context), "")
        .prompt(msg!(desk_form_context_prompt));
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
            app.say(msg!(desk_added, id = node.id));
        });
    }));
}
