//! Bytes to text and back.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::diff;
use crate::error::{Error, Result, refuse};
use crate::message::msg;

/// The text of a file: any encoding, no BOM, and `\n` line ends. Seals are taken over this form.
pub fn decode(bytes: &[u8]) -> Result<String> {
    decode_as(None, bytes)
}

/// Like [`decode`]. `stated` is the encoding's name, where a receipt gives it.
pub fn decode_as(stated: Option<&str>, bytes: &[u8]) -> Result<String> {
    let (encoding, bom) = encoding_of(stated, bytes);
    decode_with(encoding, &bytes[bom..])
}

/// The encoding's name for a receipt, unless it is UTF-8 or a BOM tells it.
pub fn legacy_encoding(stated: Option<&str>, bytes: &[u8]) -> Option<&'static str> {
    let (encoding, bom) = encoding_of(stated, bytes);
    (encoding != UTF_8 && bom == 0).then(|| encoding.name())
}

/// The encoding, and the length of its BOM.
fn encoding_of(stated: Option<&str>, bytes: &[u8]) -> (&'static Encoding, usize) {
    let stated = stated.and_then(|label| Encoding::for_label(label.as_bytes()));
    Encoding::for_bom(bytes).unwrap_or_else(|| (stated.unwrap_or_else(|| detect(bytes)), 0))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // The detector gives the same answer for these, a hundred times slower.
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint settles a tie between Western and Central European text, where £ and Ł are one byte.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

fn decode_with(encoding: &'static Encoding, bytes: &[u8]) -> Result<String> {
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .ok_or_else(|| Error::new(msg!(text_not_valid, encoding = encoding.name())))?;
    match memchr::memchr2(0, b'\r', text.as_bytes()) {
        None => Ok(text.into_owned()),
        Some(_) if text.contains('\0') => refuse!(text_not_text),
        Some(_) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

/// The bytes that hold `text`, saved the way `original` is. Lines that did not change keep their
/// exact bytes, which matters where line ends are mixed or an encoding has two codes for a character.
pub fn rewrite(original: &[u8], text: &str) -> Result<Vec<u8>> {
    rewrite_as(None, original, text)
}

/// Like [`rewrite`]. `stated` is the encoding's name, where a receipt gives it.
pub fn rewrite_as(stated: Option<&str>, original: &[u8], text: &str) -> Result<Vec<u8>> {
    let (encoding, bom) = encoding_of(stated, original);
    let before = decode_with(encoding, &original[bom..])?;
    let lines = raw_lines(encoding, &original[bom..])?;
    let ending_near = |line: usize| {
        let nearby = lines.get(line).into_iter().chain(&lines);
        nearby.map(|line| line.ending).find(|ending| !ending.is_empty()).unwrap_or("\n")
    };

    let mut bytes = original[..bom].to_vec();
    let mut kept = 0;
    let after: Vec<&str> = text.split_inclusive('\n').collect();
    for (old, new) in diff::changed_lines(&before, text) {
        bytes.extend(lines[kept..old.start].iter().flat_map(|line| line.bytes));
        bytes.extend(encode(encoding, &after[new].concat().replace('\n', ending_near(old.start)))?);
        kept = old.end;
    }
    bytes.extend(lines[kept..].iter().flat_map(|line| line.bytes));
    Ok(bytes)
}

struct RawLine<'a> {
    bytes: &'a [u8],
    ending: &'static str,
}

fn raw_lines<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Vec<RawLine<'a>>> {
    let unit = encode(encoding, "\n")?.len();
    let mut endings = Vec::new();
    for ending in ["\r\n", "\n", "\r"] {
        endings.push((ending, encode(encoding, ending)?));
    }
    let mut lines = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while at < bytes.len() {
        match endings.iter().find(|(_, raw)| bytes[at..].starts_with(raw)) {
            Some((ending, raw)) => {
                at += raw.len();
                lines.push(RawLine { bytes: &bytes[start..at], ending });
                start = at;
            }
            None => at += unit,
        }
    }
    if start < bytes.len() {
        lines.push(RawLine { bytes: &bytes[start..], ending: "" });
    }
    Ok(lines)
}

fn encode(encoding: &'static Encoding, text: &str) -> Result<Vec<u8>> {
    if encoding == UTF_16LE {
        return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if encoding == UTF_16BE {
        return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    match encoding.encode(text) {
        (bytes, _, false) => Ok(bytes.into_owned()),
        _ => {
            let character = text.chars().find(|c| encoding.encode(&c.to_string()).2).unwrap_or('?');
            refuse!(text_cannot_hold, encoding = encoding.name(), character)
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::SHIFT_JIS;

    use super::*;

    const TEXT: &str = "# 認証の方式\n\nステータス: 提案中\n";

    #[test]
    fn every_way_of_saving_gives_one_text() {
        let windows = TEXT.replace('\n', "\r\n");
        let saved = [
            format!("\u{feff}{windows}").into_bytes(),
            TEXT.replace('\n', "\r").into_bytes(),
            encode(UTF_16LE, &format!("\u{feff}{windows}")).unwrap(),
            encode(UTF_16BE, &format!("\u{feff}{TEXT}")).unwrap(),
            encode(SHIFT_JIS, &windows).unwrap(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), TEXT);
            let changed = TEXT.replace("提案中", "採用");
            let rewritten = rewrite(&bytes, &changed).unwrap();
            assert_eq!(decode(&rewritten).unwrap(), changed);
            assert_eq!(rewrite(&rewritten, TEXT).unwrap(), bytes);
        }
    }

    #[test]
    fn western_accents_are_not_taken_for_japanese() {
        assert_eq!(decode(b"# Caf\xe9 d\xe9cision\n").unwrap(), "# Café décision\n");
        for title in ["Don’t poll", "Décision générale", "£5k budget", "Queue – Postgres", "Bob’s “task”"]
        {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(title).0).unwrap(), title);
        }
    }

    #[test]
    fn a_stated_encoding_is_not_detected_again() {
        let stated = Some("Shift_JIS");
        assert_eq!(decode_as(stated, b"Don\x92t").unwrap(), "Don稚");
        assert_eq!(rewrite_as(stated, b"Don\x92t\n", "Don稚\n稚\n").unwrap(), b"Don\x92t\n\x92t\n");
    }

    #[test]
    fn mixed_line_ends_survive_an_edit() {
        assert_eq!(rewrite(b"a\r\nb\nc\r\nd", "a\nB\nc\nd").unwrap(), b"a\r\nB\nc\r\nd");
        assert_eq!(rewrite(b"a\r\nb\r\n", "new\na\nb\nend\n").unwrap(), b"new\r\na\r\nb\r\nend\r\n");
        assert_eq!(rewrite(b"", "a\n").unwrap(), b"a\n");
    }

    #[test]
    fn a_character_that_does_not_fit_is_named() {
        let error = rewrite(&encode(SHIFT_JIS, TEXT).unwrap(), "✅\n").unwrap_err();
        assert_eq!(error.to_message(), msg!(text_cannot_hold, encoding = "Shift_JIS", character = '✅'));
    }
}
