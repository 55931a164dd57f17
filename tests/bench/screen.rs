//! The workbench in a pseudo-terminal, and the time from a key to the frame that shows it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::project::{Project, gavel};

pub struct Screen {
    child: Box<dyn Child + Send + Sync>,
    _line: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Screen {
    /// Also gives the milliseconds from starting gavel until `wanted` is on the screen.
    pub fn open(project: &Project, wanted: &str) -> (Self, f64) {
        let start = Instant::now();
        let pair =
            native_pty_system().openpty(PtySize { rows: 48, cols: 160, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(gavel());
        command.cwd(&project.root);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        project.environment().iter().for_each(|(name, value)| command.env(name, value));
        let (child, mut reader) =
            (pair.slave.spawn_command(command).unwrap(), pair.master.try_clone_reader().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let mut screen =
            Self { child, _line: pair.master, keyboard, output, parser: vt100::Parser::new(48, 160, 0) };
        screen.press("", wanted);
        (screen, start.elapsed().as_secs_f64() * 1000.0)
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// The resident memory now and at its peak, in MiB, where the system says.
    pub fn memory(&self) -> [String; 2] {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id().unwrap()))
            .unwrap_or_default();
        ["VmRSS:", "VmHWM:"].map(|field| {
            let kib = status
                .lines()
                .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok());
            kib.map_or("not known".into(), |kib| format!("{} MiB", kib / 1024))
        })
    }

    /// The bytes that it writes, and the share of a core that it uses, while nothing happens.
    pub fn idle(&mut self, span: Duration) -> (usize, f64) {
        let tasks = format!("/proc/{}/task", self.child.process_id().unwrap());
        let busy = || -> u64 {
            let read = |task: std::fs::DirEntry| {
                std::fs::read_to_string(task.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<u64>()
                    .ok()
            };
            std::fs::read_dir(&tasks).into_iter().flatten().flatten().filter_map(read).sum()
        };
        self.settle();
        let before = busy();
        std::thread::sleep(span);
        let bytes =
            self.output.try_iter().inspect(|bytes| self.parser.process(bytes)).map(|bytes| bytes.len()).sum();
        (bytes, busy().saturating_sub(before) as f64 / span.as_nanos() as f64)
    }

    /// Waits until it has drawn nothing for a second.
    pub fn settle(&mut self) {
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(1)) {
            self.parser.process(&bytes);
        }
    }

    /// The milliseconds until `wanted` is on the screen.
    pub fn press(&mut self, keys: &str, wanted: &str) -> f64 {
        self.press_until(keys, |screen| screen.contains(wanted))
    }

    pub fn press_until(&mut self, keys: &str, is_there: impl Fn(&str) -> bool) -> f64 {
        self.output.try_iter().for_each(|bytes| self.parser.process(&bytes));
        let start = Instant::now();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !is_there(&self.text()) {
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            self.parser
                .process(&bytes.unwrap_or_else(|_| panic!("{keys:?} had no effect:\n{}", self.text())));
        }
        start.elapsed().as_secs_f64() * 1000.0
    }

    /// Types into a new node's context, at about thirty keys a second.
    pub fn typing(&mut self) -> Vec<f64> {
        self.press("n\t", "› Context");
        let mut typed = String::from("#");
        self.press("#", "#");
        let key = |index: usize| {
            std::thread::sleep(Duration::from_millis(30));
            typed += &(index % 7).to_string();
            self.press(&typed[typed.len() - 1..], &typed)
        };
        (0..80).map(key).collect()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Killed, it keeps no place to return to, so each start is like the first.
        let _ = kill(Pid::from_raw(self.child.process_id().unwrap() as i32), Signal::SIGKILL);
        let _ = self.child.wait();
    }
}
