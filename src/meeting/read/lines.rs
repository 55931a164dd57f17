//! Saved transcripts, chat logs and notes, which say line by line who spoke and when.

use std::sync::LazyLock;

use regex::Regex;

use super::speakers::{is_name, split_speaker};
use crate::adr::StatedDate;
use crate::desk::ListItem;
use crate::meeting::transcript::{Time, Transcript, Utterance};
use crate::text;

/// A time, perhaps after a day: `0:03`, `10:02:11`, `Monday at 7:52 AM`, `2026/11/10 午後2:05`.
const STAMP: &str = r"(?:(?:[0-9]{1,4}[/.-][0-9]{1,2}(?:[/.-][0-9]{1,4})?|(?i:today|yesterday|[a-z]{3,6}day|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* [0-9]{1,2}(?:st|nd|rd|th)?(?:, [0-9]{4})?)|今日|昨日)(?:,| at| の)?\s*)?(?:午[前後]\s?)?[0-9]{1,3}:[0-9]{2}(?::[0-9]{2})?(?:\.[0-9]+)?(?:\s?[AaPp][Mm])?|[0-9]+ (?:minute|hour|day|month)s? ago";

/// Lines that say who speaks from here on, and may hold their first words. The first that fits counts.
const HEADERS: [&str; 8] = [
    // Zoom's saved chat.
    r"^(?<at>STAMP)\s+(?:From|開始)\s+(?<name>.+?)(?:\s+(?:[Tt]o|に|終了)\s+(?<to>.+?))?\s*[:：]\s*(?<words>.*)$",
    r"^(?<at>STAMP)\s+(?<name>.+?)\s+から\s*(?<to>.+?)\s*[へに]?\s*[:：]\s*(?<words>.*)$",
    // Zoom's saved captions.
    r"^\[(?<name>[^\]]+)\]\s+(?<at>STAMP)$",
    // Zoom's chat from the cloud, and most recorders.
    r"^[\[(]?(?<at>STAMP)[\])]?\s*(?:-\s+)?(?<name>[^:：<]+)[:：]\s*(?<words>.*)$",
    // IRC.
    r"^\[?(?<at>STAMP)\]?\s*<[@+]?(?<name>[^>]+)>\s*(?<words>.*)$",
    // Teams' chat.
    r"^\[(?<at>STAMP)\]\s*(?<name>.+)$",
    // Teams' transcript and Slack.
    r"^(?<name>.+?)(?:\s+|\s*[\[(（])(?<at>STAMP)[\])）]?[:：]?$",
    r"^(?<name>.+?)(?:\s{2,}|\t|\s*[\[(（])(?<at>STAMP)(?:[\])）][:：]?\s*|\s+)(?<words>.+)$",
];

/// How many of the first lines may state the day of the meeting.
const LINES_WITH_DATE: usize = 8;
/// No recording starts this many minutes in, and no working day before this hour.
const EARLIEST_HOUR: u32 = 6;
const NOON: u32 = 12 * 3600;

struct Patterns {
    headers: Vec<Regex>,
    /// A time, and the words after it if there are any.
    stamped: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let compiled = |source: &str| text::pattern(String::leak(source.replace("STAMP", STAMP)));
    Patterns {
        headers: HEADERS.into_iter().map(compiled).collect(),
        stamped: compiled(r"^(?:[\[(](?<bracketed>STAMP)[\])]\s*(?<words>.*)|(?<bare>STAMP))$"),
    }
});

#[derive(Default)]
struct Header<'a> {
    name: &'a str,
    stamp: &'a str,
    words: &'a str,
    /// It was sent to one person, and not to the meeting.
    is_private: bool,
    /// It has an addressee, so it was typed.
    is_message: bool,
}

#[derive(Default)]
struct Reader {
    speaker: Option<String>,
    at: Option<Time>,
    /// A header named the speaker, so that a colon in what follows names nobody.
    is_under_header: bool,
    is_private: bool,
    /// Whether `10:02` is a time of day. The first such time decides for all.
    is_clock: Option<bool>,
    /// Midnight or noon. Slack says AM or PM only on a person's first message.
    half_day: Option<u32>,
    /// Each message ends where its writer ended it.
    is_chat: bool,
    /// That of the line being read, if it is an entry of a list.
    indent: usize,
    utterances: Vec<Utterance>,
}

pub(super) fn read(content: &str, transcript: &mut Transcript) {
    let raw: Vec<&str> = content.lines().collect();
    let lines: Vec<String> = raw.iter().map(|line| unmarked(line)).collect();
    let mut reader = Reader::default();
    for (index, line) in lines.iter().enumerate() {
        reader.indent = ListItem::parse(raw[index]).map_or(0, |entry| entry.indent);
        // Slack puts the time under the name.
        let starts_block = index == 0 || lines[index - 1].is_empty();
        let is_above_stamp = lines.get(index + 1).is_some_and(|next| {
            let is_short_stamp = next.matches(':').count() < 2 && stamp_alone(next).is_some();
            let is_indented = raw[index + 1].starts_with(char::is_whitespace);
            // A date under the first line is the meeting's, and that line is its title.
            is_short_stamp && (is_indented || (starts_block && StatedDate::find(next).is_none()))
        });
        if is_above_stamp && is_name(line) {
            reader.start(&Header { name: line, ..Header::default() });
        } else {
            reader.read(line);
        }
    }
    let Reader { mut utterances, is_chat, .. } = reader;
    let is_preamble = |said: &&Utterance| said.speaker.is_none() && said.at.is_none();
    let opening = utterances.iter().take(LINES_WITH_DATE).filter(is_preamble);
    transcript.date = opening.filter_map(|said| StatedDate::find(&said.text)?.settle(None)).next();
    let preamble = utterances.iter().take_while(is_preamble).count();
    let is_conversation =
        preamble < utterances.len() && !utterances[preamble..].iter().any(|said| is_preamble(&said));
    if is_conversation && preamble <= LINES_WITH_DATE && utterances[preamble].at.is_some() {
        utterances.drain(..preamble);
    }
    for utterance in utterances {
        if is_chat { transcript.push_whole(utterance) } else { transcript.push(utterance) }
    }
}

impl Reader {
    fn read(&mut self, line: &str) {
        static NOT_SPEECH: LazyLock<Regex> =
            LazyLock::new(|| text::pattern(include_str!("../../../data/meeting/not-speech.txt")));
        // Google Meet makes a heading of each time.
        let bare = line.trim_start_matches('#').trim_start();
        let item = ListItem::parse(line);
        if NOT_SPEECH.is_match(bare) {
            return;
        }
        if self.speaker.is_none() && stamp_alone(bare).is_some() && StatedDate::find(bare).is_some() {
            self.say(bare);
        } else if let Some(stamp) = stamp_alone(bare) {
            self.at = self.time(stamp);
        } else if let Some(header) = header(bare).filter(|_| item.is_none()) {
            self.start(&header);
        } else if let Some(found) = PATTERNS.stamped.captures(line) {
            self.at = found.name("bracketed").and_then(|stamp| self.time(stamp.as_str()));
            self.say(found.name("words").map_or("", |words| words.as_str()));
        } else if self.is_under_header {
            self.say(line);
        } else if let Some((name, words)) = split_speaker(item.map_or(line, |item| item.text)) {
            self.speaker = Some(name.to_owned());
            self.say(words);
            self.speaker = self.speaker.take().filter(|_| item.is_none());
        } else {
            let is_new_point = line.is_empty() || line.starts_with('#') || item.is_some();
            if is_new_point && self.at.is_none() {
                self.speaker = None;
            }
            self.say(line);
        }
    }

    fn start(&mut self, header: &Header<'_>) {
        self.speaker = Some(text::one_line(header.name));
        self.at = self.time(header.stamp);
        self.is_under_header = header.words.is_empty();
        self.is_private = header.is_private;
        self.is_chat |= header.is_message;
        self.say(header.words);
    }

    fn say(&mut self, words: &str) {
        if !words.is_empty() && !self.is_private {
            self.utterances.push(Utterance {
                speaker: self.speaker.clone(),
                at: self.at,
                text: words.to_owned(),
                indent: self.indent,
            });
        }
    }

    fn time(&mut self, stamp: &str) -> Option<Time> {
        static DIGITS: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"[0-9]+:[0-9]+(:[0-9]+)?"));
        let found = DIGITS.captures(stamp)?;
        let Time(mut seconds) = found[0].parse().ok()?;
        let stamp = stamp.to_lowercase();
        let is_morning = stamp.ends_with("am") || stamp.contains("午前");
        let is_afternoon = stamp.ends_with("pm") || stamp.contains("午後");
        let has_seconds = found.get(1).is_some();
        let looks_like_clock = is_morning || is_afternoon || seconds >= EARLIEST_HOUR * 60;
        if !has_seconds && *self.is_clock.get_or_insert(looks_like_clock) {
            self.is_chat = true;
            seconds *= 60;
        }
        if is_morning || is_afternoon {
            self.half_day = Some(if is_afternoon { NOON } else { 0 });
        }
        if let Some(start) = self.half_day.filter(|_| seconds < NOON + 3600) {
            seconds = seconds % NOON + start;
        }
        Some(Time(seconds))
    }
}

/// The line without Markdown's bold and escapes, as Google Docs exports them, and without a chat's marks.
fn unmarked(line: &str) -> String {
    static MARKS: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(
            r"\*\*|\\([-_.!*#+\[\]()])|\s*[(（](?:edited|編集済み)[)）]\s*$|[\u{200b}\u{feff}]|\s*\{#[^}]*\}$",
        )
    });
    MARKS.replace_all(line, "$1").replace('\u{a0}', " ").trim().to_owned()
}

fn stamp_alone(line: &str) -> Option<&str> {
    let found = PATTERNS.stamped.captures(line)?;
    let has_words = found.name("words").is_some_and(|words| !words.is_empty());
    if has_words { None } else { Some(found.name("bare").or(found.name("bracketed"))?.as_str()) }
}

fn header(line: &str) -> Option<Header<'_>> {
    static TO_ONE_PERSON: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"(?i)direct message|privately|ダイレクト ?メッセージ|プライベート"));
    PATTERNS.headers.iter().find_map(|pattern| {
        let found = pattern.captures(line)?;
        let part = |name| found.name(name).map_or("", |part| part.as_str().trim());
        let header = Header {
            name: part("name"),
            stamp: part("at"),
            words: part("words"),
            is_private: TO_ONE_PERSON.is_match(part("to")),
            is_message: found.name("to").is_some(),
        };
        (header.is_message || is_name(header.name)).then_some(header)
    })
}
