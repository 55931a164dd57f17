//! The ten samples, with `rules` and, on request, with a real model.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{desk_with, each, store};
use crate::sandbox::{Sandbox, assert_has, printed};

#[derive(Deserialize)]
struct Sample {
    name: String,
    command: Vec<String>,
    en: Value,
    ja: Value,
}

impl Sample {
    fn all() -> Vec<Self> {
        yaml_serde::from_str(include_str!("samples.yaml")).unwrap()
    }

    fn desk(&self, language: &str) -> Sandbox {
        desk_with(if language == "ja" { self.ja.clone() } else { self.en.clone() })
    }

    fn args(&self) -> Vec<&str> {
        self.command.iter().map(String::as_str).collect()
    }

    /// What this sample asks for beyond the Must rules.
    fn is_met_by(&self, report: &Value) -> bool {
        let count = |list: &Value| list.as_array().map_or(0, Vec::len);
        let [splits, groups, links] =
            ["decomposition_proposals", "grouping_proposals", "relation_proposals"].map(|list| &report[list]);
        match self.name.as_str() {
            "O1" => count(splits) + count(groups) + count(links) == 0,
            "O2" => count(groups) + count(links) == 0,
            "O3" => count(groups) > 0,
            "O4" => splits[0]["target_node_id"] == "n1" && count(&splits[0]["suggested_children"]) >= 2,
            "O5" => count(links) > 0,
            _ => report["target_node_id"] == "n1" && count(&report["options"]) >= 2,
        }
    }
}

fn by_rules(language: &str) {
    for sample in Sample::all() {
        let (name, sandbox) = (sample.name.as_str(), sample.desk(language));
        if name == "A4" {
            assert_has(&sandbox.fails(&sample.args()), "There is no node n1");
            continue;
        }
        if name == "O1" {
            // An empty desk has no language of its own.
            sandbox.configure(&format!("language: {language}"));
        }
        let result = sandbox.json(&sample.args());
        let report = &result["report"];
        assert!(sample.is_met_by(report), "{name}: {report:#}");
        let summary = report["summary"].as_str().unwrap();
        assert_eq!(summary.contains('。'), language == "ja", "{name}: {summary}");
        assert_eq!(
            result["warnings"].as_array().unwrap().len(),
            usize::from(name == "O2"),
            "{name}: {result:#}"
        );

        for option in report["options"].as_array().into_iter().flatten() {
            for field in ["description", "next_action", "necessary_info", "criteria_note"] {
                assert!(!option[field].as_str().unwrap().is_empty(), "{name}: {option:#}");
            }
            assert!(option["risks"][0].is_string(), "{name}: {option:#}");
        }
        let (group, link) = (&report["grouping_proposals"][0], &report["relation_proposals"][0]);
        let pick = |english, japanese| if language == "ja" { japanese } else { english };
        match name {
            "O3" => {
                assert_eq!(group["node_ids"], json!(["n1", "n2", "n3"]));
                assert_eq!(group["group_label"], pick("invoice", "請求書"));
            }
            "O5" => assert_eq!(
                [&link["from_node_id"], &link["relation_type"], &link["to_node_id"]],
                ["n1", "depends_on", "n2"]
            ),
            "A2" => {
                assert!(each(&report["options"], "suggested_status").contains(&"READY".into()), "{report:#}")
            }
            "A3" => each(&report["options"], "description")
                .iter()
                .for_each(|text| assert_has(text, pick("two more weeks", "2週間"))),
            "A5" => assert!(report["criteria"][1].is_object()),
            _ => {}
        }
    }
}

#[test]
fn the_samples_pass_in_english() {
    by_rules("en");
}

#[test]
fn the_samples_pass_in_japanese() {
    by_rules("ja");
}

/// Prints how each sample went with the default model of the config that `GAVEL_SAMPLES_CONFIG` names.
/// The environment is cleared, so a model that needs a key must have `key_env: GAVEL_SAMPLES_KEY`.
#[test]
#[ignore = "calls a real model: see docs/benchmarks.md"]
fn with_a_real_model() {
    let config = std::fs::read_to_string(std::env::var("GAVEL_SAMPLES_CONFIG").unwrap()).unwrap();
    let language = std::env::var("GAVEL_SAMPLES_LANGUAGE").unwrap_or_else(|_| "en".into());
    let mut asked = 0;
    for sample in Sample::all() {
        let sandbox = sample.desk(&language);
        sandbox.configure(&config);
        let mut command = sandbox.gavel(&[&["--json"], &sample.args()[..]].concat());
        let output = command
            .envs(std::env::var_os("GAVEL_SAMPLES_KEY").map(|key| ("GAVEL_SAMPLES_KEY", key)))
            .output()
            .unwrap();
        let calls: u32 =
            store(&sandbox).query_row("SELECT count(*) FROM calls", [], |row| row.get(0)).unwrap();
        let result: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let outcome = match (output.status.success(), calls) {
            (_, 0) => "no call",
            (true, 1) => "valid at first try",
            (true, _) => "valid after repair",
            (false, _) => "not valid",
        };
        asked += calls;
        eprintln!("{}", printed(&output));
        println!(
            "{}: {outcome}; calls: {calls}; has the expected shape: {}",
            sample.name,
            output.status.success() && sample.is_met_by(&result["report"])
        );
    }
    assert!(asked > 0, "the config's default_model is not a model");
}
