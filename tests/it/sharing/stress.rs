//! Sixteen processes at once, some of them killed.

use std::collections::BTreeSet;
use std::process::Stdio;
use std::time::Duration;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{STORE, column, titles};
use crate::records::nygard;
use crate::sandbox::{Sandbox, assert_has, printed};

const WORKERS: u8 = 16;
const ROUNDS: u32 = 3;
const CONTESTED: u32 = 12;

/// Whether gavel acknowledged it. One command in three is killed, at a seeded time within its first second.
fn attempt(sandbox: &Sandbox, random: &mut TestRng, args: &[&str]) -> bool {
    let mut child = sandbox.gavel(args).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    if random.next_u32().is_multiple_of(3) {
        std::thread::sleep(Duration::from_millis((random.next_u32() % 1000).into()));
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    if output.status.code().is_some_and(|code| code != 0) {
        assert_has(&printed(&output), "was already accepted by");
    }
    output.status.success()
}

#[test]
fn every_acknowledged_write_is_there_once() {
    let sandbox = Sandbox::new();
    for number in 1..=CONTESTED {
        sandbox.write(format!("docs/adr/{number:04}-choice.md"), nygard(number, "Use a queue", "Proposed"));
    }
    sandbox.commit_all("Add records");
    let work = |worker: u8| {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[worker; 32]);
        let mut acknowledged = Vec::new();
        for round in 0..ROUNDS {
            let (name, contested) =
                (format!("Work {worker} {round}"), (1 + random.next_u32() % CONTESTED).to_string());
            for args in
                [&["node", "add", &name][..], &["new", &name], &["accept", &contested, "--basis", &name]]
            {
                acknowledged
                    .extend(attempt(&sandbox, &mut random, args).then(|| (args[0].to_owned(), name.clone())));
            }
        }
        acknowledged
    };
    let acknowledged: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..WORKERS).map(|worker| scope.spawn(move || work(worker))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    // A git that outlived its gavel holds the lock, for which this waits.
    sandbox.ok(&["new", "The last"]);

    let field = |args: &[&str], name: &str| -> Vec<String> {
        sandbox
            .json(args)
            .as_array()
            .unwrap()
            .iter()
            .map(|each| each[name].to_string().replace('"', ""))
            .collect()
    };
    let (nodes, records, bases) = (titles(&sandbox), field(&["list"], "title"), field(&["audit"], "basis"));
    for (command, kept) in [("node", &nodes), ("new", &records), ("accept", &bases)] {
        let names: Vec<_> =
            acknowledged.iter().filter(|(each, _)| each == command).map(|(_, name)| name).collect();
        assert!(!names.is_empty(), "no {command} got through");
        for name in names {
            assert_eq!(kept.iter().filter(|each| *each == name).count(), 1, "{command} {name}");
        }
    }
    for once_each in [field(&["list"], "number"), field(&["audit"], "record")] {
        assert_eq!(BTreeSet::from_iter(&once_each).len(), once_each.len(), "{once_each:?}");
    }
    let logged =
        column(&sandbox.root.join(STORE), "SELECT subject FROM events WHERE kind = 'record.accepted'");
    assert_eq!(logged.len(), bases.len());
    assert_eq!(sandbox.git(&["status", "--porcelain", "--untracked-files=no"]), "");
    sandbox.ok(&["verify"]);
    assert_has(&sandbox.ok(&["doctor"]), "is whole");
}
