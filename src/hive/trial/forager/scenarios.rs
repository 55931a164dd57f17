//! Scenario tests. A model writes them, and only running them says whether they pass.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::Result;
use crate::hive::trial::evidence::{Scenario, ScenarioKind};
use crate::hive::trial::hive::{Hive, Setup};
use crate::hive::trial::measure::{CheckedOut, Tested};
use crate::hive::trial::output::transcript;
use crate::hive::trial::storage::SCENARIO;
use crate::llm::Model;
use crate::message::msg;
use crate::runs::{Act, Call, Priority, Prompt, Schema};
use crate::sources::{self, WorktreeSources};
use crate::{disk, text};

const MOST_SCENARIOS: usize = 4;
/// No language accepts this.
const NONSENSE: &str = ")(\n";

#[derive(Deserialize, JsonSchema)]
struct Written {
    scenarios: Vec<Draft>,
}

#[derive(Deserialize, JsonSchema)]
struct Draft {
    kind: ScenarioKind,
    /// What it checks, in a few words.
    title: String,
    code: String,
}

pub async fn write_and_run(
    hive: &Hive<'_>,
    model: &Model,
    checked_out: &CheckedOut,
) -> Result<Vec<Scenario>> {
    let CheckedOut { entry, tree, attempt, .. } = checked_out;
    let example = example(hive, checked_out)?;
    let first_source = attempt
        .evidence
        .changes
        .iter()
        .map(|change| &change.path)
        .find(|path| hive.conventions.is_source(path));
    let Some(path) = place(example.as_deref(), first_source.map(String::as_str)) else {
        return Ok(Vec::new());
    };

    // A test that the command never runs would seem to pass.
    if run_with(hive, checked_out, &path, NONSENSE).await?.is_none_or(|tested| tested.tally.is_green()) {
        hive.run.warn(msg!(trial_scenarios_not_picked_up, path));
        return Ok(Vec::new());
    }
    let referrers = attempt.evidence.impact.iter().flat_map(|impact| &impact.referrers);
    let files = WorktreeSources::new(hive.run.workspace, &tree.git);
    let mut prompt = Prompt::new(&hive.prompts.scenarios)
        .quote(msg!(material_goal), &hive.request.goal, Priority::Essential)
        .quote(
            msg!(material_change),
            &sources::patch(hive.run.workspace, hive.git, &hive.base, &attempt.commit)?,
            Priority::Essential,
        )
        .quote(msg!(material_where_scenario_is_saved), &path, Priority::Essential)
        .quote(
            msg!(material_sample_test),
            &example.map(|path| files.quote(&path)).transpose()?.unwrap_or_default(),
            Priority::High,
        );
    for each in referrers.filter(|each| !hive.tests.is_match(&each.path)).take(4) {
        let label = msg!(material_dependent, path = each.path);
        prompt = prompt.quote(label, &files.quote(&each.path)?, Priority::Low);
    }
    let schema = Schema::<Written>::of().items("scenarios", 1..=MOST_SCENARIOS);
    let call = Call::new(
        entry.step("scenarios", msg!(step_scenarios)),
        model,
        prompt.task(&hive.prompts.scenarios_task),
        schema,
    );
    let drafts = match hive.run.call(call.verbatim()).await? {
        Ok(written) => written.into_inner().scenarios,
        Err(error) => {
            hive.run.warn(msg!(trial_no_scenarios, name = entry.name, error = error.without_remedy()));
            return Ok(Vec::new());
        }
    };

    let mut scenarios = Vec::new();
    for (Draft { kind, title, code }, number) in drafts.into_iter().zip(1..) {
        let Some(Tested { ran, tally }) = run_with(hive, checked_out, &path, &code).await? else { break };
        let title = text::truncate(&text::one_line(&title), 120).into_owned();
        hive.log(
            entry,
            &format!("{SCENARIO}{number}"),
            &format!("{title}\n\n{code}\n\n{}", transcript(&ran)),
        )?;
        let added_a_test =
            attempt.evidence.tests.is_none_or(|own| own.by_exit_code || tally.total > own.total);
        let has_run = if tally.is_green() {
            added_a_test
        } else {
            !hive.conventions.unbuildable.is_match(&ran.output())
        };
        scenarios.push(Scenario { kind, title, passed: has_run.then(|| tally.is_green()) });
    }
    Ok(scenarios)
}

/// Runs the tests with one more file, unless there is no safe place for it.
async fn run_with(
    hive: &Hive<'_>,
    checked_out: &CheckedOut,
    path: &str,
    code: &str,
) -> Result<Option<Tested>> {
    let CheckedOut { entry, tree, attempt, .. } = checked_out;
    let Some(file) = tree.file(path).filter(|file| !file.exists()) else { return Ok(None) };
    hive.run.permit(&[Act::Edit]).await?;
    disk::write_unsynced(&file, code.as_bytes())?;
    // Once it is staged, the reset removes it even if it is ignored.
    tree.git.stage(Some(path))?;
    let tested = hive.test(entry, tree, Setup::default()).await?;
    tree.reset(&attempt.commit).map(|()| Some(tested))
}

/// The test file that bears most on the change.
fn example(hive: &Hive<'_>, CheckedOut { tree, attempt, .. }: &CheckedOut) -> Result<Option<String>> {
    let changed = attempt.evidence.changes.iter().map(|change| change.path.clone());
    let referring =
        attempt.evidence.impact.iter().flat_map(|impact| &impact.referrers).map(|each| each.path.clone());
    let mut tests: Vec<_> = changed.chain(referring).chain(tree.git.files()?).collect();
    tests.retain(|path| {
        hive.tests.is_match(path) && hive.conventions.is_source(path) && tree.path().join(path).is_file()
    });
    let is_named_so = |path: &&String| {
        let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
        (name.contains("test") || name.contains("spec"))
            && !name.starts_with("conftest")
            && !name.starts_with("run")
    };
    Ok(tests.iter().find(is_named_so).or(tests.first()).cloned())
}

/// A new name beside the example, which keeps the start or the ending that a runner looks for.
fn place(example: Option<&str>, source: Option<&str>) -> Option<String> {
    let Some(example) = example else {
        return Some(format!("tests/test_scenario.{}", source?.rsplit('.').next()?));
    };
    let (folder, name) = example.split_at(example.rfind('/').map_or(0, |slash| slash + 1));
    Some(match name.split_once('.') {
        Some((stem, ending)) if name.starts_with("test") => format!("{folder}{stem}_scenario.{ending}"),
        _ => format!("{folder}scenario_{name}"),
    })
}

#[cfg(test)]
mod tests {
    use super::place;

    #[test]
    fn a_scenario_is_named_so_that_the_runner_finds_it() {
        for (example, wanted) in [
            (Some("tests/test_cart.py"), "tests/test_cart_scenario.py"),
            (Some("cart/cart_test.go"), "cart/scenario_cart_test.go"),
            (Some("cart.test.js"), "scenario_cart.test.js"),
            (None, "tests/test_scenario.rs"),
        ] {
            assert_eq!(place(example, Some("src/lib.rs")).unwrap(), wanted);
        }
    }
}
