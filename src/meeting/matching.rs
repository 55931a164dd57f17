//! What the desk and the records already say of an item, as far as their words show it.

use super::choice::{Choice, Words, chosen_option, given_up};
use super::cues::Cues;
use super::item::{Bearing, Item, ItemKind, Match};
use crate::adr::{Document, Status};
use crate::advisor::Rejections;
use crate::corpus::{Corpus, Record, Searcher};
use crate::desk::{Desk, Node};
use crate::error::Result;
use crate::sources::{Reason, RecordEntry, Source};
use crate::workspace::Workspace;

/// How many of the records that fit an item best are read.
const CANDIDATES: usize = 5;
const MOST_RECORDS: usize = 2;

pub struct Matcher<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    open_nodes: Vec<(&'a Node, Words)>,
    cues: Cues,
    rejections: Rejections,
}

impl<'a> Matcher<'a> {
    pub fn new(workspace: &'a Workspace, corpus: &'a Corpus, desk: &'a Desk) -> Result<Self> {
        let open = desk.nodes().iter().filter(|node| !node.status.is_settled());
        Ok(Self {
            workspace,
            corpus,
            open_nodes: open.map(|node| (node, Words::of(&node.title))).collect(),
            cues: Cues::load(&workspace.assets)?,
            rejections: workspace.assets.yaml("data/advisor/rejections.yaml")?,
        })
    }

    /// The records first, the most pressing of them at the front.
    pub fn matches(&self, item: &Item) -> Result<Vec<Match>> {
        let mut found = Vec::new();
        for record in self.candidates(item)? {
            found.extend(self.bearing(item, record).map(|bearing| (bearing, record)));
        }
        found.sort_by_key(|(bearing, _)| *bearing);
        let records =
            found.into_iter().take(MOST_RECORDS).map(|(bearing, record)| Match::of(bearing, record));
        Ok(records.chain(self.on_desk(item)).collect())
    }

    fn on_desk(&self, item: &Item) -> Option<Match> {
        let words = Words::of(&item.title);
        let alike = self.open_nodes.iter().filter(|(_, title)| {
            let longer = words.iter().count().max(title.iter().count());
            words.overlaps(title) && words.count_shared(title) * 3 >= longer
        });
        let (node, _) = alike.rev().max_by_key(|(_, title)| words.count_shared(title))?;
        Some(Match::Desk { node: node.id, title: node.title.clone() })
    }

    /// Those that still count, the best fit first. An action item is held against none.
    pub(super) fn candidates(&self, item: &Item) -> Result<Vec<&'a Record>> {
        if item.kind == ItemKind::Action {
            return Ok(Vec::new());
        }
        let ranking = Searcher::new(self.workspace, self.corpus).bearing_on(&item.title, None)?;
        let is_retired = |record: &Record| matches!(record.status, Status::Superseded | Status::Deprecated);
        let records = ranking.records.into_iter().map(|(record, _)| record);
        Ok(records.filter(|record| !is_retired(record)).take(CANDIDATES).collect())
    }

    /// Whether the item drops what the record chose or, where its title chooses nothing, what it is about.
    fn gives_up(&self, item: &Item, record: &Record) -> bool {
        let dropped = given_up(&item.title, &self.cues);
        let title = &record.facts.title;
        if let Some(theirs) = Choice::of(title, &self.cues) {
            return dropped.is_alike(&Words::of(&theirs.name));
        }
        let subject = Words::of(title);
        let is_much_of_it = dropped.count_shared(&subject) * 3 >= subject.iter().count();
        dropped.is_mostly_in(&subject) && is_much_of_it && given_up(title, &self.cues).is_empty()
    }

    /// A decision goes against the records that the option which it takes goes against.
    pub(super) fn pass_on_clashes(&self, items: &mut [Item]) {
        for position in 0..items.len() {
            let decision = &items[position];
            if decision.kind != ItemKind::Decision {
                continue;
            }
            let options: Vec<&Item> =
                items.iter().filter(|item| item.about == Some(decision.utterance)).collect();
            let Some(taken) = chosen_option(decision, &options, &self.cues) else { continue };
            let clashes: Vec<Match> =
                options[taken].matches.iter().filter(|found| found.is_clash()).cloned().collect();
            let matches = &mut items[position].matches;
            matches.retain(|own| clashes.iter().all(|clash| clash.subject() != own.subject()));
            matches.splice(..0, clashes);
        }
    }

    fn bearing(&self, item: &Item, record: &Record) -> Option<Bearing> {
        let text = record.text(self.workspace).ok()?;
        let title = Words::of(&record.facts.title);
        let is_related = Words::of(&item.title).overlaps(&title);
        let choice = match (item.kind, Choice::of(&item.title, &self.cues)) {
            (ItemKind::Question | ItemKind::Action, _) => return is_related.then_some(Bearing::Related),
            (ItemKind::Option, None) => Some(Choice { name: item.title.clone(), topic: String::new() }),
            (_, choice) => choice,
        };
        let is_accepted = record.status == Status::Accepted;
        let theirs = Choice::of(&record.facts.title, &self.cues);
        if is_accepted && self.gives_up(item, record) {
            return Some(Bearing::Contradicts);
        }
        let Some(choice) = choice else {
            let is_rejected = record.status == Status::Rejected && Words::of(&item.title).is_alike(&title);
            return if is_rejected {
                Some(Bearing::Rejected)
            } else {
                is_related.then_some(Bearing::Related)
            };
        };
        let decision = Document::of(&record.path, &text, &self.corpus.vocabulary).decision();
        if self.rejections.find(&choice.name, &choice.topic, &as_source(record, text)).is_some() {
            return Some(Bearing::Rejected);
        }
        let topic = Words::of(&choice.topic);
        let is_on_topic = topic.is_mostly_in(&title)
            || theirs.as_ref().is_some_and(|theirs| Words::of(&theirs.topic).is_mostly_in(&topic));
        let picked = Words::of(&choice.name);
        let said = Words::of(&item.title);
        let keeps_theirs =
            theirs.as_ref().is_some_and(|theirs| Words::of(&theirs.name).count_shared(&said) > 0);
        let is_named = keeps_theirs
            || picked.count_shared(&Words::of(&format!("{} {decision}", record.facts.title))) > 0;
        if is_accepted && is_on_topic && picked.is_mostly_in(&title) {
            Some(Bearing::Same)
        } else if is_accepted && is_on_topic && theirs.is_some() && !is_named {
            Some(Bearing::Contradicts)
        } else {
            (is_related || is_on_topic).then_some(Bearing::Related)
        }
    }
}

fn as_source(record: &Record, text: String) -> Source {
    Source {
        path: record.path.clone(),
        record: Some(RecordEntry::of(record)),
        reason: Reason::Related,
        text,
        image: None,
        is_cut: false,
        needs_permission: false,
    }
}

impl Match {
    pub(super) fn of(bearing: Bearing, record: &Record) -> Self {
        let RecordEntry { label, title, .. } = RecordEntry::of(record);
        Self::Record { bearing, label, title, path: record.path.clone() }
    }
}
