//! Takes the workbench from screen to screen, and compares each with the one that was kept.

use std::collections::VecDeque;
use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use nix::sys::stat::{Mode, umask};
use nix::unistd::{Uid, User};
use regex::{Captures, Regex};

use crate::sandbox::{Sandbox, eventually};
use crate::terminal::Terminal;

/// Long, and Japanese.
pub const LONG: &str = "注文履歴の検索を専用の検索エンジンに移すか、PostgreSQL の全文検索のまま索引を見直して済ませるかを、繁忙期の前に決める";

const LOOKS: [((u16, u16), &str); 2] = [((80, 24), "dark"), ((160, 48), "light")];

pub struct Album<'a> {
    pub sandbox: &'a Sandbox,
    pub terminal: Terminal,
    /// `None` while they are being written.
    kept: Option<VecDeque<String>>,
    taken: String,
}

/// For each look: `prepare` fills a project and gives the user's settings, and `tour` goes through it.
pub fn visit(name: &str, prepare: impl Fn(&Sandbox) -> String, tour: impl Fn(&mut Album<'_>)) {
    // The Doctor warns of what everyone may write to.
    umask(Mode::S_IWGRP | Mode::S_IWOTH);
    for (size @ (columns, rows), theme) in LOOKS {
        // Some screens name the folder, so its length must not depend on the machine.
        let sandbox = Sandbox::under("/tmp");
        let settings = prepare(&sandbox);
        sandbox.configure(&format!("theme: {theme}\nhive: {{sandbox: off}}\n{settings}"));
        let file =
            format!("{}/tests/fixtures/screens/{name}-{columns}x{rows}.txt", env!("CARGO_MANIFEST_DIR"));
        let read = || fs::read_to_string(&file).unwrap().split("\n=== ").skip(1).map(str::to_owned).collect();
        let mut album = Album {
            sandbox: &sandbox,
            terminal: Terminal::with(&sandbox, &[], &[], size),
            kept: std::env::var_os("GAVEL_BLESS").is_none().then(read),
            taken: String::new(),
        };
        tour(&mut album);
        match album.kept {
            Some(kept) => assert_eq!(kept.front(), None, "this screen was not reached"),
            None => fs::write(&file, album.taken).unwrap(),
        }
    }
}

impl Album<'_> {
    /// Takes the name of each screen, and the keys that lead to it from the one before.
    pub fn screens(&mut self, screens: &[(&str, &str)]) -> &mut Self {
        for (name, keys) in screens {
            self.terminal.press(keys);
            let now = || format!("{name}\n{}\n", timeless(&self.terminal.screen()));
            let screen = match self.kept.as_mut().map(|kept| kept.pop_front().unwrap_or_default()) {
                Some(kept) => {
                    assert!(
                        eventually(|| now() == kept),
                        "This was kept:\n{kept}\nThis is on the screen:\n{}",
                        now()
                    );
                    kept
                }
                None => {
                    self.terminal.settle(Duration::from_secs(1));
                    now()
                }
            };
            eventually(|| self.terminal.unpainted().is_none());
            assert_eq!(self.terminal.unpainted(), None, "the theme's background has a hole in {screen}");
            self.taken += &format!("\n=== {screen}");
        }
        self
    }

    /// For keys whose work takes a while.
    #[track_caller]
    pub fn pass(&mut self, keys: &str, seen: &str) -> &mut Self {
        self.terminal.press(keys).sees(seen);
        self
    }
}

/// Blanks what differs from one run to the next. A line is cut where the login's name, or git's
/// version, would shift the rest.
fn timeless(screen: &str) -> String {
    static CHANGING: LazyLock<Regex> = LazyLock::new(|| {
        let month = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
        let dates = format!(r"\b20\d\d-?[\d-]*(?: \d\d:\d\d)?| *(?:{month}) +\d+ *");
        Regex::new(&format!(
            r"\b[0-9a-f]{{7,12}}\b|backup-\S*|{dates}|\.tmp\w*|127\.0\.0\.1:\d+|\b\d+\.\d+ s\b"
        ))
        .unwrap()
    });
    static OF_THE_MACHINE: LazyLock<Regex> = LazyLock::new(|| {
        let login = regex::escape(&User::from_uid(Uid::current()).unwrap().unwrap().name);
        Regex::new(&format!(r"(?:(?:by|Seat|•| ) | +\w+ · ){login}\b.*|git version.*")).unwrap()
    });
    let line = |line: &str| {
        let line = OF_THE_MACHINE.replace(line, "");
        CHANGING.replace_all(line.trim_end(), |found: &Captures<'_>| "#".repeat(found[0].len())).into_owned()
    };
    screen.lines().map(line).collect::<Vec<_>>().join("\n")
}
