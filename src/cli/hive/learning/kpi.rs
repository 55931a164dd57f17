//! `gavel kpi`.

use jiff::civil::Date;
use serde::Serialize;

use crate::app::records;
use crate::cli::console::{Console, Exit, table};
use crate::cli::parsers::one_of;
use crate::decide::audit;
use crate::error::Result;
use crate::hive::learning::Honeycomb;
use crate::hive::learning::decline::{self, Decline};
use crate::hive::learning::kpi::{self, Figure, Group, Grouping, Period, Query, Report};
use crate::text;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Kpi {
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = one_of::<Grouping>())]
    by: Option<Grouping>,
    #[arg(long)]
    weekly: bool,
    #[arg(long, value_name = "DATE")]
    as_of: Option<Date>,
    #[arg(long, value_name = "VERSION")]
    formulas: Option<String>,
    #[arg(long, conflicts_with = "as_of")]
    check: bool,
}

#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    report: Report,
    declines: Vec<Decline>,
    decisions: audit::Figures,
}

impl Kpi {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let period = if self.weekly { Period::Week } else { Period::Day };
        let query = Query { formulas: self.formulas, as_of: self.as_of, period, by: self.by };
        let comb = Honeycomb::read(workspace)?;
        let shown = Shown {
            report: kpi::report(workspace, &comb, &query)?,
            declines: if self.as_of.is_none() { decline::find(workspace, &comb)? } else { Vec::new() },
            decisions: audit::audit(workspace, &records::load(workspace)?, None)?.figures,
        };
        console.show(&shown, || {
            format!(
                "{}{}\nDecisions\n{}",
                overall(&shown.report),
                groups(&shown.report),
                table(shown.decisions.lines())
            )
        })?;
        shown.declines.iter().for_each(|decline| console.warn(&decline.message));
        Ok(if self.check && !shown.declines.is_empty() { Exit::Found } else { Exit::Done })
    }
}

fn overall(Report { formulas, period, periods, figures, .. }: &Report) -> String {
    let head = [
        "",
        "Value",
        "Target",
        "",
        "From",
        &format!("Last {}", text::count(periods.len(), &period.to_string())),
    ];
    let rows = figures.all().map(|figure| row(figure.kpi.to_string(), figure, figure.ceiling()));
    let details = figures
        .all()
        .into_iter()
        .filter_map(|it| Some(format!("{}: {}.\n", it.kpi, figures.detail(it.kpi)?)));
    format!(
        "{} in the {} days to {}, by version {} of the formulas.\n\n{}\n{}",
        text::count(figures.episodes, "episode"),
        formulas.rules.window_days,
        figures.as_of,
        formulas.version,
        table([head.map(str::to_owned)].into_iter().chain(rows)),
        details.collect::<String>(),
    )
}

fn groups(report: &Report) -> String {
    let Some(by) = report.by else { return String::new() };
    if report.groups.is_empty() {
        return format!("\nNo episode has a {by} yet.\n");
    }
    let section = |(index, overall): (usize, &Figure)| {
        let member = |Group { name, figures }: &Group| {
            row(format!("  {}", by.label(name)), figures.all()[index], report.ceiling(index))
        };
        format!("\n{} by {by}\n{}", overall.kpi, table(report.groups.iter().map(member)))
    };
    report.figures.all().into_iter().enumerate().map(section).collect()
}

fn row(name: String, figure: &Figure, ceiling: f64) -> [String; 6] {
    let Figure { kpi, reading, .. } = *figure;
    [
        name,
        reading.told(kpi),
        figure.aim(),
        figure.standing().into(),
        reading.behind(kpi),
        figure.sparkline(ceiling),
    ]
}
