//! Precision and recall on the model-written sample meetings.

use std::collections::BTreeMap;
use std::path::Path;

use crate::sandbox::Sandbox;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/meetings");

/// For each kind, its labels, each with the words of the utterances that may stand for it.
type Labels = BTreeMap<String, Vec<Vec<String>>>;

#[derive(Debug, Default)]
struct Score {
    right: usize,
    found: usize,
    labelled: usize,
}

/// Prints each item, and whether it is right.
fn score(is_aside: bool, config: &str) -> Score {
    let read = |name: &str| std::fs::read_to_string(Path::new(FOLDER).join(name)).unwrap();
    let meetings: BTreeMap<String, Labels> = yaml_serde::from_str(&read("labels.yaml")).unwrap();
    let sandbox = Sandbox::new();
    sandbox.configure(config);
    let mut score = Score::default();
    for (name, mut labels) in meetings.into_iter().filter(|(name, _)| name.starts_with("aside-") == is_aside)
    {
        let text = read(&name);
        sandbox.write(&name, &text);
        score.labelled += labels.values().map(Vec::len).sum::<usize>();
        let preview = sandbox.json(&["meeting", "import", &name]);
        for item in preview["items"].as_array().unwrap() {
            let quote = item["quote"].as_str().unwrap();
            let utterance = text.lines().find(|line| line.contains(quote)).unwrap_or(quote);
            let of_kind = labels.get_mut(item["kind"].as_str().unwrap()).unwrap();
            let label = of_kind.iter().position(|label| label.iter().any(|words| utterance.contains(words)));
            let is_right = label.map(|position| of_kind.remove(position)).is_some();
            eprintln!("{name} {is_right} {} {} {quote}", item["kind"], item["title"]);
            score.found += 1;
            score.right += usize::from(is_right);
        }
        eprintln!("{name} missed {labels:?} {}", preview["warnings"]);
    }
    score
}

#[test]
fn rules_offers_no_small_talk_in_the_meetings_that_it_was_tuned_on() {
    let score = score(false, "");
    assert_eq!(score.right, score.found);
    assert!(score.right * 10 >= score.labelled * 8, "{score:?}");
}

#[test]
#[ignore = "measures rules, or the default model of the config at GAVEL_SAMPLES_CONFIG"]
fn the_meetings_that_were_kept_aside() {
    let config = std::env::var("GAVEL_SAMPLES_CONFIG").map(|path| std::fs::read_to_string(path).unwrap());
    let score = score(true, &config.unwrap_or_default());
    eprintln!("precision {0}/{1}, recall {0}/{2}", score.right, score.found, score.labelled);
    assert!(score.found > 0);
}
