//! Checks and histories, as pages to read.

use crate::app::records;
use crate::corpus::{Finding, export, lint};
use crate::decide::{audit, verify};
use crate::error::{Result, refuse};
use crate::tui::data;
use crate::tui::jobs::{Work, or_fail};
use crate::tui::layers::{Form, Menu};
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;
use crate::{adr, disk, text};

/// A page with more lines than this is for the command line.
const MOST_LINES: usize = 1000;

fn report(app: &mut App, title: &'static str, write: impl Work<Doc>) {
    app.quick(write, or_fail(move |app: &mut App, doc| app.show(title, doc)));
}

pub fn verify(app: &mut App) {
    report(app, "Verify", |workspace: &Workspace| {
        verify::verify(workspace, None).map(|report| findings(&report.summary(), &report.findings))
    });
}

pub fn lint(app: &mut App) {
    report(app, "Lint", |workspace: &Workspace| {
        let found = lint::lint(workspace, &records::load(workspace)?, &[])?;
        Ok(findings(&format!("{}.", text::count(found.len(), "finding")), &found))
    });
}

fn findings(summary: &str, findings: &[Finding]) -> Doc {
    let mut doc = Doc::of(toned(if findings.is_empty() { Tone::Good } else { Tone::Alarm }, summary));
    for of_file in findings[..findings.len().min(MOST_LINES)].chunk_by(|a, b| a.path == b.path) {
        doc.heading(&of_file[0].path);
        for finding in of_file {
            doc.item(
                toned(Tone::Muted, format!("{:>4}  ", finding.line)),
                [toned(Tone::Caution, format!("{} ", finding.rule)), finding.message.as_str().into()],
            );
        }
    }
    doc
}

pub fn audit(app: &mut App) {
    report(app, "Audit", |workspace: &Workspace| {
        let audit::Audit { rows, figures } = audit::audit(workspace, &records::load(workspace)?, None)?;
        let mut doc = Doc::default();
        doc.table(
            false,
            figures.lines().into_iter().map(|[name, value]| vec![toned(Tone::Muted, name), value.into()]),
        );
        doc.bullets(figures.warnings.iter().map(|warning| toned(Tone::Caution, warning)));
        timeline(&mut doc, &rows, true);
        Ok(doc)
    });
}

pub fn history(app: &mut App, path: String) {
    report(app, "History", move |workspace: &Workspace| {
        let (corpus, mut doc) = (records::load(workspace)?, Doc::default());
        timeline(&mut doc, &audit::audit(workspace, &corpus, Some(corpus.at(&path)?))?.rows, false);
        let revisions = workspace.git.as_ref().map_or(Ok(Vec::new()), |git| git.revisions(&path))?;
        doc.heading(if revisions.is_empty() { "No commits" } else { "Commits" });
        let rows = revisions.into_iter().map(|each| {
            vec![
                toned(Tone::Muted, text::day(each.when)),
                toned(Tone::Code, each.commit),
                each.author.into(),
                each.subject.into(),
            ]
        });
        Ok(doc.table(false, rows).clone())
    });
}

fn timeline(doc: &mut Doc, rows: &[audit::Row], names_records: bool) {
    doc.heading(if rows.is_empty() { "No receipts" } else { "Receipts, newest first" });
    for row in rows.iter().rev().take(MOST_LINES) {
        let who = row.who.as_ref().map(|who| format!(" by {who}")).unwrap_or_default();
        let what = if names_records { format!("  {}", row.record) } else { String::new() };
        let lead = toned(Tone::Muted, format!("{}  ", text::minute(row.when)));
        let details = row.details().into_iter().map(|detail| toned(Tone::Muted, format!("\n{detail}")));
        doc.item(lead, [toned(Tone::Accent, &row.event), who.into(), what.into()].into_iter().chain(details));
    }
}

pub fn export(app: &mut App) {
    let formats = ["toc", "mermaid", "dot", "json", "audit csv"];
    let form = Form::new("Export", "write")
        .choice("Format", formats, Some(0))
        .line("File", "")
        .required()
        .prompt("A new file, from the project's root");
    app.open(form.on_submit(|app, [format, file]| {
        app.submit(
            move |workspace: &Workspace| write_export(workspace, &format, file.trim()).map(|()| file),
            |app: &mut App, file| app.say(format!("Wrote {file}.")),
        );
    }));
}

fn write_export(workspace: &Workspace, format: &str, file: &str) -> Result<()> {
    let corpus = records::load_with_history(workspace)?;
    let content = match format {
        "toc" => export::toc(&corpus, adr::folder_of(file)),
        "mermaid" => export::mermaid(&corpus),
        "dot" => export::dot(&corpus),
        "json" => serde_json::to_string_pretty(
            &corpus.records.iter().map(|record| corpus.json(record)).collect::<Vec<_>>(),
        )?,
        _ => audit::csv(&audit::audit(workspace, &corpus, None)?.rows)?,
    };
    write_new(workspace, file, &content)
}

/// Writes a file that the person named, never over another.
pub fn write_new(workspace: &Workspace, file: &str, content: &str) -> Result<()> {
    let path = workspace.root.join(file);
    if path.exists() {
        refuse!("{file} exists already."; "Name a new file.");
    }
    disk::write(&path, content.as_bytes())
}

/// Runs the records' confirmations, after asking about those that are not trusted.
pub fn confirm(app: &mut App) {
    let untrusted = |workspace: &Workspace| {
        let mut found = verify::confirmations(workspace)?;
        found.retain(|each| !each.trust(workspace).is_granted());
        Ok(found)
    };
    app.quick(untrusted, or_fail(ask_for_trust));
}

fn ask_for_trust(app: &mut App, untrusted: Vec<verify::Confirmation>) {
    if untrusted.is_empty() {
        return run_confirmations(app, Vec::new());
    }
    let rows = untrusted
        .iter()
        .map(|each| vec![toned(Tone::Muted, &each.label), toned(Tone::Code, each.commands.join("\n"))]);
    let about =
        Doc::of("These records name commands, which would run as you.").gap().table(false, rows).clone();
    let menu = Menu::new("Trust")
        .about(about)
        .item("Run only the trusted ones", "", |app| run_confirmations(app, Vec::new()));
    app.open(menu.item("Trust them, and run all", "", |app| run_confirmations(app, untrusted)));
}

fn run_confirmations(app: &mut App, to_trust: Vec<verify::Confirmation>) {
    let run = move |workspace: &Workspace| {
        to_trust.iter().try_for_each(|each| each.trust(workspace).grant())?;
        verify::confirm(workspace)
    };
    app.say("Running the confirmations…");
    app.slow(
        run,
        or_fail(|app: &mut App, confirmed: verify::Confirmed| {
            data::records_changed(app);
            // A page must not open over something that is being typed.
            if !app.layers.is_empty() {
                return app.say(confirmed.summary());
            }
            let mut doc = findings(&confirmed.summary(), &confirmed.findings);
            doc.gap().notes(Tone::Caution, &confirmed.warnings);
            app.notice = None;
            app.show("Confirmations", doc);
        }),
    );
}
