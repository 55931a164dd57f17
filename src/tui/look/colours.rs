//! Terminals that have only sixteen colours.

use std::borrow::Cow;
use std::sync::LazyLock;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::style::Color;
use regex::{Captures, Regex};

use crate::text::pattern;

const RICH_TERMINALS: [&str; 7] = ["256", "direct", "kitty", "alacritty", "wezterm", "foot", "ghostty"];

pub fn are_few() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    std::env::var_os("COLORTERM").is_none() && !RICH_TERMINALS.iter().any(|name| term.contains(name))
}

pub fn nearest(colour: Color) -> Color {
    let basic = match colour {
        Color::Rgb(red, green, blue) => anstyle_lossy::rgb_to_ansi(RgbColor(red, green, blue), VGA),
        Color::Indexed(index) => anstyle_lossy::xterm_to_ansi(Ansi256Color(index), VGA),
        named => return named,
    };
    Color::Indexed(Ansi256Color::from_ansi(basic).0)
}

/// crossterm writes even the first sixteen in the form for 256, which such a terminal may not read.
/// It does so for named colours too, so no theme can avoid it.
pub fn in_basic_codes(frame: &str) -> Cow<'_, str> {
    static STYLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[[0-9;]*m"));
    static INDEXED: LazyLock<Regex> = LazyLock::new(|| pattern(r"([34])8;5;([0-9]+)"));
    let basic = |code: &Captures<'_>| {
        let index = code[2].parse::<u8>().unwrap_or(0) % 16;
        let first = if &code[1] == "3" { 30 } else { 40 };
        (first + index % 8 + index / 8 * 60).to_string()
    };
    STYLE.replace_all(frame, |style: &Captures<'_>| INDEXED.replace_all(&style[0], basic).into_owned())
}
