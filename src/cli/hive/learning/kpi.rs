//! `gavel kpi`.

use jiff::civil::Date;
use serde::Serialize;

use crate::app::records;
use crate::cli::console::{Console, Exit};
use crate::cli::parsers::one_of;
use crate::decide::audit;
use crate::error::Result;
use crate::hive::learning::History;
use crate::hive::learning::decline::{self, Decline};
use crate::hive::learning::kpi::{self, Grouping, Period, Query, Report};
use crate::present::learning as present;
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
        let history = History::read(workspace)?;
        let shown = Shown {
            report: kpi::report(workspace, &history, &query)?,
            declines: if self.as_of.is_none() { decline::find(workspace, &history)? } else { Vec::new() },
            decisions: audit::audit(workspace, &records::load(workspace)?, None)?.figures,
        };
        console.report(&shown, || present::kpi::report(&shown.report, &shown.decisions))?;
        shown.declines.iter().for_each(|decline| console.warn(&decline.message));
        Ok(if self.check && !shown.declines.is_empty() { Exit::Found } else { Exit::Done })
    }
}
