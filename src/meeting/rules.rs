//! Finds items with no model, by labels and cue phrases. It would rather miss one than offer small talk.

use std::collections::HashMap;

use super::choice::Words;
use super::cues::{Cues, Phrase, capitalised, group};
use super::item::{Item, ItemKind};
use super::lists::{List, Place};
use super::outcome;
use super::transcript::Transcript;
use crate::config::Assets;
use crate::desk::ListItem;
use crate::error::Result;
use crate::text;

/// Within how many utterances an answer counts as one to what was said.
const ANSWERED_WITHIN: usize = 2;
const ARGUED_WITHIN: usize = 3;
/// In characters. No label is longer.
const LONGEST_LABEL: usize = 20;

pub struct Rules {
    pub(super) cues: Cues,
}

#[derive(Clone, Copy)]
struct Sentence<'a> {
    /// The index of its utterance.
    index: usize,
    text: &'a str,
    /// The kind of the list that it opens a line of.
    listed_as: Option<ItemKind>,
}

/// One reading of one transcript.
struct Finder<'a> {
    cues: &'a Cues,
    transcript: &'a Transcript,
    sentences: Vec<Sentence<'a>>,
    /// How many utterances have each word.
    frequency: HashMap<String, usize>,
}

impl Rules {
    pub fn load(assets: &Assets) -> Result<Self> {
        Ok(Self { cues: Cues::load(assets)? })
    }

    /// In the order of the meeting, each decision in its last state, and with no matches yet.
    pub fn find(&self, transcript: &Transcript) -> Vec<Item> {
        let finder = Finder::new(&self.cues, transcript);
        let mut items: Vec<Item> = Vec::new();
        for (position, sentence) in finder.sentences.iter().enumerate() {
            match (finder.item(position), items.last_mut()) {
                (Some(item), _) => items.push(item),
                (None, Some(last)) if last.kind == ItemKind::Option => finder.add_argument(last, sentence),
                (None, Some(last)) if last.kind == ItemKind::Decision => finder.add_reason(last, sentence),
                (None, _) => {}
            }
        }
        outcome::settle(items, transcript, &self.cues)
    }
}

impl<'a> Finder<'a> {
    fn new(cues: &'a Cues, transcript: &'a Transcript) -> Self {
        let mut finder = Self { cues, transcript, sentences: Vec::new(), frequency: HashMap::new() };
        let mut list: Option<List> = None;
        for (index, said) in transcript.utterances.iter().enumerate() {
            for word in Words::of(&said.text).iter() {
                *finder.frequency.entry(word.to_owned()).or_default() += 1;
            }
            let entry = ListItem::parse(&said.text);
            let words = entry.map_or(said.text.as_str(), |entry| entry.text);
            let heading = finder.kind_of_label(words);
            // Somebody who says "Agreed." heads no list.
            if let Some(kind) = heading
                && (said.speaker.is_none() || words.ends_with([':', '：']))
            {
                list = Some(List::under(said, kind));
                continue;
            }
            let place = list.as_mut().map(|list| list.place(said, transcript.utterances.get(index + 1)));
            if place == Some(Place::After) {
                list = None;
            }
            let is_done = entry.is_some_and(|entry| entry.status.is_some_and(|status| status.is_settled()));
            let is_to_do = entry.is_some_and(|entry| entry.status.is_some());
            if is_done || words.starts_with('#') {
                continue;
            }
            let mut listed_as = match &list {
                Some(list) if place == Some(Place::Entry) => Some(list.kind),
                _ => is_to_do.then_some(ItemKind::Action),
            };
            for text in text::sentences(words) {
                finder.sentences.push(Sentence { index, text, listed_as: listed_as.take() });
                if cues.spoken_action_label.is_match(text) {
                    listed_as = Some(ItemKind::Action);
                }
            }
        }
        finder
    }

    fn kind_of_label(&self, written: &str) -> Option<ItemKind> {
        let label = written.trim_matches(|c: char| !c.is_alphanumeric());
        if label.chars().count() > LONGEST_LABEL {
            return None;
        }
        let label = text::fold(label);
        self.cues.labels.iter().find(|known| known.words.is_match(&label)).map(|known| known.kind)
    }

    fn item(&self, position: usize) -> Option<Item> {
        let sentence = &self.sentences[position];
        if let Some(item) = self.labelled(sentence) {
            return Some(item);
        }
        if self.cues.small_talk.is_match(&self.transcript.utterances[sentence.index].text)
            && (self.cues.small_talk.is_match(sentence.text) || !self.cues.work.is_match(sentence.text))
        {
            return None;
        }
        self.cued(position).or_else(|| self.open_question(position))
    }

    fn new_item(&self, kind: ItemKind, title: &str, sentence: &Sentence<'_>) -> Item {
        let mut item =
            Item::new(kind, self.cues.title(title), sentence.text, self.transcript, sentence.index);
        if kind == ItemKind::Action {
            item.due = self.cues.due.find(sentence.text).map(|due| due.as_str().to_owned());
        }
        item
    }

    /// "DECIDED: …", or an entry of a list under such a word.
    fn labelled(&self, sentence: &Sentence<'_>) -> Option<Item> {
        let own_label = sentence.text.split_once([':', '：', '】', ']']).and_then(|(label, rest)| {
            Some((self.kind_of_label(label)?, rest.trim_start_matches([':', '：']).trim()))
        });
        let is_argument = self.cues.argument_lead.is_match(sentence.text);
        let listed = sentence.listed_as.filter(|_| !is_argument).map(|kind| (kind, sentence.text));
        let (kind, words) = own_label.or(listed)?;
        if Words::of(words).is_empty() || self.cues.vague.is_match(&self.cues.title(words)) {
            return None;
        }
        let mut item = self.new_item(kind, words, sentence);
        match kind {
            ItemKind::Decision => {
                let (what, why) = self.cues.split_reason(words);
                item.title = self.cues.title(what);
                item.pros.extend(why.map(|why| self.reason(why)));
            }
            ItemKind::Action => match self.cues.owner.iter().find_map(|pattern| pattern.captures(words)) {
                Some(found) => {
                    item.title = self.cues.title(group(&found, "what")?);
                    item.owner = group(&found, "who").map(str::to_owned);
                }
                // In notes, the name before an entry is its owner's.
                None if own_label.is_none() && item.at.is_none() => item.owner = item.speaker.clone(),
                None => {}
            },
            ItemKind::Question | ItemKind::Option => {}
        }
        Some(item)
    }

    fn reason(&self, why: &str) -> String {
        self.cues.trailer.replace(why, "").into_owned()
    }

    fn cued(&self, position: usize) -> Option<Item> {
        let sentence = &self.sentences[position];
        let words = self.cues.without_filler(sentence.text).trim_end_matches(['.', '!', '。', '！']);
        let (stated, why) = self.cues.split_reason(words);
        let (phrase, found) =
            self.cues.phrases.iter().find_map(|phrase| Some((phrase, phrase.when.captures(stated)?)))?;
        let what = group(&found, "what")?;
        // To say that something has to be decided is a stronger sign of work than its words are.
        let is_about_work = phrase.kind == ItemKind::Question || self.is_about_work(what);
        if !self.is_meant(phrase, position) || self.cues.vague.is_match(what) || !is_about_work {
            return None;
        }
        let mut title = String::new();
        found.expand(&phrase.title, &mut title);
        let mut item = self.new_item(phrase.kind, &title, sentence);
        match phrase.kind {
            ItemKind::Decision => item.pros.extend(why.map(|why| self.reason(why))),
            ItemKind::Option => {
                item.title = self.cues.title(self.cues.split_objection(&title).0);
                item.pros.extend(why.map(|why| self.reason(self.cues.split_objection(why).0)));
                item.cons.extend(self.cues.split_objection(words).1.map(|against| self.cues.title(against)));
            }
            ItemKind::Action if phrase.is_own => item.owner = item.speaker.clone(),
            ItemKind::Action => {
                let who_agreed = || self.transcript.utterances[self.assent(position)?.index].speaker.clone();
                let named = group(&found, "who").map(capitalised);
                item.owner = if phrase.needs_assent { named.or_else(who_agreed) } else { named };
            }
            ItemKind::Question => {}
        }
        Some(item)
    }

    fn is_meant(&self, phrase: &Phrase, position: usize) -> bool {
        let sentence = &self.sentences[position];
        match phrase.kind {
            ItemKind::Question | ItemKind::Option => true,
            _ if self.cues.not_meant.is_match(self.cues.without_filler(sentence.text)) => false,
            _ if phrase.needs_assent => self.assent(position).is_some(),
            _ if self.cues.question.is_match(sentence.text) => false,
            _ => !self.replies(position).next().is_some_and(|reply| self.cues.refusal.is_match(reply.text)),
        }
    }

    /// Whether the words name a tool or a piece of work, or something that the meeting keeps coming back to.
    fn is_about_work(&self, what: &str) -> bool {
        let words = Words::of(what);
        let is_name = |word: &str| {
            word.len() > 1 && word.contains(char::is_uppercase) && !self.cues.no_name.is_match(word)
        };
        let recurring = words.iter().filter(|word| self.frequency.get(*word).is_some_and(|count| *count > 1));
        !words.is_empty()
            && (self.cues.work.is_match(what) || what.split(' ').any(is_name) || recurring.count() >= 2)
    }

    /// The sentences that soon follow.
    fn following(&self, position: usize) -> impl Iterator<Item = &Sentence<'a>> {
        let last = self.sentences[position].index + ANSWERED_WITHIN;
        self.sentences[position + 1..].iter().take_while(move |later| later.index <= last)
    }

    /// Those of them that are another person's, as far as anyone is named.
    fn replies(&self, position: usize) -> impl Iterator<Item = &Sentence<'a>> {
        let utterances = &self.transcript.utterances;
        let speaker = &utterances[self.sentences[position].index].speaker;
        self.following(position)
            .filter(move |later| speaker.is_none() || utterances[later.index].speaker != *speaker)
    }

    fn assent(&self, position: usize) -> Option<&Sentence<'a>> {
        self.replies(position).next().filter(|reply| self.cues.assent.is_match(reply.text))
    }

    /// A question that is put off, or that asks for a decision. One that is decided later is dropped then.
    fn open_question(&self, position: usize) -> Option<Item> {
        let sentence = &self.sentences[position];
        let words = self.cues.without_filler(sentence.text);
        if !self.cues.question.is_match(words) || Words::of(words).iter().count() < 2 {
            return None;
        }
        let is_new_question =
            |later: &&Sentence<'_>| later.index > sentence.index && self.cues.question.is_match(later.text);
        let mut answers = self.following(position).take_while(|later| !is_new_question(later));
        let is_put_off = answers.any(|later| self.cues.deferral.is_match(later.text));
        let is_open = is_put_off || self.cues.design_question.is_match(words);
        (is_open && self.is_about_work(words)).then(|| self.new_item(ItemKind::Question, words, sentence))
    }

    /// A reason that the speaker gives straight after deciding, in a sentence of its own.
    fn add_reason(&self, decision: &mut Item, sentence: &Sentence<'_>) {
        let is_deciders = self.transcript.utterances[sentence.index].speaker == decision.speaker;
        if !is_deciders || sentence.index > decision.utterance + 1 {
            return;
        }
        let found = self.cues.reason_alone.iter().find_map(|pattern| pattern.captures(sentence.text));
        decision.pros.extend(found.and_then(|found| group(&found, "why")).map(|why| self.reason(why)));
    }

    fn add_argument(&self, option: &mut Item, sentence: &Sentence<'_>) {
        if sentence.index > option.utterance + ARGUED_WITHIN || self.cues.question.is_match(sentence.text) {
            return;
        }
        let said = &self.transcript.utterances[sentence.index];
        let has_label = self.cues.argument_lead.is_match(sentence.text);
        let is_proposers = said.speaker == option.speaker;
        let argument = self.cues.title(&self.cues.argument_lead.replace(sentence.text, ""));
        let is_near =
            has_label || sentence.index <= option.utterance + 1 || (!is_proposers && option.cons.is_empty());
        // "That's cheaper" says enough in the same breath as the option.
        let says_enough =
            has_label || sentence.index == option.utterance || Words::of(&argument).iter().count() >= 2;
        if !says_enough || !is_near || self.cues.small_talk.is_match(sentence.text) {
            return;
        }
        if self.cues.con.is_match(sentence.text) {
            option.cons.push(argument);
        } else if self.cues.pro.is_match(sentence.text) && (has_label || is_proposers) {
            option.pros.push(argument);
        }
    }
}
