//! An Advisor's report, and the person's scores.

use std::ops::Range;

use super::{Doc, Span, Tone, citations, toned};
use crate::advisor::{Advice, Choice, Scores, number};
use crate::llm::RULES;
use crate::message::{Message, msg};
use crate::text;

/// The length of a full score's bar, in cells.
const BAR: usize = 20;
const LONGEST_NAME: usize = 30;

/// One part of an option, such as its pros.
struct Part {
    name: Message,
    /// What each item starts with.
    mark: Span,
    items: fn(&Choice) -> Vec<String>,
}

fn parts() -> [Part; 8] {
    fn one(text: &str) -> Vec<String> {
        if text.is_empty() { Vec::new() } else { vec![text.to_owned()] }
    }
    [
        Part { name: Message::default(), mark: Span::default(), items: |option| one(&option.description) },
        Part { name: msg!(advice_pros), mark: toned(Tone::Added, "+ "), items: |option| option.pros.clone() },
        Part {
            name: msg!(advice_cons),
            mark: toned(Tone::Removed, "- "),
            items: |option| option.cons.clone(),
        },
        Part {
            name: msg!(advice_next_action),
            mark: Span::default(),
            items: |option| one(&option.next_action),
        },
        Part {
            name: msg!(advice_need_to_know),
            mark: Span::default(),
            items: |option| one(&option.necessary_info),
        },
        Part {
            name: msg!(advice_fits_when),
            mark: Span::default(),
            items: |option| one(&option.criteria_note),
        },
        Part {
            name: msg!(advice_risks),
            mark: toned(Tone::Caution, "! "),
            items: |option| option.risks.clone(),
        },
        Part {
            name: msg!(advice_suggested_status),
            mark: Span::default(),
            items: |option| option.suggested_status.iter().map(|status| status.label().to_string()).collect(),
        },
    ]
}

/// The whole report, with one option after another.
pub fn report(advice: &Advice) -> Doc {
    let mut doc = Doc::of(toned(Tone::Heading, format!("{} {}", advice.node(), advice.report.target_title)));
    doc.text(toned(Tone::Muted, format!("{} · {}", advice.run, author(advice))));
    doc.gap().append(overview(advice));
    for (option, number) in advice.report.options.iter().zip(1..) {
        doc.gap().item(toned(Tone::Heading, format!("{number}. ")), label(option, Tone::Heading));
        let mut rows = Vec::new();
        for Part { mut name, mark, items } in parts() {
            for item in items(option) {
                // Only a part's first item has the name beside it.
                let item = citations::prose(&format!("{}{item}", mark.text), &advice.assumptions);
                rows.push(vec![vec![toned(Tone::Muted, std::mem::take(&mut name))], item]);
            }
        }
        doc.rich_table(false, rows).append(evidence(advice, option));
    }
    doc.gap().append(conclusions(advice));
    doc
}

/// The option's claims and their quotations.
fn evidence(advice: &Advice, option: &Choice) -> Doc {
    let mut doc = Doc::default();
    let is_by_model = advice.engine_of(option).is_some_and(|engine| engine != RULES);
    if !option.evidence.is_empty() {
        doc.text(toned(Tone::Muted, msg!(advice_evidence))).append(citations::claims(&option.evidence));
    } else if is_by_model && !advice.wordings {
        doc.text(toned(Tone::Muted, msg!(advice_nothing_cited)));
    }
    doc
}

pub fn author(advice: &Advice) -> Message {
    if advice.model == RULES { msg!(advice_by_rules) } else { msg!(advice_by_model, model = advice.model) }
}

/// An option's label, and who edited it.
pub fn label(option: &Choice, tone: Tone) -> Vec<Span> {
    let editor = option.edited_by.as_ref().map(|who| format!(" {}", msg!(advice_edited_by, who)));
    vec![toned(tone, &option.label), toned(Tone::Muted, editor.unwrap_or_default())]
}

/// A column for each option, with their parts aligned.
pub fn side_by_side(advice: &Advice, shown: Range<usize>) -> Doc {
    let options = &advice.report.options[shown];
    let mut doc = Doc::default();
    for Part { name, mark, items } in parts() {
        if options.iter().all(|option| items(option).is_empty()) {
            continue;
        }
        let cell = |option| {
            let mut cell = Doc::default();
            if name != Message::default() {
                cell.divider(&name);
            }
            let items = items(option);
            if items.is_empty() {
                cell.text(toned(Tone::Muted, msg!(advice_none_given)));
            }
            for item in items {
                cell.item(mark.clone(), citations::prose(&item, &advice.assumptions));
            }
            cell
        };
        doc.columns(options.iter().map(cell));
        // What a record says of an option comes right after what the option is.
        if name == Message::default() {
            let columns: Vec<Doc> = options.iter().map(|option| evidence(advice, option)).collect();
            if columns.iter().any(|column| *column != Doc::default()) {
                doc.columns(columns);
            }
        }
    }
    doc
}

/// What comes before the options.
fn overview(advice: &Advice) -> Doc {
    let mut doc = Doc::default();
    doc.heading(msg!(advice_summary)).line(citations::prose(&advice.report.summary, &advice.assumptions));
    doc.heading(msg!(advice_decide_first)).text(&advice.report.next_decision);
    doc
}

/// As [`overview`], with each heading at the start of its paragraph, to leave a screen to the options.
pub fn overview_in_brief(advice: &Advice) -> Doc {
    let heading = |name: Message| toned(Tone::Heading, format!("{name}  "));
    let summary = citations::prose(&advice.report.summary, &advice.assumptions);
    let mut doc = Doc::default();
    doc.line([heading(msg!(advice_summary))].into_iter().chain(summary));
    doc.line([heading(msg!(advice_decide_first)), advice.report.next_decision.as_str().into()]);
    doc
}

/// What follows the options.
pub fn conclusions(advice: &Advice) -> Doc {
    let report = &advice.report;
    let mut doc = Doc::default();
    if !report.criteria.is_empty() {
        doc.heading(msg!(advice_criteria));
    }
    for one in &report.criteria {
        let criterion = msg!(common_labelled, label = one.name, value = one.description).to_string();
        doc.item(toned(Tone::Muted, "• "), citations::prose(&criterion, &advice.assumptions));
    }
    if advice.matrix.is_scored() {
        doc.heading(msg!(advice_your_scores)).append(scores(advice, None));
    }
    let records =
        advice.records.iter().map(|record| format!("{} {} ({})", record.label, record.title, record.path));
    doc.section(msg!(advice_records), records);
    doc.section(msg!(advice_notes), &advice.notes);
    doc
}

/// The matrix, the totals as bars, and what would change the leader. `cursor` is a criterion and an
/// option, by their indexes.
pub fn scores(advice: &Advice, cursor: Option<(usize, usize)>) -> Doc {
    let mut header =
        vec![toned(Tone::Heading, msg!(advice_criterion)), toned(Tone::Heading, msg!(advice_weight))];
    header.extend(advice.report.options.iter().map(|option| toned(Tone::Heading, short_name(option))));
    let rows = advice.matrix.rows.iter().enumerate().map(|(at, scores)| {
        let selected = cursor.filter(|&(row, _)| row == at).map(|(_, option)| option);
        score_row(scores, selected)
    });
    let mut doc = Doc::default();
    doc.table(true, std::iter::once(header).chain(rows)).gap().append(totals(advice));
    if let Some(verdict) = advice.verdict() {
        doc.gap().text(verdict);
    }
    doc
}

fn score_row(scores: &Scores, selected: Option<usize>) -> Vec<Span> {
    let mut row = vec![toned(Tone::of_row(selected.is_some()), scores.label()), number(scores.weight).into()];
    for (option, score) in scores.scores.iter().enumerate() {
        let score = score.map_or_else(|| "·".to_owned(), |score| score.to_string());
        row.push(if selected == Some(option) {
            toned(Tone::Selected, format!("[{score}]"))
        } else {
            format!(" {score} ").into()
        });
    }
    row
}

fn totals(advice: &Advice) -> Doc {
    let tally = advice.tally();
    Doc::rows(advice.report.options.iter().zip(&tally.totals).map(|(option, total)| {
        let filled = total.points.map_or(0, |points| (points / tally.out_of * BAR as f64).round() as usize);
        let bar = "█".repeat(filled) + &"░".repeat(BAR.saturating_sub(filled));
        let points = match total.points {
            Some(points) => msg!(advice_points, points = number(points), out_of = number(tally.out_of)),
            None => msg!(advice_not_scored),
        };
        let criteria =
            Message::list(total.knocked_out_by.iter().map(|&at| &advice.matrix.rows[at].criterion));
        let (tone, knocked_out) = if total.knocked_out_by.is_empty() {
            (Tone::Accent, Message::default())
        } else {
            (Tone::Muted, msg!(advice_knocked_out_by, criteria))
        };
        [short_name(option).into(), toned(tone, bar), points.into(), toned(Tone::Alarm, knocked_out)]
    }))
}

fn short_name(option: &Choice) -> String {
    text::truncate(option.name(), LONGEST_NAME).into_owned()
}

/// A row for each report.
pub fn list(reports: &[Advice]) -> Doc {
    Doc::rows(reports.iter().map(|advice| {
        let mut names = advice.report.options.iter().map(Choice::name).collect::<Vec<_>>().join(" / ");
        names.extend(advice.notes.last().map(|note| format!("  {}", msg!(advice_with_note, note))));
        [advice.run.to_string(), text::minute(advice.at), advice.model.clone(), names].map(Span::from)
    }))
}
