//! Reads the sound of an audio or video file: plain WAV directly, and the rest through the user's ffmpeg.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavReader};
use infer::MatcherType;

use super::audio::{Audio, RATE};
use crate::error::{Context, Result, refuse};
use crate::exec::{self, OwnProgram, Variables};
use crate::message::msg;
use crate::runs::Watch;
use crate::workspace::Workspace;

/// For the files that their first bytes do not give away.
const ENDINGS: &str =
    "3gp aac aiff amr avi caf flac m4a mka mkv mov mp3 mp4 mpg oga ogg opus wav webm wma wmv";

/// Whether a file holds audio or video. A pipe is not looked into, since that would use up its start.
pub fn is_recording(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let ending = path.extension().and_then(OsStr::to_str).unwrap_or_default().to_lowercase();
    let mut start = Vec::new();
    // Whoever reads the file next says why it cannot be read.
    let _ = File::open(path).and_then(|file| file.take(8192).read_to_end(&mut start));
    let found = infer::get(&start).map(|found| found.matcher_type());
    matches!(found, Some(MatcherType::Audio | MatcherType::Video))
        || ENDINGS.split(' ').any(|known| known == ending)
}

pub fn ffmpeg(workspace: &Workspace) -> Option<PathBuf> {
    exec::find_program("ffmpeg", workspace.dirs.config())
}

/// `path` is absolute.
pub(super) fn decode(workspace: &Workspace, path: &Path, watch: &Watch) -> Result<Audio> {
    let file = File::open(path).context(|| msg!(disk_cannot_read, path))?;
    let Some(wav) = WavReader::new(BufReader::new(file)).ok().filter(is_plain) else {
        return through_ffmpeg(workspace, path, watch);
    };
    let samples = tempfile::tempfile().context(|| msg!(voice_cannot_keep))?;
    convert(wav, BufWriter::new(&samples), watch).context(|| msg!(voice_cannot_decode, path))?;
    watch.refuse_if_cancelled()?;
    Audio::new(samples)
}

/// A recorder that was killed may leave a header that counts no samples, which ffmpeg sees past.
fn is_plain<R: Read>(wav: &WavReader<R>) -> bool {
    let spec = wav.spec();
    wav.duration() > 0 && spec.sample_rate >= 4000 && [8, 16, 24, 32].contains(&spec.bits_per_sample)
}

/// Mixes the channels into one, at [`RATE`].
fn convert(wav: WavReader<impl Read>, mut output: impl Write, watch: &Watch) -> hound::Result<()> {
    let spec = wav.spec();
    let full_scale = 2_f64.powi(i32::from(spec.bits_per_sample) - 1);
    let samples: Box<dyn Iterator<Item = hound::Result<f64>> + '_> = match spec.sample_format {
        SampleFormat::Float => Box::new(wav.into_samples::<f32>().map(|sample| sample.map(f64::from))),
        SampleFormat::Int => {
            Box::new(wav.into_samples::<i32>().map(move |sample| Ok(f64::from(sample?) / full_scale)))
        }
    };
    let mut resampler = Resampler::new(spec.sample_rate as usize * usize::from(spec.channels));
    for (count, sample) in samples.enumerate() {
        match sample {
            _ if count % RATE == 0 && watch.is_cancelled() => break,
            Ok(sample) => resampler.push(sample, &mut output)?,
            // The file ends before its header says, as one does that was recorded into a pipe.
            Err(hound::Error::IoError(error)) if error.raw_os_error().is_none() => break,
            Err(error) => return Err(error),
        }
    }
    Ok(output.flush()?)
}

/// Each sample out is the mean of those that came in during its time, whichever channel they are of.
struct Resampler {
    /// Samples in a second of input. Time is counted so that one in lasts [`RATE`], and one out this long.
    input_rate: usize,
    elapsed: usize,
    sum: f64,
}

impl Resampler {
    fn new(input_rate: usize) -> Self {
        Self { input_rate, elapsed: 0, sum: 0.0 }
    }

    fn push(&mut self, sample: f64, output: &mut impl Write) -> io::Result<()> {
        let mut remaining = RATE;
        while remaining > 0 {
            let time = remaining.min(self.input_rate - self.elapsed);
            remaining -= time;
            self.elapsed += time;
            self.sum += sample * time as f64;
            if self.elapsed == self.input_rate {
                let mean = self.sum / self.input_rate as f64;
                output.write_all(&((mean * 32768.0) as i16).to_le_bytes())?;
                *self = Self::new(self.input_rate);
            }
        }
        Ok(())
    }
}

fn through_ffmpeg(workspace: &Workspace, path: &Path, watch: &Watch) -> Result<Audio> {
    let Some(program) = ffmpeg(workspace) else { refuse!(voice_no_ffmpeg, path) };
    let task = || msg!(voice_cannot_decode, path);
    // A playlist that poses as a recording could otherwise have ffmpeg fetch from the network.
    let before = "-nostdin -loglevel error -protocol_whitelist file -i";
    let after = format!("-vn -ac 1 -ar {RATE} -f s16le -");
    let mut arguments: Vec<OsString> = before.split(' ').map(OsString::from).collect();
    arguments.push(path.into());
    arguments.extend(after.split(' ').map(OsString::from));
    let folder = exec::private_folder().context(task)?;
    let mut ffmpeg =
        OwnProgram::start(folder, &program, arguments, Variables::basic().values(), "").context(task)?;
    if !watch.until_cancelled(ffmpeg.wait())?.context(task)?.success() {
        refuse!(voice_ffmpeg_failed, path, said = ffmpeg.last_words().trim_end_matches('.'));
    }
    Audio::new(ffmpeg.output().context(task)?)
}

#[cfg(test)]
mod tests {
    use hound::{WavSpec, WavWriter};

    use super::*;

    /// One second whose first channel is at half of full scale, and whose others are silent.
    fn wav(spec: WavSpec) -> Vec<u8> {
        let mut bytes = io::Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
        for channel in (0..spec.sample_rate).flat_map(|_| 0..spec.channels) {
            let level = u8::from(channel == 0);
            match spec.sample_format {
                SampleFormat::Float => writer.write_sample(f32::from(level) / 2.0).unwrap(),
                SampleFormat::Int => {
                    writer.write_sample(i32::from(level) << (spec.bits_per_sample - 2)).unwrap()
                }
            }
        }
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    fn converted(wav: &[u8]) -> Vec<i16> {
        let mut bytes = Vec::new();
        convert(WavReader::new(wav).unwrap(), &mut bytes, &Watch::default()).unwrap();
        bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair)).collect()
    }

    #[test]
    fn any_plain_wav_keeps_its_length_and_its_level() {
        use SampleFormat::{Float, Int};
        for (channels, sample_rate, bits_per_sample, sample_format) in
            [(1, 8000, 8, Int), (1, 16_000, 16, Int), (2, 44_100, 24, Int), (2, 48_000, 32, Float)]
        {
            let samples = converted(&wav(WavSpec { channels, sample_rate, bits_per_sample, sample_format }));
            let mean = samples.iter().map(|sample| i32::from(*sample)).sum::<i32>() / RATE as i32;
            assert_eq!(samples.len(), RATE, "{sample_rate}");
            assert!((mean - 16_384 / i32::from(channels)).abs() <= 1, "{sample_rate}: {mean}");
        }
    }

    #[test]
    fn a_wav_that_ends_early_gives_what_it_has() {
        let whole = wav(WavSpec {
            channels: 1,
            sample_rate: 16_000,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        });
        assert_eq!(converted(&whole[..whole.len() - 1999]).len(), RATE - 1000);
    }

    #[test]
    fn a_recording_is_known_by_its_bytes_and_text_is_none() {
        let is = |bytes: &[u8]| {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, bytes).unwrap();
            is_recording(file.path())
        };
        assert!(is(b"RIFF\0\0\0\0WAVEfmt "));
        assert!(!is(b"WEBVTT\n\n"));
        assert!(!is(b"\xff\xfeW\0E\0B\0V\0T\0T\0"));
    }
}
