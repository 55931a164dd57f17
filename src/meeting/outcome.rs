//! From the items as they came up to how the meeting left them: repeats go, a reversed decision gives way
//! to the later one, an answered question is closed, and each option joins what it was an option for.

use super::choice::{Choice, Words};
use super::cues::Cues;
use super::item::{Item, ItemKind};
use super::transcript::Transcript;
use crate::message::msg;
use crate::text;

/// Within how many utterances one remark is taken to be about another, where their words do not show it.
const NEARBY: usize = 12;
const AT_ONCE: usize = 3;

/// `items` are in the order of the meeting.
pub(super) fn settle(items: Vec<Item>, transcript: &Transcript, cues: &Cues) -> Vec<Item> {
    let mut outcome = Outcome { transcript, cues, standing: Vec::new(), withdrawn: Vec::new() };
    let mut items = items.into_iter().peekable();
    for (index, said) in transcript.utterances.iter().enumerate() {
        text::sentences(&said.text).into_iter().for_each(|sentence| outcome.withdraw(index, sentence));
        while let Some(item) = items.next_if(|item| item.utterance <= index) {
            outcome.add(item);
        }
    }
    let mut items = outcome.standing;
    items.extend(outcome.withdrawn.into_iter().map(|withdrawn| withdrawn.question));
    items.sort_by_key(|item| item.utterance);
    attach_options(&mut items);
    items
}

struct Outcome<'a> {
    transcript: &'a Transcript,
    cues: &'a Cues,
    standing: Vec<Item>,
    withdrawn: Vec<Withdrawn>,
}

/// A decision that was taken back, and that nothing has replaced so far.
struct Withdrawn {
    decision: Item,
    /// What it comes to if nothing does.
    question: Item,
}

impl Outcome<'_> {
    fn decisions(&self) -> impl DoubleEndedIterator<Item = (usize, &Item)> {
        self.standing.iter().enumerate().filter(|(_, item)| item.kind == ItemKind::Decision)
    }

    fn withdraw(&mut self, index: usize, sentence: &str) {
        let cues = self.cues;
        let is_of_last = cues.withdrawal_of_last.is_match(sentence);
        let is_withdrawal = is_of_last || cues.withdrawal.is_match(sentence);
        if !is_withdrawal || cues.not_meant.is_match(sentence) || cues.question.is_match(sentence) {
            return;
        }
        let words = Words::of(sentence);
        let is_named = |decision: &Item| {
            let chosen =
                Choice::of(&decision.title, cues).map_or(decision.title.clone(), |choice| choice.name);
            Words::of(&chosen).is_mostly_in(&words)
        };
        let named = self.decisions().rfind(|(_, decision)| is_named(decision));
        let last =
            self.decisions().next_back().filter(|(_, last)| is_of_last && index <= last.utterance + NEARBY);
        let Some((position, _)) = named.or(last) else { return };
        let decision = self.standing.remove(position);
        let again =
            msg!(meeting_decide_again, title = decision.title).in_language(self.transcript.language());
        let question = Item::new(ItemKind::Question, again, sentence, self.transcript, index);
        self.withdrawn.push(Withdrawn { decision, question });
    }

    fn add(&mut self, mut item: Item) {
        if item.kind == ItemKind::Decision {
            if let Some(replaced) = self.take_replaced(&item) {
                item.title = self.with_topic_of(&item.title, &replaced.title);
                item.answers = replaced.answers;
                item.reverses = Some(replaced.title);
            }
            let is_answered = |other: &Item| other.kind == ItemKind::Question && self.answers(&item, other);
            if let Some(position) = self.standing.iter().rposition(is_answered) {
                item.answers = Some(self.standing.remove(position).title);
            }
        }
        match self.standing.iter_mut().find(|earlier| is_repeat(&item, earlier)) {
            Some(earlier) => {
                earlier.owner = earlier.owner.take().or(item.owner);
                earlier.due = earlier.due.take().or(item.due);
            }
            None => self.standing.push(item),
        }
    }

    /// Removes the earlier decision that this one takes the place of.
    fn take_replaced(&mut self, decision: &Item) -> Option<Item> {
        let words = Words::of(&decision.title);
        let follows = |withdrawn: &Withdrawn| {
            decision.utterance <= withdrawn.question.utterance + AT_ONCE
                || words.overlaps(&Words::of(&withdrawn.decision.title))
        };
        if let Some(position) = self.withdrawn.iter().rposition(follows) {
            return Some(self.withdrawn.remove(position).decision);
        }
        let choice = Choice::of(&decision.title, self.cues);
        let is_marked = self.cues.replacement.is_match(&decision.quote);
        let is_replaced = |earlier: &Item| {
            let earlier_words = Words::of(&earlier.title);
            let earlier_choice = Choice::of(&earlier.title, self.cues);
            let is_near = decision.utterance <= earlier.utterance + NEARBY;
            match (&choice, &earlier_choice) {
                _ if words == earlier_words => false,
                (Some(new), Some(old)) if new.has_topic_of(old) => {
                    !Words::of(&new.name).is_alike(&Words::of(&old.name))
                }
                // "Actually, let's use Postgres instead" need not say what for.
                (Some(new), Some(_)) if new.topic.is_empty() && is_marked && is_near => true,
                _ => is_marked && words.overlaps(&earlier_words),
            }
        };
        let (position, _) = self.decisions().rfind(|(_, earlier)| is_replaced(earlier))?;
        Some(self.standing.remove(position))
    }

    /// "Use Postgres" in place of "Use Redis for sessions" is "Use Postgres for sessions".
    fn with_topic_of(&self, title: &str, replaced: &str) -> String {
        match (Choice::of(title, self.cues), Choice::of(replaced, self.cues)) {
            (Some(new), Some(old)) if new.topic.is_empty() && !old.topic.is_empty() => {
                replaced.replacen(&old.name, &new.name, 1)
            }
            _ => title.to_owned(),
        }
    }

    fn answers(&self, decision: &Item, question: &Item) -> bool {
        let asked = Words::of(&question.title);
        let decided = Words::of(&decision.title);
        let is_option_between = |option: &Item| {
            option.kind == ItemKind::Option
                && (question.utterance..=question.utterance + NEARBY).contains(&option.utterance)
                && Words::of(&option.title).is_mostly_in(&decided)
        };
        let is_soon_after = decision.utterance <= question.utterance + NEARBY;
        let was_put_off = self.transcript.utterances
            [question.utterance..decision.utterance.max(question.utterance)]
            .iter()
            .take(AT_ONCE)
            .any(|said| self.cues.deferral.is_match(&said.text));
        if was_put_off {
            return asked.is_mostly_in(&decided);
        }
        asked.overlaps(&decided)
            || (is_soon_after && asked.count_shared(&decided) > 0)
            || self.standing.iter().any(is_option_between)
    }
}

fn is_repeat(item: &Item, earlier: &Item) -> bool {
    let words = Words::of(&item.title);
    let earlier_words = Words::of(&earlier.title);
    // One must have all the words of the other, since "for reads" and "for writes" differ in only one.
    let is_contained =
        words.count_shared(&earlier_words) == words.iter().count().min(earlier_words.iter().count());
    let is_same = match item.kind {
        ItemKind::Question => words.is_alike(&earlier_words),
        _ => is_contained && words.overlaps(&earlier_words),
    };
    item.kind == earlier.kind && (is_same || item.title == earlier.title)
}

/// Options that come up together are weighed against each other.
fn attach_options(items: &mut [Item]) {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut is_group_open = false;
    for (position, item) in items.iter().enumerate() {
        let last = groups.last_mut().filter(|group| {
            is_group_open
                && group.last().is_some_and(|last| item.utterance <= items[*last].utterance + NEARBY)
        });
        match (item.kind, last) {
            (ItemKind::Option, Some(group)) => group.push(position),
            (ItemKind::Option, None) => groups.push(vec![position]),
            _ => {}
        }
        is_group_open = item.kind == ItemKind::Option || (is_group_open && item.kind == ItemKind::Action);
    }
    for group in groups {
        let about = subject_of(&Vec::from_iter(group.iter().map(|position| &items[*position])), items);
        group.into_iter().for_each(|position| items[position].about = about);
    }
}

/// The utterance of the decision that took one of the options, or else of the question nearest to them.
fn subject_of(options: &[&Item], items: &[Item]) -> Option<usize> {
    let first = options.first()?.utterance;
    let last = options.last()?.utterance;
    let takes_one = |decision: &&Item| {
        let decided =
            Words::of(&format!("{} {}", decision.title, decision.reverses.as_deref().unwrap_or_default()));
        options.iter().any(|option| {
            let named = Words::of(&option.title);
            named.is_mostly_in(&decided) || named.overlaps(&decided)
        })
    };
    let mut decisions =
        items.iter().filter(|item| item.kind == ItemKind::Decision && item.utterance >= first);
    let distance =
        |item: &Item| first.saturating_sub(item.utterance).max(item.utterance.saturating_sub(last));
    let is_near = |item: &&Item| match item.kind {
        ItemKind::Question => distance(item) <= NEARBY / 2,
        ItemKind::Decision => item.utterance >= last && distance(item) <= NEARBY / 2,
        _ => false,
    };
    let nearest = || items.iter().filter(is_near).min_by_key(|item| distance(item));
    decisions.find(takes_one).or_else(nearest).map(|item| item.utterance)
}
