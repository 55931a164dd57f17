//! Has a model say which records an item goes against or repeats. Each verdict must quote its record.

use schemars::JsonSchema;
use serde::Deserialize;

use super::item::{Bearing, Item, ItemKind, Match};
use super::matching::Matcher;
use crate::adr::Status;
use crate::corpus::{Corpus, Record};
use crate::error::Result;
use crate::llm::Model;
use crate::message::msg;
use crate::receipts::Digest;
use crate::runs::{Call, Priority, Prompt, Run, Schema, Step};
use crate::sources::{self, Citation};

/// How many records each item brings to the comparison.
const RECORDS_FOR_AN_ITEM: usize = 2;
const MOST_RECORDS: usize = 12;

#[derive(Deserialize, JsonSchema)]
struct Answer {
    verdicts: Vec<Verdict>,
}

#[derive(Deserialize, JsonSchema)]
struct Verdict {
    item: usize,
    record: String,
    #[schemars(length(max = 600))]
    quote: String,
    bearing: Bearing,
}

/// Adds to the matches that words alone have shown.
pub(super) fn judge(
    run: &Run<'_>,
    model: &Model,
    corpus: &Corpus,
    matcher: &Matcher<'_>,
    items: &mut [Item],
) -> Result<()> {
    let is_judged = |item: &Item| matches!(item.kind, ItemKind::Decision | ItemKind::Option);
    let mut by_kind: Vec<&Item> = items.iter().filter(|item| is_judged(item)).collect();
    by_kind.sort_by_key(|item| item.kind);
    let mut records: Vec<&Record> = Vec::new();
    for item in by_kind {
        let decided = matcher.candidates(item)?.into_iter().filter(|record| record.status.is_decided());
        for record in decided.take(RECORDS_FOR_AN_ITEM) {
            if records.len() < MOST_RECORDS && records.iter().all(|known| known.path != record.path) {
                records.push(record);
            }
        }
    }
    let budget = sources::budget(run.workspace, &[model], 1);
    let mut gathered = sources::gather_records(run.workspace, corpus, &records, budget)?;
    gathered.catalogue.clear();
    let labels: Vec<String> = gathered.items.iter().map(|source| source.name().to_owned()).collect();
    if labels.is_empty() {
        return Ok(());
    }
    let sources = gathered.records_only(run)?;
    let numbered = items.iter().zip(1..).filter(|(item, _)| is_judged(item));
    let listed: String =
        numbered.map(|(item, number)| format!("{number} {}: {}\n", item.kind, item.title)).collect();
    let prompt = Prompt::new(run.workspace.assets.text("data/meeting/judge.md")?);
    let prompt =
        sources.add_gathered_to(prompt).quote(msg!(meeting_material_items), &listed, Priority::Essential);
    let schema = Schema::<Answer>::of()
        .items("verdicts", 0..=MOST_RECORDS)
        .one_of("verdicts.record", &labels)
        .one_of("verdicts.bearing", ["contradicts", "rejected", "same"]);
    // The journal's answer is used again only for the same items and records.
    let key = format!("records {}", Digest::of(format!("{listed}{}", labels.concat())).short());
    let answer = run.ask(Call::new(Step::new(key, msg!(meeting_step_records)), model, prompt, schema))?;

    for Verdict { item, record, quote, bearing } in answer.into_inner().verdicts {
        let Some(item) = items.get_mut(item.wrapping_sub(1)).filter(|item| is_judged(item)) else { continue };
        let Some(quotation) = sources.locate(&Citation { quote, source: record }) else { continue };
        let record = corpus.at(&quotation.path)?;
        if record.status == Status::Accepted || bearing == Bearing::Rejected {
            item.matches.retain(|known| !matches!(known, Match::Record { path, .. } if *path == record.path));
            item.matches.insert(0, Match::of(bearing, record));
        }
    }
    Ok(())
}
