//! Turns a few lines of notes into what a record says. It adds no word.

use super::labelled_notes::Labelled;
use super::passages::{Kind, Passage, passages};
use super::sorting::{Sorter, Sorting};
use super::{Question, Shape, revise, typed_fields};
use crate::adr::{Alternative, Content, Layout, Part, Phrasebook, Point, Role};
use crate::advisor::{NotedChoice, Outline};
use crate::config::Assets;
use crate::corpus::Corpus;
use crate::error::Result;
use crate::text::RecordLanguage;
use crate::workspace::Workspace;
use crate::{advisor, text};

const WIDEST_QUOTATION: usize = 80;

/// How gavel would sort `notes`, for the person to check and to give back in the [`Shape`]. `None` if they label
/// their decision, or are a single sentence.
pub fn sorting(workspace: &Workspace, title: &str, notes: &str, shape: &Shape) -> Result<Option<Sorting>> {
    proposed(workspace, title, notes, shape, true)
}

/// The words with which the decision of such notes will open, if nobody checks their sorting.
pub fn guessed_decision(
    workspace: &Workspace,
    title: &str,
    notes: &str,
    shape: &Shape,
) -> Result<Option<String>> {
    let sorting = proposed(workspace, title, notes, shape, false)?;
    let opening = sorting.and_then(|sorting| sorting.of_part(Part::Decision).find_map(Passage::words));
    Ok(opening.map(|words| text::truncate(&words, WIDEST_QUOTATION).into_owned()))
}

fn proposed(
    workspace: &Workspace,
    title: &str,
    notes: &str,
    shape: &Shape,
    will_be_checked: bool,
) -> Result<Option<Sorting>> {
    if notes.trim().is_empty() {
        return Ok(None);
    }
    let corpus = Corpus::load(workspace)?;
    let examples = corpus.examples(workspace, shape.built_in().as_deref())?;
    let (labelled, sorter) = read(workspace, &corpus, &examples.layout(), title, notes, shape)?;
    if !labelled.decision.trim().is_empty() {
        return Ok(None);
    }
    Ok(Some(sorter.proposed(&labelled.before, will_be_checked)?)
        .filter(|sorting| sorting.passages().count() > 1))
}

/// What has a label such as "Decision:" goes where that says, and the rest where it is sorted to.
pub(super) fn content(workspace: &Workspace, title: &str, notes: &str, shape: &Shape) -> Result<Content> {
    let corpus = Corpus::load(workspace)?;
    let examples = corpus.examples(workspace, shape.built_in().as_deref())?;
    let layout = examples.layout();
    let (labelled, sorter) = read(workspace, &corpus, &layout, title, notes, shape)?;
    let sorting = match &shape.sorting {
        Some(checked) => checked.clone(),
        None if labelled.decision.trim().is_empty() => sorter.proposed(&labelled.before, false)?,
        None => sorter.labelled(&labelled.before, &labelled.decision),
    };
    let mut content = Content {
        context: sorting.text(Part::Context),
        decision: sorting.text(Part::Decision),
        sections: labelled.sections,
        ..Content::default()
    };
    let is_for_options = |heading: &str| {
        Role::named(heading, &corpus.vocabulary, layout.phrasebook) == Role::Main(Part::Options)
    };
    for (_, written) in content.sections.iter_mut().filter(|(heading, _)| is_for_options(heading)) {
        *written = advisor::as_list_of_options(&workspace.assets, written)?;
    }
    let has_own_options = shape.sections.iter().any(|(heading, _)| is_for_options(heading));
    add_consequences(&mut content, &sorting.text(Part::Consequences), layout.phrasebook);
    add_consequences(&mut content, &labelled.consequences, layout.phrasebook);

    let Some(statement) = sorting.of_part(Part::Decision).next() else { return Ok(content) };
    // Options that are weighed below their label are read as they are in a context, if that finds their points.
    if let Some(at) = content.sections.iter().position(|(heading, _)| is_for_options(heading)) {
        let mut weighed = content.clone();
        let (heading, options) = weighed.sections.remove(at);
        weighed.context += &format!("\n\n{heading}:\n{options}");
        let weighed = with_choice(&workspace.assets, weighed, statement, &layout, has_own_options)?;
        if weighed.options.iter().any(Alternative::has_points) {
            return Ok(weighed);
        }
    }
    with_choice(&workspace.assets, content, statement, &layout, has_own_options)
}

/// The content with the options and the reason apart, if the `statement` with which its decision opens is a choice.
fn with_choice(
    assets: &Assets,
    mut content: Content,
    statement: &Passage,
    layout: &Layout<'_>,
    has_own_options: bool,
) -> Result<Content> {
    let rest = content.decision[statement.text.len()..].to_owned();
    let around = format!("{}\n{rest}", content.context);
    let words = statement.words().unwrap_or_default();
    let lists_reasons = words.trim_end_matches(':').ends_with(" because");
    let lists_options = layout.has_section_for_options() && !has_own_options;
    let choice = advisor::noted_choice(assets, &around, &words)?;
    if let Some(choice) = choice.filter(|choice| {
        choice.options.len() > 1 || has_own_options || !choice.because.is_empty() || lists_reasons
    }) {
        content.statement.clone_from(&statement.text);
        content.decision = rest.trim().to_owned();
        content.lists_reasons = lists_reasons;
        state_choice(&mut content, &choice, lists_options);
    }
    if lists_options {
        let outline = advisor::as_outline(assets, &content.context)?;
        // With the choice unknown, a section for rejected options might get the chosen one.
        let names = match content.chosen {
            Some(_) => content.options.iter().map(|option| option.name.clone()).collect(),
            None if layout.lists_every_option() => outline.names.clone(),
            None => Vec::new(),
        };
        move_points_to_options(&mut content, names, &outline, layout.phrasebook);
    }
    Ok(content)
}

fn read<'a>(
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    layout: &Layout<'a>,
    title: &'a str,
    notes: &str,
    shape: &Shape,
) -> Result<(Labelled, Sorter<'a>)> {
    revise::refuse_unknown_records(corpus, notes)?;
    let vocabulary = &corpus.vocabulary;
    let phrasebook = layout.phrasebook;
    let notes = notes.replace("\r\n", "\n").replace('\r', "\n");
    let (notes, fields) = typed_fields::take(&notes, &shape.sections, layout, vocabulary);
    let mut labelled = Labelled::of(&notes, layout, vocabulary);
    labelled.sections.extend(fields);
    let mut headings = shape.sections.iter().chain(&labelled.sections).map(|(heading, _)| heading);
    let has_own_effects = !labelled.consequences.trim().is_empty()
        || headings.any(|heading| Role::named(heading, vocabulary, phrasebook).is_about_consequences());
    Ok((labelled, Sorter { assets: &workspace.assets, vocabulary, phrasebook, title, has_own_effects }))
}

/// One paragraph or one list with bullets becomes points, each on the side that its label gives. So does any text with labels.
/// Other text stays as the person has laid it out.
fn add_consequences(content: &mut Content, typed: &str, phrasebook: &Phrasebook) {
    let passages = passages(typed);
    let is_label = |words: &str| phrasebook.role_of_label(words).is_some();
    let point = |passage: &Passage| {
        let words = passage.words().filter(|words| !passage.leads_in() || is_label(words))?;
        Some((passage.kind, words))
    };
    let is_one_list = passages
        .iter()
        .all(|passage| passage.kind == Kind::Item && !passage.text.starts_with(char::is_numeric));
    let is_one_paragraph = passages
        .iter()
        .enumerate()
        .all(|(at, passage)| passage.kind == Kind::Sentence && (at == 0 || !passage.opens_paragraph()));
    let has_labels = |points: &Vec<(Kind, String)>| {
        points.iter().any(|(_, words)| is_label(words) || phrasebook.label_of(words).is_some())
    };
    let points: Option<Vec<_>> = passages.iter().map(point).collect();
    let Some(points) = points.filter(|points| is_one_list || is_one_paragraph || has_labels(points)) else {
        content.consequences = format!("{}\n\n{typed}", content.consequences).trim().to_owned();
        return;
    };
    let mut role_of_list = None;
    let mut follows_effect = false;
    // Where every line opens with a label, that label holds up to the line's end or a "But".
    let are_lines_labelled = typed.trim().lines().count() > 1
        && typed.trim().lines().all(|line| phrasebook.label_of(line).is_some());
    let mut role_of_line = None;
    for (kind, words) in points {
        if kind == Kind::Sentence || is_label(&words) {
            role_of_list = phrasebook.role_of_label(&words);
        }
        let own_role = phrasebook.label_of(&words).filter(|(_, point)| *point != Point::Whole);
        let inherited = role_of_line.filter(|_| !phrasebook.goes_on(&words));
        let role = own_role.map(|(role, _)| role).or(role_of_list).or(inherited);
        role_of_line = role.filter(|_| are_lines_labelled);
        let goes_on = follows_effect && kind == Kind::Sentence && phrasebook.goes_on(&words);
        follows_effect = role.is_none();
        match (role, content.effects.last_mut()) {
            _ if is_label(&words) => {}
            (Some(Role::Benefits), _) => content.benefits.push(words),
            (Some(Role::Risks), _) => content.risks.push(words),
            (Some(_), _) => content.drawbacks.push(words),
            (None, Some(last)) if goes_on => *last = text::join_lines([last.as_str(), &words]),
            (None, _) => content.effects.push(words),
        }
    }
}

/// Gives `content` the options and the reason, so that the folder's own formula can state the choice.
fn state_choice(content: &mut Content, choice: &NotedChoice<'_>, lists_options: bool) {
    let alternative = |name: &String| Alternative { name: name.clone(), ..Alternative::default() };
    if lists_options {
        let unlisted = |passage: &str| {
            choice.listings.iter().fold(passage.to_owned(), |kept, one| text::without_sentence(&kept, one))
        };
        let shorter = unlisted(&content.context);
        if !shorter.trim().is_empty() {
            content.context = shorter;
        }
        content.decision = unlisted(&content.decision).trim().to_owned();
        content.options = choice.options.iter().map(alternative).collect();
        content.chosen = Some(choice.chosen);
    } else {
        // The sentences that name the others stay where the person has them.
        content.options = vec![alternative(&choice.options[choice.chosen])];
        content.chosen = Some(0);
    }
    content.because = choice.because.to_owned();
    // With no other word on what led to the decision, its reason says that.
    if content.context.is_empty() && !choice.because.is_empty() && !choice.because.starts_with("of ") {
        content.context = RecordLanguage::of(&content.statement).closed(&text::with_capital(choice.because));
    }
}

/// Takes a list that weighs the options out of the context, as a draft does, if nothing of it is lost so.
fn move_points_to_options(
    content: &mut Content,
    names: Vec<String>,
    outline: &Outline,
    phrasebook: &Phrasebook,
) {
    let options = names.into_iter().map(|name| super::Alternative { name, ..Default::default() }).collect();
    let question = Question { context: content.context.clone(), options, ..Question::default() };
    let sorted = question.with_labelled_points(outline, phrasebook).without_outline(
        outline,
        content.chosen,
        phrasebook,
    );
    if sorted.context == content.context || sorted.context.is_empty() {
        return;
    }
    if let Some(taken) = content.chosen.map(|at| &sorted.options[at]) {
        content.benefits.extend(taken.pros.clone());
        content.drawbacks.extend(taken.cons.clone());
        content.risks.extend(taken.risks.clone());
    }
    content.as_typed = std::mem::replace(&mut content.context, sorted.context);
    let weighed = |super::Alternative { name, description, pros, cons, .. }| Alternative {
        name,
        description,
        pros,
        cons,
        ..Alternative::default()
    };
    content.options = sorted.options.into_iter().map(weighed).collect();
}
