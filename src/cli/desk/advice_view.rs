//! An Advisor's report as plain text, and as JSON.

use serde_json::json;

use crate::advisor::{Advice, Choice, number};
use crate::cli::console::table;
use crate::error::Result;
use crate::llm::RULES;
use crate::text::{self, Language};

const WIDTH: usize = 80;
const MARGIN: usize = 15;
const BAR: usize = 20;

pub fn report(advice: &Advice) -> String {
    let report = &advice.report;
    let author = if advice.model == RULES {
        "built-in rules, no model".to_owned()
    } else {
        format!("model {}", advice.model)
    };
    let mut parts = vec![
        format!("{}  {}  ({}, {author})\n", advice.node(), report.target_title, advice.run),
        text::wrap(&report.summary, WIDTH).join("\n") + "\n",
    ];
    parts.extend(report.options.iter().zip(1..).map(|(one, k)| option(k, one)));
    let criteria = report.criteria.iter().map(|one| format!("{}: {}", one.name, one.description));
    let records =
        advice.records.iter().map(|record| format!("{} {} ({})", record.label, record.title, record.path));
    parts.push(
        field("Criteria", criteria)
            + &field("Records", records)
            + &field("Your notes", &advice.notes)
            + &field("Next decision", [&report.next_decision]),
    );
    parts.extend(advice.matrix.is_scored().then(|| scores(advice)));
    parts.join("\n")
}

fn option(k: usize, option: &Choice) -> String {
    let editor = option.edited_by.as_ref().map(|who| format!("  (edited by {who})")).unwrap_or_default();
    [
        format!("{k}. {}{editor}\n", option.label),
        field("  About", [&option.description]),
        field("  Pros", &option.pros),
        field("  Cons", &option.cons),
        field("  Risks", &option.risks),
        field("  Next action", [&option.next_action]),
        field("  Find out", [&option.necessary_info]),
        field("  When", [&option.criteria_note]),
        field("  Status", option.suggested_status.map(|status| status.to_string())),
    ]
    .concat()
}

/// Items wrapped beside their heading, with a dash each if there are several.
fn field(heading: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let (dash, indent) = if items.len() > 1 { ("- ", "  ") } else { ("", "") };
    let mut headings = std::iter::once(heading).chain(std::iter::repeat(""));
    let mut lines = String::new();
    for item in &items {
        for (at, line) in text::wrap(item.as_ref(), WIDTH - MARGIN - dash.len()).iter().enumerate() {
            let (heading, lead) = (headings.next().unwrap_or_default(), if at == 0 { dash } else { indent });
            lines += &format!("{heading:MARGIN$}{lead}{line}\n");
        }
    }
    lines
}

/// The matrix, the totals as bars, and what would change the leader.
pub fn scores(advice: &Advice) -> String {
    let standing = advice.standing();
    let cells = |cells: Vec<String>| cells.iter().map(|cell| format!("{cell:3}")).collect::<String>();
    let heading = [
        "Criterion".to_owned(),
        "Weight".to_owned(),
        cells((1..=standing.totals.len()).map(|k| k.to_string()).collect()),
    ];
    let rows = advice.matrix.rows.iter().map(|row| {
        let marks =
            row.scores.iter().map(|score| score.map_or_else(|| "-".to_owned(), |score| score.to_string()));
        [
            format!("{}{}", row.criterion, if row.must { " (Must)" } else { "" }),
            number(row.weight),
            cells(marks.collect()),
        ]
    });
    let totals = advice.report.options.iter().zip(&standing.totals).zip(1..).map(|((option, total), k)| {
        let filled =
            total.points.map_or(0, |points| (points / standing.out_of * BAR as f64).round() as usize);
        let points = total.points.map_or_else(
            || "-".to_owned(),
            |points| format!("{}/{}", number(points), number(standing.out_of)),
        );
        let failed: Vec<_> =
            total.knocked_out_by.iter().map(|&at| advice.matrix.rows[at].criterion.as_str()).collect();
        let out =
            if failed.is_empty() { String::new() } else { format!("  knocked out by {}", failed.join(", ")) };
        [
            format!("{k}. {}", text::truncate(option.name(), 30)),
            format!("{:.<BAR$}", "#".repeat(filled)),
            points + &out,
        ]
    });
    let verdict = advice.verdict(Language::English).unwrap_or_default();
    format!("{}\n{}\n{verdict}", table(std::iter::once(heading).chain(rows)), table(totals))
}

/// The advice with what its scores come to. Here options are counted from 1, as `--option` counts them.
pub fn with_standing(advice: &Advice) -> Result<serde_json::Value> {
    let standing = advice.standing();
    let criterion = |&at: &usize| &advice.matrix.rows[at].criterion;
    let totals = standing.totals.iter().map(|total| {
        json!({ "points": total.points, "knocked_out_by": total.knocked_out_by.iter().map(criterion).collect::<Vec<_>>() })
    });
    let mut value = serde_json::to_value(advice)?;
    value["standing"] = json!(advice.matrix.is_scored().then(|| json!({
        "totals": totals.collect::<Vec<_>>(),
        "out_of": standing.out_of,
        "leaders": standing.leaders.iter().map(|at| at + 1).collect::<Vec<_>>(),
        "tipping_point": standing.tipping_point.map(|point| {
            json!({ "criterion": criterion(&point.criterion), "weight": point.weight, "option": point.rival + 1 })
        }),
    })));
    Ok(value)
}

pub fn listed(advice: &Advice) -> [String; 4] {
    let names: Vec<_> = advice.report.options.iter().map(Choice::name).collect();
    let note = advice.notes.last().map(|note| format!("  (note: {note})")).unwrap_or_default();
    [advice.run.to_string(), text::minute(advice.at), advice.model.clone(), names.join(" / ") + &note]
}
