//! Makes a person's or a model's text safe to put into a record.

use super::outline::mask;
use crate::text;

/// Someone's text as the body of a section. It keeps its lists and code, but can neither open a
/// section of its own nor hide what follows it.
pub fn escape_block(text: &str) -> String {
    let text = text::inert(text.trim()).replace("<!--", "\\<!--");
    let masked = mask(&text);
    let lines = text.lines().zip(masked.lines()).map(|(line, prose)| {
        let start = prose.trim_start();
        let is_underline = start.len() >= 3 && start.trim_end().chars().all(|c| c == '=' || c == '-');
        if start.starts_with('#') || is_underline {
            format!("\\{}", line.trim_start())
        } else {
            line.to_owned()
        }
    });
    let escaped = lines.collect::<Vec<_>>().join("\n");
    let leaves_code_open = !mask(&format!("{escaped}\nend")).ends_with("end");
    if leaves_code_open { escaped.replace("```", "\\`\\`\\`").replace("~~~", "\\~\\~\\~") } else { escaped }
}
