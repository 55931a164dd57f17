//! The workbench through a pseudo-terminal: the time from a key to the frame that shows it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::project::{Project, gavel};
use crate::{SIZES, generate, millis, panel, percentile, table};

struct Screen {
    child: Box<dyn Child + Send + Sync>,
    _line: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Screen {
    fn open(project: &Project) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows: 48, cols: 160, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(gavel());
        command.cwd(&project.root);
        command.env_clear();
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
        screen.press("", "Corpus");
        screen
    }

    /// The milliseconds until `wanted` is on the screen.
    fn press(&mut self, keys: &str, wanted: &str) -> f64 {
        self.output.try_iter().for_each(|bytes| self.parser.process(&bytes));
        let start = Instant::now();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        loop {
            let bytes = self.output.recv_timeout(Duration::from_secs(30));
            self.parser.process(
                &bytes.unwrap_or_else(|_| {
                    panic!("{wanted:?} never showed:\n{}", self.parser.screen().contents())
                }),
            );
            if self.parser.screen().contents().contains(wanted) {
                return start.elapsed().as_secs_f64() * 1000.0;
            }
        }
    }

    /// Types into a new node's context, at about thirty keys a second.
    fn typing(&mut self) -> Vec<f64> {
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
        let _ = self.child.kill();
    }
}

pub fn desk() {
    let measure = |count: usize| {
        let project = generate::nodes(count);
        let mut screen = Screen::open(&project);
        screen.press("1", "╭ n1 ");
        let there_and_back = (2..=100).map(|id| ("j", id)).chain((1..100).rev().map(|id| ("k", id)));
        let keys: Vec<f64> = there_and_back
            .cycle()
            .take(990)
            .map(|(key, id)| screen.press(key, &format!("╭ n{id} ")))
            .collect();
        drop(screen);
        vec![
            ("Desk, key to frame, median", millis(percentile(keys.clone(), 0.5))),
            ("Desk, key to frame, 99th percentile", millis(percentile(keys, 0.99))),
            ("`gavel organize` with `rules`", project.time(&["gavel", "organize"], || ())),
        ]
    };
    table("Nodes", &SIZES, &SIZES.map(measure));
}

pub fn discussion() {
    let project = Project::new();
    let config = format!(
        "default_model: slow\nmodels:\n  slow: {{kind: openai, url: \"{}\", model: sample}}\n",
        panel::start()
    );
    std::fs::write(project.home.path().join("config.yaml"), config).unwrap();
    let measure = |roles: &str| {
        let discuss = [
            "gavel",
            "discuss",
            "Job queue?",
            "--option",
            "Postgres",
            "--option",
            "Redis",
            "--role",
            roles,
            "--json",
        ];
        let ratio = |_| {
            let start = Instant::now();
            let result: serde_json::Value =
                serde_json::from_slice(&project.command(&discuss).output().unwrap().stdout).unwrap();
            // One call for each round, side by side, and then the moderator's.
            start
                .elapsed()
                .div_duration_f64(panel::DELAY * (result["rounds"].as_array().unwrap().len() as u32 + 1))
        };
        let ratio = percentile((0..3).map(ratio).collect(), 0.5);

        let mut screen = Screen::open(&project);
        let idle = screen.typing();
        screen.press("\x03", "? help");
        screen.press("3dJob queue?\r", "The panel");
        for role in roles.split(',').skip(3) {
            screen.press("Gk\r", "Role");
            screen.press(&format!("{role}\r"), "The panel");
        }
        screen.press("\r", "Claim");
        let streaming = screen.typing();
        vec![
            ("Time over the critical path", format!("{ratio:.3}×")),
            ("Typing while idle, slowest key", millis(percentile(idle, 1.0))),
            ("Typing while the seats stream, median", millis(percentile(streaming.clone(), 0.5))),
            ("Typing while the seats stream, slowest key", millis(percentile(streaming, 1.0))),
        ]
    };
    table(
        "Seats",
        &[4, 7],
        &["performance,security,maintainability", "performance,security,maintainability,cost,ux,business"]
            .map(measure),
    );
}
