//! `verify` and `audit`.

use crate::app::records;
use crate::cli::console::{Console, Exit, table};
use crate::cli::corpus::show_findings;
use crate::corpus::Finding;
use crate::decide::{audit, verify};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Verify {
    #[arg(long, value_name = "REV")]
    base: Option<String>,
    #[arg(long, conflicts_with_all = ["base", "confirm"])]
    staged: bool,
    #[arg(long)]
    github: bool,
    #[arg(long)]
    confirm: bool,
}

#[derive(clap::Args)]
pub struct Audit {
    #[arg(value_name = "REF")]
    record: Option<String>,
    #[arg(long)]
    csv: bool,
    #[arg(long, conflicts_with = "csv")]
    figures: bool,
}

impl Verify {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let mut report = if self.staged {
            verify::verify_staged(workspace)?
        } else {
            verify::verify(workspace, self.base.as_deref())?
        };
        for Finding { path, rule, message, .. } in &report.tolerated {
            console.warn(format!("{path}: {rule}: {message}"));
        }
        if let Some(limit) = report.limit() {
            console.warn(limit);
        }
        let mut summary = report.summary();
        let mut has_passed = report.findings.is_empty();
        if self.confirm {
            let confirmed = verify::confirm(workspace)?;
            confirmed.warnings.iter().for_each(|warning| console.warn(warning));
            summary = format!("{summary} {}", confirmed.summary());
            has_passed &= confirmed.obeyed > 0 && confirmed.findings.is_empty();
            report.findings.extend(confirmed.findings);
        }
        if self.github && !console.json {
            console.show_text(&report.findings.iter().map(annotation).collect::<String>())?;
        } else {
            show_findings(console, &report.findings)?;
        }
        console.note(summary);
        Ok(if has_passed { Exit::Done } else { Exit::Found })
    }
}

fn annotation(finding: &Finding) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let file = data(&finding.path).replace(':', "%3A").replace(',', "%2C");
    format!(
        "::error file={file},line={},title={}::{}\n",
        finding.line,
        finding.rule,
        data(&finding.message.to_string())
    )
}

impl Audit {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        workspace.require_adr_dirs()?;
        let corpus = records::load(workspace)?;
        let record = self.record.map(|record| corpus.find(workspace, &record)).transpose()?;
        let audit::Audit { rows, figures } = audit::audit(workspace, &corpus, record)?;
        figures.warnings.iter().for_each(|warning| console.warn(warning));
        if self.csv {
            return console.show_text(&audit::csv(&rows)?);
        }
        if self.figures {
            return console.show(&figures, || table(figures.lines()));
        }
        console.show(&rows, || {
            let line = |row: &audit::Row| {
                [
                    text::minute(row.when),
                    row.record.clone(),
                    row.event.clone(),
                    row.who.clone().unwrap_or("-".into()),
                    row.details().join("; "),
                ]
            };
            let timeline = if rows.is_empty() {
                "There are no receipts yet.\n".to_owned()
            } else {
                table(rows.iter().map(line))
            };
            if record.is_some() { timeline } else { format!("{timeline}\n{}", table(figures.lines())) }
        })
    }
}
