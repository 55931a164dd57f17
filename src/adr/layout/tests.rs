//! Layouts, learned from small folders.

use super::*;
use crate::adr::Name;
use crate::adr::tests::{PHRASEBOOK, WORDS};

pub(super) const MADR: &str = r#"---
status: "{proposed | accepted}"
date: {YYYY-MM-DD}
consulted: {who was asked}
---
<!-- Space: OPS -->
# {short title}

## Context and Problem Statement

{Describe the problem.}

<!-- This is an optional element. -->
## Decision Drivers

- {driver}

## Considered Options

- {option 1}

## Decision Outcome

Chosen option: "{option 1}", because {reason}.

### Consequences

- Good, because {gain}
- Bad, because {cost}

## Security review

Who looked at the threats, and what did they find?

## Pros and Cons of the Options <!-- optional -->

### {option 1}

- Good, because {a}
- Bad, because {b}

## TODO
"#;

pub(super) fn layout<'a>(markup: Markup, template: Option<&'a str>, records: &'a [String]) -> Layout<'a> {
    let parse = |text: &'a str| Document::parse_as(markup, text, &WORDS);
    let kind = if template.is_some() { Exemplar::TeamsTemplate } else { Exemplar::Record(Some(3)) };
    let exemplar = parse(template.unwrap_or_else(|| &records[0]));
    Layout::new(exemplar, kind, records.iter().map(|text| parse(text)).collect(), &PHRASEBOOK)
}

pub(super) fn write(layout: &Layout<'_>, tags: &[String], content: &Content) -> String {
    let name = Name::of("0004-cache.md");
    let date = Some(jiff::civil::date(2026, 1, 24));
    layout.write(
        &Identity {
            name: &name,
            title: "Use Valkey",
            date,
            author: "Sam Sample",
            author_link: None,
            own_fields: &[],
            deciders: &[],
            tags,
            status: None,
        },
        content,
    )
}

pub(super) fn choice() -> Content {
    let valkey =
        Alternative { name: "Valkey".into(), pros: vec!["It persists".into()], ..Alternative::default() };
    let memcached =
        Alternative { name: "Memcached".into(), objection: "it forgets".into(), ..Alternative::default() };
    Content {
        context: "Sessions are lost.".into(),
        options: vec![valkey, memcached],
        chosen: Some(0),
        because: "We run it".into(),
        benefits: vec!["It persists".into()],
        drawbacks: vec!["One more service".into()],
        ..Content::default()
    }
}

/// Three records, the newest first, with § for each one's number.
pub(super) fn folder(record: &str) -> Vec<String> {
    ["3", "2", "1"].map(|number| record.replace('§', number)).into()
}

#[test]
fn a_template_gives_the_sections_the_phrasing_and_the_front_matter() {
    let expected = r#"---
status: "proposed"
date: 2026-01-24
---
<!-- Space: OPS -->
# Use Valkey

## Context and Problem Statement

Sessions are lost.

## Considered Options

- Valkey
- Memcached

## Decision Outcome

Chosen option: "Valkey", because we run it.

### Consequences

- Good, because it persists
- Bad, because it is one more service

## Security review

<!-- Who looked at the threats, and what did they find? -->

## Pros and Cons of the Options

### Valkey

- Good, because it persists

### Memcached

- Bad, because it forgets

## TODO
"#;
    let layout = layout(Markup::Markdown, Some(MADR), &[]);
    let text = write(&layout, &[], &choice());
    assert_eq!(text, expected);
    let document = Document::parse(&text, &WORDS);
    assert!(layout.leftovers(&document).is_empty());
    assert_eq!(layout.left_to_write(&document), ["Security review", "TODO"]);
}

#[test]
fn guidance_is_left_over_until_something_takes_its_place() {
    let template = "# Title\n\nStatus: Proposed\n\n## Context\n\nSay which forces are at work.\n\n## Decision\n\nState the change in full.\n";
    let layout = layout(Markup::Markdown, Some(template), &[]);
    let leftovers = |text: &str| -> Vec<String> {
        layout
            .leftovers(&Document::parse(text, &WORDS))
            .into_iter()
            .map(|span| text[span].to_owned())
            .collect()
    };
    let blank = write(&layout, &[], &Content::default());
    assert_eq!(leftovers(&blank), ["Say which forces are at work.", "State the change in full."]);
    let decision = Content { decision: "We will use Valkey.".into(), ..Content::default() };
    let answered = layout.revise(&Document::parse(&blank, &WORDS), &decision);
    assert_eq!(answered, blank.replace("State the change in full.", "We will use Valkey."));
    assert!(leftovers(&answered.replace("at work.", "at work.\n\nSessions are lost.")).is_empty());
}

#[test]
fn what_records_share_is_layout_and_the_rest_is_theirs() {
    let mut records = folder(
        "# §. Old\n\n- Status: accepted\n- Date: 2025/01/0§\n- Team: Core\n\n## Context\n\nWhy §.\n\n## Decision\n\nWhat §.\n\n\
         ## Consequences\n\n### Positive\n\n- Up §\n\n### Negative\n\n- Down §\n",
    );
    records[0] += "\n## Benchmarks\n\nFast.\n";
    assert_eq!(
        write(&layout(Markup::Markdown, None, &records), &["cache".into()], &choice()),
        "# 4. Use Valkey\n\n- Status: proposed\n- Date: 2026/01/24\n- Tags: cache\n- Team: Core\n\n## Context\n\nSessions are lost.\n\n\
         ## Decision\n\nWe will use Valkey, because we run it.\n\nWe also considered Memcached, but it forgets.\n\n\
         ## Consequences\n\n### Positive\n\n- It persists\n\n### Negative\n\n- One more service\n"
    );
}

#[test]
fn other_markups_get_their_own_headings_and_anchors() {
    let records = folder(
        ".. _ADR-§:\n\n§. Old\n######\n\nStatus\n******\n\n**Accepted**\n\nContext\n*******\n\nWhy.\n\nDecision\n********\n\nWhat.\n\n\
         Rejected Alternatives\n*********************\n\nNone.\n",
    );
    let text = write(&layout(Markup::Rst, None, &records), &[], &choice());
    assert!(
        text.starts_with(
            ".. _ADR-4:\n\n4. Use Valkey\n#############\n\nStatus\n******\n\n**Proposed**\n\nContext\n"
        ),
        "{text}"
    );
    assert!(
        text.contains("Rejected Alternatives\n*********************\n\n* Memcached: it forgets\n"),
        "{text}"
    );

    let records = folder(
        "= ADR00§: Old\nA Writer <a@example.com>\nv0.1, 2022-12-0§\n:status: accepted\n\n* Status: {status}\n\n== Context\n\nWhy.\n\n== Decision\n\nWhat.\n",
    );
    let text = write(&layout(Markup::AsciiDoc, None, &records), &[], &choice());
    assert!(text.contains("Use Valkey\nSam Sample\nv0.1, 2026-01-24\n:status: proposed\n\n* Status: {status}\n\n== Context\n"), "{text}");
}

#[test]
fn a_language_that_gavel_lacks_gets_no_word_of_another() {
    let records = folder(
        "# §. Старое\n\n## Контекст\n\nПочему это нужно решить, случай §.\n\n## Решение\n\nЧто именно мы решили, случай §.\n",
    );
    let content =
        Content {
            context: "Сессии теряются.".into(), because: "он уже работает".into(), ..choice()
        };
    let content = Content {
        benefits: Vec::new(),
        drawbacks: Vec::new(),
        options: content.options[..1].to_vec(),
        ..content
    };
    let text = write(&layout(Markup::Markdown, None, &records), &[], &content);
    assert!(
        text.ends_with("## Контекст\n\nСессии теряются.\n\n## Решение\n\nValkey: он уже работает.\n"),
        "{text}"
    );
}

#[test]
fn a_mark_that_makes_nothing_bold_is_not_written() {
    let content = Content {
        context: "**案A：キュー を使う。`a**b` は残る。\n\nsrc/** も。\n\n**太字** も。".into(),
        ..Content::default()
    };
    let text = write(&layout(Markup::Markdown, Some(MADR), &[]), &[], &content);
    assert!(
        text.contains("\n案A：キュー を使う。`a**b` は残る。\n\nsrc/** も。\n\n**太字** も。\n"),
        "{text}"
    );
    assert_eq!(Document::parse("# T\n\n- **「案」**は速い\n", &WORDS).unclosed_marks().len(), 2);
}

#[test]
fn a_models_headings_stay_inside_its_section() {
    let layout = layout(Markup::Markdown, Some(MADR), &[]);
    let document = Document::parse("# T\n\n## Context\n\nSee [it][a].\n\n[a]: https://example.com\n", &WORDS);
    let section = &Page::coarse(&document, &PHRASEBOOK).sections[0];
    assert_eq!(
        layout.section_text(
            &document,
            section,
            "## Context\nWhy.\n# Load\nHigh.\n## Decision\nKafka.\n### Status: Accepted"
        ),
        "Why.\n\n### Load\n\nHigh.\n\n**Decision**\n\nKafka.\n\n**Status: Accepted**\n\n[a]: https://example.com"
    );
}

#[test]
fn a_dissenters_condition_is_not_stated_as_a_fact() {
    let dissent = Dissent {
        member: "Operator".into(),
        option: "Memcached".into(),
        view: "It is simpler".into(),
        condition: "Memory runs out".into(),
    };
    let text = write(
        &layout(Markup::Markdown, Some(MADR), &[]),
        &[],
        &Content { dissent: vec![dissent], ..choice() },
    );
    assert!(
        text.contains(
            "- Operator (Memcached): It is simpler. To be looked at again if this happens: Memory runs out.\n"
        ),
        "{text}"
    );
}

#[test]
fn the_people_in_one_record_are_not_named_in_the_next() {
    let records = folder(
        "# §. Old\n\n* Status: accepted\n* Deciders:\n  * Ann Sample\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n",
    );
    let text = write(&layout(Markup::Markdown, None, &records), &[], &choice());
    assert!(text.contains("* Status: proposed\n\n## Context") && !text.contains("Ann"), "{text}");
}

#[test]
fn a_point_loses_its_capital_and_a_name_keeps_its_own() {
    let points =
        ["Reduces latency", "Valkey persists", "Kafka is gone", "Rails has a client", "Simpler code"];
    let content = Content { benefits: points.map(String::from).into(), ..choice() };
    let text = write(&layout(Markup::Markdown, Some(MADR), &[]), &[], &content);
    for point in
        ["it reduces latency", "Valkey persists", "Kafka is gone", "Rails has a client", "of simpler code"]
    {
        assert!(text.contains(&format!("- Good, because {point}\n")), "{text}");
    }
}

#[test]
fn a_section_that_decided_records_do_without_is_not_asked_for() {
    let template =
        "# Title\n\nStatus: Proposed\n\n## Context\n\n## Decision\n\n## Consequences\n\n## Threats\n";
    let mut records =
        folder("# Old\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n\n## Consequences\n\nSo §.\n");
    let content =
        Content { context: "It is late.".into(), decision: "We will go.".into(), ..Content::default() };
    let empty = |records: &[String], content: &Content| {
        let layout = layout(Markup::Markdown, Some(template), records);
        let text = write(&layout, &[], content);
        let found = layout.empty_required(&Document::parse(&text, &WORDS));
        found.into_iter().map(|(_, name, is_needed)| format!("{name} {is_needed}")).collect::<Vec<_>>()
    };
    assert_eq!(empty(&records, &content), ["Consequences true", "Threats false"]);
    let weighed = Content {
        context: "It is late. Going is cheap.".into(),
        remarks: vec!["is cheap".into()],
        ..content.clone()
    };
    assert_eq!(empty(&records, &weighed), ["Threats false"]);
    records[1] = records[1].replace("So 2.", "");
    assert_eq!(empty(&records, &content), ["Threats false"]);
}

#[test]
fn a_table_has_no_empty_cell_and_stays_aligned() {
    let records = folder(
        "# §. Old\n\n| Field    | Value    |\n| -------- | -------- |\n| Status   | Accepted |\n| Deciders | Sample § |\n\n\
         ## Context\n\nWhy.\n\n## Decision\n\nWhat.\n",
    );
    let text = write(&layout(Markup::Markdown, None, &records), &[], &choice());
    let retired = Document::parse(&text, &WORDS).with_status(crate::adr::Status::Deprecated, None, None);
    assert!(
        retired.contains("| Field  | Value      |\n| ------ | ---------- |\n| Status | Deprecated |\n\n"),
        "{retired}"
    );
}

pub(super) fn nygard(decision: &str, consequences: &str) -> Vec<String> {
    folder(&format!(
        "# §. Old\n\nStatus: Accepted\n\n## Context\n\nWhy.\n\n## Decision\n\n{decision}\n\n## Consequences\n\n{consequences}\n"
    ))
}

#[test]
fn the_choice_is_stated_in_the_folders_voice() {
    for (sample, option, stated) in [
        ("What.", "Valkey", "We will use Valkey"),
        ("What.", "A nightly job", "We will use a nightly job"),
        ("What.", "Shard the tests", "We will shard the tests"),
        ("What.", "Nightly batch job", "We chose \"Nightly batch job\""),
        ("What.", "Nightly batch jobs", "We will use nightly batch jobs"),
        ("What.", "Object storage", "We will use object storage"),
        ("What.", "Compress uploads", "We chose \"Compress uploads\""),
        ("What.", "Sessions in storage", "We chose \"Sessions in storage\""),
        ("What.", "No", "We chose \"No\""),
        ("Introduce a queue.", "pnpm", "Use pnpm"),
        ("We have decided to wait.", "Keep Jenkins", "We have decided to keep Jenkins"),
    ] {
        let options = vec![Alternative { name: option.into(), ..Alternative::default() }];
        let content = Content { options, because: "the risk is the same".into(), ..choice() };
        let text = write(&layout(Markup::Markdown, None, &nygard(sample, "So.")), &[], &content);
        assert!(text.contains(&format!("\n{stated}, because the risk is the same.\n")), "{text}");
    }
}

#[test]
fn consequences_have_the_folders_form_and_no_label_of_gavels() {
    for (sample, written) in [
        ("It is faster.", "It persists.\n\nIt is one more service.\n"),
        ("- It is faster.", "- It persists\n- One more service\n"),
        ("- Pro: fast\n- Con: dear", "- Pro: It persists\n- Con: One more service\n"),
    ] {
        let text = write(&layout(Markup::Markdown, None, &nygard("What.", sample)), &[], &choice());
        assert_eq!(text.split_once("## Consequences\n\n").unwrap().1, written);
    }
}

#[test]
fn a_labelled_point_is_said_once() {
    let mut content = Content { context: "It is late.\n\nCon: One more service.\n\nSo?".into(), ..choice() };
    content.drop_repeated_points(&PHRASEBOOK);
    assert_eq!(content.context, "It is late.\n\nSo?");
}

#[test]
fn a_cell_stays_empty_where_the_records_leave_theirs() {
    let header = "| Field | Value |\n| --- | --- |\n| Status | Accepted |\n| Scope | |\n";
    let template = format!("# Title\n\n{header}\n## Context\n\n## Decision\n");
    let records = folder(&format!("# Old\n\n{header}\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n"));
    assert!(
        write(&layout(Markup::Markdown, Some(&template), &records), &[], &choice()).contains("| Scope |")
    );
}

#[test]
fn a_models_text_does_not_displace_a_diagram() {
    let diagram = "```mermaid\nflowchart LR\n  a --> b\n```";
    let text = format!("# T\n\n## Context\n\nWhy.\n\n{diagram}\n");
    let document = Document::parse(&text, &WORDS);
    let section = &Page::coarse(&document, &PHRASEBOOK).sections[0];
    let written = layout(Markup::Markdown, Some(MADR), &[]).section_text(&document, section, "Because.");
    assert_eq!(written, format!("Because.\n\n{diagram}"));
}

#[test]
fn with_no_section_for_consequences_the_chosen_options_points_are_said_once() {
    let records =
        folder("# §. Old\n\n## Context\n\nWhy.\n\n## Options\n\n### A\n\nSo.\n\n## Decision\n\nWhat.\n");
    let text = write(&layout(Markup::Markdown, None, &records), &[], &choice());
    assert_eq!(text.matches("It persists").count(), 1, "{text}");
    assert!(text.ends_with("we run it.\n\nDownside: One more service.\n"), "{text}");
    assert!(text.contains("### Memcached\n\nIt forgets.\n"), "{text}");
}

#[test]
fn lines_for_a_section_are_its_items_or_its_rows() {
    let template = "# Title\n\nStatus: Proposed\n\n## Context\n\n## Decision\n\n## Goals\n\n* A goal\n\n\
                    ## Reviews\n\n| Who | Notes |\n| --- | --- |\n";
    let sections = [("Goals", "No lost mail\nNo new service"), ("Reviews", "Ann | Fine\n| Ben | Late |")];
    let sections = sections.map(|(heading, text)| (heading.to_owned(), text.to_owned())).into();
    let text = write(&layout(Markup::Markdown, Some(template), &[]), &[], &Content { sections, ..choice() });
    assert!(text.contains("## Goals\n\n* No lost mail\n* No new service\n"), "{text}");
    assert!(text.ends_with("| --- | --- |\n| Ann | Fine |\n| Ben | Late |\n"), "{text}");
}

#[test]
fn lists_have_the_folders_bullets_full_stops_and_bold_names() {
    let records =
        nygard("What.", "- It is\n  faster.\n- It is dear.\n\n## Alternatives\n\n- **Cron**: too coarse.");
    let content = Content { context: "Lost:\n\n* carts\n\n```\n* code\n```".into(), ..choice() };
    let text = write(&layout(Markup::Markdown, None, &records), &[], &content);
    for part in ["\n- carts\n", "\n* code\n", "\n- It persists.\n", "\n- **Memcached**: it forgets.\n"] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn only_a_risk_that_would_read_as_a_fact_has_a_label() {
    let content = Content { risks: vec!["Data loss".into(), "It may fill up".into()], ..choice() };
    let text = write(&layout(Markup::Markdown, Some(MADR), &[]), &[], &content);
    assert!(text.contains("- Bad, because it may fill up\n- Risk: Data loss\n"), "{text}");
}

#[test]
fn a_comment_that_the_records_keep_is_kept() {
    let records = nygard("<!-- What do we change? -->\n\nWhat §.", "<!-- Note § -->\n\nSo.");
    let text = write(&layout(Markup::Markdown, None, &records), &[], &choice());
    assert!(text.contains("## Decision\n\n<!-- What do we change? -->\n\nWe will"), "{text}");
    assert!(!text.contains("Note"), "{text}");
}

#[test]
fn a_japanese_reason_leads_to_the_choice_where_its_ending_allows() {
    let records = nygard("設定を共通にする。", "設定がそろう。それぞれの差分は小さくなる。");
    for (because, stated) in [
        ("運用に慣れている。", "運用に慣れているため、Valkeyを採用する。"),
        ("速いから", "速いから、Valkeyを採用する。"),
        ("慣れています", "Valkeyを採用する。理由: 慣れています。"),
        ("Memcachedより速い", "Valkeyを採用する。理由: Memcachedより速い。"),
    ] {
        let context =
            "再起動のたびにセッションが消えるので、利用者がそのたびにログインし直すことになっている。".into();
        let content = Content { context, because: because.into(), ..choice() };
        let text = write(&layout(Markup::Markdown, None, &records), &[], &content);
        assert!(text.contains(&format!("\n{stated}\n")), "{text}");
    }
}
