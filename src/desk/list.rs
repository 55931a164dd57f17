//! One line of a list, as people type it. That is looser than Markdown: any indent nests, Japanese
//! has its own bullets, and the space after a bullet is often left out.

use super::status::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListItem<'a> {
    /// In cells.
    pub indent: usize,
    /// What its checkbox says, if it has one.
    pub status: Option<Status>,
    pub text: &'a str,
}

impl<'a> ListItem<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let bare = line.trim();
        let after_bullet = bullet(bare).or_else(|| number(bare)).map(str::trim_start);
        let (status, text) = match checkbox(after_bullet.unwrap_or(bare)) {
            Some((status, text)) => (Some(status), text),
            None => (None, after_bullet?),
        };
        Some(Self { indent: indent(line), status, text: text.trim() })
    }
}

pub(super) fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).fold(0, |cells, c| match c {
        '\t' => cells / 4 * 4 + 4,
        '\u{3000}' => cells + 2,
        _ => cells + 1,
    })
}

fn bullet(line: &str) -> Option<&str> {
    if let Some(rest) =
        line.strip_prefix(['・', '･', '•', '◦', '‣', '▪', '●', '○', '■', '◆', '◇', '－', '＊'])
    {
        return Some(rest);
    }
    let rest = line.strip_prefix(['-', '*', '+', '–', '—'])?;
    // Without a space it may be a number, an option or emphasis instead.
    let is_tight = rest.starts_with(|c: char| c.is_alphabetic() || c == '[') && !rest.contains('*');
    (rest.is_empty() || rest.starts_with(char::is_whitespace) || is_tight).then_some(rest)
}

fn number(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(|c| ('①'..='⑳').contains(&c)) {
        return Some(rest);
    }
    let is_digit = |c: char| c.is_ascii_digit() || ('０'..='９').contains(&c);
    let label = line.strip_prefix(['(', '（']).unwrap_or(line);
    let after_digits = label.trim_start_matches(is_digit);
    if (1..=3).contains(&label.chars().take_while(|&c| is_digit(c)).count()) {
        // 1.5 GB is no list.
        return after_digits
            .strip_prefix(['.', ')', '．', '）', '、'])
            .filter(|rest| !rest.starts_with(is_digit));
    }
    let after_letter = label.strip_prefix(|c: char| matches!(c, 'a'..='h' | 'A'..='H'))?;
    after_letter.strip_prefix([')', '）']).or_else(|| after_letter.strip_prefix(". "))
}

fn checkbox(text: &str) -> Option<(Status, &str)> {
    if let Some(rest) = text.strip_prefix(['☐', '□']) {
        return Some((Status::Captured, rest));
    }
    if let Some(rest) = text.strip_prefix(['☑', '☒', '✅', '✓', '✔']) {
        return Some((Status::Done, rest.trim_start_matches('\u{fe0f}')));
    }
    let (mark, rest) = text.strip_prefix(['[', '［'])?.split_once([']', '］'])?;
    let status = match mark.trim() {
        "" => Status::Captured,
        "x" | "X" | "ｘ" | "Ｘ" | "×" | "✓" | "✔" | "済" => Status::Done,
        "-" | "~" => Status::Cancelled,
        "/" => Status::InProgress,
        "?" => Status::NeedsDecision,
        _ => return None,
    };
    // [x](url) is a link.
    (!rest.starts_with('(')).then_some((status, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bullets_are_told_from_prose() {
        let items =
            ["- a", "-a", "* [x] a", "-[ ]a", "[] a", "・a", "1. a", "1)a", "（２）a", "③ a", "b) a", "☑ a"];
        for line in items {
            assert_eq!(ListItem::parse(line).map(|item| item.text), Some("a"), "{line}");
        }
        for line in [
            "-5 degrees",
            "--force",
            "*stress* it",
            "**Bold**",
            "1.5 GB",
            "2024. A year",
            "[x](url)",
            "e.g. a",
        ] {
            assert_eq!(ListItem::parse(line), None, "{line}");
        }
    }
}
