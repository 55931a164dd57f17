//! The workbench on a large project, and a discussion beside its critical path.

use std::time::{Duration, Instant};

use crate::generate::{self, COMMON_WORD, RARE_WORD};
use crate::project::Project;
use crate::screen::Screen;
use crate::{millis, panel, percentile, table};

const SIZES: [usize; 2] = [100, 10_000];
const WITH_RECORDS: &str = "Accepted 1";

pub fn workbench() {
    table("Records, and as many nodes", &SIZES, &SIZES.map(measure));
}

fn measure(count: usize) -> Vec<(&'static str, String)> {
    let project = generate::records(count);
    generate::nodes(&project, count);
    use_a_slow_model(&project);
    let median = |samples: Vec<f64>| millis(percentile(samples, 0.5));
    let worst = |samples: Vec<f64>| millis(percentile(samples, 0.99));
    let start = |wanted: &str, index: &str| {
        let once = |_| {
            project.forget(index);
            Screen::open(&project, wanted).1
        };
        median((0..11).map(once).collect())
    };
    let mut figures = vec![
        ("First frame, no index yet", start("? help", "")),
        ("First frame with records, no index yet", start(WITH_RECORDS, "")),
        ("`adrs list`", project.time(&["adrs", "list"], || ())),
    ];
    project.run(&["gavel", "search", RARE_WORD, "--json"]);
    figures.push(("First frame with records", start(WITH_RECORDS, "no such index")));

    let (mut screen, _) = Screen::open(&project, "Context");
    screen.settle();
    through_records(&mut screen, count, 198);
    through_nodes(&mut screen, 198);
    let searching: Vec<f64> =
        (0..5).flat_map(|_| [RARE_WORD, COMMON_WORD]).flat_map(|word| search(&mut screen, word)).collect();
    figures.push(("`adrs search`", project.time(&["adrs", "search", RARE_WORD], || ())));
    figures.push(("Search, key to results, median", median(searching.clone())));
    figures.push(("Search, key to results, 99th percentile", worst(searching)));

    let [before, _] = screen.memory();
    let (on_records, on_nodes) =
        (through_records(&mut screen, count, 4950), through_nodes(&mut screen, 4950));
    figures.push(("Corpus, key to frame, median", median(on_records.clone())));
    figures.push(("Corpus, key to frame, 99th percentile", worst(on_records)));
    figures.push(("Desk, key to frame, median", median(on_nodes.clone())));
    figures.push(("Desk, key to frame, 99th percentile", worst(on_nodes)));
    (0..5).flat_map(|_| [RARE_WORD, COMMON_WORD]).for_each(|word| drop(search(&mut screen, word)));
    let [after, _] = screen.memory();
    let (bytes, share) = screen.idle(Duration::from_secs(10));
    figures.extend([("Memory", before), ("Memory, 10,000 keys later", after)]);
    figures.push(("Idle for 10 s", format!("{bytes} bytes, {:.2}% of a core", share * 100.0)));

    let (mut on_records, mut on_nodes) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        screen.press("3dJob queue?\r", "The panel");
        screen.press("\r", "Claim");
        while screen.text().contains("1 run") {
            on_records.extend(through_records(&mut screen, count, 198));
            on_nodes.extend(through_nodes(&mut screen, 198));
        }
    }
    figures.push(("Corpus, while a discussion streams", worst(on_records)));
    figures.push(("Desk, while a discussion streams", worst(on_nodes)));
    let [_, peak] = screen.memory();
    figures.push(("Memory at its peak", peak));
    drop(screen);
    figures.push((
        "`gavel organize` with `rules`",
        project.time(&["gavel", "organize", "--model", "rules"], || ()),
    ));
    figures
}

/// Down a hundred rows and up again. A key counts once the panel beside the list has followed it.
fn there_and_back(screen: &mut Screen, keys: usize, title: impl Fn(usize) -> String) -> Vec<f64> {
    let moves = (1..100).map(|row| ("j", row)).chain((0..99).rev().map(|row| ("k", row)));
    moves.cycle().take(keys).map(|(key, row)| screen.press(key, &title(row))).collect()
}

fn through_records(screen: &mut Screen, count: usize, keys: usize) -> Vec<f64> {
    let title = |row: usize| format!("╭ {:04} ", count - row);
    // Four rows of open questions stand above the records.
    screen.press("5gjjjj", &title(0));
    there_and_back(screen, keys, title)
}

fn through_nodes(screen: &mut Screen, keys: usize) -> Vec<f64> {
    screen.press("1g", "╭ n1 ");
    there_and_back(screen, keys, |row| format!("╭ n{} ", row + 1))
}

fn search(screen: &mut Screen, word: &str) -> Vec<f64> {
    screen.press("5/", " found");
    let has_followed = |typed: &str, screen: &str| {
        screen.lines().any(|line| line.contains(&format!("/ {typed}")) && line.contains(" found"))
    };
    let keys = (1..=word.len())
        .map(|end| screen.press_until(&word[end - 1..end], |shown| has_followed(&word[..end], shown)));
    let times = keys.collect();
    screen.press_until("\x03", |shown| !shown.contains(" found"));
    times
}

/// It gets no sources, since gavel would first ask whether it may.
fn use_a_slow_model(project: &Project) {
    let config = format!(
        "sources: {{tokens: 0}}\ndefault_model: slow\nmodels:\n  slow: {{kind: openai, url: \"{}\", model: sample}}\n",
        panel::start()
    );
    std::fs::write(project.home.path().join("config.yaml"), config).unwrap();
}

pub fn discussion() {
    let project = Project::new();
    use_a_slow_model(&project);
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

        let (mut screen, _) = Screen::open(&project, "? help");
        screen.settle();
        let idle = screen.typing();
        screen.press("\x03", "? help");
        screen.press("3dJob queue?\r", "The panel");
        for role in roles.split(',').skip(3) {
            screen.press("Gkk\r", "Role");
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
