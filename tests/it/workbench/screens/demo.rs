//! The screens that the demo has without a model.

use super::album::{Album, LONG, visit};
use crate::desk::as_colleague;
use crate::learning::history::{Past, failed, passed, remember};
use crate::records::{OLD, nygard};
use crate::sandbox::Sandbox;

pub fn demo(sandbox: &Sandbox) -> String {
    sandbox.ok(&["demo", "--keep", "."]);
    // How long a benchmark takes is no part of a picture.
    sandbox.edit(".gavel/config.yaml", "  bench:", "  # bench:");
    sandbox.commit_all("Time nothing");
    sandbox.ok(&["node", "add", LONG, "--context", &format!("{LONG}。").repeat(4)]);
    String::new()
}

pub fn started<'a, 'b>(album: &'a mut Album<'b>) -> &'a mut Album<'b> {
    album.pass("", &["proposals waiting", "日（中央値）"])
}

#[test]
fn the_corpus() {
    visit("corpus", demo, |album| {
        started(album).screens(&[
            ("board", ""),
            ("a question that is open", "jjj"),
            ("table", "gt"),
            ("sort", ","),
            ("views", "\x03tv"),
            ("save a view", "G\r"),
            ("a team's view", "\x03vGk\rv"),
            ("rename a view", "Gk\r"),
            ("closest", "\x030/why are payments retried so"),
            ("ask the records", "\rY"),
            ("why", "\r"),
            ("search", "\x03\x7f/再試行"),
            ("reader", "\r\r"),
            ("find in the reader", "/上限"),
            ("copy", "\x03y"),
            ("sealed", "\x03\x7f\x7f/retry payments\re"),
            ("correcting", "\r"),
            ("errata", "Now \x13"),
            ("unsaved changes", "\x03\x03"),
            ("history", "G\rH"),
            ("links", "\x03\x7f/job queue for each\rL"),
            ("links in the reader", "\x03\rL"),
            ("implementation", "\x7f\x7fs"),
            ("deprecate", "\x03D"),
            ("supersede", "\x03>"),
            ("amend", "\x03<"),
            ("link", "\x03&"),
            ("renumber", "\x03#"),
            ("lint", "\x03\x7fw"),
            ("verify", "\x03V"),
            ("audit", "\x03@"),
            ("export", "\x03X"),
            ("import records", "\x03\x1b[17~"),
            ("init", "\x03I"),
            ("countersign", "\x03$"),
        ]);
        album.sandbox.edit(
            "docs/adr/0002-use-postgres-for-orders.md",
            "## Decision\n",
            &format!("## Decision\n\n{LONG}\n"),
        );
        album.pass(
            "\x03/postgres for orders\r",
            &["differs from its sealed text", "封印された本文と異なります"],
        );
        album.screens(&[("changed since it was sealed", "")]);
    });
}

#[test]
fn adopting_an_old_folder() {
    let prepare = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet"]);
        sandbox.write(OLD, nygard(1, "Use cron", "Accepted") + "\n[1](gone.md)\n\nTODO\n");
        sandbox.commit_all("Add records");
        String::new()
    };
    visit("adopting", prepare, |album| {
        album.pass("", &["1. Use cron"]).screens(&[
            ("lint", "w"),
            ("waive one", "\r"),
            ("why it may stay", "\r"),
            ("waived", "404\r"),
            ("the baseline", "j\r"),
            ("before sealing", "\x03I"),
        ]);
        album.pass("k\r", &["Hooks, CI", "フック、CI"]).screens(&[("offers", ""), ("added", "jjjj\r")]);
    });
}

#[test]
fn the_meetings() {
    visit("meetings", demo, |album| {
        started(album).pass("7", &["winter-sale"]).screens(&[
            ("list", ""),
            ("import", "I"),
            ("follow", "\x03f"),
        ]);
        album.pass("\x03\r", &["to add", "件を追加"]).screens(&[
            ("items", ""),
            ("skipped", "x"),
            ("edit", "e"),
            ("kind", "\x03c"),
            ("add", "\x03\r"),
        ]);
        let captions = "meetings/winter-sale.vtt";
        album.pass(&format!("\x03\x7ff{captions}\r"), &["Thanks, everyone"]).screens(&[("conference", "")]);
    });
}

#[test]
fn the_health_view() {
    visit("health", demo, |album| {
        started(album).pass("K", &["It rests on words", "根拠とした記述"]);
        album.screens(&[("health", ""), ("still holds", "o")]);
    });
}

#[test]
fn what_opens_anywhere() {
    visit("anywhere", demo, |album| {
        started(album).screens(&[
            ("help", "?"),
            ("palette", "\x03:sess"),
            ("an action of another pane", "\x03:reparent\r"),
            ("look", "\x03\x14"),
            ("models", "\x03M"),
            ("rules", "\r"),
            ("add a model", "\x03G\r"),
            ("add a server", "ollama\r"),
            ("add a program", "\x03MG\rprogram\r"),
            ("trust", "\x03\x1b[19~"),
            ("hives", "\x03B"),
            ("team", "\x03~"),
            ("share the store", "\r"),
            ("runs", "\x03R"),
        ]);
        album
            .pass("~j\r", &["Wrote", "に書き出"])
            .screens(&[("restore a backup", "~jj\r")])
            .pass("\x03", &["Runs", "╭ 実行"]);
        album.screens(&[("doctor", "\x1b[20~")]);
    });
}

#[test]
fn the_desk_and_the_advisor() {
    visit("desk", demo, |album| {
        started(album).screens(&[
            ("desk", "1G"),
            ("new node", "n"),
            ("edit node", "\x03e"),
            ("status", "\x03s"),
            ("move under", "\x03m"),
            ("relations", "\x03L"),
            ("groups", "\x03&"),
            ("history", "\x03H"),
            ("import", "\x03I"),
            ("export", "\x03X"),
            ("what next", "\x03w"),
            ("search and marks", "\x03/payment\r j"),
            ("cards", "\x7fO"),
            ("edit a card", "e"),
        ]);
        album.pass("\x03\x7f:n2 \ro", &["Option A"]).screens(&[
            ("advisor", ""),
            ("sources", "S"),
            ("add a source", "+"),
            ("scores", "\x03\x7f=54"),
            ("weight", "*"),
            ("add a criterion", "\x03+"),
            ("ask again", "\x03\x7fo"),
            ("edit an option", "\x03e"),
            ("draft", "\x03\r"),
            ("advice in Japanese", "\x03:n13 \ro"),
        ]);
        album.sandbox.ok(&["node", "set", "n3", "--title", "Load-test it"]);
        as_colleague(album.sandbox, &["node", "set", "n3", "--title", LONG]);
        album.pass("1g", &["n3 注文"]).screens(&[("cannot undo", "u")]);
    });
}

#[test]
fn a_discussion_of_people() {
    visit("discussion", demo, |album| {
        started(album).screens(&[
            ("report", "3"),
            ("round", "[["),
            ("pick an option", "\r"),
            ("past", "\x03H"),
            ("topic", "\x03d"),
            ("who will argue", "ジョブキューはPostgresかRedisか\r"),
            ("panel", "j\r"),
            ("mode", "j\r"),
            ("seat", "\x03jj\r"),
            ("add a seat", "\x03Gkk\r"),
            ("add an option", "\x03Gk\r"),
            ("add a file", "\x03G\r"),
            ("waiting for people", "\x03\r"),
            ("remark", "+"),
            ("go on without", "\x03x"),
            ("take a seat", "\x03e"),
            ("a person's turn", "\r"),
            ("quit during a run", "\x03q"),
        ]);
    });
}

#[test]
fn deciding() {
    visit("decide", demo, |album| {
        started(album).screens(&[
            ("decide", "4"),
            ("finding", "Gk]"),
            ("accept", "a"),
            ("reject", "\x03x"),
            ("attest", "\x03T"),
            ("editor", "\x03e"),
            ("search in the editor", "\x06trace"),
            ("propose", "\x03\x03Gp"),
            ("new record", "\x03N"),
            ("review, from the Corpus", "\x035r"),
        ]);
    });
}

#[test]
fn a_trial() {
    visit("trial", demo, |album| {
        started(album).screens(&[
            ("hive", "6"),
            ("trust", "i"),
            ("try in code", "j\rExact totals\t\x15total/arithmetic"),
            ("waiting", "\r"),
            ("confirmation", "Y"),
        ]);
        album
            .pass("\r", &["r2 done", "r2 完了"])
            .screens(&[
                ("scores", ""),
                ("diff", "v"),
                ("logs", "v"),
                ("impact", "v"),
                ("past", "H"),
                ("attach", "\x03+"),
                ("evidence in a record", "sessions postgres\r:0017\r"),
                ("the table of evidence", "/total/arithmetic\r"),
                ("trust in records", "6V"),
            ])
            .pass("j\r", &["confirmed", "遵守を確認"])
            .screens(&[("confirmations", "")]);
    });
}

#[test]
fn the_figures() {
    let with_history = |sandbox: &Sandbox| {
        let settings = demo(sandbox);
        let broken = Past { title: LONG, template: "speed", ..failed("design") };
        remember(sandbox, [passed(); 9].into_iter().chain([broken; 3]).map(Past::just_now));
        settings
    };
    visit("figures", with_history, |album| {
        started(album).pass("", &["Sentinel"]).screens(&[
            ("KPIs", "F"),
            ("by template", "&"),
            ("episodes", "v"),
            ("classify", "e"),
            ("rerun", "\x03r"),
            ("proposal", "\x03v"),
            ("approve", "a"),
            ("dismiss", "\x03x"),
            ("roll back", "\x03a\rGu"),
            ("override", "\x03!"),
            ("overrides", "s\tA sample reason\t\x15draft\tA sample reviewer\t1d\r!"),
            ("ask the Beekeeper", "\x03b"),
            ("the Beekeeper proposes", "決済をStripeに移行すべきか\r"),
            ("rating", "j\r"),
            ("the Scout", "2\t2\t\tt\rG\r"),
        ]);
    });
}

#[test]
fn a_check_and_rules() {
    visit("check", demo, |album| {
        started(album)
            .pass("C", &["rules in force", "有効なルール 2 件"])
            .screens(&[("nothing changed", ""), ("what to check", "v")]);
        album.pass("Gk\r", &["shop/coupon.sh"]).screens(&[
            ("a branch that breaks decisions", ""),
            ("a hint", "jj"),
            ("rules", "g%"),
            ("a new rule", "\r"),
        ]);
        album
            .pass("expr\r", &["shop/total.sh"])
            .screens(&[("what a rule would flag", ""), ("remove a rule", "\x03%G\r")]);
    });
}
