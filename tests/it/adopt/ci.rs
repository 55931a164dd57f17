use yaml_serde::Value;

use super::{calls, install, old_folder};
use crate::records::OLD;
use crate::sandbox::{Sandbox, assert_has, exits, printed};

const WORKFLOW: &str = ".github/workflows/gavel.yml";
const ACTION: &str = include_str!("../../../action.yml");
/// A name that git allows, and that a shell would act on.
const TARGET: &str = "a;touch${IFS}owned";

fn yaml(text: &str) -> Value {
    yaml_serde::from_str(text).unwrap()
}

fn last_script(steps: &Value) -> &str {
    steps.as_sequence().unwrap().last().unwrap()["run"].as_str().unwrap()
}

/// An adopted repository with this job, and a clone of it that is on a branch.
fn pull_request(forge: &str) -> (Sandbox, Sandbox) {
    let origin = old_folder();
    origin.ok(&["init", "--baseline", "--ci", forge]);
    origin.commit_all("Add the job");
    super::forbid_sleep(&origin);
    origin.git(&["branch", TARGET]);
    let clone = origin.fresh_clone(&[]);
    clone.git(&["switch", "--quiet", "--create", "work"]);
    install(&clone);
    (origin, clone)
}

#[test]
fn on_github_an_old_folder_passes_and_a_changed_seal_or_a_breach_fails() {
    let (_origin, clone) = pull_request("github");
    let workflow = yaml(&clone.read(WORKFLOW));
    assert_eq!(workflow["on"]["push"]["branches"][0], "main");
    let action = yaml(ACTION);
    let steps = [&workflow["jobs"]["gavel"]["steps"], &action["runs"]["steps"]];
    let mut scripts = steps.iter().flat_map(|steps| steps.as_sequence().unwrap());
    assert!(scripts.all(|step| !step["run"].as_str().unwrap_or_default().contains("${{")));

    let run = |script, base, code| {
        printed(&exits(clone.command("bash", &["-ec", script]).env("GITHUB_BASE_REF", base), code))
    };
    for script in steps.map(last_script) {
        run(script, "", 0);
        assert_eq!(calls(&clone), ["lint --github", "verify --github", "check --format github"]);
        run(script, TARGET, 0);
        assert!(calls(&clone)[1..].iter().all(|call| call.ends_with(&format!("origin/{TARGET}"))));
    }
    clone.edit(OLD, "at night", "by day");
    clone.write("jobs/run.sh", "sleep 60\n");
    clone.commit_all("Work");
    for script in steps.map(last_script) {
        let said = run(script, TARGET, 1);
        assert_has(&said, &format!("::error file={OLD},line=1,title=changed::"));
        assert_has(&said, "::error file=jobs/run.sh,line=1,");
    }
    assert!(!clone.root.join("owned").exists());

    let installing = steps[0][2]["run"].as_str().unwrap();
    assert_has(&run(installing, "", 1), "GAVEL_REPOSITORY: Set it");
}

#[test]
fn on_gitlab_a_branch_that_is_behind_passes_and_a_new_fault_fails() {
    let (origin, clone) = pull_request("gitlab");
    clone.write("work.txt", "");
    clone.commit_all("Work");
    origin.ok(&["accept", "2", "--basis", "Load test"]);
    let pipeline = yaml(&clone.read(".gitlab-ci.yml"));
    let parts = pipeline["gavel"]["script"].as_sequence().unwrap();
    let script: String = parts[1..].iter().map(|part| part.as_str().unwrap()).collect();
    let run = |code| {
        let variables = [("CI_DEFAULT_BRANCH", "main"), ("CI_COMMIT_BRANCH", "work")];
        printed(&exits(clone.command("sh", &["-ec", &script]).envs(variables), code))
    };
    run(0);
    let base = origin.git(&["rev-parse", "HEAD"]);
    assert_eq!(
        calls(&clone),
        ["lint".into(), format!("verify --base {base}"), format!("check --base {base}")]
    );
    clone.write("docs/adr/0003-x.md", crate::records::nygard(3, "X", "Proposed") + "\nTODO\n");
    assert_has(&run(1), "placeholder");
}

#[test]
fn a_gitlab_pipeline_keeps_its_text_and_gains_no_second_kind_of_pipeline() {
    let sandbox = Sandbox::with_records();
    let theirs = "# Ours.\r\nstages: [build, ship]\r\nbuild: {stage: build, script: [make]}\r\n";
    sandbox.write(".gitlab-ci.yml", theirs);
    sandbox.ok(&["init", "--ci", "gitlab"]);
    assert_has(&sandbox.ok(&["init", "--ci", "gitlab"]), "in place");
    let text = sandbox.read(".gitlab-ci.yml");
    assert!(text.starts_with(theirs));
    assert_eq!(yaml(&text)["gavel"]["stage"], "build");
    assert!(yaml(&text)["gavel"]["rules"].is_null());
}

#[test]
#[ignore = "needs actionlint and shellcheck"]
fn actionlint_passes_the_workflow_and_the_action() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["init", "--ci", "github", "--hook"]);
    sandbox.write("gavel/action.yml", ACTION);
    let job = "jobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n";
    sandbox.write(
        ".github/workflows/uses.yml",
        format!("on: push\n{job}    - uses: ./gavel\n      with: {{base: a}}\n"),
    );
    // actionlint reads only an action's inputs, so its steps are checked as those of a workflow.
    let inputs: String = yaml(ACTION)["inputs"]
        .as_mapping()
        .unwrap()
        .keys()
        .map(|name| format!("{}: {{type: string}}, ", name.as_str().unwrap()))
        .collect();
    let (_, steps) = ACTION.split_once("  steps:\n").unwrap();
    sandbox.write(
        ".github/workflows/steps.yml",
        format!("on:\n  workflow_call:\n    inputs: {{{inputs}}}\n{job}{steps}"),
    );
    exits(&mut sandbox.command("actionlint", &[]), 0);
    exits(&mut sandbox.command("shellcheck", &[".git/hooks/pre-commit", ".git/hooks/commit-msg"]), 0);
}
