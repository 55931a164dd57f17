//! Sorts a few lines of notes into what a record says. It adds no word.

use super::labelled_notes::Labelled;
use super::revise;
use crate::adr::{Alternative, Content, Document, Part, Phrasebook, Point, Role, Vocabulary, span_of};
use crate::advisor::NotedChoice;
use crate::corpus::Corpus;
use crate::desk::ListItem;
use crate::error::Result;
use crate::text::RecordLanguage;
use crate::workspace::Workspace;
use crate::{advisor, text};

const SENTENCE_ENDS: [char; 4] = ['.', '!', '。', '！'];

/// What has a label such as "Decision:" goes where that says. Of the rest, what stands before the decision goes
/// under Context. What follows it goes under Consequences, or stays with the decision. Notes that open with the
/// decision have their context after it.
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
    let Labelled { before, decision, effects: headed_effects, sections: mut headed } =
        Labelled::of(notes, &layout, &corpus.vocabulary);
    for (_, written) in headed.iter_mut().filter(|(heading, _)| role_of(heading) == Role::Main(Part::Options))
    {
        *written = advisor::as_list_of_options(&workspace.assets, written)?;
    }
    let notes = format!("{}\n\n{}", before.trim(), decision.trim());
    let notes = notes.trim();
    let has_own_effects = !headed_effects.is_empty()
        || sections.iter().chain(&headed).any(|(heading, _)| role_of(heading).is_about_consequences());

    let mut content = Content { sections: headed, ..Content::default() };
    let Some(notes) = Notes::read(notes, decision.trim(), title, &corpus.vocabulary, phrasebook) else {
        return Ok(Content { context: notes.to_owned(), effects: headed_effects, ..content });
    };
    content.context = notes.context().to_owned();
    let arguments = advisor::noted_arguments(&workspace.assets, &notes.sentences[notes.first + 1..])?;
    let rest = notes.sort_what_follows(&mut content, &arguments, has_own_effects);
    content.effects.extend(headed_effects);
    let rest = without_labelled_lists(&rest, phrasebook, &mut content);
    content.decision = format!("{}{}", notes.statement(), rest.trim_end());

    let around = format!("{}\n{rest}", notes.context());
    let choice = advisor::noted_choice(&workspace.assets, &around, notes.statement())?;
    if let Some(choice) = choice.filter(|choice| choice.options.len() > 1 || !choice.because.is_empty()) {
        notes.state_choice(&mut content, &choice, &rest, layout.has_section_for_options());
    }
    Ok(content)
}

/// Notes that decide something.
struct Notes<'a> {
    text: &'a str,
    title: &'a str,
    phrasebook: &'a Phrasebook,
    sentences: Vec<&'a str>,
    /// The first and the last of the sentences that are worded as the decision.
    first: usize,
    last: usize,
}

impl<'a> Notes<'a> {
    /// `labelled` is the end of `text` that the person called the decision. It may be empty.
    fn read(
        text: &'a str,
        labelled: &str,
        title: &'a str,
        vocabulary: &Vocabulary,
        phrasebook: &'a Phrasebook,
    ) -> Option<Self> {
        let whole = Document::parse(text, vocabulary);
        let as_typed = |sentence: &str| text.get(span_of(whole.prose(), sentence));
        let sentences: Vec<&str> = text::sentences(whole.prose()).into_iter().filter_map(as_typed).collect();
        let decides = |sentence: &&str| {
            Document::parse(sentence, vocabulary).announces_decision() && !phrasebook.only_reports(sentence)
        };
        let is_labelled = |sentence: &&str| span_of(text, sentence).start >= text.len() - labelled.len();
        let by_title = || {
            let passages: Vec<&str> =
                sentences.iter().map(|sentence| with_its_list(text, sentence)).collect();
            phrasebook.likeliest_decision(text, &passages, title)
        };
        let first = sentences.iter().position(is_labelled).or_else(|| sentences.iter().position(decides));
        let first = first.or_else(by_title)?;
        let last = sentences.iter().rposition(|one| decides(one) && phrasebook.label_of(one).is_none());
        Some(Self { text, title, phrasebook, sentences, first, last: last.unwrap_or_default().max(first) })
    }

    fn statement(&self) -> &'a str {
        self.sentences[self.first]
    }

    fn context(&self) -> &'a str {
        self.text[..span_of(self.text, self.statement()).start].trim_end()
    }

    /// Moves what tells of consequences from behind the statement into `content`, and gives what is left there.
    /// `arguments` are the sentences that give a reason or name other options.
    fn sort_what_follows(&self, content: &mut Content, arguments: &[&str], has_own_effects: bool) -> String {
        let Self { text: notes, phrasebook, .. } = *self;
        let after_statement = &notes[span_of(notes, self.statement()).end..];
        let mut rest = after_statement.to_owned();
        // Someone who goes on in further paragraphs has put together what belongs together.
        let closing_block = last_block(after_statement);
        let has_labels =
            |block: &str| text::sentences(block).iter().any(|one| phrasebook.label_of(one).is_some());
        let is_sorted = |sentence: &str| match closing_block {
            None => !has_own_effects,
            Some(block) => has_labels(block) && span_of(notes, sentence).start >= span_of(notes, block).start,
        };
        let end_of_decision = span_of(notes, self.sentences[self.last]).end;
        let outlook = closing_block.filter(|block| is_paragraph(block)).filter(|paragraph| {
            let is_after_decision = span_of(notes, paragraph).start >= end_of_decision;
            !has_own_effects
                && !has_labels(paragraph)
                && is_after_decision
                && phrasebook.looks_ahead(paragraph)
        });
        if let Some(outlook) = outlook {
            content.effects =
                text::sentences(&text::one_line(outlook)).into_iter().map(str::to_owned).collect();
            rest = rest.replacen(&format!("\n\n{outlook}"), "", 1);
        }
        for (at, sentence) in self.sentences.iter().copied().enumerate().skip(self.first + 1) {
            let stays = at <= self.last
                || !is_sorted(sentence)
                || arguments.contains(&sentence)
                || phrasebook.adds_to_decision(sentence, self.title)
                || !stands_alone(notes, sentence);
            match phrasebook.label_of(sentence) {
                Some((_, Point::Whole)) => content.effects.push(sentence.to_owned()),
                Some((role, _)) => points_of(content, role).push(sentence.to_owned()),
                None if stays => continue,
                None if self.context().is_empty() && !phrasebook.looks_ahead(sentence) => {
                    let space = if content.context.ends_with(['.', '!']) { " " } else { "" };
                    content.context += &format!("{space}{sentence}");
                }
                None => content.effects.push(sentence.to_owned()),
            }
            rest = text::without_sentence(&rest, sentence);
        }
        rest
    }

    /// Gives `content` the options and the reason, so that the folder's own formula can state the choice.
    fn state_choice(&self, content: &mut Content, choice: &NotedChoice<'_>, rest: &str, lists_options: bool) {
        let alternative = |name: &String| Alternative { name: name.clone(), ..Alternative::default() };
        if lists_options {
            let unlisted = |passage: &str| {
                choice
                    .listings
                    .iter()
                    .fold(passage.to_owned(), |kept, one| text::without_sentence(&kept, one))
            };
            let shorter = unlisted(self.context());
            if !shorter.trim().is_empty() {
                content.context = shorter;
            }
            content.decision = unlisted(rest).trim().to_owned();
            content.options = choice.options.iter().map(alternative).collect();
            content.chosen = Some(choice.chosen);
        } else {
            // The sentences that name the others stay where the person has them.
            content.decision = rest.trim().to_owned();
            content.options = vec![alternative(&choice.options[choice.chosen])];
            content.chosen = Some(0);
        }
        content.because = choice.because.to_owned();
        content.statement = self.statement().to_owned();
        // With no other word on what led to the decision, its reason says that.
        if content.context.is_empty() && !choice.because.starts_with("of ") {
            content.context = RecordLanguage::of(self.text).closed(&text::with_capital(choice.because));
        }
    }
}

fn points_of(content: &mut Content, role: Role) -> &mut Vec<String> {
    match role {
        Role::Benefits => &mut content.benefits,
        Role::Risks => &mut content.risks,
        _ => &mut content.drawbacks,
    }
}

/// `passage` without each plain list under a line such as "Pros:". Their items go into `content`.
fn without_labelled_lists(passage: &str, phrasebook: &Phrasebook, content: &mut Content) -> String {
    let lines: Vec<&str> = passage.split('\n').collect();
    let mut kept = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        at += 1;
        let Some(role) = phrasebook.role_of_label(line) else {
            kept.push(*line);
            continue;
        };
        let items =
            lines[at..].iter().map_while(|line| ListItem::parse(line).filter(|item| item.indent == 0));
        let items: Vec<String> = items.map(|item| item.text.to_owned()).collect();
        let goes_on = lines.get(at + items.len()).is_some_and(|next| next.starts_with([' ', '\t']));
        if items.is_empty() || goes_on {
            kept.push(*line);
        } else {
            at += items.len();
            points_of(content, role).extend(items);
        }
    }
    kept.join("\n")
}

/// A sentence of `notes`, with the list that it leads into. Empty if it is no whole sentence of a paragraph.
fn with_its_list<'a>(notes: &'a str, sentence: &'a str) -> &'a str {
    if !sentence.ends_with([':', '：']) {
        return if stands_alone(notes, sentence) { sentence } else { "" };
    }
    let span = span_of(notes, sentence);
    let below = notes[span.end..].lines().filter(|line| !line.trim().is_empty());
    let last_item = below.take_while(|line| ListItem::parse(line).is_some()).last();
    last_item.map_or("", |item| &notes[span.start..span_of(notes, item).end])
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
