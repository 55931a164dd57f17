//! The questions that need no model. They come from the items so far, and from cue phrases around them.

use serde::Deserialize;

use super::questions::{Question, QuestionKind};
use crate::config::Assets;
use crate::error::Result;
use crate::meeting::{Bearing, Item, ItemKind, Match, Transcript, Utterance};
use crate::message::{Message, msg};
use crate::text::{self, Terms};

/// How many utterances before an item, and after it, belong to the talk about it.
const BEFORE: usize = 6;
const AFTER: usize = 3;
/// An assumption with fewer words of substance than this is not about anything that can be named.
const FEWEST_TERMS: usize = 2;
/// In cells: how much of an item's title or of a sentence a question repeats.
const LONGEST_SUBJECT: usize = 72;

/// `data/meeting/follow.yaml`. Each phrase is in folded form.
#[derive(Deserialize)]
pub struct Cues {
    assuming: Vec<String>,
    evidence: Vec<String>,
    small_talk: Vec<String>,
    assent: Vec<String>,
    no_objection: Vec<String>,
    objection: Vec<String>,
    alternative: Vec<String>,
    volunteering: Vec<String>,
    date: Vec<String>,
}

/// Whether the others have had their chance to settle it unasked. A clash does not wait.
pub fn has_waited(question: &Question, transcript: &Transcript) -> bool {
    question.kind == QuestionKind::Clash || question.utterance + AFTER < transcript.utterances.len()
}

impl Cues {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml("data/meeting/follow.yaml")
    }

    /// All that could be asked, in the order of the talk. Of those about one item, the best is first.
    pub fn questions(&self, transcript: &Transcript, items: &[Item]) -> Vec<Question> {
        let mut questions = Vec::new();
        let language = transcript.language();
        for item in items {
            let ask = |kind, wording: Message| Question {
                subject: item.title.clone(),
                ..Question::new(kind, wording.in_language(language), &item.quote, transcript, item.utterance)
            };
            if let Some((wording, path)) = clash(item) {
                questions
                    .push(Question { record: Some(path.to_owned()), ..ask(QuestionKind::Clash, wording) });
            }
            let gaps = match item.kind {
                ItemKind::Decision => self.gaps_in_decision(item, transcript, items),
                ItemKind::Action => Vec::from_iter(self.gap_in_action(item, transcript)),
                ItemKind::Question | ItemKind::Option => Vec::new(),
            };
            questions.extend(gaps.into_iter().map(|(kind, wording)| ask(kind, wording)));
        }
        for index in 0..transcript.utterances.len() {
            if let Some(sentence) = self.assumption(transcript, index) {
                let wording =
                    msg!(conference_ask_assumption, words = shortened(sentence)).in_language(language);
                let question = Question::new(QuestionKind::Assumption, wording, sentence, transcript, index);
                questions.push(Question { subject: sentence.to_owned(), ..question });
            }
        }
        questions.sort_by_key(|question| question.utterance);
        questions
    }

    fn gaps_in_decision(
        &self,
        item: &Item,
        transcript: &Transcript,
        items: &[Item],
    ) -> Vec<(QuestionKind, Message)> {
        let title = shortened(&item.title);
        let around = said(transcript, item.utterance.saturating_sub(BEFORE), item.utterance + AFTER);
        let replies = said(transcript, item.utterance + 1, item.utterance + AFTER);
        let mut gaps = Vec::new();

        let is_agreed = replies.iter().any(|reply| has(&self.assent, &reply.text));
        let was_opposed = !item.cons.is_empty() || around.iter().any(|said| self.objects(&said.text));
        if is_agreed && !was_opposed {
            gaps.push((QuestionKind::NoObjection, msg!(conference_ask_objection, title)));
        }

        let options = items.iter().filter(|other| other.about == Some(item.utterance)).count();
        let had_choice = options > 1
            || item.reverses.is_some()
            || around.iter().any(|said| has(&self.alternative, &said.text));
        if !had_choice {
            gaps.push((QuestionKind::MissingOption, msg!(conference_ask_option, title)));
        }

        let follows = |other: &Item| (item.utterance..=item.utterance + BEFORE).contains(&other.utterance);
        let has_action = items.iter().any(|other| other.kind == ItemKind::Action && follows(other));
        if !has_action && !replies.iter().any(|reply| has(&self.volunteering, &reply.text)) {
            gaps.push((QuestionKind::NoOwnerOrDate, msg!(conference_ask_who_and_when, title)));
        }
        gaps
    }

    fn gap_in_action(&self, item: &Item, transcript: &Transcript) -> Option<(QuestionKind, Message)> {
        let title = shortened(&item.title);
        let talk = said(transcript, item.utterance, item.utterance + AFTER);
        let mentions = |cues: &[String]| talk.iter().any(|said| has(cues, &said.text));
        let has_owner = item.owner.is_some() || mentions(&self.volunteering);
        let has_date = item.due.is_some() || mentions(&self.date);
        let wording = match (has_owner, has_date) {
            (true, true) => return None,
            (true, false) => msg!(conference_ask_when, title),
            (false, true) => msg!(conference_ask_who, title),
            (false, false) => msg!(conference_ask_who_and_when, title),
        };
        Some((QuestionKind::NoOwnerOrDate, wording))
    }

    /// A sentence that takes something for granted, unless somebody goes on to say how it is known.
    fn assumption<'a>(&self, transcript: &'a Transcript, index: usize) -> Option<&'a str> {
        let words = &transcript.utterances[index].text;
        if !has(&self.assuming, words) {
            return None;
        }
        if said(transcript, index, index + AFTER).iter().any(|said| has(&self.evidence, &said.text)) {
            return None;
        }
        text::sentences(words).into_iter().find(|sentence| {
            has(&self.assuming, sentence)
                && !has(&self.small_talk, sentence)
                && !sentence.ends_with(['?', '？'])
                && self.substance(sentence) >= FEWEST_TERMS
        })
    }

    /// How many words of substance a sentence has beside those of its cue.
    fn substance(&self, sentence: &str) -> usize {
        let cues = Terms::of(&self.assuming.join(" "));
        let terms = Terms::of(sentence);
        terms.iter().count() - terms.shared(&cues).count()
    }

    /// "No concerns" is not a concern.
    fn objects(&self, words: &str) -> bool {
        has(&self.objection, words) && !has(&self.no_objection, words)
    }
}

/// The wording, and the record's path.
fn clash(item: &Item) -> Option<(Message, &str)> {
    let Match::Record { bearing, label, title, path } = item.matches.iter().find(|found| found.is_clash())?
    else {
        return None;
    };
    let title = shortened(title);
    let wording = match bearing {
        Bearing::Rejected => msg!(conference_ask_rejected, label, title),
        _ => msg!(conference_ask_contradicts, label, title),
    };
    Some((wording, path))
}

/// The utterances from `first` to `last`, as far as there are any.
fn said(transcript: &Transcript, first: usize, last: usize) -> &[Utterance] {
    let utterances = &transcript.utterances;
    utterances.get(first..utterances.len().min(last + 1)).unwrap_or_default()
}

fn has(cues: &[String], words: &str) -> bool {
    let folded = text::fold(words).replace('’', "'");
    cues.iter().any(|cue| text::mentions(&folded, cue))
}

fn shortened(words: &str) -> String {
    text::truncate(words.trim_end_matches(['.', '。']), LONGEST_SUBJECT).into_owned()
}

#[cfg(test)]
mod tests {
    use super::QuestionKind::*;
    use super::*;
    use crate::meeting::{self, Rules};

    fn kinds(lines: &str) -> Vec<QuestionKind> {
        let transcript = meeting::read_text("call", lines);
        let items = Rules::load(&Assets::default()).unwrap().find(&transcript);
        let questions = Cues::load(&Assets::default()).unwrap().questions(&transcript, &items);
        questions.iter().map(|question| question.kind).collect()
    }

    #[test]
    fn a_decision_that_was_nodded_through_has_every_gap() {
        let all = [NoObjection, MissingOption, NoOwnerOrDate];
        assert_eq!(kinds("Ana: We decided to cache pages in Redis.\nBo: Sounds good, no concerns.\n"), all);
        assert_eq!(kinds("佐藤: キャッシュはRedisで行きましょう。\n鈴木: 賛成です。\n"), all);
    }

    #[test]
    fn a_decision_that_was_argued_and_handed_out_has_none() {
        let lines = "Bo: My worry is the memory that it takes.\n\
                     Ana: We decided to cache pages in Redis instead of the CDN.\n\
                     Bo: Agreed.\nCy: I'll take that, by Friday.\n";
        assert_eq!(kinds(lines), []);
    }

    #[test]
    fn an_assumption_is_left_alone_once_it_is_known_or_if_it_is_small_talk() {
        let assumed = "Ana: I assume the database can take eight times the load.\nBo: Right.\n";
        assert_eq!(kinds(assumed), [Assumption]);
        assert_eq!(kinds(&format!("{assumed}Cy: We measured it in May.\n")), []);
        assert_eq!(kinds("Ana: I assume everyone can see my screen now.\nBo: Yes.\n"), []);
    }
}
