//! Captions as they arrive: from a file that grows or is rewritten, from a pipe, or from a replay.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant, SystemTime};

use crate::error::{Context, Error, Result};
use crate::meeting::{self, Transcript, Utterance};
use crate::message::{Command, msg};
use crate::workspace::Workspace;
use crate::{disk, text};

/// How many times faster than life a replay is, unless the user says otherwise.
pub const REPLAY_SPEED: u32 = 5;
/// After this long with no caption, the speaker has finished.
const LULL: Duration = Duration::from_secs(5);
/// In seconds: what a replay takes for the time between two utterances where none is given, and at most.
const USUAL_GAP: u32 = 6;
const LONGEST_GAP: u32 = 20;
/// In bytes. That is weeks of speech.
const LONGEST_PIPE: u64 = 16 << 20;
/// How many utterances are compared to find where a rewritten file begins.
const COMPARED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Speaking,
    Lull,
    Ended,
}

enum Feed {
    /// `seen` is its inode, length and time when it was last read.
    File {
        path: PathBuf,
        seen: Option<(u64, u64, SystemTime)>,
    },
    Pipe(Receiver<io::Result<Vec<u8>>>),
    /// `unsaid` is what is still to be said, the next last, each with its moment.
    Replay {
        meeting: String,
        unsaid: Vec<(Instant, Utterance)>,
    },
}

pub struct Captions {
    feed: Feed,
    /// All that the file holds now, or that the pipe has given.
    bytes: Vec<u8>,
    /// The text that the transcript was last read from.
    parsed: String,
    /// What was said before the file's first line, in versions of it that are gone.
    earlier: Vec<Utterance>,
    transcript: Transcript,
    state: State,
    last_heard: Instant,
    idle_limit: Option<Duration>,
}

impl Captions {
    /// A regular file has no end. A named pipe ends when its writer closes it.
    pub fn of_file(workspace: &Workspace, path: &Path) -> Result<Self> {
        let is_withheld = meeting::read::is_withheld(workspace, path)?;
        let mut captions = Self::open(path)?;
        captions.transcript.is_withheld = is_withheld;
        Ok(captions)
    }

    fn open(path: &Path) -> Result<Self> {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let metadata = path.metadata().context(|| msg!(disk_cannot_read, path))?;
        let path = path.to_owned();
        if !metadata.is_file() && !metadata.is_dir() {
            return Ok(Self::new(Feed::Pipe(read_aside(move || File::open(path))), Transcript::new(title)));
        }
        let bytes = disk::read(&path).context(|| msg!(disk_cannot_read, path))?;
        decoded(&bytes).ok_or_else(not_text)?;
        Ok(Self::new(Feed::File { path, seen: None }, Transcript::new(title)))
    }

    pub fn of_pipe(pipe: impl Read + Send + 'static) -> Self {
        let title = msg!(meeting_untitled).to_string();
        Self::new(Feed::Pipe(read_aside(move || Ok(pipe))), Transcript::new(title))
    }

    /// Says a finished meeting again, `speed` times as fast.
    pub fn replaying(mut transcript: Transcript, speed: u32) -> Self {
        let meeting = transcript.id();
        let utterances = std::mem::take(&mut transcript.utterances);
        let start = Instant::now();
        let moments = seconds_from_start(&utterances).into_iter();
        let moments = moments.map(|seconds| start + Duration::from_secs(seconds) / speed.max(1));
        Self::new(Feed::Replay { meeting, unsaid: moments.zip(utterances).rev().collect() }, transcript)
    }

    fn new(feed: Feed, transcript: Transcript) -> Self {
        Self {
            feed,
            bytes: Vec::new(),
            parsed: String::new(),
            earlier: Vec::new(),
            transcript,
            state: State::Speaking,
            last_heard: Instant::now(),
            idle_limit: None,
        }
    }

    /// Has them end once none has come for so long.
    pub fn until_idle(self, idle_limit: Option<Duration>) -> Self {
        Self { idle_limit, ..self }
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn is_replay(&self) -> bool {
        self.replayed().is_some()
    }

    /// The id of the meeting that is being said again.
    pub(super) fn replayed(&self) -> Option<&str> {
        match &self.feed {
            Feed::Replay { meeting, .. } => Some(meeting),
            Feed::File { .. } | Feed::Pipe(_) => None,
        }
    }

    pub(super) fn state(&self) -> State {
        self.state
    }

    /// Whether some of what was said is in no file.
    pub(super) fn is_only_copy(&self) -> bool {
        matches!(self.feed, Feed::Pipe(_)) || !self.earlier.is_empty()
    }

    /// The transcript, without a last utterance that breaks off while its speaker goes on.
    pub(super) fn whole_sentences(&self) -> Transcript {
        let mut whole = self.transcript.clone();
        if self.state == State::Speaking {
            whole.utterances.pop_if(|last| !is_closed(&last.text));
        }
        whole
    }

    /// Takes what has arrived, without waiting. Says whether the words or the state have changed.
    pub(super) fn read_on(&mut self, is_last_time: bool) -> Result<bool> {
        if self.state == State::Ended {
            return Ok(false);
        }
        let Arrival { is_new, is_end } = self.receive()?;
        if is_new {
            self.last_heard = Instant::now();
        }
        let silence = self.last_heard.elapsed();
        let is_idle = self.idle_limit.is_some_and(|limit| silence >= limit);
        let before = self.state;
        self.state = if is_end || is_idle || is_last_time {
            State::Ended
        } else if silence >= LULL {
            State::Lull
        } else {
            State::Speaking
        };
        let has_changed = is_new || self.state != before;
        if has_changed && !self.is_replay() {
            self.parse()?;
        }
        Ok(has_changed)
    }

    fn receive(&mut self) -> Result<Arrival> {
        let mut arrival = Arrival::default();
        match &mut self.feed {
            // A file that is being replaced is gone for a moment.
            Feed::File { path, seen } => {
                let now =
                    path.metadata().and_then(|file| Ok((file.ino(), file.len(), file.modified()?))).ok();
                if now != *seen
                    && let Ok(bytes) = disk::read(path)
                {
                    *seen = now;
                    arrival.is_new = bytes != self.bytes;
                    self.bytes = bytes;
                }
            }
            Feed::Pipe(pieces) => loop {
                match pieces.try_recv() {
                    Ok(Ok(piece)) => {
                        self.bytes.extend(piece);
                        arrival.is_new = true;
                    }
                    Ok(Err(error)) if self.bytes.is_empty() => {
                        return Err(error).context(|| msg!(conference_cannot_read));
                    }
                    Err(TryRecvError::Empty) => break,
                    Ok(Err(_)) | Err(TryRecvError::Disconnected) => {
                        arrival.is_end = true;
                        break;
                    }
                }
            },
            Feed::Replay { unsaid, .. } => {
                while let Some((_, utterance)) = unsaid.pop_if(|(moment, _)| *moment <= Instant::now()) {
                    self.transcript.utterances.push(utterance);
                    arrival.is_new = true;
                }
                arrival.is_end = unsaid.is_empty();
            }
        }
        Ok(arrival)
    }

    /// Reads all the bytes again, as an import would. A version that says nothing changes nothing.
    fn parse(&mut self) -> Result<()> {
        let Some(text) = decoded(&self.bytes) else {
            return if self.transcript.utterances.is_empty() { Err(not_text()) } else { Ok(()) };
        };
        let has_grown = text.starts_with(&self.parsed);
        let text = if self.state == State::Ended { &text } else { whole_lines(&text) };
        // A line that looked whole has gone on, as with "</v>". It stays as it was until it is whole again.
        if has_grown && text.len() < self.parsed.len() {
            return Ok(());
        }
        let mut read = meeting::read_text(&self.transcript.title, text);
        if read.utterances.is_empty() {
            return Ok(());
        }
        if matches!(self.feed, Feed::File { .. }) && !has_grown {
            let known = &self.transcript.utterances;
            self.earlier = known[..start_among(known, &read.utterances)].to_vec();
        }
        text.clone_into(&mut self.parsed);
        read.utterances.splice(..0, self.earlier.iter().cloned());
        self.transcript = Transcript { is_withheld: self.transcript.is_withheld, ..read };
        Ok(())
    }
}

#[derive(Default)]
struct Arrival {
    is_new: bool,
    is_end: bool,
}

fn not_text() -> Error {
    Error::new(msg!(conference_not_captions, import = Command::MeetingImport))
}

/// Reads on a thread of its own, since a pipe cannot be asked whether it has more.
fn read_aside<R: Read>(
    open: impl FnOnce() -> io::Result<R> + Send + 'static,
) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, pieces) = mpsc::channel();
    std::thread::spawn(move || {
        let pass_on = || {
            let mut pipe = open()?.take(LONGEST_PIPE);
            let mut buffer = [0; 8192];
            loop {
                match pipe.read(&mut buffer) {
                    Ok(0) => return Ok(()),
                    Ok(count) if sender.send(Ok(buffer[..count].to_vec())).is_err() => return Ok(()),
                    Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                    _ => {}
                }
            }
        };
        if let Err(error) = pass_on() {
            let _ = sender.send(Err(error));
        }
    });
    pieces
}

/// The text of bytes that may stop in the middle of a character.
fn decoded(bytes: &[u8]) -> Option<String> {
    let whole = match std::str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
        _ => bytes,
    };
    (0..=whole.len().min(3)).find_map(|cut| text::decode(&whole[..whole.len() - cut]).ok())
}

/// Leaves out a last line that is still being written.
fn whole_lines(text: &str) -> &str {
    let (whole, last) = text.split_at(text.rfind('\n').map_or(0, |at| at + 1));
    if is_closed(last) { text } else { whole }
}

/// A point after a digit may be that of a time or a version.
fn is_closed(words: &str) -> bool {
    let before_mark = words.strip_suffix(['.', '?', '!', '。', '？', '！']);
    before_mark.is_some_and(|words| !words.ends_with(|c: char| c.is_ascii_digit()))
}

/// Where a rewritten file begins among what is `known`: at the start if it was corrected, further on if
/// it keeps only the last lines, and after the end if it was begun anew.
fn start_among(known: &[Utterance], rewritten: &[Utterance]) -> usize {
    let is_same = |(old, new): &(&Utterance, &Utterance)| {
        let is_same_moment = old.at.is_some() && old.at == new.at;
        let has_same_words = new.text.starts_with(&old.text) || old.text.starts_with(&new.text);
        old.speaker == new.speaker && (is_same_moment || (has_same_words && old.at.is_none()))
    };
    let agreement = |start: usize| {
        let pairs = known[start..].iter().zip(rewritten).take(COMPARED);
        let same = pairs.clone().filter(is_same).count();
        (same * 2 >= pairs.count()).then_some((same, start))
    };
    (0..known.len()).filter_map(agreement).max().map_or(known.len(), |(_, start)| start)
}

/// When each utterance comes, with long silences cut short.
fn seconds_from_start(utterances: &[Utterance]) -> Vec<u64> {
    let gap = |pair: &[Utterance]| match (pair[0].at, pair[1].at) {
        (Some(before), Some(after)) if after > before => (after.0 - before.0).min(LONGEST_GAP),
        _ => USUAL_GAP,
    };
    let mut seconds = 0;
    let mut moments = Vec::from_iter(utterances.first().map(|_| seconds));
    for pair in utterances.windows(2) {
        seconds += u64::from(gap(pair));
        moments.push(seconds);
    }
    moments
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::meeting::Time;

    /// What has been heard after each version of a file.
    fn heard(versions: &[&[u8]]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("call.txt");
        std::fs::write(&path, "").unwrap();
        let mut captions = Captions::open(&path).unwrap();
        let read = |(number, version): (usize, &&[u8])| {
            // Each has an inode of its own, so that the clock's grain does not matter.
            let draft = folder.path().join(number.to_string());
            std::fs::write(&draft, version).unwrap();
            std::fs::rename(draft, &path).unwrap();
            captions.read_on(false).unwrap();
            let words = captions.transcript().utterances.iter().map(|said| said.text.as_str());
            words.collect::<Vec<_>>().join(" ")
        };
        versions.iter().enumerate().map(read).collect()
    }

    #[test]
    fn a_file_that_is_cut_anywhere_never_shows_half_a_cue() {
        let file = "WEBVTT\n\n00:00:01.000 --> 00:00:03.000\n<v 佐藤>始めます。</v>\n\n\
                    00:00:04.000 --> 00:00:06.000\n<v Ana>Use it.</v>\n";
        let versions: Vec<&[u8]> = (0..=file.len()).map(|end| &file.as_bytes()[..end]).collect();
        let mut seen = heard(&versions);
        seen.dedup();
        assert_eq!(seen, ["", "始めます。", "始めます。 Use it."]);
    }

    #[test]
    fn a_rewritten_file_loses_nothing_and_doubles_nothing() {
        let seen = heard(&[
            b"Ana: One.\nBo: Too.\nAna: Three.\n",
            b"",
            b"Ana: One.\nBo: Two.\nAna: Three.\n",
            b"Bo: Two.\nAna: Three.\nBo: Four.\n",
            b"Ana: Five.\nBo: Six.\n",
            b"Ana: Five.\nBo: Six.\nAna: Seven.\n",
        ]);
        assert_eq!(seen[1], "One. Too. Three.");
        assert_eq!(seen[2], "One. Two. Three.");
        assert_eq!(seen[3], "One. Two. Three. Four.");
        assert_eq!(seen[5], "One. Two. Three. Four. Five. Six. Seven.");
    }

    #[test]
    fn a_replay_cuts_long_silences_short() {
        let said = |at: Option<u32>| Utterance { at: at.map(Time), ..Utterance::default() };
        let utterances = [Some(100), Some(103), Some(900), None].map(said);
        assert_eq!(seconds_from_start(&utterances), [0, 3, 23, 29]);
    }
}
