//! Sorts a few lines of notes into what a record says. It adds no word.

use super::revise;
use crate::adr::{Alternative, Content, Document, Part, Phrasebook, Point, Role, span_of};
use crate::corpus::Corpus;
use crate::desk::ListItem;
use crate::error::Result;
use crate::text::RecordLanguage;
use crate::workspace::Workspace;
use crate::{advisor, text};

const SENTENCE_ENDS: [char; 4] = ['.', '!', '。', '！'];

/// What stands before the first sentence that is worded as a decision goes under Context. What follows it goes
/// under Consequences, or stays with the decision. Notes that open with the decision have their context after it.
///
/// `sections` is what the person has given for some of the headings besides.
pub(super) fn sorted(
    workspace: &Workspace,
    notes: &str,
    template: Option<&str>,
    sections: &[(String, String)],
) -> Result<Content> {
    let corpus = Corpus::load(workspace)?;
    revise::refuse_unknown_records(&corpus, notes)?;
    let phrasebook = Phrasebook::load(&workspace.assets)?;
    let role_of = |heading: &str| Role::named(heading, &corpus.vocabulary, &phrasebook);
    let (notes, headed_effects) =
        without_headed_list(notes, |heading| role_of(heading) == Role::Main(Part::Consequences));
    let has_own_effects = !headed_effects.is_empty()
        || sections.iter().any(|(heading, _)| role_of(heading).is_about_consequences());

    let whole = Document::parse(notes, &corpus.vocabulary);
    let as_typed = |sentence: &str| notes.get(span_of(whole.prose(), sentence));
    let sentences: Vec<&str> = text::sentences(whole.prose()).into_iter().filter_map(as_typed).collect();
    let decides = |sentence: &&str| Document::parse(sentence, &corpus.vocabulary).announces_decision();
    let may_decide = |sentence: &&str| phrasebook.may_decide(sentence) && stands_alone(notes, sentence);
    let Some(first) = sentences.iter().position(decides).or_else(|| sentences.iter().position(may_decide))
    else {
        return Ok(Content { context: notes.to_owned(), effects: headed_effects, ..Content::default() });
    };
    let statement = sentences[first];
    let place = span_of(notes, statement);
    let context = notes[..place.start].trim_end();
    let mut content = Content { context: context.to_owned(), ..Content::default() };

    let arguments = advisor::noted_arguments(&workspace.assets, &sentences[first + 1..])?;
    let last = sentences.iter().rposition(|one| decides(one) && phrasebook.label_of(one).is_none());
    let mut rest = notes[place.end..].to_owned();
    // Someone who goes on in further paragraphs has put together what belongs together.
    let closing_block = last_block(&notes[place.end..]);
    let sorts_each_sentence = closing_block.is_none() && !has_own_effects;
    let end_of_decision = span_of(notes, sentences[last.unwrap_or(first)]).end;
    let outlook = closing_block.filter(|block| is_paragraph(block)).filter(|paragraph| {
        let has_labels = text::sentences(paragraph).iter().any(|one| phrasebook.label_of(one).is_some());
        let is_after_decision = span_of(notes, paragraph).start >= end_of_decision;
        !has_own_effects && !has_labels && is_after_decision && phrasebook.looks_ahead(paragraph)
    });
    if let Some(outlook) = outlook {
        content.effects = text::sentences(&text::one_line(outlook)).into_iter().map(str::to_owned).collect();
        rest = rest.replacen(&format!("\n\n{outlook}"), "", 1);
    }
    for (at, sentence) in sentences.iter().copied().enumerate().skip(first + 1) {
        let is_after_decision = last.is_none_or(|last| at > last);
        match phrasebook.label_of(sentence) {
            Some((_, Point::Whole)) => content.effects.push(sentence.to_owned()),
            Some((role, _)) => {
                let list = match role {
                    Role::Benefits => &mut content.benefits,
                    Role::Risks => &mut content.risks,
                    _ => &mut content.drawbacks,
                };
                list.push(sentence.to_owned());
            }
            None if sorts_each_sentence
                && is_after_decision
                && !arguments.contains(&sentence)
                && stands_alone(notes, sentence) =>
            {
                if context.is_empty() && !phrasebook.looks_ahead(sentence) {
                    let space = if content.context.ends_with(['.', '!']) { " " } else { "" };
                    content.context += &format!("{space}{sentence}");
                } else {
                    content.effects.push(sentence.to_owned());
                }
            }
            None => continue,
        }
        rest = text::without_sentence(&rest, sentence);
    }
    content.effects.extend(headed_effects);
    content.decision = format!("{statement}{}", rest.trim_end());

    let around = format!("{context}\n{rest}");
    let choice = advisor::noted_choice(&workspace.assets, &around, statement)?;
    if let Some(choice) = choice.filter(|choice| choice.options.len() > 1 || !choice.because.is_empty()) {
        let alternative = |name: &String| Alternative { name: name.clone(), ..Alternative::default() };
        if corpus.examples(workspace, template)?.layout().has_section_for_options() {
            let unlisted = |passage: &str| {
                choice
                    .listings
                    .iter()
                    .fold(passage.to_owned(), |kept, one| text::without_sentence(&kept, one))
            };
            let shorter = unlisted(context);
            if !shorter.trim().is_empty() {
                content.context = shorter;
            }
            content.decision = unlisted(&rest).trim().to_owned();
            content.options = choice.options.iter().map(alternative).collect();
            content.chosen = Some(choice.chosen);
        } else {
            // The sentences that name the others stay where the person has them.
            content.decision = rest.trim().to_owned();
            content.options = vec![alternative(&choice.options[choice.chosen])];
            content.chosen = Some(0);
        }
        content.because = choice.because.to_owned();
        content.statement = statement.to_owned();
        // With no other word on what led to the decision, its reason says that.
        if content.context.is_empty() && !choice.because.starts_with("of ") {
            content.context = RecordLanguage::of(notes).closed(&text::with_capital(choice.because));
        }
    }
    Ok(content)
}

/// The notes before a line such as "Consequences:", and the items below it, if they are all that follows.
fn without_headed_list(notes: &str, is_wanted: impl Fn(&str) -> bool) -> (&str, Vec<String>) {
    let mut lines = notes.lines().rev().filter(|line| !line.trim().is_empty()).peekable();
    let is_item =
        |line: &&str| ListItem::parse(line).is_some_and(|item| item.indent == 0 && item.status.is_none());
    let mut items = Vec::new();
    while let Some(item) = lines.next_if(is_item).and_then(ListItem::parse) {
        items.insert(0, item.text.to_owned());
    }
    match lines.next() {
        Some(heading) if !items.is_empty() && is_wanted(heading.trim_matches(['#', '*', ' ', ':', '：'])) => {
            (notes[..span_of(notes, heading).start].trim_end(), items)
        }
        _ => (notes, Vec::new()),
    }
}

/// What follows the last blank line, apart from definitions of links.
fn last_block(markdown: &str) -> Option<&str> {
    let defines_links =
        |block: &&str| block.lines().all(|line| line.starts_with('[') && line.contains("]: "));
    markdown.split("\n\n").skip(1).map(str::trim).filter(|block| !defines_links(block)).last()
}

fn is_paragraph(block: &str) -> bool {
    block.lines().all(|line| line.starts_with(char::is_alphabetic) && ListItem::parse(line).is_none())
}

/// Whether `sentence`, a slice of `notes`, is a whole one in a paragraph: no part of a list or of a wrapped line.
fn stands_alone(notes: &str, sentence: &str) -> bool {
    let span = span_of(notes, sentence);
    let line = notes[..span.end].lines().next_back().unwrap_or_default();
    let before = notes[..span.start].trim_end_matches(' ');
    let starts_here =
        before.is_empty() || before.ends_with("\n\n") || before.trim_end().ends_with(SENTENCE_ENDS);
    let ends_here = sentence.ends_with(SENTENCE_ENDS) || notes[span.end..].trim().is_empty();
    let is_paragraph = ListItem::parse(line).is_none() && !line.starts_with([' ', '#', '|', '>']);
    starts_here && ends_here && is_paragraph
}
