//! A model's answer is read while the trial waits for git.

use serde_json::json;

use super::*;

#[test]
fn one_answer_is_read_while_git_works_on_another() {
    let sandbox = project("mutants: 0");
    let wait = r#"wait_for() { until test -e "$HOME/$1"; do sleep 0.05; done; }"#;
    let filter = format!("{wait}\ntouch ~/git-is-busy; wait_for answer-was-read; cat");
    let filter = sandbox.script(sandbox.home.join("filter"), &filter);
    sandbox.git(&["config", "filter.slow.clean", filter.to_str().unwrap()]);
    sandbox.write(".git/info/attributes", "note.txt filter=slow\n");

    let note = json!({ "action": "write", "path": "note.txt", "text": "A note" });
    let fix = json!({ "action": "write", "path": "double.sh", "text": RIGHT });
    // The second worker says more than a pipe holds, so it gets past that only if gavel reads it.
    let model = format!(
        r#"case "$(cat)" in
        *"smallest change"*"You have 16"*) wait_for second-was-asked; printf %s '{note}';;
        *"You have 16"*) touch ~/second-was-asked; wait_for git-is-busy
            seq 200000 >&2; touch ~/answer-was-read; printf %s '{fix}';;
        *"You have 15"*) printf %s '{fix}';;
        *) echo '{{"action": "done"}}';;
        esac"#
    );
    let model = sandbox.script(sandbox.home.join("model"), &format!("{wait}\n{model}"));
    sandbox.configure_unsandboxed(&format!(
        "models: {{own: {{kind: command, run: [{}], parallel: 2}}}}\nroles: {{worker: own}}",
        model.display()
    ));

    let child = start(&sandbox, "-n 2 --top 2 --built-in");
    let was_read = eventually(|| sandbox.home.join("answer-was-read").exists());
    sandbox.write(sandbox.home.join("answer-was-read"), "");
    assert_eq!(finish(child)["selected"], json!(["worker-1", "worker-2"]));
    assert!(was_read);
}
