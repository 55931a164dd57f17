//! The dialog in which a person decides.

use strum::VariantArray;

use super::publish::publish;
use super::pushing;
use crate::app::pull_request::{self, Offer, Outgoing, Route};
use crate::app::records;
use crate::decide::{self, Decision, OverrideTag, Preview, Published, SHORTEST_REASON, Verdict};
use crate::error::{Error, Result};
use crate::message::msg;
use crate::present::{self, Doc};
use crate::receipts::Digest;
use crate::text;
use crate::tui::state::{App, Form};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// A failed attempt: what was typed, what was on the screen then, and what went wrong.
struct Attempt {
    typed: [String; 3],
    route: Route,
    seen: String,
    error: Error,
}

pub fn open(app: &mut App, path: String, verdict: Verdict) {
    app.quick(
        move |workspace: &Workspace| prepare(workspace, path, verdict, None),
        or_fail(|app: &mut App, dialog: Dialog| app.open(dialog.form())),
    );
}

struct Dialog {
    path: String,
    verdict: Verdict,
    preview: Preview,
    doc: Doc,
    offers: Vec<Offer>,
    attempt: Option<Attempt>,
}

fn prepare(
    workspace: &Workspace,
    path: String,
    verdict: Verdict,
    attempt: Option<Attempt>,
) -> Result<Dialog> {
    let mut preview = decide::preview(workspace, &path, verdict)?;
    let mut comments = Vec::new();
    let mut offers = Vec::new();
    if verdict == Verdict::Accept {
        comments = records::open_comments(workspace, &path)?;
        offers = pull_request::offers(workspace, &path)?;
    }
    if !offers.is_empty() {
        preview.destination = msg!(push_one_commit);
    }
    let seen = attempt.as_ref().map(|attempt| attempt.seen.as_str());
    let doc = present::decision::preview(&preview, &comments, seen);
    Ok(Dialog { path, verdict, preview, doc, offers, attempt })
}

impl Dialog {
    fn form(self) -> Form {
        let Self { path, verdict, preview, doc, offers, attempt } = self;
        let route = attempt.as_ref().map(|attempt| attempt.route).unwrap_or_default();
        let (typed, error) = attempt.map(|attempt| (attempt.typed, attempt.error)).unzip();
        let own_basis = preview.count.as_ref().and_then(|count| count.own_basis.clone());
        let known_basis = preview.unsent_basis.or(own_basis).unwrap_or_default();
        let [basis, second, third] = typed.unwrap_or_else(|| [known_basis, String::new(), String::new()]);
        let name = &preview.name;
        let (title, verb) = match verdict {
            Verdict::Accept => (msg!(verdict_accept_title, name), msg!(verdict_accept_verb)),
            Verdict::Reject => (msg!(verdict_reject_title, name), msg!(verdict_reject_verb)),
            Verdict::Deprecate => (msg!(verdict_deprecate_title, name), msg!(verdict_deprecate_verb)),
            Verdict::Attest => (msg!(verdict_attest_title, name), msg!(verdict_attest_verb)),
        };
        let is_approval = preview.count.as_ref().is_some_and(|count| !count.is_met());
        let verb = if is_approval { msg!(approval_verb) } else { verb };
        let verb = if preview.elsewhere.is_some() { msg!(verdict_anyway_verb) } else { verb };
        let mut form = Form::new(title, verb).about(doc).error(error);
        form = form.line(msg!(verdict_basis), &basis).required().prompt(msg!(verdict_basis_prompt));
        if preview.needs_override {
            let tags = OverrideTag::VARIANTS.iter().map(|tag| (tag, tag.label()));
            let chosen = OverrideTag::VARIANTS.iter().position(|tag| second.parse() == Ok(*tag));
            form = form.labelled_choice(msg!(verdict_override), tags, chosen).required();
            let prompt = msg!(verdict_override_prompt, shortest = SHORTEST_REASON);
            form = form.line(msg!(verdict_reason), &third).required().prompt(prompt);
        } else if verdict == Verdict::Attest {
            form = form.line(msg!(verdict_approvers), &second).prompt(msg!(verdict_approvers_prompt));
            form = form.line(msg!(verdict_pull_request), &third);
        }
        let route_field = form.field_count();
        pushing::with_choice(form, &offers, route).on_submit(move |app, mut values: [String; 4]| {
            let route = pushing::chosen(&offers, &std::mem::take(&mut values[route_field]));
            let [typed @ .., _] = values;
            let anyway = preview.elsewhere.is_some();
            submit(app, path.clone(), verdict, preview.text.clone(), anyway, typed, route)
        })
    }
}

/// `anyway` says that the dialog told of a verdict in another clone.
fn submit(
    app: &mut App,
    path: String,
    verdict: Verdict,
    seen: String,
    anyway: bool,
    typed: [String; 3],
    route: Route,
) {
    let [basis, second, third] = typed.clone();
    let decision = Decision { basis, anyway, seen: Some(Digest::of(&seen)), ..Decision::default() };
    let decision = match verdict {
        Verdict::Attest => Decision {
            approvers: text::list(&second, text::COMMAS),
            pull_request: Some(third).filter(|url| !url.trim().is_empty()),
            ..decision
        },
        _ => Decision { override_tag: second.parse().ok(), override_reason: third, ..decision },
    };
    // After a failure the dialog is made afresh, so the person always confirms what is there now.
    let decide = move |workspace: &Workspace| {
        let work = |routed: &Workspace| records::decide(routed, &path, verdict, &decision);
        match pull_request::commit(workspace, route, work) {
            Ok(committed) => Ok(Ok(committed)),
            Err(error) => {
                prepare(workspace, path, verdict, Some(Attempt { typed, route, seen, error })).map(Err)
            }
        }
    };
    let answer =
        app.answer(|app: &mut App, outcome: Result<(Published, Option<Outgoing>), Dialog>| match outcome {
            Ok(committed) => pushing::announce_and_send(app, committed),
            Err(again) => app.open(again.form()),
        });
    publish(app, decide, answer);
}
