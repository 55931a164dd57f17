//! Sound in the form that transcribers take, and where it can be cut without cutting a word.

use std::fs::File;
use std::io::Cursor;
use std::ops::Range;
use std::os::unix::fs::FileExt;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::error::{Context, Result};
use crate::message::msg;

/// Samples a second.
pub(super) const RATE: usize = 16_000;
/// As a WAV file this is under 4 MB. OpenAI takes 25.
const LONGEST_PART: usize = 120 * RATE;
/// How much of a part's end is searched for a pause.
const SEARCHED: usize = 20 * RATE;
/// Loudness is measured in frames of 20 ms.
const FRAME: usize = RATE / 50;
/// In frames. The silences within a word are shorter.
const PAUSE: usize = 15;
/// Transcribers refuse or skip less than a second.
const SHORTEST_WAV: usize = RATE * 3 / 2;
/// No sample of a muted microphone is louder. Transcribers invent words for silence.
const SILENCE: u16 = 16;

/// One channel of 16-bit little-endian samples, in a file that has no name and so is never left behind.
pub struct Audio {
    file: File,
    /// In samples.
    pub(super) length: usize,
}

impl Audio {
    pub(super) fn new(file: File) -> Result<Self> {
        let bytes = file.metadata().context(|| msg!(voice_cannot_keep))?.len();
        Ok(Self { file, length: bytes as usize / 2 })
    }

    /// Consecutive parts that cover all of it. Each ends in a pause.
    pub(super) fn parts(&self) -> Result<Vec<Range<usize>>> {
        let mut parts = Vec::new();
        let mut start = 0;
        while self.length - start > LONGEST_PART {
            let latest = start + LONGEST_PART;
            let end = self.pause_within(latest - SEARCHED..latest)?;
            parts.push(start..end);
            start = end;
        }
        parts.push(start..self.length);
        Ok(parts)
    }

    /// The part in two, cut at a pause in its middle third.
    pub(super) fn halves(&self, part: Range<usize>) -> Result<[Range<usize>; 2]> {
        let third = part.len() / 3;
        let cut = self.pause_within(part.start + third..part.end - third)?;
        Ok([part.start..cut, cut..part.end])
    }

    /// The middle of the quietest stretch.
    fn pause_within(&self, range: Range<usize>) -> Result<usize> {
        let energy = |frame: &[i16]| frame.iter().map(|sample| i64::from(*sample).pow(2)).sum();
        let frames: Vec<i64> = self.samples(range.clone())?.chunks_exact(FRAME).map(energy).collect();
        let quietest =
            frames.windows(PAUSE).enumerate().min_by_key(|(_, stretch)| stretch.iter().sum::<i64>());
        Ok(range.start + quietest.map_or(range.len() / 2, |(frame, _)| (frame + PAUSE / 2) * FRAME))
    }

    /// The part as a WAV file, unless it is silent.
    pub(super) fn wav(&self, part: Range<usize>) -> Result<Option<Vec<u8>>> {
        let mut samples = self.samples(part)?;
        if samples.iter().all(|sample| sample.unsigned_abs() <= SILENCE) {
            return Ok(None);
        }
        samples.resize(samples.len().max(SHORTEST_WAV), 0);
        encode(&samples).map(Some).context(|| msg!(voice_cannot_keep))
    }

    fn samples(&self, range: Range<usize>) -> Result<Vec<i16>> {
        let mut bytes = vec![0; range.len() * 2];
        self.file.read_exact_at(&mut bytes, range.start as u64 * 2).context(|| msg!(voice_cannot_keep))?;
        Ok(bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair)).collect())
    }
}

fn encode(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut wav = WavWriter::new(&mut bytes, spec)?;
    let mut writer = wav.get_i16_writer(samples.len() as u32);
    samples.iter().for_each(|sample| writer.write_sample(*sample));
    writer.flush()?;
    wav.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// Stretches of so many milliseconds, each at one level.
    fn audio(stretches: &[(usize, i16)]) -> Audio {
        let mut file = tempfile::tempfile().unwrap();
        for (milliseconds, level) in stretches {
            file.write_all(&level.to_le_bytes().repeat(milliseconds * RATE / 1000)).unwrap();
        }
        Audio::new(file).unwrap()
    }

    #[test]
    fn a_cut_falls_in_the_pause_and_not_in_a_shorter_deeper_silence() {
        let audio = audio(&[(105_000, 9000), (80, 0), (4920, 9000), (400, 700), (30_000, 9000)]);
        let parts = audio.parts().unwrap();
        let cut = parts[0].end;
        assert!((110_100..110_300).contains(&(cut * 1000 / RATE)), "{cut}");
        assert_eq!(parts, [0..cut, cut..audio.length]);
    }

    #[test]
    fn silence_is_not_sent_and_a_short_word_is_padded() {
        let audio = audio(&[(1000, 3), (100, i16::MIN)]);
        assert_eq!(audio.wav(0..RATE).unwrap(), None);
        let wav = audio.wav(RATE..audio.length).unwrap().unwrap();
        assert_eq!(hound::WavReader::new(&wav[..]).unwrap().len() as usize, SHORTEST_WAV);
    }
}
