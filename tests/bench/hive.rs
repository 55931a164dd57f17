//! The Hive's figures over a long history, all of it inside the 30-day window, which is the worst case.

use crate::project::Project;
use crate::screen::Screen;
use crate::{millis, percentile, table};

const EPISODES: [usize; 3] = [1_000, 10_000, 100_000];

const SETTLED: &str = "Figures, opened later";

/// Each step's name, its keys, and what then shows.
const STEPS: [(&str, &str, &str); 5] = [
    ("Figures, opened at the first frame", "F", "Recurrence Rate"),
    (SETTLED, "Fj", "Repeatability by day"),
    ("Figures, by week", "t", "Repeatability by week"),
    ("Figures, by template", "&", "recovery"),
    ("Figures, by colony", "&", "area-0"),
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
        project.run(&["gavel", "new", "A sample record"]);
        let store = rusqlite::Connection::open(project.root.join(".git/gavel/store.db")).unwrap();
        store.execute_batch(&SEED.replace(":count", &count.to_string())).unwrap();

        let walks: Vec<_> = (0..5).map(|_| walk(&project)).collect();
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
fn walk(project: &Project) -> [f64; STEPS.len()] {
    let (mut screen, _) = Screen::open(project, "Corpus");
    STEPS.map(|(name, keys, wanted)| {
        if name == SETTLED {
            screen.press("5", "[5 Corpus]");
            screen.settle();
        }
        screen.press(keys, wanted)
    })
}
