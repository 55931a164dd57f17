//! Follows a meeting while it goes on: its items so far, the records that it touches, and what is worth asking.

mod captions;
mod model;
mod news;
mod questions;
mod rules;
mod touched;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::captions::{Captions, REPLAY_SPEED};
use self::model::Asker;
pub use self::news::{News, Reported};
pub use self::questions::{Question, QuestionKind};
use self::rules::Cues;
use self::touched::Titles;
pub use self::touched::Touched;
use super::{Item, ItemKind, Match, Matcher, Rules, Transcript, storage};
use crate::corpus::Corpus;
use crate::desk;
use crate::error::{Result, refuse};
use crate::message::msg;
use crate::runs::{Progress, Watch};
use crate::store::Subject;
use crate::workspace::Workspace;

const LOOK_EVERY: Duration = Duration::from_millis(100);

/// The meeting so far.
#[derive(Clone, Debug, Default)]
pub struct Conference {
    pub transcript: Transcript,
    pub items: Vec<Item>,
    /// The one that was touched last comes first.
    pub records: Vec<Touched>,
    /// All that were asked, the earliest first.
    pub questions: Vec<Question>,
}

impl Conference {
    /// The questions that the talk has neither answered nor left behind, the newest first.
    pub fn worth_asking(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().rev().filter(|question| question.is_open(&self.transcript))
    }
}

/// Calls `show` at each change, until the captions end or `watch` is cancelled. Gives all that was said.
pub fn follow(
    workspace: &Workspace,
    mut captions: Captions,
    watch: &Watch,
    mut show: impl FnMut(&Conference),
) -> Result<Transcript> {
    let corpus = Corpus::load(workspace)?;
    let desk = desk::load(workspace)?;
    let kept = match captions.replayed() {
        Some(meeting) => storage::kept_items(&workspace.store_to_read()?, meeting)?.into_values().collect(),
        None => Vec::new(),
    };
    let mut listener = Listener {
        kept,
        rules: Rules::load(&workspace.assets)?,
        cues: Cues::load(&workspace.assets)?,
        matcher: Matcher::new(workspace, &corpus, &desk)?,
        titles: Titles::of(&corpus),
        matches: BTreeMap::new(),
        heard: Transcript::default(),
        conference: Conference::default(),
    };
    std::thread::scope(|scope| -> Result<()> {
        let mut asker = Asker::start(scope, workspace, &corpus, captions.transcript(), watch);
        loop {
            let is_stopped = watch.is_cancelled();
            let has_changed = captions.read_on(is_stopped)?;
            if has_changed && let Err(error) = listener.hear(&captions) {
                watch.report(Progress::Alarm(error.to_message()));
            }
            let candidates = asker.answers();
            let has_answered = !candidates.is_empty();
            questions::choose(&mut listener.conference.questions, candidates);
            if has_changed || has_answered {
                show(&listener.conference);
            }
            if is_stopped {
                return Ok(());
            }
            asker.ask_if_due(&listener.heard, &listener.conference, captions.state());
            if captions.state() == captions::State::Ended && !asker.is_busy() {
                return Ok(());
            }
            std::thread::sleep(LOOK_EVERY);
        }
    })?;

    let transcript = listener.conference.transcript;
    if transcript.utterances.is_empty() {
        refuse!(conference_nothing_said);
    }
    // A store that cannot be written must not cost the preview too.
    if captions.is_only_copy()
        && let Err(error) = super::save(workspace, &transcript)
    {
        watch.report(Progress::Alarm(msg!(conference_not_saved, cause = error.without_remedy())));
    }
    Ok(transcript)
}

/// Works out all that needs no model.
struct Listener<'a> {
    /// In a replay, what was made of this very meeting, which it cannot have touched.
    kept: Vec<Subject>,
    rules: Rules,
    cues: Cues,
    matcher: Matcher<'a>,
    titles: Titles<'a>,
    /// What was found for each item, by its kind and title.
    matches: BTreeMap<(ItemKind, String), Vec<Match>>,
    /// The transcript without a sentence that is still being spoken.
    heard: Transcript,
    conference: Conference,
}

impl Listener<'_> {
    fn hear(&mut self, captions: &Captions) -> Result<()> {
        self.conference.transcript = captions.transcript().clone();
        let heard = captions.whole_sentences();
        let pairs = heard.utterances.iter().zip(&self.heard.utterances);
        let unchanged = pairs.take_while(|(now, before)| now == before).count();
        self.heard = heard;

        let mut items = self.rules.find(&self.heard);
        for item in &mut items {
            let key = (item.kind, item.title.clone());
            if !self.matches.contains_key(&key) {
                self.matches.insert(key.clone(), self.matcher.matches(item)?);
            }
            item.matches = self.matches[&key].clone();
            item.matches.retain(|found| !self.kept.contains(&found.subject()));
        }
        self.titles.note_touched(&mut self.conference.records, &self.heard, unchanged, &items);
        self.conference.records.retain(|record| !self.kept.contains(&Subject::Record(record.path.clone())));

        let mut candidates = self.cues.questions(&self.heard, &items);
        questions::close_answered(&mut self.conference.questions, &candidates);
        if captions.state() == captions::State::Speaking {
            candidates.retain(|question| rules::has_waited(question, &self.heard));
        }
        questions::choose(&mut self.conference.questions, candidates);
        self.conference.items = items;
        Ok(())
    }
}
