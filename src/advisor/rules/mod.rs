//! The built-in engine. It knows nothing of the world: every fact in its report is the user's own
//! remark, a field of the node or a record's own words.

mod alternatives;
mod choice;
mod cues;
mod english;
mod finder;
mod headings;
mod japanese;
mod notes;
mod outline;
mod phrase;
mod rejections;
mod remarks;
mod signs;

use serde_json::{Value, json};

use self::alternatives::{Grammar, Named};
pub use self::choice::NotedChoice;
pub(super) use self::finder::Finder;
use self::notes::Reader;
pub use self::outline::Outline;
use self::phrase::{groups, trim, unbulleted};
pub use self::rejections::Rejections;
use self::remarks::Alternative;
use super::report::{Choice, Criterion, Report, prefix};
use super::subject::{Child, Subject};
use crate::config::Assets;
use crate::desk::{Inspector, ListItem, Phrases, Wording};
use crate::error::Result;
use crate::sources::{CheckedClaim, Quotation};
use crate::text::{self, Language};

const MOST_OPTIONS: usize = 12;
/// Of one option's pros, cons or risks. Those that the person labelled are all kept.
const MOST_GUESSES: usize = 6;

struct Writer<'a> {
    subject: &'a Subject,
    reader: Reader,
    rejections: Rejections,
    phrases: Phrases,
    wording: &'a Wording,
    remarks: String,
}

/// One way to set out a node: its options, and the key of the phrases that frame them.
struct Layout {
    key: &'static str,
    options: Vec<Choice>,
    values: Value,
}

pub(super) fn report(subject: &Subject, wording: &Wording, assets: &Assets) -> Result<Report> {
    let reader = Reader::load(assets)?;
    let remarks = reader.as_unwrapped_outline(&subject.remarks());
    let writer = Writer {
        subject,
        reader,
        rejections: assets.yaml("data/advisor/rejections.yaml")?,
        phrases: Phrases::load(assets, "data/advisor/rules", subject.language)?,
        wording,
        remarks,
    };
    let names = if subject.wordings { Vec::new() } else { writer.names()? };
    let Layout { key, mut options, values } = if names.len() > 1 {
        writer.alternatives(&names)?
    } else if subject.wordings || writer.reader.cues.wants_wording.is_match(&subject.node.title) {
        writer.wordings()?
    } else {
        writer.moves()?
    };
    for (index, option) in options.iter_mut().enumerate() {
        option.label.insert_str(0, &prefix(index, subject.language));
        option.suggested_status =
            option.suggested_status.filter(|status| subject.transitions.contains(status));
    }
    let criteria = writer.criteria(key)?;
    let values =
        merged(values, json!({ "criteria": criteria.iter().map(|one| &one.name).collect::<Vec<_>>() }));
    let summary: Vec<String> = [format!("{key}_summary"), "situation".to_owned()]
        .iter()
        .map(|key| writer.phrases.say::<Vec<String>>(key, &values))
        .collect::<Result<Vec<_>>>()?
        .concat();
    Ok(Report {
        target_node_id: subject.node.id,
        target_title: subject.node.title.clone(),
        current_status: subject.node.status.to_string(),
        options,
        criteria,
        next_decision: writer.phrases.say(&format!("{key}_next_decision"), &values)?,
        summary: summary.join(subject.language.pick(" ", "")),
    })
}

/// How many alternatives the node and the notes name.
pub(super) fn count_named(subject: &Subject, assets: &Assets) -> Result<usize> {
    let reader = Reader::load(assets)?;
    let mut names = match reader.alternatives(&subject.node.title, &subject.node.context, &subject.children) {
        Some(Named::Several(names)) => names,
        _ => Vec::new(),
    };
    subject.notes.iter().for_each(|note| reader.revise(&mut names, note));
    Ok(names.len().max(subject.earlier.len()))
}

/// The options that a question and its context name, as a report would have them.
pub fn named_options(
    assets: &Assets,
    language: Language,
    question: &str,
    context: &str,
) -> Result<Vec<String>> {
    let phrases = Phrases::load(assets, "data/advisor/rules", language)?;
    let mut names = as_options(Reader::load(assets)?.alternatives(question, context, &[]), &phrases)?;
    names.truncate(MOST_OPTIONS);
    Ok(names)
}

/// The options that a report offers for a node which names none, such as "Decide now".
pub fn stock_options(assets: &Assets, language: Language) -> Result<Vec<String>> {
    let moves: Vec<Choice> =
        Phrases::load(assets, "data/advisor/rules", language)?.say("moves", &json!({ "title": "" }))?;
    Ok(moves.into_iter().map(|option| option.label).collect())
}

/// A context with its weighed options as one list, however they were typed.
pub fn as_outline(assets: &Assets, context: &str) -> Result<Outline> {
    Ok(Reader::load(assets)?.as_outline(context))
}

/// A context with the labels `good` and `bad` on the points that have only a plus or a minus.
pub fn with_signs_spelled_out(assets: &Assets, context: &str, good: &str, bad: &str) -> Result<String> {
    Ok(Reader::load(assets)?.with_signs_spelled_out(context, good, bad))
}

/// Options that are named one after another, as a list. Any other text stays as it is.
pub fn as_list_of_options(assets: &Assets, written: &str) -> Result<String> {
    let names = Reader::load(assets)?.grammar.enumerated(written.trim()).unwrap_or_default();
    let says_no_more = text::Terms::of(written).iter().eq(text::Terms::of(&names.join(" ")).iter());
    if names.is_empty() || !says_no_more || written.trim().contains('\n') {
        return Ok(written.to_owned());
    }
    Ok(names.iter().map(|name| format!("- {name}\n")).collect())
}

/// What the sentence `decision` chooses, and what else it or `context` says was weighed.
pub fn noted_choice<'a>(
    assets: &Assets,
    context: &'a str,
    decision: &'a str,
) -> Result<Option<NotedChoice<'a>>> {
    Ok(Reader::load(assets)?.choice(context, decision))
}

/// Those of `sentences` that give a reason for a decision or name other options.
pub fn noted_arguments<'a>(assets: &Assets, sentences: &[&'a str]) -> Result<Vec<&'a str>> {
    let reader = Reader::load(assets)?;
    Ok(sentences.iter().copied().filter(|sentence| reader.argues(sentence)).collect())
}

/// What a question is about, without the options that it names. Empty if it names nothing else.
pub fn topic_of(assets: &Assets, question: &str) -> Result<String> {
    Ok(assets.yaml::<Grammar>("data/advisor/alternatives.yaml")?.topic(question))
}

fn as_options(named: Option<Named>, phrases: &Phrases) -> Result<Vec<String>> {
    Ok(match named {
        Some(Named::Several(names)) => names,
        Some(Named::YesOrNo(deed)) => vec![deed, phrases.say("leave_it", &())?],
        None => Vec::new(),
    })
}

impl Writer<'_> {
    fn names(&self) -> Result<Vec<String>> {
        let Subject { node, children, .. } = self.subject;
        let named = self.reader.alternatives(&node.title, &node.context, children);
        let mut names = as_options(named, &self.phrases)?;
        self.subject.notes.iter().for_each(|note| self.reader.revise(&mut names, note));
        let mut distinct: Vec<Choice> = Vec::new();
        for option in names.into_iter().map(|label| Choice { label, ..Choice::default() }) {
            if distinct.len() < MOST_OPTIONS && !distinct.iter().any(|other| other.is_same_as(&option)) {
                distinct.push(option);
            }
        }
        Ok(distinct.into_iter().map(|option| option.label).collect())
    }

    fn alternatives(&self, names: &[String]) -> Result<Layout> {
        let finder = Finder::new(names);
        let holds_options = |child: &&Child| {
            finder.exactly(self.reader.split_item(&child.title).0).is_some()
                || self.reader.grammar.options_heading.is_match(&child.title)
        };
        let children: String =
            self.subject.children.iter().filter(holds_options).map(Child::outline).collect();
        let all = self.reader.weigh(names, &format!("{}\n\n{children}", self.remarks));
        let cited = self.cite(names);
        let mut options = Vec::new();
        for (at, one) in all.iter().enumerate() {
            let others =
                || all.iter().zip(&cited).enumerate().filter(|&(other, _)| other != at).map(|(_, pair)| pair);
            let forgone = |(other, name): (&Alternative, &String)| {
                Some(json!({ "name": name, "pro": self.phrases.quote(other.pros.first()?) }))
            };
            let records = self.subject.records.iter().filter(|record| {
                finder.all_in(&format!("{}\n{}", record.title, record.decision)).contains(&at)
            });
            let values = self.values(json!({
                "label": one.name,
                "name": cited[at],
                "others": self.phrases.list(&others().map(|(_, name)| name.clone()).collect::<Vec<_>>()),
                "facts": self.quotes(&one.facts),
                "unknown": self.quotes(&one.unknowns).first(),
                "worry": self.quotes(&one.risks).first().or(self.quotes(&one.cons).first()),
                "has_pros": !one.pros.is_empty(),
                "forgone": others().find_map(forgone),
                "strengths": self.phrases.list(&self.topics_in(&one.pros)?),
                "weaknesses": self.phrases.list(&self.topics_in(&[&one.cons[..], &one.risks].concat())?),
                "cited": self.phrases.list(&records.map(|record| record.label.clone()).collect::<Vec<_>>()),
            }));
            let mut option: Choice = self.phrases.say("alternative", &values)?;
            option.description = text::one_line(&option.description);
            let some = |remarks: &[String]| {
                let (mut kept, guesses): (Vec<String>, Vec<String>) =
                    remarks.iter().cloned().partition(|remark| one.labelled.contains(remark));
                kept.extend(guesses.into_iter().take(MOST_GUESSES.saturating_sub(kept.len())));
                kept
            };
            option.evidence = self.rejections_of(&one.name)?;
            option.pros = some(&one.pros);
            option.cons = some(&one.cons);
            if !one.risks.is_empty() {
                option.risks = some(&one.risks);
            }
            let points = option.points().into_iter().flatten();
            option.guesses = Some(points.filter(|point| !one.labelled.contains(point)).cloned().collect());
            options.push(option);
        }
        let unweighed =
            all.iter().zip(&cited).filter(|(one, _)| one.pros.len() + one.cons.len() + one.risks.len() == 0);
        let unweighed: Vec<String> = unweighed.map(|(_, name)| name.clone()).collect();
        let values =
            json!({ "names": self.phrases.list(&cited), "unweighed": self.phrases.list(&unweighed) });
        Ok(Layout { key: "alternatives", options, values: self.values(values) })
    }

    /// A claim for each record that has turned the alternative down.
    fn rejections_of(&self, name: &str) -> Result<Vec<CheckedClaim>> {
        let topic = self.reader.grammar.topic(&self.subject.node.title);
        let passages =
            self.subject.sources.items.iter().filter_map(|source| self.rejections.find(name, &topic, source));
        let claim = |quotation: Quotation| {
            let text = self.phrases.say("rejected", &json!({ "record": quotation.source }))?;
            Ok(CheckedClaim { text, quotations: vec![quotation], is_assumption: false })
        };
        passages.map(claim).collect()
    }

    /// For a node that names no alternatives: decide now, find out first, split or drop.
    fn moves(&self) -> Result<Layout> {
        let (unknowns, known): (Vec<String>, _) =
            self.sentences().into_iter().partition(|one| self.reader.cues.unknown.is_match(one));
        let items =
            self.subject.node.context.lines().filter_map(ListItem::parse).map(|item| item.text.to_owned());
        let parts: Vec<String> =
            items.filter(|item| !item.is_empty() && !self.reader.cues.placeholder.is_match(item)).collect();
        let waiting: Vec<String> = self.subject.waiting.iter().map(ToString::to_string).collect();
        let values = self.values(json!({
            "known": self.quotes(&known).first(),
            "unknown": self.quotes(&unknowns).first(),
            "parts": (parts.len() > 1).then(|| self.phrases.list(&self.quotes(&parts))),
            "waiting": self.phrases.list(&waiting),
        }));
        Ok(Layout { key: "moves", options: self.phrases.say("moves", &values)?, values })
    }

    /// Three drafts, each built from the user's own sentences.
    fn wordings(&self) -> Result<Layout> {
        let cues = &self.reader.cues;
        let title = &self.subject.node.title;
        let about =
            cues.wording_subject.captures(title).and_then(|found| groups(&found).next()).unwrap_or(title);
        let language = self.subject.language;
        let space = language.pick(" ", "");
        let mut sentences: Vec<String> =
            self.sentences().iter().map(|one| language.closed(&self.inline(one))).collect();
        let all = sentences.join(space);
        let at = sentences.iter().rposition(|one| cues.request.is_match(one)).unwrap_or(0);
        let point = if sentences.is_empty() { String::new() } else { sentences.remove(at) };
        let about = self.inline(trim(about));
        let values = self.values(
            json!({ "about": about, "point": point, "background": sentences.join(space), "all": all }),
        );
        let mut options: Vec<Choice> = self.phrases.say("wordings", &values)?;
        options.iter_mut().for_each(|option| option.description = text::one_line(&option.description));
        Ok(Layout { key: "wordings", options, values })
    }

    /// Those that the notes touch on, and then the usual ones for this layout.
    fn criteria(&self, layout: &str) -> Result<Vec<Criterion>> {
        let sentences = self.sentences();
        let mut criteria: Vec<Criterion> = Vec::new();
        let topics = if layout == "wordings" { &[] } else { &self.reader.cues.criteria[..] };
        for topic in topics {
            if criteria.len() < 5
                && let Some(sentence) = sentences.iter().find(|one| topic.when.is_match(one))
            {
                let values = json!({ "remark": self.phrases.quote(sentence) });
                criteria.push(Criterion {
                    name: self.topic(&topic.key)?,
                    description: self.phrases.say("raised", &values)?,
                });
            }
        }
        let usual: Vec<Criterion> =
            self.phrases.say(&format!("{layout}_criteria"), &self.values(json!({})))?;
        criteria.extend(usual.into_iter().take(3_usize.saturating_sub(criteria.len())));
        Ok(criteria)
    }

    fn topics_in(&self, remarks: &[String]) -> Result<Vec<String>> {
        let topics = self
            .reader
            .cues
            .criteria
            .iter()
            .filter(|topic| remarks.iter().any(|one| topic.when.is_match(one)));
        topics.take(2).map(|topic| self.topic(&topic.key)).collect()
    }

    fn topic(&self, key: &str) -> Result<String> {
        self.phrases.say(&format!("criterion_{key}"), &())
    }

    /// `more`, with the values that every template may use.
    fn values(&self, more: Value) -> Value {
        let Subject { node, records, observed, .. } = self.subject;
        let records: Vec<String> = records
            .iter()
            .map(|record| format!("{} {}", record.label, self.phrases.quote(&record.title)))
            .collect();
        let common = json!({
            "title": self.phrases.quote(&node.title),
            "due": node.due,
            "observed": observed,
            "records": self.phrases.list(&records),
        });
        merged(common, more)
    }

    /// The sentences of the notes that can be quoted.
    fn sentences(&self) -> Vec<String> {
        let all = self.remarks.lines().flat_map(|line| text::sentences(unbulleted(line)));
        let is_heading = |one: &str| one.starts_with('#') || one.ends_with([':', '：']);
        all.filter(|one| !is_heading(one) && !self.reader.cues.placeholder.is_match(one))
            .map(str::to_owned)
            .collect()
    }

    fn quotes(&self, remarks: &[String]) -> Vec<String> {
        remarks.iter().take(3).map(|remark| self.phrases.quote(remark)).collect()
    }

    /// Proper names stand in a sentence as they are. Anything else needs quotation marks.
    fn cite(&self, names: &[String]) -> Vec<String> {
        let is_proper =
            |name: &String| name.is_ascii() && name.split(' ').all(|word| word.contains(char::is_uppercase));
        let are_proper = names.iter().all(is_proper);
        names
            .iter()
            .map(|name| if are_proper { self.inline(name) } else { self.phrases.quote(name) })
            .collect()
    }

    /// The user's words among ours: in quotation marks only if they would otherwise read as steering.
    fn inline(&self, words: &str) -> String {
        let mut gate = Inspector::new(self.wording, words);
        gate.field("", &format!("~ {words} ~"));
        if gate.verdict.errors.is_empty() { words.to_owned() } else { self.phrases.quote(words) }
    }
}

fn merged(mut values: Value, more: Value) -> Value {
    if let (Some(values), Value::Object(more)) = (values.as_object_mut(), more) {
        values.extend(more);
    }
    values
}
