//! Every pane and dialog of the demo, beside its snapshot in `tests/fixtures/screens`.
//! With `GAVEL_BLESS=1`, the snapshots are written instead.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use regex::{Captures, Regex};

use crate::sandbox::{Sandbox, eventually};
use crate::terminal::Terminal;

const LONG: &str = "注文履歴の検索を専用の検索エンジンに移すか、PostgreSQL の全文検索のまま索引を見直して済ませるかを、繁忙期の前に決める";

/// The name of each screen, and the keys that lead to it from the one before.
const TOUR: &[(&str, &str)] = &[
    ("corpus", ""),
    ("corpus table", "t"),
    ("sort", ","),
    ("views", "\x03tv"),
    ("search", "\x03/再試行"),
    ("reader", "\r\r"),
    ("copy", "y"),
    ("sealed", "\x03\x7f\x7f/retry payments\re"),
    ("links", "\x03\x7f/job queue for each\rL"),
    ("implementation", "\x03s"),
    ("deprecate", "\x03D"),
    ("supersede", "\x03>"),
    ("lint", "\x03\x7fw"),
    ("verify", "\x03V"),
    ("export", "\x03X"),
    ("help", "\x03?"),
    ("palette", "\x03:sess"),
    ("look", "\x03\x14"),
    ("models", "\x03M"),
    ("add a model", "G\r"),
    ("desk", "\x03\x031G"),
    ("new node", "n"),
    ("edit node", "\x03e"),
    ("status", "\x03s"),
    ("relations", "\x03L"),
    ("groups", "\x03&"),
    ("import", "\x03I"),
    ("what next", "\x03w"),
    ("cards", "\x03O"),
    ("advisor", "\x7f:n2 \ro"),
    ("scores", "l=54"),
    ("ask again", "\x7fo"),
    ("draft", "\x03\r"),
    ("discussion report", "\x033"),
    ("discussion round", "[["),
    ("who will argue", "dQueue?\r"),
    ("panel", "j\r"),
    ("decide", "\x034"),
    ("decide finding", "Gk]"),
    ("accept", "a"),
    ("editor", "\x03e"),
    ("new record", "\x03N"),
    ("hive", "\x036"),
    ("trust", "i"),
    ("try in code", "j\rExact totals\t\x15total/arithmetic"),
    ("waiting trial", "\r"),
    ("confirmation", "Y"),
    ("trial scores", "\r"),
    ("trial diff", "v"),
    ("trial impact", "vv"),
    ("figures", "F"),
    ("sop", "vv"),
    ("override", "!"),
    ("beekeeper", "\x03b決済をStripeに移行すべきか\r"),
];

#[test]
fn small_and_dark() {
    tour((80, 24), "dark");
}

#[test]
fn large_and_light() {
    tour((160, 48), "light");
}

fn tour(size @ (columns, rows): (u16, u16), theme: &str) {
    let sandbox = Sandbox::without_git();
    sandbox.configure(&format!("theme: {theme}\nhive: {{sandbox: off}}\n"));
    sandbox.ok(&["demo", "--keep", "."]);
    // How long a benchmark takes is no part of a picture.
    sandbox.edit(".gavel/config.yaml", "  bench:", "  # bench:");
    sandbox.commit_all("Time nothing");
    let node = sandbox.json(&["node", "add", LONG, "--context", &format!("{LONG}。").repeat(4)]);
    let login = node["created_by"].as_str().unwrap();

    let file = format!("{}/tests/fixtures/screens/{columns}x{rows}.txt", env!("CARGO_MANIFEST_DIR"));
    let (is_blessing, kept) =
        (std::env::var_os("GAVEL_BLESS").is_some(), fs::read_to_string(&file).unwrap_or_default());
    let mut kept = kept.split("\n=== ").skip(1);
    let mut terminal = Terminal::with(&sandbox, &[], &[], size);
    terminal.sees("median wait");
    let mut taken = String::new();
    for (name, keys) in TOUR {
        terminal.press(keys);
        if is_blessing {
            terminal.settle(Duration::from_millis(1500));
        }
        let now = || format!("{name}\n{}\n", timeless(&terminal.screen(), login));
        let wanted = kept.next().unwrap_or_default();
        assert!(
            is_blessing || eventually(|| now() == wanted),
            "This was kept:\n{wanted}\nThis is on the screen:\n{}",
            now()
        );
        assert_eq!(terminal.unpainted(), None, "{name}: the theme's background has a hole");
        taken += &format!("\n=== {}", now());
    }
    if is_blessing {
        fs::write(file, taken).unwrap();
    }
}

/// Blanks what differs from one run to the next. A line is cut where the login's name would shift the rest.
fn timeless(screen: &str, login: &str) -> String {
    static CHANGING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b20\d\d-?[\d-]*(?: \d\d:\d\d)?| *(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d+ *|\b[0-9a-f]{7,12}\b").unwrap()
    });
    let line = |line: &str| {
        let line = line.find(&format!("by {login}")).map_or(line, |at| &line[..at + 2]);
        CHANGING.replace_all(line.trim_end(), |found: &Captures<'_>| "#".repeat(found[0].len())).into_owned()
    };
    screen.lines().map(line).collect::<Vec<_>>().join("\n")
}
