//! A meeting's items as cards, before anything is kept.

use serde::{Deserialize, Serialize};

use super::item::{Item, ItemKind};
use super::matching::Matcher;
use super::rules::Rules;
use super::transcript::Transcript;
use super::{judge, model, storage};
use crate::adr::Status;
use crate::config::Role;
use crate::corpus::Corpus;
use crate::desk::{self, Desk, comparable};
use crate::error::{Kind as ErrorKind, Result};
use crate::llm::{Engine, RULES};
use crate::message::{Message, msg};
use crate::runs::{self, Job, Kind, Progress, Run, RunId, State, Watch};
use crate::store::Subject;
use crate::workspace::Workspace;

/// How many of the latest runs are searched for one on the same meeting.
const RECENT_RUNS: u32 = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Preview {
    #[serde(skip)]
    pub transcript: Transcript,
    /// A name from the user's config, or `rules`.
    pub model: String,
    pub run: Option<RunId>,
    #[serde(rename = "items")]
    pub cards: Vec<Card>,
    pub warnings: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    #[serde(flatten)]
    pub item: Item,
    #[serde(skip)]
    pub is_skipped: bool,
    /// The node or the record that holds it already. It is not added again.
    pub kept_as: Option<Subject>,
}

impl Card {
    pub fn is_new(&self) -> bool {
        !self.is_skipped && self.kept_as.is_none()
    }
}

impl Preview {
    /// How many cards keeping it would add.
    pub fn count_new(&self) -> usize {
        self.cards.iter().filter(|card| card.is_new()).count()
    }

    /// The index of the decision or the question that the option at `index` belongs to.
    pub fn parent_of(&self, index: usize) -> Option<usize> {
        let item = &self.cards.get(index)?.item;
        let about = item.about.filter(|_| item.kind == ItemKind::Option)?;
        self.cards.iter().position(|Card { item, .. }| {
            item.utterance == about && matches!(item.kind, ItemKind::Decision | ItemKind::Question)
        })
    }

    /// Notes which cards the desk and the records hold now: from an earlier import, or under the same title.
    pub(super) fn mark_kept(&mut self, workspace: &Workspace, corpus: &Corpus, desk: &Desk) -> Result<()> {
        let mut kept = storage::kept_items(&workspace.store_to_read()?, &self.transcript.id())?;
        kept.retain(|_, subject| match subject {
            Subject::Node(id) => desk.get(*id).is_some(),
            Subject::Record(path) => corpus.position(path).is_some(),
            Subject::None => false,
        });
        for Card { item, kept_as, .. } in &mut self.cards {
            *kept_as =
                kept.get(&storage::key_of(item)).cloned().or_else(|| with_same_title(item, corpus, desk));
        }
        for index in 0..self.cards.len() {
            let with_parent = self.parent_of(index).and_then(|parent| self.cards[parent].kept_as.clone());
            let card = &mut self.cards[index];
            card.kept_as = card.kept_as.take().or(with_parent);
            // What was made of an item is no news about it.
            let own = card.kept_as.clone().unwrap_or_default();
            card.item.matches.retain(|found| found.subject() != own);
        }
        Ok(())
    }
}

fn with_same_title(item: &Item, corpus: &Corpus, desk: &Desk) -> Option<Subject> {
    let title = comparable(&item.title);
    if item.kind == ItemKind::Decision {
        let mut standing = corpus
            .records
            .iter()
            .filter(|record| !record.status.is_decided() || record.status == Status::Accepted);
        return standing
            .find(|record| comparable(&record.facts.title) == title)
            .map(|record| Subject::Record(record.path.clone()));
    }
    let mut open = desk.nodes().iter().filter(|node| !node.status.is_settled() && item.about.is_none());
    open.find(|node| comparable(&node.title) == title).map(|node| Subject::Node(node.id))
}

#[derive(Serialize, Deserialize)]
struct Request {
    transcript: Transcript,
}

/// Finds the items with the Organizer's model. A run that has read this meeting already is taken up
/// again, so that a person keeps the very items that they were shown, and pays once.
pub fn preview(workspace: &Workspace, transcript: Transcript, watch: &Watch) -> Result<Preview> {
    let transcript = storage::blanked(workspace, transcript);
    let model = Engine::name_for(workspace, Role::Organizer);
    if model == RULES {
        return assemble(workspace, transcript, None);
    }
    if transcript.is_withheld {
        let warning = msg!(meeting_ignored, title = transcript.title, model);
        watch.report(Progress::Warning(warning.clone()));
        return Ok(Preview { warnings: vec![warning], ..assemble(workspace, transcript, None)? });
    }
    let run = match earlier_run(workspace, &transcript, model)? {
        Some(id) => Run::reopen(workspace, id, watch)?,
        None => {
            let title = transcript.title.clone();
            let job = Job {
                kind: Kind::Meeting,
                subject: Subject::None,
                title,
                model,
                request: Request { transcript },
            };
            Run::start(workspace, job, watch)?
        }
    };
    run.perform(work)
}

/// Carries on with a run that stopped early.
pub fn resume(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Preview> {
    Run::resume(workspace, run, watch)?.perform(work)
}

fn earlier_run(workspace: &Workspace, transcript: &Transcript, model: &str) -> Result<Option<RunId>> {
    let store = workspace.store_to_read()?;
    let is_same = |run: &runs::Summary| {
        run.model == model
            && run.who == workspace.actor.login
            && run.state != State::Running
            && runs::request::<Request>(&store, run.id)
                .is_ok_and(|asked| asked.transcript.utterances == transcript.utterances)
    };
    Ok(runs::list_of(workspace, Kind::Meeting, Some(RECENT_RUNS))?
        .into_iter()
        .find(is_same)
        .map(|run| run.id))
}

fn work(run: &Run<'_>) -> Result<Preview> {
    let Request { transcript } = run.request()?;
    assemble(run.workspace, transcript, Some(run))
}

fn assemble(workspace: &Workspace, transcript: Transcript, run: Option<&Run<'_>>) -> Result<Preview> {
    let rules = Rules::load(&workspace.assets)?;
    let engine = run.map(Run::engine).transpose()?;
    let asked = match (run, &engine) {
        (Some(run), Some(Engine::Model(model))) => Some((run, model)),
        _ => None,
    };
    let mut items = match asked {
        Some((run, model)) => model::find(run, model, &transcript, &rules.cues)?,
        None => rules.find(&transcript),
    };
    let corpus = Corpus::load(workspace)?;
    let desk = desk::load(workspace)?;
    let matcher = Matcher::new(workspace, &corpus, &desk)?;
    for item in &mut items {
        item.matches = matcher.matches(item)?;
    }
    matcher.pass_on_clashes(&mut items);
    if let Some((run, model)) = asked {
        match judge::judge(run, model, &corpus, &matcher, &mut items) {
            // The items are paid for, and words have matched them.
            Err(error) if error.kind() != ErrorKind::Halted => {
                run.warn(msg!(meeting_not_judged, cause = error.without_remedy()))
            }
            other => other?,
        }
    }
    let mut preview = Preview {
        transcript,
        model: run.map_or(RULES, Run::model_name).to_owned(),
        run: run.map(Run::id),
        cards: items.into_iter().map(|item| Card { item, is_skipped: false, kept_as: None }).collect(),
        warnings: run.map(Run::warnings).unwrap_or_default(),
    };
    preview.mark_kept(workspace, &corpus, &desk)?;
    Ok(preview)
}
