//! A scratch project, and the measuring of commands in it.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};
use tempfile::TempDir;

use crate::{millis, percentile};

/// The argument with which this program runs another and prints its peak memory.
pub const WEIGH: &str = "--weigh";

pub struct Project {
    pub home: TempDir,
    pub root: PathBuf,
}

/// `GAVEL_BINARY` measures another build in place of this one.
pub fn gavel() -> String {
    std::env::var("GAVEL_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_gavel").to_owned())
}

impl Project {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let project = Self { root: home.path().join("project"), home };
        std::fs::create_dir(&project.root).unwrap();
        let settings = "[user]\nname = Sample\nemail = sample@example.com\n[gc]\nauto = 0\n";
        std::fs::write(project.home.path().join(".gitconfig"), settings).unwrap();
        project.run(&["git", "init", "--quiet", "--initial-branch=main"]);
        project
    }

    pub fn environment(&self) -> [(&'static str, String); 4] {
        let home = self.home.path().display().to_string();
        [
            ("GAVEL_CONFIG", format!("{home}/config.yaml")),
            ("HOME", home),
            ("PATH", std::env::var("PATH").unwrap()),
            ("LANG", "C.UTF-8".into()),
        ]
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(if words[0] == "gavel" { gavel() } else { words[0].to_owned() });
        command
            .args(&words[1..])
            .current_dir(&self.root)
            .env_clear()
            .envs(self.environment())
            .stdin(Stdio::null());
        command
    }

    /// Runs a command that must succeed, and gives how many milliseconds it took.
    pub fn run(&self, words: &[&str]) -> f64 {
        let start = Instant::now();
        let output = self.command(words).output().unwrap();
        assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
        start.elapsed().as_secs_f64() * 1000.0
    }

    /// The median of several runs, after one to warm up. `before` is not timed.
    pub fn time(&self, words: &[&str], before: impl Fn()) -> String {
        if self.command(&[words[0], "--version"]).output().is_err() {
            return "not installed".to_owned();
        }
        let once = || {
            before();
            self.run(words)
        };
        let runs = if once() > 1000.0 { 3 } else { 11 };
        millis(percentile((0..runs).map(|_| once()).collect(), 0.5))
    }

    pub fn peak_memory(&self, words: &[&str]) -> String {
        let (this, program) =
            (std::env::current_exe().unwrap(), self.command(words).get_program().to_owned());
        let output =
            self.command(&[this.to_str().unwrap(), WEIGH]).arg(program).args(&words[1..]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// Deletes the indexes whose names start with `prefix`.
    pub fn forget(&self, prefix: &str) {
        let folders = [".cache/gavel", "Library/Caches/gavel"].map(|folder| self.home.path().join(folder));
        let files = folders
            .iter()
            .flat_map(|folder| folder.read_dir())
            .flatten()
            .flatten()
            .flat_map(|workspace| workspace.path().read_dir().unwrap());
        files
            .flatten()
            .filter(|file| file.file_name().to_string_lossy().starts_with(prefix))
            .for_each(|file| std::fs::remove_file(file.path()).unwrap());
    }
}

/// The system counts the peak over all children, so each measurement has a parent of its own.
pub fn weigh(command: &[String]) {
    if Command::new(&command[0]).args(&command[1..]).output().is_err() {
        return print!("not installed");
    }
    let unit = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };
    print!("{:.1} MiB", getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss() as f64 / unit);
}
