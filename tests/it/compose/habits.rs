//! What a new record takes from the folder's others: their header fields, links and lists.

use super::assemble::written;
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::Terminal;

/// A folder of three records with this header, in which § is each one's number.
pub(super) fn folder_with_header(header: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for number in ["1", "2", "3"] {
        let record = format!("{header}\n\n## Context\n\nWhy §.\n\n## Decision\n\nWhat §.\n");
        sandbox.write(format!("docs/adr/000{number}-old.md"), record.replace('§', number));
    }
    sandbox
}

#[test]
fn a_field_of_the_teams_own_is_filled_in_wherever_the_header_has_it() {
    for (header, filled) in [
        ("# Old\n\n- Status: accepted\n- Ticket: OPS-1§", "\n- Ticket: OPS-7 | OPS-8\n"),
        ("---\nstatus: accepted\nticket: OPS-1§\n---\n# Old", "\nticket: OPS-7 | OPS-8\n"),
        (
            "# Old\n\n| | |\n|-|-|\n| Status | accepted |\n| Ticket | OPS-1§ |",
            "\n| Ticket | OPS-7 \\| OPS-8 |\n",
        ),
    ] {
        let sandbox = folder_with_header(header);
        let new = ["new", "Use tabs", "--notes", "We will use tabs.", "--section"];
        assert_has(&written(&sandbox, &[&new[..], &["Ticket=OPS-7 | OPS-8"]].concat()), filled);
        let refusal = sandbox.fails(&[&new[..], &["Status=accepted"]].concat()).to_lowercase();
        assert_has(&refusal, "\"ticket\"");
    }
}

#[test]
fn the_deciders_that_a_person_names_stay_when_the_record_is_accepted() {
    let sandbox = folder_with_header("# Old\n\n- Status: accepted\n- Deciders: Old Sample");
    sandbox.commit_all("Add records");
    let notes =
        "Files differ. We will use tabs. We also considered spaces. The downside is one large commit.";
    let new = ["new", "Use tabs", "--notes", notes, "--section", "deciders=Ann Sample, Bo Sample"];
    written(&sandbox, &new);
    sandbox.ok(&["accept", "4", "--basis", "Team meeting"]);
    assert_has(&sandbox.read("docs/adr/0004-use-tabs.md"), "\n- Deciders: Ann Sample, Bo Sample\n");
    sandbox.ok(&["verify"]);
    assert_has(&folder_with_header("# Old\n\nStatus: accepted").fails(&new), "no such field");
}

#[test]
fn an_amended_record_is_named_under_the_folders_own_label() {
    let sandbox = folder_with_header("# Old\n\n- Status: accepted\n- Revises: nothing");
    let text = written(
        &sandbox,
        &["new", "Use tabs", "--notes", "We will use tabs.", "--amends", "1", "--amends", "2"],
    );
    assert_has(&text, "\n- Revises: [ADR-0001](0001-old.md), [ADR-0002](0002-old.md)\n");
    assert!(!text.contains("Amends"), "{text}");
    let text =
        written(&sandbox, &["new", "Use spaces", "--notes", "We will.", "--section", "Revises=the wiki"]);
    assert_has(&text, "\n- Revises: the wiki\n");
}

#[test]
fn notes_may_state_their_decision_in_everyday_words() {
    let sandbox = folder_with_header("# Old\n\nStatus: accepted");
    for (context, decision) in [
        ("Scans are dear. ", "We won't scan. We'll ask the shared service."),
        ("Build times are long. ", "Switch to Bun in all repos."),
        ("We ran a load test.\nResult: 40 ms.\n", "We will keep the cache."),
        ("Installs are slow. ", "We are going with Bun."),
        ("現在は pnpm を使う。", "今後は Bun を使う。"),
    ] {
        let text = written(&sandbox, &["new", "Change", "--notes", &format!("{context}{decision}")]);
        assert_has(&text, &format!("## Context\n\n{}\n\n## Decision\n\n{decision}\n", context.trim()));
    }
}

#[test]
fn labels_in_notes_say_what_goes_where() {
    let sandbox = Sandbox::new();
    for number in ["1", "2", "3"] {
        let sections = ["Context", "Options", "Decision", "Rollout", "Consequences"];
        let body: String = sections.iter().map(|name| format!("\n## {name}\n\nSo {number}.\n")).collect();
        sandbox.write(format!("docs/adr/000{number}-old.md"), format!("# Old\n\nStatus: accepted\n{body}"));
    }
    let wanted = "## Context\n\nWe will be late.\n\n## Options\n\nTantivy is too big.\n\n## Decision\n\n\
                  Keep an index.\n\n## Rollout\n\nOne repo first.\n\n## Consequences\n\nIt needs a compiler.\n";
    for notes in [
        "Background: We will be late.\nDecision: keep an index.\nAlternatives: Tantivy is too big.\n\
         Rollout: one repo first.\nConsequences: it needs a compiler.",
        "## Decision\nKeep an index.\n\n## Context\nWe will be late.\n\n## Options\nTantivy is too big.\n\n\
         **Consequences:**\n- It needs a compiler.\n\n## Rollout\nOne repo first.",
    ] {
        assert_has(&written(&sandbox, &["new", "Index", "--notes", notes]), wanted);
    }
}

#[test]
fn notes_may_name_their_options_on_one_line_and_list_pros_and_cons() {
    let notes = "Downloads block.\nOptions: httpx, aiohttp, or urllib3\nDecision: switch to httpx.\n\n\
                 Pros:\n- supports HTTP/2\n\nCons:\n- needs a new fetcher";
    let text = written(&Sandbox::new(), &["new", "Use httpx", "--notes", notes]);
    assert_has(
        &text,
        "* httpx\n* aiohttp\n* urllib3\n\n## Decision Outcome\n\nSwitch to httpx.\n\n### Consequences",
    );
    assert_has(&text, "* Good, because it supports HTTP/2\n* Bad, because it needs a new fetcher\n");
}

#[test]
fn options_in_a_table_go_where_the_folder_has_options() {
    let sandbox = Sandbox::new();
    let context = "Jobs are lost.\n\n| | Pros | Cons |\n|-|-|-|\n| Redis | Fast; we run it | It forgets |\n| SQS | | Slow |";
    sandbox.ok(&["node", "add", "Job queue", "--context", context]);
    let text = written(&sandbox, &["draft", "n1", "--option", "1", "--because", "speed matters"]);
    assert_has(
        &text,
        "### Redis\n\n* Good, because it is fast\n* Good, because we run it\n* Bad, because it forgets\n",
    );
    assert!(!text.contains('|'), "{text}");
}

#[test]
fn code_in_a_title_is_code_in_every_markup() {
    for (name, record, title) in [
        (
            "0001-old.adoc",
            "= Old\n\n== Context\n\nWhy.\n\n== Decision\n\nWhat.\n",
            "= Serve `/metrics` now\n",
        ),
        (
            "0001-old.rst",
            "Old\n###\n\nContext\n*******\n\nWhy.\n",
            "Serve ``/metrics`` now\n######################\n",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(format!("docs/adr/{name}"), record);
        assert_has(&written(&sandbox, &["new", "Serve `/metrics` now"]), title);
    }
}

#[test]
fn the_author_is_linked_as_an_earlier_record_links_them() {
    let sandbox =
        folder_with_header("# Old\n\n- Status: accepted\n- Author: [@sam§](https://example.com/sam§)");
    sandbox.git(&["config", "user.name", "Sam Sample"]);
    for (address, author) in [
        ("sam2@example.com", "Sam Sample"),
        ("7+sam2@users.noreply.github.com", "[@sam2](https://example.com/sam2)"),
    ] {
        sandbox.git(&["config", "user.email", address]);
        assert_has(&written(&sandbox, &["new", "Use tabs"]), &format!("\n- Author: {author}\n"));
    }
}

#[test]
fn a_plain_list_of_options_stays_where_it_was_typed_if_the_folder_has_no_section_for_it() {
    let sandbox = folder_with_header("# Old\n\nStatus: accepted");
    let context = "Sessions are lost. The candidates are:\n\n- Valkey\n- Memcached\n- Postgres";
    sandbox.ok(&["node", "add", "Where do we keep sessions?", "--context", context]);
    let draft = ["draft", "n1", "--option", "1", "--because", "we run it"];
    let text = written(&sandbox, &draft);
    assert_has(&text, context);
    assert_eq!(text.matches("Memcached").count(), 1, "{text}");

    let text = written(&sandbox, &[&draft[..], &["--against", "2=it forgets"]].concat());
    assert_has(&text, "* Memcached: it forgets\n* Postgres\n");
    assert_eq!(text.matches("Memcached").count(), 1, "{text}");
}

#[test]
fn an_open_record_shows_the_layout_once_a_later_one_is_decided() {
    let sandbox = folder_with_header("---\nstatus: accepted\n---\n# Old");
    let context = "Jobs pile up at night, and nobody sees that they do.\n".repeat(4);
    let record =
        |status| format!("---\nlayout: adr\nstatus: {status}\n---\n# New\n\n## Context\n\n{context}");
    for number in 4..=9 {
        sandbox.write(format!("docs/adr/000{number}-new.md"), record("draft"));
    }
    let new = ["new", "Use tabs", "--notes", "We will use tabs."];
    assert!(!written(&sandbox, &new).contains("layout: adr"));
    sandbox.write("docs/adr/0011-new.md", record("accepted"));
    assert_has(&written(&sandbox, &new), "layout: adr");
}

#[test]
fn a_field_that_the_records_fill_in_is_asked_for_at_a_terminal_and_named_elsewhere() {
    let sandbox = folder_with_header("# Old\n\n- Status: accepted\n- Ticket: OPS-1§");
    let notes = "Diffs are noisy. We will use tabs. The downside is one large commit.";
    let new = ["new", "Tabs", "--notes", notes, "--mode", "light"];
    let mut terminal = Terminal::open(&sandbox, &new);
    terminal.sees("Which numbers").press("\r\r");
    terminal.sees("What goes under \"Ticket\"?").press("OPS-7\r");
    assert_eq!(terminal.exit_code(), 0);
    assert_has(&sandbox.read("docs/adr/0004-tabs.md"), "- Status: proposed\n- Ticket: OPS-7\n");
    assert_has(&printed(&exits(&mut sandbox.gavel(&new), 0)), "in their header: Ticket");
}
