//! Has a model find the items, in parts if the meeting does not fit its window. Code checks every quotation,
//! and takes the speaker and the time from the transcript.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::choice::Words;
use super::cues::Cues;
use super::item::{Item, ItemKind};
use super::outcome;
use super::transcript::Transcript;
use crate::error::Result;
use crate::llm::Model;
use crate::message::msg;
use crate::runs::{Call, Estimate, Priority, Prompt, Run, Schema, Step, tokens_in};
use crate::sources::find_quote;
use crate::text;

/// In tokens. However large the window, the items of one part must fit in one answer.
const LONGEST_PART: usize = 12_000;
/// How many utterances a part repeats from the one before, so that no answer is parted from its question.
const OVERLAP: usize = 3;
const MOST_OF_A_KIND: usize = 15;
const INSTRUCTION_TOKENS: usize = 900;
const ANSWER_TOKENS: usize = 700;

#[derive(Deserialize, JsonSchema)]
struct Answer {
    decisions: Vec<Decision>,
    actions: Vec<Action>,
    questions: Vec<Question>,
    options: Vec<Alternative>,
    /// The line of each earlier item that this part reverses or answers
    #[serde(default)]
    overtaken: Vec<usize>,
}

#[derive(Deserialize, JsonSchema)]
struct Decision {
    line: usize,
    quote: String,
    title: String,
    /// Empty if none was given
    reason: String,
}

#[derive(Deserialize, JsonSchema)]
struct Question {
    line: usize,
    quote: String,
    title: String,
}

#[derive(Deserialize, JsonSchema)]
struct Alternative {
    line: usize,
    quote: String,
    title: String,
    pros: Vec<String>,
    cons: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Action {
    line: usize,
    quote: String,
    title: String,
    /// Empty if nobody took it on
    owner: String,
}

pub(super) fn find(run: &Run<'_>, model: &Model, transcript: &Transcript, cues: &Cues) -> Result<Vec<Item>> {
    let lines: Vec<String> =
        (0..transcript.utterances.len()).map(|index| numbered(transcript, index)).collect();
    let room = (model.prompt_tokens().saturating_sub(INSTRUCTION_TOKENS) * 3 / 4).min(LONGEST_PART);
    let parts = parts(&lines, room);
    let values = json!({ "language": transcript.language().to_string() });
    let instructions = run.workspace.assets.render("data/meeting/find.md", values)?;
    let usual_prompt = INSTRUCTION_TOKENS + tokens_in(&lines.concat()) / parts.len().max(1);
    run.expect(&Estimate::calls(model, parts.len()..=parts.len(), usual_prompt, ANSWER_TOKENS));

    let mut items: Vec<Item> = Vec::new();
    let mut unchecked = 0_usize;
    for (part, number) in parts.iter().zip(1..) {
        let earlier = earlier_items(&items);
        let prompt = Prompt::new(&instructions)
            .quote(msg!(meeting_material_earlier), &earlier, Priority::High)
            .quote(msg!(meeting_material_transcript), &lines[part.clone()].concat(), Priority::Essential);
        let key = format!("lines {} to {}", part.start + 1, part.end);
        let step = Step::new(key, msg!(step_part, number, count = parts.len()));
        let answer = run.ask(Call::new(step, model, prompt, schema(!earlier.is_empty())))?.into_inner();

        let is_overtaken = |item: &mut Item| {
            let may_be = matches!(item.kind, ItemKind::Decision | ItemKind::Question);
            may_be && answer.overtaken.contains(&(item.utterance + 1))
        };
        let overtaken: Vec<Item> = items.extract_if(.., is_overtaken).collect();
        for found in (Checker { transcript, cues, part: part.clone() }).items(answer) {
            match found {
                Some(item) => items.push(Item { reverses: reversed_by(&item, &overtaken), ..item }),
                None => unchecked += 1,
            }
        }
    }
    if unchecked > 0 {
        run.warn(msg!(meeting_unchecked, count = unchecked, model = model.name));
    }
    items.sort_by_key(|item| (item.utterance, item.kind));
    items.dedup_by(|one, other| {
        (one.utterance, one.kind) == (other.utterance, other.kind)
            && Words::of(&one.title).overlaps(&Words::of(&other.title))
    });
    // Small models list the words of a decision or a task once more, as an option or a question.
    let is_firm = |item: &Item| matches!(item.kind, ItemKind::Decision | ItemKind::Action);
    let firm: Vec<String> =
        items.iter().filter(|item| is_firm(item)).map(|item| item.quote.clone()).collect();
    items.retain(|item| is_firm(item) || !firm.contains(&item.quote));
    Ok(outcome::settle(items, transcript, cues))
}

/// Times are left out: they cost tokens, and code fills them in.
fn numbered(transcript: &Transcript, index: usize) -> String {
    let said = &transcript.utterances[index];
    let speaker = said.speaker.as_ref().map(|speaker| format!("{speaker}: ")).unwrap_or_default();
    format!("{} {speaker}{}\n", index + 1, said.text)
}

/// Stretches of at most `room` tokens that cover every line.
fn parts(lines: &[String], room: usize) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let mut used = 0;
        let fitting = lines[start..].iter().take_while(|line| {
            used += tokens_in(line);
            used <= room
        });
        let length = fitting.count().max(1);
        let end = start + length;
        parts.push(start..end);
        start = if end < lines.len() && length > OVERLAP * 3 { end - OVERLAP } else { end };
    }
    parts
}

/// The decisions and questions so far. The latest come first, since a prompt is trimmed at its end.
fn earlier_items(items: &[Item]) -> String {
    let open = items.iter().rev().filter(|item| matches!(item.kind, ItemKind::Decision | ItemKind::Question));
    open.map(|item| format!("{} {}: {}\n", item.utterance + 1, item.kind, item.title)).collect()
}

fn reversed_by(item: &Item, overtaken: &[Item]) -> Option<String> {
    let words = Words::of(&item.title);
    let decisions = overtaken.iter().filter(|old| old.kind == ItemKind::Decision && item.kind == old.kind);
    let shared = |old: &&Item| words.count_shared(&Words::of(&old.title));
    decisions.filter(|old| shared(old) > 0).max_by_key(shared).map(|old| old.title.clone())
}

fn schema(has_earlier_items: bool) -> Schema<Answer> {
    let mut schema = Schema::of().items("overtaken", 0..=MOST_OF_A_KIND);
    for kind in ["options", "decisions", "questions", "actions"] {
        schema = schema.items(kind, 0..=MOST_OF_A_KIND);
        schema = schema.longest(&format!("{kind}.quote"), 400).longest(&format!("{kind}.title"), 200);
    }
    schema = schema.items("options.pros", 0..=3).items("options.cons", 0..=3);
    if has_earlier_items { schema } else { schema.without("overtaken") }
}

/// Holds one answer against its part of the transcript.
struct Checker<'a> {
    transcript: &'a Transcript,
    cues: &'a Cues,
    part: Range<usize>,
}

impl Checker<'_> {
    /// `None` for each item whose quotation nobody said.
    fn items(&self, answer: Answer) -> Vec<Option<Item>> {
        let said = |texts: Vec<String>| {
            texts.iter().map(|text| text::one_line(text)).filter(|text| !text.is_empty()).collect()
        };
        let options = answer.options.into_iter().map(|option| {
            let item = self.item(ItemKind::Option, option.line, &option.quote, &option.title)?;
            Some(Item { pros: said(option.pros), cons: said(option.cons), ..item })
        });
        let decisions = answer.decisions.into_iter().map(|decision| {
            let item = self.item(ItemKind::Decision, decision.line, &decision.quote, &decision.title)?;
            Some(Item { pros: said(vec![decision.reason]), ..item })
        });
        let questions = answer.questions.into_iter();
        let questions = questions.map(|one| self.item(ItemKind::Question, one.line, &one.quote, &one.title));
        let actions = answer.actions.into_iter().map(|action| {
            let item = self.item(ItemKind::Action, action.line, &action.quote, &action.title)?;
            let due = self.cues.due.find(&item.quote).map(|due| due.as_str().to_owned());
            Some(Item { owner: self.person(&action.owner), due, ..item })
        });
        options.chain(decisions).chain(questions).chain(actions).collect()
    }

    /// Models miscount, so the quotation may be on another line. The nearest counts.
    fn item(&self, kind: ItemKind, line: usize, quote: &str, title: &str) -> Option<Item> {
        let mut nearest: Vec<usize> = self.part.clone().collect();
        nearest.sort_by_key(|index| line.abs_diff(index + 1));
        let (index, quote) =
            nearest.into_iter().find_map(|index| Some((index, self.quoted(index, quote)?)))?;
        let title = text::one_line(if title.trim().is_empty() { quote } else { title });
        Some(Item::new(kind, self.cues.title(&title), quote, self.transcript, index))
    }

    /// The whole sentences of an utterance that hold the quotation, so that no "not" is cut off it.
    fn quoted(&self, index: usize, quote: &str) -> Option<&str> {
        let said = &self.transcript.utterances[index];
        let after_name = said.speaker.as_ref().and_then(|name| quote.split_once(&format!("{name}:")));
        let found = find_quote(&said.text, after_name.map_or(quote, |(_, words)| words))?;
        let mut whole = found.clone();
        for sentence in text::sentences(&said.text) {
            let start = sentence.as_ptr().addr() - said.text.as_ptr().addr();
            let end = start + sentence.len();
            if start < found.end && found.start < end {
                whole = whole.start.min(start)..whole.end.max(end);
            }
        }
        said.text.get(whole)
    }

    /// The name, if the transcript has it.
    fn person(&self, name: &str) -> Option<String> {
        let name = text::one_line(name);
        let folded = text::fold(&name);
        let mut lines = self.transcript.utterances.iter().map(|said| text::fold(&said.to_string()));
        (name.chars().count() > usize::from(name.is_ascii())
            && lines.any(|line| text::mentions(&line, &folded)))
        .then_some(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_cover_every_line_and_overlap() {
        let lines = vec!["x".repeat(30); 50];
        assert_eq!(parts(&lines, 200), [0..20, 17..37, 34..50]);
        assert_eq!(parts(&lines[..3], 1), [0..1, 1..2, 2..3]);
    }
}
