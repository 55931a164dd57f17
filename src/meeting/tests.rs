//! Reading and finding, on values.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use serde::Deserialize;

use super::choice::chosen_option;
use super::read::{is_transcript, read, read_text};
use super::rules::Rules;
use crate::config::Assets;
use crate::text;

const JOBS: &str = include_str!("../../tests/fixtures/meetings/jobs-zoom.vtt");
const SEARCH: &str = include_str!("../../tests/fixtures/meetings/search-teams.txt");
const LOGIN: &str = include_str!("../../tests/fixtures/meetings/login-slack.txt");

#[derive(Deserialize)]
struct Case {
    text: String,
    items: Vec<String>,
}

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, r#"<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>"#).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn each_case_gives_its_items() {
    let rules = Rules::load(&Assets::default()).unwrap();
    let cases: BTreeMap<String, Case> =
        yaml_serde::from_str(include_str!("../../tests/fixtures/meetings/cases.yaml")).unwrap();
    for (name, case) in cases {
        let items = rules.find(&read_text("", &case.text)).into_iter().map(|item| {
            let at = item.at.map(String::from).unwrap_or_default();
            format!("{}|{}|{}|{at}", item.kind, item.title, item.speaker.unwrap_or_default())
        });
        assert_eq!(items.collect::<Vec<_>>(), case.items, "{name}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for sample in [JOBS, SEARCH, LOGIN] {
        let plain = read("", sample.as_bytes()).unwrap();
        let windows = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let (shift_jis, ..) = encoding_rs::SHIFT_JIS.encode(sample);
        for saved in [windows.as_bytes(), &utf16[..], &shift_jis[..], sample.trim_end().as_bytes()] {
            assert_eq!(read("", saved).unwrap(), plain);
        }
        let decomposed: String = unicode_normalization::UnicodeNormalization::nfd(sample).collect();
        let coloured: Vec<String> = sample.lines().map(|line| format!("\x1b[32m{line}\x1b[0m")).collect();
        for saved in [decomposed, coloured.join("\n")] {
            assert_eq!(read_text("", &saved), plain);
        }
    }
}

#[test]
fn a_word_document_reads_as_its_text() {
    let paragraph = |turn: &str| {
        let runs: Vec<String> = turn.lines().map(|line| format!("<w:t>{line}</w:t>")).collect();
        format!("<w:p><w:r>{}</w:r></w:p>", runs.join("<w:br/>"))
    };
    let body: String = SEARCH.split("\n\n").map(paragraph).collect();
    assert_eq!(read("", &docx(&body)).unwrap(), read_text("", SEARCH));
}

#[test]
fn a_word_list_keeps_its_levels() {
    let entry = |level: u8, words: &str| {
        format!(
            r#"<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/></w:numPr></w:pPr><w:r><w:t>{words}</w:t></w:r></w:p>"#
        )
    };
    let body = entry(0, "Use SQS") + &entry(1, "cheap");
    assert_eq!(read("", &docx(&body)).unwrap(), read_text("", "- Use SQS\n  - cheap\n"));
}

#[test]
fn the_day_is_taken_from_the_name_where_the_file_states_none() {
    for name in ["GMT20261214-100012_Recording.transcript", "Sync (2026-12-14 10_00 GMT) - Transcript"] {
        assert_eq!(read_text(name, JOBS).date, Some(jiff::civil::date(2026, 12, 14)), "{name}");
    }
    assert_eq!(read_text("standup 42", JOBS).date, None);
}

#[test]
fn arguments_are_found_within_a_sentence_and_after_it() {
    let rules = Rules::load(&Assets::default()).unwrap();
    let arguments = |talk: &str| -> Vec<String> {
        let items = rules.find(&read_text("", talk));
        items
            .iter()
            .map(|item| format!("{}|{}|{}", item.title, item.pros.concat(), item.cons.concat()))
            .collect()
    };
    assert_eq!(
        arguments(
            "Ana: One option is Kafka, but we must host it. It's fast.\nBen: Let's use SQS. The reason is that AWS runs it.\n"
        ),
        ["Kafka|It's fast|We must host it", "Use SQS|AWS runs it|"]
    );
    assert_eq!(
        arguments(
            "佐藤：BigQueryという案もありますが、検索が遅いです。\n山田：ログの保存先はLokiにしましょう。安いので。\n"
        ),
        ["BigQuery||検索が遅いです", "ログの保存先はLokiにする|安い|"]
    );
}

#[test]
fn a_decision_does_not_take_an_option_that_only_shares_its_purpose() {
    let rules = Rules::load(&Assets::default()).unwrap();
    let taken = |decided: &str| {
        let talk = format!(
            "Ana: We could use Redis for the job queue.\nBen: Let's use {decided} for the job queue.\n"
        );
        let items = rules.find(&read_text("", &talk));
        chosen_option(&items[1], &[&items[0]], &rules.cues)
    };
    assert_eq!([taken("Redis"), taken("SQS")], [Some(0), None]);
}

#[test]
fn what_is_no_transcript_is_refused() {
    let whole = docx("<w:p><w:r><w:t>Hello</w:t></w:r></w:p>");
    let deep = docx(&"<w:p>".repeat(100_000));
    let refused: [&[u8]; 5] = [b"", b"WEBVTT\n", b"%PDF-1.7 text", &whole[..40], &deep];
    assert!(read("", &whole).is_ok());
    assert!(refused.iter().all(|bytes| read("", bytes).is_err()));
}

#[test]
fn talk_is_told_from_an_outline() {
    assert!([JOBS, SEARCH, LOGIN].into_iter().all(is_transcript));
    assert!(is_transcript(&"Ana: Sorry, my dog is barking.\nBen: No problem.\n".repeat(3)));
    assert!(!is_transcript("Backend: pick a queue\nFrontend: pick a router\nBackend: add a cache\n"));
    assert!(!is_transcript(&"- Ana: pick a queue\n- Ben: pick a router\n".repeat(5)));
}

#[test]
fn a_quotation_is_in_its_utterance_wherever_the_file_is_cut() {
    let rules = Rules::load(&Assets::default()).unwrap();
    proptest!(text::seeded(12), |(which in 0..3_usize, start in 0..3000_usize, length in 0..3000_usize)| {
        let sample = [JOBS, SEARCH, LOGIN][which];
        let part = &sample[sample.floor_char_boundary(start)..sample.floor_char_boundary(start + length)];
        let transcript = read_text("", part);
        for item in rules.find(&transcript) {
            assert!(transcript.utterances[item.utterance].text.contains(&item.quote));
        }
    });
}
