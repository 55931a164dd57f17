//! Real Unix users. These are accounts that every Linux has, so the tests create none.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use nix::sys::signal::Signal;
use serde_json::Value;

use crate::sandbox::{Background, GAVEL, Sandbox, assert_has, eventually, exits, printed};
use crate::terminal::{CTRL_S, ENTER, Terminal};

const GROUP: &str = "users";
const OWNER: &str = "daemon";
const MEMBER: &str = "bin";
const READER: &str = "nobody";

struct Machine(Sandbox);

impl Machine {
    /// A checkout of [`OWNER`]'s that others can read, opened to the group.
    fn new() -> Self {
        let sandbox = Sandbox::with_records();
        let base = sandbox.root.parent().unwrap();
        fs::set_permissions(base, Permissions::from_mode(0o755)).unwrap();
        exits(&mut sandbox.command("cp", &[GAVEL, base.to_str().unwrap()]), 0);
        for login in [OWNER, MEMBER, READER] {
            let identity = format!("[user]\nname = {login}\nemail = {login}@example.com\n");
            sandbox.write(base.join(login).join(".gitconfig"), identity);
            exits(&mut sandbox.command("chown", &["-R", login, base.join(login).to_str().unwrap()]), 0);
        }
        sandbox.write(".env", "a sample secret");
        exits(
            &mut sandbox
                .command("sh", &["-c", &format!("chmod -R a+rX . && chmod 600 .env && chown -R {OWNER} .")]),
            0,
        );
        let shared = Self(sandbox);
        assert_has(&shared.run(OWNER, 1, &["init", "--shared", "no-such-group"]), "no Unix group");
        shared.run(OWNER, 0, &["init", "--shared", GROUP]);
        for login in [MEMBER, READER] {
            let advice = shared.run(login, 1, &["doctor"]);
            let remedy = &advice[advice.find("git config").unwrap()..];
            exits(&mut shared.shell(login, remedy.lines().next().unwrap(), &[]), 0);
        }
        assert_has(&shared.run(READER, 0, &["list"]), "Use cron");
        let desk = printed(&exits(&mut shared.shell(READER, "gavel node list", &[]), 0));
        assert_has(&desk, "This login cannot read the store");
        assert_has(&desk, &format!("Join the group {GROUP}"));
        exits(&mut shared.shell(READER, "test -r .git/gavel/store.db", &[]), 1);
        exits(&mut shared.shell(OWNER, "chmod -R o+rX .git/gavel", &[]), 0);
        shared.run(OWNER, 0, &["init", "--shared", GROUP]);
        shared
    }

    /// The arguments of `setpriv` that run a script as a login, under the tightest umask.
    fn arguments(&self, login: &str, script: &str, args: &[&str]) -> Vec<String> {
        let base = self.0.root.parent().unwrap().display();
        let groups = if login == READER { "--clear-groups".into() } else { format!("--groups={GROUP}") };
        let script = format!(
            "umask 077; export HOME={base}/{login} PATH={base}:$PATH; unset GAVEL_CONFIG; TMPDIR=$HOME; {script}"
        );
        let start = ["--reuid", login, "--regid", "65534", &groups, "sh", "-c", &script, "sh"];
        start.iter().chain(args).map(ToString::to_string).collect()
    }

    fn shell(&self, login: &str, script: &str, args: &[&str]) -> Command {
        let mut command = self.0.command("setpriv", &[]);
        command.args(self.arguments(login, script, args));
        command
    }

    #[track_caller]
    fn run(&self, login: &str, code: i32, args: &[&str]) -> String {
        printed(&exits(&mut self.shell(login, "exec gavel \"$@\"", args), code))
    }

    #[track_caller]
    fn json(&self, login: &str, args: &[&str]) -> Value {
        serde_json::from_slice(&exits(&mut self.shell(login, "exec gavel --json \"$@\"", args), 0).stdout)
            .unwrap()
    }

    fn workbench(&self, login: &str) -> Terminal {
        let arguments = self.arguments(login, "exec gavel", &[]);
        Terminal::running(
            &self.0,
            "setpriv",
            &arguments.iter().map(String::as_str).collect::<Vec<_>>(),
            &[],
            (140, 40),
        )
    }
}

#[test]
#[ignore = "needs root and setpriv"]
fn members_write_under_their_own_names_and_a_reader_only_reads() {
    let shared = Machine::new();
    shared.run(OWNER, 0, &["node", "add", "The owner's"]);
    shared.run(MEMBER, 0, &["node", "set", "n1", "--context", "The member's"]);
    let node = shared.json(READER, &["node", "show", "n1"]);
    assert_eq!((&node["created_by"], &node["updated_by"]), (&OWNER.into(), &MEMBER.into()));
    shared.run(MEMBER, 0, &["new", "Use timers", "--notes", "Cron drifts. We will use timers."]);
    shared.run(OWNER, 0, &["reject", "3", "--basis", "Not now"]);
    shared.run(MEMBER, 0, &["accept", "2", "--basis", "Load test"]);
    assert_has(
        &shared.run(OWNER, 1, &["accept", "2", "--basis", "Too late"]),
        &format!("already accepted by {MEMBER}"),
    );
    assert_has(&shared.json(READER, &["audit", "2"])[0]["who"].to_string(), MEMBER);

    shared.run(MEMBER, 0, &["advise", "n1"]);
    let listing =
        || printed(&exits(&mut shared.0.command("find", &[".", "-type", "f", "-printf", "%p %u %T@\n"]), 0));
    let before = listing();
    assert_has(&shared.run(READER, 0, &["search", "queue"]), "Use a queue");
    let reading = "list; show 2; show 2 --history; show 2 --as-accepted; for src; lint --json; verify; verify --confirm; \
        audit; export toc; views; node list; node export; observe; organize list; advice show n1; review 2 --last; \
        runs; runs show r1; discussions; trials; episodes; episodes show r1; kpi; scout n1; ask n1; formations; sop; \
        sop history; hives; who; models; repair";
    for command in reading.split("; ") {
        let output = shared.shell(READER, &format!("exec gavel {command}"), &[]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!said.contains("error:") && !said.contains("warning:"), "{command}: {said}");
    }
    exits(&mut shared.shell(READER, "gavel backup $HOME/copy.db", &[]), 0);
    for refused in
        [&["node", "add", "The reader's"][..], &["new", "The reader's"], &["deprecate", "2", "--basis", "x"]]
    {
        assert_has(&shared.run(READER, 1, refused), "gavel doctor");
    }
    assert_has(&shared.run(READER, 0, &["doctor"]), &format!("Join the group {GROUP}"));
    assert_eq!(
        shared.workbench(READER).sees("Use cron").press("1").sees("The member's").press("q").exit_code(),
        0
    );
    assert_eq!(listing(), before);
    exits(&mut shared.shell(MEMBER, "test -r .env", &[]), 1);

    exits(&mut shared.shell(OWNER, "chmod 600 docs/adr/0003*", &[]), 0);
    assert_has(&shared.run(MEMBER, 0, &["doctor"]), "0003-use-timers.md is not open to the group");
    shared.run(OWNER, 0, &["init", "--shared", GROUP]);
    shared.run(MEMBER, 0, &["verify"]);

    shared.0.write(super::STORE, "garbage ".repeat(999));
    assert_has(&shared.run(READER, 0, &["list"]), "Use cron");
    assert_has(&shared.run(READER, 1, &["doctor"]), "The store is damaged");
}

#[test]
#[ignore = "needs root and setpriv"]
fn a_reader_sees_the_store_as_it_was_before_a_write_that_a_crash_cut_short() {
    let shared = Machine::new();
    shared.run(OWNER, 0, &["node", "add", "Acknowledged"]);
    let file = shared.0.root.join(super::STORE);
    let files = [file.with_extension("db-journal"), file.clone()];
    let store = rusqlite::Connection::open(&file).unwrap();
    store.execute_batch("BEGIN; UPDATE nodes SET title = 'Cut short'").unwrap();
    store.cache_flush().unwrap();
    let midway = files.each_ref().map(|file| fs::read(file).unwrap());
    drop(store);
    files.iter().zip(midway).for_each(|(file, bytes)| fs::write(file, bytes).unwrap());

    assert_eq!(shared.json(READER, &["node", "list"])[0]["title"], "Acknowledged");
    assert!(files[0].exists());
}

#[test]
#[ignore = "needs root and setpriv"]
fn trust_is_each_logins_own() {
    let shared = Machine::new();
    exits(&mut shared.shell(MEMBER, "echo 'publish: {then: touch $HOME/ran}' >> .gavel/config.yaml", &[]), 0);
    shared.run(MEMBER, 0, &["trust", "--yes"]);
    assert_has(&shared.run(OWNER, 0, &["accept", "2", "--basis", "Load test"]), "You have not trusted");
    shared.run(MEMBER, 0, &["deliver"]);
    let has_run = |login: &str| shared.0.root.with_file_name(login).join("ran").exists();
    assert_eq!([OWNER, MEMBER].map(has_run), [false, true]);
}

#[test]
#[ignore = "needs root and setpriv"]
fn colleagues_see_each_other_until_one_is_killed() {
    let shared = Machine::new();
    let (mut owner, mut member) = (shared.workbench(OWNER), shared.workbench(MEMBER));
    owner.sees(&format!("with {MEMBER}"));
    member.sees(&format!("with {OWNER}")).signal(Signal::SIGKILL);
    owner.loses(&format!("with {MEMBER}"));
    assert_eq!(shared.json(READER, &["who"])["people"][0]["login"], OWNER);
}

#[test]
#[ignore = "needs root and setpriv"]
fn a_panel_of_people_needs_no_model_and_starts_blind() {
    let shared = Machine::new();
    let start = ["discuss", "Queue?", "--people", "--quick", "--role", "cost,security"];
    assert_has(&shared.run(OWNER, 1, &start), "--option");
    let start =
        [&start[..], &["--option", "Postgres", "--option", "Redis", "--seat", "advocate=@bin"]].concat();
    let mut holder = Background::start(&mut shared.shell(OWNER, "exec gavel \"$@\"", &start));
    assert!(eventually(|| shared.run(OWNER, 0, &["discussions"]).contains("running")));
    let speak =
        |login, answers: &[&str]| shared.run(login, 0, &[&["discussions", "speak", "r1"], answers].concat());

    speak(OWNER, &["option=A", "claim=Stay with one server", "grounds=We run it"]);
    assert_has(&shared.run(OWNER, 1, &["discussions", "speak", "r1", "--as", "security"]), "No such turn");
    let mut member = shared.workbench(MEMBER);
    member.sees("Use cron").press("3").sees("You see it after your own turn");
    assert!(
        !member.screen().contains("one server")
            && !shared.run(MEMBER, 0, &["--json", "discussions", "show", "r1"]).contains("one server")
    );
    speak(MEMBER, &["--as", "security", "option=SQS", "claim=Let it be managed", "grounds=No patching"]);
    member
        .press("e")
        .sees("position: Devil's advocate")
        .press("B\rNeither scales\rPeak load")
        .press(CTRL_S)
        .sees("Your turn is in");
    member.press("[").sees("Stay with one server").press(ENTER).sees("has not ended");

    // The discussion is in the store, so it goes on when the one who started it is gone.
    holder.kill().unwrap();
    holder.wait().unwrap();
    for fields in [&["claim=As before"][..], &["final_position=As before", "grounds=As before"]] {
        for (login, option) in [(OWNER, "option=A"), (MEMBER, "option=C"), (MEMBER, "option=C")] {
            speak(login, &[&[option], fields].concat());
        }
    }
    let ended = shared.json(READER, &["discussions", "show", "r1"]);
    assert_eq!((&ended["state"], &ended["rounds"][0]["turns"][1]["by"]), (&"done".into(), &"@bin".into()));
    let report = shared.0.read(ended["report_path"].as_str().unwrap());
    assert_has(&report, "The panel is split: Postgres 1, SQS 1.");
    assert!(!report.contains("Held by models"));
}
