//! What can be done with a record, in whichever pane shows one.

pub mod editing;
pub mod forms;
pub mod preview;
pub mod reports;
mod verdict;

use strum::VariantArray;

use super::action::{Action, Record as Do, offer};
use super::data::{self, Records};
use super::jobs::{Then, Work, or_fail};
use super::layers::Menu;
use super::look::Tone;
use super::panes::{self, View, corpus, discussion, reader};
use super::state::App;
use super::widgets::{Doc, Ink, toned};
use crate::adr::Status;
use crate::app::discuss;
use crate::app::records::{Weight, remarks};
use crate::corpus::Record;
use crate::decide::{self, Implementation, Published, Verdict};
use crate::error::Result;
use crate::review::{Finding, Tier};
use crate::text;
use crate::workspace::Workspace;

/// The record under the cursor.
pub fn current(app: &App) -> Option<(&Records, &Record)> {
    let path = match app.view {
        View::Corpus => app.corpus.selected.as_ref(),
        View::Decide => app.decide.selected.as_ref(),
        View::Reader => app.reader.trail.last(),
        _ => None,
    };
    let records = app.records.as_deref()?;
    Some((records, records.corpus.at(path?).ok()?))
}

pub fn offers(app: &App) -> Vec<Action> {
    let Some((records, record)) = current(app) else { return Vec::new() };
    let (is_open, has_drifted) =
        (record.status.can_become(Status::Accepted) && !record.is_sealed(), record.has_drifted());
    offer![
        Do::Revert => has_drifted,
        Do::Errata => has_drifted,
        Do::Deliver => records.standing.undelivered(record).is_some(),
        Do::Accept => is_open,
        Do::Reject => is_open,
        Do::Edit => !has_drifted,
        Do::Supersede => record.status == Status::Accepted && !has_drifted,
        Do::AsAccepted => record.errata() > 0,
        Do::History => record.is_sealed() && app.view != View::Reader,
    ]
}

pub fn perform(app: &mut App, action: Do) {
    match action {
        Do::Verify => return reports::verify(app),
        Do::Lint => return reports::lint(app),
        Do::Audit => return reports::audit(app),
        Do::Export => return reports::export(app),
        Do::Init => {
            return confirm(
                app,
                "Set gavel up here",
                "The decided records are sealed as imported, with no author or basis. From then on, verify fails for a record that is decided by hand.",
                decide::adopt,
            );
        }
        Do::Countersign => {
            return confirm(
                app,
                "Countersign",
                "You vouch, with your key, for each sealed record whose newest receipt is unsigned.",
                decide::countersign,
            );
        }
        _ => {}
    }
    let Some((records, record)) = current(app) else { return app.warn("No record is selected.") };
    let (path, record) = (record.path.clone(), record.clone());
    match action {
        Do::Accept => verdict::open(app, path, Verdict::Accept),
        Do::Reject => verdict::open(app, path, Verdict::Reject),
        Do::Deprecate => verdict::open(app, path, Verdict::Deprecate),
        Do::Attest => verdict::open(app, path, Verdict::Attest),
        Do::Propose => confirm(
            app,
            &format!("Propose {}", record.label()),
            "It is committed as Proposed, for others to review.",
            move |workspace: &Workspace| decide::propose(workspace, &path),
        ),
        Do::Renumber => {
            let about = "It takes the next free number, and the links to it follow.";
            confirm(app, &format!("Renumber {}", record.label()), about, move |workspace: &Workspace| {
                decide::renumber(workspace, &path, None)
            });
        }
        Do::Review => panes::decide::review(app, path),
        Do::History => reports::history(app, path),
        Do::Discuss => {
            discussion::plan::open(app, move |workspace: &Workspace| discuss::of_record(workspace, &path))
        }
        Do::Edit | Do::EditOutside if record.is_sealed() => editing::offer_ways(app, &record),
        Do::Edit => editing::edit(app, path),
        Do::EditOutside => editing::outside(app, path),
        Do::Errata => editing::correct(app, &record),
        Do::Supersede => forms::new_record(app, Some(&record)),
        Do::Revert => app.change(
            move |workspace: &Workspace| decide::revert(workspace, &path),
            |app: &mut App, ()| {
                app.say("The sealed text is back. What it replaced is kept in the event log.");
                data::records_changed(app);
            },
        ),
        Do::AsAccepted if record.is_sealed() => app.preview.shows_accepted ^= true,
        Do::AsAccepted => app.warn(format!("{} is not sealed.", record.label())),
        Do::Implementation => {
            let item = |menu: Menu, &progress: &Implementation| {
                let path = path.clone();
                menu.item(progress.to_string(), "", move |app| {
                    publish(
                        app,
                        move |workspace: &Workspace| decide::implementation(workspace, &path, progress),
                        or_fail(announce),
                    )
                })
            };
            app.open(Implementation::VARIANTS.iter().fold(Menu::new("Implementation status"), item));
        }
        Do::Links => {
            let mut links = records
                .corpus
                .links(&record)
                .into_iter()
                .map(|(kind, other)| (kind.to_string(), other))
                .collect::<Vec<_>>();
            let chain = records.corpus.chain(&record).into_iter().filter(|other| {
                other.path != path && links.iter().all(|(_, known)| known.path != other.path)
            });
            links.extend(chain.map(|other| ("in its chain".to_owned(), other)).collect::<Vec<_>>());
            let item = |menu: Menu, (kind, other): &(String, &Record)| {
                let path = other.path.clone();
                menu.item(format!("{} {}", other.label(), other.facts.title), kind, |app| {
                    reader::open(app, path)
                })
            };
            let menu = (!links.is_empty()).then(|| links.iter().fold(Menu::new("Follow a link"), item));
            match menu {
                Some(menu) => app.open(menu),
                None => app.warn("It links to no other record."),
            }
        }
        Do::Deliver => publish(
            app,
            move |workspace: &Workspace| decide::deliver(workspace, Some(&path)),
            or_fail(|app: &mut App, count| app.say(format!("Delivered {}.", text::count(count, "receipt")))),
        ),
        _ => {}
    }
}

fn confirm(app: &mut App, title: &str, about: &str, work: impl Work<Published>) {
    app.open(
        Menu::new(title)
            .about(Doc::of(about))
            .item(title, "", |app| publish(app, work, or_fail(announce)))
            .item("Not now", "", |_| ()),
    );
}

/// Work that commits. If git or ssh-keygen may ask for a passphrase, it gets the terminal.
pub fn publish<T: Send + 'static>(app: &mut App, work: impl Work<T>, then: impl Then<Result<T>>) {
    app.quick(
        |workspace: &Workspace| Ok(decide::may_prompt(workspace)),
        |app: &mut App, may_prompt| {
            let then = |app: &mut App, outcome| {
                then(app, outcome);
                data::records_changed(app);
            };
            if may_prompt == Ok(true) { app.on_terminal(work, then) } else { app.slow(work, then) }
        },
    );
}

/// Says what was published, and shows the record where it now stands.
pub fn announce(app: &mut App, published: Published) {
    if published.warnings.is_empty() {
        app.say(&published.summary);
    } else {
        app.show(
            "Done, with warnings",
            Doc::of(toned(Tone::Good, &published.summary)).gap().bullets(&published.warnings).clone(),
        );
    }
    match (app.view, app.reader.trail.last_mut()) {
        _ if published.path.is_empty() => {}
        (View::Reader, Some(shown)) => *shown = published.path,
        _ => corpus::remember(app, published.path),
    }
}

pub fn status_tone(status: Status) -> Tone {
    match status {
        Status::Accepted => Tone::Good,
        Status::Proposed | Status::AwaitingSecondReview => Tone::Accent,
        Status::PendingPublish => Tone::Caution,
        Status::Draft | Status::Unknown => Tone::Plain,
        Status::Rejected | Status::Deprecated | Status::Superseded => Tone::Muted,
    }
}

pub fn tier_tone(tier: Tier) -> Tone {
    match tier {
        Tier::Red => Tone::Alarm,
        Tier::Gray => Tone::Muted,
        Tier::Yellow => Tone::Caution,
    }
}

/// `16d · stuck`, `2y · sealed · 1 errata`.
pub fn badges(records: &Records, record: &Record) -> Vec<Ink> {
    let unknown = match records.has_history {
        true if record.is_uncommitted => "uncommitted",
        true => "imported",
        false => "…",
    };
    let mut inks =
        vec![toned(Tone::Muted, records.corpus.days_in_status(record).map_or(unknown.to_owned(), text::age))];
    for (weight, remark) in remarks(&records.corpus, &records.standing, record) {
        let tone = match weight {
            Weight::Alarm => Tone::Alarm,
            Weight::Caution => Tone::Caution,
            Weight::Plain => Tone::Muted,
        };
        inks.extend([toned(Tone::Muted, " · "), toned(tone, remark)]);
    }
    inks
}

/// Adds the review's findings, or says that it has none.
pub fn write_findings(doc: &mut Doc, findings: &[Finding]) {
    if findings.is_empty() {
        doc.text(toned(Tone::Good, "The review by rule found nothing."));
    }
    for finding in findings {
        doc.item(
            toned(tier_tone(finding.tier), format!("{:7}", finding.tier)),
            [finding.message.as_str().into(), toned(Tone::Muted, format!(" line {}", finding.line))],
        );
    }
}
