//! Records that code writes, with no model.

use super::{nygard, project};
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::Terminal;

pub(super) fn written(sandbox: &Sandbox, args: &[&str]) -> String {
    sandbox.read(sandbox.ok(args).trim())
}

#[test]
fn the_persons_reasons_for_and_against_go_in_as_typed() {
    let project_with_node = || {
        let sandbox = project();
        sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
        sandbox
    };
    let sandbox = project_with_node();
    let draft = ["draft", "n1", "--option", "1", "--because"];
    assert_has(&sandbox.fails(&[&draft[..], &["see ADR-77"]].concat()), "record 77, which does not exist");
    let from_an_rfc =
        written(&project_with_node(), &[&draft[..], &["see [RFC 77](../rfc/0077-cache.md)"]].concat());
    assert_has(&from_an_rfc, "[RFC 77](../rfc/0077-cache.md)");
    assert_has(&sandbox.fails(&[&draft[..], &["x", "--against", "1=no"]].concat()), "the one that you pick");
    assert_has(&sandbox.fails(&[&draft[..], &["x", "--against", "9=no"]].concat()), "no option 9");

    let text = written(&sandbox, &[&draft[..], &["it fits ADR-1", "--against", "2=no persistence"]].concat());
    assert_has(&text, "# 3. Use Valkey for cache");
    assert_has(
        &text,
        "We will use Valkey, because it fits ADR-1.\n\nWe also considered Memcached, but there is no persistence.\n",
    );
    sandbox.ok(&["accept", "3", "--basis", "agreed"]);

    sandbox.ok(&["node", "add", "キュー：PostgresかRedisか"]);
    let text = written(&sandbox, &["draft", "n2", "--option", "1", "--because", "運用に慣れている"]);
    assert_has(&text, "運用に慣れているため、Postgresを採用する。\n");
}

#[test]
fn every_template_takes_notes_and_a_mode() {
    let sandbox = project();
    let notes = "Jobs retry for ever. We will stop after five tries.";
    let layouts = [
        ("madr", "## Decision Outcome"),
        ("nygard", "## Decision"),
        ("japanese", "## 決定"),
        ("folder", "## Decision"),
    ];
    for (template, heading) in layouts {
        let record =
            sandbox.json(&["new", "Retries", "--notes", notes, "--template", template, "--mode", "critical"]);
        assert_eq!(
            (&record["status"], &record["mode"]),
            (&"proposed".into(), &"critical".into()),
            "{template}"
        );
        let path = record["path"].as_str().unwrap();
        assert_has(&sandbox.read(path), &format!("{heading}\n\nWe will stop after five tries.\n"));
        let findings = sandbox.fails(&["review", path]);
        assert_has(&findings, "no rollback plan");
        assert_has(&findings, "no way to confirm");
        assert!(!findings.contains("stands where"), "{findings}");
    }
}

#[test]
fn light_mode_asks_for_less() {
    let sandbox = project();
    for (mode, is_asked) in [("standard", true), ("light", false)] {
        let mut new =
            sandbox.gavel(&["new", "Tabs", "--notes", "Diffs are noisy. We will use tabs.", "--mode", mode]);
        assert_eq!(printed(&exits(&mut new, 0)).contains("What else was considered?"), is_asked);
    }
}

#[test]
fn what_is_missing_is_asked_at_a_terminal() {
    let sandbox = project();
    let mut terminal =
        Terminal::open(&sandbox, &["new", "Tabs", "--notes", "Diffs are noisy.", "--mode", "light"]);
    terminal
        .sees("What is decided")
        .press("Use tabs.\r")
        .sees("What gets worse")
        .press("One large commit.\r");
    assert_eq!(terminal.exit_code(), 0);
    assert_eq!(sandbox.json(&["review", "3"])["findings"], serde_json::json!([]));
    assert_has(
        &sandbox.read("docs/adr/0003-tabs.md"),
        "Use tabs.\n\n## Consequences\n\n* One large commit.\n",
    );
}

#[test]
fn the_chosen_option_is_not_among_the_rejected() {
    for (heading, is_listed) in [
        ("Considered Options", true),
        ("検討した選択肢", true),
        ("Alternatives Considered", false),
        ("Rejected options", false),
        ("棄却した代替案", false),
        ("不採用案", false),
    ] {
        let sandbox = Sandbox::new();
        let old = nygard(1, "Old", "Accepted", "Why.", "We will.");
        sandbox.write("docs/adr/0001-old.md", format!("{old}\n## {heading}\n\nNone.\n"));
        sandbox.ok(&["node", "add", "Valkey or Memcached?", "--context", "Pro: Valkey is faster."]);
        let text = written(&sandbox, &["draft", "n1", "--option", "1", "--because", "it fits"]);
        let (above, options) = text.split_once(&format!("## {heading}\n")).unwrap();
        assert_has(options, "* Memcached");
        assert_eq!(options.contains("* Valkey"), is_listed, "{text}");
        assert!(!text.contains("Choose Valkey over"), "{text}");
        assert_has(above, "# 2. Choose Valkey\n");
        assert_has(above, "## Consequences\n\n* Valkey is faster");
    }
}

#[test]
fn a_templates_notes_on_its_lines_stay_in_the_template() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "docs/adr/template.md",
        "---\ndate: YYYY-MM-DD # optional\n---\n# Title <!-- short -->\n\n* Status: proposed <!-- optional -->\n\n\
         ## Context <!-- one\nor two lines -->\n\n<!-- Why now? -->\n\n## Decision <!-- a --> <!-- b -->\n",
    );
    let after_date = |text: String| text["---\ndate: 2026-01-01".len()..].to_lowercase();
    assert_eq!(
        after_date(written(&sandbox, &["new", "Tabs", "--notes", "Noise. We will use tabs."])),
        "\n---\n# tabs\n\n* status: proposed\n\n## context\n\nnoise.\n\n## decision\n\nwe will use tabs.\n"
    );
    assert_eq!(
        after_date(written(&sandbox, &["new", "Blank"])),
        "\n---\n# blank\n\n* status: proposed\n\n## context\n\n<!-- why now? -->\n\n## decision\n"
    );
}

#[test]
fn a_field_that_repeats_the_title_gets_the_new_one() {
    let sandbox = Sandbox::new();
    for (number, title) in [(1, "Cron"), (2, "Mail")] {
        let fields = format!("name: \"{title}\"\nlabel: 'ADR-{number}: {title}'\norigin: meeting {title}");
        let record = nygard(number, title, "Accepted", "Why.", "We will.");
        sandbox.write(format!("docs/adr/000{number}-old.md"), format!("---\n{fields}\n---\n{record}"));
    }
    assert_has(
        &written(&sandbox, &["new", "Say \"no\""]),
        "---\nname: \"Say \\\"no\\\"\"\nlabel: \"ADR-3: Say \\\"no\\\"\"\n---\n",
    );
    sandbox.write("docs/adr/template.md", "---\nname:\n---\n# Title\n\nStatus: Proposed\n\n## Context\n");
    assert_has(&written(&sandbox, &["new", "Tabs"]), "---\nname: \"Tabs\"\n---\n");
}

#[test]
fn with_no_model_a_draft_holds_only_what_people_wrote() {
    let sandbox = project();
    sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
    sandbox.ok(&["advise", "n1"]);
    sandbox.ok(&["advice", "edit", "n1", "--option", "1", "--con", "One more service"]);
    let text = written(&sandbox, &["draft", "n1", "--option", "1", "--because", "it fits"]);
    assert_eq!(
        text.split_once("## Context\n\n").unwrap().1,
        "Cache: Valkey or Memcached?\n\n## Decision\n\nWe will use Valkey, because it fits.\n\n\
         We also considered Memcached.\n\n## Consequences\n\n* One more service\n"
    );
}

#[test]
fn a_template_near_the_folder_is_found_and_must_be_edited() {
    let sandbox = project();
    sandbox.write("docs/templates/issue-template.md", "# Issue\n");
    sandbox.write(
        "docs/templates/adr-template.md",
        "# Title\n\nStatus: Proposed\n\n## Decision\n\nState the change in full.\n\n## TODO\n",
    );
    let path = sandbox.ok(&["new", "Tabs", "--tag", "style", "--tag", "ci"]).trim().to_owned();
    assert_eq!(sandbox.json(&["show", &path])["tags"], serde_json::json!(["style", "ci"]));
    for command in [&["lint"][..], &["review", "3"], &["accept", "3", "--basis", "agreed"]] {
        assert_has(&sandbox.fails(command), "State the change in full.");
    }
    assert_has(&sandbox.fails(&["relay", "3"]), "What is decided");
    sandbox.write(&path, sandbox.read(&path).replace("State the change in full.", "We will use tabs."));
    sandbox.ok(&["lint"]);
}

#[test]
fn the_users_editor_opens_a_record_that_is_not_sealed() {
    let sandbox = project();
    let editing = |args: &[&str], code| {
        printed(&exits(sandbox.gavel(args).env("EDITOR", "echo 'We will use tabs.' >>"), code))
    };
    editing(&["new", "Tabs", "--edit"], 0);
    editing(&["edit", "3"], 0);
    assert_eq!(sandbox.read("docs/adr/0003-tabs.md").matches("We will use tabs.").count(), 2);
    assert_has(&sandbox.fails(&["edit", "3"]), "Set EDITOR");
    sandbox.ok(&["accept", "2", "--basis", "agreed"]);
    assert_has(&editing(&["edit", "2"], 1), "sealed");
}

#[test]
fn a_source_that_is_not_there_is_refused_before_any_record_is_written() {
    let sandbox = project();
    sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
    assert_has(&sandbox.fails(&["draft", "n1", "--option", "1", "--context", "ghost.txt"]), "ghost.txt");
    assert_eq!(sandbox.numbers(&["list"]), [1, 2]);
}

#[test]
fn a_relay_with_no_model_fails_unless_the_person_answers() {
    let sandbox = project();
    sandbox.ok(&["new", "Tabs", "--notes", "Diffs are noisy. We will use tabs.", "--mode", "light"]);
    assert_has(&sandbox.fails(&["relay", "3"]), "nothing is drafted");
    let mut terminal = Terminal::open(&sandbox, &["relay", "3"]);
    terminal.sees("What gets worse").press("One large commit.\r");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn a_side_that_rules_only_guessed_stays_out_of_the_record() {
    let sandbox = project();
    let context = "Vector is already packaged. Fluent Bit is hard to beat.\n\n\
                   - Vector\n  - Con: Fluent Bit is what the others run, but only just";
    sandbox.ok(&["node", "add", "Vector or Fluent Bit for log shipping?", "--context", context]);
    let draft = ["draft", "n1", "--option", "2", "--because", "it is small"];
    let text = written(&sandbox, &draft);
    assert_has(&text, "# 3. Use Fluent Bit for log shipping\n");
    assert_has(&text, "## Context\n\nVector is already packaged.");
    assert_eq!(
        text.split_once("because it is small.\n\n").unwrap().1,
        "We also considered Vector. However, Fluent Bit is what the others run, but only just.\n\n\
         ## Consequences\n\n* Fluent Bit is hard to beat.\n"
    );

    sandbox.ok(&["advice", "edit", "n1", "--option", "2", "--pro", "Fluent Bit is hard to beat"]);
    let text = written(&sandbox, &draft);
    assert_has(&text, "packaged. Fluent Bit is hard to beat.");
    assert!(text.ends_with("## Consequences\n\nFluent Bit is hard to beat.\n"), "{text}");
}

#[test]
fn every_labelled_point_reaches_the_record_however_it_is_typed() {
    let sandbox = project();
    let gains = String::from_iter((1..=8).map(|number| format!("  - Pro: gain {number}\n")));
    let context = format!(
        "It has:\n- a flag\n- a log\n\nThe main ways of keeping the jobs are:\n- Postgres\n{gains}  \
         - Con: operators must rewrite each of the `${{file}}` settings that they have in\n    Vault\n- Redis"
    );
    sandbox.ok(&["node", "add", "Where do jobs wait?", "--context", &context]);
    let text = written(&sandbox, &["draft", "n1", "--option", "1", "--because", "it is there"]);
    assert_has(&text, "- a log\n\nThe main ways of keeping the jobs are:\n\n- Postgres\n- Redis\n");
    assert_has(&text, "We will use Postgres");
    assert_has(
        &text,
        "* Gain 8\n* Operators must rewrite each of the `${file}` settings that they have in Vault\n",
    );
}

#[test]
fn a_list_of_options_in_the_context_is_said_once() {
    let sandbox = project();
    let context = "Jobs are lost.\n\nOptions:\n- Postgres\n  - Pro: we run it\n  - Risk: the table may bloat\n\
                   - Redis\n  - Pro: it is fast\n  - Con: one more service\n  - Con: polling is slow";
    sandbox.ok(&["node", "add", "Job queue: Postgres or Redis?", "--context", context]);
    let draft = ["draft", "n1", "--option", "1", "--because", "it fits"];
    let text = written(&sandbox, &[&draft[..], &["--against", "2=it is one more service"]].concat());
    assert_eq!(
        text.split_once("## Context\n\n").unwrap().1,
        "Jobs are lost.\n\n## Decision\n\nWe will use Postgres, because it fits.\n\n\
         We also considered Redis. It is fast. However, it is one more service. Polling is slow.\n\n\
         ## Consequences\n\n* We run it\n* The table may bloat\n"
    );
    assert_eq!(sandbox.json(&["review", "3"])["findings"], serde_json::json!([]));
    let text = written(&sandbox, &[&draft[..], &["--template", "madr"]].concat());
    assert_has(&text, "* Bad, because polling is slow\n");
}

#[test]
fn a_title_that_only_the_files_name_holds_keeps_the_capitals_of_names() {
    let sandbox = Sandbox::new();
    let text = "Status: Accepted\n\n## Context\n\nJobs wait in the Queue, or in a queue.\n\n## Decision\n\nWe use SQS.\n";
    sandbox.write("docs/adr/001-use-sqs-as-queue-for-jobs.md", text);
    assert_eq!(sandbox.json(&["show", "1"])["title"], "Use SQS as queue for jobs");
}

#[test]
fn a_title_states_the_decision() {
    let sandbox = project();
    let cases = [
        ("Should we keep Solid Queue or move to Amazon SQS for emails?", "Move to Amazon SQS for emails"),
        ("Should we use Postgres or Redis for the job queue?", "Use Redis for the job queue"),
        ("API style: REST or GraphQL?", "Use GraphQL for API style"),
        ("ログの出力先はファイルかjournaldか", "ログの出力先はjournaldにする"),
    ];
    for ((question, title), number) in cases.into_iter().zip(1..) {
        sandbox.ok(&["node", "add", question]);
        assert_eq!(sandbox.json(&["draft", &format!("n{number}"), "--option", "2"])["title"], title);
    }
}

#[test]
fn a_downside_after_the_decision_is_a_consequence() {
    let sandbox = project();
    let notes = "We use tables. The downside is that they need joins. We will use one column. \
                 The downside is that we cannot index it. Nobody minds.";
    let output = printed(&exits(&mut sandbox.gavel(&["new", "One column", "--notes", notes]), 0));
    assert!(!output.contains("What gets worse"), "{output}");
    assert_has(
        &sandbox.read("docs/adr/0003-one-column.md"),
        "We use tables. The downside is that they need joins.\n\n## Decision\n\n\
         We will use one column.\n\n## Consequences\n\n* Nobody minds.\n* The downside is that we cannot index it.\n",
    );
}

#[test]
fn nothing_after_the_decision_is_context() {
    let notes = "Jobs are lost. We will keep jobs in Postgres. We also considered SQS. \
                 The reason is that we run it. This adds load to the database.";
    assert_has(
        &written(&project(), &["new", "Jobs", "--notes", notes]),
        "Jobs are lost.\n\n## Decision\n\nWe will keep jobs in Postgres.\n\nWe also considered SQS. \
         The reason is that we run it.\n\n## Consequences\n\n* This adds load to the database.\n",
    );
    let notes = "Jobs are lost. We will keep these\nin Postgres:\n\n- Mail.\n- Reports.";
    assert_has(
        &written(&project(), &["new", "Jobs", "--notes", notes]),
        "## Decision\n\nWe will keep these\nin Postgres:\n\n- Mail.\n- Reports.\n",
    );
}

#[test]
fn the_paragraphs_of_notes_stay_whole() {
    let decision = "Jobs are lost.\n\nWe will keep jobs in Postgres. The key is a number.";
    for (more, sections, ending) in [
        ("\n\nThe table is called jobs.", None, "number.\n\nThe table is called jobs.\n"),
        (
            "\n\nWe must watch its\nsize. Backups grow.",
            None,
            "number.\n\n## Consequences\n\n* We must watch its size.\n* Backups grow.\n",
        ),
        ("\n\nConsequences:\n- Backups grow", None, "number.\n\n## Consequences\n\n* Backups grow\n"),
        (
            " It has no index.",
            Some("Consequences=### Load\n\nIt grows.\n\n## Status\n\n### Status"),
            "no index.\n\n## Consequences\n\n### Load\n\nIt grows.\n\n\\## Status\n\n\\### Status\n",
        ),
    ] {
        let notes = format!("{decision}{more}");
        let mut new = vec!["new", "Jobs", "--notes", &notes];
        new.extend(sections.into_iter().flat_map(|section| ["--section", section]));
        let text = written(&project(), &new);
        assert_has(&text, "The key is a number.");
        assert!(text.ends_with(ending), "{text}");
    }
}

#[test]
fn the_question_is_in_the_context_only_if_nothing_else_asks_it() {
    let question = "How do we keep old clients working?";
    for (context, is_asked) in [("Old clients stop working at each release.", false), ("It is urgent.", true)]
    {
        let sandbox = project();
        let context = format!("{context}\n\nOptions:\n- Add a header\n- Freeze the API");
        sandbox.ok(&["node", "add", question, "--context", &context]);
        let text = written(&sandbox, &["draft", "n1", "--option", "1", "--because", "it is cheap"]);
        assert_eq!(text.contains(question), is_asked, "{text}");
    }
}

#[test]
fn a_question_with_a_condition_of_its_own_stays_in_the_context() {
    let sandbox = project();
    let question = "How do we keep old mobile clients working after each release without downtime?";
    let context =
        "Old mobile clients stop working at each release.\n\nOptions:\n- Add a header\n- Freeze the API";
    sandbox.ok(&["node", "add", question, "--context", context]);
    assert_has(&written(&sandbox, &["draft", "n1", "--option", "1", "--because", "it is cheap"]), question);
}

#[test]
fn a_long_option_and_a_list_of_reasons_stay_whole() {
    let sandbox = project();
    let long = "Delete the specification and move its section on prior art to the page on the architecture";
    let context = format!("It drifts.\n\nOptions:\n- {long}\n  - Pro: one page less\n- Keep it");
    sandbox.ok(&["node", "add", "The specification", "--context", &context]);
    let because = "it drifts:\n- in its figures\n- in its names";
    let text = written(&sandbox, &["draft", "n1", "--option", "1", "--because", because]);
    assert_has(&text, "on the architecture, because it drifts:\n\n- in its figures\n- in its names\n");
    assert_has(&text, "## Consequences\n\n* One page less\n");
}

#[test]
fn a_record_has_the_consequences_that_the_notes_give_and_the_status_word_of_the_readme() {
    let sandbox = Sandbox::new();
    let mut readme = "# 記録\n\n| ADR | ステータス |\n| --- | --- |\n".to_owned();
    for number in 1..=3 {
        let sections = "## ステータス\n\n提案中\n\n## コンテキスト\n\n遅い。\n\n## 決定\n\n直す。\n\n## 結果\n\n速くなる。\n";
        sandbox.write(format!("docs/adr/00{number}-old.md"), format!("# ADR-00{number}: 設定\n\n{sections}"));
        readme += &format!("| [ADR-00{number}](00{number}-old.md) | 提案中 |\n");
    }
    sandbox.write("docs/adr/README.md", readme + "\n- **ステータス**: 提案中 / 承認済み / 廃止\n");
    sandbox.commit_all("Begin");

    let notes = "設定が異なる。Biome と Prettier を検討した。Prettier の設定を共通にすることにする。";
    let whole = format!("{notes}移行時に大きな差分が出る。");
    assert_has(
        &written(&sandbox, &["new", "Prettier", "--notes", &whole]),
        "を検討した。\n\n## 決定\n\nPrettier の設定を共通にすることにする。\n\n## 結果\n\n移行時に大きな差分が出る。\n",
    );
    sandbox.ok(&["accept", "4", "--basis", "合意"]);
    assert_has(&sandbox.read("docs/adr/004-prettier.md"), "## ステータス\n\n承認済み\n");
    assert_has(&sandbox.read("docs/adr/README.md"), "(004-prettier.md) | 承認済み |");

    assert!(!written(&sandbox, &["new", "Again", "--notes", notes]).contains("## 結果"));
}

#[test]
fn accepting_names_the_decider_where_the_siblings_do() {
    let sandbox = Sandbox::new();
    for number in 1..=3 {
        let header = "* Status: accepted\n* Deciders:\n** Sample A\n** Sample B\n* Date: 2022-08-23";
        let text =
            format!("= ADR00{number}: Old\n\n{header}\n\n== Context\n\nWhy.\n\n== Decision\n\nWe will.\n");
        sandbox.write(format!("docs/adr/00{number}-old.adoc"), text);
    }
    sandbox.commit_all("Begin");
    sandbox.ok(&["new", "Tabs", "--notes", "Diffs are noisy. We will use tabs. It is one large commit."]);
    sandbox.ok(&["accept", "4", "--basis", "agreed"]);
    assert_has(&sandbox.read("docs/adr/004-tabs.adoc"), "\n* Deciders:\n** Sample User\n* Date:");
    sandbox.ok(&["verify"]);
}

#[test]
fn an_empty_section_is_not_sealed_without_an_override() {
    let sandbox = project();
    sandbox.edit(super::PATH, "One service fewer, but more load on the database.", "<!-- Later. -->");
    assert_has(&sandbox.fails(&["accept", "2", "--basis", "agreed"]), "\"Consequences\" is empty");

    sandbox.write(
        "docs/adr/template.md",
        "# Title\n\nStatus: Proposed\n\nDeciders:\n\n## Context\n\n## Decision\n\n## Consequences\n\n> both good and bad\n",
    );
    let text = written(&sandbox, &["new", "Tabs", "--notes", "Diffs are noisy. We will use tabs."]);
    assert!(!text.contains("Deciders"), "{text}");
    assert_has(&sandbox.fails(&["accept", "3", "--basis", "agreed"]), "\"Consequences\" is empty");
    sandbox.edit("docs/adr/0003-tabs.md", "<!-- both good and bad -->", "One large commit.");
    sandbox.ok(&["accept", "3", "--basis", "agreed"]);
}

#[test]
fn a_record_gets_the_label_that_many_of_its_siblings_have() {
    let sandbox = Sandbox::new();
    for (number, label) in [(1, ""), (2, ".. _ADR-2:\n\n"), (3, "")] {
        let sections =
            "Status\n******\n\nAccepted\n\nContext\n*******\n\nWhy.\n\nDecision\n********\n\nWe will.\n";
        sandbox.write(
            format!("docs/adr/000{number}-old.rst"),
            format!("{label}{number}. Old\n######\n\n{sections}"),
        );
    }
    let text = written(&sandbox, &["new", "Tabs"]);
    assert!(text.starts_with(".. _ADR-4:\n\n4. Tabs\n"), "{text}");
}

#[test]
fn notes_give_the_options_in_the_folders_phrasing() {
    let sandbox = Sandbox::new();
    let notes = "Prettier rewrites our lists. We could keep the asterisk or allow both. \
                 We will use a hyphen, because formatters then need no settings. The downside is one large commit.";
    let text = written(&sandbox, &["new", "Use a hyphen", "--notes", notes]);
    assert_eq!(
        text.split_once("Statement\n\n").unwrap().1,
        "Prettier rewrites our lists.\n\n## Considered Options\n\n* Use a hyphen\n* Keep the asterisk\n* Allow both\n\n\
         ## Decision Outcome\n\nChosen option: \"Use a hyphen\", because formatters then need no settings.\n\n\
         ### Consequences\n\n* Bad, because of one large commit\n"
    );
    assert_has(
        &written(&project(), &["new", "Use a hyphen", "--notes", notes]),
        "or allow both.\n\n## Decision\n\nWe will use a hyphen, because formatters then need no settings.\n",
    );
}

#[test]
fn a_built_in_template_is_written_in_the_folders_markup() {
    for (path, old, outcome) in [
        ("0001-old.adoc", "= 1. Old\n\n== Status\n\nAccepted\n", "== Decision Outcome"),
        (
            "0001-old.rst",
            "1. Old\n######\n\nStatus\n******\n\nAccepted\n",
            "Decision Outcome\n****************",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(format!("docs/adr/{path}"), old);
        let notes = "Diffs are noisy. We will use tabs, because they are short.";
        let record = sandbox.json(&["new", "Tabs", "--template", "madr", "--notes", notes]);
        let new = format!("docs/adr/{}", path.replace("1-old", "2-tabs"));
        assert_eq!((&record["path"], &record["status"]), (&new.as_str().into(), &"proposed".into()));
        assert!(sandbox.read(&new).trim_start_matches("= ").starts_with("2. Tabs\n"));
        assert_has(&sandbox.read(&new), &format!("{outcome}\n\nChosen option: \"Use tabs\", because they"));
    }
}

#[test]
fn the_person_names_the_file_where_that_takes_a_translation() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-job-queue.md", nygard(1, "ジョブキュー", "Accepted", "理由。", "決める。"));
    let path = sandbox.ok(&["new", "期限を延ばす", "--slug", "Longer sessions"]);
    assert_eq!(path.trim(), "docs/adr/0002-longer-sessions.md");
    let mut terminal = Terminal::open(&sandbox, &["new", "期限をなくす"]);
    terminal.sees("name the file").press("no expiry\r");
    assert_eq!(terminal.exit_code(), 0);
    assert_has(&sandbox.read("docs/adr/0003-no-expiry.md"), "# 3. 期限をなくす");
}

#[test]
fn a_language_that_gavel_lacks_shows_no_english_status() {
    let sandbox = Sandbox::new();
    let body =
        "## Контекст\n\nПочему это нужно решить сейчас.\n\n## Решение\n\nЧто именно мы решили сделать.\n";
    sandbox.write("docs/adr/0001-old.md", format!("# 1. Старое\n\nДата: 2024-03-14\n\n{body}"));
    let record = sandbox.json(&["new", "Новое"]);
    assert_eq!(record["status"], "proposed");
    let text = sandbox.read(record["path"].as_str().unwrap());
    assert!(text.starts_with("---\nstatus: proposed\n---\n\n# 2. Новое\n\nДата: 20"), "{text}");
}

#[test]
fn notes_that_open_with_the_decision_have_a_context() {
    let sandbox = project();
    let notes =
        "We will keep sessions for a day. An hour is too short. Support hears about it. This adds load.";
    assert_has(
        &written(&sandbox, &["new", "A day", "--notes", notes]),
        "## Context\n\nAn hour is too short. Support hears about it.\n\n## Decision\n\n\
         We will keep sessions for a day.\n\n## Consequences\n\n* This adds load.\n",
    );
    let notes = "We will use tabs, because diffs are noisy.";
    assert_has(&written(&sandbox, &["new", "Tabs", "--notes", notes]), "## Context\n\nDiffs are noisy.\n");
}

/// A folder in Title Case, whose template and records all have goals.
pub(super) fn project_with_goals() -> Sandbox {
    let sandbox = Sandbox::new();
    let record = |title: &str, status: &str, [context, goals, decision]: [&str; 3]| {
        format!(
            "# {title}\n\nStatus: {status}\n\n## Context\n\n{context}\n\n## Goals\n\n* {goals}\n\n## Decision\n\n{decision}\n"
        )
    };
    sandbox.write("docs/adr/template.md", record("Title", "Proposed", ["", "Bulleted list of goals", ""]));
    for number in 1..=3 {
        let text = record("Job Queue Design", "Accepted", ["Why.", "Speed", "We will."]);
        sandbox.write(format!("docs/adr/000{number}-old.md"), text);
    }
    sandbox.commit_all("Begin");
    sandbox
}

#[test]
fn the_folders_own_sections_are_given_or_asked_for() {
    let sandbox = project_with_goals();
    sandbox.ok(&["node", "add", "Session cache: Valkey or Memcached?"]);
    let draft = ["draft", "n1", "--option", "1", "--because", "it fits", "--section"];
    assert_has(&sandbox.fails(&[&draft[..], &["Aims=x"]].concat()), r#""Context", "Goals", "Decision""#);
    let text = written(&sandbox, &[&draft[..], &["goals=Nobody is signed out. It is cheap."]].concat());
    assert_has(&text, "# Use Valkey for Session Cache\n");
    assert_has(&text, "## Goals\n\n* Nobody is signed out.\n* It is cheap.\n\n## Decision");
    sandbox.ok(&["accept", "4", "--basis", "agreed"]);

    let notes = "Diffs are noisy. We will use tabs. The downside is one large commit.";
    let mut terminal = Terminal::open(&sandbox, &["new", "Tabs", "--notes", notes, "--mode", "light"]);
    terminal.sees("Which numbers").press("\r\r");
    terminal.sees("What goes under \"Goals\"?").press("Quiet diffs\r");
    assert_eq!(terminal.exit_code(), 0);
    assert_has(&sandbox.read("docs/adr/0005-tabs.md"), "## Goals\n\n* Quiet diffs\n\n## Decision");
    sandbox.ok(&["accept", "5", "--basis", "agreed"]);
}

#[test]
fn a_number_that_the_readme_gives_to_another_record_is_passed_over() {
    let sandbox = project();
    sandbox.write("docs/adr/README.md", "* [Mail](0003-mail.md)\n* [Sample](0099-sample.md)\n");
    assert_eq!(sandbox.ok(&["new", "Tabs"]).trim(), "docs/adr/0004-tabs.md");
}
