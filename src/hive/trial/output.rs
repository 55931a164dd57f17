//! A command's output, made fit for a log or a prompt.

use std::sync::LazyLock;

use regex::Regex;

use crate::exec::Ran;
use crate::text;

pub fn without_colour(output: &str) -> String {
    static CODE: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"\x1b\[[0-9;]*[A-Za-z]"));
    CODE.replace_all(output, "").into_owned()
}

pub fn transcript(ran: &Ran) -> String {
    format!("{}\n[{}, {:.2} s]", ran.output(), ran.ending.label().in_english(), ran.took.as_secs_f64())
        .trim_start()
        .to_owned()
}

/// At most about `bytes` of a text: its start, and more of its end, where a runner sums up.
pub fn abridged(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.to_owned();
    }
    let head = text.floor_char_boundary(bytes / 3);
    let tail = text.ceil_char_boundary(text.len() - bytes * 2 / 3);
    format!("{}\n[{} bytes left out]\n{}", &text[..head], tail - head, &text[tail..])
}
