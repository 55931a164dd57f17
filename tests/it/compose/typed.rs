//! A record keeps the structure that a person typed: options with their text, lists of reasons, sections and fields.

use super::assemble::written;
use super::habits::folder_with_header;
use crate::sandbox::{Sandbox, assert_has, printed};

const HEADED_OPTIONS: &str = "Jobs are lost.\n\n\
    ### Redis\n\nWe run it.\n\n```yaml\n- port: 6379\n```\n\nPro: it is faster than SQS\n\n\
    ### SQS\n\n![A queue](queue.png)\n\nCon: Redis is cheaper";

fn drafted(sandbox: &Sandbox, context: &str, more: &[&str]) -> String {
    sandbox.ok(&["node", "add", "Job queue", "--context", context]);
    written(sandbox, &[&["draft", "n1", "--option", "1"], more].concat())
}

fn plain_folder() -> Sandbox {
    folder_with_header("# Old\n\n- Status: accepted")
}

#[test]
fn code_and_pictures_move_with_their_option() {
    let text = drafted(&Sandbox::new(), HEADED_OPTIONS, &["--because", "we know it"]);
    assert_has(&text, "Jobs are lost.\n\n## Considered Options\n\n* Redis\n* SQS\n");
    assert_has(
        &text,
        "### Redis\n\nWe run it.\n\n```yaml\n- port: 6379\n```\n\n* Good, because it is faster than SQS\n\n\
         ### SQS\n\n![A queue](queue.png)\n\n* Bad, because Redis is cheaper\n",
    );
}

#[test]
fn a_folder_with_no_section_for_options_has_the_long_ones_in_its_context() {
    let text =
        drafted(&plain_folder(), HEADED_OPTIONS, &["--because", "we know it", "--against", "2=it is new"]);
    assert_has(
        &text,
        "### SQS\n\n![A queue](queue.png)\n\nHowever, it is new. Redis is cheaper.\n\n## Decision",
    );
    assert_has(&text, "We will use Redis, because we know it.\n\nWe run it.\n\n```yaml\n");
}

#[test]
fn a_list_above_the_options_is_not_taken_for_them() {
    let context = "- Jobs are lost.\n- Mail is late.\n\nOption 1: Redis\nPro: it is fast. We measured it.\nOption 2: SQS";
    let text = drafted(&plain_folder(), context, &["--because", "we know it"]);
    assert_has(&text, "- Mail is late.\n\n## Decision\n\nWe will use Redis, because we know it.");
    assert_has(&text, "It is fast. We measured it");
}

#[test]
fn a_layout_with_what_and_how_has_the_details_under_the_second() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/template.md", "# Title\n\n## What\n\n## Why\n\n## How\n\n## Alternatives\n");
    let draft =
        drafted(&sandbox, "Options:\n- Redis\n- SQS", &["--because", "we know it.\n\nOne key a job."]);
    assert_has(&draft, "## How\n\nOne key a job.\n");
    let notes = "## What\nUse Redis.\n\n## Why\nJobs are lost.\n\n## How\nOne key a job.\n\n## Consequences\nMore RAM.";
    let text = written(&sandbox, &["new", "Queue", "--notes", notes]);
    assert_has(&text, "## How\n\nOne key a job.\n\n## Consequences\n\nMore RAM.\n");
}

#[test]
fn a_script_is_told_which_sentence_was_taken_for_the_decision() {
    let said = |notes| printed(&plain_folder().gavel(&["new", "Queue", "--notes", notes]).output().unwrap());
    assert_has(&said("Jobs are lost. We will use Redis."), "taken to start at \"We will use Redis.\"");
    assert!(!said("Jobs are lost.\nDecision: use Redis.").contains("taken to start"));
}

#[test]
fn a_link_to_a_record_has_the_path_that_the_folders_links_have() {
    let sandbox = Sandbox::new();
    let record = "= Old\n\n== Context\n\nSee xref:adr/0002-cache.adoc[].\n\n== Decision\n\nWhat.\n";
    sandbox.write("docs/adr/0001-old.adoc", record);
    let text =
        written(&sandbox, &["new", "Queue", "--notes", "See [it](0001-old.adoc).\nDecision: use Redis."]);
    assert_has(&text, "See xref:adr/0001-old.adoc[it].");
}

#[test]
fn labelled_lines_of_options_leave_the_context() {
    let text = drafted(
        &Sandbox::new(),
        "- Jobs are lost.\n\nOption 1: Redis\nOption 2: SQS",
        &["--because", "we know it"],
    );
    assert_has(&text, " Jobs are lost.\n\n## Considered Options\n\n* Redis\n* SQS\n");
}

#[test]
fn a_step_that_gavel_offers_is_never_recorded_as_an_option() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["node", "add", "Job queue", "--context", "Jobs are lost."]);
    let refusal = sandbox.fails(&["draft", "n1", "--option", "1", "--because", "we know it"]);
    assert_has(&refusal, "found no options in n1");
    sandbox.ok(&["advice", "add", "n1", "Redis"]);
    let text = written(&sandbox, &["draft", "n1", "--option", "5", "--because", "we know it"]);
    assert_has(&text, "Chosen option: \"Redis\"");
    assert!(!text.contains("Decide now"), "{text}");
}

#[test]
fn a_reason_may_be_a_list_or_lead_into_one_or_state_the_choice() {
    for (sandbox, because, decision) in [
        (
            Sandbox::new(),
            "* we know it\n* it is fast",
            "Chosen option: \"Redis\", because\n\n* we know it\n* it is fast\n",
        ),
        (plain_folder(), "- we know it\n- it is fast", "We will use Redis, because:\n\n- we know it\n"),
        (plain_folder(), "We will use Redis Streams later.", "## Decision\n\nWe will use Redis, because"),
        (plain_folder(), "it has two parts:\n- a log\n- a cache", "because it has two parts:\n\n- a log\n"),
        (
            plain_folder(),
            "It passed. We will use **Redis** for mail.",
            "## Decision\n\nIt passed. We will use **Redis** for mail.\n",
        ),
    ] {
        assert_has(&drafted(&sandbox, "Options:\n- Redis\n- SQS", &["--because", because]), decision);
    }
}

#[test]
fn notes_get_the_folders_formula_for_a_choice_with_its_reasons() {
    for (decision, stated) in [
        (
            "We will use Redis, because\n\n* we know it",
            "Chosen option: \"Use Redis\", because\n\n* we know it\n",
        ),
        ("Keep Redis, because we know it.", "Chosen option: \"Keep Redis\", because we know it.\n"),
    ] {
        let notes = format!("Jobs are lost.\n\nDecision:\n{decision}");
        assert_has(&written(&Sandbox::new(), &["new", "Job queue", "--notes", &notes]), stated);
    }
}

#[test]
fn a_second_level_heading_opens_a_section_where_it_was_typed() {
    let notes = "Jobs are lost.\n\n## Limits\n\nOne host.\n\n## Decision\n\nWe will use Redis.\n\n\
                 ### Keys\n\nOne a job.\n\n## Other queues\n\nPros:\n- They scale\n\n## Status\n\nAccepted";
    let sandbox = plain_folder();
    assert_has(
        &written(&sandbox, &["new", "Job queue", "--notes", notes]),
        "Jobs are lost.\n\n## Limits\n\nOne host.\n\n## Decision\n\nWe will use Redis.\n\n\
         ### Keys\n\nOne a job.\n\n## Other queues\n\nPros:\n- They scale\n\n\\## Status\n",
    );
    assert_has(&sandbox.ok(&["show", "4"]), "Proposed");
}

#[test]
fn a_label_on_its_own_line_opens_a_section_that_one_record_has() {
    let sandbox = plain_folder();
    let old = sandbox.read("docs/adr/0002-old.md");
    sandbox.write("docs/adr/0002-old.md", format!("{old}\n## Rollout\n\nAt once.\n"));
    let notes =
        "Jobs are lost.\nDecision: use Redis.\n\nRollout:\nMail first.\n\nConsequences:\n1. One\n2. Two";
    let text = written(&sandbox, &["new", "Job queue", "--notes", notes]);
    assert_has(&text, "\n## Rollout\n\nMail first.\n");
    assert_has(&text, "\n1. One\n2. Two\n");
}

#[test]
fn a_person_may_name_the_authors_and_fill_in_a_field_that_one_record_has() {
    let sandbox = folder_with_header("# Old\n\n- **Status**: accepted\n- **Authors**: Old Sample");
    let old = sandbox.read("docs/adr/0001-old.md");
    sandbox.write("docs/adr/0001-old.md", old.replace("- **Authors", "- **Ticket**: OPS-1\n- **Authors"));
    let fields =
        ["--section", "Authors=Ann Sample, [@bo](https://example.com/bo)", "--section", "Ticket=OPS-7"];
    let text =
        written(&sandbox, &[&["new", "Use tabs", "--notes", "We will use tabs."], &fields[..]].concat());
    assert_has(&text, "- **Authors**: Ann Sample, [@bo](https://example.com/bo)\n");
    assert_has(&text, "\n- **Ticket**: OPS-7\n");
}

#[test]
fn code_and_links_to_other_sites_stay_as_they_were_typed() {
    let context = "Jekyll shows `<!-- a -->`, as [ADR 33](https://example.com/adr-33) says.\n\n```html\n<!-- b -->\n```";
    let notes = format!("{context}\n\nDecision: use tabs. <!-- c");
    let text = written(&plain_folder(), &["new", "Use tabs", "--notes", &notes]);
    assert_has(&text, context);
    assert_has(&text, "\\<!-- c");
}

#[test]
fn a_picture_is_a_picture_in_every_markup() {
    for (name, record, picture) in [
        ("0001-old.adoc", "= Old\n\n== Context\n\nWhy.\n", "\nimage::queue.png[A queue]\n"),
        (
            "0001-old.rst",
            "Old\n###\n\nContext\n*******\n\nWhy.\n",
            "\n.. image:: queue.png\n   :alt: A queue\n",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(format!("docs/adr/{name}"), record);
        let notes = "![A queue](queue.png)\n\nDecision: use Redis.";
        assert_has(&written(&sandbox, &["new", "Job queue", "--notes", notes]), picture);
    }
}

#[test]
fn a_whole_table_takes_the_place_of_the_templates_head() {
    let sandbox = Sandbox::new();
    let template = "# Title\n\n## Context\n\n## Decision\n\n## Teams\n\n| Team | Impact |\n|-|-|\n| | |\n";
    sandbox.write("docs/adr/template.md", template);
    let table = "| Name | Role |\n|-|-|\n| Ann Sample | Lead |";
    let section = format!("Teams={table}");
    let text = written(&sandbox, &["new", "Use tabs", "--notes", "We will use tabs.", "--section", &section]);
    assert_has(&text, &format!("## Teams\n\n{table}\n"));
}

#[test]
fn an_option_is_named_by_its_number_or_its_name() {
    let sandbox = plain_folder();
    sandbox.ok(&["node", "add", "Job queue", "--context", "Options:\n- Redis\n- Amazon SQS"]);
    let draft = ["draft", "n1", "--because", "we know it", "--option"];
    let text = written(&sandbox, &[&draft[..], &["amazon sqs", "--against", "Redis=it forgets"]].concat());
    assert_has(
        &text,
        "We will use Amazon SQS, because we know it.\n\nWe also considered Redis, but it forgets.",
    );
    assert_has(&sandbox.fails(&[&draft[..], &["Amazon"]].concat()), "Choose 1 (Redis), 2 (Amazon SQS)");
    let titled = sandbox.gavel(&[&draft[..], &["1", "--title", "Queue"]].concat()).output().unwrap();
    assert_has(&printed(&titled), "Option 1 is \"Redis\".");
}

#[test]
fn links_and_footnotes_are_defined_at_the_end() {
    let definitions = "[mail]: https://example.com\n[^1]: Twice,\n    in May.\n";
    let notes = format!("We lose [mail].[^1]\n\n{definitions}\nDecision: use Redis.");
    let text = written(&plain_folder(), &["new", "Queue", "--notes", &notes]);
    assert!(text.ends_with(&format!("Use Redis.\n\n{definitions}")), "{text}");
}

#[test]
fn windows_line_ends_change_nothing() {
    let context = format!("{HEADED_OPTIONS}\n\n## Limits\n\nOne host.");
    let because = "it has two parts:\n- a log\n- a cache\n\n## Rollout\n\nMail first.";
    let [unix, windows] = ["\n", "\r\n"].map(|end| {
        drafted(&Sandbox::new(), &context.replace('\n', end), &["--because", &because.replace('\n', end)])
    });
    assert_has(&unix, "## Limits\n\nOne host.\n");
    assert_eq!(windows, unix);
    let notes =
        "Jobs are lost:\n- mail\n- reports\n\n## Decision\nUse Redis.\n\nConsequences:\n1. One\n2. Two";
    let [unix, windows] = ["\n", "\r\n"]
        .map(|end| written(&Sandbox::new(), &["new", "Queue", "--notes", &notes.replace('\n', end)]));
    assert_eq!(windows, unix);
}

#[test]
fn labels_and_headings_with_other_meanings_open_their_sections() {
    let notes =
        "Jobs are lost.\n\nDrivers:\n- Cost\n\nDecision: use Redis.\n\n## Implementation\n\nOne key a job.";
    let text = written(&Sandbox::new(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "## Decision Drivers\n\n* Cost\n");
    assert_has(&text, "\n## Implementation\n\nOne key a job.\n");
}

#[test]
fn the_points_of_the_choice_are_not_added_to_consequences_that_were_given() {
    let text = drafted(
        &Sandbox::new(),
        HEADED_OPTIONS,
        &["--because", "we know it", "--section", "Consequences=More RAM."],
    );
    assert_eq!(text.matches("faster than SQS").count(), 1, "{text}");
}

#[test]
fn a_number_that_may_mean_another_option_is_refused() {
    for (context, name, chosen) in [
        ("Option 1: Redis\nOption 3: SQS\nOption 4: NATS", "SQS", "SQS"),
        ("Options:\n- 3\n- 5\n- 1", "\"3\"", "3"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&["node", "add", "Job queue", "--context", context]);
        let draft = ["draft", "n1", "--because", "we know it", "--option"];
        assert_has(&sandbox.fails(&[&draft[..], &["3"]].concat()), "3 could mean");
        assert_has(
            &written(&sandbox, &[&draft[..], &[name]].concat()),
            &format!("Chosen option: \"{chosen}\""),
        );
    }
}

#[test]
fn headings_that_are_alike_all_stay() {
    let notes = "Jobs are lost.\nDecision: use Redis.\n\n## C++\n\nUse hiredis.\n\n## C#\n\nUse NRedis.";
    let text = written(&plain_folder(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "### C++\n\nUse hiredis.\n\n### C#\n\nUse NRedis.\n");
}

#[test]
fn a_point_below_an_options_subheading_stays_there() {
    let context = "### Redis\nPro: fast\n#### Cost\nCon: it is dear\n### SQS\nCon: slow";
    let text = drafted(&Sandbox::new(), context, &["--because", "we know it"]);
    assert_has(&text, "### Redis\n\n* Good, because it is fast\n\n#### Cost\nCon: it is dear\n\n### SQS");
}

#[test]
fn a_line_for_a_field_of_the_header_goes_there() {
    let sandbox = folder_with_header("# Old\n\n- Status: accepted\n- Deciders: Kim\n- Ticket: OPS-1");
    let notes =
        "Jobs are lost.\nTicket: OPS-12\nOwner: mail\nDecision: We will use Redis.\nDeciders: Ann, Bo";
    let text = written(&sandbox, &["new", "Queue", "--notes", notes]);
    assert_has(&text, "- Deciders: Ann, Bo\n- Ticket: OPS-12\n\n## Context\n\nJobs are lost.\nOwner: mail\n");
    assert!(text.contains("We will use Redis.\n") && text.matches("Ann").count() == 1, "{text}");

    assert_has(
        &written(&sandbox, &["new", "Mail", "--notes", &notes.replace('\n', "\r")]),
        "- Ticket: OPS-12\n",
    );

    let context = "Jobs are lost.\nTicket: OPS-13\nTicket: OPS-14\n\nOptions:\n- Redis\n- SQS";
    let draft = drafted(&sandbox, context, &["--because", "we know it"]);
    assert_has(&draft, "- Ticket: OPS-13\n\n## Context\n\nJobs are lost.\nTicket: OPS-14\n");
}

#[test]
fn a_status_in_the_persons_text_keeps_its_word() {
    let notes = "Context: It is proposed upstream.\n\nDecision: We will follow it.\n\nStatus: accepted";
    let text = written(&plain_folder(), &["new", "Follow", "--notes", notes]);
    assert_has(&text, "- Status: proposed\n");
    assert_has(&text, "We will follow it.\n\nStatus: accepted\n");
}

#[test]
fn a_lead_below_a_long_open_line_leaves_with_its_list() {
    let context =
        "Jobs are lost, as told in https://example.com/a/long/story/of/the/outage\nOptions:\n- Redis\n- SQS";
    let text = drafted(&Sandbox::new(), context, &["--because", "we know it"]);
    assert_has(&text, "/outage\n\n## Considered Options");
}

#[test]
fn options_that_notes_weigh_move_to_their_sections_with_their_points() {
    for options in [
        "Option 1: Redis. Pro: it is fast. Con: it forgets.\nOption 2: SQS. Con: it is slow.",
        "\nOptions:\n- Redis\n  - Pro: it is fast\n  - Con: it forgets\n- SQS\n  - Con: it is slow",
    ] {
        let notes = format!("Jobs are lost.\n{options}\n\nDecision: We will use Redis, because we know it.");
        let text = written(&Sandbox::new(), &["new", "Queue", "--notes", &notes]);
        assert_has(&text, "Jobs are lost.\n\n## Considered Options\n\n* Redis\n* SQS\n");
        assert_has(&text, "### Consequences\n\n* Good, because it is fast");
        assert_has(&text, "### SQS\n\n* Bad, because it is slow");
    }
    let notes =
        "Jobs are lost.\nDrivers: Low cost\nOption 1: Redis\nOption 2: SQS\nDecision: We will use Redis.";
    let text = written(&Sandbox::new(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "lost.\n\n## Decision Drivers\n\nLow cost\n\n## Considered Options");
}

#[test]
fn a_reason_that_opens_with_a_thing_is_no_clause() {
    let against = "2=a second store to tune, and rows are copied twice";
    let context = "Options:\n- Redis and Sentinel\n- SQS";
    let text = drafted(&plain_folder(), context, &["--because", "we know it", "--against", against]);
    assert_has(&text, "We will use Redis and Sentinel, because we know it.");
    assert_has(&text, "We also considered SQS: a second store to tune");
}

#[test]
fn a_decision_may_be_only_an_options_name() {
    let notes = "Jobs are lost.\n\nOption 1: Redis\n+ it is fast\n- it forgets\n\nOption 2: SQS\n- it is slow\n\nDecision: Redis.";
    let text = written(&Sandbox::new(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "Chosen option: \"Redis\".");
    assert_has(&text, "### SQS\n\n* Bad, because it is slow");
}

#[test]
fn points_that_stay_in_the_context_keep_their_sides() {
    let notes = "Redis looks so:\n+ fast\n- forgets\n\nOpen:\n- size\n\nDecision: We will use it.";
    let text = written(&plain_folder(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "- Pro: fast\n- Con: forgets\n\nOpen:\n- size\n");

    let notes = "ジョブが消える。\n選択肢1: Redis\n+ 速い\n選択肢2: SQS\n- 遅い\n決定: Redis を採用する。";
    let text = written(&plain_folder(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "- 利点: 速い\n\n選択肢2: SQS\n- 欠点: 遅い\n");
}

#[test]
fn a_label_holds_for_its_whole_line_of_consequences() {
    let notes = "Jobs are lost.\nDecision: We will use Redis.\nConsequences:\nPositive: It is fast. It is known.\nNegative: It forgets.";
    let text = written(&Sandbox::new(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "* Good, because it is known");
}

#[test]
fn a_named_author_is_linked_as_an_earlier_record_links_them() {
    let sandbox =
        folder_with_header("# Old\n\n- Status: accepted\n- Authors: [@ann](https://example.com/ann)");
    let text =
        written(&sandbox, &["new", "Tabs", "--notes", "Authors: @ann, Bo\nDecision: We will use tabs."]);
    assert_has(&text, "- Authors: [@ann](https://example.com/ann), Bo\n");
}

#[test]
fn numbered_options_end_the_labelled_list_above_them() {
    let typed = "Jobs are lost.\nDecision Drivers:\n- Low cost\nOption 1: Redis\n+ it is fast\nOption 2: SQS\n- it is slow";
    let from_notes =
        written(&Sandbox::new(), &["new", "Queue", "--notes", &format!("{typed}\nDecision: Redis.")]);
    for text in [from_notes, drafted(&Sandbox::new(), typed, &["--because", "we know it"])] {
        assert_has(
            &text,
            "lost.\n\n## Decision Drivers\n\n* Low cost\n\n## Considered Options\n\n* Redis\n* SQS\n",
        );
        assert_has(&text, "### SQS\n\n* Bad, because it is slow");
    }
}

#[test]
fn a_person_may_name_their_own_option_where_gavel_finds_none() {
    let sandbox = plain_folder();
    sandbox.ok(&["node", "add", "Job queue", "--context", "Jobs are lost."]);
    let text = written(&sandbox, &["draft", "n1", "--option", "Redis", "--because", "we know it"]);
    assert_has(&text, "Jobs are lost.\n\n## Decision\n\nWe will use Redis, because we know it.\n");
    assert!(!text.contains("Decide now"), "{text}");

    sandbox.ok(&["node", "add", "Cache", "--context", "Options:\n- Valkey (self-hosted)\n- Memcached"]);
    assert_has(&sandbox.fails(&["draft", "n2", "--option", "Redis"]), "There is no option Redis");
    sandbox.ok(&["draft", "n2", "--option", "Valkey (self-hosted)", "--because", "we know it"]);
}

#[test]
fn options_leave_the_context_although_the_decision_names_none_of_them() {
    let notes = "Jobs are lost.\nOption 1: Redis\nPro: it is fast\nOption 2: SQS\nCon: it is slow\nDecision: Keep jobs in memory.";
    let text = written(&Sandbox::new(), &["new", "Queue", "--notes", notes]);
    assert_has(
        &text,
        "lost.\n\n## Considered Options\n\n* Redis\n* SQS\n\n## Decision Outcome\n\nKeep jobs in memory.",
    );
    assert_has(&text, "### Redis\n\n* Good, because it is fast");

    let sandbox = Sandbox::new();
    sandbox
        .write("docs/adr/template.md", "# Title\n\n## Context\n\n## Decision\n\n## Rejected Alternatives\n");
    assert_has(&written(&sandbox, &["new", "Queue", "--notes", notes]), "Jobs are lost.\nOption 1: Redis\n");
}

#[test]
fn what_only_looks_like_a_point_an_option_or_a_field_stays_where_it_was_typed() {
    let sandbox = folder_with_header("# Old\n\n- Status: accepted\n- Author: Kim");
    for (notes, kept) in [
        ("- timeout = 5\n+ timeout = 30\n\nDecision: We will wait.", "- timeout = 5\n+ timeout = 30"),
        (
            "Decision: We will offer two modes.\nOption 1: sync\nOption 2: async",
            "modes.\n\nOption 1: sync\nOption 2",
        ),
        (
            "Decision: We will wait.\nOption 1: A\nCon: slow\nOption 2: B\nCon: dear\nIt ends in May.",
            "It ends in May.\n",
        ),
        ("Decision: We will require this trailer:\nAuthor: who wrote it", "trailer:\nAuthor: who wrote it"),
        ("Author: Bo\n\n```\na\n\n\nb\n```\n\nDecision: We will wait.", "a\n\n\nb"),
    ] {
        let text = written(&sandbox, &["new", "Queue", "--notes", &format!("Jobs are lost.\n\n{notes}")]);
        assert_has(&text, kept);
        assert!(!text.contains("May.\n\n## Decision"), "{text}");
    }
    let notes = "Jobs are lost.\nOption 1: Redis\n+ fast\nOption 2: SQS\n+ cheap\n\nUnknown:\n- who pays\n\n\
        Decision: We will use Redis.\nConsequences:\nGood: Jobs survive. But writes are slower.\nBad: More load.";
    let text = written(&Sandbox::new(), &["new", "Queue", "--notes", notes]);
    assert_has(&text, "Unknown:\n* who pays\n\n## Considered Options");
    assert_has(&text, "But writes are slower");
    assert!(!text.to_lowercase().contains("because but"), "{text}");
}
