//! What a node or an open record still lacks, and where an answer goes in it.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Session;
use super::checklist::Checklist;
use super::topic::Topic;
use crate::adr::{Alternative, Content, Document, Part, Sentence};
use crate::compose::{self, Gap};
use crate::corpus::Corpus;
use crate::desk::{self, Desk, Edit, Field, Node, NodeId};
use crate::error::{Result, refuse};
use crate::message::Command;
use crate::store::{Subject, Text, rows};
use crate::text::{self, Language};
use crate::workspace::Workspace;
use crate::{advisor, review};

/// The subject as it stands.
#[derive(Serialize, Deserialize)]
pub(super) struct Notes {
    pub title: String,
    /// All that it says.
    pub text: String,
    pub language: Language,
    missing: Vec<Topic>,
}

impl Notes {
    pub fn read(
        workspace: &Workspace,
        corpus: &Corpus,
        checklist: &Checklist,
        subject: &Subject,
    ) -> Result<Self> {
        match subject {
            Subject::Node(id) => Self::of_node(workspace, checklist, *id),
            _ => Self::of_record(workspace, corpus, checklist, subject),
        }
    }

    pub fn open_topics(&self, session: &Session) -> Vec<Topic> {
        self.missing.iter().copied().filter(|topic| !session.passed.contains(topic)).collect()
    }

    /// Its answers are known by their labels, so that they hold in every clone and an undo takes them back.
    fn of_node(workspace: &Workspace, checklist: &Checklist, id: NodeId) -> Result<Self> {
        let desk = desk::load(workspace)?;
        let node = editable(&desk, id)?;
        let language = desk::language(workspace, [node]);
        let children: String = desk.children(Some(id)).map(|child| format!("\n- {}", child.title)).collect();
        let named_options = advisor::named_options(&workspace.assets, language, &node.title, &node.context)?;
        let sentences = text::sentences(&node.context);
        let is_dealt_with = |topic: Topic| {
            let is_evident = match topic {
                Topic::Problem => checklist.is_background(sentences.iter().copied()),
                Topic::Alternatives => !children.is_empty() || named_options.len() > 1,
                // These come up once there is a record.
                Topic::Decision | Topic::Downside | Topic::Rollback => true,
                _ => false,
            };
            is_evident || sentences.iter().any(|sentence| checklist.deals_with(topic, sentence))
        };
        let due = node.due.map(|due| format!("\nDue: {due}")).unwrap_or_default();
        Ok(Self {
            title: node.title.clone(),
            text: format!("{}{children}{due}", node.text()),
            language,
            missing: Topic::VARIANTS.iter().copied().filter(|topic| !is_dealt_with(*topic)).collect(),
        })
    }

    /// The store knows what was answered, too, since a writer may have put it in other words.
    fn of_record(
        workspace: &Workspace,
        corpus: &Corpus,
        checklist: &Checklist,
        subject: &Subject,
    ) -> Result<Self> {
        let path = subject.record().unwrap_or_default();
        let record = corpus.at(path)?;
        compose::refuse_if_decided(corpus, record)?;
        let written = record.text(workspace)?;
        // A template's guidance speaks of constraints, options and downsides, and answers nothing.
        let examples = corpus.readable_examples(workspace)?;
        let text = examples.layout().frame(&Document::of(path, &written, &corpus.vocabulary));
        let document = Document::of(path, &text, &corpus.vocabulary);
        let gaps = compose::gaps(&review::current(workspace, corpus, record, &text)?);
        let sentences = document.body_sentences();
        let is_in_background =
            |sentence: &&Sentence| matches!(sentence.part, None | Some(Part::Context | Part::Drivers));
        let background = || sentences.iter().filter(is_in_background);

        let store = workspace.store_to_read()?;
        let sql = "SELECT topic FROM interview_answers WHERE subject = ?";
        let answered: Vec<String> = rows(&store, sql, [subject.key(&store)?], |row| row.get(0))?;
        let is_dealt_with = |topic: Topic| {
            let is_in_background = background().any(|sentence| checklist.is_answer(topic, sentence));
            let is_anywhere = sentences.iter().any(|sentence| checklist.is_answer(topic, sentence));
            match topic {
                _ if answered.contains(&topic.to_string()) => true,
                Topic::Problem => {
                    let context = background().filter(|sentence| sentence.part == Some(Part::Context));
                    is_in_background
                        || checklist.is_background(context.map(|sentence| sentence.text.as_str()))
                }
                Topic::Constraints => is_in_background || document.has_written(Part::Drivers),
                Topic::Alternatives => !gaps.contains(&Gap::Alternatives),
                Topic::Decision => !gaps.contains(&Gap::Decision),
                Topic::Downside => !gaps.contains(&Gap::Downside),
                Topic::Rollback => !gaps.contains(&Gap::Rollback),
                Topic::Failure => is_anywhere || document.has_written(Part::Confirmation),
                // Its receipt will say who decided.
                Topic::Owner => true,
                Topic::Inaction | Topic::Assumption | Topic::Conflict => is_anywhere,
            }
        };
        let missing = Topic::VARIANTS.iter().copied().filter(|topic| !is_dealt_with(*topic)).collect();
        Ok(Self { title: record.facts.title.clone(), language: workspace.language_for(&text), text, missing })
    }
}

/// Writing a context anew drops its other versions, so those must be settled first.
fn editable(desk: &Desk, id: NodeId) -> Result<&Node> {
    let node = desk.find(id)?;
    if node.other_versions.iter().any(|version| version.field == Field::Context) {
        refuse!(interview_unsettled, id, settle = Command::NodeSettle.with(id));
    }
    Ok(node)
}

/// Adds a person's answer to the subject, in their own words. False if it says nothing, so that its topic stays open.
pub fn save(workspace: &Workspace, subject: &Subject, topic: Topic, answer: &str) -> Result<bool> {
    let answer = answer.trim();
    if says_nothing(workspace, answer)? {
        return Ok(false);
    }
    let checklist = Checklist::load(workspace)?;
    match subject {
        Subject::Node(id) => save_in_node(workspace, &checklist, *id, topic, answer)?,
        _ => save_in_record(workspace, &checklist, subject, topic, answer)?,
    }
    Ok(true)
}

/// "I don't know" would otherwise become a record's decision, or the name of an option.
fn says_nothing(workspace: &Workspace, answer: &str) -> Result<bool> {
    let folded = text::fold(answer).replace('’', "'");
    let words = folded.trim_end_matches(['.', '。', '?', '!', ' ']);
    let phrases = workspace.assets.text("data/interview/unknown.txt")?;
    Ok(words.is_empty() || phrases.lines().any(|phrase| phrase == words))
}

fn save_in_node(
    workspace: &Workspace,
    checklist: &Checklist,
    id: NodeId,
    topic: Topic,
    answer: &str,
) -> Result<()> {
    let desk = desk::load(workspace)?;
    let node = editable(&desk, id)?;
    let paragraph = checklist.labelled(topic, desk::language(workspace, [node]).into(), answer);
    if node.context.lines().any(|line| line == paragraph) {
        return Ok(());
    }
    let context = format!("{}\n\n{paragraph}", node.context.trim_end()).trim_start_matches('\n').to_owned();
    desk::edit(workspace, node, &Edit { context: Some(context), ..Edit::default() }).map(drop)
}

fn save_in_record(
    workspace: &Workspace,
    checklist: &Checklist,
    subject: &Subject,
    topic: Topic,
    answer: &str,
) -> Result<()> {
    let path = subject.record().unwrap_or_default();
    if topic == Topic::Downside {
        // This also tells the review, which cannot always know a downside by its words.
        compose::answer(workspace, path, &[(Gap::Downside, answer.to_owned())])?;
    } else {
        compose::add_content(workspace, path, |document| content_of(checklist, document, topic, answer))?;
    }
    workspace.store()?.write(|tx| {
        let sql = "INSERT OR IGNORE INTO interview_answers (subject, topic) VALUES (?, ?)";
        tx.execute(sql, params![subject.register(tx)?, Text(topic)])?;
        Ok(())
    })
}

fn content_of(checklist: &Checklist, document: &Document<'_>, topic: Topic, answer: &str) -> Content {
    let labelled = checklist.labelled(topic, document.language(), answer);
    let answer = answer.to_owned();
    let mut content = Content::default();
    match topic {
        Topic::Problem => content.context = answer,
        Topic::Constraints if document.sections(Part::Drivers).next().is_some() => {
            content.drivers.push(answer)
        }
        Topic::Constraints | Topic::Inaction | Topic::Owner | Topic::Assumption | Topic::Conflict => {
            content.context = labelled
        }
        Topic::Alternatives => content.options.push(Alternative { name: answer, ..Alternative::default() }),
        Topic::Decision => content.decision = answer,
        Topic::Downside => content.drawbacks.push(answer),
        Topic::Failure => content.confirmation = labelled,
        Topic::Rollback => content.rollback = answer,
    }
    content
}
