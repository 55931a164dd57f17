//! Sample records, and a project that has some.

use serde_json::Value;

use crate::sandbox::Sandbox;

pub const OLD: &str = "docs/adr/0001-use-cron.md";
pub const OPEN: &str = "docs/adr/0002-use-a-queue.md";

pub fn nygard(number: u32, title: &str, status: &str) -> String {
    format!(
        "# {number}. {title}\n\nDate: 2024-03-04\n\n## Status\n\n{status}\n\n## Context\n\nJobs pile up at night.\n\n\
         ## Decision\n\nWe will {}, instead of doing nothing.\n\n## Consequences\n\nThere is a cost to run.\n",
        title.to_lowercase()
    )
}

impl Sandbox {
    /// A repository with one accepted record, [`OLD`], and one proposed, [`OPEN`].
    pub fn with_records() -> Self {
        let sandbox = Self::new();
        sandbox.write(OLD, nygard(1, "Use cron", "Accepted"));
        sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed"));
        sandbox.commit_all("Add records");
        sandbox
    }

    pub fn settle(&self, yaml: &str) {
        self.write(".gavel/config.yaml", yaml);
        self.commit_all("Change the settings");
    }

    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let text = self.read(path);
        assert!(text.contains(from), "{from:?} is not in:\n{text}");
        self.write(path, text.replace(from, to));
    }

    pub fn status_of(&self, reference: &str) -> String {
        self.json(&["show", reference])["status"].as_str().unwrap().to_owned()
    }

    /// The numbers of the records that a command lists.
    pub fn numbers(&self, args: &[&str]) -> Vec<u64> {
        self.json(args).as_array().unwrap().iter().map(|record| record["number"].as_u64().unwrap()).collect()
    }

    /// The rules of the findings of `lint` or `verify`, which exit with 1 exactly when there are any.
    pub fn findings(&self, args: &[&str]) -> Vec<String> {
        let output = self.gavel(args).arg("--json").output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}", crate::sandbox::printed(&output)));
        let mut rules: Vec<_> = report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|found| found["rule"].as_str().unwrap().to_owned())
            .collect();
        assert_eq!(output.status.code(), Some(i32::from(!rules.is_empty())));
        rules.sort();
        rules
    }

    /// The paths of the receipts, in the order of their chains.
    pub fn receipts(&self) -> Vec<String> {
        let files = self.root.join(".gavel/receipts").read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> =
            files.map(|file| format!(".gavel/receipts/{}", file.file_name().display())).collect();
        names.retain(|name| name.ends_with(".json"));
        names.sort();
        names
    }

    pub fn receipt(&self, path: &str) -> Value {
        serde_json::from_str(&self.read(path)).unwrap()
    }

    pub fn fresh_clone(&self, options: &[&str]) -> Self {
        let clone = Self::without_git();
        clone.git(
            &[&["clone", "--quiet"], options, &[&format!("file://{}", self.root.display()), "."]].concat(),
        );
        clone
    }
}
