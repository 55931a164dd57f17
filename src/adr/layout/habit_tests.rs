//! The smaller habits of a folder that a new record follows.

use super::tests::{MADR, choice, folder, layout, nygard, write};
use super::*;
use crate::adr::tests::WORDS;

fn markdown(records: &[String], content: &Content) -> String {
    write(&layout(Markup::Markdown, None, records), &[], content)
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{text}");
}

#[test]
fn a_long_reason_has_its_own_sentence_where_decisions_open_without_one() {
    let long = "it is the only one that survives a restart";
    for (sample, because, stated) in [
        ("What.", long, "We will use Valkey. It is the only one that survives a restart.\n"),
        ("We chose it because of that.", long, "We will use Valkey, because it is the only one"),
        ("What.", "we run it", "We will use Valkey, because we run it.\n"),
        (
            "What.",
            "of the time that it will take to learn another",
            "We will use Valkey, because of the time",
        ),
    ] {
        assert_has(
            &markdown(&nygard(sample, "So."), &Content { because: because.into(), ..choice() }),
            stated,
        );
    }
}

#[test]
fn a_sole_alternative_is_a_sentence_however_it_is_worded() {
    for (name, said) in [
        ("Keep the files", "The alternative was to keep the files, but it forgets.\n"),
        ("Session table", "We also considered the session table, but it forgets.\n"),
        ("Cookie jar", "We also considered \"Cookie jar\", but it forgets.\n"),
        ("Postgres's own table", "We also considered Postgres's own table, but it forgets.\n"),
    ] {
        let mut content = Content { context: "We have outgrown the session table.".into(), ..choice() };
        content.options[1].name = name.into();
        assert_has(&markdown(&nygard("What.", "So."), &content), said);
    }
}

#[test]
fn options_are_listed_as_the_folder_lists_them() {
    let records =
        folder("# §. Old\n\n## Context\n\nWhy.\n\n## Options\n\n- A\n\n- B\n\n## Decision\n\nWhat.\n");
    let mut content = choice();
    content.options[0].cons = vec!["less simple".into()];
    content.drawbacks = vec!["less simple".into()];
    let text = markdown(&records, &content);
    assert_has(&text, "- Valkey: It persists. However, it is less simple.\n\n- Memcached");
    assert_eq!(text.matches("less simple").count(), 1, "{text}");
}

#[test]
fn a_section_that_most_records_have_is_offered_though_the_exemplar_lacks_it() {
    let mut records = nygard("What.", "So.");
    records[1..].iter_mut().for_each(|record| *record += "\n## Rollout\n\nSlowly.\n");
    assert!(layout(Markup::Markdown, None, &records).headings().contains(&"Rollout"));
    assert!(!layout(Markup::Markdown, None, &records[..2]).headings().contains(&"Rollout"));
}

#[test]
fn a_section_that_few_records_have_is_written_in_their_form_on_request() {
    let mut records = nygard("What.", "So.");
    records[1] += "\n## Rollout\n\n* Slowly\n";
    let written = "[Plan](plan.md). All of it.\n`a` first";
    let content = Content { sections: vec![("rollout".into(), written.into())], ..choice() };
    assert_has(&markdown(&records, &content), "## Rollout\n\n* [Plan](plan.md). All of it.\n* `a` first\n");
    assert!(!markdown(&records, &choice()).contains("Rollout"));
}

#[test]
fn an_option_that_needs_no_article_stands_in_the_sentence() {
    for (name, wanted) in [
        ("Piped as a binary", "We will use Piped as a binary,"),
        ("Separate clusters for each team", "We will use separate clusters for each team,"),
        ("One file per call", "We will use one file per call,"),
        ("No \"keys\"", "We chose \"No 'keys'\","),
        ("Poll for changes", "We chose \"Poll for changes\","),
        ("Table strategy", "We chose \"Table strategy\","),
    ] {
        let mut content = Content { context: "We run Piped.".into(), ..choice() };
        content.options[0].name = name.into();
        assert_has(&markdown(&nygard("What.", "So."), &content), wanted);
    }
}

#[test]
fn a_japanese_option_that_ends_in_a_deed_gets_its_verb() {
    for (name, wanted) in [
        ("キューをValkeyに移行", "速いため、キューをValkeyに移行する。"),
        ("Valkeyを使う構成", "速いため、Valkeyを使う構成を採用する。"),
    ] {
        let mut content =
            Content {
                context: "セッションが消える。".into(), because: "速い".into(), ..choice()
            };
        content.options = vec![Alternative { name: name.into(), ..Alternative::default() }];
        (content.benefits, content.drawbacks) = Default::default();
        assert_has(&markdown(&nygard("何かがある。", "そうである。"), &content), wanted);
    }
}

#[test]
fn japanese_reasons_and_bullets_take_the_form_of_their_place() {
    let option = |name: &str, pros: &[&str], objection: &str| Alternative {
        name: name.into(),
        pros: pros.iter().map(|pro| pro.to_string()).collect(),
        objection: objection.into(),
        ..Alternative::default()
    };
    let mut content = Content {
        context: "問題は二つある。\n・遅い\n・重い\n急ぐ。".into(),
        options: vec![option("Valkey", &[], ""), option("Memcached", &["標準である"], "合わないため")],
        chosen: Some(0),
        because: "速いからです。".into(),
        ..Content::default()
    };
    let records = nygard("何かがある。", "そうである。");
    let text = markdown(&records, &content);
    assert_has(&text, "問題は二つある。\n* 遅い\n* 重い\n\n急ぐ。\n");
    assert_has(
        &text,
        "速いため、Valkeyを採用する。\n\nMemcachedも検討した。標準である。ただし、合わない。\n",
    );
    content.options[1].pros.clear();
    assert_has(&markdown(&records, &content), "Memcachedも検討したが、合わないため見送った。\n");
}

#[test]
fn a_summary_has_the_decisions_opening_and_a_padded_table_grows_with_its_cells() {
    let template =
        "# T\n\n## Abstract\n\n## Context\n\n## Decision\n\n## Reviews\n\n| By    | On  |\n| ----- | --- |\n";
    let sections = vec![("Reviews".into(), "Platform | May".into())];
    let content = Content { decision: "Keys are short.".into(), sections, ..choice() };
    let text = write(&layout(Markup::Markdown, Some(template), &[]), &[], &content);
    assert_has(&text, "## Abstract\n\nWe will use Valkey, because we run it.\n\n## Context");
    assert_has(&text, "| By       | On  |\n| -------- | --- |\n| Platform | May |\n");
}

#[test]
fn the_options_go_under_a_heading_that_one_record_has_and_ahead_of_subheadings() {
    let mut records = nygard("What.", "So.");
    let content = Content { decision: "### Keys\n\nShort.".into(), ..choice() };
    assert_has(&markdown(&records, &content), "it forgets.\n\n### Keys\n\nShort.\n\n## Consequences");
    records[2] += "\n## Alternatives considered (mail)\n\n* Post\n";
    assert_has(&markdown(&records, &content), "\n## Alternatives considered\n\n* Memcached");
}

#[test]
fn the_chosen_options_description_stands_with_the_choice() {
    for (description, wanted) in [
        ("A fork of Redis.", "We will use Valkey (a fork of Redis), because we run it.\n\nMore.\n"),
        ("It is a fork.", "We will use Valkey, because we run it. It is a fork.\n\nMore.\n"),
    ] {
        let mut content = Content { decision: "More.".into(), ..choice() };
        content.options[0].description = description.into();
        assert_has(&markdown(&nygard("What.", "So."), &content), wanted);
    }
}

#[test]
fn a_comment_stays_only_if_records_keep_it_beside_their_text() {
    let comment = "<!-- What follows from it? -->";
    for (consequences, is_kept) in [(comment.to_owned(), false), (format!("{comment}\n\nSo §."), true)] {
        assert_eq!(markdown(&nygard("What.", &consequences), &choice()).contains(comment), is_kept);
    }
    let heading = "## Pros and Cons of the Options <!-- optional -->";
    for (written, is_kept) in [(heading, true), ("## Pros and Cons of the Options", false)] {
        let records =
            folder(&format!("# Old\n\n## Decision Outcome\n\nWhat §.\n\n{written}\n\n### A\n\nSo.\n"));
        let text = write(&layout(Markup::Markdown, Some(MADR), &records), &[], &choice());
        assert_eq!(text.contains(heading), is_kept, "{text}");
    }
}

#[test]
fn consequences_that_records_do_without_do_not_repeat_the_chosen_options_points() {
    let template = "# Title\n\n## Context\n\n## Decision\n\n### Positive Consequences\n\n- {up}\n\n\
                    ## Pros and Cons of the Options\n\n### {option}\n";
    let record = "# Old\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n";
    for (positive, count) in [("", 1), ("\n### Positive Consequences\n\n- Up §\n", 2)] {
        let records = folder(&format!("{record}{positive}"));
        let text = write(&layout(Markup::Markdown, Some(template), &records), &[], &choice());
        assert_eq!(text.matches("It persists").count(), count, "{text}");
    }
}

#[test]
fn definitions_of_links_go_last_and_those_in_code_stay() {
    let code = "```\n[a]: b\n```";
    let context = format!("See [Valkey].\n\n[Valkey]: https://example.com\n\n{code}");
    let text = markdown(&nygard("What.", "So."), &Content { context, ..choice() });
    assert_has(&text, &format!("See [Valkey].\n\n{code}\n"));
    assert!(text.ends_with("one more service.\n\n[Valkey]: https://example.com\n"), "{text}");
}

#[test]
fn a_link_in_rst_is_named_where_the_folders_are_unless_its_label_recurs() {
    let context =
        "See [one](https://example.com/1), [two](https://example.com/2) and [two](https://example.com/3).";
    for ending in ["_", "__"] {
        let records = folder(&format!(
            "§. Old\n======\n\nContext\n-------\n\nSee `it <https://example.com>`{ending}.\n\nDecision\n--------\n\nWhat.\n"
        ));
        let content = Content { context: context.into(), ..choice() };
        let text = write(&layout(Markup::Rst, None, &records), &[], &content);
        assert_has(&text, &format!("/1>`{ending}, `two <https://example.com/2>`__ and"));
    }
}

#[test]
fn an_author_is_found_by_the_label_of_a_link_or_by_a_handle() {
    let text = "# Old\n\n- Authors: [Ann Sample](@ann), [@bo](https://example.com/bo), @cy, Di\n";
    let document = Document::parse(text, &WORDS);
    for (name, written) in [
        ("ann sample", Some("[Ann Sample](@ann)")),
        ("bo", Some("[@bo](https://example.com/bo)")),
        ("cy", Some("@cy")),
        ("Ann", None),
        ("Di", None),
    ] {
        assert_eq!(document.author_as_written(&[name]), written);
    }
}

#[test]
fn a_summary_repeats_the_decision_only_if_the_person_wrote_none() {
    let records =
        folder("# Old\n\n## Summary\n\nIn short §.\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n");
    assert_eq!(markdown(&records, &choice()).matches("We will use Valkey").count(), 2);
    let sections = vec![("Summary".to_owned(), "A cache that lasts.".to_owned())];
    assert_has(
        &markdown(&records, &Content { sections, ..choice() }),
        "## Summary\n\nA cache that lasts.\n\n## C",
    );
}

#[test]
fn a_notice_that_most_records_repeat_is_kept() {
    let notice = "\n## Key words\n\nThe words MUST and SHOULD are meant as RFC 2119 defines them.\n";
    let mut records = nygard("What.", "So.");
    records[1..].iter_mut().for_each(|record| *record += notice);
    assert!(markdown(&records, &choice()).ends_with(notice));
}

#[test]
fn a_missing_field_of_the_teams_own_is_named_and_goes_where_the_records_have_it() {
    for header in [
        "# Use Valkey\n\n- Status: proposed\n- Ticket: OPS-1§\n- Team: Core",
        "# Use Valkey\n\nStatus: proposed\n\nTicket: OPS-1§",
        "---\nstatus: proposed\n---\n\n# Use Valkey\n\n- Status: proposed\n- Ticket: OPS-1§",
        "---\nticket: OPS-1§\nstatus: proposed\n---\n# Use Valkey",
        "---\nstatus: proposed\nticket:\n  - OPS-1§\nteam: Core\n---\n# Use Valkey",
        "# Use Valkey\n\n| Field  | Value    |\n| ------ | -------- |\n| Status | proposed |\n| Ticket | OPS-1§   |",
    ] {
        let records = folder(&format!("{header}\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n"));
        let layout = layout(Markup::Markdown, None, &records);
        let draft = write(&layout, &[], &choice());
        let missing = layout.missing_fields(&Document::parse(&draft, &WORDS));
        assert_eq!(missing.concat().to_lowercase(), "ticket", "{draft}");

        let filled =
            layout.with_own_field(&Document::parse(&draft, &WORDS), &("Ticket".into(), "OPS-17".into()));
        assert!(filled.starts_with(&format!("{}\n\n## Context", header.replace('§', "7"))), "{filled}");
        assert!(layout.missing_fields(&Document::parse(&filled, &WORDS)).is_empty(), "{filled}");
    }
}

#[test]
fn a_fields_value_is_data_in_front_matter_and_markup_elsewhere() {
    let typed = "#1, #2\n[a](https://example.com)";
    for (markup, header, written) in [
        (Markup::Markdown, "---\nticket: A§1\n---\n# Old", "ticket: \"#1, #2, [a](https://example.com)\"\n"),
        (Markup::Markdown, "---\nticket:\n  - A§1\n---\n# Old", "ticket:\n  - \"#1\"\n  - \"#2\"\n  - \"[a]"),
        (Markup::Markdown, "# Old\n\nTicket: A§1", "Ticket: #1, #2, [a](https://example.com)\n"),
        (Markup::AsciiDoc, "= Old\n\nTicket: A§1", "https://example.com[a]\n"),
    ] {
        let level = if markup == Markup::AsciiDoc { "==" } else { "##" };
        let records = folder(&format!("{header}\n\n{level} Context\n\nWhy.\n\n{level} Decision\n\nWhat.\n"));
        let layout = layout(markup, None, &records);
        let draft = write(&layout, &[], &choice());
        let field = ("ticket".into(), typed.into());
        assert_has(&layout.with_own_field(&Document::parse_as(markup, &draft, &WORDS), &field), written);
    }
}

#[test]
fn fields_keep_their_order_and_split_no_list() {
    let records = folder("# Old\n\n* Status: accepted\n\nStory: S§1\nTicket: T§1\n\n## Context\n\nWhy.\n");
    let layout = layout(Markup::Markdown, None, &records);
    let mut text = "# New\n\n* Status: proposed\n* Supersedes: ADR-1\n\n## Context\n\nWhy.\n".to_owned();
    for label in ["Story", "Ticket"] {
        text = layout.with_own_field(&Document::parse(&text, &WORDS), &(label.into(), "x".into()));
    }
    assert_has(&text, "* Supersedes: ADR-1\n\nStory: x\nTicket: x\n\n## Context");
}

#[test]
fn what_only_some_records_say_is_not_said_for_a_new_one() {
    let record = |field: &str, security: &str| {
        format!(
            "# Old\n\n- Status: accepted\n{field}\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n{security}"
        )
    };
    let harmless = record(
        "- Auditor: Ann\n",
        "\n## Security\n\nThis change has no effect on the security of anything.\n",
    );
    let harmful = record("- Auditor: Ann\n", "\n## Security\n\nIt opens a port.\n");
    let records = [harmless.clone(), harmless, harmful, record("", ""), record("", "")];
    let text = markdown(&records, &choice());
    assert!(!text.contains("Ann") && !text.contains("security of anything"), "{text}");
}

#[test]
fn a_verb_loses_its_capital_after_because_and_a_name_keeps_it() {
    let records = nygard("We run Redis here.", "So.");
    for (because, stated) in
        [("Retrieves the key", "because it retrieves the"), ("Redis the old one", "because Redis the")]
    {
        assert_has(&markdown(&records, &Content { because: because.into(), ..choice() }), stated);
    }
}

#[test]
fn the_other_options_stand_in_the_context_where_the_records_weigh_theirs() {
    let record = |context: &str, decision: &str| {
        folder(&format!("# §. Old\n\n## Context\n\n{context}\n\n## Decision\n\n{decision}\n"))
    };
    let in_context = markdown(&record("There are two options.", "What."), &choice());
    assert_has(&in_context, "Sessions are lost.\n\nOne option is Memcached, but it forgets.\n\n## Decision");
    let in_both = markdown(&record("There are two options.", "We considered both."), &choice());
    assert_has(&in_both, "we run it.\n\nWe also considered Memcached, but it forgets.");
}

#[test]
fn a_question_is_asked_only_where_the_records_ask_theirs() {
    for (sample, ending) in [
        ("It is slow. What now?", "Where should we keep it?"),
        ("It is slow.", "We need to decide where to keep it."),
    ] {
        let records = folder(&format!("# §. Old\n\n## Context\n\n{sample}\n\n## Decision\n\nWhat.\n"));
        let context =
            layout(Markup::Markdown, None, &records).with_question("So.", "Where should we keep it?");
        assert_eq!(context, format!("So.\n\n{ending}"));
    }
}

#[test]
fn asciidoc_has_its_numbers_written_out_where_the_records_do() {
    let content =
        Content { context: "1. One\n2. Two\n\nSo:\n\n1. Three\n\n```\n. code\n```".into(), ..choice() };
    for (sample, list) in [("1. A", "1. One\n2. Two\n\nSo:\n\n1. Three"), (". A", ". One\n. Two")] {
        let records = folder(&format!("= Old\n\n== Context\n\n{sample}\n\n== Decision\n\nWhat.\n"));
        let text = write(&layout(Markup::AsciiDoc, None, &records), &[], &content);
        assert_has(&text, list);
        assert_has(&text, "\n. code\n");
    }
}

#[test]
fn the_prefix_of_a_templates_title_stays_if_two_records_kept_it() {
    let template = "# Hub - Template\n\n## Context\n\n## Decision\n";
    let record = |title: &str| format!("# {title}\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n");
    for (second, title) in [("Hub - B", "# Hub - Use Valkey\n"), ("B", "# Use Valkey\n")] {
        let records = ["Hub - A", second, "C", "D", "E"].map(record);
        assert_has(&write(&layout(Markup::Markdown, Some(template), &records), &[], &choice()), title);
    }
}

#[test]
fn a_link_to_an_amended_record_has_the_folders_label_place_and_entry() {
    use crate::adr::Relation::Amends;
    let own =
        "---\nid: 4\n---\n# New\n\n- Status: proposed\n- Amends: ADR-1\n- Date: 2026-01-24\n- Team: Ops\n";
    for (entry, written) in [
        ("revises:\n  - \"ADR-0\"", "revises:\n  - \"ADR-1\"\n"),
        ("revises: [ADR-0]", "revises: [ADR-1]\n"),
        ("revises: ADR-0", "revises: ADR-1\n"),
        ("other: ADR-0", ""),
    ] {
        let header = "- Status: accepted\n- Date: 2026-01-01\n- Revises: ADR-0\n- Team: Ops";
        let records = folder(&format!("---\nid: §\n{entry}\n---\n# Old\n\n{header}\n\n## Context\n\nWhy.\n"));
        let layout = layout(Markup::Markdown, None, &records);
        let text = layout.with_usual_field(&Document::parse(own, &WORDS), Amends);
        let text = layout.with_entry_for(&Document::parse(&text, &WORDS), Amends, &["ADR-1".into()]);
        let fields = "- Status: proposed\n- Date: 2026-01-24\n- Revises: ADR-1\n- Team: Ops\n";
        assert_eq!(text, format!("---\nid: 4\n{written}---\n# New\n\n{fields}"));
    }
}

#[test]
fn the_deciders_that_a_person_names_are_given_as_the_folder_gives_its_own() {
    for (header, written) in [
        ("# Old\n\n* Status: accepted\n* Deciders: Old Sample", "* Deciders: Ann, Bo\n\n##"),
        ("# Old\n\n* Status: accepted\n* Deciders:\n  * Old Sample", "* Deciders:\n  * Ann\n  * Bo\n\n##"),
        ("---\ndeciders:\n  - \"Old Sample\"\n---\n# Old", "deciders:\n  - \"Ann\"\n  - \"Bo\"\n"),
        ("---\ndecision-makers:\n  - Old Sample\n---\n# Old", "decision-makers:\n  - Ann\n  - Bo\n"),
        ("# Old\n\n| | |\n|-|-|\n| Status | Accepted |\n| Deciders | Old Sample |", "| Deciders | Ann, Bo |"),
    ] {
        let records = folder(&format!("{header}\n\n## Context\n\nWhy.\n\n## Decision\n\nWhat.\n"));
        let layout = layout(Markup::Markdown, None, &records);
        assert!(layout.is_for_deciders("deciders"), "{header}");
        let identity = Identity {
            name: &crate::adr::Name::of("0004-cache.md"),
            title: "New",
            date: None,
            author: "",
            author_link: None,
            deciders: &["Ann".into(), "Bo".into()],
            tags: &[],
            own_fields: &[],
            status: None,
        };
        assert_has(&layout.write(&identity, &choice()), written);
        assert_has(&layout.write(&identity, &Content::default()), written);
    }
    assert!(!layout(Markup::Markdown, None, &nygard("What.", "So.")).is_for_deciders("Deciders"));
}

#[test]
fn fragments_share_a_sentence_unless_they_are_too_many() {
    let mut content = choice();
    content.options[1].pros = vec!["Codegen for everything".into()];
    let text = markdown(&nygard("What.", "So."), &content);
    assert_has(&text, "* Memcached: Codegen for everything, but it forgets\n");
    content.options[1].pros = vec!["Codegen for everything".into(); 5];
    let text = markdown(&nygard("What.", "So."), &content);
    assert_has(&text, "  * Pro: Codegen for everything\n  * Con: It forgets\n");
    content.as_typed = "it persists, and codegen for everything".into();
    let text = markdown(&nygard("What.", "So."), &content);
    assert_has(&text, "  * Pro: codegen for everything\n  * Con: it forgets\n");

    content.options[1].pros = vec!["Fast".into()];
    content.options[1].description = "Risk: Data loss.".into();
    let text = markdown(&nygard("What.", "So."), &content);
    assert_has(&text, "Memcached. It is fast. However, it forgets. Risk: Data loss.\n");
}
