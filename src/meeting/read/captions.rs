//! WebVTT and SRT, and the older Teams transcripts that are laid out like them.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use subtp::srt::SubRip;
use subtp::vtt::{VttBlock, WebVtt};

use super::speakers::{is_name, split_speaker};
use crate::meeting::transcript::{Time, Transcript, Utterance, joined};
use crate::text;

static TIMING: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(r"^\s*([0-9]+(?::[0-9]+){1,2})(?:[.,][0-9]+)?\s*(?:-->|→|—>|–>)\s*[0-9]"));

struct Cue {
    start: Time,
    lines: Vec<String>,
}

pub(super) fn are_captions(content: &str) -> bool {
    content.trim_start().starts_with("WEBVTT") || content.lines().take(40).any(|line| TIMING.is_match(line))
}

pub(super) fn read(content: &str, transcript: &mut Transcript) {
    let cues = well_formed(content).unwrap_or_else(|| loosely(content));
    // Teams gave the speaker a line of their own, in every cue.
    let starts_with_name = |cue: &&Cue| cue.lines.len() > 1 && is_name(&cue.lines[0]);
    let has_name_lines = cues.iter().filter(starts_with_name).count() * 4 > cues.len() * 3;
    let mut speaker = None;
    for cue in &cues {
        let mut lines = cue.lines.iter();
        if has_name_lines && starts_with_name(&cue) {
            speaker = lines.next().cloned();
        }
        let mut captions: Vec<Utterance> = Vec::new();
        for line in lines {
            let (named, words) = spoken(line);
            speaker = named.or(speaker);
            match captions.last_mut() {
                Some(last) if last.speaker == speaker => last.text = joined(&last.text, &words),
                _ => captions.push(Utterance {
                    speaker: speaker.clone(),
                    at: Some(cue.start),
                    text: words,
                    indent: 0,
                }),
            }
        }
        captions.into_iter().for_each(|caption| transcript.push(caption));
    }
}

fn well_formed(content: &str) -> Option<Vec<Cue>> {
    let cue = |[hours, minutes, seconds]: [u8; 3], lines| Cue {
        start: Time(u32::from(hours) * 3600 + u32::from(minutes) * 60 + u32::from(seconds)),
        lines,
    };
    let cues: Vec<Cue> = if let Ok(file) = WebVtt::parse(content) {
        let blocks = file.blocks.into_iter().filter_map(|block| {
            let VttBlock::Que(block) = block else { return None };
            let start = block.timings.start;
            Some(cue([start.hours, start.minutes, start.seconds], block.payload))
        });
        blocks.collect()
    } else {
        let subtitles = SubRip::parse(content).ok()?.subtitles.into_iter();
        subtitles.map(|one| cue([one.start.hours, one.start.minutes, one.start.seconds], one.text)).collect()
    };
    // Where a blank line is missing, the parser takes the next cue for this one's text.
    let timings = content.lines().filter(|line| TIMING.is_match(line)).count();
    (cues.len() == timings).then_some(cues)
}

/// For a file that is still being written, was edited by hand, or follows neither standard.
fn loosely(content: &str) -> Vec<Cue> {
    static NOT_SPEECH: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"^(?:[0-9][0-9:.,\s>-]*|[0-9a-f]{8}-[0-9a-f/-]+)$"));
    let lines: Vec<&str> = content.lines().map(str::trim).collect();
    let mut cues: Vec<Cue> = Vec::new();
    let mut is_in_comment = false;
    for (index, line) in lines.iter().enumerate() {
        if let Some(timing) = TIMING.captures(line) {
            cues.push(Cue { start: timing[1].parse().unwrap_or_default(), lines: Vec::new() });
            is_in_comment = false;
            continue;
        }
        let Some(cue) = cues.last_mut() else { continue };
        let starts_block = lines[index - 1].is_empty() && !cue.lines.is_empty();
        if starts_block {
            is_in_comment = line.starts_with("NOTE");
        }
        let is_identifier = starts_block && lines.get(index + 1).is_some_and(|next| TIMING.is_match(next));
        if !line.is_empty() && !is_in_comment && !is_identifier && !NOT_SPEECH.is_match(line) {
            cue.lines.push((*line).to_owned());
        }
    }
    cues
}

/// The speaker that a line of a cue names, and its words without markup.
fn spoken(line: &str) -> (Option<String>, String) {
    static VOICE: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"<v(?:\.[^\s>]+)?\s+([^>]+)>"));
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(r"</?(?:[vcibu]|lang|ruby|rt|font)(?:[.\s][^>]*)?>|<[0-9:.]+>|\{\\[^}]*\}|^(?:-|>>)\s")
    });
    // As Google Meet's captions and whisper's speaker labels have it.
    static BRACKETED: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"^\(([^()]+)\)$|^\[([^\]]+)\]:?\s+(.+)"));
    let words = unescaped(TAG.replace_all(line, "").trim());
    if let Some(voice) = VOICE.captures(line) {
        return (Some(unescaped(voice[1].trim())), words);
    }
    if let Some(found) = BRACKETED.captures(&words)
        && let Some(name) = found.get(1).or(found.get(2)).map(|name| name.as_str())
        && is_name(name)
        && !name.starts_with(char::is_lowercase)
    {
        return (Some(name.to_owned()), found.get(3).map_or("", |rest| rest.as_str()).to_owned());
    }
    match split_speaker(&words) {
        Some((name, rest)) => (Some(name.to_owned()), rest.to_owned()),
        None => (None, words),
    }
}

fn unescaped(words: &str) -> String {
    static ENTITY: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"&(#?[0-9A-Za-z]+);"));
    let character = |found: &Captures<'_>| {
        let code = match &found[1] {
            "amp" => Some(38),
            "lt" => Some(60),
            "gt" => Some(62),
            "quot" => Some(34),
            "apos" => Some(39),
            "nbsp" | "lrm" | "rlm" => Some(32),
            other => match other.strip_prefix("#x") {
                Some(digits) => u32::from_str_radix(digits, 16).ok(),
                None => other.strip_prefix('#').and_then(|digits| digits.parse().ok()),
            },
        };
        code.and_then(char::from_u32).map_or_else(|| found[0].to_owned(), String::from)
    };
    ENTITY.replace_all(words, character).into_owned()
}
