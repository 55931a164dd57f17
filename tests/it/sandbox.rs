//! A scratch project with its own HOME and a cleared environment.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const GAVEL: &str = env!("CARGO_BIN_EXE_gavel");

pub struct Sandbox {
    _scratch: TempDir,
    pub home: PathBuf,
    pub root: PathBuf,
    /// Added to the environment of every command.
    pub variables: Vec<(&'static str, String)>,
}

impl Sandbox {
    pub fn without_git() -> Self {
        Self::under(std::env::temp_dir())
    }

    pub fn under(folder: impl AsRef<Path>) -> Self {
        let scratch = tempfile::tempdir_in(folder).unwrap();
        let base = scratch.path().canonicalize().unwrap();
        let sandbox = Self {
            _scratch: scratch,
            home: base.join("home"),
            root: base.join("project"),
            variables: Vec::new(),
        };
        fs::create_dir(&sandbox.root).unwrap();
        let identity =
            "[user]\nname = Sample User\nemail = sample@example.com\n[init]\ndefaultBranch = main\n";
        sandbox.write(sandbox.home.join(".gitconfig"), identity);
        sandbox
    }

    /// An empty git repository.
    pub fn new() -> Self {
        let sandbox = Self::without_git();
        sandbox.git(&["init", "--quiet"]);
        sandbox
    }

    /// Writes a file, by its path from the project root or by an absolute one.
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn script(&self, path: impl AsRef<Path>, body: &str) -> PathBuf {
        let path = self.write(path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Writes the user's own config.
    pub fn configure(&self, yaml: &str) {
        self.write(self.home.join(".config/gavel/config.yaml"), yaml);
    }

    /// The same, for a user who goes without bubblewrap, which a machine need not have.
    pub fn configure_unsandboxed(&self, yaml: &str) {
        match yaml.split_once("hive: {") {
            Some((before, after)) => self.configure(&format!("{before}hive: {{sandbox: off, {after}")),
            None => self.configure(&format!("hive: {{sandbox: off}}\n{yaml}")),
        }
    }

    pub fn environment(&self) -> Vec<(&'static str, String)> {
        let home = self.home.display().to_string();
        let usual = [
            ("PATH", format!("{home}/bin:{}", std::env::var("PATH").unwrap())),
            ("GAVEL_CONFIG", format!("{home}/.config/gavel/config.yaml")),
            ("TMPDIR", home.clone()),
            ("HOME", home),
            ("LANG", "C.UTF-8".into()),
            ("TZ", "UTC".into()),
            ("GIT_CONFIG_NOSYSTEM", "1".into()),
        ];
        usual.into_iter().chain(self.variables.clone()).collect()
    }

    pub fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.root).env_clear().envs(self.environment()).stdin(Stdio::null());
        command
    }

    pub fn gavel(&self, args: &[&str]) -> Command {
        self.command(GAVEL, args)
    }

    /// Runs gavel, expects success, and gives its stdout.
    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        String::from_utf8(exits(&mut self.gavel(args), 0).stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[&["--json"], args].concat())).unwrap()
    }

    /// Runs gavel, expects exit code 1, and gives all that it printed.
    #[track_caller]
    pub fn fails(&self, args: &[&str]) -> String {
        printed(&exits(&mut self.gavel(args), 1))
    }

    #[track_caller]
    pub fn git(&self, args: &[&str]) -> String {
        String::from_utf8(exits(&mut self.command("git", args), 0).stdout).unwrap().trim_end().to_owned()
    }

    pub fn commit_all(&self, message: &str) {
        self.git(&["add", "--all"]);
        self.git(&["commit", "--quiet", "--message", message]);
    }
}

/// A process that ends with its test, so that a failure leaves none waiting.
pub struct Background(Child);

impl Background {
    pub fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Deref for Background {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.0
    }
}

impl DerefMut for Background {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.0
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
pub fn exits(command: &mut Command, code: i32) -> Output {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(code), "{:?}\n{}", command.get_args(), printed(&output));
    output
}

pub fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into_owned()
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}

/// Waits for something to come true. The limit only keeps a broken test from hanging.
pub fn eventually(mut is_true: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(if std::env::var_os("CI").is_some() { 120 } else { 30 }) {
        if is_true() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(15));
    }
    false
}
