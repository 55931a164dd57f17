//! From a file to a [`Transcript`]. The format is told from the content, whatever the file is called.

mod captions;
mod docx;
mod lines;
mod speakers;

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::transcript::{Time, Transcript, Utterance};
use crate::adr::StatedDate;
use crate::desk::ListItem;
use crate::error::{Context, Result, refuse};
use crate::message::msg;
use crate::runs::Watch;
use crate::sources::{Gate, Withheld};
use crate::workspace::Workspace;
use crate::{disk, text, voice};

/// Days of talk.
const MOST_MEBIBYTES: u64 = 4;

/// `typed` is a path from where gavel was started, or `-` for standard input.
pub fn read_file(workspace: &Workspace, typed: &Path) -> Result<Transcript> {
    let task = || msg!(disk_cannot_read, path = typed);
    if typed.as_os_str() == "-" {
        let mut bytes = Vec::new();
        io::stdin().take((MOST_MEBIBYTES << 20) + 1).read_to_end(&mut bytes).context(task)?;
        return read(&msg!(meeting_untitled).to_string(), &bytes).context(task);
    }
    let file = workspace.launch.folder.join(typed);
    let is_withheld = is_withheld(workspace, typed)?;
    let title = typed.file_stem().unwrap_or_default().to_string_lossy();
    let transcript = read(&title, &disk::read(&file).context(task)?).context(task)?;
    Ok(Transcript { is_withheld, ..transcript })
}

/// Whether no model may read a meeting's file. One that is named like a secret is not read at all.
pub(super) fn is_withheld(workspace: &Workspace, typed: &Path) -> Result<bool> {
    match Gate::of(workspace).judge(workspace.launch.folder.join(typed))? {
        Some(secret @ Withheld::SecretName) => Err(secret.refusal(typed)),
        withheld => Ok(withheld.is_some()),
    }
}

/// Has the transcriber turn an audio or video file into a transcript, which names no speakers.
pub fn read_recording(workspace: &Workspace, typed: &Path, watch: &Watch) -> Result<Transcript> {
    let title = text::one_line(&typed.file_stem().unwrap_or_default().to_string_lossy());
    if is_withheld(workspace, typed)? {
        refuse!(meeting_recording_ignored, path = typed);
    }
    let mut transcript = Transcript::new(title);
    for segment in voice::transcribe(workspace, typed, watch)? {
        transcript.push(Utterance {
            speaker: None,
            at: Some(Time(segment.start as u32)),
            text: segment.text,
            indent: 0,
        });
    }
    Ok(transcript)
}

/// Whether a file is called as one. Teams and Meet save their transcripts so.
pub fn is_word_document(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("docx"))
}

/// Reads a Word document, or text in any encoding.
pub fn read(title: &str, bytes: &[u8]) -> Result<Transcript> {
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    let content = if is_zip { docx::text(bytes)? } else { plain_text(bytes)? };
    let transcript = read_text(title, &content);
    if transcript.utterances.is_empty() {
        refuse!(meeting_empty);
    }
    Ok(transcript)
}

fn plain_text(bytes: &[u8]) -> Result<String> {
    if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
        refuse!(meeting_too_large, mebibytes = MOST_MEBIBYTES);
    }
    let is_other_document = bytes.starts_with(b"%PDF") || bytes.starts_with(br"{\rtf");
    match text::decode(bytes) {
        Ok(content) if !is_other_document && !content.contains('\0') => Ok(content),
        _ => refuse!(meeting_not_text),
    }
}

/// Reads captions, a saved transcript, a chat log or notes. The text may stop anywhere.
pub fn read_text(title: &str, content: &str) -> Transcript {
    // Captions that were saved from a terminal have these.
    static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"\x1b\[[0-9;]*m"));
    let content: String = COLOUR_CODE.replace_all(content, "").nfc().collect();
    let mut transcript = Transcript::new(text::one_line(title));
    if captions::are_captions(&content) {
        captions::read(&content, &mut transcript);
    } else {
        lines::read(&content, &mut transcript);
    }
    // Captions state no day, but Zoom, Teams and Meet put it in the file's name.
    transcript.date =
        transcript.date.or_else(|| StatedDate::find(title.trim_start_matches("GMT"))?.settle(None));
    transcript
}

/// Whether a text is people talking, and so no outline of nodes.
pub fn is_transcript(content: &str) -> bool {
    if content.trim_start().starts_with('{') || serde_json::from_str::<serde::de::IgnoredAny>(content).is_ok()
    {
        return false;
    }
    if captions::are_captions(content) {
        return true;
    }
    let lines = content.lines().filter(|line| !line.trim().is_empty());
    if lines.clone().filter_map(ListItem::parse).count() * 2 > lines.count() {
        return false;
    }
    let utterances = read_text("", content).utterances;
    let spoken: Vec<_> = utterances.iter().filter(|said| said.speaker.is_some()).collect();
    let speakers: BTreeSet<_> = spoken.iter().map(|said| &said.speaker).collect();
    let turns = spoken.chunk_by(|one, next| one.speaker == next.speaker).count();
    let is_timed = spoken.iter().all(|said| said.at.is_some());
    // "Backend: …" and "Frontend: …" may head the lines of an outline, but they do not take turns.
    let least_turns = if is_timed { 3 } else { (speakers.len() * 2).max(6) };
    spoken.len() * 3 >= utterances.len() * 2 && turns >= least_turns
}
