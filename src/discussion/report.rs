//! The Markdown report. Its tallies, changes of mind and minority views come straight from the turns.
//!
//! It is in the subject's language. It replaces only a report that gavel wrote and nobody has edited, and
//! otherwise gets a number in its name.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::choice::Choice;
use super::plan::{Plan, REPORT_FOLDER, refuse_unless_markdown};
use super::roles::Seat;
use super::speech::Speech;
use super::storage;
use super::transcript::{Discussion, Resolution, Round};
use crate::config::Assets;
use crate::error::Result;
use crate::message::Message;
use crate::runs::{self, RunId};
use crate::store::Store;
use crate::workspace::Workspace;
use crate::{adr, text};

pub fn render(assets: &Assets, discussion: &Discussion) -> Result<String> {
    let Discussion { rounds, seats, options, unanimity, .. } = discussion;
    let worded = |message: Message| message.in_language(discussion.language);
    let ends = [rounds.first(), rounds.last()];
    let tally = |option: &Choice| {
        let votes = |round: &Round| {
            round.tally.votes.iter().find(|votes| votes.option == option.id).map(|votes| votes.count)
        };
        let [first, last] = ends.map(|round| round.and_then(votes).unwrap_or(0));
        json!({ "option": option, "first": first, "last": last })
    };
    let member = |seat: &Seat| {
        let stances: Vec<_> = rounds.iter().map(|round| Some(&round.speech(&seat.role)?.option)).collect();
        let last = rounds.last().and_then(|round| round.speech(&seat.role));
        let confidence = last.and_then(|speech| speech.confidence).map(|level| worded(level.label()));
        json!({ "title": seat.title, "model": seat.model, "stances": stances, "last": last, "confidence": confidence, "assumed": last.is_some_and(Speech::is_assumed) })
    };
    let round = |(at, round): (usize, &Round)| {
        let convergence = round.convergence.map(|rating| worded(rating.label()));
        json!({ "name": worded(discussion.round_label(at)), "convergence": convergence })
    };
    let adopted_by = match unanimity.as_ref().and_then(|unanimity| unanimity.resolution.as_ref()) {
        Some(Resolution::AdoptedBy(who)) => Some(who),
        _ => None,
    };
    let held_by = match seats.iter().filter(|seat| seat.person().is_some()).count() {
        0 => "models",
        people if people == seats.len() => "people",
        _ => "both",
    };
    let warnings: Vec<_> =
        if discussion.sample { Vec::new() } else { discussion.warnings().into_iter().map(worded).collect() };
    let mut values = json!({
        "held_by": held_by,
        "run": discussion.run,
        "topic": discussion.topic,
        "mode": discussion.mode,
        "mode_name": worded(discussion.mode.label()),
        "node": discussion.node,
        "record": discussion.record,
        "rerun_of": discussion.rerun_of,
        "sample": discussion.sample,
        "warnings": warnings,
        // A copy of an earlier Japanese template reads these two.
        "run_warnings": warnings,
        "cautions": [],
        "objection": discussion.objection(),
        "awaits_choice": discussion.awaits_choice(),
        "adopted_by": adopted_by,
        "tally": options.iter().map(tally).collect::<Value>(),
        "brought": options.iter().filter(|option| option.brought_in.is_some()).collect::<Vec<_>>(),
        "absent": ends.map(|round| round.map(|round| round.tally.absent)),
        "rounds": rounds.iter().enumerate().map(round).collect::<Value>(),
        "members": seats.iter().map(member).collect::<Value>(),
        "findings": discussion.findings,
        "shifts": discussion.shifts(),
        "minority": discussion.dissent(discussion.leader().map(|option| option.id.as_str())),
        "remarks": discussion.remarks,
    });
    text::map_strings(&mut values, disarmed);
    assets.render(&format!("data/discussion/report.{}.md", discussion.language.code()), values)
}

/// Keeps a text from opening a heading, a table cell, a tag or an image of its own.
fn disarmed(said: &str) -> String {
    let line = text::one_line(&text::inert(said));
    let escaped = line.replace('\\', "\\\\").replace('|', "\\|").replace('<', "\\<").replace("![", "!\\[");
    let opens_block = escaped.starts_with(['#', '>', '~']) || escaped.starts_with("```");
    if opens_block { format!("\\{escaped}") } else { escaped }
}

/// Writes the report. It replaces only its own earlier version, and not if someone has edited that.
pub fn save(workspace: &Workspace, store: &Store, id: RunId) -> Result<Discussion> {
    let wanted = runs::request::<Plan>(store, id)?.output;
    store.write(|tx| {
        storage::update(tx, id, |discussion| {
            let report = render(&workspace.assets, discussion)?;
            let digest = |bytes: &[u8]| Some(hex::encode(Sha256::digest(bytes)));
            let ours = [discussion.ledger.report_digest.take(), digest(report.as_bytes())];
            let wanted = wanted.unwrap_or_else(|| {
                format!("{REPORT_FOLDER}/discussion-{}.md", adr::slug(&discussion.topic, '-'))
            });
            let stem = wanted.strip_suffix(".md").unwrap_or(&wanted);
            let numbered = (2..).map(|number| format!("{stem}-{number}.md"));
            for path in discussion.report_path.take().into_iter().chain([wanted.clone()]).chain(numbered) {
                refuse_unless_markdown(&path)?;
                let found = workspace.files().read(&path)?;
                if found.as_ref().is_none_or(|bytes| ours.contains(&digest(bytes))) {
                    workspace.files().replace(&path, found.as_deref(), Some(report.as_bytes()))?;
                    discussion.report_path = Some(path);
                    discussion.ledger.report_digest = digest(report.as_bytes());
                    break;
                }
            }
            Ok(())
        })
    })
}
