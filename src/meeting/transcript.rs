//! What was said in a meeting: by whom, and when.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::text::{self, Language};

/// In bytes. Speech with no punctuation is not joined beyond this, so that its times stay of use.
const LONGEST_JOINED: usize = 600;
/// In bytes. Several utterances must fit in the smallest model's window.
const LONGEST_UTTERANCE: usize = 1200;
/// In bytes. A line that is this long may have been broken only for its width.
const WRAPPED_LINE: usize = 60;

/// Seconds into the recording or, in a chat log, since midnight. It is written as `01:02:03`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Time(pub u32);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}:{:02}", self.0 / 3600, self.0 / 60 % 60, self.0 % 60)
    }
}

/// Reads `1:02:03` or `2:03`. A fraction of a second is dropped.
impl FromStr for Time {
    type Err = std::num::ParseIntError;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let whole_seconds = written.split(['.', ',']).next().unwrap_or_default();
        let add = |sum: u32, part: &str| Ok(sum.saturating_mul(60).saturating_add(part.parse()?));
        whole_seconds.split(':').try_fold(0, add).map(Self)
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for Time {
    type Error = std::num::ParseIntError;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        written.parse()
    }
}

/// One caption, one message, or one line of notes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Utterance {
    pub speaker: Option<String>,
    pub at: Option<Time>,
    /// On one line.
    pub text: String,
    /// In cells: how far in it stands, if it is an entry of a list.
    #[serde(default)]
    pub indent: usize,
}

/// `[00:01:02] Ana: …`, which gavel reads back as it was.
impl fmt::Display for Utterance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(at) = self.at {
            write!(f, "[{at}] ")?;
        }
        if let Some(speaker) = &self.speaker {
            write!(f, "{speaker}: ")?;
        }
        f.write_str(&self.text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    /// The name of its file, without the ending.
    pub title: String,
    /// The day of the meeting, if the file or its name states it.
    pub date: Option<Date>,
    pub utterances: Vec<Utterance>,
    /// git ignores its file, so no model may read it.
    #[serde(default)]
    pub is_withheld: bool,
}

impl Transcript {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Adds a caption. Captions break anywhere, so one that carries on its speaker's sentence is joined
    /// to the last utterance. No earlier one changes.
    pub fn push(&mut self, caption: Utterance) {
        let words = clean(&caption.text);
        match self.utterances.last_mut() {
            Some(last) if last.speaker == caption.speaker && is_carried_on(last, &words) => {
                last.text = joined(&last.text, &words);
            }
            _ => self.push_whole(caption),
        }
    }

    /// Adds a typed message, which ends where its writer ended it.
    pub(super) fn push_whole(&mut self, message: Utterance) {
        for text in pieces(&clean(&message.text)) {
            let speaker = message.speaker.as_deref().map(clean);
            self.utterances.push(Utterance { speaker, at: message.at, text, indent: message.indent });
        }
    }

    /// That of most utterances. Japanese is known by its kana, however many English names it has.
    pub fn language(&self) -> Language {
        let has_kana = |utterance: &&Utterance| utterance.text.contains(|c| ('ぁ'..='ヺ').contains(&c));
        let japanese = self.utterances.iter().filter(has_kana).count();
        if japanese * 2 > self.utterances.len() { Language::Japanese } else { Language::English }
    }

    /// The same for the same words, whatever the file was called and however it was saved.
    pub fn id(&self) -> String {
        let mut hash = Sha256::new();
        for utterance in &self.utterances {
            hash.update(text::fold(&utterance.text).replace(|c: char| !c.is_alphanumeric(), ""));
        }
        hex::encode(&hash.finalize()[..6])
    }
}

fn clean(words: &str) -> String {
    text::one_line(&words.replace(text::is_active, " "))
}

/// A long speech in several pieces, which end where a sentence does if it has any.
fn pieces(words: &str) -> Vec<String> {
    if words.len() <= LONGEST_UTTERANCE {
        return Vec::from_iter(words.contains(char::is_alphanumeric).then(|| words.to_owned()));
    }
    let mut pieces: Vec<String> = Vec::new();
    for part in text::sentences(words).into_iter().flat_map(|one| text::wrap(one, LONGEST_UTTERANCE / 2)) {
        match pieces.last_mut() {
            Some(last) if last.len() + part.len() < LONGEST_UTTERANCE => *last = joined(last, &part),
            _ => pieces.push(part),
        }
    }
    pieces
}

/// Whether `next` is the rest of the sentence that `last` began.
fn is_carried_on(last: &Utterance, next: &str) -> bool {
    let said = &last.text;
    if said.len() + next.len() > LONGEST_JOINED || said.ends_with(['.', '?', '!', '。', '？', '！', '．'])
    {
        return false;
    }
    let is_note = last.speaker.is_none() && last.at.is_none();
    if is_note {
        return said.len() >= WRAPPED_LINE && next.starts_with(char::is_lowercase);
    }
    let has_stops = |words: &str| words.contains(['.', '?', '!', '。', '？']);
    next.starts_with(char::is_lowercase)
        || said.ends_with([',', '、', '，', 'は', 'を', 'に', 'で', 'と', 'の', 'が', 'て', 'も'])
        || (said.len() >= WRAPPED_LINE && has_stops(next))
}

/// Two pieces of one sentence. Japanese has no space between them.
pub(super) fn joined(first: &str, second: &str) -> String {
    let is_unspaced = |c: char| text::is_cjk(c) || matches!(c, '、' | '。');
    let needs_space = !first.is_empty() && !first.ends_with(is_unspaced) && !second.starts_with(is_unspaced);
    format!("{first}{}{second}", if needs_space { " " } else { "" })
}
