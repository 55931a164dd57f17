//! A stored discussion on its way to other clones, and back. Its sources and its prompts stay here.
//!
//! Models speak in the clone that holds or resumes the run. A discussion that arrived has only the node's
//! context.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::plan::{MOST_SEATS, Mode, Plan, Subject};
use super::roles::Seat;
use super::storage;
use super::transcript::{Discussion, Resolution};
use crate::corpus;
use crate::desk::{self, NodeId};
use crate::error::Result;
use crate::runs::{self, Job, Kind, RunId};
use crate::store::Names;
use crate::store::fields::{Fields, Snapshot, Stamp, is_uid};
use crate::text::{self, Language};

/// What never changes once the discussion has started.
#[derive(Serialize, Deserialize)]
struct Started {
    by: Stamp,
    topic: String,
    node: Option<String>,
    record: Option<String>,
    language: Language,
    panel: String,
    seats: Vec<Seat>,
}

impl Started {
    fn is_valid(&self) -> bool {
        let roles: HashSet<&String> = self.seats.iter().map(|seat| &seat.role).collect();
        (1..=MOST_SEATS).contains(&self.seats.len())
            && roles.len() == self.seats.len()
            && self.node.as_deref().is_none_or(is_uid)
            && self.record.as_deref().is_none_or(corpus::is_record_path)
    }
}

/// `shared` is what has travelled of it so far. A written sample does not travel.
pub fn snapshot(names: &Names<'_>, id: RunId, shared: &Fields) -> Result<Option<Snapshot>> {
    if storage::is_sample(names.tx, id)? {
        return Ok(None);
    }
    let plan: Plan = runs::request(names.tx, id)?;
    let panel = plan.panel.clone();
    let blank = with_shared_names(names, Discussion::new(id, plan))?;
    let mut fields =
        with_shared_names(names, storage::read(names.tx, id)?)?.fields_to_send(&blank, shared)?;
    let subject = runs::subject(names.tx, id)?;
    let start = runs::start_of(names.tx, id)?;
    let started = Started {
        by: Stamp { who: names.shared_person(&start.who), at: start.at },
        topic: blank.topic,
        node: subject.node().map(|node| names.shared_node(node)).transpose()?.flatten(),
        record: subject.record().map(str::to_owned),
        language: blank.language,
        panel,
        seats: blank.seats,
    };
    fields.set("started", started)?;
    Ok(Some(Snapshot { fields, node: subject.node(), ..Snapshot::default() }))
}

/// The earlier discussion whose options this one started from.
pub fn built_on(names: &Names<'_>, id: RunId) -> Result<Option<RunId>> {
    Ok(runs::request::<Plan>(names.tx, id)?.rerun_of.filter(|earlier| *earlier < id))
}

/// Makes the discussion what `shared` comes to, and gives its run. `None` if that is no discussion.
pub fn apply(names: &Names<'_>, known: Option<RunId>, shared: &Fields) -> Result<Option<RunId>> {
    let tx = names.tx;
    let Some(started) = shared.get("started").filter(Started::is_valid) else { return Ok(None) };
    let id = match known {
        Some(id) => id,
        None => file(names, &started, shared)?,
    };
    let mut blank = Discussion::new(id, runs::request(tx, id)?);
    blank.seats = started.seats;
    let stored = storage::update(tx, id, |own| {
        let merged = match known {
            Some(_) => with_shared_names(names, own.clone())?.merged_with(&blank, shared)?,
            None => blank.assemble(shared),
        };
        let mut merged = with_local_names(names, merged)?;
        merged.keep_what_is_local(own);
        *own = merged;
        Ok(())
    })?;
    runs::follow_other_clone(tx, id, &stored.moderator, stored.findings.is_some())?;
    Ok(Some(id))
}

/// Makes a run for a discussion that has just arrived. Its plan has the node's context, and no sources.
fn file(names: &Names<'_>, started: &Started, shared: &Fields) -> Result<RunId> {
    let node = started.node.as_deref().map(|uid| names.local_node(uid)).transpose()?;
    let stored = node.map(|node| desk::stored_node(names.tx, node)).transpose()?.flatten();
    let mut seats = started.seats.clone();
    seats.iter_mut().for_each(|seat| rename_holder(&mut seat.model, &|name| names.local_person(name)));
    let plan = Plan {
        subject: Subject {
            topic: text::one_line(&started.topic),
            node: node.map(String::from),
            record: started.record.clone(),
            background: stored.map(|node| node.context).unwrap_or_default(),
            ..Subject::default()
        },
        mode: shared.get("mode").unwrap_or(Mode::Standard),
        panel: started.panel.clone(),
        seats,
        moderator: shared.get("moderator").unwrap_or_default(),
        language: started.language,
        output: None,
        rerun_of: None,
        may_look_up: false,
    };
    let subject = plan.subject.stored();
    let title = plan.subject.topic.clone();
    let job = Job { kind: Kind::Discuss, subject, title, model: &plan.moderator, request: &plan };
    job.file_as_received(names.tx, &Stamp { who: names.local_person(&started.by.who), at: started.by.at })
}

fn with_shared_names(names: &Names<'_>, mut discussion: Discussion) -> Result<Discussion> {
    discussion.rename_people(&|name| names.shared_person(name));
    for action in discussion.findings.iter_mut().flat_map(|findings| &mut findings.actions) {
        let node = action.node.take().and_then(|node| node.parse::<NodeId>().ok());
        let node = node.filter(|node| !names.is_private(*node));
        action.node = node.map(|node| names.shared_node(node)).transpose()?.flatten();
    }
    Ok(discussion)
}

fn with_local_names(names: &Names<'_>, mut discussion: Discussion) -> Result<Discussion> {
    discussion.rename_people(&|name| names.local_person(name));
    for action in discussion.findings.iter_mut().flat_map(|findings| &mut findings.actions) {
        let uid = action.node.take().filter(|uid| is_uid(uid));
        action.node = uid.map(|uid| names.local_node(&uid).map(String::from)).transpose()?;
    }
    Ok(discussion)
}

/// A model's name, and the bare `@` of an open seat, stay as they are.
fn rename_holder(holder: &mut String, rename: &dyn Fn(&str) -> String) {
    if let Some(name) = holder.strip_prefix('@').filter(|name| !name.is_empty()) {
        *holder = Seat::holder(&rename(name));
    }
}

impl Discussion {
    fn rename_people(&mut self, rename: &dyn Fn(&str) -> String) {
        let seats = self.seats.iter_mut().map(|seat| &mut seat.model);
        let options = self.options.iter_mut().flat_map(|option| &mut option.by);
        let turns =
            self.rounds.iter_mut().flat_map(|round| round.turns.iter_mut().chain(&mut round.withheld));
        let objection = self.unanimity.iter_mut().flat_map(|unanimity| &mut unanimity.objection);
        let holders = seats.chain(options).chain(turns.chain(objection).map(|turn| &mut turn.by));
        holders.for_each(|holder| rename_holder(holder, rename));
        self.remarks.iter_mut().for_each(|remark| remark.who = rename(&remark.who));
        let resolution = self.unanimity.as_mut().and_then(|unanimity| unanimity.resolution.as_mut());
        if let Some(Resolution::AdoptedBy(who)) = resolution {
            *who = rename(who);
        }
    }

    /// Takes over from `own` what does not travel: its report, its rerun and its links to private nodes.
    fn keep_what_is_local(&mut self, own: &Self) {
        self.report_path.clone_from(&own.report_path);
        self.ledger = own.ledger.clone();
        if own.findings.is_some() && self.findings.is_none() {
            self.ledger.revision += 1;
        }
        if let Some((unanimity, own)) = self.unanimity.as_mut().zip(own.unanimity.as_ref())
            && let Some(Resolution::RerunAs(rerun)) = own.resolution
        {
            unanimity.resolution.get_or_insert(Resolution::RerunAs(rerun));
        }
        if let Some((findings, own)) = self.findings.as_mut().zip(own.findings.as_ref()) {
            for (action, own) in findings.actions.iter_mut().zip(&own.actions) {
                if action.node.is_none() && action.title == own.title {
                    action.node.clone_from(&own.node);
                }
            }
        }
    }
}
