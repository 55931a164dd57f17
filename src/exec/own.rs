//! Runs a program that the user's own config names, in a private folder. Neither outlives gavel.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::{AccessFlags, Pid, access};
use tempfile::TempDir;

use super::toolchains::from_home;
use crate::config::AUDIO_PLACEHOLDER;

const POLL: Duration = Duration::from_millis(15);
/// In bytes, from the end of its standard error.
const LAST_WORDS: u64 = 400;
/// Standard input is a pipe that closes when gavel dies. A watcher then removes the folder and ends the group.
const LIFELINE: &str = r#"exec 3<&0 <"$0/input"
( (read _ <&3; rm -rf -- "$0"; kill -KILL 0) >/dev/null 2>&1 & )
exec "$@" 3<&-"#;

/// A relative path starts from the user's config folder, so that no repository can supply the program.
pub fn find_program(name: &str, config_folder: &Path) -> Option<PathBuf> {
    let places: Vec<PathBuf> = if name.contains('/') {
        vec![config_folder.join(from_home(name))]
    } else {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
        folders.map(|folder| folder.join(name)).collect()
    };
    places.into_iter().find(|path| path.is_file() && access(path, AccessFlags::X_OK).is_ok())
}

/// A temporary folder that no other login can read.
pub fn private_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("gavel-voice-").permissions(Permissions::from_mode(0o700)).tempdir()
}

/// The arguments of a command line, with `~/` expanded and `audio` in its place.
pub fn arguments_with_audio(line: &[String], audio: &Path) -> Vec<OsString> {
    let filled = |argument: &String| argument.replace(AUDIO_PLACEHOLDER, &audio.to_string_lossy());
    line.iter().skip(1).map(|argument| from_home(&filled(argument)).into()).collect()
}

/// Dropping it ends the program and all that it started, and removes its folder.
pub struct OwnProgram {
    child: Child,
    stdout: File,
    stderr: File,
    _folder: TempDir,
}

impl OwnProgram {
    pub fn start(
        folder: TempDir,
        program: &Path,
        arguments: Vec<OsString>,
        variables: impl IntoIterator<Item = (OsString, OsString)>,
        input: &str,
    ) -> io::Result<Self> {
        fs::write(folder.path().join("input"), input)?;
        let stdout = tempfile::tempfile()?;
        let stderr = tempfile::tempfile()?;
        let child = Command::new("sh")
            .args(["-c", LIFELINE])
            .args([folder.path(), program])
            .args(arguments)
            .env_clear()
            .envs(variables)
            .current_dir(folder.path())
            .env("PWD", folder.path())
            .stdin(Stdio::piped())
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?)
            .process_group(0)
            .spawn()?;
        Ok(Self { child, stdout, stderr, _folder: folder })
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        loop {
            if let Some(status) = self.status()? {
                return Ok(status);
            }
            tokio::time::sleep(POLL).await;
        }
    }

    /// Does what Ctrl+C would.
    pub fn interrupt(&self) {
        self.signal(Signal::SIGINT);
    }

    /// All that it printed, in a file that has no name.
    pub fn output(&self) -> io::Result<File> {
        let mut output = self.stdout.try_clone()?;
        output.rewind()?;
        Ok(output)
    }

    /// The end of its standard error, on one line.
    pub fn last_words(&self) -> String {
        let mut stderr = &self.stderr;
        let length = stderr.metadata().map_or(0, |found| found.len());
        let mut bytes = Vec::new();
        if stderr.seek(SeekFrom::Start(length.saturating_sub(LAST_WORDS))).is_ok() {
            let _ = stderr.read_to_end(&mut bytes);
        }
        crate::text::one_line(&String::from_utf8_lossy(&bytes))
    }

    fn signal(&self, signal: Signal) {
        let _ = killpg(Pid::from_raw(self.child.id().cast_signed()), signal);
    }
}

impl Drop for OwnProgram {
    fn drop(&mut self) {
        self.signal(Signal::SIGKILL);
        let _ = self.child.wait();
    }
}
