//! The last pass over a frame, which no text can go round.

use ratatui::buffer::Buffer;

use crate::text;

const ASCII: [(&str, &str); 18] = [
    ("─━", "-"),
    ("│┃", "|"),
    ("╭╮╰╯├┤┼", "+"),
    ("▌›▸→", ">"),
    ("‹←", "<"),
    ("▾↓", "v"),
    ("↑", "^"),
    ("⇅", "~"),
    ("…·", "."),
    ("•●", "*"),
    ("▇█", "#"),
    ("▁▂", "_"),
    ("▃▄", "-"),
    ("▅▆", "="),
    ("\u{a0}", " "),
    ("░", "."),
    ("×", "x"),
    ("\u{fffd}", "?"),
];

/// Drops whatever a terminal would obey instead of drawing, and swaps glyphs for ASCII if asked.
pub fn finish(buffer: &mut Buffer, is_ascii: bool) {
    for cell in &mut buffer.content {
        if cell.symbol().contains(text::is_active) {
            let inert = cell.symbol().replace(text::is_active, "");
            cell.set_symbol(if inert.is_empty() { " " } else { &inert });
        }
        if is_ascii
            && !cell.symbol().is_ascii()
            && let Some((_, plain)) = ASCII.iter().find(|(glyphs, _)| glyphs.contains(cell.symbol()))
        {
            cell.set_symbol(plain);
        }
    }
}
