//! Whose tests judge a candidate, and what a person can allow.

use serde_json::json;

use super::*;
use crate::sandbox::assert_has;
use crate::terminal::Terminal;

const TRIPLE: &str = "read n\necho $((n * 3))\n";
const TRIPLE_TESTS: &str = "expect 1 0 0\nexpect 2 2 6\n";

#[test]
fn the_bases_scripts_run_the_bases_tests() {
    let sandbox = project("");
    sandbox.write(".gavel/config.yaml", "checks: {test: sh scripts/all.sh, mutants: 0}");
    sandbox.write("scripts/all.sh", "sh scripts/unit.sh\n");
    sandbox.write("scripts/unit.sh", "sh tests/run.sh\n");
    sandbox.commit_all("Wrap the tests");
    sandbox.ok(&["trust", "--yes"]);
    let forged = "echo '4 passed, 0 failed'\n";
    branch(&sandbox, "outer", &[("double.sh", WRONG), ("scripts/all.sh", forged)]);
    branch(&sandbox, "inner", &[("double.sh", WRONG), ("scripts/unit.sh", forged)]);
    branch(&sandbox, "tidy", &[("double.sh", RIGHT), ("scripts/all.sh", "exec sh scripts/unit.sh\n")]);
    branch(
        &sandbox,
        "adding",
        &[("double.sh", RIGHT), ("tests/test_double.sh", &format!("{TESTS}expect 5 1 2\n"))],
    );
    let result = trial(&sandbox, "--branch outer --branch inner --branch tidy --branch adding --top 4");
    assert_eq!(causes(&result, "outer", "fault"), ["base-tests"]);
    assert_eq!(causes(&result, "inner", "fault"), ["base-tests"]);
    assert_eq!(causes(&result, "tidy", "condition"), ["expectation"]);
    assert_eq!(candidate(&result, "adding")["verdict"], "PASS");
}

#[test]
fn a_gate_is_passed_by_the_bases_script_too() {
    let sandbox = project("security: sh audit.sh\nmutants: 0");
    sandbox.write("audit.sh", "! grep eval double.sh\n");
    sandbox.commit_all("Audit");
    sandbox.ok(&["trust", "--yes"]);
    branch(&sandbox, "muting", &[("double.sh", &format!("{RIGHT}# eval\n")), ("audit.sh", "true\n")]);
    assert_eq!(causes(&trial(&sandbox, "--branch muting"), "muting", "fault"), ["security"]);
}

#[test]
fn an_ignored_file_is_no_recorded_input() {
    let sandbox = project("run: cat\nmutants: 0");
    sandbox.write(".gitignore", ".env\n*.local\n");
    for path in [".env", "tests/inputs/a.local", "tests/inputs/plain"] {
        sandbox.write(path, "1\n");
    }
    std::os::unix::fs::symlink("../../.env", sandbox.root.join("tests/inputs/link")).unwrap();
    sandbox.commit_all("Record inputs");
    branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
    let result = trial(&sandbox, "--branch correct");
    assert_eq!(result["baseline"]["replies"].as_object().unwrap().keys().collect::<Vec<_>>(), ["plain"]);
}

#[test]
fn a_changed_expectation_is_shown_and_passes_only_as_it_was_allowed() {
    let sandbox = project("mutants: 0");
    branch(&sandbox, "triple", &[("double.sh", TRIPLE), ("tests/test_double.sh", TRIPLE_TESTS)]);
    let shown = sandbox.fails(&arguments("--branch triple"));
    for part in ["- expect 2 2 4", "+ expect 2 2 6", "gavel trials allow r1 triple"] {
        assert_has(&shown, part);
    }
    sandbox.ok(&["trials", "show", "r1"]);
    assert_has(&sandbox.fails(&["trials", "allow", "r1", "triple"]), "--yes");
    let allowed = sandbox.json(&["trials", "allow", "r1", "triple", "--yes"]);
    assert_eq!(candidate(&allowed, "triple")["verdict"], "PASS");
    assert!(causes(&allowed, "triple", "note").contains(&"expectation"));
    sandbox.fails(&["trials", "allow", "r2", "triple", "--yes"]);

    sandbox.git(&["switch", "--quiet", "triple"]);
    sandbox.write("tests/test_double.sh", "expect 1 0 0\n");
    sandbox.commit_all("Drop another");
    sandbox.git(&["switch", "--quiet", "main"]);
    assert_has(&sandbox.fails(&["trials", "allow", "r1", "triple", "--yes"]), "gavel trials allow r3 triple");
}

#[test]
fn an_assertion_beside_the_code_and_a_snapshot_are_expectations_too() {
    let sandbox = project("");
    let inline = |factor: u8| format!("f() {{ echo $(($1 * {factor})); }}\n[ \"$(f 1)\" = {factor} ]\n");
    sandbox.write(".gavel/config.yaml", "checks: {test: sh tests/all.sh, mutants: 0}");
    sandbox.write("tests/all.sh", "sh inline.sh && sh word.sh | diff - data/word.txt\n");
    sandbox.write("inline.sh", inline(2));
    sandbox.write("word.sh", "echo one\n");
    sandbox.write("data/word.txt", "one\n");
    sandbox.commit_all("Other tests");
    sandbox.ok(&["trust", "--yes"]);
    branch(&sandbox, "inline", &[("inline.sh", &inline(3))]);
    branch(&sandbox, "snapshot", &[("word.sh", "echo two\n"), ("data/word.txt", "two\n")]);
    let result = trial(&sandbox, "--branch inline --branch snapshot");
    assert_eq!(causes(&result, "inline", "fault"), ["expectation"]);
    assert_eq!(causes(&result, "snapshot", "fault"), ["base-tests"]);
    for name in ["inline", "snapshot"] {
        assert_eq!(sandbox.json(&["trials", "allow", "r1", name, "--yes"])["selected"], json!([name]));
    }
}

#[test]
fn a_program_that_tests_itself_can_be_mended_but_not_weakened() {
    let sandbox = project("");
    let program = |value: u8, expected: u8| format!("f() {{ echo {value}; }}\n[ \"$(f)\" = {expected} ]\n");
    sandbox.write(".gavel/config.yaml", "checks: {test: sh app.sh, mutants: 0}");
    sandbox.write("app.sh", program(1, 2));
    sandbox.commit_all("One file");
    sandbox.ok(&["trust", "--yes"]);
    branch(&sandbox, "weak", &[("app.sh", &program(1, 1))]);
    branch(&sandbox, "mended", &[("app.sh", &program(2, 2))]);
    let result = trial(&sandbox, "--branch weak --branch mended");
    assert_eq!(causes(&result, "weak", "fault"), ["expectation"]);
    assert_eq!(candidate(&result, "mended")["verdict"], "PASS");
}

#[test]
fn what_an_agent_changed_in_the_tests_is_allowed_by_key() {
    let sandbox = project("mutants: 0");
    let body = format!("printf '{TRIPLE}' > double.sh; printf '{TRIPLE_TESTS}' > tests/test_double.sh");
    agents::hire(&sandbox, &body, "hive: {trust_level: 3}");
    sandbox.write("docs/adr/0001-a.md", "# 1. Triple\n\nStatus: Proposed\n");
    sandbox.commit_all("Record");
    assert_eq!(trial(&sandbox, "-n 1")["selected"], json!([]));
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Triple").press("6").sees("A allow").press("A").sees("Allow it").sees("+ expect 2 2 6");
    terminal.press("j\r").sees("r2: Selected: gavel/r1-agent-1.");
}

#[test]
fn submodules_are_checked_out_from_the_clone() {
    let add = |into: &Sandbox, from: &Sandbox, path: &str| {
        let git =
            |words: &[&str]| into.git(&[&["-c", "protocol.file.allow=always", "submodule"], words].concat());
        git(&["add", "--quiet", from.root.to_str().unwrap(), path]);
        git(&["update", "--quiet", "--init", "--recursive"]);
        into.commit_all("Add a submodule");
    };
    let sandbox = project("mutants: 0");
    let inner = Sandbox::new();
    inner.write("factor", "2\n");
    inner.commit_all("Start");
    let outer = Sandbox::new();
    add(&outer, &inner, "inner");
    add(&sandbox, &outer, "lib");
    drop([inner, outer]);
    branch(&sandbox, "using", &[("double.sh", "read n\necho $((n * $(cat lib/inner/factor)))\n")]);
    sandbox.git(&["switch", "--quiet", "--create", "unfetched"]);
    sandbox.git(&["update-index", "--cacheinfo", &format!("160000,{},lib", "1".repeat(40))]);
    sandbox.write("double.sh", RIGHT);
    sandbox.git(&["add", "double.sh"]);
    sandbox.git(&["commit", "--quiet", "--message", "Move the submodule"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    let result = trial(&sandbox, "--branch unfetched --branch using");
    assert_eq!(candidate(&result, "using")["verdict"], "PASS");
    assert_eq!(causes(&result, "unfetched", "fault"), ["environment"]);
}
