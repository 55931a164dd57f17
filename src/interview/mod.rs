//! The interviewer asks one person, one question at a time, about what a node or an open record still lacks.
//!
//! [`next`] reads the subject afresh for each question, and [`save`] writes each answer into it at once,
//! so an interview can stop anywhere.

mod by_model;
mod checklist;
mod draft;
mod subject;
mod topic;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use self::by_model::resume;
use self::checklist::Checklist;
pub use self::draft::sort_answers;
use self::subject::Notes;
pub use self::subject::save;
pub use self::topic::Topic;
use crate::config::Role;
use crate::corpus::Corpus;
use crate::error::Result;
use crate::llm::{Engine, RULES};
use crate::message::Message;
use crate::runs::{RunId, Watch};
use crate::sources::{self, Quotation};
use crate::store::Subject;
use crate::workspace::Workspace;

/// One sitting. What is skipped in it is asked again in the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Session {
    pub subject: Subject,
    /// The topics that were asked, skipped, or found to be covered.
    pub passed: Vec<Topic>,
    /// Records, files and images that the person adds to the subject's sources.
    pub context: Vec<PathBuf>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Question {
    pub topic: Topic,
    pub text: Message,
}

/// A topic that is not asked about, because a source answers it.
#[derive(Clone, Debug, Serialize)]
pub struct Covered {
    pub topic: Topic,
    pub quotation: Quotation,
}

#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    pub subject: Subject,
    pub title: String,
    /// `None` when nothing is left to ask.
    pub question: Option<Question>,
    /// The checklist's questions that are left after this one.
    pub open: Vec<Question>,
    pub covered: Vec<Covered>,
    pub run: Option<RunId>,
    /// A name from the user's config, or `rules`.
    pub model: String,
    pub warnings: Vec<Message>,
    /// What to ask the next question with.
    #[serde(skip)]
    pub session: Session,
}

impl Question {
    fn from_checklist(topic: Topic) -> Self {
        Self { topic, text: topic.question() }
    }
}

impl Turn {
    /// With no `question` from a model, it has the first of the checklist's.
    fn new(mut session: Session, notes: &Notes, question: Option<Question>, covered: Vec<Covered>) -> Self {
        session.passed.extend(covered.iter().map(|covered| covered.topic));
        session.passed.extend(question.as_ref().map(|question| question.topic));
        let left = notes.open_topics(&session).into_iter().filter(|topic| topic.is_on_checklist());
        let mut open = left.map(Question::from_checklist);
        let question = question.or_else(|| open.next());
        session.passed.extend(question.as_ref().map(|question| question.topic));
        Self {
            subject: session.subject.clone(),
            title: notes.title.clone(),
            question,
            open: open.collect(),
            covered,
            run: None,
            model: RULES.to_owned(),
            warnings: Vec::new(),
            session,
        }
    }
}

/// The Advisor's model asks the questions.
pub fn has_model(workspace: &Workspace) -> bool {
    Engine::name_for(workspace, Role::Advisor) != RULES
}

pub fn next(workspace: &Workspace, session: &Session, watch: &Watch) -> Result<Turn> {
    let corpus = Corpus::load(workspace)?;
    let checklist = Checklist::load(workspace)?;
    let notes = Notes::read(workspace, &corpus, &checklist, &session.subject)?;
    let open = notes.open_topics(session);
    let about =
        sources::Topic { subject: session.subject.clone(), text: &notes.text, context: &session.context };
    match Engine::named(workspace, Engine::name_for(workspace, Role::Advisor))? {
        Engine::Model(model) if !open.is_empty() => {
            let budget = sources::budget(workspace, &[&model], sources::MOST_LOOK_UP_TURNS + 1);
            let sources = sources::gather(workspace, &corpus, &about, budget)?;
            by_model::ask(workspace, &model, session, notes, sources, watch)
        }
        _ => {
            let sources = sources::gather(workspace, &corpus, &about, sources::budget(workspace, &[], 1))?;
            let covered = checklist.covered_by(&sources, &corpus.vocabulary, &notes.title, &open);
            Ok(Turn {
                warnings: sources.warnings_without_model(),
                ..Turn::new(session.clone(), &notes, None, covered)
            })
        }
    }
}
