//! Seeded sample data. Words are drawn from 20,000, with the frequencies of natural language.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::Stdio;

use crate::project::Project;

/// In one record in a hundred.
pub const RARE_WORD: &str = "idempotency";
/// In every record.
pub const COMMON_WORD: &str = "consequences";

pub struct Words(u64);

impl Words {
    pub fn seeded() -> Self {
        Self(0x9e37_79b9_7f4a_7c15)
    }

    fn word(&mut self) -> String {
        const SYLLABLES: [&str; 16] = [
            "ka", "lo", "mi", "ne", "ru", "sta", "te", "vo", "bri", "da", "fu", "go", "pe", "shi", "an", "ol",
        ];
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        let mut rank = 20_000_f64.powf((self.0 >> 11) as f64 / (1_u64 << 53) as f64) as usize;
        let mut word = String::new();
        while rank > 0 {
            word += SYLLABLES[rank % 16];
            rank /= 16;
        }
        word
    }

    pub fn phrase(&mut self, count: usize) -> String {
        (0..count).map(|_| self.word()).collect::<Vec<_>>().join(" ")
    }

    fn prose(&mut self, bytes: usize) -> String {
        let mut prose = String::new();
        for sentence in 1.. {
            write!(prose, "The {}.{}", self.phrase(13), if sentence % 5 == 0 { "\n\n" } else { " " })
                .unwrap();
            if prose.len() > bytes {
                break;
            }
        }
        prose.trim_end().to_owned()
    }
}

/// Nygard records of 5 kB, as adr-tools names them. Each is proposed in one commit and accepted in the next.
pub fn records(count: usize) -> Project {
    let (project, mut words) = (Project::new(), Words::seeded());
    let mut import =
        project.command(&["git", "fast-import", "--quiet"]).stdin(Stdio::piped()).spawn().unwrap();
    let mut stream = std::io::BufWriter::new(import.stdin.take().unwrap());
    let file = |path: &str, text: &str| format!("M 644 inline {path}\ndata {}\n{text}\n", text.len());
    let mut accepting = file(".adr-dir", "doc/adr\n");
    for number in 1..=count + 1 {
        let (title, rare) = (words.phrase(5), if number % 100 == 50 { RARE_WORD } else { "" });
        let (context, decision, results) = (words.prose(2200), words.prose(1400), words.prose(1200));
        let text = format!(
            "# {number}. Use {title}\n\nDate: 2024-03-04\n\n## Status\n\nProposed\n\n## Context\n\n{context} {rare}\n\n## Decision\n\n{decision}\n\n## Consequences\n\n{results}\n"
        );
        let path = format!("doc/adr/{number:04}-use-{}.md", title.replace(' ', "-"));
        let proposing = if number <= count { file(&path, &text) } else { String::new() };
        let time = 1_600_000_000 + number * 3600;
        write!(stream, "commit refs/heads/main\ncommitter Sample <sample@example.com> {time} +0000\ndata 0\n{accepting}{proposing}\n").unwrap();
        accepting = file(&path, &text.replacen("Proposed", "Accepted", 1));
    }
    drop(stream);
    assert!(import.wait().unwrap().success());
    project.run(&["git", "reset", "--quiet", "--hard"]);
    project
}

/// A desk of small trees, some of whose nodes have lists or mention others.
pub fn nodes(project: &Project, count: usize) {
    let mut words = Words::seeded();
    let node = |number: usize| {
        let context = match number % 10 {
            3 => format!("- {}\n- {}\n- {}", words.phrase(4), words.phrase(4), words.phrase(4)),
            7 => format!("Do this after n{}.", number - 1),
            _ => words.phrase(25),
        };
        let parent = (number % 5 != 1).then(|| format!("n{}", number - (number - 1) % 5));
        serde_json::json!({ "id": format!("n{number}"), "title": words.phrase(5), "context": context, "parent": parent })
    };
    std::fs::write(
        project.root.join("desk.json"),
        serde_json::Value::from_iter((1..=count).map(node)).to_string(),
    )
    .unwrap();
    project.run(&["gavel", "node", "import", "desk.json"]);
}
