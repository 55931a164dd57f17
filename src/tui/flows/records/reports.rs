//! Checks and histories, as pages to read.

use crate::app::records;
use crate::corpus::lint;
use crate::decide::{audit, verify};
use crate::tui::look::Tone;
use crate::tui::pages;
use crate::tui::state::App;
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;
use crate::{present, text};

fn report(app: &mut App, title: &'static str, write: impl Work<Doc>) {
    app.quick(write, or_fail(move |app: &mut App, doc| app.show(title, doc)));
}

pub fn verify(app: &mut App) {
    report(app, "Verify", move |workspace: &Workspace| {
        let report = verify::verify(workspace, None)?;
        let mut doc = present::findings::page(report.summary(), &report.findings);
        doc.bullets(report.limit().map(|limit| toned(Tone::Caution, limit)));
        Ok(doc)
    });
}

pub fn lint(app: &mut App) {
    report(app, "Lint", move |workspace: &Workspace| {
        let corpus = records::load(workspace)?;
        let found = lint::lint(workspace, &corpus, &[])?;
        Ok(present::findings::page(lint::summary(&corpus, &found), &found))
    });
}

pub fn audit(app: &mut App) {
    report(app, "Audit", |workspace: &Workspace| {
        let audit::Audit { rows, figures } = audit::audit(workspace, &records::load(workspace)?, None)?;
        let mut doc = Doc::pairs(figures.lines());
        doc.bullets(figures.warnings.iter().map(|warning| toned(Tone::Caution, warning)));
        pages::reports::timeline(&mut doc, &rows, true);
        Ok(doc)
    });
}

pub fn history(app: &mut App, path: String) {
    report(app, "History", move |workspace: &Workspace| {
        let (corpus, mut doc) = (records::load(workspace)?, Doc::default());
        pages::reports::timeline(
            &mut doc,
            &audit::audit(workspace, &corpus, Some(corpus.at(&path)?))?.rows,
            false,
        );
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
