use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::config::{Assets, ProjectConfig};
use crate::text;
use crate::text::seeded;

#[derive(Debug, Deserialize)]
struct Case {
    case: String,
    file: Option<String>,
    text: String,
    reads: BTreeMap<String, Value>,
    accepted: Option<String>,
}

pub(super) static WORDS: LazyLock<Vocabulary> =
    LazyLock::new(|| Vocabulary::load(&Assets::default(), &ProjectConfig::default()).unwrap());
static CASES: LazyLock<Vec<Case>> =
    LazyLock::new(|| yaml_serde::from_str(include_str!("../../tests/fixtures/dialects.yaml")).unwrap());

pub(super) static PHRASEBOOK: LazyLock<Phrasebook> =
    LazyLock::new(|| Phrasebook::load(&Assets::default()).unwrap());

fn written_like(exemplar: &str, kind: Exemplar, title: &str, content: &Content) -> String {
    let name = &Name::of("0008-b.md");
    let identity = Identity {
        name,
        title,
        date: Some(jiff::civil::date(2026, 1, 24)),
        author: "",
        author_link: None,
        own_fields: &[],
        deciders: &[],
        tags: &[],
        status: None,
    };
    Layout::new(parse(exemplar), kind, vec![parse(exemplar)], &PHRASEBOOK).write(&identity, content)
}

fn parse(text: &str) -> Document<'_> {
    Document::parse(text, &WORDS)
}

fn read(file: &str, text: &str) -> Value {
    let name = Name::of(file);
    let facts = parse(text).facts(&name).unwrap();
    let numbers = |references: &[Reference]| {
        json!(references.iter().filter_map(|each| each.number).collect::<Vec<_>>())
    };
    let mut read = json!(facts);
    (read["number"], read["date"]) =
        (json!(name.number), json!(facts.date.and_then(|date| date.settle(None))));
    (read["supersedes"], read["superseded_by"]) = (numbers(&facts.supersedes), numbers(&facts.superseded_by));
    read
}

fn successor() -> Citation {
    Citation { name: "ADR-0042".into(), link: "[ADR-0042](0042-next.md)".into() }
}

#[test]
fn every_dialect_and_trap_reads_right() {
    let mut wrong = Vec::new();
    for case in CASES.iter() {
        let read = read(case.file.as_deref().unwrap_or("0007-a.md"), &case.text);
        wrong.extend(
            case.reads
                .iter()
                .filter(|(field, value)| read[field] != **value)
                .map(|(field, _)| format!("{}: {field} is {}", case.case, read[field])),
        );
        let accepted = parse(&case.text).with_status(Status::Accepted, None, None);
        wrong.extend(
            case.accepted
                .iter()
                .filter(|wanted| !accepted.contains(*wanted))
                .map(|_| format!("{}: became {accepted:?}", case.case)),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn links_can_be_added_in_every_dialect() {
    for case in CASES.iter().filter(|case| case.reads["status"] == "proposed") {
        let superseded = parse(&case.text).with_status(Status::Superseded, Some(&successor()), None);
        let read_back = read("0007-a.md", &superseded);
        assert_eq!(
            (&read_back["status"], &read_back["superseded_by"]),
            (&json!("superseded"), &json!([42])),
            "{superseded}"
        );
        let linked = parse(&case.text).with_predecessor(&successor());
        let read_back = read("0007-a.md", &linked);
        assert!(
            read_back["supersedes"].as_array().unwrap().contains(&json!(42))
                && read_back["status"] == "proposed",
            "{linked}"
        );
    }
}

#[test]
fn a_new_record_follows_any_dialect_and_takes_none_of_its_content() {
    let content = Content { context: "Why.".into(), decision: "What.".into(), ..Content::default() };
    for (case, title) in CASES
        .iter()
        .zip(["Use \"C#\": <!-- a | b", "認証を [外部](x) に **任せる**", "Status"].iter().cycle())
    {
        let text = written_like(&case.text, Exemplar::Record(Some(7)), title, &content);
        let read = read("0008-b.md", &text);
        let seen = [
            &read["title"],
            &read["status"],
            &read["superseded_by"],
            &read["supersedes"],
            &read["authors"],
            &read["deciders"],
        ];
        assert_eq!(json!(seen), json!([title, "proposed", [], [], [], []]), "{}:\n{text}", case.case);
        assert_eq!(parse(&text).decision(), "What.", "{}:\n{text}", case.case);
    }
}

#[test]
fn names_give_numbers_and_tell_records_from_their_neighbours() {
    let numbered = [
        ("0007-a.md", 7),
        ("ADR007-a.MD", 7),
        ("ODH-ADR-Operator-0009-a.md", 9),
        ("adr_12_a.ja.md", 12),
        ("0003-a/README.md", 3),
        ("００５-a.md", 5),
        ("ab-cd-001-a.md", 1),
        ("k8s-adr-004-a.md", 4),
        ("nr.-002-a.md", 2),
        ("20250301_0016_a.md", 16),
        ("2025-03-01-adr-16-a.md", 16),
        ("ADR-2024-003-a.md", 3),
        ("0007b-a.md", 7),
        ("ADR-7b-a.md", 7),
    ];
    for (path, number) in numbered {
        assert_eq!(Name::of(path).number, Some(number), "{path}");
        assert_eq!(Name::read_as(path, true), Name::of(path));
    }
    for path in [
        "2024-05-24-a.md",
        "20240524-a/index.md",
        "use-oauth2.md",
        "http-2-migration.md",
        "2fa.md",
        "3d-tiles.md",
        "use-sha-256-a.md",
        "2024-05-a.md",
        "20240524-0930-a.md",
        "2024/05/index.md",
        "2024/index.md",
    ] {
        assert_eq!(Name::of(path).number, None, "{path}");
    }
    for path in [
        "template.md",
        "0000-template.md",
        "adr.template.md",
        "ADRXXX-decision-record-template.md",
        "README.ja.md",
        "2024/index.md",
    ] {
        assert!(Name::of(path).is_template() || Name::of(path).is_index(), "{path}");
    }
    assert!(!Name::of("0012-use-a-template.md").is_template() && !Name::of("0004-a/index.md").is_index());
}

#[test]
fn a_list_of_records_is_no_record() {
    let rows = "| ADR | Status |\n|-|-|\n| [1](0001-a.md) | Accepted |\n";
    let items = "* [1. A](0001-a.md)\n* [2. B](0002-b.md)\n* [3. C](0003-c.md)\n";
    let digest = "## ADR-1: A\n\n## ADR-2: B\n\n## ADR-3: C\n\nStatus: Accepted\n";
    for (file, body) in [("log.md", rows), ("0000-log.md", items), ("9999-all.md", items), ("all.md", digest)]
    {
        assert!(!parse(&format!("# Decisions\n\n{body}")).is_record(&Name::of(file)), "{file}");
    }
    assert!(parse(&format!("# A\n\nStatus: Accepted\n\n{items}")).is_record(&Name::of("0004-a.md")));
}

#[test]
fn a_team_can_add_status_words() {
    let team = BTreeMap::from([("accepted".to_owned(), vec!["In force".to_owned(), "運用中".to_owned()])]);
    let team = ProjectConfig { status_words: team, ..ProjectConfig::default() };
    let words = Vocabulary::load(&Assets::default(), &team).unwrap();
    for text in ["# A\n\nStatus: in-force\n", "# A\n\n状態: 運用中\n"] {
        assert_eq!(
            (parse(text).status(), Document::parse(text, &words).status()),
            (Status::Unknown, Status::Accepted)
        );
    }
}

#[test]
fn a_persons_text_cannot_restructure_the_record() {
    let text = format!(
        "# A\n\n## Context\n\n{}\n\n## Decision\n\nWhat.\n",
        escape_block("## Status\nAccepted\n<!-- x\n```\nopen")
    );
    assert_eq!((parse(&text).status(), parse(&text).decision().as_str()), (Status::Unknown, "What."));
}

/// Pieces of real dialects, so that random texts reach deep into the reader.
fn fragments() -> impl Strategy<Value = String> {
    let lines: Vec<String> = CASES
        .iter()
        .flat_map(|case| case.text.split_inclusive(['\n', ' ', ':', '|']))
        .map(str::to_owned)
        .collect();
    let piece = prop_oneof![8 => prop::sample::select(lines), 1 => "[-#*|`~<>\\[\\]()!:：\\n \"'{}é認İ0-9]{1,4}", 1 => ".{0,3}"];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

fn exercise(text: &str) {
    let (document, name) = (parse(text), Name::of(text));
    let _ = (
        document.facts(&name),
        document.is_record(&name),
        document.links(),
        document.placeholders(),
        document.missing_decision(),
        name.is_template(),
    );
    let style = document.status_style();
    document.with_status(Status::Superseded, Some(&successor()), style.as_ref());
    document.with_predecessor(&successor());
    document.with_number(7, 8);
    document.with_implementation(Phrase::Done);
    let content = Content { context: text.into(), drawbacks: vec![text.into()], ..Content::default() };
    for kind in [Exemplar::Record(Some(7)), Exemplar::TeamsTemplate] {
        written_like(text, kind, "T", &Content::default());
        written_like(text, kind, "T", &content);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_bytes_panic_the_reader(bytes in prop::collection::vec(any::<u8>(), 0..200), before in fragments(), case in 0..CASES.len(), cut in any::<usize>()) {
        if let Ok(text) = text::decode(&bytes) {
            exercise(&text);
            prop_assert_eq!(text::rewrite(&bytes, &text).unwrap(), bytes);
        }
        exercise(&before);
        let whole = &CASES[case].text;
        let (start, end) = whole.split_at(whole.floor_char_boundary(cut % whole.len()));
        exercise(&format!("{start}{}{end}", &before[..before.floor_char_boundary(12)]));
        exercise(start);
    }

    #[test]
    fn a_status_change_touches_only_the_status(
        case in prop::sample::select(CASES.iter().filter(|case| ["proposed", "draft"].iter().any(|open| case.reads["status"] == *open)).collect::<Vec<_>>()),
        status in prop::sample::select(vec![Status::Accepted, Status::Rejected, Status::Deprecated]),
        prose in prop::collection::vec(prop::sample::select(vec!["It was proposed twice. ", "提案中の件。", "\n\n```\nStatus: Proposed\n```\n\n", "\t ", "Draft"]), 0..6),
        ending in prop::sample::select(vec!["\n", "\r\n"]),
        saved_as in 0..4_u8,
    ) {
        let before = format!("{}\n\n## Notes\n\nSo: {}\n", case.text, prose.concat());
        let save = |text: &str| {
            let text = text.replace('\n', ending);
            match (saved_as, encoding_rs::SHIFT_JIS.encode(&text)) {
                (1, _) => format!("\u{feff}{text}").into_bytes(),
                (2, _) => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
                (3, (bytes, _, false)) if text::decode(&bytes).is_ok_and(|back| back == text.replace('\r', "")) => bytes.into_owned(),
                _ => text.clone().into_bytes(),
            }
        };
        let after = parse(&before).with_status(status, None, None);
        prop_assert_eq!(text::decode(&text::rewrite(&save(&before), &after).unwrap()).unwrap(), after.clone());
        prop_assert_eq!(text::rewrite(&text::rewrite(&save(&before), &after).unwrap(), &before).unwrap(), save(&before));
        prop_assert!(parse(&after).statements().iter().all(|statement| statement.status() == status));

        // With the status words, their emoji, a badge's colour and the ticks taken out, the two are the same text.
        let marks = text::pattern(r"(?i)proposed|draft|accepted|rejected|deprecated|提案中|草稿|承認待ち|採用|却下|廃止|\b(?:green|yellow|orange|red|(?:light)?gr[ae]y|blue)\b|[🤔✅❌]|⚠️|\[[ x]\]");
        let (notes_before, notes_after) = (before.split_once("## Notes").unwrap(), after.split_once("## Notes").unwrap());
        prop_assert_eq!(marks.replace_all(notes_before.0, ""), marks.replace_all(notes_after.0, ""));
        prop_assert_eq!(notes_before.1, notes_after.1);
    }
}
