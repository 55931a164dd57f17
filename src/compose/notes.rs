//! Sorts a few lines of notes into what a record says. It adds no word.

use super::labelled_notes::Labelled;
use super::revise;
use crate::adr::{Alternative, Content, Document, Point, Role, span_of};
use crate::corpus::Corpus;
use crate::desk::ListItem;
use crate::error::Result;
use crate::text::RecordLanguage;
use crate::workspace::Workspace;
use crate::{advisor, text};

const SENTENCE_ENDS: [char; 4] = ['.', '!', '。', '！'];

/// What has a label such as "Decision:" goes where that says. Of the rest, what stands before the first sentence that is worded as a decision goes under Context. What follows it goes
/// under Consequences, or stays with the decision. Notes that open with the decision have their context after it.
///
/// `sections` is what the person has given for some of the headings besides.
pub(super) fn sorted(
    workspace: &Workspace,
    title: &str,
    notes: &str,
    template: Option<&str>,
    sections: &[(String, String)],
) -> Result<Content> {
    let corpus = Corpus::load(workspace)?;
    revise::refuse_unknown_records(&corpus, notes)?;
    let examples = corpus.examples(workspace, template)?;
    let layout = examples.layout();
    let phrasebook = layout.phrasebook;
    let role_of = |heading: &str| Role::named(heading, &corpus.vocabulary, phrasebook);
    let Labelled { before, decision, effects: headed_effects, sections: headed } =
        Labelled::of(notes, &layout, &corpus.vocabulary);
    let notes = format!("{}\n\n{}", before.trim(), decision.trim());
    let notes = notes.trim();
    let has_own_effects = !headed_effects.is_empty()
        || sections.iter().chain(&headed).any(|(heading, _)| role_of(heading).is_about_consequences());

    let whole = Document::parse(notes, &corpus.vocabulary);
    let as_typed = |sentence: &str| notes.get(span_of(whole.prose(), sentence));
    let sentences: Vec<&str> = text::sentences(whole.prose()).into_iter().filter_map(as_typed).collect();
    let decides = |sentence: &&str| {
        Document::parse(sentence, &corpus.vocabulary).announces_decision()
            && !phrasebook.only_reports(sentence)
    };
    let is_labelled = |sentence: &&str| span_of(notes, sentence).start >= notes.len() - decision.trim().len();
    let may_decide =
        |sentence: &&str| phrasebook.may_decide(sentence, title) && stands_alone(notes, sentence);
    let tests: [&dyn Fn(&&str) -> bool; 3] = [&is_labelled, &decides, &may_decide];
    let Some(first) = tests.into_iter().find_map(|test| sentences.iter().position(test)) else {
        return Ok(Content {
            context: notes.to_owned(),
            effects: headed_effects,
            sections: headed,
            ..Content::default()
        });
    };
    let statement = sentences[first];
    let place = span_of(notes, statement);
    let context = notes[..place.start].trim_end();
    let mut content = Content { context: context.to_owned(), sections: headed, ..Content::default() };

    let arguments = advisor::noted_arguments(&workspace.assets, &sentences[first + 1..])?;
    let last = sentences.iter().rposition(|one| decides(one) && phrasebook.label_of(one).is_none());
    let last = last.unwrap_or_default().max(first);
    let mut rest = notes[place.end..].to_owned();
    // Someone who goes on in further paragraphs has put together what belongs together.
    let closing_block = last_block(&notes[place.end..]);
    let sorts_each_sentence = closing_block.is_none() && !has_own_effects;
    let end_of_decision = span_of(notes, sentences[last]).end;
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
        let is_after_decision = at > last;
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
                && !phrasebook.adds_to_decision(sentence)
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
        if layout.has_section_for_options() {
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
