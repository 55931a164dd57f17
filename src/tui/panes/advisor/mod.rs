//! The Advisor: one node's options, side by side.

mod draw;

pub use self::draw::draw;
use crate::advisor::{self, Advice, Amendment, Ask, Choice};
use crate::app::{discuss, draft};
use crate::desk::Node;
use crate::message::{Message, msg};
use crate::text;
use crate::tui::action::{Action, Advisor as Do, Global, Move, Subject, offer};
use crate::tui::flows::records::writing;
use crate::tui::flows::{advising, comments, panel};
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, View};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    let state = &app.advisor;
    let Some(node) = state.node else { return offer![Global::GoDesk, Global::Capture] };
    match state.chosen() {
        _ if app.live.about(About::Advice(node)).is_some() => offer![Do::Cancel, Move::Back],
        None => offer![Do::Again, Subject::Sources, Global::Models, Move::Back],
        Some(option) => offer![
            Do::Draft,
            Do::Score,
            Do::Discuss,
            Move::Right,
            Do::Again,
            Subject::Sources,
            Global::Trial,
            Do::Comment,
            Do::NextAction,
            Do::ApplyStatus => option.suggested_status.is_some(),
            Do::Add,
            Do::Edit,
            Do::Drop,
            Do::Older => state.reports.len() > 1,
        ],
    }
}

/// The key that asks again also asks for the first time, and must not say "again" then.
pub fn hint(app: &App, action: Action) -> Option<Message> {
    (action == Do::Again.into() && app.advisor.advice().is_none()).then(|| msg!(advice_hint_ask))
}

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.advisor;
    let count = state.advice().map_or(0, |advice| advice.report.options.len());
    match action {
        Action::Advisor(action) => act(app, action),
        Action::Move(Move::Open) => act(app, Do::Draft),
        Action::Move(Move::Back) => app.view = View::Desk,
        Action::Move(Move::Right) if state.option + 1 < count => state.option += 1,
        Action::Move(Move::Left) => state.option = state.option.saturating_sub(1),
        Action::Move(motion) => state.page.scroll(motion),
        _ => {}
    }
}

fn act(app: &mut App, action: Do) {
    let Some(node) = app.advisor.node.or(app.desk.selected) else {
        return app.warn(msg!(advice_needs_node));
    };
    let stream = app.live.about(About::Advice(node));
    let advice = match (action, stream, app.advisor.advice().cloned()) {
        (Do::Comment, ..) => return comments::on_node(app, node),
        (Do::Cancel, Some(stream), _) => return stream.watch.cancel(),
        (Do::Cancel, None, _) => return app.warn(msg!(advice_not_running)),
        (_, Some(_), _) => return app.warn(msg!(advice_still_running)),
        (Do::Again, _, None) => return advising::ask(app, node, Ask::default()),
        (_, _, None) => return app.warn(msg!(advice_no_options_yet)),
        (_, _, Some(advice)) => advice,
    };
    let option = app.advisor.option;
    match action {
        Do::Again => app.open(
            Form::new(msg!(advice_form_ask_again), msg!(advice_verb_ask))
                .line(msg!(advice_form_note), "")
                .prompt(msg!(advice_form_note_prompt))
                .on_submit(move |app, [note]| {
                    app.layers.pop();
                    advising::ask(app, node, Ask { note: Some(note), ..Ask::default() });
                }),
        ),
        Do::Score => {
            app.view = View::Scores;
            app.advisor.cell = (0, option);
        }
        Do::Discuss => panel::open(app, move |workspace: &Workspace| discuss::of_node(workspace, node)),
        Do::Add => edit(app, advice, None),
        Do::Older | Do::Newer => {
            let state = &mut app.advisor;
            let at =
                if action == Do::Older { state.position() + 1 } else { state.position().saturating_sub(1) };
            state.run = state.reports.get(at).map(|advice| advice.run).or(state.run);
            state.option = 0;
        }
        Do::Draft => {
            app.quick(
                move |workspace: &Workspace| {
                    let question = draft::from_advice(workspace, &advice)?;
                    question.check_option(option)?;
                    Ok(question)
                },
                or_fail(move |app: &mut App, sources| writing::draft(app, sources, option)),
            );
        }
        Do::NextAction => app.change(
            move |workspace: &Workspace| advisor::add_next_action(workspace, &advice, option),
            |app: &mut App, child: Node| {
                app.say(msg!(advice_added_action, id = child.id, title = child.title));
            },
        ),
        Do::ApplyStatus => app.change(
            move |workspace: &Workspace| advisor::apply_status(workspace, &advice, option),
            |app: &mut App, node: Node| {
                app.say(msg!(advice_status_set, id = node.id, status = node.status.label()));
            },
        ),
        Do::Edit => edit(app, advice, Some(option)),
        Do::Drop => advising::amend(app, Amendment::DropOption(option)),
        Do::Cancel | Do::Comment => {}
    }
}

fn edit(app: &mut App, advice: Advice, option: Option<usize>) {
    let known = option.and_then(|option| advice.option(option).ok()).cloned().unwrap_or_default();
    let title = if option.is_some() { msg!(advice_form_edit_option) } else { msg!(advice_form_add_option) };
    let form = Form::new(title, msg!(advice_verb_save))
        .line(msg!(advice_form_name), known.name())
        .required()
        .line(msg!(advice_description), &known.description)
        .long(msg!(advice_pros), &known.pros.join("\n"))
        .prompt(msg!(advice_form_one_a_line))
        .long(msg!(advice_cons), &known.cons.join("\n"))
        .long(msg!(advice_risks), &known.risks.join("\n"))
        .line(msg!(advice_next_action), &known.next_action)
        .line(msg!(advice_need_to_know), &known.necessary_info)
        .line(msg!(advice_fits_when), &known.criteria_note);
    app.open(form.on_submit(
        move |app, [label, description, pros, cons, risks, next_action, necessary_info, criteria_note]| {
            let list = |typed: String| text::list(&typed, &['\n']);
            let choice = Choice {
                label,
                description,
                pros: list(pros),
                cons: list(cons),
                risks: list(risks),
                next_action,
                necessary_info,
                criteria_note,
                ..known.clone()
            };
            let amendment = match option {
                Some(option) => Amendment::EditOption(option, choice),
                None => Amendment::AddOption(choice),
            };
            let advice = advice.clone();
            app.submit(
                move |workspace: &Workspace| advisor::amend(workspace, &advice, &[amendment]),
                |_: &mut App, _| (),
            );
        },
    ));
}
