//! Takes the workbench from screen to screen, and keeps all that it showed as one snapshot.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use nix::sys::stat::{Mode, umask};
use regex::{Captures, Regex};

use super::pseudo;
use crate::sandbox::{Sandbox, eventually};
use crate::terminal::Terminal;

/// Long, and Japanese.
pub const LONG: &str = "注文履歴の検索を専用の検索エンジンに移すか、PostgreSQL の全文検索のまま索引を見直して済ませるかを、繁忙期の前に決める";

const SHORT_PATIENCE: Duration = Duration::from_secs(5);
/// While snapshots are renewed, this is enough for a screen whose program has nothing left to do.
const PATIENCE_AT_REST: Duration = Duration::from_millis(800);
const LONG_PATIENCE: Duration = Duration::from_secs(60);

const SNAPSHOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/screens");

#[derive(Clone, Copy, PartialEq)]
enum Language {
    English,
    Japanese,
    /// English in other letters. The snapshot has it turned back.
    Pseudo,
}

struct Look {
    name: &'static str,
    size: (u16, u16),
    theme: &'static str,
    language: Language,
}

const LOOKS: [Look; 3] = [
    Look { name: "80x24", size: (80, 24), theme: "dark", language: Language::English },
    Look { name: "80x24-ja", size: (80, 24), theme: "dark", language: Language::Japanese },
    Look { name: "160x48", size: (160, 48), theme: "light", language: Language::Pseudo },
];

pub struct Album<'a> {
    pub sandbox: &'a Sandbox,
    pub terminal: Terminal,
    /// The snapshot as it stands, which says what to wait for.
    kept: String,
    /// How long a screen that is not in the snapshot must stand still before it is taken as it is.
    patience: Duration,
    taken: String,
}

/// For each look: `prepare` fills a project and gives the user's settings, and `tour` goes through it.
pub fn visit(name: &str, prepare: impl Fn(&Sandbox) -> String, tour: impl Fn(&mut Album<'_>)) {
    // The Doctor warns of what everyone may write to.
    umask(Mode::S_IWGRP | Mode::S_IWOTH);
    for look in LOOKS {
        // Some screens name the folder, so its length must not depend on the machine.
        let mut sandbox = Sandbox::under("/tmp");
        sandbox.variables.push(("GAVEL_SAMPLE_LOGIN", "1".into()));
        let settings = prepare(&sandbox);
        let hive = if settings.contains("hive:") { "" } else { "hive: {sandbox: off}\n" };
        sandbox.configure(&format!("theme: {}\n{hive}{settings}", look.theme));
        let variable = match look.language {
            Language::English => ("LANG", "en_GB.UTF-8"),
            Language::Japanese => ("LANG", "ja_JP.UTF-8"),
            Language::Pseudo => ("GAVEL_PSEUDO_LANGUAGE", "1"),
        };
        let name = format!("{name}-{}", look.name);
        let is_renewing = std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always");
        let mut album = Album {
            sandbox: &sandbox,
            terminal: Terminal::with(&sandbox, &[], &[variable], look.size),
            kept: fs::read_to_string(Path::new(SNAPSHOTS).join(format!("{name}.snap"))).unwrap_or_default(),
            patience: if is_renewing { SHORT_PATIENCE } else { LONG_PATIENCE },
            taken: String::new(),
        };
        tour(&mut album);
        if look.language == Language::Pseudo {
            pseudo::assert_no_english(&sandbox, &album.taken);
            album.taken = pseudo::in_latin(&album.taken);
        }
        insta::with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, album.taken);
        });
    }
}

impl Album<'_> {
    /// Takes the name of each screen, and the keys that lead to it from the one before.
    pub fn screens(&mut self, screens: &[(&str, &str)]) -> &mut Self {
        for (name, keys) in screens {
            self.terminal.press(keys);
            let screen = self.wait_for_screen(name);
            eventually(|| self.terminal.unpainted().is_none());
            assert_eq!(self.terminal.unpainted(), None, "the theme's background has a hole in {screen}");
            self.taken += &format!("{screen}\n\n");
        }
        self
    }

    /// The screen, once it is the one in the snapshot or has stopped changing.
    fn wait_for_screen(&mut self, name: &str) -> String {
        let mut last = String::new();
        let mut changed = Instant::now();
        let mut worked = Instant::now();
        while changed.elapsed() < self.patience {
            let screen = format!("=== {name}\n{}", timeless(&self.terminal.screen()));
            if self.kept.contains(&format!("{}\n", pseudo::in_latin(&screen))) {
                return screen;
            }
            if screen != last {
                last = screen;
                changed = Instant::now();
            }
            if self.patience == SHORT_PATIENCE {
                if !self.terminal.is_at_rest() {
                    worked = Instant::now();
                } else if worked.max(changed).elapsed() > PATIENCE_AT_REST {
                    break;
                }
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        // The snapshot will differ, so the rest is only for its diff.
        self.patience = SHORT_PATIENCE;
        last
    }

    /// For keys whose work takes a while. `seen` has the words to wait for, in each language.
    #[track_caller]
    pub fn pass(&mut self, keys: &str, seen: &[&str]) -> &mut Self {
        self.terminal.press(keys);
        assert!(eventually(|| self.shows(seen)), "{seen:?} never showed:\n{}", self.terminal.screen());
        self
    }

    #[track_caller]
    pub fn loses(&mut self, words: &[&str]) {
        assert!(eventually(|| !self.shows(words)), "{words:?} never went:\n{}", self.terminal.screen());
    }

    fn shows(&self, any_of: &[&str]) -> bool {
        let screen = pseudo::in_latin(&self.terminal.screen());
        any_of.iter().any(|words| screen.contains(words))
    }
}

/// Blanks what differs from one run to the next. A line is cut at git's version or at a day of the
/// month, whose length would shift the rest.
fn timeless(screen: &str) -> String {
    static CHANGING: LazyLock<Regex> = LazyLock::new(|| {
        let dates = r"(?-u:\b)20\d\d-?[\d-]*(?: \d\d:\d\d)?";
        let hashes = r"(?-u:\b)[0-9a-f]{7,12}(?-u:\b)";
        let seconds = r"(?-u:\b)\d+\.\d+ [sт秒]";
        let files = r"backup-[!-~]*|\.tmp[[:alnum:]]*";
        Regex::new(&format!(r"{hashes}|{files}|{dates}|(?:127\.0\.0\.1|7f00:1\]):\d+|{seconds}")).unwrap()
    });
    static SHIFTING: LazyLock<Regex> = LazyLock::new(|| {
        let month = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
        Regex::new(&format!(r"git version|(?:{month}) +\d|\d+月\d+日")).unwrap()
    });
    let line = |line: &str| {
        let kept = SHIFTING.split(&pseudo::in_latin(line)).next().unwrap().chars().count();
        let line: String = line.chars().take(kept).collect();
        CHANGING
            .replace_all(line.trim_end(), |found: &Captures<'_>| "#".repeat(found[0].chars().count()))
            .into_owned()
    };
    screen.lines().map(line).collect::<Vec<_>>().join("\n")
}
