//! The commands behind `npm test` or `make check`.

use std::collections::BTreeSet;

/// The scripts of a `package.json` that these words name, with those that npm runs before and after.
pub(super) fn of_package(json: &str, words: &[String]) -> Vec<String> {
    let package: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    let names = words.iter().map(|word| if word == "t" { "test" } else { word });
    let names = names.flat_map(|name| [format!("pre{name}"), name.to_owned(), format!("post{name}")]);
    names.filter_map(|name| package["scripts"][name].as_str().map(str::to_owned)).collect()
}

struct Rule<'a> {
    targets: Vec<&'a str>,
    needs: Vec<&'a str>,
    lines: Vec<&'a str>,
}

/// The recipes of the targets that these words name, or of the first, with those of the targets they need.
pub(super) fn of_makefile(makefile: &str, words: &[String]) -> Vec<String> {
    let mut rules: Vec<Rule<'_>> = Vec::new();
    let mut variables = vec![("MAKE", "make")];
    let mut recipes = Vec::new();
    for line in makefile.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(['\t', ' ']) {
            if let Some(rule) = rules.last_mut() {
                rule.lines.push(line.trim_start_matches(['\t', ' ', '@', '-', '+']));
            }
        } else if let Some(files) = line.trim_start_matches('-').strip_prefix("include ") {
            let targets = words.join(" ");
            recipes.extend(files.split_whitespace().map(|file| format!("make {targets} -f {file}")));
        } else if let Some((name, value)) = line.split_once('=') {
            variables.push((name.trim_end_matches([' ', ':', '?', '+']), value.trim()));
        } else if let Some((targets, rest)) = line.split_once(':') {
            let (needs, first_line) = rest.split_once(';').unwrap_or((rest, ""));
            rules.push(Rule {
                targets: targets.split_whitespace().collect(),
                needs: needs.split_whitespace().collect(),
                lines: vec![first_line],
            });
        }
    }
    let targets = || rules.iter().flat_map(|rule| rule.targets.iter().copied());
    let mut waiting: Vec<&str> = targets().filter(|target| words.iter().any(|word| word == target)).collect();
    if waiting.is_empty() {
        waiting.extend(targets().find(|target| !target.starts_with('.')));
    }
    let mut seen = BTreeSet::new();
    while let Some(target) = waiting.pop() {
        if !seen.insert(target) {
            continue;
        }
        for rule in rules.iter().filter(|rule| rule.targets.contains(&target)) {
            waiting.extend(&rule.needs);
            let expand =
                |text: String, (name, value): &(&str, &str)| text.replace(&format!("$({name})"), value);
            recipes.push(variables.iter().fold(rule.lines.join("\n"), expand));
        }
    }
    recipes
}
