//! The dialog in which a person decides.

use strum::VariantNames;

use super::publish::{announce, publish};
use crate::app::records;
use crate::decide::{self, Decision, OverrideTag, Preview, Published, SHORTEST_REASON, Verdict};
use crate::error::{Error, Result};
use crate::receipts::Digest;
use crate::text::{self, diff};
use crate::tui::look::Tone;
use crate::tui::pages::review::write_findings;
use crate::tui::state::{App, Form};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// A failed attempt: what was typed, what was on the screen then, and what went wrong.
struct Attempt {
    typed: [String; 3],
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
    attempt: Option<Attempt>,
}

fn prepare(
    workspace: &Workspace,
    path: String,
    verdict: Verdict,
    attempt: Option<Attempt>,
) -> Result<Dialog> {
    let preview = decide::preview(workspace, &path, verdict)?;
    let mut doc = Doc::default();
    if let Some(attempt) = attempt.as_ref().filter(|attempt| attempt.seen != preview.text) {
        doc.text(toned(Tone::Caution, "The file changed since you read it:"))
            .diff(&diff::unified(&attempt.seen, &preview.text))
            .rule();
    }
    doc.notes(
        Tone::Alarm,
        preview
            .elsewhere
            .iter()
            .map(|news| format!("{news} Pull their commit. Go on only if it was abandoned.")),
    );
    doc.notes(Tone::Alarm, preview.obstacle);
    doc.notes(Tone::Caution, preview.retired.iter().map(|old| format!("This supersedes {old}.")));
    write_findings(&mut doc, &preview.findings);
    doc.text(format!("{}:", preview.destination));
    for (path, why) in &preview.changes {
        doc.item("  ", [path.into(), toned(Tone::Muted, format!("  {why}"))]);
    }
    doc.rule().append(Doc::markdown(&preview.text, &[]));
    Ok(Dialog { path, verdict, preview, doc, attempt })
}

impl Dialog {
    fn form(self) -> Form {
        let Self { path, verdict, preview, doc, attempt } = self;
        let (typed, error) = attempt.map(|attempt| (attempt.typed, attempt.error)).unzip();
        let [basis, second, third] =
            typed.unwrap_or_else(|| [preview.unsent_basis.unwrap_or_default(), String::new(), String::new()]);
        let [action, _] = verdict.names();
        let verb = match verdict {
            _ if preview.elsewhere.is_some() => "decide again anyway",
            Verdict::Accept => "accept and seal",
            Verdict::Reject => "reject and seal",
            Verdict::Deprecate => "deprecate",
            Verdict::Attest => "attest and seal",
        };
        let mut form = Form::new(format!("{action} {}", preview.name), verb).about(doc).error(error);
        form = form.line("Basis", &basis).required().prompt("What does this decision rest on?");
        if preview.needs_override {
            form = form
                .choice(
                    "Override",
                    OverrideTag::VARIANTS,
                    OverrideTag::VARIANTS.iter().position(|tag| *tag == second),
                )
                .required();
            form = form.line("Reason", &third).required().prompt(&format!(
                "Why the red findings do not hold it back ({SHORTEST_REASON} characters or more)"
            ));
        } else if verdict == Verdict::Attest {
            form = form
                .line("Approvers", &second)
                .prompt("Names, with commas between")
                .line("Pull request", &third);
        }
        form.on_submit(move |app, typed| {
            submit(app, path.clone(), verdict, (preview.text.clone(), preview.elsewhere.is_some()), typed)
        })
    }
}

/// `anyway` says that the dialog told of a verdict in another clone.
fn submit(app: &mut App, path: String, verdict: Verdict, (seen, anyway): (String, bool), typed: [String; 3]) {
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
    let decide = move |workspace: &Workspace| match records::decide(workspace, &path, verdict, &decision) {
        Ok(published) => Ok(Ok(published)),
        Err(error) => prepare(workspace, path, verdict, Some(Attempt { typed, seen, error })).map(Err),
    };
    let answer = app.answer(|app: &mut App, outcome: Result<Published, Dialog>| match outcome {
        Ok(published) => announce(app, published),
        Err(again) => app.open(again.form()),
    });
    publish(app, decide, answer);
}
