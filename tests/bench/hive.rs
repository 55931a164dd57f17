//! The Hive's figures over a long history, all of it inside the 30-day window, which is the worst case.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::project::{Project, gavel};
use crate::{millis, percentile, table};

const EPISODES: [usize; 3] = [1_000, 10_000, 100_000];

/// Each step's name, its keys, and what then shows. The first key is sent at the first frame.
const STEPS: [(&str, &str, &str); 6] = [
    ("Workbench, start to first frame", "", "Corpus"),
    ("Figures, opened at once", "F", "Recurrence Rate"),
    ("Figures, by week", "t", "Correctness by week"),
    ("Figures, by template", "#", "recovery"),
    ("Figures, by colony", "#", "area-0"),
    ("Episodes", "v", "Latest episodes"),
];

/// Half are trials with colonies, and the rest Relays and discussions. A seventh have failed.
const SEED: &str = "
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count)
    INSERT INTO runs (id, kind, subject, title, model, request, state, who, started_at)
    SELECT n, iif(n % 2, 'trial', iif(n % 10, 'relay', 'discuss')), '', 'Sample goal ' || (n % 5000), 'sample', '{}', 'done', 'sample',
           '2026-01-01T00:00:00Z' FROM numbers;

    INSERT INTO episodes
    SELECT id, id, kind, id % 5000, 1 + id % 5, 1 + id / 5 % 5, 1 + id / 25 % 5,
           json_array('speed', 'balanced', 'quality', 'recovery') ->> (id / 3 % 4), id * 4 / (:count + 1),
           NULL, iif(id % 100 BETWEEN 1 AND 3, nullif(id - id % 100, 0), NULL), iif(id % 7, 'success', 'failure'),
           iif(id % 2, iif(id % 7, 'PASS', 'FAIL'), NULL),
           (unixepoch() - (:count - id) * 29 * 86400 / :count) * 1000, 20000 + id * 7919 % 90000, id % 9000,
           id % 31 = 0, id % 97 = 0, iif(id % 2, 'area-' || (id % 9) || char(10) || 'whole', ''),
           iif(id % 7, NULL, json_object('class', iif(id % 3, 'implementation', 'timeout'), 'cause', 'tests',
                                         'reason', '3 of 40 tests fail, the first in tests/test_retry.py.'))
    FROM runs;";

pub fn run() {
    let measure = |count: usize| {
        let project = Project::new();
        project.run(&["gavel", "node", "add", "A sample node"]);
        let store = rusqlite::Connection::open(project.root.join(".git/gavel/store.db")).unwrap();
        store.execute_batch(&SEED.replace(":count", &count.to_string())).unwrap();

        let walks: Vec<_> = (0..7).map(|_| walk(&project)).collect();
        let median = |step: usize| millis(percentile(walks.iter().map(|walk| walk[step]).collect(), 0.5));
        let steps = STEPS.iter().enumerate().map(|(step, (name, ..))| (*name, median(step)));
        let commands = [
            ("`gavel kpi`", project.time(&["gavel", "kpi"], || ())),
            ("`gavel kpi`, peak memory", project.peak_memory(&["gavel", "kpi"])),
            ("`gavel scout`", project.time(&["gavel", "scout", "Sample goal 1"], || ())),
        ];
        steps.chain(commands).collect()
    };
    table("Episodes", &EPISODES, &EPISODES.map(measure));
}

/// The milliseconds that each of the steps takes in a new process.
fn walk(project: &Project) -> Vec<f64> {
    let line = native_pty_system().openpty(PtySize { rows: 48, cols: 160, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new("env");
    command.args(
        ["-i".into()].into_iter().chain(project.environment().map(|(name, value)| format!("{name}={value}"))),
    );
    command.args([&gavel(), "-C", project.root.to_str().unwrap()]);
    let mut child = line.slave.spawn_command(command).unwrap();
    drop(line.slave);
    // Ends gavel when the walk is over, or when it has waited a minute for what never shows.
    let (walking, over) = mpsc::channel::<()>();
    let ending = std::thread::spawn(move || {
        let _ = over.recv_timeout(Duration::from_secs(60));
        child.kill().and_then(|()| child.wait()).unwrap()
    });
    let (mut keyboard, mut output) =
        (line.master.take_writer().unwrap(), line.master.try_clone_reader().unwrap());
    let (mut parser, mut buffer) = (vt100::Parser::new(48, 160, 0), vec![0; 1 << 16]);
    let step = |(_, keys, wanted): &(&str, &str, &str)| {
        let start = Instant::now();
        keyboard.write_all(keys.as_bytes()).unwrap();
        while !parser.screen().contents().contains(wanted) {
            let count = output.read(&mut buffer).unwrap();
            assert!(count > 0, "gavel ended before {wanted:?} showed");
            parser.process(&buffer[..count]);
        }
        start.elapsed().as_secs_f64() * 1000.0
    };
    let times = STEPS.iter().map(step).collect();
    drop(walking);
    ending.join().unwrap();
    times
}
